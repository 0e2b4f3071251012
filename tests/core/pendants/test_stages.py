"""Which frames get which stages, and what a pendant is told."""

import pytest
from PIL import Image

from harness import samples
from loci_core.ingest import stream
from loci_core.ingest.stamps import FrameStamp
from loci_core.pendants.frames import MOST_KEPT
from loci_core.settings import Preferences
from loci_core.vision.scheduler import SAVINGS_MS
from tests.core.home import START_MS
from tests.fake_vision import FakeVision, image

STILL = image()
BLACK = samples.encode(Image.new("RGB", (64, 48)))
KEYS = {"id": 1, "confidence": 0.9, "strong": True, "box": [0.7, 0.7, 0.8, 0.8], "rivals": []}
CHEAP = ["detect", "scene", "tags"]


@pytest.fixture
async def vision():
    async with FakeVision() as vision:
        vision.embedding_model, vision.reads = "model", True
        yield vision


async def send(home, host, data=None, times=1, seconds=0.5):
    for _ in range(times):
        home.wait(seconds=seconds)
        reply = await host.send(data=data)
        await host.settle()
    return reply


def stages(vision):
    return [ask["stages"] for ask in vision.asks]


async def test_a_dark_frame_reaches_no_model_and_is_no_evidence(home, vision, host):
    await send(home, host, BLACK)
    late = await host.send(FrameStamp("b", 1, backlog=True, captured_ms=START_MS), BLACK)
    assert (late["stored"], vision.asks, home.core.memory.things.things()) == (True, [], [])
    assert host.frames.counts.dark == 1


async def test_a_dark_frame_does_not_take_a_good_ones_turn(home, vision, host):
    with host.scheduler.giving_way():
        await host.send()
        await host.send(data=BLACK)
    await host.settle()
    assert home.find()["status"] == "found"


async def test_an_unchanged_frame_extends_the_stays_without_a_look(home, vision, host):
    await send(home, host, STILL, times=7)
    assert stages(vision) == [CHEAP, ["glance"]]
    found = home.find()
    assert (found["stays"][0]["count"], found["certainty"]) == (7, "sure")
    assert found["last_seen"] == "2026-03-04T16:57:03.500000-05:00"


async def test_a_view_that_seems_the_same_is_looked_at_again_in_time(home, vision, host):
    await send(home, host, STILL)
    await send(home, host, STILL, seconds=stream.LOOK_AGAIN_MS / 1000)
    assert stages(vision).count(CHEAP) == 2


async def test_a_resting_pendant_is_slowed_down_until_something_happens(home, host):
    assert (await send(home, host, STILL, times=9))["interval_ms"] == 500
    assert (await send(home, host, STILL))["interval_ms"] == 1000
    assert (await send(home, host, STILL, times=22))["interval_ms"] == 2000
    with host.scheduler.giving_way():
        assert (await host.send(data=STILL))["interval_ms"] == 500
    assert (await send(home, host, times=2))["interval_ms"] == 500


async def test_a_thing_taught_meanwhile_is_searched_for_in_the_same_view(home, vision, host):
    await send(home, host, STILL)
    home.teach("keys")
    vision.matches = [KEYS]
    assert "keys" in (await send(home, host, STILL, times=3))["labels"]
    assert stages(vision)[2:] == [CHEAP, ["glance", "search"]]


async def test_the_expensive_stages_keep_to_their_budget_and_favour_pauses(home, vision, host):
    home.teach("keys")
    vision.extra = {"cpu_ms": {"search": SAVINGS_MS / 10}}
    await send(home, host, times=60)
    searches = sum("search" in each for each in stages(vision))
    glances = sum("glance" in each for each in stages(vision))
    earned_ms = 30_000 * Preferences().budget_percent / 100
    assert 3 <= glances < searches <= (SAVINGS_MS + earned_ms) / (SAVINGS_MS / 10)
    vision.asks.clear()
    await send(home, host, STILL, times=2, seconds=0.1)
    assert {"search", "glance"} <= {stage for each in stages(vision) for stage in each}


@pytest.mark.parametrize(("look_s", "kept"), [(0, MOST_KEPT), (0.5, 1)])
async def test_frames_behind_a_expensive_stage_are_kept_if_the_host_can_catch_up(
    home, vision, host, look_s, kept
):
    vision.delay_s = look_s
    home.core.set_preferences(Preferences(budget_percent=0))
    await send(home, host, STILL)
    home.core.set_preferences(Preferences())
    answer = vision._answer

    async def slow_to_glance(request):
        if request.data.get("stages") == ["glance"] and vision._answer is slow_to_glance:
            vision._answer = answer
            for _ in range(10):
                home.wait(seconds=0.5)
                await host.send(data=STILL)
        return await answer(request)

    vision._answer = slow_to_glance
    await send(home, host, STILL)
    assert (host.frames.counts.looked_at, host.frames.counts.skipped) == (2 + kept, 10 - kept)


@pytest.mark.parametrize("choice", [{"read_in_passing": False}, {"budget_percent": 0}])
async def test_reading_in_passing_can_be_turned_off_but_a_photo_is_read(home, vision, host, choice):
    home.core.set_preferences(Preferences(**choice))
    await send(home, host, STILL, times=2)
    await host.photo()
    assert stages(vision) == [CHEAP, ["detect", "read", "scene", "search", "tags"]]


async def test_a_covered_lens_is_told_of_once(home, host):
    lens = host.frames.pendants["a"].lens
    await send(home, host, BLACK, times=16)
    assert not lens.should_tell(home.now_ms)
    await send(home, host, BLACK)
    assert [lens.should_tell(home.now_ms) for _ in range(2)] == [True, False]
    await send(home, host)
    assert not lens.covered
    await send(home, host, BLACK, times=20)
    assert (lens.covered, lens.should_tell(home.now_ms)) == (True, False)


async def test_two_dark_frames_far_apart_are_no_covered_lens(home, host):
    await send(home, host, BLACK, times=2, seconds=60)
    assert not host.frames.pendants["a"].lens.covered

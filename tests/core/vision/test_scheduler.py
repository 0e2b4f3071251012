"""Every source gets its turn with vision, and every frame is accounted for."""

import asyncio
import threading
from dataclasses import asdict

import pytest

from loci_core.ingest.cameras import Camera, Mount
from loci_core.ingest.stamps import FrameStamp
from loci_core.model import Source, SourceKind
from loci_core.pendants import packs
from loci_core.pendants.pendant import Pendant, PendantStatus
from loci_core.vision import scheduler
from tests.core.home import CUP, START_MS
from tests.fake_vision import image, until

PENDANTS = "abcd"
CAMERAS = "xy"


@pytest.fixture
def cameras(home, host):
    for name in PENDANTS[2:]:
        host.frames.pendants[name] = Pendant(Source(SourceKind.PENDANT, name, name), START_MS)

    async def snapshot():
        return image((160, 120))

    shed = home.core.language.places.sensed("shed")
    sources = (Source(SourceKind.CAMERA, name, name) for name in CAMERAS)
    return [
        Camera(host.frames.ingest, host.scheduler, Mount(each, snapshot, lambda: shed, None))
        for each in sources
    ]


def turns(host):
    return {name: host.scheduler.turns[name].turns for name in PENDANTS + CAMERAS}


async def test_a_greedy_pendant_gets_no_more_turns_than_the_others(home, vision, host, cameras):
    rounds = 5
    for _ in range(rounds):
        vision.may_look.clear()
        home.wait(seconds=1)
        looks = asyncio.gather(*(camera.look() for camera in cameras))
        seen = len(vision.images)
        await until(lambda seen=seen: len(vision.images) > seen)
        for name in "aaabaacaada":
            await host.send(pendant=name)
        vision.may_look.set()
        await looks
        await host.settle()
    assert turns(host) == dict.fromkeys(PENDANTS + CAMERAS, rounds)
    counts = host.frames.counts
    assert (counts.received, counts.looked_at, counts.skipped) == (55, 20, 35)


async def test_sources_that_always_have_more_get_equal_turns(home, vision, host, cameras):
    async def wear(name):
        while True:
            home.wait(seconds=0.2)
            await host.send(pendant=name)

    async def watch(camera):
        while True:
            await camera.look()

    answer, seen = vision._answer, 0

    async def once_all_are_waiting(request):
        nonlocal seen
        if request.type == "look":
            await until(lambda: len(host.scheduler._waiting_sizes) == len(PENDANTS + CAMERAS))
            seen += 1
        return await answer(request)

    vision._answer = once_all_are_waiting
    busy = asyncio.gather(*map(wear, PENDANTS), *map(watch, cameras))
    await until(lambda: seen >= 18)
    taken = turns(host).values()
    busy.cancel()
    await asyncio.wait([busy])
    assert max(taken) - min(taken) <= 1


async def test_a_question_goes_before_frames_that_were_already_queueing(
    vision, host, cameras, monkeypatch
):
    monkeypatch.setattr(scheduler, "GIVE_WAY_S", 60)
    vision.may_look.clear()
    for name in PENDANTS:
        await host.send(pendant=name)
    await until(lambda: vision.images)
    with host.scheduler.giving_way():
        vision.may_look.set()
        await host.photo()
        assert len(vision.images) == 2
    await host.settle()
    assert len(vision.images) == 5


async def test_endless_questions_hold_no_live_source_back_for_long(host, cameras, monkeypatch):
    monkeypatch.setattr(scheduler, "GIVE_WAY_S", 0.05)
    with host.scheduler.giving_way():
        for name in PENDANTS:
            await host.send(pendant=name)
        async with asyncio.timeout(20):
            await asyncio.gather(*(camera.look() for camera in cameras), host.settle())
    assert turns(host) == dict.fromkeys(PENDANTS + CAMERAS, 1)
    assert min(each.longest_wait_ms for each in host.scheduler.turns.values()) >= 45


@pytest.mark.parametrize("spread", [40, 0], ids=["good", "blank"])
async def test_a_backlog_frame_is_counted_although_its_sender_hangs_up(
    home, host, monkeypatch, spread
):
    storing, hung_up, add = threading.Event(), threading.Event(), home.core.ingest.frames.add

    def slowly(frame):
        storing.set()
        hung_up.wait(20)
        return add(frame)

    monkeypatch.setattr(home.core.ingest.frames, "add", slowly)
    stamp, frame = FrameStamp("b", 1, backlog=True, captured_ms=START_MS), image(spread=spread)
    sending = asyncio.create_task(host.send(stamp, frame))
    await until(storing.is_set)
    sending.cancel()
    await asyncio.wait([sending])
    hung_up.set()
    await until(lambda: host.frames.counts.backlog_stored)
    assert not (await host.send(stamp, frame))["stored"]
    counted = {name: count for name, count in asdict(host.frames.counts).items() if count}
    assert counted == {"backlog_stored": 1, "backlog_repeats": 1}


async def test_sightings_renew_a_expensive_pack_seldom_and_tellings_at_once(
    home, host, monkeypatch
):
    monkeypatch.setattr(packs, "CHECK_INTERVAL_S", 0.001)
    monkeypatch.setattr(packs, "CPU_SHARE", 1e-9)
    first, second = host.frames.pendants.values()
    first.reported(PendantStatus(pack="none"), home.now_ms)
    keeping = asyncio.create_task(
        packs.Packs(
            home.core.offline_pack, home.core.updates, home.core.clock, host.frames.pendants
        ).keep_current()
    )
    await until(lambda: first.pack)
    home.watch("kitchen", CUP)
    second.reported(PendantStatus(pack="none"), home.now_ms)
    await until(lambda: second.pack)
    assert ["cup" in each.pack.listing() for each in (first, second)] == [False, True]
    home.core.put("diary", "safe")
    await until(lambda: "diary" in first.pack.listing())
    keeping.cancel()

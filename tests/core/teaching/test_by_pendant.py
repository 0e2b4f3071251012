"""Teaching through a pendant, and learning again after a change of model."""

import asyncio

import pytest

from loci_core.assistant import look_requests
from loci_core.assistant.conversation import Speaker
from loci_core.ingest import photos
from tests.core.home import says, says_first
from tests.core.pendants.test_stages import BLACK, KEYS
from tests.fake_vision import FakeVision, until, vector

WEARER = Speaker("one", pendant_id="a")
PHONE = Speaker("two", pendants={"a": "A", "b": "B"})


@pytest.fixture
async def vision(monkeypatch):
    monkeypatch.setattr(look_requests, "NEXT_FRAME_S", 0.3)
    async with FakeVision() as vision:
        vision.embedding_model, vision.extra = "model", {"scene": vector("kitchen")}
        yield vision


async def say(home, host, text, *frames, speaker=WEARER):
    """Say it, and then send these frames."""
    reply = home.core.ask(text, speaker)
    finishing = asyncio.create_task(look_requests.finish(host.frames, reply, speaker))
    await asyncio.sleep(0)
    for data in frames:
        home.wait(seconds=0.5)
        await host.send(data=data)
    return await finishing


async def test_a_wearer_is_helped_to_frame_a_thing_and_then_to_show_more_sides(home, vision, host):
    example, vision.lesson = vision.lesson, {"problem": "cut_off_left"}
    reply = await say(home, host, "These are my keys", None)
    assert reply.awaits_answer
    assert says_first(reply.speech, "framing.cut_off_left")
    assert not home.core.ingest.has_taught_things
    vision.lesson = example
    replies = [await say(home, host, word, None) for word in ("Ready", "OK", "Yes")]
    assert says_first(replies[0].speech, "learned_thing", "keys")
    assert says(replies[0].speech, "another_side")
    assert [reply.awaits_answer for reply in replies] == [True, True, False]
    assert len(home.core.ingest.signatures("model")[1]) == 3
    assert (await say(home, host, "Say that again")).speech == replies[-1].speech


async def test_bad_frames_are_waited_out(home, vision, host):
    assert says(
        (await say(home, host, "This is my wallet", BLACK, None)).speech, "learned_thing", "wallet"
    )


@pytest.mark.parametrize(
    ("frames", "advice"), [([BLACK], "nothing covers the lens"), ([], "No picture is coming")]
)
async def test_with_no_good_frame_nothing_is_learned(home, vision, host, frames, advice):
    await host.send()
    home.wait(minutes=1)
    assert advice in (await say(home, host, "This is my wallet", *frames)).speech
    assert not home.core.ingest.has_taught_things


async def test_a_room_is_taught_by_voice(home, host):
    reply = await say(home, host, "This is the kitchen", None)
    assert says_first(reply.speech, "learned_place", "kitchen")
    assert (await host.photo()).place == "kitchen"


async def test_a_phone_looks_through_the_one_pendant_that_is_sending(home, host):
    assert says(
        (await say(home, host, "These are my keys", speaker=PHONE)).speech, "teach_by_photo"
    )
    await host.send()
    reply = await say(home, host, "These are my keys", None, speaker=PHONE)
    assert says_first(reply.speech, "looking_through")
    assert says(reply.speech, "learned_thing")
    await host.send(pendant="b")
    reply = await say(home, host, "This is my wallet", None, speaker=PHONE)
    assert says(reply.speech, "teach_by_photo")


async def test_a_paused_pendant_and_a_dead_service_are_named(home, vision, host):
    home.core.orders.set_paused("a", True)
    assert says((await say(home, host, "Read this", None)).speech, "is_paused")
    home.core.orders.set_paused("a", False)
    await vision.stop()
    await until(lambda: not host.scheduler.available)
    assert says((await say(home, host, "These are my keys")).speech, "no_vision_now")


@pytest.mark.parametrize("in_the_background", [False, True])
async def test_what_was_taught_is_learned_again_by_another_model(
    home, vision, host, in_the_background
):
    await host.photo(teach_thing="keys")
    await host.photo(teach_place="kitchen")
    vision.embedding_model, vision.extra = "newer", {"scene": vector("kitchen, to the newer")}
    vision.matches = [KEYS]
    await until(lambda: host.scheduler.embedding_model == "newer")
    if in_the_background:
        task = asyncio.create_task(photos.keep_examples_current(home.core.ingest, host.scheduler))
        await until(lambda: home.core.ingest.relearning.done_for == "newer")
        task.cancel()
    look = await host.photo()
    assert (look.place, look.things[0].name) == ("kitchen", "keys")
    assert home.core.ingest.signatures("newer") == {1: [b"newer"]}
    assert [ask["boxes"] for ask in vision.asks if ask["type"] == "learn"] == [
        [],
        [vision.lesson["box"]],
    ]


async def test_a_picture_that_cannot_be_learned_again_is_kept_and_holds_nothing_up(
    home, vision, host
):
    await host.photo(teach_thing="keys")
    vision.embedding_model, vision.lesson = "newer", {"problem": "no_object"}
    await until(lambda: host.scheduler.embedding_model == "newer")
    assert (await host.photo()).things
    assert [*home.core.ingest.signatures("model")] == [1]

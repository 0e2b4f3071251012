"""In a family, each teaches and finds their own mug."""

import pytest

from loci_core.assistant import look_requests
from loci_core.assistant.conversation import Speaker
from loci_core.privacy import EVERYONE
from tests.core.home import CUP, clues, matched, says
from tests.core.residents import ANNA, TOM, live_in
from tests.core.teaching.test_by_pendant import say
from tests.fake_vision import FakeVision


@pytest.fixture
async def vision(home, monkeypatch):
    live_in(home, "Anna", "Tom")
    monkeypatch.setattr(look_requests, "NEXT_FRAME_S", 0.3)
    async with FakeVision() as vision:
        vision.embedding_model = "model"
        yield vision


@pytest.fixture
def mugs(home):
    live_in(home, "Anna", "Tom")
    ids = home.teach("Anna's mug", "kitchen"), home.teach("Tom's mug", "study")
    home.wait(minutes=1)
    return ids


def taught(home):
    return [(each.name, each.thing.owner) for each in home.core.memory.things.taught.taught()]


def place(home, who):
    return clues(home.core.find("my mug", who))[0][0]


@pytest.mark.parametrize(
    ("who", "name", "said"),
    [(ANNA, "my mug", "your mug"), (ANNA, "Anna's mug", "your mug"), (TOM, "anna's mug", "Anna's")],
)
async def test_a_photo_teaches_its_owners_thing(home, host, who, name, said):
    result = await host.photo(teach_thing=name, place="kitchen", audience=who)
    assert says(result.learned.speech, "learned_thing", said)
    await host.photo(teach_thing="my mug", place="study", audience=TOM)
    assert taught(home) == [("Anna's mug", "Anna"), ("Tom's mug", "Tom")]
    assert (place(home, ANNA), place(home, TOM)) == ("kitchen", "study")
    assert home.core.find("my mug", ANNA).owner == "Anna"


async def test_a_pendant_teaches_the_thing_of_whoever_speaks(home, host):
    wearer = Speaker("one", pendant_id="a", audience=host.frames.pendants["a"].audience)
    reply = await say(home, host, "This is my mug", None, speaker=wearer)
    assert says(reply.speech, "learned_thing", "your mug")
    phone = Speaker("two", pendants={"a": "A"}, audience=TOM)
    await say(home, host, "This is my mug", None, speaker=phone)
    assert taught(home) == [("Anna's mug", "Anna"), ("Tom's mug", "Tom")]


async def test_what_was_taught_as_the_households_can_still_be_shown_as_mine(home, vision, host):
    await host.photo(teach_thing="my wallet", audience=EVERYONE)
    vision.lesson = vision.lesson | {"same_as": [1]}
    assert (await host.photo(teach_thing="my wallet", audience=ANNA)).learned.pictures
    assert taught(home) == [("wallet", "")]


async def test_a_home_of_one_has_no_owners(home, host):
    live_in(home, "Anna")
    await host.photo(teach_thing="my mug", audience=ANNA)
    assert taught(home) == [("mug", "")]


def test_a_correction_a_telling_and_forgetting_reach_the_speakers(home, mugs):
    home.show(matched(mugs[0]), matched(mugs[1], box=(0.6, 0.6, 0.7, 0.7)), place="hall")
    for text in ("that's not my mug", "yes"):
        home.ask(text, audience=ANNA)
    assert (place(home, ANNA), place(home, TOM)) == ("kitchen", "hall")
    home.wait(minutes=1)
    home.ask("I put my mug in the shed", audience=TOM)
    assert (place(home, ANNA), place(home, TOM)) == ("kitchen", "shed")
    for text in ("forget my mug", "yes"):
        home.ask(text, audience=TOM)
    assert taught(home) == [("Anna's mug", "Anna")]


def test_that_is_not_a_mug_corrects_the_detector(home, mugs):
    home.show(CUP, place="hall")
    home.ask("that's not a mug", audience=ANNA)
    assert not home.core.memory.things.stays("cup")
    assert place(home, ANNA) == "kitchen"


async def test_a_look_and_the_offline_pack_are_for_the_wearers(home, vision, host, mugs):
    audience = host.frames.pendants["a"].audience
    wearer = Speaker("one", pendant_id="a", audience=audience)
    reply = await say(home, host, "can you see my mug", None, speaker=wearer)
    assert "kitchen" in reply.speech
    assert "study" not in reply.speech
    clips = home.core.offline_pack("a", audience).clips
    [speech] = [clip.speech for clip in clips if "where is my mug" in clip.phrases]
    assert "kitchen" in speech


def test_a_sighting_of_it_is_not_also_anyones_cup(home, mugs):
    home.show(matched(mugs[0]), CUP, place="hall")
    assert not home.core.memory.things.stays("cup")
    assert (place(home, ANNA), place(home, TOM)) == ("hall", "study")


async def test_a_possessive_after_the_is_no_owner(home, host):
    await say(home, host, "This is the Rubik's cube", None)
    home.ask("note that the Rubik's cube is stiff", audience=ANNA)
    assert taught(home) == [("Rubik's cube", "")]

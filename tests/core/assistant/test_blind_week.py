"""The first week of a wearer who has only sound and one button."""

import re

import pytest

from loci_core.assistant import look_requests
from loci_core.pendants.pendant import PendantStatus
from tests.core.home import CUP, clues, says, says_first, says_only
from tests.core.pendants.test_stages import BLACK, KEYS
from tests.core.reading import BOARD, BOX, show, wire
from tests.core.wearing import Wearer
from tests.fake_vision import BOWL, FakeVision, until, vector

NO_TEXT = (
    "I see no text in front of you. Turn it round, or hold it a forearm's length from the pendant."
)


@pytest.fixture
async def vision():
    async with FakeVision() as vision:
        vision.embedding_model, vision.reads = "model", True
        vision.extra = {"scene": vector("kitchen")}
        yield vision


@pytest.fixture
def wearer(home, host):
    return Wearer(home, host)


async def test_day_1_all_that_the_help_names_is_understood(wearer):
    speech = await wearer.hear("What can I say?")
    examples = re.findall(r": ([^:.?]+?)(?=, or:|[.?])", speech)
    sentences = [each for example in examples for each in re.split(", | or ", example)]
    kinds = [(await wearer.ask(each, None)).kind for each in sentences]
    assert kinds == [
        *("where_is", "put", "read_text", "teach"),
        *("repeat", "slower", "louder", "status", "pause"),
    ]


async def test_day_1_what_the_light_shows_can_be_heard(home, vision, wearer):
    speech = await wearer.hear("Are you on?")
    assert says_first(speech, "status.looking")
    assert says(speech, "battery", "80")
    home.core.put("cane", "hall")
    assert "cannot see" not in await wearer.hear("Where is my cane?")

    await wearer.wear(BLACK, BLACK, BLACK, apart_s=5)
    covered = "I cannot see. The lens may be covered, or it may be dark."
    assert (await wearer.hear("Can you see?")).startswith(covered)
    assert (await wearer.hear("Where is my cane?")).endswith(covered)
    await wearer.wear(None)

    wearer.status = PendantStatus(paused=True)
    assert says_first(await wearer.hear("Is the camera on?"), "status.paused")
    assert says(await wearer.hear("Where is my cane?"), "status.paused")
    wearer.status = PendantStatus(faults=("camera",))
    assert says(await wearer.hear("Status"), "status.no_camera")
    wearer.status = PendantStatus(battery=79)
    await vision.stop()
    await until(lambda: not wearer.host.scheduler.available)
    assert says(await wearer.hear("Are you working?"), "status.no_vision")


@pytest.mark.parametrize("text", ["Are you on?", "What can you do?", "What is this?", "Look again"])
def test_without_a_pendant_these_are_left_to_another_agent(home, text):
    assert home.ask(text).kind == "not_ours"


async def test_day_1_whatever_was_said_can_be_repeated(wearer):
    said = await wearer.hear("Bananas and custard")
    assert await wearer.hear("Pardon?") == said
    assert await wearer.hear("Never mind") == "OK."


async def test_day_2_teaching_outlasts_a_busy_host_and_a_misheard_yes(vision, wearer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(look_requests, "LOOK_WITHIN_S", 0.05)
        vision.delay_s = 0.2
        assert says_first(await wearer.hear("This is my cane", None), "look_too_slow")
    vision.delay_s = 0
    assert not wearer.home.core.ingest.has_taught_things
    assert says_only(await wearer.hear("This."), "yes_or_no")
    assert says(await wearer.hear("Yes, I'm ready", None), "learned_thing", "cane")


@pytest.mark.parametrize("name", ["stick", "white stick", "long cane"])
def test_day_2_a_cane_has_other_names(home, name):
    home.core.put("cane", "hall")
    assert clues(home.ask(f"Where is my {name}?").answer) == [("hall", "told")]
    assert "hall" not in home.hear("Where is my memory stick?")


@pytest.mark.parametrize("asked", ["the label", "the box", "the medicine box", "the bottle"])
async def test_day_3_one_boxs_dose_is_never_given_for_the_next(vision, wearer, asked):
    vision.extra["text"] = wire("Warfarin ~5 mg", "Take 1 tablet")
    read = await wearer.hear(f"What does {asked} say?", None)
    assert "Warfarin (an unclear number) mg" in read
    del vision.extra["text"]
    assert await wearer.hear(f"What does {asked} say?", None) == NO_TEXT
    assert "Take 1 tablet" not in await wearer.hear("What did the medicine box say?")
    assert "Take 1 tablet" in await wearer.hear("What did the warfarin say?")


async def test_day_3_older_text_is_only_offered(home, wearer):
    show(home, "kitchen", "Tomato soup")
    home.wait(minutes=60)
    for offer in (home.hear("What does the label say?"), await wearer.hear("Read the label", None)):
        assert offer.endswith("but it may be from something else. Shall I read that?")
        assert "Tomato" not in offer
    assert "Tomato soup" in await wearer.hear("Yes")
    assert "Tomato soup" in await wearer.hear("What does the tomato soup say?", None)


def test_day_3_a_whiteboard_is_no_label(home):
    show(home, "bathroom", *BOX)
    home.wait(minutes=20)
    show(home, "whiteboard", *BOARD)
    assert "Ibuprofen" in home.hear("What did the label say?")


async def test_day_5_a_partner_has_tidied_up(home, vision, wearer):
    for room in ("kitchen", "kitchen", "study"):
        home.watch(room, CUP)
        home.wait(minutes=120)
    assert says_first(await wearer.hear("Where is my cup?"), "short_seen_any", "cup", "study")
    vision.detections = [BOWL]
    wearer.enter("study")
    absent = await wearer.hear("Can you see my cup?", None)
    assert says_first(absent, "ahead.absent", "cup")
    assert says(absent, "short_seen_any", "cup", "study")
    assert says(await wearer.hear("It's not there"), "usually", "kitchen")


async def test_day_7_the_last_metre(home, vision, wearer):
    await wearer.hear("These are my keys", None)
    await wearer.hear("No")
    vision.matches = [KEYS]
    assert await wearer.hear("Guide me to my keys", None) == (
        "I can see your keys ahead and to your right, low down."
    )
    vision.matches = [KEYS | {"box": [0.45, 0.4, 0.55, 0.5], "strong": False}]
    assert (
        await wearer.hear("Am I closer?", None) == "I can see what may be your keys straight ahead."
    )
    vision.matches, vision.detections = [], [BOWL | {"box": [0.1, 0.4, 0.2, 0.5]}]
    assert await wearer.hear("What's in front of me?", None) == (
        "I can see a bowl ahead and to your left."
    )
    vision.detections, vision.extra["text"] = [], wire(*BOX)
    assert await wearer.hear("What am I holding?", None) == (
        "I cannot pick out anything that I know. There is writing. To hear it, say: read this."
    )
    home.core.put("passport", "safe")
    told = await wearer.hear("Can you see my passport?")
    assert says_first(told, "ahead.unknown", "passport")
    assert says(told, "short_put", "safe")


@pytest.mark.parametrize(
    ("question", "secret"),
    [("What is the alarm code?", "4411"), ("What did the medicine box say?", "Ibuprofen")],
)
async def test_day_7_nothing_private_is_read_out_on_the_bus_unasked(home, wearer, question, secret):
    home.hear("Note that the alarm code is 4411")
    show(home, "bathroom", *BOX)
    out = {"place": home.core.language.places.zone(None)}
    assert secret in await wearer.hear(question)
    said = [await wearer.hear(text, **out) for text in (question, "Quieter", "No", question, "Yes")]
    assert said[0] == "You are away from home, and this may be private. Shall I say it aloud?"
    assert [secret in each for each in said] == [False, False, False, False, True]

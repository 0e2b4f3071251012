"""Where notes on one subject differ, the newest comes first, at every door."""

import pytest
import yaml

from benchmarks.outdated.__main__ import FOLDER, outcome
from benchmarks.recall import corpus
from loci_core.db.state import HOUSEHOLD
from loci_core.language.data import load
from loci_core.notes.model import Claim
from loci_core.notes.words import topics
from loci_core.views.overview import Overview
from tests.core.notebooks import ANNA, found, meaning, on
from tests.core.observing import observe
from tests.core.reading import show
from tests.core.tools.test_tools import Model

TUNED = yaml.safe_load((FOLDER / "tuned.yaml").read_bytes())
OLD, NEW = "I take two warfarin tablets a day", "the doctor has cut my warfarin to one a day"
HOW_MUCH = "How much warfarin do I take?"


def note(home, *texts):
    for text in texts:
        assert home.ask(f"Note that {text}").kind == "note"
        home.wait(days=3)


@pytest.mark.parametrize("line", TUNED["differing"], ids=lambda line: line[1])
def test_the_newer_is_said_first_on_any_subject(line):
    assert outcome(*line) == "newer"


@pytest.mark.parametrize("line", TUNED["unrelated"], ids=lambda line: line[1])
def test_a_note_on_something_else_is_not_read_in_its_place(line):
    assert outcome(*line) in ("older", "mentioned")


@pytest.mark.parametrize(
    "question",
    [HOW_MUCH, "How many tablets do I take?", "What is my warfarin dose?", "Read my notes"],
)
def test_each_is_said_with_its_date(home, question):
    note(home, OLD, NEW)
    assert home.hear(question).endswith(
        f"Noted 3 days ago, on 7 March 2026: “{NEW}.” An older note differs."
        f" Noted 6 days ago, on 4 March 2026: “{OLD}.”"
    )


def test_a_dose_at_another_time_of_day_is_not_said_to_replace_the_first(home):
    note(home, "I take two metformin with breakfast", "I take one metformin with dinner")
    assert "dinner" not in home.hear("How many metformin do I take with breakfast?")
    assert "An older note may differ" in home.hear("How many metformin do I take?")


@pytest.mark.parametrize(
    ("name", "new"),
    [
        ("Glucophage", "the doctor has cut my metformin to one"),
        ("metformin", "the doctor has cut my Glucophage to one"),
        ("metformin", "I take one Glucophage a day"),
        ("Eliquis", "apixaban is halved"),
        ("paracetamol", "I have stopped the acetaminophen"),
        ("Tylenol", "no more Panadol"),
        ("furosemide", "the doctor stopped my water pills"),
        ("warfarin", "I have stopped my tablets"),
        ("warfarin", "I have been switched to Eliquis"),
    ],
)
@pytest.mark.parametrize("old", ["I take two {} a day", "I take 40 mg of {}"])
def test_a_change_under_another_name_of_the_medicine_is_said_first(old, name, new):
    assert outcome(old.format(name), new, f"how much {name} do I take") == "newer"


@pytest.mark.parametrize(
    "new", ["I have stopped the Lipitor tablets", "I have switched from Zocor to Lipitor"]
)
def test_a_change_to_another_brand_of_medicine_leaves_a_dose(new):
    assert outcome(OLD, new, HOW_MUCH) == "older"


@pytest.mark.parametrize(
    "new",
    [
        "I changed the dishwasher tablets",
        "the dog is off his worming tablets",
        "my pill box moved to the hall",
        "my tablet is not charging",
        "I need to replace my ibuprofen",
    ],
)
@pytest.mark.parametrize("old", [OLD, "I take two warfarin a day"])
def test_a_note_on_other_tablets_leaves_a_dose(old, new):
    assert outcome(old, new, HOW_MUCH) == "older"


def test_every_name_of_a_medicine_means_it_and_no_other():
    lines = [line.split() for line in load("en", "medicines")["names"]]
    drugs = {name: topics("en").of(name).drugs for names in lines for name in names}
    assert len(drugs) == sum(map(len, lines))
    assert drugs == {name: {names[0]} for names in lines for name in names}


def test_notes_on_supplies_do_not_bury_a_dose(home):
    note(home, "I take 5 mg of bisoprolol", "my bisoprolol has been halved")
    note(home, "I need to order more bisoprolol", "the chemist delivers bisoprolol on Friday")
    said = home.hear("How much bisoprolol do I take?")
    assert 0 < said.index("halved") < said.index("5 mg")


def test_a_name_written_as_one_word_is_the_same_subject(home):
    note(home, "the key safe code is 1234", "we changed the keysafe to 9876")
    notes = Overview(home.core).notes.recall("key safe code")["notes"]
    assert ["9876" in each["content"] for each in notes] == [True, False]


def test_assist_passes_the_question_on(home):
    assert home.claims(HOW_MUCH)


def test_the_last_of_many_changes_is_in_the_only_part_that_some_hear(home):
    note(home, OLD, NEW, "warfarin is back up to three", "I have stopped the warfarin")
    speech = home.hear("How many tablets do I take?", can_confirm=False)
    assert speech.partition("“")[2].startswith(
        "I have stopped the warfarin.” An older note differs"
    )
    assert OLD not in speech


def test_a_change_is_found_among_many_later_notes(home):
    note(home, OLD, NEW)
    for entry in corpus.load()[0]:
        home.core.notebook().remember(entry.text, pin=on(home, entry.thing))
    speech = home.hear("How many warfarin tablets do I take?")
    assert speech.index(NEW) < speech.index(OLD)


def test_a_shared_word_and_a_number_do_not_displace_the_answer(home):
    book, answer = home.core.notebook(), "Breaker 14 is the counter, and 16 is the microwave"
    for text in (answer, "On the microwave, press 2 for three seconds to mute the beep"):
        book.remember(text)
        home.wait(days=1)
    assert found(book, "breaker 14") == [answer]


def test_saying_the_old_dose_again_makes_it_the_newest(home):
    note(home, OLD, NEW, OLD)
    speech = home.hear(HOW_MUCH)
    assert speech.index(OLD) < speech.index("An older note differs") < speech.index(NEW)


def test_moving_an_old_note_does_not_make_it_the_newest(home):
    note(home, OLD, NEW)
    board = Overview(home.core).notes
    before = board.summary()
    board.edit(before["newest"][1]["id"], thing="warfarin", place="")
    assert board.summary()["stamp"] != before["stamp"]
    speech = home.hear(HOW_MUCH)
    assert speech.index(NEW) < speech.index(OLD)


def test_a_later_note_that_words_cannot_judge_is_mentioned(home):
    note(home, "the stopcock turns clockwise", "the stopcock is seized so use the street valve")
    speech = home.hear("How does the stopcock turn?")
    assert speech.endswith("There is also a newer note about your stopcock.")


def test_a_note_comes_before_the_label_that_it_differs_from(home):
    note(home, NEW)
    show(home, "kitchen", "Warfarin 5 mg", "Take two tablets daily")
    speech = home.hear("What did the warfarin label say?")
    assert speech.index(NEW) < speech.index("Take two tablets")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("Warfarin", "Warfarin"), ("Coumadin", "Warfarin"), ("Warfarin", "Coumadin")),
        *(("Olmesartan", "Olmesartan"), ("Risedronate", "Risedronate"), ("Zorblex", "Zorblex")),
    ],
)
@pytest.mark.parametrize("query", ["{}", "{} 5 mg", "two daily"])
async def test_the_tools_put_the_last_label_of_a_medicine_first(home, old, new, query):
    show(home, "kitchen", f"{old} 5 mg", "Take two tablets daily")
    home.wait(days=3)
    show(home, "hall", f"{new} 3 mg", "Take one tablet at night")
    recalled = await Model(home)("recall", query=query.format(old))
    first, second = recalled["results"]
    assert ("3 mg" in first["content"], second["newer_note"]) == (True, first["id"])
    assert "may be an old box" in recalled["notice"]
    [only] = (await Model(home)("recall", query=query.format(old), max_results=1))["results"]
    assert only["id"] == first["id"]


@pytest.mark.parametrize(
    ("lines", "space"),
    [
        (("Bisoprolol 3 mg", "Take one tablet daily"), HOUSEHOLD),
        (("Warfarin 5 mg", "Take two tablets daily"), HOUSEHOLD),
        (("Shopping", "warfarin", "milk"), HOUSEHOLD),
        (("Warfarin 3 mg", "Take one tablet daily"), ANNA.own),
    ],
    ids=["another medicine", "the same dose", "no dose", "private"],
)
def test_a_label_is_not_outdated_by(home, lines, space):
    show(home, "kitchen", "Warfarin 5 mg", "Take two tablets daily")
    home.wait(days=3)
    show(home, "hall", *lines, space=space)
    recalled = home.core.notebook().recall("warfarin two tablets")
    assert recalled.matches
    assert not recalled.has_outdated


@pytest.mark.parametrize("embedding", [None, meaning(1)], ids=["by words", "by meaning"])
def test_a_search_that_matches_only_the_older_brings_the_newer(home, embedding):
    book = home.core.notebook()
    book.remember(OLD, embedding=meaning(1))
    home.wait(days=1)
    book.remember(NEW, embedding=meaning(0, 1))
    assert found(book, "two tablets", embedding=embedding) == [NEW, OLD]
    assert found(book, "two tablets", embedding=embedding, max_results=1) == [NEW]
    board = Overview(home.core).notes
    result = board.recall("two tablets", embedding)
    new, old = result["notes"]
    assert (old["newer_note"], "newer_note" in new) == (new["id"], False)
    assert "older note" in result["notice"]
    for listed in (board.search("two tablets", embedding)["notes"], board.summary()["newest"]):
        assert [(n["excerpt"], n["has_newer"]) for n in listed] == [(NEW, False), (OLD, True)]
    assert board.note(old["id"])["has_newer"]


def test_a_private_note_is_not_hinted_at(home):
    home.core.notebook().remember(OLD)
    home.wait(days=1)
    home.core.notebook(ANNA).remember(NEW)
    recalled = home.core.notebook().recall("warfarin").as_dict()
    assert [each.get("newer_note") for each in recalled["results"]] == [None]
    assert "differ" not in home.hear(HOW_MUCH) + recalled["notice"]


def test_the_notes_of_twins_do_not_differ(home):
    book = home.core.notebook()
    for room, size in (("attic", "20x25x1"), ("cellar", "16x20x1")):
        book.remember(f"It takes a {size} filter", pin=on(home, "furnace", room))
        home.wait(days=1)
    assert not book.recall("furnace filter").has_outdated


async def test_the_tools_say_so(home):
    call = Model(home)
    note(home, OLD, NEW)
    recalled = await call("recall", query="how many warfarin tablets")
    new, old = recalled["results"]
    assert (new["content"], old["newer_note"]) == (NEW, new["id"])
    assert "older note" in recalled["notice"]
    assert (await call("recall", ids=[old["id"]]))["results"][0]["newer_note"] == new["id"]
    assert "older note" in (await call("find", thing="warfarin"))["notice"]


def test_an_objects_lessons_begin_with_a_newer_loose_note(home):
    objects = home.core.objects()
    object_id = observe(objects)
    objects.commit(object_id, "Filter", [Claim("It takes a 20x25x1 filter", 1.0)], True)
    home.wait(days=1)
    home.core.notebook().remember("The furnace filter is 16x25x1 now")
    asked = objects.ask(object_id=object_id).as_dict()
    new, old = asked["lessons"]
    assert "16x25x1" in new["content"]
    assert old["newer_note"] == new["id"]
    assert "older note" in asked["notice"]


def test_no_offline_answer_quotes_a_note_that_may_since_have_changed(home):
    home.core.put("warfarin", "drawer")
    note(home, OLD, "the warfarin dose is two tablets")
    speeches = [clip.speech for clip in home.core.offline_pack("a").clips]
    assert any("warfarin" in speech.lower() for speech in speeches)
    assert not any("two" in speech for speech in speeches)

"""Says the manual's sentences to LOCI."""

import re
from datetime import datetime

import pytest

from loci_core.language import languages
from loci_core.language.request import Kind
from loci_core.language.times import Periods
from tests.core.home import START_MS, ZONE
from tests.core.reading import show
from tests.manual import PAGES, page, section, unnamed

CONVERSATIONS = [
    pytest.param(found, id=path.name)
    for path in PAGES
    for found in re.findall(r"^> \*\*You:\*\*.*\n(?:>.*\n)+", path.read_text("utf-8"), re.M)
]
SECRETS = ("Wi-Fi password maple42", "Account number 31926819")


def quoted(text):
    return [" ".join(each.split()) for each in re.findall(r'"([^"]*)"', text)]


def first_column(text):
    return quoted(" ".join(re.findall(r'^\| (".*?) \|', text, re.MULTILINE)))


@pytest.mark.parametrize("conversation", CONVERSATIONS)
def test_a_conversation_goes_as_printed(home, conversation):
    said = re.findall(r"\*\*You:\*\* (.*)", conversation)
    assert [home.hear(text) for text in said] == re.findall(r"\*\*LOCI:\*\* (.*)", conversation)


@pytest.mark.parametrize("name", ["saying.md", "blind-wearer.md"])
def test_each_sentence_is_of_its_kind(home, name):
    rows = re.findall(r'^\| (?:`(\w+)` \| (".*?)|(".*?) \|.*\| `(\w+)`) \|', page(name), re.M)
    examples = {text: a or b for a, x, y, b in rows for text in quoted(x or y)}
    assert len(examples) > 10
    home.core.put("spare bulbs", "cupboard", quantity=5)
    worn = {"pendant_id": "p1", "pendants": {"p1": "Mum's pendant"}}
    assert {text: home.ask(text, None, **worn).kind for text in examples} == examples


@pytest.mark.parametrize("heading", ["A move, step by step", "Several places, and how many"])
def test_the_sentences_for_moving_house_are_understood(home, heading):
    home.core.put("AA batteries", "drawer", quantity=12)
    rows = re.findall(r"^\|.*", section("moving-house.md", heading), re.M)
    kinds = {text: home.ask(text).kind for text in quoted(" ".join(rows))}
    assert len(kinds) > 4
    assert [text for text, kind in kinds.items() if kind == "not_ours"] == []


def test_each_language_of_the_manual_is_told_and_asked(home):
    rows = re.findall(r'^\| `(\w+)` \| "(.*)" \| "(.*)" \|', page("languages.md"), re.M)
    assert {code for code, *_ in rows} == set(languages()) - {"en"}
    for code, telling, question in rows:
        place = home.ask(telling, language=code).place
        assert place in home.hear(question, language=code).lower()


def test_every_kind_of_sentence_is_listed():
    assert unnamed(list(Kind), page("saying.md")) == []


def test_each_follow_up_is_taken_as_one(home):
    home.core.put("car keys", "hall")
    home.core.put("house keys", "shed")
    follow_ups = quoted(section("saying.md", "Follow-ups"))
    assert follow_ups
    for text in follow_ups:
        home.hear("Where are my keys?", text)
        reply = home.ask(text, text)
        assert reply.kind != "not_ours", text
        assert re.search("keys|wallet", reply.speech), text


def test_each_time_is_taken_as_one(home):
    listed = " ".join(section("saying.md", "Times").split()).split(": ")[1].split(". ")[0]
    times = listed.replace(" or ", " ").split(", ")
    assert len(times) > 10
    now = datetime.fromtimestamp(START_MS / 1000, ZONE)
    for time in times:
        timed = Periods("en").take(f"what was here {time.lower()}", now)
        assert (timed.rest, timed.period is not None) == ("what was here", True), time
        reply = home.ask(f"Where was my cup {time}?", None)
        assert (reply.kind, reply.thing) == ("where_is", "cup"), time


def test_the_sentences_about_reading_are_understood(home):
    show(home, "hall", *SECRETS)
    sentences = first_column(section("reading.md", "What to say"))
    kinds = {text: home.ask(text, None).kind for text in sentences}
    assert {text: kind for text, kind in kinds.items() if kind != "read_text"} == {
        "Where is the ibuprofen?": "where_is",
        "What's in the drawer?": "whats_in",
        "Forget the ibuprofen.": "forget",
    }


@pytest.mark.parametrize(
    ("heading", "kind"),
    [("Making one", "note"), ("Hearing them", "read_notes"), ("Stickers", "sticker")],
)
def test_the_sentences_about_notes_are_of_their_kind(home, heading, kind):
    home.hear("Note that the furnace takes a 20x25x1 filter.")
    home.hear("Remember that the spare key code is 4411.")
    sentences = first_column(section("notes.md", heading))
    kinds = {text: home.ask(text, None).kind for text in sentences}
    assert set(kinds.values()) <= {kind, "read_notes"}, kinds
    assert kind in kinds.values()


def test_assist_hands_over_what_the_manual_says(home):
    taken, left = section("saying.md", "Through Assist").split("It leaves")
    assert [text for text in quoted(taken) if not home.claims(text)] == []
    assert [text for text in quoted(left.split("\n\n")[0]) if home.claims(text)] == []
    assert len(quoted(taken)) > 1 < len(quoted(left))

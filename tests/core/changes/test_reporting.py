"""What is said of changes, and what is kept of them."""

from dataclasses import replace

import pytest

from loci_core.changes.service import speech_of
from loci_core.model import Position
from loci_core.privacy.audience import Audience
from loci_core.settings import Preferences
from tests.core.home import CUP, PHOTO, WEAK_CUP, says, says_first, says_only
from tests.core.reading import BOX, show
from tests.core.watched import HERE, THERE, Watched, cup, room

ASKED = "what changed in the garage"
TABLES = ("changes", "comparisons", "viewpoints", "watches", "anchors")


@pytest.fixture
def home():
    home = Watched()
    with home.core:
        yield home


@pytest.fixture
def gone(home):
    home.look(room(HERE), cup(), times=2)
    home.wait(minutes=10)
    home.look(room(), times=4)
    home.wait(minutes=20)
    return home


def rows(home):
    fetch = home.core.store.database.fetch
    scenes = home.core.memory.changes.novelty._open.values()
    counts = {table: fetch(f"SELECT count(*) FROM {table}")[0][0] for table in TABLES}
    return {**counts, "scenes": sum(each.count() for each in scenes)}


def measured(in_m, tag=1):
    return replace(CUP, position=Position(in_m, 0.5, 0.8, 0.1, tag))


def test_not_looking_is_told_from_nothing_having_changed(home):
    assert says_only(home.hear(ASKED), "not_looked", "garage", "24 hours")
    home.look(room(HERE), cup(), source=PHOTO)
    assert says(home.hear(ASKED), "nothing_to_compare")
    home.look(room(HERE), cup(), source=PHOTO)
    speech = home.hear(ASKED)
    assert says_first(speech, "no_change", "garage", "24 hours")
    assert says(speech, "last_compared", "just now")
    assert says_first(home.hear(f"{ASKED} yesterday"), "not_looked", "garage", "yesterday")
    home.look(room(), source=PHOTO)
    assert "I need another look to be sure" in home.hear(ASKED)


def test_a_change_is_told_for_its_place_and_period(gone):
    told = "A cup was no longer where it had been in the garage. I noticed that 20 minutes ago."
    assert gone.hear(ASKED) == gone.hear("has anything changed today") == told
    assert "cup" not in gone.hear("what changed in the kitchen")
    gone.wait(days=1, minutes=5)
    assert "cup" not in gone.hear(f"{ASKED} today")
    assert "cup" in gone.hear(f"{ASKED} yesterday")
    speech = gone.hear(ASKED)
    assert says(speech, "last_change")
    assert says(speech, "change_gone", "cup")
    [change] = gone.core.changes("garage")
    assert gone.core.changes("garage", change.at_ms + 1) == []


def test_what_has_gone_keeps_its_last_place_until_it_is_seen_again(gone):
    found = gone.find()
    assert (found["status"], found["place"]) == ("gone", "garage")
    assert found["gone_since"] > found["last_seen"]
    assert (
        found["speech"]
        == "Your cup: gone from its spot in the garage when I looked 20 minutes ago."
    )
    assert found["details"] == (
        "Your cup was last seen in the garage. That was 30 minutes ago, at 4:57 PM."
        " That is from the Garage camera."
        " When I looked again 20 minutes ago, at 5:07 PM, it was no longer there."
    )
    assert says(gone.hear("is my cup in the garage"), "short_gone_when")
    assert says(gone.hear("when did you last see my cup in the garage"), "gone_when")
    assert "cup" not in gone.hear("what is in the garage")
    gone.photo("garage", CUP, ago_s=3600)
    assert gone.find()["status"] == "gone"
    gone.photo("garage", CUP)
    assert (gone.find()["status"], gone.find()["gone_since"]) == ("found", None)
    assert "cup" in gone.hear("what is in the garage")


def test_a_thumbnail_after_it_has_gone_is_told_however_soon(home):
    home.look(room(HERE), cup(), times=2)
    home.look(room(), times=3)
    assert home.clues() == [("garage", "sure")]
    home.wait(seconds=3)
    home.photo("garage", WEAK_CUP)
    assert says(home.say(), "short_gone_when")
    assert says(home.say(), "also_maybe_seen", "garage")


def test_what_has_appeared_again_is_not_gone_even_if_its_name_is_in_doubt(gone):
    gone.look(room(HERE), cup(confidence=0.85), times=4)
    assert gone.recorded == [("gone", "cup"), ("appeared", "cup")]
    assert gone.find()["status"] == "found"
    assert "I may also have seen a cup in the garage just now" in gone.say()


def test_changes_are_told_in_the_order_that_they_happened(gone):
    gone.look(room(HERE), cup(), times=4)
    told = gone.hear(ASKED)
    assert told.index("was no longer") < told.index("appeared")


def test_a_photo_of_nothing_but_text_is_a_look(home):
    show(home, "garage", *BOX)
    assert says(home.hear(ASKED), "nothing_to_compare")
    assert home.hear("what is in the garage") == (
        "I read \u201cIbuprofen 200 mg. Take 1 tablet every 6 hours\u201d in the garage just now."
    )
    show(home, "shed", *(f"Tin {number}" for number in range(1, 14)))
    assert "Tin 12\u201d and more in the shed" in home.hear("what is in the shed")
    assert "Ibuprofen" not in home.hear("what was in the garage yesterday")


def test_a_place_that_it_has_left_is_not_offered_as_another(gone):
    gone.photo("kitchen", CUP)
    assert gone.find()["status"] == "found"
    assert "garage" not in gone.details()


def test_what_was_told_goes_with_what_was_seen(home):
    home.core.put("cup", "garage")
    home.look(room(HERE), cup(), times=2)
    home.look(room(), times=3)
    assert home.find()["status"] == "gone"
    assert "cup" not in home.hear("what is in the garage")


def test_a_measured_move_has_its_distance(home):
    for in_m in (1.0, 1.15, 2.65):
        home.wait(minutes=1)
        home.photo("kitchen", measured(in_m))
    [change] = home.core.changes()
    assert (change.kind, change.distance_m) == ("moved", 1.5)
    assert (
        speech_of(home.core.language, change)
        == "Your cup has moved about 1.5 metres in the kitchen."
    )
    home.core.set_preferences(Preferences(imperial=True))
    assert "about 5 feet" in speech_of(home.core.language, change)


@pytest.mark.parametrize("later", [[measured(3, tag=2)], [measured(3), measured(1)]])
def test_no_distance_is_given_between_two_doors_or_two_cups(home, later):
    home.photo("kitchen", measured(1))
    home.wait(minutes=1)
    home.photo("kitchen", *later)
    assert home.recorded == []


def test_a_private_change_is_known_only_in_its_space(home):
    home.look(room(HERE), cup(), times=2, space="mum")
    home.look(room(), times=3, space="mum")
    assert [change.space for change in home.core.changes(audience=Audience.of("mum"))] == ["mum"]
    assert home.core.changes() == []
    assert says_first(home.hear(ASKED), "not_looked")


@pytest.mark.parametrize(
    "scope", [{"thing": "cup"}, {"place": "garage"}, {"since_ms": 1}, {"everything": True}]
)
def test_forgetting_leaves_nothing_and_the_next_look_is_a_first(gone, scope):
    assert all(count for table, count in rows(gone).items() if table != "anchors")
    gone.core.forget(**scope)
    assert not any(rows(gone).values())
    assert not says(gone.hear(ASKED), "no_change")
    gone.look(room(THERE), cup(THERE), times=5)
    assert gone.recorded == []


def test_forgetting_something_else_spares_the_change(gone):
    gone.core.forget(thing="vase")
    gone.core.forget(place="kitchen")
    assert (gone.recorded, gone.find()["status"]) == ([("gone", "cup")], "gone")


def test_retention_takes_the_change_and_spares_the_last_place(gone):
    gone.core.set_preferences(Preferences(retention_days=1))
    gone.wait(days=2)
    gone.core.tidy_up()
    assert not any(rows(gone).values())
    assert (gone.find()["status"], gone.find()["place"]) == ("gone", "garage")

"""Being told that a thing has left its place."""

import pytest

from loci_core.privacy.audience import Audience
from tests.core.home import CUP, Home, outcome, says, says_first, says_only, seen


def is_in_the_drawer(home):
    found = home.find("keys")
    told = ("found", "2026-03-04T16:57:00-05:00", [("desk drawer", "told")])
    return (found["status"], found["last_seen"], home.clues("keys")) == told


@pytest.fixture(autouse=True)
def keys(home):
    home.core.put("keys", "desk drawer")
    home.wait(minutes=30)


@pytest.mark.parametrize(
    "text",
    [
        "I took my keys out of the desk drawer.",
        "I've taken the keys from the drawer.",
        "I took the keys out.",
        "I'm taking my keys with me.",
        "I gave my keys away.",
        "Remember that I sold the keys to my sister.",
        "I gave the keys back.",
        "I threw the keys away.",
        "I got rid of the keys.",
        "My keys are in my hand.",
    ],
)
def test_the_last_place_is_kept_and_said_to_be_empty(home, text):
    reply = home.ask(text)
    assert outcome(reply) == ("taken", False)
    assert says(reply.speech, "is_not_at", "keys", "desk drawer")
    assert says(home.say("keys"), "short_gone_told", "desk drawer")
    assert says(home.details("keys"), "told_when", "4:57")
    assert says(home.details("keys"), "gone_told", "5:27")
    assert (home.find("keys")["status"], home.find("keys")["place"]) == ("gone", "desk drawer")
    assert "keys" not in home.hear("What's in the desk drawer?")
    told, taken = home.updates
    assert (taken.thing_keys, taken.deliberate) == (told.thing_keys, True)
    assert [(c.kind, c.place.name) for c in taken.changes] == [("gone", "desk drawer")]


@pytest.mark.parametrize(
    "text",
    [
        "I didn't take my keys out of the drawer.",
        "Did I give my keys to Anna?",
        "I gave my keys away?",
        "I think I threw the keys away.",
        "I gave my keys away last week.",
        "I nearly threw the keys away.",
        "I took his keys out of the drawer.",
        "I took the car keys out of the drawer.",
        "I took the keys out of the safe.",
        "I took a picture of my keys.",
        "Somebody took my keys out of the drawer.",
        "My keys are not in the desk drawer any more.",
        "I gave them away.",
    ],
)
def test_nothing_changes_on_a_doubt_a_suspicion_or_another_place(home, text):
    home.ask(text)
    assert is_in_the_drawer(home)


def test_a_past_time_is_asked_about_first(home):
    assert home.ask("I gave my keys away this afternoon.").awaits_answer
    home.ask("Yes.")
    assert home.find("keys")["status"] == "gone"


@pytest.mark.parametrize("text", ["Undo that.", "That's wrong."])
def test_it_can_be_taken_back(home, text):
    home.ask("I threw the keys away.")
    assert home.ask(text).kind == "undo"
    assert is_in_the_drawer(home)


def test_forgetting_that_time_takes_it_back(home):
    home.ask("I threw the keys away.")
    home.core.forget(since_ms=home.now_ms - 1000)
    assert is_in_the_drawer(home)


def test_a_new_place_ends_it(home):
    home.ask("I took my keys out of the drawer.")
    home.ask("I put them in the bowl.")
    assert home.find("keys")["status"] == "found"
    assert home.clues("keys") == [("bowl", "told")]


def test_a_later_sighting_there_ends_it(home):
    home.photo("Kitchen", CUP)
    home.ask("I threw out the cup.")
    assert "That is from a photo. I was told" in home.details()
    home.wait(minutes=1)
    home.photo("Kitchen", CUP)
    assert home.find()["status"] == "found"


def test_of_several_cups_only_a_lone_one_in_a_named_place_has_left(home):
    home.photo("Kitchen", CUP, seen("cup", box=(0.7, 0.5, 0.8, 0.62)))
    home.photo("Bedroom", CUP)
    for text in ("I threw the cup away.", "I took the cup from the kitchen."):
        assert says(home.hear(text), "not_taken", "cup")
        assert [stay["gone_since"] for stay in home.find()["stays"]] == [None, None]
    assert says(home.hear("I took the cup from the bedroom."), "is_not_at", "cup", "bedroom")
    assert "cup" in home.hear("What's in the kitchen?")


def test_a_later_day_is_not_given_the_place_that_it_had_left(home):
    home.ask("I gave my keys away.")
    home.wait(days=3)
    assert says(home.hear("Where were my keys yesterday?"), "short_gone_told")


def test_a_private_wearer_leaves_no_mark_on_the_households_memory(home):
    speech = home.hear("I gave my keys away.", audience=Audience.of("mum"))
    assert says_first(speech, "not_taken_privately")
    assert is_in_the_drawer(home)


def test_it_outlasts_a_restart(tmp_path):
    first = Home(tmp_path / "store")
    with first.core:
        first.core.put("keys", "hall")
        first.ask("I gave my keys away.")
    second = Home(tmp_path / "store")
    with second.core:
        assert second.find("keys")["status"] == "gone"
        assert says(second.say("keys"), "short_gone_told")


@pytest.mark.parametrize("said", ["I took the tablets out of", "I've taken my tablets out of"])
def test_medicine_leaves_its_place_only_when_that_is_confirmed(home, said):
    home.hear("I put the tablets in the cupboard")
    asked = home.hear(f"{said} the cupboard")
    assert says_only(asked, "confirm_put", "tablets", "cupboard")
    assert says(asked, "is_not_at")
    assert home.find("tablets")["status"] == "found"
    assert outcome(home.ask("yes")) == ("taken", False)
    assert home.find("tablets")["status"] == "gone"


@pytest.mark.parametrize(
    "said",
    ["I took my tablets", "I took one of my pills", "I took two tablets out of the cupboard"],
)
def test_a_dose_is_no_move(home, said):
    home.hear("I put the tablets in the cupboard")
    assert home.hear(said).startswith("I cannot tell whether any medicine was taken.")
    assert home.find("tablets")["status"] == "found"


def test_a_loan_is_ended_by_a_shorter_name(home):
    home.ask("I lent the dome tent to Dave")
    assert home.find("dome tent")["lent_to"] == "Dave"
    home.ask("Dave brought the tent back")
    assert home.find("dome tent")["lent_to"] is None

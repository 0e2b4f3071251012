"""Being told that a thing has left its place."""

import pytest

from loci_core.privacy.audience import Audience
from tests.core.home import CUP, Home, seen

IN_THE_DRAWER = "Your keys were put in the desk drawer. I was told that 30 minutes ago, at 4:57 PM."
LEFT = "I was told, less than a minute ago, at 5:27 PM, that they were no longer there."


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
        "I gave my keys to Anna.",
        "Remember that I lent the keys to my sister.",
        "I gave the keys back.",
        "I threw the keys away.",
        "I got rid of the keys.",
        "My keys are in my hand.",
    ],
)
def test_the_last_place_is_kept_and_said_to_be_empty(home, text):
    reply = home.ask(text)
    assert (reply.kind, reply.speech) == (
        "taken",
        "OK, your keys are no longer in the desk drawer.",
    )
    assert home.say("keys") == f"{IN_THE_DRAWER} {LEFT}"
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
        "I gave my keys to Anna?",
        "I think I threw the keys away.",
        "I gave my keys to Anna last week.",
        "I nearly threw the keys away.",
        "I took his keys out of the drawer.",
        "I took the car keys out of the drawer.",
        "I took the keys out of the safe.",
        "I took a picture of my keys.",
        "Somebody took my keys out of the drawer.",
        "My keys are not in the desk drawer any more.",
        "I gave them to Anna.",
    ],
)
def test_nothing_changes_on_a_doubt_a_suspicion_or_another_place(home, text):
    home.ask(text)
    assert home.say("keys") == IN_THE_DRAWER


def test_a_past_time_is_asked_about_first(home):
    assert home.ask("I gave my keys to Anna this afternoon.").awaits_answer
    home.ask("Yes.")
    assert home.find("keys")["status"] == "gone"


@pytest.mark.parametrize("text", ["Undo that.", "That's wrong."])
def test_it_can_be_taken_back(home, text):
    home.ask("I threw the keys away.")
    assert home.ask(text).kind == "undo"
    assert home.say("keys") == IN_THE_DRAWER


def test_forgetting_that_time_takes_it_back(home):
    home.ask("I threw the keys away.")
    home.core.forget(since_ms=home.now_ms - 1000)
    assert home.say("keys") == IN_THE_DRAWER


def test_a_new_place_ends_it(home):
    home.ask("I took my keys out of the drawer.")
    home.ask("I put them in the bowl.")
    assert home.find("keys")["status"] == "found"
    assert "no longer" not in home.say("keys")


def test_a_later_sighting_there_ends_it(home):
    home.photo("Kitchen", CUP)
    home.ask("I threw out the cup.")
    assert "That is from a photo. I was told" in home.say()
    home.wait(minutes=1)
    home.photo("Kitchen", CUP)
    assert home.find()["status"] == "found"


def test_of_several_cups_only_a_lone_one_in_a_named_place_has_left(home):
    home.photo("Kitchen", CUP, seen("cup", box=(0.7, 0.5, 0.8, 0.62)))
    home.photo("Bedroom", CUP)
    for text in ("I threw the cup away.", "I took the cup from the kitchen."):
        assert "I have changed nothing" in home.hear(text)
    assert "no longer in the bedroom" in home.hear("I took the cup from the bedroom.")
    assert "cup" in home.hear("What's in the kitchen?")


def test_a_later_day_is_not_given_the_place_that_it_had_left(home):
    home.ask("I gave my keys to Anna.")
    home.wait(days=3)
    assert "no longer there" in home.hear("Where were my keys yesterday?")


def test_a_private_wearer_leaves_no_mark_on_the_households_memory(home):
    speech = home.hear("I gave my keys to Anna.", audience=Audience.of("mum"))
    assert speech.startswith("I have changed nothing")
    assert home.say("keys") == IN_THE_DRAWER


def test_it_outlasts_a_restart(tmp_path):
    first = Home(tmp_path / "store")
    with first.core:
        first.core.put("keys", "hall")
        first.ask("I gave my keys to Anna.")
    second = Home(tmp_path / "store")
    with second.core:
        assert second.say("keys").endswith("that they were no longer there.")


@pytest.mark.parametrize("said", ["I took the tablets out of", "I've taken my tablets out of"])
def test_medicine_leaves_its_place_only_when_that_is_confirmed(home, said):
    home.hear("I put the tablets in the cupboard")
    asked = home.hear(f"{said} the cupboard")
    assert asked == "Shall I remember that your tablets are no longer in the cupboard?"
    assert home.find("tablets")["status"] == "found"
    assert home.hear("yes") == "OK, your tablets are no longer in the cupboard."
    assert home.find("tablets")["status"] == "gone"


@pytest.mark.parametrize(
    "said",
    ["I took my tablets", "I took one of my pills", "I took two tablets out of the cupboard"],
)
def test_a_dose_is_no_move(home, said):
    home.hear("I put the tablets in the cupboard")
    assert home.hear(said).startswith("I cannot tell whether any medicine was taken.")
    assert home.find("tablets")["status"] == "found"

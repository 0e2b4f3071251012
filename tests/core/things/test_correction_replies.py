"""What a correction says is what it did."""

import pytest

from loci_core.privacy.audience import EVERYONE, Audience
from loci_core.views.overview import Overview
from tests.core.home import CUP
from tests.core.views.test_overview import history, track

BOTH = Audience(("household", "mum"))
STILL = "Something else still points to that place."


def press(home, name, source, audience=EVERYONE):
    shown = history(home, name, audience)
    stay = next(s for s in shown["stays"] if s["source"] == source and s["retractable"])
    return Overview(home.core, audience).retract(shown["id"], stay["stay"])


def put(home, thing, *places, audience=EVERYONE):
    for place in places:
        home.wait(minutes=1)
        home.core.put(thing, place, audience)


@pytest.mark.parametrize("times", [1, 2, 5])
def test_a_place_goes_however_often_it_was_told(home, times):
    put(home, "wallet", "hall", *["drawer"] * times)
    assert (
        press(home, "wallet", "told") == "OK, I no longer think that your wallet is in the drawer."
    )
    assert (home.find("wallet")["place"], home.core.changes()) == ("hall", [])


def test_a_told_place_goes_from_every_space_and_with_what_was_seen_there(home):
    home.photo("kitchen", CUP)
    put(home, "cup", "kitchen")
    put(home, "cup", "kitchen", audience=Audience.of("mum"))
    assert "no longer think" in press(home, "cup", "told", BOTH)
    assert home.core.find("cup", BOTH).found is None


def test_a_wrong_sighting_goes_from_every_space_and_leaves_a_telling_which_is_said(home):
    put(home, "cup", "kitchen")
    home.wait(minutes=1)
    for space in BOTH.spaces:
        home.show(CUP, place="kitchen", space=space)
    assert STILL in press(home, "cup", "photo", BOTH)
    assert [stay["source"] for stay in history(home, "cup", BOTH)["stays"]] == ["told"]
    home.photo("kitchen", CUP)
    assert STILL in home.hear("that's not a cup")


def test_a_tracker_that_still_gives_the_room_is_said(home):
    track(home, "hall")
    put(home, "keys", "hall")
    speech = press(home, "keys", "told")
    assert (STILL in speech, "no longer" in speech) == (True, False)
    assert home.find("keys")["source"] == "tracker"


def test_what_was_known_to_have_left_the_place_before_is_kept(home):
    put(home, "wallet", "drawer")
    home.hear("I took the wallet out of the drawer")
    put(home, "wallet", "drawer")
    press(home, "wallet", "told")
    assert home.find("wallet")["status"] == "gone"


@pytest.mark.parametrize("words", ["that's wrong", "undo that"])
@pytest.mark.parametrize(("answer", "place"), [("yes", None), ("no", "drawer")])
def test_by_voice_an_earlier_telling_is_named_and_goes_after_a_yes(home, words, answer, place):
    put(home, "wallet", "drawer")
    home.wait(days=3)
    home.hear("I put my wallet in the drawer")
    reply = home.ask(words)
    assert (STILL in reply.speech, "no longer" in reply.speech) == (True, False)
    assert reply.awaits_answer
    assert ("no longer think" in home.hear(answer)) == (place is None)
    assert home.find("wallet")["place"] == place

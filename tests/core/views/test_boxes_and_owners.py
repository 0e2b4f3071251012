"""Boxes, counts, loans and owners, as the card shows and corrects them."""

from dataclasses import replace

import pytest

from loci_core.model import Person
from loci_core.privacy.audience import Audience, Principal, Role
from loci_core.privacy.rooms import Area
from loci_core.views.overview import Overview
from tests.core.views.test_overview import MUM, history, refusal, rename, rooms, tile

ANNA = Audience(caller=Principal(Role.MEMBER, "anna"))


@pytest.fixture(autouse=True)
def family(home):
    home.core.set_areas([Area("garage", "Garage"), Area("loft", "Loft")])
    people = (Person(name, name, callers=frozenset({name.lower()})) for name in ("Anna", "Ben"))
    home.core.set_preferences(replace(home.core.language.preferences, people=frozenset(people)))


def tell(home, *said):
    for each in said:
        home.wait(minutes=1)
        home.hear(each, audience=ANNA)


def test_a_thing_is_under_the_room_of_its_box_and_moves_with_it(home):
    tell(home, "I put the screws in the jar", "I put the jar in box 7", "box 7 is in the garage")
    assert rooms(home) == {"Garage": ["box 7", "jar", "screws"]}
    assert tile(home, "screws")["best"]["spot"] == "in the jar, in box 7"
    tell(home, "I put box 7 in the loft")
    assert rooms(home) == {"Loft": ["box 7", "jar", "screws"]}
    assert history(home, "screws")["stays"][0]["where"] == "in the jar, in box 7, in the loft"


def test_what_was_behind_a_box_does_not_move_with_it(home):
    tell(home, "box 7 is in the garage", "I put the rake behind box 7", "I put box 7 in the loft")
    assert rooms(home)["Loft"] == ["box 7"]


def test_loans_are_one_group_and_borrowers_are_no_places(home):
    tell(home, "I put the bits in the toolbox", "I lent the toolbox to Dave")
    tell(home, "I lent the ladder to Sue")
    assert rooms(home) == {"lent": ["ladder", "toolbox", "bits"]}
    bests = [tile(home, name)["best"] for name in ("ladder", "bits")]
    assert [(best["spot"], best["lent_to"]) for best in bests] == [
        ("with Sue", "Sue"),
        ("in the toolbox, with Dave", "Dave"),
    ]
    assert Overview(home.core).summary()["places"] == ["Garage", "Loft", "toolbox"]


def test_what_is_back_from_a_loan_has_no_known_place(home):
    tell(home, "I put the tent in box 7", "I lent box 7 to my brother", "I lent the saw to Sue")
    tell(home, "My brother gave box 7 back")
    assert rooms(home) == {"lent": ["saw"], "elsewhere": ["tent"], "nowhere": ["box 7"]}
    assert tile(home, "box 7")["best"] is None
    assert "brother" in history(home, "box 7")["stays"][0]["where"]


@pytest.mark.parametrize(("wrong", "left"), [(0, "12"), (1, "4")])
def test_one_of_several_places_is_taken_back_alone(home, wrong, left):
    tell(home, "I put 12 batteries in the garage", "I put 4 batteries in the loft")
    shown = history(home, "batteries")
    assert (shown["best"]["quantity"], shown["also"]) == ("4", ["in the garage"])
    Overview(home.core).retract(shown["id"], shown["stays"][wrong]["stay"])
    assert [stay["quantity"] for stay in history(home, "batteries")["stays"]] == [left]


@pytest.mark.parametrize(
    ("typed", "name", "owner"),
    [
        ("car keys", "Anna's car keys", "Anna"),
        ("my car keys", "Anna's car keys", "Anna"),
        ("Anna's car keys", "Anna's car keys", "Anna"),
        ("Ben's keys", "Ben's keys", "Ben"),
    ],
)
def test_a_renamed_thing_keeps_its_owner_unless_another_is_named(home, typed, name, owner):
    tell(home, "I put my keys in the garage")
    renamed = rename(home, "Anna's keys", typed)
    assert (renamed.name, renamed.named.thing.owner) == (name, owner)
    assert rooms(home) == {"Garage": [name]}


def test_a_renamed_box_keeps_what_is_in_it_even_what_is_private(home):
    tell(home, "box 7 is in the garage", "I put the kettle in box 7")
    home.core.put("diary", "box 7", MUM)
    rename(home, "box 7", "camping crate")
    tell(home, "I put the camping crate in the loft")
    assert {*rooms(home, MUM)["Loft"]} == {"camping crate", "diary", "kettle"}
    assert tile(home, "kettle")["best"]["spot"] == "in the camping crate"
    assert "kettle" in home.hear("what is in the camping crate")


def test_an_owned_bag_keeps_its_owner_and_what_is_in_it(home):
    tell(home, "I put my bag in the garage", "I put the torch in my bag")
    rename(home, "Anna's bag", "rucksack")
    assert {*rooms(home)["Garage"]} == {"Anna's rucksack", "torch"}
    assert "Anna's rucksack" in Overview(home.core).summary()["places"]
    assert "torch" in home.hear("what is in my rucksack", audience=ANNA)


def test_a_private_box_gives_its_new_name_to_no_shared_place(home):
    tell(home, "I put the kettle in box 7")
    home.core.put("box 7", "loft", MUM)
    rename(home, "box 7", "present box", MUM)
    assert "present box" not in Overview(home.core).summary()["places"]


def test_a_box_is_not_made_an_area_or_another_box_unasked(home):
    tell(home, "box 7 is in the garage", "I put the jar in box 7", "I put the screws in the jar")
    tell(home, "I put the tent in box 8")
    assert refusal(rename, home, "box 7", "loft") == "area_name"
    assert refusal(rename, home, "box 7", "jar", merge=True) == "loop"
    assert refusal(rename, home, "box 7", "box 8") == "name_taken"
    rename(home, "box 7", "box 8", merge=True)
    assert {*rooms(home)["Garage"]} == {"box 8", "jar", "screws", "tent"}


def test_the_notes_that_would_go_are_counted_on_demand(home):
    notes = Overview(home.core).notes
    notes.add("Descale it monthly", "card", thing="kettle")
    notes.add("The kettle was a gift", "card")
    assert Overview(home.core).notes_forgotten_with("kettle/") == 2

"""A private space's places, boxes and counts stay apart from the household's."""

import pytest

from loci_core.privacy import Audience, Principal, Role
from tests.core.home import says

ANNA = Audience(("household", "s"), caller=Principal(Role.ADMIN, "anna"))


@pytest.fixture
def anna(home):
    return lambda *sentences: [home.hear(each, "anna", audience=ANNA) for each in sentences][-1]


def hers(home, thing):
    return home.core.find(thing, ANNA).as_dict(None)


def test_a_shared_telling_does_not_give_away_where_a_private_shelf_is(home, anna):
    anna("Privately, I put the gin on the top shelf in the secret cupboard")
    anna("I put the hammer on the top shelf")
    assert home.find("hammer")["path"] == ["top shelf"]
    assert [place.name for place in home.core.memory.things.places()] == ["top shelf"]


@pytest.mark.parametrize(("said", "path"), [("drawer in the garage", 2), ("drawer", 1)])
def test_a_private_drawer_is_not_the_households_of_that_name(home, anna, said, path):
    anna("Privately, I put the gin in the drawer in the loft")
    home.core.put("saw", said)
    assert hers(home, "saw")["path"] == ["garage", "drawer"][-path:]
    home.core.hand_over("s", "household")
    assert home.find("gin")["path"] == ["loft", "drawer"]
    home.core.forget(place="loft")
    assert (home.find("gin")["place"], home.find("saw")["place"]) == (None, "drawer")


@pytest.mark.parametrize("box", ["box 95", "box 101"])
def test_one_private_box_does_not_make_the_others_private(home, anna, box):
    anna("Privately, box 100 is in the attic")
    home.core.put("helmets", f"{box} in the garage")
    anna(f"I moved {box} to the attic")
    assert home.find("helmets")["path"] == ["attic", box]


@pytest.mark.parametrize(
    "words",
    [
        "I took 4 fuses out",
        "we are out of fuses",
        "I emptied box 1",
        "I moved 4 fuses to the shed",
        "I lent 4 fuses to Dave",
    ],
)
def test_a_shared_count_cannot_be_changed_privately(home, anna, words):
    home.core.put("fuses", "box 1", quantity=12)
    assert not says(anna(f"Privately, {words}"), "put_stored")
    assert home.counts("fuses") == {"box 1": 12}
    assert hers(home, "fuses")["total"] == 12


def test_moving_everything_leaves_each_thing_as_private_as_it_was(home, anna):
    home.core.put("hat", "box 1")
    anna("Privately, I put my diary in box 1", "I moved everything from box 1 to box 2")
    assert (home.inside("box 2"), hers(home, "diary")["place"]) == (["hat"], "box 2")

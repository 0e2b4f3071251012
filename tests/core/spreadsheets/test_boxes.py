"""Which box a location means, and what the summary warns of."""

from dataclasses import replace

import pytest

from tests.core.spreadsheets.test_importing import ANNA, actions, furnished, path, refused, take

ON_THE_SHELF = "Garage / bottom shelf / box 4"


@pytest.fixture
def home():
    home = furnished()
    yield home
    home.core.close()


@pytest.fixture
def shelved(home):
    home.hear("Box 4 is on the bottom shelf in the garage")
    return home


@pytest.mark.parametrize("is_empty", [False, True])
@pytest.mark.parametrize("own_row", [b"", b"Box 4;Garage;\n"])
def test_a_location_may_leave_levels_out(shelved, is_empty, own_row):
    if not is_empty:
        shelved.hear("I put the tinsel in box 4")
    summary = take(shelved, data=b"Item;Room;Box\n" + own_row + b"vases;Garage;Box 4")
    assert (actions(summary), summary["warnings"]) == ([("added", "vases")], [])
    assert path(shelved, "vases").casefold() == ON_THE_SHELF.casefold()
    shelved.hear("I moved box 4 to the kitchen")
    assert path(shelved, "vases").startswith("Kitchen")


def test_each_room_s_box_is_found_without_its_shelf(home):
    take(home, "saw,Garage / Shelf / Box 1", "tent,Loft / Rack / Box 1")
    take(home, "nails,Garage / Box 1", "pegs,Top floor / Box 1", "Box 1,Garage")
    assert path(home, "nails") == path(home, "saw") == "Garage / Shelf / Box 1"
    assert path(home, "pegs") == path(home, "tent")


@pytest.mark.parametrize(
    "others", [[f"tinsel,{ON_THE_SHELF}"], ["Box 4,Garage", "Box 4,Garage / bottom shelf"]]
)
def test_a_sheet_can_show_that_they_are_two(shelved, others):
    summary = take(shelved, "vases,Garage / Box 4", *others)
    assert path(shelved, "vases") == "Garage / Box 4"
    assert summary["warnings"] == [
        'Row 2: "Garage / Box 4" is a second place of that name. '
        "LOCI also has box 4 on the bottom shelf in the garage."
    ]


def test_a_short_location_does_not_follow_a_box_that_the_sheet_takes_away(home):
    take(home, "Crate,Garage", "saw,Garage / Crate / Box 1")
    assert take(home, "Crate,Kitchen", "tent,Garage / Box 1")["second_places"] == 1
    assert (path(home, "saw"), path(home, "tent")) == ("Kitchen / Crate / Box 1", "Garage / Box 1")


def test_a_short_location_does_not_lead_into_a_private_room(home):
    preferences = home.core.language.preferences
    home.core.set_preferences(replace(preferences, private_areas=frozenset()))
    take(home, "soap,Bathroom / Box 1")
    home.core.set_preferences(preferences)
    assert list(refused(home, "razor,Top floor / Box 1")) == [2]


CONTENTS = (
    "saw,Garage / Shelf / Box 1",
    "Tin,Garage / Shelf / Box 1",
    "pins,Garage / Shelf / Box 1 / Tin",
)


@pytest.mark.parametrize("has_a_row", [False, True])
@pytest.mark.parametrize("to", ["Kitchen", "Garage", "Garage / Shelf / Crate"])
def test_a_box_s_own_row_moves_it(home, to, has_a_row):
    take(home, *CONTENTS, *["Box 1,Garage / Shelf"] * has_a_row)
    summary = take(home, *CONTENTS, f"Box 1,{to}")
    assert (actions(summary), summary["warnings"]) == ([("moved", "Box 1")], [])
    assert summary["details"][0]["from_location"] == "Garage / Shelf"
    assert path(home, "pins") == f"{to} / Box 1 / Tin"


def test_a_sheet_that_has_moved_a_box_can_be_edited_further(home):
    take(home, *CONTENTS, "Box 1,Garage / Shelf")
    for to, name in (("Kitchen", "glue"), ("Closet", "tape")):
        summary = take(home, f"{name},Garage / Shelf / Box 1", *CONTENTS, f"Box 1,{to}")
        assert summary["details"][-1]["location"] == path(home, name) == f"{to} / Box 1"
    take(home, *CONTENTS, "Box 1,,,,Mike")
    assert home.find("pins")["lent_to"] == "Mike"


def test_one_of_two_boxes_of_a_name_is_moved_by_its_row(home):
    same = ("saw,Garage / Box 1", "tent,Closet / Box 1", "Box 1,Garage")
    take(home, *same, "Box 1,Closet")
    assert actions(take(home, *same, "Box 1,Kitchen")) == [("moved", "Box 1")]
    assert (path(home, "saw"), path(home, "tent")) == ("Garage / Box 1", "Kitchen / Box 1")


@pytest.mark.parametrize(
    "lines",
    [
        ["tent,Kitchen / Box 1"],
        ["Box 1,Kitchen", "Box 1,Garage"],
        ["Box 1,Kitchen", "tent,Kitchen / Box 1", "saw,Garage / Box 1"],
    ],
)
def test_a_second_box_is_reported(home, lines):
    assert take(home, "Box 1,Garage", "saw,Garage / Box 1")["second_places"] == 0
    summary = take(home, *lines)
    assert (summary["second_places"], path(home, "saw")) == (1, "Garage / Box 1")
    assert '"Kitchen / Box 1" is a second place' in summary["warnings"][0]


def test_rows_with_no_place_are_counted(home):
    summary = take(home, data=b"Name;Gdzie\nsaw;Garage\ntent;Loft")
    assert summary["without_place"] == 2
    [warning] = summary["warnings"]
    assert warning.startswith("2 rows have no place. No column is taken as the location.")
    assert all(heading in warning for heading in ('"Gdzie"', '"location"'))
    [warning] = take(home, "kite", "drill,,,,Mike", "pen,Loft")["warnings"]
    assert warning.startswith("1 row has no place. Put")
    assert take(home, data=b"name,room,colour\nhat,Loft,red")["warnings"] == []


def test_a_private_row_s_drawer_is_not_one_that_the_household_names_later(home):
    take(home, "diary,Loft / Drawer", audience=replace(ANNA, own="s1", chosen=True))
    home.hear("I put the scissors in the drawer in the kitchen")
    assert home.core.find("diary", ANNA).as_dict(None)["path"][-2:] == ["Loft", "Drawer"]
    assert [each["thing"] for each in home.core.contents("loft", ANNA)["things"]] == ["diary"]

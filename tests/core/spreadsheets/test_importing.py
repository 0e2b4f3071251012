import random
from dataclasses import replace

import pytest

from loci_core.errors import BadInputError
from loci_core.model import Person
from loci_core.privacy import EVERYONE, Area, Audience, Floor, Principal, Role, space_for
from loci_core.settings import Preferences
from loci_core.spreadsheets import BadRowsError, Row, read, write
from loci_core.spreadsheets.spaces import Spaces
from tests.core.home import CUP, WEAK_CUP, Home, seen
from tests.manual import example

HEADER = "name,location,quantity,owner,lent to,note"
AREAS = [Area(name.lower(), name) for name in ("Garage", "Loft", "Kitchen", "Bathroom", "Closet")]
FLOORS = [Floor("up", "Top floor", area_ids=("loft", "bathroom"), level=1)]
PEOPLE = (Person("Anna Smith", "a", callers=frozenset({"anna"})), Person("Ben", "b"))
ANNA = Audience(
    ("household", "s1"), caller=Principal(Role.MEMBER, "anna"), names=(("s1", "Anna's"),)
)


def furnished():
    home = Home()
    home.core.set_areas(AREAS, FLOORS)
    home.core.set_preferences(Preferences(people=PEOPLE, private_areas=frozenset({"bathroom"})))
    home.updates.clear()
    return home


@pytest.fixture
def home():
    home = furnished()
    yield home
    home.core.close()


def sheet(*lines):
    return "\n".join([HEADER, *lines]).encode()


def dump(home):
    with home.core.store.database.reading() as sql:
        tables = ("things", "places", "stays", "notes", "note_events", "changes")
        return [sql.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def take(home, *lines, data=None, audience=EVERYONE):
    """Import a sheet, and check the preview and a second import on the way."""
    data, before = data or sheet(*lines), dump(home)
    home.wait(minutes=1)
    preview = home.core.import_sheet(data, audience, preview=True)
    assert dump(home) == before
    summary = home.core.import_sheet(data, audience)
    assert summary == preview
    usual, after = replace(audience, own="household", chosen=False), dump(home)
    for again, by in ((data, audience), (home.core.export_sheet(usual), usual)):
        home.wait(minutes=1)
        assert home.core.import_sheet(again, by).outcomes == ()
        assert dump(home) == after
    return summary.as_dict()


def refused(home, *lines, data=None, audience=EVERYONE):
    before = dump(home)
    with pytest.raises(BadRowsError) as caught:
        home.core.import_sheet(data or sheet(*lines), audience)
    assert dump(home) == before
    return dict(caught.value.bad_rows)


def rows(home, audience=EVERYONE):
    return read(home.core.export_sheet(audience)).rows


def listed(home, audience=EVERYONE):
    return {(row.name, " / ".join(row.path), row.quantity) for row in rows(home, audience)}


def path(home, thing):
    return " / ".join(home.find(thing)["path"])


def actions(summary):
    return [(each["action"], each["thing"]) for each in summary["details"]]


def copied(home, audience=EVERYONE):
    other = furnished()
    take(other, data=home.core.export_sheet(audience), audience=audience)
    assert rows(other, audience) == rows(home, audience)
    return other


def test_a_sheet_gives_places_counts_owners_loans_and_notes(home):
    summary = take(
        home,
        "AA batteries,Garage / Shelf 1,12,,,Rechargeable",
        "keys,Kitchen,,Anna Smith",
        "keys,Loft,,Ben",
        "drill,Garage,,,Mike",
    )
    assert [summary[n] for n in ("rows", "added", "changed", "notes_added")] == [4, 4, 0, 2]
    batteries = home.find("AA batteries")
    assert (batteries["path"], batteries["quantity"]) == (["Garage", "Shelf 1"], 12)
    assert (home.find("Anna's keys")["owner"], path(home, "Anna's keys")) == (
        "Anna Smith",
        "Kitchen",
    )
    assert home.find("drill")["lent_to"] == "Mike"
    assert "Rechargeable" in home.hear("what are my notes about the AA batteries")
    assert all(note.lasting and note.pin.thing for note in home.core.notebook().newest(9))
    assert Row(0, "drill", lent_to="Mike", note="Last location: Garage") in rows(home)
    copied(home)


def test_an_import_is_one_update_and_no_change(home):
    home.core.put("saw", "kitchen")
    home.updates.clear()
    take(home, "saw,Garage,,,,Sharp", "nails,Garage,0")
    [update] = home.updates
    assert (update.thing_keys, update.changes, update.seen) == ({"saw", "nail"}, (), ())
    assert home.core.changes() == []


def test_a_sheet_sets_a_count_and_adds_up_within_itself(home):
    take(home, "screws,Garage,10", "Screws,Garage,5", "screws,Loft,2", "torch,Loft", "torch,Loft")
    assert listed(home) == {("screws", "Garage", 15), ("screws", "Loft", 2), ("torch", "Loft", 2)}
    summary = take(home, "screws,Garage,4", "torch,Loft")
    assert (actions(summary), summary["unchanged"]) == ([("counted", "screws")], 1)
    assert listed(home) == {("screws", "Garage", 4), ("screws", "Loft", 2), ("torch", "Loft", 2)}
    take(home, "screws,Loft,0")
    assert "loft" not in home.hear("how many screws do we have")
    copied(home)


def test_another_place_moves_the_thing_if_it_is_clear_from_where(home):
    take(
        home, "saw,Garage,3", "tape,Garage,1", "tape,Loft,2", "glue,Garage", "glue,Loft", "pen,Loft"
    )
    summary = take(home, "saw,Loft", "tape,Garage,1", "tape,Kitchen,2", "glue,Kitchen")
    assert actions(summary) == [("moved", "saw"), ("moved", "tape"), ("added", "glue")]
    assert [each["from_location"] for each in summary["details"]] == ["Garage", "Loft", None]
    assert listed(home) == {
        *(("saw", "Loft", 3), ("tape", "Garage", 1), ("tape", "Kitchen", 2), ("pen", "Loft", None)),
        *(("glue", room, None) for room in ("Garage", "Loft", "Kitchen")),
    }


def test_a_loan_ends_when_the_sheet_gives_a_place(home):
    take(home, "drill,,,,Mike")
    assert take(home, "drill,Garage")["details"][0]["from_lent_to"] == "Mike"
    assert home.find("drill")["lent_to"] is None


@pytest.mark.parametrize("spot", ["Shelf 1", "Box 1"])
@pytest.mark.parametrize("with_rows", [False, True])
@pytest.mark.parametrize("at_once", [False, True])
def test_one_name_in_two_rooms_is_two_places(home, spot, with_rows, at_once):
    garage = [f"saw,Garage / {spot}", *[f"{spot},Garage"] * with_rows]
    loft = [f"tent,Loft / {spot}", *[f"{spot},Loft"] * with_rows]
    for lines in [garage + loft] if at_once else [garage, loft]:
        take(home, *lines)
    assert (path(home, "saw"), path(home, "tent")) == (
        f"Garage / {spot}",
        f"Top floor / Loft / {spot}",
    )
    assert len(rows(copied(home))) == 2 + 2 * with_rows


@pytest.mark.parametrize("location", ["Garage / Crate / Box 1", "Box 1"])
def test_a_row_for_a_box_is_that_box(home, location):
    take(home, f"saw,{location}", "Box 1,Garage / Crate", "Crate,Garage")
    other = copied(home)
    other.hear("I moved the crate to the kitchen")
    assert path(other, "saw") == "Kitchen / Crate / Box 1"
    take(other)
    copied(other)


def test_the_second_box_of_a_name_moves_with_what_it_holds(home):
    take(home, "saw,Garage / Box 1", "tent,Loft / Box 1", "Box 1,Garage", "Box 1,Loft")
    assert home.ask("I moved box 1 to the kitchen").awaits_answer
    home.hear("the one in the loft")
    assert (path(home, "saw"), path(home, "tent")) == ("Garage / Box 1", "Kitchen / Box 1")
    home.core.put("Box 9", "Garage")
    take(home)


def test_an_edited_export_moves_a_box_with_all_that_it_holds(home):
    take(home, "Box 1,Garage", "saw,Garage / Box 1", "nails,Garage / Box 1")
    summary = take(home, "Box 1,Kitchen", "saw,Kitchen / Box 1")
    assert (actions(summary), path(home, "nails")) == ([("moved", "Box 1")], "Kitchen / Box 1")
    take(home, "Box 1,Garage")
    assert path(home, "saw") == "Garage / Box 1"


@pytest.mark.parametrize("order", [[(0, 1)], [(0,), (1,)], [(1,), (0,)], [(0, 2), (0, 1, 2)]])
def test_a_namesake_does_not_drag_what_a_location_holds(home, order):
    lines = ["saw,Garage / Toolbox", "Toolbox,Kitchen", "Toolbox,Garage"]
    for each in order:
        take(home, *(lines[at] for at in each))
    assert path(home, "saw") == "Garage / Toolbox"
    assert ("Toolbox", "Kitchen", None) in listed(copied(home))
    assert "kitchen" in home.say("toolbox")


def test_a_lent_box_keeps_what_it_holds(home):
    take(home, "Toolbox,Garage", "saw,Garage / Toolbox")
    home.hear("I lent the toolbox to Mike")
    take(home)
    assert copied(home).find("saw")["lent_to"] == "Mike"


@pytest.mark.parametrize(
    ("location", "found"),
    [
        ("Top floor / Loft / Box 1", "Top floor / Loft / Box 1"),
        ("Top floor / Hatch", "Top floor / Hatch"),
        ("Home / garage", "Garage"),
        ("Cabin / Kitchen", "Cabin / Kitchen"),
        ("Garage / Closet", "Garage / Closet"),
        ("Kitchen / under the sink", "Kitchen / sink"),
        ("Kitchen drawer", "Kitchen / Kitchen drawer"),
        ("desk drawer", "desk / desk drawer"),
        ("Garage / Anna's coat", "Garage / coat"),
    ],
)
def test_locations(home, location, found):
    take(home, f"saw,{location}")
    assert path(home, "saw") == path(copied(home), "saw") == found


def test_what_was_told_comes_back_the_same(home):
    for text in (
        "I put the tent in box 2 in the garage",
        "I put box 2 under the workbench in the garage",
        "I put Anna's keys in Anna's coat",
        "I put the blue mug on the top shelf in the kitchen",
        "I put the red pen on the top shelf in the garage",
        "I put 12 candles in the kitchen",
        "I lent the ladder to Mike next door",
        "Note that the tent has a torn door",
        "Note that the tent sleeps four",
    ):
        home.hear(text)
    assert take(home, data=home.core.export_sheet())["unchanged"] == len(rows(home)) >= 7
    assert len(copied(home).core.notebook().newest(9)) == len(home.core.notebook().newest(9))


def test_only_sure_sightings_are_exported(home):
    home.photo("kitchen", CUP)
    home.photo("garage", CUP)
    home.frame("loft", WEAK_CUP, seen("book", 0.7))
    assert listed(home) == {("cup", "Garage", None), ("cup", "Kitchen", None)}
    assert take(home, data=home.core.export_sheet())["unchanged"] == 2
    take(home, "cup,Garage", "cup,Loft")
    assert listed(home) == {("cup", "Garage", None), ("cup", "Loft", None)}


def test_names_that_share_a_key_keep_their_rows_and_words(home):
    lines = {
        *(
            ("Mug", "Kitchen", 2),
            ("Cup", "Kitchen", 3),
            ("Cable", "Loft", 1),
            ("Cables", "Loft", 4),
        ),
        *(("Torch", "Garage", 1), ("Flashlight", "Loft", 1), ("The Hobbit", "Loft", 1)),
    }
    take(home, *(",".join(map(str, line)) for line in sorted(lines)), "Specs", "Glasses")
    assert listed(copied(home)) == lines | {("Specs", "", None), ("Glasses", "", None)}
    assert " 5 " in home.hear("how many cups do we have")


def test_each_row_keeps_its_own_note(home):
    take(home, "screws,Garage,,,,M4", "screws,Loft,,,,M6", "screws,Kitchen,,,,M4", "kite,,2,,,Red")
    assert [row.note for row in rows(copied(home))] == ["M4", "M4", "M6", "Red\n\n\nQuantity: 2"]
    assert actions(take(home, "screws,Garage,,,,Brass")) == [("noted", "screws")]


def test_notes_too_long_for_one_cell_go_on_in_another_row(home):
    for letter in "abc":
        take(home, f"saw,Garage,,,,{letter * 9000}")
    assert len(rows(copied(home))) == 3


def test_a_sold_thing_is_only_a_note(home):
    take(home, data=b"HB.name,HB.location,HB.archived\nbike,Garage,true")
    assert rows(home) == (Row(0, "bike", note="Archived: true; Last location: Garage"),)


@pytest.mark.parametrize("name", ["Cleaner", "Drivers", "Mr Sheen", "Doctor Who", "Baby Monitor"])
def test_these_are_no_people(home, name):
    take(home, f"{name},Garage")
    assert path(home, name) == "Garage"


def test_every_bad_row_is_named_and_nothing_is_stored(home):
    bad = refused(
        home,
        "saw,Garage",
        *(
            ",Garage",
            "Grandma,Kitchen",
            "Ben,Kitchen",
            "Aunt Mary,Kitchen",
            "it,Kitchen",
            "!!!,Loft",
        ),
        *("soap,Bathroom / Cabinet", "soap,Top floor / Bathroom", "soap,Bathroom shelf"),
        *("Box 1,Garage / Box 1", "Box A,Box B", "Box B,Box A", "nails,Garage,-1"),
    )
    assert list(bad) == list(range(3, 16))
    assert home.updates == []


def test_a_loop_through_what_is_stored_is_refused(home):
    take(home, "Crate,Garage", "Box 1,Garage / Crate", "saw,Garage / Crate / Box 1")
    assert "inside itself" in refused(home, "Crate,Box 1")[2]
    take(home, "Box 1,Garage", "Crate,Garage / Box 1")
    assert path(home, "Crate") == "Garage / Box 1"


def test_a_name_alone_that_fits_two_places_is_refused(home):
    take(home, "saw,Garage / Shelf", "tent,Loft / Shelf")
    assert "garage" in refused(home, "pen,Shelf")[2]


def test_a_reader_exports_and_cannot_import(home):
    reader = Audience(caller=Principal(Role.READER))
    assert rows(home, reader) == ()
    with pytest.raises(BadInputError, match="only read"):
        home.core.import_sheet(sheet("saw,Garage"), reader, preview=True)
    with pytest.raises(BadInputError, match="may not read"):
        home.core.export_sheet(Audience(caller=Principal(Role.NOBODY)))


def test_what_is_private_stays_private(home):
    take(home, "necklace,Kitchen", "bike,Garage")
    take(home, "diary,Loft / Tin,,,,Red", "necklace,Kitchen", audience=ANNA.writing_to("s1"))
    take(home, "old diary,Loft", "saw,Garage", "bike,Garage,,,,A surprise for Ben", audience=ANNA)
    public = {("necklace", "Kitchen", None), ("bike", "Garage", None), ("saw", "Garage", None)}
    for each in (home, copied(home, ANNA)):
        assert listed(each) == public
        assert not any(row.note for row in rows(each))
        assert len(rows(each, ANNA)) == 7
    export = home.core.export_sheet(ANNA)
    assert len(refused(furnished(), data=export)) == 4
    without = write(replace(row, space="") for row in read(export).rows)
    assert take(home, data=without, audience=ANNA)["unchanged"] == 7
    take(home, "diary,Garage", audience=ANNA)
    assert listed(home) == public


def test_a_row_like_a_closed_space_s_thing_is_refused(home):
    home.core.put("diary", "Loft", ANNA.writing_to("s1"))
    assert list(refused(home, "saw,Loft", "diary,Loft", audience=Audience(closed=("s1",)))) == [3]


def test_a_row_s_space_is_that_of_a_telling(home):
    names = ["pearl necklace", "purse", "diary", "box four", "Anna's medication", "passports"]
    for name in names:
        home.core.put(name, "Loft", ANNA.writing_to("s1"))
    home.core.put("gold necklace", "Loft", ANNA.writing_to("household"))
    features = home.core.features(ANNA)
    language, store = features.language, features.things
    spaces = Spaces(language, store)
    names += ["gold necklace", "silver neckalce", "nurse", "diary code", "box 4", "meds", "pasport"]
    for thing in (language.things.named(name).thing for name in (*names, "saw", "pearlnecklace")):
        for text in ("", *names):
            assert spaces.of(thing, text) == space_for(store, language.terms, thing, text)


def means(written, stored, wanted):
    """A location may leave levels out, or give an old place for a box that has its own row."""
    levels, rest = written.split(" / "), iter(stored.split(" / "))
    own = [at for at, level in enumerate(levels) if any(name == level for name, _ in wanted)]
    return all(level in rest for level in levels[max(own, default=0) :])


@pytest.mark.parametrize("seed", [*range(20), 93])
def test_any_sheet_is_stored_as_it_is_written(home, seed):
    pick = random.Random(seed)
    boxes = ["Box 1", "Box 2", "Crate", "Shelf", "Toolbox"]
    for _ in range(3):
        wanted = {}
        for _ in range(pick.randint(1, 10)):
            *levels, box = pick.sample(boxes, pick.randint(1, 3))
            location = " / ".join([pick.choice(["Garage", "Loft", "Shed"]), *levels])
            name = pick.choice([box, box, "saw", "Mug", "nails"])
            wanted[name, location] = pick.choice([1, 1, 1, 3])
        take(home, *(f"{name},{where},{count}" for (name, where), count in wanted.items()))
        stored = listed(home)
        for (name, where), count in wanted.items():
            found = [at for each, at, n in stored if (each, n) == (name, count)]
            assert where in found or any(means(where, at, wanted) for at in found)
    # A box that moves can take a crate into another crate, and no sheet may say that.
    if all(row.name not in row.path for row in rows(home)):
        copied(home)


def test_the_manual_s_sheet(home):
    assert take(home, data=example("spreadsheet").encode())["added"] == 4
    assert path(home, "AA batteries") == "Garage / Shelf 2 / Box 1"

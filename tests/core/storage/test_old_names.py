"""What 0.1.0 stored under a name is found by that name, and takes its place in the tree."""

import json
import sqlite3
from contextlib import closing

import pytest

from loci_core.privacy import Area
from tests.core.home import START_MS, Home
from tests.releases.release import RELEASES

# Each thing's and place's key as 0.1.0 made it, and its name.
TOLD = [
    ("tinsel", "tinsel", "boxfour", "box four"),
    ("wreath", "wreath", "box4", "box 4"),
    ("campingstove", "camping stove", "box2inthegarage", "box 2 in the garage"),
    ("bag", "bag", "attic", "attic"),
    ("glove", "gloves", "baginthecar", "bag in the car"),
    ("map", "map", "bin3intheshed", "bin 3 in the shed"),
    ("rope", "rope", "bin3intheloft", "bin 3 in the loft"),
    ("tape", "tape", "garageshelf", "garage shelf"),
    ("12aabattery", "12 AA batteries", "tin", "tin"),
    ("dadswallet", "Dad's wallet", "tin", "tin"),
    ("snakes&ladder", "snakes & ladders", "tin", "tin"),
    ("airpods2", "AirPods 2", "tin", "tin"),
]


def row_id(sql, table, key, name):
    found = sql.execute(f"SELECT id FROM {table} WHERE key = ?", (key,)).fetchone()
    more = (", outside", ", 0") if table == "places" else ("", "")
    query = f"INSERT INTO {table} (space, key, name{more[0]}) VALUES ('household', ?, ?{more[1]})"
    return found[0] if found else sql.execute(query, (key, name)).lastrowid


@pytest.fixture
def home(tmp_path):
    store = RELEASES[0].unpack("memory.db", tmp_path)
    with closing(sqlite3.connect(store)) as sql, sql:
        query = "SELECT newest FROM stays WHERE json_extract(newest, '$.source.kind') = 'told'"
        evidence = json.loads(sql.execute(query).fetchone()[0]) | {"at_ms": START_MS}
        evidence.pop("preposition", None)
        for *thing, place_key, place in TOLD:
            ids = row_id(sql, "things", *thing), row_id(sql, "places", place_key, place)
            sql.execute(
                "INSERT INTO stays (space, thing_id, place_id, told, variety, first_seen_ms,"
                " last_seen_ms, count, occasions, most_at_once, newest, newest_sure)"
                " VALUES ('household', ?1, ?2, 1, '', ?3, ?3, 1, 1, 1, ?4, ?4)",
                (*ids, START_MS, json.dumps(evidence)),
            )
    home = Home(store)
    with home.core:
        home.wait(minutes=1)
        home.core.set_areas([Area("garage", "Garage"), Area("loft", "Loft")])
        home.move_in("Dad", "Anna")
        yield home


@pytest.mark.parametrize(("name", "place"), [(name, place) for _, name, _, place in TOLD[1:]])
def test_each_is_found_as_it_was_with_no_owner_or_quantity(home, name, place):
    found = home.find(name)
    fields = [found[field] for field in ("thing", "place", "owner", "quantity")]
    assert fields == [name, place, None, None]
    assert place in home.hear(f"where is the {name}")


def test_two_spellings_of_a_place_become_one(home):
    assert home.inside("box four") == home.inside("box 4") == ["tinsel", "wreath"]


def test_a_spot_is_linked_to_the_area_in_its_name(home):
    home.core.set_areas([Area("garage", "Workshop")])
    assert {"camping stove", "tape"} <= {*home.inside("workshop")}


def test_a_box_whose_name_held_its_room_can_be_moved(home):
    home.hear("I moved box 2 to the loft")
    assert home.find("camping stove")["path"] == ["Loft", "box 2"]
    assert "camping stove" not in home.inside("garage")


def test_an_old_place_follows_no_other_container_of_its_name(home):
    assert home.find("gloves")["path"] == ["car", "bag in the car"]
    home.hear("I moved bin 3 to the garage")
    home.hear("the one in the shed")
    assert [home.find(name)["path"][0] for name in ("map", "rope")] == ["Garage", "Loft"]


def test_an_old_note_is_found_by_a_word_that_follows_an_elision(tmp_path):
    store = RELEASES[0].unpack("memory.db", tmp_path)
    with closing(sqlite3.connect(store)) as sql, sql:
        sql.execute("UPDATE notes SET content = 'le code de l''école' WHERE superseded_ms IS NULL")
    with Home(store).core as core:
        assert core.notebook().containing(["école"])

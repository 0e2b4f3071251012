"""Nothing grows with time alone, and what is let go to make room misleads nobody."""

import pytest

from benchmarks.year import questions
from benchmarks.year.replay import Load, Replay, start_for
from benchmarks.year.sizes import sizes_of
from loci_core.changes import store
from loci_core.ingest import stamps
from loci_core.readings import store as readings
from loci_core.storage import trimming
from loci_core.teaching import rooms
from loci_core.things import tracking
from loci_core.views.overview import Overview
from tests.core.home import (
    BOWL,
    CUP,
    PENDANT,
    WEAK,
    looks,
    matched,
    says,
    says_first,
    says_only,
    seen,
)
from tests.core.reading import BOX, pass_by, show, stored
from tests.core.watched import CAMERA

DAYS = 5
# How many rows a day of the replay may add to a table, through what people say and show. A
# reading that is the last of its kind may be kept besides.
SAID = {"stays": 3, "notes": 1, "note_events": 1, "readings": 2, "reading_index": 2}
SAID |= {"recall_index": 3, "recall_vectors": 3, "reading_ties": 10}


def count(home, table):
    return home.core.store.database.fetch(f"SELECT count(*) FROM {table}")[0][0]


@pytest.mark.long
def test_every_table_levels_off_and_what_was_put_away_is_still_found(tmp_path, monkeypatch):
    for module, caps in {
        trimming: ("VISITS_PER_PLACE", "COMPARISONS_PER_PLACE", "CHANGES_PER_PLACE"),
        readings: ("PASSING_PER_PLACE",),
        stamps: ("RECEIPTS_PER_SOURCE",),
        tracking: ("ENDED_STAYS_KEPT",),
        store: ("SCENES_PER_PLACE",),
    }.items():
        for cap in caps:
            monkeypatch.setattr(module, cap, 4)
    load = Load(pendant_stops=6, camera_stops=1, views_per_stop=2, text_share=1, picture_every=8)
    replay, rows = Replay(tmp_path, load, start_for(600)), []

    corners = [corner for room in replay.house.corners.values() for corner in room]
    at_dawn = [(corner, dict(corner.items)) for corner in corners]

    with replay.core:
        for _ in range(2):
            for _ in range(DAYS):
                # The same day again, but for what is read and noted.
                replay.random.seed(0)
                for corner, items in at_dawn:
                    corner.items = dict(items)
                    for item in items.values():
                        item.corner = corner
                replay.live_a_day()
                replay.day += 49
            rows.append(sizes_of(tmp_path, replay.day).rows)
        put_away = questions.put_away(replay.core)

    earlier, later = rows
    grown = {
        table: (earlier[table], total)
        for table, total in later.items()
        if total > earlier[table] + DAYS * SAID.get(table, 0)
    }
    assert grown == {}
    assert all(later[table] for table in ("states", "visits", "changes", "readings", "receipts"))
    assert [each for each in put_away if not each.found] == []


def test_ageing_keeps_up_with_many_sources(home):
    labels = ("cup", "bowl", "book", "vase", "fork", "spoon", "knife", "apple")
    for _ in range(140):
        home.wait(seconds=8)
        home.frame("kitchen", *map(seen, labels))
    assert count(home, "states WHERE stage = 0") > 1000

    home.wait(days=2)
    home.core.tidy_up()

    assert count(home, "states WHERE stage = 0") == 0


def test_a_camera_that_looks_each_minute_makes_one_visit(home):
    for _ in range(10):
        home.wait(seconds=61)
        home.frame("garage", CUP, source=CAMERA)

    assert count(home, "visits") == 1


def test_a_look_that_was_let_go_is_not_denied(home, monkeypatch):
    monkeypatch.setattr(trimming, "VISITS_PER_PLACE", 2)
    home.watch("hall", CUP)
    home.watch("kitchen", seen("vase"))
    overview = Overview(home.core)
    [vase] = overview.entry("vase/").stays
    overview.retract("vase/", vase.id)  # Only the visit is left of that look.
    home.wait(days=2)
    for _ in range(2):
        home.wait(minutes=5)
        home.watch("kitchen", BOWL)

    assert count(home, "visits") == 3
    assert says_first(home.hear("was the cup in the kitchen on Wednesday"), "nothing_there")
    assert says_first(home.hear("what was in the kitchen on Wednesday"), "nothing_known")
    assert says(home.hear("was the cup in the kitchen yesterday"), "did_not_look")
    assert says(home.hear("what was in the kitchen yesterday"), "did_not_look")


@pytest.mark.parametrize("room", ["kitchen", "study"])
def test_a_change_that_was_let_go_is_not_denied(home, monkeypatch, room):
    monkeypatch.setattr(trimming, "CHANGES_PER_PLACE", 1)
    keys = matched(home.teach("keys", "study"))
    home.wait(minutes=5)
    home.show(keys, place="kitchen")
    assert says(home.hear(f"what changed in the {room} today"), "change_moved")

    home.wait(days=1)
    for place in ("hall", "kitchen"):
        home.wait(minutes=5)
        home.show(keys, place=place)

    assert says_only(
        home.hear(f"what changed in the {room} yesterday"), "changes_let_go", room, "yesterday"
    )


def test_old_text_seen_in_passing_makes_room_but_not_a_last_known_place(home, monkeypatch):
    monkeypatch.setattr(readings, "PASSING_PER_PLACE", 2)
    show(home, "kitchen", "Boiler serviced")
    pass_by(home, "garage", "Engine oil")
    home.wait(days=1)
    pass_by(home, "kitchen", *BOX)
    for word in ("Almonds", "Barley", "Currants", "Dates"):
        home.wait(days=1)
        pass_by(home, "kitchen", word)

    assert stored(home) == ["Dates", "Currants", " ".join(BOX), "Engine oil", "Boiler serviced"]
    assert count(home, "reading_index") == count(home, "recall_vectors") == 5
    assert home.find("ibuprofen")["place"] == "kitchen"


def test_a_room_that_is_well_known_is_renewed_slowly(home, monkeypatch):
    monkeypatch.setattr(rooms, "LEARNED_PER_ROOM", 3)

    def newest_after(*sides):
        for side in sides:
            home.wait(seconds=1)
            home.show(place="kitchen", source=PENDANT, scene=looks(side))
        return home.core.store.database.fetch("SELECT count(*), max(id) FROM room_views")[0]

    assert newest_after("north", "east", "south", "west", "up") == (3, 3)
    home.wait(minutes=61)
    assert newest_after("west", "up") == (3, 4)


def test_a_room_does_not_fill_with_old_doubts(home):
    home.watch("kitchen", seen("giraffe", WEAK), BOWL)
    assert "giraffe" in home.hear("what is in the kitchen")

    home.wait(days=30)
    home.watch("kitchen", CUP, seen("vase", WEAK, (0.7, 0.1, 0.8, 0.3)))

    answer = home.hear("what is in the kitchen")
    assert "giraffe" not in answer
    assert all(label in answer for label in ("cup", "vase", "bowl"))


def test_the_card_reads_only_the_last_of_the_tellings_that_were_replaced(home):
    for place in ("shed", "attic", "porch", "cellar"):
        home.wait(days=1)
        home.core.put("hammer", place)
    overview = Overview(home.core)

    [listed] = overview._listing.entries()

    assert [stay.place.name for stay in listed.stays] == ["cellar", "porch"]
    assert len(overview.history(listed.id)["stays"]) == 4

"""A home with more things than the card lists at once."""

import json

import pytest

from loci_core.privacy.audience import EVERYONE, Audience
from loci_core.privacy.rooms import Area
from loci_core.views import overview
from loci_core.views.overview import Overview
from tests.core.home import CUP, Home

MUM = Audience.of("mum")


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    limits = {"ALL_SHOWN_UP_TO": 5, "NEWEST_SHOWN": 3, "OLDER_IN_ONE_ROOM": 2}
    for name, limit in {**limits, "OLDER_IN_EACH_ROOM": 1, "PLACES_OFFERED": 4}.items():
        monkeypatch.setattr(overview, name, limit)


def fill(home, count):
    home.core.set_areas([Area("garage", "Garage"), Area("loft", "Loft")])
    for number in range(1, count + 1):
        home.wait(minutes=1)
        home.core.put(f"widget {number}", f"box {number} in the garage")
        Overview(home.core).notes.add(f"Serial {number}", "card", thing=f"widget {number}")


def names(listed):
    return {r["name"] or r["id"]: [t["name"] for t in r["things"]] for r in listed["rooms"]}


def ids(listed):
    return [thing["id"] for room in listed["rooms"] for thing in room["things"]]


def paged_through(home, audience=EVERYONE):
    listed = Overview(home.core, audience).rooms([], "all")
    for room in [room["id"] for room in listed["rooms"]]:
        for _ in range(20):
            listed = Overview(home.core, audience).rooms(ids(listed), room)
        assert listed["complete"] == [room]
    return listed


def test_only_the_newest_are_listed_whether_seen_or_told(home):
    fill(home, 5)
    assert Overview(home.core).summary()["partial"] is None
    home.wait(minutes=1)
    home.photo("loft", CUP)
    summary = Overview(home.core).summary()
    assert summary["partial"]
    assert names(summary) == {"Garage": ["widget 5", "widget 4"], "Loft": ["cup"]}
    assert summary["places"] == ["box 3", "box 4", "box 5", "Garage", "Loft"]


def test_a_room_gives_its_older_things_a_few_at_a_time(home):
    fill(home, 7)
    first = Overview(home.core).rooms([], "room garage")
    assert names(first) == {"Garage": [f"widget {n}" for n in (7, 6, 5, 4, 3)]}
    assert first["complete"] == []
    second = Overview(home.core).rooms(ids(first), "room garage")
    assert (len(ids(second)), second["complete"]) == (7, ["room garage"])


@pytest.mark.parametrize("audience", [EVERYONE, MUM])
def test_paging_gives_just_what_the_whole_list_would(home, monkeypatch, audience):
    home.teach("wallet")
    home.photo("kitchen", CUP)
    home.photo("hall", CUP)
    home.core.put("diary", "safe", MUM)
    home.core.put("blue mug", "desk drawer")
    home.core.put("ladder", "behind box 90 in the shed")
    for said in (
        "I lent the drill to Dave",
        "I put the torch in box 90",
        "I took the torch out of box 90",
        "I put box 90 in the porch",
        "I put 12 batteries in the study",
        "I put 4 batteries in the cellar",
    ):
        home.wait(minutes=1)
        home.hear(said)
    Overview(home.core).notes.add("Serviced in May", "card", thing="boiler", place="cellar")
    Overview(home.core).notes.add("Takes diesel", "card", thing="tractor")
    fill(home, 6)
    paged = paged_through(home, audience)["rooms"]
    monkeypatch.setattr(overview, "ALL_SHOWN_UP_TO", 1000)
    whole = Overview(home.core, audience).summary()
    assert paged == whole["rooms"]
    assert {"lent", "elsewhere", "nowhere"} <= names(whole).keys()
    assert ("diary/" in ids(whole)) == (audience is MUM)
    assert Overview(home.core, audience).count() == len(ids(whole))


def test_an_older_thing_on_show_follows_the_memory(home):
    fill(home, 7)
    shown = ids(paged_through(home))
    for change in (
        lambda: Overview(home.core).forget(shown[-1]),
        lambda: Overview(home.core).rename(shown[-2], "sprocket"),
        lambda: home.core.put("box 3", "loft"),
    ):
        before = Overview(home.core).summary()["partial"]
        change()
        assert Overview(home.core).summary()["partial"] != before
    assert names(Overview(home.core).rooms(shown)) == {
        "Garage": ["widget 7", "widget 6", "widget 5", "widget 4"],
        "Loft": ["box 3", "widget 3"],
    }


def test_what_is_private_changes_nothing_for_others(home):
    fill(home, 7)
    before = Overview(home.core).summary()
    for place in ("box 1", "safe"):
        home.core.put("diary", place, MUM)
    Overview(home.core, MUM).notes.add("The key is lost", "card", thing="diary")
    assert Overview(home.core).summary() == before
    assert "diary/" not in ids(Overview(home.core).rooms(["diary/"], "all"))


def test_ten_times_the_things_read_and_send_no_more():
    def work_at(count):
        home, rows = Home(), []
        fill(home, count)
        oldest = ids(Overview(home.core).rooms([], "all"))[-1]
        Overview(home.core).summary()  # The names are indexed on first use.
        with home.core.store.database.reading() as sql:
            sql.row_factory = lambda _, row: rows.append(row) or row
        view = Overview(home.core)
        sent = [view.summary(), view.history(oldest), view.rooms([oldest])]
        sent.append(view.subject_of(home.ask("where is widget 1")))
        return len(rows), len(json.dumps(sent))

    (few_rows, few_bytes), (rows, size) = work_at(30), work_at(300)
    assert 0 < rows < 1.2 * few_rows
    assert size < 1.2 * few_bytes

"""A tracker's room counts once it has held. The event loop runs on the home's clock."""

import asyncio

import pytest

from loci_core.errors import StoreError
from loci_core.ingest import Tracker, TrackerReport
from loci_core.model import Source, SourceKind
from loci_core.privacy import Area
from loci_core.settings import Preferences
from tests.core.home import START_MS

AREAS = [Area(name.lower(), name) for name in ("Kitchen", "Hall", "Study", "Bathroom")]


class Tag:
    def __init__(self, home):
        self.home, self.report, self.task = home, TrackerReport(None, 0), None

    async def start(self, room, *, restored=False):
        if self.task:
            self.task.cancel()
        self.report = TrackerReport(room, self.home.now_ms if room else 0)
        source = Source(SourceKind.TRACKER, "tag")
        self.tracker = Tracker(self.home.core.ingest, "keys", source, lambda: self.report)
        self.task = asyncio.create_task(self.tracker.follow(restored=restored))
        await self.wait(0)

    async def reads(self, *steps):
        """Each step is a room, and the seconds for which it is read."""
        for room, seconds in steps:
            before, self.report = self.report, TrackerReport(room, self.home.now_ms if room else 0)
            if before.room != room:
                self.tracker.changed(before, self.report)
            await self.wait(seconds)

    async def wait(self, seconds):
        for step in (0, *[1] * seconds):
            self.home.wait(seconds=step)
            for _ in range(5):
                await asyncio.sleep(0)

    @property
    def moves(self):
        changes = (change for update in self.home.updates for change in update.changes)
        return [(change.from_place.name, change.place.name) for change in changes]

    @property
    def now(self):
        stay = self.home.find("keys")["stays"][0]
        return stay["place"], stay["lost"]


@pytest.fixture
async def tag(home, monkeypatch):
    async def at_once(call, *arguments):
        return call(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "to_thread", at_once)
        patch.setattr(asyncio.get_running_loop(), "time", lambda: (home.now_ms - START_MS) / 1000)
        home.core.set_areas(AREAS)
        home.core.set_preferences(Preferences(private_areas=frozenset({"bathroom"})))
        await (tag := Tag(home)).start("Kitchen")
        yield tag
        tag.task.cancel()
        await tag.wait(0)


async def test_the_very_first_room_is_stored_at_once(tag):
    assert (tag.now, tag.moves) == (("Kitchen", False), [])


@pytest.mark.parametrize("stray", ["Hall", "Bathroom", None])
async def test_a_flit_stores_nothing(home, tag, stray):
    home.core.put("keys", "cutlery drawer")
    home.updates.clear()
    await tag.reads((stray, 24), ("Kitchen", 120))
    assert (home.updates, home.find("keys")["place"]) == ([], "cutlery drawer")


async def test_a_move_is_stored_once_it_has_held_and_is_dated_from_its_start(home, tag):
    await tag.reads(("Kitchen", 7), ("Kitchen", 3))
    moved_ms = home.now_ms
    await tag.reads(("Hall", 20), ("Hall", 4))
    assert tag.moves == []
    await tag.wait(1)
    assert tag.moves == [("Kitchen", "Hall")]
    hall, kitchen = home.core.memory.things.stays("key", ended=True)
    assert (hall.first_seen_ms, kitchen.last_seen_ms) == (moved_ms, moved_ms - 3000)


@pytest.mark.parametrize(("there_s", "back_s"), [(3, 3), (20, 10), (15, 5)])
async def test_a_tag_between_two_rooms_stays_put_and_is_still_seen(home, tag, there_s, back_s):
    await tag.reads(*[("Hall", there_s), ("Kitchen", back_s)] * 30)
    [stay] = home.core.memory.things.stays("key", ended=True)
    assert (tag.moves, home.now_ms - stay.last_seen_ms < 90_000) == ([], True)


@pytest.mark.parametrize("between", [("Study", 5), (None, 5), ("Kitchen", 1)])
async def test_a_tag_that_has_moved_settles_though_it_never_holds_still(tag, between):
    await tag.reads(*[("Hall", 15), between] * 10)
    assert (tag.now, tag.moves) == (("Hall", False), [("Kitchen", "Hall")])


async def test_rooms_on_the_way_are_left_out_however_often(tag):
    await tag.reads(*[("Hall", 10), ("Kitchen", 40)] * 3, ("Hall", 10), (None, 8), ("Study", 25))
    assert tag.moves == [("Kitchen", "Study")]


@pytest.mark.parametrize("room", [None, "Bathroom"])
async def test_no_room_or_a_private_one_settles_as_lost(home, tag, room):
    await tag.reads((room, 25))
    assert tag.now == ("Kitchen", True)
    await tag.reads(("Hall", 5), (room, 60))
    assert (tag.now, "Bathroom" in str(home.updates)) == (("Kitchen", True), False)
    await tag.reads(("Kitchen", 25))
    assert (tag.now, tag.moves) == (("Kitchen", False), [])


async def test_a_tag_in_a_private_room_is_not_put_next_door(tag):
    await tag.reads(("Bathroom", 30), *[("Hall", 10), ("Bathroom", 10)] * 10)
    assert tag.now == ("Kitchen", True)


async def test_a_room_that_turns_private_while_it_settles_is_not_stored(home, tag):
    await tag.reads(("Hall", 20))
    home.core.set_preferences(Preferences(private_areas=frozenset({"hall"})))
    await tag.wait(30)
    assert (tag.now, tag.moves) == (("Kitchen", True), [])


@pytest.mark.parametrize("restored", ["Hall", None])
async def test_what_is_read_at_a_restart_has_to_settle_too(tag, restored):
    await tag.start(restored, restored=True)
    await tag.reads((restored, 15), ("Kitchen", 60))
    assert (tag.now, tag.moves) == (("Kitchen", False), [])
    await tag.start("Hall", restored=True)
    await tag.wait(25)
    assert tag.moves == [("Kitchen", "Hall")]


async def test_removal_drops_a_room_that_has_not_settled(tag):
    await tag.reads(("Hall", 20))
    tag.task.cancel()
    await tag.tracker.removed()
    await tag.wait(30)
    assert tag.now == ("Kitchen", True)


async def test_renaming_the_area_is_no_move(home, tag):
    await tag.reads(("Kitchen", 5), ("Kitchen", 5))
    home.core.set_areas([Area("kitchen", "Galley"), *AREAS[1:]])
    await tag.reads(("Galley", 120))
    assert (tag.now, tag.moves) == (("Galley", False), [])


async def test_a_move_that_could_not_be_stored_is_tried_again(home, tag, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(home.core.ingest, "track", fail)
        await tag.reads(("Hall", 30))
    await tag.wait(60)
    assert tag.moves == [("Kitchen", "Hall")]


@pytest.mark.parametrize("told", ["desk drawer", "hall drawer"])
async def test_what_is_told_while_a_room_settles_stands(home, tag, told):
    await tag.reads(("Hall", 10))
    home.core.put("keys", told)
    await tag.reads(("Hall", 20), ("Hall", 120))
    assert home.find("keys")["place"] == told

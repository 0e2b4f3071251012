"""The household's memory: sightings and tellings go in, stays come out."""

import copy
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import astuple, replace
from itertools import chain
from pathlib import Path
from sqlite3 import Connection
from typing import Self, TypeVar

from . import renaming
from .changes.store import ChangeStore, Novelty
from .clock import Clock
from .db.database import Database
from .db.state import HOUSEHOLD
from .errors import StoreError
from .ingest.stamps import FrameLog
from .model import Certainty, Evidence, Occasion, Period, Place, Sighting, Stay, Taught, Thing
from .notes import upkeep as note_upkeep
from .notes.rows import follow_area
from .notes.states import States
from .notes.store import NoteStore
from .objects import store as object_upkeep
from .objects.store import ObjectStore
from .pendants.orders import Orders, Voices
from .privacy import tombstones
from .privacy.audience import EVERYONE, Audience
from .privacy.scope import Forgotten, Scope
from .privacy.tombstones import Tombstones
from .readings.store import ReadingStore
from .storage import catalogue, trimming
from .storage.migrations import COMPONENT, MIGRATIONS
from .teaching.rooms import RoomViewStore
from .teaching.service import Relearning
from .teaching.store import TaughtThings
from .things import erasing, recognition, stays, visits
from .things.pictures import Pictures
from .things.recognition import Verdicts
from .things.sightings import Ageing, SightingRecorder, Sightings, evidence_of
from .things.stays import Ended, TrackerStore
from .things.store import Receipt

_Named = TypeVar("_Named", Thing, Place)


class Memory:
    """Synchronous, and safe to share between threads. It reads what its audience may know."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        run: str | None = None,
        pictures: Path | None = None,
        notes: NoteStore | None = None,
    ) -> None:
        database.migrate(COMPONENT, MIGRATIONS)
        self._database = database
        self.audience = EVERYONE
        self.run = run
        self._clock = clock
        self.lessons = TaughtThings(database)
        self.notes = notes or NoteStore(database, clock)
        self.noticed = ChangeStore(database, Novelty(database, clock), EVERYONE)
        self.objects = ObjectStore(database)
        self.orders = Orders(database, clock)
        self.pictures = Pictures(database, pictures)
        self.readings = ReadingStore(database)
        self.room_views = RoomViewStore(database)
        self.frames = FrameLog(database)
        self.relearning = Relearning(self.lessons, self.room_views)
        self.sightings = Sightings(database, clock)
        self.states = States(database, clock, EVERYONE)
        self.tracking = TrackerStore(database, run)
        self.voices = Voices(database)
        self.age = Ageing(clock, self.sightings.age, self.noticed.age).catch_up
        self._recorder = SightingRecorder(self.sightings, self.pictures, run)

    def seen_by(self, audience: Audience) -> Self:
        """Return the same memory, with its reads and its forgetting held to other spaces."""
        other = copy.copy(self)
        other.audience = audience
        other.lessons = TaughtThings(self._database, audience)
        other.noticed = ChangeStore(self._database, self.noticed.novelty, audience)
        other.objects = ObjectStore(self._database, audience)
        other.readings = ReadingStore(self._database, audience)
        other.states = States(self._database, self._clock, audience)
        return other

    def record(
        self, occasion: Occasion, sightings: Sequence[Sighting], *, partial: bool = False
    ) -> list[Certainty]:
        """Store one view's sightings and return the certainty of each.

        A `partial` view tells of some things only, so it cannot show that another was absent.
        """
        with self._database.transaction() as sql:
            return self._recorder.record(sql, occasion, sightings, partial)

    def tell(self, occasion: Occasion, thing: Thing, variety: str = "") -> Receipt:
        """Store where a person says that a thing is. It replaces what was told of it before."""
        with self._database.transaction() as sql:
            key = _stay_key(sql, occasion, thing)
            evidence = self._recorder.evidence(occasion, Certainty.SURE)
            stay_id = stays.tell(sql, key, evidence, variety)
        return Receipt(stay_id, occasion.at_ms, occasion.space)

    def untell(self, telling: Receipt) -> bool:
        """Take a telling back, unless a later one has replaced it."""
        with self._database.transaction() as sql:
            taken = stays.untell(sql, telling.stay_id, telling.at_ms)
            erasing.drop_unused(sql, telling.space)
        return taken

    def tell_gone(self, left: Iterable[Stay], at_ms: int | None) -> None:
        with self._database.transaction() as sql:
            for stay in left:
                stays.tell_gone(sql, stay, at_ms)

    def forget(self, scope: Scope) -> Forgotten:
        """Forget in each of the audience's spaces."""
        with self._database.transaction() as sql:
            scope = self.objects.widened(scope)
            counts = [self._forget(sql, each) for each in scope.in_each(self.audience.spaces)]
            dropped = [erasing.drop_unused(sql, space) for space in self._every_space(sql)]
            self.notes.purge(sql)
        self.erase_traces()
        things, places = map(sum, zip((0, 0), *dropped, strict=True))
        total = Forgotten(*map(sum, zip(*map(astuple, counts), strict=True)))
        return replace(total, things=things, places=places)

    def hosted_spaces(self) -> set[str]:
        """Return the spaces that remember anything, but for those that a token opens."""
        rows = self._database.fetch(
            "SELECT space FROM things UNION SELECT space FROM places UNION SELECT space FROM notes"
            " UNION SELECT space FROM readings"
        )
        tokens = {space for (space,) in self._database.fetch("SELECT space FROM space_tokens")}
        return ({space for (space,) in rows} | self.states.spaces()) - tokens

    def hand_over(self, space: str, to: str) -> None:
        with self._database.transaction() as sql:
            renaming.hand_over(sql, space, to)
        self.pictures.sweep()

    def expire(self, before_ms: int) -> int:
        """Let go of all that is older, in every space, but for last known places."""
        with self._database.transaction() as sql:
            self.noticed.expire(sql, before_ms)
            count = self.readings.expire(sql, before_ms) + note_upkeep.expire(sql, before_ms)
            if count:
                self.notes.purge(sql)
            count += self.states.expire(before_ms)
            for space in self._every_space(sql):
                count += erasing.expire(sql, self.sightings, space, before_ms)
                erasing.drop_unused(sql, space)
        self.pictures.sweep()
        return count

    def retract(self, stay: Stay, reported: Evidence) -> list[int]:
        """Delete a stay that a person says is of something else. Return its rejections.

        A doubtful match says nothing against the taught thing's sure sighting before it.
        """
        sure = stay.newest_sure if stay.taught and reported.certainty is Certainty.MAYBE else None
        with self._database.transaction() as sql:
            rejections = recognition.reject(sql, stay, reported, self._clock())
            if sure is None:
                self.sightings.delete(stay.scene_id, stay.space)
                sql.execute("DELETE FROM stays WHERE id = ?", (stay.id,))
            else:
                since = Period(sure.at_ms + 1, stay.last_seen_ms)
                self.sightings.delete(stay.scene_id, stay.space, since)
                stays.rewrite(sql, replace(stay, newest=sure))
            erasing.drop_unused(sql, stay.space)
            self.orders.withdraw_answers(stay.space)
        self.pictures.sweep()
        return rejections

    def rename(self, old: renaming.Name, new: renaming.Name) -> None:
        """Of a private thing and the household's namesake, only the first is renamed."""
        audience = self.audience
        if self.has_private_namesake(old.thing):
            audience = replace(audience, spaces=audience.private_spaces)
        with self._database.transaction() as sql:
            renaming.rename(sql, self.sightings, audience, old, new)

    def both_taught(self, one: renaming.Name, other: renaming.Name) -> bool:
        with self._database.reading() as sql:
            return renaming.taught_in_one_space(sql, self.audience, one, other)

    def erase_traces(self) -> None:
        """Rewrite the file, as moving rows between its pages can leave copies of them behind."""
        self.pictures.sweep()
        try:
            self._database.compact()
        except StoreError as error:
            raise StoreError(
                f"It is forgotten, but the file may hold traces. {error} Then forget it again."
            ) from error

    def reinstate(self, stay: Stay, rejection_ids: Iterable[int]) -> None:
        """Undo a retraction. The stay has its newest evidence back, but not its history."""
        taught = self.lessons.find(stay.thing, stay.variety) if stay.taught else None
        with self._database.transaction() as sql:
            recognition.pardon(sql, rejection_ids)
            for evidence in dict.fromkeys(filter(None, (stay.newest_sure, stay.newest))):
                occasion = Occasion(evidence.source, evidence.at_ms, stay.place, space=stay.space)
                key = _stay_key(sql, occasion, stay.thing)
                key = replace(key, taught_id=taught.id if taught else None)
                stays.merge(sql, key, evidence, stay.variety if taught else "")

    def verdicts(self, thing: Thing, taught: Taught | None, space: str) -> Verdicts:
        with self._database.reading() as sql:
            return recognition.verdicts(sql, space, thing, taught.id if taught else None)

    def barred(self, occasion: Occasion) -> Tombstones:
        with self._database.reading() as sql:
            return tombstones.covering(sql, occasion)

    def together(self, *, durable: bool = True) -> AbstractContextManager[object]:
        """Make several writes all or nothing, with no forgetting between them."""
        return self._database.transaction(durable=durable)

    def stays(self, thing_key: str | None = None, *, ended: Ended = False) -> list[Stay]:
        with self._database.reading() as sql:
            found = (stays.select(sql, s, thing_key, ended=ended) for s in self.audience.spaces)
            return sorted(chain.from_iterable(found), key=lambda stay: -stay.id)

    def during(self, stay: Stay, period: Period) -> Evidence | None:
        """Return the best evidence that a stay held in a period.

        Where only a summary is left, its `at_ms` and `until_ms` may reach outside the period.
        """
        if stay.newest.tracked:
            return stays.during(stay, period)
        if stay.newest.told:
            stood = all(ms is None or ms >= period.start_ms for ms in (stay.ended_ms, stay.gone_ms))
            return stay.newest if stood and stay.newest.at_ms <= period.end_ms else None
        for sure, own in ((True, stay.newest_sure), (False, stay.newest)):
            if own is not None and own.at_ms in period:
                return own
            if state := self.sightings.newest(stay.scene_id, stay.space, period, sure=sure):
                return evidence_of(state)
        for summary in self.sightings.summaries(stay.scene_id, stay.space, period):
            first_ms = summary.first_timestamp_ms or summary.timestamp_ms
            return replace(evidence_of(summary), at_ms=first_ms, until_ms=summary.timestamp_ms)
        return None

    def looked(self, place_key: str, period: Period) -> bool:
        with self._database.reading() as sql:
            return any(visits.any_during(sql, s, place_key, period) for s in self.audience.spaces)

    def knows_looks(self, place_key: str, period: Period) -> bool:
        """Tell whether none of the looks at a place in a period has been let go."""
        with self._database.reading() as sql:
            return trimming.looks_ms(sql, self.audience, place_key) <= period.start_ms

    def things(self) -> list[Thing]:
        with self._database.reading() as sql:
            return _distinct(catalogue.things(sql, space) for space in self.audience.spaces)

    def places(self) -> list[Place]:
        with self._database.reading() as sql:
            return _distinct(catalogue.places(sql, space) for space in self.audience.spaces)

    def things_in(self, space: str, *, named: bool = False) -> list[Thing]:
        with self._database.reading() as sql:
            return catalogue.things(sql, space, named=named)

    def knows(self, thing: Thing, space: str) -> bool:
        with self._database.reading() as sql:
            return bool(catalogue.things(sql, space, key=thing.key))

    def has_private_namesake(self, thing: Thing) -> bool:
        """Tell whether it was named both for the household and privately, as two things may be."""
        with self._database.reading() as sql:
            spaces = self.audience.spaces
            naming = {s for s in spaces if catalogue.things(sql, s, key=thing.key, named=True)}
        return naming > {HOUSEHOLD}

    def holds_told(self, scope: Scope) -> bool:
        """Tell whether a forgetting would take a place that was told, a lesson or an object."""
        with self._database.reading() as sql:
            scope = self.objects.widened(scope)
            scopes = scope.in_each(self.audience.spaces)
            return any(erasing.holds_told(sql, each) for each in scopes)

    def drop_unused(self, sql: Connection) -> None:
        """Delete the things and places that nothing is known of any more."""
        for space in self._every_space(sql):
            erasing.drop_unused(sql, space)

    def rename_areas(self, areas: Iterable[Place]) -> None:
        with self._database.transaction() as sql:
            for area in areas:
                if catalogue.rename_area(sql, area):
                    follow_area(sql, area)

    def detector_labels(self) -> frozenset[str]:
        """Return what the detector last said it can recognise; empty if it never has."""
        return frozenset(
            row[0] for row in self._database.fetch("SELECT label FROM detector_labels")
        )

    def set_detector_labels(self, labels: frozenset[str]) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM detector_labels")
            sql.executemany("INSERT INTO detector_labels VALUES (?)", zip(labels, strict=True))

    def _forget(self, sql: Connection, scope: Scope) -> Forgotten:
        self.noticed.forget(sql, scope)
        forgotten = erasing.forget(sql, self.sightings, scope)
        tombstones.after_forgetting(sql, scope, self._clock())
        self.orders.forget(scope)
        return replace(
            forgotten,
            sightings=forgotten.sightings + self.states.forget(scope, self.notes.naming(scope)),
            objects=object_upkeep.forget(sql, scope),
            readings=self.readings.forget(sql, scope),
            notes=note_upkeep.forget(sql, scope, self.notes.naming(scope)),
        )

    @staticmethod
    def _every_space(sql: Connection) -> list[str]:
        """The household comes last, as a private stay can be of a thing that it taught."""
        query = "SELECT space FROM things UNION SELECT space FROM places"
        return sorted((space for (space,) in sql.execute(query)), key=HOUSEHOLD.__eq__)


def _stay_key(sql: Connection, occasion: Occasion, thing: Thing) -> stays.StayKey:
    space, place = occasion.space, occasion.place
    return stays.StayKey(
        space=space,
        thing_id=catalogue.thing_id(sql, space, thing),
        place_id=None if place is None else catalogue.place_id(sql, space, place),
    )


def _distinct(by_space: Iterable[list[_Named]]) -> list[_Named]:
    first = {each.key: each for each in reversed(list(chain.from_iterable(by_space)))}
    return sorted(first.values(), key=lambda each: each.name)

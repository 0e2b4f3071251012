"""The things, places and stays that one audience may know."""

import copy
import json
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from sqlite3 import Connection
from typing import Self, TypeVar

from ..clock import Clock
from ..db import HOUSEHOLD, Database
from ..errors import StoreError
from ..language import Named
from ..model import (
    Certainty,
    Change,
    ChangeKind,
    Evidence,
    Link,
    Occasion,
    PendingChange,
    Period,
    Place,
    Quantity,
    Sighting,
    Stay,
    Taught,
    Thing,
)
from ..privacy import AMONG, EVERYONE, Audience, Tombstones, tombstones
from ..storage import catalogue, change_log, trimming
from ..teaching import TaughtThings
from ..updates import SightingEvent, Update
from . import erasing, recognition, stays, tracking, visits
from .pictures import Pictures
from .recognition import Verdicts
from .sightings import SightingRecorder, Sightings, evidence_of
from .stays import Ended
from .tracking import TrackerStore

_Named = TypeVar("_Named", Thing, Place)


@dataclass(frozen=True, slots=True)
class Receipt:
    """What is needed to take a telling back."""

    stay_ids: tuple[int, ...]
    """The stays that it began, all of one thing. Moving some of them begins two."""
    space: str


@dataclass(frozen=True, slots=True)
class Telling:
    """One of many places that are told at once."""

    occasion: Occasion
    thing: Thing
    variety: str
    quantity: Quantity | None
    ended: Sequence[Stay]


class ThingStore:
    """Reads and writes things, places and stays. Synchronous, and safe to share between threads.

    `on_retraction` is called with the space of a stay that was taken back, within that transaction.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        run: str | None,
        pictures: Path | None,
        on_retraction: Callable[[str], None],
    ) -> None:
        self.database = database
        self.audience = EVERYONE
        self.run = run
        self.on_retraction = on_retraction
        self.taught = TaughtThings(database)
        self.pictures = Pictures(database, pictures)
        self.sightings = Sightings(database, clock)
        self.trackers = TrackerStore(database, run)
        self._clock = clock
        self._recorder = SightingRecorder(self.sightings, self.pictures, run)

    def seen_by(self, audience: Audience) -> Self:
        """Return the same store, reading only what that audience may know."""
        other = copy.copy(self)
        other.audience = audience
        other.taught = TaughtThings(self.database, audience)
        return other

    def record(
        self, occasion: Occasion, sightings: Sequence[Sighting], *, partial: bool = False
    ) -> list[Certainty]:
        """Store one view's sightings and return the certainty of each.

        A `partial` view reports only some things, so it cannot show that another was absent.
        """
        with self.database.transaction() as sql:
            return self._recorder.record(sql, occasion, sightings, partial)

    def tell(
        self,
        occasion: Occasion,
        thing: Thing,
        variety: str,
        quantity: Quantity | None,
        ended: Sequence[Stay],
        before: Sequence[Stay],
    ) -> int:
        """Store where a person says that a thing is, as `stays.tell` does. Return the stay's id."""
        with self.database.transaction() as sql:
            key = _stay_key(sql, occasion, thing)
            evidence = self._recorder.evidence(occasion, Certainty.SURE)
            return stays.tell(sql, key, evidence, variety, ended, before, quantity)

    def loosen(self, occasion: Occasion, named: Named, container: Place) -> None:
        """Turn a container's fixed link into a telling, which a move can then replace."""
        with self.database.transaction() as sql:
            if (since_ms := catalogue.unfix(sql, occasion.space, container.key)) is not None:
                then = replace(occasion, at_ms=since_ms or occasion.at_ms)
                self.tell(then, named.thing, named.variety, None, [], [])

    def tell_all(self, tellings: Iterable[Telling]) -> None:
        """Store many places. Taking stock is no change in a room, so none is logged."""
        with self.database.transaction() as sql:
            for each in tellings:
                key = _stay_key(sql, each.occasion, each.thing)
                evidence = self._recorder.evidence(each.occasion, Certainty.SURE)
                id_ = stays.tell(sql, key, evidence, each.variety, each.ended, (), each.quantity)
                if each.quantity == Quantity(0):
                    query = "UPDATE stays SET gone_ms = ?, gone_told = 1 WHERE id = ?"
                    sql.execute(query, (evidence.at_ms + 1, id_))

    def fix(self, space: str, place: Place, link: Link) -> None:
        with self.database.transaction() as sql:
            catalogue.fix(sql, space, catalogue.place_id(sql, space, place), link)

    def second_keys(self, keys: Collection[str]) -> list[str]:
        """Return the keys of the things that are a second "box 1", given that of the first."""
        with self.database.reading() as sql:
            return catalogue.second_keys(sql, self.audience.as_json, keys)

    def untell(self, receipt: Receipt) -> bool:
        """Take a telling back, unless a later one has replaced it."""
        with self.database.transaction() as sql:
            taken = stays.untell(sql, receipt.stay_ids)
            thing_ids = {thing_id for thing_id, _ in taken}
            place_ids = {place_id for _, place_id in taken if place_id}
            erasing.drop_unused(sql, receipt.space, thing_ids, place_ids)
        return bool(taken)

    def update_for(self, things: Iterable[Thing], stay_ids: Sequence[int]) -> Update:
        """Return the update for stays that have just been told, with the changes that they made."""
        keys, sure = frozenset(thing.key for thing in things), Certainty.SURE
        seen = tuple(
            SightingEvent(
                key, s.variety or s.name, s.place, sure, s.newest.source, s.space, s.variety
            )
            for key in keys
            for s in self.stays(key)
            if s.id in stay_ids and s.gone_ms is None
        )
        with self.database.reading() as sql:
            changes = tuple(change_log.of_stays(sql, stay_ids))
        return Update(keys, deliberate=True, changes=changes, seen=seen)

    def tell_gone(self, left: Sequence[Stay], at_ms: int) -> tuple[Change, ...]:
        """Store that a person says that a thing has left. It is one change in each space."""
        added = []
        with self.database.transaction() as sql:
            for stay in left:
                stays.tell_gone(sql, stay, at_ms)
            for space, stay in {stay.space: stay for stay in reversed(left)}.items():
                assert stay.place is not None
                between = Period(min(stay.last_seen_ms, at_ms), at_ms)
                gone = PendingChange(ChangeKind.GONE, between, stay.id)
                place_id = catalogue.place_id(sql, space, stay.place)
                by, preposition = self.audience.caller.id, stay.newest.preposition
                added.append(change_log.add_told(sql, gone, place_id, space, preposition, by))
            return tuple(change_log.get(sql, list(filter(None, added))))

    def untell_gone(self, left: Iterable[Stay], changes: Iterable[Change]) -> None:
        with self.database.transaction() as sql:
            for stay in left:
                stays.tell_gone(sql, stay, None)
            sql.executemany("DELETE FROM changes WHERE id = ?", [(each.id,) for each in changes])

    def drop_moves_from(self, stay: Stay) -> None:
        """Delete the moves out of a stay.

        Call it before retracting the stay: a thing that was never there cannot have left.
        """
        with self.database.transaction() as sql:
            change_log.drop_moves_from(sql, stay.id)

    def pardon(self, rejection_ids: Iterable[int]) -> None:
        """Let appearances that were rejected be recognised again."""
        with self.database.transaction() as sql:
            recognition.pardon(sql, rejection_ids)

    def retract(self, stay: Stay, reported: Evidence) -> list[int]:
        """Delete a stay that a person says was misrecognised, and return its rejections' ids.

        If only a doubtful match of a taught thing was wrong, the sure sighting before it is kept.
        """
        sure = stay.newest_sure if stay.taught and reported.certainty is Certainty.MAYBE else None
        with self.database.transaction() as sql:
            rejections = recognition.reject(sql, stay, reported, self._clock())
            if sure is None:
                self.sightings.delete(stay.scene_id, stay.space)
                sql.execute("DELETE FROM stays WHERE id = ?", (stay.id,))
            else:
                since = Period(sure.at_ms + 1, stay.last_seen_ms)
                self.sightings.delete(stay.scene_id, stay.space, since)
                stays.rewrite(sql, replace(stay, newest=sure))
            erasing.drop_unused(sql, stay.space)
            self.on_retraction(stay.space)
        self.pictures.sweep()
        return rejections

    def reinstate(self, stay: Stay, rejection_ids: Iterable[int]) -> None:
        """Undo a retraction. The stay has its newest evidence back, but not its history."""
        taught = self.taught.find(stay.thing, stay.variety) if stay.taught else None
        with self.database.transaction() as sql:
            recognition.pardon(sql, rejection_ids)
            for evidence in dict.fromkeys(filter(None, (stay.newest_sure, stay.newest))):
                occasion = Occasion(evidence.source, evidence.at_ms, stay.place, space=stay.space)
                key = _stay_key(sql, occasion, stay.thing)
                key = replace(key, taught_id=taught.id if taught else None)
                stays.merge(sql, key, evidence, stay.variety if taught else "")

    def verdicts(self, thing: Thing, taught: Taught | None, space: str) -> Verdicts:
        with self.database.reading() as sql:
            return recognition.verdicts(sql, space, thing, taught.id if taught else None)

    def tombstones_for(self, occasion: Occasion) -> Tombstones:
        with self.database.reading() as sql:
            return tombstones.covering(sql, occasion)

    def transaction(self, *, durable: bool = True) -> AbstractContextManager[object]:
        """Open a transaction, so that several writes are atomic, with no forgetting between."""
        return self.database.transaction(durable=durable)

    def stays(self, thing_key: str | None = None, *, ended: Ended = False) -> list[Stay]:
        with self.database.reading() as sql:
            found = (stays.select(sql, s, thing_key, ended=ended) for s in self.audience.spaces)
            return sorted(chain.from_iterable(found), key=lambda stay: -stay.id)

    def stays_of_things(self, keys: Collection[str], *, with_last: bool = False) -> list[Stay]:
        with self.database.reading() as sql:
            return stays.of_things(sql, self.audience.as_json, keys, with_last=with_last)

    def stays_of_things_at(self, place_keys: Collection[str], *, ended: bool = False) -> list[Stay]:
        with self.database.reading() as sql:
            return stays.of_things_at(sql, self.audience.as_json, place_keys, ended=ended)

    def keys_at(self, place_keys: Collection[str]) -> list[str]:
        """Return the `Named.key` of each thing with a current stay in these places."""
        rows = self.database.fetch(
            f"""SELECT DISTINCT trim(things.key || ' ' || variety)
            FROM places CROSS JOIN stays ON place_id = places.id
                CROSS JOIN things ON things.id = thing_id
            WHERE places.key {AMONG} AND +places.space {AMONG} AND ended_ms IS NULL""",
            (json.dumps(list(place_keys)), self.audience.as_json),
        )
        return [key for (key,) in rows]

    def stays_of_seen_things(self, *, ended: bool = False) -> list[Stay]:
        with self.database.reading() as sql:
            return stays.of_seen_things(sql, self.audience.as_json, ended=ended)

    def foremost_stays(self, most: int) -> list[Stay]:
        """Return the newest stays, those of told and taught things first."""
        with self.database.reading() as sql:
            found = [s for space in self.audience.spaces for s in stays.foremost(sql, space, most)]
        found.sort(key=lambda s: (not (s.newest.told or s.taught), -s.last_seen_ms, -s.id))
        return found[:most]

    def during(self, stay: Stay, period: Period) -> Evidence | None:
        """Return the best evidence that a stay held in a period.

        Where only a summary is left, its `at_ms` and `until_ms` may reach outside the period.
        """
        if stay.newest.tracked:
            return tracking.during(stay, period)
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
        with self.database.reading() as sql:
            return any(visits.any_during(sql, s, place_key, period) for s in self.audience.spaces)

    def knows_looks(self, place_key: str, period: Period) -> bool:
        """Tell whether a place's log of looks is complete for a period, and not trimmed."""
        with self.database.reading() as sql:
            return trimming.looks_ms(sql, self.audience, place_key) <= period.start_ms

    def things(self, keys: Collection[str] | None = None) -> list[Thing]:
        """Return all the things that anything is known of, or those of them with these keys."""
        with self.database.reading() as sql:
            return _distinct(catalogue.things(sql, s, keys=keys) for s in self.audience.spaces)

    def place_with(self, key: str) -> Place | None:
        with self.database.reading() as sql:
            return catalogue.place_with(sql, self.audience.as_json, key)

    def fixed_in(self, place: Place) -> Link | None:
        with self.database.reading() as sql:
            return catalogue.parent(sql, self.audience.as_json, place.key)

    def fixed_places_in(self, place: Place) -> list[Place]:
        with self.database.reading() as sql:
            return catalogue.children(sql, self.audience.as_json, place.key)

    def places(self) -> list[Place]:
        with self.database.reading() as sql:
            return _distinct(catalogue.places(sql, space) for space in self.audience.spaces)

    def things_in(self, space: str, *, named: bool = False) -> list[Thing]:
        with self.database.reading() as sql:
            return catalogue.things(sql, space, named=named)

    def knows(self, thing: Thing, space: str) -> bool:
        with self.database.reading() as sql:
            return bool(catalogue.things(sql, space, keys=[thing.key]))

    def has_private_namesake(self, thing: Thing) -> bool:
        """Tell whether both the household and a private space use the name, as two things may."""
        with self.database.reading() as sql:
            spaces = self.audience.spaces
            naming = {s for s in spaces if catalogue.things(sql, s, keys=[thing.key], named=True)}
        return naming > {HOUSEHOLD}

    def drop_unused(self, sql: Connection) -> None:
        """Delete the things and places that nothing is known of any more."""
        for space in catalogue.spaces(sql):
            erasing.drop_unused(sql, space)

    def erase_traces(self) -> None:
        """Rewrite the file, as moving rows between its pages can leave copies of them behind."""
        self.pictures.sweep()
        try:
            self.database.compact()
        except StoreError as error:
            raise StoreError(
                f"It is forgotten, but the file may hold traces. {error} Then forget it again."
            ) from error

    def detector_labels(self) -> frozenset[str]:
        """Return what the detector last said it can recognise; empty if it never has."""
        return frozenset(row[0] for row in self.database.fetch("SELECT label FROM detector_labels"))

    def set_detector_labels(self, labels: frozenset[str]) -> None:
        with self.database.transaction() as sql:
            sql.execute("DELETE FROM detector_labels")
            sql.executemany("INSERT INTO detector_labels VALUES (?)", zip(labels, strict=True))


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

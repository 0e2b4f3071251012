"""Trackers' reports. They are stored as told stays, which a view's sightings never merge into."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from ..db import Database
from ..model import Certainty, Evidence, Occasion, Period, Place, Stay, Thing
from ..privacy import may_be_within, tombstones
from ..storage import catalogue
from .stays import StayKey, begin, rewrite, select

# A tag between two receivers changes room all day, so its ended stays are limited.
ENDED_STAYS_KEPT = 200


@dataclass(frozen=True, slots=True)
class Tracked:
    """The result of storing a tracker's report."""

    left: Place | None = None
    """The tracker's previous room, if that was a different one."""


class TrackerStore:
    def __init__(self, database: Database, run: str | None) -> None:
        self._database = database
        self._run = run

    def report(
        self, occasion: Occasion, thing: Thing, variety: str, agrees_with: Stay | None = None
    ) -> Tracked | None:
        """Store that the thing was in the occasion's place. Return None if that is no news.

        `agrees_with` is a telling of a spot in that room, which the room must not replace.
        """
        assert occasion.place is not None
        evidence = Evidence(
            occasion.source,
            occasion.at_ms,
            Certainty.SURE,
            known_by=occasion.known_by,
            run=self._run,
        )
        with self._database.transaction(durable=False) as sql:
            own = _tracked(sql, occasion.space, thing, variety)
            last = own[0] if own else None
            if thing in tombstones.covering(sql, occasion):
                return None
            if last and last.place and last.place.key == occasion.place.key:
                # If a telling ended this stay, the telling outranks a repeat of the same room.
                if last.ended_ms is not None or occasion.at_ms <= last.last_seen_ms:
                    return None
                if not last.newest.lost:
                    _rewrite(sql, replace(last, count=last.count + 1), evidence)
                    return Tracked()
            if last and occasion.at_ms < last.last_seen_ms:
                return None
            stay_id = _begin(sql, occasion, thing, variety, evidence, own)
            if agrees_with is not None:
                query = "UPDATE stays SET ended_ms = ?, ended_by = ? WHERE id = ?"
                sql.execute(query, (occasion.at_ms, agrees_with.id, stay_id))
                return None
        moved = last and last.place and last.place.key != occasion.place.key
        return Tracked(last.place if last and moved else None)

    def lose(self, space: str, thing: Thing, variety: str) -> bool:
        """Record that the tracker no longer gives a room. Return whether that changed anything."""
        with self._database.transaction(durable=False) as sql:
            last = next(iter(_tracked(sql, space, thing, variety)), None)
            if last is None or last.newest.lost:
                return False
            _rewrite(sql, last, replace(last.newest, lost=True))
        return True

    def last_place(self, space: str, thing: Thing, variety: str) -> Place | None:
        with self._database.reading() as sql:
            return next((stay.place for stay in _tracked(sql, space, thing, variety)), None)


def during(stay: Stay, period: Period) -> Evidence | None:
    """Return a tracker's evidence for a period. It covers its first report to its last."""
    if stay.first_seen_ms > period.end_ms or stay.last_seen_ms < period.start_ms:
        return None
    if stay.last_seen_ms in period:
        return stay.newest
    first_ms = max(stay.first_seen_ms, period.start_ms)
    return replace(stay.newest, at_ms=first_ms, until_ms=period.end_ms)


def without(stay: Stay, period: Period) -> Stay | None:
    """Return the part of a stay after a forgotten period, or all of it if they do not overlap."""
    if may_be_within(stay.newest, period):
        return None
    return replace(stay, first_seen_ms=period.end_ms + 1) if during(stay, period) else stay


def _tracked(sql: Connection, space: str, thing: Thing, variety: str) -> list[Stay]:
    every = select(sql, space, thing.key, ended=True)
    return [stay for stay in every if stay.newest.tracked and stay.variety == variety]


def _rewrite(sql: Connection, stay: Stay, evidence: Evidence) -> None:
    rewrite(sql, replace(stay, newest=evidence, newest_sure=evidence))


def _begin(
    sql: Connection,
    occasion: Occasion,
    thing: Thing,
    variety: str,
    evidence: Evidence,
    before: list[Stay],
) -> int:
    assert occasion.place is not None
    sql.executemany(
        "UPDATE stays SET ended_ms = ? WHERE id = ?",
        [(occasion.at_ms, stay.id) for stay in before if stay.ended_ms is None],
    )
    sql.executemany("DELETE FROM stays WHERE id = ?", [(s.id,) for s in before[ENDED_STAYS_KEPT:]])
    key = StayKey(
        occasion.space,
        catalogue.thing_id(sql, occasion.space, thing),
        catalogue.place_id(sql, occasion.space, occasion.place),
    )
    stay_id = begin(sql, key, evidence, variety)
    # A room is dated from before it settled, and a telling may have come in between.
    sql.execute(
        """UPDATE stays SET (ended_ms, ended_by) = (
            SELECT last_seen_ms, id FROM stays WHERE thing_id = ?1 AND variety = ?2 AND told
                AND id != ?3 AND ended_ms IS NULL AND last_seen_ms > ?4
        ) WHERE id = ?3""",
        (key.thing_id, variety, stay_id, occasion.at_ms),
    )
    return stay_id

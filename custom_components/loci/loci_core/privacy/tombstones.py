"""Tombstones: records of what was forgotten or paused, so that a late frame cannot store it.

In SQL their table is still called `barriers`, as released migrations never change.
"""

import hashlib
import json
from dataclasses import dataclass
from sqlite3 import Connection

from ..model import Occasion, Period, SourceKind, Thing
from .scope import ALL_TIME, Scope

# Far more than can be added while one pendant's backlog waits to be sent.
TOMBSTONES_KEPT = 2000


@dataclass(frozen=True, slots=True)
class Tombstones:
    """What may not be stored of one occasion."""

    everything: bool = False
    thing_digests: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return self.everything or bool(self.thing_digests)

    def __contains__(self, thing: Thing) -> bool:
        return self.everything or (bool(self) and _digest(thing.key) in self.thing_digests)


def after_forgetting(sql: Connection, scope: Scope, asked_ms: int) -> None:
    period = scope.period or ALL_TIME
    places = None if scope.place_keys is None else json.dumps([*map(_digest, scope.place_keys)])
    until_then = Period(period.start_ms, min(period.end_ms, asked_ms))
    # Only a telling, a teaching example or its text can name a variety, so forgetting one leaves no
    # tombstone for the wider thing.
    for key in scope.text_keys if scope.variety else {scope.thing_key, *scope.text_keys}:
        thing = None if key is None else _digest(key)
        for source_id in (None,) if scope.authors is None else sorted(scope.authors):
            _add(sql, until_then, scope.space, source_id, thing, places)


def after_pause(sql: Connection, source_id: str, pause: Period) -> None:
    _add(sql, pause, None, source_id, None, None)


def covering(sql: Connection, occasion: Occasion) -> Tombstones:
    """Return the tombstones that apply. None applies to a photo: its sender wants it remembered."""
    if occasion.source.kind is SourceKind.PHOTO:
        return Tombstones()
    rows = sql.execute(
        "SELECT thing_digest, place_digests FROM barriers WHERE end_ms >= ? AND start_ms <= ?"
        " AND coalesce(space = ?, 1) AND coalesce(source_id = ?, 1)",
        (occasion.at_ms, occasion.until_ms or occasion.at_ms, occasion.space, occasion.source.id),
    )
    # Forgetting a room also forgets its looks, so a late frame of it may come with no place.
    place = None if occasion.place is None else _digest(occasion.place.key)
    things = {
        thing
        for thing, places in rows
        if places is None or place is None or place in json.loads(places)
    }
    return Tombstones(None in things, frozenset(things - {None}))


def _add(sql: Connection, period: Period, *limited_to: str | None) -> None:
    [(newest,)] = sql.execute(
        "INSERT INTO barriers (start_ms, end_ms, space, source_id, thing_digest, place_digests)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        (period.start_ms, period.end_ms, *limited_to),
    )
    sql.execute("DELETE FROM barriers WHERE id <= ?", (newest - TOMBSTONES_KEPT,))


def _digest(key: str) -> str:
    """Hash a key, as a forgotten name must be in no file. It is short, so many names share it."""
    return hashlib.sha256(key.encode()).hexdigest()[:5]

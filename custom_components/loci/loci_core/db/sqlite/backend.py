"""One collection in a SQLite file, with the query plans that read the file."""

import json
import math
import secrets
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np

from ...clock import DAY_MS
from ...errors import StoreError
from ..backend import Batch, Effort
from ..database import Database
from ..filters import Filter
from ..hilbert import HilbertIndex
from ..ranking import Hit, Ranking, unit
from ..schema import COMPONENT, MIGRATIONS
from ..settings import OPEN_BOX, Box, CollectionSettings, settle
from ..state import Plan, WorldState
from ..validation import LAST_MS
from . import rows
from .cache import Cache, cache_bytes_for
from .rows import IDS, LAST_STATE, NEWEST_FIRST, STATE, STORED_FLOAT, exact_check, id_list, to_state

# The planner counts in rows read through an index. The two costs are rough.
_COST_TO_COVER = 1000
_COST_OF_A_DAY = 300
# A cover holds more than its box: about one more bin of the coarsest grid on each axis.
_COVER_MARGIN = 1 / 16
# Estimates the time span: the oldest states are at the last stage of ageing, the newest at the
# first.
_OURS = "FROM states WHERE collection = ?1"
_EXTENT = (
    f"SELECT states, (SELECT min(timestamp_ms) {_OURS} AND stage = (SELECT max(stage) {_OURS})),"
    f" (SELECT max(timestamp_ms) {_OURS} AND stage = (SELECT min(stage) {_OURS}))"
    " FROM collections WHERE id = ?1"
)

_SCORED_AT_ONCE = 1024
_IN_SCENE = (
    "FROM states s INDEXED BY states_by_scene WHERE collection = ? AND space = ? AND scene_id = ?"
)
_LAST_SEEN = f"SELECT {LAST_STATE} {_IN_SCENE} {NEWEST_FIRST} LIMIT 1"
_GET = f"SELECT {STATE} FROM states s NOT INDEXED WHERE collection = ? AND id IN {IDS}"
_INSERT = (
    "INSERT INTO states (space, scene_id, timestamp_ms, x, y, z, confidence, count,"
    " first_timestamp_ms, metadata, id, day, curve, vector, collection, stage)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, {}, 0)"
)


class Scan(NamedTuple):
    """The FROM and WHERE of a query for some of the states that pass a filter."""

    source: str
    values: list[object]
    hilbert_ranges: int = 0


class Scanner:
    """Splits a filter into scans, each of which one index serves. No state is in two of them."""

    def __init__(self, collection: int, bounds: Box) -> None:
        self._collection = collection
        self._bounds = bounds
        self._hilbert = HilbertIndex(bounds)

    def choose(self, sql: sqlite3.Connection, where: Filter, limit: float = math.inf) -> Plan:
        """Pick the cheapest plan for finding all that passes, or only the newest `limit`."""
        if where.scene_id is not None:
            return Plan.SCENE_INDEX
        if where.box is None:
            return Plan.TIME_INDEX
        states, oldest, newest = sql.execute(_EXTENT, (self._collection,)).fetchone()
        if oldest is None:
            return Plan.TIME_INDEX
        days = max(min(where.end_ms, newest) - max(where.start_ms, oldest) + 1, 0) / DAY_MS
        daily = states * DAY_MS / (abs(newest - oldest) + 1)
        # Both plans go newest first and stop early, but the Hilbert plan only at the end of a day.
        needed = min(days, limit / max(daily * self._share(where.box, 0.0), 1e-9))
        curve_days = math.ceil(needed)
        curve_rows = daily * min(days, curve_days) * self._share(where.box, _COVER_MARGIN)
        curve_cost = _COST_TO_COVER + _COST_OF_A_DAY * curve_days + 2 * curve_rows
        return Plan.HILBERT if curve_cost < daily * needed else Plan.TIME_INDEX

    def scans(self, sql: sqlite3.Connection, plan: Plan, where: Filter) -> Iterator[Scan]:
        """Yield a plan's scans. The Hilbert plan's are whole days, newest first."""
        if plan is Plan.SCENE_INDEX:
            for space in where.spaces:
                yield self._scan("states_by_scene", where._replace(spaces=(space,)))
        elif plan is Plan.TIME_INDEX:
            for stage in self._descending(sql, "stage", 0, 2**31):
                yield self._scan("states_by_time", where, "stage = ? AND", stage)
        else:
            yield from self._days(sql, where)

    def _scan(self, index: str, where: Filter, condition: str = "", *more: object) -> Scan:
        check, values = exact_check(where)
        return Scan(
            f"states s INDEXED BY {index} WHERE collection = ? AND {condition} {check}",
            [self._collection, *more, *values],
        )

    def _days(self, sql: sqlite3.Connection, where: Filter) -> Iterator[Scan]:
        covers: dict[tuple[int, int], list[list[int]]] = {}
        for day in self._descending(sql, "day", where.start_ms // DAY_MS, where.end_ms // DAY_MS):
            midnight = day * DAY_MS
            times = max(where.start_ms - midnight, 0), min(where.end_ms - midnight, DAY_MS - 1)
            if times[0] > times[1]:
                continue
            if times not in covers:
                covers[times] = self._hilbert.cover(where.box or OPEN_BOX, times)
            within = (
                "day = ? AND curve BETWEEN json_extract(r.value, '$[0]')"
                " AND json_extract(r.value, '$[1]') AND"
            )
            source, values, _ = self._scan("states_by_curve", where, within, day)
            ranges = covers[times]
            yield Scan(
                f"(SELECT value FROM json_each(?)) r CROSS JOIN {source}",
                [json.dumps(ranges), *values],
                len(ranges),
            )

    def _descending(
        self, sql: sqlite3.Connection, column: str, low: int, high: int
    ) -> Iterator[int]:
        """Yield an indexed column's distinct values, highest first, with one seek for each."""
        while True:
            (value,) = sql.execute(
                f"SELECT max({column}) FROM states WHERE collection = ? AND {column} <= ?",
                (self._collection, high),
            ).fetchone()
            if value is None or value < low:
                return
            yield value
            high = value - 1

    def _share(self, box: Box, margin: float) -> float:
        """Return the part of the bounds that a box takes up."""
        share = 1.0
        for (_, low, high), (_, first, last) in zip(box.axes, self._bounds.axes, strict=True):
            share *= min(max(min(high, last) - max(low, first), 0) / (last - first) + margin, 1)
        return share


class SqliteBackend:
    """The file is the source of truth.

    The cache is loaded by the first query that needs vectors.
    """

    def __init__(
        self,
        database: Database,
        name: str,
        given: Mapping[str, Any],
        *,
        owns_database: bool,
        cache_bytes: int,
        plan: Plan | None,
    ) -> None:
        self._database = database
        self._owns_database = owns_database
        self._name = name
        self._cache_bytes = cache_bytes
        self._plan = plan
        self._cache: Cache | None = None
        database.migrate(COMPONENT, MIGRATIONS)
        self._id, self.settings = self._open(given)
        self._hilbert = HilbertIndex(self.settings.bounds)
        self._scanner = Scanner(self._id, self.settings.bounds)
        database.on_connect(rows.add_functions)

    def reading(self) -> AbstractContextManager[object]:
        return self._database.snapshot()

    def writing(self, *, durable: bool = True) -> AbstractContextManager[object]:
        return self._database.transaction(durable=durable)

    def insert(self, batch: Batch) -> list[int]:
        points = np.array([[row[column] for row in batch.rows] for column in (3, 4, 5, 2)])
        days, curves = self._hilbert.keys(points.T)
        # sqlite3 binds a bytearray at once, but looks for an adapter for bytes.
        packed = bytearray(batch.vectors.astype(STORED_FLOAT, copy=False).data)
        width = len(packed) // len(batch.rows)
        blobs = (packed[row * width : (row + 1) * width] for row in range(len(batch.rows)))
        with self._database.transaction() as sql:
            self._counters(sql)
            (taken,) = sql.execute("SELECT max(last_id) FROM collections").fetchone()
            ids = list(range(taken + 1, taken + 1 + len(batch.rows)))
            keys = zip(ids, days.tolist(), curves.tolist(), blobs, strict=True)
            sql.executemany(_INSERT.format(self._id), map(tuple.__add__, batch.rows, keys))
            sql.execute(
                "UPDATE collections SET states = states + ?, last_id = ? WHERE id = ?",
                (len(ids), ids[-1], self._id),
            )
        return ids

    def get(self, ids: Sequence[int]) -> dict[int, WorldState]:
        found = map(to_state, self._database.fetch(_GET, (self._id, id_list(ids))))
        return {state.id: state for state in found}

    def last_seen(self, space: str, scene_id: str) -> WorldState | None:
        found = self._database.fetch(_LAST_SEEN, (self._id, space, scene_id))
        return to_state(found[0]) if found else None

    def newest(self, where: Filter, limit: int) -> tuple[list[WorldState], Effort]:
        if where.scene_id is not None and len(where.spaces) == 1 and self._plan is None:
            check, values = rows.exact_check(where)
            found = self._database.fetch(
                f"SELECT {STATE} FROM states s INDEXED BY states_by_scene"
                f" WHERE collection = ? AND {check} {NEWEST_FIRST} LIMIT +?",
                (self._id, *values, limit),
            )
            return list(map(to_state, found)), Effort(Plan.SCENE_INDEX, len(found))
        with self._database.snapshot() as sql:
            # A loaded cache filters faster than the file does, but is slower for a plain look-up.
            is_filtered = where.scene_id is None and bool(where.box or where.terms)
            if cache := self._usable_cache(sql, wanted=is_filtered and self._cache is not None):
                ids, candidates = cache.newest(sql, where, limit)
                effort = Effort(Plan.MEMORY, candidates)
            else:
                ids, effort = self._newest_on_disk(sql, where, limit)
            states = self.get(ids)
        return [states[each] for each in ids], effort

    def similar(self, where: Filter, ranking: Ranking) -> tuple[list[Hit], Effort]:
        with self._database.reading() as sql:
            if cache := self._usable_cache(sql, wanted=True):
                hits, candidates = cache.similar(sql, where, ranking)
                return hits, Effort(Plan.MEMORY, candidates)
            plan = self._disk_plan(sql, where)
            hits, candidates, ranges = [], 0, 0
            for scan in self._scanner.scans(sql, plan, where):
                ranges += scan.hilbert_ranges
                query = f"SELECT timestamp_ms, s.id, vector FROM {scan.source}"
                cursor = sql.execute(query, scan.values)
                while part := cursor.fetchmany(_SCORED_AT_ONCE):
                    times, ids, blobs = zip(*part, strict=True)
                    units = unit(rows.to_vectors(blobs, self.settings.vector_size))
                    hits += ranking.best(units, np.array(times), np.array(ids))
                    hits = sorted(hits, reverse=True)[: ranking.limit]
                    candidates += len(part)
            return hits, Effort(plan, candidates, ranges)

    def walk(self, start: WorldState, steps: int, *, forward: bool) -> list[WorldState]:
        beyond, order = (">", "ASC") if forward else ("<", "DESC")
        found = self._database.fetch(
            f"SELECT {STATE} {_IN_SCENE} AND (timestamp_ms, id) {beyond} (?, ?)"
            f" ORDER BY timestamp_ms {order}, id {order} LIMIT +?",
            (self._id, start.space, start.scene_id, start.timestamp_ms, start.id, steps),
        )
        return list(map(to_state, found))

    def count(self, where: Filter) -> int:
        with self._database.snapshot() as sql:
            return sum(
                sql.execute(f"SELECT count(*) FROM {scan.source}", scan.values).fetchone()[0]
                for scan in self._scanner.scans(sql, self._disk_plan(sql, where), where)
            )

    def remove(self, ids: Sequence[int]) -> None:
        if ids:
            with self._database.transaction() as sql:
                self._rewrite(sql, ids, ())

    def remove_where(self, where: Filter) -> int:
        onwards = where._replace(end_ms=LAST_MS)
        with self._database.transaction() as sql:
            ids = [
                each
                for scan in self._scanner.scans(sql, self._disk_plan(sql, onwards), onwards)
                for (each,) in sql.execute(
                    f"SELECT s.id FROM {scan.source} AND first_timestamp_ms <= ?",
                    (*scan.values, where.end_ms),
                )
            ]
            if ids:
                self._rewrite(sql, ids, ())
        return len(ids)

    def at_stage(
        self, stage: int, start_ms: int, end_ms: int, limit: int, scene: tuple[str, str] | None
    ) -> list[WorldState]:
        source = "states_by_time WHERE"
        if scene is not None:
            source = "aged_states WHERE space = ? AND scene_id = ? AND stage > 0 AND"
        found = self._database.fetch(
            f"SELECT {rows.UNLINKED_STATE} FROM states INDEXED BY {source} collection = ?"
            " AND stage = ? AND timestamp_ms BETWEEN ? AND ? ORDER BY timestamp_ms, id LIMIT +?",
            (*(scene or ()), self._id, stage, start_ms, end_ms, limit),
        )
        return list(map(to_state, found))

    def fold(self, stage: int, kept: Sequence[tuple[WorldState, Sequence[int]]]) -> None:
        with self._database.transaction() as sql:
            for state, _ in kept:
                vector = np.array(state.vector, STORED_FLOAT).tobytes()
                sql.execute(
                    "UPDATE states SET stage = ?, count = ?, first_timestamp_ms = ?, vector = ?"
                    " WHERE id = ?",
                    (stage, state.count, state.first_timestamp_ms, vector, state.id),
                )
            folded = [each for _, ids in kept for each in ids]
            self._rewrite(sql, folded, [state.id for state, ids in kept if ids])

    def close(self) -> None:
        self._drop_cache()
        if self._owns_database:
            self._database.close()

    def _open(self, given: Mapping[str, Any]) -> tuple[int, CollectionSettings]:
        find = "SELECT id, settings FROM collections WHERE name = ?"
        if not self._database.fetch(find, (self._name,)):
            settings = json.dumps(settle(self._name, given, None).as_json())
            with self._database.transaction() as sql:
                sql.execute(
                    "INSERT OR IGNORE INTO collections (name, settings) VALUES (?, ?)",
                    (self._name, settings),
                )
        [(collection, stored)] = self._database.fetch(find, (self._name,))
        return collection, settle(self._name, given, rows.to_settings(self._name, stored))

    def _counters(self, sql: sqlite3.Connection) -> tuple[int, int, int]:
        counters: tuple[int, int, int] | None = sql.execute(
            "SELECT states, last_id, revision FROM collections WHERE id = ? AND name = ?",
            (self._id, self._name),
        ).fetchone()
        if counters is None:
            raise StoreError(f"The collection {self._name!r} is gone. Open the store again.")
        return counters

    def _disk_plan(self, sql: sqlite3.Connection, where: Filter, limit: float = np.inf) -> Plan:
        if self._plan in (Plan.TIME_INDEX, Plan.HILBERT):
            return self._plan
        return self._scanner.choose(sql, where, limit)

    def _newest_on_disk(
        self, sql: sqlite3.Connection, where: Filter, limit: int
    ) -> tuple[list[int], Effort]:
        plan = self._disk_plan(sql, where, limit)
        found: list[tuple[int, int]] = []
        ranges = 0
        for scan in self._scanner.scans(sql, plan, where):
            ranges += scan.hilbert_ranges
            found += sql.execute(
                f"SELECT timestamp_ms, s.id FROM {scan.source} {NEWEST_FIRST} LIMIT +?",
                (*scan.values, limit),
            )
            if plan is Plan.HILBERT and len(found) >= limit:
                break
        ids = [each for _, each in sorted(found, reverse=True)[:limit]]
        return ids, Effort(plan, len(found), ranges)

    def _usable_cache(self, sql: sqlite3.Connection, *, wanted: bool) -> Cache | None:
        """Return the cache, brought up to date, or None if it is not wanted or does not fit."""
        if not (wanted if self._plan is None else self._plan is Plan.MEMORY):
            return None
        states, last_id, revision = self._counters(sql)
        # Detach the cache while updating it, so that a failure cannot leave it half updated.
        cache, self._cache = self._cache, None
        if cache_bytes_for(states, self.settings.vector_size) > self._cache_bytes:
            return None
        if cache is None or cache.revision != revision or cache.last_id > last_id:
            cache = Cache(self._id, self.settings.vector_size, revision)
        if cache.last_id != last_id:
            self._database.on_rollback(self._drop_cache)
            cache.catch_up(sql, last_id, states)
        self._cache = cache
        return cache

    def _rewrite(
        self, sql: sqlite3.Connection, removed: Sequence[int], changed: Sequence[int]
    ) -> None:
        """Delete states and set a new revision, which makes other clients reload their caches."""
        _, _, before = self._counters(sql)
        gone = sql.execute(f"DELETE FROM states WHERE id IN {IDS}", (id_list(removed),)).rowcount
        # Random, not a counter: a revision that was rolled back must never be used again.
        revision = secrets.randbits(48)
        sql.execute(
            "UPDATE collections SET states = states - ?, revision = ? WHERE id = ?",
            (gone, revision, self._id),
        )
        cache, self._cache = self._cache, None
        if cache is not None and cache.revision == before:
            self._database.on_rollback(self._drop_cache)
            cache.remove(removed)
            cache.refresh_vectors(sql, changed)
            cache.revision = revision
            self._cache = None if cache.is_sparse else cache

    def _drop_cache(self) -> None:
        self._cache = None

"""The query plan that works in memory: columns in time order, skipping scenes that cannot match.

A scene is one thing seen many times, so its vectors lie in a narrow cone. No vector in a cone is
closer to a query than the cone's edge is. Where scenes are not like that, nothing is skipped.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import validation
from ..filters import Filter
from ..ranking import Hit, Ranking, unit
from ..state import Floats, Integers
from .rows import IDS, id_list, to_vectors

Codes = NDArray[np.int32]

# Later scenes share one cone that holds everything, which bounds the memory and the work.
MOST_CONES = 2048
_ROWS_AT_ONCE = 2048
_ROWS_FOR_AXES = 16_384
_ROWS_FOR_CUT = 256

_NUMBERS = {
    "id": np.int64,
    "timestamp_ms": np.int64,
    "x": np.float64,
    "y": np.float64,
    "z": np.float64,
    "confidence": np.float64,
}
_SELECT = f"SELECT {', '.join(_NUMBERS)}, space, scene_id, vector FROM states"
_BYTES_BESIDE_VECTOR = 56
_READ_AT_ONCE = 1024
_METADATA_COLUMNS = 8
# Up to this many late arrivals wait in an unsorted tail, which every query masks in full.
UNSORTED_ROWS = 4096
# Above this share of a stretch, multiplying all of it is quicker than gathering what passed.
_GATHER_SHARE = 0.25
# With fewer rows than this, scoring them all is quicker than choosing among them.
CONES_FROM_ROWS = 4096
_DELETED = -1


class Cones:
    """For each scene an axis, and the least cosine between it and any of the scene's vectors."""

    def __init__(self, scenes: Codes, units: Floats) -> None:
        self.fitted_rows = len(scenes)
        self._axes = np.zeros((0, units.shape[1]), np.float32)
        self._edges = np.zeros(0)
        sample = np.random.default_rng(0).permutation(len(scenes))[:_ROWS_FOR_AXES]
        self._add_axes(scenes, units, sample)
        for start in range(0, len(scenes), _ROWS_AT_ONCE):
            self.widen(scenes[start : start + _ROWS_AT_ONCE], units[start : start + _ROWS_AT_ONCE])

    def widen(self, scenes: Codes, units: Floats) -> None:
        """Make the cones hold these vectors too."""
        self._add_axes(scenes, units, np.arange(len(scenes)))
        own = scenes < MOST_CONES
        cosines = np.einsum("ij,ij->i", units[own], self._axes[scenes[own]])
        np.minimum.at(self._edges, scenes[own], cosines.astype(np.float64))

    def narrow(
        self, scenes: Codes, units: Floats, passed: Integers | None, ranking: Ranking
    ) -> Integers | None:
        """Drop from the rows that passed (None for all) those that cannot make the cut."""
        if passed is not None:
            scenes = scenes[passed]
        towards = (self._axes @ ranking.query).astype(np.float64)
        # Any few rows give a lower bound for the winners' scores. The likeliest scene gives the
        # highest.
        likely = (scenes == int(towards.argmax())).nonzero()[0][
            -max(_ROWS_FOR_CUT, ranking.limit) :
        ]
        if len(likely) < ranking.limit:
            return passed
        scores = units.take(likely if passed is None else passed[likely], axis=0) @ ranking.query
        cut = np.partition(scores, -ranking.limit)[-ranking.limit] - ranking.weight
        error = 2 * ranking.error
        to_axis = np.arccos(np.clip(towards + error, -1, 1))
        half_width = np.arccos(np.clip(self._edges - error, -1, 1))
        may_win = np.cos(np.maximum(to_axis - half_width, 0)) >= cut - 2 * error
        if may_win.mean() > 0.5:
            return passed
        kept: Integers = np.append(may_win, True).take(scenes, mode="clip").nonzero()[0]
        return kept if passed is None else passed[kept]

    def _add_axes(self, scenes: Codes, units: Floats, rows: Integers) -> None:
        known, needed = len(self._axes), min(int(scenes.max()) + 1, MOST_CONES)
        if needed <= known:
            return
        rows = rows[(scenes[rows] >= known) & (scenes[rows] < needed)]
        sums = np.zeros((needed - known, units.shape[1]), np.float32)
        for scene in np.unique(scenes[rows]):
            sums[scene - known] = units[rows[scenes[rows] == scene]].sum(axis=0)
        sums[~sums.any(axis=1), 0] = 1  # Any axis is correct, though a poor one skips fewer rows.
        self._axes = np.concatenate([self._axes, unit(sums)])
        self._edges = np.concatenate([self._edges, np.ones(len(sums))])


def cache_bytes_for(states: int, vector_size: int) -> int:
    """Return the memory that a cache of this many states takes."""
    return states * (_BYTES_BESIDE_VECTOR + 4 * vector_size)


class Cache:
    """A copy of one collection's columns, as of one `last_id` and `revision`."""

    def __init__(self, collection: int, vector_size: int, revision: int) -> None:
        self.revision = revision
        self.last_id = 0
        self._collection = collection
        self._vector_size = vector_size
        self._columns: dict[str, NDArray[Any]] = {
            **{name: np.empty(0, kind) for name, kind in _NUMBERS.items()},
            "space": np.empty(0, np.int32),
            "scene_id": np.empty(0, np.int32),
            "unit": np.empty((0, vector_size), np.float32),
        }
        self._codes: dict[str, dict[str, int]] = {"space": {}, "scene_id": {}}
        # For each metadata key that was filtered on: a 64-bit hash of each row's term.
        self._terms: dict[str, Integers] = {}
        self._cones: Cones | None = None
        self._size = self._sorted = self._deleted = 0

    def catch_up(self, sql: sqlite3.Connection, last_id: int, states: int) -> None:
        """Read the states that were inserted since the last look."""
        self._reserve(states + self._deleted)
        if self.last_id:
            source = "NOT INDEXED WHERE collection = ? AND id > ? AND id <= ?"
            rows = sql.execute(f"{_SELECT} {source}", (self._collection, self.last_id, last_id))
        else:
            source = "INDEXED BY states_by_time WHERE collection = ?"
            rows = sql.execute(f"{_SELECT} {source}", (self._collection,))
        while part := rows.fetchmany(_READ_AT_ONCE):
            self._append(part)
        self.last_id = last_id
        if self._size - self._sorted > UNSORTED_ROWS:
            self._sort()

    def remove(self, ids: Sequence[int]) -> None:
        """Drop states, wiping their vectors."""
        rows = self._rows_of(ids)
        self._columns["space"][rows] = _DELETED
        self._columns["unit"][rows] = 0
        self._deleted += len(rows)

    @property
    def is_sparse(self) -> bool:
        """Whether so many rows were deleted that reloading the cache is worthwhile."""
        return self._deleted > self._size // 4

    def refresh_vectors(self, sql: sqlite3.Connection, ids: Sequence[int]) -> None:
        """Read again the vectors of states that became summaries."""
        rows = self._rows_of(ids)
        if len(rows):
            blobs = self._stored(sql, "vector", rows)
            self._columns["unit"][rows] = unit(to_vectors(blobs, self._vector_size))
            self._widen_cones(rows)

    def newest(self, sql: sqlite3.Connection, where: Filter, limit: int) -> tuple[list[int], int]:
        """Return the ids of the newest states that pass, and how many passed."""
        rows = np.concatenate(
            [
                np.arange(part.start, part.stop) if passed is None else passed + part.start
                for part, passed in self._passing(sql, where)
            ]
        )
        ids, times = self._columns["id"][rows], self._columns["timestamp_ms"][rows]
        if len(rows) > limit:
            recent = times >= np.partition(times, -limit)[-limit]
            ids, times = ids[recent], times[recent]
        return ids[np.lexsort((ids, times))[::-1][:limit]].tolist(), len(rows)

    def similar(
        self, sql: sqlite3.Connection, where: Filter, ranking: Ranking
    ) -> tuple[list[Hit], int]:
        """Return the best of the states that pass, and how many passed."""
        units, times = self._columns["unit"], self._columns["timestamp_ms"]
        shortlist, candidates = [], 0
        for part, passed in self._passing(sql, where):
            passing = part.stop - part.start if passed is None else len(passed)
            candidates += passing
            if passing >= CONES_FROM_ROWS and where.scene_id is None:
                scenes = self._columns["scene_id"][part]
                passed = self._fitted_cones().narrow(scenes, units[part], passed, ranking)
            if passed is None:
                rough = units[part] @ ranking.query
            elif len(passed) > (part.stop - part.start) * _GATHER_SHARE:
                rough = (units[part] @ ranking.query)[passed]
            else:
                rough = units[part].take(passed, axis=0) @ ranking.query
            close = ranking.contenders(rough, ranking.weight)
            rows = (close if passed is None else passed[close]) + part.start
            if ranking.weight and len(rows) > 8 * ranking.limit:
                rows = rows[ranking.contenders(rough[close] - ranking.penalties(times[rows]), 0)]
            shortlist.append(rows)
        rows = shortlist[0] if len(shortlist) == 1 else np.concatenate(shortlist)
        return ranking.best(units, times, self._columns["id"], rows), candidates

    def _fitted_cones(self) -> Cones:
        if self._cones is None or self._size > 2 * self._cones.fitted_rows:
            self._cones = Cones(
                *(self._columns[name][: self._size] for name in ("scene_id", "unit"))
            )
        return self._cones

    def _widen_cones(self, rows: Integers | slice) -> None:
        if self._cones is not None:
            self._cones.widen(self._columns["scene_id"][rows], self._columns["unit"][rows])

    def _passing(
        self, sql: sqlite3.Connection, where: Filter
    ) -> list[tuple[slice, Integers | None]]:
        """Return stretches of rows, each with the offsets in it that pass, or None for all."""
        times = self._columns["timestamp_ms"]
        low, high = times[: self._sorted].searchsorted((where.start_ms, where.end_ms + 1)).tolist()
        window = slice(low, max(low, high))
        parts = [(window, self._mask(sql, where, window, []))]
        if self._sorted < self._size:
            tail = slice(self._sorted, self._size)
            in_time = [times[tail] >= where.start_ms, times[tail] <= where.end_ms]
            parts.append((tail, self._mask(sql, where, tail, in_time)))
        return parts

    def _mask(
        self, sql: sqlite3.Connection, where: Filter, part: slice, tests: list[NDArray[np.bool_]]
    ) -> Integers | None:
        columns = self._columns
        spaces = [code for name, code in self._codes["space"].items() if name in where.spaces]
        if self._deleted or len(spaces) < len(self._codes["space"]):
            stored = columns["space"][part]
            tests.append(stored == spaces[0] if len(spaces) == 1 else np.isin(stored, spaces))
        if where.scene_id is not None:
            tests.append(
                columns["scene_id"][part] == self._codes["scene_id"].get(where.scene_id, -1)
            )
        if where.box is not None:
            for axis, low, high in where.box.axes:
                values = columns[axis][part]
                tests += values >= low, values <= high
        if where.min_confidence:
            tests.append(columns["confidence"][part] >= where.min_confidence)
        for key, term in where.terms:
            tests.append(self._term_column(sql, key)[part] == hash(term))
        if not tests:
            return None
        passed = tests.pop()
        for test in tests:
            passed &= test
        return passed.nonzero()[0]

    def _term_column(self, sql: sqlite3.Connection, key: str) -> Integers:
        parts = [self._terms.pop(key, np.empty(0, np.int64))]
        for start in range(len(parts[0]), self._size, _READ_AT_ONCE):
            rows = np.arange(start, min(start + _READ_AT_ONCE, self._size))
            texts = self._stored(sql, "metadata", rows)
            hashes = {text: hash(validation.term_of(text or "{}", key)) for text in set(texts)}
            parts.append(np.array([hashes[text] for text in texts], np.int64))
        if len(self._terms) == _METADATA_COLUMNS:
            del self._terms[next(iter(self._terms))]
        self._terms[key] = np.concatenate(parts) if len(parts) > 1 else parts[0]
        return self._terms[key]

    def _stored(self, sql: sqlite3.Connection, column: str, rows: Integers) -> list[Any]:
        ids = self._columns["id"][rows].tolist()
        query = f"SELECT id, {column} FROM states WHERE id IN {IDS}"
        found = dict(sql.execute(query, (id_list(ids),)))
        return [found.get(each) for each in ids]

    def _rows_of(self, ids: Sequence[int]) -> Integers:
        return np.isin(self._columns["id"][: self._size], ids).nonzero()[0]

    def _reserve(self, rows: int) -> None:
        if rows > len(self._columns["id"]):
            # Unused capacity costs no memory until it is written to.
            room = rows + rows // 2 + _READ_AT_ONCE
            for name, old in self._columns.items():
                self._columns[name] = np.empty((room, *old.shape[1:]), old.dtype)
                self._columns[name][: self._size] = old[: self._size]

    def _append(self, rows: list[Any]) -> None:
        start, end = self._size, self._size + len(rows)
        self._reserve(end)
        *numbers, spaces, scenes, blobs = zip(*rows, strict=True)
        for name, values in zip(_NUMBERS, numbers, strict=True):
            self._columns[name][start:end] = values
        for name, texts in ("space", spaces), ("scene_id", scenes):
            codes = self._codes[name]
            self._columns[name][start:end] = [codes.setdefault(text, len(codes)) for text in texts]
        self._columns["unit"][start:end] = unit(to_vectors(blobs, self._vector_size))
        self._size = end
        self._widen_cones(slice(start, end))
        times = self._columns["timestamp_ms"][max(start - 1, 0) : end]
        if self._sorted == start and (times[1:] >= times[:-1]).all():
            self._sorted = end

    def _sort(self) -> None:
        times = self._columns["timestamp_ms"][: self._size]
        start = int(times[: self._sorted].searchsorted(times[self._sorted :].min(), "right"))
        order = times[start:].argsort(kind="stable") + start
        for column in self._columns.values():
            column[start : self._size] = column[order]
        self._terms = {key: column[:start] for key, column in self._terms.items()}
        self._sorted = self._size

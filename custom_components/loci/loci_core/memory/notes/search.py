"""Hybrid search: BM25 and cosine rankings, each filtered before its cut, fused by rank."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...text.tokens import keywords
from ..audience import AMONG, Audience
from . import index
from .model import NoteScope, NoteType, TextVector
from .rows import FADING_ROW, Now, fades_as
from .vectors import VectorCache

DEPTH = 30
"""How far down each ranking counts, at least."""
_FIRST_BATCH, _LARGEST_BATCH = 64, 4096
_SPACES = "space IN (SELECT value FROM json_each(:spaces))"
_PASSES = f"""(CASE WHEN entry < 0
    THEN :readings AND EXISTS (SELECT 1 FROM readings WHERE id = -entry AND {_SPACES})
    ELSE EXISTS (SELECT 1 FROM notes WHERE id = entry AND {_SPACES} AND superseded_ms IS NULL
        AND (scope = 'global' OR group_name = coalesce(:group, group_name))
        AND type = coalesce(:type, type) AND scope = coalesce(:scope, scope))
    END)"""


class Floors(NamedTuple):
    """What tells a match from the nearest junk. benchmarks/recall tunes them."""

    cosine: float = 0.3
    coverage: float = 0.5
    """The share of the query's terms that an entry has."""
    good_cosine: float = 0.4
    good_coverage: float = 0.6
    """A match that reaches neither of the good ones is weak."""


FLOORS = Floors()


@dataclass(frozen=True, slots=True)
class NoteFilter:
    audience: Audience
    group: str | None
    """None for every group."""
    type: NoteType | None
    scope: NoteScope | None
    min_confidence: float | None
    """None for all that has not faded away."""
    readings: bool


class Ranked(NamedTuple):
    entry: int
    score: float
    by_keyword: bool
    by_vector: bool
    weak: bool


class Search:
    """One query's view of the indexes. The caller holds the database for as long as it lasts."""

    def __init__(self, sql: Connection, cache: VectorCache, now: Now, wanted: NoteFilter) -> None:
        self._sql = sql
        self._cache = cache
        self._now = now
        self.spaces = wanted.audience.spaces
        self._least = wanted.min_confidence
        self._values = {
            "spaces": wanted.audience.as_json,
            "group": wanted.group,
            "type": wanted.type,
            "scope": wanted.scope,
            "readings": wanted.readings and not wanted.type and wanted.scope is not NoteScope.GROUP,
        }

    def fused(
        self,
        terms: Sequence[str],
        embedding: TextVector | None,
        depth: int,
        floors: Floors = FLOORS,
    ) -> list[Ranked]:
        # To the model one code is much like another, and it would offer the wrong one.
        if terms and all(map(index.is_code, terms)):
            embedding = None
        cosines = self.by_vector(embedding, depth, floors.cosine) if embedding else {}
        candidates = self.by_keyword(terms, depth)
        held = index.held(self._sql, terms, candidates)
        coverage = {entry: len(held[entry]) / len(terms) for entry in candidates}
        # Having only some of the words will not do for an entry that its vector speaks against.
        far = self._embedded(candidates, embedding) - cosines.keys() if embedding else set()
        by_keyword = [
            entry
            for entry in candidates
            if coverage[entry] >= (floors.good_coverage if entry in far else floors.coverage)
        ]
        scores: dict[int, float] = defaultdict(float)
        for ranking in (by_keyword, cosines):
            for rank, entry in enumerate(ranking, 1):
                scores[entry] += 1 / (self._now.settings.rrf_k + rank)

        def is_weak(entry: int) -> bool:
            is_near = cosines.get(entry, 0) >= floors.good_cosine
            return not is_near and coverage.get(entry, 0) < floors.good_coverage

        return [
            Ranked(entry, scores[entry], entry in by_keyword, entry in cosines, is_weak(entry))
            for entry in sorted(scores, key=lambda entry: (is_weak(entry), -scores[entry]))
        ]

    def by_keyword(self, terms: Sequence[str], depth: int) -> list[int]:
        batches = _batches(index.ranked(self._sql, terms, _PASSES, self._values))
        return list(islice(self._admitted(batches), depth))

    def by_vector(self, embedding: TextVector, depth: int, floor: float) -> dict[int, float]:
        """Return entries with their cosines, the nearest first."""
        ids, cosines = self._cache.cosines(embedding, self._now.ms)
        near = np.flatnonzero(cosines >= floor)[::-1]
        near = near[np.argsort(-cosines[near], kind="stable")]
        cosine_of: dict[int, float] = {}

        def entries(batch: NDArray[np.intp]) -> list[int]:
            live = self._sql.execute(
                "SELECT given.key, entry FROM json_each(:ids) AS given"
                f" CROSS JOIN recall_vectors AS v ON v.id = given.value WHERE {_PASSES}"
                " ORDER BY given.key",
                {**self._values, "ids": json.dumps(ids[batch].tolist())},
            ).fetchall()
            cosine_of.update((entry, float(cosines[batch[at]])) for at, entry in live)
            return [entry for _, entry in live]

        admitted = self._admitted(entries(np.array(batch)) for batch in _batches(near.tolist()))
        return {entry: cosine_of[entry] for entry in islice(admitted, depth)}

    def notes_since(self, word: str, since_ms: int, most: int) -> set[int]:
        """Return the last notes that have the word and were written since then."""
        query = (
            "SELECT recall_index.rowid FROM recall_index"
            " CROSS JOIN notes n ON n.id = recall_index.rowid WHERE recall_index MATCH ?"
            f" AND +updated_ms >= ? AND +space {AMONG} ORDER BY recall_index.rowid DESC LIMIT ?"
        )
        return self._having(word, query, since_ms, self._values["spaces"], most)

    def readings_with(self, word: str, most: int) -> set[int]:
        """Return the last readings that have the word. Their entries count down."""
        query = (
            "SELECT recall_index.rowid FROM recall_index"
            " CROSS JOIN readings r ON r.id = -recall_index.rowid WHERE recall_index MATCH ?"
            f" AND recall_index.rowid < 0 AND +space {AMONG} ORDER BY recall_index.rowid LIMIT ?"
        )
        return self._having(word, query, self._values["spaces"], most)

    def _having(self, word: str, query: str, *values: object) -> set[int]:
        phrase = index.expression([" ".join(keywords(word))])
        found = self._sql.execute(query, (phrase, *values))
        return set(self._admitted([[row[0] for row in found]]))

    def _embedded(self, entries: list[int], embedding: TextVector) -> set[int]:
        query = f"SELECT entry FROM recall_vectors WHERE entry {AMONG} AND +model = ?"
        found = self._sql.execute(query, (json.dumps(entries), embedding.model))
        return {entry for (entry,) in found}

    def _admitted(self, batches: Iterable[list[int]]) -> Iterator[int]:
        """Yield those that pass the filter, in order."""
        for batch in filter(None, batches):
            found = self._sql.execute(
                f"SELECT entry, n.type, episodes NOT NULL, NOT ({FADING_ROW}), confidence,"
                " strength, used_ms FROM (SELECT value AS entry FROM json_each(:entries))"
                f" LEFT JOIN notes n ON n.id = entry WHERE {_PASSES}",
                {**self._values, "entries": json.dumps(batch)},
            )
            passed = {entry for entry, *note in found if entry < 0 or self._is_sure_enough(*note)}
            yield from filter(passed.__contains__, batch)

    def _is_sure_enough(
        self, kind: NoteType, is_digest: bool, lasts: bool, stated: float, stored: float, used: int
    ) -> bool:
        strength = self._now.strength(fades_as(kind, is_digest), stored, used, lasts=lasts)
        if self._least is None:
            return strength >= self._now.settings.cleanup_confidence_floor
        return round(stated * strength, 3) >= self._least


def _batches(items: Iterable[int]) -> Iterator[list[int]]:
    rest, size = iter(items), _FIRST_BATCH
    while batch := list(islice(rest, size)):
        yield batch
        size = min(4 * size, _LARGEST_BATCH)

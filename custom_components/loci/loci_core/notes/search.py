"""Hybrid search: BM25 and cosine rankings, each filtered and then fused."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..clock import MINUTE_MS
from ..db import Database
from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS, VECTOR_SIZE
from ..privacy import AMONG, Audience
from ..storage import fulltext
from ..text import keywords
from .model import NoteScope, NoteType, TextVector, Wording
from .rows import FADING_ROW, Now, fades_as

Floats = NDArray[np.float32]

IDLE_MS = 30 * MINUTE_MS
_BLOCK = 4096
# This many rows, as floats, fit in the CPU cache between being converted and multiplied.
_STEP = 256

DEPTH = 30
"""The least number of results taken from each ranking."""
_FIRST_BATCH, _LARGEST_BATCH = 64, 4096
_SPACES = "space IN (SELECT value FROM json_each(:spaces))"
_PASSES = f"""(CASE WHEN entry < 0
    THEN :readings AND EXISTS (SELECT 1 FROM readings WHERE id = -entry AND {_SPACES})
    ELSE EXISTS (SELECT 1 FROM notes WHERE id = entry AND {_SPACES} AND superseded_ms IS NULL
        AND (scope = 'global' OR group_name = coalesce(:group, group_name))
        AND type = coalesce(:type, type) AND scope = coalesce(:scope, scope))
    END)"""

_OPENS = r"(?P<opens>(?:^|[.!?:\n])[^\w.!?:\n]*)"
_WORD = re.compile(rf"{_OPENS}?(?P<word>\w+(?:-\w+)*)(?P<owns>['\u2019]s\b)?")
_NOTES_CONSULTED = 5
_WORDS_CONSULTED = 8


class _Block(NamedTuple):
    ids: NDArray[np.int64]
    codes: NDArray[np.int8]
    lengths: Floats


def unit(embedding: TextVector) -> Floats:
    """Check an embedding, and return its vector."""
    size, odd = divmod(len(embedding.vector), 4)
    if 0 < len(embedding.model) <= TEXT_CHARACTERS and 0 < size <= VECTOR_SIZE and not odd:
        vector = np.frombuffer(embedding.vector, "<f4")
        if np.isfinite(vector).all() and vector.any():
            wide = vector.astype(np.float64)
            scaled: Floats = (wide / np.linalg.norm(wide)).astype(np.float32)
            return scaled
    raise BadInputError(
        "bad_embedding", "An embedding needs its model's name, and finite 32-bit floats, not all 0."
    )


def put(sql: Connection, entry: int, embedding: TextVector) -> None:
    vector = unit(embedding)
    codes = np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8)
    sql.execute(
        "REPLACE INTO recall_vectors SELECT NULL, entry, space, ?, ? FROM recall_vectors"
        " WHERE entry = ?",
        (embedding.model, codes.tobytes(), entry),
    )


def likeness(sql: Connection, entry: int, embedding: TextVector) -> float | None:
    """Return the cosine, or None if the entry has no vector of that model."""
    vector = unit(embedding)
    row = sql.execute(
        "SELECT vector FROM recall_vectors WHERE entry = ? AND model = ? AND length(vector) = ?",
        (entry, embedding.model, len(vector)),
    ).fetchone()
    if row is None:
        return None
    stored = np.frombuffer(row[0], np.int8).astype(np.float32)
    return float(stored @ vector) / max(float(np.linalg.norm(stored)), 1)


class VectorCache:
    """Caches one model's vectors, up to a number of bytes. The rest are read for each search.

    Rows never change and ids only grow, so reading the new rows keeps it up to date with any
    process. It may return the id of a deleted row. The database's lock guards it.
    """

    def __init__(self, database: Database, most_bytes: int) -> None:
        self._database = database
        self._most_bytes = most_bytes
        self._blocks: list[_Block] = []
        self._kind = ("", 0)
        self._used_ms = 0

    @property
    def bytes(self) -> int:
        return sum(part.nbytes for block in self._blocks for part in block)

    def clear(self) -> None:
        with self._database.reading():
            self._blocks = []

    def clear_if_idle(self, now_ms: int) -> None:
        if abs(now_ms - self._used_ms) >= IDLE_MS:
            self.clear()

    def cosines(self, embedding: TextVector, now_ms: int) -> tuple[NDArray[np.int64], Floats]:
        """Return the ids of that model's rows in `recall_vectors`, and the cosine of each."""
        query = unit(embedding)
        ids, cosines = [np.empty(0, np.int64)], [np.empty(0, np.float32)]
        floats = np.empty((_STEP, len(query)), np.float32)
        with self._database.reading() as sql:
            if self._kind != (kind := (embedding.model, len(query))):
                self._blocks, self._kind = [], kind
            self._used_ms = now_ms
            self._database.on_rollback(self.clear)
            for block in self._every_block(sql):
                products = np.empty(len(block.ids), np.float32)
                for start in range(0, len(products), _STEP):
                    codes = block.codes[start : start + _STEP]
                    floats[: len(codes)] = codes
                    np.dot(floats[: len(codes)], query, out=products[start : start + _STEP])
                ids.append(block.ids)
                cosines.append(products / block.lengths)
        return np.concatenate(ids), np.concatenate(cosines)

    def _every_block(self, sql: Connection) -> Iterator[_Block]:
        yield from list(self._blocks)
        after, has_room = int(self._blocks[-1].ids[-1]) if self._blocks else 0, True
        while block := self._read(sql, after):
            yield block
            after = int(block.ids[-1])
            has_room &= self.bytes + sum(part.nbytes for part in block) <= self._most_bytes
            if has_room:
                self._keep(block)

    def _keep(self, block: _Block) -> None:
        if self._blocks and len(self._blocks[-1].ids) + len(block.ids) <= _BLOCK:
            last = self._blocks.pop()
            block = _Block(
                np.concatenate((last.ids, block.ids)),
                np.concatenate((last.codes, block.codes)),
                np.concatenate((last.lengths, block.lengths)),
            )
        self._blocks.append(block)

    def _read(self, sql: Connection, after: int) -> _Block | None:
        rows = sql.execute(
            "SELECT id, vector FROM recall_vectors WHERE model = ? AND length(vector) = ?"
            " AND id > ? ORDER BY id LIMIT ?",
            (*self._kind, after, _BLOCK),
        ).fetchall()
        if not rows:
            return None
        ids, blobs = zip(*rows, strict=True)
        codes = np.frombuffer(b"".join(blobs), np.int8).reshape(len(ids), -1)
        squares = np.einsum("ij,ij->i", codes, codes, dtype=np.float32)
        return _Block(np.array(ids, np.int64), codes, np.sqrt(np.maximum(squares, 1)))


class Floors(NamedTuple):
    """The thresholds that separate a match from the nearest junk. benchmarks/recall tunes them."""

    cosine: float = 0.3
    coverage: float = 0.5
    """The share of the query's terms that an entry has."""
    good_cosine: float = 0.4
    good_coverage: float = 0.6
    """A match that reaches neither `good_cosine` nor `good_coverage` is weak."""


FLOORS = Floors()


@dataclass(frozen=True, slots=True)
class NoteFilter:
    audience: Audience
    group: str | None
    """None for every group."""
    type: NoteType | None
    scope: NoteScope | None
    min_confidence: float | None
    """None for every note that has not faded away."""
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
        self._min_confidence = wanted.min_confidence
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
        # The model cannot tell codes apart and would offer a wrong one, so use only keywords.
        if terms and all(map(fulltext.is_code, terms)):
            embedding = None
        cosines = self.by_vector(embedding, depth, floors.cosine) if embedding else {}
        candidates = self.by_keyword(terms, depth)
        held = fulltext.held(self._sql, terms, candidates)
        coverage = {entry: len(held[entry]) / len(terms) for entry in candidates}
        # An entry whose vector is far from the query's needs more of the query's words.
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

    def by_keyword(self, terms: Sequence[str], depth: int, *, every: bool = False) -> list[int]:
        batches = _batches(fulltext.ranked(self._sql, terms, _PASSES, self._values, every=every))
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
        """Return the newest readings that have the word. A newer reading has a lower entry."""
        query = (
            "SELECT recall_index.rowid FROM recall_index"
            " CROSS JOIN readings r ON r.id = -recall_index.rowid WHERE recall_index MATCH ?"
            f" AND recall_index.rowid < 0 AND +space {AMONG} ORDER BY recall_index.rowid LIMIT ?"
        )
        return self._having(word, query, self._values["spaces"], most)

    def _having(self, word: str, query: str, *values: object) -> set[int]:
        phrase = fulltext.expression([" ".join(keywords(word))])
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
        if self._min_confidence is None:
            return strength >= self._now.settings.cleanup_confidence_floor
        return round(stated * strength, 3) >= self._min_confidence


def _batches(items: Iterable[int]) -> Iterator[list[int]]:
    rest, size = iter(items), _FIRST_BATCH
    while batch := list(islice(rest, size)):
        yield batch
        size = min(4 * size, _LARGEST_BATCH)


class ProperNames:
    """The proper names in one query, recognised by their capitals there or else in the notes."""

    def __init__(self, sql: Connection, audience: Audience, wording: Wording, query: str) -> None:
        self._sql = sql
        self._audience = audience
        self._wording = wording
        self._asked = set(keywords(query))
        self._names: list[set[str]] = []
        words = list(self._content_words(query))[:_WORDS_CONSULTED]
        has_case = any(word.islower() for word in query.split())
        end = None
        for each in words:
            capitalised = has_case and _is_capitalised(each) and each["opens"] is None
            if capitalised or self._is_name_in_notes(each["word"]):
                if end != each.start("word") - 1:  # "Dr Patel" is one name, and either will do.
                    self._names.append(set())
                self._names[-1].update(keywords(each["word"]))
                end = each.end()

    def are_others_in(self, text: str) -> bool:
        """Tell whether a text lacks a name that was asked about, and may have another."""
        if not self._names:
            return False
        tokens = set(keywords(text))
        return any(name.isdisjoint(tokens) for name in self._names) and any(
            _is_capitalised(each) and self._asked.isdisjoint(keywords(each["word"]))
            for each in self._content_words(text)
        )

    def _content_words(self, text: str) -> Iterator[re.Match[str]]:
        stop_words = self._wording.stop_words
        return (each for each in _WORD.finditer(text) if each["word"].lower() not in stop_words)

    def _is_name_in_notes(self, word: str) -> bool:
        """Tell whether the notes capitalise the word.

        One capital that starts a sentence is not enough.
        """
        if not word.isalpha() or not (tokens := keywords(word)):
            return False
        texts = self._sql.execute(
            "SELECT title || char(10) || content FROM recall_index"
            " CROSS JOIN notes ON notes.id = recall_index.rowid"
            f" WHERE recall_index MATCH ? AND +space {AMONG} LIMIT {_NOTES_CONSULTED}",
            (fulltext.expression(tokens[:1]), self._audience.as_json),
        )
        uses = [
            each
            for (text,) in texts.fetchall()
            for each in _WORD.finditer(text)
            if each["word"].casefold() == word.casefold()
        ]
        telling = any(each["opens"] is None or each["owns"] for each in uses)
        return (telling or len(uses) > 1) and all(map(_is_capitalised, uses))


def _is_capitalised(match: re.Match[str]) -> bool:
    return match["word"].isalpha() and match["word"].istitle()

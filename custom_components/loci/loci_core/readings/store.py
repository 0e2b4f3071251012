"""Stores the text that was read, with where, when and on what, and each sender's last picture."""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from sqlite3 import Connection

from ..clock import MINUTE_MS
from ..db import Database
from ..model import Certainty, Evidence, Occasion, Period, Place, Thing
from ..privacy import ALL_TIME, AMONG, EVERYONE, Audience, Scope, tombstones
from ..storage import catalogue, evidence
from ..text import clarity, covers, plain
from . import index
from .page import Basis, Page, Tie, encode, without
from .search import Nearness, ReadingHit, best_hit, entry_pattern, index_entry, index_query
from .withholding import readable

SITTING_MS = 10 * MINUTE_MS
"""Looks at one text within this time become one reading."""
PASSING_PER_PLACE = 1000
_REPEATS_KEPT = 30
_BATCH = 100
_TIED = "r.id IN (SELECT reading_id FROM reading_ties WHERE key = ?)"


@dataclass(frozen=True, slots=True)
class ShownPicture:
    space: str
    sender: str
    """A user's id or a pendant's, if that is known."""
    at_ms: int
    """When it came, which may be long after it was taken."""
    reading_id: int | None


class LastShown:
    """The last picture that each sender showed, even if it could not be read.

    Without this record, an earlier picture's text would pass for that of a blurred or refused one.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, space: str, sender: str, at_ms: int) -> int:
        """Record a picture as it arrives, with no reading yet, and return its id."""
        with self._database.transaction(durable=False) as sql:
            query = "REPLACE INTO last_shown VALUES (NULL, ?, ?, ?, NULL) RETURNING id"
            return int(sql.execute(query, (space, sender, at_ms)).fetchall()[0][0])

    def was_read(self, shown_id: int, reading_id: int) -> None:
        with self._database.transaction() as sql:
            query = "UPDATE last_shown SET reading_id = ? WHERE id = ?"
            sql.execute(query, (reading_id, shown_id))

    def newest_first(self) -> list[ShownPicture]:
        """Return those of every space: a private one also makes the household's out of date."""
        query = "SELECT space, sender, at_ms, reading_id FROM last_shown ORDER BY id DESC"
        return [ShownPicture(*row) for row in self._database.fetch(query)]


def _forget_last_shown(sql: Connection, scope: Scope) -> None:
    if scope.thing_key is None and scope.place_keys is None:
        period = scope.period or ALL_TIME
        authors = None if scope.authors is None else json.dumps(sorted(scope.authors))
        sql.execute(
            "DELETE FROM last_shown WHERE space = ? AND at_ms BETWEEN ? AND ?"
            f" AND (? IS NULL OR sender {AMONG})",
            (scope.space, period.start_ms, period.end_ms, authors, authors),
        )


@dataclass(frozen=True, slots=True)
class StoredReading:
    id: int
    page: Page
    place: Place | None
    evidence: Evidence
    deliberate: bool
    first_ms: int


class ReadingStore:
    def __init__(self, database: Database, audience: Audience = EVERYONE) -> None:
        self._database = database
        self._audience = audience
        self._narrowing: tuple[str, tuple[object, ...]] = ("", ())
        self.last_shown = LastShown(database)

    def at(self, place_keys: Iterable[str], *, on: Thing | None = None) -> "ReadingStore":
        """Return the readings that were in one of these places, or else on that thing."""
        there = f"place_id IN (SELECT id FROM places WHERE key {AMONG})"
        keys = json.dumps(sorted(place_keys))
        if on is None:
            return self._narrowed(there, keys)
        lay_on = (
            f"{_TIED} AND EXISTS (SELECT 1 FROM json_each(page, '$.ties') WHERE"
            " json_extract(value, '$[0]') = ? AND json_extract(value, '$[2]') = ?)"
        )
        either = f"r.id IN (SELECT id FROM readings r WHERE {there} OR ({lay_on}))"
        return self._narrowed(either, keys, on.key, on.key, Basis.ON)

    def placeless(self) -> "ReadingStore":
        return self._narrowed("place_id IS NULL")

    def record(self, page: Page, occasion: Occasion, *, deliberate: bool) -> int | None:
        """Store a reading and return its id, unless a better one of that text was just stored.

        Readings are never combined, as two labels from one pharmacy differ in little but the dose.
        """
        at_ms, space = occasion.at_ms, occasion.space
        with self._database.transaction(durable=deliberate) as sql:
            if (tombstoned := tombstones.covering(sql, occasion)) and _is_tombstoned(
                page, tombstoned
            ):
                return None
            place = occasion.place
            place_id = None if place is None else catalogue.place_id(sql, space, place)
            sitting = _select(
                sql,
                "r.space = ? AND place_id IS ? AND at_ms BETWEEN ? AND ? AND first_ms >= ?",
                (space, place_id, at_ms - SITTING_MS, at_ms + SITTING_MS, at_ms - SITTING_MS),
            )
            if not deliberate and any(_makes_redundant(old, page, at_ms) for old in sitting):
                return None
            superseded = [old for old in sitting if _is_superseded(old, page, at_ms, deliberate)]
            sql.executemany("DELETE FROM readings WHERE id = ?", [(old.id,) for old in superseded])
            ties = (t for old in superseded for t in old.page.ties if t.basis is Basis.CALLED)
            page = replace(page, ties=tuple(dict.fromkeys((*page.ties, *ties))))
            first_ms = min([at_ms, *(old.first_ms for old in superseded)])
            return _insert(sql, page, occasion, place_id, first_ms, deliberate)

    def get(self, reading_id: int) -> StoredReading | None:
        return next(self._newest("r.id = ?", (reading_id,), None), None)

    def add_tie(self, record: StoredReading, tie: Tie) -> None:
        page = replace(record.page, ties=tuple(dict.fromkeys((*record.page.ties, tie))))
        with self._database.transaction() as sql:
            sql.execute("UPDATE readings SET page = ? WHERE id = ?", (encode(page), record.id))
            _add_tie_keys(sql, record.id, page.keys)
            index.reindex(sql, record.id)

    def answer_to(self, record: StoredReading, key: str) -> None:
        """Let a reading be forgotten by a name that it was only guessed to have."""
        with self._database.transaction(durable=False) as sql:
            _add_tie_keys(sql, record.id, {key})

    def newest(
        self, period: Period | None = None, *, tied_to: str | None = None
    ) -> Iterator[StoredReading]:
        """Yield readings, the newest first; with `tied_to`, those of the thing with that key."""
        if tied_to is None:
            return self._newest("1", (), period)
        return self._newest(_TIED, (tied_to,), period)

    def shown(self, period: Period | None = None) -> Iterator[StoredReading]:
        """Yield the readings of deliberate looks, the newest first."""
        return self._newest("deliberate", (), period)

    def keys_after(self, prefix: str) -> list[str]:
        """Return the keys of ties that start with the prefix, without it, the newest first."""
        with self._database.reading() as sql:
            rows = sql.execute(
                "SELECT key FROM reading_ties CROSS JOIN readings ON id = reading_id"
                f" WHERE key GLOB ? AND space {AMONG}"
                " GROUP BY key ORDER BY max(at_ms) DESC LIMIT ?",
                (f"{prefix}*", self._audience.as_json, _BATCH),
            ).fetchall()
        return [key.removeprefix(prefix) for (key,) in rows]

    def search(
        self,
        key: str,
        period: Period | None = None,
        *,
        near: bool = True,
        not_in: Container[Place | None] = (),
    ) -> Iterator[tuple[StoredReading, ReadingHit]]:
        """Yield the readings that have a name, or with `near` nearly that name, newest first.

        The caller may add to `not_in` as it goes.
        """
        if not (query := index_query(key, near=near)):
            return
        matching, value = "r.id IN (SELECT rowid FROM reading_index WHERE letters MATCH ?)", query
        if near:
            with self._database.reading() as sql:
                entries = sql.execute(
                    "SELECT rowid, letters FROM reading_index WHERE letters MATCH ?", (query,)
                ).fetchall()
            fits = entry_pattern(key).search
            matching, value = f"r.id {AMONG}", json.dumps([i for i, text in entries if fits(text)])
        for record in self._newest(matching, (value,), period, not_in):
            hit = best_hit(key, record.page.terms)
            if hit and (near or hit.nearness is Nearness.EXACT):
                yield record, hit

    def forget(self, sql: Connection, scope: Scope) -> int:
        """Delete the readings in a scope.

        Of one that shows several things, only the thing's lines go.
        """
        period, own = (
            scope.period,
            ReadingStore(self._database, Audience((scope.space,), scope.space)),
        )
        if scope.place_keys is not None:
            own = own.at(scope.place_keys)
        if scope.authors is not None:
            author = "coalesce(json_extract(r.evidence, '$.source.by'),"
            author += " json_extract(r.evidence, '$.source.id'))"
            own = own._narrowed(f"{author} {AMONG}", scope.values["authors"])
        ids = set() if scope.thing_key else {row[0] for row in own._listed("1", (), period)}
        keys = scope.text_keys or frozenset(filter(None, [scope.thing_key]))
        for key in keys:
            ids |= {row[0] for row in own._listed(_TIED, (key,), period)}
            ids |= {r.id for r, hit in own.search(key, period) if hit.nearness <= Nearness.MISREAD}
        for reading_id in ids:
            record = own.get(reading_id) if keys else None
            if rest := record and without(record.page, keys):
                _rewrite(sql, reading_id, rest)
            else:
                sql.execute("DELETE FROM readings WHERE id = ?", (reading_id,))
        _forget_last_shown(sql, scope)
        if ids:
            index.index_uncovered(sql, scope.space)
        _purge_index(sql)
        return len(ids)

    def expire(self, sql: Connection, before_ms: int) -> int:
        """Delete older readings in every space, except what was last shown in each place."""
        gone = sql.execute(
            "WITH last (space, place_id, at_ms) AS (SELECT space, place_id, max(at_ms)"
            "  FROM readings WHERE deliberate GROUP BY space, place_id)"
            " DELETE FROM readings WHERE until_ms < ? AND NOT (deliberate AND EXISTS ("
            "  SELECT 1 FROM last WHERE space = readings.space AND place_id IS readings.place_id"
            "  AND readings.at_ms >= at_ms - ?)) RETURNING id",
            (before_ms, SITTING_MS),
        ).fetchall()
        if gone:
            _purge_index(sql)
        return len(gone)

    def _narrowed(self, condition: str, *values: object) -> "ReadingStore":
        narrowed, (so_far, given) = ReadingStore(self._database, self._audience), self._narrowing
        narrowed._narrowing = (f"{so_far} AND {condition}", (*given, *values))
        return narrowed

    def _newest(
        self,
        condition: str,
        values: Sequence[object],
        period: Period | None,
        not_in: Container[Place | None] = (),
    ) -> Iterator[StoredReading]:
        """Yield readings, the newest first.

        Pages load lazily, as few callers want more than one.
        """
        places: dict[int | None, Place | None] = {}
        for row_id, place_id in self._listed(condition, values, period):
            if place_id in places and places[place_id] in not_in:
                continue
            with self._database.reading() as sql:
                records = _select(sql, "r.id = ?", (row_id,))
            for record in records:
                places[place_id] = record.place
                if record.place not in not_in:
                    yield record

    def _listed(
        self, condition: str, values: Sequence[object], period: Period | None
    ) -> Iterator[tuple[int, int | None]]:
        """Yield ids, each with its place's id, the newest first."""
        # The index of times helps only a plain listing. Otherwise a plus sign stops SQLite using
        # it.
        is_plain = condition in ("1", "deliberate") and not self._narrowing[0]
        condition += f"{self._narrowing[0]} AND {'' if is_plain else '+'}space {AMONG}"
        values = (*values, *self._narrowing[1], self._audience.as_json)
        if period is not None:
            condition += " AND at_ms <= ? AND until_ms >= ?"
            values = (*values, period.end_ms, period.start_ms)
        before = (2**63 - 1, 0)
        for limit in (_BATCH, -1) if is_plain else (-1,):
            with self._database.reading() as sql:
                rows = sql.execute(
                    f"SELECT id, place_id, at_ms FROM readings r WHERE {condition}"
                    " AND (at_ms, id) < (?, ?) ORDER BY at_ms DESC, id DESC LIMIT ?",
                    (*values, *before, limit),
                ).fetchall()
            yield from (row[:2] for row in rows)
            if len(rows) != limit:
                return
            before = (rows[-1][2], rows[-1][0])


def _purge_index(sql: Connection) -> None:
    """Rebuild the index, as FTS5 keeps the letters of deleted rows, including replaced readings."""
    sql.execute("INSERT INTO reading_index (reading_index) VALUES ('rebuild')")


def _is_tombstoned(page: Page, tombstoned: tombstones.Tombstones) -> bool:
    terms = page.terms
    pairs = (plain(one.text) + other.stem for one, other in pairwise(terms))
    keys = {*page.keys, *(term.stem for term in terms), *pairs}
    return tombstoned.everything or any(Thing(key, key) in tombstoned for key in keys)


def _add_tie_keys(sql: Connection, reading_id: int | None, keys: set[str]) -> None:
    sql.executemany(
        "INSERT OR IGNORE INTO reading_ties SELECT id, ? FROM readings WHERE id = ?",
        [(key, reading_id) for key in keys],
    )


def _makes_redundant(old: StoredReading, page: Page, at_ms: int) -> bool:
    return covers(old.page.words, page.words) and not _is_superseded(old, page, at_ms, False)


def _is_superseded(old: StoredReading, page: Page, at_ms: int, deliberate: bool) -> bool:
    """Tell whether a new page replaces an old reading.

    A deliberate reading is replaced only by another deliberate one of the same text.
    """
    was, now = old.page.words_and_secrets, page.words_and_secrets
    if old.deliberate and not (deliberate and covers(was, now)):
        return False
    return (clarity(now), at_ms) >= (clarity(was), old.evidence.at_ms) and covers(now, was)


def _insert(
    sql: Connection,
    page: Page,
    occasion: Occasion,
    place_id: int | None,
    first_ms: int,
    deliberate: bool,
) -> int | None:
    at_ms, until_ms = occasion.at_ms, occasion.until_ms
    seen = Evidence(
        occasion.source, at_ms, Certainty.MAYBE, until_ms, occasion.known_by, occasion.preposition
    )
    text = encode(page)
    if not deliberate:  # Cap repeats, as a notice on the wall is passed every day for years.
        sql.execute(
            f"DELETE FROM readings WHERE id IN (SELECT id FROM {index.LOOKS_AT_PAGE}"
            " AND NOT deliberate ORDER BY at_ms DESC LIMIT -1 OFFSET ?4)",
            (occasion.space, place_id, text, _REPEATS_KEPT - 1),
        )
    times = (first_ms, at_ms, until_ms or at_ms)
    row_id = sql.execute(
        "INSERT INTO readings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (occasion.space, place_id, *times, deliberate, json.dumps(evidence.encode(seen)), text),
    ).lastrowid
    _add_tie_keys(sql, row_id, page.keys)
    letters = index_entry(page.terms)
    sql.execute("INSERT INTO reading_index (rowid, letters) VALUES (?, ?)", (row_id, letters))
    index.index_newest(sql, occasion.space, place_id, text)
    if not deliberate:
        _trim_passing(sql, occasion.space, place_id)
    return row_id


def _rewrite(sql: Connection, reading_id: int, page: Page) -> None:
    sql.execute("UPDATE readings SET page = ? WHERE id = ?", (encode(page), reading_id))
    sql.execute("DELETE FROM reading_ties WHERE reading_id = ?", (reading_id,))
    _add_tie_keys(sql, reading_id, page.keys)
    query = "UPDATE reading_index SET letters = ? WHERE rowid = ?"
    sql.execute(query, (index_entry(page.terms), reading_id))
    index.reindex(sql, reading_id)


def _trim_passing(sql: Connection, space: str, place_id: int | None) -> None:
    """Trim a place's readings that were made in passing, the oldest first.

    The last reading that is tied to a name is spared for longer, as it may be all that is known of
    where a medicine is.
    """
    older = sql.execute(
        """SELECT id, EXISTS (
            SELECT 1 FROM reading_ties own WHERE reading_id = old.id AND NOT EXISTS (
                SELECT 1 FROM reading_ties other CROSS JOIN readings r ON r.id = other.reading_id
                WHERE other.key = own.key AND r.space = ?1 AND r.at_ms > old.at_ms
            )
        ) FROM (
            SELECT id, at_ms FROM readings INDEXED BY readings_by_place
            WHERE space = ?1 AND place_id IS ?2 AND NOT deliberate
            ORDER BY at_ms DESC LIMIT -1 OFFSET ?3
        ) AS old""",
        (space, place_id, PASSING_PER_PLACE),
    ).fetchall()
    spared = set([row_id for row_id, is_last in older if is_last][:PASSING_PER_PLACE])
    gone = [(row_id,) for row_id, _ in older if row_id not in spared]
    sql.executemany("DELETE FROM readings WHERE id = ?", gone)


def _select(sql: Connection, condition: str, values: Sequence[object]) -> list[StoredReading]:
    rows = sql.execute(
        f"SELECT r.id, page, evidence, deliberate, first_ms, {catalogue.PLACE_COLUMNS}"
        " FROM readings r LEFT JOIN places ON places.id = place_id"
        f" WHERE {condition} ORDER BY at_ms DESC, r.id DESC LIMIT {_BATCH}",
        values,
    )
    return [
        StoredReading(
            row_id,
            readable(page, bool(deliberate)),
            None if place[0] is None else catalogue.place_of(place),
            evidence.decode(json.loads(seen)),
            bool(deliberate),
            first_ms,
        )
        for row_id, page, seen, deliberate, first_ms, *place in rows
    ]

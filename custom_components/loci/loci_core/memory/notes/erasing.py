"""Forgetting notes by thing, place and time, and letting old episodes go."""

import json
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from sqlite3 import Connection

from ..audience import AMONG
from ..scope import ALL_TIME, BY_AUTHORS, Scope
from . import digests, rows
from .audit import Action
from .model import Episode, Note
from .rows import FADING_ROW, UNPINNED_ROW

Names = Callable[[str], bool]
"""Tells whether a text names the thing that is being forgotten."""


def forget(sql: Connection, scope: Scope, names: Names) -> int:
    """Delete the notes in a scope, with their audit trails, and return how many."""
    if not scope.tellings:
        return 0
    ids, struck = _doomed(sql, scope, names)
    for digest in _digests(sql, scope.space) if struck else ():
        digests.strike(sql, digest, lambda episode: episode.note_id in struck)
    gone = {*ids, *struck}
    without_trace(sql, list(gone))
    if scope.thing_key is None and scope.place_keys is None and scope.authors is None:
        period = scope.period or ALL_TIME
        during = (scope.space, period.start_ms, period.end_ms)
        for table in ("note_events", "note_relations"):
            sql.execute(f"DELETE FROM {table} WHERE space = ? AND at_ms BETWEEN ? AND ?", during)
    return len(gone)


def texts_in(value: object) -> Iterator[str]:
    """Yield the keys and strings of metadata, with an identifier's words apart."""
    if isinstance(value, str):
        yield value.replace("_", " ")
    elif isinstance(value, Mapping | list):
        for part in chain(*value.items()) if isinstance(value, Mapping) else value:
            yield from texts_in(part)


def without_trace(sql: Connection, ids: list[str]) -> None:
    among = (json.dumps(ids),)
    for episode in rows.select(sql, None, f"digest_id NOT NULL AND n.key {AMONG}", among).values():
        digests.withdraw(sql, episode)
    sql.execute(f"DELETE FROM notes WHERE key {AMONG}", among)
    sql.execute(f"DELETE FROM note_events WHERE note_id {AMONG}", among)


def count(sql: Connection, scope: Scope, names: Names) -> int:
    """Return how many notes `forget` would delete."""
    ids, struck = _doomed(sql, scope, names) if scope.tellings else ([], set())
    return len({*ids, *struck})


def expire(sql: Connection, before_ms: int) -> int:
    """Delete older episodes in every space. Facts stay, and so does all that never fades."""
    old = f"type = 'episodic' AND {FADING_ROW} AND episodes IS NULL AND updated_ms < ?"
    gone = {
        key for (key,) in sql.execute(f"DELETE FROM notes WHERE {old} RETURNING key", (before_ms,))
    }
    sql.execute(f"DELETE FROM note_events WHERE note_id {AMONG}", (json.dumps(list(gone)),))
    for digest in rows.select(sql, None, "episodes NOT NULL", ()).values():
        gone |= {each.note_id for each in digest.episodes if each.at_ms < before_ms}
        digests.strike(sql, digest, lambda episode: episode.at_ms < before_ms)
    return len(gone)


def _doomed(sql: Connection, scope: Scope, names: Names) -> tuple[list[str], set[str]]:
    """Return the ids of the notes that go, and of the episodes that go from digests."""
    period = scope.period or ALL_TIME
    during = "BETWEEN :start AND :end"
    values = {
        **scope.values,
        "objects": json.dumps(sorted(scope.object_ids)),
        "places": json.dumps(sorted(scope.place_keys or ())),
    }
    query = f"FROM notes n WHERE space = :space AND episodes IS NULL AND {BY_AUTHORS}"
    if scope.period is not None:
        query += (
            f" AND (created_ms {during} OR key IN (SELECT note_id"
            f" FROM note_events WHERE action = '{Action.EDITED}' AND at_ms {during}))"
        )
    if scope.place_keys is not None:
        query += (
            " AND place_id IN (SELECT id FROM places"
            " WHERE key IN (SELECT value FROM json_each(:places)))"
        )
    pinned = (
        " AND (thing_id IN (SELECT id FROM things WHERE key = :key) AND :variety IN ('', variety)"
        " OR object_id IN (SELECT value FROM json_each(:objects)))"
    )
    found = sql.execute(f"SELECT key {query}{pinned if scope.thing_key else ''}", values)
    ids = [key for (key,) in found]
    if scope.place_keys is not None or scope.authors is not None:
        return ids, set()
    if scope.thing_key is not None:
        loose = sql.execute(
            "SELECT key, title, content, intent, next_question, claims, metadata"
            f" {query} AND {UNPINNED_ROW}",
            values,
        )
        for key, *parts, claims, about in loose:
            parts += (text for text, _ in json.loads(claims))
            if names("\n".join([*parts, *texts_in(json.loads(about))])):
                ids.append(key)

    def goes(episode: Episode) -> bool:
        return episode.at_ms in period and (scope.thing_key is None or names(episode.line))

    episodes = (each for digest in _digests(sql, scope.space) for each in digest.episodes)
    return ids, {episode.note_id for episode in episodes if goes(episode)}


def _digests(sql: Connection, space: str) -> list[Note]:
    return list(rows.select(sql, None, "episodes NOT NULL AND n.space = ?", (space,)).values())

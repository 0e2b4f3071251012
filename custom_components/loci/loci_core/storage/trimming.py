"""Trims each place's logs, and records how far back they are complete.

Before that time, a missing row does not prove that nobody looked or that nothing changed.
"""

import json
from collections.abc import Sequence
from sqlite3 import Connection

from ..privacy import AMONG, Audience

VISITS_PER_PLACE = 5000
COMPARISONS_PER_PLACE = 5000
CHANGES_PER_PLACE = 1000


def trim_visits(sql: Connection, place_id: int) -> None:
    _trim(sql, "visits", "last_ms", place_id, VISITS_PER_PLACE, "looks_from_ms")


def trim_comparisons(sql: Connection, place_id: int) -> None:
    _trim(sql, "comparisons", "last_ms", place_id, COMPARISONS_PER_PLACE, "changes_from_ms")


def trim_changes(sql: Connection, place_id: int) -> None:
    """Trim the changes. A trimmed move also makes the log of the place that it left incomplete."""
    _trim(sql, "changes", "at_ms", place_id, CHANGES_PER_PLACE, "changes_from_ms", "from_place_id")


def looks_ms(sql: Connection, audience: Audience, place_key: str) -> int:
    """Return the time from which the place's log of visits is complete."""
    query = f"SELECT max(looks_from_ms) FROM places WHERE key = ? AND space {AMONG}"
    return int(sql.execute(query, (place_key, audience.as_json)).fetchone()[0] or 0)


def changes_ms(sql: Connection, place_ids: Sequence[int]) -> int:
    """Return the time from which the places' logs of changes and visits are all complete."""
    query = f"SELECT max(max(changes_from_ms, looks_from_ms)) FROM places WHERE id {AMONG}"
    return int(sql.execute(query, (json.dumps(place_ids),)).fetchone()[0] or 0)


def _trim(
    sql: Connection,
    table: str,
    time: str,
    place_id: int,
    kept: int,
    complete_from: str,
    other_place: str = "NULL",
) -> None:
    gone = sql.execute(
        f"DELETE FROM {table} WHERE id IN (SELECT id FROM {table} WHERE place_id = ?"
        f" ORDER BY {time} DESC LIMIT -1 OFFSET ?) RETURNING {time} + 1, place_id, {other_place}",
        (place_id, kept),
    ).fetchall()
    sql.executemany(
        f"UPDATE places SET {complete_from} = max({complete_from}, ?) WHERE id IN (?, ?)", gone
    )

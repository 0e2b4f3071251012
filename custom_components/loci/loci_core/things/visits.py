"""Logs when each place was looked at, to distinguish "it was not there" from "I did not look"."""

from sqlite3 import Connection

from ..clock import MINUTE_MS
from ..model import Occasion, Period, SourceKind
from ..privacy import ALL_TIME, BY_SOURCES, Scope
from ..storage import trimming

BREAK_MS = MINUTE_MS
# A camera looks only every minute or so. With the usual break, each look would be a new visit.
CAMERA_BREAK_MS = 5 * MINUTE_MS


def extend(sql: Connection, place_id: int, occasion: Occasion) -> None:
    values = {
        "space": occasion.space,
        "place": place_id,
        "source": occasion.source.author,
        "at": occasion.at_ms,
        "gap": CAMERA_BREAK_MS if occasion.source.kind is SourceKind.CAMERA else BREAK_MS,
    }
    extended = sql.execute(
        """UPDATE visits SET first_ms = min(first_ms, :at), last_ms = max(last_ms, :at)
        WHERE first_ms - :gap <= :at AND id = (
            SELECT id FROM visits
            WHERE place_id = :place AND last_ms >= :at - :gap AND source_id = :source
            ORDER BY last_ms LIMIT 1
        )""",
        values,
    )
    if not extended.rowcount:
        sql.execute(
            "INSERT INTO visits (space, place_id, source_id, first_ms, last_ms)"
            " VALUES (:space, :place, :source, :at, :at)",
            values,
        )
        trimming.trim_visits(sql, place_id)


def any_during(sql: Connection, space: str, place_key: str, period: Period) -> bool:
    found = sql.execute(
        "SELECT 1 FROM places JOIN visits ON place_id = places.id"
        " WHERE places.space = ? AND key = ? AND last_ms >= ? AND first_ms <= ?",
        (space, place_key, period.start_ms, period.end_ms),
    )
    return found.fetchone() is not None


def place_ids(sql: Connection, scope: Scope) -> set[int]:
    """Return the places that a scope's authors looked at in its period."""
    query = (
        f"SELECT place_id FROM visits WHERE last_ms >= :start AND first_ms <= :end AND {BY_SOURCES}"
    )
    return {place_id for (place_id,) in sql.execute(query, scope.values)}


def cut(sql: Connection, place_key: str, scope: Scope) -> None:
    """Take a scope's period out of a place's visits, keeping their parts on either side."""
    period, space = scope.period or ALL_TIME, scope.space
    overlapping = sql.execute(
        f"DELETE FROM visits WHERE last_ms >= :start AND first_ms <= :end AND {BY_SOURCES}"
        " AND place_id IN (SELECT id FROM places WHERE space = :space AND key = :place)"
        " RETURNING place_id, source_id, first_ms, last_ms",
        {**scope.values, "place": place_key},
    ).fetchall()
    sql.executemany(
        "INSERT INTO visits (space, place_id, source_id, first_ms, last_ms) VALUES (?, ?, ?, ?, ?)",
        [
            (space, place_id, source_id, first, last)
            for place_id, source_id, first_ms, last_ms in overlapping
            for first, last in ((first_ms, period.start_ms - 1), (period.end_ms + 1, last_ms))
            if first <= last
        ],
    )

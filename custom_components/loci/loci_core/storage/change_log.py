"""What has changed in each place, and when each place was compared with its memory."""

import json
from collections.abc import Sequence
from sqlite3 import Connection

from ..clock import MINUTE_MS
from ..model import (
    Certainty,
    Change,
    ChangeKind,
    Occasion,
    PendingChange,
    Period,
    Source,
    SourceKind,
)
from ..privacy import BY_AUTHORS, Scope
from . import catalogue, trimming

CHANGES_LISTED = 1000
# Comparisons this close together are kept as one stretch.
_ONE_STRETCH_MS = 10 * MINUTE_MS

_KNOWN = """SELECT 1 FROM changes
    WHERE viewpoint IS NOT :viewpoint AND at_ms > :after_ms AND (
        place_id = :place_id AND stay_id IS :stay_id AND after_ms < :at_ms
            AND (kind = :kind OR kind = 'moved' AND :kind = 'appeared')
        OR :kind = 'gone' AND kind = 'moved' AND from_place_id = :place_id AND stay_id IN (
            SELECT other.id FROM stays AS own JOIN stays AS other USING (thing_id)
            WHERE own.id = :stay_id AND other.taught_id IS own.taught_id
        )
    )"""


def add(
    sql: Connection, finding: PendingChange, place_id: int, occasion: Occasion, novelty: float
) -> int | None:
    """Return the change's id, or None if it is known already from another viewpoint."""
    source = occasion.source
    values = {
        "space": occasion.space,
        "kind": finding.kind.value,
        "place_id": place_id,
        "preposition": occasion.preposition,
        "stay_id": finding.stay_id,
        "from_place_id": finding.from_place_id,
        "viewpoint": finding.viewpoint,
        "after_ms": finding.between.start_ms,
        "at_ms": finding.between.end_ms,
        "novelty": round(novelty, 3),
        "sure": finding.sure,
        "distance_m": finding.distance_m,
        "source_kind": source.kind.value,
        "source_id": source.id,
        "source_name": source.name,
        "author": source.author,
    }
    if finding.viewpoint is not None and sql.execute(_KNOWN, values).fetchone():
        return None
    [(change_id,)] = sql.execute(
        f"INSERT INTO changes ({', '.join(values)}) VALUES (:{', :'.join(values)}) RETURNING id",
        values,
    )
    trimming.trim_changes(sql, place_id)
    return int(change_id)


def add_told(
    sql: Connection,
    finding: PendingChange,
    place_id: int,
    space: str,
    preposition: str | None,
    by: str | None,
) -> int | None:
    """Add a change that a person told. It has no picture of a scene, so its novelty is 0."""
    told = Source(SourceKind.TOLD, by=by)
    occasion = Occasion(told, finding.between.end_ms, preposition=preposition, space=space)
    return add(sql, finding, place_id, occasion, novelty=0.0)


def announce(sql: Connection, change_id: int, now_ms: int, cool_down_ms: int) -> bool:
    """Mark a change as announced, unless a similar one was announced within the cool-down."""
    marked = sql.execute(
        """UPDATE changes SET announced_ms = :now WHERE id = :id AND NOT EXISTS (
            SELECT 1 FROM changes AS other
            WHERE other.place_id = changes.place_id AND other.announced_ms > :now - :cool_down
                AND other.announced_ms <= :now AND (changes.stay_id IS NULL
                    OR other.stay_id = changes.stay_id AND other.kind = changes.kind)
        )""",
        {"id": change_id, "now": now_ms, "cool_down": cool_down_ms},
    )
    return marked.rowcount > 0


def mark_gone(sql: Connection, stay_id: int, at_ms: int) -> None:
    """Mark a stay as gone. It counts as gone until the sighting that an answer uses is later."""
    sql.execute("UPDATE stays SET gone_ms = ?, gone_told = 0 WHERE id = ?", (at_ms, stay_id))


def mark_back(sql: Connection, stay_id: int, at_ms: int) -> None:
    """Clear "gone", even for a doubtful arrival, or LOCI would say it with the thing in view."""
    sql.execute("UPDATE stays SET gone_ms = NULL WHERE id = ? AND gone_ms < ?", (stay_id, at_ms))


def select(sql: Connection, place_ids: Sequence[int], period: Period, limit: int) -> list[Change]:
    """Return the newest first. A move belongs to the place that it left, too."""
    places = _marks(place_ids)
    return _changes(
        sql,
        f"(changes.place_id IN {places} OR from_place_id IN {places})"
        " AND changes.at_ms BETWEEN ? AND ?",
        (*place_ids, *place_ids, period.start_ms, period.end_ms),
        limit,
    )


def get(sql: Connection, change_ids: Sequence[int]) -> list[Change]:
    return _changes(sql, f"changes.id IN {_marks(change_ids)}", change_ids, len(change_ids))[::-1]


def of_stays(sql: Connection, stay_ids: Sequence[int]) -> list[Change]:
    return _changes(sql, f"changes.stay_id IN {_marks(stay_ids)}", stay_ids, CHANGES_LISTED)[::-1]


def drop_moves_from(sql: Connection, stay_id: int) -> None:
    """Delete the moves away from a stay that proved wrong, as the thing was never there."""
    sql.execute(
        """DELETE FROM changes WHERE id IN (
            SELECT changes.id FROM stays AS wrong
                JOIN stays AS next USING (thing_id, variety)
                JOIN changes ON changes.stay_id = next.id AND from_place_id = wrong.place_id
            WHERE wrong.id = ? AND after_ms BETWEEN wrong.first_seen_ms AND wrong.last_seen_ms
        )""",
        (stay_id,),
    )


def note_comparison(sql: Connection, space: str, place_id: int, at_ms: int) -> None:
    values = {"space": space, "place": place_id, "at": at_ms, "gap": _ONE_STRETCH_MS}
    extended = sql.execute(
        """UPDATE comparisons SET last_ms = max(last_ms, :at)
        WHERE place_id = :place AND last_ms >= :at - :gap AND first_ms <= :at""",
        values,
    )
    if not extended.rowcount:
        sql.execute(
            "INSERT INTO comparisons (space, place_id, first_ms, last_ms)"
            " VALUES (:space, :place, :at, :at)",
            values,
        )
        trimming.trim_comparisons(sql, place_id)


def last_compared_ms(sql: Connection, place_ids: Sequence[int], period: Period) -> int | None:
    """Return the end of the last stretch of comparisons that touches the period."""
    [(last_ms,)] = sql.execute(
        f"SELECT max(last_ms) FROM comparisons WHERE place_id IN {_marks(place_ids)}"
        " AND last_ms >= ? AND first_ms <= ?",
        (*place_ids, period.start_ms, period.end_ms),
    )
    return None if last_ms is None else int(last_ms)


def forget(sql: Connection, place_ids: Sequence[int], scope: Scope) -> None:
    """Forget the changes that the scope covers, in the places given or on the way from them."""
    values = {**scope.values, "places": json.dumps(place_ids)}
    places = "(SELECT value FROM json_each(:places))"
    stays = """(SELECT stays.id FROM stays JOIN things ON things.id = thing_id
        WHERE coalesce(key = :key, 1) AND :variety IN ('', variety))"""
    theirs = f"""(SELECT at_ms, thing_id FROM changes JOIN stays ON stays.id = stay_id
        WHERE {BY_AUTHORS})"""
    sql.execute(
        f"""UPDATE stays SET gone_ms = NULL WHERE place_id IN {places} AND id IN {stays}
            AND gone_ms BETWEEN :start AND :end
            AND (:authors IS NULL OR (gone_ms, thing_id) IN {theirs})""",
        values,
    )
    sql.execute(
        f"""DELETE FROM changes WHERE (place_id IN {places} OR from_place_id IN {places})
            AND (at_ms BETWEEN :start AND :end OR after_ms BETWEEN :start AND :end)
            AND (:key IS NULL OR stay_id IN {stays}) AND {BY_AUTHORS}""",
        values,
    )


def forget_comparisons(sql: Connection, place_ids: Sequence[int], period: Period) -> None:
    """Delete comparisons.

    Once a change is forgotten, they would suggest that nothing had changed.
    """
    sql.execute(
        "DELETE FROM comparisons WHERE place_id IN (SELECT value FROM json_each(?))"
        " AND last_ms >= ? AND first_ms <= ?",
        (json.dumps(place_ids), period.start_ms, period.end_ms),
    )


def expire(sql: Connection, before_ms: int) -> None:
    sql.execute("DELETE FROM changes WHERE at_ms < ?", (before_ms,))
    sql.execute("DELETE FROM comparisons WHERE last_ms < ?", (before_ms,))
    sql.execute("UPDATE comparisons SET first_ms = ?1 WHERE first_ms < ?1", (before_ms,))


def _marks(values: Sequence[object]) -> str:
    return f"({', '.join('?' * len(values))})"


def _changes(sql: Connection, where: str, values: Sequence[object], limit: int) -> list[Change]:
    rows = sql.execute(
        f"""SELECT changes.id, kind, coalesce(taught.name, nullif(stays.variety, ''), things.name),
            {catalogue.PLACE_COLUMNS},
            changes.at_ms, novelty, source_kind, source_id, source_name,
            origin.key, origin.name, origin.area_id, origin.outside, origin.owner,
            distance_m, pictures.id, changes.space, after_ms, preposition, things.key,
            coalesce(stays.variety, ''), taught.id NOT NULL, sure
        FROM changes JOIN places ON places.id = changes.place_id
            LEFT JOIN places AS origin ON origin.id = from_place_id
            LEFT JOIN stays ON stays.id = changes.stay_id
            LEFT JOIN things ON things.id = stays.thing_id
            LEFT JOIN taught ON taught.id = stays.taught_id
            LEFT JOIN pictures ON pictures.stay_id = stays.id
        WHERE {where} ORDER BY changes.at_ms DESC, changes.id DESC LIMIT ?""",
        (*values, limit),
    )
    return [
        Change(
            id=row[0],
            kind=ChangeKind(row[1]),
            thing=row[2],
            place=catalogue.place_of(row[3:8]),
            at_ms=row[8],
            novelty=row[9],
            source=Source(SourceKind(row[10]), row[11], row[12]),
            from_place=None if row[13] is None else catalogue.place_of(row[13:18]),
            distance_m=row[18],
            picture=row[19],
            space=row[20],
            after_ms=row[21],
            preposition=row[22],
            thing_key=row[23],
            variety=row[24],
            taught=bool(row[25]),
            certainty=Certainty.SURE if row[26] else Certainty.MAYBE,
        )
        for row in rows
    ]

"""How forgetting and renaming reach objects."""

from sqlite3 import Connection

from .. import catalogue
from ..model import Stay, Thing
from ..scope import ALL_TIME, BY_AUTHORS, Scope


def forget(sql: Connection, scope: Scope) -> int:
    """Delete the observations in the scope, and return how many objects lost one."""
    rows = covered(sql, scope)
    for object_id in scope.object_ids & {*rows.values()}:
        _drop_its_places(sql, object_id, scope)
    sql.executemany("DELETE FROM observations WHERE id = ?", zip(rows, strict=True))
    return len({*rows.values()})


def covered(sql: Connection, scope: Scope) -> dict[int, str]:
    """Return the observations' objects, by row.

    A thing's name covers all its objects. A label or an id covers just that one.
    """
    if not scope.tellings:
        return {}
    rows = sql.execute(
        f"""SELECT observations.id, object_id, things.key, variety, places.key FROM observations
        JOIN things ON thing_id = things.id LEFT JOIN places ON place_id = places.id
        WHERE observations.space = :space AND at_ms BETWEEN :start AND :end AND {BY_AUTHORS}""",
        scope.values,
    ).fetchall()
    return {
        row_id: object_id
        for row_id, object_id, key, variety, place_key in rows
        if scope.place_keys is None or place_key in scope.place_keys
        if object_id in scope.object_ids
        or (scope.thing_key in (None, key) and scope.variety in ("", variety))
    }


def rename(
    sql: Connection, space: str, old: Thing, old_variety: str, new: Thing, new_variety: str
) -> None:
    """The class stays, so that an assistant which knows it by that still finds it."""
    of_old = (
        "space = ? AND variety = ? AND thing_id IN (SELECT id FROM things WHERE key = ?)",
        (space, old_variety, old.key),
    )
    if sql.execute(f"SELECT 1 FROM observations WHERE {of_old[0]}", of_old[1]).fetchone():
        sql.execute(
            f"UPDATE observations SET thing_id = ?, variety = ? WHERE {of_old[0]}",
            (catalogue.thing_id(sql, space, new), new_variety, *of_old[1]),
        )


def is_an_objects(sql: Connection, stay: Stay) -> bool:
    """Tell whether an object was observed where a stay is. Twins each keep their own."""
    found = sql.execute(
        "SELECT 1 FROM stays JOIN observations USING (thing_id, variety, place_id)"
        " WHERE stays.id = ?",
        (stay.id,),
    )
    return found.fetchone() is not None


def _drop_its_places(sql: Connection, object_id: str, scope: Scope) -> None:
    """They are filed under its thing, which the scope does not name."""
    period = scope.period or ALL_TIME
    values = {"id": object_id, "space": scope.space, "from": period.start_ms, "to": period.end_ms}
    spots = "SELECT thing_id, variety, place_id FROM observations WHERE place_id NOT NULL"
    sql.execute(
        f"""DELETE FROM stays WHERE told AND space = :space AND last_seen_ms BETWEEN :from AND :to
        AND (thing_id, variety, place_id) IN
            ({spots} AND object_id = :id EXCEPT {spots} AND object_id != :id)""",
        values,
    )

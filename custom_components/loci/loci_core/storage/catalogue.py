"""The rows that name things and places."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any

from ..db import HOUSEHOLD
from ..model import Place, Thing

PLACE_COLUMNS = "places.key, places.name, places.area_id, places.outside"


def thing_id(sql: Connection, space: str, thing: Thing) -> int:
    """Return the thing's row, adding it if it is new. It keeps the name it was first given."""
    found = sql.execute("SELECT id FROM things WHERE space = ? AND key = ?", (space, thing.key))
    row = found.fetchone()
    if row is None:
        row = sql.execute(
            "INSERT INTO things (space, key, name) VALUES (?, ?, ?) RETURNING id",
            (space, thing.key, thing.name),
        ).fetchone()
    return int(row[0])


def things(
    sql: Connection, space: str, *, key: str | None = None, named: bool = False
) -> list[Thing]:
    """Return a space's things, but not those that only another space still refers to.

    With `named`, leave out those that only a detector has named.
    """
    rows = sql.execute(
        f"""SELECT key, name FROM things WHERE space = :space
        {"" if key is None else "AND key = :key"} AND (
            EXISTS (SELECT 1 FROM stays WHERE thing_id = things.id {"AND told" if named else ""})
            OR id IN (SELECT thing_id FROM taught JOIN lessons ON taught_id = taught.id)
            OR EXISTS (SELECT 1 FROM notes WHERE thing_id = things.id)
            OR EXISTS (SELECT 1 FROM observations WHERE thing_id = things.id)
        ) ORDER BY name""",
        {"space": space, "key": key},
    )
    return [Thing(*row) for row in rows]


def places(sql: Connection, space: str) -> list[Place]:
    query = f"SELECT {PLACE_COLUMNS} FROM places WHERE space = ? ORDER BY name"
    return [place_of(row) for row in sql.execute(query, (space,))]


def place_of(row: Sequence[Any]) -> Place:
    key, name, area_id, outside = row
    return Place(key, name, area_id, bool(outside))


def place_id(sql: Connection, space: str, place: Place) -> int:
    """Return the place's row, adding it if it is new.

    An area takes over a named place of the same name, so that making the area later does
    not split the room in two.
    """
    row = sql.execute(
        "SELECT id, area_id FROM places WHERE space = :space AND (area_id = :area OR key = :key)"
        " ORDER BY area_id IS :area DESC, id",
        {"space": space, "area": place.area_id, "key": place.key},
    ).fetchone()
    if row is None:
        row = sql.execute(
            "INSERT INTO places (space, key, name, area_id, outside) VALUES (?, ?, ?, ?, ?)"
            " RETURNING id",
            (space, place.key, place.name, place.area_id, place.outside),
        ).fetchone()
    elif place.area_id not in (None, row[1]):
        sql.execute(
            "UPDATE places SET area_id = ?, name = ? WHERE id = ?",
            (place.area_id, place.name, row[0]),
        )
    return int(row[0])


def rename_area(sql: Connection, area: Place) -> bool:
    """Store an area's current name, and tell whether it changed."""
    renamed = sql.execute(
        "UPDATE places SET key = :key, name = :name WHERE area_id = :area AND name != :name",
        {"area": area.area_id, "key": area.key, "name": area.name},
    )
    return renamed.rowcount > 0


def references_to(sql: Connection, table: str) -> list[tuple[str, str]]:
    """Return each table and column that refers to a table's rows."""
    return sql.execute(
        "SELECT other.name, key.'from' FROM sqlite_schema AS other"
        " JOIN pragma_foreign_key_list(other.name) AS key"
        " WHERE other.type = 'table' AND key.'table' = ?",
        (table,),
    ).fetchall()


def drop_unreferenced(sql: Connection, table: str, space: str) -> list[str]:
    """Delete the things or places that no row of any table refers to, and return their names."""
    unused = "".join(
        f" AND id NOT IN (SELECT {column} FROM {other} WHERE {column} NOT NULL)"
        for other, column in references_to(sql, table)
    )
    gone = sql.execute(f"DELETE FROM {table} WHERE space = ?{unused} RETURNING name", (space,))
    return [name for (name,) in gone.fetchall()]


def spaces(sql: Connection) -> list[str]:
    """List the spaces.

    The household is last, as a private stay can refer to a thing that it taught.
    """
    query = "SELECT space FROM things UNION SELECT space FROM places"
    return sorted((space for (space,) in sql.execute(query)), key=HOUSEHOLD.__eq__)

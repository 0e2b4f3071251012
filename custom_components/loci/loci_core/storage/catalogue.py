"""The rows that name things and places."""

import json
from collections.abc import Collection, Iterable, Sequence
from sqlite3 import Connection
from typing import Any

from ..db import HOUSEHOLD
from ..model import QUALIFIER, Link, LinkKind, Place, Thing
from ..privacy import AMONG

PLACE_COLUMNS = "places.key, places.name, places.area_id, places.outside, places.owner"


def thing_id(sql: Connection, space: str, thing: Thing) -> int:
    """Return the thing's row, adding it if it is new. It keeps the name it was first given."""
    query = "SELECT id, owner FROM things WHERE space = ? AND key = ?"
    row = sql.execute(query, (space, thing.key)).fetchone()
    if row is None:
        row = sql.execute(
            "INSERT INTO things (space, key, name, owner) VALUES (?, ?, ?, ?) RETURNING id",
            (space, thing.key, thing.name, thing.owner),
        ).fetchone()
    elif thing.owner and not row[1]:
        sql.execute("UPDATE things SET owner = ? WHERE id = ?", (thing.owner, row[0]))
    return int(row[0])


def things(
    sql: Connection, space: str, *, keys: Iterable[str] | None = None, named: bool = False
) -> list[Thing]:
    """Return a space's things, but not those that only another space still refers to.

    With `named`, leave out those that only a detector has named.
    """
    rows = sql.execute(
        f"""SELECT key, name, owner FROM things WHERE space = :space
        {"" if keys is None else "AND key IN (SELECT value FROM json_each(:keys))"} AND (
            EXISTS (SELECT 1 FROM stays WHERE thing_id = things.id {"AND told" if named else ""})
            OR id IN (SELECT thing_id FROM taught JOIN lessons ON taught_id = taught.id)
            OR EXISTS (SELECT 1 FROM notes WHERE thing_id = things.id)
            OR EXISTS (SELECT 1 FROM observations WHERE thing_id = things.id)
        ) ORDER BY name""",
        {"space": space, "keys": json.dumps(list(keys or ()))},
    )
    return [Thing(*row) for row in rows]


def second_keys(sql: Connection, spaces: str, keys: Collection[str]) -> list[str]:
    """Return each key that is one of these with a qualifier, if its thing has a stay."""
    rows = sql.execute(
        f"""SELECT DISTINCT things.key FROM json_each(?) AS first CROSS JOIN things
        WHERE things.key > first.value || ? AND things.key < first.value || ? AND +space {AMONG}
            AND EXISTS (SELECT 1 FROM stays WHERE thing_id = things.id)""",
        (json.dumps(list(keys)), QUALIFIER, chr(ord(QUALIFIER) + 1), spaces),
    )
    return [key for (key,) in rows]


def places(sql: Connection, space: str) -> list[Place]:
    query = f"SELECT {PLACE_COLUMNS} FROM places WHERE space = ? ORDER BY name"
    return [place_of(row) for row in sql.execute(query, (space,))]


def place_with(sql: Connection, spaces: str, key: str) -> Place | None:
    """Return the place with a key, in any of some spaces, which are given as JSON."""
    query = f"SELECT {PLACE_COLUMNS} FROM places WHERE key = ? AND +space {AMONG}"
    row = sql.execute(f"{query} ORDER BY former_area, id", (key, spaces)).fetchone()
    return row and place_of(row)


def parent(sql: Connection, spaces: str, key: str) -> Link | None:
    row = sql.execute(
        f"""SELECT child.parent_preposition, {PLACE_COLUMNS}
        FROM places AS child JOIN places ON places.id = child.parent_id
        WHERE child.key = ? AND +child.space {AMONG}""",
        (key, spaces),
    ).fetchone()
    return row and Link(place_of(row[1:]), row[0], LinkKind.FIXED)


def children(sql: Connection, spaces: str, key: str) -> list[Place]:
    rows = sql.execute(
        f"""SELECT {PLACE_COLUMNS} FROM places AS above JOIN places ON places.parent_id = above.id
        WHERE above.key = ? AND +above.space {AMONG}""",
        (key, spaces),
    )
    return list(map(place_of, rows))


def place_of(row: Sequence[Any]) -> Place:
    key, name, area_id, outside, owner = row
    return Place(key, name, area_id, bool(outside), owner)


def place_id(sql: Connection, space: str, place: Place) -> int:
    """Return the place's row, adding it, with its fixed link, if it is new.

    An area takes over a named place of the same name, so that making the area later does
    not split the room in two.
    """
    values = {"space": space, "area": place.area_id, "key": place.key}
    query = "SELECT id FROM places WHERE space = :space AND area_id = :area"
    if row := sql.execute(query, values).fetchone():
        return int(row[0])
    row = sql.execute(
        "SELECT id FROM places WHERE space = :space AND key = :key"
        " AND (:area IS NULL OR area_id IS NULL AND NOT former_area)"
        " ORDER BY area_id NOT NULL, id",
        values,
    ).fetchone()
    if row is None:
        row = sql.execute(
            "INSERT INTO places (space, key, name, area_id, outside, owner)"
            " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            (space, place.key, place.name, place.area_id, place.outside, place.owner),
        ).fetchone()
        if place.link and place.link.kind is LinkKind.FIXED:
            fix(sql, space, row[0], place.link)
    elif place.area_id is not None:
        sql.execute(
            "UPDATE places SET area_id = ?, name = ?, parent_id = NULL WHERE id = ?",
            (place.area_id, place.name, row[0]),
        )
    return int(row[0])


def fix(sql: Connection, space: str, child_id: int, link: Link) -> None:
    sql.execute(
        "UPDATE places SET parent_id = ?, parent_preposition = ? WHERE id = ?",
        (place_id(sql, space, link.place), link.preposition, child_id),
    )


def unfix(sql: Connection, space: str, key: str) -> int | None:
    """Remove a place's fixed link, if it has one, and return when a thing was first there."""
    rows = sql.execute(
        """UPDATE places SET parent_id = NULL WHERE space = ? AND key = ? AND parent_id NOT NULL
        RETURNING (SELECT coalesce(min(first_seen_ms), 0) FROM stays WHERE place_id = places.id)""",
        (space, key),
    ).fetchall()
    return int(rows[0][0]) if rows else None


def rename_area(sql: Connection, area: Place) -> bool:
    """Store an area's current name, and tell whether it changed."""
    renamed = sql.execute(
        "UPDATE places SET key = :key, name = :name"
        " WHERE area_id = :area AND (name, key) != (:name, :key)",
        {"area": area.area_id, "key": area.key, "name": area.name},
    )
    return renamed.rowcount > 0


def release_areas(sql: Connection, kept: Collection[str]) -> None:
    """Make each area but these an ordinary place, which keeps its name and what it holds."""
    sql.execute(
        "UPDATE places SET area_id = NULL, former_area = 1"
        f" WHERE area_id NOT NULL AND area_id NOT {AMONG}",
        (json.dumps(list(kept)),),
    )


def references_to(sql: Connection, table: str) -> list[tuple[str, str]]:
    """Return each table and column that refers to a table's rows."""
    return sql.execute(
        "SELECT other.name, key.'from' FROM sqlite_schema AS other"
        " JOIN pragma_foreign_key_list(other.name) AS key"
        " WHERE other.type = 'table' AND key.'table' = ?",
        (table,),
    ).fetchall()


def drop_unreferenced(
    sql: Connection, table: str, space: str, ids: Collection[int] | None = None
) -> list[str]:
    """Delete the things or places that no row of any table refers to, and return their names.

    With `ids`, it looks only at those, and at the places that they were fixed in.
    """
    unused = "".join(
        f" AND id NOT IN (SELECT {column} FROM {other} WHERE {column} NOT NULL)"
        if ids is None
        else f" AND NOT EXISTS (SELECT 1 FROM {other} AS o WHERE o.{column} = {table}.id)"
        for other, column in references_to(sql, table)
    )
    which = "space = ?" if ids is None else f"+space = ? AND id {AMONG}"
    gone = sql.execute(
        f"DELETE FROM {table} WHERE {which}{unused}"
        f" RETURNING name, {'parent_id' if table == 'places' else 'NULL'}",
        (space,) if ids is None else (space, json.dumps(list(ids))),
    ).fetchall()
    parents = {parent_id for _, parent_id in gone if parent_id}
    names = [name for name, _ in gone]
    return names + drop_unreferenced(sql, table, space, parents) if parents else names


def spaces(sql: Connection) -> list[str]:
    """List the spaces.

    The household is last, as a private stay can refer to a thing that it taught.
    """
    query = "SELECT space FROM things UNION SELECT space FROM places"
    return sorted((space for (space,) in sql.execute(query)), key=HOUSEHOLD.__eq__)

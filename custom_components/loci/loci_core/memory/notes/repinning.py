"""Notes follow what they are pinned to."""

from sqlite3 import Connection

from .. import catalogue
from ..model import Place, Thing
from . import rows


def rename(sql: Connection, space: str, old: tuple[Thing, str], new: tuple[Thing, str]) -> None:
    """Move the notes of one thing and variety to another."""
    thing_id = catalogue.thing_id(sql, space, new[0])
    sql.execute(
        "UPDATE notes SET thing_id = ?, variety = ?, said = '' WHERE variety = ?"
        " AND thing_id = (SELECT id FROM things WHERE space = ? AND key = ?)",
        (thing_id, new[1], old[1], space, old[0].key),
    )
    rows.reindex(sql, "thing_id = ?", (thing_id,))


def follow_area(sql: Connection, area: Place) -> None:
    rows.reindex(sql, "place_id IN (SELECT id FROM places WHERE area_id = ?)", (area.area_id,))

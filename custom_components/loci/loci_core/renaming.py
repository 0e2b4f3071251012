"""Renaming a thing or a place, across every feature that stores its name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from .handover import keep_newest_telling, merge_places
from .memory import Memory
from .model import Evidence, Place, Stay, Thing
from .notes import rows
from .objects import store as object_store
from .privacy import AMONG, Audience
from .readings import Basis, decode, encode, index
from .storage import catalogue
from .things import Sightings, erasing, stays


@dataclass(frozen=True, slots=True)
class Name:
    thing: Thing
    variety: str
    text: str
    """As it is shown."""

    def means(self, other: "Name") -> bool:
        return (self.thing.key, self.variety) == (other.thing.key, other.variety)


def rename_thing(memory: Memory, old: Name, new: Name, *, in_every_space: bool = False) -> None:
    """Rename a thing.

    If a private thing and the household's share the name, only the private one.
    """
    audience = memory.audience
    if not in_every_space and memory.things.has_private_namesake(old.thing):
        audience = replace(audience, spaces=audience.private_spaces)
    with memory.database.transaction() as sql:
        _rename(sql, memory.things.sightings, audience, old, new)


def rename_place(memory: Memory, old: Place, new: Place) -> None:
    """Rename a place that is no area. If the name is in use, the two become one."""
    with memory.database.transaction() as sql:
        found = sql.execute(
            f"SELECT id, space FROM places WHERE key = ? AND area_id IS NULL AND space {AMONG}",
            (old.key, memory.audience.as_json),
        )
        for place_id, space in found.fetchall():
            query = "SELECT id FROM places WHERE space = ? AND key = ? AND id != ?"
            if same := sql.execute(query, (space, new.key, place_id)).fetchone():
                merge_places(sql, space, place_id, same[0])
                continue
            query = "UPDATE places SET key = ?, name = ?, owner = ? WHERE id = ?"
            sql.execute(query, (new.key, new.name, new.owner, place_id))
            rows.reindex(sql, "place_id = ?", (place_id,))
        sql.execute("UPDATE door_tags SET place_key = ? WHERE place_key = ?", (new.key, old.key))


def _rename(
    sql: Connection, sightings: Sightings, audience: Audience, old: Name, new: Name
) -> None:
    """Move the tellings, tracked stays, examples and notes to `new`, beside any that are there.

    The two must not both be taught in one space.
    """
    spaces = [space for (space,) in sql.execute("SELECT DISTINCT space FROM things")]
    taught = sql.execute(
        "SELECT taught.id, taught.space FROM taught JOIN things ON thing_id = things.id"
        f" WHERE key = ? AND variety = ? AND taught.space {AMONG}",
        (old.thing.key, old.variety, audience.as_json),
    ).fetchall()
    for taught_id, space in taught:
        sql.execute(
            "UPDATE taught SET thing_id = ?, variety = ?, name = ? WHERE id = ?",
            (catalogue.thing_id(sql, space, new.thing), new.variety, new.text, taught_id),
        )
        sql.execute(
            "UPDATE rejections SET thing_key = ? WHERE taught_id = ?", (new.thing.key, taught_id)
        )
    taught_ids = [taught_id for taught_id, _ in taught]
    # A private pendant's sightings of a household thing follow it, whoever renames it.
    for space in spaces:
        own = space in audience.spaces
        moved = {stay.id for stay in stays.select(sql, space, old.thing.key)}
        for stay in stays.select(sql, space, old.thing.key, ended=True):
            if stay.variety == old.variety and (own or not stay.newest.stated):
                _move(sql, sightings, stay, taught_ids, new)
        if taught:
            _rename_rivals(sql, space, old.text, new.text, taught_ids)
        if own:
            object_store.rename(sql, space, old.thing, old.variety, new.thing, new.variety)
            keep_newest_telling(
                sql,
                [s for s in stays.select(sql, space, new.thing.key) if s.variety == new.variety],
                moved,
            )
            _rename_ties(sql, space, old, new)
        if own and old.means(new):
            query = "UPDATE things SET name = ? WHERE space = ? AND key = ?"
            sql.execute(query, (new.thing.name, space, new.thing.key))
        if own:
            rows.rename(sql, space, (old.thing, old.variety), (new.thing, new.variety))
        query = "SELECT id FROM things WHERE space = ? AND key = ?"
        old_ids = [thing_id for (thing_id,) in sql.execute(query, (space, old.thing.key))]
        erasing.drop_unused(sql, space, old_ids, ())


def both_taught(memory: Memory, one: Name, other: Name) -> bool:
    """Tell whether one space has both as taught things.

    A thing whose examples were forgotten still counts as taught while its sightings are kept.
    """
    both = memory.database.fetch(
        "SELECT 1 FROM taught JOIN things ON thing_id = things.id"
        f" WHERE (key, variety) IN (VALUES (?, ?), (?, ?)) AND taught.space {AMONG}"
        " GROUP BY taught.space HAVING count(*) > 1",
        (one.thing.key, one.variety, other.thing.key, other.variety, memory.audience.as_json),
    )
    return bool(both)


def _move(
    sql: Connection, sightings: Sightings, stay: Stay, taught_ids: Sequence[int], new: Name
) -> None:
    [(place_id, taught_id)] = sql.execute(
        "SELECT place_id, taught_id FROM stays WHERE id = ?", (stay.id,)
    )
    if not stay.newest.stated and taught_id not in taught_ids:
        return
    space = stay.space
    key = stays.StayKey(space, catalogue.thing_id(sql, space, new.thing), place_id, taught_id)
    query = "UPDATE stays SET thing_id = ?, variety = ? WHERE id = ?"
    sql.execute(query, (key.thing_id, new.variety, stay.id))
    if stay.newest.stated:
        return  # It has no sightings: those under its scene id belong to a detector's label.
    for client in (sightings.states, sightings.positions.states):
        states = client.query(scene_id=stay.scene_id, space=space, limit=None)
        client.delete_where(scene_id=stay.scene_id, space=space)
        client.insert_batch(
            replace(s, scene_id=key.scene_id, metadata={**s.metadata, "label": new.thing.name})
            for s in reversed(states)
        )


def _rename_rivals(
    sql: Connection, space: str, old: str, new: str, taught_ids: Sequence[int]
) -> None:
    """Rename the thing among stays' rivals. Only a space that can see the taught thing lists it."""
    homes = (sql.execute("SELECT space FROM taught WHERE id = ?", (id_,)) for id_ in taught_ids)
    if not any(home.fetchone()[0] in Audience.of(space).spaces for home in homes):
        return

    def renamed(evidence: Evidence) -> Evidence:
        if (setting := evidence.setting) is None:
            return evidence
        rivals = tuple(new if rival == old else rival for rival in setting.rivals)
        return replace(evidence, setting=replace(setting, rivals=rivals))

    for stay in stays.select(sql, space, ended=True):
        sure = None if stay.newest_sure is None else renamed(stay.newest_sure)
        if (after := replace(stay, newest=renamed(stay.newest), newest_sure=sure)) != stay:
            stays.rewrite(sql, after)


def _rename_ties(sql: Connection, space: str, old: Name, new: Name) -> None:
    """Text that was read on the thing is asked for, and forgotten, by its new name too."""
    if old.variety or stays.select(sql, space, old.thing.key):
        return  # The tie is to a label, and may be to any thing that has it.
    for reading_id, encoded in sql.execute(
        "SELECT id, page FROM readings JOIN reading_ties ON reading_id = id"
        " WHERE space = ? AND key = ?",
        (space, old.thing.key),
    ).fetchall():
        page = decode(encoded)
        ties = tuple(
            replace(tie, thing=new.thing)
            if tie.thing.key == old.thing.key and tie.basis in (Basis.CALLED, Basis.ON)
            else tie
            for tie in page.ties
        )
        page = replace(page, ties=ties)
        sql.execute("UPDATE readings SET page = ? WHERE id = ?", (encode(page), reading_id))
        query = "DELETE FROM reading_ties WHERE reading_id = ? AND key = ?"
        sql.execute(query, (reading_id, old.thing.key))
        sql.executemany(
            "INSERT OR IGNORE INTO reading_ties VALUES (?, ?)",
            [(reading_id, key) for key in {*page.keys, new.thing.key}],
        )
        index.reindex(sql, reading_id)

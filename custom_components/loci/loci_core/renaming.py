"""Renaming a thing, an area or a space, across every feature that stores its name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from .db import quoted, tables
from .memory import Memory
from .model import Evidence, Place, SourceKind, Stay, Thing
from .notes import rows
from .objects import store as object_store
from .privacy import AMONG, Audience
from .readings import Basis, decode, encode, index
from .storage import catalogue
from .things import Sightings, erasing, stays

# These tables hold a space's set-up, tombstones and pendants' orders, and no memories.
_NO_MEMORIES = ("barriers", "orders", "space_tokens")

_OF_STAYS = "SELECT id FROM collections WHERE name IN ('sightings', 'positions')"
_OF_PLACES = "SELECT id FROM collections JOIN scene_collections USING (name)"


@dataclass(frozen=True, slots=True)
class Name:
    thing: Thing
    variety: str
    text: str
    """As it is shown."""

    def means(self, other: "Name") -> bool:
        return (self.thing.key, self.variety) == (other.thing.key, other.variety)


def rename_thing(memory: Memory, old: Name, new: Name) -> None:
    """Rename a thing.

    If a private thing and the household's share the name, only the private one.
    """
    audience = memory.audience
    if memory.things.has_private_namesake(old.thing):
        audience = replace(audience, spaces=audience.private_spaces)
    with memory.database.transaction() as sql:
        _rename(sql, memory.things.sightings, audience, old, new)


def rename_areas(memory: Memory, areas: Iterable[Place]) -> None:
    with memory.database.transaction() as sql:
        for area in areas:
            if catalogue.rename_area(sql, area):
                rows.follow_area(sql, area)


def hand_over(memory: Memory, space: str, to: str) -> None:
    """Move all that one space knows into another, joining the things and places that both know."""
    with memory.database.transaction() as sql:
        _hand_over(sql, space, to)
    memory.things.pictures.sweep()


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
        for stay in stays.select(sql, space, old.thing.key, ended=True):
            if stay.variety == old.variety and (own or not stay.newest.stated):
                _move(sql, sightings, stay, taught_ids, new)
        if taught:
            _rename_rivals(sql, space, old.text, new.text, taught_ids)
        if own:
            object_store.rename(sql, space, old.thing, old.variety, new.thing, new.variety)
            _keep_newest_telling(sql, space, new)
            _rename_ties(sql, space, old, new)
        if own and old.means(new):
            query = "UPDATE things SET name = ? WHERE space = ? AND key = ?"
            sql.execute(query, (new.thing.name, space, new.thing.key))
        if own:
            rows.rename(sql, space, (old.thing, old.variety), (new.thing, new.variety))
        erasing.drop_unused(sql, space)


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


def _keep_newest_telling(sql: Connection, space: str, name: Name) -> None:
    own = [s for s in stays.select(sql, space, name.thing.key) if s.variety == name.variety]
    for kind in (SourceKind.TOLD, SourceKind.TRACKER):
        stated = [stay for stay in own if stay.newest.source.kind is kind]
        for older in (stay for stay in stated[1:] if not object_store.is_an_objects(sql, stay)):
            query = "UPDATE stays SET ended_ms = ? WHERE id = ?"
            sql.execute(query, (stated[0].last_seen_ms, older.id))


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


def _hand_over(sql: Connection, old: str, new: str) -> None:
    scenes = {stay.id: stay.scene_id for stay in stays.select(sql, old, ended=True)}
    things = _matching_ids(sql, "things", "ours.key = theirs.key", old, new)
    places = _matching_ids(
        sql, "places", "ours.key = theirs.key OR ours.area_id = theirs.area_id", old, new
    )
    for ours, theirs in things.items():
        query = (
            "SELECT ours.id, theirs.id FROM taught AS ours JOIN taught AS theirs USING (variety)"
            " WHERE ours.thing_id = ? AND theirs.thing_id = ?"
        )
        for pair in sql.execute(query, (ours, theirs)).fetchall():
            _merge_rows(sql, "taught", *pair)
        _merge_rows(sql, "things", ours, theirs)
    for ours, theirs in places.items():
        sql.execute(
            "UPDATE places SET looks_from_ms = max(places.looks_from_ms, ours.looks_from_ms),"
            " changes_from_ms = max(places.changes_from_ms, ours.changes_from_ms)"
            " FROM places AS ours WHERE ours.id = ? AND places.id = ?",
            (ours, theirs),
        )
        _merge_rows(sql, "places", ours, theirs)
        _move_scene(sql, _OF_PLACES, old, str(ours), str(theirs))
    moved = stays.select(sql, old, ended=True) + stays.select(sql, new, ended=True)
    for stay in moved:
        if stay.id in scenes and scenes[stay.id] != stay.scene_id:
            _move_scene(sql, _OF_STAYS, old, scenes[stay.id], stay.scene_id)
    # Only a sender's newest picture may be left, or "read this" would read an earlier one.
    sql.execute(
        "DELETE FROM last_shown WHERE space IN (?1, ?2) AND id NOT IN"
        " (SELECT max(id) FROM last_shown WHERE space IN (?1, ?2) GROUP BY sender)",
        (old, new),
    )
    spaced = (table.name for table in tables(sql) if "space" in table.columns)
    for table in [quoted(name) for name in spaced if name not in _NO_MEMORIES]:
        # A row that cannot be moved, such as a relation between two notes, is already in both.
        sql.execute(f"UPDATE OR IGNORE {table} SET space = ? WHERE space = ?", (new, old))
        sql.execute(f"DELETE FROM {table} WHERE space = ?", (old,))
    sql.execute("UPDATE collections SET revision = revision + 1")  # Makes caches reload.
    _merge_stays(sql, new, set(scenes))


def _matching_ids(sql: Connection, table: str, same: str, old: str, new: str) -> dict[int, int]:
    query = f"SELECT ours.id, theirs.id FROM {table} AS ours JOIN {table} AS theirs ON {same}"
    return dict(sql.execute(f"{query} WHERE ours.space = ? AND theirs.space = ?", (old, new)))


def _merge_rows(sql: Connection, table: str, dropped: int, kept: int) -> None:
    """Point every reference at the kept row, and delete the dropped one.

    Where only one reference is allowed, as with a stay's picture, the kept row's wins.
    """
    for other, column in catalogue.references_to(sql, table):
        query = f"UPDATE OR IGNORE {other} SET {column} = ? WHERE {column} = ?"
        sql.execute(query, (kept, dropped))
    sql.execute(f"DELETE FROM {table} WHERE id = ?", (dropped,))


def _move_scene(sql: Connection, collections: str, space: str, old: str, new: str) -> None:
    sql.execute(
        f"UPDATE states SET scene_id = ? WHERE collection IN ({collections})"
        " AND space = ? AND scene_id = ?",
        (new, space, old),
    )


def _merge_stays(sql: Connection, space: str, moved: set[int]) -> None:
    """Merge duplicate stays.

    A thing has one stay of sightings in a place, and only its newest telling is current.
    """
    alike: defaultdict[object, list[Stay]] = defaultdict(list)
    for stay in stays.select(sql, space):
        kind = stay.newest.source.kind
        if kind not in (SourceKind.TOLD, SourceKind.TRACKER):
            alike[stay.scene_id].append(stay)
        elif not object_store.is_an_objects(sql, stay):
            alike[stay.thing.key, stay.variety, kind].append(stay)
    for group in alike.values():
        if moved.isdisjoint(stay.id for stay in group):
            continue
        newest, *older = sorted(group, key=lambda stay: (-stay.last_seen_ms, -stay.id))
        for stay in older:
            if stay.newest.stated:
                query = "UPDATE stays SET ended_ms = ? WHERE id = ?"
                sql.execute(query, (newest.last_seen_ms, stay.id))
                continue
            sure = filter(None, (newest.newest_sure, stay.newest_sure))
            newest = replace(
                newest,
                first_seen_ms=min(newest.first_seen_ms, stay.first_seen_ms),
                count=newest.count + stay.count,
                occasions=max(newest.occasions, stay.occasions),
                most_at_once=max(newest.most_at_once, stay.most_at_once),
                newest_sure=max(sure, key=lambda evidence: evidence.at_ms, default=None),
            )
            _merge_rows(sql, "stays", stay.id, newest.id)
            stays.rewrite(sql, newest)

"""Joins what two spaces, or two names of one place, remember."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from sqlite3 import Connection

from .db import quoted, tables
from .memory import Memory
from .model import SourceKind, Stay
from .objects import store as object_store
from .storage import catalogue
from .things import stays

# These tables hold a space's set-up, tombstones and pendants' orders, and no memories.
_NO_MEMORIES = ("barriers", "orders", "space_tokens")

_OF_STAYS = "SELECT id FROM collections WHERE name IN ('sightings', 'positions')"
_OF_PLACES = "SELECT id FROM collections JOIN scene_collections USING (name)"


def hand_over(memory: Memory, space: str, to: str) -> None:
    """Move all that one space knows into another, joining the things and places that both know."""
    with memory.database.transaction() as sql:
        _hand_over(sql, space, to)
    memory.things.pictures.sweep()


def merge_places(sql: Connection, space: str, dropped: int, kept: int) -> None:
    """Make two places of one space into one."""
    there = {id_ for (id_,) in sql.execute("SELECT id FROM stays WHERE place_id = ?", (dropped,))}
    scenes = {s.id: s.scene_id for s in stays.select(sql, space, ended=True) if s.id in there}
    _merge_place_rows(sql, space, dropped, kept)
    _move_scenes(sql, space, scenes, stays.select(sql, space, ended=True))
    sql.execute("UPDATE collections SET revision = revision + 1")  # Makes caches reload.
    _merge_stays(sql, space, there)


def keep_newest_telling(sql: Connection, own: Sequence[Stay], moved: Collection[int]) -> None:
    """Leave one telling of a thing that had two names or spaces, and one of its tracker.

    What was counted, or was already in several places, is no mere repeat, so all of that stays.
    """
    for kind in (SourceKind.TOLD, SourceKind.TRACKER):
        stated = [stay for stay in own if stay.newest.source.kind is kind]
        stated.sort(key=lambda stay: (-stay.last_seen_ms, -stay.id))
        if len(stated) != 2 or (stated[0].id in moved) == (stated[1].id in moved):
            continue
        newest, older = stated
        if not (newest.quantity or older.quantity or object_store.is_an_objects(sql, older)):
            query = "UPDATE stays SET ended_ms = ?, ended_by = ? WHERE id = ?"
            sql.execute(query, (newest.last_seen_ms, newest.id, older.id))


def _merge_place_rows(sql: Connection, space: str, dropped: int, kept: int) -> None:
    sql.execute(
        "UPDATE places SET looks_from_ms = max(places.looks_from_ms, ours.looks_from_ms),"
        " changes_from_ms = max(places.changes_from_ms, ours.changes_from_ms),"
        " parent_id = coalesce(places.parent_id, ours.parent_id)"
        " FROM places AS ours WHERE ours.id = ? AND places.id = ?",
        (dropped, kept),
    )
    _merge_rows(sql, "places", dropped, kept)
    sql.execute("UPDATE places SET parent_id = NULL WHERE id = ? AND parent_id = id", (kept,))
    _move_scene(sql, _OF_PLACES, space, str(dropped), str(kept))


def _move_scenes(sql: Connection, space: str, before: dict[int, str], now: Sequence[Stay]) -> None:
    for stay in now:
        if before.get(stay.id, stay.scene_id) != stay.scene_id:
            _move_scene(sql, _OF_STAYS, space, before[stay.id], stay.scene_id)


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
        _merge_place_rows(sql, old, ours, theirs)
    moved = stays.select(sql, old, ended=True) + stays.select(sql, new, ended=True)
    _move_scenes(sql, old, scenes, moved)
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
    """Merge duplicate stays. A thing has one stay of sightings in a place."""
    alike: defaultdict[object, list[Stay]] = defaultdict(list)
    for stay in stays.select(sql, space):
        alike[(stay.thing.key, stay.variety) if stay.newest.stated else stay.scene_id].append(stay)
    for group in alike.values():
        if moved.isdisjoint(stay.id for stay in group):
            continue
        if group[0].newest.stated:
            keep_newest_telling(sql, group, moved)
            continue
        newest, *older = sorted(group, key=lambda stay: (-stay.last_seen_ms, -stay.id))
        for stay in older:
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

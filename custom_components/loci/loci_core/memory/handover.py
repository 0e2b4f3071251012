"""Moves all that one space knows into another, joining the things and places that both know."""

from collections import defaultdict
from dataclasses import replace
from sqlite3 import Connection

from ..db.tables import quoted, tables
from . import catalogue, stays
from .model import SourceKind, Stay
from .objects import upkeep as object_upkeep

# These hold a space's set-up and its pendants' orders, and nothing that it remembers.
_NO_MEMORIES = ("barriers", "orders", "space_tokens")

_OF_STAYS = "SELECT id FROM collections WHERE name IN ('sightings', 'positions')"
_OF_PLACES = "SELECT id FROM collections JOIN scene_collections USING (name)"


def hand_over(sql: Connection, old: str, new: str) -> None:
    scenes = {stay.id: stay.scene_id for stay in stays.select(sql, old, ended=True)}
    things = _twins(sql, "things", "ours.key = theirs.key", old, new)
    places = _twins(
        sql, "places", "ours.key = theirs.key OR ours.area_id = theirs.area_id", old, new
    )
    for ours, theirs in things.items():
        query = (
            "SELECT ours.id, theirs.id FROM taught AS ours JOIN taught AS theirs USING (variety)"
            " WHERE ours.thing_id = ? AND theirs.thing_id = ?"
        )
        for pair in sql.execute(query, (ours, theirs)).fetchall():
            _join(sql, "taught", *pair)
        _join(sql, "things", ours, theirs)
    for ours, theirs in places.items():
        sql.execute(
            "UPDATE places SET looks_from_ms = max(places.looks_from_ms, ours.looks_from_ms),"
            " changes_from_ms = max(places.changes_from_ms, ours.changes_from_ms)"
            " FROM places AS ours WHERE ours.id = ? AND places.id = ?",
            (ours, theirs),
        )
        _join(sql, "places", ours, theirs)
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
        # What cannot be moved, such as a relation between two notes, is in both.
        sql.execute(f"UPDATE OR IGNORE {table} SET space = ? WHERE space = ?", (new, old))
        sql.execute(f"DELETE FROM {table} WHERE space = ?", (old,))
    sql.execute("UPDATE collections SET revision = revision + 1")  # Caches are read again.
    _join_stays(sql, new, set(scenes))


def _twins(sql: Connection, table: str, same: str, old: str, new: str) -> dict[int, int]:
    query = f"SELECT ours.id, theirs.id FROM {table} AS ours JOIN {table} AS theirs ON {same}"
    return dict(sql.execute(f"{query} WHERE ours.space = ? AND theirs.space = ?", (old, new)))


def _join(sql: Connection, table: str, dropped: int, kept: int) -> None:
    """Of two pictures, of which a stay has one, the kept row's stays."""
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


def _join_stays(sql: Connection, space: str, moved: set[int]) -> None:
    """A thing has one stay of sightings in a place, and only its newest telling stands."""
    alike: defaultdict[object, list[Stay]] = defaultdict(list)
    for stay in stays.select(sql, space):
        kind = stay.newest.source.kind
        if kind not in (SourceKind.TOLD, SourceKind.TRACKER):
            alike[stay.scene_id].append(stay)
        elif not object_upkeep.is_an_objects(sql, stay):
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
            _join(sql, "stays", stay.id, newest.id)
            stays.rewrite(sql, newest)

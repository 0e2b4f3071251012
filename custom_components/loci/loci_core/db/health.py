"""A store's statistics, its integrity check, and salvaging the readable rows of a damaged one."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import BadInputError
from . import validation
from .backend import checked_batch
from .database import Database
from .errors import InvalidFieldError
from .hilbert import HilbertIndex
from .opening import Components, schema_versions
from .schema import COMPONENT, MIGRATIONS, Table, quoted, tables, text_indexes, without_triggers
from .settings import CollectionSettings
from .sqlite.rows import STORED_FLOAT, to_settings
from .state import WorldState

# Called with how much is done, and how much there is in all.
Progress = Callable[[int, int], None]

_CHECKED_AT_ONCE = 2048
MOST_PROBLEMS = 20

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_WIDEST_SKIP = 2**50
_BAD_ROW_CODES = (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_ERROR)
_GARBLED = object()
_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,)}


def no_progress(done: int, total: int) -> None:
    """Report progress to nobody."""


def file_bytes(database: Database) -> int:
    """Return the size of the file together with its write-ahead log."""
    files = [Path(f"{database.path}{end}") for end in ("", "-wal")] if database.path else []
    return sum(file.stat().st_size for file in files if file.exists())


def row_counts(sql: sqlite3.Connection) -> dict[str, int]:
    """Count the rows of every table."""
    return {
        table.name: sql.execute(f"SELECT count(*) FROM {quoted(table.name)}").fetchone()[0]
        for table in tables(sql)
    }


def collection_names(database: Database) -> list[str]:
    """List the collections in a file."""
    return [name for _, name, *_ in _collections(database)]


def spaces(database: Database) -> list[str]:
    """List the spaces that a row of any table is in."""
    with database.snapshot() as sql:
        found = {
            space
            for table in tables(sql)
            if "space" in table.columns
            for (space,) in sql.execute(f"SELECT DISTINCT space FROM {quoted(table.name)}")
        }
    return sorted(space for space in found if isinstance(space, str))


def statistics(database: Database) -> dict[str, Any]:
    """Describe the file, its tables and its collections."""
    with database.snapshot() as sql:
        collections = [
            {"name": name, **to_settings(name, settings).as_json(), **_totals(sql, collection)}
            for collection, name, settings, _, _ in _collections(database)
        ]
        (free_pages,) = sql.execute("PRAGMA freelist_count").fetchone()
        return {
            "path": str(database.path),
            "bytes": file_bytes(database),
            "free_bytes": free_pages * sql.execute("PRAGMA page_size").fetchone()[0],
            "versions": database.versions(),
            "tables": row_counts(sql),
            "collections": collections,
        }


def problems(database: Database, progress: Progress = no_progress) -> list[str]:
    """Check every page, index, reference and state, and list the first things that are wrong."""
    with database.snapshot() as sql:
        found = [line for (line,) in sql.execute(f"PRAGMA integrity_check({MOST_PROBLEMS})")]
        if found != ["ok"]:
            return found
        found = list(islice(_row_problems(database, sql, progress), MOST_PROBLEMS))
    return found or _text_index_problems(database)


def missing_parts(database: Database, components: Components) -> list[str]:
    """List the tables and indexes that the file should have at its schema versions, but lacks."""
    missing = _expected_schema(database, components) - _schema_objects(database)
    return [f"The {kind} {name} is missing." for kind, name in sorted(missing)]


def other_tables(database: Database, components: Components) -> list[str]:
    """List the tables that none of these components made."""
    others = _schema_objects(database) - _expected_schema(database, components)
    return sorted(name for kind, name in others if kind == "table")


def _text_index_problems(database: Database) -> list[str]:
    """Have FTS5 check its own tables, which the integrity check does only from SQLite 3.44 on."""
    if sqlite3.sqlite_version_info >= (3, 44):
        return []
    found = []
    with database.transaction(durable=False) as sql:  # The check is an INSERT, but writes nothing.
        for name in text_indexes(sql):
            try:
                sql.execute(
                    f"INSERT INTO {quoted(name)} ({quoted(name)}) VALUES ('integrity-check')"
                )
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode & 0xFF not in (
                    sqlite3.SQLITE_CORRUPT,
                    sqlite3.SQLITE_ERROR,
                ):
                    raise
                found.append(f"The text index {name} is damaged.")
    return found


def _schema_objects(database: Database) -> set[tuple[str, str]]:
    return set(
        database.fetch("SELECT type, name FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'")
    )


def _expected_schema(database: Database, components: Components) -> set[tuple[str, str]]:
    versions = database.versions()
    with Database() as model:
        for name, migrations in components.items():
            model.migrate(name, migrations[: versions.get(name, 0)])
        return _schema_objects(model)


def _collections(database: Database) -> list[Any]:
    if COMPONENT not in database.versions():
        return []
    return database.fetch(
        "SELECT id, name, settings, states, last_id FROM collections ORDER BY name"
    )


def _totals(sql: sqlite3.Connection, collection: int) -> dict[str, Any]:
    source = "FROM states WHERE collection = ?"
    states, summaries, observations, oldest, newest = sql.execute(
        "SELECT count(*), coalesce(sum(count > 1), 0), coalesce(sum(count), 0),"
        f" min(first_timestamp_ms), max(timestamp_ms) {source}",
        (collection,),
    ).fetchone()
    scenes = f"SELECT count(*) FROM (SELECT DISTINCT space, scene_id {source})"
    spaces = f"SELECT space, count(*) {source} GROUP BY space"
    return {
        "states": states,
        "summaries": summaries,
        "observations": observations,
        "scenes": sql.execute(scenes, (collection,)).fetchone()[0],
        "spaces": dict(sql.execute(spaces, (collection,))),
        "oldest_ms": oldest,
        "newest_ms": newest,
    }


def _row_problems(database: Database, sql: sqlite3.Connection, progress: Progress) -> Iterator[str]:
    for table, row, parent, _ in sql.execute("PRAGMA foreign_key_check"):
        yield f"Row {row} of {table} refers to a row of {parent} that is not there."
    if COMPONENT not in database.versions():
        return
    stray = "SELECT id FROM states WHERE collection NOT IN (SELECT id FROM collections)"
    for (state_id,) in sql.execute(stray):
        yield f"State {state_id} belongs to no collection."
    (total,) = sql.execute("SELECT count(*) FROM states").fetchone()
    done = 0
    for collection, name, stored, expected, last_id in _collections(database):
        try:
            validation.name("collection", name)
            settings = CollectionSettings.from_json(json.loads(stored))
        except (TypeError, ValueError) as error:
            yield f"The settings of the collection {name!r} cannot be read: {error}"
            continue
        rows = sql.execute(
            "SELECT id, stage, day, curve, vector, metadata, x, y, z, timestamp_ms, scene_id,"
            " confidence, space, count, first_timestamp_ms FROM states NOT INDEXED"
            " WHERE collection = ?",
            (collection,),
        )
        states = 0
        while part := rows.fetchmany(_CHECKED_AT_ONCE):
            if _state_problem(part, settings, last_id):
                faults = ((row[0], _state_problem([row], settings, last_id)) for row in part)
                yield from (f"State {each}: {fault}" for each, fault in faults if fault)
            states, done = states + len(part), done + len(part)
            progress(done, total)
        if states != expected:
            yield f"The collection {name!r} should have {expected} states, and has {states}."


def _state_problem(rows: list[Any], settings: CollectionSettings, last_id: int) -> str | None:
    """Validate stored rows as an insert would, and check their derived columns."""
    try:
        states = [_state(*row[4:]) for row in rows]
        # `now_ms=0` turns off the check for times in seconds, which the writer already made.
        batch = checked_batch(states, settings, now_ms=0)
    except BadInputError as error:
        return str(error)
    if not all(0 < row[0] <= last_id and type(row[1]) is int and row[1] >= 0 for row in rows):
        return "its id or its stage of ageing is out of range."
    if [(row[9], row[14]) for row in rows] != [(row[2], row[8]) for row in batch.rows]:
        return "its times are not whole milliseconds, or do not agree with its count."
    days, curves = HilbertIndex(settings.bounds).keys(np.array([row[6:10] for row in rows]))
    if [row[2:4] for row in rows] != list(zip(days.tolist(), curves.tolist(), strict=True)):
        return "its Hilbert key does not match its place and time."
    return None


def _state(blob: Any, text: Any, *row: Any) -> WorldState:
    try:
        vector = np.frombuffer(blob, STORED_FLOAT)
    except (TypeError, ValueError):
        raise InvalidFieldError("vector", "is not a whole number of floats.") from None
    try:
        about = validation.decode(text)
    except (TypeError, ValueError, RecursionError):
        about = None
    if not isinstance(about, dict):
        raise InvalidFieldError("metadata", "is not a JSON object.")
    x, y, z, time, scene_id, confidence, space, count, first = row
    return WorldState(x, y, z, time, vector, scene_id, confidence, about, space, count, first)


def salvage(damaged: Path, target: Database, components: Components) -> set[str]:
    """Fill a new store. Return the tables that lost rows. The damaged file is only read."""
    known = {COMPONENT: MIGRATIONS, **components}
    address = f"{damaged.resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as source:
        source.text_factory = _text
        versions: dict[str, int] = {}
        with suppress(*_UNREADABLE):
            source.execute("PRAGMA writable_schema = ON")  # This lets SQLite open a truncated file.
            source.execute("PRAGMA cell_size_check = ON")
            versions = schema_versions(source)
        for name, migrations in known.items():
            target.migrate(name, migrations[: versions.get(name)])
        target.fetch("PRAGMA foreign_keys = OFF")
        with target.transaction(durable=False) as sql, without_triggers(sql):
            indexes = text_indexes(sql)
            derived = {
                f"{n}_{end}" for n in indexes for end in ("data", "idx", "docsize", "config")
            }
            stored = (table for table in tables(sql) if table.name not in derived)
            lost = {table.name for table in stored if not _copy(source, sql, table)}
            for name in map(quoted, indexes):
                sql.execute(f"INSERT INTO {name} ({name}) VALUES ('rebuild')")
            lost |= drop_orphans(sql)
        target.fetch("PRAGMA foreign_keys = ON")
    for name, migrations in known.items():
        target.migrate(name, migrations)
    return lost


def drop_orphans(sql: sqlite3.Connection) -> set[str]:
    """Delete the rows that refer to lost ones, and return their tables."""
    affected = set()
    while orphans := {(t, key) for t, _, _, key in sql.execute("PRAGMA foreign_key_check")}:
        for table, key in orphans:
            [(parent, own, theirs)] = sql.execute(
                'SELECT "table", "from", "to" FROM pragma_foreign_key_list(?) WHERE id = ?',
                (table, key),
            )
            sql.execute(
                f"DELETE FROM {quoted(table)} WHERE {quoted(own)} NOT NULL AND {quoted(own)} NOT IN"
                f" (SELECT {quoted(theirs) if theirs else 'rowid'} FROM {quoted(parent)})"
            )
            affected.add(table)
    stray = "DELETE FROM states WHERE collection NOT IN (SELECT id FROM collections)"
    if sql.execute(stray).rowcount:
        affected.add("states")
    sql.execute(
        "UPDATE collections SET states = (SELECT count(*) FROM states"
        " WHERE collection = collections.id)"
    )
    return affected


def _copy(source: sqlite3.Connection, sql: sqlite3.Connection, table: Table) -> bool:
    """Copy a table's readable rows, and tell whether that was all of them."""
    name, columns = quoted(table.name), ", ".join(map(quoted, table.columns))
    insert = f"INSERT INTO {name} ({columns}) VALUES ({', '.join('?' * len(table.columns))})"
    sql.execute(f"DELETE FROM {name}")
    complete, copied = True, 0
    for row in _rows(source, name, columns, by_id=_has_row_ids(sql, name)):
        if row is None or not all(map(_has_type, table.columns.values(), row)):
            complete = False
            continue
        try:
            copied += sql.execute(insert, row).rowcount
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _BAD_ROW_CODES:
                raise
            complete = False
    with suppress(*_UNREADABLE):  # An index may still count rows that were lost silently.
        complete &= source.execute(f"SELECT count(*) FROM {name}").fetchone()[0] <= copied
    return complete


def _text(raw: bytes) -> object:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return _GARBLED


def _has_type(kind: str, value: object) -> bool:
    return value is None or isinstance(value, _TYPES.get(kind, (int, float, str, bytes)))


def _has_row_ids(sql: sqlite3.Connection, name: str) -> bool:
    try:
        sql.execute(f"SELECT rowid FROM {name} LIMIT 0")
    except sqlite3.OperationalError:
        return False
    return True


def _rows(source: sqlite3.Connection, name: str, columns: str, *, by_id: bool) -> Iterator[Any]:
    """Yield a table's rows. For each unreadable stretch, yield None and skip past it."""
    query = f"SELECT 0, {columns} FROM {name} WHERE ? NOT NULL"
    if by_id:
        query = f"SELECT rowid, {columns} FROM {name} NOT INDEXED WHERE rowid > ? ORDER BY rowid"
    last, skip = -_WIDEST_SKIP, 0
    while skip <= _WIDEST_SKIP:
        try:
            for row_id, *row in source.execute(query, (max(last, 0) + skip if skip else last,)):
                if by_id and row_id <= last:  # A corrupt page must not cause an endless loop.
                    raise sqlite3.DatabaseError
                last, skip = row_id, 0
                yield row
        except (*_UNREADABLE, OverflowError):
            yield None
            if by_id:
                skip = 2 * skip or 1
                continue
        return

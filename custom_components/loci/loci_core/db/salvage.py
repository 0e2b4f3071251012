"""Copying what can still be read of a damaged file into a sound one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from .database import Components, Database
from .opening import schema_versions
from .schema import COMPONENT, MIGRATIONS
from .tables import Table, quoted, tables, text_indexes, without_triggers

_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_WIDEST_SKIP = 2**50
_THE_ROWS_FAULT = (sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_ERROR)
_GARBLED = object()
_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "REAL": (int, float), "TEXT": (str,)}


def salvage(damaged: Path, target: Database, components: Components) -> set[str]:
    """Fill a new store. Return the tables that lost rows. The damaged file is only read."""
    known = {COMPONENT: MIGRATIONS, **components}
    address = f"{damaged.resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as source:
        source.text_factory = _text
        versions: dict[str, int] = {}
        with suppress(*_UNREADABLE):
            source.execute("PRAGMA writable_schema = ON")  # It then opens a file that is cut short.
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
    thinned = set()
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
            thinned.add(table)
    stray = "DELETE FROM states WHERE collection NOT IN (SELECT id FROM collections)"
    if sql.execute(stray).rowcount:
        thinned.add("states")
    sql.execute(
        "UPDATE collections SET states = (SELECT count(*) FROM states"
        " WHERE collection = collections.id)"
    )
    return thinned


def _copy(source: sqlite3.Connection, sql: sqlite3.Connection, table: Table) -> bool:
    """Tell whether every row came over."""
    name, columns = quoted(table.name), ", ".join(map(quoted, table.columns))
    insert = f"INSERT INTO {name} ({columns}) VALUES ({', '.join('?' * len(table.columns))})"
    sql.execute(f"DELETE FROM {name}")
    whole, copied = True, 0
    for row in _rows(source, name, columns, by_id=_has_row_ids(sql, name)):
        if row is None or not all(map(_fits, table.columns.values(), row)):
            whole = False
            continue
        try:
            copied += sql.execute(insert, row).rowcount
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _THE_ROWS_FAULT:
                raise
            whole = False
    with suppress(*_UNREADABLE):  # An index may remember rows that vanished with no error.
        whole &= source.execute(f"SELECT count(*) FROM {name}").fetchone()[0] <= copied
    return whole


def _text(raw: bytes) -> object:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return _GARBLED


def _fits(kind: str, value: object) -> bool:
    return value is None or isinstance(value, _TYPES.get(kind, (int, float, str, bytes)))


def _has_row_ids(sql: sqlite3.Connection, name: str) -> bool:
    try:
        sql.execute(f"SELECT rowid FROM {name} LIMIT 0")
    except sqlite3.OperationalError:
        return False
    return True


def _rows(source: sqlite3.Connection, name: str, columns: str, *, by_id: bool) -> Iterator[Any]:
    """Yield None for each stretch that cannot be read, and go on beyond it."""
    query = f"SELECT 0, {columns} FROM {name} WHERE ? NOT NULL"
    if by_id:
        query = f"SELECT rowid, {columns} FROM {name} NOT INDEXED WHERE rowid > ? ORDER BY rowid"
    last, skip = -_WIDEST_SKIP, 0
    while skip <= _WIDEST_SKIP:
        try:
            for row_id, *row in source.execute(query, (max(last, 0) + skip if skip else last,)):
                if by_id and row_id <= last:  # A garbled page must not lead round in a circle.
                    raise sqlite3.DatabaseError
                last, skip = row_id, 0
                yield row
        except (*_UNREADABLE, OverflowError):
            yield None
            if by_id:
                skip = 2 * skip or 1
                continue
        return

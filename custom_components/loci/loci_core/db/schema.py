"""LOCI-DB's migrations, and helpers that list a file's tables.

To change a table, append a migration; never edit a released one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

COMPONENT = "db"

MIGRATIONS = (
    (
        # `last_id` changes with every insert and `revision` with every other write, so that a cache
        # in any process can tell from this one row whether it is up to date.
        """CREATE TABLE collections (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL UNIQUE,
            settings TEXT NOT NULL,
            states INTEGER NOT NULL DEFAULT 0,
            last_id INTEGER NOT NULL DEFAULT 0,
            revision INTEGER NOT NULL DEFAULT 0
        )""",
        # Previous and next links are read off states_by_scene, so they cannot go stale.
        """CREATE TABLE states (
            id INTEGER PRIMARY KEY,
            collection INTEGER NOT NULL,
            space TEXT NOT NULL,
            scene_id TEXT NOT NULL,
            timestamp_ms INTEGER NOT NULL,
            x REAL NOT NULL,
            y REAL NOT NULL,
            z REAL NOT NULL,
            confidence REAL NOT NULL,
            count INTEGER NOT NULL,
            first_timestamp_ms INTEGER NOT NULL,
            stage INTEGER NOT NULL,
            day INTEGER NOT NULL,
            curve INTEGER NOT NULL,
            metadata TEXT NOT NULL,
            vector BLOB NOT NULL
        )""",
        "CREATE INDEX states_by_scene ON states (collection, space, scene_id, timestamp_ms)",
        "CREATE INDEX states_by_time ON states (collection, stage, timestamp_ms)",
        "CREATE INDEX states_by_curve ON states (collection, day, curve)",
        # It lets a step of ageing find a scene's summary without passing its raw states.
        """CREATE INDEX aged_states ON states (collection, space, scene_id, stage, timestamp_ms)
            WHERE stage > 0""",
    ),
)


class Table(NamedTuple):
    """A table that holds rows, with the declared type of each column that is stored."""

    name: str
    columns: dict[str, str]


def quoted(name: str) -> str:
    """Return a name as an SQL identifier."""
    return '"' + name.replace('"', '""') + '"'


def tables(sql: sqlite3.Connection) -> list[Table]:
    """List the tables. A virtual one is there as the ordinary tables that hold its data."""
    names = sql.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
        " AND name != 'schema_versions' AND name NOT GLOB 'sqlite_stat*'"
        # Inserts move the counters in sqlite_sequence, so it must be restored last.
        " ORDER BY name = 'sqlite_sequence', name"
    ).fetchall()
    return [Table(name, _columns(sql, name)) for (name,) in names]


def text_indexes(sql: sqlite3.Connection) -> list[str]:
    """List the FTS5 tables. Each keeps its data in tables whose names start with its own."""
    query = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE%USING fts5%'"
    return [name for (name,) in sql.execute(query)]


@contextmanager
def without_triggers(sql: sqlite3.Connection) -> Iterator[None]:
    """Disable triggers while rows are copied in, as the copy includes what the triggers wrote.

    Use it in a transaction.
    """
    triggers = sql.execute(
        "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' ORDER BY rowid"
    ).fetchall()
    for name, _ in triggers:
        sql.execute(f"DROP TRIGGER {quoted(name)}")
    yield
    for _, definition in triggers:
        sql.execute(definition)


def _columns(sql: sqlite3.Connection, table: str) -> dict[str, str]:
    info = sql.execute(
        "SELECT name, upper(type), pk FROM pragma_table_info(?)", (table,)
    ).fetchall()
    columns = {name: kind for name, kind, _ in info}
    if [kind for _, kind, key in info if key] == ["INTEGER"] or table == "sqlite_sequence":
        return columns
    try:
        sql.execute(f"SELECT rowid FROM {quoted(table)} LIMIT 0")
    except sqlite3.OperationalError:  # WITHOUT ROWID
        return columns
    # No column is an alias of the rowid, but row order or a text index may depend on it.
    return {"rowid": "INTEGER", **columns}

"""The tables of a file, whichever component made them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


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
    """For copying rows in, along with those that the triggers wrote. Use it in a transaction."""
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
    # No column names the row id, yet order or a text index may rest on it.
    return {"rowid": "INTEGER", **columns}

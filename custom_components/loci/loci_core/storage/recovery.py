"""Replaces a damaged store with what can be read of it. The damaged file is kept."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from ..clock import Clock
from ..db import DamagedStoreError, Database, drop_orphans, problems, salvage, tables
from ..errors import StoreError
from . import evidence
from .migrations import COMPONENT, MIGRATIONS

COMPONENTS = {COMPONENT: MIGRATIONS}
_FILE_SUFFIXES = ("-wal", "-shm", "")
_ASIDE, _READY = "damaged-", ".ready"
_PARSERS: dict[str, dict[str, Callable[[str], object]]] = {
    "anchors": dict.fromkeys(("box", "arriving", "missing"), json.loads),
    "barriers": {"place_digests": json.loads},
    "host_settings": {"value": json.loads},
    "lessons": {"box": json.loads},
    "losses": {"tables": json.loads},
    "readings": {"evidence": evidence.from_text, "page": json.loads},
    "stays": dict.fromkeys(("newest", "newest_sure"), evidence.from_text),
    "watches": {"doubt": json.loads},
}
# If any table of a set lost rows, the table beside it is emptied, as its rows would mislead: a look
# with no sighting counts as proof of absence, and a lost thing's id goes to the next new one.
_DEPENDENT_TABLES = (
    ({"things", "places", "taught"}, "states"),
    ({"states", "stays"}, "visits"),
    ({"stays", "anchors", "watches"}, "viewpoints"),
)


@dataclass(frozen=True, slots=True)
class Loss:
    """A record of one recovery from damage."""

    at_ms: int
    tables: frozenset[str]
    """The tables that lost rows. If there are none, only an index was damaged."""
    folder: str
    """Where the damaged file is, beside the store."""
    paused: bool | None
    """Whether pendants were paused for it. None until that has been decided."""


def losses(database: Database) -> list[Loss]:
    """Return the oldest first."""
    rows = database.fetch("SELECT at_ms, tables, folder, paused FROM losses ORDER BY id")
    return [
        Loss(at_ms, frozenset(json.loads(names)), folder, None if paused is None else bool(paused))
        for at_ms, names, folder, paused in rows
    ]


class Contents(NamedTuple):
    """What recovery needs from the features whose rows the store holds."""

    open: Callable[[Database, Clock], object]
    """Creates whatever is missing, and raises if a row is nonsense."""
    mend: Callable[[Connection], object]
    """Repairs or drops the rows that only a feature can judge."""


def recover(store: Path, now_ms: int, contents: Contents) -> None:
    """Rebuild a damaged store. Nothing moves until the new one is complete, so a crash is safe."""
    draft = store.with_name("recovering")
    stamp = f"{_ASIDE}{datetime.fromtimestamp(now_ms / 1000, UTC):%Y-%m-%d}"
    names = (f"{stamp}-{number}" for number in count(1))
    folder = next(name for name in names if not store.with_name(name).exists())
    try:
        lost = _salvage_into(store, draft, now_ms, contents)
        with Database(draft, COMPONENTS) as database:
            with database.transaction() as sql:
                values = (now_ms, json.dumps(sorted(lost)), folder)
                sql.execute("INSERT INTO losses (at_ms, tables, folder) VALUES (?, ?, ?)", values)
            database.checkpoint()
        draft.rename(store.with_name(folder + _READY))
    except OSError as error:
        raise StoreError(f"The damaged store at {store} cannot be set aside: {error}") from error
    finally:
        discard(draft)
    finish(store)


def finish(store: Path) -> None:
    """Swap in the new store, if one is waiting."""
    try:
        for ready in store.parent.glob(f"{_ASIDE}*{_READY}"):
            folder = ready.with_suffix("")
            folder.mkdir(exist_ok=True)
            for file in (Path(f"{store}{end}") for end in _FILE_SUFFIXES):
                if file.exists():
                    file.rename(folder / file.name)
            ready.rename(store)
    except OSError as error:
        raise StoreError(f"The damaged store at {store} cannot be set aside: {error}") from error


def discard(store: Path) -> None:
    for end in _FILE_SUFFIXES:
        Path(f"{store}{end}").unlink(missing_ok=True)


def _salvage_into(store: Path, draft: Path, now_ms: int, contents: Contents) -> set[str]:
    """Return the tables that lost rows."""
    discard(draft)
    try:
        with Database(draft, COMPONENTS) as database:
            lost = salvage(store, database, COMPONENTS)
            _restore_integrity(database, lost, contents)
            contents.open(database, lambda: now_ms)
            return lost
    except (DamagedStoreError, LookupError, TypeError, ValueError):
        discard(draft)  # A row is corrupt in an unforeseen way, so start empty.
    with Database(draft, COMPONENTS) as database:
        contents.open(database, lambda: now_ms)
        with database.reading() as sql:
            return {table.name for table in tables(sql)}


def _restore_integrity(database: Database, lost: set[str], contents: Contents) -> None:
    if problems(database):  # Rows and references are valid by now, so a state is corrupt.
        lost.add("states")
        database.fetch("DELETE FROM states")
    database.fetch("PRAGMA foreign_keys = OFF")
    with database.transaction(durable=False) as sql:
        lost |= _drop_garbled_rows(sql)
        for needed, table in _DEPENDENT_TABLES:
            if lost & needed and sql.execute(f"DELETE FROM {table}").rowcount:
                lost.add(table)
        lost |= drop_orphans(sql)
        contents.mend(sql)
    database.fetch("PRAGMA foreign_keys = ON")


def _drop_garbled_rows(sql: Connection) -> set[str]:
    """Delete rows whose JSON is unreadable.

    SQLite has no checksums, so a valid page can hold them.
    """
    affected = set()
    for table, columns in _PARSERS.items():
        query = f"SELECT rowid, {', '.join(columns)} FROM {table}"
        for row_id, *texts in sql.execute(query).fetchall():
            try:
                for parse, text in zip(columns.values(), texts, strict=True):
                    if text is not None:
                        parse(text)
            except (KeyError, TypeError, ValueError):
                sql.execute(f"DELETE FROM {table} WHERE rowid = ?", (row_id,))
                affected.add(table)
    return affected

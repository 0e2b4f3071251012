"""Exports a store as JSON Lines, and imports one. An import runs no SQL from its file."""

import base64
import io
import json
import math
import os
import re
import reprlib
import sqlite3
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ..errors import BadInputError, StoreError
from ..limits import EXPORT_RECORD_BYTES, MIB
from .database import Database
from .errors import BadExportError
from .health import Progress, no_progress, problems, row_counts
from .opening import SMALL_PAGE_BYTES, Components
from .schema import COMPONENT, MIGRATIONS, Table, quoted, tables, text_indexes, without_triggers

# A byte-order mark may be doubled, and old tools end a file with Ctrl-Z.
_SPACE = re.compile(r"[\s\ufeff\x1a]*")

FORMAT = "loci-export"
VERSION = 1

_encode = json.JSONEncoder(separators=(",", ":")).encode

Records = Iterator[tuple[int, Any]]

_VERSIONS = range(1, 10_000)
# The share of an import's progress that is reading. The rest is checking.
_READING, _WHOLE = 700, 1000


def read_records(path: Path, progress: Progress) -> Generator[tuple[int, Any], None, None]:
    """Yield each value with the line that it starts on."""
    try:
        with path.open("rb") as raw:
            size = path.stat().st_size
            text = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]))
            for record in _values(text):
                yield record
                progress(raw.tell() if raw.seekable() else 0, size)
    except UnicodeError as error:
        raise BadExportError(f"{path} is not text in UTF-8, UTF-16 or UTF-32.") from error
    except OSError as error:
        raise BadExportError(f"{path} cannot be read: {error.strerror}.") from error


def _values(file: io.TextIOBase) -> Iterator[tuple[int, Any]]:
    decode = json.JSONDecoder().raw_decode
    buffer, at, line = "", 0, 1
    while True:
        start = space.end() if (space := _SPACE.match(buffer, at)) else at
        line += buffer.count("\n", at, start)
        try:
            value, at = decode(buffer, start)
        except (ValueError, RecursionError) as error:
            # The value may just be cut off by the last read, so read more and try again.
            buffer, at = buffer[start:], 0
            if len(buffer) <= EXPORT_RECORD_BYTES and (more := file.read(MIB)):
                buffer += more
                continue
            if not buffer:
                return
            raise BadExportError(
                f"Line {line} is not JSON, is cut short, or holds a record over"
                f" {EXPORT_RECORD_BYTES // MIB} MiB ({getattr(error, 'msg', 'it is too large')})."
            ) from None
        yield line, value
        line += buffer.count("\n", start, at)


class Part(NamedTuple):
    """Limits an export to some tables. Such an export is added to a store, and does not fill it."""

    about: dict[str, Any]
    tables: Collection[str]


def export_store(
    database: Database, path: Path, progress: Progress = no_progress, part: Part | None = None
) -> dict[str, int]:
    """Write a snapshot of the store to `path`, atomically. Return each table's row count."""
    try:
        with (
            TemporaryDirectory(prefix=".loci-export-", dir=path.parent) as folder,
            database.snapshot() as sql,
        ):
            counts = {t: n for t, n in row_counts(sql).items() if not part or t in part.tables}
            total = sum(counts.values())
            draft = Path(folder, "export")
            draft.touch(0o600)  # It holds every space's memories.
            with draft.open("w", encoding="ascii", newline="\n") as file:
                header = {"format": FORMAT, "version": VERSION, "components": database.versions()}
                file.write(_encode(header | ({"part": part.about} if part else {})) + "\n")
                for done, record in enumerate(_records(database, counts), 1):
                    file.write(_encode(record) + "\n")
                    progress(done, total)
                file.write(_encode({"end": counts}) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"The export cannot be written to {path}: {error.strerror}.") from error
    return counts


def _records(database: Database, wanted: Collection[str]) -> Iterator[dict[str, Any]]:
    with database.reading() as sql:
        for name, columns in (table for table in tables(sql) if table.name in wanted):
            for row in sql.execute(f"SELECT {', '.join(map(quoted, columns))} FROM {quoted(name)}"):
                yield {"table": name, "row": dict(zip(columns, map(_to_json, row), strict=True))}


def _to_json(value: object) -> object:
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    # JSON has no infinity, and some of its tools round integers that a double cannot hold.
    if isinstance(value, float) and math.isinf(value):
        return {"real": str(value)}
    if isinstance(value, int) and abs(value) > 2**53:
        return {"integer": str(value)}
    return value


def from_json(value: object) -> object:
    """Return the SQLite value that an exported one stands for, or raise ValueError."""
    match value:
        case {"base64": str(text)}:
            return base64.b64decode(text, validate=True)
        case {"real": "inf" | "-inf" as text}:
            return float(text)
        case {"integer": str(text)}:
            return int(text)
        case float() if not math.isfinite(value):
            raise ValueError("it is not a finite number")
        case None | int() | float() | str():
            return value
    raise ValueError("it is no value that a table can hold")


class Draft(NamedTuple):
    """An export that was read into a temporary store, and passed the integrity check."""

    database: Database
    counts: dict[str, int]
    part: dict[str, Any] | None
    """What a partial export holds. None for an export of a whole store."""


def import_store(
    export: Path, store: Path, components: Components, progress: Progress = no_progress
) -> dict[str, int]:
    """Fill a new or empty store from an export, whole or not at all. Return each table's rows."""

    def refuse_early(part: dict[str, Any] | None) -> None:
        if part is not None:
            raise BadExportError("The export is of part of a store. Give it to `loci import`.")
        require_empty(store, components)

    with drafted(export, store, components, progress, refuse_early) as draft:
        put_in_place(draft.database, store, components)
    return draft.counts


@contextmanager
def drafted(
    export: Path,
    store: Path,
    components: Components,
    progress: Progress,
    on_header: Callable[[dict[str, Any] | None], None],
) -> Iterator[Draft]:
    """Read an export into a file beside the store. `on_header` is given its `part`."""
    known = {COMPONENT: MIGRATIONS, **components}
    page_bytes = SMALL_PAGE_BYTES
    if store.exists():
        with Database(store, components) as target:
            [(page_bytes,)] = target.fetch("PRAGMA page_size")
    try:
        store.parent.mkdir(parents=True, exist_ok=True)
        folder = TemporaryDirectory(prefix=".loci-import-", dir=store.parent)
    except OSError as error:
        raise StoreError(f"The store at {store} cannot be made: {error.strerror}.") from error
    with folder, Database(Path(folder.name, "draft.db"), page_bytes=page_bytes) as draft:
        try:
            with closing(read_records(export, _progress_between(progress, 0, _READING))) as records:
                header: Any = next(records, (1, None))[1]
                versions, part = _versions(header, known), header.get("part")
                on_header(part)
                counts = _fill(draft, records, versions, known, part is None)
            if found := problems(draft, _progress_between(progress, _READING, _WHOLE)):
                raise BadExportError(f"{found[0].rstrip('.')}.")
            yield Draft(draft, counts, part)
        except BadExportError as error:
            raise BadExportError(f"{error} Nothing was imported.") from error


def require_empty(store: Path, components: Components, ignored: Collection[str] = ()) -> None:
    """Refuse a store with a row in any table but those `ignored`."""
    if store.exists():
        with Database(store, components) as target:
            _require_empty(target, ignored)


def put_in_place(
    draft: Database, store: Path, components: Components, ignored: Collection[str] = ()
) -> None:
    with Database(store, components) as target, target.reading() as sql:
        _require_empty(target, ignored)
        with draft.reading() as filled:
            filled.backup(sql)  # One transaction on the store.


def _progress_between(progress: Progress, start: int, end: int) -> Progress:
    return lambda done, total: progress(start + (end - start) * done // max(total, 1), _WHOLE)


def _require_empty(database: Database, ignored: Collection[str]) -> None:
    with database.snapshot() as sql:
        # An empty text index still has rows, and sqlite_sequence keeps counters of deleted rows.
        own = (f"{name}_{end}" for name in text_indexes(sql) for end in ("data", "idx", "config"))
        bookkeeping = {"collections", "sqlite_sequence", *own, *ignored}
        if any(rows for table, rows in row_counts(sql).items() if table not in bookkeeping):
            raise BadInputError(
                "store_not_empty",
                f"{database.path} already holds memories, and an import never overwrites any."
                " Move it aside, import into a new file, or add one group's notes with --group.",
            )


def _fill(
    draft: Database, records: Records, versions: dict[str, int], known: Components, whole: bool
) -> dict[str, int]:
    for component, version in versions.items():
        draft.migrate(component, known[component][:version])
    # Rows come table by table, so references are checked at the end.
    draft.fetch("PRAGMA foreign_keys = OFF")
    with draft.transaction(durable=False) as sql, without_triggers(sql):
        counts = _insert(sql, records, whole)
    draft.fetch("PRAGMA foreign_keys = ON")
    for component in versions:
        draft.migrate(component, known[component])
    return counts


def _versions(header: Any, known: Components) -> dict[str, int]:
    match header:
        case {"format": name, "version": version, "components": dict(given)} if (
            name == FORMAT and all(each in _VERSIONS for each in (version, *given.values()))
        ):
            versions = {name: int(each) for name, each in given.items()}
            if unknown := versions.keys() - known.keys():
                raise BadExportError(
                    f"The export is from a newer release, or holds another program's tables"
                    f" ({min(unknown)!r}). Update LOCI, or have that program import it."
                )
            newer = [name for name, each in versions.items() if each > len(known[name])]
            if newer or version > VERSION:
                parts = f" (in {', '.join(map(repr, newer))})" if newer else ""
                raise BadExportError(f"The export is from a newer release{parts}. Update LOCI.")
            return {name: versions[name] for name in known if name in versions}
    raise BadExportError("The file does not start with the header that `loci export` writes.")


def _insert(sql: sqlite3.Connection, records: Records, whole: bool) -> dict[str, int]:
    known = {table.name: (table, _insert_statement(table)) for table in tables(sql)}
    for name in known if whole else ():  # A migration may have inserted initial rows.
        sql.execute(f"DELETE FROM {quoted(name)}")
    counts: Counter[str] = Counter()
    for line, record in records:
        match record:
            case {"table": str(name), "row": dict(row)} if name in known:
                if name == "sqlite_sequence" and not counts[name]:
                    sql.execute("DELETE FROM sqlite_sequence")
                table, statement = known[name]
                try:
                    sql.execute(statement, _row_values(table, row))
                except (sqlite3.DatabaseError, ValueError, OverflowError) as error:
                    if not _is_bad_row(error):
                        raise
                    raise BadExportError(f"Line {line}, a row of {name}: {error}.") from None
                counts[name] += 1
            case {"end": dict(expected)}:
                for name in sorted({*expected, *counts}):
                    if expected.get(name, 0) != counts[name]:
                        raise BadExportError(
                            f"The export should have {expected.get(name, 0)} rows of {name!r},"
                            f" and has {counts[name]}."
                        )
                if extra := next(records, None):
                    raise BadExportError(f"Line {extra[0]} comes after the export's end.")
                return {name: counts[name] for name in known}
            case {"table": str(name)} if name not in known:
                raise BadExportError(f"Line {line} names an unknown table, {reprlib.repr(name)}.")
            case _:
                raise BadExportError(f"Line {line} is no row of a table: {reprlib.repr(record)}.")
    raise BadExportError("The export is cut short: its last line is missing.")


def _is_bad_row(error: Exception) -> bool:
    """Tell whether the row caused the error, and not, say, a full disk.

    SQLite reports a CHECK on malformed JSON as a plain SQLITE_ERROR.
    """
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return isinstance(error, sqlite3.IntegrityError) or code == sqlite3.SQLITE_ERROR


def _insert_statement(table: Table) -> str:
    columns, marks = ", ".join(map(quoted, table.columns)), ", ".join("?" * len(table.columns))
    return f"INSERT INTO {quoted(table.name)} ({columns}) VALUES ({marks})"


def _row_values(table: Table, row: dict[str, Any]) -> list[object]:
    if odd := row.keys() ^ table.columns.keys():
        raise ValueError(
            f"the column {min(odd)!r} is {'unknown' if min(odd) in row else 'missing'}"
        )
    values = []
    for column, kind in table.columns.items():
        try:
            value = from_json(row[column])
        except ValueError as error:
            raise ValueError(f"{column} is wrong: {error}") from None
        if kind in ("INTEGER", "REAL") and isinstance(value, str | bytes):
            raise ValueError(f"{column} must be a number, not {reprlib.repr(value)}")
        values.append(value)
    return values

"""Opens a store's file after checking that it is ours and intact, and locks it for a host.

A host is a running Home Assistant. The operating system releases its lock when the process ends, so
a crash leaves no stale lock.
"""

import errno
import sqlite3
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from ..errors import StoreError
from ..limits import MIB
from . import validation
from .errors import (
    BusyStoreError,
    DamagedStoreError,
    DiskFullError,
    ForeignStoreError,
    InvalidFieldError,
    NewerStoreError,
)
from .schema import COMPONENT, MIGRATIONS

if sys.platform != "win32":  # Home Assistant does not run there.
    import fcntl
# The statements that take a component's tables from one version to the next.
Migration = Sequence[str]
Components = Mapping[str, Sequence[Migration]]

APPLICATION_ID = int.from_bytes(b"LOCI")
BUSY_SECONDS = 10.0
# Small pages keep a small commit small, which spares an SD card. Large ones suit vectors.
SMALL_PAGE_BYTES, LARGE_PAGE_BYTES = 4096, 16_384
# Reading every page of a larger file would hold up the start; damage there is found when met.
CHECKED_ON_OPEN_BYTES = 64 * MIB
# Python caches 128 prepared statements by default, and storing views alone uses nearly all.
_CACHED_STATEMENTS = 256


def checked_path(path: str | PathLike[str] | None) -> Path | None:
    """Return the file that a caller named, or None for a store in memory."""
    validation.kind("path", path, (str, PathLike), "a file's path")
    if path is None or path == ":memory:":
        return None
    if "\0" in str(path):
        raise InvalidFieldError("path", "holds a null character.")
    return Path(path).expanduser()


def damaged(path: Path | None, detail: object) -> DamagedStoreError:
    """Describe damage, with the way to recover."""
    return DamagedStoreError(
        f"{path} is damaged or is no database ({detail}). It was left as it is. Move it aside"
        " with its -wal and -shm files, then restore a backup or run `loci import` on an"
        " export. Without either, `sqlite3 FILE .recover` saves what can still be read."
    )


def explain(error: sqlite3.Error, path: Path | None) -> StoreError:
    """Turn one of SQLite's failures into an error that names the cause and the remedy."""
    code = getattr(error, "sqlite_errorcode", 0)
    store = "The store in memory" if path is None else f"The store at {path}"
    garbled = str(error).startswith(("Could not decode to UTF-8", "malformed JSON"))
    if garbled or code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(path, error)
    # A quota or a limit on file size is reported as a failed write, not as a full disk.
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE):
        return DiskFullError(
            f"{store} could not be written: the disk is full or refuses writes ({error})."
            " What was stored before is safe. Free some space and try again."
        )
    if code & 0xFF == sqlite3.SQLITE_BUSY:
        return BusyStoreError(f"{store} is held by another process. Try again when it is done.")
    if code & 0xFF in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
        return StoreError(
            f"{store} failed: {error}. It must be a file, and it and its folder must be writable."
        )
    if "closed database" in str(error):
        return StoreError(f"{store} was closed meanwhile, as for a reload. Try again.")
    return StoreError(f"{store} failed: {error}")


def schema_versions(sql: sqlite3.Connection) -> dict[str, int]:
    """Return the number of migrations that each component has had."""
    if not sql.execute("SELECT 1 FROM sqlite_master WHERE name = 'schema_versions'").fetchone():
        return {}
    return dict(sql.execute("SELECT component, version FROM schema_versions ORDER BY 1"))


def refuse_newer(path: Path | None, component: str, version: int, known: int) -> None:
    """Raise if a component's tables are of a version that this release does not know."""
    if version and not known:
        raise NewerStoreError(
            f"{path} holds {component!r} tables, which this release of LOCI does not know: they"
            " are a newer release's, or another program's. It was left as it is. Update LOCI,"
            " or use the program that made them."
        )
    if version > known:
        raise NewerStoreError(
            f"{path} is from a newer release of LOCI: its {component!r} tables are at version"
            f" {version}, and this release knows {known}. It was left as it is. Update LOCI,"
            " or restore a backup made by this release."
        )


def connect(
    path: Path | None, components: Components, page_bytes: int, *, allow_unknown: bool
) -> sqlite3.Connection:
    """Open or create a store. Any other file is refused with its bytes unchanged."""
    try:
        if path is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _check_file(path, components, allow_unknown, alone=False)
            return _connect(path, page_bytes, alone=False)
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_IOERR_SHMSIZE:
                raise
        _check_file(path, components, allow_unknown, alone=True)
        return _connect(path, page_bytes, alone=True)
    except sqlite3.Error as error:
        raise explain(error, path) from error
    except UnicodeDecodeError as error:  # SQLite's message quotes a garbled schema.
        raise damaged(path, "its schema is garbled") from error
    except OSError as error:
        raise cannot_open(path, error) from error


def cannot_open(path: Path | None, error: OSError) -> StoreError:
    kind = DiskFullError if error.errno in (errno.ENOSPC, errno.EDQUOT) else StoreError
    return kind(f"The store at {path} cannot be opened: {error}")


def reconnect(path: Path) -> sqlite3.Connection:
    """Open a store that `connect` has already checked."""
    try:
        return _connect(path, SMALL_PAGE_BYTES, alone=False)
    except sqlite3.Error:
        return _connect(path, SMALL_PAGE_BYTES, alone=True)


def is_alone(sql: sqlite3.Connection) -> bool:
    """Tell whether the connection is in exclusive mode, which shuts other processes out.

    Sharing needs a 32 kB -shm file. Exclusive mode does not, so a store stays readable on a full
    disk.
    """
    return bool(sql.execute("PRAGMA locking_mode").fetchone() == ("exclusive",))


def _connect(path: Path | None, page_bytes: int, *, alone: bool) -> sqlite3.Connection:
    sql = sqlite3.connect(
        path or ":memory:",
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=_CACHED_STATEMENTS,
    )
    try:
        if alone:
            sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        sql.execute(f"PRAGMA page_size = {page_bytes:d}")
        _configure(sql)
    except BaseException:
        sql.close()
        raise
    return sql


def _check_file(
    path: Path | None, components: Components, allow_unknown: bool, *, alone: bool
) -> None:
    if path is None or not (path := path.resolve()).exists():
        return
    # Leave the files unchanged: a read-write connection checkpoints a leftover log as it closes,
    # and a read-only one leaves a new log behind.
    mode = "ro" if Path(f"{path}-wal").exists() and not alone else "rw"
    uri = f"{path.as_uri()}?mode={mode}"
    with closing(sqlite3.connect(uri, timeout=BUSY_SECONDS, isolation_level=None, uri=True)) as sql:
        if alone:
            sql.execute("PRAGMA locking_mode = EXCLUSIVE")
        sql.execute("BEGIN")
        (objects,) = sql.execute("SELECT count(*) FROM sqlite_master").fetchone()
        (owner,) = sql.execute("PRAGMA application_id").fetchone()
        (pages,) = sql.execute("PRAGMA page_count").fetchone()
        if not pages and path.stat().st_size == 1:  # SQLite takes one byte for an empty file.
            raise damaged(path, "it holds a single byte")
        if owner != APPLICATION_ID and (owner or objects):
            raise ForeignStoreError(
                f"{path} is another program's database. It was left as it is."
                " Choose another path for the store."
            )
        known = {COMPONENT: MIGRATIONS, **components}
        for component, version in schema_versions(sql).items():
            if component in known or not allow_unknown:
                refuse_newer(path, component, version, len(known.get(component, ())))
        if path.stat().st_size <= CHECKED_ON_OPEN_BYTES:
            (verdict,) = sql.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise damaged(path, verdict.splitlines()[-1])


def _configure(sql: sqlite3.Connection) -> None:
    # Changing the journal mode does not wait for other processes by itself.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            sql.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    sql.execute("PRAGMA foreign_keys = ON")
    sql.execute("PRAGMA secure_delete = ON")
    sql.execute("PRAGMA synchronous = FULL")
    sql.execute(f"PRAGMA journal_size_limit = {8 * MIB}")
    if sql.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")


class HostedStoreError(BusyStoreError):
    """Home Assistant has the store open."""


def hold_as_host(store: Path) -> BinaryIO:
    """Lock out every `loci` command that writes, until the returned file is closed."""
    refusal = BusyStoreError(
        f"A `loci` command, or another Home Assistant, is writing to {store}. Stop it."
    )
    return _locked(store, refusal, as_host=True)


@contextmanager
def writing(store: Path) -> Iterator[None]:
    """Lock out a host while a command writes, or raise if one runs.

    Other commands may write too.
    """
    if not _lock_path(store).exists():  # No host has ever opened it.
        yield
        return
    refusal = HostedStoreError(
        f"Home Assistant has {store} open, and would not notice a change, so nothing was done."
        " Use LOCI's card or actions there, or first disable LOCI under Devices & services."
        " Commands that only read, such as search, stats and export, work meanwhile."
    )
    with _locked(store, refusal, as_host=False):
        yield


def _locked(store: Path, refusal: StoreError, *, as_host: bool) -> BinaryIO:
    path = _lock_path(store)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab") if as_host else path.open("rb")
        try:
            if sys.platform != "win32":
                # Unlike SQLite's own locks, this one survives a backup's reading of the file.
                fcntl.flock(file, (fcntl.LOCK_EX if as_host else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except OSError:
            file.close()
            raise
    except BlockingIOError:
        raise refusal from None
    except OSError as error:
        raise cannot_open(store, error) from error
    return file


def _lock_path(store: Path) -> Path:
    return Path(f"{store.resolve()}-lock")

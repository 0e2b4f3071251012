"""One SQLite file: its transactions and its schema versions."""

import json
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Self

from ..errors import StoreError
from .errors import BusyStoreError, DamagedStoreError, DiskFullError
from .opening import (
    SMALL_PAGE_BYTES,
    Components,
    Migration,
    checked_path,
    connect,
    damaged,
    explain,
    is_alone,
    reconnect,
    refuse_newer,
    schema_versions,
)

_CHECKPOINT_PAGES = 1000  # SQLite's own default.


class Database:
    """A connection that threads share, one at a time. Without a path it lives in memory.

    `components` names all that the caller keeps in the file besides LOCI-DB. With it, a file
    that holds a newer or an unknown component is refused before any of them is migrated.
    `allow_unknown` lets an unknown one pass, to read a file that another program shares.
    `page_bytes` applies only to a new file. With `held`, it starts as after `hold_file`.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        components: Components | None = None,
        *,
        allow_unknown: bool = False,
        page_bytes: int = SMALL_PAGE_BYTES,
        held: bool = False,
    ) -> None:
        self.path = checked_path(path)
        self._lock = threading.RLock()
        self._connection = connect(
            self.path,
            components or {},
            page_bytes,
            allow_unknown=allow_unknown or components is None,
        )
        self._durable = True
        self._held = self._compact_due = False
        self._depth = 0
        self._undo: list[Callable[[], None]] = []
        self._aborted = False
        self._damage: DamagedStoreError | None = None
        self._disk_full: DiskFullError | None = None
        self._closed = False
        self._preparations: set[Callable[[sqlite3.Connection], None]] = set()
        self._alone = self.path is not None and is_alone(self._connection)
        if held:
            self._held = True
            self.fetch("PRAGMA wal_autocheckpoint = 0")

    @property
    def fault(self) -> StoreError | None:
        """The current fault: damage once it is found, or a full disk until a write succeeds."""
        return self._damage or self._disk_full

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Hold the connection, with SQLite's failures raised as StoreError."""
        with self._lock:
            try:
                yield self._connection
            except sqlite3.Error as error:
                raise self._failure(error) from error
            except json.JSONDecodeError as error:  # SQLite has no checksums to notice this by.
                self._damage = damaged(self.path, "a row is garbled")
                raise self._damage from error

    def fetch(self, statement: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Return the rows of one query. It is faster than `reading`, for frequent look-ups."""
        with self._lock:
            try:
                return self._connection.execute(statement, parameters).fetchall()
            except sqlite3.Error as error:
                raise self._failure(error) from error

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """Read with several statements, seeing nothing that other processes write meanwhile."""
        with self.reading() as sql:
            if sql.in_transaction:
                yield sql
                return
            sql.execute("BEGIN")
            try:
                yield sql
            finally:
                sql.rollback()

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """Write all or nothing. Inside another transaction, this joins it.

        With `durable=False` a power cut may lose the write, which spares the disk a flush.
        The outermost transaction decides that. An inner one that fails undoes only its own part.
        """
        with self.reading() as sql:
            if self._damage is not None:
                raise DamagedStoreError(str(self._damage))
            outermost = self._depth == 0
            if outermost and durable != self._durable:
                sql.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                self._durable = durable
            if not outermost:
                self._refuse_aborted()
            sql.execute("BEGIN IMMEDIATE" if outermost else "SAVEPOINT part")
            self._depth += 1
            undo_from, changes = len(self._undo), sql.total_changes
            try:
                yield sql
                self._refuse_aborted()
                sql.execute("COMMIT" if outermost else "RELEASE part")
            except BaseException:
                self._roll_back(outermost, undo_from)
                raise
            finally:
                self._depth -= 1
                if outermost:
                    self._undo.clear()
                    self._aborted = False
            if outermost and sql.total_changes != changes:
                self._disk_full = None

    def on_connect(self, prepare: Callable[[sqlite3.Connection], None]) -> None:
        """Call `prepare` on this connection, and again after each reconnection."""
        with self.reading() as sql:
            self._preparations.add(prepare)
            prepare(sql)

    def on_rollback(self, undo: Callable[[], None]) -> None:
        """Call `undo` if the open transaction, if any, is rolled back. This is for caches."""
        with self._lock:
            if self._depth:
                self._undo.append(undo)

    def data_version(self) -> int:
        """Return a number that changes whenever another connection commits to the file."""
        return int(self.fetch("PRAGMA data_version")[0][0])

    def versions(self) -> dict[str, int]:
        """Return the schema version of each component in the file."""
        with self.reading() as sql:
            return schema_versions(sql)

    def migrate(self, component: str, migrations: Sequence[Migration]) -> None:
        """Bring one component's tables up to date. Its version counts the migrations applied."""
        if self.versions().get(component, 0) == len(migrations):
            return  # Taking no write lock lets a reader start beside a busy writer.
        with self.transaction() as sql:
            version = schema_versions(sql).get(component, 0)
            refuse_newer(self.path, component, version, len(migrations))
            sql.execute(
                "CREATE TABLE IF NOT EXISTS schema_versions"
                " (component TEXT PRIMARY KEY, version INTEGER NOT NULL)"
            )
            for number, statements in enumerate(migrations[version:], version + 1):
                for statement in statements:
                    sql.execute(statement)
                sql.execute("REPLACE INTO schema_versions VALUES (?, ?)", (component, number))

    def hold_file(self, held: bool) -> None:
        """While held, writes only lengthen the write-ahead log, so copying both files is safe."""
        with self._lock:
            if self._held and not held:
                # The backup opened and closed the file, which drops this process's locks on it.
                # Reconnect, or another process would think that it is the last user and delete the
                # log.
                self._reconnect()
            self._held = False
            self.fetch(f"PRAGMA wal_autocheckpoint = {0 if held else _CHECKPOINT_PAGES}")
            try:
                (self.compact if self._compact_due else self.checkpoint)()
            finally:
                self._held = held

    def checkpoint(self) -> None:
        """Fold the write-ahead log into the file and empty it."""
        if self._held:
            raise BusyStoreError(f"{self.path} is being backed up. Try again when that is done.")
        [(busy, _, _)] = self.fetch("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise BusyStoreError(
                f"Another process is using {self.path}, so its write-ahead log was not emptied."
                " Try again when it is done."
            )

    def compact(self) -> None:
        """Rewrite the file: free space goes back, and no trace of a deleted row stays in it."""
        with self.reading() as sql:
            if self._damage is not None:
                raise DamagedStoreError(str(self._damage))
            self._compact_due = self._held
            if self._held:  # `hold_file` compacts it once the backup is over.
                return
            sql.execute("VACUUM")
            self.checkpoint()

    def close(self) -> None:
        """Close the file, folding its write-ahead log in unless it is held or damaged."""
        with self._lock:
            log = Path(f"{self.path}-wal")
            keep_log = self._held or (self._damage and log.exists() and log.stat().st_size)
            if sys.version_info >= (3, 12) and keep_log and not self._closed:
                self._connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)
            self._closed = True
            self._connection.close()

    def share(self) -> None:
        """Leave exclusive mode, which a store opens in when the disk is too full to share it."""
        with self._lock:
            if self._alone and not (self._held or self.fault):
                self._reconnect()

    def _reconnect(self) -> None:
        with self.reading() as sql:
            if self.path is not None and not (self._closed or self._damage):
                sql.close()
                self._connection, self._durable = reconnect(self.path), True
                self._alone = is_alone(self._connection)
                for prepare in self._preparations:
                    prepare(self._connection)

    def _failure(self, error: sqlite3.Error) -> StoreError:
        failure = explain(error, self.path)
        if isinstance(failure, DamagedStoreError):
            self._damage = failure  # Writing on would spread the damage.
        elif isinstance(failure, DiskFullError):
            self._disk_full = failure
        return failure

    def _refuse_aborted(self) -> None:
        if self._aborted or not self._connection.in_transaction:
            raise StoreError(
                f"An earlier failure undid this whole transaction on {self.path}. Start it again."
            )

    def _roll_back(self, outermost: bool, undo_from: int) -> None:
        sql = self._connection
        try:
            if outermost:
                sql.rollback()
            elif sql.in_transaction and not self._aborted:
                sql.execute("ROLLBACK TO part")
                sql.execute("RELEASE part")
            else:
                # SQLite rolled back everything, as it may on a full disk. A caller who carries on
                # must not commit half its work, so its further writes go into a transaction that
                # will be rolled back.
                self._aborted, undo_from = True, 0
                if not sql.in_transaction:
                    sql.execute("BEGIN")
        finally:
            while len(self._undo) > undo_from:
                self._undo.pop()()

"""Opens the store, reports its faults, and keeps a spare copy of its orders and tombstones."""

import json
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Protocol

from ..clock import HOUR_MS, Clock, steady_clock
from ..db import COMPONENT as DB_COMPONENT
from ..db import MIGRATIONS as DB_MIGRATIONS
from ..db import DamagedStoreError, Database, DiskFullError, opening
from ..errors import StoreError
from . import recovery
from .clock_correction import CorrectedClock
from .recovery import COMPONENTS, Contents, Loss

_TOMBSTONE_COLUMNS = "space, source_id, thing_digest, place_digests, start_ms, end_ms"

_ORDERS = frozenset({"orders", "barriers"})
_ROOMS = frozenset({"places", "room_views", "door_tags", "host_settings"})


def _write_spare(database: Database, file: Path) -> None:
    """Write the spare copy. It holds only times, ids and short digests, and no name."""
    copy = {
        "orders": database.fetch("SELECT * FROM orders"),
        "barriers": database.fetch(f"SELECT {_TOMBSTONE_COLUMNS} FROM barriers ORDER BY id"),
    }
    draft = file.with_suffix(".new")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(copy), encoding="utf-8")
        draft.replace(file)
    except OSError:  # Having no copy is safer than having a stale one.
        _drop_spare(file)


def _drop_spare(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _merge_spare(database: Database, file: Path) -> bool:
    """Restore from the spare copy what the store lacks. Tell whether there was a usable copy.

    A store lacks its latest orders after a backup is restored, for example.
    """
    try:
        copy = json.loads(file.read_bytes())
        orders, tombstones = ([*map(tuple, copy[name])] for name in ("orders", "barriers"))
        with database.transaction() as sql:
            held = set(sql.execute(f"SELECT {_TOMBSTONE_COLUMNS} FROM barriers"))
            sql.executemany(
                f"INSERT INTO barriers ({_TOMBSTONE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)",
                [row for row in tombstones if row not in held],
            )
            sql.executemany("INSERT OR IGNORE INTO orders VALUES (?, ?, ?, ?, ?, ?)", orders)
            # Of a pendant's pauses and resumes, only the last stands.
            sql.execute(
                "DELETE FROM orders WHERE kind != 'forget' AND number < (SELECT max(number)"
                " FROM orders later WHERE kind != 'forget' AND source_id = orders.source_id)"
            )
    except (OSError, KeyError, TypeError, ValueError):
        return False
    except StoreError as error:
        if isinstance(error.__cause__, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            return False
        raise
    return True


@dataclass(frozen=True, slots=True)
class HostMode:
    """Options for a store that must recover by itself, as nobody is there to read an error."""

    spare_orders: Path
    """Where to keep the spare copy of the orders: a file that backups leave out."""
    damaged: bool = False
    """Damage was met while it was last open."""
    held: bool = False
    """A backup is copying it."""
    steady: Clock = steady_clock


class StandingOrders(Protocol):
    """The pendants' orders, which must outlive damage to the store."""

    on_change: Callable[[], None]

    def note_done(self, order_id: int, /) -> None: ...

    def leave_space(self, pendant_id: str, /) -> object: ...

    def set_paused(self, pendant_id: str, paused: bool, /) -> object: ...


class Store:
    """The open store, with its corrected clock and its record of damage.

    Its properties do not block.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None,
        clock: Clock,
        run: str | None,
        host_mode: HostMode | None,
        contents: Contents,
    ) -> None:
        self._host_mode = host_mode
        self._contents = contents
        self.clock = clock
        self.time: CorrectedClock | None = None
        self.losses: list[Loss] = []
        self.kept_aside: Loss | None = None
        """The last loss, for as long as its damaged file is there."""
        self._has_spare = False
        with ExitStack() as stack:
            if host_mode is None or path is None:
                self.database = Database(path, COMPONENTS)
            else:
                stack.enter_context(opening.hold_as_host(Path(path)))
                self._open_or_recover(Path(path), run or secrets.token_hex(8), host_mode)
            self._lock = stack.pop_all()

    def _open_or_recover(self, store: Path, run: str, host_mode: HostMode) -> None:
        recovery.finish(store)
        # An empty file is a truncated store, as a failed start never leaves one.
        if not store.is_file() or (store.stat().st_size and not host_mode.damaged):
            with suppress(DamagedStoreError):
                self._open(store, run, host_mode)
                return
        recovery.recover(store, self.clock(), self._contents)
        self._open(store, run, host_mode)

    def _open(self, store: Path, run: str, host_mode: HostMode) -> None:
        is_new = not store.exists()
        try:
            self.database = database = Database(store, COMPONENTS, held=host_mode.held)
            try:
                for name, migrations in {DB_COMPONENT: DB_MIGRATIONS, **COMPONENTS}.items():
                    database.migrate(name, migrations)
                self._has_spare = _merge_spare(database, host_mode.spare_orders)
                self.clock = self.time = CorrectedClock(database, self.clock, host_mode.steady, run)
            except BaseException:
                database.close()
                raise
        except DiskFullError:
            if is_new:
                recovery.discard(store)
            raise

    def keep_spare_orders(self, orders: StandingOrders) -> None:
        """Start keeping the spare copy of the orders. Call it once the memory is open."""
        self._read_losses()
        if self._host_mode is None or self.time is None:
            return
        orders.on_change = partial(_write_spare, self.database, self._host_mode.spare_orders)
        orders.on_change()
        # A pendant ignores an order numbered lower than its last, or than the time of its pairing.
        if self.time.highest_ms > self.time() + 1000:
            orders.note_done(self.time.highest_ms + HOUR_MS)

    def pause_if_unsafe(
        self, orders: StandingOrders, pendant_ids: list[str], *, private_rooms: bool
    ) -> None:
        """Pause the pendants if damage may have lost a pause, or a private room's looks."""
        undecided = [loss.tables for loss in self.losses if loss.paused is None]
        if not undecided:
            return
        lost = frozenset[str]().union(*undecided)
        unsafe = (lost & _ORDERS and not self._has_spare) or (lost & _ROOMS and private_rooms)
        with self.database.transaction() as sql:
            for pendant_id in pendant_ids if unsafe else ():
                orders.leave_space(pendant_id)  # Its unsent frames may be from that pause or room.
                orders.set_paused(pendant_id, True)
            paused = bool(unsafe and pendant_ids)
            sql.execute("UPDATE losses SET paused = ? WHERE paused IS NULL", (paused,))
        self._read_losses()

    @property
    def is_full(self) -> bool:
        return isinstance(self.database.fault, DiskFullError)

    @property
    def is_damaged(self) -> bool:
        return isinstance(self.database.fault, DamagedStoreError)

    @property
    def wants_reopening(self) -> bool:
        """Whether to reopen the store, which repairs damage and corrects a clock jump."""
        return self.time is not None and (self.is_damaged or self.time.is_due)

    @property
    def may_age(self) -> bool:
        return self.time is None or not self.time.may_be_ahead

    @property
    def unsure_since_ms(self) -> int | None:
        return self.time.unsure_since_ms if self.time else None

    @property
    def clock_seems_wrong(self) -> bool:
        return self.time is not None and self.time.seems_wrong

    @property
    def awaits_clock(self) -> bool:
        return self.time is not None and self.time.is_awaited

    def of_wall(self, wall_ms: int) -> int:
        return self.time.of_wall(wall_ms) if self.time else wall_ms

    def recheck(self) -> None:
        """Save the time, and check whether the disk has room again and the damaged file is gone."""
        self._read_losses()
        if self.time is not None:
            self.time.note_the_time()
        self.database.share()

    def close(self) -> None:
        if self.time is not None:
            with suppress(StoreError):
                self.time.note_the_time()
        with self._lock:
            self.database.close()

    def _read_losses(self) -> None:
        self.losses, path = recovery.losses(self.database), self.database.path
        last = self.losses[-1] if self.losses else None
        self.kept_aside = last if last and path and path.with_name(last.folder).exists() else None

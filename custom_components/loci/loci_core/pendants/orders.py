"""Stores each pendant's orders and voice settings. An order is kept until it is done."""

from collections.abc import Callable, Mapping
from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from ..clock import Clock
from ..db import HOUSEHOLD, Database
from ..model import Period
from ..privacy import ALL_TIME, Scope, tombstones
from ..settings import HostSettings

NO_FRAMES = Period(1, 0)

_SETTING = "sources"
_LEFT = "spaces_of_deleted_pendants"
# The tables that are useless without their source. Its sightings are kept.
_OWN_TABLES = ("boots", "receipts", "viewpoints", "voices")

SPEED_STEPS = range(-3, 5)
VOLUME_STEPS = range(-3, 4)


class OrderKind(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    FORGET = "forget"


@dataclass(frozen=True, slots=True)
class Order:
    number: int
    kind: OrderKind
    period: Period
    """The frames to erase. For a pause, it starts when the pause was asked for."""


class Orders:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._highest_done = 0
        self._standing: list[tuple[str | None, str | None, Order]] = []
        self.on_change: Callable[[], None] = lambda: None
        """Called when the orders change. This covers tombstones, which change only with them."""
        self._load()

    def after(self, source_id: str, number: int, space: str = HOUSEHOLD) -> list[Order]:
        """Return a pendant's orders after a number. It does not block, as every reply needs them.

        A private pendant holds the household's answers but not its frames, so the household's
        orders erase none of its frames.
        """
        return [
            order if of in (None, space) else replace(order, period=NO_FRAMES)
            for to, of, order in self._standing
            if order.number > number and to in (None, source_id) and of in (None, space, HOUSEHOLD)
        ]

    def pause_or_resume(self, source_id: str) -> Order | None:
        """Return the pending pause or resume order, if any. This does not block."""
        return next((o for o in self.after(source_id, 0) if o.kind is not OrderKind.FORGET), None)

    def note_done(self, number: int) -> None:
        """Note the highest order done, so that a restored backup does not reuse its number."""
        self._highest_done = max(self._highest_done, number)

    def set_paused(self, source_id: str, paused: bool) -> None:
        now_ms, kind = self._clock(), OrderKind.PAUSE if paused else OrderKind.RESUME
        with self._database.transaction():
            order = self._add(source_id, None, kind, Period(now_ms, now_ms))
            self.settle(source_id, order.number - 1)

    def settle(self, source_id: str, number: int) -> None:
        """Complete the pause and resume orders up to a number.

        A pendant may have filmed until it heard of a pause, so those frames get a tombstone.
        """
        with self._database.transaction() as sql:
            for kind, start_ms in sql.execute(
                "DELETE FROM orders WHERE source_id = ? AND number <= ? AND kind != ?"
                " RETURNING kind, start_ms",
                (source_id, number, OrderKind.FORGET),
            ).fetchall():
                if kind == OrderKind.PAUSE:
                    tombstones.after_pause(sql, source_id, Period(start_ms, self._clock() - 1))
            self._load()

    def forget(self, scope: Scope) -> None:
        """Order pendants to erase their answers, and their frames if the scope is only a time.

        A pendant cannot tell what its frames show, so the host refuses the others as they arrive.
        """
        period = scope.period or ALL_TIME
        by_time_alone = scope.thing_key is None and scope.place_keys is None
        until_now = Period(period.start_ms, min(period.end_ms, self._clock()))
        self._erase(scope.space, until_now if by_time_alone and not scope.authors else NO_FRAMES)
        for source_id in sorted(scope.authors or ()) if by_time_alone else ():
            self._erase(scope.space, until_now, source_id)

    def leave_space(self, source_id: str) -> None:
        """Erase what a pendant holds from a private space, so that it cannot reach the next one."""
        self.discard_frames(source_id, Period(0, self._clock()))

    def discard_frames(self, source_id: str, period: Period) -> None:
        """Have a pendant erase its answers and a period's frames, and refuse any that come."""
        with self._database.transaction() as sql:
            tombstones.after_pause(sql, source_id, period)
            self._add(source_id, None, OrderKind.FORGET, period)
            self._load()

    def drop(self, source_id: str) -> None:
        """Delete the orders of a pendant that has been removed."""
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM orders WHERE source_id = ?", (source_id,))
            self._load()

    def withdraw_answers(self, space: str) -> None:
        """Have pendants drop their offline answers, because one is now known to be wrong."""
        self._erase(space, NO_FRAMES)

    def _erase(self, space: str, frames: Period, source_id: str | None = None) -> None:
        with self._database.transaction() as sql:
            order = self._add(source_id, space, OrderKind.FORGET, frames)
            # Delete the earlier orders that this one makes redundant.
            sql.execute(
                "DELETE FROM orders WHERE space = ? AND number < ?"
                " AND source_id IS coalesce(?, source_id)"
                " AND (start_ms > end_ms OR (start_ms >= ? AND end_ms <= ?))",
                (space, order.number, source_id, *astuple(order.period)),
            )
            self._load()

    def _load(self) -> None:
        before = self._standing
        rows = self._database.fetch("SELECT * FROM orders ORDER BY number")
        self._standing = [
            (source_id, space, Order(number, OrderKind(kind), Period(*period)))
            for number, source_id, space, kind, *period in rows
        ]
        self._database.on_rollback(self.on_change)
        self._database.on_rollback(partial(setattr, self, "_standing", before))
        self.on_change()

    def _add(
        self, source_id: str | None, space: str | None, kind: OrderKind, period: Period
    ) -> Order:
        """Store an order. Numbers follow the clock, so that they still rise after a reinstall."""
        [(number,)] = self._database.fetch(
            "INSERT INTO orders SELECT max(?, ? + 1, coalesce(max(number), 0) + 1), ?, ?, ?, ?, ?"
            " FROM orders RETURNING number",
            (self._clock(), self._highest_done, source_id, space, kind, *astuple(period)),
        )
        return Order(number, kind, period)


class SourceState(NamedTuple):
    space: str = HOUSEHOLD
    stopped: bool = False
    has_card: bool = True


def follow_sources(
    database: Database, orders: Orders, clock: Clock, sources: Mapping[str, SourceState]
) -> None:
    """Clean up after sources that were deleted, moved to another space or enabled again."""
    settings, now_ms = HostSettings(database), clock()
    with database.transaction() as sql:
        before, after = settings.get(_SETTING), {}
        left = settings.get(_LEFT)
        for source_id in before.keys() - sources.keys():
            if (was_in := before[source_id][0]) != HOUSEHOLD:
                left[was_in] = True
            orders.drop(source_id)
            for table in _OWN_TABLES:
                sql.execute(f"DELETE FROM {table} WHERE source_id = ?", (source_id,))
            sql.execute("DELETE FROM calibrations WHERE instr(camera, ?)", (f"/{source_id}/",))
        for source_id, (space, stopped, has_card) in sources.items():
            was_in, stopped_ms = before.get(source_id, (space, None))
            # A new pendant may be a deleted one, with another space's frames still on its card.
            may_be_old = has_card and source_id not in before and left.keys() - {space}
            if may_be_old or was_in not in (space, HOUSEHOLD):
                orders.leave_space(source_id)
            if stopped_ms is not None and not stopped:
                # While it was stopped, it went on filming to its card.
                orders.discard_frames(source_id, Period(stopped_ms, now_ms))
            after[source_id] = (space, (stopped_ms or now_ms) if stopped else None)
        settings.set(_SETTING, after)
        settings.set(_LEFT, left)


@dataclass(frozen=True, slots=True)
class Voice:
    speed_step: int = 0
    volume_step: int = 0

    @property
    def tempo(self) -> float:
        return float(1.18**self.speed_step)

    @property
    def gain(self) -> float:
        return float(1.5**self.volume_step)


class Voices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, source_id: str) -> Voice:
        query = "SELECT speed_step, volume_step FROM voices WHERE source_id = ?"
        rows = self._database.fetch(query, (source_id,))
        return Voice(*rows[0]) if rows else Voice()

    def step(self, source_id: str, speed: int, volume: int) -> bool:
        """Move the voice by some steps. Return False if it is already at that end."""
        with self._database.transaction() as sql:
            voice = self.get(source_id)
            speed, volume = voice.speed_step + speed, voice.volume_step + volume
            if speed not in SPEED_STEPS or volume not in VOLUME_STEPS:
                return False
            sql.execute("REPLACE INTO voices VALUES (?, ?, ?)", (source_id, speed, volume))
        return True

"""Clock correction: a clock that never jumps while the store is open, and repair of stored times.

A steady (monotonic) clock says how much time passed while the host ran. The times stored between
two jumps of the wall clock are correctly spaced, so they can all be shifted together once their
dates prove wrong.
"""

import json
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from ..clock import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, Clock
from ..db import Database, DiskFullError, Shift, redate

# 1 January 2025, before any release. A clock that says less has not been set.
EARLIEST_MS = 1_735_689_600_000
# A smaller step is not worth acting on.
SLACK_MS = MINUTE_MS
# A clock that stays behind for this long is believed.
BELIEVED_AFTER_MS = DAY_MS
_WEEK_MS = 7 * DAY_MS
_USUAL_DOWNTIME_MS = 2 * DAY_MS
# A host with no clock battery boots with the time at which it was last on, and is then corrected.
_JUST_BOOTED_MS, _STALE_AT_MOST_MS = 30 * MINUTE_MS, 30 * DAY_MS
_JUMPS_KEPT = 20

_TIMES_IN_JSON = {
    "anchors": ("arriving", "missing"),
    "readings": ("evidence",),
    "states": ("metadata",),
    "stays": ("newest", "newest_sure"),
    "watches": ("doubt",),
}
# Few homes are switched off for longer.
_UNLIKELY_JUMP_MS = 90 * DAY_MS
_TIME_SERVER_WITHIN_MS = 30 * MINUTE_MS


class ClockJump(NamedTuple):
    """A gap in the host's time: it was switched off, or its clock jumped ahead."""

    before_ms: int
    since_ms: int
    doubted_until_ms: int = 0


@dataclass(frozen=True, slots=True)
class ClockCorrection:
    """What is known of the clock. It is stored as JSON, so the fields must keep their names."""

    now_ms: int
    steady_ms: int = 0
    run: str | None = None
    leaps: tuple[ClockJump, ...] = ()
    """The most recent clock jumps, the oldest first."""
    behind_since_ms: int | None = None
    """Since this time the wall clock has been behind, and has been ignored."""
    guessed: bool = False
    """The wall clock was behind from the start, so the last jump's length is unknown."""
    moved_ms: int = 0
    """How far times since the last jump were moved back, in case the clock jumps ahead again."""
    highest_ms: int = 0


def correct(
    was: ClockCorrection, wall_ms: int, steady_ms: int, run: str
) -> tuple[ClockCorrection, Shift | None]:
    """Return the new state of the clock, and the shift that stored times need, if any."""
    running = was.run == run
    expected_ms = was.now_ms + (steady_ms - was.steady_ms if running else 0)
    step_ms = wall_ms - expected_ms
    highest_ms = max(was.highest_ms, expected_ms, wall_ms)
    was = replace(was, now_ms=expected_ms, steady_ms=steady_ms, run=run, highest_ms=highest_ms)
    if wall_ms < EARLIEST_MS:
        return _behind(was, running), None
    if step_ms < -SLACK_MS:
        jump = _jump_to_undo(was, step_ms, running)
        return (_behind(was, running), None) if jump is None else _moved(was, jump, step_ms)
    if was.guessed:
        return _moved(was, was.leaps[-1], step_ms)
    was = replace(was, behind_since_ms=None)
    if not running:
        return _after_jump(was, wall_ms, doubted=step_ms > _USUAL_DOWNTIME_MS), None
    if step_ms <= SLACK_MS:
        return replace(was, now_ms=max(wall_ms, expected_ms)), None
    jumped_again = was.moved_ms and abs(step_ms - was.moved_ms) < HOUR_MS
    if jumped_again or (steady_ms < _JUST_BOOTED_MS and step_ms <= _STALE_AT_MOST_MS):
        return _moved(was, was.leaps[-1], step_ms)
    return _after_jump(was, wall_ms, doubted=True), None


def _jump_to_undo(was: ClockCorrection, step_ms: int, running: bool) -> ClockJump | None:
    """Return the jump that a step back undoes.

    A step is believed at once only if that is recent.
    """
    fitting = (
        jump for jump in reversed(was.leaps) if jump.since_ms + step_ms >= jump.before_ms - SLACK_MS
    )
    jump = next(fitting, None)
    if was.behind_since_ms is not None and was.now_ms - was.behind_since_ms >= BELIEVED_AFTER_MS:
        return jump or ClockJump(0, EARLIEST_MS)
    # At start-up, a clock that is behind is more likely stale than newly corrected.
    is_suspect = jump and (running or jump.doubted_until_ms)
    return jump if jump and is_suspect and was.now_ms - jump.since_ms < _WEEK_MS else None


def _behind(was: ClockCorrection, running: bool) -> ClockCorrection:
    """Count on from the last known time, so that new rows still sort after old ones."""
    if not running and not was.guessed:
        start_ms = max(was.now_ms + SECOND_MS, EARLIEST_MS)
        was = replace(_after_jump(was, start_ms, doubted=False), guessed=True)
    return replace(was, behind_since_ms=was.behind_since_ms or was.now_ms)


def _after_jump(was: ClockCorrection, to_ms: int, *, doubted: bool) -> ClockCorrection:
    to_ms = max(to_ms, was.now_ms)
    jumps = (*was.leaps, _new_jump(was.now_ms, to_ms, doubted))[-_JUMPS_KEPT:]
    return replace(was, now_ms=to_ms, leaps=jumps, moved_ms=0)


def _moved(was: ClockCorrection, jump: ClockJump, step_ms: int) -> tuple[ClockCorrection, Shift]:
    since_ms = jump.since_ms + step_ms
    shorter = _new_jump(jump.before_ms, since_ms, since_ms - jump.before_ms > _USUAL_DOWNTIME_MS)
    now = replace(
        was,
        now_ms=was.now_ms + step_ms,
        leaps=(*(each for each in was.leaps if each.since_ms < jump.since_ms), shorter),
        behind_since_ms=None,
        guessed=False,
        moved_ms=0 if jump.doubted_until_ms else max(-step_ms, 0),
    )
    # After a power cut, the last rows are newer than the last time that was noted.
    return now, Shift(jump.since_ms, was.now_ms + HOUR_MS, step_ms)


def _new_jump(before_ms: int, since_ms: int, doubted: bool) -> ClockJump:
    """Make a jump. The longer it is, the longer it stays in doubt. A new store doubts none."""
    doubt_ms = min((since_ms - before_ms) // 10, _WEEK_MS)
    return ClockJump(before_ms, since_ms, since_ms + doubt_ms if doubted and before_ms else 0)


class CorrectedClock:
    """The store's clock. Make it before anything caches a stored time, as it may shift those."""

    def __init__(self, database: Database, wall: Clock, steady: Clock, run: str) -> None:
        self._database = database
        self._wall, self._steady = wall, steady
        self._lock = threading.Lock()
        was, wall_ms, steady_ms = self._load(run), wall(), steady()
        now, shift = correct(was, wall_ms, steady_ms, run)
        self._shift_pending = False
        try:
            with database.transaction(durable=shift is not None) as sql:
                if shift is not None:
                    redate(sql, shift, _TIMES_IN_JSON)
                self._save(now)
        except DiskFullError:
            if shift is not None:  # Keep to the dates that are stored, until they can be moved.
                now, self._shift_pending = correct(was, 0, steady_ms, run)[0], True
        self._correction = now
        self._offset_ms = 0 if now.behind_since_ms is None else now.now_ms - wall_ms
        self._read_at = (wall_ms, steady_ms)
        self._least_ms = float(now.now_ms)
        self._jumped = False

    def __call__(self) -> int:
        with self._lock:
            wall_ms, steady_ms = self._wall(), self._steady()
            was_wall_ms, was_steady_ms = self._read_at
            passed_ms = steady_ms - was_steady_ms
            if abs(jump_ms := wall_ms - was_wall_ms - passed_ms) > SLACK_MS:
                self._offset_ms -= jump_ms
                self._jumped = True
            # After a small step back it runs at half speed, until the wall clock has caught up.
            self._least_ms = max(wall_ms + self._offset_ms, self._least_ms + passed_ms / 2)
            self._read_at = (wall_ms, steady_ms)
            return int(self._least_ms)

    @property
    def highest_ms(self) -> int:
        return self._correction.highest_ms

    @property
    def is_due(self) -> bool:
        """Whether the clock needs correcting again, which is done by reopening the store."""
        now_ms, behind_ms = self(), self._correction.behind_since_ms
        if self._shift_pending:
            return self._database.fault is None
        if self._jumped or behind_ms is None or self._wall() < EARLIEST_MS:
            return self._jumped
        return now_ms - behind_ms >= BELIEVED_AFTER_MS

    @property
    def is_behind(self) -> bool:
        return self._correction.behind_since_ms is not None

    @property
    def is_awaited(self) -> bool:
        """Whether the time is a guess, and a time server may well answer soon."""
        since_ms = self._correction.leaps[-1].since_ms
        return self._correction.guessed and self() - since_ms < _TIME_SERVER_WITHIN_MS

    @property
    def may_be_ahead(self) -> bool:
        return self._jumped or bool(self._doubted())

    @property
    def seems_wrong(self) -> bool:
        lengths = (jump.since_ms - jump.before_ms for jump in self._doubted())
        return self.is_behind or max(lengths, default=0) > _UNLIKELY_JUMP_MS

    @property
    def unsure_since_ms(self) -> int | None:
        """Times before this have a true date but an unknown age.

        Later ones have only a true age.
        """
        if doubted := self._doubted():
            return self._correction.leaps[-1].since_ms if self.is_behind else doubted[-1].since_ms
        return self._correction.leaps[-1].since_ms if self.is_behind or self._jumped else None

    def of_wall(self, wall_ms: int) -> int:
        """Convert a time that the host's other programs noted in this run."""
        at_ms = wall_ms + self._offset_ms
        return at_ms if at_ms >= EARLIEST_MS else self._correction.leaps[-1].since_ms

    def note_the_time(self) -> None:
        now_ms, (wall_ms, steady_ms) = self(), self._read_at
        highest_ms = max(self.highest_ms, now_ms, wall_ms)
        now = replace(self._correction, now_ms=now_ms, steady_ms=steady_ms, highest_ms=highest_ms)
        self._correction = now
        with suppress(DiskFullError):
            self._save(now)

    def _doubted(self) -> list[ClockJump]:
        now_ms = self()
        return [jump for jump in self._correction.leaps if now_ms < jump.doubted_until_ms]

    def _load(self, run: str) -> ClockCorrection:
        stored = ClockCorrection(0)
        for (text,) in self._database.fetch("SELECT reckoning FROM clock"):
            with suppress(KeyError, TypeError, ValueError):
                fields = json.loads(text)
                stored = ClockCorrection(
                    **fields | {"leaps": tuple(map(ClockJump._make, fields["leaps"]))}
                )
        if stored.run == run:
            return stored
        [(newest_ms,)] = self._database.fetch("SELECT coalesce(max(last_seen_ms), 0) FROM stays")
        return replace(stored, now_ms=max(stored.now_ms, newest_ms))

    def _save(self, correction: ClockCorrection) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.execute("REPLACE INTO clock VALUES (1, ?)", (json.dumps(asdict(correction)),))

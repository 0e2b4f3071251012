"""A clock that never jumps while the store is open, and what to make of one that has.

A steady clock says how much time passed while the host ran. What is stored between two leaps of
the wall clock is rightly spaced, so it can be moved as a whole once its dates prove wrong.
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
# A host with no battery for its clock starts from when it was last on, and is then put right.
_JUST_BOOTED_MS, _STALE_AT_MOST_MS = 30 * MINUTE_MS, 30 * DAY_MS
_LEAPS_KEPT = 20


class ClockJump(NamedTuple):
    """A stretch that the host did not witness: it was off, or its clock jumped ahead."""

    before_ms: int
    since_ms: int
    doubted_until_ms: int = 0


@dataclass(frozen=True, slots=True)
class ClockCorrection:
    now_ms: int
    steady_ms: int = 0
    run: str | None = None
    leaps: tuple[ClockJump, ...] = ()
    behind_since_ms: int | None = None
    """From then on the wall clock has been behind, and has not been followed."""
    guessed: bool = False
    """It was behind from the start, so the last leap's length is unknown."""
    moved_ms: int = 0
    """How far all since the last leap was put back, in case the clock changes its mind."""
    highest_ms: int = 0


def reckon(
    was: ClockCorrection, wall_ms: int, steady_ms: int, run: str
) -> tuple[ClockCorrection, Shift | None]:
    """Return how things stand now, and which stored times have to move for that."""
    running = was.run == run
    expected_ms = was.now_ms + (steady_ms - was.steady_ms if running else 0)
    step_ms = wall_ms - expected_ms
    highest_ms = max(was.highest_ms, expected_ms, wall_ms)
    was = replace(was, now_ms=expected_ms, steady_ms=steady_ms, run=run, highest_ms=highest_ms)
    if wall_ms < EARLIEST_MS:
        return _behind(was, running), None
    if step_ms < -SLACK_MS:
        leap = _leap_to_undo(was, step_ms, running)
        return (_behind(was, running), None) if leap is None else _moved(was, leap, step_ms)
    if was.guessed:
        return _moved(was, was.leaps[-1], step_ms)
    was = replace(was, behind_since_ms=None)
    if not running:
        return _leapt(was, wall_ms, doubted=step_ms > _USUAL_DOWNTIME_MS), None
    if step_ms <= SLACK_MS:
        return replace(was, now_ms=max(wall_ms, expected_ms)), None
    changed_its_mind = was.moved_ms and abs(step_ms - was.moved_ms) < HOUR_MS
    if changed_its_mind or (steady_ms < _JUST_BOOTED_MS and step_ms <= _STALE_AT_MOST_MS):
        return _moved(was, was.leaps[-1], step_ms)
    return _leapt(was, wall_ms, doubted=True), None


def _leap_to_undo(was: ClockCorrection, step_ms: int, running: bool) -> ClockJump | None:
    """A step back is believed at once only if it takes back a recent leap."""
    fitting = (
        leap for leap in reversed(was.leaps) if leap.since_ms + step_ms >= leap.before_ms - SLACK_MS
    )
    leap = next(fitting, None)
    if was.behind_since_ms is not None and was.now_ms - was.behind_since_ms >= BELIEVED_AFTER_MS:
        return leap or ClockJump(0, EARLIEST_MS)
    # At a start, a stale clock is likelier than a mended one.
    is_suspect = leap and (running or leap.doubted_until_ms)
    return leap if leap and is_suspect and was.now_ms - leap.since_ms < _WEEK_MS else None


def _behind(was: ClockCorrection, running: bool) -> ClockCorrection:
    """Count on from the last time known, so that what is new still comes after what is old."""
    if not running and not was.guessed:
        start_ms = max(was.now_ms + SECOND_MS, EARLIEST_MS)
        was = replace(_leapt(was, start_ms, doubted=False), guessed=True)
    return replace(was, behind_since_ms=was.behind_since_ms or was.now_ms)


def _leapt(was: ClockCorrection, to_ms: int, *, doubted: bool) -> ClockCorrection:
    to_ms = max(to_ms, was.now_ms)
    leaps = (*was.leaps, _leap(was.now_ms, to_ms, doubted))[-_LEAPS_KEPT:]
    return replace(was, now_ms=to_ms, leaps=leaps, moved_ms=0)


def _moved(was: ClockCorrection, leap: ClockJump, step_ms: int) -> tuple[ClockCorrection, Shift]:
    since_ms = leap.since_ms + step_ms
    shorter = _leap(leap.before_ms, since_ms, since_ms - leap.before_ms > _USUAL_DOWNTIME_MS)
    now = replace(
        was,
        now_ms=was.now_ms + step_ms,
        leaps=(*(each for each in was.leaps if each.since_ms < leap.since_ms), shorter),
        behind_since_ms=None,
        guessed=False,
        moved_ms=0 if leap.doubted_until_ms else max(-step_ms, 0),
    )
    # After a power cut, the last rows are newer than the last time that was noted.
    return now, Shift(leap.since_ms, was.now_ms + HOUR_MS, step_ms)


def _leap(before_ms: int, since_ms: int, doubted: bool) -> ClockJump:
    """The longer the leap, the longer the clock has to hold to it. A new store has no doubts."""
    doubt_ms = min((since_ms - before_ms) // 10, _WEEK_MS)
    return ClockJump(before_ms, since_ms, since_ms + doubt_ms if doubted and before_ms else 0)


_TIMES_IN_JSON = {
    "anchors": ("arriving", "missing"),
    "readings": ("evidence",),
    "states": ("metadata",),
    "stays": ("newest", "newest_sure"),
    "watches": ("doubt",),
}
# Few homes are switched off for longer.
_UNLIKELY_LEAP_MS = 90 * DAY_MS
_TIME_SERVER_WITHIN_MS = 30 * MINUTE_MS


class CorrectedClock:
    """Make it before anything caches a stored time, as it may move those."""

    def __init__(self, database: Database, wall: Clock, steady: Clock, run: str) -> None:
        self._database = database
        self._wall, self._steady = wall, steady
        self._lock = threading.Lock()
        was, wall_ms, steady_ms = self._stored(run), wall(), steady()
        now, shift = reckon(was, wall_ms, steady_ms, run)
        self._unmoved = False
        try:
            with database.transaction(durable=shift is not None) as sql:
                if shift is not None:
                    redate(sql, shift, _TIMES_IN_JSON)
                self._keep(now)
        except DiskFullError:
            if shift is not None:  # Keep to the dates that are stored, until they can be moved.
                now, self._unmoved = reckon(was, 0, steady_ms, run)[0], True
        self._reckoning = now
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
        return self._reckoning.highest_ms

    @property
    def is_due(self) -> bool:
        """Whether the time should be reckoned anew, which takes opening the store again."""
        now_ms, behind_ms = self(), self._reckoning.behind_since_ms
        if self._unmoved:
            return self._database.fault is None
        if self._jumped or behind_ms is None or self._wall() < EARLIEST_MS:
            return self._jumped
        return now_ms - behind_ms >= BELIEVED_AFTER_MS

    @property
    def is_behind(self) -> bool:
        return self._reckoning.behind_since_ms is not None

    @property
    def is_awaited(self) -> bool:
        """Whether the time is a guess, and a time server may well answer soon."""
        since_ms = self._reckoning.leaps[-1].since_ms
        return self._reckoning.guessed and self() - since_ms < _TIME_SERVER_WITHIN_MS

    @property
    def may_be_ahead(self) -> bool:
        return self._jumped or bool(self._doubted())

    @property
    def seems_wrong(self) -> bool:
        leaps = (leap.since_ms - leap.before_ms for leap in self._doubted())
        return self.is_behind or max(leaps, default=0) > _UNLIKELY_LEAP_MS

    @property
    def unsure_since_ms(self) -> int | None:
        """What is older has a true date but no known age. What is newer has only its age."""
        if doubted := self._doubted():
            return self._reckoning.leaps[-1].since_ms if self.is_behind else doubted[-1].since_ms
        return self._reckoning.leaps[-1].since_ms if self.is_behind or self._jumped else None

    def of_wall(self, wall_ms: int) -> int:
        """Convert a time that the host's other programs noted in this run."""
        at_ms = wall_ms + self._offset_ms
        return at_ms if at_ms >= EARLIEST_MS else self._reckoning.leaps[-1].since_ms

    def note_the_time(self) -> None:
        now_ms, (wall_ms, steady_ms) = self(), self._read_at
        highest_ms = max(self.highest_ms, now_ms, wall_ms)
        now = replace(self._reckoning, now_ms=now_ms, steady_ms=steady_ms, highest_ms=highest_ms)
        self._reckoning = now
        with suppress(DiskFullError):
            self._keep(now)

    def _doubted(self) -> list[ClockJump]:
        now_ms = self()
        return [leap for leap in self._reckoning.leaps if now_ms < leap.doubted_until_ms]

    def _stored(self, run: str) -> ClockCorrection:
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

    def _keep(self, reckoning: ClockCorrection) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.execute("REPLACE INTO clock VALUES (1, ?)", (json.dumps(asdict(reckoning)),))

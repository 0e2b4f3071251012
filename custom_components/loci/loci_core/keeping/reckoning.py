"""Decides what a wall clock's reading means, given what it read before.

A steady clock says how much time passed while the host ran. What is stored between two leaps of
the wall clock is rightly spaced, so it can be moved as a whole once its dates prove wrong.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..clock import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS
from ..db.redating import Shift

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


class Leap(NamedTuple):
    """A stretch that the host did not witness: it was off, or its clock jumped ahead."""

    before_ms: int
    since_ms: int
    doubted_until_ms: int = 0


@dataclass(frozen=True, slots=True)
class Reckoning:
    now_ms: int
    steady_ms: int = 0
    run: str | None = None
    leaps: tuple[Leap, ...] = ()
    behind_since_ms: int | None = None
    """From then on the wall clock has been behind, and has not been followed."""
    guessed: bool = False
    """It was behind from the start, so the last leap's length is unknown."""
    moved_ms: int = 0
    """How far all since the last leap was put back, in case the clock changes its mind."""
    highest_ms: int = 0


def reckon(
    was: Reckoning, wall_ms: int, steady_ms: int, run: str
) -> tuple[Reckoning, Shift | None]:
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


def _leap_to_undo(was: Reckoning, step_ms: int, running: bool) -> Leap | None:
    """A step back is believed at once only if it takes back a recent leap."""
    fitting = (
        leap for leap in reversed(was.leaps) if leap.since_ms + step_ms >= leap.before_ms - SLACK_MS
    )
    leap = next(fitting, None)
    if was.behind_since_ms is not None and was.now_ms - was.behind_since_ms >= BELIEVED_AFTER_MS:
        return leap or Leap(0, EARLIEST_MS)
    # At a start, a stale clock is likelier than a mended one.
    is_suspect = leap and (running or leap.doubted_until_ms)
    return leap if leap and is_suspect and was.now_ms - leap.since_ms < _WEEK_MS else None


def _behind(was: Reckoning, running: bool) -> Reckoning:
    """Count on from the last time known, so that what is new still comes after what is old."""
    if not running and not was.guessed:
        start_ms = max(was.now_ms + SECOND_MS, EARLIEST_MS)
        was = replace(_leapt(was, start_ms, doubted=False), guessed=True)
    return replace(was, behind_since_ms=was.behind_since_ms or was.now_ms)


def _leapt(was: Reckoning, to_ms: int, *, doubted: bool) -> Reckoning:
    to_ms = max(to_ms, was.now_ms)
    leaps = (*was.leaps, _leap(was.now_ms, to_ms, doubted))[-_LEAPS_KEPT:]
    return replace(was, now_ms=to_ms, leaps=leaps, moved_ms=0)


def _moved(was: Reckoning, leap: Leap, step_ms: int) -> tuple[Reckoning, Shift]:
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


def _leap(before_ms: int, since_ms: int, doubted: bool) -> Leap:
    """The longer the leap, the longer the clock has to hold to it. A new store has no doubts."""
    doubt_ms = min((since_ms - before_ms) // 10, _WEEK_MS)
    return Leap(before_ms, since_ms, since_ms + doubt_ms if doubted and before_ms else 0)

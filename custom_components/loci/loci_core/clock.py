"""Time is passed in, as epoch milliseconds, so that tests and replays can set it."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo

Clock = Callable[[], int]

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS
_EPOCH = datetime.fromtimestamp(0, UTC)


def system_clock() -> int:
    """Return the wall clock in epoch milliseconds."""
    return time.time_ns() // 1_000_000


def steady_clock() -> int:
    """Return milliseconds since the host booted, which setting the wall clock leaves alone."""
    return time.monotonic_ns() // 1_000_000


def moment(at_ms: int, zone: tzinfo | None) -> datetime:
    """Without a zone, it is the system's."""
    return (_EPOCH + timedelta(milliseconds=at_ms)).astimezone(zone)


def iso(at_ms: int) -> str:
    return moment(at_ms, UTC).isoformat(timespec="seconds")

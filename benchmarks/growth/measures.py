"""Ways to measure one call. Each checks the answer, so that a fast failure cannot pass."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass

from harness.errors import HarnessError

from .homes import Home

_QUIET_S = 0.8
_STEP_S = 0.1
_IDLE_MS_A_STEP = 2
_LONGEST_S = 120


@dataclass(frozen=True)
class Sample:
    ms: float
    answer: str
    sent: int | None = None
    """The bytes that a card was sent."""


def checked(answer: object, expected: str) -> str:
    if not re.search(expected, text := str(answer), re.IGNORECASE | re.DOTALL):
        raise HarnessError(f"Expected {expected!r}, but got: {text[:400]}")
    return text


def timed(call: Callable[[], object], expected: str) -> Sample:
    started = time.perf_counter()
    answer = call()
    ms = (time.perf_counter() - started) * 1000
    return Sample(ms, checked(answer, expected))


def cpu_until_quiet(home: Home, call: Callable[[], object], expected: str) -> Sample:
    """Counts what goes on after the answer too, such as sensors and cards catching up."""
    before = home.cpu_ms()
    answer = checked(call(), expected)
    wait_until_quiet(home)
    return Sample(home.cpu_ms() - before, answer)


def wait_until_quiet(home: Home) -> None:
    started = busy_at = time.monotonic()
    while time.monotonic() - busy_at < _QUIET_S:
        before = home.cpu_ms()
        time.sleep(_STEP_S)
        if home.cpu_ms() - before > _IDLE_MS_A_STEP:
            busy_at = time.monotonic()
        if busy_at - started > _LONGEST_S:
            raise HarnessError(f"Home Assistant was still busy after {_LONGEST_S} s.")

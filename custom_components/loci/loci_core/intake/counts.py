"""What became of frames, and how long each source waited, since start-up."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..errors import LociError


@dataclass(slots=True)
class FrameCounts:
    """Each live frame received ends as one of the next three."""

    received: int = 0
    looked_at: int = 0
    skipped: int = 0
    unreadable: int = 0
    backlog_stored: int = 0
    backlog_repeats: int = 0
    dark: int = 0
    """This and the next two count the live frames looked at that the gate dealt with."""
    blurred: int = 0
    unchanged: int = 0


class Refusals(Counter[str]):
    """By the error's code."""

    @contextmanager
    def counting(self) -> Iterator[None]:
        try:
            yield
        except LociError as error:
            self[error.code] += 1
            raise


@dataclass(slots=True)
class Turns:
    """One source's turns with vision."""

    turns: int = 0
    longest_wait_ms: int = 0

    def take(self, wanted_at: float) -> None:
        """`wanted_at` is by `time.monotonic`."""
        self.turns += 1
        waited_ms = round((time.monotonic() - wanted_at) * 1000)
        self.longest_wait_ms = max(self.longest_wait_ms, waited_ms)

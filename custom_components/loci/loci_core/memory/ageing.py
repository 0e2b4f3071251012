"""Keeps the folding of old sightings level with their arrival, however many sources there are."""

import time
from collections.abc import Callable

from ..clock import HOUR_MS, Clock

# What a long stop has left is spread over several calls.
MOST_STEPS = 100
# A thread that takes the store again at once would keep it from a question that waits.
_PAUSE_S = 0.001


class Ageing:
    """Each of `steps` folds a few states and returns how many."""

    def __init__(self, clock: Clock, *steps: Callable[[], int]) -> None:
        self._clock = clock
        self._steps = steps
        self._level_in_hour: int | None = None

    def catch_up(self) -> int:
        """Fold all that is due, which happens by the hour, and return how many states that was."""
        hour, total = self._clock() // HOUR_MS, 0
        if hour == self._level_in_hour:
            return 0
        for _ in range(MOST_STEPS):
            if not (folded := sum(step() for step in self._steps)):
                self._level_in_hour = hour
                break
            total += folded
            time.sleep(_PAUSE_S)
        return total

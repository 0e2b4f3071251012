"""Live frames that wait for vision."""

import math
import time
from collections import deque

from ..memory.pendants.frame_log import FrameId
from .pendant import Pendant
from .stream import Frame

# Three seconds of frames, which is the longest that a search and a glance take together.
MOST_KEPT = 6


class Waiting:
    """Each pendant has one slot, which its next frame takes over.

    A dear stage takes as long as several frames. On a host that can catch up, those are kept.
    """

    def __init__(self) -> None:
        self._frames: dict[Pendant, deque[tuple[Frame, FrameId | None]]] = {}
        self._held_since: float | None = None
        self._keep_until = -math.inf

    def __contains__(self, pendant: Pendant) -> bool:
        return pendant in self._frames

    @property
    def catching_up(self) -> bool:
        return bool(self._frames) and time.monotonic() < self._keep_until

    def add(self, pendant: Pendant, frame: Frame, frame_id: FrameId | None) -> bool:
        """Return whether it took another's place."""
        own = self._frames.setdefault(pendant, deque())
        keeping = self._held_since is not None or time.monotonic() < self._keep_until
        if replaces := len(own) >= (MOST_KEPT if keeping else 1):
            own.pop()
        own.append((frame, frame_id))
        return replaces

    def take(self, pendant: Pendant) -> tuple[Frame, FrameId | None]:
        own = self._frames[pendant]
        if len(own) == 1:
            del self._frames[pendant]
        return own.popleft()

    def drop(self, pendant: Pendant, frame_id: FrameId) -> bool:
        """Return whether that frame was waiting."""
        own = self._frames.get(pendant, deque())
        found = next((each for each in own if each[1] == frame_id), None)
        if found is not None:
            own.remove(found)
            if not own:
                del self._frames[pendant]
        return found is not None

    def hold(self) -> None:
        self._held_since = time.monotonic()

    def release(self) -> None:
        """Catching up may take twice as long as the hold did."""
        if self._held_since is not None:
            now = time.monotonic()
            self._keep_until, self._held_since = now + 2 * (now - self._held_since), None

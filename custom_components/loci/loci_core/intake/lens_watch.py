"""Watches what comes through a pendant's lens: the newest good frame, or a run of bad ones."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from ..clock import MINUTE_MS, SECOND_MS
from ..perception.gate import Flaw
from .stream import Frame

# A sleeve passes the lens in a moment, and a brisk walk blurs frames for longer than that.
COVERED_AFTER_MS = {Flaw.DARK: 8 * SECOND_MS, Flaw.BLURRED: MINUTE_MS}
# Someone who sits in the dark does not want to keep hearing of it.
REMIND_AFTER_MS = 10 * MINUTE_MS
_BREAK_MS = 10 * SECOND_MS
_SHARP = 0.5
# A frame from just before a question shows what was held up for it, if none comes after.
_JUST_BEFORE_MS = 8 * SECOND_MS


@dataclass(slots=True)
class LensWatch:
    covered: bool = False
    _newest: Frame | None = None
    _bad_since_ms: int | None = None
    _told_ms: int | None = None
    _told_of_this: bool = False
    _waiting: list[asyncio.Queue[Frame]] = field(default_factory=list)

    def note(self, frame: Frame) -> None:
        at_ms, flaw = frame.at_ms, frame.flaw
        if flaw is None:
            self._bad_since_ms, self.covered, self._told_of_this = None, False, False
        else:
            unbroken = self._newest is not None and 0 <= at_ms - self._newest.at_ms <= _BREAK_MS
            if self._bad_since_ms is None or not unbroken:
                self._bad_since_ms = at_ms
            self.covered |= at_ms - self._bad_since_ms >= COVERED_AFTER_MS[flaw]
        self._newest = frame
        for queue in self._waiting:
            queue.put_nowait(frame)

    def should_tell(self, now_ms: int) -> bool:
        """Return True once for each spell of being covered."""
        told_lately = self._told_ms is not None and 0 <= now_ms - self._told_ms < REMIND_AFTER_MS
        if not self.covered or self._told_of_this or told_lately:
            return False
        self._told_ms, self._told_of_this = now_ms, True
        return True

    def close(self) -> None:
        self._newest = None

    async def next_sharp(self, now_ms: int, within_s: float) -> Frame | None:
        """Return the next sharp frame, else the best that came, which may have a flaw."""
        before = self._newest
        came: list[Frame] = []
        self._waiting.append(queue := asyncio.Queue[Frame]())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(within_s):
                    while not came or came[-1].sharpness < _SHARP:
                        came.append(await queue.get())
        finally:
            self._waiting.remove(queue)
        if not came and before is not None and 0 <= now_ms - before.at_ms <= _JUST_BEFORE_MS:
            return before
        return max(came, key=lambda frame: frame.sharpness, default=None)

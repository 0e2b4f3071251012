"""Who may use a pendant's speaker: its wearer first, and announcements in the pauses."""

import asyncio
import time
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager

from ...errors import UnavailableError
from .wav import BYTES_PER_SECOND

# An announcement leaves the wearer this long to follow up, and longer to answer a question.
FOLLOW_UP_S = 2
ANSWER_S = 10


class SpeakerBusyError(UnavailableError):
    code = "interrupted"


class SpeakerLock:
    def __init__(self) -> None:
        self.is_closed = False
        self._holder: asyncio.Timeout | None = None
        self._plays_until = 0.0
        self._quiet_until = 0.0

    @property
    def is_held(self) -> bool:
        return self._holder is not None

    @property
    def is_free(self) -> bool:
        return not self.is_held and time.monotonic() >= self._quiet_until

    @asynccontextmanager
    async def held(self, *, wearer: bool) -> AsyncIterator[None]:
        """Take the speaker. The wearer interrupts whoever holds it; an announcement is refused."""
        if not wearer and not self.is_free:
            raise SpeakerBusyError(
                "The wearer is talking. The announcement is offered again later."
            )
        self._interrupt()
        holder = asyncio.timeout(None)
        try:
            async with holder:
                self._holder = holder
                yield
        except TimeoutError as error:
            if not holder.expired():
                raise
            if self.is_closed:
                raise UnavailableError("LOCI is being unloaded. Ask again.") from error
            raise SpeakerBusyError("A new question took the place of this.") from error
        finally:
            if self._holder is holder:
                self._holder = None

    async def playing(
        self, pcm: AsyncIterable[bytes], *, awaits_answer: bool = False
    ) -> AsyncIterator[bytes]:
        """Pass sound on, and estimate when the pendant will have finished playing it."""
        self._plays_until = 0
        async for piece in pcm:
            self._plays_until = max(self._plays_until, time.monotonic())
            self._plays_until += len(piece) / BYTES_PER_SECOND
            self._quiet_until = self._plays_until + (ANSWER_S if awaits_answer else FOLLOW_UP_S)
            yield piece

    async def played(self) -> None:
        await asyncio.sleep(self._plays_until - time.monotonic())

    def close(self) -> None:
        self.is_closed = True
        self._interrupt()

    def _interrupt(self) -> None:
        if self._holder is not None and not self._holder.expired():
            self._holder.reschedule(0)
        self._holder = None

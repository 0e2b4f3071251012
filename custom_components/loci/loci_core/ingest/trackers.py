"""A thing's tracker: a sensor whose state is a room.

The thing counts as last seen when the sensor last reported, not now, because a sensor that has hung
keeps its state for ever.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ..errors import LociError
from ..model import Source
from .service import Ingest

_LOGGER = logging.getLogger(__name__)

# A tag between two receivers flits from one room to the other. The first room after a quiet
# spell is stored at once, and then no other for this long.
SETTLE_S = 10.0
REFRESH_S = 60.0


@dataclass(frozen=True, slots=True)
class TrackerReport:
    room: str | None
    at_ms: int


class Tracker:
    def __init__(
        self, ingest: Ingest, thing: str, source: Source, read: Callable[[], TrackerReport]
    ) -> None:
        self._ingest = ingest
        self._thing = thing
        self._source = source
        self._read = read
        self._changed = asyncio.Event()
        self._stored: TrackerReport | None = None
        self._parting: TrackerReport | None = None
        self._failed = False

    def changed(self, before: TrackerReport) -> None:
        """Note that the state has changed. `before` is the previous state's last report."""
        self._parting = self._parting or before
        self._changed.set()

    async def follow(self, *, restored: bool) -> None:
        """Store reports until cancelled.

        A `restored` state has the time of the host's start, not of a real report from the tag.
        """
        first = self._read()
        if restored and first.room is not None:
            with suppress(LociError):
                last = await asyncio.to_thread(self._ingest.last_tracked, self._thing)
                now = self._ingest.language.places.sensed(first.room)
                if last is None or (now is not None and now.key == last.key):
                    self._stored = first
        while True:
            self._changed.clear()
            stored, parting, self._parting = self._stored, self._parting, None
            if parting and stored and parting.room == stored.room:
                await self._store(parting)
            await self._store(report := self._read())
            if stored and stored.room is not None and stored.room != report.room:
                await asyncio.sleep(SETTLE_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(REFRESH_S):
                    await self._changed.wait()

    async def removed(self) -> None:
        """Record that the tracker is gone, so that its last room is not taken as current."""
        await self._store(TrackerReport(None, 0))

    async def _store(self, report: TrackerReport) -> None:
        if report == self._stored:
            return
        ingest = self._ingest
        place = None if report.room is None else ingest.language.places.sensed(report.room)
        at_ms = report.at_ms and ingest.store.of_wall(report.at_ms)
        try:
            await asyncio.to_thread(ingest.track, self._thing, self._source, place, at_ms)
        except LociError as error:
            if not self._failed:
                _LOGGER.warning("A tracker's room could not be stored: %s", error)
            self._failed = True
        else:
            self._stored, self._failed = report, False

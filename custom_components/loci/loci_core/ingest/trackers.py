"""A thing's tracker: a sensor whose state is a room.

The thing counts as last seen when the sensor last reported, not now, because a sensor that has hung
keeps its state for ever.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from ..errors import LociError
from ..model import Place, Source
from ..privacy import UNSURE
from .service import Ingest

_LOGGER = logging.getLogger(__name__)

# A still tag reads the next room now and then. Bermuda smooths over 20 readings, 1.05 s apart, so a
# stray one can count for 21 s. ESPresense reports a still tag every 5 s, and mqtt_room gives way to
# any other room after 5 s without a report. This outlasts both.
SETTLE_S = 25.0
# A second back in the settled room takes this many off the others. So a tag between two rooms stays
# put, and one that has moved still settles if it reads its old room now and then.
_SETBACK = 4
REFRESH_S = 60.0


@dataclass(frozen=True, slots=True)
class TrackerReport:
    room: str | None
    at_ms: int


_NO_ROOM = TrackerReport(None, 0)


def _room(place: Place) -> str:
    """Identify a room, so that renaming its area is no move."""
    return f"area/{place.area_id}" if place.area_id else place.key


@dataclass(slots=True)
class _Candidate:
    first: TrackerReport | None = None
    """Its first report since the settled room's last."""
    held_s: float = 0.0
    read_s: float = 0.0


class _Settling:
    """Decides which room a tracker's readings amount to. None stands for no room."""

    def __init__(self, room: str | None, now_s: float) -> None:
        self.newest: TrackerReport | None = None
        """The settled room's last report."""
        self._settled = self._current = room
        self._read_s = now_s
        self._candidates: dict[str | None, _Candidate] = {}
        # The very first room is no move, and whoever picked the tracker is waiting for it.
        self._needed_s = 0.0 if room is None else SETTLE_S

    @property
    def due_s(self) -> float:
        """When the room that is read now will have settled."""
        candidate = self._candidates.get(self._current)
        return self._read_s + self._needed_s - candidate.held_s if candidate else inf

    def read(self, room: str | None, report: TrackerReport, now_s: float) -> list[TrackerReport]:
        """Take a reading. If it settles, return the old room's last report and its own first."""
        self._count_until(now_s)
        self._current = room
        if room == self._settled:
            self.newest = report
            return []
        candidate = self._candidates.setdefault(room, _Candidate(read_s=now_s))
        candidate.first = candidate.first or report
        if candidate.held_s < self._needed_s:
            return []
        due = [self.newest, candidate.first] if self.newest else [candidate.first]
        self._settled, self.newest, self._candidates, self._needed_s = room, report, {}, SETTLE_S
        return due

    def _count_until(self, now_s: float) -> None:
        passed_s, self._read_s = now_s - self._read_s, now_s
        for room, candidate in list(self._candidates.items()):
            if room == self._current:
                candidate.held_s += passed_s
                candidate.read_s = now_s
            elif self._current is not None and self._current == self._settled:
                candidate.held_s -= _SETBACK * passed_s
                candidate.first = None
            if candidate.held_s < 0 or now_s - candidate.read_s > SETTLE_S:
                del self._candidates[room]


class Tracker:
    """Stores the rooms that settle. It times them by the event loop, whose clock nobody sets."""

    def __init__(
        self, ingest: Ingest, thing: str, source: Source, read: Callable[[], TrackerReport]
    ) -> None:
        self._ingest = ingest
        self._thing = thing
        self._source = source
        self._read = read
        self._changed = asyncio.Event()
        self._settling: _Settling | None = None
        self._due = deque[TrackerReport]()
        self._stored: TrackerReport | None = None
        self._failed = False

    def changed(self, before: TrackerReport, after: TrackerReport) -> None:
        """Note that the state has changed. `before` is the previous state's last report."""
        self._take(before)
        self._take(after)
        self._changed.set()

    async def follow(self, *, restored: bool) -> None:
        """Store reports until cancelled.

        A `restored` state has the time of the host's start, not of a real report from the tag.
        """
        now_s = asyncio.get_running_loop().time
        room, first = self._sensed(self._read())
        last = room  # If the store cannot say, take it that nothing has moved.
        with suppress(LociError):
            place = await asyncio.to_thread(self._ingest.last_tracked, self._thing)
            last = _room(place) if place else None
        if restored and last in (None, room):
            last, self._stored = room, first
        self._settling = settling = _Settling(last, now_s())
        refresh_s = now_s()
        while True:
            self._changed.clear()
            self._take(self._read())
            if now_s() >= refresh_s:
                refresh_s = now_s() + REFRESH_S
                if settling.newest:
                    self._due.append(settling.newest)
            while self._due:
                await self._store(self._due.popleft())
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(refresh_s, settling.due_s)):
                    await self._changed.wait()

    async def removed(self) -> None:
        """Record that the tracker is gone, so that its last room is not taken as current."""
        await self._store(_NO_ROOM)

    def _take(self, report: TrackerReport) -> None:
        if self._settling is not None:
            now_s = asyncio.get_running_loop().time()
            self._due += self._settling.read(*self._sensed(report), now_s)

    def _sensed(self, report: TrackerReport) -> tuple[str | None, TrackerReport]:
        """Return a report's room, and what may be stored of it. Private rooms are all one."""
        language = self._ingest.language
        place = None if report.room is None else language.places.sensed(report.room)
        if place is None:
            return None, _NO_ROOM
        return (UNSURE.key, _NO_ROOM) if language.is_private(place) else (_room(place), report)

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

"""Takes pendants' frames. A live one may be skipped; a backlog one is stored before the reply."""

import asyncio
import copy
import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..errors import BadInputError, LociError, StoreError, UnavailableError
from ..ingest import (
    STILL_PRIVATE_MS,
    UPTIME,
    Arrival,
    Frame,
    FrameCounts,
    FrameId,
    FrameStamp,
    Ingest,
    Refusals,
    past,
)
from ..model import KnownBy, Occasion, Place
from ..privacy import UNSURE
from ..vision import FRAME, Budget, Flaw, Motion, VisionScheduler, check_image
from .orders import Orders
from .pendant import Pendant, fitting, is_paused, settle, was_paused

_LOGGER = logging.getLogger(__name__)

# Three seconds of frames: the longest that the SEARCH and GLANCE stages take together.
MOST_KEPT = 6

BEST_INTERVAL_MS = 500
# Maps a number of frames with nothing new to the interval that the pendant is then asked for.
RESTING_INTERVALS_MS = {30: 2000, 8: 1000}
# Pendants together are asked for this share of vision's time; the rest is for photos, the
# backlog and whatever else the host runs.
LIVE_SHARE = 0.8
_ACTIVE_MS = 10_000
_DRIFT_MS = 5000


class Waiting:
    """The live frames waiting for vision. A pendant's next frame usually replaces its last.

    An expensive stage takes as long as several frames. On a host that can catch up, those frames
    are queued instead.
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
        """Queue a frame, and return whether it replaced another."""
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
        """Remove a frame, and return whether it was waiting."""
        own = self._frames.get(pendant, deque())
        found = next((each for each in own if each[1] == frame_id), None)
        if found is not None:
            own.remove(found)
            if not own:
                del self._frames[pendant]
        return found is not None

    def hold(self) -> None:
        """Start queueing frames, while an expensive stage runs."""
        self._held_since = time.monotonic()

    def release(self) -> None:
        """End the hold. Frames are still queued for twice as long as it took, to catch up."""
        if self._held_since is not None:
            now = time.monotonic()
            self._keep_until, self._held_since = now + 2 * (now - self._held_since), None


class Frames:
    def __init__(self, ingest: Ingest, orders: Orders, scheduler: VisionScheduler) -> None:
        self.ingest = ingest
        self.orders = orders
        self.scheduler = scheduler
        self.pendants: dict[str, Pendant] = {}
        self.counts = FrameCounts()
        self.refusals = Refusals()
        self._counting = threading.Lock()
        self._budget = Budget()
        self._waiting = Waiting()
        self._served: set[Pendant] = set()
        self._to_serve: asyncio.Queue[Pendant] = asyncio.Queue()
        self._store_fault: StoreError | None = None

    async def take(self, pendant: Pendant, stamp: FrameStamp, image: bytes) -> dict[str, Any]:
        """Take a frame and return the reply for its pendant, without the commands."""
        await settle(self.orders, pendant)
        pendant.refuse_if_stopped()
        now_ms = self.ingest.clock()
        thumbnail = await asyncio.to_thread(check_image, image, FRAME, decode=True)
        frame = Frame(image, thumbnail, now_ms)
        if not stamp.backlog:
            await self._take_live(pendant, stamp, frame)
            return self._reply(pendant)
        stored = await self._take_backlog(pendant, stamp, frame)
        self.counts.backlog_repeats += not stored
        return {**self._reply(pendant), "stored": stored}

    async def hear_from(self, pendant: Pendant, stamp: FrameStamp) -> dict[str, Any]:
        """Handle a report from a pendant that has no frame to send."""
        await settle(self.orders, pendant)
        await self._anchor(pendant, stamp, self.ingest.clock())
        return self._reply(pendant)

    def is_paused(self, pendant: Pendant) -> bool:
        return is_paused(self.orders, pendant)

    def occasion(self, pendant: Pendant, at_ms: int) -> Occasion:
        room = pendant.presence.at(at_ms)
        place = (
            self.ingest.language.places.sensed(room)
            if room
            else self._assumed_place(pendant, at_ms)
        )
        known_by = None if place is None else KnownBy.PRESENCE
        return Occasion(pendant.source, at_ms, place, known_by, space=pendant.space)

    def _assumed_place(self, pendant: Pendant, at_ms: int) -> Place | None:
        """Return the place to assume, for privacy, while a pendant's room sensor names no room."""
        rooms = self.ingest.language.private_rooms
        if not (rooms and pendant.has_room_sensor):
            return None
        if pendant.presence.at(at_ms) is None or rooms.is_any_replaced:
            return UNSURE
        # If the sensor has just lost its wearer in a private room, they may still be there.
        last = next(filter(None, pendant.presence.during(at_ms - STILL_PRIVATE_MS, at_ms)), "")
        return self.ingest.language.places.sensed(last) if self._is_private(last) else None

    def _is_private(self, room: str | None) -> bool:
        return bool(
            room and self.ingest.language.is_private(self.ingest.language.places.sensed(room))
        )

    def interval_ms(self) -> int:
        """Return the time between frames that this host can keep up with."""
        each_ms = (self.scheduler.look_ms or 0) / LIVE_SHARE
        since_ms = self.ingest.clock() - max(_ACTIVE_MS, 2 * each_ms * len(self.pendants))
        active = sum(pendant.sent_since(int(since_ms)) for pendant in self.pendants.values())
        return max(BEST_INTERVAL_MS, 50 * math.ceil(each_ms * max(active, 1) / 50))

    async def look_at_live_frames(self) -> None:
        """Run until cancelled. Each pendant queues for vision by itself, as each camera does."""
        async with asyncio.TaskGroup() as group:
            while True:
                group.create_task(self._serve(await self._to_serve.get()))

    async def _serve(self, pendant: Pendant) -> None:
        while pendant in self._waiting:
            try:
                looked = await self._look_at_next(pendant)
            except BadInputError as error:
                self.counts.unreadable += 1
                _LOGGER.debug("A live frame could not be read: %s", error)
            except UnavailableError:
                self.counts.skipped += 1
            except Exception as error:
                self.counts.skipped += 1
                if self._store_fault is None:
                    unexpected = not isinstance(error, LociError)
                    _LOGGER.error("A frame could not be stored: %s", error, exc_info=unexpected)
                self._store_fault = (
                    error if isinstance(error, StoreError) else StoreError(str(error))
                )
            else:
                if looked:
                    self.counts.looked_at += 1
                    self._store_fault = None
        self._served.remove(pendant)

    def _reply(self, pendant: Pendant) -> dict[str, Any]:
        now_ms = self.ingest.clock()
        resting = pendant.live.resting if self.scheduler.no_question.is_set() else 0
        slower = (ms for frames, ms in RESTING_INTERVALS_MS.items() if resting >= frames)
        return {
            "labels": fitting(pendant.recent_labels(now_ms)),
            "time_ms": now_ms,
            "interval_ms": max(self.interval_ms(), next(slower, 0)),
        }

    async def _take_live(self, pendant: Pendant, stamp: FrameStamp, frame: Frame) -> None:
        counts = self.counts
        pendant.admit_live_frame(frame.at_ms)
        await self._anchor(pendant, stamp, frame.at_ms)
        if self.is_paused(pendant):
            counts.received, counts.skipped = counts.received + 1, counts.skipped + 1
            pendant.lens.close()
            return
        await self.scheduler.require_available()
        counts.received += 1
        pendant.lens.note(frame)
        if self.ingest.language.is_private(self.occasion(pendant, frame.at_ms).place):
            counts.skipped += 1
            pendant.saw(None)
            return
        if frame.flaw is None:
            counts.skipped += self._waiting.add(pendant, frame, _frame_id(pendant, stamp))
            if pendant not in self._served:
                self._served.add(pendant)
                self._to_serve.put_nowait(pendant)
            if self._store_fault is not None:
                # The error makes the pendant keep the frame. It is still queued here, to find out
                # when the store works again.
                raise copy.copy(self._store_fault)
            return
        counts.looked_at += 1
        counts.dark += frame.flaw is Flaw.DARK
        counts.blurred += frame.flaw is Flaw.BLURRED
        # Blur means movement, so new things are about to come into view.
        pendant.live.resting = pendant.live.resting + 1 if frame.flaw is Flaw.DARK else 0

    async def _look_at_next(self, pendant: Pendant) -> bool:
        async with self.scheduler.live_turn(pendant.source):
            if pendant not in self._waiting:
                return False
            frame, frame_id = self._waiting.take(pendant)
            try:
                view, motion = await pendant.live.view(
                    frame,
                    self.ingest,
                    self.scheduler,
                    self._budget,
                    self._begin_expensive_stages,
                    pendant.audience,
                )
            finally:
                self._waiting.release()
        pendant.refuse_if_stopped()
        arrival = Arrival(frame_id, live=True, motion=motion, away=pendant.away.at(frame.at_ms))
        occasion = self.occasion(pendant, frame.at_ms)
        pendant.saw(await asyncio.to_thread(self.ingest.see, view, occasion, arrival))
        pendant.live_wear.note(frame.at_ms, motion)
        self.counts.unchanged += motion is Motion.NONE
        return True

    def _begin_expensive_stages(self) -> bool:
        if not self.scheduler.no_question.is_set() or self._waiting.catching_up:
            return False
        if self.interval_ms() == BEST_INTERVAL_MS:
            self._waiting.hold()
        return True

    async def _take_backlog(self, pendant: Pendant, stamp: FrameStamp, frame: Frame) -> bool:
        frame_id = _frame_id(pendant, stamp)
        assert frame_id is not None  # frame_stamp refuses a backlog frame without its numbers.
        ingest = self.ingest
        if await asyncio.to_thread(ingest.frames.has, frame_id):
            return False
        occasion = await self._dated(pendant, stamp, frame_id, frame.at_ms)
        self.counts.skipped += self._waiting.drop(pendant, frame_id)  # Its 202 was lost.
        unwanted = frame.flaw is not None or ingest.language.is_private(occasion.place)
        if unwanted or was_paused(self.orders, pendant, occasion):

            def note_its_number() -> bool:
                ingest.frames.add(frame_id)
                return True

            return await self._store_backlog(note_its_number)
        # The uptimes of undated frames still give the time between them.
        dated = occasion.until_ms is None
        frame = replace(frame, at_ms=occasion.at_ms if dated else stamp.uptime_ms or frame.at_ms)
        await self.scheduler.no_question.wait()
        async with self.scheduler.turn(len(frame.image)):
            await self.scheduler.require_available()
            view, motion = await pendant.backlog.view(
                frame,
                ingest,
                self.scheduler,
                pendant.backlog_budget,
                self.scheduler.no_question.is_set,
                pendant.audience,
            )
        pendant.refuse_if_stopped()
        if dated:
            pendant.backlog_wear.note(occasion.at_ms, motion)
        away = pendant.away.at(occasion.at_ms) if dated else None
        arrival = Arrival(frame_id, motion=motion, away=away)
        return await self._store_backlog(lambda: ingest.see(view, occasion, arrival) is not None)

    async def _store_backlog(self, store: Callable[[], bool]) -> bool:
        """Store and count a frame in one thread, which continues even if the sender hangs up."""

        def counted() -> bool:
            stored = store()
            with self._counting:
                self.counts.backlog_stored += stored
            return stored

        return await asyncio.to_thread(counted)

    async def _dated(
        self, pendant: Pendant, stamp: FrameStamp, frame: FrameId, now_ms: int
    ) -> Occasion:
        at_ms = stamp.captured_ms
        if at_ms is None and stamp.uptime_ms is not None:
            log = self.ingest.frames
            started_ms = await asyncio.to_thread(log.started_ms, frame.source_id, frame.boot)
            if started_ms is not None:
                # If the host's clock has been put back since, the boot's start time is useless.
                with suppress(BadInputError):
                    at_ms = past(started_ms + stamp.uptime_ms, now_ms, UPTIME)
        if at_ms is not None:
            return self.occasion(pendant, at_ms)
        # Use the earliest possible time, so that it displaces nothing that may be newer.
        earliest, latest = stamp.bounds(min(pendant.paired_ms, now_ms), now_ms)
        occasion = Occasion(pendant.source, earliest, until_ms=latest, space=pendant.space)
        if pendant.has_room_sensor and self.ingest.language.private_rooms:
            rooms = set(pendant.presence.during(earliest, latest))
            if None in rooms or any(map(self._is_private, rooms)):
                return replace(occasion, place=UNSURE)
        return occasion

    async def _anchor(self, pendant: Pendant, stamp: FrameStamp, now_ms: int) -> None:
        """Tie the pendant's uptime to the host's clock, which dates that boot's backlog."""
        if stamp.boot is None or stamp.uptime_ms is None:
            return
        started_ms = now_ms - stamp.uptime_ms
        boot, known_ms = pendant.anchored or (None, 0)
        if boot != stamp.boot or abs(started_ms - known_ms) > _DRIFT_MS:
            log = self.ingest.frames
            await asyncio.to_thread(log.anchor, pendant.source.id, stamp.boot, started_ms)
            pendant.anchored = (stamp.boot, started_ms)


def _frame_id(pendant: Pendant, stamp: FrameStamp) -> FrameId | None:
    if stamp.boot is None or stamp.seq is None:
        return None
    return FrameId(pendant.source.id, stamp.boot, stamp.seq)

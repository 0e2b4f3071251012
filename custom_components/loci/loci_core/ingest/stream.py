"""A run of frames from one source: which get which stages of vision, and what became of each."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from ..clock import SECOND_MS
from ..errors import LociError
from ..privacy import EVERYONE, Audience
from ..text import Embedding
from ..vision import (
    CHEAP_STAGES,
    FRAME,
    Budget,
    Flaw,
    Motion,
    Stage,
    Thumbnail,
    View,
    VisionRequest,
    VisionScheduler,
    is_familiar,
)
from .service import Ingest

# The gate can miss a very small change, so a view that seems the same is looked at again.
LOOK_AGAIN_MS = 30 * SECOND_MS
# After this long, the same thing may be in another room, and so need another picture.
_PICTURED_MS = 5 * SECOND_MS


@dataclass(slots=True)
class FrameCounts:
    """Counts of frames. Each live one received ends up looked at, skipped or unreadable."""

    received: int = 0
    looked_at: int = 0
    skipped: int = 0
    unreadable: int = 0
    backlog_stored: int = 0
    backlog_repeats: int = 0
    dark: int = 0
    """This and the next two count the frames in `looked_at` that the gate handled alone."""
    blurred: int = 0
    unchanged: int = 0


class Refusals(Counter[str]):
    """Counts refused requests by error code."""

    @contextmanager
    def counting(self) -> Iterator[None]:
        try:
            yield
        except LociError as error:
            self[error.code] += 1
            raise


@dataclass(frozen=True, slots=True)
class Frame:
    image: bytes = field(repr=False)
    thumbnail: Thumbnail | None
    """None for a format that only vision can decode."""
    at_ms: int

    @property
    def flaw(self) -> Flaw | None:
        return self.thumbnail.flaw if self.thumbnail else None

    @property
    def sharpness(self) -> float:
        return self.thumbnail.sharpness if self.thumbnail else 1.0


@dataclass(frozen=True, slots=True)
class _Examined:
    thumbnail: Thumbnail | None
    at_ms: int
    view: View
    expensive: frozenset[Stage]
    conditions: tuple[object, ...]
    """What else the view depends on: the models, and what has been taught."""


@dataclass(slots=True)
class Stream:
    resting: int = 0
    """How many frames in a row have shown nothing new."""
    _last: _Examined | None = None
    _last_expensive_scene: Embedding | None = None
    _checked_ms: dict[tuple[str | int, bool], int] = field(default_factory=dict)
    """When each thing was last in a view that was searched for writing."""

    async def view(
        self,
        frame: Frame,
        ingest: Ingest,
        scheduler: VisionScheduler,
        budget: Budget,
        has_time: Callable[[], bool],
        audience: Audience = EVERYONE,
    ) -> tuple[View, Motion]:
        """Return a good frame's view, which may be the last one's. Call it during a turn."""
        view, motion = await self._examine(frame, ingest, scheduler, budget, has_time, audience)
        if view.picture and self._may_be_pictured(view, frame, motion, ingest, scheduler):
            writing = await scheduler.writing_in(view.picture)
            assert self._last is not None
            self._last = replace(self._last, view=replace(self._last.view, writing=writing))
            self._checked_ms |= dict.fromkeys(_things(view), frame.at_ms)
            view = replace(view, writing=writing)
        return view, motion

    def _may_be_pictured(
        self,
        view: View,
        frame: Frame,
        motion: Motion,
        ingest: Ingest,
        scheduler: VisionScheduler,
    ) -> bool:
        """Tell whether a view may give an evidence picture, and so must be searched for writing."""
        if view.writing is not None or not ingest.language.preferences.picture_megabytes:
            return False
        # A still view is searched once, and the result is reused for many frames.
        recent_ms = 0 if motion is Motion.NONE else _PICTURED_MS
        self._checked_ms = {
            thing: ms for thing, ms in self._checked_ms.items() if abs(frame.at_ms - ms) < recent_ms
        }
        reads = scheduler.detector is not None and scheduler.detector.reads
        return reads and not _things(view) <= self._checked_ms.keys()

    async def _examine(
        self,
        frame: Frame,
        ingest: Ingest,
        scheduler: VisionScheduler,
        budget: Budget,
        has_time: Callable[[], bool],
        audience: Audience,
    ) -> tuple[View, Motion]:
        last, motion = self._last, Motion.MOVED
        if last and last.thumbnail and frame.thumbnail:
            motion = await asyncio.to_thread(frame.thumbnail.motion_since, last.thumbnail)
        self.resting = self.resting + 1 if motion is Motion.NONE else 0
        conditions = (scheduler.detector, ingest.updates.revision.deliberate, audience)
        if last is None or last.conditions != conditions:
            last = self._last_expensive_scene = None
            self._checked_ms = {}
        if last is None or motion is not Motion.NONE or not _is_recent(last, frame):
            ask = VisionRequest(CHEAP_STAGES, picture=True)
            view = await scheduler.look(frame.image, FRAME, ask)
            self._last = last = _Examined(
                frame.thumbnail, frame.at_ms, view, frozenset(), conditions
            )
        budget.earn(frame.at_ms, ingest.language.preferences.budget_percent)
        familiar = is_familiar(last.view.scene, self._last_expensive_scene)
        wanted = _wanted(ingest, scheduler, last.view) - last.expensive
        stages = budget.affordable(wanted, frame.sharpness, motion, familiar)
        if not stages or not has_time():
            return last.view, motion
        sought = {}
        if Stage.SEARCH in stages:
            sought = await asyncio.to_thread(ingest.signatures, scheduler.embedding_model, audience)
        boxes = tuple(detection.box for detection in last.view.detections)
        expensive = await scheduler.look(frame.image, FRAME, VisionRequest(stages, sought, boxes))
        budget.spend(expensive)
        # Record which stages ran, to distinguish "not found" from "not searched for".
        stages_ms = {**last.view.cpu_ms, **expensive.cpu_ms}
        view = replace(last.view, matches=last.view.matches + expensive.matches, cpu_ms=stages_ms)
        self._last = replace(last, view=view, expensive=last.expensive | stages)
        self._last_expensive_scene = view.scene
        # Return the text only once, or one reading would count as many that agree.
        return replace(view, text=expensive.text), motion


def _things(view: View) -> set[tuple[str | int, bool]]:
    """Return what a view may give a picture of, each with whether it is strong."""
    found = [each for each in view.detections if each.label != "person"]
    return {
        *((each.label, view.is_strong(each)) for each in found),
        *((each.sought_id, each.strong) for each in view.matches),
    }


def _is_recent(last: _Examined, frame: Frame) -> bool:
    return abs(frame.at_ms - last.at_ms) < LOOK_AGAIN_MS


def _wanted(ingest: Ingest, scheduler: VisionScheduler, view: View) -> frozenset[Stage]:
    preferences = ingest.language.preferences
    reads = scheduler.detector and scheduler.detector.reads
    wanted = {
        Stage.SEARCH: ingest.has_taught_things and scheduler.embedding_model,
        # A door tag's sheet has its own instructions on it.
        Stage.GLANCE: preferences.read_in_passing and reads and not view.tags,
    }
    return frozenset(stage for stage, wish in wanted.items() if wish and preferences.budget_percent)

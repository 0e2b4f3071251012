"""A fixed camera: when to take a snapshot, what to make of it, and teaching through it."""

import asyncio
import io
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageOps

from .. import limits
from ..clock import HOUR_MS
from ..errors import BadInputError, LociError, UnavailableError
from ..model import KnownBy, Occasion, Place, Source
from ..privacy import EVERYONE, Audience
from ..vision import (
    CHEAP_STAGES,
    FRAME,
    Box,
    Budget,
    Flaw,
    ImageLimits,
    Motion,
    Stage,
    Thumbnail,
    View,
    VisionRequest,
    VisionScheduler,
    check_image,
)
from . import photos
from .recorder import Arrival, IngestResult
from .service import Ingest
from .stream import Frame, Stream

_LOGGER = logging.getLogger(__name__)

SNAPSHOT = ImageLimits("snapshot", limits.SNAPSHOT_BYTES, limits.SNAPSHOT_PIXELS)
# Vision uses no more than this.
_LONGEST_SIDE_PX = 2048
# A decoder that runs out of data fills the rest of the picture with one of these grey levels
# (mid-grey, or the green of all-zero YUV), or repeats its last row. The result is a valid file.
_FILLS = (128, 79)
_FILLED_SHARE = 0.1

SNAPSHOT_TIMEOUT_S = 10.0
# The gaps between the extra looks after something new, which confirm it as a change.
FOLLOW_UPS_S = (2.0, 3.0, 5.0, 10.0, 15.0)
# Each new thing restarts those, up to this limit, so that a busy street cannot occupy vision all
# day.
MOST_FOLLOW_UPS = 12
# Good looks needed to count as recovered. Some cameras spoil every other snapshot.
RECOVERED_AFTER = 10
# Long enough for a camera to restart, or its network to.
NEEDS_HELP_AFTER_MS = HOUR_MS // 2


def frame_of(snapshot: bytes, at_ms: int) -> Frame:
    """Raise BadInputError for a snapshot that is corrupt or tiny."""
    thumbnail = check_image(snapshot, SNAPSHOT, decode=True)
    if thumbnail is None:
        raise BadInputError("not_an_image", "The snapshot is not a JPEG, PNG or WebP image.")
    with Image.open(io.BytesIO(snapshot)) as picture:
        if min(picture.size) < limits.SNAPSHOT_LEAST_SIDE:
            raise BadInputError(
                "tiny_image",
                f"The snapshot is {picture.width} x {picture.height}, under the limit of"
                f" {limits.SNAPSHOT_LEAST_SIDE} pixels a side.",
            )
        if thumbnail.flaw is None and _is_filled_in(thumbnail):
            raise BadInputError("damaged_image", "The lower part of the snapshot is missing.")
        if len(snapshot) > FRAME.max_bytes or max(picture.size) > _LONGEST_SIDE_PX:
            snapshot = _scaled_down(picture)
    return Frame(snapshot, thumbnail, at_ms)


def _is_filled_in(thumbnail: Thumbnail) -> bool:
    band = thumbnail.grey[-round(len(thumbnail.grey) * _FILLED_SHARE) :]
    if np.ptp(band, axis=0).max() > 2:
        return False
    is_streaked = np.abs(np.diff(band[-1])).mean() > 2
    return bool(is_streaked or any(np.abs(band - fill).max() <= 2 for fill in _FILLS))


def _scaled_down(picture: Image.Image) -> bytes:
    picture.thumbnail((_LONGEST_SIDE_PX, _LONGEST_SIDE_PX))
    upright = ImageOps.exif_transpose(picture).convert("RGB")
    for quality in (88, 60, 30):
        upright.save(file := io.BytesIO(), "JPEG", quality=quality)
        if file.tell() <= FRAME.max_bytes:
            break
    return file.getvalue()


class CameraError(UnavailableError):
    code = "camera_failed"


class CameraOffError(CameraError):
    """Somebody has switched it off, so it needs no help."""

    code = "camera_off"


class _SearchBudget(Budget):
    """Never reads text, as a fixed camera would read a television or the neighbours' plates."""

    def affordable(
        self, wanted: frozenset[Stage], sharpness: float, motion: Motion, familiar: bool
    ) -> frozenset[Stage]:
        # A fixed camera's view never counts as passing: it will be the same at the next look.
        return super().affordable(wanted - {Stage.GLANCE}, sharpness, Motion.WITHIN, familiar)


@dataclass(frozen=True, slots=True)
class Mount:
    """How the host reaches a camera. `snapshot` raises CameraError if there is none."""

    source: Source
    snapshot: Callable[[], Awaitable[bytes]]
    place: Callable[[], Place | None]
    interval_s: float | None
    """None to look only when woken."""
    on_trouble: Callable[[str | None], None] = lambda _: None
    """Called with the cause when the camera needs a person's help, and None when it recovers."""


class Camera:
    def __init__(self, ingest: Ingest, scheduler: VisionScheduler, mount: Mount) -> None:
        self.ingest = ingest
        self.scheduler = scheduler
        self.mount = mount
        self.counts = Counter[str]()
        """The number of looks since start-up, by outcome."""
        self._stream = Stream()
        self._budget = _SearchBudget()
        self._one_at_a_time = asyncio.Lock()
        self._woken = asyncio.Event()
        self._gaps_s: list[float] = []
        self._follow_ups = 0
        self._shown: frozenset[str] | None = None
        self._good_looks_needed = 0
        self._failing_since_ms: int | None = None
        self._in_trouble = False

    def wake(self) -> None:
        """Look now, as something has moved or stopped moving."""
        self._follow_ups = 0
        self._woken.set()

    async def watch(self) -> None:
        """Run until cancelled."""
        while True:
            self._woken.clear()
            with suppress(LociError):
                await self.look()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._next_gap_s()):
                    await self._woken.wait()

    async def look_now(self) -> IngestResult:
        """Look for a caller who is waiting, and start follow-up looks if anything is new."""
        result = await self.look()
        if self._gaps_s:
            self.wake()
        return result

    async def look(self) -> IngestResult:
        """Take a snapshot and store what it shows. Raise the cause if it is unusable."""
        async with self._one_at_a_time:
            try:
                result = await self._look()
            except LociError as error:
                self._failed(error)
                raise
            except Exception as error:
                failure = CameraError(f"The look failed: {error!r}.")
                self._failed(failure, unexpected=True)
                raise failure from error
            self._worked()
            return result

    def occasion(self) -> Occasion:
        """Date a look. Call it before the snapshot, so that a forgetting meanwhile covers it."""
        ingest = self.ingest
        if (place := self.mount.place()) is None:
            raise CameraError("It is in no area, and has been given no place.")
        if ingest.language.is_private(place):
            raise ingest.language.private_view()
        return Occasion(self.mount.source, ingest.clock(), place, KnownBy.SOURCE)

    async def frame(self, at_ms: int) -> Frame:
        """Return a snapshot that is whole, light and sharp."""
        try:
            async with asyncio.timeout(SNAPSHOT_TIMEOUT_S):
                snapshot = await self.mount.snapshot()
            frame = await asyncio.to_thread(frame_of, snapshot, at_ms)
        except TimeoutError as error:
            raise CameraError(f"It gave no snapshot within {SNAPSHOT_TIMEOUT_S:g} s.") from error
        except BadInputError as error:
            raise CameraError(str(error).partition(" Send ")[0]) from error
        if frame.flaw is not None:
            raise BadInputError(frame.flaw.value, f"The camera's picture is too {frame.flaw}.")
        return frame

    async def _look(self) -> IngestResult:
        scheduler, ingest = self.scheduler, self.ingest
        await scheduler.require_available()
        occasion = self.occasion()
        frame = await self.frame(occasion.at_ms)
        was_resting = self._stream.resting > 0
        async with scheduler.live_turn(self.mount.source):
            view, motion = await self._stream.view(
                frame, ingest, scheduler, self._budget, scheduler.no_question.is_set
            )
        arrival = Arrival(live=True, motion=motion)
        result = await asyncio.to_thread(ingest.see, view, occasion, arrival)
        assert result is not None  # Only a numbered frame can be a repeat.
        shown = frozenset(thing.name for thing in result.things)
        # Leaves or a screen may change every picture. Then only different things count as new.
        if shown != self._shown or (was_resting and motion is not Motion.NONE):
            self._gaps_s = list(FOLLOW_UPS_S)
        self._shown = shown
        self.counts["unchanged" if motion is Motion.NONE else "changed"] += 1
        return result

    def _next_gap_s(self) -> float | None:
        interval_s = self.mount.interval_s
        if self._gaps_s and self._follow_ups < MOST_FOLLOW_UPS:
            self._follow_ups += 1
            return min(self._gaps_s.pop(0), interval_s or FOLLOW_UPS_S[-1])
        self._gaps_s, self._follow_ups = [], 0
        return interval_s

    def _failed(self, error: LociError, *, unexpected: bool = False) -> None:
        self.counts[error.code] += 1
        # Darkness is not a fault, and the scheduler's watcher reports vision being down.
        no_vision = isinstance(error, UnavailableError) and not isinstance(error, CameraError)
        if no_vision or error.code in (*Flaw, "private_place"):
            self._failing_since_ms = None
            if no_vision:
                self._gaps_s = [FOLLOW_UPS_S[-1]]
            return
        if not self._good_looks_needed:
            name = self.mount.source.name
            _LOGGER.warning(
                "Camera %s is no evidence for now: %s", name, error, exc_info=unexpected
            )
        self._good_looks_needed = RECOVERED_AFTER
        now_ms = self.ingest.clock()
        if isinstance(error, CameraOffError):
            self._failing_since_ms = None
        elif self._failing_since_ms is None:
            self._failing_since_ms = now_ms
            # Retry soon, as the next regular look may be a day away.
            self._gaps_s = self._gaps_s or list(FOLLOW_UPS_S[1:3])
        elif now_ms - self._failing_since_ms >= NEEDS_HELP_AFTER_MS and not self._in_trouble:
            self._in_trouble = True
            self.mount.on_trouble(str(error))

    def _worked(self) -> None:
        self._failing_since_ms = None
        if self._in_trouble:
            self._in_trouble = False
            self.mount.on_trouble(None)
        if self._good_looks_needed == 1:
            _LOGGER.info("Camera %s works again", self.mount.source.name)
        self._good_looks_needed = max(self._good_looks_needed - 1, 0)


async def teach(
    camera: Camera, thing: str, box: Box | None, audience: Audience = EVERYONE
) -> IngestResult:
    """Teach a thing from a snapshot. Without a box, it must be the thing that stands out."""
    ingest, scheduler = camera.ingest, camera.scheduler
    ingest.check_thing(thing)
    occasion = replace(camera.occasion(), asked_for=True)
    image = (await camera.frame(occasion.at_ms)).image
    stages = CHEAP_STAGES | {Stage.SEARCH}
    view = (await photos.look_at(ingest, scheduler, image, FRAME, stages)).view
    if box and _has_person(view, box):
        raise BadInputError("person", ingest.language.book.say("camera_person"))
    async with scheduler.turn(len(image)):
        sought = await asyncio.to_thread(ingest.signatures, scheduler.embedding_model, EVERYONE)
        teaching = await scheduler.learn(
            image, FRAME, VisionRequest(sought=sought, boxes=(box,) if box else ())
        )
    if teaching.example is None:
        raise BadInputError(
            teaching.problem or "no_object", ingest.language.book.say("camera_needs_box")
        )
    if box:
        # Given a box, vision assumes that people are already blanked, so store the view's picture.
        assert view.picture is not None
        teaching = replace(teaching, example=replace(teaching.example, picture=view.picture))
    result = await photos.store(
        ingest, photos.AnalysedPhoto(view, teaching), occasion, thing=thing, teacher=audience.caller
    )
    camera.wake()
    return result


def _has_person(view: View, box: Box) -> bool:
    return any(
        found.label == "person" and found.box.overlap(box) > 0.1 * min(box.area, found.box.area)
        for found in view.detections
    )

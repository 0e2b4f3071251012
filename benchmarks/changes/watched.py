"""A camera in a room, whose frames take the same way as in Home Assistant."""

from collections.abc import Iterable

from loci_core.app import Companion
from loci_core.ingest.recorder import Arrival
from loci_core.ingest.stream import Frame, Stream
from loci_core.model import Change, KnownBy, Occasion, Source, SourceKind
from loci_core.privacy.audience import EVERYONE
from loci_core.settings import Preferences, Sensitivity
from loci_core.vision.images import FRAME, check_image
from loci_core.vision.scheduler import Budget, VisionScheduler
from loci_core.vision.view import View

_CAMERA = Source(SourceKind.CAMERA, "camera")
_BETWEEN_LOOKS_MS = 3000
_BETWEEN_VISITS_MS = 10 * 60_000


class WatchedRoom:
    """There is no cool-down, so every change that is recorded is announced."""

    def __init__(self, scheduler: VisionScheduler, sensitivity: Sensitivity) -> None:
        self._scheduler = scheduler
        self._now_ms = 1_800_000_000_000
        self._announced: list[Change] = []
        self._stream = Stream()
        self._last: View | None = None
        self.frames = self.flawed = self.examined = 0
        self.core = Companion(
            clock=lambda: self._now_ms, on_update=lambda news: self._announced.extend(news.changes)
        )
        self.core.set_preferences(
            Preferences(read_in_passing=False, sensitivity=sensitivity, cool_down_s=0)
        )

    async def visit(self, images: Iterable[bytes]) -> list[Change]:
        """Look a few times in a row, and return what was announced."""
        self._now_ms += _BETWEEN_VISITS_MS
        self._announced.clear()
        for image in images:
            self._now_ms += _BETWEEN_LOOKS_MS
            await self._look(Frame(image, check_image(image, FRAME, decode=True), self._now_ms))
        return list(self._announced)

    @property
    def was_compared(self) -> bool:
        """Silence from a room that could never be compared would prove nothing."""
        return not self.core.ask("what changed").speech.startswith(("I looked", "I have not"))

    async def _look(self, frame: Frame) -> None:
        self.frames += 1
        if frame.flaw is not None:
            self.flawed += 1
            return
        view, motion = await self._stream.view(
            frame, self.core.ingest, self._scheduler, Budget(), lambda: True, EVERYONE
        )
        self.examined += view is not self._last
        self._last = view
        occasion = Occasion(
            _CAMERA, frame.at_ms, self.core.language.places.sensed("room"), KnownBy.SOURCE
        )
        self.core.ingest.see(view, occasion, Arrival(live=True, motion=motion))

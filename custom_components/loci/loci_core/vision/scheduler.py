"""Shares one vision service: one image at a time, within a budget, with a watch on its health."""

import asyncio
import io
import statistics
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

from PIL import Image

from .. import limits
from ..errors import BadInputError, UnavailableError
from ..model import Source
from ..privacy import Outline
from ..text import Embedding
from .client import VisionClient, VisionDownError
from .gate import Motion
from .images import FRAME, ImageLimits
from .view import EXPENSIVE_STAGES, Detector, Stage, TeachingResult, View, VisionRequest

# How long frames wait for a question. Most are over by then, and one wearer's long talk must not
# stop every other source.
GIVE_WAY_S = 5.0

CHECK_INTERVAL_S = 5.0
RETRY_INTERVAL_S = 2.0
_LOOKS_MEASURED = 7

_T = TypeVar("_T")

# The most CPU time that can be saved while idle: enough to search a whole room on entering it.
SAVINGS_MS = 10_000
# Small things and print need a sharper frame than the detector does.
SHARP_ENOUGH = {Stage.SEARCH: 0.38, Stage.GLANCE: 0.5}
# The share of the budget that must be left for a stage to run, on a resting view and on a passing
# one. Taught things matter more than text, and what the wearer stops at more than what they pass.
_RESERVES = {Stage.SEARCH: (0.0, 0.25), Stage.GLANCE: (0.1, 0.75)}
_NOTHING_NEW = 0.8


@dataclass(slots=True)
class Turns:
    """One source's turns with vision."""

    turns: int = 0
    longest_wait_ms: int = 0

    def take(self, wanted_at: float) -> None:
        """`wanted_at` is by `time.monotonic`."""
        self.turns += 1
        waited_ms = round((time.monotonic() - wanted_at) * 1000)
        self.longest_wait_ms = max(self.longest_wait_ms, waited_ms)


class BusyError(UnavailableError):
    code = "busy"
    retry_after_s = 2


class NoVisionError(UnavailableError):
    code = "no_vision"
    retry_after_s = 60


class VisionScheduler:
    """Gives out turns with the vision service. Without a client, every look is refused."""

    def __init__(self, client: VisionClient | None) -> None:
        self._client = client
        self._on_change: Callable[[str | None], None] = lambda _: None
        self.detector: Detector | None = None
        self._fault: str | None = None
        self._checked = asyncio.Event()
        self._turn = asyncio.Lock()
        self._waiting_sizes: list[int] = []
        self._questions = 0
        self.no_question = asyncio.Event()
        self.no_question.set()
        self.turns: defaultdict[str, Turns] = defaultdict(Turns)
        """By source id."""
        self._deadline: asyncio.Timeout | None = None
        self._frame_looks_ms: deque[float] = deque(maxlen=_LOOKS_MEASURED)

    @property
    def available(self) -> bool:
        return self._checked.is_set() and self._fault is None

    @property
    def embedding_model(self) -> str:
        return self.detector.embedding_model if self.detector else ""

    @property
    def look_ms(self) -> float | None:
        """The time for a frame's cheap stages. It is a median, to ignore the odd slow look."""
        return statistics.median_low(self._frame_looks_ms) if self._frame_looks_ms else None

    async def watch(
        self,
        on_detector: Callable[[Detector], Awaitable[None]],
        on_change: Callable[[str | None], None] = lambda _: None,
    ) -> None:
        """Check on the service until cancelled. Looks wait for the first check.

        `on_detector` is called with each new detector. `on_change` is called with None when vision
        comes up, and with the cause when it goes down.
        """
        self._on_change = on_change
        try:
            await self._watch(on_detector)
        except asyncio.CancelledError:  # A look must not wait for a check that will never come.
            self._on_change = lambda _: None
            self._report("LOCI is being unloaded.")
            raise

    async def _watch(self, on_detector: Callable[[Detector], Awaitable[None]]) -> None:
        while self._client is not None:
            try:
                detector = await self._client.describe()
                was_down = self._fault is not None
                if was_down:
                    # A service can describe itself while its model hangs.
                    blank = await asyncio.to_thread(_blank_image)
                    await self._client.look(blank, FRAME.max_pixels)
            except (VisionDownError, BadInputError) as error:
                self._report(str(error))
            else:
                if detector != self.detector:
                    self.detector = detector
                    self._frame_looks_ms.clear()
                    await on_detector(detector)
                if was_down or not self._checked.is_set():
                    self._report(None)
            await asyncio.sleep(CHECK_INTERVAL_S if self.available else RETRY_INTERVAL_S)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Hold frames back while a question is answered, as it has priority for the processor."""
        self._questions += 1
        self.no_question.clear()
        try:
            yield
        finally:
            self._questions -= 1
            if not self._questions:
                self.no_question.set()

    @asynccontextmanager
    async def live_turn(self, source: Source) -> AsyncIterator[None]:
        """Wait for a turn with vision, giving way to questions, but not for long."""
        wanted_at = time.monotonic()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(wanted_at + GIVE_WAY_S - time.monotonic()):
                    await self.no_question.wait()
            async with self.turn():
                # A question may have begun while others had their turns.
                if not self._questions or time.monotonic() >= wanted_at + GIVE_WAY_S:
                    self.turns[source.id].take(wanted_at)
                    yield
                    return

    async def require_available(self) -> VisionClient:
        if self._client is None:
            raise NoVisionError(
                "LOCI has no vision service. Start one, and give its address on LOCI's page."
            )
        await self._checked.wait()
        if self._fault is not None:
            raise VisionDownError(f"{self._fault} Keep the image and send it again later.")
        return self._client

    @asynccontextmanager
    async def turn(self, size: int = 0) -> AsyncIterator[None]:
        """Wait for a turn with vision, in order of arrival. `size` is the waiting image's bytes."""
        sizes = self._waiting_sizes
        if size and (
            len(sizes) >= limits.WAITING_IMAGES or sum(sizes) + size > limits.WAITING_BYTES
        ):
            raise BusyError("Too many images are waiting for vision. Send this one again later.")
        sizes.append(size)
        try:
            async with self._turn:
                yield
        finally:
            sizes.remove(size)

    async def look(self, image: bytes, allowed: ImageLimits, ask: VisionRequest) -> View:
        """Look at an image, during a turn."""
        started = time.monotonic()
        view = await self._call(lambda client: client.look(image, allowed.max_pixels, ask))
        if allowed is FRAME and Stage.DETECT in ask.stages and not ask.stages & EXPENSIVE_STAGES:
            self._frame_looks_ms.append((time.monotonic() - started) * 1000)
        return view

    async def writing_in(self, picture: bytes) -> tuple[Outline, ...] | None:
        """Find the writing in a small picture, during a turn. None if this service cannot."""
        return (await self.look(picture, FRAME, VisionRequest(frozenset(), writing=True))).writing

    async def learn(self, image: bytes, allowed: ImageLimits, ask: VisionRequest) -> TeachingResult:
        """Have the main thing in an image learned, during a turn."""
        return await self._call(lambda client: client.learn(image, allowed.max_pixels, ask))

    async def _call(self, request: Callable[[VisionClient], Awaitable[_T]]) -> _T:
        client = await self.require_available()
        try:
            async with asyncio.timeout(None) as self._deadline:
                return await request(client)
        except TimeoutError as error:
            raise VisionDownError(self._fault) from error
        except VisionDownError as error:
            self._deadline = None
            self._report(str(error))
            raise
        finally:
            self._deadline = None

    def _report(self, fault: str | None) -> None:
        changed = not self._checked.is_set() or (fault is None) != (self._fault is None)
        self._fault = fault
        self._checked.set()
        if fault is not None and self._deadline is not None and not self._deadline.expired():
            self._deadline.reschedule(0)
        if changed:
            self._on_change(fault)


def _blank_image() -> bytes:
    buffer = io.BytesIO()
    Image.new("RGB", (640, 480), "grey").save(buffer, "JPEG")
    return buffer.getvalue()


@dataclass(slots=True)
class Budget:
    """CPU time for expensive stages. It accrues by frame time, so a backlog counts as live."""

    left_ms: float = SAVINGS_MS
    _earned_until_ms: int | None = None

    def earn(self, at_ms: int, percent: int) -> None:
        passed_ms = 0 if self._earned_until_ms is None else abs(at_ms - self._earned_until_ms)
        self.left_ms = min(self.left_ms + passed_ms * percent / 100, SAVINGS_MS)
        self._earned_until_ms = at_ms

    def spend(self, view: View) -> None:
        self.left_ms -= sum(view.cpu_ms.values())

    def affordable(
        self, wanted: frozenset[Stage], sharpness: float, motion: Motion, familiar: bool
    ) -> frozenset[Stage]:
        passing = motion is Motion.MOVED
        return frozenset(
            stage
            for stage in wanted
            if self.left_ms > _RESERVES[stage][passing] * SAVINGS_MS
            and not (passing and (familiar or sharpness < SHARP_ENOUGH[stage]))
        )


def is_familiar(scene: Embedding | None, last_examined: Embedding | None) -> bool:
    return bool(scene and last_examined and scene.likeness(last_examined) >= _NOTHING_NEW)

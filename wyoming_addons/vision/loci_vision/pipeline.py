"""Runs the models on one image: `look` makes a `View`, and `learn` makes a `Lesson`."""

import base64
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from PIL import Image

from . import descriptors, tags, taught
from .common.errors import RequestError
from .detectors import Detector
from .detectors.boxes import PERSON, Array, Box, Detection
from .embedding import Embedder
from .images import decoding, thumbnails
from .request import Request

if TYPE_CHECKING:
    from .text import Line, Reader
    from .text.writing import Outline
    from .verifier import Verifier

# Small print and far tags need more pixels than any model's input has.
LONGEST_SIDE = 2048

Signatures = Mapping[int, Sequence[bytes]]


@dataclass
class View:
    """The data of a `view` event, field for field, and its payload."""

    width: int
    height: int
    model: str
    sure_at: float
    embedding_model: str
    taken_at: str | None
    focal_px: float | None
    elapsed_ms: float = 0
    cpu_ms: dict[str, float] = field(default_factory=dict)
    detections: list[Detection] = field(default_factory=list)
    appearances: list[str | None] = field(default_factory=list)
    """One for each detection, in their order. People are never identified, so they have none."""
    scene: str | None = None
    tags: list[Any] = field(default_factory=list)
    matches: list[dict[str, Any]] = field(default_factory=list)
    text: Any = None
    writing: "list[Outline] | None" = None
    picture: bytes | None = None


@dataclass(frozen=True)
class Vision:
    """The loaded models. They keep nothing from one look to the next."""

    engine: str
    detector: Detector
    verifier: "Verifier | None" = None
    embedder: Embedder | None = None
    reader: "Reader | None" = None
    find_writing: "Callable[[Image.Image, list[Line]], list[Outline]] | None" = None

    @property
    def embedding_model(self) -> str:
        return (
            f"{self.embedder.name} r{taught.SIGNATURE_VERSION}.{descriptors.VERSION}"
            if self.embedder
            else ""
        )

    def look(self, payload: bytes, request: Request) -> View:
        """A stage whose model is not loaded is left out."""
        started = time.perf_counter()
        file, signatures = request.split(payload)
        stages, embedder = request.stages, self.embedder
        side = self.detector.longest_side if stages == {"detect"} else LONGEST_SIDE
        frame = decoding.decode(file, request.max_pixels, side)
        image = frame.image
        view = View(
            width=frame.width,
            height=frame.height,
            model=self.detector.name,
            sure_at=self.verifier.sure_at if self.verifier else self.detector.cutoffs.sure_at,
            embedding_model=self.embedding_model,
            taken_at=frame.taken_at,
            focal_px=frame.focal_px,
        )
        # The models leave a core partly idle, so look for tags in parallel.
        with ThreadPoolExecutor(1, "tags") as pool:
            size = frame.width, frame.height
            tag_search = pool.submit(tags.find, image, size) if "tags" in stages else None
            if "detect" in stages:
                with _timed(view, "detect"):
                    self._detect(view, image, request)
            if "scene" in stages and embedder:
                with _timed(view, "scene"):
                    view.scene = _base64(descriptors.scene(embedder, image))
            if tag_search is not None:
                with _timed(view, "tags"):
                    view.tags = list(tag_search.result())
        if "search" in stages and embedder and signatures:
            with _timed(view, "search"):
                proposals = request.boxes or [detection.box for detection in view.detections]
                view.matches = _search(embedder, image, signatures, proposals)
        if stages & {"glance", "read"} and self.reader:
            with _timed(view, "read" if "read" in stages else "glance"):
                view.text = self.reader.read(image, gated="read" not in stages)
        if request.writing and self.find_writing:
            small = thumbnails.shrunk(image, thumbnails.LESSON_SIDE)
            view.writing = self.find_writing(small, view.text.lines if view.text else [])
        view.elapsed_ms = round((time.perf_counter() - started) * 1000, 1)
        return view

    def candidates(self, image: Image.Image) -> tuple[list[Detection], list[Box]]:
        """Return the unverified detections, and the boxes that may be people."""
        if self.verifier:
            found = self.verifier.candidates(image)
            return found, list(self.verifier.people(image, found))
        found = self.detector.detect(image)
        return found, [detection.box for detection in found if detection.label == PERSON]

    @property
    def can_blank(self) -> bool:
        return PERSON in self.detector.labels

    def _detect(self, view: View, image: Image.Image, request: Request) -> None:
        found, people = self.candidates(image)
        view.detections = self.verifier.review(image, found) if self.verifier else found
        if self.embedder:
            boxes = [each.box for each in view.detections if each.label != PERSON]
            vectors = map(_base64, descriptors.appearances(self.embedder, image, boxes))
            view.appearances = [
                None if each.label == PERSON else next(vectors) for each in view.detections
            ]
        if request.picture and self.can_blank:
            view.picture = thumbnails.blanked(image, people, thumbnails.EVIDENCE_SIDE)


def _base64(vector: Array) -> str:
    return base64.b64encode(vector.astype("<f2").tobytes()).decode()


@contextmanager
def _refusing_bad_signatures() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RequestError(
            "bad_request", f"A signature cannot be used ({error}). Learn that picture again."
        ) from error


def _search(
    embedder: Embedder, image: Image.Image, signatures: Signatures, proposals: Sequence[Box]
) -> list[dict[str, Any]]:
    with _refusing_bad_signatures():
        sought = [taught.TaughtThing(*each) for each in signatures.items()]
        matches = taught.search(embedder, image, sought, proposals)
    vectors = descriptors.appearances(embedder, image, [match.box for match in matches])
    return [
        {**asdict(match), "appearance": _base64(vector)}
        for match, vector in zip(matches, vectors, strict=True)
    ]


@contextmanager
def _timed(view: View, stage: str) -> Iterator[None]:
    started = time.process_time()
    yield
    view.cpu_ms[stage] = round((time.process_time() - started) * 1000, 1)


@dataclass(frozen=True)
class Lesson:
    """The data of a `lesson` event, field for field, and its payload."""

    embedding_model: str
    problem: str | None = None
    box: Box | None = None
    signature: str = ""
    appearance: str | None = None
    same_as: list[int] = field(default_factory=list)
    """The ids of the taught things that this one duplicates."""
    may_be: list[int] = field(default_factory=list)
    """The ids of the taught things that this could be another picture of."""
    picture: bytes | None = None


def learn(vision: Vision, payload: bytes, request: Request) -> Lesson:
    if vision.embedder is None:
        raise RequestError(
            "cannot_learn", "Vision runs only its detector. Start it without --detector-only."
        )
    file, signatures = request.split(payload)
    image = decoding.decode(file, request.max_pixels, LONGEST_SIDE).image
    kept_box = request.boxes[0] if request.boxes else None
    people = [] if kept_box else vision.candidates(image)[1]
    found = taught.learn(vision.embedder, image, people, kept_box)
    if found.problem is not None or found.box is None:
        return Lesson(vision.embedding_model, found.problem)
    with _refusing_bad_signatures():
        sought = [taught.TaughtThing(*each) for each in signatures.items()]
        same_as = [each.id for each in sought if taught.duplicate_of(found, [each]) is not None]
        may_be = [each.id for each in sought if taught.belongs_to(found, each)]
    blank = people if vision.can_blank else [(0.0, 0.0, 1.0, 1.0)]
    return Lesson(
        embedding_model=vision.embedding_model,
        box=found.box,
        signature=base64.b64encode(found.signature).decode(),
        appearance=_base64(descriptors.appearances(vision.embedder, image, [found.box])[0]),
        same_as=same_as,
        may_be=may_be,
        picture=thumbnails.blanked(image, blank, thumbnails.LESSON_SIDE, spared=found.box),
    )

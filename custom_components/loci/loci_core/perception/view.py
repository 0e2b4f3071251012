"""What vision reports of one frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from ..memory.blanking import Outline
from ..memory.lessons import Lesson
from ..memory.model import Position
from ..memory.vectors import Embedding
from .text import Text


class Stage(StrEnum):
    """A part of a look that can be asked for."""

    DETECT = "detect"
    SCENE = "scene"
    TAGS = "tags"
    SEARCH = "search"
    """For taught things."""
    GLANCE = "glance"
    """Read only if a cheap gate finds text."""
    READ = "read"


CHEAP_STAGES = frozenset({Stage.DETECT, Stage.SCENE, Stage.TAGS})
DEAR_STAGES = frozenset(Stage) - CHEAP_STAGES


class Box(NamedTuple):
    """Fractions of the upright image, from its top left."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    def overlap(self, other: "Box") -> float:
        """Return the area that the two share."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)


@dataclass(frozen=True, slots=True)
class Detection:
    label: str
    confidence: float
    box: Box
    appearance: Embedding | None = None
    position: Position | None = None


@dataclass(frozen=True, slots=True)
class Match:
    """Something that looks like a taught thing."""

    sought_id: int
    confidence: float
    strong: bool
    box: Box
    rivals: tuple[int, ...] = ()
    """Other taught things that it looks about as much like."""
    appearance: Embedding | None = None


@dataclass(frozen=True, slots=True)
class Tag:
    id: int
    corners: tuple[tuple[float, float], ...]
    """Pixels of the upright image, clockwise from the printed tag's top left."""


@dataclass(frozen=True, slots=True)
class View:
    detections: tuple[Detection, ...]
    sure_at: float
    """The confidence from which this model's detection is strong."""
    taken_at: datetime | None = None
    """From the image's EXIF data, where a time often has no offset."""
    width: int = 0
    height: int = 0
    focal_px: float | None = None
    """From the image's EXIF data."""
    scene: Embedding | None = None
    matches: tuple[Match, ...] = ()
    tags: tuple[Tag, ...] = ()
    text: Text | None = None
    """None where nothing was looked for."""
    picture: bytes | None = field(default=None, repr=False)
    """A small JPEG of the whole view, with people blanked."""
    writing: tuple[Outline, ...] | None = None
    """Where anything like writing is. None where that was not sought: no picture is then kept."""
    cpu_ms: Mapping[Stage, float] = field(default_factory=dict)
    """What each stage that ran has cost."""

    def is_strong(self, detection: Detection) -> bool:
        return detection.confidence >= self.sure_at


@dataclass(frozen=True, slots=True)
class Detector:
    engine: str
    model: str
    labels: tuple[str, ...]
    embedding_model: str = ""
    """Vectors and signatures that were made under another name mean nothing to this service."""
    reads: bool = False


@dataclass(frozen=True, slots=True)
class Ask:
    """What a look is to do."""

    stages: frozenset[Stage] = frozenset({Stage.DETECT})
    sought: Mapping[int, Sequence[bytes]] = field(default_factory=dict, repr=False)
    """Each taught thing's signatures."""
    boxes: tuple[Box, ...] = ()
    """An earlier look's detections; or, when a kept lesson is learned again, its thing."""
    picture: bool = False
    writing: bool = False


@dataclass(frozen=True, slots=True)
class Showing:
    """What vision made of a picture that is meant to teach a thing."""

    lesson: Lesson | None
    problem: str | None = None
    same_as: tuple[int, ...] = ()
    """The taught things that it is a duplicate of."""
    may_be: tuple[int, ...] = ()
    """Those that it could be another picture of."""

"""What the vision service reports of one image."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from ..model import Position
from ..privacy import Outline
from ..text import UNCLEAR, Embedding, Word, Words, is_code

SIDES = ("left", "top", "right", "bottom")
SURE_LETTER = 0.7
SURE_DIGIT = 0.9
_MOST_LINES = 500
_LONGEST_LINE = 2000

# Digits, with the marks and the letters that may be part of the number: "2.5", "1O0", "l0".
_NUMBER = re.compile(
    r"(?:(?<![^\W\d])[OoIlS|.,]+)?[\d\u00bc-\u00be](?:[\d\u00bc-\u00beOo]|[.,/:Il|](?=\d))*"
)
# Two groups of digits that may be one number split in two, unless both have a decimal point.
_SPLIT = re.compile(r"(?P<prices>[.,]\d+ (?=\d+[.,]\d))|(?<!\d)\d{1,2} \d{1,3}(?!\d)")
_UNIT = r"(?i:mg|mcg|ml|units?|(?:milli|micro)grams?)\b"
# However sure the reader is of "2 5 ml", glare may have hidden a decimal point. "2 500 mg" is not
# such a case.
_LOST_POINT = re.compile(rf"(?<![\w.,/:-])\d{{1,3}} (?:\d\d?|\d\d5)(?= ?{_UNIT})")
_FOR_DIGITS = "[SOlIBZ]{1,3}"
_LETTERS_FOR_A_DOSE = re.compile(
    rf"(?<!\S){_FOR_DIGITS}(?= {_UNIT})|(?<=\b(?i:take|give) )(?!SOS){_FOR_DIGITS}(?=[.,]?(?!\S))"
)
# The reader also knows Chinese, and mistakes slats and ruled lines for its simplest characters.
_STRIPES = re.compile(r"[\u4e00\u4e8c\u4e09\u4e28\u30fc\u5ddd\u53e3\u65e5\u76ee\W_]*")


@dataclass(frozen=True, slots=True)
class TeachingExample:
    """One teaching picture, and what a model made of it."""

    picture: bytes = field(repr=False)
    box: tuple[float, float, float, float]
    model: str
    signature: bytes = field(repr=False)
    appearance: bytes | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Line:
    words: Words
    box: tuple[float, float, float, float]
    cut_off: frozenset[str] = frozenset()
    """The sides of the view that it runs into."""


@dataclass(frozen=True, slots=True)
class Text:
    lines: tuple[Line, ...] = ()
    """In reading order."""
    unread: int = 0
    """How many more lines there seem to be."""
    too_small: bool = False

    @property
    def lines_as_read(self) -> list[str]:
        """Each line, with a question mark for each digit in doubt."""
        lines = (" ".join(word.text for word in line.words) for line in self.lines)
        return [line.replace(UNCLEAR, "?") for line in lines]

    @property
    def cut_off(self) -> list[str]:
        return [side for side in SIDES if any(side in line.cut_off for line in self.lines)]


def parse_text(data: Mapping[str, Any]) -> Text:
    lines = [_line(line) for line in data["lines"][:_MOST_LINES]]
    unread = data["unread"]
    if not isinstance(unread, int) or unread < 0:
        raise ValueError("the count of unread lines is no count")
    return Text(tuple(line for line in lines if line.words), unread, bool(data["too_small"]))


def _line(data: Mapping[str, Any]) -> Line:
    text, confidences = data["text"], [float(each) for each in data["confidences"]]
    if not isinstance(text, str) or not len(text) == len(confidences) <= _LONGEST_LINE:
        raise ValueError("a line of text needs one confidence for each character")
    left, top, right, bottom = map(float, data["box"])
    if not all(0 <= number <= 1 for number in (*confidences, left, top, right, bottom)):
        raise ValueError("a line of text has a number outside 0 to 1")
    text = "".join(" " if unicodedata.category(char)[0] == "C" else char for char in text)
    if _STRIPES.fullmatch(text) and any(map(str.isalpha, text)):
        text, confidences = "", []
    if is_code(text):  # A sticker's check character settles a doubt between 6 and G.
        confidences = [1.0] * len(text)
    for dose in (*_LOST_POINT.finditer(text), *_LETTERS_FOR_A_DOSE.finditer(text)):
        start, end = dose.span()
        text = text[:start] + "0" * (end - start) + text[end:]  # One number, all of it in doubt.
        confidences[start:end] = [0] * (end - start)
    for split in _SPLIT.finditer(text):
        start, end = split.span()
        if not split["prices"] and min(confidences[start:end]) < SURE_DIGIT:
            confidences[start:end] = [0] * (end - start)
    words = (_word(m[0], confidences[m.start() : m.end()]) for m in re.finditer(r"\S+", text))
    return Line(tuple(words), (left, top, right, bottom), frozenset(data["cut_off"]) & {*SIDES})


def _word(text: str, confidences: Sequence[float]) -> Word:
    chars = list(text)
    for number in _NUMBER.finditer(text):
        for index in range(*number.span()):
            if confidences[index] < SURE_DIGIT:
                chars[index] = UNCLEAR
    letters = (
        c for char, c in zip(text, confidences, strict=True) if char.isalnum() or len(text) == 1
    )
    # A letter among digits is kept as it was read: it may be a zero, or part of a code.
    mixed = any(char.isalpha() for number in _NUMBER.findall(text) for char in number)
    sure = UNCLEAR not in chars and not mixed and min(letters, default=1) >= SURE_LETTER
    return Word("".join(chars), sure)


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
EXPENSIVE_STAGES = frozenset(Stage) - CHEAP_STAGES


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
    """The confidence at or above which this model's detection is strong."""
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
    """None if text was not looked for."""
    picture: bytes | None = field(default=None, repr=False)
    """A small JPEG of the whole view, with people blanked."""
    writing: tuple[Outline, ...] | None = None
    """The outlines of any writing. None if not looked for, in which case no picture is stored."""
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
    """Embeddings and signatures are valid only for the model that made them."""
    reads: bool = False


@dataclass(frozen=True, slots=True)
class VisionRequest:
    """What to ask vision to do with an image."""

    stages: frozenset[Stage] = frozenset({Stage.DETECT})
    sought: Mapping[int, Sequence[bytes]] = field(default_factory=dict, repr=False)
    """Each taught thing's signatures."""
    boxes: tuple[Box, ...] = ()
    """An earlier look's detections or, when a stored example is relearned, its thing's box."""
    picture: bool = False
    writing: bool = False


@dataclass(frozen=True, slots=True)
class TeachingResult:
    """What vision made of a picture that is meant to teach a thing."""

    example: TeachingExample | None
    problem: str | None = None
    same_as: tuple[int, ...] = ()
    """The taught things that it is a duplicate of."""
    may_be: tuple[int, ...] = ()
    """Those that it could be another picture of."""

"""The text that vision read in a view, with its doubtful digits struck out."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..memory.objects.codes import is_code
from ..memory.readings.words import Word, Words
from ..text.tokens import UNCLEAR

SIDES = ("left", "top", "right", "bottom")
SURE_LETTER = 0.7
SURE_DIGIT = 0.9
_MOST_LINES = 500
_LONGEST_LINE = 2000

# Digits, with the marks and the letters that may be part of the number: "2.5", "1O0", "l0".
_NUMBER = re.compile(
    r"(?:(?<![^\W\d])[OoIlS|.,]+)?[\d\u00bc-\u00be](?:[\d\u00bc-\u00beOo]|[.,/:Il|](?=\d))*"
)
# What may be one number, unless both halves have a point.
_SPLIT = re.compile(r"(?P<prices>[.,]\d+ (?=\d+[.,]\d))|(?<!\d)\d{1,2} \d{1,3}(?!\d)")
_UNIT = r"(?i:mg|mcg|ml|units?|(?:milli|micro)grams?)\b"
# However sure the reader is of "2 5 ml", glare may have taken its point. "2 500 mg" had none.
_LOST_POINT = re.compile(rf"(?<![\w.,/:-])\d{{1,3}} (?:\d\d?|\d\d5)(?= ?{_UNIT})")
_FOR_DIGITS = "[SOlIBZ]{1,3}"
_LETTERS_FOR_A_DOSE = re.compile(
    rf"(?<!\S){_FOR_DIGITS}(?= {_UNIT})|(?<=\b(?i:take|give) )(?!SOS){_FOR_DIGITS}(?=[.,]?(?!\S))"
)
# The reader knows Chinese too, and takes slats and ruled lines for its simplest signs.
_STRIPES = re.compile(r"[\u4e00\u4e8c\u4e09\u4e28\u30fc\u5ddd\u53e3\u65e5\u76ee\W_]*")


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

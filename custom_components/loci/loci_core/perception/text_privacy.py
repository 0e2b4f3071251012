"""What is read in passing, but neither kept nor passed on: screens and secrets."""

from collections.abc import Iterable
from dataclasses import replace

from ..memory.readings.withholding import sifted
from .text import Line, Text

SCREENS = frozenset({"tv", "laptop", "cell phone", "monitor", "computer monitor", "screen", "ipad"})


def lies_in(line: Line, box: Iterable[float]) -> bool:
    left, top, right, bottom = box
    x, y = (line.box[0] + line.box[2]) / 2, (line.box[1] + line.box[3]) / 2
    return left <= x <= right and top <= y <= bottom


def without_secrets(text: Text | None) -> Text | None:
    if text is None:
        return None
    lines, _ = sifted([line.words for line in text.lines], deliberate=False)
    pairs = zip(text.lines, lines, strict=True)
    return replace(text, lines=tuple(replace(line, words=words) for line, words in pairs))

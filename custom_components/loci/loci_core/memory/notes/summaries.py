"""A few words that stand for a note. Each cut is marked, and none falls inside a word."""

import re
from collections.abc import Sequence

from ...text.tokens import keywords

CHARACTERS = 160
CUT = "\u2026"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])|\n+")
_STEM_LETTERS = 4


def shortened(text: str, most: int = CHARACTERS) -> str:
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    return f"{text[: most + 1].rpartition(' ')[0] or text[:most]} {CUT}"


def summary(text: str, terms: Sequence[str]) -> str:
    """Return a short text whole, and of a long one the part that has most of the terms."""
    if len(text) <= CHARACTERS:
        return " / ".join(filter(None, text.splitlines()))
    sentences = _SENTENCE_END.split(text)
    starts = [f" {term if ' ' in term else term[:_STEM_LETTERS]}" for term in terms]

    def hits(at: int) -> int:
        words = " " + " ".join(keywords(sentences[at]))
        return sum(start in words for start in starts)

    best = max(range(len(sentences)), key=hits)
    return f"{CUT} " * (best > 0) + shortened(" ".join(sentences[best:]))

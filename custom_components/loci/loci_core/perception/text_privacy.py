"""What is read but not kept: screens and card numbers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..memory.readings.words import UNCLEAR, WITHHELD, Word
from .text import Line

SCREENS = frozenset({"tv", "laptop", "cell phone", "monitor", "computer monitor", "screen", "ipad"})

_DIGIT = rf"[\d{UNCLEAR}]"
# Embossed digits are often read as letters.
_IN_GROUP = rf"[\d{UNCLEAR}OoIlSBb]"
_GAP = r"[\s.|_\u00b7\u2022\u2010-\u2015-]"
_RUN = re.compile(rf"{_DIGIT}(?:{_GAP}{{0,3}}{_DIGIT}|[OoIlSBb](?={_DIGIT})){{11,}}")
_GROUPS = rf"(?<![^\W_])(?=\S{{0,3}}{_DIGIT}){_IN_GROUP}{{4}}"
_CARD_SHAPE = re.compile(
    rf"{_GROUPS}(?:(?:{_GAP}{{1,3}}{_IN_GROUP}{{4}}){{3}}|{_GAP}{_IN_GROUP}{{6}}{_GAP}{_IN_GROUP}{{4,5}})"
)
_EXPIRY_OR_CODE = re.compile(
    rf"(?<![\d/]){_DIGIT}{{2}} ?/ ?(?:20)?{_DIGIT}{{2}}(?![\d/])"
    rf"|(?i:\bC[VS][VC]2?|\bCID|code)\W*{_DIGIT}{{3,4}}(?!\w)"
)


def lies_in(line: Line, box: Iterable[float]) -> bool:
    left, top, right, bottom = box
    x, y = (line.box[0] + line.box[2]) / 2, (line.box[1] + line.box[3]) / 2
    return left <= x <= right and top <= y <= bottom


def without_cards(lines: Sequence[Line], *, deliberate: bool) -> list[Line]:
    """Withhold card numbers, even across lines, and the expiry date and code beside one.

    In passing any long number goes. Someone who shows a parcel wants its tracking number, so
    there only what has a card's shape or check digit does.
    """
    text = " ".join(word.text for line in lines for word in line.words)
    spans = [match.span() for match in _CARD_SHAPE.finditer(text)]
    spans += [m.span() for m in _RUN.finditer(text) if not deliberate or _holds_a_card(m[0])]
    if not spans:
        return list(lines)
    spans += [match.span() for match in _EXPIRY_OR_CODE.finditer(text)]
    kept, start = [], 0
    for line in lines:
        words: list[Word] = []
        for word in line.words:
            end = start + len(word.text)
            if not any(first < end and start < last for first, last in spans):
                words.append(word)
            elif not words or words[-1].text != WITHHELD:
                words.append(Word(WITHHELD))
            start = end + 1
        kept.append(replace(line, words=tuple(words)))
    return kept


def _holds_a_card(run: str) -> bool:
    groups = re.findall(f"{_DIGIT}+", re.sub("[A-Za-z]", UNCLEAR, run))
    return any(
        _is_card("".join(groups[start:end]))
        for start in range(len(groups))
        for end in range(start + 1, min(start + 19, len(groups)) + 1)
    )


def _is_card(digits: str) -> bool:
    if not 14 <= len(digits) <= 19 or digits[0] in "01789":
        return False
    if UNCLEAR in digits:
        return True
    doubled = (int(digit) * (1 + i % 2) for i, digit in enumerate(reversed(digits)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0  # Luhn's check.

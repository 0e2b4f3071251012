"""Which way up a bare number stands. Upside down, a seven-segment 19.7 is a very clear L61."""

import re

from .spelling import MARKS, Spelling

# What digits are taken for, above all seven-segment ones that are upside down.
_LIKE_DIGITS = re.compile(rf"[\d BbDEGgHhIiLlOoSsZz|{MARKS}]+")
_ONE_WAY_UP = re.compile("[347]")
_TURNED = str.maketrans("69", "96")
# A decimal point lies at the foot of a line, and is seldom read at its head. Nor is a month with
# its year, turned over, a month with its year.
_MONTH, _YEAR = "(?:0[1-9]|1[0-2])", r"20[1-4]\d"
_UPRIGHT = re.compile(rf"\d[.,]\d|(?<!\d)(?:{_MONTH}[/-]{_YEAR}|{_YEAR}[/-]{_MONTH})(?!\d)")
_RIVAL_WEIGHT = 0.85
_RIVAL_CONFIDENCE = 0.7


def is_number(spelling: Spelling) -> bool:
    return bool(re.fullmatch(rf"[\d {MARKS}]+", spelling.text)) and spelling.has_digits


def may_be_number(spelling: Spelling) -> bool:
    return bool(_LIKE_DIGITS.fullmatch(spelling.text))


def is_upside_down(spelling: Spelling, turned: Spelling) -> bool:
    is_no_worse = is_number(turned) or not is_number(spelling)  # A unit may have come with it.
    return may_be_number(spelling) and is_no_worse and _shows_way_up(turned, spelling)


def either_way_up(spelling: Spelling, turned: Spelling, *, is_inverted: bool) -> Spelling:
    """Doubt a line that may be another number upside down: 666 or 999, L61 or 197.

    Pictures are mostly upright, so a number that `is_inverted` in one has to show that it is.
    """
    if is_inverted and is_number(spelling) and not _shows_way_up(spelling, turned):
        return spelling.doubted()
    if not (may_be_number(spelling) and is_number(turned)) or turned.text == spelling.text:
        return spelling
    mine, theirs = (re.sub(r"\D", "", each.text) for each in (spelling, turned))
    if _shows_way_up(spelling, turned):
        is_rival = False
    elif _ONE_WAY_UP.search(mine):
        is_rival = turned.weight > spelling.weight and bool(_ONE_WAY_UP.search(theirs))
    elif is_number(spelling):
        is_turned_over = theirs == mine[::-1].translate(_TURNED)
        is_clear = turned.confidence > _RIVAL_CONFIDENCE
        is_rival = (is_turned_over and is_clear) or turned.weight > _RIVAL_WEIGHT * spelling.weight
    else:
        is_rival = turned.confidence > _RIVAL_CONFIDENCE
    return spelling.doubted() if is_rival else spelling


def _shows_way_up(spelling: Spelling, other: Spelling) -> bool:
    return bool(_UPRIGHT.search(spelling.text)) and not _UPRIGHT.search(other.text)

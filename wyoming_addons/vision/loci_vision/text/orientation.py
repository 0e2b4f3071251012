"""Which way up a bare number stands. Upside down, a seven-segment 19.7 is a very clear L61."""

import re

from .ctc import MARKS, Transcript

# The characters that digits are misread as, especially upside-down seven-segment ones.
_LIKE_DIGITS = re.compile(rf"[\d BbDEGgHhIiLlOoSsZz|{MARKS}]+")
_ONE_WAY_UP = re.compile("[347]")
_TURNED = str.maketrans("69", "96")
# Patterns that show a line is upright: a decimal point, or a month with its year.
_MONTH, _YEAR = "(?:0[1-9]|1[0-2])", r"20[1-4]\d"
_UPRIGHT = re.compile(rf"\d[.,]\d|(?<!\d)(?:{_MONTH}[/-]{_YEAR}|{_YEAR}[/-]{_MONTH})(?!\d)")
_RIVAL_WEIGHT = 0.85
_RIVAL_CONFIDENCE = 0.7


def is_number(transcript: Transcript) -> bool:
    return bool(re.fullmatch(rf"[\d {MARKS}]+", transcript.text)) and transcript.has_digits


def may_be_number(transcript: Transcript) -> bool:
    return bool(_LIKE_DIGITS.fullmatch(transcript.text))


def is_upside_down(transcript: Transcript, turned: Transcript) -> bool:
    is_no_worse = is_number(turned) or not is_number(transcript)  # A unit may have come with it.
    return may_be_number(transcript) and is_no_worse and _shows_way_up(turned, transcript)


def either_way_up(transcript: Transcript, turned: Transcript, *, is_inverted: bool) -> Transcript:
    """Doubt a line that may be another number upside down: 666 or 999, L61 or 197.

    Pictures are mostly upright, so an upside-down number is doubted unless its form proves it.
    """
    if is_inverted and is_number(transcript) and not _shows_way_up(transcript, turned):
        return transcript.doubted()
    if not (may_be_number(transcript) and is_number(turned)) or turned.text == transcript.text:
        return transcript
    mine, theirs = (re.sub(r"\D", "", each.text) for each in (transcript, turned))
    if _shows_way_up(transcript, turned):
        is_rival = False
    elif _ONE_WAY_UP.search(mine):
        is_rival = turned.weight > transcript.weight and bool(_ONE_WAY_UP.search(theirs))
    elif is_number(transcript):
        is_turned_over = theirs == mine[::-1].translate(_TURNED)
        is_clear = turned.confidence > _RIVAL_CONFIDENCE
        is_rival = (
            is_turned_over and is_clear
        ) or turned.weight > _RIVAL_WEIGHT * transcript.weight
    else:
        is_rival = turned.confidence > _RIVAL_CONFIDENCE
    return transcript.doubted() if is_rival else transcript


def _shows_way_up(transcript: Transcript, other: Transcript) -> bool:
    return bool(_UPRIGHT.search(transcript.text)) and not _UPRIGHT.search(other.text)

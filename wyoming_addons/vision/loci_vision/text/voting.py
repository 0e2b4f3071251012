"""Reads a line with a number again, in several renderings, and lets the readings vote.

The recogniser is often sure of a wrong digit, but seldom of the same one in every rendering.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

import numpy as np

from .ctc import MARKS, Transcript
from .filters import black_on_white, deslanted, softened
from .networks import Pixels
from .orientation import either_way_up, is_upside_down, may_be_number
from .regions import Region

# Two readings of clean print are both this confident. Those of dots or segments seldom are.
_SURE = 0.99
_DIGIT_AHEAD = re.compile(rf"[{MARKS}]?\d")

# A digit's confidence is the nth highest among the readings.
_DIGIT_VOTES = 4
# Fewer for a decimal point, which is missed far more often than it is invented.
_MARK_VOTES = 2
# One reading that is this sure of something else puts a digit in doubt.
_VETO = 0.5
_LEGIBLE = 0.5
# Digits are evenly spaced, so a step this many times the usual one means a lost space.
_GAP = 1.6
_STEPS_FOR_A_PITCH = 3

_NUMBER = re.compile(rf"\d+(?:[{MARKS}]\d+)*")
# The zero in "L0T" is a misread letter, not a number.
_ZERO_IN_A_WORD = re.compile(r"(?<=[A-Z])0(?=[A-Z])")
# On a display, a 1 stands at the right of its cell and so seems to begin a word.
_SPLIT_DISPLAY = re.compile(r"[\d.:]{1,5} [\d.:]{1,4}")
_HALF_A_TIME = re.compile(r":\d\d")
_SHORT_NUMBER = re.compile(r"\d{3,4}")
# Two prices, with the space between them lost.
_RUN_TOGETHER = re.compile(r"\d\.\d{3,}\.\d\d(?!\d)")


@dataclass(frozen=True)
class _Rendering:
    """A way to cut a line out. `height` and `margin` are in heights of the line."""

    height: float
    margin: float
    stretch: float
    retouch: Callable[[Pixels], Pixels] = lambda strip: strip


_WITH_MARGINS = _Rendering(1, 1, 1)
_RENDERINGS = (
    _Rendering(1.2, 0.17, 1.5),
    _WITH_MARGINS,
    _Rendering(1, 1, 1.2, black_on_white),
    _Rendering(1, 0.2, 1.4, lambda strip: deslanted(black_on_white(strip))),
    _Rendering(1, 0.5, 2),
    _Rendering(1.1, 0.5, 1, lambda strip: softened(strip, 1.3)),
)


def may_have_number(transcript: Transcript) -> bool:
    return transcript.has_digits or may_be_number(transcript)


def least_sure_digit(transcript: Transcript) -> float:
    """Return the confidence of the weakest digit or point, or 0 if there is none."""
    in_numbers = re.finditer(rf"\d|(?<=\d)[{MARKS}](?=\d)", transcript.text)
    return min((transcript.confidences[each.start()] for each in in_numbers), default=0)


@dataclass(frozen=True)
class Rereader:
    recognise: Callable[[Pixels], Transcript]
    pixels: Pixels
    lines: Sequence[Region]

    def checked(
        self, region: Region, first: Transcript, *, may_be_turned: bool, thorough: bool
    ) -> tuple[Region, Transcript]:
        """Unless `thorough`, two readings that leave no doubt are enough."""
        transcript = self._voted(region, first, thorough)
        if not may_be_turned:
            return region, transcript
        turned = self._reread(region.turned(2), _WITH_MARGINS)
        if is_upside_down(transcript, turned):
            region = region.turned(2)
            transcript, turned = self._voted(region, turned, thorough), transcript
        return region, either_way_up(transcript, turned, is_inverted=math.cos(region.angle) < -0.5)

    def _voted(self, region: Region, first: Transcript, thorough: bool) -> Transcript:
        readings = [first, self._reread(region, _RENDERINGS[0])]
        is_sure = least_sure_digit(consensus(readings)) >= _SURE
        if thorough or not (is_sure and agree_on_numbers(readings)):
            readings += (self._reread(region, rendering) for rendering in _RENDERINGS[1:])
        return consensus(readings)

    def _reread(self, region: Region, rendering: _Rendering) -> Transcript:
        """Read one rendering. In its margins, keep only digits that belong to no other line."""
        length = region.length + 2 * rendering.margin * region.height
        larger = replace(region, height=region.height * rendering.height, length=length)
        read = self.recognise(rendering.retouch(larger.strip(self.pixels, rendering.stretch)))
        offsets = [(place - 0.5) * length for place in read.places]
        others = [o for o in self.lines if math.dist((o.x, o.y), (region.x, region.y)) > 1]

        def belongs(index: int) -> bool:
            if abs(offsets[index]) <= region.length / 2:
                return read.text[index] != " "
            point = region.point(offsets[index], 0)
            return bool(_DIGIT_AHEAD.match(read.text, index)) and not any(
                other.holds(*point) for other in others
            )

        kept = list(filter(belongs, range(len(read.text))))
        placed = replace(read, places=tuple(along / region.length + 0.5 for along in offsets))
        return placed.part(kept[0], kept[-1] + 1) if kept else placed.part(0, 0)


def consensus(readings: Sequence[Transcript]) -> Transcript:
    """Return the best-supported reading, with its numbers' confidences set by the vote."""
    chosen = _best_supported(readings)
    if _is_broken_display(chosen, readings):
        return chosen.doubted()
    votes = [_votes_of(chosen, each) for each in readings]
    confidences = list(chosen.confidences)
    # A display's point or colon is tiny, and most readings may miss it.
    digit_votes = len(readings) if _SHORT_NUMBER.fullmatch(chosen.text) else _DIGIT_VOTES
    for index, char in enumerate(chosen.text):
        given = [vote[index] for vote in votes]
        ranked = sorted((each or 0.0 for each in given), reverse=True)
        if None in given:
            confidences[index] = 0.0
        elif char.isnumeric():
            confidences[index] = ranked[:digit_votes][-1]
        elif char in MARKS:
            confidences[index] = ranked[:_MARK_VOTES][-1]
    if 2 * sum(_numbers(each) == _numbers(chosen) for each in readings) <= len(readings):
        for space in re.finditer(r"(?<=\d) (?=\d)", chosen.text):
            confidences[space.start()] = 0.0
    text, places = list(chosen.text), list(chosen.places)
    for index in reversed(_gaps(chosen, readings)):
        text.insert(index, " ")
        confidences.insert(index, 0.0)
        places.insert(index, places[index])
    return Transcript("".join(text), tuple(confidences), tuple(places))


def agree_on_numbers(readings: Sequence[Transcript]) -> bool:
    """Tell whether they agree on where each number ends, as "2 500" and "2500" do not."""
    return len({_numbers(each) for each in readings if not _RUN_TOGETHER.search(each.text)}) < 2


def _gaps(chosen: Transcript, readings: Sequence[Transcript]) -> list[int]:
    """Return the digits before which a space was lost, as it often is in every reading."""
    ends = [pair.start() for pair in re.finditer(r"(?<=\d)\d", chosen.text)]
    if len(ends) < _STEPS_FOR_A_PITCH:
        return []
    places = np.mean([each.places for each in readings if each.text == chosen.text], axis=0)
    steps = {index: places[index] - places[index - 1] for index in ends}
    usual = np.median(list(steps.values()))
    return [index for index, step in steps.items() if step > _GAP * usual]


def _is_broken_display(chosen: Transcript, readings: Sequence[Transcript]) -> bool:
    if _SPLIT_DISPLAY.fullmatch(chosen.text):
        return " 1" in chosen.text or any(" " not in each.text for each in readings)
    return bool(_HALF_A_TIME.fullmatch(chosen.text))


def _best_supported(readings: Sequence[Transcript]) -> Transcript:
    parted = [_numbers(each) for each in readings]
    votes = Counter(map("".join, parted))

    def support(index: int) -> tuple[int, ...]:
        reading, numbers = readings[index], parted[index]
        joined = "".join(numbers)
        count, digits = votes[joined], re.sub(r"\D", "", joined)
        if digits != joined and count >= _MARK_VOTES:  # Those that missed the point agree too.
            count += votes[digits]
        # A space, like a point, is more often missed than invented.
        is_confirmed = not index or parted.count(numbers) >= _MARK_VOTES
        return (
            bool(numbers) or not parted[0],  # A 5 that most take for an S is an unclear number.
            reading.confidence > _LEGIBLE,
            count,
            not (_SPLIT_DISPLAY.fullmatch(reading.text) or _RUN_TOGETHER.search(reading.text)),
            len(numbers) * is_confirmed,
        )

    return readings[max(range(len(readings)), key=support)]


def _numbers(transcript: Transcript) -> tuple[str, ...]:
    return tuple(_NUMBER.findall(_compared(transcript)))


def _compared(transcript: Transcript) -> str:
    return _ZERO_IN_A_WORD.sub("O", transcript.text)


def _votes_of(chosen: Transcript, other: Transcript) -> list[float | None]:
    """Return how sure another reading is of each character, or None where it disputes a number."""
    mine, theirs = ([i for i, char in enumerate(s.text) if char != " "] for s in (chosen, other))
    one, two = (_compared(each).replace(" ", "") for each in (chosen, other))
    changes = SequenceMatcher(None, one, two, autojunk=False).get_opcodes()
    confidences = [0.0] * len(chosen.text)
    disputed = set()
    for change, start, end, their_start, their_end in changes:
        here, there = mine[start:end], theirs[their_start:their_end]
        if change == "equal":
            for i, j in zip(here, there, strict=True):
                confidences[i] = other.confidences[j]
            continue
        instead = [other.text[j] for j in there if other.confidences[j] >= _VETO]
        # A character that only the other reading has may be a digit or point that this one missed.
        for i in here or mine[max(start - 1, 0) : start + 1]:
            if any(_disputes(char, chosen.text[i], replaces=bool(here)) for char in instead):
                disputed.add(i)
    return [None if i in disputed else each for i, each in enumerate(confidences)]


def _disputes(char: str, chosen: str, *, replaces: bool) -> bool:
    if not chosen.isnumeric():
        return char.isnumeric()
    # In a lot number, a 6 may really be a G. An O or an I is just a misread 0 or 1.
    is_rival_letter = replaces and char in "ABGSZ"
    return char.isnumeric() or char in MARKS or is_rival_letter

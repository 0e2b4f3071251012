"""Reads a line that has a number again, in other renderings, and lets them vote."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .networks import Pixels
from .regions import Region
from .retouching import black_on_white, deslanted, softened
from .spelling import MARKS, Transcript
from .voting import agree_on_numbers, consensus
from .way_up import either_way_up, is_upside_down, may_be_number

# Clean print is read at least this surely twice running, and dots or segments seldom are.
_SURE = 0.99
_DIGIT_AHEAD = re.compile(rf"[{MARKS}]?\d")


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
        """Of what the margins show, keep only digits that no other line accounts for."""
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

"""Reads a line that has a number again, in other renderings, and lets them vote."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .networks import Pixels
from .regions import Region
from .retouching import deslanted, inked, softened
from .spelling import MARKS, Spelling
from .voting import agreed, are_parted_alike
from .way_up import either_way_up, is_upside_down, may_be_number

# Clean print is read at least this surely twice running, and dots or segments seldom are.
_BEYOND_DOUBT = 0.99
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
    _Rendering(1, 1, 1.2, inked),
    _Rendering(1, 0.2, 1.4, lambda strip: deslanted(inked(strip))),
    _Rendering(1, 0.5, 2),
    _Rendering(1.1, 0.5, 1, lambda strip: softened(strip, 1.3)),
)


def may_have_number(spelling: Spelling) -> bool:
    return spelling.has_digits or may_be_number(spelling)


def least_sure_digit(spelling: Spelling) -> float:
    """Return the confidence of the weakest digit or point, or 0 if there is none."""
    in_numbers = re.finditer(rf"\d|(?<=\d)[{MARKS}](?=\d)", spelling.text)
    return min((spelling.confidences[each.start()] for each in in_numbers), default=0)


@dataclass(frozen=True)
class Rereader:
    spell: Callable[[Pixels], Spelling]
    pixels: Pixels
    lines: Sequence[Region]

    def checked(
        self, region: Region, first: Spelling, *, may_be_turned: bool, thorough: bool
    ) -> tuple[Region, Spelling]:
        """Unless `thorough`, two readings that leave no doubt are enough."""
        spelling = self._voted(region, first, thorough)
        if not may_be_turned:
            return region, spelling
        turned = self._reread(region.turned(2), _WITH_MARGINS)
        if is_upside_down(spelling, turned):
            region = region.turned(2)
            spelling, turned = self._voted(region, turned, thorough), spelling
        return region, either_way_up(spelling, turned, is_inverted=math.cos(region.angle) < -0.5)

    def _voted(self, region: Region, first: Spelling, thorough: bool) -> Spelling:
        readings = [first, self._reread(region, _RENDERINGS[0])]
        is_sure = least_sure_digit(agreed(readings)) >= _BEYOND_DOUBT
        if thorough or not (is_sure and are_parted_alike(readings)):
            readings += (self._reread(region, rendering) for rendering in _RENDERINGS[1:])
        return agreed(readings)

    def _reread(self, region: Region, rendering: _Rendering) -> Spelling:
        """Of what the margins show, keep only digits that no other line accounts for."""
        length = region.length + 2 * rendering.margin * region.height
        larger = replace(region, height=region.height * rendering.height, length=length)
        read = self.spell(rendering.retouch(larger.strip(self.pixels, rendering.stretch)))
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

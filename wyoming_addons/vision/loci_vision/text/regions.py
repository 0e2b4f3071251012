"""Where the lines of text lie, at any angle."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from .networks import STRIP_HEIGHT, Floats, Pixels

_INSIDE = 0.3
_LEAST_SCORE = 0.5
# The network marks only the core of a line. PP-OCR grows it by 1.6, which in handwriting takes
# in the lines above and below.
_GROWTH = 1.3
_WIDEST_STRIP = 2400
_EDGE_CONTRAST = 30


@dataclass(frozen=True)
class Region:
    """A rectangle around one line, in pixels."""

    x: float
    y: float
    length: float
    height: float
    angle: float
    """Of the direction of reading, in radians, clockwise from rightwards."""
    score: float

    @property
    def is_long(self) -> bool:
        """Whether its shape shows which way the line runs, as that of "1" or "to" does not."""
        return self.length > 1.8 * self.height

    def turned(self, quarters: int) -> "Region":
        """Return the same rectangle, to be read in another direction."""
        length, height = (self.height, self.length) if quarters % 2 else (self.length, self.height)
        return replace(
            self, length=length, height=height, angle=self.angle + quarters * math.pi / 2
        )

    def facing(self, angle: float) -> "Region":
        """Return the same rectangle, to be read in the direction that is nearest to `angle`."""
        ways = (0, 2) if self.is_long else (0, 1, 2, 3)
        return max(map(self.turned, ways), key=lambda way: math.cos(way.angle - angle))

    def point(self, along: float, down: float) -> tuple[float, float]:
        """Return the point that lies so many pixels from the centre."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + along * cos - down * sin, self.y + along * sin + down * cos

    def corners(self) -> list[tuple[float, float]]:
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [self.point(a * self.length / 2, d * self.height / 2) for a, d in signs]

    def overlaps(self, other: "Region") -> bool:
        one, two = (np.array(each.corners(), np.float32) for each in (self, other))
        smaller = min(each.length * each.height for each in (self, other))
        return bool(cv2.intersectConvexConvex(one, two)[0] > 0.3 * smaller)

    def holds(self, x: float, y: float) -> bool:
        return cv2.pointPolygonTest(np.array(self.corners(), np.float32), (x, y), False) >= 0

    def meets_edge_in_ink(self, pixels: Pixels) -> bool:
        """Tell whether any ink touches the image's edge within the rectangle."""
        height, width = pixels.shape[:2]
        corners = np.array(self.corners())
        left, top = np.maximum(corners.min(axis=0), 0).astype(int)
        right, bottom = np.ceil(corners.max(axis=0)).astype(int) + 1
        part = pixels[top:bottom, left:right]
        sides = (part[:, :1], part[:1], part[:, -1:], part[-1:])
        reached = (left == 0, top == 0, right >= width, bottom >= height)
        rims = [
            side.reshape(-1, 3) for side, at_edge in zip(sides, reached, strict=True) if at_edge
        ]
        if not rims or not part.size:
            return False
        background = np.median(part, axis=(0, 1))
        ink = np.percentile(np.abs(part - background).max(axis=2), 98)
        return bool(np.abs(np.concatenate(rims) - background).max() > ink / 2)

    def strip(self, pixels: Pixels, stretch: float = 1) -> Pixels:
        """Cut the line out, level and at the height that the recogniser takes."""
        width = round(STRIP_HEIGHT * stretch * self.length / self.height)
        width = min(max(width, STRIP_HEIGHT // 2), _WIDEST_STRIP)
        # A warp that shrinks skips pixels, and with them a decimal point.
        over = min(math.ceil(self.height / STRIP_HEIGHT), 4)
        right, bottom = width * over, STRIP_HEIGHT * over
        source = np.array(self.corners()[:3], np.float32) - 0.5
        target = np.array([(0, 0), (right, 0), (right, bottom)], np.float32) - 0.5
        level = cv2.warpAffine(
            pixels,
            cv2.getAffineTransform(source, target),
            (right, bottom),
            flags=cv2.INTER_CUBIC,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return np.asarray(cv2.resize(level, (width, STRIP_HEIGHT), interpolation=cv2.INTER_AREA))


def regions(text_map: Floats, width: int, height: int) -> list[Region]:
    """Return the lines that a map shows, in an image of this size, the likeliest text first."""
    mask = cv2.dilate((text_map > _INSIDE).astype(np.uint8), np.ones((2, 2), np.uint8))
    scale = np.array([width / mask.shape[1], height / mask.shape[0]], np.float32)
    found = []
    for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if min(cv2.minAreaRect(contour)[1]) < 3:
            continue
        left, top, columns, rows = cv2.boundingRect(contour)
        inside = np.zeros((rows, columns), np.uint8)
        cv2.fillPoly(inside, [contour], (1,), offset=(-left, -top))
        score = float(text_map[top : top + rows, left : left + columns][inside > 0].mean())
        if score >= _LEAST_SCORE:
            (x, y), (one, other), degrees = cv2.minAreaRect(contour.astype(np.float32) * scale)
            growth = _GROWTH * one * other / (one + other)
            region = Region(x, y, one + growth, other + growth, math.radians(degrees), score)
            found.append(region if one >= other else region.turned(1))
    return sorted(found, key=lambda region: -region.score * region.length)


def combined(fine: list[Region], coarse: list[Region]) -> list[Region]:
    """Add the lines that a fine grid missed, or ran together into one blot."""
    kept = [
        region
        for region in fine
        if sum(line.height < 0.6 * region.height and line.overlaps(region) for line in coarse) < 2
    ]
    return kept + [line for line in coarse if not any(map(line.overlaps, kept))]


def is_covered(pixels: Pixels, gap: Region, lines: tuple[Region, Region]) -> bool:
    """Tell whether something, such as a finger, covers the gap between two parts of a line."""
    one, other = (np.median(line.strip(pixels)[[0, -1]], axis=(0, 1)) for line in lines)
    between = np.median(gap.strip(pixels), axis=(0, 1))
    contrasts = [np.abs(between - background).max() for background in (one, other)]
    return bool(np.abs(one - other).max() < _EDGE_CONTRAST < min(contrasts))


def are_apart(pixels: Pixels, one: Region, other: Region) -> bool:
    """Tell whether the background changes abruptly between the end of a line and the next one."""
    (x, y), (to_x, to_y) = one.point(one.length / 2, 0), other.point(-other.length / 2, 0)
    gap, height = math.dist((x, y), (to_x, to_y)), min(one.height, other.height)
    if gap < height:
        return False
    angle = math.atan2(to_y - y, to_x - x)
    between = Region((x + to_x) / 2, (y + to_y) / 2, gap, height, angle, 0).strip(pixels)
    # The median drops a table's rules and rows of dots, and the short step ignores shading.
    step = STRIP_HEIGHT // 4
    background = np.median(cv2.medianBlur(between, 2 * step + 1), axis=0)
    return bool(np.abs(background[step:] - background[:-step]).max() > _EDGE_CONTRAST)

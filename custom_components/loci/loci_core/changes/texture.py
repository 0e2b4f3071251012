"""A view's pixels in the form that is compared, and whether a box of them still looks the same."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..db import Floats
from ..vision import Box

Mask = NDArray[np.bool_]

WIDTH, HEIGHT = SIZE = 320, 240
# Added before the logarithm, so that noise in the shadows does not look like an edge.
_BLACK_LEVEL = 16
_DARKEST, _BRIGHTEST = 14, 248
# Vision paints people out in this grey, and a JPEG decoder uses it for missing data.
_BLANK = 128
_BLANK_BLOCK_PX = 8
_HIDDEN_MARGIN = 0.03

_PATCH_SIDE_PX = 24
_SLACK_PX = 3
_CELLS = 4
_DIRECTIONS = 8
_SHAPE_LENGTH = _CELLS * _CELLS * _DIRECTIONS
# The ring of tiles around a box, in halves of the box.
_RING = [(y, x) for y in range(-1, 3) for x in range(-1, 3) if {y, x} - {0, 1}]
_TILE_PX = (6, 24)
# A margin around the box, which may have cut off a handle or the thing's shadow.
_GAP_PX = 3

SAME_SHAPE = 0.78
_MOST_UNCLEAR = 0.85
_MOST_HIDDEN = 0.12
_LEAST_TILES = 3
_MOST_TILES_CHANGED = 0.3
# In brightness and in the two colours: what light may do to the whole ring, and to one tile.
_RING_TOLERANCE = np.array([0.5, 0.15, 0.15], np.float32)
_TILE_TOLERANCE = np.array([0.2, 0.08, 0.08], np.float32)


@dataclass(frozen=True)
class Texture:
    image: Image.Image
    hidden: Mask
    """Behind a passer-by, or outside the frame."""

    @cached_property
    def planes(self) -> Floats:
        """Logarithms of brightness and of two colour ratios. A change of lamp only adds to them."""
        red, green, blue = np.log(smoothed(self._rgb) + _BLACK_LEVEL)
        return np.stack([(red + 2 * green + blue) / 4, red - green, blue - green])

    @cached_property
    def unclear(self) -> Mask:
        """Hidden, too dark or burnt out."""
        rgb = self._rgb
        unclear: Mask = (rgb.max(axis=0) < _DARKEST) | (rgb.min(axis=0) > _BRIGHTEST)
        return unclear | self.hidden

    @property
    def dimmest(self) -> Floats:
        """The level of the weakest colour, whose noise dominates the ratios."""
        level: Floats = self._rgb.min(axis=0) + _BLACK_LEVEL
        return level

    @cached_property
    def clipped(self) -> Mask:
        """The pixels near a saturated colour channel, where hues are false."""
        return grown(grown(self._rgb.max(axis=0) > _BRIGHTEST - 8))

    @cached_property
    def usual(self) -> Floats:
        """Each plane's median."""
        planes, shown = self.planes[:, ::8, ::8], ~self.hidden[::8, ::8]
        usual: Floats = np.median(planes[:, shown] if shown.any() else planes[:, 0], axis=1)
        return usual

    @cached_property
    def _rgb(self) -> Floats:
        return np.ascontiguousarray(np.asarray(self.image).transpose(2, 0, 1), np.float32)

    def warped(self, to_frame: Floats) -> "Texture":
        """Return it aligned with a viewpoint, given the homography from that viewpoint's pixels."""
        terms = (to_frame / to_frame[2, 2]).ravel()[:8].tolist()
        how = (SIZE, Image.Transform.PERSPECTIVE, terms)
        shown = Image.fromarray(~self.hidden).convert("L").transform(*how)
        return Texture(
            self.image.transform(*how, Image.Resampling.BILINEAR), np.asarray(shown) == 0
        )


def texture_of(picture: bytes, passers_by: Iterable[Box]) -> Texture | None:
    """Return None for a picture that cannot be read."""
    try:
        with Image.open(io.BytesIO(picture), formats=["JPEG"]) as whole:
            if min(whole.size) < HEIGHT // 2:
                return None
            whole.draft("RGB", SIZE)
            image = whole.convert("RGB").resize(SIZE, Image.Resampling.BILINEAR)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    hidden = _blanked(image)
    for box in passers_by:
        hidden[pixels_of(box, _HIDDEN_MARGIN)] = True
    return Texture(image, hidden)


def pixels_of(box: Box, margin: float = 0) -> tuple[slice, slice]:
    left, top, right, bottom = box
    return (
        slice(max(round((top - margin) * HEIGHT), 0), max(round((bottom + margin) * HEIGHT), 0)),
        slice(max(round((left - margin) * WIDTH), 0), max(round((right + margin) * WIDTH), 0)),
    )


def smoothed(planes: Floats) -> Floats:
    """Blur the last two axes with the kernel 1 2 1."""
    padded = np.pad(planes, [(0, 0)] * (planes.ndim - 2) + [(1, 1)] * 2, "edge")
    rows = padded[..., :-2, :] + 2 * padded[..., 1:-1, :] + padded[..., 2:, :]
    blurred: Floats = (rows[..., :-2] + 2 * rows[..., 1:-1] + rows[..., 2:]) / 16
    return blurred


def grown(mask: Mask) -> Mask:
    """Add each element's eight neighbours."""
    padded = np.pad(mask, 1)
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]


def pooling(centres: Floats, reach: float, length: int) -> Floats:
    """Return a matrix whose rows each average a line around one centre."""
    weights = np.maximum(1 - np.abs(np.arange(length) + 0.5 - centres[:, None]) / reach, 0)
    pooled: Floats = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return pooled


def _blanked(image: Image.Image) -> Mask:
    n = _BLANK_BLOCK_PX
    off = np.abs(np.asarray(image, np.int16) - _BLANK) > 1
    blocks = ~off.reshape(HEIGHT // n, n, -1).any(axis=1).reshape(HEIGHT // n, -1, 3 * n).any(2)
    return grown(np.asarray(blocks)).repeat(n, axis=0).repeat(n, axis=1)


class Spot(Enum):
    SAME = auto()
    EMPTIED = auto()
    """The box's contents have changed, but its surroundings have not."""
    COVERED = auto()
    """Its surroundings differ too, so something may be in front of it."""
    UNSEEN = auto()


@dataclass(frozen=True, slots=True)
class Patch:
    shape: Floats
    """The directions of the edges in the box; a row for each small shift, the first for none."""
    ring: Floats
    """For each tile around the box: its mean relative to the view, and its clipped share.

    NaN for a tile that is not visible.
    """

    @classmethod
    def unpack(cls, packed: bytes) -> "Patch":
        values = np.frombuffer(packed, "<f2").astype(np.float32)
        return cls(values[None, :_SHAPE_LENGTH], values[_SHAPE_LENGTH:].reshape(len(_RING), -1))

    @property
    def packed(self) -> bytes:
        return np.concatenate([self.shape[0], self.ring.ravel()]).astype("<f2").tobytes()

    def likeness(self, old: "Patch") -> float:
        return float((self.shape @ old.shape[0]).max())


def patch_of(texture: Texture, box: Box) -> Patch | None:
    """Return None unless the box is in plain view."""
    within = pixels_of(box)
    unclear = texture.unclear[within]
    if unclear.size < max(0.8 * box.area * WIDTH * HEIGHT, 9) or unclear.mean() > _MOST_UNCLEAR:
        return None
    if texture.hidden[pixels_of(_widened(box))].mean() > _MOST_HIDDEN:
        return None
    ring = np.full((len(_RING), 4), np.nan, np.float32)
    for index, tile in enumerate(_tiles(box)):
        rows, columns = pixels_of(tile)
        shown = ~texture.hidden[rows, columns]
        if shown.sum() > 0.6 * tile.area * WIDTH * HEIGHT:
            means = texture.planes[:, rows, columns][:, shown].mean(axis=1)
            ring[index] = *(means - texture.usual), texture.clipped[rows, columns].mean()
    return Patch(_shape(texture, box), ring)


def judge(old: Patch, new: Patch, box: Box, excused: Sequence[Box] = ()) -> Spot:
    """Judge a box whose shape has changed. `excused` are neighbours that may have gone too."""
    steps = (new.ring - old.ring)[:, :-1]
    # Overexposed tiles do not follow the light as others do, so they get more tolerance.
    tolerance = _TILE_TOLERANCE * (1 + 1.5 * np.maximum(new.ring, old.ring)[:, -1:])
    shown: Mask = ~np.isnan(steps[:, 0])
    shown &= [not any(b.overlap(tile) > 0.2 * tile.area for b in excused) for tile in _tiles(box)]
    if shown.sum() < _LEAST_TILES:
        return Spot.UNSEEN
    light = np.clip(np.median(steps[shown], axis=0), -_RING_TOLERANCE, _RING_TOLERANCE)
    changed = (np.abs(steps[shown] - light) > tolerance[shown]).any(axis=1)
    return Spot.EMPTIED if changed.mean() <= _MOST_TILES_CHANGED else Spot.COVERED


def _widened(box: Box) -> Box:
    x, y = _GAP_PX / WIDTH, _GAP_PX / HEIGHT
    return Box(box.left - x, box.top - y, box.right + x, box.bottom + y)


def _tiles(box: Box) -> list[Box]:
    def stops(start: float, end: float, length: int) -> list[float]:
        least, most = (px / length for px in _TILE_PX)
        depth = min(max((end - start) / 2, least), most)
        return [start - depth, start, (start + end) / 2, end, end + depth]

    box = _widened(box)
    xs, ys = stops(box.left, box.right, WIDTH), stops(box.top, box.bottom, HEIGHT)
    return [Box(xs[x + 1], ys[y + 1], xs[x + 2], ys[y + 2]) for y, x in _RING]


def _shape(texture: Texture, box: Box) -> Floats:
    # The thing's outline lies on the box's edge, so take a little more than the box.
    side = _PATCH_SIDE_PX + 2 * _SLACK_PX
    reach_x, reach_y = (
        max(extent * 0.55, 5) * side / _PATCH_SIDE_PX
        for extent in (box.width * WIDTH, box.height * HEIGHT)
    )
    x, y = box.x * WIDTH, box.y * HEIGHT
    xs, ys = (
        np.clip(np.arange(round(middle - reach), round(middle + reach)), 0, length - 1)
        for middle, reach, length in ((x, reach_x, WIDTH), (y, reach_y, HEIGHT))
    )
    cut = np.ix_(ys, xs)
    plane, hidden = (
        np.asarray(Image.fromarray(each).resize((side, side), Image.Resampling.BILINEAR))
        for each in (texture.planes[0][cut], grown(texture.hidden[cut]).astype(np.float32))
    )
    # Ignore the outline of hidden areas, which is not an edge of the thing.
    down, right = np.gradient(plane) * ~grown(hidden > 0.02)
    angles = np.arange(_DIRECTIONS, dtype=np.float32)[:, None, None] * (2 * np.pi / _DIRECTIONS)
    along = np.cos(angles) * right + np.sin(angles) * down
    directed = np.maximum(along - 0.7 * np.hypot(down, right), 0)
    pooled = (_pooling() @ directed @ _pooling().T).reshape(_DIRECTIONS, 3, _CELLS, 3, _CELLS)
    shapes = np.sqrt(pooled.transpose(1, 3, 0, 2, 4).reshape(9, -1))
    shapes -= shapes.mean(axis=1, keepdims=True)
    units: Floats = shapes / (np.linalg.norm(shapes, axis=1, keepdims=True) + 1e-6)
    return units


@cache
def _pooling() -> Floats:
    cell = _PATCH_SIDE_PX / _CELLS
    middles = _SLACK_PX + cell * (np.arange(_CELLS, dtype=np.float32) + 0.5)
    side = _PATCH_SIDE_PX + 2 * _SLACK_PX
    return np.vstack([pooling(middles + shift, cell * 0.75, side) for shift in (0, -2, 2)])

"""A view's edges on a coarse grid, and what the difference between two grids shows.

Edges also distinguish a tray that has left with its cup from something that now hides the cup.
Both change the cup's surroundings, but an arrival adds an outline and a departure removes one.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ..db import Floats
from ..vision import Box
from .texture import HEIGHT, WIDTH, Mask, Texture, grown, pooling

_CELL_PX = 10
ROWS, COLUMNS = HEIGHT // _CELL_PX, WIDTH // _CELL_PX
_DIRECTIONS = 4
# Each cell may shift this far by itself, to allow for parallax.
_SLACK_PX = (0, -3, 3)
_UNKNOWN = 255
_STORED_SCALE = np.array([400] * 5 + [250], np.float32)[:, None, None]
# Edges this weak are noise.
_FLOOR = 0.012
# In grey levels. Colours are compared as ratios, so this counts for much more in the shadows.
_COLOUR_NOISE = 2.0
_MOST_UNCLEAR = 0.6
_MOST_CLIPPED = 0.1
_GLARE = 0.2
_LEAST_KNOWN = 0.4
CHANGED = 0.17
_PLAINLY_CHANGED = 0.3
_SOMETHING = 0.15
STARK = 0.5
# Parallax and blur make every cell differ a little. A change must stand this far above that.
_ABOVE_USUAL = 1.5

_RIM_CELLS = 2
_LEAST_CELLS = 6
_MOST_TIMES_LARGER = 10
_LOST_ALONG_SIDE = 0.6


@dataclass(frozen=True, slots=True)
class Edges:
    cells: Floats
    """Edges of brightness in four directions, edges of colour, and the share that is clipped.

    NaN where it is not known.
    """
    shifted: Floats | None = None
    """The same for each small shift. Only the current view has it; it is not stored."""

    @classmethod
    def unpack(cls, packed: bytes) -> "Edges":
        stored = np.frombuffer(packed, np.uint8).reshape(-1, ROWS, COLUMNS)
        cells = np.square(stored.astype(np.float32) / _STORED_SCALE)
        return cls(np.where(stored == _UNKNOWN, np.float32(np.nan), cells))

    @property
    def packed(self) -> bytes:
        levels = np.minimum(np.rint(np.sqrt(self.cells) * _STORED_SCALE), _UNKNOWN - 1)
        return bytes(np.nan_to_num(levels, nan=_UNKNOWN).astype(np.uint8).tobytes())

    @property
    def known(self) -> Mask:
        known: Mask = ~np.isnan(self.cells[0])
        return known

    def taking(self, other: "Edges", where: Mask) -> "Edges":
        return Edges(np.where(where & other.known, other.cells, self.cells))


@dataclass(frozen=True, slots=True)
class Difference:
    amount: Floats
    """How far beyond the usual each cell differs; NaN where either view does not show it."""
    material: Mask
    """Where lighting cannot explain it: a colour edge changed, or one edge replaced another."""
    growth: Floats
    """How much stronger each cell's edges are now."""
    strength: Floats
    """How strong they are now."""
    sharpness: float
    """How strong the new view's edges are, as a share of the old one's."""

    @property
    def changed(self) -> Mask:
        return self.amount > CHANGED

    def is_plain(self, cells: Mask, times: float = 1) -> bool:
        return bool(np.nan_to_num(self.strength[cells]).sum() < times * _FLOOR * cells.sum())

    def shows_something(self, box: Box, without: Mask | None = None) -> bool | None:
        """Tell whether a box's contents have changed, or return None if too little is visible."""
        cells = cells_of(box)
        if without is not None and (cells & ~without).sum() >= cells.sum() / 4:
            cells &= ~without
        amounts = self.amount[cells]
        known = np.sort(amounts[~np.isnan(amounts)])
        if len(known) <= _LEAST_KNOWN * amounts.size:
            return None
        # A thing seldom fills its box, so the half that differs most is what counts.
        amount = known[len(known) // 2 :].mean()
        return bool(amount > (_SOMETHING if self.material[cells].any() else _PLAINLY_CHANGED))


def edges_of(texture: Texture) -> Edges:
    down, right = map(np.asarray, np.gradient(texture.planes, axis=(1, 2)))
    x, y = right[0], down[0]
    along = np.abs(np.stack([x, (x + y) * 0.7071, y, (x - y) * 0.7071]))
    # Subtract the perpendicular response, so that an edge counts only for its own direction.
    directed = np.maximum(along - np.roll(along, 2, axis=0), 0)
    colour = np.sqrt(np.square(down[1:]).sum(axis=0) + np.square(right[1:]).sum(axis=0))
    colour = np.maximum(colour - _COLOUR_NOISE / texture.dimmest, 0)
    # Even a few hidden pixels spoil a cell, because their outline is a false edge.
    unclear = texture.unclear + grown(grown(texture.hidden)) * np.float32(20)
    planes = np.stack([*directed, colour, texture.clipped, unclear], dtype=np.float32)
    n = len(_SLACK_PX)
    pooled = _pooling(HEIGHT) @ planes @ _pooling(WIDTH).T
    shifted = pooled.reshape(-1, n, ROWS, n, COLUMNS).transpose(1, 3, 0, 2, 4)
    shifted = shifted.reshape(n * n, -1, ROWS, COLUMNS)
    shown = np.where(shifted[0, -1] <= _MOST_UNCLEAR, shifted[:, :-1], np.float32(np.nan))
    return Edges(shown[0], shown)


def difference(old: Edges, new: Edges) -> Difference:
    options = new.cells[None] if new.shifted is None else new.shifted
    before, after = (each.cells[:_DIRECTIONS].sum(axis=0) for each in (old, new))
    textured = (before > 2 * _FLOOR) & new.known
    sharpness = float(np.median(after[textured] / before[textured])) if textured.any() else 1.0
    gain = min(max(sharpness, 0.6), 1.6)
    share = np.float32(np.sqrt(gain))
    was, now = np.asarray(old.cells[:-1] * share), np.asarray(options[:, :-1] / share)
    total = (was + now).sum(axis=1) + 2 * _FLOOR
    amounts = np.abs(now - was).sum(axis=1) / total
    best = np.nan_to_num(amounts).argmin(axis=0)[None]
    amount, total = (np.take_along_axis(each, best, 0)[0] for each in (amounts, total))
    if textured.any():
        amount = np.maximum(amount - _ABOVE_USUAL * np.percentile(amount[textured], 35), 0)
    step = np.take_along_axis(now, best[None], 0)[0] - was
    growth = (now[0] - was).sum(axis=0)
    gained, lost = (np.maximum(sign * step[:_DIRECTIONS], 0).sum(axis=0) for sign in (1, -1))
    # Next to a clipped colour, light alone makes edges of hue.
    clipped = np.maximum(old.cells[-1], new.cells[-1]) > _MOST_CLIPPED
    least_colour = np.maximum(0.25 * np.abs(gained - lost), _FLOOR * np.where(clipped, 1.2, 0.4))
    material = (np.minimum(gained, lost) > 0.07 * total) | (np.abs(step[-1]) > least_colour)
    material &= amount > _PLAINLY_CHANGED
    # New glare removes edges, and they return when it fades. Neither is a change.
    glare = new.cells[-1] - old.cells[-1]
    follows = (glare * np.sign(growth) < -_GLARE) & ~material & (amount < STARK)
    amount = np.where(follows, np.float32(0), amount)
    return Difference(amount, material, growth, after, sharpness)


def cells_of(box: Box, margin: float = 0) -> Mask:
    """Return the cells, one at least, whose middles are in a box or `margin` cells from it."""
    reach_y = max(box.height * ROWS / 2, 0.5) + margin
    reach_x = max(box.width * COLUMNS / 2, 0.5) + margin
    rows = np.abs(np.arange(ROWS) + 0.5 - box.y * ROWS) <= reach_y
    return np.outer(rows, np.abs(np.arange(COLUMNS) + 0.5 - box.x * COLUMNS) <= reach_x)


def regions(mask: Mask, least: int) -> list[Mask]:
    """Return the connected parts that have at least so many cells."""
    found, left = [], mask.copy()
    while left.sum() >= least:
        region = np.zeros_like(left)
        region.flat[left.argmax()] = True
        while (wider := grown(region) & left).sum() > region.sum():
            region = wider
        left &= ~region
        if region.sum() >= least:
            found.append(region)
    return found


@cache
def _pooling(length: int) -> Floats:
    middles = np.arange(_CELL_PX / 2, length, _CELL_PX, dtype=np.float32)
    return np.vstack([pooling(middles + shift, _CELL_PX, length) for shift in _SLACK_PX])


def was_uncovered(box: Box, difference: Difference) -> bool:
    """Tell whether all that differs around a box has lost its outline, on every side in view."""
    own, around = cells_of(box), cells_of(box, margin=4)
    changed = np.zeros_like(own)
    for region in regions(grown(grown(difference.changed)), _LEAST_CELLS):
        if (region & around).any():
            changed |= region & difference.changed
    if not changed.any() or (changed & ~grown(own)).sum() < _LEAST_CELLS:
        return False
    if changed.any(axis=0).sum() * changed.any(axis=1).sum() > _MOST_TIMES_LARGER * own.sum():
        return False
    lost = difference.growth < 0
    sides = [_side(np.rot90(changed, turn), np.rot90(lost, turn)) for turn in range(4)]
    shown = [share for share in sides if share is not None]
    if difference.is_plain(own):
        # A plain patch may be a finger: that comes in from the rim, too near the lens to have an
        # outline or a texture. Nor is a plain patch amid clutter an uncovered surface.
        beyond = grown(grown(changed)) & ~grown(changed)
        if len(shown) < len(sides) or not difference.is_plain(beyond, times=2):
            return False
    return len(shown) >= 2 and min(shown) >= _LOST_ALONG_SIDE


def reaches_rim(region: Mask) -> bool:
    inner = region[_RIM_CELLS : ROWS - _RIM_CELLS, _RIM_CELLS : COLUMNS - _RIM_CELLS]
    return bool(region.sum() - inner.sum() >= _LEAST_CELLS)


def _side(changed: Mask, lost: Mask) -> float | None:
    """Return the share of the left side that has lost edges, or None if it is out of view."""
    [rows] = np.nonzero(changed.any(axis=1))
    first = changed[rows].argmax(axis=1)
    if (first < _RIM_CELLS).mean() > 0.3:
        return None
    return float(lost[rows, first].mean())

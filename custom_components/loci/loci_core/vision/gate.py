"""Judges a frame before any model runs: is it dark, blurred, or the same as the last one?"""

import io
import itertools
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np
from PIL import Image

from ..db import Floats

# docs/design/vision.md gives the reasons for these, in grey levels from 0 to 255.
DARKEST = 28
LEAST_CONTRAST = 10
LEAST_SHARPNESS = 0.25
CHANGE = 14

_WORKING_WIDTH = 320
_REBLUR_PX = 9
# Sway at the chest shifts the view by up to this share of its width, which is not movement.
_MOST_SHIFT = 0.05
_MOST_LEFT_OVER = 0.3
_BURNT_OUT = 250
_BLOCK_PX = 6
_CHANGED_SHARE = 0.3


class Flaw(StrEnum):
    DARK = "dark"
    """Too dark or too featureless, as under a coat."""
    BLURRED = "blurred"


class Motion(StrEnum):
    """How a frame differs from an earlier one."""

    NONE = "none"
    """It differs only in exposure, noise and a small shift."""
    WITHIN = "within"
    """The camera is still, but something in front of it has changed."""
    MOVED = "moved"


@dataclass(frozen=True, slots=True)
class Thumbnail:
    """A frame's grey thumbnail, which is never stored."""

    flaw: Flaw | None
    sharpness: float
    grey: Floats = field(repr=False, compare=False)

    def motion_since(self, other: "Thumbnail") -> Motion:
        if self.grey.shape != other.grey.shape:
            return Motion.MOVED
        height, width = self.grey.shape
        down, right = _shift(self.grey, other.grey)
        if abs(down) > _MOST_SHIFT * height or abs(right) > _MOST_SHIFT * width:
            return Motion.MOVED
        one, two = _overlap(self.grey, down, right), _overlap(other.grey, -down, -right)
        gain = float((one.std() + 1e-3) / (two.std() + 1e-3))
        two = (two - two.mean()) * gain + one.mean()
        if np.mean(np.square(_block_means(one - two))) > _MOST_LEFT_OVER * _block_means(one).var():
            return Motion.MOVED
        if not 0.6 < gain < 1 / 0.6:
            return Motion.WITHIN
        tolerance = CHANGE * min(1.0, max(float(one.std()) / 45, 0.5))
        # An overexposed area of one may still have detail in the other, so clip both alike.
        if max(self.grey.max(), other.grey.max()) > _BURNT_OUT:
            white = max(min(float(one.max()), float(two.max())), _BURNT_OUT * 0.8)
            one, two = np.minimum(one, white), np.minimum(two, white)
        changed = (
            _unexplained(one, two, tolerance) >= _CHANGED_SHARE
            or _unexplained(two, one, tolerance) >= _CHANGED_SHARE
        )
        return Motion.WITHIN if changed else Motion.NONE


def thumbnail(picture: Image.Image) -> Thumbnail:
    """Make a thumbnail. Pass `picture` unloaded, so that a JPEG can be decoded at a small size."""
    height = max(1, round(picture.height * _WORKING_WIDTH / picture.width))
    size = (_WORKING_WIDTH, min(max(height, 8 * _REBLUR_PX), 2 * _WORKING_WIDTH))
    picture.draft("L", size)
    if picture.mode.startswith("I"):
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    small = picture.convert("L").resize(size, Image.Resampling.BOX)
    grey = np.asarray(small.reduce(2), np.float32)
    low, high = np.percentile(np.asarray(small.reduce(4)), (0.5, 99.5))
    if high < DARKEST or high - low < LEAST_CONTRAST:
        return Thumbnail(Flaw.DARK, 0.0, grey)
    pixels = np.asarray(small, np.float32)
    sharpness = min(_sharpness(pixels), _sharpness(pixels.T))
    return Thumbnail(Flaw.BLURRED if sharpness < LEAST_SHARPNESS else None, sharpness, grey)


def thumbnail_of(image: bytes) -> Thumbnail:
    with Image.open(io.BytesIO(image)) as picture:
        return thumbnail(picture)


def _sharpness(pixels: Floats) -> float:
    """Return how much the rows' steepest edges flatten when they are blurred some more.

    Being a ratio, it does not depend on light or contrast. Only steep edges count, so noise is
    ignored.
    """
    rows = (pixels[:-3:4] + pixels[1:-2:4] + pixels[2:-1:4] + pixels[3::4]) / 4
    steps = np.abs(np.diff(rows, axis=1))
    reblurred = np.abs(rows[:, _REBLUR_PX:] - rows[:, :-_REBLUR_PX]) / _REBLUR_PX
    steep, gentle = (float(np.mean(np.square(np.square(each)))) for each in (steps, reblurred))
    return 1 - (gentle / steep) ** 0.25 if steep else 1.0


def _shift(one: Floats, two: Floats) -> tuple[int, int]:
    """How far `two` must move to lie on `one`, by phase correlation."""
    window = np.outer(np.hanning(one.shape[0]), np.hanning(one.shape[1])).astype(np.float32)
    first, second = (np.fft.rfft2((each - each.mean()) * window) for each in (one, two))
    cross = first * second.conj()
    peaks = np.fft.irfft2(cross / (np.abs(cross) ** 0.75 + 1e-6), one.shape)
    peak = np.unravel_index(peaks.argmax(), one.shape)
    down, right = ((int(at) + n // 2) % n - n // 2 for at, n in zip(peak, one.shape, strict=True))
    return down, right


def _overlap(grey: Floats, down: int, right: int) -> Floats:
    height, width = grey.shape
    return grey[max(down, 0) : height + min(down, 0), max(right, 0) : width + min(right, 0)]


def _unexplained(one: Floats, two: Floats, tolerance: float) -> float:
    """Return the largest share of any block of `one` that matches nothing near it in `two`.

    Each block may shift a little by itself, to allow for tilt and parallax.
    """
    rows = np.stack([two[:-2], two[1:-1], two[2:]])
    low, high = (
        pick(np.stack([each[:, :-2], each[:, 1:-1], each[:, 2:]]), axis=0)
        for pick, each in ((np.min, rows.min(axis=0)), (np.max, rows.max(axis=0)))
    )
    inner = one[3:-3, 3:-3]
    height, width = inner.shape
    shares = []
    for y, x in itertools.product((0, 2, 4), repeat=2):
        near = np.s_[y : y + height, x : x + width]
        outside = (inner > high[near] + tolerance) | (inner < low[near] - tolerance)
        shares.append(_block_means(outside.astype(np.float32)))
    return float(np.min(shares, axis=0).max())


def _block_means(values: Floats) -> Floats:
    """The mean of every block, wherever it starts."""
    sums = np.pad(values.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    n = _BLOCK_PX
    means: Floats = (sums[n:, n:] - sums[:-n, n:] - sums[n:, :-n] + sums[:-n, :-n]) / n**2
    return means

"""Tells whether a frame was taken from a stored viewpoint, and aligns it with that viewpoint."""

import hashlib
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..db import Floats
from ..vision import Box
from .texture import HEIGHT, SIZE, WIDTH, Texture, smoothed

_BITS = 128
_STORED = np.dtype([("at", "<u2", 2), ("bits", "u1", _BITS // 8)])
_BLOCK_PX = 16
_REACH_PX = 12
_LEAST_CORNER = 2e-5
_MOST_WRONG_BITS = 34
_TRIES = 200
_FIT_PX = 2.5
_LEAST_AGREEING = 14
# Beyond these limits the angle is too different, and one thing may hide another.
_MOST_SHIFT = 0.3
_MOST_DISTORTION = 0.25
# If this share of the clear matches does not fit, near things have shifted against far ones.
_MOST_PARALLAX = 0.35


@dataclass(frozen=True, slots=True)
class Corners:
    """Feature points, each with a binary descriptor: brightness comparisons of pixels around it."""

    at: Floats
    bits: NDArray[np.uint8]

    @classmethod
    def unpack(cls, packed: bytes) -> "Corners":
        stored = np.frombuffer(packed, _STORED)
        return cls(stored["at"].astype(np.float32), np.unpackbits(stored["bits"], axis=1))

    @property
    def packed(self) -> bytes:
        stored = np.empty(len(self.at), _STORED)
        stored["at"], stored["bits"] = self.at, np.packbits(self.bits, axis=1)
        return stored.tobytes()

    @property
    def enough(self) -> bool:
        return len(self.at) >= 2 * _LEAST_AGREEING


@dataclass(frozen=True, slots=True)
class Alignment:
    to_frame: Floats
    """A homography from the viewpoint's pixels to the frame's."""
    agreeing: int

    def in_viewpoint(self, box: Box) -> Box:
        left, top, right, bottom = box
        middles = np.array([(left, box.y), (box.x, top), (right, box.y), (box.x, bottom)]) * SIZE
        moved = _mapped(np.linalg.inv(self.to_frame), middles) / SIZE
        return Box(*(round(float(moved[side, side % 2]), 4) for side in range(4)))


def corners_of(texture: Texture) -> Corners:
    """Take the best corner of each block, so that the corners are not all on one object."""
    plane = smoothed(texture.planes[0])
    down, right = np.gradient(plane)
    xx, yy, xy = smoothed(smoothed(np.stack([right * right, down * down, right * down])))
    strength = (xx + yy) / 2 - np.sqrt(np.square((xx - yy) / 2) + xy * xy)
    strength[texture.hidden] = 0
    n, edge = _BLOCK_PX, _REACH_PX
    inner = np.zeros_like(strength)
    inner[edge:-edge, edge:-edge] = strength[edge:-edge, edge:-edge]
    blocks = inner.reshape(HEIGHT // n, n, WIDTH // n, n).swapaxes(1, 2).reshape(-1, n * n)
    [kept] = np.nonzero(blocks.max(axis=1) > _LEAST_CORNER)
    best = blocks[kept].argmax(axis=1)
    y, x = kept // (WIDTH // n) * n + best // n, kept % (WIDTH // n) * n + best % n
    is_peak = np.ones(len(y), bool)
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        is_peak &= strength[y, x] >= strength[y + dy, x + dx]
    y, x = y[is_peak, None], x[is_peak, None]
    y1, x1, y2, x2 = _pairs()
    bits = plane[y + y1, x + x1] > plane[y + y2, x + x2]
    return Corners(np.hstack([x, y]).astype(np.float32), bits.astype(np.uint8))


def align(remembered: Corners, frame: Corners) -> Alignment | None:
    if min(len(remembered.at), len(frame.at)) < _LEAST_AGREEING:
        return None
    one, two = (each.bits.astype(np.float32) * 2 - 1 for each in (remembered, frame))
    wrong = (_BITS - one @ two.T) / 2
    best, rows = wrong.argmin(axis=1), np.arange(len(one))
    mutual = (wrong.argmin(axis=0)[best] == rows) & (wrong[rows, best] <= _MOST_WRONG_BITS)
    if mutual.sum() < _LEAST_AGREEING:
        return None
    source, target = remembered.at[mutual] + 0.5, frame.at[best[mutual]] + 0.5
    fits = _consensus(source, target)
    for _ in range(3):
        if fits.sum() < _LEAST_AGREEING:
            return None
        to_frame = _homography(source[fits], target[fits])
        errors = np.linalg.norm(_mapped(to_frame, source) - target, axis=1)
        fits = errors < _FIT_PX
    near = errors < 8 * _FIT_PX
    if fits.sum() < max(_LEAST_AGREEING, (1 - _MOST_PARALLAX) * near.sum()):
        return None
    return Alignment(to_frame, int(fits.sum())) if _is_slight(to_frame) else None


def _consensus(source: Floats, target: Floats) -> NDArray[np.bool_]:
    """Return a mask of the largest set of matches that one shift, rotation and zoom explains."""
    before, after = (each[:, 0] + 1j * each[:, 1] for each in (source, target))
    first, step = np.random.default_rng(0).integers(1, len(before), (2, _TRIES))
    second = (first + step) % len(before)
    turn = (after[first] - after[second]) / (before[first] - before[second])
    moved = after[first, None] + turn[:, None] * (before - before[first, None])
    fits: NDArray[np.bool_] = np.abs(moved - after) < 1.5 * _FIT_PX
    return fits[int(fits.sum(axis=1).argmax())]  # type: ignore[no-any-return]


def _homography(source: Floats, target: Floats) -> Floats:
    """Fit a homography by least squares, kept near the identity where the points allow any."""
    (x, y), (u, v) = (source / WIDTH).T, (target / WIDTH).T
    one, zero = np.ones_like(x), np.zeros_like(x)
    rows = np.vstack(
        [
            np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], axis=1),
            np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], axis=1),
            np.diag([0.01, 0.01, 0, 0.01, 0.01, 0, 0.03, 0.03]),
        ]
    )
    terms = np.linalg.lstsq(rows, np.concatenate([u - x, v - y, np.zeros(8)]), rcond=None)[0]
    scale = np.diag([WIDTH, WIDTH, 1.0])
    fitted: Floats = scale @ (np.eye(3) + np.append(terms, 0).reshape(3, 3)) @ np.linalg.inv(scale)
    return fitted


def _is_slight(to_frame: Floats) -> bool:
    frame = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    moves = _mapped(to_frame, frame * SIZE) / SIZE - frame
    shift = moves.mean(axis=0)
    return bool(
        np.abs(shift).max() <= _MOST_SHIFT and np.abs(moves - shift).max() <= _MOST_DISTORTION / 2
    )


def _mapped(homography: Floats, points: Floats) -> Floats:
    moved = np.column_stack([points, np.ones(len(points))]) @ homography.T
    mapped: Floats = moved[:, :2] / moved[:, 2:]
    return mapped


@cache
def _pairs() -> NDArray[np.int64]:
    """Return the offsets of the pixel pairs that a descriptor compares.

    Stored corners depend on them, so they come from a hash, which is the same in every release.
    """
    noise = np.frombuffer(hashlib.shake_128(b"corners").digest(8 * _BITS), np.uint8)
    halves = noise.reshape(2, 4, _BITS).astype(np.int64) % (_REACH_PX + 1)
    offsets: NDArray[np.int64] = halves[0] - halves[1]
    return offsets

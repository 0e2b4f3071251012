"""How a square of side 1 stands before a camera, from its corners. Solves many at once.

The camera's axes are right, down and forward. The square's are right, up and out of its face.
"""

from typing import NamedTuple

import numpy as np

from ...db.state import Doubles

CORNERS = np.array([[-0.5, 0.5, 0], [0.5, 0.5, 0], [0.5, -0.5, 0], [-0.5, -0.5, 0]])
_STEPS = 10


class Fits(NamedTuple):
    """A point p of the square is at `rotations @ p + shifts` for the camera."""

    rotations: Doubles
    shifts: Doubles
    misfits: Doubles
    """The sum of the squared errors of the rays."""


def fit(rays: Doubles) -> Fits:
    """Fit each set of four rays, (x/z, y/z).

    A small square looks much the same tilted either way, so both tilts are tried.
    """
    both = _descend(np.concatenate([rays, rays]), *_both_tilts(rays))
    count = len(rays)
    better = np.arange(count) + count * (both.misfits[count:] < both.misfits[:count])
    return Fits(*(part[better] for part in both))


def _both_tilts(rays: Doubles) -> tuple[Doubles, Doubles]:
    """Turn the camera towards the square, where its image is nearly an affine one."""
    directions = _unit(np.concatenate([rays, np.ones_like(rays[..., :1])], axis=-1))
    forward = _unit(directions.mean(axis=1))
    right = _unit(np.cross([0.0, 1.0, 0.0], forward))
    turn = np.stack([right, np.cross(forward, right), forward], axis=-1)
    turned = directions @ turn
    affine = (turned[..., :2] / turned[..., 2:]).mT @ CORNERS[:, :2]
    _, scales, axes = np.linalg.svd(affine)
    lean = np.sqrt(1 - (scales[:, 1:] / scales[:, :1]) ** 2) * axes[:, 1]
    rotations = []
    for sign in (1, -1):
        sides = np.concatenate([affine / scales[:, :1, None], sign * lean[:, None]], axis=1)
        normal = np.cross(sides[..., 0], sides[..., 1])
        rotations.append(turn @ np.concatenate([sides, normal[..., None]], axis=-1))
    return np.concatenate(rotations), np.tile(forward / scales[:, :1], (2, 1))


def _descend(rays: Doubles, rotations: Doubles, shifts: Doubles) -> Fits:
    """Levenberg-Marquardt, over a small turn and a shift."""
    damping = np.full(len(rays), 1e-3)
    misfits = _misfits(rays, rotations, shifts)
    for _ in range(_STEPS):
        arms = CORNERS @ rotations.mT
        points = arms + shifts[:, None]
        seen = points[..., :2] / points[..., 2:]
        by_shift = (np.eye(2, 3) - seen[..., None] * [0, 0, 1]) / points[..., 2:, None]
        by_turn = np.cross(arms[:, :, None], by_shift)
        slopes = np.concatenate([by_turn, by_shift], axis=-1).reshape(-1, 8, 6)
        curvature = slopes.mT @ slopes
        curvature += np.eye(6) * (damping[:, None, None] * curvature + 1e-15)
        step = np.linalg.solve(curvature, slopes.mT @ (rays - seen).reshape(-1, 8, 1))[..., 0]
        tried = rotation(step[:, :3]) @ rotations, shifts + step[:, 3:]
        tried_misfits = _misfits(rays, *tried)
        better = tried_misfits < misfits
        rotations = np.where(better[:, None, None], tried[0], rotations)
        shifts = np.where(better[:, None], tried[1], shifts)
        misfits = np.where(better, tried_misfits, misfits)
        damping *= np.where(better, 0.2, 20)
    return Fits(rotations, shifts, misfits)


def rotation(turns: Doubles) -> Doubles:
    """Return a matrix for each vector whose length is the angle about it."""
    angles = np.linalg.norm(turns, axis=-1)[..., None, None] + 1e-12
    cross = np.cross(np.eye(3), turns[..., None, :]) / angles
    matrices: Doubles = np.eye(3) + np.sin(angles) * cross + (1 - np.cos(angles)) * cross @ cross
    return matrices


def _misfits(rays: Doubles, rotations: Doubles, shifts: Doubles) -> Doubles:
    points = CORNERS @ rotations.mT + shifts[:, None]
    misfits: Doubles = np.sum((points[..., :2] / points[..., 2:] - rays) ** 2, axis=(1, 2))
    return misfits


def _unit(vectors: Doubles) -> Doubles:
    units: Doubles = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units

"""Works out a camera's pose from a door tag, and the position of the points that it sees.

The camera's axes are right, down and forward. The tag's are right, up and out of its face.

The error is estimated by Monte Carlo: the pose is solved many times, with random noise on every
uncertain input, and the scatter is measured. This covers both tilts that a flat square allows,
which a covariance around the better one would miss.
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ..db import Doubles
from ..vision import Tag

# The OV5647's usual lens is 3.6 mm, and the pendant's frame spans 2560 pixels of 1.4 µm.
PENDANT_FOCAL = 3.6 / (2560 * 0.0014)
# Between a phone's main camera and a webcam.
GUESSED_FOCAL = 0.8

# Standard deviations. The centre's is in lengths of the longer side; distortion is radial, k1.
_CENTRE_ERROR = 0.01
_DISTORTION_ERROR = 0.03

CORNERS = np.array([[-0.5, 0.5, 0], [0.5, 0.5, 0], [0.5, -0.5, 0], [-0.5, -0.5, 0]])
# Iterations of Levenberg-Marquardt.
_STEPS = 10

MAX_ERROR_M = 0.3
SMALLEST_SIDE_PX = 20
# Vision finds tags in an image of at most this size.
_SEARCHED_PX = 2048

# Standard deviations of the noise in each trial. Glare and blur shift all four edges together.
CORNER_ERROR_PX = 0.3
_EDGE_ERROR_PX = 0.4
_CURL = 0.002
_SIZE_ERROR = 0.01
_HANGING_ERROR = math.radians(1)
_TAPE_ERROR_M = 0.02
# If the corners miss the best-fitting square by this many deviations, the tag is not flat.
_WORST_MISFIT = 6
_WORST_ROLL = math.radians(40)
_COVERED = 0.95

_TRIALS = 128
# The first trial has no noise, and gives the answer. The fixed seed makes results repeatable.
_DRAWS = np.random.default_rng(0).standard_normal((_TRIALS, 24))
_DRAWS[0] = 0
_LENS, _CORNERS, _EDGES, _SIZE, _HANGING, _TAPE, _POINT = np.split(
    _DRAWS, [4, 12, 13, 14, 17, 20], axis=1
)


class FocalFrom(StrEnum):
    SENDER = "sender"
    CALIBRATION = "calibration"
    EXIF = "exif"
    PENDANT = "pendant_default"
    GUESS = "guess"
    """Enough to tell that a tag is near, and never enough for a pose."""


FOCAL_ERRORS = {
    FocalFrom.SENDER: 0.015,
    FocalFrom.EXIF: 0.04,
    FocalFrom.PENDANT: 0.06,
    FocalFrom.GUESS: 0.2,
}


@dataclass(frozen=True, slots=True)
class Lens:
    size: tuple[int, int]
    focal_px: tuple[float, float]
    known_from: FocalFrom
    focal_error: float
    """One standard deviation, as a fraction."""
    centre_px: tuple[float, float] | None = None

    @classmethod
    def of(
        cls, size: tuple[int, int], focal_px: float, known_from: FocalFrom, error: float = 0
    ) -> "Lens":
        return cls(size, (focal_px, focal_px), known_from, error or FOCAL_ERRORS[known_from])

    @property
    def centre(self) -> Doubles:
        return np.divide(self.size, 2) if self.centre_px is None else np.array(self.centre_px)

    def rays(self, pixels: Doubles, draws: Doubles) -> Doubles:
        """Return (x/z, y/z) of each pixel, for each random variation of this lens.

        `draws` has four standard normal numbers for each variation.
        """
        draws = draws[:, None]
        centre_error = 0 if self.centre_px else _CENTRE_ERROR * max(self.size)
        focal = np.exp(self.focal_error * draws[..., :1]) * self.focal_px
        rays = (pixels - self.centre - centre_error * draws[..., 1:3]) / focal
        bend = _DISTORTION_ERROR * draws[..., 3:] * np.sum(rays**2, axis=-1, keepdims=True)
        bent: Doubles = rays * (1 + bend)
        return bent


class Fits(NamedTuple):
    """Fitted poses. A tag's point p is at `rotations @ p + shifts` in the camera's axes."""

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
    """Return first guesses for both tilts.

    The camera is first turned to face the square, whose image is then nearly affine.
    """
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
    """Refine each pose by Levenberg-Marquardt, over a small rotation and a shift."""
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
    """Turn rotation vectors (the axis, scaled by the angle) into matrices."""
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


class Problem(StrEnum):
    """Why there is no pose or no position."""

    NO_TAG = "no_tag"
    UNASSIGNED = "unassigned_tag"
    DUPLICATED = "duplicated_tag"
    MIRRORED = "mirrored_tag"
    TOO_SMALL = "tag_too_small"
    NOT_SQUARE = "tag_not_square"
    NOT_UPRIGHT = "tag_not_upright"
    TOO_FAR = "tag_too_far"
    OTHER_ROOM = "tag_of_another_room"
    NO_FOCAL_LENGTH = "no_focal_length"
    NO_DEPTH = "no_depth"
    OFF_BOX = "point_outside_box"
    UNCERTAIN = "too_uncertain"
    OUTSIDE = "outside_the_room"


class Point(NamedTuple):
    """Metres from a tag's middle, for someone who faces it, and the radius that holds 95%."""

    right_m: float
    up_m: float
    out_m: float
    error_m: float


@dataclass(frozen=True, slots=True)
class Pose:
    lens: Lens
    rotations: Doubles
    """From the camera's axes to the wall's, for each trial."""
    cameras: Doubles

    @property
    def camera(self) -> Point:
        return _summary(self.cameras)

    @property
    def facing(self) -> tuple[float, float]:
        """Degrees to the left of straight into the room, and above level."""
        right, up, out = self.rotations[0, :, 2]
        turn, tilt = math.atan2(right, out), math.atan2(up, math.hypot(right, out))
        return math.degrees(turn), math.degrees(tilt)

    @property
    def range_m(self) -> float:
        """The distance to the tag, which is accurate even when the direction is not."""
        return float(np.linalg.norm(self.cameras[0]))

    @property
    def upright(self) -> bool:
        """False if the tag or the camera is on its side. There is no way to tell which."""
        across, down, _ = self.rotations[0, 1]
        return abs(math.atan2(across, -down)) < _WORST_ROLL

    def directions(self, pixel: tuple[float, float]) -> Doubles:
        """Return, for each trial, the step through a pixel that goes 1 m deeper."""
        rays = self.lens.rays(np.array([pixel]), _LENS)[:, 0]
        steps: Doubles = (self.rotations @ np.c_[rays, np.ones(_TRIALS)][..., None])[..., 0]
        return steps

    def locate(self, pixel: tuple[float, float], depth_m: float, extent_m: float = 0) -> Point:
        """Return a thing's position. A larger one has more error, as only its face is seen."""
        # A stereo camera's error grows with the square of the depth.
        depths = depth_m + (0.01 * depth_m + 0.006 * depth_m**2) * _POINT[:, :1]
        points = self.cameras + depths * self.directions(pixel)
        return _summary(points + (0.02 + 0.1 * extent_m) * _POINT[:, 1:])


def solve(tag: Tag, size_m: float, lens: Lens) -> Pose | Problem:
    corners = np.array(tag.corners)
    if problem := outline_problem(corners, lens.size):
        return problem
    error_px = corner_error_px(corners, lens.size)
    outwards = corners - corners.mean(axis=0)
    outwards *= _EDGE_ERROR_PX * _shrunk_by(lens.size) / np.abs(outwards).mean()
    drawn = corners + error_px * _CORNERS.reshape(-1, 4, 2) + outwards * _EDGES[..., None]
    fits = fit(lens.rays(drawn, _LENS))
    # Any trial's lens may be the true one, so judge the fit by the best trials.
    misfit = math.sqrt(np.quantile(fits.misfits, 0.05)) * lens.focal_px[0] / error_px
    if not misfit < _WORST_MISFIT:
        return Problem.NOT_SQUARE
    rotations = rotation(_HANGING_ERROR * _HANGING) @ fits.rotations.mT
    shifts = fits.shifts * size_m * (1 + _SIZE_ERROR * _SIZE)
    return Pose(lens, rotations, _TAPE_ERROR_M * _TAPE - (rotations @ shifts[..., None])[..., 0])


def outline_problem(corners: Doubles, size: tuple[int, int]) -> Problem | None:
    sides = np.roll(corners, -1, axis=0) - corners
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    if np.all(turns < 0):
        return Problem.MIRRORED
    if not np.all(turns > 0):
        return Problem.NOT_SQUARE
    narrowest_px = turns.min() / np.linalg.norm(sides, axis=1).max()
    return Problem.TOO_SMALL if narrowest_px < SMALLEST_SIDE_PX * _shrunk_by(size) else None


def corner_error_px(corners: Doubles, size: tuple[int, int]) -> float:
    """Return a corner's error. It grows with the tag's size, as paper is never quite flat."""
    side_px = math.dist(corners[0], corners[2]) / math.sqrt(2)
    return math.hypot(CORNER_ERROR_PX * _shrunk_by(size), _CURL * side_px)


def _shrunk_by(size: tuple[int, int]) -> float:
    return max(1, max(size) / _SEARCHED_PX)


def _summary(points: Doubles) -> Point:
    error_m = np.quantile(np.linalg.norm(points - points[0], axis=1), _COVERED)
    right_m, up_m, out_m = points[0].tolist()
    return Point(right_m, up_m, out_m, float(error_m))

"""Where a camera stands before a tag, and where the points that it measures lie.

A pose is solved many times over, with all that is uncertain drawn afresh. How far those answers
scatter is the error. That covers the two tilts that a flat square allows, which a covariance
around the better one would miss.
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ...db.state import Doubles
from ..view import Tag
from . import squares
from .lens import Lens

MAX_ERROR_M = 0.3
SMALLEST_SIDE_PX = 20
# Vision finds tags in an image of at most this size.
_SEARCHED_PX = 2048

# Standard deviations. Glare and blur move all four edges in or out together.
CORNER_ERROR_PX = 0.3
_EDGE_ERROR_PX = 0.4
_CURL = 0.002
_SIZE_ERROR = 0.01
_HANGING_ERROR = math.radians(1)
_TAPE_ERROR_M = 0.02
# Corners that miss the best square by this many deviations are not those of a flat square.
_WORST_MISFIT = 6
_WORST_ROLL = math.radians(40)
_COVERED = 0.95

_TRIALS = 128
# The first trial changes nothing, and is the answer. The seed makes an answer repeatable.
_DRAWS = np.random.default_rng(0).standard_normal((_TRIALS, 24))
_DRAWS[0] = 0
_LENS, _CORNERS, _EDGES, _SIZE, _HANGING, _TAPE, _POINT = np.split(
    _DRAWS, [4, 12, 13, 14, 17, 20], axis=1
)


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
        """The distance to the tag, which stays good where the direction is not."""
        return float(np.linalg.norm(self.cameras[0]))

    @property
    def upright(self) -> bool:
        """If not, the tag or the camera is on its side, and there is no telling which."""
        across, down, _ = self.rotations[0, 1]
        return abs(math.atan2(across, -down)) < _WORST_ROLL

    def directions(self, pixel: tuple[float, float]) -> Doubles:
        """Return, for each trial, the step through a pixel that goes 1 m deeper."""
        rays = self.lens.rays(np.array([pixel]), _LENS)[:, 0]
        steps: Doubles = (self.rotations @ np.c_[rays, np.ones(_TRIALS)][..., None])[..., 0]
        return steps

    def locate(self, pixel: tuple[float, float], depth_m: float, extent_m: float = 0) -> Point:
        """Place a thing. The larger its extent, the less its face says of where its middle is."""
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
    fits = squares.fit(lens.rays(drawn, _LENS))
    # Any trial's lens may be the true one, so the misfit that counts is that of the best.
    misfit = math.sqrt(np.quantile(fits.misfits, 0.05)) * lens.focal_px[0] / error_px
    if not misfit < _WORST_MISFIT:
        return Problem.NOT_SQUARE
    rotations = squares.rotation(_HANGING_ERROR * _HANGING) @ fits.rotations.mT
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
    """Paper is never quite flat, which limits what a large tag can tell."""
    side_px = math.dist(corners[0], corners[2]) / math.sqrt(2)
    return math.hypot(CORNER_ERROR_PX * _shrunk_by(size), _CURL * side_px)


def _shrunk_by(size: tuple[int, int]) -> float:
    return max(1, max(size) / _SEARCHED_PX)


def _summary(points: Doubles) -> Point:
    error_m = np.quantile(np.linalg.norm(points - points[0], axis=1), _COVERED)
    right_m, up_m, out_m = points[0].tolist()
    return Point(right_m, up_m, out_m, float(error_m))

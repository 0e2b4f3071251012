"""Could two looks by a camera with no depth place a thing? LOCI does not try, and this is why.

It is geometry alone, and kind to the method: the lens is calibrated, and the tag always found.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from loci_core.positions import pose
from loci_core.positions.pose import FocalFrom, Lens
from loci_core.vision.view import Tag

from . import rendered_room as room

PAIRS = 250
_SIZE = (1280, 960)
_TAG = np.array([room.TAG_LEFT_M, room.TAG_HEIGHT_M, 0])
_RAYS_MEET_M = 0.1


def study() -> Iterator[tuple[str, str]]:
    for what, apart_m in (("one cup", (0, 0)), ("two cups 0.4 to 1 m apart", (0.4, 1))):
        rng = np.random.default_rng(30_000)
        misses = [miss for _ in range(PAIRS) if (miss := _pair(rng, apart_m)) is not None]
        near = sum(miss <= pose.MAX_ERROR_M for miss in misses)
        yield (
            f"triangulation from two looks at {what}",
            f"{len(misses)} of {PAIRS} pass its checks; {near} of those are within 0.3 m of a cup",
        )


def _pair(rng: np.random.Generator, apart_m: tuple[float, float]) -> float | None:
    """A wearer takes a step or two. Return how far the crossing is from the nearer cup."""
    while True:
        first = room.random_scene(rng, _SIZE)
        at = first.camera.at + _level_step(rng, (0.3, 1.2))
        cup = first.cup + _level_step(rng, apart_m)
        camera = room.Camera.aimed(at, (cup + _TAG) / 2, _SIZE, first.camera.focal_px / _SIZE[0])
        second = replace(first, camera=camera, cup=cup)
        near = all(math.dist(each, _TAG) < 2.5 and each[2] > 0.5 for each in (at, first.camera.at))
        if near and cup[2] > 0 and camera.sees(np.r_[second.tag_corners(), [cup]]):
            break
    focal_px = camera.focal_px * rng.normal(1, 0.015)
    lens = Lens.of(_SIZE, focal_px, FocalFrom.SENDER)
    starts, steps = [], []
    for scene in (first, second):
        corners = scene.camera.pixels(scene.tag_corners()) + rng.normal(0, 0.2, (4, 2))
        solved = pose.solve(Tag(0, tuple(map(tuple, corners))), room.TAG_SIZE_M, lens)
        if isinstance(solved, pose.Problem):
            return None
        starts.append(solved.cameras)
        steps.append(
            solved.directions(tuple(scene.camera.pixels(scene.cup + rng.normal(0, 0.006, 3))))
        )
    # The two looks' corner errors are independent, so their trials must not be paired in order.
    order = np.r_[0, 1 + rng.permutation(len(starts[1]) - 1)]
    starts[1], steps[1] = starts[1][order], steps[1][order]
    depths = (
        np.linalg.pinv(np.stack([steps[0], -steps[1]], -1)) @ (starts[1] - starts[0])[..., None]
    )
    ends = [starts[look] + depths[:, look] * steps[look] for look in (0, 1)]
    points = (ends[0] + ends[1]) / 2
    error_m = np.quantile(np.linalg.norm(points - points[0], axis=1), 0.95)
    meet = math.dist(ends[0][0], ends[1][0]) < _RAYS_MEET_M and depths[0].min() > 0
    if not meet or error_m > pose.MAX_ERROR_M or points[0, 2] < -error_m:
        return None
    return min(math.dist(points[0] + _TAG, scene.cup) for scene in (first, second))


def _level_step(rng: np.random.Generator, length_m: tuple[float, float]) -> room.Array:
    angle = rng.uniform(0, math.tau)
    return np.asarray(rng.uniform(*length_m) * np.array([math.cos(angle), 0, math.sin(angle)]))

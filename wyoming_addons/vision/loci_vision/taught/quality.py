"""Checks a teaching picture. Each problem's code tells the person what to change."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from ..detectors.boxes import Box
from .masks import box_of, cells_in, cut
from .segmentation import Foreground

NO_OBJECT = "no_object"
SEVERAL_OBJECTS = "several_objects"

# Grey levels, of 255.
_LEAST_LIGHT = 35
_LEAST_CONTRAST = 12

_LEAST_CLARITY = -0.02
_LEAST_CLARITY_IN_HAND = -0.09  # Lower, as the hand shows which thing is meant.
_MOST_BLENDING = 0.63
_LEAST_SIDE = 0.1
_LEAST_SIDE_PX = 40
_MOST_AREA = 0.55
_MOST_RUNNER_UP = 0.45
_LEAST_SHARPNESS = 3.0


def picture_problem(image: Image.Image) -> str | None:
    """Return a problem that shows without running any model."""
    grey = np.asarray(image.convert("L").resize((96, 96), Image.Resampling.BOX))
    if np.percentile(grey, 99) < _LEAST_LIGHT:
        return "too_dark"
    if np.ptp(grey) < _LEAST_CONTRAST or max(image.size) > 8 * min(image.size):
        return NO_OBJECT
    return "too_small" if min(image.size) < _LEAST_SIDE_PX else None


def foreground_problem(
    image: Image.Image, foreground: Foreground, people: Sequence[Box]
) -> str | None:
    box = box_of(foreground.cells)
    side_px = max((box[2] - box[0]) * image.width, (box[3] - box[1]) * image.height)
    if _is_a_person(foreground, people):
        return NO_OBJECT
    edges_reached = sum(edge in (0, 1) for edge in box)
    fills = edges_reached >= 3 and foreground.cells.mean() > _MOST_AREA
    if fills and foreground.solidity > 0.03 and foreground.blending < 0.8:
        return "too_close"
    if (
        foreground.runner_up > _MOST_RUNNER_UP
        and not foreground.held
        and foreground.solidity > 0.12
    ):
        return SEVERAL_OBJECTS  # Tested first, as two alike things fail `_stands_out`.
    if not _stands_out(foreground):
        return NO_OBJECT
    if foreground.runner_up > _MOST_RUNNER_UP and not foreground.held:
        return SEVERAL_OBJECTS
    if edge := _cut_edge(foreground):
        return f"cut_off_{edge}"
    if side_px < max(_LEAST_SIDE * min(image.size), _LEAST_SIDE_PX):
        return "too_small"
    return "blurred" if _sharpness(image, box, side_px) < _LEAST_SHARPNESS else None


def _stands_out(foreground: Foreground) -> bool:
    if foreground.blending > _MOST_BLENDING:
        return False
    clarity = foreground.solidity - 0.4 * (foreground.blending - 0.4)
    if foreground.held:
        return clarity >= _LEAST_CLARITY_IN_HAND
    return min(clarity, foreground.solidity) >= _LEAST_CLARITY


def _is_a_person(foreground: Foreground, people: Sequence[Box]) -> bool:
    """A held thing is inside its holder's box too, so it must also look like a face to count."""
    shares = [cells_in(box, foreground.cells.shape)[foreground.cells].mean() for box in people]
    inside = max(shares, default=0.0)
    return bool(
        (inside > 0.45 and foreground.face > 0.28) or (inside > 0.7 and not foreground.held)
    )


def _cut_edge(foreground: Foreground) -> str | None:
    """A thing may touch an edge. It is cut off if it is broad there, and lies mostly near it."""
    cuts = []
    deepest = 0.32 if foreground.held else 0.26  # Stricter if held, as it is easy to move.
    for edge, turns in (("top", 0), ("right", 1), ("bottom", 2), ("left", 3)):
        rows = np.rot90(foreground.cells, turns).sum(axis=1)
        depth = np.average((np.arange(len(rows)) + 0.5) / len(rows), weights=rows)
        if rows[0] >= 0.7 * rows.max() and depth < deepest:
            cuts.append((depth, edge))
    return min(cuts)[1] if cuts else None


def _sharpness(image: Image.Image, box: Box, side_px: float) -> float:
    """The ratio of fine to coarse detail, in the worse direction, as motion blurs only one."""
    side = round(min(side_px, 112))
    grey = np.asarray(cut(image, box, (side, side)).convert("L"), np.float32)
    fine, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma) for sigma in (0.6, 2.5))
    return min(
        float(np.diff(fine, 2, axis).std() / (np.diff(coarse, 2, axis).std() + 1e-3))
        for axis in (0, 1)
    )

"""From a model's many candidate boxes to one detection for each object."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of the upright image."""

MOST_DETECTIONS = 100
_MOST_CANDIDATES = 3000

# Two boxes of one label are the same object if they share this much of their union (IoU), or this
# much of the smaller box.
_SAME_OVERLAP = 0.5
_SAME_NESTING = 0.8

PERSON = "person"
# Stricter for people: an adult behind a child must keep their own box, to be blanked.
_SAME_PERSON = 0.95

_DIGITS = 4


@dataclass(frozen=True)
class Cutoffs:
    floor: float
    """Less confident detections are not reported."""
    sure_at: float
    """From here up, a detection counts as strong."""


# docs/design/vision.md gives the method.
DETR_CUTOFFS = Cutoffs(floor=0.7, sure_at=0.98)
YOLO_CUTOFFS = Cutoffs(floor=0.25, sure_at=0.6)


@dataclass(frozen=True)
class Detection:
    label: str
    confidence: float
    box: Box


def widened(box: Box, margin: float) -> Box:
    """With this share of its own size added on each side, as far as the image reaches."""
    left, top, right, bottom = box
    across, down = (right - left) * margin, (bottom - top) * margin
    return max(left - across, 0), max(top - down, 0), min(right + across, 1), min(bottom + down, 1)


def crop(image: Image.Image, box: Box) -> Image.Image:
    """Every pixel that the box touches, and at least one."""
    left = min(max(math.floor(box[0] * image.width), 0), image.width - 1)
    top = min(max(math.floor(box[1] * image.height), 0), image.height - 1)
    right = max(min(math.ceil(box[2] * image.width), image.width), left + 1)
    bottom = max(min(math.ceil(box[3] * image.height), image.height), top + 1)
    return image.crop((left, top, right, bottom))


def corners(centres_and_sizes: Array) -> Array:
    centres, half = centres_and_sizes[:, :2], centres_and_sizes[:, 2:4] / 2
    return np.hstack([centres - half, centres + half])


def select(
    boxes: Array, confidences: Array, classes: Array, labels: Sequence[str], floor: float
) -> list[Detection]:
    """Keep the best box of each object. `labels` names each class; an empty name drops it."""
    usable = np.isfinite(boxes).all(axis=1) & np.isfinite(confidences) & (confidences >= floor)
    boxes = boxes[usable].astype(np.float64).clip(0, 1).round(_DIGITS)
    confidences = confidences[usable].astype(np.float64).clip(floor, 1)
    names = np.asarray(labels)[classes[usable].astype(int)]
    order = np.argsort(-confidences, kind="stable")
    order = order[((boxes[:, 2:] > boxes[:, :2]).all(axis=1) & (names != ""))[order]]
    order = order[:_MOST_CANDIDATES]

    detections: list[Detection] = []
    while len(order) and len(detections) < MOST_DETECTIONS:
        best, rest = order[0], order[1:]
        left, top, right, bottom = boxes[best].tolist()
        confidence = round(float(confidences[best]), _DIGITS)
        detections.append(Detection(str(names[best]), confidence, (left, top, right, bottom)))
        if names[best] == PERSON:
            same_place = _covered(boxes[best], boxes[rest]) >= _SAME_PERSON
        else:
            overlap, nesting = overlaps(boxes[best], boxes[rest])
            same_place = (overlap >= _SAME_OVERLAP) | (nesting >= _SAME_NESTING)
        order = rest[~(same_place & (names[rest] == names[best]))]
    return detections


def overlaps(box: Array, others: Array) -> tuple[Array, Array]:
    """The area shared with each of the others, over their union and over the smaller box."""
    shared, area, areas = _shared(box, others), _area(box), _area(others)
    return shared / (area + areas - shared), shared / np.minimum(area, areas)


def _covered(box: Array, others: Array) -> Array:
    return np.asarray(_shared(box, others) / _area(others))


def _shared(box: Array, others: Array) -> Array:
    sides = np.minimum(box[2:], others[:, 2:]) - np.maximum(box[:2], others[:, :2])
    return np.asarray(sides.clip(0).prod(axis=1))


def _area(boxes: Array) -> Array:
    return np.asarray((boxes[..., 2:] - boxes[..., :2]).prod(axis=-1))

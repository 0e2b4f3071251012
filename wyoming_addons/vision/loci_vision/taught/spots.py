"""Where in a frame the taught things might be: one pass of the model, however many there are."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from ..detectors.boxes import Box, overlaps
from ..embedding import Embedder, Vectors, size_for
from .pictures import box_of, cells_in, components
from .signature import TaughtThing

_PATCHES = 36 * 27
_LEAST_HEAT = 0.25
_MOST_CANDIDATES = 6
_SAME_CANDIDATE = 0.4
_UPSAMPLING = 3


@dataclass(frozen=True)
class Candidate:
    box: Box
    heat: Mapping[int, float]
    """For each thing's id, how like it the best patch here is."""


def find_candidates(
    embedder: Embedder, image: Image.Image, sought: Sequence[TaughtThing], proposals: Sequence[Box]
) -> list[Candidate]:
    _, patches = embedder.embed(image, size_for(image, _PATCHES))
    heats = {thing.id: _heat(patches, thing) for thing in sought}
    boxes: list[Box] = []
    for _, box in sorted((peak for heat in heats.values() for peak in _peaks(heat)), reverse=True):
        if len(boxes) < _MOST_CANDIDATES and _best_overlapping(box, boxes, _SAME_CANDIDATE) is None:
            boxes.append(box)
    candidates = []
    # The detector seldom boxes a small thing, but when it does, its box is the better one.
    for box in dict.fromkeys(_best_overlapping(box, proposals, 0.6) or box for box in boxes):
        cells = cells_in(box, patches.shape)
        candidates.append(
            Candidate(box, {id: float(heat[cells].max()) for id, heat in heats.items()})
        )
    return candidates


def _best_overlapping(box: Box, others: Sequence[Box], least_overlap: float) -> Box | None:
    if not others:
        return None
    overlap, _ = overlaps(np.array(box), np.array(others))
    return others[int(overlap.argmax())] if overlap.max() >= least_overlap else None


def _heat(patches: Vectors, thing: TaughtThing) -> Vectors:
    thing.check_width(patches)
    templates = np.vstack([signature.templates for signature in thing.parsed])
    similarity = patches.reshape(-1, patches.shape[-1]) @ templates.T
    return np.asarray(similarity.max(axis=1).reshape(patches.shape[:2]), np.float32)


def _peaks(heat: Vectors) -> list[tuple[float, Box]]:
    """The two regions most like a thing, each with its heat."""
    peak = float(heat.max())
    if peak < _LEAST_HEAT:
        return []
    edge = 0.58 * peak + 0.42 * float(np.percentile(heat, 25))
    fine = cv2.resize(heat, None, fx=_UPSAMPLING, fy=_UPSAMPLING)
    regions = [region for region in components(fine >= edge) if region.sum() >= _UPSAMPLING**2]
    return sorted((float(fine[region].max()), box_of(region)) for region in regions)[-2:]

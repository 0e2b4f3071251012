"""Finds taught things in a frame: one pass proposes candidates, then each is checked close up."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from ..detectors.boxes import Box, overlaps
from ..embedding import Embedder, Vectors, size_for, unit
from . import colours
from .masks import around, box_of, cells_in, components, cut
from .signature import CROP_CELLS, CROP_MARGIN, CROP_SIZE, CropFeatures, TaughtThing, crop_features


@dataclass(frozen=True)
class Match:
    id: int
    confidence: float
    """0.5 for the weakest match that is reported, and 0.9 or more for a strong one."""
    strong: bool
    box: Box
    rivals: tuple[int, ...]
    """Other taught things that fit about as well, best first."""


@dataclass(frozen=True)
class Candidate:
    box: Box
    heat: Mapping[int, float]
    """For each thing's id, the highest similarity of any patch here to that thing."""


@dataclass(frozen=True)
class _Thresholds:
    least: float
    in_context: float
    strong: float

    def confidence(self, fit: float) -> float:
        return float(np.interp(fit, (0, self.least, self.strong, 1), (0, _LEAST, _STRONG, 1)))


# docs/design/taught-things.md says how these were chosen.
_NEAR = _Thresholds(least=0.33, in_context=0.33, strong=0.66)
_FAR = _Thresholds(least=0.27, in_context=0.3, strong=0.6)
_FAR_PX = 130
_STRONG_COLOUR = 0.87  # Another thing of the same kind would fit as well in shape.
# Three of the four views are rotated, so they have more chances to match by accident.
_TURNED_PENALTY = 0.92

_RIVAL_GAP = 0.04
_CLEAR_GAP = 0.07

# Confidences.
_LEAST, _STRONG = 0.5, 0.9
_LEAST_ON_ANOTHER = 0.7

_SHORTLIST = 12

_PATCHES = 36 * 27
_LEAST_HEAT = 0.25
_MOST_CANDIDATES = 6
_SAME_CANDIDATE = 0.4
_UPSAMPLING = 3


def search(
    embedder: Embedder, image: Image.Image, sought: Sequence[TaughtThing], proposals: Sequence[Box]
) -> list[Match]:
    """At most one match for each thing, best first. `proposals` are the detector's boxes."""
    if not sought:
        return []
    light = colours.illuminant(image)
    judged = [
        _best_match(embedder, image, candidate, light, sought)
        for candidate in _find_candidates(embedder, image, sought, proposals)
    ]
    matches: list[Match] = []
    for match in sorted(filter(None, judged), key=lambda each: -each.confidence):
        if all(_apart(match, each) for each in matches):
            matches.append(match)
    return matches


def _best_match(
    embedder: Embedder,
    image: Image.Image,
    candidate: Candidate,
    light: Vectors,
    sought: Sequence[TaughtThing],
) -> Match | None:
    """Return the thing that best fits one candidate, if any does."""
    left, top, right, bottom = candidate.box
    picture = cut(image, around(candidate.box, image.size, CROP_MARGIN), CROP_SIZE)
    seen = crop_features(embedder, picture)
    cells = colours.cell_histograms(picture, CROP_CELLS, light)
    far = max((right - left) * image.width, (bottom - top) * image.height) < _FAR_PX
    thresholds = _FAR if far else _NEAR
    fits = []
    for thing in sorted(sought, key=lambda each: -candidate.heat[each.id])[:_SHORTLIST]:
        shape, parts = _shape_fit(seen, thing, far)
        colour = _colour_fit(seen, cells, parts, thing)
        # Close up, a rivet can look like a key, so the match in the whole frame counts too.
        in_context = math.sqrt(max(shape * candidate.heat[thing.id], 0)) * colour
        if shape * colour >= thresholds.least and in_context >= thresholds.in_context:
            fits.append((shape * colour, colour, thing.id))
    if not fits:
        return None
    (fit, colour, best), *others = sorted(fits, reverse=True)
    confidence = thresholds.confidence(fit)
    gaps = {id: fit - other for other, _, id in others}
    clear = all(gap >= _CLEAR_GAP for gap in gaps.values())
    strong = fit >= thresholds.strong and colour >= _STRONG_COLOUR and clear
    return Match(
        id=best,
        confidence=round(confidence if strong else min(confidence, _STRONG - 0.01), 4),
        strong=strong,
        box=(round(left, 4), round(top, 4), round(right, 4), round(bottom, 4)),
        rivals=tuple(id for id, gap in gaps.items() if gap < _RIVAL_GAP),
    )


def _shape_fit(seen: CropFeatures, thing: TaughtThing, far: bool) -> tuple[float, Vectors]:
    """Return how well the best view's parts are found anywhere in the crop, and those parts."""
    fits = []
    for signature in thing.parsed:
        views = signature.far if far else signature.near[None]
        found = (views.reshape(-1, views.shape[-1]) @ seen.patches.T).max(axis=1)
        fit = found.reshape(views.shape[:2]).mean(axis=1)
        fit[1:] *= _TURNED_PENALTY
        fits.append((float(fit.max()), views[fit.argmax()]))
    return max(fits, key=lambda each: each[0])


def _colour_fit(seen: CropFeatures, cells: Vectors, parts: Vectors, thing: TaughtThing) -> float:
    """Compare colours only in the cells that look like the thing, to leave out the background."""
    heat = seen.patches @ unit(parts.mean(axis=0))
    histograms = colours.histograms(cells, seen.weights * np.exp((heat - heat.max()) / 0.1))
    return max(colours.agreement(histograms, signature.histograms) for signature in thing.parsed)


def _apart(weaker: Match, better: Match) -> bool:
    """Whether two matches are separate things.

    Keys may lie on a bag, but a weak match inside another is usually a part of that thing.
    """
    overlap, nesting = overlaps(np.array(weaker.box), np.array([better.box]))
    if weaker.id == better.id or overlap[0] >= 0.3:
        return False
    return bool(nesting[0] < 0.5 or weaker.confidence >= _LEAST_ON_ANOTHER)


def _find_candidates(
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

"""Find taught things in a frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..detectors.boxes import Box, overlaps
from ..embedding import Embedder, Vectors, unit
from . import colours, glimpse, spots
from .pictures import around, cut
from .signature import TaughtThing


@dataclass(frozen=True)
class Match:
    id: int
    confidence: float
    """From 0.5 at the least fit that is reported, through 0.9 at the least that is strong."""
    strong: bool
    box: Box
    rivals: tuple[int, ...]
    """Other taught things that fit about as well, best first."""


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
_STRONG_COLOUR = 0.87  # Another of the same kind fits as well in shape.
_TURNED_PENALTY = (
    0.92  # There are three turned views to the upright one, so more chances of a fluke.
)

_RIVAL_GAP = 0.04
_CLEAR_GAP = 0.07

# Confidences.
_LEAST, _STRONG = 0.5, 0.9
_LEAST_ON_ANOTHER = 0.7

_SHORTLIST = 12


def search(
    embedder: Embedder, image: Image.Image, sought: Sequence[TaughtThing], proposals: Sequence[Box]
) -> list[Match]:
    """At most one match for each thing, best first. `proposals` are the detector's boxes."""
    if not sought:
        return []
    light = colours.illuminant(image)
    judged = [
        _best_match(embedder, image, candidate, light, sought)
        for candidate in spots.find_candidates(embedder, image, sought, proposals)
    ]
    matches: list[Match] = []
    for match in sorted(filter(None, judged), key=lambda each: -each.confidence):
        if all(_apart(match, each) for each in matches):
            matches.append(match)
    return matches


def _best_match(
    embedder: Embedder,
    image: Image.Image,
    candidate: spots.Candidate,
    light: Vectors,
    sought: Sequence[TaughtThing],
) -> Match | None:
    """The thing that best fits one spot, if any does."""
    left, top, right, bottom = candidate.box
    picture = cut(image, around(candidate.box, image.size, glimpse.CROP_MARGIN), glimpse.CROP_SIZE)
    seen = glimpse.crop_features(embedder, picture)
    cells = colours.cell_histograms(picture, glimpse.CROP_CELLS, light)
    far = max((right - left) * image.width, (bottom - top) * image.height) < _FAR_PX
    thresholds = _FAR if far else _NEAR
    fits = []
    for thing in sorted(sought, key=lambda each: -candidate.heat[each.id])[:_SHORTLIST]:
        shape, parts = _shape_fit(seen, thing, far)
        colour = _colour_fit(seen, cells, parts, thing)
        # A close look at a rivet can pass for a key. In the whole frame it seldom does.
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


def _shape_fit(seen: glimpse.CropFeatures, thing: TaughtThing, far: bool) -> tuple[float, Vectors]:
    """How well the parts are found, wherever they lie, for the best view; and that view's parts."""
    fits = []
    for signature in thing.parsed:
        views = signature.far if far else signature.near[None]
        found = (views.reshape(-1, views.shape[-1]) @ seen.patches.T).max(axis=1)
        fit = found.reshape(views.shape[:2]).mean(axis=1)
        fit[1:] *= _TURNED_PENALTY
        fits.append((float(fit.max()), views[fit.argmax()]))
    return max(fits, key=lambda each: each[0])


def _colour_fit(
    seen: glimpse.CropFeatures, cells: Vectors, parts: Vectors, thing: TaughtThing
) -> float:
    """Of the cells that look like the thing, so that the ground behind it does not count."""
    heat = seen.patches @ unit(parts.mean(axis=0))
    histograms = colours.histograms(cells, seen.weights * np.exp((heat - heat.max()) / 0.1))
    return max(colours.agreement(histograms, signature.histograms) for signature in thing.parsed)


def _apart(weaker: Match, better: Match) -> bool:
    """Keys may lie on a bag, but a weak match on another thing is mostly a piece of that thing."""
    overlap, nesting = overlaps(np.array(weaker.box), np.array([better.box]))
    if weaker.id == better.id or overlap[0] >= 0.3:
        return False
    return bool(nesting[0] < 0.5 or weaker.confidence >= _LEAST_ON_ANOTHER)

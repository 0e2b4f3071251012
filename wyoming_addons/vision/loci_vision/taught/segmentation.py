"""Separates the thing that a picture shows from the background, and from the hand that holds it."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from ..detectors.boxes import Box
from ..embedding import Embedder, Vectors, size_for, unit
from . import drawings
from .masks import (
    WHOLE,
    Mask,
    around,
    box_of,
    cell_colours,
    cells_in,
    clipped,
    components,
    coverage,
    cut,
    dilated,
    mask_in,
    out_of,
    within,
)

_PATCHES = 24 * 24

# The similarity to a drawn hand that is needed: by itself; for skin that reaches the picture's
# edge; and for such skin inside a person's box.
_PLAIN_HAND, _LIKELY_HAND, _FAINT_HAND = 0.27, 0.2, 0.11

_CUTOUT_SIDE = 280
# A thing whose surroundings take less of the picture than this gets a second, closer look.
_SMALL_AREA = 0.3
# A foreground this similar to its background probably includes some of that background.
_LEAKED = 0.45


class PatchGraph:
    """A picture's patches, linked by how alike and how near they are."""

    def __init__(self, embedder: Embedder, image: Image.Image, people: Sequence[Box]) -> None:
        _, self.patches, attention = embedder.attend(image, size_for(image, _PATCHES))
        self.shape = self.patches.shape[:2]
        self.attention = attention.mean(axis=-1)
        self.directions = drawings.directions(embedder)
        self.border = np.ones(self.shape, bool)
        self.border[1:-1, 1:-1] = False
        flat = self.patches.reshape(self.border.size, -1)
        self.similarity = flat @ flat.T
        cells = np.indices(self.shape, np.float32).reshape(2, -1).T
        apart = np.square(cells[:, None] - cells).sum(axis=-1)
        links = np.exp((self.similarity - 1) / 0.1) * (np.exp(-apart / 32) + 0.02)
        np.fill_diagonal(links, 1e-12)
        self._steps = links / links.sum(axis=1, keepdims=True)
        off_centre = np.square((cells + 0.5) / self.shape - 0.5).sum(axis=1)
        self.central = np.exp(-off_centre / 0.18).reshape(self.shape)
        self.hand = self._find_hand(image, people)

    def spread(self, values: Vectors | Mask) -> Vectors:
        """Average over a random walk from each patch, which seldom leaves the object it is on."""
        start = values.ravel().astype(np.float32)
        walked = start
        for _ in range(20):
            walked = 0.15 * start + 0.85 * (self._steps @ walked)
        return walked.reshape(self.shape)

    def _find_hand(self, image: Image.Image, people: Sequence[Box]) -> Mask:
        handlike = self.patches @ self.directions.hand
        peak = np.sort(handlike, axis=None)[-3]
        seeds = handlike >= max(0.75 * peak, _FAINT_HAND)
        hand = np.zeros(self.shape, bool)
        if not seeds.any():
            return hand
        red, green, blue = np.moveaxis(cell_colours(image, self.shape), -1, 0)
        skin = (red > 1.06 * green) & (red > 1.1 * blue)
        alike = self.patches @ unit(self.patches[seeds].mean(axis=0)) > 0.6
        for piece in components((alike & (handlike > 0.02)) | (handlike > _PLAIN_HAND)):
            arm = (dilated(piece) & self.border).any() and skin[piece].mean() > 0.6
            seen = any(cells_in(box, self.shape)[piece].mean() > 0.7 for box in people)
            needed = _PLAIN_HAND if not arm else _FAINT_HAND if seen else _LIKELY_HAND
            if peak >= needed and (piece & seeds).any():
                hand |= piece
        if hand.sum() >= 3:  # The wrist and the creases are like the hand, but not like a drawing.
            nearest = np.sort(self.similarity[:, hand.ravel()], axis=1)[:, -3:].mean(axis=1)
            hand |= skin & (nearest.reshape(self.shape) > 0.66)
        return hand


@dataclass(frozen=True)
class Foreground:
    """The likeliest thing in a picture, with the measures that `quality` judges it by."""

    cells: Mask
    held: bool
    solidity: float
    """Similarity to a solid thing, as opposed to walls and furniture."""
    blending: float
    """Similarity to the rest of the picture."""
    runner_up: float
    """The attention on the second likeliest thing, divided by the attention on this one."""
    face: float
    """Similarity of its most face-like patches to a face."""


@dataclass(frozen=True)
class Cutout:
    picture: Image.Image
    mask: Mask
    window: Box
    """The part of the whole picture that this is."""


def find(
    embedder: Embedder, image: Image.Image, people: Sequence[Box], box: Box = WHOLE
) -> Foreground | None:
    """The likeliest thing within the box, if anything there stands out."""
    grid = PatchGraph(embedder, image, people)
    free, solid = ~grid.hand, grid.patches @ (grid.directions.solid - grid.directions.room)
    if free.mean() < 0.1:
        return None
    signs = [
        (1.0, np.sqrt(grid.attention)),
        (0.8, solid),
        (0.5, grid.central),
        (-0.5, grid.border),
        (0.7, dilated(grid.hand, 2) & free),
    ]
    evidence = np.sum([weight * _z_scores(grid.spread(sign)) for weight, sign in signs], axis=0)
    chosen = free & (evidence > _isodata_threshold(evidence[free]))
    for _ in range(2):
        if chosen.sum() > 12:
            chosen = free & (grid.spread(chosen) > 0.5 * grid.spread(free))
    chosen &= cells_in(box, grid.shape)
    # Fingers can cut what they hold in two, so pieces are joined through the hand.
    things = [piece & free for piece in components(chosen | grid.hand) if (piece & free).any()]
    if not things:
        return None
    weights = [float((grid.attention * grid.central)[thing].sum()) for thing in things]
    cells = things[int(np.argmax(weights))]
    if (dilated(cells) & grid.hand).any() and _is_behind_the_hand(grid, cells, solid):
        cells = _in_palm(grid, solid) & cells_in(box, grid.shape)
        if not cells.any():
            return None
    background = free & ~dilated(cells)
    nearest = np.sort(grid.similarity[cells.ravel()][:, background.ravel()], axis=1)[:, -5:]
    held = bool((dilated(cells) & grid.hand).any())
    blending = float(nearest.mean()) if nearest.size else 1.0
    leaked = blending > _LEAKED and not held
    return Foreground(
        cells=_without_furniture(cells, grid.spread(solid)) if leaked else cells,
        held=held,
        solidity=float(solid[cells].mean()),
        blending=blending,
        runner_up=sorted([0.0, *weights])[-2] / max(weights),
        face=float(np.sort((grid.patches @ grid.directions.face)[cells])[-3:].mean()),
    )


def _is_behind_the_hand(grid: PatchGraph, cells: Mask, solid: Vectors) -> bool:
    """Whether these cells are background: they look like furniture, or surround the hand."""
    middle = cells_in(out_of((0.3, 0.3, 0.7, 0.7), box_of(cells)), grid.shape)
    hollow = grid.hand[middle].mean() > max(cells[middle].mean(), 0.35)
    left, top, right, bottom = box_of(cells)
    y, x = (np.argwhere(grid.hand).mean(axis=0) + 0.5) / grid.shape
    round_it = (
        left + 0.25 < x < right - 0.25 and top < y < bottom and grid.hand[middle].mean() > 0.15
    )
    return bool(hollow or round_it or solid[cells].mean() < -0.06)


def _in_palm(grid: PatchGraph, solid: Vectors) -> Mask:
    """A small thing lying in the hand, which the room behind would otherwise outweigh."""
    hull = np.zeros(grid.shape, np.uint8)
    cv2.fillConvexPoly(hull, cv2.convexHull(np.argwhere(grid.hand)[:, ::-1].astype(np.int32)), (1,))
    noticed = grid.attention * hull.size
    seeds = [
        piece
        for piece in components((hull > 0) & ~grid.hand & (solid > -0.03) & (noticed > 1))
        if piece.sum() >= 3
        and noticed[piece].mean() > 3
        and not (dilated(piece) & grid.border).any()  # That would be a cuff or a watch.
    ]
    if not seeds:
        return np.zeros(grid.shape, bool)
    seed = max(seeds, key=lambda piece: float(noticed[piece].sum()))
    look = unit(noticed[seed] @ grid.patches[seed])
    alike = ~grid.hand & (grid.patches @ look > 0.6)
    return alike & next(
        piece for piece in components(alike | seed | grid.hand) if piece[seed].any()
    )


def _without_furniture(cells: Mask, solid: Vectors) -> Mask:
    """Drop furniture from the cells: attention on a thing spreads to the couch that it lies on."""
    rest = components(cells & (solid > 0))
    best = max(rest, key=lambda piece: float(solid[piece].sum()), default=cells)
    return best if solid[best].mean() > 0.08 else cells


def cut_out(embedder: Embedder, image: Image.Image, cells: Mask, people: Sequence[Box]) -> Cutout:
    """Outline the thing that lies roughly in these cells. There is always an outline."""
    box = box_of(cells)
    window = clipped(around(box, image.size, margin=0.2))
    width, height = (window[2] - window[0]) * image.width, (window[3] - window[1]) * image.height
    scale = _CUTOUT_SIDE / max(width, height)
    picture = cut(image, window, (max(round(width * scale), 8), max(round(height * scale), 8)))
    rough = mask_in(cells, window, picture.size)
    if (window[2] - window[0]) * (window[3] - window[1]) > _SMALL_AREA:
        return Cutout(
            picture,
            _outline(picture, rough, picture.width / (window[2] - window[0]) / cells.shape[1]),
            window,
        )
    grid = PatchGraph(embedder, picture, [within(person, window) for person in people])
    inside = (coverage(rough, grid.shape) > 0.3) & ~grid.hand
    evidence = _z_scores(grid.spread(inside)) + _z_scores(grid.spread(np.sqrt(grid.attention)))
    closer = _main_components(
        dilated(inside) & ~grid.hand & (evidence > _isodata_threshold(evidence.ravel())), 0.15
    )
    if closer.any():
        rough = mask_in(closer, WHOLE, picture.size)
    return Cutout(picture, _outline(picture, rough, picture.width / grid.shape[1]), window)


def _outline(picture: Image.Image, rough: Mask, cell_px: float) -> Mask:
    """Refine a mask of patches to one of pixels, by colour, with GrabCut."""
    if min(rough.sum(), (~rough).sum()) < 100:
        return rough if rough.any() else ~rough
    labels = np.where(rough, cv2.GC_PR_FGD, cv2.GC_PR_BGD).astype(np.uint8)
    labels[~dilated(rough, round(0.5 * cell_px))] = cv2.GC_BGD
    labels[~dilated(~rough, round(1.2 * cell_px))] = cv2.GC_FGD
    cv2.setRNGSeed(0)  # So that one picture always gives one signature.
    background, thing = np.zeros((2, 1, 65))  # Room for its two colour models.
    cv2.grabCut(
        np.array(picture), labels, (0, 0, 0, 0), background, thing, 2, cv2.GC_INIT_WITH_MASK
    )
    fine = _main_components(np.isin(labels, (cv2.GC_FGD, cv2.GC_PR_FGD)), 0.05)
    return fine if fine.sum() > 0.3 * rough.sum() else rough


def _main_components(mask: Mask, share: float) -> Mask:
    kept = [piece for piece in components(mask) if piece.sum() >= share * mask.sum()]
    return np.asarray(np.any(kept or [mask], axis=0))


def _z_scores(values: Vectors) -> Vectors:
    return np.asarray((values - values.mean()) / (values.std() + 1e-6), np.float32)


def _isodata_threshold(values: Vectors) -> float:
    """The value midway between the means of those above it and those below."""
    middle = float(values.min() + values.max()) / 2
    for _ in range(10):
        above = values > middle
        if above.all() or not above.any():
            break
        middle = float(values[above].mean() + values[~above].mean()) / 2
    return middle

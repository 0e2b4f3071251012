"""A picture as a graph of patches, and which of them are a hand."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ..detectors.boxes import Box
from ..embedding import Embedder, Vectors, size_for, unit
from . import drawn
from .pictures import Mask, cell_colours, cells_in, components, dilated

_PATCHES = 24 * 24

# Likeness to a drawn hand: enough by itself; enough for skin that comes in from the picture's
# edge; and enough for such skin where the detector also saw a person.
_PLAIN_HAND, _LIKELY_HAND, _FAINT_HAND = 0.27, 0.2, 0.11


class PatchGraph:
    """A picture's patches, linked by how alike and how near they are."""

    def __init__(self, embedder: Embedder, image: Image.Image, people: Sequence[Box]) -> None:
        _, self.patches, attention = embedder.attend(image, size_for(image, _PATCHES))
        self.shape = self.patches.shape[:2]
        self.attention = attention.mean(axis=-1)
        self.directions = drawn.directions(embedder)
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

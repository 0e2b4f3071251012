"""A close look at one thing, taken in the same way when teaching and when searching."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from ..embedding import PATCH, Embedder, Vectors, unit
from . import drawn

CROP_CELLS = 12
CROP_SIZE = CROP_CELLS * PATCH, CROP_CELLS * PATCH
CROP_MARGIN = 0.12

_OFF_CENTRE = (
    np.square((np.indices((CROP_CELLS, CROP_CELLS)) + 0.5) / CROP_CELLS - 0.5).sum(axis=0).ravel()
)
_CENTRAL = np.exp(-_OFF_CENTRE / (2 * 0.25**2))


@dataclass(frozen=True)
class CropFeatures:
    whole: Vectors
    patches: Vectors
    """A row for each cell."""
    weights: Vectors
    """How likely each cell is to be on whatever the spot holds."""


def crop_features(embedder: Embedder, picture: Image.Image) -> CropFeatures:
    whole, patches, attention = embedder.attend(picture, CROP_SIZE)
    flat, blur = patches.reshape(CROP_CELLS**2, -1), drawn.blur_direction(embedder)
    # All blurred things look a little alike, which says nothing of what they are.
    sharpened = unit(flat - np.outer(flat @ blur, blur))
    return CropFeatures(whole, sharpened, _CENTRAL * np.sqrt(attention.mean(axis=-1).ravel()))

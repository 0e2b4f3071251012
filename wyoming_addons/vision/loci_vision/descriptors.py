"""Vectors that say whether two things, or two views, look alike.

The core's thresholds for look-alikes and rooms were measured on these.
docs/design/certainty.md has how.
"""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from .detectors.boxes import Box, crop, widened
from .embedding import Embedder, Vectors, size_for, unit

VERSION = 1
"""Raise this when either vector changes, so that new vectors are not compared with old ones."""

_THING_SIZE = 84, 84
# Some surroundings are included, as only they tell a plain door from a refrigerator.
_THING_MARGIN = 0.15

_SCENE_PATCHES = 12 * 9

# The model finds any two bedrooms alike. Their colours tell them apart.
_COLOUR_WEIGHT = 0.5
_COLOUR_SIZE = 64, 48
_COLOUR_STEPS = 5
# Added to each channel, so that noise in the shadows has no hue.
_BLACK_LEVEL = 8
# Flattens the histogram, so that a small red rug still counts beside a large white wall.
_SHARE_POWER = 0.3


def appearances(embedder: Embedder, image: Image.Image, boxes: Sequence[Box]) -> list[Vectors]:
    """Return each box's mean patch. It tells two cups apart better than the class token does."""
    crops = (crop(image, widened(box, _THING_MARGIN)) for box in boxes)
    return [unit(embedder.embed(each, _THING_SIZE)[1].mean(axis=(0, 1))) for each in crops]


def scene(embedder: Embedder, image: Image.Image) -> Vectors:
    """Return the class token of the whole view, followed by its colour histogram."""
    token, _ = embedder.embed(image, size_for(image, _SCENE_PATCHES))
    return unit(np.concatenate([token, _COLOUR_WEIGHT * _colours(image)]))


def _colours(image: Image.Image) -> Vectors:
    """A histogram of colours relative to the median pixel, so that lighting does not change it."""
    small = image.resize(_COLOUR_SIZE, Image.Resampling.BOX, reducing_gap=10)
    rgb = np.asarray(small, np.float32).reshape(-1, 3)
    logs = np.log(rgb + _BLACK_LEVEL)
    red, green, blue = (logs - np.median(logs, axis=0)).T
    axes = np.stack([red - green, blue - green, (red + green + blue) / 6], axis=1)
    counts, _ = np.histogramdd(axes.clip(-1, 1), _COLOUR_STEPS, [(-1, 1)] * 3)
    middle = _COLOUR_STEPS // 2
    counts[middle, middle] = 0  # Grey is ignored, as every room has it.
    shares = counts.ravel().astype(np.float32) ** _SHARE_POWER
    return unit(shares - shares.mean())

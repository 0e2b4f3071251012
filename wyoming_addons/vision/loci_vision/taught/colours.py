"""Compare colours. The model mostly sees shape and kind, and colour tells two of a kind apart."""

import numpy as np
from PIL import Image

from ..embedding import Vectors

_TINTS = np.linspace(-2.75, 2.75, 11, dtype=np.float32)
_LIGHTS = np.linspace(3.3, 5.5, 4, dtype=np.float32)
_SAMPLES = 3  # Along each side of a cell.
_MOST_GAIN = 1.3

BINS = len(_TINTS) ** 2 * len(_LIGHTS)
BALANCES = 2
"""Each histogram is kept twice, as seen and white-balanced, since either may match better."""


def illuminant(image: Image.Image) -> Vectors:
    """Estimate the light's colour as RGB gains around 1, assuming that bright areas are grey."""
    rgb = np.asarray(image.resize((48, 48), Image.Resampling.BOX), np.float32).reshape(-1, 3)
    unclipped = rgb[rgb.max(axis=1) < 250]
    bright = ((unclipped if len(unclipped) else rgb) ** 4).mean(axis=0) ** 0.25 + 1
    return np.asarray((bright / bright.mean()).clip(1 / _MOST_GAIN, _MOST_GAIN), np.float32)


def cell_histograms(image: Image.Image, side: int, light: Vectors) -> Vectors:
    """Return a colour histogram for each white balance and each cell of a square grid."""
    rgb = np.asarray(image.resize((side * _SAMPLES,) * 2, Image.Resampling.BOX), np.float32)
    cells = rgb.reshape(side, _SAMPLES, side, _SAMPLES, 3).swapaxes(1, 2).reshape(side**2, -1, 3)
    # With log ratios, a shadow changes only the lightness and not the tint.
    red, green, blue = np.moveaxis(np.log(np.stack([cells, cells / light]) + 20), -1, 0)
    # Bins are finest near grey, where most things are.
    redness, blueness = (
        _soft_bins(np.arcsinh(tint / 0.15), _TINTS)
        for tint in (red - green, blue - (red + green) / 2)
    )
    tints = (redness[..., None] * blueness[..., None, :]).reshape(*red.shape, -1)
    shares = tints.swapaxes(-1, -2) @ _soft_bins((red + green + blue) / 3, _LIGHTS)
    return np.asarray(shares.reshape(BALANCES, side**2, BINS) / _SAMPLES**2, np.float32)


def histograms(cells: Vectors, weights: Vectors) -> Vectors:
    """Combine the cells' histograms by weight, into a unit vector for each white balance."""
    return np.asarray(np.sqrt((weights / weights.sum()).astype(np.float32) @ cells), np.float32)


def agreement(some: Vectors, others: Vectors) -> float:
    """1 for the same colours, and 0 for none in common."""
    return float((some @ others.T).max().clip(0, 1) ** 1.5)


def _soft_bins(values: Vectors, centres: Vectors) -> Vectors:
    away = (values.clip(centres[0], centres[-1])[..., None] - centres) / (centres[1] - centres[0])
    shares = np.exp(-np.square(away) / (2 * 0.65**2))
    return np.asarray(shares / shares.sum(axis=-1, keepdims=True), np.float32)

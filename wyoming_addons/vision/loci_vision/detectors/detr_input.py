"""What the DETR graph is fed: a picture of any shape, and the position code for that shape."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# Far below the 800-pixel side that DETR was trained at, for a quarter of the work.
PIXELS = 512 * 384
LONGEST_SIDE = 1000

_STRIDE = 32
_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32) * 255


def preprocess(image: Image.Image) -> NDArray[np.float32]:
    """The picture at the model's area, in its own proportions."""
    scale = min(math.sqrt(PIXELS / (image.width * image.height)), LONGEST_SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return normalised(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.2))


def normalised(image: Image.Image) -> NDArray[np.float32]:
    """A batch of one picture, scaled as for any network that was trained on ImageNet."""
    rgb = np.asarray(image, np.float32)
    return np.ascontiguousarray(((rgb - _MEAN) / _DEVIATION).transpose(2, 0, 1)[None], np.float32)


@lru_cache(maxsize=8)
def position_encoding(height: int, width: int, channels: int) -> NDArray[np.float32]:
    """DETR's sine code for each cell of the backbone's output, row by row."""
    rows, columns = math.ceil(height / _STRIDE), math.ceil(width / _STRIDE)
    wavelengths = 10000 ** (np.arange(channels // 4) / (channels // 4))

    def code(cells: int) -> NDArray[np.float64]:
        angles = (np.arange(1, cells + 1) / cells * 2 * np.pi)[:, None] / wavelengths
        return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(cells, -1)

    down, across = np.repeat(code(rows), columns, axis=0), np.tile(code(columns), (rows, 1))
    return np.hstack([down, across]).astype(np.float32)

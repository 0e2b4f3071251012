"""Images: decoding files, reading their metadata, and making thumbnails and model inputs."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_MEAN = np.array([0.485, 0.456, 0.406], np.float32) * 255
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32) * 255


def imagenet_input(image: Image.Image) -> NDArray[np.float32]:
    """A batch of one picture, scaled as for any network that was trained on ImageNet."""
    rgb = np.asarray(image, np.float32)
    return np.ascontiguousarray(((rgb - _MEAN) / _DEVIATION).transpose(2, 0, 1)[None], np.float32)

"""An ImageNet classifier, trained on other photos than the detector, that looks at one box."""

import logging
from pathlib import Path

import numpy as np
from PIL import Image

from .. import runtime
from ..common import models
from ..common.errors import first_line
from ..detectors import detr_input
from ..detectors.boxes import Array, Box, crop, widened
from .kinds import IMAGENET_CLASSES

MODEL = "timm/resnet50.a1_in1k"
WEIGHTS = "model.safetensors"

# Raise this when the graph changes, so that every host prepares its model again.
_GRAPH_VERSION = 1

# Half the work of the 224 pixels that it was trained at. Most boxes are smaller anyway.
_SIDE = 160
_MARGIN = 0.1
# Softened, so that coming second to a similar class still counts for something.
_TEMPERATURE = 2

_LOGGER = logging.getLogger(__name__)


class Classifier:
    def __init__(self, path: Path, threads: int) -> None:
        self._session = runtime.open_session(path, threads)

    def support(self, image: Image.Image, box: Box, label: str) -> float:
        """The log of the chance that the box holds one of the label's `IMAGENET_CLASSES`."""
        softened = self.logits(crop(image, widened(box, _MARGIN))) / _TEMPERATURE
        total = np.logaddexp.reduce
        return float(total(softened[list(IMAGENET_CLASSES[label])]) - total(softened))

    def logits(self, image: Image.Image) -> Array:
        return np.asarray(self._session.run(None, {"pixels": _pixels(image)})[0][0])


def load(models_dir: Path, threads: int, int8: bool = True) -> Classifier:
    stem = MODEL.replace("/", "--")
    path = models_dir / f"{stem}.v{_GRAPH_VERSION}.{'int8' if int8 else 'fp32'}.onnx"

    def make(scratch: Path) -> bytes:
        from . import classifier_graph

        _LOGGER.info("Preparing %s in %s. This happens once.", MODEL, models_dir)
        weights = models.download(MODEL, WEIGHTS, into=scratch, flag="--model")
        return classifier_graph.convert(weights, _pixels, threads, int8)

    if path.is_file():
        try:
            return Classifier(path, threads)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            _LOGGER.warning("%s is damaged (%s)", path, first_line(error))
            path.unlink(missing_ok=True)
    return Classifier(models.prepared_file(path, make), threads)


def _pixels(image: Image.Image) -> Array:
    square = image.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, reducing_gap=2)
    return detr_input.normalised(square)

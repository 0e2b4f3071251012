"""The default detector: DETR on ONNX Runtime."""

import hashlib
import json
import logging
import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .. import runtime
from ..common import models
from ..images import imagenet_input
from . import boxes
from .labels import COCO, usual_name

CONFIG = "config.json"
WEIGHTS = "model.safetensors"

# Raise this when the graph changes, so that every host prepares its model again.
_GRAPH_VERSION = 1

# Much smaller than the 800-pixel side that DETR was trained at. It takes a quarter of the work.
PIXELS = 512 * 384
LONGEST_SIDE = 1000

_STRIDE = 32

_LOGGER = logging.getLogger(__name__)


class Detr:
    cutoffs = boxes.DETR_CUTOFFS
    longest_side = LONGEST_SIDE

    def __init__(self, name: str, path: Path, threads: int) -> None:
        self.name = name
        self._session = runtime.open_session(path, threads)
        self._channels = self._session.get_inputs()[1].shape[1]
        names = json.loads(self._session.get_modelmeta().custom_metadata_map["names"])
        self._classes = _class_labels(names)
        self.labels: Sequence[str] = tuple(dict.fromkeys(filter(None, self._classes)))

    def detect(self, image: Image.Image, floor: float | None = None) -> list[boxes.Detection]:
        logits, centred = self.run(preprocess(image))
        exponentials = np.exp(logits - logits.max(axis=1, keepdims=True))
        probabilities = (exponentials / exponentials.sum(axis=1, keepdims=True))[:, :-1]
        floor = floor or self.cutoffs.floor
        # Under a low floor a query's second choice counts too, as "couch" does after "bed".
        queries, classes = np.nonzero(probabilities >= floor)
        return boxes.select(
            boxes.corners(centred)[queries],
            probabilities[queries, classes],
            classes,
            self._classes,
            floor,
        )

    def run(self, pixels: boxes.Array) -> tuple[boxes.Array, boxes.Array]:
        """Each query's logits, and its box as centre and size."""
        positions = position_encoding(*pixels.shape[2:], self._channels)
        logits, centred = self._session.run(None, {"pixels": pixels, "positions": positions})
        return logits, centred


def load(source: str | Path, models_dir: Path, threads: int, int8: bool = True) -> Detr:
    """Load a DETR by its Hugging Face name or from a checkpoint's folder, preparing it once."""
    if isinstance(source, Path):
        name, weights = source.resolve().name, (source / WEIGHTS).stat()
        identity = f"{weights.st_size} {weights.st_mtime_ns}".encode()
        digest = hashlib.sha256(identity + (source / CONFIG).read_bytes()).hexdigest()
        stem = f"{name}-{digest[:12]}"
    else:
        name, stem = source, source.replace("/", "--")
    path = models_dir / f"{stem}.v{_GRAPH_VERSION}.{'int8' if int8 else 'fp32'}.onnx"

    def make(scratch: Path) -> bytes:
        from ..graphs import detr as graph

        def get(file: str) -> Path:
            return (
                source / file
                if isinstance(source, Path)
                else models.download(name, file, into=scratch, flag="--model")
            )

        _LOGGER.info("Preparing %s in %s. This happens once.", name, models_dir)
        return graph.convert(
            graph.read_config(get(CONFIG)), get(WEIGHTS), preprocess, threads, int8
        )

    return runtime.load_prepared(path, lambda file: Detr(name, file, threads), make)


def _class_labels(names: list[str]) -> list[str]:
    """A label for each class. It is empty for the ids that COCO defines but never uses."""
    labels = [usual_name(name) for name in names]
    if set(COCO) <= set(labels) and len(labels) == 91:
        return [label if label in COCO else "" for label in labels]
    return ["" if label == "n/a" else label for label in labels]


def preprocess(image: Image.Image) -> NDArray[np.float32]:
    """Resize the picture to about `PIXELS`, keeping its proportions, and normalise it."""
    scale = min(math.sqrt(PIXELS / (image.width * image.height)), LONGEST_SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return imagenet_input(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.2))


@lru_cache(maxsize=8)
def position_encoding(height: int, width: int, channels: int) -> NDArray[np.float32]:
    """DETR's sine position encoding, for each cell of the backbone's output, row by row."""
    rows, columns = math.ceil(height / _STRIDE), math.ceil(width / _STRIDE)
    wavelengths = 10000 ** (np.arange(channels // 4) / (channels // 4))

    def code(cells: int) -> NDArray[np.float64]:
        angles = (np.arange(1, cells + 1) / cells * 2 * np.pi)[:, None] / wavelengths
        return np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(cells, -1)

    down, across = np.repeat(code(rows), columns, axis=0), np.tile(code(columns), (rows, 1))
    return np.hstack([down, across]).astype(np.float32)

"""Image embeddings: DINOv2 on ONNX Runtime, for a picture of any size."""

import hashlib
import logging
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import runtime
from .common import models
from .common.errors import StartupError, first_line
from .graphs import DINOV2_PATCH
from .images import imagenet_input
from .settings import DEFAULT_EMBEDDING_MODEL

Vectors = NDArray[np.float32]

CONFIG = "config.json"
WEIGHTS = "model.safetensors"
PATCH = DINOV2_PATCH

# Raise this when the graph changes: hosts prepare the model again, and old vectors are not used.
_GRAPH_VERSION = 1

_LOGGER = logging.getLogger(__name__)


class Embedder:
    def __init__(self, name: str, path: Path, threads: int) -> None:
        self.name = name
        """Vectors may be compared only with those made under the same name."""
        self._session = runtime.open_session(path, threads)

    def embed(self, image: Image.Image, size: tuple[int, int]) -> tuple[Vectors, Vectors]:
        """A unit vector for the whole RGB picture, and one for each patch, by row and column.

        The picture is first stretched to `size`: width and height, in multiples of `PATCH`.
        """
        return self.attend(image, size)[:2]

    def attend(self, image: Image.Image, size: tuple[int, int]) -> tuple[Vectors, Vectors, Vectors]:
        """As `embed`, and the share of the model's attention that each patch has, for each head."""
        width, height = size
        if min(size) < PATCH or width % PATCH or height % PATCH:
            raise ValueError(f"The size must be in multiples of {PATCH} pixels, not {size}.")
        pixels = imagenet_input(image.resize(size, Image.Resampling.BICUBIC, reducing_gap=3))
        tokens, attention = self._session.run(None, {"pixels": pixels})
        grid = height // PATCH, width // PATCH, -1
        shares = attention[:, 1:] / attention[:, 1:].sum(axis=1, keepdims=True)
        return unit(tokens[0, 0]), unit(tokens[0, 1:]).reshape(grid), shares.T.reshape(grid)


def unit(vectors: Vectors) -> Vectors:
    """Each vector at length one. A vector of zeros stays as it is."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)


def size_for(image: Image.Image, patches: int) -> tuple[int, int]:
    """The size, in the picture's own proportions, that has about so many patches."""
    columns = min(max(round(math.sqrt(patches * image.width / image.height)), 1), patches)
    return columns * PATCH, max(round(patches / columns), 1) * PATCH


def load(model: str, models_dir: Path, threads: int, int8: bool = True) -> Embedder:
    """Load a DINOv2 by its Hugging Face name or from a checkpoint's folder, preparing it once."""
    folder = Path(model).expanduser()
    local = folder.is_dir()
    source = f"{folder.resolve().name}-{_digest(folder)}" if local else model
    name = f"{source}.v{_GRAPH_VERSION}.{'int8' if int8 else 'fp32'}"
    path = models_dir / f"{name.replace('/', '--')}.onnx"

    def make(scratch: Path) -> bytes:
        from .graphs import dinov2

        def get(file: str) -> Path:
            return (
                folder / file
                if local
                else models.download(model, file, into=scratch, flag="--model")
            )

        _LOGGER.info("Preparing %s in %s. This happens once.", model, models_dir)
        return dinov2.convert(dinov2.read_config(get(CONFIG)), get(WEIGHTS), int8)

    return runtime.load_prepared(path, lambda file: Embedder(name, file, threads), make)


def _digest(folder: Path) -> str:
    """Hash the contents, so that a restored or copied folder keeps its name and its vectors."""
    digest = hashlib.sha256()
    try:
        for name in (CONFIG, WEIGHTS):
            with (folder / name).open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    except OSError as error:
        raise StartupError(
            f"Cannot read the embedding model in {folder} ({first_line(error)}). "
            f"The folder needs the {CONFIG} and {WEIGHTS} of a model like "
            f"{DEFAULT_EMBEDDING_MODEL}."
        ) from error
    return digest.hexdigest()[:12]

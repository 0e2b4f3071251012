"""The two PP-OCR networks that rapidocr's wheel ships.

They are run directly. rapidocr's pipeline gives one score for a whole line, where a dose needs
one for each digit, and it downloads any model that it misses.
"""

import importlib.util
from pathlib import Path

import cv2
import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

from ..common.errors import StartupError
from ..runtime import open_session

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float32]

STRIP_HEIGHT = 48
_STRIDE = 32


class Networks:
    def __init__(self, threads: int) -> None:
        self._detector = open_session(_shipped("PP-OCRv6_det_small.onnx"), threads)
        self._recogniser = open_session(_shipped("PP-OCRv6_rec_small.onnx"), threads)
        listed = self._recogniser.get_modelmeta().custom_metadata_map["character"].splitlines()
        self.alphabet: list[str] = ["", *listed, " "]
        # Without this, the memory that the largest photo needed would never be released.
        self._freeing_memory = onnxruntime.RunOptions()
        self._freeing_memory.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")

    def text_map(self, pixels: Pixels, most_pixels: int, most_scale: float) -> Floats:
        """Return each point's probability of being text, on a grid of about `most_pixels`."""
        height, width = pixels.shape[:2]
        scale = min((most_pixels / (width * height)) ** 0.5, most_scale)
        size = [max(round(side * scale / _STRIDE), 1) * _STRIDE for side in (width, height)]
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        small = np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)
        return self._run(self._detector, small)[0]  # type: ignore[no-any-return]

    def character_probs(self, strip: Pixels) -> Floats:
        """Return, for each step along a strip, the probability of each entry of the alphabet."""
        return self._run(self._recogniser, strip)

    def _run(self, session: onnxruntime.InferenceSession, rgb: Pixels) -> Floats:
        bgr = rgb.transpose(2, 0, 1)[None, ::-1].astype(np.float32) / 127.5 - 1
        result: Floats = session.run(None, {"x": bgr}, self._freeing_memory)[0][0]
        return result


def _shipped(name: str) -> Path:
    package = importlib.util.find_spec("rapidocr")
    path = Path(package.origin).parent / "models" / name if package and package.origin else None
    if path is None or not path.is_file():
        raise StartupError(f"rapidocr's model {name} is missing. Install rapidocr 3.10.")
    return path

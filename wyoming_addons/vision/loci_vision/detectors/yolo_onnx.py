"""Any YOLO exported to ONNX."""

import ast
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from .. import runtime
from ..common.errors import StartupError
from . import boxes, yolo_labels, yolo_layouts

_TASKS = ("detect", "segment", "pose")
_INPUT_TYPES = {"tensor(float)": np.float32, "tensor(float16)": np.float16}

# What YOLO models are trained with, unless their metadata says otherwise.
_SIDE = 640
_STRIDE = 32
_PADDING = (114, 114, 114)

# An end-to-end model picks its best 300 boxes, and fails on a grid that has fewer.
_SHORTEST_SIDE = 128


class OnnxYolo:
    cutoffs = boxes.YOLO_CUTOFFS

    def __init__(self, path: Path, threads: int) -> None:
        path = _only_model_in(path) if path.is_dir() else path
        self.name = path.name
        self._session = runtime.open_session(path, threads)
        metadata = self._session.get_modelmeta().custom_metadata_map
        if metadata.get("task", "detect") not in _TASKS:
            raise self._unusable(f"its task is {metadata['task']}")
        if "RTDETR" in metadata.get("head", "") + metadata.get("description", "").upper():
            raise self._unusable("it is an RT-DETR, which only the ultralytics engine runs")

        self._input, *others = self._session.get_inputs()
        shape = [size if isinstance(size, int) and size > 0 else 0 for size in self._input.shape]
        if others or len(shape) != 4 or shape[1] not in (0, 3):
            raise self._unusable("its input is not one picture, [batch, 3, height, width]")
        if self._input.type not in _INPUT_TYPES:
            raise self._unusable(f"its input is a {self._input.type}, not floats")
        self._batch, _, self._fixed_height, self._fixed_width = shape
        self._stride = max(int(metadata.get("stride", _STRIDE)), _STRIDE)
        usual_side = int(np.max(ast.literal_eval(metadata.get("imgsz", str(_SIDE)))))
        self._input_size = self._fixed_width or usual_side, self._fixed_height or usual_side
        self.longest_side = max(self._input_size)

        self._classes = yolo_labels.class_labels(path, metadata)
        self.labels: Sequence[str] = tuple(dict.fromkeys(filter(None, self._classes)))
        keypoint_columns = math.prod(ast.literal_eval(metadata.get("kpt_shape", "[0]")))
        outputs = self._run(Image.new("RGB", self._canvas_for(*self._input_size), _PADDING))
        try:
            self._output, self._layout = yolo_layouts.recognise_layout(
                outputs, len(self._classes), keypoint_columns
            )
        except ValueError as error:
            raise self._unusable(str(error)) from error

    def detect(self, image: Image.Image, floor: float | None = None) -> list[boxes.Detection]:
        scale = min(self._input_size[0] / image.width, self._input_size[1] / image.height)
        width, height = (max(1, round(side * scale)) for side in image.size)
        canvas = Image.new("RGB", self._canvas_for(width, height), _PADDING)
        left, top = (canvas.width - width) // 2, (canvas.height - height) // 2
        canvas.paste(image.resize((width, height), Image.Resampling.BILINEAR), (left, top))
        corners, confidences, classes = self._layout.read(self._run(canvas)[self._output])
        fractions = (corners - [left, top, left, top]) / [width, height, width, height]
        floor = floor or self.cutoffs.floor
        return boxes.select(fractions, confidences, classes, self._classes, floor)

    def _canvas_for(self, width: int, height: int) -> tuple[int, int]:
        """The model's own size; or, where that is free, the least that holds the picture."""
        width, height = max(width, _SHORTEST_SIDE), max(height, _SHORTEST_SIDE)
        return (
            self._fixed_width or math.ceil(width / self._stride) * self._stride,
            self._fixed_height or math.ceil(height / self._stride) * self._stride,
        )

    def _run(self, canvas: Image.Image) -> list[boxes.Array]:
        pixels = np.asarray(canvas, np.float32).transpose(2, 0, 1)[None] / 255
        batch = pixels.repeat(self._batch or 1, axis=0).astype(_INPUT_TYPES[self._input.type])
        return list(self._session.run(None, {self._input.name: batch}))

    def _unusable(self, cause: str) -> StartupError:
        return StartupError(
            f"Cannot use {self.name}: {cause}. Give a YOLO detection model (v5, v8, v10, 11 or "
            "26) with a name for each class, such as `yolo export format=onnx` makes."
        )


def _only_model_in(folder: Path) -> Path:
    found = sorted(
        path
        for path in folder.iterdir()
        # macOS leaves a "._" twin of each file that it copies to a share.
        if path.suffix.lower() == ".onnx" and not path.name.startswith(".")
    )
    if not found:
        raise StartupError(f"{folder} holds no .onnx file. Put a YOLO model there.")
    if len(found) > 1:
        names = ", ".join(path.name for path in found)
        raise StartupError(f"{folder} holds several models ({names}). Give the path of one.")
    return found[0]

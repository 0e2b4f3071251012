"""Any YOLO exported to ONNX. Its class names and the layout of its output are found on loading."""

import ast
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from .. import runtime, wordlists
from ..common.errors import StartupError
from . import boxes
from .boxes import Array, corners
from .labels import usual_name

_TASKS = ("detect", "segment", "pose")
_INPUT_TYPES = {"tensor(float)": np.float32, "tensor(float16)": np.float16}

# What YOLO models are trained with, unless their metadata says otherwise.
_SIDE = 640
_STRIDE = 32
_PADDING = (114, 114, 114)

# An end-to-end model picks its best 300 boxes, and fails on a grid that has fewer.
_SHORTEST_SIDE = 128

_SHARED_FILES = ("labels.txt", "classes.txt", "labelmap.txt", "coco.names")
_NUMBERED = re.compile(r"(\d+)(?:\s*[:,;]\s*|\s+)(\S.*)")

# Box coordinates in pixels always go well past this. Smaller ones must be fractions.
_LEAST_PIXEL_EXTENT = 16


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

        self._classes = class_labels(path, metadata)
        self.labels: Sequence[str] = tuple(dict.fromkeys(filter(None, self._classes)))
        keypoint_columns = math.prod(ast.literal_eval(metadata.get("kpt_shape", "[0]")))
        outputs = self._run(Image.new("RGB", self._canvas_for(*self._input_size), _PADDING))
        try:
            self._output, self._layout = _recognise_layout(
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
        """The model's input size if it is fixed, else the smallest size that holds the picture."""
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


def class_labels(model: Path, metadata: Mapping[str, str]) -> list[str]:
    """A label for each class, in the model's order."""
    names = _names_from_metadata(metadata.get("names", "")) or _names_from_file(model)
    return [usual_name(name) for name in names]


def _names_from_metadata(text: str) -> list[str]:
    try:
        names = ast.literal_eval(text)
        if isinstance(names, dict):
            return _in_order({int(index): str(name) for index, name in names.items()})
    except (ValueError, SyntaxError, TypeError):
        return []
    return [str(name) for name in names] if isinstance(names, list | tuple) else []


def _names_from_file(model: Path) -> list[str]:
    own = [model.with_suffix(suffix) for suffix in (".txt", ".names")]
    for path in (*own, *map(model.with_name, _SHARED_FILES)):
        if not path.is_file():
            continue
        lines = [line.rstrip(",;") for line in wordlists.lines(wordlists.read_text(path))]
        matches = filter(None, map(_NUMBERED.fullmatch, lines))
        numbered = {int(match[1]): match[2] for match in matches}
        if names := (len(numbered) == len(lines) and _in_order(numbered)) or lines:
            return names
    raise StartupError(
        f"{model.name} does not name its classes. Put a labels.txt beside it, "
        "with one name on each line, in the model's order."
    )


def _in_order(names: Mapping[int, str]) -> list[str]:
    """Empty unless the numbers count up from 0 or 1. In "10 mm socket", 10 is not an index."""
    numbers = sorted(names)
    consecutive = any(numbers == list(range(first, first + len(names))) for first in (0, 1))
    return [names[number] for number in numbers] if consecutive else []


@dataclass(frozen=True)
class Layout:
    """What a row holds. Mask and keypoint columns may follow, and are ignored.

    v5: centre, size, objectness, a score for each class.
    v8: centre, size, a score for each class.
    end-to-end: corners, confidence, class.
    """

    kind: Literal["v5", "v8", "end-to-end"]
    classes: int
    transposed: bool = False

    def read(self, output: Array) -> tuple[Array, Array, Array]:
        """The corners in input pixels, the confidence and the class of each row."""
        rows = (output[0].T if self.transposed else output[0]).astype(np.float32, copy=False)
        if self.kind == "end-to-end":
            return rows[:, :4], rows[:, 4], rows[:, 5]
        if self.kind == "v5":
            scores = rows[:, 5 : 5 + self.classes] * rows[:, 4:5]
        else:
            scores = rows[:, 4 : 4 + self.classes]
        return corners(rows), scores.max(axis=1), scores.argmax(axis=1)


def _recognise_layout(
    outputs: Sequence[Array], classes: int, keypoint_columns: int
) -> tuple[int, Layout]:
    """Which output holds the boxes, and how. Raises ValueError, with the cause, if none does."""
    shapes = ", ".join(str(list(output.shape)) for output in outputs)
    tables = [index for index, output in enumerate(outputs) if output.ndim == 3]
    if len(tables) != 1:
        raise ValueError(f"its outputs, {shapes}, are not one table of boxes")
    table = outputs[tables[0]]
    # A segmentation model's second output has a plane for each mask column.
    mask_columns = next((output.shape[1] for output in outputs if output.ndim == 4), 0)
    for extra in (mask_columns + keypoint_columns, 0):
        if layout := _fitting_layout(table, classes, extra):
            _check_values(table, layout)
            return tables[0], layout
    raise ValueError(f"its output, {shapes}, does not fit its {classes} class names")


def _fitting_layout(table: Array, classes: int, extra: int) -> Layout | None:
    _, rows, columns = table.shape
    # With one class, v5 has six columns too; but its sixth is a score, not a class number.
    if columns == 6 + extra and np.isin(table[0, :, 5], np.arange(classes)).all():
        is_v8_with_six_boxes = rows == 4 + classes + extra and table[0, :, 4].max() > 1
        if not is_v8_with_six_boxes:
            return Layout("end-to-end", classes)
    if rows == 4 + classes + extra:
        return Layout("v8", classes, transposed=True)
    if columns == 5 + classes + extra:
        return Layout("v5", classes)
    return None


def _check_values(table: Array, layout: Layout) -> None:
    boxes, confidences, _ = layout.read(table)
    if ((confidences < 0) | (confidences > 1.001)).any():
        raise ValueError("its scores are not between 0 and 1")
    if layout.kind != "end-to-end" and 0 < np.abs(boxes).max(initial=0) < _LEAST_PIXEL_EXTENT:
        raise ValueError("its boxes are not in pixels")

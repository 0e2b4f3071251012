"""The ways in which YOLO exports lay out their boxes, and how to tell them apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .boxes import Array, corners

# A grid of boxes in pixels reaches far past this, whatever the picture.
_LEAST_PIXEL_EXTENT = 16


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


def recognise_layout(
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

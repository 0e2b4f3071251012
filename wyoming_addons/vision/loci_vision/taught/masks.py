"""Masks, boxes and windows on a picture."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..detectors.boxes import Box
from ..embedding import Vectors

Mask = NDArray[np.bool_]

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)


def coverage(mask: Mask, grid: tuple[int, ...]) -> Vectors:
    """The share of each cell of a grid, given as rows and columns, that the mask covers."""
    shares = cv2.resize(mask.astype(np.float32), (grid[1], grid[0]), interpolation=cv2.INTER_AREA)
    return np.asarray(shares, np.float32)


def cell_colours(image: Image.Image, grid: tuple[int, ...]) -> Vectors:
    """The mean red, green and blue of each cell of a grid."""
    return np.asarray(image.resize((grid[1], grid[0]), Image.Resampling.BOX), np.float32)


def components(mask: Mask) -> list[Mask]:
    count, labels = cv2.connectedComponents(mask.astype(np.uint8))
    return [labels == label for label in range(1, count)]


def dilated(mask: Mask, cells: int = 1) -> Mask:
    return np.asarray(
        cv2.dilate(mask.astype(np.uint8), np.ones((2 * cells + 1,) * 2, np.uint8)) > 0
    )


def box_of(mask: Mask) -> Box:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    rows, columns = mask.shape
    return left / columns, top / rows, (left + width) / columns, (top + height) / rows


def cells_in(box: Box, grid: tuple[int, ...]) -> Mask:
    """The cells whose centres are in the box, or else the one at its centre."""
    down, across = ((np.arange(count) + 0.5) / count for count in grid[:2])
    mask = np.outer((down >= box[1]) & (down <= box[3]), (across >= box[0]) & (across <= box[2]))
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    mask[np.abs(down - y).argmin(), np.abs(across - x).argmin()] = True
    return mask


def around(box: Box, size: tuple[int, int], margin: float) -> Box:
    """The square, in pixels, that holds the box with a margin. It may reach past the picture."""
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    side = max((box[2] - box[0]) * size[0], (box[3] - box[1]) * size[1], 4) * (1 + 2 * margin)
    across, down = side / 2 / size[0], side / 2 / size[1]
    return x - across, y - down, x + across, y + down


def clipped(box: Box) -> Box:
    left, top, right, bottom = (min(max(float(edge), 0.0), 1.0) for edge in box)
    return left, top, right, bottom


def within(box: Box, window: Box) -> Box:
    """The box as fractions of a window on the same picture."""
    x, y, width, height = window[0], window[1], window[2] - window[0], window[3] - window[1]
    return (box[0] - x) / width, (box[1] - y) / height, (box[2] - x) / width, (box[3] - y) / height


def out_of(box: Box, window: Box) -> Box:
    """The reverse of `within`."""
    return within(box, within(WHOLE, window))


def cut(image: Image.Image, window: Box, size: tuple[int, int]) -> Image.Image:
    """The window's pixels at a size. What lies past the picture's edge is grey."""
    seen = clipped(window)
    left, top, right, bottom = (
        round(edge * side) for edge, side in zip(within(seen, window), size * 2, strict=True)
    )
    source = (
        seen[0] * image.width,
        seen[1] * image.height,
        seen[2] * image.width,
        seen[3] * image.height,
    )
    part = image.resize(
        (max(right - left, 1), max(bottom - top, 1)), Image.Resampling.BICUBIC, source
    )
    picture = Image.new(image.mode, size, "grey" if image.mode == "RGB" else 0)
    picture.paste(part, (left, top))
    return picture


def mask_in(mask: Mask, window: Box, size: tuple[int, int]) -> Mask:
    """As `cut`, for a mask."""
    return np.asarray(cut(Image.fromarray(mask.astype(np.uint8) * 255), window, size)) > 127

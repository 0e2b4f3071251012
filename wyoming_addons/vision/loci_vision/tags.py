"""Finds AprilTags of the 36h11 family, with corners exact enough for a pose."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

_Points = NDArray[np.float64]

# Six cells of code and the black border.
_CELLS = 8
_SMALLEST_SIDE_PX = 8
# Corners are rounded by blur, so each edge is sampled away from its ends.
_ALONG = np.linspace(0.12, 0.88, 24)
_ACROSS = np.linspace(-1, 1, 25)
# Undoes the camera's gamma. In a gamma-encoded picture, blur makes black areas look smaller.
_LIGHT = np.linspace(0, 1, 256, dtype=np.float32) ** 2


@dataclass(frozen=True)
class Tag:
    id: int
    corners: list[tuple[float, float]]
    """Clockwise from the printed tag's top left. (0, 0) is the image's top left corner."""


def find(image: Image.Image, full_size: tuple[int, int]) -> list[Tag]:
    """Return every tag, repeats included, in pixels of an image of `full_size`."""
    grey = np.asarray(image.convert("L"))
    light = _LIGHT[grey]
    scale = np.divide(full_size, image.size)
    tags: list[Tag] = []
    # Blurred tags decode better in linear light, and tags in shadow in the original grey levels.
    for picture in (grey, cv2.convertScaleAbs(light, alpha=255 / max(float(light.max()), 1e-3))):
        for tag_id, outline in _outlines(picture):
            middle = ((outline.mean(axis=0) + 0.5) * scale).tolist()
            if not any(_holds(tag, middle) for tag in tags):
                corners = (_refined(light, _refined(light, outline)) + 0.5) * scale
                tags.append(Tag(tag_id, [(round(x, 2), round(y, 2)) for x, y in corners.tolist()]))
    return sorted(tags, key=lambda tag: (tag.id, tag.corners))


def _outlines(picture: NDArray[Any]) -> list[tuple[int, _Points]]:
    parameters = cv2.aruco.DetectorParameters()
    parameters.minMarkerPerimeterRate = 4 * _SMALLEST_SIDE_PX / max(picture.shape)
    # Sample only the middle of each cell, as its neighbours blur into the rest.
    parameters.perspectiveRemovePixelPerCell = 8
    parameters.perspectiveRemoveIgnoredMarginPerCell = 0.3
    family = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_APRILTAG_36h11)
    outlines, ids, _ = cv2.aruco.ArucoDetector(family, parameters).detectMarkers(picture)
    return [
        (int(tag_id), np.asarray(outline, np.float64).reshape(4, 2))
        for tag_id, outline in zip(() if ids is None else np.ravel(ids), outlines, strict=True)
    ]


def _holds(tag: Tag, point: list[float]) -> bool:
    return cv2.pointPolygonTest(np.array(tag.corners, np.float32), point, False) > 0


def _refined(light: NDArray[np.float32], corners: _Points) -> _Points:
    """Intersect the four edges. Blur pulls a corner inwards, but leaves the edges in place."""
    lines = [_edge(light, np.roll(corners, -side, axis=0)) for side in range(4)]
    crossings = np.cross(np.roll(lines, 1, axis=0), lines)
    with np.errstate(all="ignore"):
        refined: _Points = crossings[:, :2] / crossings[:, 2:]
    cell_px = np.linalg.norm(corners[0] - corners[2]) / _CELLS
    return refined if np.all(np.abs(refined - corners) < max(cell_px, 2)) else corners


def _edge(light: NDArray[np.float32], corners: _Points) -> _Points:
    """Return (a, b, c) of the line ax + by + c = 0 that runs by the first two corners."""
    start, end = corners[:2]
    along = end - start
    outwards = np.array([along[1], -along[0]]) / np.linalg.norm(along)
    cell_px = (start + end - corners[2] - corners[3]) @ outwards / (2 * _CELLS)
    offsets = _ACROSS * np.clip(0.8 * cell_px, 1.5, 8)
    feet = start + _ALONG[:, None] * along
    grid = (feet[:, None] + offsets[:, None] * outwards).astype(np.float32)
    profiles = cv2.remap(
        light, grid[..., 0], grid[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    rises = np.maximum(np.diff(profiles, axis=1), 0) ** 2 + 1e-12
    strengths = rises.sum(axis=1)
    shifts = rises @ (offsets[1:] + offsets[:-1]) / (2 * strengths)
    slope, shift = np.polyfit(_ALONG, shifts, 1, w=np.sqrt(strengths / strengths.max()) + 1e-3)
    ends = start + shift * outwards, end + (shift + slope) * outwards
    return np.cross([*ends[0], 1.0], [*ends[1], 1.0])

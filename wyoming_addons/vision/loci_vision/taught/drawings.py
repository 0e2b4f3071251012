"""Learns how the model embeds hands, faces, things and rooms, from rough drawings of them.

The model embeds a drawn hand much as it does a real one. So no photos are shipped, and this works
with any embedding model. The same seed always gives the same drawing.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFilter

from ..embedding import PATCH, Embedder, Vectors, unit
from .masks import Mask, coverage

_BLURRED_SIDES = (8, 12, 16, 24, 32, 40, 10, 20)


Drawing = tuple[Image.Image, Mask]
"""A picture, and the pixels that its subject covers."""
Rod = Sequence[float]
"""X and y of each end, and a radius, in hundredths of the picture."""

SIDE = 16 * PATCH
SKINS = ((232, 188, 165), (198, 140, 108), (150, 100, 72), (98, 64, 48))
_SEEDS = range(2 * len(SKINS))

_HAIRS = ((40, 30, 25), (90, 60, 35), (170, 140, 90), (150, 150, 150))
_ARM = ((50, 115, 50, 80, 12), (44, 72, 41, 54, 11), (56, 72, 58, 54, 11), (41, 74, 28, 62, 7))
_OPEN = (
    (28, 62, 17, 48, 4.6),
    (36, 50, 30, 17, 4.3),
    (46, 47, 45, 11, 4.4),
    (56, 48, 59, 15, 4.2),
    (65, 53, 73, 28, 3.7),
)
_CLOSED = (
    (28, 62, 33, 42, 5.5),
    (36, 50, 34, 32, 5),
    (46, 47, 45, 28, 5),
    (56, 48, 56, 30, 4.8),
    (65, 53, 66, 38, 4.3),
)

# Blocks as left, floor, front, right, top and back, in metres.
_SOFA = (
    (-1, 0, 0, 1, 0.42, 0.6),
    (-1, 0, 0.6, 1, 0.85, 0.85),
    (-1.2, 0, 0, -1, 0.6, 0.85),
    (1, 0, 0, 1.2, 0.6, 0.85),
)
_TABLE = (
    *((x, 0, z, x + 0.06, 0.7, z + 0.06) for x in (-0.7, 0.64) for z in (0, 0.74)),
    (-0.7, 0.7, 0, 0.7, 0.75, 0.8),
)
_BED = (
    (-0.8, 0, -0.8, 0.8, 0.5, 1),
    (-0.8, 0, 1, 0.8, 1, 1.08),
    (-0.7, 0.5, 0.6, -0.1, 0.62, 0.95),
    (0.1, 0.5, 0.6, 0.7, 0.62, 0.95),
)
_CUPBOARDS = (
    *((x, 0.08, 0.6, x + 0.56, 0.85, 1.2) for x in (-1.2, -0.6, 0, 0.6)),
    (-1.2, 0.85, 0.57, 1.2, 0.9, 1.2),
)


@dataclass(frozen=True)
class Directions:
    """Unit vectors. A patch's dot product with one says how much it looks like that kind."""

    solid: Vectors
    hand: Vectors
    face: Vectors
    room: Vectors


@lru_cache(maxsize=2)
def directions(embedder: Embedder) -> Directions:
    def means(draw: Callable[[int], Drawing]) -> tuple[Vectors, Vectors]:
        """The mean patch on the subject, and off it."""
        examples = [draw(seed) for seed in _SEEDS]
        patches = np.stack([embedder.embed(picture, picture.size)[1] for picture, _ in examples])
        covered = np.stack([coverage(mask, patches.shape[1:3]) for _, mask in examples])
        off = patches[covered == 0]
        return patches[covered > 0.7].mean(axis=0), off.sum(axis=0) / max(len(off), 1)

    lumps, background = means(lump)

    def body(draw: Callable[[int], Drawing]) -> Vectors:
        """Subtract the lumps, or every soft toy would look a little like a hand."""
        on, off = means(draw)
        return unit(on - 0.7 * lumps - 0.2 * off)

    return Directions(
        solid=unit(lumps - background),
        hand=body(hand),
        face=body(face),
        room=unit(means(room)[0] - 0.5 * lumps - 0.3 * background),
    )


@lru_cache(maxsize=2)
def blur_direction(embedder: Embedder) -> Vectors:
    """The direction that all blurred things share.

    It is apart from `directions`, which is slower to compute and is not needed for searching.
    """
    smudges = (lump(seed)[0].resize((side, side)) for seed, side in enumerate(_BLURRED_SIDES))
    patches = [embedder.embed(each, (12 * PATCH, 12 * PATCH))[1][3:-3, 3:-3] for each in smudges]
    return unit(np.mean(patches, axis=(0, 1, 2)))


def hand(seed: int) -> Drawing:
    bones = _ARM + (_CLOSED if seed % 2 else _OPEN)
    return _draw([(bone, SKINS[seed // 2 % len(SKINS)]) for bone in bones], seed * 37 - 130, seed)


def lump(seed: int) -> Drawing:
    """A shapeless thing. Half are skin-coloured, so that colour alone does not suggest a hand."""
    random = np.random.RandomState(seed)
    centre, colours = random.uniform(38, 62, 2), random.uniform(20, 250, (2, 3))
    if seed % 2 == 0:
        colours[0] = SKINS[seed // 2 % len(SKINS)]
    parts = []
    for index, radius in enumerate([random.uniform(12, 20), *random.uniform(4, 12, 4)]):
        start = centre + random.normal(0, 8, 2)
        parts.append(([*start, *(start + random.normal(0, 13, 2)), radius], colours[index % 2]))
    return _draw(parts, 0, seed)


def face(seed: int) -> Drawing:
    skin, hair = np.array(SKINS[seed // 2 % len(SKINS)]), np.array(_HAIRS[seed % len(_HAIRS)])
    clothes = np.random.RandomState(seed).uniform(20, 220, 3)
    picture, _ = _draw(
        [((50, 82, 50, 60, 9), skin * 0.85), ((25, 105, 75, 105, 24), clothes)], 0, seed
    )
    head, mask = _draw([((50, 38, 50, 51, 19), skin)], 0, seed)

    def oval(x: float, y: float, across: float, down: float, colour: ArrayLike) -> None:
        corners = np.array([x - across, y - down, x + across, y + down]) * SIDE / 100
        ImageDraw.Draw(picture).ellipse(corners.tolist(), _rgb(colour))

    oval(50, 33, 23, 25, hair)
    picture.paste(head, mask=Image.fromarray(mask))
    for x in (42, 58):
        oval(x, 34.8, 5.5, 0.8, hair * 0.6)
        oval(x, 39.5, 5.5, 4, skin * 0.72)
        oval(x, 40, 4, 1.7, (200, 192, 185))
        oval(x, 40, 1.8, 1.9, (35, 25, 20))
    oval(53, 47, 0.8, 5, skin * 0.7)
    oval(50, 52, 4, 1, skin * 0.6)
    oval(50, 59.5, 7, 2.5, skin * (0.8, 0.58, 0.58))
    oval(50, 59.3, 7, 0.3, skin * 0.35)
    return picture.filter(ImageFilter.GaussianBlur(1.3)), mask


def room(seed: int) -> Drawing:
    """A piece of furniture in a corner. All of the picture is the subject."""
    random = np.random.RandomState(seed)
    wall, floor, paint = (
        random.uniform(*span) + random.normal(0, 8, 3)
        for span in ((190, 235), (110, 200), (60, 190))
    )
    turn = random.choice([-1, 1]) * random.uniform(0.3, 0.7)
    axes = cv2.Rodrigues(np.array([-0.3, 0, 0]))[0] @ cv2.Rodrigues(np.array([0, turn, 0]))[0]
    eye = np.array([0, 0.5, 0.3]) - 3.2 * axes[2]
    picture = Image.new("RGB", (2 * SIDE, 2 * SIDE), _rgb(floor))
    side = -np.sign(eye[0]) * 1.7
    walls = ((-3, 0, 1.3, 3, 4, 1.4), (side, 0, -1.5, side + 0.01, 4, 1.3))
    furniture = sorted(
        (_SOFA, _TABLE, _BED, _CUPBOARDS)[seed % 4],
        key=lambda block: (block[1] > 0.4, -np.abs(np.clip(eye, block[:3], block[3:]) - eye).sum()),
    )
    for block in (*walls, *furniture):
        for corners, light in _faces(block, eye):
            seen = (corners - eye) @ axes.T
            points = SIDE + seen[:, :2] / seen[:, 2:].clip(0.2) * (2.2 * SIDE, -2.2 * SIDE)
            colour = (wall if block in walls else paint) * light
            ImageDraw.Draw(picture).polygon(
                points.ravel().tolist(), _rgb(colour), _rgb(colour * 0.7)
            )
    return picture.reduce(2).filter(ImageFilter.GaussianBlur(0.7)), np.ones((SIDE, SIDE), bool)


def _faces(
    block: Sequence[float], eye: NDArray[np.float64]
) -> Iterator[tuple[NDArray[np.float64], float]]:
    """The corners of each face that the eye can see, and how brightly it is lit."""
    corners = np.array(list(itertools.product(*zip(block[:3], block[3:], strict=True))))
    for axis, light in enumerate((0.7, 1.1, 0.88)):
        nearest = np.clip(eye[axis], block[axis], block[axis + 3])
        if nearest != eye[axis]:
            yield corners[corners[:, axis] == nearest][[0, 1, 3, 2]], light


def backdrop(size: tuple[int, int], seed: int) -> Image.Image:
    """Dull overlapping slabs, which stand for the furniture behind a thing."""
    random = np.random.RandomState(seed)  # Unlike default_rng, its stream is frozen.
    picture = Image.new("RGB", size, "grey")
    draw = ImageDraw.Draw(picture)
    for reach in np.geomspace(0.9, 0.08, 24) * max(size):
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) + random.normal(0, 0.15, (4, 2))
        corners = corners * reach * random.uniform(0.1, 1, 2) + random.uniform(0, size)
        colour = random.uniform(30, 235) + random.normal(0, 12, 3)
        draw.polygon(corners.ravel().tolist(), _rgb(colour))
    return picture.filter(ImageFilter.GaussianBlur(1))


def _rgb(colour: ArrayLike) -> tuple[int, ...]:
    return tuple(np.asarray(colour).clip(0, 255).astype(int).tolist())


def _draw(parts: Sequence[tuple[Rod, ArrayLike]], degrees: float, seed: int) -> Drawing:
    """Rounded, shaded rods in their colours, and the pixels that they cover."""
    points = np.stack(np.meshgrid(*[np.linspace(-50, 50, SIDE)] * 2), axis=-1)
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    points = points @ np.array([[cos, -sin], [sin, cos]]) + 50
    height, paint = np.zeros((SIDE, SIDE)), np.zeros((SIDE, SIDE, 3))
    for (*ends, radius), colour in parts:
        start, rod = np.array(ends[:2]), np.subtract(ends[2:], ends[:2])
        along = ((points - start) @ rod / (rod @ rod)).clip(0, 1)
        away = np.linalg.norm(points - start - along[..., None] * rod, axis=-1)
        rise = np.sqrt((radius**2 - away**2).clip(0) * 5 / radius)
        paint[rise > height] = colour
        height = np.maximum(height, rise)
    down, across = np.gradient(cv2.GaussianBlur(height, (0, 0), 2.5))
    light = (0.55 + 0.45 * (1 + down + across) / np.sqrt(1 + 8 * (down**2 + across**2))).clip(0.3)
    shaded = (light[..., None] ** np.array([0.8, 1.05, 1.15]) * paint).clip(0, 255)
    mask = height > 0
    pixels = np.where(mask[..., None], shaded, np.asarray(backdrop((SIDE, SIDE), seed)))
    return Image.fromarray(cv2.GaussianBlur(pixels.astype(np.uint8), (0, 0), 0.8)), mask

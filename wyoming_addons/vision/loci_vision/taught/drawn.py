"""What hands, faces, things and rooms look like to the model, learned from drawings of them.

The model sees a drawn hand much as it sees a real one. So no photo is shipped, and another
model learns its own directions.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..embedding import PATCH, Embedder, Vectors, unit
from . import drawings
from .pictures import coverage

_SEEDS = range(2 * len(drawings.SKINS))
_BLURRED_SIDES = (8, 12, 16, 24, 32, 40, 10, 20)


@dataclass(frozen=True)
class Directions:
    """Unit vectors. A patch's product with one says how much it is of that kind."""

    solid: Vectors
    hand: Vectors
    face: Vectors
    room: Vectors


@lru_cache(maxsize=2)
def directions(embedder: Embedder) -> Directions:
    def means(draw: Callable[[int], drawings.Drawing]) -> tuple[Vectors, Vectors]:
        """The mean patch on the subject, and off it."""
        examples = [draw(seed) for seed in _SEEDS]
        patches = np.stack([embedder.embed(picture, picture.size)[1] for picture, _ in examples])
        covered = np.stack([coverage(mask, patches.shape[1:3]) for _, mask in examples])
        off = patches[covered == 0]
        return patches[covered > 0.7].mean(axis=0), off.sum(axis=0) / max(len(off), 1)

    lumps, background = means(drawings.lump)

    def body(draw: Callable[[int], drawings.Drawing]) -> Vectors:
        """Without the lumps taken away, every soft toy is a little like a hand."""
        on, off = means(draw)
        return unit(on - 0.7 * lumps - 0.2 * off)

    return Directions(
        solid=unit(lumps - background),
        hand=body(drawings.hand),
        face=body(drawings.face),
        room=unit(means(drawings.room)[0] - 0.5 * lumps - 0.3 * background),
    )


@lru_cache(maxsize=2)
def blur_direction(embedder: Embedder) -> Vectors:
    """What all blurred things have in common. It stands apart because searching needs no other."""
    smudges = (
        drawings.lump(seed)[0].resize((side, side)) for seed, side in enumerate(_BLURRED_SIDES)
    )
    patches = [embedder.embed(each, (12 * PATCH, 12 * PATCH))[1][3:-3, 3:-3] for each in smudges]
    return unit(np.mean(patches, axis=(0, 1, 2)))

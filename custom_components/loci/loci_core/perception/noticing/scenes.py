"""A stand-in for the scene vector, for sources that send no pixels."""

import zlib
from collections.abc import Sequence

import numpy as np

from ...memory.vectors import Embedding
from ..claims import ViewClaim

_MODEL = "labels in thirds of the view"
_LENGTH = 128


def of_claims(claims: Sequence[ViewClaim]) -> Embedding:
    """Which things are in the view, and about where."""
    words = []
    for claim in claims:
        key, box = claim.thing.key, claim.detection.box
        words += [key, f"{key} {int(box.x * 3)} {int(box.y * 3)}"] * claim.strong
    return of_words(words)


def of_words(words: Sequence[str]) -> Embedding:
    slots = [zlib.crc32(word.encode()) % _LENGTH for word in words or [""]]
    return Embedding.of(_MODEL, np.bincount(slots, minlength=_LENGTH).astype(np.float32))

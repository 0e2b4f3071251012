"""What is kept of one teaching picture, and its bytes."""

import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..embedding import Vectors, unit
from . import colours

SIGNATURE_VERSION = 3
"""Raise this when signatures change, so that every thing is learned again from its pictures."""

_MOST_BYTES = 16_000
_HEADER = struct.Struct("<4sHH4B")
_MAGIC = b"LOCI"
_HISTOGRAM_BYTES = colours.BALANCES * colours.BINS
_STEP = 0.38  # In standard deviations.


@dataclass(frozen=True)
class Signature:
    whole: Vectors
    """The thing as one vector."""
    templates: Vectors
    """Its mean patch at several sizes and turns, to look for among a frame's patches."""
    near: Vectors
    """Its parts: a row for each of its typical patches."""
    far: Vectors
    """For each turn, upright first, its parts when it is small and blurred."""
    histograms: Vectors

    def to_bytes(self) -> bytes:
        turns, far, width = self.far.shape
        vectors = np.vstack([self.whole, self.templates, self.near, *self.far])
        return (
            _HEADER.pack(
                _MAGIC, SIGNATURE_VERSION, width, len(self.templates), len(self.near), turns, far
            )
            + np.rint(self.histograms * 255).astype(np.uint8).tobytes()
            + _packed(vectors)
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Signature":
        if len(data) < _HEADER.size or not data.startswith(_MAGIC):
            raise ValueError("This is not the signature of a taught thing.")
        _, version, width, templates, near, turns, far = _HEADER.unpack_from(data)
        if version != SIGNATURE_VERSION:
            raise ValueError(f"The signature follows recipe {version}, not {SIGNATURE_VERSION}.")
        body = np.frombuffer(data, np.uint8, offset=_HEADER.size)
        numbers = (1 + templates + near + turns * far) * width
        if not min(width, templates, near, turns, far) or numbers != 2 * (
            len(body) - _HISTOGRAM_BYTES
        ):
            raise ValueError("The signature is damaged.")
        vectors = _unpacked(body[_HISTOGRAM_BYTES:], width)
        return cls(
            whole=vectors[0],
            templates=vectors[1 : 1 + templates],
            near=vectors[1 + templates :][:near],
            far=vectors[-turns * far :].reshape(turns, far, width),
            histograms=unit(
                body[:_HISTOGRAM_BYTES].reshape(colours.BALANCES, -1).astype(np.float32)
            ),
        )


@dataclass(frozen=True)
class TaughtThing:
    """A taught thing, with a signature for each of its teaching pictures."""

    id: int
    signatures: Sequence[bytes]
    parsed: Sequence[Signature] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "parsed", [Signature.from_bytes(data) for data in self.signatures])
        if not self.parsed:
            raise ValueError("A taught thing needs a signature.")

    def check_width(self, vector: Vectors) -> None:
        if any(len(signature.whole) != vector.shape[-1] for signature in self.parsed):
            raise ValueError("The signature was made by another model.")


def room_for_parts(width: int, templates: int) -> int:
    """How many parts, near and far together, fit in a signature."""
    return 2 * (_MOST_BYTES - _HEADER.size - _HISTOGRAM_BYTES) // width - 1 - templates


def _packed(vectors: Vectors) -> bytes:
    """Four bits for each number, which keeps 0.99 of a unit vector's direction."""
    steps = np.floor(vectors * math.sqrt(vectors.shape[1]) / _STEP + 8).clip(0, 15).astype(np.uint8)
    return bytes((steps.ravel()[0::2] << 4 | steps.ravel()[1::2]).tobytes())


def _unpacked(data: NDArray[np.uint8], width: int) -> Vectors:
    steps = np.stack([data >> 4, data & 15], axis=-1).reshape(-1, width)
    return unit(steps.astype(np.float32) - 7.5)

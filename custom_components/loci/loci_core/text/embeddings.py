"""Embeddings, each with the model that made it."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from ..db import Floats

_STORED = np.dtype("<f2")
_UNPACKED_KEPT = 512


@dataclass(frozen=True, slots=True)
class Embedding:
    """A vector of length one. Only those of one model can be compared."""

    model: str
    packed: bytes = field(repr=False)
    """Little-endian 16-bit floats, as sent and as stored."""

    @classmethod
    def of(cls, model: str, vector: Floats) -> "Embedding":
        return cls(model, (vector / np.linalg.norm(vector)).astype(_STORED).tobytes())

    @property
    def vector(self) -> Floats:
        return np.frombuffer(self.packed, _STORED).astype(np.float32)

    def likeness(self, other: "Embedding") -> float:
        """Return the cosine, or 0 for another model's vector."""
        comparable = (self.model, len(self.packed)) == (other.model, len(other.packed))
        return float(_unpacked(self.packed) @ _unpacked(other.packed)) if comparable else 0.0


@lru_cache(_UNPACKED_KEPT)
def _unpacked(packed: bytes) -> Floats:
    """Unpack a vector, with a cache.

    Each view is compared with the same few vectors, and 16-bit floats are slow to convert.
    """
    return np.frombuffer(packed, _STORED).astype(np.float32)

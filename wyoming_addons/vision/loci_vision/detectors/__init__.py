"""The one interface of every detector."""

from collections.abc import Sequence
from typing import Protocol

from PIL import Image

from .boxes import Cutoffs, Detection


class Detector(Protocol):
    name: str
    labels: Sequence[str]
    cutoffs: Cutoffs
    longest_side: int
    """The most pixels that the model can use along a side. More need not be decoded."""

    def detect(self, image: Image.Image, floor: float | None = None) -> list[Detection]:
        """The objects in an upright RGB picture, best first, one box each.

        `floor` overrides `cutoffs.floor`.
        """

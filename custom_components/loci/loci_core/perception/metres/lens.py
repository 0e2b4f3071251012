"""What is known of a camera's lens, and how well."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ...db.state import Doubles

# The OV5647's usual lens is 3.6 mm, and the pendant's frame spans 2560 pixels of 1.4 µm.
PENDANT_FOCAL = 3.6 / (2560 * 0.0014)
# Between a phone's main camera and a webcam.
GUESSED_FOCAL = 0.8

# Standard deviations. The centre's is in lengths of the longer side; distortion is radial, k1.
_CENTRE_ERROR = 0.01
_DISTORTION_ERROR = 0.03


class FocalFrom(StrEnum):
    SENDER = "sender"
    CALIBRATION = "calibration"
    EXIF = "exif"
    PENDANT = "pendant_default"
    GUESS = "guess"
    """Enough to tell that a tag is near, and never enough for a pose."""


FOCAL_ERRORS = {
    FocalFrom.SENDER: 0.015,
    FocalFrom.EXIF: 0.04,
    FocalFrom.PENDANT: 0.06,
    FocalFrom.GUESS: 0.2,
}


@dataclass(frozen=True, slots=True)
class Lens:
    size: tuple[int, int]
    focal_px: tuple[float, float]
    known_from: FocalFrom
    focal_error: float
    """One standard deviation, as a fraction."""
    centre_px: tuple[float, float] | None = None

    @classmethod
    def of(
        cls, size: tuple[int, int], focal_px: float, known_from: FocalFrom, error: float = 0
    ) -> "Lens":
        return cls(size, (focal_px, focal_px), known_from, error or FOCAL_ERRORS[known_from])

    @property
    def centre(self) -> Doubles:
        return np.divide(self.size, 2) if self.centre_px is None else np.array(self.centre_px)

    def rays(self, pixels: Doubles, draws: Doubles) -> Doubles:
        """Return (x/z, y/z) of each pixel, for each of the lenses that this one may really be.

        `draws` has four standard normal numbers for each of those.
        """
        draws = draws[:, None]
        centre_error = 0 if self.centre_px else _CENTRE_ERROR * max(self.size)
        focal = np.exp(self.focal_error * draws[..., :1]) * self.focal_px
        rays = (pixels - self.centre - centre_error * draws[..., 1:3]) / focal
        bend = _DISTORTION_ERROR * draws[..., 3:] * np.sum(rays**2, axis=-1, keepdims=True)
        bent: Doubles = rays * (1 + bend)
        return bent

"""A focal length from a few close, slanting looks at a tag of any size."""

import threading
from collections.abc import Callable, Sequence

import numpy as np

from ...clock import MINUTE_MS, Clock
from ...db.state import Doubles
from ...memory.tags import Calibration
from ..view import View
from . import squares
from .pose import corner_error_px, outline_problem

WINDOW_MS = 10 * MINUTE_MS
FEWEST_LOOKS = 4
_LOOKS_KEPT = 12
_CAMERAS_AT_ONCE = 16
# One standard deviation. The lens's centre and distortion are not fitted, so no calibration is
# taken to be better than this either.
ERROR = 0.025
# As fractions of the image's longer side: a smaller tag shows too little perspective, and one
# whose shape has changed less is the same look again.
_SMALLEST_DIAGONAL = 0.17
_NEW_SHAPE = 0.012
_FOCALS = np.geomspace(0.25, 4, 186)
_WORST_MISFIT = 3


def focal_length(looks: Sequence[Doubles], size: tuple[int, int]) -> float | None:
    """Return the focal length in longer sides, if these corners, from the centre, settle it."""
    if len(looks) < FEWEST_LOOKS:
        return None
    focals_px = _FOCALS * max(size)
    rays = np.array(looks)[:, None] / focals_px[:, None, None]
    misfits = squares.fit(rays.reshape(-1, 4, 2)).misfits.reshape(len(looks), -1)
    errors_px = np.array([corner_error_px(corners, size) for corners in looks])
    chi_squared = np.sum(misfits * (focals_px / errors_px[:, None]) ** 2, axis=0)
    misfit = chi_squared.min() / (2 * len(looks) - 1)
    likelihoods = np.exp((chi_squared.min() - chi_squared) / (2 * max(misfit, 1)))
    mean = np.average(np.log(_FOCALS), weights=likelihoods)
    error = np.sqrt(np.average((np.log(_FOCALS) - mean) ** 2, weights=likelihoods))
    return float(np.exp(mean)) if error <= ERROR and misfit <= _WORST_MISFIT**2 else None


class Calibrating:
    """Gathers each camera's looks for a while after someone asks for a calibration."""

    def __init__(self, clock: Clock, keep: Callable[[Calibration], None]) -> None:
        self._clock = clock
        self._keep = keep
        self._lock = threading.Lock()
        self._until_ms = 0
        self._on_done: Callable[[Calibration], None] = lambda _: None
        self._looks: dict[str, list[Doubles]] = {}
        self._done: set[str] = set()

    def start(self, on_done: Callable[[Calibration], None] = lambda _: None) -> None:
        with self._lock:
            self._until_ms = self._clock() + WINDOW_MS
            self._on_done, self._looks, self._done = on_done, {}, set()

    def offer(self, camera: str, name: str, view: View) -> None:
        with self._lock:
            is_full = camera not in self._looks and len(self._looks) >= _CAMERAS_AT_ONCE
            if self._clock() > self._until_ms or camera in self._done or is_full:
                return
            size = (view.width, view.height)
            looks = self._looks.setdefault(camera, [])
            outlines = (np.array(tag.corners) - np.divide(size, 2) for tag in view.tags)
            useful = next((each for each in outlines if _is_useful(each, looks, size)), None)
            if useful is None:
                return
            looks[:] = [*looks, useful][-_LOOKS_KEPT:]
            if (focal := focal_length(looks, size)) is None:
                return
            calibration = Calibration(camera, name, focal, ERROR)
            self._keep(calibration)
            self._done.add(camera)
        self._on_done(calibration)


def _is_useful(corners: Doubles, looks: Sequence[Doubles], size: tuple[int, int]) -> bool:
    shape = corners - corners.mean(axis=0)
    changes = (np.abs(shape - other + other.mean(axis=0)).max() for other in looks)
    return bool(
        outline_problem(corners, size) is None
        and 2 * np.linalg.norm(shape, axis=1).max() >= _SMALLEST_DIAGONAL * max(size)
        and all(change >= _NEW_SHAPE * max(size) for change in changes)
    )

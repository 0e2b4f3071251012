"""How new a view is at a place."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

from . import validation
from .errors import InvalidFieldError
from .settings import Box
from .state import Vector, WorldState

Predictor = Callable[[list[float]], Vector]

# Six median deviations are about four standard ones.
_DEVIATIONS_TO_NEW = 6
# Where scores hardly vary, a small rise must still not count as new.
_LEAST_RISE_TO_NEW = 0.2


@dataclass(frozen=True)
class Prediction:
    """The stored states that resemble a prediction. Novelty is 0 if seen here before, 1 if new."""

    results: list[WorldState]
    prediction_novelty: float
    raw_novelty: float
    predicted_vector: list[float] = field(repr=False)
    predictor_call_ms: float
    retrieval_latency_ms: float


class NoveltyCalibrator:
    """Rescales novelty against recent scores: the usual is 0, and far above it is 1.

    Keep one for each place. Until it has `min_samples` scores it changes nothing.
    """

    def __init__(self, window_size: int = 200, min_samples: int = 10) -> None:
        self._history: deque[float] = deque(maxlen=validation.whole("window_size", window_size, 1))
        self._min_samples = validation.whole("min_samples", min_samples, 1, window_size)

    def calibrate(self, novelty: float) -> float:
        """Judge a score against the history, then add it to the history."""
        novelty = validation.number("novelty", novelty, 0, 1)
        history = list(self._history)
        self._history.append(novelty)
        if len(history) < self._min_samples:
            return novelty
        usual = median(history)
        deviation = median(abs(score - usual) for score in history)
        rise_to_new = max(min(_DEVIATIONS_TO_NEW * deviation, 1 - usual), _LEAST_RISE_TO_NEW)
        return min(max((novelty - usual) / rise_to_new, 0.0), 1.0)


def box_around(position: Vector, radius: float, bounds: Box) -> Box:
    """Return the box that reaches `radius` each way from a position inside the bounds."""
    radius = validation.number("spatial_search_radius", radius, 0)
    edges: list[float] = []
    try:
        for value, (axis, low, high) in zip(position, bounds.axes, strict=True):
            centre = validation.number(axis, value, low, high)
            edges += centre - radius, centre + radius
    except InvalidFieldError as error:
        raise InvalidFieldError("current_position", f"is wrong: {error}") from None
    except (TypeError, ValueError):
        raise InvalidFieldError("current_position", "must be (x, y, z).") from None
    return Box(*edges)

"""Where a wearer was, and since when, so that a late frame gets the place of its own time."""

from collections import deque
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..memory.model import Geo, Place

_CHANGES_KEPT = 2000

# A position from a phone mast says too little.
_MOST_ERROR_M = 500

NO_ROOM = ""
"""A room sensor works, and gives no room. With None, nothing is known from it."""

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Away:
    """Where the wearer's phone is, when that is not at home."""

    place: Place
    geo: Geo | None
    left_home_ms: int


def geo_of(latitude: object, longitude: object, error_m: object) -> Geo | None:
    """Read a tracker's attributes, which may be missing or be anything."""
    error_m = error_m or 0
    if not (
        isinstance(latitude, int | float)
        and isinstance(longitude, int | float)
        and isinstance(error_m, int | float)
    ):
        return None
    plausible = abs(latitude) <= 90 and abs(longitude) <= 180 and 0 <= error_m <= _MOST_ERROR_M
    return Geo(latitude, longitude, error_m) if plausible else None


def away_at(place: Place, geo: Geo | None, now_ms: int, before: Away | None) -> Away:
    return Away(place, geo, before.left_home_ms if before else now_ms)


class Presence(Generic[_T]):
    """The history of a room sensor's state, or of a wearer's being away."""

    def __init__(self) -> None:
        self._changes: deque[tuple[int, _T | None]] = deque(maxlen=_CHANGES_KEPT)

    def enter(self, where: _T | None, since_ms: int) -> None:
        if where != self.now:
            self._changes.append((since_ms, where))

    @property
    def now(self) -> _T | None:
        return self._changes[-1][1] if self._changes else None

    def at(self, at_ms: int) -> _T | None:
        earlier = (where for since_ms, where in reversed(self._changes) if since_ms <= at_ms)
        return next(earlier, None)

    def during(self, start_ms: int, end_ms: int) -> list[_T | None]:
        """Return all that it was in that time, the latest first."""
        found: list[_T | None] = []
        for since_ms, where in reversed(self._changes):
            if since_ms <= end_ms:
                found.append(where)
            if since_ms <= start_ms:
                return found
        return [*found, None]

"""Decides which place a view is of, from every cue, including where the wearer was then."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ..clock import MINUTE_MS, SECOND_MS
from ..model import Geo, KnownBy, Occasion, Place, SourceKind
from ..teaching import RoomRecogniser
from ..text import Embedding
from ..vision import Motion

_CHANGES_KEPT = 2000

# A position with more error, such as one from a phone mast, is too vague to use.
_MOST_ERROR_M = 500

NO_ROOM = ""
"""The room sensor works but gives no room. None, by contrast, means that its state is unknown."""

_T = TypeVar("_T")

# How long a room is assumed after its last cue, while the views still resemble that cue's.
CARRY_ON_MS = 30 * SECOND_MS
_CARRY_ON_LIKENESS = 0.6
# A pendant that had been still this long when its wearer's phone left is taken to be at home.
_LEFT_BEHIND_MS = 2 * MINUTE_MS
STILL_PRIVATE_MS = 2 * MINUTE_MS
_GIVEN = (KnownBy.PERSON, KnownBy.SOURCE)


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
        """Return every state that it had in that time, the latest first."""
        found: list[_T | None] = []
        for since_ms, where in reversed(self._changes):
            if since_ms <= end_ms:
                found.append(where)
            if since_ms <= start_ms:
                return found
        return [*found, None]


@dataclass(frozen=True, slots=True)
class Cues:
    """The hints about a view's place, other than the place in its occasion."""

    scene: Embedding | None = None
    close_up: bool = False
    tagged: Place | None = None
    away: Away | None = None
    motion: Motion = Motion.MOVED

    @property
    def room_scene(self) -> Embedding | None:
        """The scene, unless it is a close-up, which shows too little to name a room by."""
        return None if self.close_up else self.scene


@dataclass(slots=True)
class _Trail:
    """The recent place and movement of one run of frames."""

    first_ms: int = 0
    moved_ms: int | None = None
    place: Place | None = None
    at_ms: int = 0
    scene: Embedding | None = None
    private_ms: int | None = None

    @property
    def is_still(self) -> bool:
        return self.moved_ms is None or self.moved_ms <= self.at_ms


class Locator:
    """Decides each view's place. Use it inside a transaction, which is also its lock."""

    def __init__(
        self,
        rooms: RoomRecogniser,
        is_room: Callable[[Place], bool],
        is_private: Callable[[Place | None], bool],
        any_is_private: Callable[[], bool],
    ) -> None:
        self._is_private = is_private
        self._any_is_private = any_is_private
        self._rooms = rooms
        self._is_room = is_room
        self._trails: dict[tuple[str, bool], _Trail] = {}

    def locate(self, occasion: Occasion, cues: Cues, *, backlog: bool) -> tuple[Occasion, bool]:
        """Return the occasion with its place, and whether that may be a private room.

        Live frames and backlog frames are followed separately.
        """
        key, at_ms = (occasion.source.id, backlog), occasion.at_ms
        followed = occasion.source.kind is SourceKind.PENDANT and occasion.until_ms is None
        trail = self._trails.get(key) if followed else None
        if trail is None:
            trail = _Trail()
        elif cues.motion is Motion.MOVED and not occasion.asked_for:
            trail.moved_ms = at_ms
        if followed:
            self._trails[key] = trail
        trail.first_ms = trail.first_ms or at_ms
        place, known_by = self._decide(occasion, cues, trail)
        private = self._may_be_private(occasion, cues, trail, place, known_by)
        if known_by is not KnownBy.CONTINUITY:
            if place is not None or cues.motion is Motion.MOVED:
                trail.place = place if known_by is not KnownBy.ZONE else None
                trail.at_ms, trail.scene = at_ms, cues.room_scene
        elif trail.is_still:
            trail.at_ms = at_ms  # A camera that has not moved is where it was.
        geo = cues.away.geo if cues.away and known_by is KnownBy.ZONE else occasion.geo
        return replace(occasion, place=place, known_by=known_by, geo=geo), private

    def learn(self, occasion: Occasion, cues: Cues) -> None:
        """Learn the room's looks, unless the room was only recognised, as errors would compound."""
        place = occasion.place
        if (
            occasion.known_by in (*_GIVEN, KnownBy.TAG, KnownBy.PRESENCE)
            and place is not None
            and cues.room_scene is not None
            and cues.motion is not Motion.NONE
            and occasion.preposition is None
            and (occasion.known_by is not KnownBy.PERSON or self._is_room(place))
        ):
            self._rooms.learn(place, cues.room_scene, occasion)

    def forget_places(self) -> None:
        for trail in list(self._trails.values()):
            trail.place = trail.scene = None

    def _may_be_private(
        self,
        occasion: Occasion,
        cues: Cues,
        trail: _Trail,
        place: Place | None,
        known_by: KnownBy | None,
    ) -> bool:
        """Tell whether a view may be of a private room.

        Even a weak cue is enough. It holds for a while, or until another room is known.
        """
        if known_by in _GIVEN:
            return self._is_private(place)
        scene = cues.scene if self._any_is_private() else None
        seen = self._rooms.recognise(scene, occasion.space) if scene else None
        # A faint likeness does not outweigh a sensor or a tag.
        likely = seen.place if seen and (seen.firm or not (occasion.place or cues.tagged)) else None
        if any(map(self._is_private, (place, occasion.place, cues.tagged, likely))):
            trail.private_ms = occasion.at_ms
        elif place is not None:
            trail.private_ms = None
        if trail.private_ms is None:
            return False
        if cues.motion is not Motion.MOVED:
            trail.private_ms = occasion.at_ms
        return abs(occasion.at_ms - trail.private_ms) <= STILL_PRIVATE_MS

    def _decide(
        self, occasion: Occasion, cues: Cues, trail: _Trail
    ) -> tuple[Place | None, KnownBy | None]:
        sensed, scene = occasion.place, cues.room_scene
        if sensed is not None and occasion.known_by is not KnownBy.PRESENCE:
            return sensed, occasion.known_by
        if cues.tagged is not None:
            return cues.tagged, KnownBy.TAG
        if sensed is not None:
            # Only taught views can contradict the sensor, as the others were learned from it.
            seen = scene and self._rooms.recognise(scene, occasion.space, taught_only=True)
            if seen and seen.firm and seen.place.key != sensed.key and self._is_room(seen.place):
                trail.place = None
                return None, None
            return sensed, KnownBy.PRESENCE
        seen = scene and self._rooms.recognise(scene, occasion.space)
        if (away := cues.away) is not None:
            carried = (trail.moved_ms or trail.first_ms) > away.left_home_ms - _LEFT_BEHIND_MS
            # Until it is seen to move, it may be lying in a home room that the view resembles.
            if carried and (trail.moved_ms is not None or not seen):
                return away.place, KnownBy.ZONE
        if seen and seen.firm:
            return seen.place, KnownBy.VIEW
        if trail.place is not None and 0 <= occasion.at_ms - trail.at_ms <= CARRY_ON_MS:
            resembles = scene and trail.scene and scene.likeness(trail.scene) >= _CARRY_ON_LIKENESS
            agrees = seen.place.key == trail.place.key if seen else resembles
            if agrees or trail.is_still:
                return trail.place, KnownBy.CONTINUITY
        return None, None

"""Recognises rooms from their stored views, and chooses which views to store."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..clock import HOUR_MS, SECOND_MS
from ..memory.model import Occasion, Place
from ..memory.room_views import RoomView, RoomViewStore
from ..memory.vectors import Embedding
from . import rooms

TAUGHT_PER_ROOM = 24
LEARNED_PER_ROOM = 40
# Nearly every view of a wearer's is new, so a room that is full would be rewritten all day.
_RENEW_MS = HOUR_MS
# One view can be a slip of a presence sensor.
_LEARNED_TO_NAME = 2
# A presence sensor can be this slow to follow its wearer into the next room.
_SENSOR_LAG_MS = 30 * SECOND_MS
_LAGGED_LIKENESS = 0.7
_SAME_VIEW = 0.95


@dataclass(frozen=True, slots=True)
class Recognised:
    place: Place
    firm: bool


@dataclass(slots=True)
class _Known:
    key: tuple[object, ...]
    views: Sequence[RoomView]
    by_origin: dict[bool, rooms.RoomViews] = field(default_factory=dict)
    by_place: dict[str, list[RoomView]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for view in self.views:
            self.by_place.setdefault(view.place_key, []).append(view)


class RoomSense:
    """Use it inside a transaction, which is also its lock."""

    def __init__(self, store: RoomViewStore) -> None:
        self._store = store
        self._known: dict[str, _Known] = {}

    def recognise(
        self, scene: Embedding, space: str, *, taught_only: bool = False
    ) -> Recognised | None:
        known = self._current(scene, space)
        if taught_only not in known.by_origin:
            views = [view for view in known.views if view.taught or not taught_only]
            known.by_origin[taught_only] = rooms.RoomViews(
                scene.model, [view.place_id for view in views], [view.scene for view in views]
            )
        if (guess := rooms.recognise(scene, known.by_origin[taught_only])) is None:
            return None
        enough = known.by_origin[taught_only].counts[guess.place_id] >= _LEARNED_TO_NAME or any(
            view.taught for view in known.views if view.place_id == guess.place_id
        )
        return Recognised(self._store.place(guess.place_id), guess.firm and enough)

    def taught_as(self, scene: Embedding, space: str) -> Place | None:
        """Return the place that this very view was taught as."""
        views = self._current(scene, space).views
        same = (v for v in views if v.taught and v.scene.likeness(scene) >= _SAME_VIEW)
        return next((self._store.place(view.place_id) for view in same), None)

    def teach(
        self, place: Place, scene: Embedding, picture: bytes | None, occasion: Occasion
    ) -> int:
        """Return how many taught views the place now has."""
        space = occasion.space
        views = self._own(scene, space)
        self._store.remove(view.id for view in views if view.scene.likeness(scene) >= _SAME_VIEW)
        self._store.add(place, scene, occasion, taught=True, picture=picture)
        own = [v for v in self._own(scene, space) if v.taught and v.place_key == place.key]
        if len(own) > TAUGHT_PER_ROOM:
            self._store.remove([own.pop(rooms.least_useful([view.scene for view in own])).id])
        return len(own)

    def learn(self, place: Place, scene: Embedding, occasion: Occasion) -> None:
        """Keep a view whose place is known in another way, if it shows something new."""
        at_ms, space = occasion.at_ms, occasion.space
        known = self._current(scene, space)
        lagged = [
            view.id
            for view in known.views
            if 0 <= at_ms - view.at_ms <= _SENSOR_LAG_MS
            and (view.space, view.taught) == (space, False)
            and view.place_key != place.key
            and view.scene.likeness(scene) >= _LAGGED_LIKENESS
        ]
        if lagged:
            self._store.remove(lagged)
        views = known.by_place.get(place.key, [])
        own = [view for view in views if view.space == space and not view.taught]
        is_full = len(own) >= LEARNED_PER_ROOM
        if is_full and abs(at_ms - own[-1].at_ms) < _RENEW_MS:
            return
        if rooms.worth_keeping(scene, [view.scene for view in views]):
            self._store.add(place, scene, occasion)
            if is_full:
                spare = rooms.least_useful([*(view.scene for view in own), scene])
                self._store.remove([own[spare].id])

    def _own(self, scene: Embedding, space: str) -> list[RoomView]:
        return [view for view in self._current(scene, space).views if view.space == space]

    def _current(self, scene: Embedding, space: str) -> _Known:
        key = (scene.model, *self._store.revision())
        if space not in self._known or self._known[space].key != key:
            self._known[space] = _Known(key, self._store.all(scene.model, space))
        return self._known[space]

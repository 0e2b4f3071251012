"""What each room looks like, and recognising a room from a view.

docs/design/certainty.md has the method, and the photos that the thresholds come from.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from sqlite3 import Connection

import numpy as np

from ..clock import HOUR_MS, SECOND_MS
from ..db import Database, Floats
from ..model import Occasion, Place
from ..privacy import AMONG, BY_AUTHORS, Audience, Scope
from ..storage import catalogue
from ..text import Embedding

_COLUMNS = "space, place_id, at_ms, taught, author"

# The more views a room has, the likelier one of them is to resemble somewhere else by chance.
_FIRM_FOR_ONE_VIEW = 0.59
_FIRM_PER_DOUBLING = 0.026
_FIRM_AT_MOST = 0.72
_FIRM_LEAD = 0.05
_WEAK_SHORTFALL = 0.08

# The most views to blend. With enough of them, a room could imitate any other.
_VIEWS_BLENDED = 5
# Keeps the blend from relying on small differences between views that are nearly the same.
_DAMPING = 0.3

_NOTHING_NEW_LIKENESS = 0.85

TAUGHT_PER_ROOM = 24
LEARNED_PER_ROOM = 40
# A full room takes a new view at most this often. Nearly all of a wearer's views are new, so it
# would otherwise be rewritten all day.
_RENEW_MS = HOUR_MS
# Learned views needed to name a room. A single one may come from a presence sensor's mistake.
_LEARNED_TO_NAME = 2
# A presence sensor can be this slow to follow its wearer into the next room.
_SENSOR_LAG_MS = 30 * SECOND_MS
_LAGGED_LIKENESS = 0.7
_SAME_VIEW = 0.95


@dataclass(frozen=True, slots=True)
class RoomView:
    id: int
    place_id: int
    place_key: str
    space: str
    at_ms: int
    taught: bool
    scene: Embedding


class RoomViewStore:
    """Stores room views. Only a taught one keeps its picture, for a new model to relearn."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def revision(self) -> tuple[object, ...]:
        """Return a value that changes whenever the result of `all` would."""
        return tuple(self._database.fetch("SELECT count(*), max(id) FROM room_views")[0])

    def all(self, model: str, space: str) -> list[RoomView]:
        """Return the views that a source in this space may use, with one place id for each room."""
        rows = self._database.fetch(
            "SELECT v.id, place_id, key, v.space, at_ms, taught, vector"
            " FROM room_views AS v CROSS JOIN places ON place_id = places.id"
            f" WHERE v.space {AMONG} AND model = ? ORDER BY v.id",
            (Audience.of(space).as_json, model),
        )
        ids = {key: place_id for place_id, key in sorted({row[1:3] for row in rows}, reverse=True)}
        return [
            RoomView(id_, ids[key], key, of, at_ms, bool(taught), Embedding(model, packed))
            for id_, _, key, of, at_ms, taught, packed in rows
        ]

    def place(self, place_id: int) -> Place:
        query = f"SELECT {catalogue.PLACE_COLUMNS} FROM places WHERE id = ?"
        return catalogue.place_of(self._database.fetch(query, (place_id,))[0])

    def add(
        self,
        place: Place,
        scene: Embedding,
        occasion: Occasion,
        *,
        taught: bool = False,
        picture: bytes | None = None,
    ) -> None:
        with self._database.transaction() as sql:
            place_id = catalogue.place_id(sql, occasion.space, place)
            own = (occasion.space, place_id, occasion.at_ms, taught, occasion.source.author)
            sql.execute(
                f"INSERT INTO room_views ({_COLUMNS}, model, vector, picture)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*own, scene.model, scene.packed, picture),
            )

    def remove(self, view_ids: Iterable[int]) -> None:
        with self._database.transaction() as sql:
            sql.executemany("DELETE FROM room_views WHERE id = ?", zip(view_ids, strict=True))

    def outdated(self, model: str) -> list[int]:
        """Return the taught views that another model has learned."""
        query = "SELECT id FROM room_views WHERE model != ? AND picture NOT NULL"
        return [view_id for (view_id,) in self._database.fetch(query, (model,))]

    def picture(self, view_id: int) -> bytes | None:
        rows = self._database.fetch("SELECT picture FROM room_views WHERE id = ?", (view_id,))
        return rows[0][0] if rows else None

    def renew(self, view_id: int, scene: Embedding) -> None:
        """Store a view's new embedding. The view gets a new id, so that `revision` changes."""
        with self._database.transaction() as sql:
            sql.execute(
                f"INSERT INTO room_views ({_COLUMNS}, model, vector, picture)"
                f" SELECT {_COLUMNS}, ?, ?, picture FROM room_views WHERE id = ?",
                (scene.model, scene.packed, view_id),
            )
            self.remove([view_id])


def forget(sql: Connection, scope: Scope) -> int:
    """Delete the views in a scope, and return how many taught ones were deleted.

    A private room's views lose only their pictures, so that LOCI can still keep out of it.
    """
    views = covered(sql, scope)
    for view_id, place_key, _ in views:
        spared = place_key in scope.kept_out_of
        change = "UPDATE room_views SET picture = NULL" if spared else "DELETE FROM room_views"
        sql.execute(f"{change} WHERE id = ?", (view_id,))
    return sum(taught and key not in scope.kept_out_of for _, key, taught in views)


def covered(sql: Connection, scope: Scope) -> list[tuple[int, str, bool]]:
    """Return each view's id, its place's key, and whether it has a teaching picture."""
    if scope.thing_key is not None:
        return []
    rows = sql.execute(
        "SELECT v.id, key, picture NOT NULL FROM room_views AS v"
        " JOIN places ON place_id = places.id WHERE places.space = :space"
        f" AND at_ms BETWEEN :start AND :end AND taught <= :tellings AND {BY_AUTHORS}",
        scope.values,
    )
    return [row for row in rows if scope.place_keys is None or row[1] in scope.place_keys]


@dataclass(frozen=True, slots=True)
class RoomGuess:
    place_id: int
    likeness: float
    firm: bool
    """Enough to name the room with no other cue."""


class RoomViews:
    """The known views of each room that this model made."""

    def __init__(self, model: str, place_ids: Sequence[int], vectors: Sequence[Embedding]) -> None:
        rows: dict[tuple[int, int], list[Floats]] = defaultdict(list)
        for place_id, view in zip(place_ids, vectors, strict=True):
            if view.model == model:
                rows[place_id, len(view.packed)].append(view.vector)
        self.counts = {place_id: len(views) for (place_id, _), views in rows.items()}
        self._model = model
        self._by_size = {
            size: _Stacked({id_: views for (id_, own), views in rows.items() if own == size})
            for size in {size for _, size in rows}
        }

    def likenesses(self, scene: Embedding) -> dict[int, float]:
        rooms = self._by_size.get(len(scene.packed)) if scene.model == self._model else None
        return {} if rooms is None else rooms.likenesses(scene.vector)


class _Stacked:
    """Every room's views in one array, so that all rooms are scored at once."""

    def __init__(self, rooms: dict[int, list[Floats]]) -> None:
        self._place_ids = list(rooms)
        views = list(chain.from_iterable(rooms.values()))
        # Rooms with fewer views are padded with this last row of zeros, which matches nothing.
        self._views = np.stack([*views, np.zeros_like(views[0])])
        counts = np.array([len(own) for own in rooms.values()])[:, None]
        within = np.arange(counts.max())
        starts = counts.cumsum(axis=0) - counts
        self._rows = np.where(within < counts, starts + within, len(views))
        self._each_room = np.arange(len(rooms))[:, None]
        self._damping = _DAMPING * np.eye(min(len(within), _VIEWS_BLENDED))

    def likenesses(self, scene: Floats) -> dict[int, float]:
        """Return how well a blend of each room's nearest views matches the scene.

        For one view, that is the cosine. A view between two known ones is like neither of them,
        but it is like their blend.
        """
        cosines = np.maximum(self._views @ scene, 0)
        order = (-cosines[self._rows]).argsort(axis=1, kind="stable")
        nearest = self._rows[self._each_room, order[:, :_VIEWS_BLENDED]]
        views, cosines = self._views[nearest], cosines[nearest]
        weights = np.linalg.solve(views @ views.swapaxes(1, 2) + self._damping, cosines[..., None])
        blends = np.sqrt((weights[..., 0] * cosines).sum(axis=1) * (1 + _DAMPING))
        return dict(zip(self._place_ids, np.minimum(blends, 1).tolist(), strict=True))


def recognise(scene: Embedding, known: RoomViews) -> RoomGuess | None:
    """Return the likeliest room, or None if the view is like none of them."""
    likenesses = known.likenesses(scene)
    if not likenesses:
        return None
    place_id = max(likenesses, key=likenesses.__getitem__)
    best = likenesses.pop(place_id)
    doublings = math.log2(known.counts[place_id])
    firm_at = min(_FIRM_FOR_ONE_VIEW + _FIRM_PER_DOUBLING * doublings, _FIRM_AT_MOST)
    if best < firm_at - _WEAK_SHORTFALL:
        return None
    lead = best - max(likenesses.values(), default=0.0)
    return RoomGuess(place_id, best, firm=best >= firm_at and lead >= _FIRM_LEAD)


def worth_keeping(scene: Embedding, of_that_room: Sequence[Embedding]) -> bool:
    """Return whether a view shows the room in a way that no kept one does."""
    return all(scene.likeness(view) < _NOTHING_NEW_LIKENESS for view in of_that_room)


def least_useful(of_that_room: Sequence[Embedding]) -> int:
    """Return the index of the earlier of the two views that are most alike."""
    vectors = np.stack([view.vector for view in of_that_room])
    with_later = np.triu(vectors @ vectors.T + 1, k=1)
    return int(with_later.max(axis=1).argmax())


@dataclass(frozen=True, slots=True)
class Recognised:
    place: Place
    firm: bool


@dataclass(slots=True)
class _Known:
    key: tuple[object, ...]
    views: Sequence[RoomView]
    by_origin: dict[bool, RoomViews] = field(default_factory=dict)
    by_place: dict[str, list[RoomView]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for view in self.views:
            self.by_place.setdefault(view.place_key, []).append(view)


class RoomRecogniser:
    """Recognises and learns rooms. Use it inside a transaction, which also serves as its lock."""

    def __init__(self, store: RoomViewStore) -> None:
        self._store = store
        self._known: dict[str, _Known] = {}

    def recognise(
        self, scene: Embedding, space: str, *, taught_only: bool = False
    ) -> Recognised | None:
        known = self._current(scene, space)
        if taught_only not in known.by_origin:
            views = [view for view in known.views if view.taught or not taught_only]
            known.by_origin[taught_only] = RoomViews(
                scene.model, [view.place_id for view in views], [view.scene for view in views]
            )
        if (guess := recognise(scene, known.by_origin[taught_only])) is None:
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
        """Store a taught view, and return how many the place now has."""
        space = occasion.space
        views = self._own(scene, space)
        self._store.remove(view.id for view in views if view.scene.likeness(scene) >= _SAME_VIEW)
        self._store.add(place, scene, occasion, taught=True, picture=picture)
        own = [v for v in self._own(scene, space) if v.taught and v.place_key == place.key]
        if len(own) > TAUGHT_PER_ROOM:
            self._store.remove([own.pop(least_useful([view.scene for view in own])).id])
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
        if worth_keeping(scene, [view.scene for view in views]):
            self._store.add(place, scene, occasion)
            if is_full:
                spare = least_useful([*(view.scene for view in own), scene])
                self._store.remove([own[spare].id])

    def _own(self, scene: Embedding, space: str) -> list[RoomView]:
        return [view for view in self._current(scene, space).views if view.space == space]

    def _current(self, scene: Embedding, space: str) -> _Known:
        key = (scene.model, *self._store.revision())
        if space not in self._known or self._known[space].key != key:
            self._known[space] = _Known(key, self._store.all(scene.model, space))
        return self._known[space]

"""Tell which room a view shows, from the views that are known of each.

docs/design/certainty.md has the method, and the photos that the thresholds come from.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from ..db.state import Floats
from ..memory.vectors import Embedding

# The more views a room has, the likelier one of them is to resemble somewhere else by chance.
_FIRM_FOR_ONE_VIEW = 0.59
_FIRM_PER_DOUBLING = 0.026
_FIRM_AT_MOST = 0.72
_FIRM_LEAD = 0.05
_WEAK_SHORTFALL = 0.08

# Given enough views to blend, a room could imitate any other.
_VIEWS_BLENDED = 5
# Keeps the blend from leaning on small differences between views that are nearly the same.
_DAMPING = 0.3

_NOTHING_NEW_LIKENESS = 0.85


@dataclass(frozen=True, slots=True)
class RoomGuess:
    place_id: int
    likeness: float
    firm: bool
    """Enough to name the room with no other cue."""


class RoomViews:
    """The known views of each room, less those that another model made."""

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
        # A room with fewer views than another is filled up with the last, which is like nothing.
        self._views = np.stack([*views, np.zeros_like(views[0])])
        counts = np.array([len(own) for own in rooms.values()])[:, None]
        within = np.arange(counts.max())
        starts = counts.cumsum(axis=0) - counts
        self._rows = np.where(within < counts, starts + within, len(views))
        self._each_room = np.arange(len(rooms))[:, None]
        self._damping = _DAMPING * np.eye(min(len(within), _VIEWS_BLENDED))

    def likenesses(self, scene: Floats) -> dict[int, float]:
        """Return how well a blend of each room's nearest views makes the scene.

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

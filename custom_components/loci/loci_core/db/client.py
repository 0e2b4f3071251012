"""The interface of LOCI-DB, the same over every back end."""

import threading
from collections.abc import Callable, Iterable, Sequence
from time import perf_counter
from typing import Self, Unpack

from ..clock import Clock
from . import validation
from .ageing import AgeingPolicy, age_one_step
from .backend import Backend, Effort, checked_batch
from .errors import InvalidFieldError, UnknownStateError
from .filters import Filter, Narrowing, Spaces, Where, Window, checked_filter, checked_spaces
from .novelty import NoveltyCalibrator, Prediction, Predictor, box_around
from .ranking import Hit, Ranking, unit
from .settings import BoxLike, CollectionSettings
from .state import HOUSEHOLD, Floats, QueryStats, ScoredState, Vector, WorldState

_NO_LIMIT = 2**53
_LAST_ID = 2**128 - 1


class Client:
    """One collection of states. Threads may share it. Make a LocalLociClient or a LociClient."""

    def __init__(
        self,
        open_backend: Callable[[], Backend],
        clock: Clock,
        decay_lambda: float,
        recency_weight: float,
        ageing: AgeingPolicy | None,
    ) -> None:
        self._clock = validation.clock(clock)
        self._decay_lambda = validation.number("decay_lambda", decay_lambda, 0, 1)
        weight = validation.number("recency_weight", recency_weight, 0, 2)
        self._recency_weight = weight if decay_lambda else 0.0
        validation.kind("ageing", ageing, AgeingPolicy, "an AgeingPolicy")
        self._ageing = ageing or AgeingPolicy()
        self._thread = threading.local()
        self._backend = open_backend()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def settings(self) -> CollectionSettings:
        """What the collection fixed when it was made."""
        return self._backend.settings

    @property
    def last_query_stats(self) -> QueryStats | None:
        """How this thread's last query was answered."""
        last = getattr(self._thread, "last", None)
        return None if last is None else QueryStats(*last[0], *last[1:])

    def insert(self, state: WorldState) -> int:
        """Store a state and return its id."""
        return self.insert_batch((state,))[0]

    def insert_batch(self, states: Iterable[WorldState]) -> list[int]:
        """Store all of these states or none, and return their ids."""
        batch = checked_batch(states, self.settings, self._clock())
        return self._backend.insert(batch) if batch.rows else []

    def query(
        self,
        vector: Vector | None = None,
        spatial_bounds: BoxLike | None = None,
        time_window_ms: Window | None = None,
        limit: int | None = 10,
        **where: Unpack[Narrowing],
    ) -> list[WorldState]:
        """Return the states that pass the filters: most similar first, or else newest first."""
        if vector is not None:
            scored = self.query_scored(vector, spatial_bounds, time_window_ms, limit, **where)
            return [hit.state for hit in scored]
        started = perf_counter()
        passing = checked_filter(where, self._clock, spatial_bounds, time_window_ms)
        states, effort = self._backend.newest(passing, _limit(limit))
        self._record(effort, False, started)
        return states

    def query_scored(
        self,
        vector: Vector,
        spatial_bounds: BoxLike | None = None,
        time_window_ms: Window | None = None,
        limit: int | None = 10,
        **where: Unpack[Narrowing],
    ) -> list[ScoredState]:
        """Return the most similar states that pass the filters, with their scores."""
        passing = checked_filter(where, self._clock, spatial_bounds, time_window_ms)
        return self._similar(passing, self._ranking(self._vector("vector", vector), limit))

    def last_seen(self, scene_id: str, *, space: Spaces = HOUSEHOLD) -> WorldState | None:
        """Return a scene's newest state. This is an exact look-up, and the quickest call."""
        scene_id = validation.name("scene_id", scene_id, may_be_empty=True)
        if space is HOUSEHOLD:
            return self._backend.last_seen(HOUSEHOLD, scene_id)
        states, _ = self._backend.newest(Filter(checked_spaces(space), scene_id), 1)
        return states[0] if states else None

    def get(self, state_id: int, *, space: Spaces = HOUSEHOLD) -> WorldState | None:
        """Return the state with this id, if it is in one of the spaces."""
        found = self._visible([state_id], space)
        return found[0] if found else None

    def count(self, **where: Unpack[Where]) -> int:
        """Count the states that pass the filters. A summary counts as one."""
        return self._backend.count(self._filter(where))

    def get_trajectory(
        self,
        state_id: int,
        steps_back: int = 10,
        steps_forward: int = 10,
        *,
        space: Spaces = HOUSEHOLD,
    ) -> list[WorldState]:
        """Return a state among its neighbours in its scene, oldest first."""
        back = validation.whole("steps_back", steps_back)
        ahead = validation.whole("steps_forward", steps_forward)
        with self._backend.reading():
            state = self._require(state_id, space)
            earlier = self._backend.walk(state, back, forward=False)
            return [*reversed(earlier), state, *self._backend.walk(state, ahead, forward=True)]

    def get_causal_context(
        self, state_id: int, window_ms: int = 5000, *, space: Spaces = HOUSEHOLD
    ) -> list[WorldState]:
        """Return the states of a state's scene within `window_ms` of it, oldest first."""
        reach = validation.whole("window_ms", window_ms)
        with self._backend.reading():
            state = self._require(state_id, space)
            time = state.timestamp_ms
            around = Filter((state.space,), state.scene_id, max(time - reach, 0), time + reach)
            return self._backend.newest(around, _NO_LIMIT)[0][::-1]

    def predict_and_retrieve(
        self,
        context_vector: Vector,
        predictor_fn: Predictor | None = None,
        *,
        current_position: Vector | None = None,
        spatial_search_radius: float = 0.3,
        limit: int = 5,
        calibrator: NoveltyCalibrator | None = None,
        **where: Unpack[Where],
    ) -> Prediction:
        """Predict what comes next, find the like of it at this place, and say how new it is."""
        passing = self._filter(where)
        validation.kind("calibrator", calibrator, NoveltyCalibrator, "a NoveltyCalibrator")
        if current_position is not None:
            if passing.box is not None:
                raise InvalidFieldError("current_position", "cannot be given with spatial_bounds.")
            box = box_around(current_position, spatial_search_radius, self.settings.bounds)
            passing = passing._replace(box=box)
        predicted = self._vector("context_vector", context_vector)
        started = perf_counter()
        if predictor_fn is not None:
            validation.function("predictor_fn", predictor_fn)
            predicted = self._vector("predicted_vector", predictor_fn(predicted.tolist()))
        predicted_at = perf_counter()
        ranking = self._ranking(predicted, limit)
        with self._backend.reading():
            results = self._similar(passing, ranking)
            closest: Sequence[Hit | ScoredState] = results
            # Recency may push the closest match out of the results, but it is no less familiar.
            if ranking.weight:
                closest, _ = self._backend.similar(passing, ranking._replace(limit=1, weight=0.0))
        novelty = min(max(1.0 - closest[0].score, 0.0), 1.0) if closest else 1.0
        return Prediction(
            results=[hit.state for hit in results],
            # A place with no states says nothing about its usual score, so it is not calibrated.
            prediction_novelty=calibrator.calibrate(novelty) if calibrator and closest else novelty,
            raw_novelty=novelty,
            predicted_vector=predicted.tolist(),
            predictor_call_ms=(predicted_at - started) * 1000,
            retrieval_latency_ms=(perf_counter() - predicted_at) * 1000,
        )

    def delete(self, state_ids: int | Iterable[int], *, space: Spaces = HOUSEHOLD) -> int:
        """Delete those of these states that are in the spaces, and return how many went."""
        if isinstance(state_ids, str | bytes | bytearray):  # Bytes would iterate as ids.
            raise InvalidFieldError("state_ids", "must be integers, not text or bytes.")
        ids = list(state_ids) if isinstance(state_ids, Iterable) else [state_ids]
        with self._backend.writing():
            found = [state.id for state in self._visible(ids, space)]
            self._backend.remove(found)
        return len(found)

    def delete_where(self, *, everything: bool = False, **where: Unpack[Where]) -> int:
        """Delete the states that pass the filters, and return how many went.

        A summary goes if any of its span is in the time window, since it was made from that time.
        """
        passing = self._filter(where)
        if everything is not True and passing == Filter(passing.spaces):
            raise InvalidFieldError(
                "everything", "must be True to delete with no filter that narrows the spaces."
            )
        return self._backend.remove_where(passing)

    def age(self) -> int:
        """Take one small step of ageing. Return how many states it folded: 0 if none is due."""
        return age_one_step(self._backend, self._ageing, self._clock())

    def close(self) -> None:
        """Close what this client opened, and free its cache."""
        self._backend.close()

    def _filter(self, where: Where) -> Filter:
        box, window = where.get("spatial_bounds"), where.get("time_window_ms")
        return checked_filter(where, self._clock, box, window)

    def _vector(self, field: str, vector: Vector) -> Floats:
        if not self.settings.vector_size:
            raise InvalidFieldError(field, "cannot be used: this collection has no vectors.")
        return validation.vector(field, vector, self.settings.vector_size)

    def _ranking(self, vector: Floats, limit: int | None) -> Ranking:
        return Ranking(
            unit(vector), _limit(limit), self._clock(), self._decay_lambda, self._recency_weight
        )

    def _similar(self, where: Filter, ranking: Ranking) -> list[ScoredState]:
        started = perf_counter()
        with self._backend.reading():
            hits, effort = self._backend.similar(where, ranking)
            states = self._backend.get([hit.id for hit in hits])
        self._record(effort, bool(ranking.weight), started)
        return [
            ScoredState(states[hit.id], hit.score, hit.decayed_score)
            for hit in hits
            if hit.id in states  # On a server, another client may have deleted it just now.
        ]

    def _visible(self, ids: list[int], space: Spaces) -> list[WorldState]:
        spaces = checked_spaces(space)
        found = self._backend.get([validation.whole("state_id", each, 0, _LAST_ID) for each in ids])
        return [state for state in found.values() if state.space in spaces]

    def _require(self, state_id: int, space: Spaces) -> WorldState:
        state = self.get(state_id, space=space)
        if state is None:
            raise UnknownStateError(
                "state_id",
                f"{state_id} is not in this space. It may have been deleted or folded by ageing.",
            )
        return state

    def _record(self, effort: Effort, decay_applied: bool, started: float) -> None:
        self._thread.last = effort, decay_applied, (perf_counter() - started) * 1000


def _limit(limit: int | None) -> int:
    return _NO_LIMIT if limit is None else validation.whole("limit", limit, 1, _NO_LIMIT)

"""One collection on Qdrant, which has no transactions: each write is ordered so that it is safe."""

import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace

import numpy as np
from qdrant_client import models

from ...errors import StoreError
from .. import validation
from ..backend import Batch, Effort
from ..filters import Filter
from ..ranking import Hit, Ranking
from ..state import Plan, WorldState
from ..validation import LAST_MS
from .collection import (
    PAGE,
    TIME,
    VECTOR,
    Collection,
    Conditions,
    between,
    conditions,
    equals,
    order_by_time,
    pages,
    point_ids,
    position,
    state_id,
    to_point,
    to_state,
    unit_vector,
)

# Enough neighbours to find a state's link in one request, unless many share a millisecond.
_NEIGHBOURS = 6


class QdrantBackend:
    """Ids are 128 bits, a time and then a random part, so that writers need not agree on them."""

    def __init__(self, collection: Collection, *, owns_client: bool, exact: bool) -> None:
        self.settings = collection.settings
        self._collection = collection
        self._owns_client = owns_client
        local = collection.link.is_local
        self._search = None if local else models.SearchParams(exact=exact)
        self._lock = threading.RLock()
        self._last_id = 0

    def reading(self) -> AbstractContextManager[object]:
        return nullcontext()

    @contextmanager
    def writing(self, *, durable: bool = True) -> Iterator[None]:
        with self._lock:
            self._finish_folds()
            yield

    def insert(self, batch: Batch) -> list[int]:
        with self._lock:
            first = max(time.time_ns() << 64 | secrets.randbits(63), self._last_id + 1)
            ids = list(range(first, first + len(batch.rows)))
            self._last_id = ids[-1]
        try:
            self._collection.upsert(map(to_point, ids, batch.rows, batch.vectors))
        except BaseException as failure:
            try:
                self.remove(ids)
            except StoreError:
                raise StoreError(
                    f"{failure} Part of the batch may be stored, and could not be taken back:"
                    f" delete the ids from {ids[0]} to {ids[-1]} before you send it again."
                ) from failure
            raise
        return ids

    def get(self, ids: Sequence[int]) -> dict[int, WorldState]:
        return {state.id: state for state in self._linked(self._read(ids))}

    def last_seen(self, space: str, scene_id: str) -> WorldState | None:
        states, _ = self.newest(Filter((space,), scene_id), 1)
        return states[0] if states else None

    def newest(self, where: Filter, limit: int) -> tuple[list[WorldState], Effort]:
        ids = self._collection.in_time_order(conditions(where), limit, forward=False)
        return self._linked(self._read(ids)), Effort(Plan.QDRANT, len(ids))

    def similar(self, where: Filter, ranking: Ranking) -> tuple[list[Hit], Effort]:
        """Fetch pages, most similar first, until no remaining state could be among the best."""
        hits: list[Hit] = []
        seen: list[tuple[int, int]] = []
        size = min(4 * ranking.limit, PAGE)
        while True:
            skipped = point_ids(each for time_ms, each in seen if time_ms >= where.start_ms)
            page = self._collection.call(
                "query_points",
                ranking.query.tolist(),
                using=VECTOR,
                query_filter=models.Filter(
                    must=conditions(where),
                    must_not=[models.HasIdCondition(has_id=skipped)] if skipped else None,
                ),
                search_params=self._search,
                limit=size,
                with_payload=[TIME],
                with_vectors=True,
            ).points
            if not page:
                break
            seen += map(position, page)
            times, ids = zip(*seen[-len(page) :], strict=True)
            units = np.array([unit_vector(point) for point in page])
            # These ids overflow numpy's integers, so the ranking is given positions for them.
            ranked = ranking._replace(limit=size).best(units, np.array(times), np.arange(len(page)))
            hits += (hit._replace(id=ids[hit.id]) for hit in ranked)
            hits = sorted(hits, reverse=True)[: ranking.limit]
            ceiling = min(hit.score for hit in ranked)
            full = len(hits) == ranking.limit
            if len(page) < size or (full and ceiling < hits[-1].decayed_score):
                break
            if full:  # What is left is no more similar, so it can win only by being newer.
                where = where._replace(start_ms=max(where.start_ms, hits[-1].timestamp_ms))
            size = PAGE
        return hits, Effort(Plan.QDRANT, len(seen))

    def walk(self, start: WorldState, steps: int, *, forward: bool) -> list[WorldState]:
        return self._linked(self._read(self._beyond(start, steps, forward)))

    def count(self, where: Filter) -> int:
        return self._collection.count(conditions(where))

    def remove(self, ids: Sequence[int]) -> None:
        self._collection.delete(point_ids(ids))

    def remove_where(self, where: Filter) -> int:
        must = [*conditions(where._replace(end_ms=LAST_MS)), between("since_ms", high=where.end_ms)]
        with self.writing():
            count = self._collection.count(must)
            selector = models.FilterSelector(filter=models.Filter(must=must))
            self._collection.call("delete", selector, wait=True)
        return count

    def at_stage(
        self, stage: int, start_ms: int, end_ms: int, limit: int, scene: tuple[str, str] | None
    ) -> list[WorldState]:
        must = [equals("stage", stage), between(TIME, start_ms, end_ms)]
        if scene is not None:
            must += conditions(Filter((scene[0],), scene[1]))
        return self._read(self._collection.in_time_order(must, limit, forward=True))

    def fold(self, stage: int, kept: Sequence[tuple[WorldState, Sequence[int]]]) -> None:
        """Write each summary with a list of what it absorbed, and only then delete those."""
        self._collection.upsert(_summary_point(state, stage, ids) for state, ids in kept)
        self._finish_folds()

    def close(self) -> None:
        if self._owns_client:
            self._collection.link.client.close()

    def _finish_folds(self) -> None:
        unfinished = list(self._collection.scroll([equals("folding", True)], ["absorbed"]))
        self._collection.delete(
            [each for point in unfinished for each in (point.payload or {})["absorbed"]]
        )
        for page in pages(unfinished):
            summaries = models.Filter(must=[models.HasIdCondition(has_id=[p.id for p in page])])
            self._collection.call("delete_payload", ["folding", "absorbed"], summaries, wait=True)

    def _read(self, ids: Sequence[int]) -> list[WorldState]:
        found = {
            state_id(point): to_state(point)
            for page in pages(point_ids(dict.fromkeys(ids)))
            for point in self._collection.call(
                "retrieve", page, with_payload=["row"], with_vectors=bool(self.settings.vector_size)
            )
        }
        return [found[each] for each in ids if each in found]

    def _linked(self, states: list[WorldState]) -> list[WorldState]:
        """Fill in previous and next from the scene as it is now, so that neither can go stale."""
        sides = [(state, forward) for state in states for forward in (False, True)]
        links: list[int | None] = []
        for page in pages(sides):
            requests = [
                models.QueryRequest(
                    query=models.OrderByQuery(order_by=order_by_time(forward=forward)),
                    filter=models.Filter(must=_onwards(state, state.timestamp_ms, forward)),
                    limit=_NEIGHBOURS,
                    with_payload=[TIME],
                )
                for state, forward in page
            ]
            answers = self._collection.call("query_batch_points", requests)
            for (state, forward), answer in zip(page, answers, strict=True):
                links.append(self._neighbour(state, forward, answer.points))
        return [
            replace(state, prev_state_id=earlier, next_state_id=later)
            for state, earlier, later in zip(states, links[::2], links[1::2], strict=True)
        ]

    def _neighbour(
        self, state: WorldState, forward: bool, near: list[models.ScoredPoint]
    ) -> int | None:
        order = sorted(map(position, near), reverse=not forward)
        past = _past(state, order, forward)
        if len(near) < _NEIGHBOURS or (past and past[0][0] != order[-1][0]):
            return past[0][1] if past else None
        return next(iter(self._beyond(state, 1, forward)), None)

    def _beyond(self, start: WorldState, steps: int, forward: bool) -> list[int]:
        now = start.timestamp_ms
        same_time = conditions(Filter((start.space,), start.scene_id, now, now))
        ties = sorted(
            map(position, self._collection.scroll(same_time, [TIME])), reverse=not forward
        )
        ids = [each for _, each in _past(start, ties, forward)][:steps]
        others = _onwards(start, now + 1 if forward else now - 1, forward)
        return ids + self._collection.in_time_order(others, steps - len(ids), forward=forward)


def _onwards(state: WorldState, from_ms: int, forward: bool) -> Conditions:
    window = (from_ms, LAST_MS) if forward else (0, from_ms)
    return conditions(Filter((state.space,), state.scene_id, *window))


def _past(state: WorldState, order: list[tuple[int, int]], forward: bool) -> list[tuple[int, int]]:
    own = state.timestamp_ms, state.id
    return [each for each in order if (each > own if forward else each < own)]


def _summary_point(state: WorldState, stage: int, absorbed: Sequence[int]) -> models.PointStruct:
    row = (
        *(state.space, state.scene_id, state.timestamp_ms, state.x, state.y, state.z),
        *(
            state.confidence,
            state.count,
            state.first_timestamp_ms or 0,
            validation.encode(state.metadata),
        ),
    )
    return to_point(state.id, row, np.array(state.vector, np.float32), stage, absorbed)

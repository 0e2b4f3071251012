"""Each place's changes, viewpoints and novelty, as one audience may know them."""

import hashlib
import json
from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from sqlite3 import Connection

from ..clock import Clock
from ..db import Database, LocalLociClient, WorldState
from ..limits import MIB
from ..model import Change, Occasion, Period
from ..privacy import ALL_TIME, AMONG, Audience, Scope
from ..storage import catalogue, change_log, trimming
from ..text import Embedding
from ..things import visits
from . import viewpoints

SCENES_PER_PLACE = 100
# A view with less novelty than this is too like a stored one to be worth keeping.
_WORTH_KEEPING = 0.02
_CACHE_BYTES = 2 * MIB


class Novelty:
    """Scores how unlike a place's earlier views a view is. Use it inside a transaction.

    Each model has its own LOCI-DB collection, in which a place's id is the scene id.
    """

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._open: dict[str, LocalLociClient] = {}

    def score(self, space: str, place_id: int, scene: Embedding, before_ms: int) -> float:
        """Return from 0, for a view that was seen there before, to 1 if there is none like it."""
        found = self._collection(scene).predict_and_retrieve(
            scene.vector,
            limit=1,
            scene_id=str(place_id),
            space=space,
            time_window_ms=(None, before_ms),
        )
        return found.prediction_novelty

    def learn(self, occasion: Occasion, place_id: int, scene: Embedding) -> None:
        space, scene_id = occasion.space, str(place_id)
        if self.score(space, place_id, scene, occasion.at_ms) < _WORTH_KEEPING:
            return
        states = self._collection(scene)
        states.insert(WorldState(0, 0, 0, occasion.at_ms, scene.vector, scene_id, space=space))
        if states.count(scene_id=scene_id, space=space) > SCENES_PER_PLACE:
            kept = states.query(scene_id=scene_id, space=space, limit=None)
            # Delete a tenth at once, so that this full read is seldom needed.
            oldest = kept[SCENES_PER_PLACE * 9 // 10 :]
            states.delete([state.id for state in oldest if state.id is not None], space=space)

    def forget(self, sql: Connection, space: str, place_ids: Iterable[int], period: Period) -> None:
        collections, window = self._all(sql), (period.start_ms, period.end_ms)
        for place_id in place_ids:
            for states in collections:
                states.delete_where(scene_id=str(place_id), time_window_ms=window, space=space)

    def age(self, sql: Connection) -> int:
        return sum(states.age() for states in self._all(sql))

    def _all(self, sql: Connection) -> list[LocalLociClient]:
        names = sql.execute("SELECT name FROM scene_collections").fetchall()
        return [self._opened(name) for (name,) in names]

    def _collection(self, scene: Embedding) -> LocalLociClient:
        size = len(scene.vector)
        name = f"scenes {hashlib.sha256(f'{scene.model} {size}'.encode()).hexdigest()[:12]}"
        return self._opened(name, size, scene.model)

    def _opened(
        self, name: str, size: int | None = None, model: str | None = None
    ) -> LocalLociClient:
        if name not in self._open:
            self._database.fetch("INSERT OR IGNORE INTO scene_collections VALUES (?)", (name,))
            self._open[name] = LocalLociClient(
                size,
                database=self._database,
                collection=name,
                vector_model=model,
                clock=self._clock,
                decay_lambda=0,
                cache_bytes=_CACHE_BYTES,
            )
            self._database.on_rollback(lambda: self._open.pop(name).close())
        return self._open[name]


@dataclass(frozen=True, slots=True)
class ChangeSummary:
    """What is known of how some places changed in a period."""

    changes: list[Change]
    compared_ms: int | None
    """The last look that could be compared with an earlier one."""
    in_doubt: bool
    """A difference is waiting for more looks."""
    looked: bool
    whole: bool
    """None of the period's looks or changes has been trimmed from the logs."""


class ChangeStore:
    def __init__(self, database: Database, novelty: Novelty, audience: Audience) -> None:
        self._database = database
        self.novelty = novelty
        self._audience = audience

    def writing(self) -> AbstractContextManager[Connection]:
        return self._database.transaction()

    def summary(
        self,
        place_keys: Collection[str] | None,
        period: Period = ALL_TIME,
        most: int = change_log.CHANGES_LISTED,
    ) -> ChangeSummary:
        """Summarise how some places changed, or all of them if `place_keys` is None."""
        with self._database.reading() as sql:
            query, values = f"SELECT id FROM places WHERE +space {AMONG}", [self._audience.as_json]
            if place_keys is not None:
                query, values = f"{query} AND key {AMONG}", [*values, json.dumps(list(place_keys))]
            ids = [place_id for (place_id,) in sql.execute(query, values)]
            return ChangeSummary(
                change_log.select(sql, ids, period, most),
                change_log.last_compared_ms(sql, ids, period),
                viewpoints.in_doubt(sql, ids, period),
                viewpoints.any_during(sql, ids, period),
                trimming.changes_ms(sql, ids) <= period.start_ms,
            )

    def forget(self, sql: Connection, scope: Scope) -> None:
        """Delete a scope's changes, viewpoints and scenes. Call it before deleting the stays.

        Forgetting a thing deletes the descriptors of the whole views of the places it was seen in.
        """
        rows = sql.execute(
            f"""SELECT id, {catalogue.PLACE_COLUMNS} FROM places WHERE space = :space AND (
                :key IS NULL OR id IN (
                    SELECT place_id FROM stays JOIN things ON things.id = thing_id
                    WHERE things.key = :key AND :variety IN ('', variety) AND NOT told
                )
            )""",
            {"space": scope.space, "key": scope.thing_key, "variety": scope.variety},
        )
        ids = [id_ for id_, *place in rows if scope.covers(catalogue.place_of(place))]
        if scope.authors is not None:
            ids = sorted(visits.place_ids(sql, scope).intersection(ids))
        period = scope.period or ALL_TIME
        # A told or tracked move names a place that no look may have shown.
        every = sql.execute(
            f"SELECT id, {catalogue.PLACE_COLUMNS} FROM places WHERE space = ?", (scope.space,)
        )
        covered = [id_ for id_, *place in every if scope.covers(catalogue.place_of(place))]
        change_log.forget(sql, covered, scope)
        change_log.forget_comparisons(sql, ids, period)
        viewpoints.forget(sql, ids, period)
        self.novelty.forget(sql, scope.space, ids, period)

    def expire(self, sql: Connection, before_ms: int) -> None:
        change_log.expire(sql, before_ms)
        viewpoints.expire(sql, before_ms)
        for space, place_id in sql.execute("SELECT space, id FROM places").fetchall():
            self.novelty.forget(sql, space, [place_id], Period(0, max(before_ms - 1, 0)))

    def age(self) -> int:
        with self._database.transaction(durable=False) as sql:
            return self.novelty.age(sql)

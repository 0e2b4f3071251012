"""How new a view is at its place, by LOCI-DB's `predict_and_retrieve`."""

import hashlib
from collections.abc import Iterable
from sqlite3 import Connection

from ..clock import Clock
from ..db.database import Database
from ..db.local import LocalLociClient
from ..db.state import WorldState
from ..limits import MIB
from .model import Occasion, Period
from .vectors import Embedding

SCENES_PER_PLACE = 100
# A view that is less new than this is remembered well enough already.
_WORTH_KEEPING = 0.02
_CACHE_BYTES = 2 * MIB

SCHEMA = ("CREATE TABLE scene_collections (name TEXT PRIMARY KEY)",)


class Novelty:
    """Each model has a collection, in which a place is a scene. Use it inside a transaction."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._open: dict[str, LocalLociClient] = {}

    def score(self, space: str, place_id: int, scene: Embedding, before_ms: int) -> float:
        """Return 0 for a view that was seen there before, and 1 where none has been."""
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
            # A tenth goes at once, so that they are seldom all read.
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

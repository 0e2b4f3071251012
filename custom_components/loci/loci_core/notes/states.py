"""The states that an agent keeps with vectors of its own, in LOCI-DB's unit cube."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..clock import Clock
from ..db import Box, Database, LocalLociClient, Window, WorldState, health
from ..errors import BadInputError
from ..privacy import ALL_TIME, Audience, Scope
from .upkeep import texts_in
from .words import Names

_PREFIX = "agent states "


class States:
    """Vectors of different sizes cannot be compared, so each size has a collection."""

    def __init__(self, database: Database, clock: Clock, audience: Audience) -> None:
        self._database = database
        self._clock = clock
        self._audience = audience

    def add(self, state: WorldState) -> int:
        size = len(state.vector)
        with self._database.transaction(), self._open(f"{_PREFIX}{size}", size) as states:
            return states.insert(replace(state, space=self._audience.own))

    def search(
        self,
        vector: Sequence[float] | None,
        box: Box | None,
        window: Window | None,
        scene_id: str | None,
        limit: int,
    ) -> list[tuple[WorldState, float | None]]:
        """Return the most similar with their cosines, or without a vector the newest."""
        where: dict[str, Any] = {"scene_id": scene_id, "space": self._audience.spaces}
        if vector is not None:
            return [
                (hit.state, hit.score)
                for states in self._collections(len(vector))
                for hit in states.query_scored(vector, box, window, limit, **where)
            ]
        found = (s for c in self._collections() for s in c.query(None, box, window, limit, **where))
        newest = sorted(found, key=lambda state: (-state.timestamp_ms, -state.id))
        return [(state, None) for state in newest[:limit]]

    def trajectory(self, state_id: int, steps_back: int, steps_forward: int) -> list[WorldState]:
        spaces = self._audience.spaces
        for states in self._collections():
            if states.get(state_id, space=spaces):
                return states.get_trajectory(state_id, steps_back, steps_forward, space=spaces)
        raise BadInputError(
            "unknown_state", f"There is no state {state_id}. Use an id from remember or recall."
        )

    def count(self) -> int:
        return sum(states.count(space=self._audience.spaces) for states in self._collections())

    def forget(self, scope: Scope, names: Names) -> int:
        """Delete the states in a scope, and return how many.

        A state is in no named place. It is about a thing if its scene or metadata names that thing.
        """
        if scope.place_keys is not None or not scope.tellings:
            return 0
        period = scope.period or ALL_TIME
        window = period.start_ms, period.end_ms
        if scope.authors is not None:
            return 0  # States have no author.
        if scope.thing_key is None:
            return self._delete([scope.space], window)
        count = 0
        for states in self._collections():
            ids = [
                state.id
                for state in states.query(time_window_ms=window, limit=None, space=scope.space)
                if names("\n".join(texts_in([state.scene_id, state.metadata])))
            ]
            count += states.delete(ids, space=scope.space)
        return count

    def spaces(self) -> set[str]:
        """Return every space that has one of these states."""
        return {
            space
            for (space,) in self._database.fetch("SELECT DISTINCT space FROM states")
            if any(states.count(space=space) for states in self._collections())
        }

    def expire(self, before_ms: int) -> int:
        """Delete the older states of every space."""
        spaces = [row[0] for row in self._database.fetch("SELECT DISTINCT space FROM states")]
        return self._delete(spaces, (0, before_ms - 1)) if spaces and before_ms else 0

    def _delete(self, spaces: list[str], window: Window) -> int:
        return sum(
            states.delete_where(everything=True, time_window_ms=window, space=spaces)
            for states in self._collections()
        )

    def _collections(self, size: int | None = None) -> Iterator[LocalLociClient]:
        for name in health.collection_names(self._database):
            if name.startswith(_PREFIX) and (size is None or name == f"{_PREFIX}{size}"):
                with self._open(name) as states:
                    yield states

    def _open(self, name: str, size: int | None = None) -> LocalLociClient:
        return LocalLociClient(
            size,
            database=self._database,
            collection=name,
            clock=self._clock,
            decay_lambda=0,
            cache_bytes=0,
        )

"""The interface that a back end implements, and the validated batch of states that it is given."""

import reprlib
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

import numpy as np

from . import validation
from .errors import InvalidFieldError
from .filters import Filter
from .ranking import Hit, Ranking
from .settings import Box, CollectionSettings
from .state import Floats, Plan, WorldState

# space, scene_id, timestamp_ms, x, y, z, confidence, count, first_timestamp_ms, metadata as JSON
Row = tuple[str, str, int, float, float, float, float, int, int, str]


class Batch(NamedTuple):
    """States that passed every check: a row and a vector for each."""

    rows: list[Row]
    vectors: Floats


def checked_batch(states: Iterable[WorldState], settings: CollectionSettings, now_ms: int) -> Batch:
    """Check every state. The error for a bad one names its field and its place in the batch."""
    if not isinstance(states, Iterable):
        raise InvalidFieldError("states", f"must be a list, not {reprlib.repr(states)}.")
    given = list(states)
    rows: list[Row] = []
    x_min, x_max, y_min, y_max, z_min, z_max = settings.bounds
    spaces: set[str] = set()
    scenes: set[str] = set()
    try:
        for state in given:
            if not isinstance(state, WorldState):
                raise InvalidFieldError("state", f"is no WorldState: {reprlib.repr(state)}.")
            x, y, z, confidence = state.x, state.y, state.z, state.confidence
            space, scene, time = state.space, state.scene_id, state.timestamp_ms
            # A fast path for the usual, valid state. `_row` validates the rest in full.
            if (
                type(x) is type(y) is type(z) is type(confidence) is float
                and type(space) is type(scene) is str
                and type(time) is type(state.count) is int
                and x_min <= x <= x_max
                and y_min <= y <= y_max
                and z_min <= z <= z_max
                and 0.0 <= confidence <= 1.0
                and validation.SECONDS_UNTIL <= time <= validation.LAST_MS
                and state.count == 1
            ):
                if space not in spaces:
                    spaces.add(validation.name("space", space))
                if scene not in scenes:
                    scenes.add(validation.name("scene_id", scene, may_be_empty=True))
                text = validation.encode(state.metadata)
                rows.append((space, scene, time, x, y, z, confidence, 1, time, text))
            else:
                rows.append(_row(state, settings.bounds, now_ms))
    except InvalidFieldError as error:
        raise _located(error, len(rows), len(given)) from None
    return Batch(rows, _vectors(given, settings.vector_size))


def _row(state: WorldState, bounds: Box, now_ms: int) -> Row:
    x, y, z = (
        validation.number(axis, getattr(state, axis), *edges) for axis, *edges in bounds.axes
    )
    time = validation.timestamp("timestamp_ms", state.timestamp_ms, now_ms)
    count = validation.whole("count", state.count, 1)
    first = time
    if count > 1 and state.first_timestamp_ms is not None:
        first = validation.whole("first_timestamp_ms", state.first_timestamp_ms, 0, time)
        validation.refuse_seconds("first_timestamp_ms", first, now_ms)
    return (
        validation.name("space", state.space),
        validation.name("scene_id", state.scene_id, may_be_empty=True),
        time,
        x,
        y,
        z,
        validation.number("confidence", state.confidence, 0, 1),
        count,
        first,
        validation.encode(state.metadata),
    )


def _vectors(states: list[WorldState], size: int) -> Floats:
    if not size and all(type(each.vector) is tuple and not each.vector for each in states):
        return np.empty((len(states), 0), np.float32)
    try:
        given = np.array([state.vector for state in states])
    except (TypeError, ValueError):
        given = np.array(None)
    if given.shape == (len(states), size) and given.dtype.kind in "fiu":
        with np.errstate(over="ignore"):
            vectors = given.astype(np.float32, copy=False)
            squares = np.einsum("ij,ij->i", vectors, vectors)
        if not size or (np.isfinite(squares) & (squares > 0)).all():
            return vectors
    vectors = np.empty((len(states), size), np.float32)
    for index, state in enumerate(states):
        try:
            vectors[index] = validation.vector("vector", state.vector, size)
        except InvalidFieldError as error:
            raise _located(error, index, len(states)) from None
    return vectors


def _located(error: InvalidFieldError, index: int, total: int) -> InvalidFieldError:
    return InvalidFieldError(error.field, error.problem, index if total > 1 else None)


class Effort(NamedTuple):
    """How much work a search took."""

    plan: Plan
    candidates: int
    hilbert_ranges: int = 0


class Backend(Protocol):
    """One collection. States are ordered by time, and by id within one millisecond."""

    settings: CollectionSettings

    def reading(self) -> AbstractContextManager[object]:
        """Keep several reads consistent with each other."""

    def writing(self, *, durable: bool = True) -> AbstractContextManager[object]:
        """Keep reads and the write that depends on them together.

        One that is not `durable` may be lost whole in a power cut.
        """

    def insert(self, batch: Batch) -> list[int]:
        """Store all of a batch or none of it, and return its ids, which rise."""

    def get(self, ids: Sequence[int]) -> dict[int, WorldState]:
        """Return those of these states that exist, with their links."""

    def last_seen(self, space: str, scene_id: str) -> WorldState | None:
        """Return a scene's newest state."""

    def newest(self, where: Filter, limit: int) -> tuple[list[WorldState], Effort]:
        """Return the newest states that pass, newest first."""

    def similar(self, where: Filter, ranking: Ranking) -> tuple[list[Hit], Effort]:
        """Return the best of the states that pass, best first. Call it inside `reading`."""

    def walk(self, start: WorldState, steps: int, *, forward: bool) -> list[WorldState]:
        """Return the states after or before one in its scene, nearest first."""

    def count(self, where: Filter) -> int:
        """Count the states that pass."""

    def remove(self, ids: Sequence[int]) -> None:
        """Delete these states."""

    def remove_where(self, where: Filter) -> int:
        """Delete and count the states that pass. A summary goes if it reaches into the window."""

    def at_stage(
        self, stage: int, start_ms: int, end_ms: int, limit: int, scene: tuple[str, str] | None
    ) -> list[WorldState]:
        """Return the oldest states at a stage, unlinked. Past stage 0, a scene may be named."""

    def fold(self, stage: int, kept: Sequence[tuple[WorldState, Sequence[int]]]) -> None:
        """Rewrite each state at a new stage, and delete those that were folded into it."""

    def close(self) -> None:
        """Close what this back end opened."""

"""What goes into the store and what comes out of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


HOUSEHOLD = "household"

Vector = Sequence[float] | NDArray[np.floating[Any]]
Doubles = NDArray[np.float64]
Integers = NDArray[np.int64]


@dataclass(frozen=True, init=False)
class WorldState:
    """What was seen, where and when. It is checked when it is inserted.

    The store fills in the fields after `space`. A summary stands for `count` states since
    `first_timestamp_ms`: it is the newest of them, with their mean vector.
    """

    x: float
    y: float
    z: float
    timestamp_ms: int
    vector: Vector = field(repr=False)
    scene_id: str
    confidence: float
    metadata: Mapping[str, Any]
    space: str
    count: int
    first_timestamp_ms: int | None
    id: int
    prev_state_id: int | None
    next_state_id: int | None

    # Written by hand: a frozen dataclass's own constructor would take a quarter of a bulk insert.
    def __init__(
        self,
        x: float,
        y: float,
        z: float,
        timestamp_ms: int,
        vector: Vector = (),
        scene_id: str = "",
        confidence: float = 1.0,
        metadata: Mapping[str, Any] | None = None,
        space: str = HOUSEHOLD,
        count: int = 1,
        first_timestamp_ms: int | None = None,
        id: int = 0,
        prev_state_id: int | None = None,
        next_state_id: int | None = None,
    ) -> None:
        values = self.__dict__
        values["x"] = x
        values["y"] = y
        values["z"] = z
        values["timestamp_ms"] = timestamp_ms
        values["vector"] = vector
        values["scene_id"] = scene_id
        values["confidence"] = confidence
        values["metadata"] = {} if metadata is None else metadata
        values["space"] = space
        values["count"] = count
        values["first_timestamp_ms"] = first_timestamp_ms
        values["id"] = id
        values["prev_state_id"] = prev_state_id
        values["next_state_id"] = next_state_id

    @property
    def is_summary(self) -> bool:
        """Whether ageing folded other states into this one."""
        return self.count > 1


class ScoredState(NamedTuple):
    """A state, its cosine similarity to the query, and that score minus its penalty for age."""

    state: WorldState
    score: float
    decayed_score: float


class Plan(StrEnum):
    """A way to answer a query. All give the same answer."""

    SCENE_INDEX = "scene_index"
    TIME_INDEX = "time_index"
    HILBERT = "hilbert"
    MEMORY = "memory"
    QDRANT = "qdrant"


class QueryStats(NamedTuple):
    """How a query was answered. `total_candidates` passed the filters and were read or scored."""

    plan: Plan
    total_candidates: int
    hilbert_ranges: int
    decay_applied: bool
    elapsed_ms: float

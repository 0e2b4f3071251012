"""Checking states before any of them is written."""

import reprlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from . import fields, metadata
from .errors import InvalidFieldError
from .settings import Box, CollectionSettings
from .state import Floats, WorldState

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
            # Nearly every state is plainly right. `_row` decides about the rest.
            if (
                type(x) is type(y) is type(z) is type(confidence) is float
                and type(space) is type(scene) is str
                and type(time) is type(state.count) is int
                and x_min <= x <= x_max
                and y_min <= y <= y_max
                and z_min <= z <= z_max
                and 0.0 <= confidence <= 1.0
                and fields.SECONDS_UNTIL <= time <= fields.LAST_MS
                and state.count == 1
            ):
                if space not in spaces:
                    spaces.add(fields.name("space", space))
                if scene not in scenes:
                    scenes.add(fields.name("scene_id", scene, may_be_empty=True))
                text = metadata.encode(state.metadata)
                rows.append((space, scene, time, x, y, z, confidence, 1, time, text))
            else:
                rows.append(_row(state, settings.bounds, now_ms))
    except InvalidFieldError as error:
        raise _located(error, len(rows), len(given)) from None
    return Batch(rows, _vectors(given, settings.vector_size))


def _row(state: WorldState, bounds: Box, now_ms: int) -> Row:
    x, y, z = (fields.number(axis, getattr(state, axis), *edges) for axis, *edges in bounds.axes)
    time = fields.timestamp("timestamp_ms", state.timestamp_ms, now_ms)
    count = fields.whole("count", state.count, 1)
    first = time
    if count > 1 and state.first_timestamp_ms is not None:
        first = fields.whole("first_timestamp_ms", state.first_timestamp_ms, 0, time)
        fields.refuse_seconds("first_timestamp_ms", first, now_ms)
    return (
        fields.name("space", state.space),
        fields.name("scene_id", state.scene_id, may_be_empty=True),
        time,
        x,
        y,
        z,
        fields.number("confidence", state.confidence, 0, 1),
        count,
        first,
        metadata.encode(state.metadata),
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
            vectors[index] = fields.vector("vector", state.vector, size)
        except InvalidFieldError as error:
            raise _located(error, index, len(states)) from None
    return vectors


def _located(error: InvalidFieldError, index: int, total: int) -> InvalidFieldError:
    return InvalidFieldError(error.field, error.problem, index if total > 1 else None)

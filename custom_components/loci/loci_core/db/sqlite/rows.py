"""States as rows of the `states` table."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import validation
from ..errors import DamagedStoreError
from ..filters import Filter
from ..settings import CollectionSettings
from ..state import Floats, WorldState

STORED_FLOAT = np.dtype("<f4")
LAST_ROW_ID = 2**63 - 1
IDS = "(SELECT value FROM json_each(?))"

_SAME_SCENE = (
    "FROM states INDEXED BY states_by_scene"
    " WHERE collection = s.collection AND space = s.space AND scene_id = s.scene_id"
)


def _link(beyond: str, order: str) -> str:
    """Return SQL for the id of a state's previous or next neighbour in its scene.

    It takes one seek, or three if the state shares its millisecond. Comparing (timestamp_ms, id)
    would scan all the states of that millisecond.
    """
    nearest = f"ORDER BY timestamp_ms {order}, id {order} LIMIT 1"
    tied = (
        f"SELECT id {_SAME_SCENE} AND timestamp_ms = s.timestamp_ms AND id {beyond} s.id"
        f" ORDER BY id {order} LIMIT 1"
    )
    apart = f"SELECT id {_SAME_SCENE} AND timestamp_ms {beyond} s.timestamp_ms {nearest}"
    return (
        f"(SELECT CASE timestamp_ms WHEN s.timestamp_ms THEN coalesce(({tied}), ({apart}))"
        f" ELSE id END {_SAME_SCENE} AND timestamp_ms {beyond}= s.timestamp_ms AND id != s.id"
        f" {nearest})"
    )


_FIELDS = (
    "x, y, z, timestamp_ms, vector, scene_id, confidence, metadata, space, count,"
    " first_timestamp_ms, id"
)
STATE = f"{_FIELDS}, {_link('<', 'DESC')}, {_link('>', 'ASC')}"
LAST_STATE = f"{_FIELDS}, {_link('<', 'DESC')}, NULL"
UNLINKED_STATE = f"{_FIELDS}, NULL, NULL"
NEWEST_FIRST = "ORDER BY timestamp_ms DESC, s.id DESC"


def to_state(row: Sequence[Any]) -> WorldState:
    """Build a state from the columns of STATE."""
    x, y, z, time, blob, scene_id, confidence, text, space, count, first, id_, before, after = row
    try:
        vector = np.frombuffer(blob, STORED_FLOAT).tolist() if blob else []
        about = validation.decode(text)
    except (TypeError, ValueError) as error:
        raise garbled(f"State {id_}") from error
    return WorldState(
        x, y, z, time, vector, scene_id, confidence, about, space, count, first, id_, before, after
    )


def to_vectors(blobs: Sequence[bytes], size: int) -> Floats:
    """Stack stored vectors."""
    try:
        return np.frombuffer(b"".join(blobs), STORED_FLOAT).reshape(len(blobs), size)
    except (TypeError, ValueError) as error:
        raise garbled("A vector") from error


def to_settings(collection: str, stored: str) -> CollectionSettings:
    """Read a collection's settings."""
    try:
        return CollectionSettings.from_json(json.loads(stored))
    except (TypeError, ValueError) as error:
        raise garbled(f"The settings record of the collection {collection!r}") from error


def garbled(what: str) -> DamagedStoreError:
    """Describe damage inside a value, which SQLite cannot notice."""
    return DamagedStoreError(
        f"{what} in the store is damaged. Run `loci doctor`, which says how to recover."
    )


def id_list(ids: Sequence[int]) -> str:
    """Return the parameter for IDS, which takes any number of them."""
    return json.dumps([each for each in ids if each <= LAST_ROW_ID])


def exact_check(where: Filter) -> tuple[str, list[object]]:
    """Return a filter as an SQL condition and its parameters."""
    clauses = [f"space IN ({','.join('?' * len(where.spaces))}) AND timestamp_ms BETWEEN ? AND ?"]
    values: list[object] = [*where.spaces, where.start_ms, where.end_ms]
    if where.scene_id is not None:
        clauses.append("scene_id = ?")
        values.append(where.scene_id)
    if where.box is not None:
        clauses.append("x BETWEEN ? AND ? AND y BETWEEN ? AND ? AND z BETWEEN ? AND ?")
        values += where.box
    if where.min_confidence:
        clauses.append("confidence >= ?")
        values.append(where.min_confidence)
    for key, term in where.terms:
        # SQLite's own JSON paths cannot name every key, and take true for 1.
        clauses.append("metadata_term(metadata, ?) = ?")
        values += key, term
    return " AND ".join(clauses), values


def add_functions(sql: sqlite3.Connection) -> None:
    """Register the SQL function that `exact_check` uses."""
    if not sql.execute(
        "SELECT 1 FROM pragma_function_list WHERE name = 'metadata_term'"
    ).fetchall():
        sql.create_function("metadata_term", 2, validation.term_of, deterministic=True)

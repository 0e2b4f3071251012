"""Clock correction in the file: shifts the times that were stored while the clock was wrong."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

import numpy as np

from .hilbert import HilbertIndex
from .schema import quoted, tables
from .sqlite.rows import to_settings

_AT_ONCE = 4096


class Shift(NamedTuple):
    """Move every time from `since_ms` to `until_ms`, both included, by `by_ms`."""

    since_ms: int
    until_ms: int
    by_ms: int

    def of(self, value: Any) -> Any:
        """Return a piece of JSON with the times in it moved."""
        if isinstance(value, dict):
            return {name: self.of(each) for name, each in value.items()}
        if isinstance(value, list):
            return [self.of(each) for each in value]
        is_time = isinstance(value, int) and self.since_ms <= value <= self.until_ms
        return value + self.by_ms if is_time else value


def redate(sql: Connection, shift: Shift, in_json: Mapping[str, Sequence[str]]) -> None:
    """Move each column whose name ends in `_ms`, and the times in the JSON columns named."""

    def moved(text: str | None) -> str | None:
        if text is None or (new := shift.of(old := json.loads(text))) == old:
            return text
        return json.dumps(new, ensure_ascii=False, separators=(",", ":"))

    sql.create_function("moved", 1, moved, deterministic=True)
    for table in tables(sql):
        times = [quoted(name) for name in table.columns if name.endswith("_ms")]
        due = [f"{name} BETWEEN :since_ms AND :until_ms" for name in times]
        changes = [f"{name} = {name} + :by_ms * ({d})" for name, d in zip(times, due, strict=True)]
        for name in map(quoted, in_json.get(table.name, ())):
            changes.append(f"{name} = moved({name})")
        if changes:
            where = " OR ".join(due) if table.name == "states" or table.name not in in_json else "1"
            statement = f"UPDATE {quoted(table.name)} SET {', '.join(changes)} WHERE {where}"
            sql.execute(statement, shift._asdict())
    _recompute_keys(sql, shift.since_ms + shift.by_ms)


def _recompute_keys(sql: Connection, since_ms: int) -> None:
    """Recompute the Hilbert keys of the moved states, as a key includes the time."""
    for collection, name, stored in sql.execute(
        "UPDATE collections SET revision = revision + 1 RETURNING id, name, settings"
    ).fetchall():
        index, last = HilbertIndex(to_settings(name, stored).bounds), 0
        while rows := sql.execute(
            "SELECT id, x, y, z, timestamp_ms FROM states NOT INDEXED"
            " WHERE id > ? AND collection = ? AND timestamp_ms >= ? ORDER BY id LIMIT ?",
            (last, collection, since_ms, _AT_ONCE),
        ).fetchall():
            days, curves = index.keys(np.array([row[1:] for row in rows]))
            keys = zip(days.tolist(), curves.tolist(), (row[0] for row in rows), strict=True)
            sql.executemany("UPDATE states SET day = ?, curve = ? WHERE id = ?", keys)
            last = rows[-1][0]

"""Stores viewpoints: how a place looked from one position, to compare later looks with."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from sqlite3 import Connection
from typing import NamedTuple

from ..model import Occasion, Period
from ..text import Embedding

VIEWPOINTS_PER_PLACE = 32


class Doubt(NamedTuple):
    """An unconfirmed difference: a run of clear looks that agree on it."""

    after_ms: int
    """The last look before it."""
    first_ms: int
    looks: int

    @property
    def between(self) -> Period:
        return Period(min(self.after_ms, self.first_ms), self.first_ms)


def again(doubt: Doubt | None, after_ms: int, at_ms: int) -> Doubt:
    """Count one more look at a difference, or the first."""
    return Doubt(after_ms, at_ms, 1) if doubt is None else doubt._replace(looks=doubt.looks + 1)


class Standing(IntEnum):
    """How far a label can be trusted."""

    DOUBTFUL = 0
    LIKELY = 1
    SURE = 2


@dataclass(frozen=True, slots=True)
class Anchor:
    """One object's spot in a viewpoint."""

    stay_id: int
    box: tuple[float, float, float, float]
    patch: bytes = field(repr=False)
    standing: Standing
    seen_ms: int
    """The last look that showed it there, by its label or by its edges."""
    arriving: Doubt | None = None
    missing: Doubt | None = None

    @property
    def named(self) -> bool:
        """Whether its label is sure enough to report its arrival or departure by name."""
        return self.standing >= Standing.LIKELY


@dataclass(frozen=True, slots=True)
class Viewpoint:
    id: int
    corners: bytes = field(repr=False)
    edges: bytes = field(repr=False)
    last_ms: int
    steady_ms: int
    """The last look in which the whole view matched the stored one."""
    anchors: tuple[Anchor, ...] = ()
    doubt: Doubt | None = None
    doubted_edges: bytes | None = field(default=None, repr=False)

    @property
    def in_doubt(self) -> bool:
        """Whether a difference is waiting for more looks."""
        return self.doubt is not None or any(
            anchor.named and (anchor.arriving or anchor.missing) for anchor in self.anchors
        )

    @property
    def doubts(self) -> set[Doubt]:
        own = (doubt for anchor in self.anchors for doubt in (anchor.arriving, anchor.missing))
        return {doubt for doubt in (self.doubt, *own) if doubt is not None}


class StayThere(NamedTuple):
    id: int
    key: str
    name: str
    taught_id: int | None


def stays_at(sql: Connection, place_id: int) -> list[StayThere]:
    rows = sql.execute(
        "SELECT stays.id, key, name, taught_id FROM stays JOIN things ON things.id = thing_id"
        " WHERE place_id = ? AND NOT told AND ended_ms IS NULL",
        (place_id,),
    )
    return [StayThere(*row) for row in rows]


def holds(sql: Connection, stay_id: int, source_id: str) -> bool:
    """Tell whether a source had the thing in view at its last look."""
    found = sql.execute(
        "SELECT 1 FROM anchors JOIN viewpoints ON viewpoints.id = anchors.viewpoint_id"
        " JOIN watches USING (viewpoint_id) WHERE stay_id = ? AND source_id = ? AND standing"
        " AND arriving IS NULL AND seen_ms = last_ms",
        (stay_id, source_id),
    )
    return found.fetchone() is not None


class Listed(NamedTuple):
    id: int
    last_ms: int
    scene: Embedding | None


def listed(sql: Connection, place_id: int, occasion: Occasion) -> list[Listed]:
    """Return a source's viewpoints last used no later than the occasion, the latest first."""
    rows = sql.execute(
        "SELECT id, last_ms, model, scene FROM viewpoints JOIN watches ON viewpoint_id = id"
        " WHERE place_id = ? AND source_id = ? AND preposition IS ? AND last_ms <= ?"
        " ORDER BY last_ms DESC",
        (place_id, occasion.source.id, occasion.preposition, occasion.at_ms),
    )
    return [Listed(id_, ms, scene and Embedding(model, scene)) for id_, ms, model, scene in rows]


def load(sql: Connection, viewpoint_id: int) -> Viewpoint:
    [(corners, edges, last_ms, steady_ms, doubt, doubted)] = sql.execute(
        "SELECT corners, edges, last_ms, steady_ms, doubt, doubted_edges"
        " FROM viewpoints JOIN watches ON viewpoint_id = id WHERE id = ?",
        (viewpoint_id,),
    )
    anchors = tuple(
        Anchor(
            stay_id,
            tuple(json.loads(box)),
            patch,
            Standing(standing),
            seen_ms,
            *map(_doubt, doubts),
        )
        for stay_id, box, patch, standing, seen_ms, *doubts in sql.execute(
            "SELECT stay_id, box, patch, standing, seen_ms, arriving, missing FROM anchors"
            " WHERE viewpoint_id = ? ORDER BY id",
            (viewpoint_id,),
        )
    )
    return Viewpoint(
        viewpoint_id, corners, edges, last_ms, steady_ms, anchors, _doubt(doubt), doubted
    )


def add(
    sql: Connection, place_id: int, occasion: Occasion, scene: Embedding | None, new: Viewpoint
) -> int:
    """Store a viewpoint. At the limit, delete one that was never revisited, or else the stalest."""
    sql.execute(
        "DELETE FROM viewpoints WHERE id IN (SELECT id FROM viewpoints JOIN watches"
        " ON viewpoint_id = id WHERE place_id = ?1 ORDER BY source_id != ?2 AND last_ms ="
        "  (SELECT max(last_ms) FROM viewpoints AS own JOIN watches ON viewpoint_id = own.id"
        "  WHERE own.place_id = ?1 AND own.source_id = viewpoints.source_id) DESC,"
        " looks > 1 DESC, last_ms DESC LIMIT -1 OFFSET ?3)",
        (place_id, occasion.source.id, VIEWPOINTS_PER_PLACE - 1),
    )
    [(viewpoint_id,)] = sql.execute(
        "INSERT INTO viewpoints (space, place_id, preposition, source_id, model, scene, corners,"
        " edges) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (
            *(occasion.space, place_id, occasion.preposition, occasion.source.id),
            *(scene and scene.model, scene and scene.packed, new.corners, new.edges),
        ),
    )
    sql.execute(
        "INSERT INTO watches VALUES (?1, ?2, ?3, ?3, 1, ?3, 0, NULL, NULL)",
        (viewpoint_id, occasion.space, occasion.at_ms),
    )
    _write_anchors(sql, viewpoint_id, occasion.space, new.anchors)
    return int(viewpoint_id)


def save(
    sql: Connection, space: str, old: Viewpoint, new: Viewpoint, scene: Embedding | None
) -> None:
    if (new.corners, new.edges) != (old.corners, old.edges):
        sql.execute(
            "UPDATE viewpoints SET corners = ?, edges = ?, model = ?, scene = ? WHERE id = ?",
            (new.corners, new.edges, scene and scene.model, scene and scene.packed, new.id),
        )
    sql.execute(
        "UPDATE watches SET last_ms = ?, looks = looks + 1, steady_ms = ?, in_doubt = ?,"
        " doubt = ?, doubted_edges = ? WHERE viewpoint_id = ?",
        (new.last_ms, new.steady_ms, new.in_doubt, _json(new.doubt), new.doubted_edges, new.id),
    )
    _write_anchors(sql, new.id, space, new.anchors)


def extend(sql: Connection, viewpoint_id: int, last_ms: int, at_ms: int) -> bool:
    """Extend the look at `last_ms` to `at_ms`, if it is still the viewpoint's latest."""
    values = {"id": viewpoint_id, "last": last_ms, "at": at_ms}
    extended = sql.execute(
        "UPDATE watches SET last_ms = :at, looks = looks + 1,"
        " steady_ms = iif(steady_ms = :last, :at, steady_ms)"
        " WHERE viewpoint_id = :id AND last_ms = :last AND :at >= :last",
        values,
    ).rowcount
    if extended:
        sql.execute(
            "UPDATE anchors SET seen_ms = :at WHERE viewpoint_id = :id AND seen_ms = :last", values
        )
    return extended > 0


def in_doubt(sql: Connection, place_ids: Sequence[int], period: Period) -> bool:
    """Tell whether a look in the period left a difference there that is not yet confirmed."""
    found = sql.execute(
        "SELECT 1 FROM viewpoints JOIN watches ON viewpoint_id = id WHERE in_doubt"
        " AND last_ms BETWEEN ? AND ? AND place_id IN (SELECT value FROM json_each(?))",
        (period.start_ms, period.end_ms, json.dumps(place_ids)),
    )
    return found.fetchone() is not None


def any_during(sql: Connection, place_ids: Sequence[int], period: Period) -> bool:
    found = sql.execute(
        "SELECT 1 FROM viewpoints JOIN watches ON viewpoint_id = id WHERE"
        " (first_ms BETWEEN ?1 AND ?2 OR last_ms BETWEEN ?1 AND ?2)"
        " AND place_id IN (SELECT value FROM json_each(?3))",
        (period.start_ms, period.end_ms, json.dumps(place_ids)),
    )
    return found.fetchone() is not None


def forget(sql: Connection, place_ids: Sequence[int], period: Period) -> None:
    """Delete the viewpoints used in a period. Each blends all its looks, so none can be kept."""
    sql.execute(
        "DELETE FROM viewpoints WHERE place_id IN (SELECT value FROM json_each(?))"
        " AND id IN (SELECT viewpoint_id FROM watches WHERE last_ms >= ? AND first_ms <= ?)",
        (json.dumps(place_ids), period.start_ms, period.end_ms),
    )


def expire(sql: Connection, before_ms: int) -> None:
    sql.execute(
        "DELETE FROM viewpoints WHERE id IN (SELECT viewpoint_id FROM watches WHERE last_ms < ?)",
        (before_ms,),
    )


def _write_anchors(
    sql: Connection, viewpoint_id: int, space: str, anchors: Sequence[Anchor]
) -> None:
    sql.execute("DELETE FROM anchors WHERE viewpoint_id = ?", (viewpoint_id,))
    sql.executemany(
        "INSERT INTO anchors (space, viewpoint_id, stay_id, box, patch, standing, seen_ms,"
        " arriving, missing) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                *(space, viewpoint_id, each.stay_id, json.dumps(each.box), each.patch),
                *(each.standing, each.seen_ms, _json(each.arriving), _json(each.missing)),
            )
            for each in anchors
        ],
    )


def _json(doubt: Doubt | None) -> str | None:
    return doubt and json.dumps(doubt)


def _doubt(text: str | None) -> Doubt | None:
    return None if text is None else Doubt(*json.loads(text))

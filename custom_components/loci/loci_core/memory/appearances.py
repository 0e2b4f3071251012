"""What each stay's sightings looked like, and the looks that people have said were wrong."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from .audience import AMONG, Audience
from .model import Evidence, Sighting, Stay, Thing
from .scope import ALL_TIME, Scope
from .vectors import Embedding

APPEARANCES_PER_STAY = 16
REJECTIONS_PER_THING = 200
# One this like a kept appearance takes its place, so that a long look does not fill the stay.
_SAME_LOOK = 0.85


class Verdicts(NamedTuple):
    """The appearances that people have said are not a thing, and are."""

    rejected: list[Embedding]
    confirmed: list[Embedding]


def keep(sql: Connection, space: str, stay_id: int, sighting: Sighting, at_ms: int) -> None:
    new = sighting.appearances[:APPEARANCES_PER_STAY]
    if not new:
        return
    kept = sql.execute(
        "SELECT id, model, vector FROM appearances WHERE stay_id = ? AND strong <= ?"
        " AND at_ms <= ?",
        (stay_id, sighting.strong, at_ms),
    ).fetchall()
    alike = [id_ for id_, *old in kept if max(map(Embedding(*old).likeness, new)) >= _SAME_LOOK]
    values = [(at_ms, sighting.strong, each.model, each.packed) for each in new]
    if len(alike) == len(new):  # As it is for most frames. This writes one page for each.
        sql.executemany(
            "UPDATE appearances SET at_ms = ?, strong = ?, model = ?, vector = ? WHERE id = ?",
            [(*own, id_) for own, id_ in zip(values, alike, strict=True)],
        )
        return
    sql.executemany("DELETE FROM appearances WHERE id = ?", zip(alike, strict=True))
    sql.executemany(
        "INSERT INTO appearances (space, stay_id, at_ms, strong, model, vector)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [(space, stay_id, *own) for own in values],
    )
    # The newest strong one is spared: it is the evidence that an answer gives.
    sql.execute(
        """DELETE FROM appearances WHERE id IN (
            SELECT id FROM appearances WHERE stay_id = :stay
            ORDER BY at_ms IS (SELECT max(at_ms) FROM appearances WHERE stay_id = :stay AND strong)
                DESC, at_ms DESC
            LIMIT -1 OFFSET :kept
        )""",
        {"stay": stay_id, "kept": APPEARANCES_PER_STAY},
    )


def reject(sql: Connection, stay: Stay, reported: Evidence, now_ms: int) -> list[int]:
    """Reject the look that was reported, and a label's doubtful ones. Return the rejections.

    A stay's other strong sightings may be of a real one, which must still be seen. So may a
    taught thing's doubtful ones.
    """
    rejections = sql.execute(
        """INSERT INTO rejections (space, thing_key, taught_id, at_ms, model, vector)
        SELECT stays.space, :key, taught_id, :now, model, vector
        FROM appearances JOIN stays ON stay_id = stays.id
        WHERE stay_id = :stay AND (
            (NOT strong AND taught_id IS NULL) OR at_ms = (
                SELECT at_ms FROM appearances WHERE stay_id = :stay
                ORDER BY abs(at_ms - :reported) LIMIT 1
            )
        ) RETURNING id""",
        {"key": stay.thing.key, "now": now_ms, "stay": stay.id, "reported": reported.at_ms},
    ).fetchall()
    sql.execute(
        "DELETE FROM rejections WHERE id IN"
        " (SELECT id FROM rejections WHERE thing_key = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (stay.thing.key, REJECTIONS_PER_THING),
    )
    return [id_ for (id_,) in rejections]


def verdicts(sql: Connection, space: str, thing: Thing, taught_id: int | None) -> Verdicts:
    wrong = sql.execute(
        "SELECT model, vector FROM rejections"
        f" WHERE thing_key = ? AND space {AMONG} AND taught_id IS ?",
        (thing.key, Audience.of(space).as_json, taught_id),
    ).fetchall()
    if not wrong:
        return Verdicts([], [])
    right = sql.execute(
        "SELECT model, appearance FROM lessons WHERE taught_id = ? AND appearance NOT NULL",
        (taught_id,),
    )
    return Verdicts(*([Embedding(*row) for row in rows] for rows in (wrong, right)))


def pardon(sql: Connection, rejection_ids: Iterable[int]) -> None:
    sql.executemany("DELETE FROM rejections WHERE id = ?", zip(rejection_ids, strict=True))


def forget_rejections(sql: Connection, scope: Scope) -> None:
    if scope.place_keys is None and scope.tellings and not scope.variety and scope.authors is None:
        period = scope.period or ALL_TIME
        sql.execute(
            "DELETE FROM rejections WHERE space = ? AND coalesce(thing_key = ?, 1)"
            " AND at_ms BETWEEN ? AND ?",
            (scope.space, scope.thing_key, period.start_ms, period.end_ms),
        )

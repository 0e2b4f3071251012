"""The `stays` table: merges sightings and tellings into it, and reads it."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple

from ..clock import HOUR_MS
from ..model import (
    Certainty,
    ChangeKind,
    Evidence,
    Occasion,
    PendingChange,
    Period,
    Quantity,
    Stay,
    Thing,
)
from ..privacy import AMONG
from ..storage import PLACE_COLUMNS, change_log, from_text, place_id, place_of, to_text
from .whereabouts import best_clues, whereabouts_of

# After this long unseen, seeing it again is another occasion.
OCCASION_GAP_MS = HOUR_MS

_DECODED_KEPT = 4096
decoded: dict[tuple[int, int], tuple[tuple[Any, ...], Stay]] = {}
"""A cache of each stay's last row and decoded value, by connection and id. Most rarely change."""

Ended = bool | Literal["last"]
"""Whether to include ended stays. They pile up, so "last" includes only each thing's latest."""
_WHICH = {
    True: "",
    False: "AND ended_ms IS NULL",
    "last": """AND (ended_ms IS NULL OR stays.id IN (
        SELECT max(id) FROM stays WHERE ended_ms NOT NULL GROUP BY thing_id, variety
    ))""",
}

_IN_SPACES = "space IN (SELECT value FROM json_each(:spaces))"
_SEEN_THERE = (
    "thing_id = :thing_id AND place_id IS :place_id AND taught_id IS :taught_id"
    " AND NOT told AND ended_ms IS NULL"
)

_COULD_BE_SURE = """json_extract(newest, '$.certainty') = 'maybe'
    AND json_extract(newest, '$.setting.strong_count') > 0
    AND NOT json_extract(newest, '$.setting.in_hand')"""
_MAKE_SURE = """newest = json_set(newest, '$.certainty', 'sure'),
    newest_sure = json_set(newest, '$.certainty', 'sure')"""


@dataclass(frozen=True, slots=True)
class StayKey:
    """What makes two sightings part of the same stay."""

    space: str
    thing_id: int
    place_id: int | None
    taught_id: int | None = None

    @property
    def scene_id(self) -> str:
        return _scene_id(self.thing_id, self.place_id, self.taught_id)

    @property
    def values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__slots__}


class StaySummary(NamedTuple):
    """What a new sighting needs to know of its stay."""

    last_seen_ms: int
    is_sure: bool
    could_be_sure: bool
    """Its newest sighting is strong, and only lacks another that agrees."""


def merge(sql: Connection, key: StayKey, evidence: Evidence, variety: str = "") -> int:
    """Add a sighting to its stay, and return the stay's id. Older never overwrites newer."""
    merged = sql.execute(
        f"""UPDATE stays SET
            first_seen_ms = min(first_seen_ms, :at_ms),
            last_seen_ms = max(last_seen_ms, :at_ms),
            count = count + 1,
            occasions = occasions
                + (:at_ms NOT BETWEEN first_seen_ms - :gap_ms AND last_seen_ms + :gap_ms),
            most_at_once = max(most_at_once, :at_once),
            newest = iif(:at_ms >= last_seen_ms, :newest, newest),
            newest_sure = iif(
                :at_ms >= coalesce(json_extract(newest_sure, '$.at_ms'), :at_ms),
                coalesce(:sure, newest_sure),
                newest_sure
            )
        WHERE {_SEEN_THERE} RETURNING id""",
        {**_values(key, evidence), "gap_ms": OCCASION_GAP_MS},
    ).fetchall()
    return int(merged[0][0]) if merged else begin(sql, key, evidence, variety)


def confirm_newest(sql: Connection, key: StayKey, until_ms: int) -> None:
    """Let a sure sighting that arrives late confirm a newer strong one, as it would in order."""
    sql.execute(
        f"""UPDATE stays SET {_MAKE_SURE}
        WHERE {_SEEN_THERE} AND (place_id IS NOT NULL OR last_seen_ms <= :until_ms)
            AND {_COULD_BE_SURE}""",
        {**key.values, "until_ms": until_ms},
    )


def corroborate_newest(sql: Connection, key: StayKey, occasion: Occasion, within_ms: int) -> None:
    """Make the newest sighting sure, because the same source has seen the thing again.

    The new frame counts even if it is weak: a walker's next frame is seldom as good.
    """
    source = occasion.source.id
    sql.execute(
        f"""UPDATE stays SET {_MAKE_SURE}
        WHERE {_SEEN_THERE} AND {_COULD_BE_SURE}
            AND :at_ms - last_seen_ms BETWEEN 1 AND :within_ms
            AND json_extract(newest, '$.source.id') = :source
            AND json_extract(newest, '$.until_ms') IS NULL""",
        {**key.values, "at_ms": occasion.at_ms, "within_ms": within_ms, "source": source},
    )


def tell(
    sql: Connection,
    key: StayKey,
    evidence: Evidence,
    variety: str,
    ended: Iterable[Stay],
    before: Sequence[Stay],
    quantity: Quantity | None = None,
) -> int:
    """Begin a told stay, and end those that it replaces, even if the clock has gone back since.

    A change is logged if it differs from the thing's stays `before`. Only stays in the same space
    count, so that a change never reveals another space's place.
    """
    stay_id = begin(sql, key, evidence, variety, quantity)
    sql.executemany(
        "UPDATE stays SET ended_ms = ?, ended_by = ? WHERE id = ?",
        [(evidence.at_ms, stay_id, stay.id) for stay in ended],
    )
    own = [stay for stay in before if stay.variety == variety]
    found = whereabouts_of(own, variety)
    sole = found.best if found and found.individual else None
    last = next((c for c in best_clues(own) if c.firm and (c.individual or c == sole)), None)
    if last is None or last.stay.place is None or key.place_id is None:
        return stay_id
    between = Period(min(last.evidence.at_ms, evidence.at_ms), evidence.at_ms)
    if last.stay.gone_ms is not None:  # Its leaving has already been logged.
        finding = PendingChange(ChangeKind.APPEARED, between, stay_id)
    elif (origin := place_id(sql, key.space, last.stay.place)) != key.place_id:
        finding = PendingChange(ChangeKind.MOVED, between, stay_id, origin)
    else:
        return stay_id
    change_log.add_told(
        sql, finding, key.place_id, key.space, evidence.preposition, evidence.source.by
    )
    return stay_id


def untell(sql: Connection, stay_ids: Sequence[int]) -> list[tuple[int, int | None]]:
    """Undo tellings if all are still current, and restore the stays that they ended.

    Return the ids of their things and places.
    """
    current = f"id {AMONG} AND told AND ended_ms IS NULL"
    ids = json.dumps(stay_ids)
    taken = sql.execute(f"SELECT thing_id, place_id FROM stays WHERE {current}", (ids,)).fetchall()
    if len(taken) < len(stay_ids):
        return []
    sql.execute(f"DELETE FROM stays WHERE {current}", (ids,))
    sql.execute(
        "UPDATE stays SET ended_ms = NULL, ended_by = NULL"
        f" WHERE thing_id = ? AND ended_by {AMONG}",
        (taken[0][0], ids),
    )
    return taken


def tell_gone(sql: Connection, stay: Stay, at_ms: int | None) -> None:
    """Record that a person says the thing has left. With `at_ms` None, undo that."""
    gone_ms = None if at_ms is None else max(at_ms, stay.last_seen_ms + 1)
    sql.execute("UPDATE stays SET gone_ms = ?, gone_told = 1 WHERE id = ?", (gone_ms, stay.id))


def rewrite(sql: Connection, stay: Stay) -> None:
    sql.execute(
        "UPDATE stays SET first_seen_ms = ?, last_seen_ms = ?, count = ?, occasions = ?,"
        " most_at_once = ?, newest = ?, newest_sure = ? WHERE id = ?",
        (
            *(stay.first_seen_ms, stay.last_seen_ms, stay.count, stay.occasions),
            *(stay.most_at_once, _json(stay.newest), _json(stay.newest_sure), stay.id),
        ),
    )


def summary_of(sql: Connection, key: StayKey) -> StaySummary | None:
    columns = f"last_seen_ms, newest_sure IS NOT NULL, {_COULD_BE_SURE}"
    row = sql.execute(f"SELECT {columns} FROM stays WHERE {_SEEN_THERE}", key.values).fetchone()
    return None if row is None else StaySummary(row[0], bool(row[1]), bool(row[2]))


def select(
    sql: Connection, space: str, thing_key: str | None = None, *, ended: Ended = False
) -> list[Stay]:
    """Return the stays of one thing or of all, the last one begun first."""
    where = "things.space = :space" + ("" if thing_key is None else " AND things.key = :key")
    return _select(sql, f"{where} {_WHICH[ended]}", space=space, key=thing_key)


def of_things(
    sql: Connection, spaces: str, keys: Collection[str], *, with_last: bool = False
) -> list[Stay]:
    """Return the current stays of some things, and perhaps the last that ended."""
    ids = (
        f"SELECT id FROM things WHERE key IN (SELECT value FROM json_each(:keys)) AND +{_IN_SPACES}"
    )
    where = f"""stays.id IN (
        SELECT id FROM stays WHERE thing_id IN ({ids}) AND ended_ms IS NULL
        UNION SELECT max(id) FROM stays WHERE thing_id IN ({ids}) AND ended_ms NOT NULL
            AND :with_last GROUP BY thing_id, variety
    )"""
    return _select(sql, where, spaces=spaces, keys=json.dumps(list(keys)), with_last=with_last)


def of_things_at(
    sql: Connection, spaces: str, place_keys: Collection[str], *, ended: bool
) -> list[Stay]:
    """Return all the stays of each thing that has one in these places. `spaces` is JSON."""
    where = f"""things.key IN (
        SELECT things.key FROM places CROSS JOIN stays ON place_id = places.id
            CROSS JOIN things ON things.id = thing_id
        WHERE places.key IN (SELECT value FROM json_each(:keys)) AND +places.{_IN_SPACES}
            {_WHICH[ended]}
    ) AND +things.{_IN_SPACES} {_WHICH[ended]}"""
    return _select(sql, where, spaces=spaces, keys=json.dumps(list(place_keys)))


def of_seen_things(sql: Connection, spaces: str, *, ended: bool = False) -> list[Stay]:
    """Return all the stays of each thing that was ever seen. A told inventory is not read."""
    where = f"""things.key IN (
        SELECT key FROM stays INDEXED BY stays_seen CROSS JOIN things ON things.id = thing_id
        WHERE NOT told AND stays.{_IN_SPACES}
    ) AND +things.{_IN_SPACES} {_WHICH[ended]}"""
    return _select(sql, where, spaces=spaces)


def foremost(sql: Connection, space: str, most: int) -> list[Stay]:
    """Return the newest current stays, those of told and taught things before any other."""
    where = """stays.id IN (
        SELECT id FROM stays WHERE space = :space AND ended_ms IS NULL
        ORDER BY (told OR taught_id NOT NULL) DESC, last_seen_ms DESC LIMIT :most
    )"""
    return _select(sql, where, space=space, most=most)


def _select(sql: Connection, where: str, **values: object) -> list[Stay]:
    rows = sql.execute(
        f"""SELECT stays.id, stays.thing_id, place_id, taught_id, things.key, things.name,
            things.owner, {PLACE_COLUMNS}, stays.variety, first_seen_ms, ended_ms, count, occasions,
            most_at_once, newest, newest_sure, taught.name, pictures.id, gone_ms, gone_told,
            things.space, quantity, at_least
        FROM things JOIN stays ON stays.thing_id = things.id
            LEFT JOIN places ON place_id = places.id
            LEFT JOIN taught ON taught_id = taught.id
            LEFT JOIN pictures ON stay_id = stays.id
        WHERE {where} ORDER BY +stays.id DESC""",
        values,
    )
    return [_decoded_once(sql, row) for row in rows]


def begin(
    sql: Connection,
    key: StayKey,
    evidence: Evidence,
    variety: str = "",
    quantity: Quantity | None = None,
) -> int:
    [(stay_id,)] = sql.execute(
        """INSERT INTO stays (space, thing_id, place_id, taught_id, told, variety, first_seen_ms,
            last_seen_ms, count, occasions, most_at_once, newest, newest_sure, quantity, at_least)
        VALUES (:space, :thing_id, :place_id, :taught_id, :told, :variety, :at_ms,
            :at_ms, 1, 1, :at_once, :newest, :sure, :quantity, :at_least) RETURNING id""",
        {**_values(key, evidence), "told": evidence.stated, "variety": variety}
        | {
            "quantity": quantity and quantity.count,
            "at_least": bool(quantity and quantity.at_least),
        },
    )
    return int(stay_id)


def _decoded_once(sql: Connection, row: tuple[Any, ...]) -> Stay:
    key = id(sql), row[0]
    if (kept := decoded.get(key)) is None or kept[0] != row:
        if len(decoded) > _DECODED_KEPT:
            decoded.clear()
        kept = decoded[key] = row, _decode(row)
    return kept[1]


def _decode(row: tuple[Any, ...]) -> Stay:
    variety, first_seen_ms, ended_ms, count, occasions, most_at_once, newest, sure = row[12:20]
    taught, picture, gone_ms, gone_told, space, quantity, at_least = row[20:]
    evidence = from_text(newest)
    return Stay(
        id=row[0],
        scene_id=_scene_id(*row[1:4]),
        thing=Thing(*row[4:7]),
        place=None if row[2] is None else place_of(row[7:12]),
        variety=variety,
        first_seen_ms=first_seen_ms,
        ended_ms=ended_ms,
        count=count,
        occasions=occasions,
        most_at_once=most_at_once,
        newest=evidence,
        newest_sure=evidence if sure == newest else sure and from_text(sure),
        taught=taught or "",
        picture=picture,
        emptied_ms=gone_ms,
        gone_told=bool(gone_told),
        space=space,
        quantity=None if quantity is None else Quantity(quantity, bool(at_least)),
    )


def _scene_id(thing_id: int, place_id: int | None, taught_id: int | None) -> str:
    which = f"#{taught_id}" if taught_id else ""
    return f"{thing_id}{which}@{place_id or ''}"


def _values(key: StayKey, evidence: Evidence) -> dict[str, object]:
    encoded = _json(evidence)
    return {
        **key.values,
        "at_ms": evidence.at_ms,
        "at_once": evidence.setting.count if evidence.setting else 1,
        "newest": encoded,
        "sure": encoded if evidence.certainty is Certainty.SURE else None,
    }


def _json(evidence: Evidence | None) -> str | None:
    return None if evidence is None else to_text(evidence)

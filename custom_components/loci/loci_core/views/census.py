"""Picks out what to list, by reading keys and ids alone. Building an entry costs far more."""

from typing import NamedTuple

from ..clock import MINUTE_MS
from ..memory import Memory
from ..model import Change, Place
from ..privacy import AMONG
from ..storage import PLACE_COLUMNS, change_log, place_of

_KINDS = f"""
    SELECT thing_id, variety FROM stays WHERE space {AMONG}
    UNION SELECT thing_id, variety FROM notes WHERE superseded_ms IS NULL AND space {AMONG}
    UNION SELECT thing_id, variety FROM taught
        WHERE id IN (SELECT taught_id FROM lessons) AND space {AMONG}
    UNION SELECT thing_id, variety FROM observations
        WHERE id IN (SELECT max(id) FROM observations WHERE space {AMONG} GROUP BY object_id)"""


class Size(NamedTuple):
    names: int
    stamp: str
    """It changes when a thing or a current stay comes or goes."""


class Kind(NamedTuple):
    """A thing and variety, which is one entry."""

    key: str
    variety: str
    place: Place | None
    """Set only if it has one current stay, and is plainly in that place."""


class Census:
    def __init__(self, memory: Memory) -> None:
        self._database = memory.database
        self._things = memory.things
        self._spaces = memory.audience.spaces
        self._among = memory.audience.as_json

    def size(self) -> Size:
        """Count index entries, so that no row is read."""
        [things], [stays] = (
            self._database.fetch(f"SELECT count(*), sum(id) FROM {rows} {AMONG}", (self._among,))
            for rows in ("things WHERE space", "stays WHERE ended_ms IS NULL AND space")
        )
        parts = (*things, *stays, len(self._things.taught.taught()))
        return Size(things[0], " ".join(map(str, parts)))

    def newest_keys(self, most: int) -> set[str]:
        """Return the things that were last seen or told. The index keeps the two kinds apart."""
        query = """SELECT last_seen_ms, stays.id, key FROM stays CROSS JOIN things
            ON things.id = thing_id
            WHERE stays.space = ? AND (told OR taught_id NOT NULL) = ? AND ended_ms IS NULL
            ORDER BY last_seen_ms DESC, stays.id DESC LIMIT ?"""
        rows = [
            row
            for space in self._spaces
            for is_own in (True, False)
            for row in self._database.fetch(query, (space, is_own, most))
        ]
        return {key for *_, key in sorted(rows, reverse=True)[:most]}

    def newest_places(self, most: int) -> list[Place]:
        query = f"""SELECT {PLACE_COLUMNS} FROM places WHERE NOT outside AND +space {AMONG}
            ORDER BY id DESC LIMIT ?"""
        return list(map(place_of, self._database.fetch(query, (self._among, most))))

    def newest_changes(self, since_ms: int, most: int) -> list[Change]:
        query = f"""SELECT id FROM changes WHERE at_ms >= ? AND space {AMONG}
            ORDER BY at_ms DESC, id DESC LIMIT ?"""
        with self._database.reading() as sql:
            ids = [id_ for (id_,) in sql.execute(query, (since_ms, self._among, most))]
            return change_log.get(sql, ids)[::-1]

    def kinds(self) -> list[Kind]:
        """Return every entry, the newest first. It reads them all, so it is for on demand."""
        current = f"""SELECT things.key, variety,
                count(*) = 1 AND place_id NOT NULL AND gone_ms IS NULL
                    AND json_extract(coalesce(newest_sure, newest), '$.preposition') IS NULL,
                {PLACE_COLUMNS}
            FROM stays CROSS JOIN things ON things.id = thing_id
                LEFT JOIN places ON places.id = place_id
            WHERE ended_ms IS NULL AND stays.space {AMONG} GROUP BY things.key, variety
            ORDER BY max(last_seen_ms) / {MINUTE_MS} DESC, things.key, variety"""
        every = f"""SELECT DISTINCT key, variety FROM ({_KINDS}) CROSS JOIN things
            ON things.id = thing_id ORDER BY key, variety"""
        with self._database.reading() as sql:
            places = {
                (key, variety): place_of(place) if is_plain else None
                for key, variety, is_plain, *place in sql.execute(current, (self._among,))
            }
            for kind in sql.execute(every, (self._among,) * 4):
                places.setdefault(kind, None)
        return [Kind(*kind, place) for kind, place in places.items()]

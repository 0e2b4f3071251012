"""Taught things, and the pictures that they were taught from."""

import json
from sqlite3 import Connection

from .. import limits
from ..db import Database
from ..errors import BadInputError
from ..model import Occasion, Taught, Thing
from ..privacy import AMONG, BY_AUTHORS, EVERYONE, Audience, Scope
from ..storage import catalogue
from ..vision import TeachingExample

# More pictures add little to a match, and each is searched for in every frame.
EXAMPLES_PER_THING = 6

_TAUGHT = "taught.id, things.key, things.name, things.owner, variety, taught.name, taught.space"


class TaughtThings:
    def __init__(self, database: Database, audience: Audience = EVERYONE) -> None:
        self._database = database
        self._audience = audience

    def taught(self) -> list[Taught]:
        rows = self._database.fetch(
            f"SELECT {_TAUGHT} FROM taught JOIN things ON thing_id = things.id"
            f" WHERE taught.space {AMONG} AND taught.id IN (SELECT taught_id FROM lessons)"
            " ORDER BY taught.id",
            (self._audience.as_json,),
        )
        return [Taught(row[0], Thing(*row[1:4]), *row[4:]) for row in rows]

    def find(self, thing: Thing, variety: str) -> Taught | None:
        """Return the taught thing, preferring the private space's own to the household's."""
        same = (t for t in self.taught() if (t.thing.key, t.variety) == (thing.key, variety))
        return min(same, key=lambda taught: taught.space != self._audience.own, default=None)

    def signatures(self, model: str) -> dict[int, list[bytes]]:
        by_taught: dict[int, list[bytes]] = {}
        for taught_id, signature in self._database.fetch(
            f"SELECT taught_id, signature FROM lessons WHERE space {AMONG} AND model = ?"
            " ORDER BY id",
            (self._audience.as_json, model),
        ):
            by_taught.setdefault(taught_id, []).append(signature)
        return by_taught

    def add(
        self, thing: Thing, variety: str, name: str, example: TeachingExample, occasion: Occasion
    ) -> Taught:
        """Add an example of a thing. Beyond the limit, the oldest one is deleted."""
        space, at_ms = occasion.space, occasion.at_ms
        with self._database.transaction() as sql:
            taught = self.find(thing, variety)
            if taught is None or taught.space != space:
                taught = self._begin(thing, variety, name, space)
            # Clear its rejections, or a mistaken one would hide the thing for good.
            sql.execute("DELETE FROM rejections WHERE taught_id = ?", (taught.id,))
            values = (json.dumps(example.box), example.model, example.signature, example.appearance)
            sql.execute(
                "DELETE FROM lessons WHERE taught_id = ? AND picture = ?",
                (taught.id, example.picture),
            )
            sql.execute(
                "INSERT INTO lessons "
                "(space, taught_id, at_ms, box, model, signature, appearance, picture, author)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (space, taught.id, at_ms, *values, example.picture, occasion.source.author),
            )
            sql.execute(
                "DELETE FROM lessons WHERE taught_id = :taught AND id NOT IN"
                " (SELECT id FROM lessons WHERE taught_id = :taught ORDER BY id DESC LIMIT :kept)",
                {"taught": taught.id, "kept": EXAMPLES_PER_THING},
            )
        return taught

    def any_at_all(self) -> bool:
        return bool(self._database.fetch("SELECT 1 FROM lessons LIMIT 1"))

    def count(self, taught: Taught) -> int:
        query = "SELECT count(*) FROM lessons WHERE taught_id = ?"
        return int(self._database.fetch(query, (taught.id,))[0][0])

    def outdated(self, model: str) -> list[int]:
        """Return the ids of the examples that another model has learned."""
        query = "SELECT id FROM lessons WHERE model != ? ORDER BY id DESC"
        return [example_id for (example_id,) in self._database.fetch(query, (model,))]

    def get(self, example_id: int) -> TeachingExample | None:
        query = "SELECT picture, box, model, signature FROM lessons WHERE id = ?"
        for picture, box, model, signature in self._database.fetch(query, (example_id,)):
            return TeachingExample(picture, tuple(json.loads(box)), model, signature)
        return None

    def renew(self, example_id: int, learned: TeachingExample) -> None:
        with self._database.transaction() as sql:
            query = "UPDATE lessons SET model = ?, signature = ?, appearance = ? WHERE id = ?"
            sql.execute(query, (learned.model, learned.signature, learned.appearance, example_id))

    def _begin(self, thing: Thing, variety: str, name: str, space: str) -> Taught:
        with self._database.transaction() as sql:
            if len(self.taught()) >= limits.TAUGHT_THINGS:
                raise BadInputError(
                    "too_many_taught",
                    f"I have learned {limits.TAUGHT_THINGS} things, which is the limit."
                    " Ask me to forget one first.",
                )
            [(taught_id,)] = sql.execute(
                "INSERT INTO taught (space, thing_id, variety, name) VALUES (?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id",
                (space, catalogue.thing_id(sql, space, thing), variety, name),
            )
        return Taught(taught_id, thing, variety, name, space)


def forget(sql: Connection, scope: Scope) -> int:
    ids = covered(sql, scope)
    sql.executemany("DELETE FROM lessons WHERE id = ?", zip(ids, strict=True))
    return len(ids)


def covered(sql: Connection, scope: Scope) -> list[int]:
    """Return the ids of a scope's examples. They have no place, so forgetting one keeps them."""
    if scope.place_keys is not None or not scope.tellings:
        return []
    rows = sql.execute(
        f"""SELECT id FROM lessons WHERE space = :space AND at_ms BETWEEN :start AND :end
            AND {BY_AUTHORS} AND taught_id IN (
                SELECT taught.id FROM taught JOIN things ON thing_id = things.id
                WHERE coalesce(key = :key, 1) AND :variety IN ('', variety)
            )""",
        scope.values,
    )
    return [example_id for (example_id,) in rows]


def drop_unused(sql: Connection) -> list[str]:
    """Delete the taught things with neither an example nor a stay, and return their names."""
    gone = sql.execute(
        "DELETE FROM taught WHERE id NOT IN (SELECT taught_id FROM lessons)"
        " AND id NOT IN (SELECT taught_id FROM stays WHERE taught_id NOT NULL) RETURNING name"
    )
    return [name for (name,) in gone.fetchall()]

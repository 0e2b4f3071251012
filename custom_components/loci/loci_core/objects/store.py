"""Stores observations, and reads, renames and forgets the objects that they add up to."""

import json
import secrets
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from ..model import Evidence, Place, Stay, Taught, Thing
from ..notes import FLOORS, TextVector
from ..privacy import ALL_TIME, AMONG, BY_AUTHORS, Scope
from ..storage import catalogue, fulltext
from ..text import codes
from ..things import ThingStore, best_clues, is_own, stays
from .model import Location, Object, Observation, Traits

_SELECT = f"""SELECT object_id, observations.space, at_ms, things.key, things.name, variety, class,
        {catalogue.PLACE_COLUMNS}, above, model, vector,
        material, mounting, text, description, label, label_key, code
    FROM observations JOIN things ON thing_id = things.id LEFT JOIN places ON place_id = places.id
    WHERE observations.space {AMONG} {{}} ORDER BY observations.id DESC"""
# The columns that hold what an observation says, by which identical ones are found.
_CONTENT = (
    *("space", "object_id", "thing_id", "variety", "place_id", "above", "class"),
    *("material", "mounting", "text", "description", "label", "label_key", "code"),
)


def new_id() -> str:
    return f"obj_{secrets.token_hex(6)}"


def stand_in_id(thing_key: str, variety: str) -> str:
    return f"thing:{thing_key} {variety}".strip()


class ObjectStore:
    def __init__(self, things: ThingStore) -> None:
        self.things = things
        self._database = things.database
        self._audience = things.audience

    def all(self) -> list[Object]:
        """Return the last observed first."""
        return self._read("")

    def of_things(self, keys: Collection[str]) -> list[Object]:
        """Return the objects of some things, as `all` does."""
        which = f"""AND object_id IN (SELECT object_id FROM observations
            WHERE thing_id IN (SELECT id FROM things WHERE key {AMONG}))"""
        return [one for one in self._read(which, json.dumps(list(keys))) if one.thing.key in keys]

    def with_id(self, object_id: str) -> Object | None:
        keys = {one.thing.key for one in self._read("AND object_id = ?", object_id)}
        return next((one for one in self.of_things(keys) if one.id == object_id), None)

    def _read(self, which: str, *values: str) -> list[Object]:
        by_object: dict[str, list[Observation]] = defaultdict(list)
        with self._database.reading() as sql:
            for row in sql.execute(_SELECT.format(which), (self._audience.as_json, *values)):
                by_object[row[0]].append(_observation(row))
            objects = list(map(Object.of, by_object.values()))
            alike = Counter(each.kind for each in objects)
            return [self._followed(sql, o) if alike[o.kind] == 1 else o for o in objects]

    def printed_with(self, terms: Sequence[str]) -> list[Object]:
        """Return those whose printed text and name have most of a query's terms, the best first."""

        def share(text: str, *names: str) -> float:
            words = f" {fulltext.words(' '.join((text, *names)))} "
            has = {term for term in terms if f" {term} " in words}
            # A different figure means a different part, however well the rest fits.
            return (
                0 if any(map(fulltext.is_code, {*terms} - has)) else len(has) / max(len(terms), 1)
            )

        found = self._database.fetch(
            "SELECT object_id, text, label, class, variety, things.name FROM observations"
            f" JOIN things ON thing_id = things.id WHERE text != '' AND observations.space {AMONG}"
            " ORDER BY observations.id",
            (self._audience.as_json,),
        )
        shares = {object_id: share(*said) for object_id, *said in found}
        ids = {object_id for object_id in shares if shares[object_id] >= FLOORS.good_coverage}
        objects = [one for one in self.all() if one.id in ids] if ids else []
        return sorted(objects, key=lambda one: -shares[one.id])

    def any_with(self, column: str, values: Collection[str]) -> bool:
        """Tell whether any observation has one of these values in `column`, code or label_key.

        It is much cheaper than `all`, so frames and questions check it first.
        """
        query = f"SELECT 1 FROM observations WHERE {column} = ? AND space {AMONG} LIMIT 1"
        return any(self._database.fetch(query, (v, self._audience.as_json)) for v in values)

    def widened(self, scope: Scope) -> Scope:
        """Add the objects that have the scope's name as a label or an id, and its stickers."""
        if scope.thing_key is None:
            return scope
        found = self._database.fetch(
            "SELECT object_id FROM observations WHERE ? IN (label_key, object_id)"
            f" AND space {AMONG}",
            (f"{scope.thing_key} {scope.variety}".strip(), self._audience.as_json),
        )
        scope = replace(scope, object_ids=frozenset(object_id for (object_id,) in found))
        stickers = {
            one.code.casefold()
            for one in self.all()
            if one.code
            if one.id in scope.object_ids
            or (one.thing.key == scope.thing_key and scope.variety in ("", one.variety))
        }
        if not stickers:
            return scope
        named = scope.text_keys or (() if scope.variety else (scope.thing_key,))
        return replace(scope, text_keys=frozenset({*named, *stickers}))

    def labels(self) -> list[str]:
        query = f"SELECT DISTINCT label FROM observations WHERE label != '' AND space {AMONG}"
        return [label for (label,) in self._database.fetch(query, (self._audience.as_json,))]

    def stays_of(self, label_key: str) -> list[Stay]:
        """Return the stays of the objects with a user's label. An object uses its thing's stays."""
        if not self.any_with("label_key", [label_key]):
            return []
        with self._database.reading() as sql:
            return [
                stay
                for one in self.all()
                if one.label_key == label_key and one.place
                for space in self._audience.spaces
                for stay in stays.select(sql, space, one.thing.key)
                if is_own(stay, one.variety) and stay.place and stay.place.key == one.place.key
            ]

    def add(self, observation: Observation) -> None:
        """Store an observation. Of identical ones, only the first and this one are kept."""
        space, traits = observation.space, observation.traits
        location, embedding = traits.location, traits.embedding
        with self._database.transaction() as sql:
            said = (
                *(space, observation.object_id, catalogue.thing_id(sql, space, observation.thing)),
                observation.variety,
                location and catalogue.place_id(sql, space, location.place),
                location.above if location else "",
                *(observation.canonical_class, traits.material, traits.mounting, traits.text),
                *(traits.description, traits.label, traits.label_key, traits.code),
            )
            same = " AND ".join(f"{column} IS ?" for column in _CONTENT)
            sql.execute(
                "DELETE FROM observations WHERE id IN"
                f" (SELECT id FROM observations WHERE {same} ORDER BY id LIMIT -1 OFFSET 1)",
                said,
            )
            vector = (embedding.model, embedding.vector) if embedding else ("", b"")
            sql.execute(
                f"INSERT INTO observations ({', '.join(_CONTENT)}, at_ms, author, model, vector)"
                f" VALUES ({'?, ' * len(_CONTENT)} ?, ?, ?, ?)",
                (*said, observation.at_ms, self._audience.caller.id, *vector),
            )

    def tell(
        self, one: Object, place: Place, space: str, evidence: Evidence, twins: Iterable[Object]
    ) -> int:
        """Store its place as a telling, without ending the stays of its twins."""
        kept = {twin.place.key for twin in twins if twin.place} - {place.key}
        with self._database.transaction() as sql:
            every = stays.select(sql, space, one.thing.key)
            own = [stay for stay in every if not (stay.place and stay.place.key in kept)]
            ended = [stay for stay in own if stay.newest.stated and stay.variety == one.variety]
            thing_id = catalogue.thing_id(sql, space, one.thing)
            key = stays.StayKey(space, thing_id, catalogue.place_id(sql, space, place))
            return stays.tell(sql, key, evidence, one.variety, ended, own)

    def drop_code(self, code: str) -> bool:
        with self._database.transaction() as sql:
            query = f"UPDATE observations SET code = '' WHERE code = ? AND space {AMONG}"
            return sql.execute(query, (code, self._audience.as_json)).rowcount > 0

    def as_individual(self, one: Object, space: str) -> Taught:
        """Return its `Taught` record, made if new, which ties a sighting to this very thing."""
        with self._database.transaction() as sql:
            thing_id = catalogue.thing_id(sql, space, one.thing)
            [(taught_id, name)] = sql.execute(
                "INSERT INTO taught (space, thing_id, variety, name) VALUES (?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET name = name RETURNING id, name",
                (space, thing_id, one.variety, one.variety or one.thing.name),
            )
        return Taught(taught_id, one.thing, one.variety, name, space)

    def unobserved(self, taken: Collection[tuple[str, str]]) -> list[Object]:
        """Return a stand-in for each thing and variety that has a note and is not `taken`."""
        query = f"""SELECT things.key, things.name, variety, {catalogue.PLACE_COLUMNS},
                max(notes.id)
            FROM notes JOIN things ON thing_id = things.id LEFT JOIN places ON place_id = places.id
            WHERE thing_id NOT NULL AND superseded_ms IS NULL AND notes.space {AMONG}
            GROUP BY things.key, variety"""
        found = []
        with self._database.reading() as sql:
            for key, name, variety, *place, _ in sql.execute(query, (self._audience.as_json,)):
                if (key, variety) not in taken:
                    noted_at = None if place[0] is None else catalogue.place_of(place)
                    one = Object(stand_in_id(key, variety), Thing(key, name), variety)
                    found.append(self._followed(sql, replace(one, noted_at=noted_at)))
        return found

    def fresh_codes(self, count: int) -> list[str]:
        """Return codes that no space uses. None comes again until all have been printed."""
        with self._database.transaction() as sql:
            kept = sql.execute("SELECT salt, printed FROM sticker_sheets").fetchone()
            salt, printed = kept or (secrets.token_bytes(16), 0)
            in_use = {code for (code,) in sql.execute("SELECT code FROM observations")}
            order = codes.in_print_order(salt)
            turns = range(printed, printed + len(order))
            free = [turn for turn in turns if order[turn % len(order)] not in in_use][:count]
            sql.execute("DELETE FROM sticker_sheets")
            printed = free[-1] + 1 if free else printed
            sql.execute("INSERT INTO sticker_sheets VALUES (?, ?)", (salt, printed))
        return [order[turn % len(order)] for turn in free]

    def _followed(self, sql: Connection, one: Object) -> Object:
        """Move an object with no twin to where its thing was last told or surely seen."""
        own = (
            stay
            for space in self._audience.spaces
            for stay in stays.select(sql, space, one.thing.key)
            if is_own(stay, one.variety)
        )
        newest = next((clue.stay.place for clue in best_clues(own) if clue.firm), None)
        stayed = newest is None or (one.place is not None and newest.key == one.place.key)
        return one if stayed else replace(one, moved_to=newest)


def _observation(row: Sequence[Any]) -> Observation:
    object_id, space, at_ms, key, name, variety, canonical_class = row[:7]
    above, model, vector = row[12:15]
    location = None if row[7] is None else Location(catalogue.place_of(row[7:12]), above)
    traits = replace(
        Traits(location, *row[15:]), embedding=TextVector(model, vector) if model else None
    )
    return Observation(object_id, space, at_ms, Thing(key, name), variety, canonical_class, traits)


def forget(sql: Connection, scope: Scope) -> int:
    """Delete the observations in the scope, and return how many objects lost one."""
    rows = covered(sql, scope)
    for object_id in scope.object_ids & {*rows.values()}:
        _drop_told_stays(sql, object_id, scope)
    sql.executemany("DELETE FROM observations WHERE id = ?", zip(rows, strict=True))
    return len({*rows.values()})


def covered(sql: Connection, scope: Scope) -> dict[int, str]:
    """Return the observations in the scope, as a map from row id to object id.

    A thing's name covers all its objects. A label or an id covers just that one.
    """
    if not scope.tellings:
        return {}
    rows = sql.execute(
        f"""SELECT observations.id, object_id, things.key, variety, places.key FROM observations
        JOIN things ON thing_id = things.id LEFT JOIN places ON place_id = places.id
        WHERE observations.space = :space AND at_ms BETWEEN :start AND :end AND {BY_AUTHORS}""",
        scope.values,
    ).fetchall()
    return {
        row_id: object_id
        for row_id, object_id, key, variety, place_key in rows
        if scope.place_keys is None or place_key in scope.place_keys
        if object_id in scope.object_ids
        or (scope.thing_key in (None, key) and scope.variety in ("", variety))
    }


def rename(
    sql: Connection, space: str, old: Thing, old_variety: str, new: Thing, new_variety: str
) -> None:
    """Move observations to a new name.

    Their class stays, so an assistant still finds them by it.
    """
    of_old = (
        "space = ? AND variety = ? AND thing_id IN (SELECT id FROM things WHERE key = ?)",
        (space, old_variety, old.key),
    )
    if sql.execute(f"SELECT 1 FROM observations WHERE {of_old[0]}", of_old[1]).fetchone():
        sql.execute(
            f"UPDATE observations SET thing_id = ?, variety = ? WHERE {of_old[0]}",
            (catalogue.thing_id(sql, space, new), new_variety, *of_old[1]),
        )


def is_an_objects(sql: Connection, stay: Stay) -> bool:
    """Tell whether an object was observed where a stay is. Twins each keep their own."""
    found = sql.execute(
        "SELECT 1 FROM stays JOIN observations USING (thing_id, variety, place_id)"
        " WHERE stays.id = ?",
        (stay.id,),
    )
    return found.fetchone() is not None


def _drop_told_stays(sql: Connection, object_id: str, scope: Scope) -> None:
    """Delete an object's told stays. They are stored under its thing, which the scope lacks."""
    period = scope.period or ALL_TIME
    values = {"id": object_id, "space": scope.space, "from": period.start_ms, "to": period.end_ms}
    spots = "SELECT thing_id, variety, place_id FROM observations WHERE place_id NOT NULL"
    sql.execute(
        f"""DELETE FROM stays WHERE told AND space = :space AND last_seen_ms BETWEEN :from AND :to
        AND (thing_id, variety, place_id) IN
            ({spots} AND object_id = :id EXCEPT {spots} AND object_id != :id)""",
        values,
    )

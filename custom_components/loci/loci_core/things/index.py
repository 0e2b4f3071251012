"""Finds things and places by a word or a sound of their names, without listing them all.

The indexes are in memory, as their terms depend on the language. Temporary triggers keep them in
step with the tables, whichever code writes to those.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from sqlite3 import Connection
from typing import Generic, NamedTuple, TypeVar

from ..db import Database
from ..language import Language, Named
from ..model import Place, Thing
from ..storage import PLACE_COLUMNS, place_of

_T = TypeVar("_T")
_Rows = Iterable[tuple[int, str, _T]]

# For each table: the index that its rows name, the row's id there, the columns that matter, and
# which rows do.
_WATCHED = {
    "things": ("things", "id", "space, key, name, owner", "1"),
    "stays": ("things", "thing_id", "thing_id, variety, ended_ms", "{row}.variety != ''"),
    "taught": ("things", "thing_id", "thing_id, variety", "{row}.variety != ''"),
    "places": ("places", "id", "space, key, name, area_id, owner", "1"),
}


class Known(NamedTuple):
    thing: Thing
    varieties: tuple[str, ...]


class Index(Generic[_T]):
    """An inverted index of one table, built on first use. A term is a kind and a text."""

    def __init__(
        self,
        database: Database,
        read: Callable[[Connection, str | None], _Rows[_T]],
        terms: Callable[[_T], Iterable[tuple[str, str]]],
    ) -> None:
        self._database = database
        self._read = read
        self._terms = terms
        self._rows: dict[int, tuple[str, _T]] = {}
        self._ids: dict[str, dict[str, set[int]]] = {}
        self._version: int | None = None
        self.stale: set[int] = set()

    def reset(self) -> None:
        self._version = None

    def having(self, spaces: Collection[str], kind: str, *options: Collection[str]) -> list[_T]:
        """Return the rows that have every text of any one option, the oldest first."""
        with self._database.reading() as sql:
            self._catch_up(sql)
            by_text, ids = self._ids.get(kind, {}), set[int]()
            for texts in filter(None, options):
                ids |= set.intersection(*sorted((by_text.get(t, set()) for t in texts), key=len))
            rows = (self._rows[row_id] for row_id in sorted(ids))
            return list(dict.fromkeys(row for space, row in rows if space in spaces))

    def present(self, spaces: Collection[str], kind: str, texts: Iterable[str]) -> set[str]:
        """Return those of the texts that any row has."""
        with self._database.reading() as sql:
            self._catch_up(sql)
            ids, rows = self._ids.get(kind, {}), self._rows
            return {t for t in texts if any(rows[i][0] in spaces for i in ids.get(t, ()))}

    def texts(self, kind: str) -> list[str]:
        with self._database.reading() as sql:
            self._catch_up(sql)
            return list(self._ids.get(kind, ()))

    def _catch_up(self, sql: Connection) -> None:
        stale: set[int] | None = self.stale
        if self._version != (version := self._database.data_version()):
            self._rows, self._ids, stale = {}, {}, None
        elif not stale:
            return
        self._version, self.stale = None, set()  # If this fails, the next call starts afresh.
        for row_id in stale or ():
            self._remove(row_id)
        for row_id, space, row in self._read(sql, json.dumps(list(stale)) if stale else None):
            self._rows[row_id] = space, row
            for kind, text in self._terms(row):
                self._ids.setdefault(kind, {}).setdefault(text, set()).add(row_id)
        self._version = version
        self._database.on_rollback(partial(self._read_again, stale) if stale else self.reset)

    def _read_again(self, row_ids: set[int]) -> None:
        self.stale |= row_ids

    def _remove(self, row_id: int) -> None:
        if (kept := self._rows.pop(row_id, None)) is not None:
            for kind, text in set(self._terms(kept[1])):
                self._ids[kind][text].remove(row_id)
                if not self._ids[kind][text]:
                    del self._ids[kind][text]


class NameIndex:
    """The indexes of one store. They hold every space, and each look-up says which it may see."""

    def __init__(
        self, database: Database, language: Language, beside: "NameIndex | None" = None
    ) -> None:
        self._database = database
        self._language = language
        self._grammar = language.grammar
        self.names = self._names = language.things.plain
        self.things = Index(database, _things, self._thing_terms)
        self.places = Index(database, _places, self._place_terms)
        # These are slower to build, and a single command seldom needs them.
        self.thing_sounds = Index(database, _things, self._thing_sounds)
        self.place_sounds = Index(database, _places, lambda place: [self._sound(place.name)])
        self._of_table: dict[str, Sequence[Index[Known] | Index[Place]]] = {
            "things": (self.things, self.thing_sounds),
            "places": (self.places, self.place_sounds),
        }
        self._by_language: dict[str, NameIndex] = beside._by_language if beside else {}
        self._by_language[language.code] = self
        if beside is None:
            database.on_connect(self._watch)

    def in_language(self, code: str) -> "NameIndex":
        """Return the same store's indexes in another language, which are built on first use."""
        if code not in self._by_language:
            with self._database.reading():  # Its lock keeps two threads from making one each.
                if code not in self._by_language:
                    NameIndex(self._database, Language(code, self._language), self)
        return self._by_language[code]

    def owned(self, spaces: Collection[str], key: str) -> list[Known]:
        """Return the things of one kind that are somebody's, in whichever language they are."""
        found = (each.things.having(spaces, "owned", [key]) for each in self._in_use())
        return list(dict.fromkeys(chain.from_iterable(found)))

    def places_that_are(self, spaces: Collection[str], kind: str, key: str) -> list[Place]:
        """Return the places with a term, such as the "thing" that they are, in any language."""
        found = (each.places.having(spaces, kind, [key]) for each in self._in_use())
        return list(dict.fromkeys(chain.from_iterable(found)))

    def _in_use(self) -> Iterator["NameIndex"]:
        return map(self.in_language, self._language.codes)

    def warm_up(self) -> None:
        for indexes in self._of_table.values():
            for index in indexes:
                index.texts("")

    def sounding_like(self, index: Index[_T], spaces: Collection[str], words: str) -> list[_T]:
        kind, _ = self._sound(words)
        near = self._language.sounds.near(words, index.texts(kind))
        return index.having(spaces, kind, *([sound] for sound in near))

    def names_of(self, known: Known) -> list[str]:
        """Return every way to ask for a thing."""
        names = self._names
        varieties = (names.variety_names(Named(known.thing, each)) for each in known.varieties)
        kinds = [names.unowned(known.thing.name).thing] if known.thing.owner else []
        return [
            *names.all_names([known.thing, *kinds]),
            *(name for each in varieties for name in each),
        ]

    def innermost(self, place: Place) -> str:
        """Return "box 2" for "box 2 in the garage", which is one name to an older release."""
        nestings = [] if place.area_id else self._grammar.nestings(place.name)
        return nestings[0][0] if nestings and self._names.is_name(nestings[0][0]) else place.name

    def whole_of(self, place: Place) -> str | None:
        """Return the name of what a place's own name says that it is in or part of."""
        nested = next((outer for *_, outer in self._grammar.nestings(place.name)), None)
        return nested or self._names.whole_of(place.name)

    def _watch(self, sql: Connection) -> None:
        sql.create_function("name_changed", 2, self._changed)
        for language in self._by_language.values():
            for each in (*language._of_table["things"], *language._of_table["places"]):
                each.reset()  # Another process may have written while there was no connection.
        for table, (index, id_column, columns, matters) in _WATCHED.items():
            events = {"INSERT": ["new"], "DELETE": ["old"], f"UPDATE OF {columns}": ["old", "new"]}
            for event, rows in events.items():
                calls = (f"SELECT name_changed('{index}', {row}.{id_column});" for row in rows)
                sql.execute(
                    f"CREATE TEMP TRIGGER IF NOT EXISTS {table}_{event.split()[0]}"
                    f" AFTER {event} ON main.{table}"
                    f" WHEN {' OR '.join(matters.format(row=row) for row in rows)}"
                    f" BEGIN {' '.join(calls)} END"
                )

    def _changed(self, table: str, row_id: int) -> None:
        for language in self._by_language.values():
            for index in language._of_table[table]:
                index.stale.add(row_id)

    def _thing_terms(self, known: Known) -> Iterator[tuple[str, str]]:
        thing, grammar = known.thing, self._grammar
        for name in self._names.close_names(thing):
            yield from (("word", stem) for stem in grammar.stems(name))
            for each in filter(None, (name, self._names.packed(name)[1])):
                yield "head", grammar.head_key(each)
        for variety in known.varieties:
            yield "variety", grammar.loose(variety)
            if contents := self._names.packed(variety)[1]:
                yield "variety", grammar.loose(contents)
        if grammar.split_owner(thing.name)[0]:
            yield "owned", self._names.unowned(thing.name).thing.key
        if grammar.inflects:
            yield "loose", grammar.loose(thing.name)
            yield "loose", grammar.loose(grammar.split_owner(thing.name)[1])

    def _thing_sounds(self, known: Known) -> Iterator[tuple[str, str]]:
        return map(self._sound, self.names_of(known))

    def _place_terms(self, place: Place) -> Iterator[tuple[str, str]]:
        if place.borrower:
            yield "loan", ""
            return
        grammar, names = self._grammar, self._names
        yield from (("word", stem) for stem in grammar.stems(place.name))
        for name in {place.name, inner := self.innermost(place)}:
            yield "name", grammar.key(name)
            yield "name", grammar.loose(name)
        if grammar.inflects:
            yield "loose", grammar.loose(grammar.owning(place.owner, place.name))
            yield "thing", place.key
        yield "key", place.key
        yield "sense", names.place_sense(place.name)
        if names.is_name(inner):
            yield "thing", names.named(grammar.owning(place.owner, inner)).key
        if (whole := self.whole_of(place)) and names.is_name(whole):
            yield "part of", names.named(grammar.owning(place.owner, names.bare(whole))).key

    def _sound(self, name: str) -> tuple[str, str]:
        """Only names that begin with the same sound are compared, so that is the term's kind."""
        sound = self._language.sounds.sound(name)
        return sound[:1], sound


def _only(column: str, ids: str | None) -> str:
    return "1" if ids is None else f"{column} IN (SELECT value FROM json_each(:ids))"


def _things(sql: Connection, ids: str | None) -> _Rows[Known]:
    rows = sql.execute(
        f"""SELECT id, space, key, name, owner, (
            SELECT json_group_array(variety) FROM (
                SELECT variety FROM stays WHERE thing_id = things.id AND ended_ms IS NULL
                UNION SELECT variety FROM taught WHERE thing_id = things.id
            ) WHERE variety != ''
        ) FROM things WHERE {_only("id", ids)}""",
        {"ids": ids},
    )
    for row_id, space, *thing, varieties in rows:
        yield row_id, space, Known(Thing(*thing), tuple(json.loads(varieties)))


def _places(sql: Connection, ids: str | None) -> _Rows[Place]:
    query = f"SELECT id, space, {PLACE_COLUMNS} FROM places WHERE {_only('id', ids)}"
    return [(row[0], row[1], place_of(row[2:])) for row in sql.execute(query, {"ids": ids})]

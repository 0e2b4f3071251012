"""A sheet's rows in the memory's terms: which thing each names, and the levels of its location."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ..errors import BadInputError
from ..language import Language, Lead, Named, load
from ..model import Link, Place, Thing
from ..notes import model
from ..things import Finder, ThingStore
from .facts import notes_in
from .format import Row
from .spaces import Spaces


class Level(NamedTuple):
    """One level of a location, before it is known which place of that name it is."""

    words: str
    place: Place
    preposition: str | None
    name_key: str
    """That of the thing of its name."""
    is_plural: bool


@dataclass(slots=True)
class Entry:
    row: Row
    named: Named
    """Its `said` is the sheet's own word."""
    levels: tuple[Level, ...]
    notes: list[str]
    space: str
    is_space_given: bool
    is_space_chosen: bool
    """The whole sheet is imported into one space."""
    link: Link | None = None
    """Where it is, once that is known."""

    def may_be_in(self, space: str) -> bool:
        """Tell whether the row may be what is stored in a space."""
        return space == self.space or not (self.is_space_given or self.is_space_chosen)


class Entries:
    def __init__(
        self, language: Language, store: ThingStore, finder: Finder, spaces: Spaces
    ) -> None:
        self._language = language
        self._grammar = grammar = language.grammar
        self._names = language.things
        self._store = store
        self._finder = finder
        self._spaces = spaces
        self._words = words = load(language.code, "spreadsheet")
        self._home, self._floors, self._also_things, self._titles = (
            set(map(grammar.key, words[part]))
            for part in ("the_home", "floors", "also_things", "titles_of_things")
        )
        self._named = cache(self._name)
        self._level = cache(self._read_level)
        self._levels = cache(self._read_levels)

    def of(self, row: Row) -> Entry:
        named, levels, link = self._named(row.name, row.owner), self._levels(row.path), None
        notes, words = notes_in(row.note), self._words
        said = [
            level.place.name for level in levels if level is levels[-1] or not level.place.area_id
        ]
        space = self._spaces.named(row.space) if row.space else self._spaces.of(named.thing, *said)
        if row.lent_to and not row.gone:
            link = Link(self._language.places.borrower(row.lent_to))
            for level in levels:
                self._language.refuse_private(level.place)
            notes += [f"{words['last_location']}: {' / '.join(row.path)}"] if levels else []
            levels = ()
        elif row.gone:
            notes = notes or [words["no_longer_here"]]
        elif not levels and row.quantity is not None:
            notes.append(f"{words['how_many']}: {row.quantity}")
        notes = list(filter(None, (model.text("note", text) for text in notes)))
        return Entry(
            row, named, levels, notes, space, bool(row.space), self._store.audience.chosen, link
        )

    def _name(self, name: str, owner: str) -> Named:
        language, owners = self._language, self._finder.owners
        language.refuse_vague(name)
        named, word = self._names.given(name), name
        # With no owner it is the household's, whoever imports it. "Rubik's cube" is not Rubik's.
        if owner or language.people.called(self._grammar.split_owner(name)[0]):
            item = owners.item(name, owner)
            named = owners.told(item, None)
            rest = item.name if item.lead is Lead.MY else self._grammar.split_owner(item.name)[1]
            word = self._grammar.owning(named.thing.owner, rest) if named.thing.owner else item.name
        elif named.variety or named.said:  # Answers say this word, with an article of their own.
            word = self._names.bare(name)
        if self._is_person(named.thing) and not self._store.things([named.thing.key]):
            raise BadInputError(
                "person", f'"{name}" is a person, and LOCI keeps no places of people.'
            )
        return replace(named, said=word)

    def _is_person(self, thing: Thing) -> bool:
        if not self._language.is_person(thing):
            return False
        first, _, rest = thing.name.partition(" ")
        is_brand = bool(rest) and self._grammar.key(first) in self._titles
        is_a_thing = is_brand or thing.key in self._also_things
        return not is_a_thing or bool(self._language.people.called(thing.name))

    def _read_level(self, words: str) -> Level:
        self._language.refuse_vague(words)
        link = self._finder.places.unresolved(words)
        place = link.place
        # Without Home Assistant, an area is known only by its row.
        if (stored := self._store.place_with(place.key)) and stored.area_id and not place.area_id:
            place = stored
        name = self._grammar.owning(place.owner, place.name)
        key, is_plural = self._names.named(name).key, self._grammar.is_plural(name)
        return Level(words, place, link.preposition, key, is_plural)

    def _read_levels(self, path: tuple[str, ...]) -> tuple[Level, ...]:
        """Start at the room, if all that comes before it is the home or the room's floor."""
        levels = tuple(map(self._level, path))
        for at in reversed(range(1, len(levels))):
            room = levels[at].place
            if all(self._holds(each.place, room) for each in levels[:at]) and self._is_room(room):
                return levels[at:]
        return levels

    def _holds(self, outer: Place, room: Place) -> bool:
        places, grammar = self._language.places, self._grammar
        if outer.area_id:
            return outer.key == room.key
        if places.is_floor(outer):
            return (places.floor_of(room) or outer).key == outer.key
        return outer.key in self._home or grammar.key(grammar.head(outer.name)) in self._floors

    def _is_room(self, place: Place) -> bool:
        if place.area_id or self._language.places.is_floor(place):
            return True
        known = self._finder.places.namesakes(place) if self._names.is_room(place.name) else []
        return len(known) == 1 and self._finder.tree.parent(known[0]) is None

"""The home's floors and areas, and the places that words name. Nothing here reads the store."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from ..errors import AmbiguousError, BadInputError
from ..model import AWAY, LOAN, Link, LinkKind, Place
from ..privacy import Area, Floor
from .data import DEFAULT, load
from .grammar import tidy
from .inflecting import grammar_of
from .phrasebook import Phrasebook


class PlaceNames:
    def __init__(
        self, book: Phrasebook, areas: Iterable[Area] = (), floors: Iterable[Floor] = ()
    ) -> None:
        self._book = book
        self._grammar = grammar = book.grammar
        places = {area: Place(_key(area.name), area.name, area.id) for area in areas}
        levels = {floor: Place(_key(floor.name), floor.name) for floor in floors}
        self.areas = list(places.values())
        self.floors = {floor.id: place for floor, place in levels.items()}
        self._names = {area.id: area.names for area in places}
        self._by_id = {area.id: place for area, place in places.items()}
        self._floor_of = {id_: place for floor, place in levels.items() for id_ in floor.area_ids}
        # A name wins over an alias, and an area over a floor.
        self._by_key: dict[str, list[Place]] = {}
        self._inflected: dict[str, str] = {}
        for named in (
            [(alias, place) for floor, place in levels.items() for alias in floor.aliases],
            [(alias, place) for area, place in places.items() for alias in area.aliases],
            [(place.name, place) for place in levels.values()],
            [(place.name, place) for place in self.areas],
        ):
            fitting: dict[str, dict[Place, None]] = defaultdict(dict)
            for name, place in named:
                fitting[_key(name)][place] = None
                if grammar.inflects:
                    self._inflected[grammar.loose(grammar.without_determiner(name))] = _key(name)
            self._by_key |= {key: list(each) for key, each in fitting.items()}
        self._stems = [(set(grammar.stems(area.name)), area) for area in self.areas]
        self.words = {word for name in chain(*self._names.values()) for word in grammar.stems(name)}
        # Homes number the floor that one walks into 0 or 1.
        ground = min((f.level for f in levels if f.level is not None and f.level >= 0), default=0)
        words = load(grammar.code, "things")
        self._by_level = {
            words["upper_floors"]: [p for f, p in levels.items() if (f.level or 0) > ground],
            words["lower_floors"]: [p for f, p in levels.items() if f.level == ground],
        }

    def __contains__(self, key: str) -> bool:
        return key in self._by_key

    def has(self, name: str) -> bool:
        """Tell whether a name is an area's or a floor's."""
        return self._place(name).key in self

    def has_loose(self, key: str) -> bool:
        """As `in`, for a key or a loose key."""
        return key in self or key in self._inflected

    def given(self, text: str) -> tuple[Place, str | None]:
        """Return the place that a person means, and their preposition if it is unusual there."""
        (place, *others), preposition = self.fitting(text)
        if others:
            raise self.ambiguous({each.key: each.name for each in (place, *others)})
        return place, preposition

    def fitting(self, text: str) -> tuple[list[Place], str | None]:
        """As `given`, but return each area that the words fit."""
        phrase = tidy(text, "place")
        if areas := self._by_key.get(self._place(phrase).key):
            return areas, None
        preposition, name = self._grammar.split_preposition(phrase)
        place = self._place(name)
        if not place.key:
            raise BadInputError("empty_name", "The place is empty. Name a room or a spot in one.")
        if name in self._by_id and place.key not in self._by_key:
            place = self._by_id[name]
        elif area := self.area_in(place.name):
            place = replace(place, link=Link(area, kind=LinkKind.FIXED))
        places = self._by_key.get(place.key, [place])
        return places, self.unusual(preposition, places[0])

    def unusual(self, preposition: str | None, place: Place) -> str | None:
        names = self._book.names
        if preposition is None or preposition == names.place_phrase(place.name).stored:
            return None
        is_room = place.key in self or names.is_room(place.name)
        return (
            None if self._grammar.goes_without_saying(preposition, is_room=is_room) else preposition
        )

    def ambiguous(self, options: dict[str, str], what: str = "place") -> AmbiguousError:
        names = self._book.listed(list(options.values()), "list_or")
        message, question = (
            self._book.say(form, names=names) for form in (f"name_the_{what}", f"which_{what}")
        )
        return AmbiguousError(message, question, options)

    def area_in(self, name: str) -> Place | None:
        """Return the area that a spot is named after. A "guest bathroom" is not in the bathroom."""
        stems, head = set(self._grammar.stems(name)), self._grammar.head
        held = [a for own, a in self._stems if set() < own < stems and head(a.name) != head(name)]
        return max(held, key=lambda area: len(area.name), default=None)

    def is_floor(self, place: Place) -> bool:
        return any(floor.key == place.key for floor in self.floors.values())

    def floor_of(self, area: Place) -> Place | None:
        return self._floor_of.get(area.area_id or "")

    def areas_on(self, floor: Place) -> list[Place]:
        return [a for a in self.areas if (own := self.floor_of(a)) and own.key == floor.key]

    def floors_called(self, place: Place) -> list[Place]:
        """Return the floors that "upstairs" or "downstairs" means, unless one has that name."""
        return [] if place.key in self else self._by_level.get(place.name.casefold(), [])

    def sensed(self, state: str) -> Place | None:
        """Return the place behind a presence sensor's state: an area's id or any name."""
        try:
            return self._by_id.get(state) or self.fitting(state.replace("_", " "))[0][-1]
        except BadInputError:
            return None

    def names_of(self, area_ids: Iterable[str]) -> list[str]:
        names = (name for area_id in area_ids for name in self._names.get(area_id, ()))
        return [place.name for place in map(self._place, names) if place.key]

    def zone(self, name: str | None) -> Place:
        """Return the place for a Home Assistant zone, or for being in none."""
        key = _key(name or "")
        return Place(key, name, outside=True) if name and key else AWAY

    def borrower(self, name: str) -> Place:
        """Return the place of what is lent to someone."""
        if not (key := self._grammar.key(self._bare(name := tidy(name, "borrower's name")))):
            raise BadInputError("empty_name", "The borrower's name is empty. Say who has it.")
        return Place(LOAN + key, name, outside=True)

    def _place(self, name: str) -> Place:
        grammar, bare = self._grammar, self._book.names.as_stored(self._bare(name))
        key = grammar.key(bare)
        if self._inflected and key not in self:
            key = self._inflected.get(grammar.loose(bare), key)
        return Place(key, bare)

    def _bare(self, name: str) -> str:
        return self._grammar.without_determiner(name)


def _key(name: str) -> str:
    """Return the key of a name that Home Assistant gave, which is the same in every language."""
    english = grammar_of(DEFAULT)
    return english.key(english.without_determiner(name))

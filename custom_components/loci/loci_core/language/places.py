"""The home's floors and areas, and the places that words name. Nothing here reads the store."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ..errors import AmbiguousError, BadInputError
from ..model import AWAY, LOAN, Link, LinkKind, Place
from ..privacy import Area, Floor
from .data import load
from .grammar import Grammar, tidy


class PlaceNames:
    def __init__(
        self,
        grammar: Grammar,
        language: str,
        areas: Iterable[Area] = (),
        floors: Iterable[Floor] = (),
    ) -> None:
        self._grammar = grammar
        self._phrases = load(language, "phrases")
        places = {area: self._place(area.name, area.id) for area in areas}
        levels = {floor: replace(self._place(floor.name), name=floor.name) for floor in floors}
        self.areas = list(places.values())
        self.floors = {floor.id: place for floor, place in levels.items()}
        self._names = {area.id: area.names for area in places}
        self._by_id = {area.id: place for area, place in places.items()}
        self._floor_of = {id_: place for floor, place in levels.items() for id_ in floor.area_ids}
        # A name wins over an alias, and an area over a floor.
        self._by_key: dict[str, list[Place]] = {}
        for named in (
            [(alias, place) for floor, place in levels.items() for alias in floor.aliases],
            [(alias, place) for area, place in places.items() for alias in area.aliases],
            [(place.name, place) for place in levels.values()],
            [(place.name, place) for place in self.areas],
        ):
            fitting: dict[str, dict[Place, None]] = defaultdict(dict)
            for name, place in named:
                fitting[self._place(name).key][place] = None
            self._by_key |= {key: list(each) for key, each in fitting.items()}
        self._stems = [(set(grammar.stems(area.name)), area) for area in self.areas]
        # Homes number the floor that one walks into 0 or 1.
        ground = min((f.level for f in levels if f.level is not None and f.level >= 0), default=0)
        words = load(language, "things")
        self._by_level = {
            words["upper_floors"]: [p for f, p in levels.items() if (f.level or 0) > ground],
            words["lower_floors"]: [p for f, p in levels.items() if f.level == ground],
        }

    def __contains__(self, key: str) -> bool:
        return key in self._by_key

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
        return None if self._grammar.usual_preposition(place.name) == preposition else preposition

    def ambiguous(self, options: dict[str, str], what: str = "place") -> AmbiguousError:
        *first, last = options.values()
        names = self._phrases["list_or"].format(first=", ".join(first), last=last)
        message, question = (
            self._phrases[form].format(names=names)
            for form in (f"name_the_{what}", f"which_{what}")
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
        key = self._place(name).key if name else ""
        return Place(key, name, outside=True) if name and key else AWAY

    def borrower(self, name: str) -> Place:
        """Return the place of what is lent to someone."""
        if not (key := self._place(name := tidy(name, "borrower's name")).key):
            raise BadInputError("empty_name", "The borrower's name is empty. Say who has it.")
        return Place(LOAN + key, name, outside=True)

    def _place(self, name: str, area_id: str | None = None) -> Place:
        bare = self._grammar.without_determiner(name)
        return Place(self._grammar.key(bare), name if area_id else bare, area_id)

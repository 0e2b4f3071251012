"""One language, put together from its folder."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from ..errors import BadInputError
from ..model import Place, Thing
from ..privacy import Area, Audience, PrivateRooms
from ..settings import Preferences
from .data import load
from .grammar import Grammar
from .hearing import wishes_of
from .names import Named, Phonetics, PlaceNames, ThingNames
from .phrasebook import Phrasebook
from .understanding import Understanding


# These never change, so all memories in a process share them.
@cache
def _words_of(code: str) -> tuple[Grammar, ThingNames]:
    grammar = Grammar(code)
    return grammar, ThingNames(grammar, code)


@cache
def _understanding_of(code: str) -> Understanding:
    return Understanding(*_words_of(code), code)


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.grammar, self.things = _words_of(code)
        self.places = PlaceNames(self.grammar)
        self.book = Phrasebook(self.grammar, self.things, code)
        self.sounds = Phonetics(code)
        self.preferences = Preferences()
        self.private_rooms = PrivateRooms(
            lambda name: self.grammar.stems(self.grammar.without_determiner(name))
        )
        self._and = f" {load(code, 'requests')['and']} "

    @property
    def understanding(self) -> Understanding:
        """The rules, compiled on first use. That takes 0.1 s, and storing photos needs none."""
        return _understanding_of(self.code)

    def set_areas(self, areas: Iterable[Area]) -> None:
        areas = list(areas)
        try:
            self.private_rooms.follow(areas)  # First, so that a new name is never unprotected.
        finally:
            self.places = PlaceNames(self.grammar, areas)

    def is_room(self, place: Place) -> bool:
        return place.area_id is not None or not self.things.is_spot(place.name)

    def is_private(self, place: Place | None) -> bool:
        return place in self.private_rooms

    def refuse_private(self, place: Place | None) -> None:
        if place is not None and place in self.private_rooms:
            raise self.private_place(place)

    def private_place(self, place: Place) -> BadInputError:
        where = self.book.at(place)
        return BadInputError("private_place", self.book.say("private_place", where=where))

    def is_vague(self, words: str) -> bool:
        """Tell whether the words, such as "it" or "here", name nothing by themselves."""
        data = load(self.code, "requests")
        return bool(re.fullmatch(f"{data['pronouns']}|{data['here']}", words.strip().lower()))

    def refuse_vague(self, name: str) -> None:
        if self.is_vague(name):
            raise BadInputError("vague_name", f"{name!r} names nothing. Give the name itself.")

    def is_person(self, thing: Thing) -> bool:
        """Tell whether it is a person. A teddy is still a thing if somebody is called Teddy."""
        names = (name for full in self.preferences.people for name in (full, *full.split()[:1]))
        is_theirs = thing.key in map(self.grammar.key, names)
        return self.things.is_person(thing) or (
            is_theirs and not self.things.is_everyday_thing(thing.name)
        )

    def thing_named(self, name: str) -> Named:
        """Return the thing that a name means. A person is refused."""
        named = self.things.named(name)
        if self.is_person(named.thing):
            raise BadInputError("person", self.book.say("no_people"))
        return named

    def private_view(self, field: str = "") -> BadInputError:
        return BadInputError("private_place", field + self.book.say("private_view"))

    def who_can_know(self, audience: Audience, space: str, text: str = "") -> str:
        """Say who can know what was stored in a space, where that is worth saying."""
        audience = replace(audience, secretive=wishes_of(self.code).hints(text))
        return self.book.who_can_know(audience, space)

    def each_of(self, names: str) -> list[str]:
        """Split "keys and my wallet" in two."""
        return names.split(self._and)

"""One language, put together from its folder."""

import copy
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from ..errors import BadInputError
from ..model import Place, Thing
from ..privacy import Area, Audience, Floor, PrivateRooms
from ..settings import Preferences
from .data import load
from .grammar import Grammar
from .hearing import wishes_of
from .names import Named, Phonetics, ThingNames
from .people import People
from .phrasebook import Phrasebook
from .places import PlaceNames
from .request import Lead
from .understanding import Understanding


# These never change, so all memories in a process share them.
@cache
def _words_of(code: str) -> tuple[Grammar, ThingNames]:
    grammar = Grammar(code)
    return grammar, ThingNames(grammar, code)


@cache
def _understanding_of(code: str) -> Understanding:
    return Understanding(*_words_of(code), code)


@dataclass(slots=True)
class _Home:
    places: PlaceNames
    people: People
    preferences: Preferences


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.grammar, self.things = _words_of(code)
        self._home = _Home(PlaceNames(self.grammar, code), People(self.grammar), Preferences())
        self._caller_id = ""
        self.book = Phrasebook(self.grammar, self.things, code)
        self.sounds = Phonetics(code)
        self.private_rooms = PrivateRooms(
            lambda name: self.grammar.stems(self.grammar.without_determiner(name))
        )

    def spoken_to(self, caller_id: str) -> Self:
        """Return the same language, in which what is that caller's own is called "your"."""
        other = copy.copy(self)
        other._caller_id = caller_id
        other.book = Phrasebook(self.grammar, self.things, self.code, other.is_listener)
        return other

    @property
    def listener(self) -> str:
        """What the caller is called as an owner, or "" if they are nobody known."""
        return self.people.label_of(self._caller_id)

    def is_listener(self, name: str) -> bool:
        return self.people.is_same(name, self.listener)

    @property
    def places(self) -> PlaceNames:
        return self._home.places

    @property
    def people(self) -> People:
        return self._home.people

    @property
    def preferences(self) -> Preferences:
        return self._home.preferences

    @preferences.setter
    def preferences(self, preferences: Preferences) -> None:
        if preferences.people != self.preferences.people:
            self._home.people = People(self.grammar, preferences.people)
        self._home.preferences = preferences

    @property
    def understanding(self) -> Understanding:
        """The rules, compiled on first use. That takes 0.1 s, and storing photos needs none."""
        return _understanding_of(self.code)

    def set_areas(self, areas: Iterable[Area], floors: Iterable[Floor] = ()) -> None:
        areas = list(areas)
        try:
            self.private_rooms.follow(areas)  # First, so that a new name is never unprotected.
        finally:
            self._home.places = PlaceNames(self.grammar, self.code, areas, floors)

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

    def lead_of(self, name: str) -> Lead:
        """Return the kind of word that a name begins with, such as "my"."""
        first = name.strip().partition(" ")[0].casefold()
        if self.grammar.without_determiner(name.strip()) == name.strip():
            return Lead.NONE
        return Lead.MY if first == load(self.code, "grammar")["mine"] else Lead.THE

    def is_vague(self, words: str) -> bool:
        """Tell whether the words, such as "it" or "here", name nothing by themselves."""
        data = load(self.code, "requests")
        return bool(re.fullmatch(f"{data['pronouns']}|{data['here']}", words.strip().lower()))

    def refuse_vague(self, name: str) -> None:
        if self.is_vague(name):
            raise BadInputError("vague_name", f"{name!r} names nothing. Give the name itself.")

    def is_person(self, thing: Thing) -> bool:
        """Tell whether it is a person. A teddy is still a thing if somebody is called Teddy."""
        people = self.preferences.people
        names = (name for person in people for name in (person.name, *person.name.split()[:1]))
        is_theirs = thing.key in map(self.grammar.key, names)
        return self.things.is_person(thing) or (
            is_theirs and not self.things.is_everyday_thing(thing.name)
        )

    def thing_named(self, name: str) -> Named:
        """Return the thing that a name means. A person is refused."""
        named = self.things.given(name)
        if self.is_person(named.thing):
            raise BadInputError("person", self.book.say("no_people"))
        return named

    def terms(self, text: str) -> tuple[str, frozenset[str]]:
        """Return a name's terms without its owner, who says "my" or "the" instead."""
        owner, rest = self.grammar.split_owner(text)
        return self.things.terms(rest if self.people.called(owner) else text)

    def private_view(self, field: str = "") -> BadInputError:
        return BadInputError("private_place", field + self.book.say("private_view"))

    def who_can_know(self, audience: Audience, space: str, text: str = "") -> str:
        """Say who can know what was stored in a space, where that is worth saying."""
        audience = replace(audience, secretive=wishes_of(self.code).hints(text))
        return self.book.who_can_know(audience, space)

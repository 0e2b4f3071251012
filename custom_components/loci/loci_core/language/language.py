"""One language, put together from its folder."""

import copy
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple, Self

from ..errors import BadInputError
from ..model import Place, Thing
from ..privacy import Area, Audience, Floor, PrivateRooms
from ..settings import Preferences
from .data import DEFAULT, words_of
from .hearing import wishes_of
from .inflecting import grammar_of
from .names import Named, StoredNames, ThingNames, names_of
from .people import People
from .phonetics import Phonetics
from .phrasebook import Phrasebook
from .places import PlaceNames
from .request import Lead
from .understanding import Understanding


@cache
def _understanding_of(code: str) -> Understanding:
    names = names_of(code)
    return Understanding(names.grammar, names, code)


class _Home:
    """What all the languages of one home share."""

    def __init__(self) -> None:
        self.english = english = grammar_of(DEFAULT)
        self.people = People(english)
        self.preferences = Preferences()
        self.layout: _Layout = _Layout((), (), {})
        self.codes: tuple[str, ...] = (DEFAULT,)
        self.private_rooms = PrivateRooms(
            lambda name: english.stems(english.without_determiner(name)), self._is_named_after
        )

    def others(self, code: str) -> list[ThingNames]:
        return [names_of(other) for other in self.codes if other != code]

    def is_resident(self, name: str) -> bool:
        return bool(self.people.called(name) or self.people.sharing(name))

    def _is_named_after(self, name: str, room: str) -> bool:
        return any(names.is_named_after(name, room) for names in self.others(DEFAULT))


class _Layout(NamedTuple):
    areas: Sequence[Area]
    floors: Sequence[Floor]
    by_language: dict[str, PlaceNames]


class Language:
    """`beside` is another language of the same home, whose areas and people this one shares."""

    def __init__(self, code: str, beside: "Language | None" = None) -> None:
        self.code = code
        self.grammar = grammar_of(code)
        self._home: _Home = beside._home if beside else _Home()
        self.also_spoken([code])
        self._bind("", None)
        self._shared_book = self.book
        self.sounds = Phonetics(code)
        self.private_rooms = self._home.private_rooms

    def spoken_to(self, caller_id: str, stored: StoredNames | None = None) -> Self:
        """Return the same language, in which what is that caller's own is called "your"."""
        other = copy.copy(self)
        other._bind(caller_id, stored)
        return other

    def _bind(self, caller_id: str, stored: StoredNames | None) -> None:
        home, self._caller_id = self._home, caller_id
        others = partial(home.others, self.code)
        self.things = names_of(self.code).in_home(others, home.is_resident, stored)
        self.book = Phrasebook(self.grammar, self.things, self.code, self.is_listener)
        self._understanding: Understanding | None = None

    @property
    def codes(self) -> tuple[str, ...]:
        """English, and the languages that the home has used. A name may be in any of them."""
        return self._home.codes

    def also_spoken(self, codes: Iterable[str]) -> None:
        """It reads their words now, so that taking in a photo later never opens a file."""
        codes = list(codes)
        for code in codes:
            names_of(code).grammar.warm_up()
            wishes_of(code)
        self._home.codes = tuple(dict.fromkeys((*self._home.codes, *codes)))

    @property
    def listener(self) -> str:
        """What the caller is called as an owner, or "" if they are nobody known."""
        return self.people.label_of(self._caller_id)

    def is_listener(self, name: str) -> bool:
        return self.people.is_same(name, self.listener)

    @property
    def places(self) -> PlaceNames:
        areas, floors, by_language = self._home.layout
        if self.code not in by_language:
            by_language[self.code] = PlaceNames(self._shared_book, areas, floors)
        return by_language[self.code]

    @property
    def people(self) -> People:
        return self._home.people

    @property
    def preferences(self) -> Preferences:
        return self._home.preferences

    @preferences.setter
    def preferences(self, preferences: Preferences) -> None:
        if preferences.people != self.preferences.people:
            self._home.people = People(self._home.english, preferences.people)
        self._home.preferences = preferences

    @property
    def understanding(self) -> Understanding:
        """The rules, compiled on first use. That takes a second, and a photo needs none."""
        if not self.grammar.inflects:
            return _understanding_of(self.code)
        if self._understanding is None:
            self._understanding = Understanding(self.grammar, self.things, self.code)
        return self._understanding

    def set_areas(self, areas: Iterable[Area], floors: Iterable[Floor] = ()) -> None:
        areas = list(areas)
        try:
            self.private_rooms.follow(areas)  # First, so that a new name is never unprotected.
        finally:
            floors = list(floors)
            own = PlaceNames(self._shared_book, areas, floors)
            self._home.layout = _Layout(areas, floors, {self.code: own})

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
        if self.grammar.without_determiner(name.strip()) == name.strip():
            return Lead.NONE
        return Lead.MY if self.grammar.is_mine(name.strip()) else Lead.THE

    def is_vague(self, words: str) -> bool:
        """Tell whether the words, such as "it" or "here", name nothing by themselves."""
        data = words_of(self.code)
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
        owner, rest = self.grammar.split_owner(self.things.as_stored(text))
        return self.things.terms(rest if self.people.called(owner) else text)

    def private_view(self, field: str = "") -> BadInputError:
        return BadInputError("private_place", field + self.book.say("private_view"))

    def who_can_know(self, audience: Audience, space: str, text: str = "") -> str:
        """Say who can know what was stored in a space, where that is worth saying."""
        audience = replace(audience, secretive=wishes_of(self.code).hints(text))
        return self.book.who_can_know(audience, space)

"""Looks objects up by id, code, name and place, and describes them in words."""

import re
import reprlib
from collections.abc import Sequence
from functools import cached_property

from ..errors import BadInputError
from ..language import Language, Named, load, tidy
from ..model import Place
from ..notes import Note, Notebook
from ..text import codes, fuzzy
from .model import Location, Object
from .store import ObjectStore, stand_in_id

# How well an asked place matches a stored one: it is the same, within it, or around it.
SAME, CHILD, ANCESTOR = 1.0, 0.8, 0.5

# What separates the steps of a path. "Shelf 1.5" and "St. Anne's room" are not paths.
_STEP = re.compile(r"(?<!\d)\.(?=\S)|\.(?=[^\s\d])|[/>\u203a\u2192]")

_LISTED = 5
_NEAR_IDS = 3
_TEXT_SAID = 40


class Paths:
    """Resolves and compares place labels, which may be paths such as "home/basement/shelf".

    Make one for each call, as the areas and the remembered places change.
    """

    def __init__(self, language: Language, remembered: Sequence[Place]) -> None:
        data = load(language.code, "objects")
        self._language = language
        self._roots = data["roots"].split()
        self._fillers = {*data["place_fillers"].split(), *self._roots}
        groups = (group.split() for group in data["same_places"])
        self._same = {word: group[0] for group in groups for word in group}
        self._words_of: dict[str, tuple[str, ...]] = {}
        self._remembered = remembered

    def locate(self, label: str) -> tuple[Location | None, str | None]:
        """Return the place that a label means, if any, and its preposition if that is unusual."""
        language, label = self._language, tidy(label, "place")
        if not language.grammar.words(label) or language.is_vague(label):
            return None, None
        whole, preposition = language.places.given(label)
        if whole.area_id is not None:
            return Location(whole), preposition
        steps = [s.replace("_", " ").strip() for s in _STEP.split(whole.name)]
        steps = [step for step in steps if language.grammar.words(step)]
        if len(steps) > 1 and steps[0].casefold() in self._roots:
            del steps[0]
        areas = [self._area(step) for step in steps]
        if area := self._area(" ".join(steps)):
            return Location(area), preposition
        if areas[-1] and not any(areas[:-1]):
            return Location(areas[-1], " ".join(steps[:-1])), preposition
        name = " ".join(a.name if a else step for a, step in zip(areas, steps, strict=True))
        known = (place for place in self._remembered if self._is_called(place, name))
        return Location(next(known, language.places.given(name)[0])), preposition

    def is_private(self, location: Location) -> bool:
        """Tell whether it is a private room by any of its names, or a path through one."""
        language = self._language
        words = {*self._words(f"{location.above} {location.place.name}")}
        private = language.private_rooms.names
        return language.is_private(location.place) or (
            location.place.area_id is None and any({*self._words(n)} <= words for n in private)
        )

    def similarity(self, asked: Location, stored: Location) -> float:
        """Score the asked place as the stored one itself, one within it, or one around it."""
        ours, theirs = (self._words(f"{at.above} {at.place.name}") for at in (asked, stored))
        inside, around = {*theirs} <= {*ours}, {*ours} <= {*theirs}
        if asked.place.key == stored.place.key:
            return SAME if inside or around else 0.0
        if asked.place.area_id and stored.place.area_id:
            return 0.0
        if inside and around:
            return SAME
        # A "guest bedroom" is not in the bedroom, though it may be the one meant.
        if inside and ours[-1] != theirs[-1]:
            return CHILD
        return ANCESTOR if inside or around else 0.0

    def _area(self, name: str) -> Place | None:
        places = self._language.places
        if (given := places.given(name)[0]).area_id is not None:
            return given
        alike = [area for area in places.areas if self._is_called(area, name)]
        return alike[0] if len(alike) == 1 else None

    def _is_called(self, place: Place, name: str) -> bool:
        names = self._language.places.names_of([place.area_id or ""]) or [place.name]
        return any({*self._words(each)} == {*self._words(name)} for each in names)

    def _words(self, name: str) -> tuple[str, ...]:
        if name not in self._words_of:
            self._words_of[name] = self._senses(name)
        return self._words_of[name]

    def _senses(self, name: str) -> tuple[str, ...]:
        grammar, sense = self._language.grammar, self._language.things.place_sense
        words, senses = grammar.words(name), list[str]()
        while words:
            pair = " ".join(words[:2])
            size = 2 if sense(pair) != grammar.key(pair) else 1
            word, words = " ".join(words[:size]), words[size:]
            if word.isdigit() and senses:  # Shelf 1 of bay 2 is not shelf 2 of bay 1.
                senses.append(f"{senses[-1]} {word}")
            elif word not in self._fillers:
                senses.append(sense(self._same.get(word, word)))
        return tuple(senses) or (grammar.key(name),)


class KnownObjects:
    """The objects of one audience, as they are at one moment."""

    def __init__(self, language: Language, store: ObjectStore, notebook: Notebook) -> None:
        self._language = language
        self._store = store
        self._notebook = notebook
        self.objects = store.all()

    @cached_property
    def paths(self) -> Paths:
        return Paths(self._language, self._store.things.places())

    def with_unobserved(self) -> list[Object]:
        """Add the things that have notes but no object, as a spoken note makes none."""
        taken = {kind for one in self.objects for kind in self._names_of(one)}
        return [*self.objects, *self._store.unobserved(taken)]

    def get(self, object_id: str) -> Object:
        wanted, every = object_id.strip().casefold(), self.with_unobserved()
        for one in every:
            if one.id == wanted:
                return one
        # The thing may have been observed since that id was given.
        since = [o for o in every if stand_in_id(*o.kind) == wanted]
        if len(since) == 1:
            return since[0]
        by_word = {word: one for one in every for word in (one.id, one.name.casefold())}
        close = fuzzy.closest(wanted, by_word, _NEAR_IDS)
        offered = since or [by_word[word] for word in close] or every
        listed = "; ".join(f"{one.id} is {self.phrase(one)}" for one in offered[:_LISTED])
        raise BadInputError(
            "unknown_object",
            f"No object has the id {reprlib.repr(object_id)}. Get one from observe or ask."
            + (f" {'Near it' if since or close else 'The newest'}: {listed}." if listed else ""),
        )

    def code(self, text: str) -> str:
        return codes.checked(text, filter(None, (one.code for one in self.objects)))

    def with_code(self, code: str) -> list[Object]:
        """Return the objects with this code.

        Two spaces may each use it, and a caller may see both.
        """
        return [one for one in self.objects if code and one.code == code]

    def called(self, named: Named) -> list[Object]:
        key, variety = named.thing.key, named.variety
        labelled = [one for one in self.objects if one.label_key == named.key]
        of_thing = [o for o in self.objects if o.thing.key == key and variety in ("", o.variety)]
        return of_thing or labelled

    def twins(self, one: Object) -> list[Object]:
        return [other for other in self.objects if other.kind == one.kind and other.id != one.id]

    def may_be_at(self, one: Object, location: Location | None) -> bool:
        if location is None or one.place is None:
            return True
        return self.paths.similarity(location, Location(one.place)) > 0

    def notes(self, one: Object) -> list[Note]:
        """Return its own notes and those on its thing or its label, the newest first."""
        names, ids = self._names_of(one), {each.id for each in self.objects}
        twin_places = {twin.place.key for twin in self.twins(one) if twin.place}
        elsewhere = twin_places - {one.place.key if one.place else None}
        found: dict[str, Note] = {}
        for key in dict.fromkeys(key for key, _ in names):
            for note in self._notebook.pinned(thing_key=key):
                pin = note.pin
                is_twins = pin.object_id in ids or (pin.place and pin.place.key in elsewhere)
                if pin.object_id == one.id or ((key, pin.variety) in names and not is_twins):
                    found[note.id] = note
        found |= {note.id: note for note in self._notebook.pinned(object_id=one.id)}
        return sorted(found.values(), key=lambda note: -note.updated_ms)

    def open_question(self, newest_first: Sequence[Note]) -> str:
        """Return the newest next question, unless a later note has it as its intent or title."""
        words, taken_up = self._language.grammar.words, list[list[str]]()
        for note in newest_first:
            if note.next_question:
                return "" if words(note.next_question) in taken_up else note.next_question
            taken_up += [words(note.intent), words(note.title)]
        return ""

    def phrase(self, one: Object) -> str:
        book, phrases = self._language.book, self._language.book.phrases["objects"]
        marked = phrases["marked"].format(text=one.text[:_TEXT_SAID]) if one.text else ""
        marked += phrases["with_code"].format(code=one.code) if one.code else ""
        where = f" {book.at(one.place)}" if one.place else ""
        if one.location and one.location.above and not one.moved_to:
            where += f" ({one.location.above})"
        name = self._language.grammar.without_determiner(one.name)
        return book.fill(phrases["one"], name=book.noun(name), marked=marked, where=where)

    def say(self, form: str, objects: Sequence[Object] = (), code: str = "") -> str:
        """Fill in a phrase about objects, adding descriptions where two would sound the same."""
        book, plain = self._language.book, [self.phrase(one) for one in objects]
        phrases = [
            f"{phrase} ({one.descriptions[0][: 2 * _TEXT_SAID]})"
            if plain.count(phrase) > 1 and one.descriptions
            else phrase
            for one, phrase in zip(objects, plain, strict=True)
        ]
        listed = book.listed(phrases, "list_or") if phrases else ""
        return book.fill(book.phrases["objects"][form], objects=listed, code=code)

    def _names_of(self, one: Object) -> list[tuple[str, str]]:
        names = [one.kind]
        if one.label:
            label = self._language.things.named(one.label)
            names.append((label.thing.key, label.variety))
        return names

"""Place labels, which may be dotted paths, against the household's own places."""

import re
from collections.abc import Sequence

from ..language.data import load
from ..language.grammar import tidy
from ..language.language import Language
from ..memory.model import Place
from ..memory.objects.model import Location

SAME, CHILD, ANCESTOR = 1.0, 0.8, 0.5

# "Shelf 1.5" and "St. Anne's room" are no paths.
_STEP = re.compile(r"(?<!\d)\.(?=\S)|\.(?=[^\s\d])|[/>\u203a\u2192]")


class Paths:
    """It is made for one call, as the areas and the remembered places change."""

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
        """Any way to name a private room counts, as does a path through one."""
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

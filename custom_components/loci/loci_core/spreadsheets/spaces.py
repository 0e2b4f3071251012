"""Chooses the space of each of many rows, without going through every private thing for each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, wishes_of
from ..model import Thing
from ..privacy import Audience, space_for
from ..things import ThingStore

# Past this, a word is compared only by its start, which still finds every near one.
_LETTERS = 16


@dataclass(slots=True)
class _Nearby:
    """Stands in for the store, with only the private things that a row could resemble."""

    audience: Audience
    known: set[tuple[str, str]]
    things: list[tuple[str, Thing, bool]]

    def knows(self, thing: Thing, space: str) -> bool:
        return (space, thing.key) in self.known

    def things_in(self, space: str, *, named: bool = False) -> list[Thing]:
        return [t for own, t, is_named in self.things if own == space and (is_named or not named)]


class Spaces:
    """It goes by what was private before the import, so the order of the rows does not matter."""

    def __init__(self, language: Language, store: ThingStore) -> None:
        self._audience = audience = store.audience
        self._terms = cache(language.terms)
        self._near = cache(self._find_near)
        self._hints = wishes_of(language.code).hints
        is_settled = audience.own != HOUSEHOLD or audience.chosen
        self._private = () if is_settled else (*audience.private_spaces, *audience.closed)
        self._known: set[tuple[str, str]] = set()
        self._by_word: dict[str, list[tuple[str, Thing, bool]]] = defaultdict(list)
        for space in self._private:
            named = set(store.things_in(space, named=True))
            for thing in store.things_in(space):
                self._known.add((space, thing.key))
                head, words = self._terms(thing.name)
                # Every likeness needs its head or its key, give or take a typo.
                for word in {head, thing.key, *(() if head in words else words)}:
                    for near in _with_a_letter_less(word):
                        self._by_word[near].append((space, thing, thing in named))
        if self._known:
            self._known |= {(HOUSEHOLD, thing.key) for thing in store.things_in(HOUSEHOLD)}

    def named(self, name: str) -> str:
        """Return the space that a row asks for. If that cannot be, it must not become public."""
        audience = self._audience
        try:
            return audience.writing_to(name).own
        except BadInputError:
            if audience.own != HOUSEHOLD:
                return audience.own
            raise BadInputError(
                "unknown_space",
                f'It is private, and you can store in no space called "{name[:50]}". Name one of'
                " yours, or empty that cell to share it with the household.",
            ) from None

    def of(self, thing: Thing, *texts: str, note: str = "") -> str:
        if not self._private:
            return self._audience.own
        texts = (*texts, note)
        things = []
        if self._known:
            head, words = self._terms(thing.name)
            words = words | {head, thing.key} | self._terms(" ".join(texts))[1]
            things = [found for word in words for found in self._near(word)]
        nearby = _Nearby(self._audience, self._known, things)
        secretive = bool(note) and self._hints(note)
        return space_for(nearby, self._terms, thing, *texts, secretive=secretive)

    def _find_near(self, word: str) -> set[tuple[str, Thing, bool]]:
        return {each for near in _with_a_letter_less(word) for each in self._by_word.get(near, ())}


def _with_a_letter_less(word: str) -> Iterator[str]:
    """Two words that are one typo apart have one of these in common."""
    yield (word := word[:_LETTERS])
    if len(word) > 4:
        yield from (word[:at] + word[at + 1 :] for at in range(len(word)))

"""Works out what a note, or a question about notes, is about: a thing, a place or a sticker."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from ..text import codes
from .data import load, words_of
from .grammar import Grammar
from .hearing import PAUSE
from .mentions import KnownNames, Mentions
from .names import ThingNames
from .request import Request
from .rules import compiler
from .shapes import unglued

_WORD = re.compile(r"x[- ]ray|double[- ](?:you|u)\b|[^\W_]+(?:['\u2019]\w+)?", re.IGNORECASE)
_LONGEST_NAME = 6


class Spelled(NamedTuple):
    symbols: str
    start: int
    end: int


class _Token(NamedTuple):
    symbols: str
    """Empty for a word that spells nothing."""
    start: int
    end: int
    everyday: bool


class SpokenCodes:
    def __init__(self, language: str) -> None:
        data = load(language, "objects")
        ways = {**data["letters"], **data["digits"]}
        self._symbols = {word: symbol for symbol, words in ways.items() for word in words.split()}
        self._names = {letter: words.split()[0] for letter, words in data["letters"].items()}
        self._tens: dict[str, str] = data["tens"]
        self._double: str = data["double"]
        self._everyday = frozenset(data["everyday"].split())

    def find(self, sentence: str) -> Spelled | None:
        """Return the first valid code in a sentence, else the first that fails its check."""
        shaped = list(self._code_shaped(sentence))
        return next((s for s in shaped if codes.is_code(s.symbols)), shaped[0] if shaped else None)

    def spelt(self, code: str) -> str:
        return " ".join(code)

    def spelt_out(self, code: str) -> str:
        return " ".join(self._names.get(symbol, symbol) for symbol in code)

    def _code_shaped(self, sentence: str) -> Iterator[Spelled]:
        said = list(self._tokens(sentence))
        for first in range(len(said)):
            for end in range(first + 1, min(first + codes.LENGTH, len(said)) + 1):
                run = said[first:end]
                symbols = "".join(each.symbols for each in run)
                if not (all(each.symbols for each in run) and codes.is_shaped(symbols)):
                    continue
                # "A 25 W bulb" is shaped like a code, so everyday words count only if the check
                # character fits.
                everyday = sum(each.everyday for each in run)
                if everyday == 0 or (everyday < 3 and codes.is_code(symbols)):
                    yield Spelled(symbols, run[0].start, run[-1].end)

    def _tokens(self, sentence: str) -> Iterator[_Token]:
        matches = list(_WORD.finditer(sentence))
        words = [re.sub("[- ]", "", match[0].casefold()) for match in matches]
        for match, word, after in zip(matches, words, [*words[1:], ""], strict=False):
            following = self._symbols.get(after, after.upper())
            symbols = self._symbols.get(word, "")
            if word in self._tens and following.isdigit():
                symbols = self._tens[word]
            elif word == self._double and len(following) == 1:
                symbols = following
            elif not symbols and (len(word) == 1 or not word.isalpha() or match[0].isupper()):
                symbols = word.upper()
            yield _Token(symbols, *match.span(), word in self._everyday)


class NotePatterns:
    def __init__(self, language: str) -> None:
        data = words_of(language)
        self._data: dict[str, str] = data["notes"]
        self._compiled = cache(compiler(language, data["parts"], verbatim=True))

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self._compiled(self._data[name])

    def words(self, name: str) -> frozenset[str]:
        return frozenset(self._data[name].split())


class NoteSubjects:
    """Finds what a note is about. Each method returns the request with its thing or place set."""

    def __init__(
        self, grammar: Grammar, things: ThingNames, mentions: Mentions, patterns: NotePatterns
    ) -> None:
        self._grammar = grammar
        self._things = things
        self._mentions = mentions
        self._shown, self._spoken_of, self._here, self._attribute_of = (
            patterns[name] for name in ("shown", "spoken_of", "here", "attribute_of")
        )
        self._verbs, self._attributes, self._components, self._times = map(
            patterns.words, ("verbs", "attributes", "components", "times")
        )
        self._fixtures = {grammar.loose(word) for word in patterns.words("fixtures")}

    def named(self, request: Request, words: str, known: KnownNames) -> Request | None:
        """Take words that are a name and no more, such as "the radiator in the hall"."""
        if self._shown.fullmatch(words) or self._spoken_of.fullmatch(words):
            return replace(request, refers_back=True, shown=bool(self._shown.fullmatch(words)))
        if self._here.fullmatch(words):
            return replace(request, here=True)
        name, place = words, None
        for _, phrase in self._mentions.scan(words, "place"):
            before = words.removesuffix(phrase).strip()
            if before not in ("", words) and self._is_place(self._place_name(phrase), known):
                name, place = before, phrase
        bare = self._mentions.bare(name)
        if not self._things.is_name(bare) or len(bare.split()) > _LONGEST_NAME or "," in bare:
            return None
        return self._about(request, name, place, known)

    def within(self, request: Request, words: str, known: KnownNames, original: str) -> Request:
        """Find the subject in a note's own words. Unless it is clear, the note gets none."""
        first, _, rest = words.partition(" ")
        led = unglued(next(iter(self._mentions.led_names(words)), ""))
        lead = " ".join(self._until_verb(words.split()))
        if self._here.fullmatch(lead):
            return replace(request, here=True)
        if self._shown.fullmatch(lead) or (self._spoken_of.fullmatch(lead or first) and rest):
            return self.named(request, lead or first, known) or request
        is_pointed = self._shown.fullmatch(first) and rest.partition(" ")[0] not in self._times
        # In "these stick", what follows is no name.
        opens = led and words.startswith(led) and not (is_pointed and " " not in rest)
        if opens and (found := self._opening(request, led, words, known)):
            name = found.thing
            if name is None or self._is_at_home(name, known):
                return found
            if self._mentions.is_belonging(f"{first} {name}", known, original):
                return found
            if not is_pointed:
                return request
        if is_pointed:
            return replace(request, refers_back=True, shown=True)
        return self._mentioned(request, words, known)

    def is_at_home(self, request: Request, known: KnownNames) -> bool:
        """Tell whether the name is plainly of something in a home, and not just any words."""
        return request.thing is None or self._is_at_home(request.thing, known)

    def _opening(self, request: Request, led: str, words: str, known: KnownNames) -> Request | None:
        """Take the name that a sentence opens with."""
        first, head, *more = (*led.split(), "")
        parts = [first, head, *takewhile(lambda word: word and word not in self._verbs, more)]
        name = " ".join(filter(None, parts))
        expansions = self._grammar.declension.expansions
        after = words[len(name) :].split()
        if after and self._attribute_of.fullmatch(expansions.get(after[0], " ").split(" ")[0]):
            after[:1] = expansions[after[0]].split()
        if after[1:] and self._attribute_of.fullmatch(after[0]):
            rest = " ".join(after[1:])
            owner = next(iter(self._mentions.led_names(rest)), "")
            if owner and rest.startswith(owner) and self._is_a_part(name):
                return self._opening(request, owner, rest, known)
        role, phrase = next(self._mentions.scan(" ".join(self._until_verb(after))), ("", ""))
        is_placed = role == "place" and " ".join(after).startswith(phrase)
        phrases = _starts(phrase.split()) if is_placed else ()
        place = next((p for p in phrases if self._is_place(self._place_name(p), known)), None)
        is_whole = not self._verbs.isdisjoint(after if is_placed else after[:1])
        if not (is_whole or place):
            # In "the boiler gurgles at night", only knowing boilers shows where the name ends.
            starts = _starts(name.split())
            bare = self._mentions.bare
            name = next((start for start in starts if self._is_at_home(bare(start), known)), "")
        name = name and self._whole(name, known)
        return self._about(request, name, place, known) if name else None

    def _until_verb(self, words: list[str]) -> list[str]:
        return list(takewhile(lambda word: word not in self._verbs, words))

    def _whole(self, name: str, known: KnownNames) -> str:
        """Return "the furnace" for "the furnace's filter size"."""
        bare, words = self._mentions.bare, name.split()
        if self._is_known(bare(name), known):
            return name
        for count in range(len(words) - 1, 0, -1):
            if words[count] not in self._attributes | self._components:
                break
            whole = re.sub(r"'s$", "", " ".join(words[:count]))
            if self._is_at_home(bare(whole), known) or self._is_place(bare(whole), known):
                return whole
        while words and words[-1] in self._attributes:
            words.pop()
        whole = re.sub(r"'s$", "", " ".join(words))
        return whole if words[1:] else ""

    def _mentioned(self, request: Request, words: str, known: KnownNames) -> Request:
        """Take the one thing that is named further on, as in "I bled the radiator today"."""
        words = " ".join(PAUSE if word in self._times else word for word in words.split())
        names = {self._whole(name, known) for name in self._mentions.led_names(words)}
        things = [
            bare
            for bare in map(self._mentions.bare, names)
            if self._things.is_name(bare)
            if self._is_known(bare, known) or self._is_fixture(bare)
        ]
        if len(things) == 1:
            return self._about(request, things[0], None, known) or request
        alone = (name for _, name in self._mentions.scan(words, "thing"))
        shown = not things and any(map(self._shown.fullmatch, alone))
        return replace(request, refers_back=shown, shown=shown)

    def _about(
        self, request: Request, name: str, place: str | None, known: KnownNames
    ) -> Request | None:
        things, bare = self._things, self._mentions.bare(name)
        if not things.is_name(bare):
            return None
        if self._mentions.is_person(bare):
            return None
        is_area = self._grammar.loose(bare) in known.places and not self._is_at_home(bare, known)
        if not self._is_known(bare, known) and (things.is_room(bare) or is_area):
            return replace(request, place=bare)
        shown = bool(self._shown.fullmatch(name.partition(" ")[0]))
        return replace(request, thing=bare, place=place and self._place_name(place), shown=shown)

    def _place_name(self, phrase: str) -> str:
        return self._mentions.bare(self._mentions.split_place(phrase)[1])

    def _is_a_part(self, name: str) -> bool:
        return name.split()[-1] in self._attributes | self._components

    def _is_place(self, name: str, known: KnownNames) -> bool:
        return self._things.is_room(name) or self._grammar.loose(name) in known.places

    def _is_known(self, name: str, known: KnownNames) -> bool:
        return self._things.is_name(name) and self._things.named(name).thing.key in known.things

    def _is_fixture(self, name: str) -> bool:
        return self._grammar.head_key(name) in self._fixtures

    def _is_at_home(self, name: str, known: KnownNames) -> bool:
        everyday = self._things.is_everyday_thing
        return (
            self._is_known(name, known)
            or self._is_fixture(name)
            or everyday(name)
            or everyday(self._grammar.head(name))
        )


def _starts(words: list[str]) -> list[str]:
    """Return the phrases of two words or more that the words begin with, the longest first."""
    return [" ".join(words[:count]) for count in range(len(words), 1, -1)]

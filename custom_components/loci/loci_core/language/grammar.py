"""The shapes of a name: its spellings, its number, and the small words around it."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS
from ..text import name_words
from .data import any_of, load
from .inflection import BARE, Declension, Form
from .nouns import changed
from .numbers import numbers_of

_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc`", "''''")
_ENDS = ' .,;:!?"\u201c\u201d\u2026'
_NAMES_CACHED = 4096

_INHERITED = ("owned", "owning", "designator", "beside", "inside", "means")
_LEADING = ("definite", "indefinite", "mass", "my", "your")

_T = TypeVar("_T")


def tidy(text: str, what: str) -> str:
    """Return a user's text as `one_line` does, or refuse it by name if it is too long."""
    if len(text) > TEXT_CHARACTERS:
        raise BadInputError(
            "too_long", f"The {what} is over the limit of {TEXT_CHARACTERS} characters."
        )
    return one_line(text)


def one_line(text: str) -> str:
    """Return text on one line, without the punctuation around it."""
    kept = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    text = unicodedata.normalize("NFC", "".join(kept)).translate(_APOSTROPHES)
    return " ".join(text.replace("\ufeff", "").split()).strip(_ENDS)


def as_written(name: str | None, original: str) -> str | None:
    """Give a name back its capitals, except one that only opens the sentence."""
    if name is None or (start := original.lower().find(name)) < 0:
        return name
    written = original[start : start + len(name)]
    return written if written.lower() == name and (start or "'" in name) else name


def cached(function: Callable[[str], _T]) -> Callable[[str], _T]:
    cached = lru_cache(_NAMES_CACHED)(function)
    return lambda name: cached(name) if len(name) <= TEXT_CHARACTERS else function(name)


class PlacePhrase(NamedTuple):
    """How one says that a thing is at a place, when nobody has said otherwise."""

    stored: str
    say: str
    article: bool = True


class Grammar:
    """English, and what other languages have in common with it."""

    words = staticmethod(name_words)
    inflects = False

    def __init__(self, language: str, english: "Grammar | None" = None) -> None:
        self.code = language
        inherited = {part: english._rules[part] for part in _INHERITED} if english else {}
        self._rules: dict[str, Any] = inherited | load(language, "grammar")
        rules = self._rules
        self.declension = declension = Declension(rules)
        self._plurals: dict[str, str] = rules.get("irregular_plurals", {})
        self._singulars = {plural: singular for singular, plural in self._plurals.items()}
        self._mass_nouns = frozenset(rules.get("mass_nouns", "").split())
        self._numbers = numbers_of(language)
        self._signs = {ord(sign): f" {word} " for sign, word in rules["signs"].items()}
        self._read_prepositions(english)
        # English's small words are understood everywhere, as actions and stored data have them.
        self._mine: set[str] = declension.forms("my") | (english._mine if english else set())
        self._determiners: set[str] = {
            *rules["determiners"],
            *(word for article in _LEADING for word in declension.forms(article)),
            *(english._determiners - self._prepositions.keys() if english else ()),
        }
        self._determiner = _opening(self._determiners)
        self.numbered_article: str = rules.get("numbered_article", BARE)
        self._definite = _opening(declension.forms("definite"))
        self.spelling = cached(self._spelling)
        self.split_owner = cached(self._split_owner)
        # Cached, because listing all things calls these for every name, many times.
        self.key = cached(self._key)
        self.loose = self.key
        """Return what a name's inflections share in this language. It is never stored."""
        self.head = cached(self._head)
        self.head_key = cached(lambda name: self.key(self.head(name)))
        """Return the loose key of the word that says what the thing is."""
        self.is_plural = cached(self._is_plural)
        self.plural = cached(self._plural)
        self._stem = cached(self._singular)
        self.is_possessive = cached(self._is_possessive)
        self.turned_round = cached(self._turned_round)

    def _read_prepositions(self, english: "Grammar | None") -> None:
        said = self._rules["prepositions"]
        if not english:
            said = {word: self._rules["said_as"].get(word, word) for word in said}
        self._spoken: dict[str, str] = {stored: word for word, stored in reversed(said.items())}
        self._prepositions = {word: (stored, "") for word, stored in said.items()}
        """Each one's stored form, and the article that is contracted into it."""
        for short, full in self.declension.expansions.items():
            preposition, _, article = full.partition(" ")
            for word, stored in said.items():
                if f" {word}".endswith(f" {preposition}"):
                    self._prepositions[word.removesuffix(preposition) + short] = stored, article
        self.prepositions = tuple(self._prepositions)
        """All that a speaker may say, contractions included."""
        if english:
            self._prepositions = english._prepositions | self._prepositions
            self._spoken = {
                word: self._spoken[same] for word, same in self._rules["means"].items()
            } | self._spoken
        else:
            self._spoken = {}
        self._preposition = _opening(self._prepositions)

    def _key(self, name: str) -> str:
        """Return what a name's spellings share: "Lap-tops" and "laptop" have one key."""
        return self._joined(self.stems(name))

    @staticmethod
    def _joined(stems: Iterable[str]) -> str:
        key = ""
        for stem in stems:
            # Joining two numbers would make shelf 1-2 into shelf 12.
            key += f" {stem}" if key[-1:].isdigit() and stem[0].isdigit() else stem
        return key

    def _spelling(self, name: str) -> tuple[str, ...]:
        """Return the words in one form, so that "box number four" is "box 4" and "&" is "and".

        A number that opens a name stays as it is, as it has to match the print on "Seven Seas".
        """
        first, *rest = name_words(name.translate(self._signs)) or [""]
        rest = self._numbers.in_digits([re.sub(r"^#(?=\d)", "", word) for word in rest])
        kept = [
            word
            for word, after in zip(rest, [*rest[1:], ""], strict=False)
            if not (after.isdigit() and word in self._rules["before_a_number"])
        ]
        return (first, *kept) if first else ()

    def phrase(self, name: str) -> str:
        return " ".join(self.spelling(name))

    def is_numbered(self, name: str) -> bool:
        """Tell whether it ends in a number or a letter, as "box 4" and "shelf A" do."""
        parts = self.spelling(name)
        return len(parts) > 1 and name[-1].isalnum() and self._is_designator(parts[-1])

    def _split_owner(self, name: str) -> tuple[str, str]:
        """Turn "Anna's keys" into "Anna" and "keys". With no owner, the first is empty."""
        match = re.fullmatch(self._rules["owned"], name)
        return (match["owner"], match["rest"]) if match else ("", name)

    def as_stored(self, name: str, is_person: Callable[[str], bool] | None = None) -> str:
        """Return a name without the endings of a case, and with its owner as `owning` puts it."""
        return name

    def say_owning(self, owner: str, name: str) -> str:
        return self.owning(owner, name)

    def owning(self, owner: str, name: str) -> str:
        """Return the stored form of a name with an owner, which is the same in every language."""
        return str(self._rules["owning"].format(owner=owner, name=name)) if owner else name

    def nestings(self, name: str) -> list[tuple[str, str, str]]:
        """Return each way to part a name into a place, a preposition and the place around it."""
        joints = re.finditer(self._rules["nesting"], name, re.IGNORECASE)
        return [
            (name[: at.start()], *self._parted(at[0].strip(), name[at.end() :])) for at in joints
        ]

    def whole_of(self, name: str) -> str | None:
        """Return "the desk" for "top drawer of the desk"."""
        match = re.match(self._rules["whole_of"], name, re.IGNORECASE)
        if match is None:
            return None
        first, _, rest = name[match.end() :].partition(" ")
        article = self.declension.expansions.get(first.lower(), "").partition(" ")[2]
        return f"{article or first} {rest}".strip()

    def compound(self, name: str) -> tuple[str, str]:
        """Return the start and the end of a head that is several words in one."""
        return "", name

    def warm_up(self) -> None:
        """Load any dictionary that the language needs."""

    def split_measure(self, name: str) -> tuple[str, str]:
        """Part "Flasche Wein", in a language that has no "of" between them."""
        return name, ""

    def stems(self, name: str) -> list[str]:
        parts = self.spelling(name)
        head = self._head_index(parts)
        return [self._stem(word) if index == head else word for index, word in enumerate(parts)]

    def _head(self, name: str) -> str:
        """Return the word that says what the thing is: "box" in "blue box of photos"."""
        parts = self.spelling(name)
        return parts[self._head_index(parts)] if parts else ""

    def head_word(self, name: str) -> str:
        """As `head`, but the whole of a compound."""
        return self.head(name)

    def _is_plural(self, name: str) -> bool:
        head = self.head(name)
        if head in self._plurals:
            return False
        return head in self._singulars or bool(re.search(self._rules["plural_ending"], head))

    def can_be_plural(self, name: str) -> bool:
        """As `is_plural`, but also for a word that is the same in both numbers."""
        return self.is_plural(name)

    def is_mass(self, name: str) -> bool:
        """Tell whether it is not counted, as rice is not."""
        return self.head(name) in self._mass_nouns

    def is_listed(self, name: str) -> bool:
        """Tell whether the head is in the language's list of nouns."""
        return False

    def noun_class(self, name: str, heard: Collection[int] = ()) -> int:
        """Return the gender and number. `heard` has those that the household's article allows."""
        return int(self.is_plural(name))

    def classes_in(self, sentence: str, name: str) -> set[int]:
        """Return the classes that the article before a name allows, if the sentence has one."""
        return set()

    def noun_phrase(self, name: str, noun_class: int, form: Form) -> str:
        return self.declension.phrase(form, noun_class, name)

    def _plural(self, name: str) -> str:
        start, space, last = name.rpartition(" ")
        if last.casefold() in self._mass_nouns:
            return name
        return start + space + (self._plurals.get(last) or changed(last, self._rules["plural"]))

    def _is_possessive(self, name: str) -> bool:
        return bool(re.search(self._rules["possessive"], name))

    def without_determiner(self, name: str) -> str:
        match = self._determiner.match(name)
        return name[match.end() :] if match else name

    def is_mine(self, name: str) -> bool:
        """Tell whether it begins with "my"."""
        return name.partition(" ")[0].casefold() in self._mine

    def split_article(self, name: str) -> tuple[str | None, str]:
        """Turn an area's name such as "My Room" into the article to say, and the rest."""
        first, _, rest = name.partition(" ")
        if rest and self.turned_round(first).casefold() in self._rules["turned_round"].values():
            return "your", rest
        match = self._definite.match(name)
        return ("definite", name[match.end() :]) if match else (None, name)

    def split_preposition(self, phrase: str) -> tuple[str | None, str]:
        """Turn "under the bed" into "under" and "the bed", and "im Bett" into "in", "dem Bett".

        The preposition is the stored one, which is English.
        """
        match = self._preposition.match(phrase)
        return self._parted(match[0].strip(), phrase[match.end() :]) if match else (None, phrase)

    def _parted(self, preposition: str, rest: str) -> tuple[str, str]:
        stored, article = self._prepositions.get(preposition.lower(), (preposition.lower(), ""))
        return stored, f"{article} {rest}" if article else rest

    def say_preposition(self, stored: str) -> str:
        return self._spoken.get(stored, stored)

    def _turned_round(self, name: str) -> str:
        """Return a speaker's words as LOCI says them back: "my" becomes "your"."""
        swaps = self._rules["turned_round"]
        return " ".join(swaps.get(word.casefold(), word) for word in name.split())

    def in_a_sentence(self, name: str) -> str:
        """Return a place's name without the capitals of a title."""
        return " ".join(w.lower() if _is_only_capitalised(w) else w for w in name.split())

    def with_stand_in(self, words: str, other: str) -> str:
        """Make "top one" into "top drawer", where the other name is a drawer's."""
        return re.sub(self._rules["stand_in"], lambda _: self.head(other), words)

    def means_beside(self, preposition: str | None) -> bool:
        return preposition in self._rules["beside"]

    def means_inside(self, preposition: str | None) -> bool:
        """A place's usual preposition is stored as None."""
        return preposition is None or preposition in self._rules["inside"]

    def place_phrase(self, name: str) -> PlacePhrase | None:
        """Return what is said with a kind of place, unless that is `usual_place_phrase`."""
        phrases = self._place_phrases
        if not self.inflects:
            return phrases.get(self.head(name))
        return phrases.get(self.loose(name)) or phrases.get(self.head_key(name))

    @cached_property
    def usual_place_phrase(self) -> PlacePhrase:
        return PlacePhrase("in", self.say_preposition("in"))

    def goes_without_saying(self, preposition: str | None, *, is_room: bool) -> bool:
        """Tell whether a preposition says only "at": Spanish has "en" for both "in" and "on"."""
        rules = self._rules
        vague = (*rules.get("vague", ()), *(rules.get("vague_for_rooms", ()) if is_room else ()))
        return preposition in vague

    @cached_property
    def _place_phrases(self) -> dict[str, PlacePhrase]:
        return {
            self.loose(head) if self.inflects else head: PlacePhrase(
                each["stored"], each["say"], each.get("article", True)
            )
            for each in self._rules["places"]
            for head in each["heads"]
        }

    def _head_index(self, parts: Sequence[str]) -> int:
        ends = (i for i, word in enumerate(parts) if i and word in self._rules["after_the_head"])
        index = next(ends, len(parts)) - 1
        return index - 1 if index > 0 and self._is_designator(parts[index]) else index

    def _is_designator(self, word: str) -> bool:
        return re.fullmatch(self._rules["designator"], word) is not None

    def _singular(self, word: str) -> str:
        if word in self._plurals or word in self._rules["own_plurals"]:
            return word
        return self._singulars.get(word) or changed(word, self._rules["stem"])


def _opening(words: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern for any of the words before another. An elided one needs no space."""
    return re.compile(rf"(?:{any_of(map(re.escape, words))})(?: |(?<='))(?=.)", re.IGNORECASE)


def _is_only_capitalised(word: str) -> bool:
    """Areas are titled "Living Room", but "TV", "B" and "Anna's" keep their capitals."""
    return (
        len(word) > 1
        and word[0].isupper()
        and (word.istitle() or word[1:].islower())
        and "'" not in word
    )

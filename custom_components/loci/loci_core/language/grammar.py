"""The shapes of a name: its spellings, its number, and the small words around it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS
from ..text import name_words
from .data import load
from .numbers import numbers_of

_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc`", "''''")
_ENDS = ' .,;:!?"\u201c\u201d\u2026'
_NAMES_CACHED = 4096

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


def _cached(function: Callable[[str], _T]) -> Callable[[str], _T]:
    cached = lru_cache(_NAMES_CACHED)(function)
    return lambda name: cached(name) if len(name) <= TEXT_CHARACTERS else function(name)


class Grammar:
    words = staticmethod(name_words)

    def __init__(self, language: str) -> None:
        self._rules = load(language, "grammar")
        self._plurals: dict[str, str] = self._rules["irregular_plurals"]
        self._singulars = {plural: singular for singular, plural in self._plurals.items()}
        self._numbers = numbers_of(language)
        self._signs = {ord(sign): f" {word} " for sign, word in self._rules["signs"].items()}
        self.spelling = _cached(self._spelling)
        self.split_owner = _cached(self._split_owner)
        # Cached, because listing all things calls these for every name, many times.
        self.key = _cached(self._key)
        self.head = _cached(self._head)
        self.is_plural = _cached(self._is_plural)
        self.plural = _cached(self._plural)
        self._stem = _cached(self._singular)
        self.is_possessive = _cached(self._is_possessive)
        self.turned_round = _cached(self._turned_round)
        self.place_phrase = lru_cache(_NAMES_CACHED)(self._place_phrase)

    def _key(self, name: str) -> str:
        """Return what a name's spellings share: "Lap-tops" and "laptop" have one key."""
        key = ""
        for stem in self.stems(name):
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

    def owning(self, owner: str, name: str) -> str:
        return str(self._rules["owning"].format(owner=owner, name=name)) if owner else name

    def nestings(self, name: str) -> list[tuple[str, str, str]]:
        """Return each way to part a name into a place, a preposition and the place around it."""
        joints = re.finditer(self._rules["nesting"], name, re.IGNORECASE)
        return [(name[: at.start()], at[1].lower(), name[at.end() :]) for at in joints]

    def whole_of(self, name: str) -> str | None:
        """Return "the desk" for "top drawer of the desk"."""
        match = re.match(self._rules["whole_of"], name, re.IGNORECASE)
        return match and name[match.end() :]

    def stems(self, name: str) -> list[str]:
        parts = self.spelling(name)
        head = self._head_index(parts)
        return [self._stem(word) if index == head else word for index, word in enumerate(parts)]

    def _head(self, name: str) -> str:
        """Return the word that says what the thing is: "box" in "blue box of photos"."""
        parts = self.spelling(name)
        return parts[self._head_index(parts)] if parts else ""

    def _is_plural(self, name: str) -> bool:
        head = self.head(name)
        if head in self._plurals:
            return False
        return head in self._singulars or bool(re.search(self._rules["plural_ending"], head))

    def _plural(self, name: str) -> str:
        start, space, last = name.rpartition(" ")
        return start + space + (self._plurals.get(last) or _change(last, self._rules["plural"]))

    def takes_an(self, name: str) -> bool:
        return bool(re.search(self._rules["takes_an"], name.casefold()))

    def _is_possessive(self, name: str) -> bool:
        return bool(re.search(self._rules["possessive"], name))

    def without_determiner(self, name: str) -> str:
        first, _, rest = name.partition(" ")
        return rest if rest and first.casefold() in self._rules["determiners"] else name

    def split_preposition(self, phrase: str) -> tuple[str | None, str]:
        """Turn "under the bed" into "under" and "the bed"."""
        for preposition in self._rules["prepositions"]:
            if phrase.casefold().startswith(f"{preposition} "):
                rest = phrase[len(preposition) + 1 :]
                return self._rules["said_as"].get(preposition, preposition), rest
        return None, phrase

    def _turned_round(self, name: str) -> str:
        """Return a speaker's words as LOCI says them back: "my" becomes "your"."""
        swaps = self._rules["turned_round"]
        return " ".join(swaps.get(word.casefold(), word) for word in name.split())

    def _place_phrase(self, name: str, preposition: str | None, definite: str) -> str:
        """Return, for example, "in the kitchen", "on the porch" or "in Anna's room"."""
        spoken = self.turned_round(
            " ".join(word.lower() if _is_only_capitalised(word) else word for word in name.split())
        )
        article = definite.format(name="")
        template = self._place_template(name)
        if preposition is not None:
            template = f"{preposition} {article if article in template else ''}{{place}}"
        # "Anna's room" has no article, but "the doctor's" does.
        is_turned = spoken.partition(" ")[0] in self._rules["turned_round"].values()
        is_owned = self.is_possessive(name) and not re.fullmatch(r"[a-z]+'s", name)
        if is_owned or name[-1].isdigit() or self.is_numbered(name) or is_turned:
            template = template.replace(article, "")
        return template.format(place=spoken)

    def with_stand_in(self, words: str, other: str) -> str:
        """Make "top one" into "top drawer", where the other name is a drawer's."""
        return re.sub(self._rules["stand_in"], lambda _: self.head(other), words)

    def means_beside(self, preposition: str | None) -> bool:
        return preposition in self._rules["beside"]

    def means_inside(self, preposition: str | None) -> bool:
        """A place's usual preposition is stored as None."""
        return preposition is None or preposition in self._rules["inside"]

    def usual_preposition(self, name: str) -> str:
        return self._place_template(name).partition(" ")[0]

    def _place_template(self, name: str) -> str:
        head, phrases = self.head(name), self._rules["place_phrases"]
        fitting = (phrase for phrase, heads in phrases.items() if head in heads)
        return str(next(fitting, self._rules["place_phrase"]))

    def _head_index(self, parts: Sequence[str]) -> int:
        ends = (i for i, word in enumerate(parts) if i and word in self._rules["after_the_head"])
        index = next(ends, len(parts)) - 1
        return index - 1 if index > 0 and self._is_designator(parts[index]) else index

    def _is_designator(self, word: str) -> bool:
        return re.fullmatch(self._rules["designator"], word) is not None

    def _singular(self, word: str) -> str:
        if word in self._plurals or word in self._rules["own_plurals"]:
            return word
        return self._singulars.get(word) or _change(word, self._rules["stem"])


def _change(word: str, rules: Sequence[Sequence[str]]) -> str:
    for pattern, replacement in rules:
        changed, count = re.subn(pattern, replacement, word, count=1)
        if count:
            return changed
    return word


def _is_only_capitalised(word: str) -> bool:
    """Areas are titled "Living Room", but "TV", "B" and "Anna's" keep their capitals."""
    return len(word) > 1 and word.istitle() and "'" not in word

"""Whole numbers, as digits or in words."""

import re
from collections.abc import Sequence
from functools import cache

from unicode_rbnf import RbnfEngine

from ..text import name_words

# Speech engines write a larger number in digits.
_SPELT = (*range(200), *range(200, 1001, 50))
_DIGITS = re.compile(r"[0-9]{1,9}")


class Numbers:
    def __init__(self, language: str) -> None:
        engine = RbnfEngine.for_language(language)
        spellings = (engine.format_number(n, ruleset_names=["spellout-numbering"]) for n in _SPELT)
        self._values = {
            tuple(words): n
            for spelt, n in zip(spellings, _SPELT, strict=True)
            # With and without accents.
            for words in (name_words(spelt.text), re.findall(r"\w+", spelt.text))
        }
        self._longest = max(map(len, self._values))
        self._first_words = {words[0] for words in self._values}
        self.first_word = f"(?:[0-9]+|{'|'.join(sorted(self._first_words))})"
        """A pattern for a word that can begin a number."""

    def spellings(self, most: int) -> dict[str, int]:
        """Return the numbers from one to `most`, by their plain words."""
        return {" ".join(words): n for words, n in self._values.items() if 0 < n <= most}

    def leading(self, words: Sequence[str]) -> tuple[int, int] | None:
        """Return the number that some lower-case words begin with, and how many words it has."""
        if words and _DIGITS.fullmatch(words[0]):
            return int(words[0]), 1
        if not words or words[0] not in self._first_words:
            return None
        for size in range(min(self._longest, len(words)), 0, -1):
            if (value := self._values.get(tuple(words[:size]))) is not None:
                return value, size
        return None

    def opening(self, text: str) -> tuple[int | None, str]:
        """Return the number that a text begins with, and the rest. "Two-way" begins with none."""
        words = text.split()
        for size in range(min(self._longest, len(words)), 0, -1):
            parts = " ".join(words[:size]).lower().replace("-", " ").split()
            if (number := self.leading(parts)) and number[1] == len(parts):
                return number[0], " ".join(words[size:])
        return None, text

    def in_digits(self, words: Sequence[str]) -> list[str]:
        """Turn "box twenty one" into "box 21". Digits stay as they are written."""
        result, rest = [], list(words)
        while rest:
            number = None if rest[0].isdigit() else self.leading(rest)
            result.append(str(number[0]) if number else rest[0])
            del rest[: number[1] if number else 1]
        return result


@cache
def numbers_of(language: str) -> Numbers:
    return Numbers(language)

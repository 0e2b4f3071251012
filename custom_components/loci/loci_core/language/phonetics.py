"""Finds the name that a speech engine may have misheard."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from ..text import fuzzy, name_words
from .data import load

_NAMES_CACHED = 1024
# Short names differ by one sound too often (cup, cap), so they have to sound the same.
_SHORTEST_NEAR = 6
_NEAR = 0.85
# The words in which two names differ must be this alike by themselves, whatever the names share.
_DIFFERING_NEAR = 0.65
_LONGEST_ENDING = 2


class Phonetics:
    def __init__(self, language: str) -> None:
        self._rules = [(re.compile(old), new) for old, new in load(language, "hearing")["sounds"]]
        self._never, self._exact = (
            re.compile(load(language, "hearing")[part]) for part in ("never_by_sound", "exact")
        )
        self.sound = lru_cache(_NAMES_CACHED)(self._sound)

    def near(self, heard: str, sounds: Collection[str]) -> list[str]:
        """Return the sounds that are close enough for `nearest` to consider."""
        return fuzzy.at_least(self.sound(heard), sounds, _NEAR)

    def nearest(self, heard: str, names: Iterable[str]) -> str | None:
        """Return the one name that sounds most like what was heard, if any is close."""
        if self._never.search(heard.lower()):
            return None
        sound, exact = self.sound(heard), self._exact.findall(heard.lower())
        needed = _NEAR if len(sound) >= _SHORTEST_NEAR else 1
        scores: dict[str, float] = {}
        # Of the spellings that sound the same, keep the first: only it has spaces between words.
        spellings = {self.sound(name): name for name in reversed(list(names))}
        for other, name in reversed(spellings.items()):
            if other[:1] != sound[:1] or (score := fuzzy.ratio(other, sound)) < needed:
                continue
            if self._exact.findall(name.lower()) == exact and self._could_be_misheard(heard, name):
                scores[name] = score
        return max(scores, key=scores.__getitem__, default=None)

    def _could_be_misheard(self, heard: str, name: str) -> bool:
        """Tell whether the words that differ could have been taken for each other."""
        ours, theirs = name_words(heard), name_words(name)
        differing = _unshared(ours, theirs), _unshared(theirs, ours)
        left, right = (self._sound(" ".join(each)) for each in differing)
        # An extra or missing word is a mishearing only if it is very short.
        if not (left and right):
            return len(left + right) <= _LONGEST_ENDING
        # Stricter for several words, as any two long runs of sounds have much in common.
        needed = _NEAR if min(map(len, differing)) > 1 else _DIFFERING_NEAR
        return fuzzy.ratio(right, left) >= needed

    def _sound(self, name: str) -> str:
        sound = "".join(name_words(name))
        for pattern, replacement in self._rules:
            sound = pattern.sub(replacement, sound)
        return sound


def _unshared(ours: list[str], theirs: list[str]) -> list[str]:
    """Return our words that they lack. A word and its plural count as the same word."""

    def is_shared(word: str) -> bool:
        return any(word == other or _differ_by_an_ending(word, other) for other in theirs)

    return [word for word in ours if not is_shared(word)]


def _differ_by_an_ending(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) > _LONGEST_ENDING >= len(long) - len(short) and long.startswith(short)

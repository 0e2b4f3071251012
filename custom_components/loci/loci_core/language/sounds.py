"""Matches a misheard name to a known one by how it sounds."""

import re
from collections.abc import Iterable

from ..text import fuzzy
from ..text.tokens import name_words
from .data import load

# Short names differ by one sound too often (cup, cap), so they have to sound the same.
_SHORTEST_NEAR = 6
_NEAR = 0.85
# Words that two long names share must not vouch for the ones in which they differ.
_DIFFERING_NEAR = 0.65
_LONGEST_ENDING = 2


class Sounds:
    def __init__(self, language: str) -> None:
        self._rules = [(re.compile(old), new) for old, new in load(language, "hearing")["sounds"]]
        self._never, self._exact = (
            re.compile(load(language, "hearing")[part]) for part in ("never_by_sound", "exact")
        )
        self._known: dict[str, str] = {}

    def nearest(self, heard: str, names: Iterable[str]) -> str | None:
        """Return the one name that sounds most like what was heard, if any is close."""
        if self._never.search(heard.lower()):
            return None
        sound, exact = self._sound(heard), self._exact.findall(heard.lower())
        self._known = {name: self._known.get(name) or self._sound(name) for name in names}
        needed = _NEAR if len(sound) >= _SHORTEST_NEAR else 1
        scores: dict[str, float] = {}
        # Of one name's spellings, only the first has its words apart.
        spellings = {other: name for name, other in reversed(self._known.items())}
        for other, name in reversed(spellings.items()):
            if other[:1] != sound[:1] or (score := fuzzy.ratio(other, sound)) < needed:
                continue
            if self._exact.findall(name.lower()) == exact and self._slip(heard, name):
                scores[name] = score
        return max(scores, key=scores.__getitem__, default=None)

    def _slip(self, heard: str, name: str) -> bool:
        """Tell whether the words that differ could have been taken for each other."""
        ours, theirs = name_words(heard), name_words(name)
        differing = _unshared(ours, theirs), _unshared(theirs, ours)
        left, right = (self._sound(" ".join(each)) for each in differing)
        if not (left and right):  # A word more or less is a slip only if it is a mere grunt.
            return len(left + right) <= _LONGEST_ENDING
        # Any two long runs of sounds have a good many in common.
        needed = _NEAR if min(map(len, differing)) > 1 else _DIFFERING_NEAR
        return fuzzy.ratio(right, left) >= needed

    def _sound(self, name: str) -> str:
        sound = "".join(name_words(name))
        for pattern, replacement in self._rules:
            sound = pattern.sub(replacement, sound)
        return sound


def _unshared(ours: list[str], theirs: list[str]) -> list[str]:
    """A word and its plural are one word, and lend the others no likeness."""

    def is_shared(word: str) -> bool:
        return any(word == other or _differ_by_an_ending(word, other) for other in theirs)

    return [word for word in ours if not is_shared(word)]


def _differ_by_an_ending(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) > _LONGEST_ENDING >= len(long) - len(short) and long.startswith(short)

"""What is known of single words: gender, singular, plural, and the parts of a compound.

Words are in lower case here, with their accents. The language's own list overrules the library.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..text import name_words
from .data import load
from .inflection import Declension, capitalised

_WORDS_CACHED = 4096
_SHORTEST_PART = 3
# A shorter ending is often chance, so what comes before it has to be a word as well.
_SURE_ENDING = 5
_LONGEST_WORD = 48
_UNCOUNTED = "-"


class _Entry(NamedTuple):
    singular: str
    plural: str
    classes: tuple[int, ...]
    """More than one where the plural is spelt as the singular is."""
    is_mass: bool = False


def folded(word: str) -> str:
    return "".join(name_words(word))


def changed(word: str, rules: Sequence[Sequence[str]]) -> str:
    """Apply the first of the rules that fits."""
    for pattern, replacement in rules:
        result, count = re.subn(pattern, replacement, word, count=1)
        if count:
            return result
    return word


class Nouns:
    def __init__(self, language: str, declension: Declension) -> None:
        self._language = language
        self._declension = declension
        self._rules = rules = load(language, "grammar")
        things = load(language, "things")
        self._listed: dict[str, _Entry] = {}
        for name, words in things["nouns"].items():
            for word in words.lower().split():
                self._add(word, declension.classes.index(name))
        # A speech engine or a keyboard may leave accents out.
        self._listed = {folded(word): each for word, each in self._listed.items()} | self._listed
        self._whole = set(things.get("not_compounds", "").lower().split())
        self._endings = sorted(declension.adjective_endings() - {""}, key=len, reverse=True)
        self._adjectives = {
            form: (plain, stem or plain)
            for plain, _, stem in (w.partition("/") for w in rules.get("adjectives", "").split())
            for form in (plain, *((stem or plain) + ending for ending in self._endings))
        }
        self._entry = lru_cache(_WORDS_CACHED)(self._look_up)
        self.parts = lru_cache(_WORDS_CACHED)(self._parts)
        self.adjective = lru_cache(_WORDS_CACHED)(self._adjective)

    def is_listed(self, word: str) -> bool:
        return self._split(word)[1] in self._listed

    def is_noun(self, word: str, stem: str) -> bool:
        """Tell "Keks", which only looks like "Kek" with an ending, from "Peters"."""
        return self.is_listed(word) or (self._is_a_word(word) and not self._is_a_word(stem))

    def without_case(self, word: str) -> str:
        """Turn "schränken" into "schränke". "Schlüsseln" stays, or its number would be lost."""
        if "noun_endings" not in self._rules or not self.is_listed(word):
            return word
        entry = self._entry(word)
        return word if entry.singular in (word, entry.plural) else entry.plural

    def singular(self, word: str) -> str:
        return self._entry(word).singular

    def plural(self, word: str) -> str:
        return self._entry(word).plural

    def classes(self, word: str) -> tuple[int, ...]:
        return self._entry(word).classes

    def is_mass(self, word: str) -> bool:
        return self._entry(word).is_mass

    def in_case(self, word: str, case: str, noun_class: int) -> str:
        endings = self._rules.get("noun_endings", {}).get(case, {})
        return changed(word, endings.get(self._declension.classes[noun_class], ()))

    def _parts(self, word: str) -> tuple[str, ...]:
        """Return "küchen" and "schublade" for "küchenschublade"."""
        start, end = self._split(word, even_if_listed=True)
        if not start or self.singular(word) in self._whole:
            return (word,)
        unlinked = (start.removesuffix(link) for link in ("", *self._rules["compound_links"]))
        return (*self.parts(next(filter(self.is_listed, unlinked), start)), end)

    def _adjective(self, word: str) -> tuple[str, str] | None:
        """Return an adjective's plain form, and the stem that takes its endings."""
        if word in self._adjectives or not self._rules.get("capital_nouns"):
            return self._adjectives.get(word)
        # Where nouns have capitals, the library's lemma tells them from other words.
        ending = next(filter(word.endswith, self._endings), None)
        if not ending or self.is_listed(word):
            return None
        lemma, stem = self._lemma(word), word.removesuffix(ending)
        return (stem, stem) if lemma.islower() and lemma != word else None

    def _add(self, listed: str, noun_class: int) -> None:
        word, _, plural = listed.partition("/")
        several = self._declension.plural(noun_class)
        if noun_class == several or plural == _UNCOUNTED:
            self._listed[word] = _Entry(word, word, (noun_class,), plural == _UNCOUNTED)
            return
        plural = plural or changed(word, self._rules["plural"])
        for case in self._declension.cases:
            form = self.in_case(plural, case, several)
            self._listed.setdefault(form, _Entry(word, plural, (several,)))
        classes = (noun_class, several) if plural == word else (noun_class,)
        self._listed[word] = _Entry(word, plural, classes)

    def _look_up(self, word: str) -> _Entry:
        start, end = self._split(word)
        if entry := self._listed.get(end):
            return entry._replace(singular=start + entry.singular, plural=start + entry.plural)
        singular = self._singular(word)
        endings = self._rules["gender_endings"]
        name = next((name for ending, name in endings if re.search(ending, singular)), None)
        gender = self._declension.classes.index(name) if name else 0
        several = self._declension.plural(gender)
        if singular != word:
            return _Entry(singular, word, (several,))
        plural = changed(word, self._rules["plural"])
        return _Entry(word, plural, (gender, several) if plural == word else (gender,))

    def _singular(self, word: str) -> str:
        rules = self._rules
        if (singular := changed(word, rules["singular"])) != word:
            return singular
        if not re.search(rules.get("may_be_plural", "(?!)"), word):
            return word
        # The library takes "Schale" for several of "Schal", but it knows "Schalen" as its plural.
        plural = changed(word, rules["plural"])
        if plural != word and self._noun_lemma(plural) == word and self._is_a_word(plural):
            return word
        lemma = self._noun_lemma(word)
        return lemma if len(lemma) <= len(word) else word

    def _split(self, word: str, *, even_if_listed: bool = False) -> tuple[str, str]:
        """Part a word before the longest listed noun that it ends in."""
        is_whole = word in self._listed and not even_if_listed
        if is_whole or "compound_links" not in self._rules or len(word) > _LONGEST_WORD:
            return "", word
        for at in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            start, end = word[:at], word[at:]
            if end in self._listed and (len(end) >= _SURE_ENDING or self._begins_one(start)):
                return start, end
        return "", word

    def _begins_one(self, start: str) -> bool:
        words = {start.removesuffix(link) for link in ("", *self._rules["compound_links"])}
        return any(word in self._listed or self._is_a_word(word) for word in words if word)

    def _noun_lemma(self, word: str) -> str:
        if not self._rules.get("capital_nouns"):
            return self._lemma(word).lower()
        lemma = self._lemma(capitalised(word))
        return word if lemma.islower() else lemma.lower()

    def warm_up(self) -> None:
        self._is_a_word("a")
        self._lemma("a")

    def _lemma(self, word: str) -> str:
        import simplemma  # It takes 25 MB, which an English home does not need.

        return simplemma.lemmatize(word, self._language, low_memory=True)

    def _is_a_word(self, word: str) -> bool:
        import simplemma

        return simplemma.is_known(word, self._language, low_memory=True)

"""The words by which notes are searched, compared and forgotten."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Protocol

from ..language import Language, grammar_of, load, names_of
from ..model import Thing
from ..privacy import Scope
from ..text import name_words
from .model import Wording
from .outdated import Topics
from .owners import NoteOwners


class Names(Protocol):
    def __call__(self, text: str, author: str = "", /) -> bool:
        """Tell whether a text names the thing that is being forgotten."""


_POSSESSIVE = re.compile(r"'s\b")
_ENDING = 2
_LONGEST_NAME = 5


@cache
def wording(code: str) -> Wording:
    data = load(code, "recall")
    return Wording(
        stop_words=frozenset(data["stop_words"].split()),
        also_names=frozenset(data["also_names"]),
        spelled_out=data["spelled_out"],
        alike={word: words[0] for words in data["alike"] for word in words},
    )


@cache
def topics(code: str) -> Topics:
    drugs = load(code, "text")["kinds"]["medicine"]["drugs"].split()
    return Topics(
        load(code, "recall")["topics"],
        wording(code).stop_words,
        re.compile("|".join(drugs)),
        load(code, "medicines")["names"],
        name_words,
        grammar_of(code).key,
    )


def digest_title(code: str, monday: date) -> str:
    return str(load(code, "recall")["digest_title"]).format(monday=monday.isoformat())


def naming(language: Language, scope: Scope, caller_id: str = "") -> Names:
    """Return a test of whether a text has one of the names that mean just the scope's thing.

    In Tom's own note, "bike lock" is Tom's bike lock, or any that Tom himself is forgetting.
    """
    owners, people = NoteOwners(language, topics(language.code)), language.people
    labels = list(people.labels.values()) if people.is_family else []
    marks = {label: "".join(name_words(language.grammar.owning(label, ""))) for label in labels}
    caller = people.label_of(caller_id)
    whose = next((n for n, mark in marks.items() if (scope.thing_key or "").startswith(mark)), "")
    as_it_is = _naming(language, scope)
    if not labels or scope.thing_key is None:
        return as_it_is
    kind = scope.thing_key.removeprefix(marks.get(whose, ""))
    as_own = _naming(language, replace(scope, thing_key=kind))
    # Forgetting "the bike lock" must not take what is said of "Tom's bike lock".
    others = "|".join(re.escape(language.grammar.owning(n, "")) for n in labels if n != whose)
    theirs = re.compile(rf"\b(?:{others})\w+", re.IGNORECASE)

    def names(text: str, author: str = "", /) -> bool:
        text = text.replace("\u2019", "'")
        if not as_own(text) and not as_it_is(text):
            return False
        owner = owners.of_text(text, author)
        if owner and owner == whose:
            return True
        says_whose = whose and language.grammar.owning(whose, "").casefold() in text.casefold()
        return bool(says_whose or owner in ("", caller)) and as_it_is(theirs.sub(",", text))

    return names


def _naming(language: Language, scope: Scope) -> Names:
    key, thing_key = language.grammar.key, scope.thing_key
    if thing_key is None:
        return lambda *_: False
    every = [names_of(code) for code in language.codes]
    others = (name for each in every for name in each.other_names(Thing(thing_key, thing_key)))
    inflecting = [each.grammar for each in every if each.grammar.inflects]
    keys = {key(scope.variety)} if scope.variety else {thing_key, *map(key, others)}
    keys |= scope.text_keys
    # A quick first test, which few texts pass. A key has no spaces, and a plural may end
    # differently, so look for just its beginning.
    beginnings = [each[: max(len(each) - _ENDING, 2)].replace(" ", "") for each in keys]

    def keys_of(words: str) -> Iterator[str]:
        yield key(words)
        # French endings would make "glass" the singular of "glasses".
        for grammar in () if every[0].is_everyday_thing(words) else inflecting:
            yield from (grammar.loose(words), key(grammar.plural(grammar.loose(words))))

    def names(text: str, _: str = "", /) -> bool:
        text = text.replace("\u2019", "'")
        parts = [name_words(each) for each in {text, _POSSESSIVE.sub("", text)}]
        if not any(start in "".join(each) for start in beginnings for each in parts):
            return False
        runs = (
            each[at : at + length]
            for each in parts
            for at in range(len(each))
            for length in range(1, _LONGEST_NAME + 1)
            if "".join(each[at : at + length]).startswith(tuple(beginnings))
        )
        return any(not keys.isdisjoint(keys_of(" ".join(run))) for run in runs)

    return names

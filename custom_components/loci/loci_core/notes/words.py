"""The words by which notes are searched, compared and forgotten."""

import re
from collections.abc import Callable
from datetime import date
from functools import cache

from ..language import Grammar, Language, load
from ..model import Thing
from ..privacy import Scope
from ..text import name_words
from .model import Wording
from .outdated import Topics

Names = Callable[[str], bool]
"""Tells whether a text names the thing that is being forgotten."""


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
        Grammar(code).key,
    )


def digest_title(code: str, monday: date) -> str:
    return str(load(code, "recall")["digest_title"]).format(monday=monday.isoformat())


def naming(language: Language, scope: Scope) -> Names:
    """Return a test of whether a text has one of the names that mean just the scope's thing."""
    key, thing_key = language.grammar.key, scope.thing_key
    if thing_key is None:
        return lambda _: False
    others = language.things.other_names(Thing(thing_key, thing_key))
    keys = {key(scope.variety)} if scope.variety else {thing_key, *map(key, others)}
    keys |= scope.text_keys
    # A quick first test, which few texts pass. A key has no spaces, and a plural may end
    # differently, so look for just its beginning.
    beginnings = [each[: max(len(each) - _ENDING, 2)].replace(" ", "") for each in keys]

    def names(text: str) -> bool:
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
        return any(key(" ".join(run)) in keys for run in runs)

    return names

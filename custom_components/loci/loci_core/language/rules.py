"""Compiles a language's rules. docs/design/languages.md describes them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Any

from .data import load, unfolded, words_of
from .request import Request, request_from
from .shapes import shapes_of


class Need(StrEnum):
    """What a sentence must have for a rule to take it."""

    THING = auto()
    PLACE = auto()
    PERIOD = auto()
    COUNT = auto()
    """A number of things. "A" is none."""
    KNOWN = auto()
    """A thing that LOCI knows, by its whole name or by some of its words."""
    FAMILIAR = auto()
    """Such a thing, or an everyday one."""
    OWN = auto()
    """A thing with "my" or an owner before it."""
    LED = auto()
    """A thing with any such word, or with "the"."""
    PRONOUN = auto()
    """A word such as "it" in place of a thing."""
    HOME = auto()
    """A place that is known, or an everyday one."""
    CONTAINER = auto()
    """Such a place that is no room."""
    LABEL = auto()
    """A thing or a place with a number or a letter, such as "box 4"."""
    NAMELESS = auto()
    """No name with "the" before it, outside the match."""
    STATEMENT = auto()
    """A note's words that state something, and are no errand."""


class Find(StrEnum):
    """What is looked for in the sentence, beyond what the pattern captures."""

    THING = auto()
    PLACE = auto()
    TEXT = auto()
    MEDICINE = auto()


@dataclass(frozen=True, slots=True)
class Rule:
    request: Request
    """What a match asks for, before its names and times are filled in."""
    patterns: tuple[re.Pattern[str], ...]
    unless: re.Pattern[str] | None
    needs: tuple[tuple[Need, ...], ...]
    """It must have one of each."""
    finds: frozenset[Find]
    cues: tuple[re.Pattern[str], ...]
    """Words that must be somewhere in the sentence. The patterns match what is left without them
    and without the language's light words."""
    any_place: bool = False
    """The place is whatever was said."""
    any_thing: bool = False
    """The thing is whatever was said."""
    any_name: bool = False
    """The thing needs no "the"."""
    whole: bool = False
    """It is tried before pleasantries are removed, too."""
    verbless: bool = False
    """It has no verb, so it is not tried on a part of a sentence."""
    verbatim: bool = False
    """It is matched against the sentence as it was written."""

    def takes(self, text: str) -> bool:
        return not self.excludes(text) and any(each.search(text) for each in self.patterns)

    def excludes(self, text: str) -> bool:
        return self.unless is not None and self.unless.search(text) is not None


_FLAGS = ("any_place", "any_thing", "any_name", "whole", "verbless", "verbatim")


def compiler(
    language: str,
    parts: Mapping[str, str],
    slots: Mapping[str, str] | None = None,
    *,
    verbatim: bool = False,
) -> Callable[[str], re.Pattern[str]]:
    """Return a function that compiles a rule's pattern.

    `parts` are in the rules' own syntax, and `slots` are finished regular expressions.
    """
    drugs = load(language, "text")["kinds"]["medicine"]["drugs"].split()
    parts = {**parts, "drug": f"(?:{'|'.join(drugs)})"}
    ready = {"start": "(?:^|(?<=, ))", "end": "(?= ,|$)", **(slots or {})}

    def with_parts(pattern: str) -> str:
        return re.sub(
            r"(?<!P)<(\w+)>",
            lambda match: with_parts(parts[match[1]]) if match[1] in parts else match[0],
            unfolded(pattern),
        )

    def compiled(pattern: str) -> re.Pattern[str]:
        pattern = with_parts(pattern)
        if not verbatim:
            pattern = re.sub(r"(\[[^\]]*\])| ", lambda m: m[1] or "(?: (?:, )?)", pattern)
            # A group that repeats without bound can take exponential time to fail.
            pattern = re.sub(r"\)([*+])", lambda m: "){0,5}" if m[1] == "*" else "){1,5}", pattern)
        return re.compile(re.sub(r"(?<!P)<([\w:]+)>", lambda m: ready[m[1]], pattern), re.I)

    return compiled


@cache
def rules_of(language: str) -> list[Rule]:
    data, slots = words_of(language), shapes_of(language).slots
    compilers = [compiler(language, data["parts"], slots, verbatim=each) for each in (False, True)]

    def rule(
        patterns: Iterable[str],
        unless: str | None = None,
        needs: Iterable[str] = (),
        finds: Iterable[str] = (),
        cues: Iterable[str] = (),
        **fields: Any,
    ) -> Rule:
        flags = {flag: fields.pop(flag, False) for flag in _FLAGS}
        compiled = compilers[flags["verbatim"]]
        return Rule(
            request_from(**fields),
            tuple(map(compiled, patterns)),
            compiled(unless) if unless else None,
            tuple(tuple(map(Need, each.split("|"))) for each in needs),
            frozenset(map(Find, finds)),
            tuple(compiled(f"(?<![^ ])(?:{cue})(?![^ ])") for cue in cues),
            **flags,
        )

    return [rule(**each) for each in data["rules"]]

"""Compiles the rules in requests.yaml."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from .data import load, unfolded
from .mentions import Mentions
from .numbers import numbers_of
from .request import Request, request_from


class Need(StrEnum):
    """What a sentence must have for a rule to take it."""

    THING = auto()
    PLACE = auto()
    PERIOD = auto()
    COUNT = auto()
    """A number of things. "A" is none."""
    FAMILIAR = auto()
    """A thing that is known, or an everyday one."""
    HOME = auto()
    """A place that is known, or an everyday one."""
    CONTAINER = auto()
    """Such a place that is no room."""
    LABEL = auto()
    """A thing or a place with a number or a letter, such as "box 4"."""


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
    any_place: bool
    any_name: bool
    whole: bool

    def takes(self, text: str) -> bool:
        excluded = self.unless is not None and self.unless.search(text)
        return not excluded and any(pattern.search(text) for pattern in self.patterns)


def compiler(
    language: str, parts: Mapping[str, str], slots: Mapping[str, str] | None = None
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
        pausing = re.sub(r"(\[[^\]]*\])| ", lambda m: m[1] or "(?: (?:, )?)", with_parts(pattern))
        # A group that repeats without bound can take exponential time to fail.
        pausing = re.sub(r"\)([*+])", lambda m: "){0,5}" if m[1] == "*" else "){1,5}", pausing)
        return re.compile(re.sub(r"(?<!P)<([\w:]+)>", lambda m: ready[m[1]], pausing), re.I)

    return compiled


def rules(language: str, mentions: Mentions) -> list[Rule]:
    data = load(language, "requests")
    slots = {
        "name": mentions.name,
        "name:place": f"(?P<place>{mentions.name})",
        "thing": f"(?P<thing>{mentions.thing})",
        "things": f"(?P<things>{mentions.things})",
        "place": f"(?P<place>{mentions.place})",
        "name:origin": f"(?P<origin>{mentions.name})",
        "spot:origin": f"(?P<origin>{mentions.spot})",
        "spot:place": f"(?P<place>{mentions.spot})",
        "short": mentions.short,
        "number": f"{numbers_of(language).first_word}(?![^ -])",
        "the": f"(?:{data['determiners']})",
    }
    compiled = compiler(language, data["parts"], slots)

    def rule(
        patterns: Iterable[str],
        unless: str | None = None,
        needs: Iterable[str] = (),
        finds: Iterable[str] = (),
        any_place: bool = False,
        any_name: bool = False,
        whole: bool = False,
        **request: Any,
    ) -> Rule:
        return Rule(
            request=request_from(**request),
            patterns=tuple(map(compiled, patterns)),
            unless=compiled(unless) if unless else None,
            needs=tuple(tuple(map(Need, each.split("|"))) for each in needs),
            finds=frozenset(map(Find, finds)),
            any_place=any_place,
            any_name=any_name,
            whole=whole,
        )

    return [rule(**each) for each in data["rules"]]

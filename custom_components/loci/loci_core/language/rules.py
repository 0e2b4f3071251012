"""Compiles the rules in requests.yaml."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .data import load
from .mentions import Mentions
from .patterns import unfolded
from .request import Kind


@dataclass(frozen=True, slots=True)
class Rule:
    kind: Kind
    patterns: tuple[re.Pattern[str], ...]
    unless: re.Pattern[str] | None
    needs: frozenset[str]
    finds: frozenset[str]
    detail: str | None
    whole: bool

    def takes(self, text: str) -> bool:
        barred = self.unless is not None and self.unless.search(text)
        return not barred and any(pattern.search(text) for pattern in self.patterns)


def compiler(
    language: str, parts: Mapping[str, str], slots: Mapping[str, str] | None = None
) -> Callable[[str], re.Pattern[str]]:
    """Return what compiles a pattern. `parts` are written as patterns are, and `slots` are not."""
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
        "place": f"(?P<place>{mentions.place})",
    }
    compiled = compiler(language, data["parts"], slots)
    return [
        Rule(
            kind=Kind(rule["kind"]),
            patterns=tuple(map(compiled, rule["patterns"])),
            unless=compiled(rule["unless"]) if "unless" in rule else None,
            needs=frozenset(rule.get("needs", ())),
            finds=frozenset(rule.get("finds", ())),
            detail=rule.get("detail"),
            whole=rule.get("whole", False),
        )
        for rule in data["rules"]
    ]

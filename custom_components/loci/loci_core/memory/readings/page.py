"""The text of one view and the things that it is tied to, and its form in a row."""

import json
from dataclasses import dataclass
from enum import StrEnum

from ..model import Thing
from .search import Term
from .words import Word, Words


class Basis(StrEnum):
    CALLED = "called"
    """The person who showed it called it that."""
    ON = "on"
    """It lay within that thing's box."""
    KIND = "kind"
    """Its words are typical of that."""
    HINT = "hint"
    """One of its words is, as on a box of aspirin but also on a shopping list."""


@dataclass(frozen=True, slots=True)
class Tie:
    thing: Thing
    basis: Basis
    lines: tuple[int, ...] = ()
    """For text on a thing, the lines that were."""
    aliases: tuple[str, ...] = ()
    """Further keys by which it is asked for, and forgotten."""


@dataclass(frozen=True, slots=True)
class Page:
    """All the text of one view."""

    lines: tuple[Words, ...]
    terms: tuple[Term, ...]
    ties: tuple[Tie, ...] = ()
    partial: bool = False
    """Some was cut off or could not be read."""

    @property
    def words(self) -> list[Word]:
        return [word for line in self.lines for word in line]

    @property
    def keys(self) -> set[str]:
        return {key for tie in self.ties for key in (tie.thing.key, *tie.aliases)}


def encode(page: Page) -> str:
    data = {
        "lines": [[(word.text, int(word.sure)) for word in line] for line in page.lines],
        "terms": [(t.line, t.text, t.stem, int(t.sure), *[1] * t.warned_of) for t in page.terms],
        "ties": [(t.thing.key, t.thing.name, t.basis, t.lines, t.aliases) for t in page.ties],
        "partial": page.partial,
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> Page:
    data = json.loads(text)
    return Page(
        tuple(tuple(Word(word, bool(sure)) for word, sure in line) for line in data["lines"]),
        tuple(
            Term(line, word, stem, *map(bool, flags)) for line, word, stem, *flags in data["terms"]
        ),
        tuple(
            Tie(Thing(key, name), Basis(basis), tuple(lines), tuple(aliases))
            for key, name, basis, lines, aliases in data["ties"]
        ),
        data["partial"],
    )

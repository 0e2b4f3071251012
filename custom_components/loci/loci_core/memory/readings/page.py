"""The text of one view and the things that it is tied to, and its form in a row."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from ..model import Thing
from .search import Term
from .words import Word, Words

DRUG_PREFIX = "medicine "
"""Begins the key of a tie to a medicine's name."""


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
class Secret:
    """The words that one `HIDDEN` in a line stands for."""

    kind: str
    line: int
    index: int
    words: Words
    label_line: int
    name: str
    """Which thing of its kind it is, if the kind has several."""


@dataclass(frozen=True, slots=True)
class Page:
    """All the text of one view."""

    lines: tuple[Words, ...]
    terms: tuple[Term, ...]
    ties: tuple[Tie, ...] = ()
    partial: bool = False
    """Some was cut off or could not be read."""
    secrets: tuple[Secret, ...] | None = None
    """They are in no line, term or index. None if the page was stored without sifting."""
    blocks: tuple[int, ...] = ()
    """For each line, the group of lines that it lay in, if there were several."""

    def showing(self, secrets: Iterable[Secret]) -> list[Words]:
        """Return the lines with these secrets in their places."""
        shown = {(each.line, each.index): each.words for each in secrets}
        return [
            tuple(each for i, word in enumerate(line) for each in shown.get((number, i), (word,)))
            for number, line in enumerate(self.lines)
        ]

    @property
    def words_and_secrets(self) -> list[Word]:
        return [word for line in self.showing(self.secrets or ()) for word in line]

    @property
    def words(self) -> list[Word]:
        return [word for line in self.lines for word in line]

    @property
    def keys(self) -> set[str]:
        return {key for tie in self.ties for key in (tie.thing.key, *tie.aliases)}


def encode(page: Page) -> str:
    data = {
        "lines": [_encoded(line) for line in page.lines],
        "terms": [(t.line, t.text, t.stem, int(t.sure), *[1] * t.warned_of) for t in page.terms],
        "ties": [(t.thing.key, t.thing.name, t.basis, t.lines, t.aliases) for t in page.ties],
        "partial": page.partial,
    }
    if page.secrets is not None:
        data["secrets"] = [
            (s.kind, s.line, s.index, _encoded(s.words), s.label_line, s.name) for s in page.secrets
        ]
    if page.blocks:
        data["blocks"] = page.blocks
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def decode(text: str) -> Page:
    """Return a page as it was stored. To say any of it, use `withholding.readable`."""
    data = json.loads(text)
    secrets = (
        Secret(kind, line, index, _decoded(words), label_line, name)
        for kind, line, index, words, label_line, name in data.get("secrets", ())
    )
    return Page(
        tuple(map(_decoded, data["lines"])),
        tuple(
            Term(line, word, stem, *map(bool, flags)) for line, word, stem, *flags in data["terms"]
        ),
        tuple(
            Tie(Thing(key, name), Basis(basis), tuple(lines), tuple(aliases))
            for key, name, basis, lines, aliases in data["ties"]
        ),
        data["partial"],
        tuple(secrets) if "secrets" in data else None,
        tuple(data.get("blocks", ())),
    )


def _encoded(words: Words) -> list[tuple[str, int]]:
    return [(word.text, int(word.sure)) for word in words]


def _decoded(words: Iterable[tuple[str, int]]) -> Words:
    return tuple(Word(text, bool(sure)) for text, sure in words)

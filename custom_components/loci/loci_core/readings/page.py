"""The text of one view, which of its lines belong together, and the things that it is tied to."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from ..model import Thing
from ..text import Word, Words
from .search import Nearness, Term, best_hit

DRUG_PREFIX = "medicine "
"""The prefix of the key of a tie to a medicine's name."""

_WORDS_IN_A_NAME = 2


class Basis(StrEnum):
    """Why a text is tied to a thing."""

    CALLED = "called"
    """The person who showed it called it that."""
    ON = "on"
    """It lay within that thing's box."""
    KIND = "kind"
    """Its words are typical of that."""
    HINT = "hint"
    """Only one word is typical of it, as on a box of aspirin but also on a shopping list."""


@dataclass(frozen=True, slots=True)
class Tie:
    thing: Thing
    basis: Basis
    lines: tuple[int, ...] = ()
    """For text on a thing, the lines that lay on it."""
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
    """They are in no line, term or index. None if the page was stored with its secrets left in."""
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


def drugs_by_line(page: Page) -> list[set[str]]:
    """Return the keys of the medicines that each line names."""
    keys = page.keys
    drugs: list[set[str]] = [set() for _ in page.lines]
    for term in page.terms:
        if not term.warned_of and DRUG_PREFIX + term.stem in keys:
            drugs[term.line].add(DRUG_PREFIX + term.stem)
    return drugs


def parts(page: Page) -> list[list[int]]:
    """Return each part's lines. Where boxes lie close, another medicine's name begins the next."""
    found: list[list[int]] = []
    current: dict[int, tuple[list[int], set[str]]] = {}
    for line, drugs in enumerate(drugs_by_line(page)):
        block = page.blocks[line] if page.blocks else 0
        lines, named = current.get(block, ([], set()))
        if not lines or (named and drugs and named.isdisjoint(drugs)):
            lines, named = current[block] = [], set()
            found.append(lines)
        lines.append(line)
        named |= drugs
    return found


def lines_naming(page: Page, key: str, nearness: Nearness) -> set[int]:
    """Return the lines of each part that has a name, other than in a warning."""
    found: set[int] = set()
    for part in parts(page):
        hit = best_hit(key, [term for term in page.terms if term.line in part])
        if hit and hit.nearness <= nearness and not hit.warned_of:
            found.update(part)
    return found


def _labelled(page: Page, key: str) -> set[int]:
    """Return the lines of each part that is the thing's own label, and not just a mention of it."""
    named, drugs, own = lines_naming(page, key, Nearness.MISREAD), drugs_by_line(page), set()
    is_anothers = any(tie.basis is Basis.CALLED for tie in page.ties)
    for part in filter(named.issuperset, parts(page)):
        labels = [n for n in part if n == part[0] or len(page.lines[n]) <= _WORDS_IN_A_NAME]
        hit = best_hit(key, [term for term in page.terms if term.line in labels])
        is_label = hit is not None and hit.nearness <= Nearness.MISREAD and not is_anothers
        if is_label or any(drugs[line] for line in part):
            own.update(part)
    return own


def without(page: Page, keys: Collection[str]) -> Page | None:
    """Return what is left once a thing is forgotten, or None if all of it may be that thing's."""
    gone: set[int] = set()
    for tie in page.ties:
        if not {tie.thing.key, *tie.aliases}.isdisjoint(keys):
            if tie.basis is not Basis.ON:
                return None
            gone.update(line for part in parts(page) if {*part} & {*tie.lines} for line in part)
    for key in keys:
        gone |= _labelled(page, key)
        while hit := best_hit(key, [term for term in page.terms if term.line not in gone]):
            if hit.nearness > Nearness.MISREAD:
                break
            gone.add(hit.line)  # Another box's warning, or one line of a list.
    secrets = page.secrets or ()
    # Keep nothing if a secret's line goes: the rest of a passport or bank letter is the same thing.
    if not 0 < len(gone) < len(page.lines) or any({s.line, s.label_line} & gone for s in secrets):
        return None
    kept = [line for line in range(len(page.lines)) if line not in gone]
    moved, by_line = {line: index for index, line in enumerate(kept)}, drugs_by_line(page)
    drugs = {drug for line in kept for drug in by_line[line]}
    ties = (
        replace(tie, lines=tuple(moved[line] for line in tie.lines if line in moved))
        for tie in page.ties
        if not (tie.lines and gone >= {*tie.lines})
        if tie.thing.key in drugs or not tie.thing.key.startswith(DRUG_PREFIX)
        if drugs or not any(by_line) or tie.thing.name != DRUG_PREFIX.strip()
    )
    return Page(
        tuple(page.lines[line] for line in kept),
        tuple(replace(term, line=moved[term.line]) for term in page.terms if term.line in moved),
        tuple(ties),
        page.partial,
        tuple(replace(s, line=moved[s.line], label_line=moved[s.label_line]) for s in secrets),
        tuple(page.blocks[line] for line in kept if page.blocks),
    )

"""Which lines of a page belong together, as those of one box do in a photo of a drawer."""

from collections.abc import Collection
from dataclasses import replace

from .page import DRUG_PREFIX, Basis, Page
from .search import Nearness, best_hit

_WORDS_IN_A_NAME = 2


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
    """Return the lines of each part that is a thing's own, and does not only speak of it."""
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
    # The rest of a passport or a bank's letter is no other thing.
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

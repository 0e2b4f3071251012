"""Finds a name among words that may have been misread."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations, pairwise

from ..text import UNCLEAR, edits_allowed, folded, is_within, plain, run_together

_TRIGRAM = 3
_LONGEST_NAME = 4
# From here on, a third of a name is rare enough to search by.
_LONG_LETTERS = 15
_NUMBER = re.compile(rf"\.?[\d{UNCLEAR}]+(?:\.[\d{UNCLEAR}]+)*")


@dataclass(frozen=True, slots=True)
class Term:
    """A run of letters and digits in a line. A number keeps its point."""

    line: int
    text: str
    stem: str
    """The form that it would have at the end of a thing's key."""
    sure: bool
    warned_of: bool = False
    """It stands in a medicine's warning, so it is not that medicine's name."""


class Nearness(IntEnum):
    EXACT = 0
    MISREAD = 1
    """It differs in lookalike letters, or was unclear."""
    SIMILAR = 2
    """It was read clearly as something else, as prednisone is not prednisolone."""


@dataclass(frozen=True, slots=True)
class ReadingHit:
    nearness: Nearness
    line: int
    as_read: str
    warned_of: bool = False


def index_entry(terms: Sequence[Term]) -> str:
    """Return the text to index: the letters without spaces, which OCR often adds or drops.

    Short names are appended between spaces, so that "pen" does not match every "open". So are names
    that fold differently as a whole than word by word, such as "door number".
    """
    letters = "".join(folded(term.text) for term in terms)
    names = {shape for _, _, shapes in _runs(terms) for shape in shapes if len(shape) >= _TRIGRAM}
    stems = "".join(folded(term.stem) for term in terms)
    whole = letters if stems == letters else f"{letters} {stems}"
    more = sorted(name for name in names if not edits_allowed(name) or name not in whole)
    return " ".join([whole, *more, ""])


def index_query(key: str, *, near: bool) -> str | None:
    """Return an FTS5 query that finds every allowed misspelling.

    It quotes only letters and digits.
    """
    word = folded(key)
    if len(word) < _TRIGRAM:
        return None
    if not edits_allowed(word):
        return f'" {word} "'
    if not near:
        return f'"{word}"'
    clauses = {
        " ".join(f'"{piece}"' for piece in pieces if len(piece) >= _TRIGRAM)
        for pieces in _left_whole(word)
    }
    return " OR ".join(f"NEAR({clause}, {len(word)})" for clause in sorted(clauses))


def entry_pattern(key: str) -> re.Pattern[str]:
    """Return a stricter test for an index entry, as the trigram index ignores two-letter pieces."""
    ways = (".{0,4}".join(filter(None, pieces)) for pieces in _left_whole(folded(key)))
    return re.compile("|".join(ways))


def best_hit(key: str, terms: Sequence[Term]) -> ReadingHit | None:
    hits = []
    wanted, numbers = plain(key), _NUMBER.findall(key)
    edits = edits_allowed(shape := folded(key))
    for start, end, shapes in _runs(terms):
        if any(is_within(shape, other, edits) for other in shapes):
            run = terms[start:end]
            if (nearness := _nearness(wanted, numbers, run)) is not None:
                as_read = " ".join(term.text for term in run)
                hits.append(ReadingHit(nearness, run[0].line, as_read, run[0].warned_of))
    return min(hits, key=lambda hit: (hit.nearness, hit.warned_of), default=None)


def _runs(terms: Sequence[Term]) -> Iterator[tuple[int, int, set[str]]]:
    """Yield the bounds of each run of terms that may be a name, and its folded spellings."""
    endings = [(folded(term.text), folded(term.stem)) for term in terms]
    for start in range(len(terms)):
        before = ""
        for end, (text, stem) in enumerate(endings[start : start + _LONGEST_NAME], start + 1):
            yield start, end, {run_together(before + text), run_together(before + stem)}
            before += text


def _left_whole(word: str) -> list[list[str]]:
    """Return the pieces that stay whole, for each way in which the allowed errors may fall."""
    edits, length = edits_allowed(word), len(word)
    # Cut into one more piece than it may have errors, so one piece is intact.
    if length >= _LONG_LETTERS:
        cuts = (i * length // (edits + 1) for i in range(edits + 2))
        return [[word[start:end]] for start, end in pairwise(cuts)]
    return [
        [word[start + 1 : end] for start, end in pairwise((-1, *wrong, length))]
        for wrong in combinations(range(length), edits)
    ]


def _nearness(wanted: str, numbers: list[str], run: Sequence[Term]) -> Nearness | None:
    if numbers:
        read = re.sub(r",(?=\d{3}(?!\d))", "", " ".join(term.text for term in run))
        if numbers != _NUMBER.findall(read.replace(",", ".")):
            return None  # Vitamin B6 is no misspelling of vitamin B12, nor 25 of 2.5.
    elif not all(any(map(str.isalpha, term.text)) for term in run):
        return None
    start = "".join(term.text for term in run[:-1])
    spellings = [plain(start + ending) for ending in (run[-1].text, run[-1].stem)]
    if wanted in spellings:
        return Nearness.EXACT
    shape, shapes = folded(wanted), [folded(spelling) for spelling in spellings]
    if shape in shapes:
        return Nearness.MISREAD
    if not any(is_within(shape, other, edits_allowed(shape)) for other in shapes):
        return None
    return Nearness.SIMILAR if all(term.sure for term in run) else Nearness.MISREAD

"""How alike two spellings are."""

from collections.abc import Collection, Iterable
from heapq import nlargest

from rapidfuzz import process
from rapidfuzz.distance import OSA, DamerauLevenshtein, Indel, LCSseq, Levenshtein


def is_within(one: str, other: str, edits: int) -> bool:
    """Tell whether so many changed, added or dropped letters make one word of the other."""
    if not edits or abs(len(one) - len(other)) > edits:
        return one == other
    return Levenshtein.distance(one, other, score_cutoff=edits) <= edits


def is_within_typos(one: str, other: str, typos: int) -> bool:
    """As `is_within`, but two swapped letters count as one mistake."""
    return OSA.distance(one, other, score_cutoff=typos) <= typos


def edit_similarity(one: str, other: str) -> float:
    """Return the share of the longer text that needs no edit. A swap is one edit."""
    return DamerauLevenshtein.normalized_similarity(one, other)


def ratio(one: str, other: str) -> float:
    """Return the share of their letters that the two have in common, in order."""
    # One division, so that a score right on a threshold is not rounded to below it.
    length = len(one) + len(other)
    return 2 * LCSseq.similarity(one, other) / length if length else 1.0


def at_least(word: str, choices: Collection[str], cutoff: float) -> list[str]:
    """Return the choices whose ratio is about the cutoff or more. It is quick for thousands."""
    scorer, least = Indel.normalized_similarity, cutoff - 0.001
    found = process.extract(word, list(choices), scorer=scorer, score_cutoff=least, limit=None)
    return [each for each, *_ in found]


def closest(word: str, choices: Iterable[str], most: int, cutoff: float = 0.6) -> list[str]:
    """Return the choices whose ratio reaches the cutoff, best first."""
    scored = ((score, each) for each in choices if (score := ratio(each, word)) >= cutoff)
    return [each for _, each in nlargest(most, scored)]


def trigrams(word: str) -> set[str]:
    padded = f"  {word} "
    return {padded[at : at + 3] for at in range(len(padded) - 2)}


def overlap(ours: set[str], theirs: set[str]) -> float:
    """Return the share of two words' trigrams that both have. rapidfuzz has no such measure."""
    shared = len(ours & theirs)
    return shared / (len(ours) + len(theirs) - shared)

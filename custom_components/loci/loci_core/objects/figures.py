"""Printed text, and above all its figures: sizes, model numbers and serials."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from ..text import fuzzy
from ..text.tokens import printed_words

# One digit makes another part, however alike the rest. With this, no score reaches "resume".
CONFLICT = 0.4
# One look often gets only some of the text, or gets it in another order.
PART = 0.9
_TELLING_LENGTH = 3
_MODEL_DIGITS = 4
_COMPARED_CHARACTERS = 500

_PIECE = re.compile(r"\d+(?:[./]\d+)*|[^\W\d_]+")


def is_figure(token: str) -> bool:
    return any(map(str.isdigit, token))


def share_a_model_number(one: str, other: str) -> bool:
    """Half the plumbing says 1/2 or 600WOG, but little else says 20x25x1."""
    theirs = printed_words(other)
    return any(
        sum(map(str.isdigit, token)) >= _MODEL_DIGITS and _has(theirs, [token])
        for token in printed_words(one)
    )


def similarity(one: str, other: str) -> float:
    """Score two transcriptions by their Damerau-Levenshtein distance, then by their figures."""
    a, b = printed_words(one), printed_words(other)
    if not (a and b):
        return 0.0
    alike = fuzzy.edit_similarity(*("".join(words)[:_COMPARED_CHARACTERS] for words in (a, b)))
    if foreign(a, b) and foreign(b, a):
        return min(alike, CONFLICT)
    return max(alike, PART) if _is_part(a, b) or _is_part(b, a) else alike


def is_same(one: str, other: str) -> bool:
    """Tell whether one transcription says nothing that the other does not."""
    a, b = printed_words(one), printed_words(other)
    return _is_within(a, b) or _is_within(b, a)


def is_quoted(text: Sequence[str], said: Sequence[str]) -> bool:
    """Tell whether a description has the whole text, or a figure that tells it from others."""
    whole = len("".join(text)) >= _TELLING_LENGTH and _has(said, text)
    return whole or any(
        is_figure(token)
        and (
            (len(token) >= _TELLING_LENGTH and _has(text, [token]))
            or (at > 0 and _has(text, said[at - 1 : at + 1]))
        )
        for at, token in enumerate(said)
    )


def foreign(said: Sequence[str], known: Sequence[str], rough: Collection[str] = ()) -> bool:
    """Tell whether a figure was said that is not among the known words."""
    for before, token in zip(["", *said], said, strict=False):
        if not is_figure(token) or before in rough:
            continue
        # "MERV 1" is not "20x25x1 MERV 11", though that has a 1.
        follows = (b for a, b in pairwise(known) if a == before)
        is_headed = before.isalpha() and any(map(str.isdigit, follows)) and token.isdigit()
        if not _has(known, [before, token] if is_headed else [token]):
            return True
    return False


def _is_part(part: Sequence[str], whole: Sequence[str]) -> bool:
    return _is_within(part, whole) and is_quoted(whole, part)


def _is_within(part: Sequence[str], whole: Sequence[str]) -> bool:
    same = _pieces(part) == _pieces(whole)
    return same or (all(_has(whole, [token]) for token in part) and not foreign(part, whole))


def _has(whole: Sequence[str], part: Sequence[str]) -> bool:
    """Spaces and hyphens come and go in "MERV-11", but 1 is never found in 11."""
    return _pieces(part) in _pieces(whole)


def _pieces(words: Sequence[str]) -> str:
    return f" {' '.join(_PIECE.findall(' '.join(words)))} "

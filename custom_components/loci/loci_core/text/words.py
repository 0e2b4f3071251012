"""Words as they were read, and when two readings are of the same text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .fuzzy import is_within
from .tokens import UNCLEAR, numbers_and_words, plain

WITHHELD = "\u2588"
"""Stands for a secret that was not kept."""
HIDDEN = "\u2593"
"""Stands for one that is kept apart from its line."""

# Characters that OCR confuses with one another.
_LOOKALIKES = str.maketrans("01l58", "oiisb")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    sure: bool = True

    @property
    def is_number(self) -> bool:
        return any(char.isnumeric() or char == UNCLEAR for char in self.text)


Words = tuple[Word, ...]


def folded(text: str) -> str:
    """Return what a word shares with its usual misreadings, such as "lbupr0fen"."""
    return run_together(plain(text).translate(_LOOKALIKES))


def run_together(letters: str) -> str:
    return letters.replace("rn", "m").replace("vv", "w")


def edits_allowed(word: str) -> int:
    return (len(word) >= 6) + (len(word) >= 10)


def clarity(words: Iterable[Word]) -> int:
    return sum(len(plain(word.text)) for word in words if word.sure)


def covers(whole: Sequence[Word], part: Sequence[Word]) -> bool:
    """Tell whether `part` may be a reading of `whole`: it has no clear word that `whole` lacks."""
    candidates, at, matched = _tokens(whole), 0, 0
    tokens = _tokens(part)
    for token in tokens:
        found = next((i for i in range(at, len(candidates)) if _agree(candidates[i], token)), None)
        if found is None and token.sure:
            return False
        if found is not None:
            # A doubtful scrap may match a word far ahead, so it does not advance the position.
            at, matched = found + 1 if token.sure else at, matched + 1
    return 2 * matched > len(tokens)


def _tokens(words: Sequence[Word]) -> list[Word]:
    return [Word(text, word.sure) for word in words for text in numbers_and_words(word.text)]


def _agree(one: Word, other: Word) -> bool:
    if one.is_number or other.is_number:
        return len(one.text) == len(other.text) and all(
            a == b or (UNCLEAR in (a, b) and not (a + b).strip(f"{UNCLEAR}0123456789"))
            for a, b in zip(one.text, other.text, strict=True)
        )
    a, b = folded(one.text), folded(other.text)
    if one.sure and other.sure:
        return a == b
    return (not other.sure and b in a) or (not one.sure and a in b) or is_within(a, b, 1)

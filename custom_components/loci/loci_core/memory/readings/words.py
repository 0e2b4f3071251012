"""Words as they were read, and when two readings are of the same text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

UNCLEAR = "\ufffd"
"""Stands for a digit in doubt. The recogniser's guess at it is kept nowhere."""
WITHHELD = "\u2588"
"""Stands for a secret that was not kept."""
HIDDEN = "\u2593"
"""Stands for one that is kept apart from its line."""

# What a recogniser takes for one another.
_LOOKALIKES = str.maketrans("01l58", "oiisb")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    sure: bool = True

    @property
    def is_number(self) -> bool:
        return any(char.isnumeric() or char == UNCLEAR for char in self.text)


Words = tuple[Word, ...]


def plain(text: str) -> str:
    """Return the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def folded(text: str) -> str:
    """Return what a word shares with its usual misreadings, such as "lbupr0fen"."""
    return run_together(plain(text).translate(_LOOKALIKES))


def run_together(letters: str) -> str:
    return letters.replace("rn", "m").replace("vv", "w")


def edits_allowed(word: str) -> int:
    return (len(word) >= 6) + (len(word) >= 10)


def is_within(one: str, other: str, edits: int) -> bool:
    """Tell whether so many changed, added or dropped letters make one word of the other."""
    if one == other or not edits or abs(len(one) - len(other)) > edits:
        return one == other
    same = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    return same is None or any(
        is_within(one[same + a :], other[same + b :], edits - 1)
        for a, b in ((1, 1), (1, 0), (0, 1))
    )


def clarity(words: Iterable[Word]) -> int:
    return sum(len(plain(word.text)) for word in words if word.sure)


def covers(whole: Sequence[Word], part: Sequence[Word]) -> bool:
    """Tell whether `part` may be a look at `whole`: it has no clear word that that lacks."""
    candidates, at, matched = _tokens(whole), 0, 0
    tokens = _tokens(part)
    for token in tokens:
        found = next((i for i in range(at, len(candidates)) if _agree(candidates[i], token)), None)
        if found is None and token.sure:
            return False
        if found is not None:
            # A doubtful scrap can agree with a word far ahead, so it does not move the place.
            at, matched = found + 1 if token.sure else at, matched + 1
    return 2 * matched > len(tokens)


def _tokens(words: Sequence[Word]) -> list[Word]:
    """Part numbers from their units, as the space in "200 mg" comes and goes."""
    number = rf"[.,]?[\d{UNCLEAR}]+(?:[.,/:][\d{UNCLEAR}]+)*|[\u00bc-\u00be]"
    return [
        Word(text, word.sure)
        for word in words
        for text in re.findall(rf"{number}|[^\W\d_]+", word.text)
    ]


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

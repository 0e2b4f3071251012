"""Finds the words that announce a secret, however they were spaced or misread."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ...text import without_marks

_LOOKALIKES = str.maketrans("01l5|!$@", "oiisiisa")
# A change of case, or from letters to digits, may be a space that was lost.
_PIECE = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*|\d+|[|$@\ufffd]")
_LONGEST = 32
_NUMBER = ("number", "no", "nr", "num")
# From this length, a label may have one wrong letter.
_FORGIVING = 8


class Kind(StrEnum):
    PASSWORD = "password"
    PIN = "pin"
    CODE = "code"
    CARD = "card"
    ACCOUNT = "account"
    SORT_CODE = "sort code"
    SOCIAL_SECURITY = "social security"
    PASSPORT = "passport"
    LICENCE = "licence"
    HEALTH = "health"
    TAX = "tax"
    IDENTITY = "identity"


class Strength(StrEnum):
    """How strongly a label announces a secret. The values are keys in `labels.yaml`."""

    NAMED = "named"
    ENDING = "endings"
    HINT = "hints"
    HEADING = "headings"


Meaning = tuple[Kind, Strength]
KEYS = frozenset({Kind.PASSWORD, Kind.PIN, Kind.CODE})
"""People call these by each other's names."""
# For these kinds, each label names a different number, of another country or office.
_VARIOUS = frozenset({Kind.SOCIAL_SECURITY, Kind.HEALTH, Kind.TAX, Kind.IDENTITY})


@dataclass(frozen=True, slots=True)
class Label:
    start: int
    end: int
    meanings: tuple[Meaning, ...]
    """Empty for a harmless label."""
    name: str
    """Which thing of its kind it is. Empty for a plain password, code or the like."""

    @property
    def is_hint(self) -> bool:
        return all(strength is Strength.HINT for _, strength in self.meanings)

    @property
    def is_heading(self) -> bool:
        return all(strength is Strength.HEADING for _, strength in self.meanings)

    @property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(kind for kind, _ in self.meanings)


@cache
def data() -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def any_of(part: str) -> str:
    """Return a pattern for the words of one of the lists."""
    return "|".join(data()[part].split())


def name_of(label: str) -> str:
    letters = _listed(label)[0]
    if letters in _things():
        return _things()[letters]
    is_various = any(kind in _VARIOUS for kind, _ in _exact().get(letters, ()))
    return re.sub(f"(?:{'|'.join(_NUMBER)})$", "", letters) if is_various else ""


def labels_in(text: str) -> list[Label]:
    """Return the labels in order. Of those that begin at one place, the longest counts."""
    found = []
    pieces = [(m.start(), m.end(), _folded(m[0])) for m in _PIECE.finditer(text)]
    index = 0
    while index < len(pieces):
        start, letters, best, best_length = pieces[index][0], "", None, 0
        for last in range(index, len(pieces)):
            letters += pieces[last][2]
            end = pieces[last][1]
            if len(letters) > _LONGEST or "\n" in text[start:end]:
                break
            known = _known(letters, is_one_word=text[start:end].isalnum())
            # A misspelt label must not swallow the start of its value, nor the "is" before it.
            is_more = best is None or len(letters) > best_length + 2
            if known is not None and (is_more or letters in _exact()):
                label = Label(start, end, _exact()[known], name_of(known))
                best, best_length = (last, label), len(letters)
        if best is not None and _stands_alone(text, best[1]):
            index = best[0]
            found.append(best[1])
        index += 1
    return [label for label in found if label.meanings]


def _stands_alone(text: str, label: Label) -> bool:
    """Reject a short label that is only part of something else, such as a model number."""
    spelt = text[label.start : label.end]
    digits = sum(map(str.isdigit, spelt))
    is_inside = text[label.start - 1 : label.start].isalnum() and len(spelt) < 4
    is_part = is_inside and not spelt.casefold().startswith("p")
    is_ending = re.search(r"\w['\u2019]$", text[max(label.start - 2, 0) : label.start])
    return 2 * digits < len(spelt) and not is_part and not (is_ending and spelt[0] == "s")


def _known(letters: str, *, is_one_word: bool) -> str | None:
    """Return the listed label that these letters stand for."""
    if letters in _exact():
        return letters
    if len(letters) >= _FORGIVING - 1:
        for shorter in (letters, *_less_one(letters)):
            if shorter in _misspelt():
                return _misspelt()[shorter]
    endings = _endings() if is_one_word else ()
    return next((ending for ending in endings if letters.endswith(ending)), None)


@cache
def _exact() -> dict[str, tuple[Meaning, ...]]:
    table: dict[str, tuple[Meaning, ...]] = dict.fromkeys(_listed(data()["harmless"]), ())
    for kind in Kind:
        for strength, labels in data()[kind].items():
            for label in _listed(labels):
                table[label] = (*table.get(label, ()), (kind, Strength(strength)))
    return table


@cache
def _things() -> dict[str, str]:
    return {label: row[0] for row in map(_listed, data()["things"]) for label in row}


@cache
def _misspelt() -> dict[str, str]:
    return {
        shorter: label
        for label, meanings in reversed(_exact().items())
        if len(label) >= _FORGIVING and meanings
        for shorter in (label, *_less_one(label))
    }


@cache
def _endings() -> tuple[str, ...]:
    endings = (label for kind in Kind for label in _listed(data()[kind].get(Strength.ENDING, "")))
    return tuple(sorted(filter(None, endings), key=len, reverse=True))


def _listed(labels: str) -> list[str]:
    """Return each label's letters, with each way to shorten its "number"."""
    spelt = (label.replace("number", short) for label in labels.split(",") for short in _NUMBER)
    return list(dict.fromkeys(_folded("".join(filter(str.isalnum, each))) for each in spelt))


def _less_one(letters: str) -> Iterator[str]:
    return (letters[:i] + letters[i + 1 :] for i in range(len(letters)))


def _folded(text: str) -> str:
    return without_marks(text).casefold().translate(_LOOKALIKES)

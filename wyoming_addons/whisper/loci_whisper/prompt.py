"""The household's names as Whisper's prompt, which makes it favour their spelling."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, zip_longest
from pathlib import Path

# Room for 40 to 50 names. Each token costs time on every question.
MOST_TOKENS = 128

_MOST_CHARACTERS = 40
_MOST_CONSIDERED = 400
_ECHOED_NAMES = 3


@dataclass(frozen=True)
class Prompt:
    names: tuple[str, ...] = field(default=(), repr=False)
    tokens: tuple[int, ...] = field(default=(), repr=False)

    def is_echoed_by(self, text: str) -> bool:
        """Whether `text` repeats several names in the list's order, as a hallucination does."""
        heard = f" {' '.join(words(text))} "
        return any(
            f" {' '.join(words(' '.join(self.names[n : n + _ECHOED_NAMES])))} " in heard
            for n in range(len(self.names) - _ECHOED_NAMES + 1)
        )


def build(
    things: Sequence[str], places: Sequence[str], encode: Callable[[str], list[int]]
) -> Prompt:
    """As many of the first names as fit, two things to each place."""
    names: dict[str, str] = {}
    tokens: list[int] = []
    for given in islice(_interleaved(things, places), _MOST_CONSIDERED):
        name = _plain(given)
        if not words(name) or len(name) > _MOST_CHARACTERS or name.casefold() in names:
            continue
        more = encode(f", {name}" if names else f" {name}")
        if len(tokens) + len(more) >= MOST_TOKENS:
            break
        names[name.casefold()] = name
        tokens += more
    return Prompt(tuple(names.values()), tuple(tokens + encode(".")) if names else ())


@cache
def examples(language: str) -> str:
    """Sample sentences to follow the names. After a bare list, Whisper hears "yes" as "desk"."""
    path = Path(__file__).with_name("prompts") / f"{language}.txt"
    return f" {path.read_text('utf-8').strip()}" if path.is_file() else ""


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _interleaved(things: Sequence[str], places: Sequence[str]) -> Iterator[str]:
    for group in zip_longest(things[::2], things[1::2], places, fillvalue=""):
        yield from group


def _plain(name: str) -> str:
    """Keep only characters that can be spoken. That also rules out special tokens."""
    name = unicodedata.normalize("NFKC", name[: 4 * _MOST_CHARACTERS])
    name = name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "'-&" else " " for c in name)
    return " ".join("".join(kept).split())

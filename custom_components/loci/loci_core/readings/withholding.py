"""Takes secrets out of text before it is stored or passed on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ..privacy.secrets import Finding, Kind, find
from ..text import HIDDEN, WITHHELD, Word, Words
from ..vision import Line, Text
from .page import Page, Secret, decode

_SECURITY_CODE_LENGTH = 4

SCREENS = frozenset({"tv", "laptop", "cell phone", "monitor", "computer monitor", "screen", "ipad"})


def sifted(lines: Sequence[Words], *, deliberate: bool) -> tuple[list[Words], list[Secret]]:
    """Return the lines without their secrets, and those that may be kept apart from them."""

    def is_kept(found: Finding) -> bool:
        # A library card's number is kept, but not what would let someone pay.
        pays = found.label_at is None or found.end - found.start <= _SECURITY_CODE_LENGTH
        return deliberate and not (found.kind is Kind.CARD and pays)

    return _split(lines, not deliberate, is_kept)


@lru_cache(256)
def readable(encoded: str, deliberate: bool) -> Page:
    """Return a stored page, safe to say.

    If it was stored with its secrets in, take them out now.
    """
    page = decode(encoded)
    if page.secrets is not None:
        return page
    lines, kept = _split(page.lines, not deliberate, lambda _: True)
    texts = [" ".join(word.text for word in line) for line in lines]
    terms = tuple(term for term in page.terms if term.text in texts[term.line])
    return replace(page, lines=tuple(lines), terms=terms, secrets=tuple(kept))


def _split(
    lines: Sequence[Words], in_passing: bool, is_kept: Callable[[Finding], bool]
) -> tuple[list[Words], list[Secret]]:
    text = "\n".join(" ".join(word.text for word in line) for line in lines)
    findings = find(text, in_passing=in_passing)
    result, kept, at = [], [], 0
    for number, line in enumerate(lines):
        words: list[Word] = []
        hidden: dict[Finding, list[Word]] = {}
        for word in line:
            for piece, found in _pieces(word, at, findings):
                if found is None:
                    words.append(piece)
                    continue
                mark = HIDDEN if is_kept(found) else WITHHELD
                if found not in hidden and (mark == HIDDEN or words[-1:] != [Word(mark)]):
                    words.append(Word(mark))
                hidden.setdefault(found, []).append(piece)
            at += len(word.text) + 1
        places = (index for index, word in enumerate(words) if word.text == HIDDEN)
        for found, index in zip(filter(is_kept, hidden), places, strict=False):
            label = number if found.label_at is None else text.count("\n", 0, found.label_at)
            value = tuple(hidden[found])
            kept.append(Secret(found.kind or "", number, index, value, label, found.name))
        result.append(tuple(words))
    return result, kept


def _pieces(
    word: Word, at: int, findings: Sequence[Finding]
) -> Iterator[tuple[Word, Finding | None]]:
    """Split a word where a label touches its value.

    Anything after the value stays with the value.
    """
    end = at + len(word.text)
    found = next((each for each in findings if each.start < end and at < each.end), None)
    if found and found.label_at is not None and at <= found.label_at < found.start:
        yield replace(word, text=word.text[: found.start - at]), None
        word = replace(word, text=word.text[found.start - at :])
    yield word, found


def lies_in(line: Line, box: Iterable[float]) -> bool:
    left, top, right, bottom = box
    x, y = (line.box[0] + line.box[2]) / 2, (line.box[1] + line.box[3]) / 2
    return left <= x <= right and top <= y <= bottom


def without_secrets(text: Text | None) -> Text | None:
    if text is None:
        return None
    lines, _ = sifted([line.words for line in text.lines], deliberate=False)
    pairs = zip(text.lines, lines, strict=True)
    return replace(text, lines=tuple(replace(line, words=words) for line, words in pairs))

"""The secrets that people jot down with no label, beside the name of what they open."""

import re
from collections.abc import Iterator

from .labels import any_of
from .shapes import DIGIT, UNCLEAR, Span

_WORDS_IN_A_LINE = 4
_NAME = r"(?P<name>[^\W\d][^\d\n\0]{1,30}?|\S+@\S+)(?:[ :=/-]*\n| ?[:=/-] ?| )"
# A word with digits or signs after it, as people make passwords up.
_PASSWORD = rf"(?=\S{{8}})[A-Za-z]*[a-z]{{3}}[!#$%&*?_]*{DIGIT}[\w!#$%&*?{UNCLEAR}]+"
_PIN = rf"{DIGIT}{{4}}(?:{DIGIT}{{2}})?"
# A year; or a round number, as doses, sizes and hours are.
_NO_PIN = r"(?:19|20)\d\d|\d+[05]0"


def passwords(text: str, *, is_print: bool) -> Iterator[tuple[int, Span]]:
    """Yield where each name starts, and its value.

    "Metformin850" is a name and a dose that lost their space, and in print so may any be.
    """
    glued = r"[A-Za-z]+\d+\w*" if is_print else r"[A-Za-z]+(?:\d\d?[05]|\d+00)"
    for each in _named(_PASSWORD, text):
        if not re.fullmatch(glued, each["value"]):
            yield each.start(), each.span("value")


def pins(text: str, *, among_secrets: bool) -> Iterator[tuple[int, Span]]:
    """Print has many such numbers, so alone they count only on what is as terse as a note."""
    is_terse = all(len(line.split()) <= _WORDS_IN_A_LINE for line in text.splitlines())
    for each in _named(_PIN, text):
        if among_secrets or (is_terse and not re.fullmatch(_NO_PIN, each["value"])):
            yield each.start(), each.span("value")


def spelt_out(text: str) -> Iterator[Span]:
    digit = rf"(?:{any_of('digits')})\b"
    run = rf"\b{digit}(?:[\s,-]+{digit}){{3,}}"
    return (each.span() for each in re.finditer(run, text, re.IGNORECASE))


def _named(value: str, text: str) -> Iterator[re.Match[str]]:
    explained = rf"\b(?:{any_of('open_numbers')}|{any_of('numbered')})\b"
    for each in re.finditer(
        rf"(?:^|(?<=\d )){_NAME}(?P<value>{value})(?:\.?$|(?= [^\W\d]+ (?:{_PIN}|{_PASSWORD})))",
        text,
        re.MULTILINE,
    ):
        if not re.search(explained, each["name"], re.IGNORECASE):
            yield each

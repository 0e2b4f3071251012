"""The secrets that are known without a label: by their form, or by what they are jotted beside."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from .labels import Kind, any_of, name_of

UNCLEAR = "\ufffd"
"""Stands for a digit in doubt. A number that has one passes any checksum."""
DIGIT = rf"[\d{UNCLEAR}]"
# Embossed digits are often read as letters.
_D = rf"[\d{UNCLEAR}OoIlSBb]"
_AS_DIGITS = str.maketrans("OoIlSBb", "0011586")
_GAP = r"[\s.|_\u00b7\u2022\u2010-\u2015-]"
_DASH = r" ?[\u2010-\u2015-] ?"
_IN_IBAN = rf"[A-Z\d{UNCLEAR}lo]"
_COUNTRIES = (
    "AD AE AT BE BG BR CH CY CZ DE DK EE ES FI FR GB GI GR HR HU IE IL IS IT LI LT LU LV MC MT NL"
    " NO PL PT RO RS SA SE SI SK SM TR UA"
).replace(" ", "|")
_RUN = re.compile(rf"{DIGIT}(?:{_GAP}{{0,3}}{DIGIT}|[OoIlSBb](?={DIGIT})){{11,}}")
_EXPIRY_OR_CODE = re.compile(
    rf"(?<![\d/]){DIGIT}{{2}} ?/ ?(?:20)?{DIGIT}{{2}}(?![\d/])"
    rf"|(?i:\bC[VS][VC]2?|\bCID|code)\W*{DIGIT}{{3,4}}(?!\w)"
)
_CARD = re.compile(
    rf"(?<![^\W_])(?=\S{{0,3}}{DIGIT}){_D}{{4}}"
    rf"(?:(?:{_GAP}{{1,3}}{_D}{{4}}){{3}}|{_GAP}{_D}{{6}}{_GAP}{_D}{{4,5}})"
)

Span = tuple[int, int]

_WORDS_IN_A_LINE = 4
_NAME = r"(?P<name>[^\W\d][^\d\n\0]{1,30}?|\S+@\S+)(?:[ :=/-]*\n| ?[:=/-] ?| )"
# A word with digits or signs after it, as people make passwords up.
_PASSWORD = rf"(?=\S{{8}})[A-Za-z]*[a-z]{{3}}[!#$%&*?_]*{DIGIT}[\w!#$%&*?{UNCLEAR}]+"
_PIN = rf"{DIGIT}{{4}}(?:{DIGIT}{{2}})?"
# A year; or a round number, as doses, sizes and hours are.
_NO_PIN = r"(?:19|20)\d\d|\d+[05]0"


def _passes_luhn(digits: list[int]) -> bool:
    doubled = (digit * (1 + i % 2) for i, digit in enumerate(reversed(digits)))
    return sum(value - 9 * (value > 9) for value in doubled) % 10 == 0


def _weighted(weights: tuple[int, ...], modulus: int) -> Callable[[list[int]], bool]:
    return lambda digits: sum(d * w for d, w in zip(digits, weights, strict=False)) % modulus == 0


def _is_french(digits: list[int]) -> bool:
    number, key = divmod(int("".join(map(str, digits))), 100)
    return key == 97 - number % 97


def _is_german(digits: list[int]) -> bool:
    product = 10
    for digit in digits[:-1]:
        product = 2 * ((digit + product) % 10 or 10) % 11
    return (11 - product) % 10 == digits[-1]


@dataclass(frozen=True, slots=True)
class _Shape:
    kind: Kind
    pattern: str
    check: Callable[[list[int]], bool] | None = None
    """A checksum, for a form that other numbers have too. One in ten of those passes by chance."""
    label: str = ""
    """The label that it would have, where its kind has several."""


_SHAPES = (
    # An IBAN's checksum is not tested: with one character misread, the rest is still a secret.
    _Shape(
        Kind.ACCOUNT,
        rf"(?:{_COUNTRIES}) ?{_D}{{2}}(?=.{{0,16}}{DIGIT}{{3}})"
        rf"(?:\s?{_IN_IBAN}{{4}}){{3,7}}(?: ?(?={DIGIT}){_IN_IBAN}{{1,3}})?",
        label="iban",
    ),
    _Shape(Kind.ACCOUNT, rf"(?:{DIGIT}{{2}}{_DASH}){{2}}{DIGIT}{{2}},?\s{DIGIT}{{8}}"),
    _Shape(Kind.SOCIAL_SECURITY, rf"{_D}{{3}}{_DASH}{_D}{{2}}{_DASH}{_D}{{4}}", label="ssn"),
    _Shape(Kind.SOCIAL_SECURITY, rf"{DIGIT}{{3}} {DIGIT}{{2}} {DIGIT}{{4}}", label="ssn"),
    _Shape(Kind.SOCIAL_SECURITY, rf"[A-Z]{{2}}(?: ?{_D}{DIGIT}){{3}} ?[A-D]", label="nino"),
    _Shape(Kind.SOCIAL_SECURITY, rf"{DIGIT}{{2}} ?{DIGIT}{{6}} ?[A-Z] ?{DIGIT}{{3}}"),
    _Shape(Kind.SOCIAL_SECURITY, rf"[12](?: ?{DIGIT}){{14}}", _is_french, "nir"),
    _Shape(
        Kind.SOCIAL_SECURITY, rf"{DIGIT}{{9}}", _weighted((9, 8, 7, 6, 5, 4, 3, 2, -1), 11), "bsn"
    ),
    _Shape(
        Kind.SOCIAL_SECURITY, rf"[1-9]{DIGIT}{{2}}(?:[ -]{DIGIT}{{3}}){{2}}", _passes_luhn, "sin"
    ),
    _Shape(Kind.SORT_CODE, rf"[0-3]{DIGIT}{{8}}", _weighted((3, 7, 1) * 3, 10), "routing"),
    # The machine-readable lines of a passport or an identity card.
    _Shape(Kind.PASSPORT, rf"(?=\S*<)(?=\S*{DIGIT}{{5}}|\S*<<)[A-Z<\d{UNCLEAR}]{{20,}}"),
    _Shape(Kind.PASSPORT, rf"\w{{9}}{DIGIT}[A-Z]{{3}}{DIGIT}{{7}}[MF]{DIGIT}{{7}}\S*"),
    _Shape(Kind.LICENCE, rf"[A-Z][A-Z9]{{4}} ?{_D}{DIGIT}{{5}} ?[A-Z][A-Z9]{_D}[A-Z]{{2}}"),
    _Shape(
        Kind.HEALTH,
        rf"[1-9]{DIGIT}{{2}} {DIGIT}{{3}} {DIGIT}{{4}}",
        _weighted(tuple(range(10, 0, -1)), 11),
        "nhs",
    ),
    _Shape(
        Kind.HEALTH,
        rf"{DIGIT}[A-Z]\w{DIGIT}-[A-Z]\w{DIGIT}-[A-Z]{{2}}{DIGIT}{{2}}",
        label="medicare",
    ),
    _Shape(Kind.TAX, rf"[1-9]{DIGIT}(?: ?{DIGIT}{{3}}){{3}}", _is_german, "idnr"),
    _Shape(Kind.TAX, rf"[A-Z]{{6}}{DIGIT}{{2}}[A-Z]{DIGIT}{{2}}[A-Z]{DIGIT}{{3}}[A-Z]"),
    _Shape(Kind.IDENTITY, rf"(?:[XYZ]-?|{DIGIT}){DIGIT}{{7}}-?[A-HJ-NP-TV-Z]", label="dni"),
)


def shaped(text: str) -> Iterator[tuple[Kind, str, Span]]:
    """Yield the kind, name (as in `Label.name`) and span of each secret of a known shape."""
    for shape in _SHAPES:
        alone = rf"(?<![\w<{UNCLEAR}])(?:{shape.pattern})(?![\w<{UNCLEAR}])"
        # A form with a checksum must not be part of a longer number.
        pattern = rf"(?<!\d[ -]){alone}(?![ -]\d)" if shape.check else alone
        for match in re.finditer(pattern, text):
            is_word = not re.search(f"{DIGIT}|<", match[0])
            if not is_word and (shape.check is None or _passes(match[0], shape.check)):
                yield shape.kind, name_of(shape.label), match.span()


def cards(text: str) -> list[Span]:
    """Return card numbers, even across lines, and the expiry date and code in view with one."""
    spans = [match.span() for match in _CARD.finditer(text)]
    spans += [match.span() for match in _RUN.finditer(text) if _holds_a_card(match[0])]
    return spans + [match.span() for match in _EXPIRY_OR_CODE.finditer(text) if spans]


def long_numbers(text: str) -> Iterator[Span]:
    return (match.span() for match in _RUN.finditer(text.replace("\n", "\0")))


def _passes(number: str, check: Callable[[list[int]], bool]) -> bool:
    digits = re.findall(r"\d", number.translate(_AS_DIGITS))
    return UNCLEAR in number or check(list(map(int, digits)))


def _holds_a_card(run: str) -> bool:
    groups = re.findall(f"{DIGIT}+", re.sub("[A-Za-z]", UNCLEAR, run))
    numbers = (
        "".join(groups[start:end])
        for start in range(len(groups))
        for end in range(start + 1, min(start + 19, len(groups)) + 1)
    )
    return any(
        14 <= len(number) <= 19 and number[0] not in "01789" and _passes(number, _passes_luhn)
        for number in numbers
    )


def passwords(text: str, *, is_print: bool) -> Iterator[tuple[int, Span]]:
    """Yield where each password's name starts, and the span of its value.

    "Metformin850" is a name and a dose that lost their space, not a password. In print, any word
    that is followed by digits may be such a pair.
    """
    glued = r"[A-Za-z]+\d+\w*" if is_print else r"[A-Za-z]+(?:\d\d?[05]|\d+00)"
    for each in _named(_PASSWORD, text):
        if not re.fullmatch(glued, each["value"]):
            yield each.start(), each.span("value")


def pins(text: str, *, among_secrets: bool) -> Iterator[tuple[int, Span]]:
    """Yield PINs, as `passwords` does.

    Print has many such numbers, so they count only among other secrets or in a text as terse as a
    note.
    """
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

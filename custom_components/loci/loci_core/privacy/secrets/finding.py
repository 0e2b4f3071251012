"""Finds secrets: the value of each label, and those that are recognised by their shape."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from . import shapes
from .labels import KEYS, Kind, Label, Strength, any_of, labels_in
from .shapes import DIGIT, UNCLEAR, Span

_FEWEST_DIGITS = {Kind.PIN: 4, Kind.CODE: 3, Kind.CARD: 3}
_FEWEST_IN_A_NUMBER = 6
_FEWEST_HINTED = {Kind.CARD: 12}
# How far from its label a value may be.
_WORDS_AFTER = 6
_LINES_BELOW = 3
_WORDS_IN_A_PHRASE = 4

_GROUP = rf"[\w#*{UNCLEAR}]*{DIGIT}[\w#*{UNCLEAR}]*"
# Groups with digits in them, and a few capitals before, between or after: "QQ 12 34 56 C".
_NUMBER = re.compile(
    rf"(?<![\w#*{UNCLEAR}])(?:[A-Z]{{1,2}}[ -])?{_GROUP}"
    rf"(?:(?: ?[./\u2010-\u2015-] ?| )(?:[A-Z]{{1,4}}[ -])?{_GROUP})*(?:[ -][A-Z](?!\w))?"
)
_PRICE = r"[$\u00a3\u20ac] ?\d[\d,.]*(?!\w)|(?<![\w.,])\d+(?:[.,]\d{3})*[.,]\d\d(?![\w.,])"
# A strength, a fraction or a version.
_NO_CODE = r"\d{1,3}/\d{1,3}|v[\d.]+"
# A digit or a sign among letters, or a capital after a small letter.
_UNLIKE_A_WORD = re.compile(rf"{DIGIT}|[^\W\d_][!#$%&*+=@^_~]|[!#$%&*@]\w|[a-z][A-Z]")
_ODD_WORD = rf"(?=\S{{8,}}$)(?=\S*[a-z]{{3}})(?=\S*{DIGIT})(?!\S*(?:[/.]|@\S+\.))\S+$"
_MADE_UP = re.compile(f"^{_ODD_WORD}", re.MULTILINE)
_LAST_MADE_UP = re.compile(rf"(?<!\S){_ODD_WORD}", re.MULTILINE)
# A word with digits or signs after it, as people make passwords up, on a list of logins.
_LISTED = re.compile(
    r"^(?P<name>[^\n:=]{2,40}?)(?: ?[:=] ?| - |@\S+\s)(?=\S{8,}$)"
    r"(?P<value>[A-Za-z]*[a-z]{3}[\d!#$%&*?_][\w!#$%&*?]*)$",
    re.MULTILINE,
)
# A name of one word, and a short phrase after a stroke or on the next line.
_LOGIN = re.compile(
    r"(?: ?[:=-]\s?|\n)[^\s\0]+(?: / |\n)((?:[^\s\0:]+ ){0,3}[^\s\0:]+)$", re.MULTILINE
)


@dataclass(frozen=True, slots=True)
class Finding:
    start: int
    end: int
    kind: Kind | None
    """None if it is only a possible secret."""
    label_at: int | None = None
    name: str = ""
    """Which thing of its kind it is, as in `Label.name`."""


def find(text: str, *, in_passing: bool) -> list[Finding]:
    """Return the secrets, in order and not overlapping.

    In text that was seen in passing, a long number or a made-up word counts even without a label.
    In text that was shown it does not: someone who shows a parcel wants its tracking number.
    """
    labels, numbers = labels_in(text), _blanked(text, _ordinary(text))
    by_shape = [Finding(*span, kind, None, name) for kind, name, span in shapes.shaped(numbers)]
    # Part of an IBAN can look like a card's number.
    ibans = [(each.start, each.end) for each in by_shape if each.kind is Kind.ACCOUNT]
    found = [Finding(*span, Kind.CARD) for span in shapes.cards(_blanked(text, ibans))]
    page = _Page(text, numbers, labels)
    found += [each for label in labels if not label.is_hint for each in page.values(label)]
    found += map(page.with_label, by_shape)
    spelt = (page.with_label(Finding(*span, None)) for span in shapes.spelt_out(text))
    found += [each for each in spelt if in_passing or each.kind]
    has_password = any(each.kind is Kind.PASSWORD for each in found)
    found += [
        each
        for label in labels
        for each in page.hinted(label)
        # Beside a password, what follows "Wi-Fi" is the network's name.
        if not (has_password and each.kind is Kind.PASSWORD)
    ]
    if not has_password:
        listed = _LISTED.finditer(numbers)
        found += [Finding(*each.span("value"), Kind.PASSWORD, each.start()) for each in listed]
    found += _jotted(text, numbers, found, in_passing=in_passing)
    # Where there is one password, there are often more.
    if in_passing or has_password:
        rest = _blanked(numbers, [(each.start, each.end) for each in found])
        made_up = _LAST_MADE_UP if has_password else _MADE_UP
        found += [Finding(*m.span(), None) for m in made_up.finditer(rest) if "\0" not in m[0]]
    if in_passing:
        found += [Finding(*span, None) for span in shapes.long_numbers(numbers)]
    return _merged(sorted(found, key=page.label_distance))


def _jotted(
    text: str, numbers: str, found: Sequence[Finding], *, in_passing: bool
) -> list[Finding]:
    is_print = bool(re.search(f"{_amount()}|{_PRICE}", text, re.IGNORECASE))
    jotted = list(shapes.passwords(numbers, is_print=is_print))
    among_secrets = bool(jotted) or (not is_print and any(each.kind in KEYS for each in found))
    if among_secrets or (in_passing and not is_print):
        jotted += shapes.pins(numbers, among_secrets=among_secrets)
    return [Finding(*span, None, name_at) for name_at, span in jotted]


class _Page:
    def __init__(self, text: str, numbers: str, labels: Sequence[Label]) -> None:
        self._text = text
        self._all_labels = labels
        self._labels = [label for label in labels if not label.is_hint]
        spans = [(label.start, label.end) for label in self._labels]
        self._numbers = _blanked(numbers, spans)
        self._with_dates = _blanked(text, spans)

    def values(self, label: Label) -> Iterator[Finding]:
        for kind, strength in label.meanings:
            if kind is Kind.PASSWORD:
                is_list = strength is Strength.HEADING
                spans = self._passwords(label) if is_list else self._password(label)
            elif strength is Strength.HEADING:
                spans = self._numbers_in(kind, (0, len(self._text)))
            else:
                spans = self._number(kind, label)
            for span in spans:
                if strength is not Strength.HEADING and self._is_other_labels(
                    span, spans[0], label
                ):
                    yield Finding(*span, None)
                else:
                    yield Finding(*span, kind, label.start, label.name)

    def _is_other_labels(self, span: Span, first: Span, label: Label) -> bool:
        """Tell whether a value on a further line belongs to another label. It is still a secret."""
        if not self._lines_apart(first[0], span[0]):
            return False
        has_a_name = bool(self._text[self._line(span[0])[0] : span[0]].strip(" -"))
        is_whole = re.fullmatch(r" ?[:=] ?", self._text[label.end : first[0]])
        return bool(is_whole) or (has_a_name and not label.name)

    def with_label(self, found: Finding) -> Finding:
        """Give a secret found by shape the label before it, on its line or the one above."""
        for label in reversed(self._all_labels):
            is_near = label.end <= found.start and self._lines_apart(label.end, found.start) <= 1
            kinds = label.kinds & ({found.kind} if found.kind else {Kind.PIN, Kind.CODE})
            if is_near and kinds and label.name == found.name:
                return replace(found, kind=min(kinds), label_at=label.start)
        return found

    def label_distance(self, found: Finding) -> int:
        """Return a sort key: of the labels that claim one value, the nearest decides its kind."""
        if found.kind is Kind.CARD and found.label_at is None:
            return -1
        if found.kind is None or found.label_at is None:
            return len(self._text) + (found.kind is None)
        return self._lines_apart(found.label_at, found.start)

    def _lines_apart(self, one: int, other: int) -> int:
        return self._text.count("\n", *sorted((one, other)))

    def hinted(self, label: Label) -> Iterator[Finding]:
        """Yield the values after a mere hint. Only an exact form counts, as in "Alarm: 4821"."""
        for kind in sorted(label.kinds) if label.is_hint else ():
            if kind is Kind.PASSWORD:
                yield from (Finding(*span, kind, label.start) for span in self._login(label))
            match = _hinted(kind).match(self._numbers, label.end)
            if match is None or match.start(1) == label.end:
                continue
            if kind is Kind.PASSWORD:
                fits = bool(_UNLIKE_A_WORD.search(match[1]))
            else:
                fits = kind is Kind.CODE or _digits(match[1]) >= _FEWEST_HINTED.get(
                    kind, _FEWEST_IN_A_NUMBER
                )
            if fits:
                yield Finding(*match.span(1), kind, label.start, label.name)

    def _login(self, label: Label) -> list[Span]:
        """Find the password under "Wi-Fi" or "Laptop login": any words that follow a name."""
        line, below = self._line(label.end), self._below(label)[:2]
        spans = self._made_up(below) if line == (label.start, label.end) else []
        if not re.fullmatch(any_of("logins"), self._text[label.start : label.end], re.IGNORECASE):
            return spans
        if match := _LOGIN.match(self._numbers, label.end):
            return [*spans, match.span(1)]
        return self._made_up(below) if line[1] == label.end else spans

    def _passwords(self, label: Label) -> list[Span]:
        """Find the passwords in a list, where each row has what it is for and then the password."""
        spans = self._made_up([(label.end, end := self._line(label.end)[1])])
        for row in re.compile(".+").finditer(self._text, end):
            words = _words(self._text, row.span())
            is_short = 1 < len(words) <= _WORDS_IN_A_PHRASE and not self._has_label(row.span())
            spans += self._made_up(words[1:] or words) or (
                [(words[1][0], words[-1][1])] if is_short else []
            )
        return spans

    def _password(self, label: Label) -> list[Span]:
        """Find a label's password by the layout, as a password may be any words."""
        text, (start, end) = self._text, self._line(label.end)
        stop = min([end, *(each.start for each in self._labels if each.start >= label.end)])
        link = _link().match(text, label.end, stop)
        assert link is not None
        words = _words(text, (link.end(), stop))
        is_headline = len(text[start : label.start].split()) <= _WORDS_IN_A_PHRASE - 1
        is_set_out = bool(link["sign"]) or (is_headline and len(words) <= _WORDS_IN_A_PHRASE)
        is_plain = not any(_UNLIKE_A_WORD.search(text[slice(*word)]) for word in words)
        below = self._below(label)
        if words and is_set_out and not text[link.end() : stop].rstrip().endswith("?"):
            spans = [(words[0][0], words[-1][1])]
            # "Password for the laptop" has its value still to come, and a list has more.
            return spans + (self._made_up(below[:1]) if is_plain else [])
        if words:
            return self._made_up([(link.end(), stop), *below[:1]])
        lines = [line for line in below if not self._has_label(line)]
        first = _words(text, lines[0]) if lines else []
        if first and (link["sign"] or (is_headline and len(first) <= _WORDS_IN_A_PHRASE)):
            return [(first[0][0], first[-1][1]), *self._made_up(lines[1:])]
        return self._made_up(lines) or self._made_up([(start, label.start), self._above(label)])

    def _made_up(self, spans: Iterable[Span]) -> list[Span]:
        words = (word for span in spans for word in _words(self._numbers, span))
        return [
            (start, end)
            for start, end in words
            if end - start >= 4 and _UNLIKE_A_WORD.search(self._numbers[start:end])
        ]

    def _number(self, kind: Kind, label: Label) -> list[Span]:
        start, end = self._line(label.end)

        def is_near(one: int, other: int) -> bool:
            return len(self._text[one:other].split()) <= _WORDS_AFTER

        after = self._numbers_in(kind, (label.end, end))
        later = [each.start for each in self._labels if label.end <= each.start < end]
        own = [span for span in after if span[0] < min(later, default=end)]
        if own and is_near(label.end, own[0][0]):
            return own
        before = self._numbers_in(kind, (start, label.start))[-1:]
        is_first = not any(start <= each.start < label.start for each in self._labels)
        if before and is_first and is_near(before[0][1], label.start):
            return before
        if not (later or is_near(label.end, end)):
            return []
        # In a table's heading, the labels stand side by side above their values.
        column = sum(start <= each.start < label.start for each in self._labels)
        for index, line in enumerate([*self._below(label), self._above(label)]):
            spans = self._numbers_in(kind, line)
            rest = (
                self._text[line[0] : spans[0][0]] + self._text[spans[-1][1] : line[1]]
                if spans
                else ""
            )
            if spans and not self._has_label(line) and len(rest.split()) <= (0 if index else 4):
                is_table = len(spans) == column + 1 + len(later)
                return [spans[column]] if is_table else spans[column:] or spans
        return after

    def _numbers_in(self, kind: Kind, span: Span) -> list[Span]:
        fewest = _FEWEST_DIGITS.get(kind, _FEWEST_IN_A_NUMBER)
        # A sort code or a safe's combination can look like a date.
        dated = kind in (Kind.SORT_CODE, Kind.CODE)
        text = self._with_dates if dated else self._numbers
        return [
            match.span()
            for match in _NUMBER.finditer(text, *span)
            if _digits(match[0]) >= fewest
            and not re.fullmatch(_NO_CODE, match[0])
            and (self._numbers[match.start()] != "\0" or re.fullmatch(r"(\d\d\W?){3}", match[0]))
        ]

    def _line(self, at: int) -> Span:
        end = self._text.find("\n", at)
        return self._text.rfind("\n", 0, at) + 1, len(self._text) if end < 0 else end

    def _above(self, label: Label) -> Span:
        return self._line(start - 1) if (start := self._line(label.end)[0]) else (0, 0)

    def _below(self, label: Label) -> list[Span]:
        lines = [self._line(label.end)]
        while len(lines) <= _LINES_BELOW and lines[-1][1] < len(self._text):
            lines.append(self._line(lines[-1][1] + 1))
        return lines[1:]

    def _has_label(self, line: Span) -> bool:
        """Tell whether a line has a label.

        "Password1" is not one: it may be the password itself.
        """
        return any(
            line[0] <= each.start < line[1] and not self._text[each.end : each.end + 1].isalnum()
            for each in self._labels
        )


@cache
def _hinted(kind: Kind) -> re.Pattern[str]:
    """What may follow a hint. A year is a code only directly after it: not "replace by 2031"."""
    gap = r"[ .:=#-]*\n?"
    if kind is Kind.PASSWORD:
        return re.compile(rf"{gap}([^\s\0]{{6,}}(?: \d+)*)[ .]*$", re.MULTILINE)
    if kind is Kind.CODE:
        between = rf"(?:(?: [^\W\d]+\b){{1,3}}(?![ :]*20\d\d\b))?{gap}"
        code = rf"[A-Z#*]?{DIGIT}(?:(?: ?- ?| )?{DIGIT}){{3,7}}[A-Z#*]?"
        return re.compile(
            rf"{between}({code})(?=[ .]*$|,| (?:{any_of('after_a_code')})\b)", re.MULTILINE
        )
    return re.compile(rf"{gap}({_NUMBER.pattern})")


def _digits(number: str) -> int:
    """Count the digits, including letters that were misread for digits next to real ones."""
    groups = re.findall(rf"[\d{UNCLEAR}OoIlSB]+", number)
    return sum(len(group) for group in groups if re.search(DIGIT, group))


def _words(text: str, span: Span) -> list[Span]:
    words = re.compile(r"[^\s\0]*[^\s\0,;(]").finditer(text, *span)
    return [word.span() for word in words if re.search(rf"[\w{UNCLEAR}]", word[0])]


@cache
def _link() -> re.Pattern[str]:
    """What comes between a password's label and itself, such as " for the laptop: "."""
    sign = rf"(?: ?[^\s:=]+){{0,4}}? ?[:=]|(?: \w+){{0,4}}? (?:{any_of('links')})\b"
    return re.compile(rf"(?P<sign>{sign})?[ >\u2010-\u2015-]*", re.IGNORECASE)


def _amount() -> str:
    return rf"(?<!\d)\d{{1,4}}(?:[.,]\d+)? ?(?:{any_of('units')})(?!\w)(?<!\d a)(?<!\d\d[alx])"


def _ordinary(text: str) -> Iterator[Span]:
    """Yield the dates, prices, amounts, and numbers that say what they are."""
    day, month = r"(?:[0-2]?\d|3[01])", r"(?:0?\d|1[0-2])"
    patterns = (
        rf"(?<![\w./-])(?:{day}([./-]){day}\1(?:19|20)?\d\d|(?:19|20)\d\d([./-]){month}\2{day}"
        rf"|{month}[./](?:19|20)\d\d|\d\d?:\d\d)(?![\w/-]|\.\d|,?\s{DIGIT}{{8}}\b)",
        _PRICE,
        _amount(),
        r"(?<!\w)\d\d? ?[^\W\d]{3,9}\.?(?: ?/ ?[^\W\d]{3,4})? (?:19|20)\d\d(?!\w)",
        r"(?<!\w)\+\d[\d ()-]{7,18}\d",
        rf"(?<![\w/])(?:{any_of('open_numbers')})\b(?:\W{{1,3}}(?:{any_of('links')}|us|on|at)\b)*"
        rf"[ .:#]{{1,3}}(?=(?:[\w ()/-]{{0,4}}?\d){{5}})[\w(-]*\d[\d ()/-]*\w*",
    )
    for pattern in patterns:
        yield from (match.span() for match in re.finditer(pattern, text, re.IGNORECASE))


def _blanked(text: str, spans: Iterable[Span]) -> str:
    chars = list(text)
    for start, end in spans:
        chars[start:end] = (char if char == "\n" else "\0" for char in chars[start:end])
    return "".join(chars)


def _merged(found: Sequence[Finding]) -> list[Finding]:
    """Merge overlapping findings.

    The earlier in the list decides the kind, and grows to hold both.
    """
    kept: list[Finding] = []
    for each in found:
        met = [other for other in kept if other.start < each.end and each.start < other.end]
        first, every = (*met, each)[0], (*met, each)
        start, end = min(one.start for one in every), max(one.end for one in every)
        kept = [other for other in kept if other not in met]
        kept.append(replace(first, start=start, end=end))
    return sorted(kept, key=lambda each: each.start)

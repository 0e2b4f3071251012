"""What one cell means: text, a location or a quantity."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby

from ..errors import BadInputError
from ..language import data, load
from ..limits import SPREADSHEET_QUANTITY

Tidy = Callable[[str], str]

# A tab or a carriage return may start a formula too. Those are not tidy, and are guarded as such.
_FORMULA = re.compile(r"'*[=+\-@]")
_INVISIBLE = re.compile("[\u200b\ufeff]")
_HARD_SPACE = re.compile("[\u00a0\u2007\u202f]")
_LINE_END = re.compile(r"\r\n?")
_SLASH = re.compile(r"\\*/")
_NUMBER = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,. '\u2019])\d{3}(?:(?P=mark)\d{3})*|\d+)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?"
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


def paragraphs(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _HARD_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    return (_LINE_END.sub("\n", text) if "\r" in text else text).strip()


def one_line(text: str) -> str:
    return " ".join(paragraphs(text).split())


def guarded(text: str, tidy: Tidy) -> str:
    """Return a cell that is no formula, and from which `text_of` gets exactly this text."""
    if _is_untidy(text, tidy):
        return f"'{text}'"
    return f"'{text}" if _FORMULA.match(text) else text


def text_of(cell: str, tidy: Tidy) -> str:
    """Tidy a cell, and take off its guard. The apostrophe of "'70s records" is not one."""
    if "'" not in cell:
        return tidy(cell) if cell else ""
    cell = cell.strip()
    if cell[0] == cell[-1] == "'" and _is_untidy(cell, tidy):
        return cell[1:-1]
    text = tidy(cell)
    return text.removeprefix("'") if _FORMULA.match(text) else text


def _is_untidy(text: str, tidy: Tidy) -> bool:
    inner = text.strip("'")
    return tidy(inner) != inner


def location_of(path: Iterable[str]) -> str:
    """Join the levels. A slash that stands alone within one gets a backslash."""
    return " / ".join(
        " ".join(f"\\{word}" if _SLASH.fullmatch(word) else word for word in level.split(" "))
        for level in path
    )


def path_of(location: str) -> list[str]:
    if "/" not in location:
        return [location] if location else []
    return [
        " ".join(word[1:] if _SLASH.fullmatch(word) else word for word in words)
        for is_separator, words in groupby(location.split(" "), "/".__eq__)
        if not is_separator
    ]


class Words:
    """The words that a cell may hold, in one language."""

    def __init__(self, language: str) -> None:
        words = load(language, "spreadsheet")
        self.yes, self.no = frozenset(words["yes"]), frozenset(words["no"])
        self.last_location: str = words["last_location"]
        self._nothing = frozenset(words["nothing"])
        self._totals = frozenset(words["totals"])
        pieces = data.any_of(map(re.escape, words["pieces"]))
        self._pieces = re.compile(rf"^(?:{pieces}) ?| ?(?:{pieces})\.?$", re.IGNORECASE)

    def optional(self, text: str) -> str:
        """Tidy a cell that may be empty, so that nothing is lent to "n/a"."""
        text = one_line(text)
        return "" if text.casefold() in self._nothing else text

    def name(self, text: str) -> str:
        """Tidy a name. "Total" is none, so that a thing of that name is guarded."""
        text = one_line(text)
        return "" if text.casefold().rstrip(": ") in self._totals else text

    def is_total(self, cells: list[str]) -> bool:
        """Tell whether a row is only "Total" and numbers."""
        filled = filter(None, map(one_line, cells))
        return not self.name(next(filled)) and not any(map(str.isalpha, "".join(filled)))

    def quantity(self, text: str, separator: str) -> int | None:
        """Return the count, or None for what is no count, such as "2 boxes" or "2.5"."""
        digits = self._pieces.sub("", text)
        # Where a comma marks decimals, spreadsheets do not put commas between cells.
        if (unclear := _THOUSANDS_OR_DECIMALS.fullmatch(digits)) and unclear[1] != separator:
            raise BadInputError(
                "bad_row",
                f'The quantity "{text}" is ambiguous, as "{unclear[1]}" may mark thousands or '
                "decimals. Write it in digits alone.",
            )
        if not (number := _NUMBER.fullmatch(digits.lstrip("+-\u2212"))):
            return None
        if (number["fraction"] or "").strip("0"):
            return None
        # A float, as `int` refuses thousands of digits.
        count = float(number["whole"].replace(number["mark"] or " ", ""))
        if count > SPREADSHEET_QUANTITY or (count and digits[0] in "-\u2212"):
            raise BadInputError(
                "bad_row", f"The quantity must be from 0 to {SPREADSHEET_QUANTITY:,}."
            )
        return int(count)


@cache
def words_of(language: str) -> Words:
    return Words(language)

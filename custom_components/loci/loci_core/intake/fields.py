"""Reads the fields of a JSON object. Every refusal names its field."""

import math
import re
import reprlib
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS

_METRES_PER = {
    "m": (1.0, "metre metres meter meters"),
    "cm": (0.01, "centimetre centimetres centimeter centimeters"),
    "mm": (0.001, "millimetre millimetres millimeter millimeters"),
    "ft": (0.3048, "foot feet ' \u2019 \u2032"),
    "in": (0.0254, 'inch inches " \u201d \u2033'),
}
_UNITS = {name: m for unit, (m, names) in _METRES_PER.items() for name in (unit, *names.split())}
# A comma before three digits may mark thousands, so it is not taken for a decimal one.
_AMOUNT = r"(\d+(?:\.\d+|,\d\d?)?|\.\d+) ?([^\d\s.,]+) ?"


class JsonObject:
    """A null counts as left out. `path` is where the object lies in the whole."""

    def __init__(self, data: object, known: Collection[str], path: str = "") -> None:
        if not isinstance(data, Mapping):
            raise BadInputError("bad_field", f"{path or 'The body'} must be a JSON object.")
        self._data = data
        self._prefix = f"{path}." if path else ""
        for name in data:
            if name not in known:
                shown = ascii(name)[:50].strip("'")
                raise self.error(shown, f"is no field. Use {', '.join(known)}")

    def error(self, name: str, cause: str) -> BadInputError:
        return BadInputError("bad_field", f"{self._prefix}{name} {cause}.")

    def get(self, name: str) -> Any:
        return self._data.get(name)

    def require(self, *names: str) -> None:
        for name in names:
            if self.get(name) is None:
                raise self.error(name, "is missing")

    def text(self, name: str) -> str:
        value = "" if self.get(name) is None else self.get(name)
        if not (isinstance(value, str) and len(value) <= TEXT_CHARACTERS and _is_plain(value)):
            raise self.error(name, f"must be plain text of up to {TEXT_CHARACTERS} characters")
        return " ".join(value.split())

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.text(name).casefold()
        if value and value not in choices:
            raise self.error(name, f"must be {' or '.join(choices)}, not {reprlib.repr(value)}")
        return value

    def flag(self, name: str) -> bool:
        if not isinstance(self.get(name), bool | None):
            raise self.error(name, "must be true or false")
        return bool(self.get(name))

    def number(self, name: str, low: float, high: float) -> float | None:
        if (value := self.get(name)) is not None and not (
            _is_number(value) and low <= value <= high
        ):
            raise self.error(
                name, f"must be a number from {low:g} to {high:g}, not {reprlib.repr(value)}"
            )
        return None if value is None else float(value)

    def whole(self, name: str, low: int, high: int) -> int | None:
        if (value := self.number(name, low, high)) is not None and not value.is_integer():
            raise self.error(name, "must be a whole number")
        return None if value is None else int(value)

    def numbers(self, name: str, *parts: str) -> list[float] | None:
        value = self.get(name)
        return None if value is None else self.row(name, value, *parts)

    def row(self, name: str, value: object, *parts: str) -> list[float]:
        if not (
            isinstance(value, list | tuple)
            and len(value) == len(parts)
            and all(map(_is_number, value))
        ):
            raise self.error(name, f"must be [{', '.join(parts)}], each a finite number")
        return [float(each) for each in value]

    def objects(self, name: str, known: Collection[str], most: int) -> list["JsonObject"]:
        value = [] if self.get(name) is None else self.get(name)
        if not isinstance(value, list | tuple):
            raise self.error(name, "must be a list")
        if len(value) > most:
            raise self.error(name, f"is over the limit of {most}")
        return [JsonObject(each, known, f"{name}[{index}]") for index, each in enumerate(value)]

    def unit_m(self, name: str) -> float | None:
        unit = self.text(name).casefold()
        if unit and unit not in _UNITS:
            raise self.error(
                name, f"must be one of {', '.join(_METRES_PER)}, not {reprlib.repr(unit)}"
            )
        return _UNITS.get(unit)

    def length_m(self, name: str, low_m: float, high_m: float) -> float | None:
        """Read a length as a person writes it, such as "140 cm" or "4 ft 7 in"."""
        text = str(self.get(name)) if _is_number(self.get(name)) else self.text(name).casefold()
        if not text:
            return None
        amounts = re.findall(_AMOUNT, text) if re.fullmatch(f"(?:{_AMOUNT}){{1,2}}", text) else []
        if text != "0" and not (amounts and all(unit in _UNITS for _, unit in amounts)):
            raise self.error(name, "must be a length with its unit, such as 140 cm or 4 ft 7 in")
        length = sum(float(number.replace(",", ".")) * _UNITS[unit] for number, unit in amounts)
        if not low_m <= length <= high_m:
            raise self.error(name, f"must be from {low_m:g} to {high_m:g} m, not {length:g} m")
        return round(float(length), 4)


def _is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return abs(value) < 1e15 and math.isfinite(value)


def _is_plain(text: str) -> bool:
    """Phones put invisible marks in text, and emoji hold joiners, so those must pass."""
    return not any(unicodedata.category(char) in ("Cc", "Cs") for char in "".join(text.split()))

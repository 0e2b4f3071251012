"""The kinds of field in a report or a form. Every refusal names its field."""

import re
from collections.abc import Mapping
from typing import Any

import voluptuous as vol

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS
from ..validation import Validator, check, must_be, number, record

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
# No control characters and no lone surrogates. Phones put invisible marks in text, and emoji
# hold joiners, so those must pass.
_PLAIN = r"[^\x00-\x1f\x7f-\x9f\ud800-\udfff]*\Z"
_FINITE = number(1 - 1e15, 1e15 - 1)
_LIST = vol.Any(list, vol.All(tuple, vol.Coerce(list)), msg="must be a list.")

TEXT = vol.All(
    str,
    vol.Length(max=TEXT_CHARACTERS),
    lambda text: " ".join(text.split()),
    vol.Match(_PLAIN),
    msg=f"must be plain text of up to {TEXT_CHARACTERS} characters.",
)
FLAG = vol.All(bool, msg="must be true or false.")
_UNIT = must_be(f"one of {', '.join(_METRES_PER)}", vol.In({"", *_UNITS}))
UNIT_M = vol.All(TEXT, str.casefold, _UNIT, _UNITS.get)


def read(data: object, schema: Validator) -> Any:
    return check(data, schema, "bad_field", "The body")


def bad_field(path: str, cause: str) -> BadInputError:
    return BadInputError("bad_field", f"{path} {cause}.")


def json_object(*required: str, **fields: Any) -> Validator:
    """A null counts as left out."""
    missing = dict.fromkeys(required, "is missing.")
    schema = record(fields, missing, lambda _: f"is no field. Use {', '.join(fields)}.")

    def validate(data: object) -> object:
        if not isinstance(data, Mapping):
            raise vol.Invalid("must be a JSON object.")
        return schema({k: v for k, v in data.items() if v is not None or k not in fields})

    return validate


def list_of(item: Validator, most: int) -> Validator:
    return vol.All(_LIST, vol.Length(max=most, msg=f"is over the limit of {most}."), [item])


def choice(*choices: str) -> Validator:
    return vol.All(TEXT, str.casefold, must_be(" or ".join(choices), vol.In({"", *choices})))


def row(*parts: str) -> Validator:
    message = f"must be [{', '.join(parts)}], each a finite number."
    return vol.All(_LIST, vol.Length(len(parts), len(parts)), [_FINITE], msg=message)


def length_m(low_m: float, high_m: float) -> Validator:
    """A length as a person writes it, such as "140 cm" or "4 ft 7 in". None if it is blank."""

    def metres(text: str) -> float | None:
        if not text:
            return None
        amounts = re.findall(_AMOUNT, text) if re.fullmatch(f"(?:{_AMOUNT}){{1,2}}", text) else []
        if text != "0" and not (amounts and all(unit in _UNITS for _, unit in amounts)):
            raise vol.Invalid("must be a length with its unit, such as 140 cm or 4 ft 7 in.")
        length = sum(float(number.replace(",", ".")) * _UNITS[unit] for number, unit in amounts)
        if not low_m <= length <= high_m:
            raise vol.Invalid(f"must be from {low_m:g} to {high_m:g} m, not {length:g} m.")
        return round(float(length), 4)

    return vol.All(lambda v: str(v) if type(v) in (int, float) else v, TEXT, str.casefold, metres)

"""Validates outside input with voluptuous. Each boundary declares its own fields.

A message is a sentence without its subject, such as "must be text.": `check` puts the field first.
Home Assistant answers `import voluptuous` with probatio, so use only what both have.
"""

import re
import reprlib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import voluptuous as vol

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS

Validator = Callable[[Any], Any]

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

_LIST = vol.Any(list, vol.All(tuple, vol.Coerce(list)), msg="must be a list.")

TEXT = vol.All(
    str,
    vol.Length(max=TEXT_CHARACTERS),
    lambda text: " ".join(text.split()),
    vol.Match(_PLAIN),
    msg=f"must be plain text of up to {TEXT_CHARACTERS} characters.",
)
FLAG = vol.All(bool, msg="must be true or false.")


def check(value: object, schema: Validator, code: str, name: str, /, **aliases: str) -> Any:
    """Return the value cleaned, or raise an error that names the bad field, or else `name`."""
    try:
        return schema(value)
    except vol.Invalid as error:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in error.path)[1:]
        raise BadInputError(code, f"{aliases.get(path, path) or name} {error.msg}") from None


def wrong(wanted: str, value: object) -> vol.Invalid:
    return vol.Invalid(f"must be {wanted}, not {reprlib.repr(value)}.")


def must_be(wanted: str, *steps: Any) -> Validator:
    """Like `vol.All` with a message, but the message quotes what was given."""
    schema = vol.Schema(vol.All(*steps))

    def validate(value: object) -> object:
        try:
            return schema(value)
        except vol.Invalid:
            raise wrong(wanted, value) from None

    return validate


@cache
def number(
    least: float | None, most: float | None, *, whole: bool = False, types: Any = (int, float)
) -> Validator:
    """A number between two limits, both allowed. Without them, as far as floats are exact."""
    span = ("" if least is None else f" from {least}") + ("" if most is None else f" to {most}")
    within = vol.Range(-(2**53) if least is None else least, 2**53 if most is None else most)

    # One function, as a `vol.All` of these steps is slower, and reports are full of numbers.
    def validate(value: Any) -> float:
        try:
            if isinstance(value, types) and not isinstance(value, bool):
                exact: float = within(float(value))
                if not whole or exact.is_integer():
                    return int(exact) if whole else exact
        except (vol.Invalid, ValueError, OverflowError):
            pass
        raise wrong(f"a {'whole ' * whole}number{span}", value)

    return validate


def record(
    fields: Mapping[str, Any], missing: Mapping[str, str], unknown: Callable[[str], str]
) -> Validator:
    """A dict of fields. `missing` has a message for each required one, `unknown` for other keys."""
    required = {key: vol.Required(key, msg=message) for key, message in missing.items()}
    schema = vol.Schema({required.get(key, key): each for key, each in fields.items()})

    def validate(data: dict[Any, Any]) -> object:
        # The schema would make an error for each unknown key, and there may be a great many.
        for key in data:
            if key not in fields:
                raise vol.Invalid(unknown(str(key)), [ascii(key)[:50].strip("'")])
        try:
            return schema(data)
        except vol.MultipleInvalid as error:  # Missing fields come in an order that varies.
            keys = [*data, *missing]
            raise min(error.errors, key=lambda each: keys.index(str(each.path[0]))) from None

    return validate


_FINITE = number(1 - 1e15, 1e15 - 1)

_UNIT = must_be(f"one of {', '.join(_METRES_PER)}", vol.In({"", *_UNITS}))
UNIT_M = vol.All(TEXT, str.casefold, _UNIT, _UNITS.get)


def read(data: object, schema: Validator) -> Any:
    return check(data, schema, "bad_field", "The body")


def bad_field(path: str, cause: str) -> BadInputError:
    return BadInputError("bad_field", f"{path} {cause}.")


def json_object(*required: str, **fields: Any) -> Validator:
    """A JSON object with these fields. A null counts as left out."""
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

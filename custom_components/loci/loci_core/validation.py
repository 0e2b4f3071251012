"""Validation of outside input, on voluptuous. Each boundary declares its own fields.

A message is a sentence without its subject, such as "must be text.": `check` puts the field first.
Home Assistant answers `import voluptuous` with probatio, so use only what both have.
"""

import reprlib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import voluptuous as vol

from .errors import BadInputError

Validator = Callable[[Any], Any]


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

"""A tool's parameters: each gives its JSON Schema, and validates what a model sends for it.

Models send null or "" for what they leave out, and numbers and lists as strings. All are taken.
"""

import json
import re
import reprlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

import voluptuous as vol

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS
from ..text import Validator, check, fuzzy, must_be, number, record, wrong

Json = dict[str, Any]

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_NOT_FLAG = vol.truth(lambda value: not isinstance(value, bool))
_TEXT = must_be("text", vol.Any(str, int, float), _NOT_FLAG, vol.Coerce(str), str.strip)
_WORD = vol.All(vol.Any(str, bool), vol.Coerce(str), str.strip, str.casefold)
_FLAG = must_be("true or false", _WORD, vol.In(("true", "false")), vol.Boolean())
_OBJECT = must_be("a JSON object", dict)


@dataclass(frozen=True)
class Parameter:
    description: str = ""
    _: KW_ONLY
    required: bool = False
    may_be_blank: bool = False
    """It is marked as required only so that a model does not skip it; a blank is accepted."""
    alias: str = ""
    """Another name that is accepted, but not listed in the schema."""

    def schema(self) -> Json:
        return self._type() | ({"description": self.description} if self.description else {})

    def __call__(self, value: object) -> Any:
        raise NotImplementedError

    def hint(self) -> str:
        return self.description

    def _type(self) -> Json:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Text(Parameter):
    longest: int | None = TEXT_CHARACTERS
    """None where the memory has a limit of its own."""

    def __call__(self, value: object) -> Any:
        if _NOT_TEXT.search(text := _TEXT(value)):
            raise vol.Invalid("holds a character that is not text.")
        if self.longest and len(text) > self.longest:
            raise vol.Invalid(f"has {len(text)} characters, over the limit of {self.longest}.")
        return text

    def _type(self) -> Json:
        return {"type": "string"}


@dataclass(frozen=True, kw_only=True)
class Choice(Parameter):
    among: Collection[str]

    def __call__(self, value: object) -> str:
        given = re.sub(r"[\s-]+", "_", value.strip().casefold()) if isinstance(value, str) else ""
        for choice in self.among:
            if choice == given:
                return choice
        raise vol.Invalid(f"cannot be {reprlib.repr(value)}. {offer(given, self.among)}")

    def hint(self) -> str:
        return offer("", self.among)

    def _type(self) -> Json:
        return {"type": "string", "enum": list(map(str, self.among))}


@dataclass(frozen=True, kw_only=True)
class Number(Parameter):
    least: float | None = None
    most: float | None = None
    whole: bool = False

    def __call__(self, value: object) -> Any:
        return number(self.least, self.most, whole=self.whole, types=(float, int, str))(value)

    def _type(self) -> Json:
        edges = {"minimum": self.least, "maximum": self.most}
        return {"type": "integer" if self.whole else "number"} | {
            key: edge for key, edge in edges.items() if edge is not None
        }


@dataclass(frozen=True)
class Flag(Parameter):
    def __call__(self, value: object) -> Any:
        return _FLAG(value)

    def _type(self) -> Json:
        return {"type": "boolean"}


@dataclass(frozen=True, kw_only=True)
class Several(Parameter):
    of: Parameter

    def __call__(self, value: object) -> list[Any]:
        """Stop at the first bad item. A schema would go through them all, however many."""
        value, items = _unquoted(value, list), []
        for index, each in enumerate(value if isinstance(value, list) else [value]):
            try:
                # A gap in a vector would shift the numbers after it.
                if isinstance(self.of, Number) or not _is_blank(each):
                    items.append(self.of(each))
            except vol.Invalid as error:
                raise vol.Invalid(error.msg, [index, *error.path]) from None
        return items

    def _type(self) -> Json:
        return {"type": "array", "items": self.of.schema()}


@dataclass(frozen=True)
class AnyObject(Parameter):
    def __call__(self, value: object) -> Any:
        value = _OBJECT(_unquoted(value, dict))
        nested: list[object] = [value]
        for each in nested:
            if isinstance(each, dict | list):
                nested += each.values() if isinstance(each, dict) else each
            # Home Assistant could not encode any later result that held such a number.
            elif isinstance(each, int) and abs(each) >= 2**63:
                raise vol.Invalid("holds a number that is too long. Give it as text.")
        return value

    def _type(self) -> Json:
        return {"type": "object", "additionalProperties": True}


@dataclass(frozen=True, kw_only=True)
class Record(Parameter):
    fields: Mapping[str, Parameter]

    def read(self, arguments: object) -> Any:
        """Return only the fields that were given and are not blank."""
        return check(arguments, self, "bad_argument", "The arguments", **self._keys)

    def __call__(self, value: object) -> Json:
        if not isinstance(value := _unquoted(value, dict), Mapping):
            raise wrong(f"an object of {', '.join(self.fields)}", value)
        given = self._validate({sent: each for sent, each in value.items() if not _is_blank(each)})
        given = {self._keys[sent]: given[sent] for sent in value if sent in given}
        return {key: each for key, each in given.items() if not _is_blank(each)}

    @cached_property
    def _keys(self) -> dict[str, str]:
        return {sent: key for key, each in self.fields.items() for sent in (key, each.alias or key)}

    @cached_property
    def _validate(self) -> Validator:
        missing = {
            key: f"is missing. {field.hint()}".strip()
            for key, field in self.fields.items()
            if field.required and not field.may_be_blank
        }
        fields = {sent: self.fields[key] for sent, key in self._keys.items()}
        return record(fields, missing, self._unknown)

    def _unknown(self, key: str) -> str:
        return f"is no parameter. {offer(key, self.fields) if self.fields else 'There are none.'}"

    def _type(self) -> Json:
        properties = {key: field.schema() for key, field in self.fields.items()}
        required = [key for key, field in self.fields.items() if field.required]
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )


def refusal(message: str) -> BadInputError:
    return BadInputError("bad_argument", message)


def refuse_others(arguments: Json, main: str, allowed: Collection[str] = ()) -> None:
    """Refuse arguments that do not go with `main`. Zeros pass: some models fill in every field."""
    if others := [name for name in arguments if arguments[name] and name not in (main, *allowed)]:
        raise refusal(f"{main} cannot be given with {', '.join(others)}.")


def offer(given: str, valid: Collection[str]) -> str:
    """Return a hint for a wrong word: the nearest valid one, and the list of all."""
    given = given[:TEXT_CHARACTERS]
    near = [each for each in valid if given and given in each]
    near = near or fuzzy.closest(given, valid, 1)
    guess = f"Did you mean {' or '.join(near)}? " if 0 < len(near) < len(valid) else ""
    return f"{guess}Use one of: {', '.join(valid)}."


def _is_blank(value: object) -> bool:
    return not value.strip() if isinstance(value, str) else value in (None, [], {})


def _unquoted(value: object, kind: type) -> object:
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            if isinstance(parsed := json.loads(value), kind):
                return parsed
    return value

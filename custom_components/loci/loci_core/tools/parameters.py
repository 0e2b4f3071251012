"""A tool's parameters: each gives its JSON Schema, and reads what a model sent for it.

Models send null or "" for what they leave out, and numbers and lists as strings. All are taken.
"""

import json
import math
import re
import reprlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any

from ..errors import BadInputError
from ..limits import TEXT_CHARACTERS
from ..text import fuzzy

Json = dict[str, Any]

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_LARGEST_WHOLE = 2**53


@dataclass(frozen=True)
class Parameter:
    description: str = ""
    _: KW_ONLY
    required: bool = False
    may_be_blank: bool = False
    """It is required only so that a model does not skip it."""
    alias: str = ""
    """Another name that is taken but not shown."""

    def schema(self) -> Json:
        return self._type() | ({"description": self.description} if self.description else {})

    def read(self, name: str, value: object) -> Any:
        raise NotImplementedError

    def hint(self) -> str:
        return self.description

    def _type(self) -> Json:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Text(Parameter):
    longest: int | None = TEXT_CHARACTERS
    """None where the memory has a limit of its own."""

    def read(self, name: str, value: object) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise _wrong(name, "text", value)
        text = str(value).strip()
        if _NOT_TEXT.search(text):
            raise refusal(f"{name} holds a character that is not text.")
        if self.longest and len(text) > self.longest:
            raise refusal(f"{name} has {len(text)} characters, over the limit of {self.longest}.")
        return text

    def _type(self) -> Json:
        return {"type": "string"}


@dataclass(frozen=True, kw_only=True)
class Choice(Parameter):
    among: Collection[str]

    def read(self, name: str, value: object) -> str:
        given = re.sub(r"[\s-]+", "_", value.strip().casefold()) if isinstance(value, str) else ""
        for choice in self.among:
            if choice == given:
                return choice
        raise refusal(f"{name} cannot be {_shown(value)}. {offer(given, self.among)}")

    def hint(self) -> str:
        return offer("", self.among)

    def _type(self) -> Json:
        return {"type": "string", "enum": list(map(str, self.among))}


@dataclass(frozen=True, kw_only=True)
class Number(Parameter):
    least: float | None = None
    most: float | None = None
    whole: bool = False

    def read(self, name: str, value: object) -> float:
        number = math.nan
        if isinstance(value, str | int | float) and not isinstance(value, bool):
            with suppress(ValueError, OverflowError):
                number = float(value)
        least = -_LARGEST_WHOLE if self.least is None else self.least
        most = _LARGEST_WHOLE if self.most is None else self.most
        if not least <= number <= most or (self.whole and not number.is_integer()):
            span = "" if self.least is None else f" from {self.least}"
            span += "" if self.most is None else f" to {self.most}"
            raise _wrong(name, f"a {'whole ' * self.whole}number{span}", value)
        return int(number) if self.whole else number

    def _type(self) -> Json:
        edges = {"minimum": self.least, "maximum": self.most}
        return {"type": "integer" if self.whole else "number"} | {
            key: edge for key, edge in edges.items() if edge is not None
        }


@dataclass(frozen=True)
class Flag(Parameter):
    def read(self, name: str, value: object) -> bool:
        word = str(value).strip().casefold() if isinstance(value, str | bool) else ""
        if word not in ("true", "false"):
            raise _wrong(name, "true or false", value)
        return word == "true"

    def _type(self) -> Json:
        return {"type": "boolean"}


@dataclass(frozen=True, kw_only=True)
class Several(Parameter):
    of: Parameter

    def read(self, name: str, value: object) -> list[Any]:
        value = _unquoted(value, list)
        values = value if isinstance(value, list) else [value]
        # A gap in a vector would shift the numbers after it.
        return [
            self.of.read(f"{name}[{index}]", each)
            for index, each in enumerate(values)
            if isinstance(self.of, Number) or not _is_blank(each)
        ]

    def _type(self) -> Json:
        return {"type": "array", "items": self.of.schema()}


@dataclass(frozen=True)
class AnyObject(Parameter):
    def read(self, name: str, value: object) -> Json:
        value = _unquoted(value, dict)
        if not isinstance(value, dict):
            raise _wrong(name, "a JSON object", value)
        nested: list[object] = [value]
        for each in nested:
            if isinstance(each, dict | list):
                nested += each.values() if isinstance(each, dict) else each
            # Home Assistant could never again encode a result that held it.
            elif isinstance(each, int) and abs(each) >= 2**63:
                raise refusal(f"{name} holds a number that is too long. Give it as text.")
        return value

    def _type(self) -> Json:
        return {"type": "object", "additionalProperties": True}


@dataclass(frozen=True, kw_only=True)
class Record(Parameter):
    fields: Mapping[str, Parameter]

    def read(self, name: str, value: object) -> Json:
        """Return only the fields that were given and are not blank."""
        value = _unquoted(value, dict)
        if not isinstance(value, Mapping):
            raise _wrong(name or "The arguments", f"an object of {', '.join(self.fields)}", value)
        prefix = f"{name}." if name else ""
        names = {field.alias: key for key, field in self.fields.items() if field.alias}
        given: Json = {}
        for sent, each in value.items():
            if _is_blank(each):
                continue
            if (key := names.get(sent) or str(sent)) not in self.fields:
                valid = offer(key, self.fields) if self.fields else "There are none."
                raise refusal(f"{_shown(prefix + key)} is no parameter. {valid}")
            given[key] = self.fields[key].read(f"{prefix}{key}", each)
        for key, field in self.fields.items():
            if field.required and not field.may_be_blank and key not in given:
                raise refusal(f"{prefix}{key} is missing. {field.hint()}".strip())
        return {key: each for key, each in given.items() if not _is_blank(each)}

    def _type(self) -> Json:
        properties = {key: field.schema() for key, field in self.fields.items()}
        required = [key for key, field in self.fields.items() if field.required]
        return {"type": "object", "properties": properties} | (
            {"required": required} if required else {}
        )


def refusal(message: str) -> BadInputError:
    return BadInputError("bad_argument", message)


def refuse_others(given: Json, main: str, companions: Collection[str] = ()) -> None:
    """Refuse what `main` would leave unused. Zeros pass, as some models fill in every field."""
    if others := [name for name in given if given[name] and name not in (main, *companions)]:
        raise refusal(f"{main} cannot be given with {', '.join(others)}.")


def offer(given: str, valid: Collection[str]) -> str:
    """Name what is nearest to a wrong word, and all that is valid."""
    given = given[:TEXT_CHARACTERS]
    near = [each for each in valid if given and given in each]
    near = near or fuzzy.closest(given, valid, 1)
    guess = f"Did you mean {' or '.join(near)}? " if 0 < len(near) < len(valid) else ""
    return f"{guess}Use one of: {', '.join(valid)}."


def _wrong(name: str, wanted: str, value: object) -> BadInputError:
    return refusal(f"{name} must be {wanted}, not {_shown(value)}.")


def _shown(value: object) -> str:
    return reprlib.repr(value)


def _is_blank(value: object) -> bool:
    return not value.strip() if isinstance(value, str) else value in (None, [], {})


def _unquoted(value: object, kind: type) -> object:
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            if isinstance(parsed := json.loads(value), kind):
                return parsed
    return value

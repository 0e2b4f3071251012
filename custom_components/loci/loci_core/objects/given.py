"""Checks on what a caller gives. Each returns the value as it is stored."""

from collections.abc import Mapping
from enum import StrEnum

from ..errors import BadInputError
from ..limits import OBJECT_CHARACTERS
from ..memory.notes import checks
from ..memory.notes.model import Claim
from ..text.tokens import printed_words


def line(name: str, value: object) -> str:
    return checks.line(name, "" if value is None else value)


def prose(name: str, value: object) -> str:
    return checks.line(name, "" if value is None else value, OBJECT_CHARACTERS)


def printed(name: str, value: object) -> str:
    """Marks with no letter or digit, such as "-", stand for no text."""
    text = prose(name, value)
    return text if printed_words(text) else ""


def member(name: str, value: object, choices: type[StrEnum], *, needed: bool) -> str:
    return checks.choice(name, value, choices).value if needed or value not in (None, "") else ""


def claims(values: object) -> tuple[Claim, ...]:
    if not isinstance(values, list | tuple):
        raise BadInputError("bad_claim", "claims must be a list of {text, confidence}.")
    return checks.claims(_claim(number, each) for number, each in enumerate(values, 1))


def _claim(number: int, value: object) -> Claim:
    if isinstance(value, Claim):
        return value
    if not isinstance(value, Mapping) or value.keys() != {"text", "confidence"}:
        raise BadInputError(
            "bad_claim", f"Claim {number} must have just a text and a confidence from 0 to 1."
        )
    return Claim(value["text"], value["confidence"])

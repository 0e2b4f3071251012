"""Checks on what a caller gives the notebook. Each returns the value as it is stored."""

import reprlib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any, TypedDict, TypeVar

import voluptuous as vol

from ...db import metadata
from ...errors import BadInputError
from ...limits import NOTE_BYTES, NOTE_CLAIMS, TEXT_CHARACTERS
from ...validation import check, must_be, number
from .model import Claim, Note, NoteScope, NoteType, Pin

_Choice = TypeVar("_Choice", bound=StrEnum)
# Control characters could drive a terminal that prints the note.
_CONTROLS = {code: " " for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}
_STRING = must_be("text", str)
_UNICODE = vol.Match(r"[^\ud800-\udfff]*\Z", msg="is not valid Unicode.")
_SHARE = number(0, 1)


class Fields(TypedDict, total=False):
    """What can be said of a note besides its content and type. None is the same as left out."""

    pin: Pin | None
    title: str | None
    claims: Iterable[Claim] | None
    intent: str | None
    next_question: str | None
    group: str | None
    scope: NoteScope | str | None
    confidence: float | None
    metadata: Mapping[str, Any] | None


def text(name: str, value: object, longest: int = NOTE_BYTES, unit: str = "bytes") -> str:
    name = f"The {name}"
    given: str = check(value, _STRING, "bad_text", name)
    short = vol.Length(max=longest, msg=f"is over the limit of {longest} {unit}.")
    check(given, short, "too_long", name)
    check(given, _UNICODE, "bad_text", name)
    lines = given.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", lines.translate(_CONTROLS)).strip()


def line(name: str, value: object, longest: int = TEXT_CHARACTERS) -> str:
    return " ".join(text(name, value, longest, "characters").split())


def filled_line(name: str, value: object) -> str:
    if not (checked := line(name, value)):
        raise BadInputError("empty_text", f"The {name} is empty.")
    return checked


def group(value: object) -> str:
    return filled_line("group", value)


def choice(name: str, value: object, choices: type[_Choice]) -> _Choice:
    for each in choices:
        if isinstance(value, str) and value.strip().lower() == each:
            return each
    raise BadInputError(
        f"bad_{name}", f"{reprlib.repr(value)} is no {name}. Give one of: {', '.join(choices)}."
    )


def share(name: str, value: object) -> float:
    return float(check(value, _SHARE, "bad_number", name))


def whole_number(name: str, value: object, least: int, most: int) -> int:
    return int(check(value, number(least, most, whole=True, types=(int,)), "bad_number", name))


def claims(values: Iterable[Claim]) -> tuple[Claim, ...]:
    if len(given := tuple(values)) > NOTE_CLAIMS:
        raise BadInputError("too_many", f"A note can have at most {NOTE_CLAIMS} claims.")
    checked = tuple(
        Claim(text("claim", claim.text), share("A claim's confidence", claim.confidence))
        for claim in given
    )
    if not all(claim.text for claim in checked):
        raise BadInputError("empty_text", "A claim is empty.")
    return checked


def changed(note: Note, content: str | None, kind: NoteType | str | None, fields: Fields) -> Note:
    """Return the note with all that is given in place of what it had."""
    checks: dict[str, Callable[[Any], Any]] = {
        "content": partial(text, "note"),
        "type": lambda value: choice("type", value, NoteType),
        "pin": lambda value: value or Pin(),
        "title": partial(line, "title"),
        "claims": claims,
        "intent": partial(text, "intent"),
        "next_question": partial(text, "next question"),
        "group": group,
        "scope": lambda value: choice("scope", value, NoteScope),
        "confidence": partial(share, "confidence"),
        "metadata": lambda value: metadata.decode(metadata.encode(value)),
    }
    changes = {
        name.replace("confidence", "stated_confidence"): checks[name](value)
        for name, value in {"content": content, "type": kind, **fields}.items()
        if value is not None
    }
    note = replace(note, **changes)
    if not note.text:
        raise BadInputError("empty_text", "The note is empty. Say what is to be remembered.")
    # Parts that repeat each other are all stored, so each counts.
    parts = (note.content, note.title, note.intent, note.next_question)
    size = sum(len(part.encode()) for part in (*parts, *(claim.text for claim in note.claims)))
    if size > NOTE_BYTES:
        raise BadInputError(
            "too_long", f"The note is {size} bytes, over the limit of {NOTE_BYTES}. Split it up."
        )
    return note

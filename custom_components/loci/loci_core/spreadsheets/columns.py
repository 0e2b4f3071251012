"""What each column of a header is taken as."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from ..language import load
from .cells import one_line

_WORD = re.compile(r"[^\W_]+")
_ASIDE = re.compile(r"\([^()]*\)")
_HOMEBOX = re.compile(r"hb\.(field\.)?(.+)", re.IGNORECASE)
# A heading is repeated in every row's note.
_HEADING_CHARACTERS = 100


class Role(StrEnum):
    NAME = "name"
    LOCATION = "location"
    QUANTITY = "quantity"
    OWNER = "owner"
    LENT_TO = "lent_to"
    NOTE = "note"
    SPACE = "space"
    GONE = "gone"
    SALE = "sale"
    OTHER = "other"
    """It goes into the note, after its label."""
    REFERENCE = "reference"
    """Homebox's own, and not kept."""


@dataclass(frozen=True, slots=True)
class Column:
    index: int
    heading: str
    role: Role
    label: str
    """What goes before its value in a note, or before a bare number in a location."""
    depth: int = 0
    """A location's columns are joined in this order."""
    homebox: str = ""
    """Which of Homebox's standard columns it is, such as "sold_price"."""


def key_of(heading: str) -> str:
    return " ".join(_WORD.findall(_ASIDE.sub("", heading).casefold()))


class Headings:
    def __init__(self, language: str) -> None:
        words = load(language, "spreadsheet")
        self._roles = {key: Role(role) for role, keys in words["columns"].items() for key in keys}
        self._otherwise = {Role(role): keys for role, keys in words["otherwise"].items()}
        self._unnamed: str = words["unnamed_column"]
        general = {key for keys in words["general_places"] for key in keys}
        self._places = {
            f"{key} {after}".strip(): (depth, "" if key in general else key.capitalize())
            for depth, keys in enumerate(words["places"])
            for key in keys
            for after in ("", *words["after_a_place"])
        }

    def columns(self, header: Sequence[str]) -> list[Column]:
        columns = [self._column(index, cell) for index, cell in enumerate(header)]
        for role, keys in self._otherwise.items():
            if not any(column.role is role for column in columns):
                spare = (each for each in reversed(columns) if each.role in (Role.OTHER, Role.NOTE))
                keyed = {key_of(column.heading): column for column in spare}
                if found := next((keyed[key] for key in keys if key in keyed), None):
                    columns[found.index] = replace(found, role=role)
        return columns

    def _column(self, index: int, cell: str) -> Column:
        heading = one_line(cell)[:_HEADING_CHARACTERS]
        label, standard, is_custom = heading.rstrip(": "), "", False
        if homebox := _HOMEBOX.fullmatch(heading):
            is_custom, label = bool(homebox[1]), homebox[2]
            if not is_custom:
                standard, label = label.lower(), label.replace("_", " ").capitalize()
        key = key_of(label)
        role, depth = self._roles.get(key, Role.OTHER), 0
        if standard in ("import_ref", "parent_import_ref", "url"):
            role = Role.REFERENCE
        elif is_custom:  # Homebox has its own columns for the rest.
            role = role if role in (Role.OWNER, Role.LENT_TO) else Role.OTHER
        elif key in self._places:
            role, (depth, label) = Role.LOCATION, self._places[key]
        elif not label:
            label = self._unnamed.format(number=index + 1)
        return Column(index, heading, role, label, depth, standard)


@cache
def headings_of(language: str) -> Headings:
    return Headings(language)

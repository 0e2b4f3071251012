"""What an import does to each row, or why it is refused."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from ..errors import BadInputError
from .columns import Column, Role
from .format import BadRow

_BAD_ROWS_IN_A_MESSAGE = 10


class BadRowsError(BadInputError):
    def __init__(self, bad_rows: Iterable[BadRow]) -> None:
        self.bad_rows = sorted(bad_rows)
        named = [f"Row {line}: {cause}" for line, cause in self.bad_rows[:_BAD_ROWS_IN_A_MESSAGE]]
        if more := len(self.bad_rows) - len(named):
            named.append(f"And {more:,} more.")
        super().__init__("bad_rows", " ".join(["Nothing was imported.", *named]))

    def as_dict(self) -> dict[str, Any]:
        return {"bad_rows": [each._asdict() for each in self.bad_rows]}


class Action(StrEnum):
    ADDED = "added"
    MOVED = "moved"
    COUNTED = "counted"
    NOTED = "noted"
    """Only its note is new."""


@dataclass(frozen=True, slots=True)
class Outcome:
    line: int
    action: Action
    thing: str
    location: str | None
    lent_to: str | None
    quantity: int | None
    from_location: str | None
    from_lent_to: str | None
    from_quantity: int | None
    private_space: str | None


class SecondPlace(NamedTuple):
    """A new place that has the name of a known one."""

    line: int
    location: str
    known: str
    """The known one, such as "box 1 in the garage"."""


@dataclass(frozen=True, slots=True)
class Summary:
    rows: int
    outcomes: tuple[Outcome, ...]
    """One for each row that adds or changes something."""
    notes: int
    columns: tuple[Column, ...]
    without_place: int
    """The rows that have no location, and are neither lent nor gone."""
    second_places: tuple[SecondPlace, ...]

    def as_dict(self, most: int | None = None) -> dict[str, Any]:
        """List what changes before what is added, as that is what needs checking."""
        listed = sorted(self.outcomes, key=lambda each: (each.action is Action.ADDED, each.line))
        added = Counter(each.action for each in listed)[Action.ADDED]
        return {
            "rows": self.rows,
            "added": added,
            "changed": len(listed) - added,
            "unchanged": self.rows - len(listed),
            "notes_added": self.notes,
            "without_place": self.without_place,
            "second_places": len(self.second_places),
            "warnings": list(self._warnings(most)),
            "columns": [{"heading": c.heading, "taken_as": c.role.value} for c in self.columns],
            "details": [asdict(each) for each in listed[:most]],
            "left_out": len(listed) - len(listed[:most]),
        }

    def _warnings(self, most: int | None) -> Iterator[str]:
        unknown = [f'"{each.heading}"' for each in self.columns if each.role is Role.OTHER]
        has_location = any(each.role is Role.LOCATION for each in self.columns)
        if self.without_place or (unknown and not has_location):
            count = self.without_place
            parts = [f"{count:,} {'row has' if count == 1 else 'rows have'} no place."]
            if not has_location:
                parts.append("No column is taken as the location.")
            if unknown:
                parts.append(f"These columns go into the notes: {', '.join(unknown)}.")
            parts.append('Put places under a heading such as "location", "room", "shelf" or "box".')
            yield " ".join(parts)
        for line, location, known in self.second_places[:most]:
            yield f'Row {line}: "{location}" is a second place of that name. LOCI also has {known}.'
        if more := len(self.second_places) - len(self.second_places[:most]):
            yield f"Second places that are not listed: {more:,}."

"""What a request to forget covers, and the counts of what it deleted."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..db import HOUSEHOLD
from ..model import Evidence, Occasion, Period, Place

# For a query that is given `Scope.values`.
BY_AUTHORS = "(:authors IS NULL OR author IN (SELECT value FROM json_each(:authors)))"
BY_SOURCES = "(:authors IS NULL OR source_id IN (SELECT value FROM json_each(:authors)))"
ALL_TIME = Period(0, 253_402_300_799_999)


@dataclass(frozen=True, slots=True)
class Scope:
    """What to forget: everything that matches all the fields given. With none given, everything."""

    thing_key: str | None = None
    variety: str = ""
    place_keys: frozenset[str] | None = None
    period: Period | None = None
    space: str = HOUSEHOLD
    tellings: bool = True
    """False to forget only what was seen, and nothing that a person told or taught."""
    text_keys: frozenset[str] = frozenset()
    """The words that the thing's text is kept under."""
    object_ids: frozenset[str] = frozenset()
    """The objects that have the thing's name as their label or id."""
    kept_out_of: frozenset[str] = frozenset()
    """The keys of the private rooms. LOCI must still recognise them, to record nothing there."""
    authors: frozenset[str] | None = None
    """To forget only what these users, speakers and pendants added."""
    only_private: bool = False

    def in_each(self, spaces: Iterable[str]) -> list["Scope"]:
        """Return it for each of the spaces that it covers."""
        spared = HOUSEHOLD if self.only_private else None
        return [replace(self, space=space) for space in spaces if space != spared]

    def covers(self, place: Place | None) -> bool:
        return self.place_keys is None or (place is not None and place.key in self.place_keys)

    @property
    def values(self) -> dict[str, object]:
        """Its parts, as a query's named parameters."""
        period = self.period or ALL_TIME
        return {
            "space": self.space,
            "key": self.thing_key,
            "variety": self.variety,
            "start": period.start_ms,
            "end": period.end_ms,
            "tellings": self.tellings,
            "authors": None if self.authors is None else json.dumps(sorted(self.authors)),
        }

    def takes(self, evidence: Evidence) -> bool:
        """Tell whether it is from the scope's time and authors."""
        is_theirs = self.authors is None or evidence.source.author in self.authors
        return is_theirs and may_be_within(evidence, self.period or ALL_TIME)


@dataclass(frozen=True, slots=True)
class Forgotten:
    things: int = 0
    places: int = 0
    stays: int = 0
    """Stays that went, or that lost their newest evidence."""
    sightings: int = 0
    lessons: int = 0
    """Teaching pictures, of things and of rooms."""
    readings: int = 0
    notes: int = 0
    objects: int = 0


def may_be_within(evidence: Evidence | Occasion, period: Period) -> bool:
    """Tell whether evidence may be from the period. An uncertain time counts if it overlaps."""
    return evidence.at_ms <= period.end_ms and period.start_ms <= (
        evidence.until_ms or evidence.at_ms
    )

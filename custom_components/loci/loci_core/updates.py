"""Word that the memory has changed, which sensors, triggers and the card listen for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from .model import Certainty, Change, Place, Source, Thing

if TYPE_CHECKING:
    from .memory import Memory


@dataclass(frozen=True, slots=True)
class SightingEvent:
    """A thing that has just been seen."""

    thing_key: str
    name: str
    place: Place | None
    certainty: Certainty
    source: Source
    space: str
    variety: str = ""


@dataclass(frozen=True, slots=True)
class CallForHelp:
    """Someone may need help. Of a private pendant's call, only the pendant is given."""

    pendant: str | None
    text: str | None = None
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Update:
    """Word that the memory has changed, or of a call for help."""

    thing_keys: frozenset[str]
    deliberate: bool
    """False for what a pendant saw in passing, which can come twice a second."""
    forgot: bool = False
    changes: tuple[Change, ...] = ()
    """Those to announce now."""
    seen: tuple[SightingEvent, ...] = ()
    """By a live look, a fresh photo, a tracker or a telling."""
    call: CallForHelp | None = None

    @classmethod
    def of_tellings(cls, memory: Memory, things: Iterable[Thing], stay_ids: Sequence[int]) -> Self:
        """Return word of the stays that have just been told, and of the moves that they are."""
        keys, sure = frozenset(thing.key for thing in things), Certainty.SURE
        seen = tuple(
            SightingEvent(
                key, s.variety or s.name, s.place, sure, s.newest.source, s.space, s.variety
            )
            for key in keys
            for s in memory.stays(key)
            if s.id in stay_ids
        )
        return cls(keys, deliberate=True, changes=memory.noticed.of_stays(stay_ids), seen=seen)


class Revision(NamedTuple):
    """How many times the memory has changed in this run."""

    any: int = 0
    deliberate: int = 0

"""Notifications that the memory has changed, which sensors, triggers and the card listen for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .model import Certainty, Change, Place, Source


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
    """A notification that the memory has changed, or of a call for help."""

    thing_keys: frozenset[str]
    deliberate: bool
    """False for what a pendant saw in passing, which can come twice a second."""
    forgot: bool = False
    changes: tuple[Change, ...] = ()
    """The changes to announce now."""
    seen: tuple[SightingEvent, ...] = ()
    """What a live look, a fresh photo, a tracker or a telling has just reported."""
    call: CallForHelp | None = None


class Revision(NamedTuple):
    """How many times the memory has changed in this run."""

    any: int = 0
    deliberate: int = 0


class Updates:
    """Counts the updates, and passes each to the listeners in the order that they joined."""

    def __init__(self) -> None:
        self.revision = Revision()
        self._listeners: list[Callable[[Update], None]] = []

    def listen(self, listener: Callable[[Update], None]) -> None:
        self._listeners.append(listener)

    def publish(self, update: Update) -> None:
        self.revise(deliberate=update.deliberate)
        for listener in self._listeners:
            listener(update)

    def revise(self, *, deliberate: bool) -> None:
        """Count a change that no listener needs to hear of."""
        self.revision = Revision(self.revision.any + 1, self.revision.deliberate + deliberate)

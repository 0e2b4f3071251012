"""Stores where a person says that a thing is."""

from dataclasses import dataclass

from ..language.names import Named
from ..model import Place
from .store import Receipt


@dataclass(frozen=True, slots=True)
class Told:
    things: tuple[Named, ...]
    place: Place
    preposition: str | None
    receipts: tuple[Receipt, ...]
    claim: str
    """In words: "your keys are in the hall"."""
    who_can_know: str = ""

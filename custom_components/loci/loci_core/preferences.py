"""What a household can choose."""

from dataclasses import dataclass
from enum import StrEnum

from . import limits
from .memory.model import Geo


class Sensitivity(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


@dataclass(frozen=True, slots=True)
class Preferences:
    picture_megabytes: int = limits.EVIDENCE_PICTURE_MEGABYTES
    """The cap on evidence pictures. With 0 none is kept."""
    read_in_passing: bool = True
    budget_percent: int = 25
    """The share of one core for searching and reading in pendants' frames."""
    private_areas: frozenset[str] = frozenset()
    """The ids of the areas in which nothing is remembered."""
    retention_days: int = 0
    """With 0, nothing is too old."""
    sensitivity: Sensitivity = Sensitivity.NORMAL
    cool_down_s: int = 300
    """How long after a change is announced its like is only recorded."""
    people: frozenset[str] = frozenset()
    """The names of those who live there, which are no names for things."""
    imperial: bool = False
    home: Geo | None = None

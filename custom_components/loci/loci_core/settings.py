"""What a household can choose, and the settings that the store's file carries."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from . import limits
from .db import Database
from .model import Geo, Person

TABLE = "host_settings"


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
    """For this long after a change is announced, a similar one is recorded but not announced."""
    people: frozenset[Person] = frozenset()
    imperial: bool = False
    home: Geo | None = None


class HostSettings:
    """The settings that are stored in the file. Each is a JSON object, under a name."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> dict[str, Any]:
        with self._database.reading() as sql:
            row = sql.execute(f"SELECT value FROM {TABLE} WHERE name = ?", (name,)).fetchone()
            return dict(json.loads(row[0])) if row else {}

    def set(self, name: str, value: dict[str, Any]) -> None:
        """Store a setting if it has changed, so that starting up works on a full disk."""
        if self.get(name) != json.loads(text := json.dumps(value)):
            with self._database.transaction() as sql:
                sql.execute(f"REPLACE INTO {TABLE} VALUES (?, ?)", (name, text))

    def drop(self, name: str) -> None:
        with self._database.transaction() as sql:
            sql.execute(f"DELETE FROM {TABLE} WHERE name = ?", (name,))

"""The memory as the card, a sensor or a trigger shows it."""

from .automations import PERIOD_S, Pacing, TriggerFilter
from .listing import Entry, id_of
from .notes import Edits
from .overview import Overview

__all__ = ["PERIOD_S", "Edits", "Entry", "Overview", "Pacing", "TriggerFilter", "id_of"]

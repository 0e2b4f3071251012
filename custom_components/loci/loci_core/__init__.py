"""LOCI's logic, free of Home Assistant.

The names here are the library, and later releases keep them. The modules below are internal.
"""

from .db.ageing import AgeingPolicy, AgeingStage
from .db.clients import LocalLociClient, LociClient
from .db.database import Database
from .db.errors import (
    BusyStoreError,
    DamagedStoreError,
    DiskFullError,
    ForeignStoreError,
    InvalidFieldError,
    NewerStoreError,
    SettingsMismatchError,
    UnknownStateError,
)
from .db.hilbert import HilbertIndex
from .db.novelty import NoveltyCalibrator, Prediction
from .db.settings import Box, CollectionSettings
from .db.state import HOUSEHOLD, QueryStats, ScoredState, WorldState
from .errors import BadInputError, LociError, StoreError

__all__ = [
    "HOUSEHOLD",
    "AgeingPolicy",
    "AgeingStage",
    "BadInputError",
    "Box",
    "BusyStoreError",
    "CollectionSettings",
    "DamagedStoreError",
    "Database",
    "DiskFullError",
    "ForeignStoreError",
    "HilbertIndex",
    "InvalidFieldError",
    "LocalLociClient",
    "LociClient",
    "LociError",
    "NewerStoreError",
    "NoveltyCalibrator",
    "Prediction",
    "QueryStats",
    "ScoredState",
    "SettingsMismatchError",
    "StoreError",
    "UnknownStateError",
    "WorldState",
]

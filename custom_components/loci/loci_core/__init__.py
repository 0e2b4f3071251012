"""LOCI's logic, free of Home Assistant.

The names here are the library, and later releases keep them. The modules below are internal.
"""

from .db import (
    HOUSEHOLD,
    AgeingPolicy,
    AgeingStage,
    Box,
    BusyStoreError,
    CollectionSettings,
    DamagedStoreError,
    Database,
    DiskFullError,
    ForeignStoreError,
    HilbertIndex,
    InvalidFieldError,
    LocalLociClient,
    LociClient,
    NewerStoreError,
    NoveltyCalibrator,
    Prediction,
    QueryStats,
    ScoredState,
    SettingsMismatchError,
    UnknownStateError,
    WorldState,
)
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

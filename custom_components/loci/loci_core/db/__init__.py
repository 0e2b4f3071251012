"""LOCI-DB: states in space and time, found by similarity, place, time and scene."""

from . import health, opening, transfer, validation
from .ageing import AgeingPolicy, AgeingStage
from .clients import LocalLociClient, LociClient
from .database import Database
from .errors import (
    BadExportError,
    BusyStoreError,
    DamagedStoreError,
    DiskFullError,
    ForeignStoreError,
    InvalidFieldError,
    NewerStoreError,
    SettingsMismatchError,
    UnknownStateError,
)
from .filters import Window
from .health import Progress, drop_orphans, problems, salvage
from .hilbert import HilbertIndex
from .novelty import NoveltyCalibrator, Prediction, box_around
from .opening import Migration, damaged
from .redating import Shift, redate
from .schema import COMPONENT, MIGRATIONS, quoted, tables
from .settings import UNIT_BOX, Box, CollectionSettings
from .state import HOUSEHOLD, Doubles, Floats, QueryStats, ScoredState, WorldState
from .transfer import Part, export_store
from .validation import SECONDS_FROM, SECONDS_UNTIL, term

__all__ = [
    "COMPONENT",
    "HOUSEHOLD",
    "MIGRATIONS",
    "SECONDS_FROM",
    "SECONDS_UNTIL",
    "UNIT_BOX",
    "AgeingPolicy",
    "AgeingStage",
    "BadExportError",
    "Box",
    "BusyStoreError",
    "CollectionSettings",
    "DamagedStoreError",
    "Database",
    "DiskFullError",
    "Doubles",
    "Floats",
    "ForeignStoreError",
    "HilbertIndex",
    "InvalidFieldError",
    "LocalLociClient",
    "LociClient",
    "Migration",
    "NewerStoreError",
    "NoveltyCalibrator",
    "Part",
    "Prediction",
    "Progress",
    "QueryStats",
    "ScoredState",
    "SettingsMismatchError",
    "Shift",
    "UnknownStateError",
    "Window",
    "WorldState",
    "box_around",
    "damaged",
    "drop_orphans",
    "export_store",
    "health",
    "opening",
    "problems",
    "quoted",
    "redate",
    "salvage",
    "tables",
    "term",
    "transfer",
    "validation",
]

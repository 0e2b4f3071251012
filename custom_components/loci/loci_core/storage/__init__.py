"""The store's file: opening, migrations, recovery, clock correction and the shared tables."""

from . import catalogue, change_log, evidence, fulltext, migrations, trimming
from .catalogue import PLACE_COLUMNS, place_id, place_of, places
from .evidence import decode, encode, from_text, to_text
from .fulltext import StopWords, suits_the_model
from .migrations import COMPONENT, MIGRATIONS
from .recovery import Contents
from .store import HostMode, Store

__all__ = [
    "COMPONENT",
    "MIGRATIONS",
    "PLACE_COLUMNS",
    "Contents",
    "HostMode",
    "StopWords",
    "Store",
    "catalogue",
    "change_log",
    "decode",
    "encode",
    "evidence",
    "from_text",
    "fulltext",
    "migrations",
    "place_id",
    "place_of",
    "places",
    "suits_the_model",
    "to_text",
    "trimming",
]

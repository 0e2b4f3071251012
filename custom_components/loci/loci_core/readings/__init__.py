"""Text that was read in a view."""

from . import index
from .index import ReadText
from .page import Basis, Page, Secret, Tie, decode, drugs_by_line, encode, lines_naming
from .parser import PageParser
from .phrases import TextSpeech
from .search import Nearness
from .service import LastPicture, ReadingService
from .store import SITTING_MS, ReadingStore, ShownPicture, StoredReading
from .withholding import SCREENS, without_secrets

__all__ = [
    "SCREENS",
    "SITTING_MS",
    "Basis",
    "LastPicture",
    "Nearness",
    "Page",
    "PageParser",
    "ReadText",
    "ReadingService",
    "ReadingStore",
    "Secret",
    "ShownPicture",
    "StoredReading",
    "TextSpeech",
    "Tie",
    "decode",
    "drugs_by_line",
    "encode",
    "index",
    "lines_naming",
    "without_secrets",
]

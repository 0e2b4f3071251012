"""Notes: what was learned, pinned to a thing, a place or nothing."""

from . import model, rows, transfer, upkeep, words
from .indexing import (
    PATIENT_WAIT_S,
    Embedder,
    EmbeddingQueue,
    Indexer,
    VisionEmbedder,
    embed_just_stored,
    embedding_of,
)
from .model import (
    DEFAULTS,
    Claim,
    Fields,
    Note,
    NoteScope,
    NoteType,
    Pin,
    RecallSettings,
    Stored,
    TextVector,
    filled_line,
)
from .notebook import Notebook
from .owners import Asked
from .recall import Inspected, PrintedObject, outdated_notice
from .rows import Now
from .search import FLOORS
from .states import States
from .store import NoteStore
from .transfer import Copied, Transfer, known_group, mend
from .words import naming

__all__ = [
    "DEFAULTS",
    "FLOORS",
    "PATIENT_WAIT_S",
    "Asked",
    "Claim",
    "Copied",
    "Embedder",
    "EmbeddingQueue",
    "Fields",
    "Indexer",
    "Inspected",
    "Note",
    "NoteScope",
    "NoteStore",
    "NoteType",
    "Notebook",
    "Now",
    "Pin",
    "PrintedObject",
    "RecallSettings",
    "States",
    "Stored",
    "TextVector",
    "Transfer",
    "VisionEmbedder",
    "embed_just_stored",
    "embedding_of",
    "filled_line",
    "known_group",
    "mend",
    "model",
    "naming",
    "outdated_notice",
    "rows",
    "transfer",
    "upkeep",
    "words",
]

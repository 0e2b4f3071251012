"""What appeared, moved or went in a place."""

from .detector import ChangeDetector, DetectedChanges, RecordedView
from .service import ChangeService, speech_of
from .store import ChangeStore, Novelty

__all__ = [
    "ChangeDetector",
    "ChangeService",
    "ChangeStore",
    "DetectedChanges",
    "Novelty",
    "RecordedView",
    "speech_of",
]

"""Things and rooms that a person has taught by showing them."""

from . import rooms, store
from .rooms import RoomRecogniser, RoomViewStore
from .service import Kept, Learned, Relearning, Teacher, problem_of
from .store import LESSONS_PER_THING, TaughtThings

__all__ = [
    "LESSONS_PER_THING",
    "Kept",
    "Learned",
    "Relearning",
    "RoomRecogniser",
    "RoomViewStore",
    "TaughtThings",
    "Teacher",
    "problem_of",
    "rooms",
    "store",
]

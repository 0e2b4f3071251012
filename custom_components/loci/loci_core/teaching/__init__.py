"""Things and rooms that a person has taught by showing them."""

from . import rooms, store
from .rooms import RoomRecogniser, RoomViewStore
from .service import Learned, Relearning, StoredExample, Teacher, problem_of
from .store import EXAMPLES_PER_THING, TaughtThings

__all__ = [
    "EXAMPLES_PER_THING",
    "Learned",
    "Relearning",
    "RoomRecogniser",
    "RoomViewStore",
    "StoredExample",
    "TaughtThings",
    "Teacher",
    "problem_of",
    "rooms",
    "store",
]

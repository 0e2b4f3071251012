"""Learn a thing from a picture, and find it again. docs/design/taught-things.md has the method."""

from .learning import Learned, belongs_to, duplicate_of, learn
from .searching import Match, search
from .signature import SIGNATURE_VERSION, TaughtThing

__all__ = [
    "SIGNATURE_VERSION",
    "Learned",
    "Match",
    "TaughtThing",
    "belongs_to",
    "duplicate_of",
    "learn",
    "search",
]

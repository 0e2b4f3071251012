"""Learn a thing from a picture, and find it again. docs/design/taught-things.md has the method."""

from .comparing import belongs_to, duplicate_of
from .learning import Lesson, learn
from .searching import Match, search
from .signature import RECIPE, Sought

__all__ = ["RECIPE", "Lesson", "Match", "Sought", "belongs_to", "duplicate_of", "learn", "search"]

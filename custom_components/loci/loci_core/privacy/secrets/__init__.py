"""Finds passwords, codes, and account, card and identity numbers in text that was read.

Of the core it imports only `text`, so that the memory can ask it of all that it reads back.
"""

from .finding import Finding, find
from .labels import KEYS, Kind, labels_in

__all__ = ["KEYS", "Finding", "Kind", "find", "labels_in"]

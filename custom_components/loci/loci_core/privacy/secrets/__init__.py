"""Finds passwords, codes, and account, card and identity numbers in text that was read.

It imports only `text` from the core, so that any feature can check the text that it reads back.
"""

from .finding import Finding, find
from .labels import KEYS, Kind, labels_in

__all__ = ["KEYS", "Finding", "Kind", "find", "labels_in"]

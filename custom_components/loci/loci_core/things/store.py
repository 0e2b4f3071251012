"""The things, places and stays that one audience may know."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Receipt:
    """What is needed to take a telling back."""

    stay_id: int
    at_ms: int
    space: str

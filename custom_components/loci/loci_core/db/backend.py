"""What the client needs of a place to keep states. Everything it passes has been checked."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from .batch import Batch
from .filters import Filter
from .ranking import Hit, Ranking
from .settings import CollectionSettings
from .state import Plan, WorldState


class Effort(NamedTuple):
    """What a search took."""

    plan: Plan
    candidates: int
    hilbert_ranges: int = 0


class Backend(Protocol):
    """One collection. States are ordered by time, and by id within one millisecond."""

    settings: CollectionSettings

    def reading(self) -> AbstractContextManager[object]:
        """Keep several reads consistent with each other."""

    def writing(self, *, durable: bool = True) -> AbstractContextManager[object]:
        """Keep reads and the write that depends on them together.

        One that is not `durable` may be lost whole in a power cut.
        """

    def insert(self, batch: Batch) -> list[int]:
        """Store all of a batch or none of it, and return its ids, which rise."""

    def get(self, ids: Sequence[int]) -> dict[int, WorldState]:
        """Return those of these states that exist, with their links."""

    def last_seen(self, space: str, scene_id: str) -> WorldState | None:
        """Return a scene's newest state."""

    def newest(self, where: Filter, limit: int) -> tuple[list[WorldState], Effort]:
        """Return the newest states that pass, newest first."""

    def similar(self, where: Filter, ranking: Ranking) -> tuple[list[Hit], Effort]:
        """Return the best of the states that pass, best first. Call it inside `reading`."""

    def walk(self, start: WorldState, steps: int, *, forward: bool) -> list[WorldState]:
        """Return the states after or before one in its scene, nearest first."""

    def count(self, where: Filter) -> int:
        """Count the states that pass."""

    def remove(self, ids: Sequence[int]) -> None:
        """Delete these states."""

    def remove_where(self, where: Filter) -> int:
        """Delete and count the states that pass. A summary goes if it reaches into the window."""

    def at_stage(
        self, stage: int, start_ms: int, end_ms: int, limit: int, scene: tuple[str, str] | None
    ) -> list[WorldState]:
        """Return the oldest states at a stage, unlinked. Past stage 0, a scene may be named."""

    def fold(self, stage: int, kept: Sequence[tuple[WorldState, Sequence[int]]]) -> None:
        """Rewrite each state at a new stage, and delete those that were folded into it."""

    def close(self) -> None:
        """Let go of what this back end opened."""

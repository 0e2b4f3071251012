"""Folding old states into per-scene summaries, a little at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..clock import DAY_MS, HOUR_MS
from . import validation
from .backend import Backend
from .errors import InvalidFieldError
from .ranking import unit
from .state import WorldState

_ALL_TIME_MS = validation.LAST_MS + 1


class AgeingStage(NamedTuple):
    """Once an epoch has been over for `after_ms`, each scene's states in it become one summary.

    With `epoch_ms=None` all that is older than `after_ms` becomes one summary for each scene.
    """

    after_ms: int
    epoch_ms: int | None


@dataclass(frozen=True)
class AgeingPolicy:
    """The stages that a state goes through, and how many states one step takes on."""

    stages: Sequence[AgeingStage] = (
        AgeingStage(after_ms=DAY_MS, epoch_ms=HOUR_MS),
        AgeingStage(after_ms=7 * DAY_MS, epoch_ms=DAY_MS),
        AgeingStage(after_ms=90 * DAY_MS, epoch_ms=None),
    )
    step_states: int = 500

    def __post_init__(self) -> None:
        validation.whole("step_states", self.step_states, 1)
        try:  # A copy, since the check below would use up an iterator.
            object.__setattr__(self, "stages", tuple(map(AgeingStage._make, self.stages)))
        except TypeError:
            raise InvalidFieldError("stages", "must be a list of AgeingStage.") from None
        earlier_after, earlier_epoch = 0, 1
        for after_ms, epoch_ms in self.stages:
            after = validation.whole("after_ms", after_ms)
            epoch = _ALL_TIME_MS if epoch_ms is None else validation.whole("epoch_ms", epoch_ms, 1)
            if after < earlier_after or (epoch_ms is not None and epoch % earlier_epoch):
                raise InvalidFieldError(
                    "stages", "must rise in age, each epoch a multiple of the one before."
                )
            earlier_after, earlier_epoch = after, epoch


def age_one_step(backend: Backend, policy: AgeingPolicy, now_ms: int) -> int:
    """Move the oldest states that are due on by one stage, and return how many they were."""
    for stage, (after_ms, epoch_ms) in enumerate(policy.stages, 1):
        due_before = now_ms - after_ms
        due_before -= due_before % (epoch_ms or 1)
        # Look first, so that a step with nothing to do takes no write lock.
        if not backend.at_stage(stage - 1, 0, due_before - 1, 1, None):
            continue
        with backend.writing(durable=False):  # A step that a power cut loses comes due again.
            due = backend.at_stage(stage - 1, 0, due_before - 1, policy.step_states, None)
            backend.fold(stage, _folded(backend, due, stage, epoch_ms or _ALL_TIME_MS))
        return len(due)
    return 0


def _folded(
    backend: Backend, due: list[WorldState], stage: int, epoch_ms: int
) -> list[tuple[WorldState, list[int]]]:
    groups: dict[tuple[str, str, int], list[WorldState]] = defaultdict(list)
    for state in due:
        groups[state.space, state.scene_id, state.timestamp_ms // epoch_ms].append(state)
    kept: list[tuple[WorldState, list[int]]] = []
    for (space, scene_id, epoch), states in groups.items():
        start = epoch * epoch_ms
        # An earlier step left at most a summary and a last known state in this epoch.
        states += backend.at_stage(stage, start, start + epoch_ms - 1, 2, (space, scene_id))
        states.sort(key=lambda state: (state.timestamp_ms, state.id))
        last_known = backend.last_seen(space, scene_id)
        if last_known is not None and last_known.id == states[-1].id:
            kept.append((states.pop(), []))  # The scene's last known state stays as it is.
        if states:
            kept.append((_summary(states), [state.id for state in states[:-1]]))
    return kept


def _summary(states: list[WorldState]) -> WorldState:
    """Merge states into one at the newest position, as a mean could be where nothing ever was."""
    newest = states[-1]
    if len(states) == 1:
        return newest
    counts = np.array([state.count for state in states])
    vectors = np.array([state.vector for state in states], np.float32)
    # A summary's vector is already a mean of unit vectors, and its length is its weight.
    vectors[counts == 1] = unit(vectors[counts == 1])
    mean = (counts / counts.sum()) @ vectors
    return replace(
        newest,
        vector=mean.tolist() if np.abs(mean).sum() > 1e-6 else newest.vector,
        count=int(counts.sum()),
        first_timestamp_ms=min(state.first_timestamp_ms or 0 for state in states),
    )

"""Sightings as LOCI-DB's world states: the history behind each stay."""

from dataclasses import dataclass

from ..clock import DAY_MS, SECOND_MS, Clock
from ..db.database import Database
from ..db.local import LocalLociClient
from ..db.state import WorldState
from .evidence import decode, encode
from .model import Certainty, Evidence, Occasion, Period, Sighting
from .positions import Positions
from .scope import ALL_TIME, Scope

# A pendant's strong sighting is sure once another of its frames agrees within this time.
AGREEMENT_MS = 15 * SECOND_MS
# A repeat this close to a kept sighting only extends the stay. Being under half of
# AGREEMENT_MS, it leaves a kept sighting for the next frame to agree with.
REPEAT_MS = 7 * SECOND_MS


@dataclass(frozen=True, slots=True)
class Neighbours:
    """The kept sightings by one source that are close in time to a new one."""

    gaps: tuple[tuple[int, Certainty, bool], ...] = ()
    """How far off each is, its certainty, and whether it was strong."""

    @property
    def agree(self) -> bool:
        """Where in the view it was does not count, as a wearer moves."""
        return any(gap_ms > 0 for gap_ms, *_ in self.gaps)

    def repeat(self, certainty: Certainty, strong: bool) -> bool:
        return any(
            gap_ms <= REPEAT_MS and (was, was_strong) == (certainty, strong)
            for gap_ms, was, was_strong in self.gaps
        )


class Sightings:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._clock = clock
        self.states = LocalLociClient(
            vector_size=0,
            database=database,
            collection="sightings",
            frame_of_reference="view",
            clock=clock,
            decay_lambda=0,
        )
        self.positions = Positions(database, clock)

    def delete(self, scene_id: str, space: str, period: Period | None = None) -> int:
        window = None if period is None else (period.start_ms, period.end_ms)
        self.positions.states.delete_where(scene_id=scene_id, time_window_ms=window, space=space)
        return self.states.delete_where(scene_id=scene_id, time_window_ms=window, space=space)

    def forget(self, scene_id: str, scope: Scope) -> int:
        space, period = scope.space, scope.period or ALL_TIME
        if scope.authors is None:
            return self.delete(scene_id, space, period)
        theirs = self.taken_by(scene_id, scope)
        for state in theirs:  # A position has no source, but the time of its sighting.
            window = (state.first_timestamp_ms or state.timestamp_ms, state.timestamp_ms)
            self.positions.states.delete_where(
                scene_id=scene_id, time_window_ms=window, space=space
            )
        return self.states.delete([state.id for state in theirs], space=space)

    def taken_by(self, scene_id: str, scope: Scope) -> list[WorldState]:
        """Return the states of a scope's time and authors. A summary is its newest sighting's."""
        period = scope.period or ALL_TIME
        window = (period.start_ms, period.end_ms)
        states = self.states.query(None, None, window, None, scene_id=scene_id, space=scope.space)
        return [state for state in states if scope.takes(evidence_of(state))]

    def age(self) -> int:
        return self.states.age() + self.positions.states.age()

    def neighbours(self, scene_id: str, occasion: Occasion) -> Neighbours:
        nearby = self.states.query(
            scene_id=scene_id,
            time_window_ms=(occasion.at_ms - AGREEMENT_MS, occasion.at_ms + AGREEMENT_MS),
            space=occasion.space,
            limit=None,
        )
        return Neighbours(
            tuple(
                (
                    abs(other.timestamp_ms - occasion.at_ms),
                    Certainty(about["certainty"]),
                    about["setting"]["strong_count"] > 0,
                )
                for other in nearby
                if (about := other.metadata)["source"]["id"] == occasion.source.id
                and ("until_ms" in about) == (occasion.until_ms is not None)
                and "setting" in about
            )
        )

    def newest(
        self, scene_id: str, space: str, period: Period | None = None, *, sure: bool = False
    ) -> WorldState | None:
        found = self.states.query(
            scene_id=scene_id,
            time_window_ms=None if period is None else (period.start_ms, period.end_ms),
            metadata={"certainty": Certainty.SURE.value} if sure else None,
            space=space,
            limit=1,
        )
        return found[0] if found else None

    def summaries(self, scene_id: str, space: str, period: Period) -> list[WorldState]:
        """Return the summaries whose span touches a period. Queries go by a summary's end alone."""
        aged_ms = self._clock() - DAY_MS
        if period.start_ms > aged_ms:
            return []
        window = (period.start_ms, aged_ms)
        return [
            state
            for state in self.states.query(None, None, window, None, scene_id=scene_id, space=space)
            if state.is_summary and (state.first_timestamp_ms or 0) <= period.end_ms
        ]


def state_of(scene_id: str, space: str, sighting: Sighting, evidence: Evidence) -> WorldState:
    about, setting = encode(evidence), sighting.setting
    # No other name goes in, so that forgetting a thing need not rewrite others' states.
    about["source"].pop("name", None)
    for name in ("surface", "landmark", "rivals"):
        about["setting"].pop(name, None)
    return WorldState(
        x=setting.x,
        y=setting.y,
        z=0.0,
        timestamp_ms=evidence.at_ms,
        scene_id=scene_id,
        confidence=sighting.confidence,
        metadata={"label": sighting.thing.name, **about},
        space=space,
    )


def evidence_of(state: WorldState) -> Evidence:
    return decode({name: value for name, value in state.metadata.items() if name != "label"})

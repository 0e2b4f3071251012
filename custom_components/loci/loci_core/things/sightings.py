"""Merges a view's sightings into their stays, stores them in LOCI-DB, and ages them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from ..clock import DAY_MS, HOUR_MS, SECOND_MS, Clock
from ..db import Database, LocalLociClient, WorldState
from ..model import Certainty, Evidence, Occasion, Period, Placement, Sighting, SourceKind
from ..positions import Positions
from ..privacy import ALL_TIME, Scope, tombstones
from ..storage import catalogue, decode, encode
from . import recognition, stays, visits
from .pictures import Pictures

# A pendant's strong sighting is sure once another of its frames agrees within this time.
AGREEMENT_MS = 15 * SECOND_MS
# A repeat this soon after a stored sighting only extends the stay. It is under half of
# AGREEMENT_MS, so that the next frame always has a stored sighting to agree with.
REPEAT_MS = 7 * SECOND_MS

# The most steps in one call, so that the work left by a long downtime is spread over several.
MOST_STEPS = 100
# A pause between steps, which lets a waiting question take the store's lock.
_PAUSE_S = 0.001

# These are sure from one frame: another detector has done its own tracking, and a fixed camera's
# next frame would be the same.
_NEED_NO_SECOND_FRAME = (SourceKind.DETECTOR, SourceKind.CAMERA)


@dataclass(frozen=True, slots=True)
class Neighbours:
    """The kept sightings by one source that are close in time to a new one."""

    gaps: tuple[tuple[int, Certainty, bool], ...] = ()
    """For each: its distance in time, its certainty, and whether it was strong."""

    @property
    def agree(self) -> bool:
        """Whether another frame saw it too. Its position is ignored, as a wearer moves."""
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
        for state in theirs:  # Positions record no source, so match them by time.
            window = (state.first_timestamp_ms or state.timestamp_ms, state.timestamp_ms)
            self.positions.states.delete_where(
                scene_id=scene_id, time_window_ms=window, space=space
            )
        return self.states.delete([state.id for state in theirs], space=space)

    def taken_by(self, scene_id: str, scope: Scope) -> list[WorldState]:
        """Return the states in a scope's time and by its authors.

        A summary counts as having the time and author of its newest sighting.
        """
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
        """Return the summaries that overlap a period. A plain query matches only their end time."""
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
    # Leave other names out, so that forgetting one thing need not rewrite other things' states.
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


class Ageing:
    """Summarises old states. Each of `steps` summarises a few, and returns how many."""

    def __init__(self, clock: Clock, *steps: Callable[[], int]) -> None:
        self._clock = clock
        self._steps = steps
        self._caught_up_hour: int | None = None

    def catch_up(self) -> int:
        """Summarise all the states that are due, and return how many. More fall due each hour."""
        hour, total = self._clock() // HOUR_MS, 0
        if hour == self._caught_up_hour:
            return 0
        for _ in range(MOST_STEPS):
            if not (folded := sum(step() for step in self._steps)):
                self._caught_up_hour = hour
                break
            total += folded
            time.sleep(_PAUSE_S)
        return total


class SightingRecorder:
    def __init__(self, sightings: Sightings, pictures: Pictures, run: str | None) -> None:
        self._sightings = sightings
        self._pictures = pictures
        self._run = run

    def record(
        self, sql: Connection, occasion: Occasion, sightings: Sequence[Sighting], partial: bool
    ) -> list[Certainty]:
        tombstoned, space = tombstones.covering(sql, occasion), occasion.space
        if all(each.thing in tombstoned for each in sightings):
            return [Certainty.MAYBE] * len(sightings)
        place = occasion.place
        place_id = None if place is None else catalogue.place_id(sql, space, place)
        # A view with no strong sighting does not count as a visit, as a coat may cover the lens.
        # Nor does a view under the bed count as a visit to the bed.
        is_look = any(sighting.strong for sighting in sightings) and not (tombstoned or partial)
        if is_look and place_id is not None and occasion.preposition is None:
            visits.extend(sql, place_id, occasion)
        certainties = []
        states: list[WorldState] = []
        by_stay: dict[int, Sighting] = {}
        for each in sightings:
            if each.thing in tombstoned:
                certainties.append(Certainty.MAYBE)
                continue
            thing_id = catalogue.thing_id(sql, space, each.thing)
            key = stays.StayKey(space, thing_id, place_id, each.taught.id if each.taught else None)
            stay_id, evidence, is_repeat = self._merge(sql, key, occasion, each)
            by_stay[stay_id] = each
            certainties.append(evidence.certainty)
            if not is_repeat:
                states.append(state_of(key.scene_id, space, each, evidence))
        self._pictures.offer(occasion, by_stay)
        if states:
            self._sightings.states.insert_batch(states)
        return certainties

    def evidence(
        self, occasion: Occasion, certainty: Certainty, setting: Placement | None = None
    ) -> Evidence:
        return Evidence(
            source=occasion.source,
            at_ms=occasion.at_ms,
            certainty=certainty,
            said=occasion.said,
            until_ms=occasion.until_ms,
            known_by=occasion.known_by,
            preposition=occasion.preposition,
            setting=setting,
            run=self._run,
            geo=occasion.geo,
        )

    def _merge(
        self, sql: Connection, key: stays.StayKey, occasion: Occasion, sighting: Sighting
    ) -> tuple[int, Evidence, bool]:
        """Return its stay's id, its evidence, and whether it only repeats a kept sighting."""
        deliberate, at_ms, taught = occasion.deliberate, occasion.at_ms, sighting.taught
        stay, nearby = stays.summary_of(sql, key), Neighbours()
        if stay and not deliberate and stay.last_seen_ms >= at_ms - AGREEMENT_MS:
            nearby = self._sightings.neighbours(key.scene_id, occasion)
            if stay.could_be_sure and occasion.until_ms is None:
                stays.corroborate_newest(sql, key, occasion, AGREEMENT_MS)
        alone = deliberate or sighting.by_sticker or occasion.source.kind in _NEED_NO_SECOND_FRAME
        vouched = alone or nearby.agree or bool(key.place_id is not None and stay and stay.is_sure)
        sure = sighting.strong and not sighting.setting.in_hand and vouched
        certainty = Certainty.SURE if sure else Certainty.MAYBE
        evidence = self.evidence(occasion, certainty, sighting.setting)
        self._sightings.positions.keep(key.scene_id, key.space, sighting, evidence)
        stay_id = stays.merge(sql, key, evidence, taught.variety if taught else "")
        if sure and stay and not deliberate and at_ms < stay.last_seen_ms:
            stays.confirm_newest(sql, key, at_ms + AGREEMENT_MS)
        recognition.keep(sql, key.space, stay_id, sighting, at_ms)
        return stay_id, evidence, nearby.repeat(certainty, sighting.strong)

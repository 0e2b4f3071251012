"""Merges one view's sightings into their stays, and decides how sure each is."""

from collections.abc import Sequence
from sqlite3 import Connection

from ..db.state import WorldState
from . import appearances, barriers, catalogue, stays, visits
from .model import Certainty, Evidence, Occasion, Setting, Sighting, SourceKind
from .pictures import Pictures
from .sightings import AGREEMENT_MS, Neighbours, Sightings, state_of

# Another detector has done its own tracking, and a fixed camera's next frame is the same one.
_NEED_NO_SECOND_FRAME = (SourceKind.DETECTOR, SourceKind.CAMERA)


class Recorder:
    def __init__(self, sightings: Sightings, pictures: Pictures, run: str | None) -> None:
        self._sightings = sightings
        self._pictures = pictures
        self._run = run

    def record(
        self, sql: Connection, occasion: Occasion, sightings: Sequence[Sighting], partial: bool
    ) -> list[Certainty]:
        barred, space = barriers.barred(sql, occasion), occasion.space
        if all(each.thing in barred for each in sightings):
            return [Certainty.MAYBE] * len(sightings)
        place = occasion.place
        place_id = None if place is None else catalogue.place_id(sql, space, place)
        # A view of nothing may be of a coat over the lens, so it is no look at the place.
        # Nor is a view under the bed a look at the bed.
        is_look = any(sighting.strong for sighting in sightings) and not (barred or partial)
        if is_look and place_id is not None and occasion.preposition is None:
            visits.extend(sql, place_id, occasion)
        certainties = []
        states: list[WorldState] = []
        by_stay: dict[int, Sighting] = {}
        for each in sightings:
            if each.thing in barred:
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
        self, occasion: Occasion, certainty: Certainty, setting: Setting | None = None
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
        stay, nearby = stays.brief(sql, key), Neighbours()
        if stay and not deliberate and stay.last_seen_ms >= at_ms - AGREEMENT_MS:
            nearby = self._sightings.neighbours(key.scene_id, occasion)
            if stay.could_be_sure and occasion.until_ms is None:
                stays.second_newest(sql, key, occasion, AGREEMENT_MS)
        alone = deliberate or sighting.by_sticker or occasion.source.kind in _NEED_NO_SECOND_FRAME
        vouched = alone or nearby.agree or bool(key.place_id is not None and stay and stay.is_sure)
        sure = sighting.strong and not sighting.setting.in_hand and vouched
        certainty = Certainty.SURE if sure else Certainty.MAYBE
        evidence = self.evidence(occasion, certainty, sighting.setting)
        self._sightings.positions.keep(key.scene_id, key.space, sighting, evidence)
        stay_id = stays.merge(sql, key, evidence, taught.variety if taught else "")
        if sure and stay and not deliberate and at_ms < stay.last_seen_ms:
            stays.confirm_newest(sql, key, at_ms + AGREEMENT_MS)
        appearances.keep(sql, key.space, stay_id, sighting, at_ms)
        return stay_id, evidence, nearby.repeat(certainty, sighting.strong)

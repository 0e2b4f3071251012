"""Compares each stored view with its place, and records what appeared, moved or went."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np

from ..clock import MINUTE_MS, SECOND_MS, Clock
from ..model import (
    Change,
    ChangeKind,
    Occasion,
    PendingChange,
    Period,
    Place,
    Sighting,
    Stay,
    Thing,
)
from ..settings import Preferences
from ..storage import catalogue, change_log
from ..text import Embedding
from ..things import Recognition, ThingStore
from ..vision import View
from . import viewpoints
from .comparison import Comparison, Watched, watch
from .findings import Moves, emptied, findings, is_one
from .snapshot import Snapshot, snapshot_of
from .store import ChangeStore

# A photo or a report that is older than this when it is stored is too late to announce.
FRESH_MS = 2 * MINUTE_MS
# A place keeps a limited number of scenes, and one minute's frames would push out the rest.
_LEARN_EVERY_MS = MINUTE_MS

_LABELS_MODEL = "labels in thirds of the view"
_LABELS_LENGTH = 128


@dataclass(frozen=True, slots=True)
class RecordedView:
    """A view, once its sightings are stored."""

    view: View
    recognitions: Sequence[Recognition]
    occasion: Occasion
    before: Sequence[Stay]
    """The stays before it was stored, from `ChangeDetector.stays_before`."""
    fresh: bool
    passing: bool = False
    """From a wearer who has not stopped."""
    partial: bool = False


@dataclass(frozen=True, slots=True)
class DetectedChanges:
    recorded: tuple[Change, ...] = ()
    due: tuple[Change, ...] = ()
    """Those to announce."""

    @property
    def thing_keys(self) -> frozenset[str]:
        return frozenset(filter(None, (change.thing_key for change in self.recorded)))


class _Rest(NamedTuple):
    """A source's last look, if it left no difference waiting for confirmation."""

    signature: int
    viewpoint_id: int
    at_ms: int


class ChangeDetector:
    """Detects the changes in one space. Use it inside a transaction, which is also its lock."""

    def __init__(
        self,
        store: ChangeStore,
        things: ThingStore,
        clock: Clock,
        preferences: Callable[[], Preferences],
        is_room: Callable[[Place], bool],
    ) -> None:
        self._store = store
        self._things = things
        self._clock = clock
        self._preferences = preferences
        self._moves = Moves(is_room)
        self._rests: dict[str, _Rest] = {}
        self._learned: dict[str, tuple[int, int]] = {}

    def is_fresh(self, occasion: Occasion) -> bool:
        return occasion.until_ms is None and self._clock() - occasion.at_ms <= FRESH_MS

    def stays_before(self, sightings: Sequence[Sighting]) -> list[Stay]:
        """Return the stays of the taught or measured things. Call it before storing the view."""
        keys = {each.thing.key for each in sightings if each.taught or each.setting.position}
        return [stay for key in keys for stay in self._things.stays(key)]

    def detect(self, recorded_view: RecordedView) -> DetectedChanges:
        occasion, store = recorded_view.occasion, self._store
        place = occasion.place
        if place is None or occasion.until_ms is not None:
            return DetectedChanges()
        with store.writing() as sql:
            can_compare = recorded_view.view.picture is not None and not (
                recorded_view.partial or place.outside
            )
            if not (recorded_view.before or recorded_view.recognitions or can_compare):
                return DetectedChanges()
            place_id = catalogue.place_id(sql, occasion.space, place)
            found = list(
                self._moves.measured_or_taught(sql, recorded_view.before, occasion, place_id)
            )
            if can_compare and not found and self._rested(sql, recorded_view, place_id):
                return DetectedChanges()
            # Do not learn the scene while a difference is unconfirmed, or it would lose its
            # novelty.
            at_rest = not (can_compare or recorded_view.partial)
            if can_compare and (watched := self._watch(sql, recorded_view, place_id)):
                at_rest = not watched.viewpoint.in_doubt
                if watched.outcome is not None:
                    change_log.note_comparison(sql, occasion.space, place_id, occasion.at_ms)
                    found += self._settled(sql, watched.outcome, occasion, place_id)
            scene = recorded_view.view.scene or of_recognitions(recorded_view.recognitions)
            detected = self._record(
                sql, found, place_id, occasion, scene, fresh=recorded_view.fresh
            )
            if at_rest and (found or self._is_due(occasion, place_id)):
                store.novelty.learn(occasion, place_id, scene)
                self._learned[occasion.source.id] = place_id, occasion.at_ms
            return detected

    def tracked(self, thing: Thing, variety: str, occasion: Occasion) -> DetectedChanges:
        """Record that a tracker has just given another room."""
        every = self._things.stays(thing.key, ended=True)
        own = [each for each in every if each.newest.tracked and each.variety == variety]
        if len(own) < 2:
            return DetectedChanges()
        stay, before, *_ = own
        assert stay.place is not None
        assert before.place is not None
        told = next((e for e in every if e.newest.told and e.variety == variety), None)
        if told and told.id > before.id and told.place == stay.place:
            return DetectedChanges()  # A person has already reported this move.
        with self._store.writing() as sql:
            here, there = (
                catalogue.place_id(sql, stay.space, p) for p in (stay.place, before.place)
            )
            between = Period(min(before.last_seen_ms, occasion.at_ms), occasion.at_ms)
            finding = PendingChange(ChangeKind.MOVED, between, stay.id, there)
            scene, fresh = of_words([thing.key]), self.is_fresh(occasion)
            detected = self._record(sql, [finding], here, occasion, scene, fresh=fresh)
            self._store.novelty.learn(occasion, here, scene)
            return detected

    def _is_due(self, occasion: Occasion, place_id: int) -> bool:
        there, at_ms = self._learned.get(occasion.source.id, (None, 0))
        is_soon = there == place_id and 0 <= occasion.at_ms - at_ms < _LEARN_EVERY_MS
        return occasion.deliberate or not is_soon

    def _record(
        self,
        sql: Connection,
        found: Sequence[PendingChange],
        place_id: int,
        occasion: Occasion,
        scene: Embedding,
        *,
        fresh: bool,
    ) -> DetectedChanges:
        if not found:
            return DetectedChanges()
        novelty = self._store.novelty.score(occasion.space, place_id, scene, occasion.at_ms)
        added = [
            id_ for each in found if (id_ := change_log.add(sql, each, place_id, occasion, novelty))
        ]
        cool_down_ms = self._preferences().cool_down_s * SECOND_MS
        due = [
            i for i in added if fresh and change_log.announce(sql, i, self._clock(), cool_down_ms)
        ]
        recorded = tuple(change_log.get(sql, added)) if added else ()
        return DetectedChanges(recorded, tuple(change for change in recorded if change.id in due))

    def _rested(self, sql: Connection, recorded_view: RecordedView, place_id: int) -> bool:
        """Extend the last comparison without repeating it, if the view is identical."""
        occasion = recorded_view.occasion
        rest = self._rests.get(occasion.source.id)
        if rest is None or rest.signature != _signature(recorded_view) or occasion.deliberate:
            return False
        if not viewpoints.extend(sql, rest.viewpoint_id, rest.at_ms, occasion.at_ms):
            return False
        self._rests[occasion.source.id] = rest._replace(at_ms=occasion.at_ms)
        change_log.note_comparison(sql, occasion.space, place_id, occasion.at_ms)
        return True

    def _watch(self, sql: Connection, recorded_view: RecordedView, place_id: int) -> Watched | None:
        view, occasion, sensitivity = (
            recorded_view.view,
            recorded_view.occasion,
            self._preferences().sensitivity,
        )

        def take_snapshot() -> Snapshot | None:
            there = viewpoints.stays_at(sql, place_id)
            return snapshot_of(view, recorded_view.recognitions, occasion, there, sensitivity)

        watched = watch(
            sql, place_id, occasion, view.scene, take_snapshot, passing=recorded_view.passing
        )
        self._rests.pop(occasion.source.id, None)
        if watched is not None and watched.at_rest:
            rest = _Rest(_signature(recorded_view), watched.viewpoint.id, occasion.at_ms)
            self._rests[occasion.source.id] = rest
        return watched

    def _settled(
        self, sql: Connection, outcome: Comparison, occasion: Occasion, place_id: int
    ) -> Iterator[PendingChange]:
        if not (outcome.anchors.arrived or outcome.anchors.left or outcome.view_changed):
            return
        known = {stay.id: stay for stay in self._things.stays_of_seen_things()}
        for stay, between in emptied(outcome, known):
            change_log.mark_gone(sql, stay.id, between.end_ms)
        for anchor in outcome.anchors.arrived:
            change_log.mark_back(sql, anchor.stay_id, anchor.seen_ms)
        every = list(known.values())
        for finding in findings(outcome, known, place_id, partial(is_one, every)):
            alike = sum(a.stay_id == finding.stay_id and a.named for a in outcome.anchors.kept)
            if finding.kind is ChangeKind.APPEARED and finding.stay_id and alike == 1:
                yield self._moves.arrival(sql, finding, known[finding.stay_id], every, occasion)
            else:
                yield finding


def _signature(recorded_view: RecordedView) -> int:
    return hash(
        (
            recorded_view.view.picture,
            recorded_view.occasion.place,
            len(recorded_view.recognitions),
            len(recorded_view.view.cpu_ms),
        )
    )


def of_recognitions(recognitions: Sequence[Recognition]) -> Embedding:
    """Embed which things are in the view, and roughly where, for a view that has no scene."""
    words = []
    for recognition in recognitions:
        key, box = recognition.thing.key, recognition.detection.box
        words += [key, f"{key} {int(box.x * 3)} {int(box.y * 3)}"] * recognition.strong
    return of_words(words)


def of_words(words: Sequence[str]) -> Embedding:
    slots = [zlib.crc32(word.encode()) % _LABELS_LENGTH for word in words or [""]]
    return Embedding.of(
        _LABELS_MODEL, np.bincount(slots, minlength=_LABELS_LENGTH).astype(np.float32)
    )

"""Compares each stored view with its place, and records what appeared, moved or went."""

import math
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np

from ..clock import MINUTE_MS, SECOND_MS, Clock
from ..model import (
    Change,
    ChangeKind,
    Evidence,
    Occasion,
    PendingChange,
    Period,
    Place,
    Position,
    Sighting,
    SourceKind,
    Stay,
    Thing,
)
from ..settings import Preferences
from ..storage import catalogue, change_log
from ..text import Embedding
from ..things import Clue, Recognition, ThingStore, best_clues, select
from ..vision import Box, View
from . import viewpoints
from .comparison import Comparison, Watched, same_spot, watch
from .snapshot import Snapshot, snapshot_of
from .store import ChangeStore
from .viewpoints import Anchor, Standing

# Two boxes with this intersection over union are of the same object.
_ONE_OBJECT = 0.6

# Two cameras may see the same thing, or one may see a look-alike. Sightings this close in time are
# therefore not a move.
_BOTH_IN_VIEW_MS = 2 * MINUTE_MS
_LEAST_MOVE_M = 0.3

# A photo or a report that is older than this when it is stored is too late to announce.
FRESH_MS = 2 * MINUTE_MS
# A place keeps a limited number of scenes, and one minute's frames would push out the rest.
_LEARN_EVERY_MS = MINUTE_MS

_LABELS_MODEL = "labels in thirds of the view"
_LABELS_LENGTH = 128


def findings(
    outcome: Comparison, stays: Mapping[int, Stay], place_id: int, is_one: Callable[[Stay], bool]
) -> Iterator[PendingChange]:
    """Yield the changes in a comparison. `is_one` tells whether a thing is the only one known."""

    def finding(kind: ChangeKind, anchor: Anchor, between: Period) -> PendingChange:
        origin = place_id if kind is ChangeKind.MOVED else None
        sure = anchor.standing is Standing.SURE
        return PendingChange(
            kind, between, anchor.stay_id, origin, None, outcome.viewpoint.id, sure
        )

    arrived = _objects(outcome.anchors.arrived, stays)
    unnamed = outcome.view_changed.between if outcome.view_changed else None
    # Something that left before its arrival was confirmed was only passing through.
    left = _objects([a for a in outcome.anchors.left if a.named and not a.arriving], stays)
    left, arrived = (
        [anchor for anchor in own if not _is_behind(anchor, others)]
        for own, others in ((left, arrived), (arrived, left))
    )
    for anchor in left:
        assert anchor.missing is not None
        between = anchor.missing.between
        came = next((a for a in arrived if a.stay_id == anchor.stay_id), None)
        came = came or _in_its_stead(anchor, arrived)
        if came is None:
            yield finding(ChangeKind.GONE, anchor, between)
            continue
        arrived.remove(came)
        stay = stays[anchor.stay_id]
        alike = sum(each.stay_id == stay.id and each.named for each in outcome.anchors.kept)
        if came.stay_id == stay.id and (stay.taught or (alike == 1 and is_one(stay))):
            yield finding(ChangeKind.MOVED, anchor, between)
        else:
            unnamed = unnamed or between
    for anchor in arrived:
        assert anchor.arriving is not None
        yield finding(ChangeKind.APPEARED, anchor, anchor.arriving.between)
    if unnamed:
        yield PendingChange(ChangeKind.VIEW_CHANGED, unnamed, viewpoint=outcome.viewpoint.id)


def emptied(outcome: Comparison, stays: Mapping[int, Stay]) -> Iterator[tuple[Stay, Period]]:
    """Yield the stays whose thing has gone: none is in view, and none was seen there since."""
    for anchor in outcome.anchors.left:
        stay = stays[anchor.stay_id]
        others = (a for a in outcome.anchors.kept if a.stay_id == stay.id)
        if any(other.standing >= min(anchor.standing, Standing.LIKELY) for other in others):
            continue
        if stay.newest_sure is not None and anchor.standing is not Standing.SURE:
            continue
        seen_since = (stay.newest_sure or stay.newest).at_ms > anchor.seen_ms
        arrived = outcome.anchors.arrived
        may_be_there = _in_its_stead(anchor, arrived) or _is_behind(anchor, arrived)
        if anchor.missing and not (seen_since or may_be_there):
            yield stay, anchor.missing.between


def _in_its_stead(anchor: Anchor, arrived: Sequence[Anchor]) -> Anchor | None:
    """Return an arrival in the same spot, which may be the same object under another label."""
    return next((each for each in arrived if same_spot(each.box, anchor.box, _ONE_OBJECT)), None)


def _is_behind(anchor: Anchor, others: Sequence[Anchor]) -> bool:
    """Tell whether an anchor was only hidden or uncovered by a thing that came or went."""
    box = Box(*anchor.box)
    return any(
        box.overlap(front := Box(*other.box)) > min(box.area, front.area) / 2
        and (other.standing, front.area) > (anchor.standing, box.area)
        for other in others
        if other.stay_id != anchor.stay_id and not _in_its_stead(anchor, [other])
    )


def _objects(anchors: Sequence[Anchor], stays: Mapping[int, Stay]) -> list[Anchor]:
    """Keep one anchor for each object with several labels: the taught one, or else the surest."""
    kept: list[Anchor] = []
    for anchor in sorted(anchors, key=lambda a: (not stays[a.stay_id].taught, -a.standing)):
        box = Box(*anchor.box)
        # A doubtful detection that overlaps a surer one is probably a part of it.
        is_guess = anchor.standing < Standing.SURE and any(box.overlap(Box(*k.box)) for k in kept)
        if not is_guess and _in_its_stead(anchor, kept) is None:
            kept.append(anchor)
    return kept


class Moves:
    def __init__(self, is_room: Callable[[Place], bool]) -> None:
        self._is_room = is_room

    def measured_or_taught(
        self, sql: Connection, before: Sequence[Stay], occasion: Occasion, place_id: int
    ) -> Iterator[PendingChange]:
        """Yield the moves found without a picture. `before` is the stays before this look."""
        for key in dict.fromkeys(stay.thing.key for stay in before):
            earlier = [stay for stay in before if stay.thing.key == key]
            for stay in select(sql, occasion.space, key):
                sure = stay.newest_sure
                if sure is None or sure.stated or not _same_place(stay.place, occasion.place):
                    continue
                is_news = all(s.newest_sure != sure for s in earlier if s.id == stay.id)
                last = _last_known(earlier, stay)
                if not is_news or last is None or last.evidence.at_ms >= sure.at_ms:
                    continue
                move = PendingChange(
                    ChangeKind.MOVED, Period(last.evidence.at_ms, sure.at_ms), stay.id
                )
                if last.stay.id == stay.id:
                    if metres := _distance_m(last.evidence, sure):
                        yield replace(move, from_place_id=place_id, distance_m=metres)
                elif (
                    stay.taught
                    and not _never_left(sql, earlier, stay, occasion)
                    and (origin := self._origin(sql, last, occasion))
                ):
                    yield replace(move, from_place_id=origin)

    def arrival(
        self,
        sql: Connection,
        finding: PendingChange,
        stay: Stay,
        every: Sequence[Stay],
        occasion: Occasion,
    ) -> PendingChange:
        """Turn an appearance into a move, if the only other one was told or was seen to leave."""
        others = [each for each in every if each.thing.key == stay.thing.key and each != stay]
        last = None if stay.taught or not finding.sure else _last_known(others, stay)
        has_left = last is not None and (last.evidence.told or last.stay.gone_ms is not None)
        if last and has_left and (origin := self._origin(sql, last, occasion)):
            return replace(finding, kind=ChangeKind.MOVED, from_place_id=origin)
        return finding

    def _origin(self, sql: Connection, last: Clue, occasion: Occasion) -> int | None:
        """Return the id of the thing's last place, if that is really a different place.

        A drawer and a room do not count as different, as the drawer may be in the room.
        """
        there, here = last.stay.place, occasion.place
        if there is None or here is None or there.key == here.key:
            return None
        if (last.evidence.until_ms or last.evidence.at_ms) >= occasion.at_ms:
            return None
        apart = self._is_room(there) == self._is_room(here) or last.stay.gone_ms is not None
        return catalogue.place_id(sql, occasion.space, there) if apart else None


def is_one(every: Sequence[Stay], stay: Stay) -> bool:
    """Tell whether nothing else of its kind is known: in another place, or by another name."""
    kin = [each for each in every if each.thing.key == stay.thing.key and each != stay]
    return not any(
        clue.stay.variety or (clue.stay.place and _counts(clue) and not clue.evidence.told)
        for clue in best_clues(each for each in kin if each.gone_ms is None)
    )


def _last_known(stays: Sequence[Stay], stay: Stay) -> Clue | None:
    """Return where this stay's thing was before, or None if there may be several of it.

    `stays` are all those of its thing, as they were before this look.
    """
    if any(each.newest.tracked for each in stays):
        return None  # Its moves come from its tracker.
    if stay.taught:
        own = [s for s in stays if s.variety == stay.variety and (s.taught or s.newest.told)]
        return next((clue for clue in best_clues(own) if clue.firm), None)
    clues = [clue for clue in best_clues(stays) if clue.stay.place and _counts(clue)]
    standing = [c for c in clues[1:] if c.stay.gone_ms is None and not c.evidence.told]
    several = stay.most_at_once > 1 or any(
        each.taught or each.variety or each.most_at_once > 1 for each in stays
    )
    return None if several or standing or not clues else clues[0]


def _never_left(sql: Connection, earlier: Sequence[Stay], stay: Stay, occasion: Occasion) -> bool:
    if occasion.deliberate:
        return False
    sure = next((s.newest_sure for s in earlier if s.id == stay.id and s.gone_ms is None), None)
    if sure is not None and occasion.at_ms - sure.at_ms < _BOTH_IN_VIEW_MS:
        return True
    source = occasion.source
    return source.kind is SourceKind.CAMERA and viewpoints.holds(sql, stay.id, source.id)


def _same_place(one: Place | None, other: Place | None) -> bool:
    return one is not None and other is not None and one.key == other.key


def _distance_m(before: Evidence, after: Evidence) -> float | None:
    """Return how far it has moved, if both ends were measured and it is beyond their errors."""
    old, new = (e.setting.position if e.setting else None for e in (before, after))
    if old is None or new is None or old.tag_id != new.tag_id:
        return None
    heights = old.up_m is not None and new.up_m is not None
    metres = math.dist(_point(old, heights), _point(new, heights))
    return round(metres, 2) if metres > max(_LEAST_MOVE_M, old.error_m + new.error_m) else None


def _counts(clue: Clue) -> bool:
    """Tell whether a clue shows that one of its kind is there. A weak sighting does not."""
    setting = clue.evidence.setting
    return clue.firm or (setting is not None and setting.strong_count > 0)


def _point(position: Position, with_height: bool) -> tuple[float, float, float]:
    return position.in_m, position.left_m, (position.up_m or 0.0) * with_height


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
        known = {stay.id: stay for stay in self._things.stays()}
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

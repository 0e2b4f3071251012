"""Names the differences that a comparison has settled: appeared, gone or moved."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection

from ..clock import MINUTE_MS
from ..model import (
    ChangeKind,
    Evidence,
    Occasion,
    PendingChange,
    Period,
    Place,
    Position,
    SourceKind,
    Stay,
)
from ..storage import catalogue
from ..things import Clue, best_clues, select
from ..vision import Box
from . import viewpoints
from .comparison import Comparison, same_spot
from .viewpoints import Anchor, Standing

# Two boxes with this intersection over union are of the same object.
_ONE_OBJECT = 0.6

# Two cameras may see the same thing, or one may see a look-alike. Sightings this close in time are
# therefore not a move.
_BOTH_IN_VIEW_MS = 2 * MINUTE_MS
_LEAST_MOVE_M = 0.3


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

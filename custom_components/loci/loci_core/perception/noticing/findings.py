"""Gives what a comparison has settled its names: appeared, moved, gone, or only different."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ...memory.changes import ChangeKind, Finding
from ...memory.model import Period, Stay
from ...memory.viewpoints import Anchor, Standing
from ..view import Box
from .anchoring import same_spot
from .comparing import Comparison

_ONE_OBJECT = 0.6


def findings(
    outcome: Comparison, stays: Mapping[int, Stay], place_id: int, is_one: Callable[[Stay], bool]
) -> Iterator[Finding]:
    """`is_one` tells whether no other place is known to hold one."""

    def finding(kind: ChangeKind, anchor: Anchor, between: Period) -> Finding:
        origin = place_id if kind is ChangeKind.MOVED else None
        sure = anchor.standing is Standing.SURE
        return Finding(kind, between, anchor.stay_id, origin, None, outcome.viewpoint.id, sure)

    arrived = _objects(outcome.anchors.arrived, stays)
    unnamed = outcome.view_changed.between if outcome.view_changed else None
    # What left before it had settled in was passing through.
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
        yield Finding(ChangeKind.VIEW_CHANGED, unnamed, viewpoint=outcome.viewpoint.id)


def emptied(outcome: Comparison, stays: Mapping[int, Stay]) -> Iterator[tuple[Stay, Period]]:
    """Return the stays that have nothing left: none in view, and none seen there since."""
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
    """This may be the same object, turned, under another label."""
    return next((each for each in arrived if same_spot(each.box, anchor.box, _ONE_OBJECT)), None)


def _is_behind(anchor: Anchor, others: Sequence[Anchor]) -> bool:
    """What comes hides what is behind it, and what goes shows it. Neither has changed itself."""
    box = Box(*anchor.box)
    return any(
        box.overlap(front := Box(*other.box)) > min(box.area, front.area) / 2
        and (other.standing, front.area) > (anchor.standing, box.area)
        for other in others
        if other.stay_id != anchor.stay_id and not _in_its_stead(anchor, [other])
    )


def _objects(anchors: Sequence[Anchor], stays: Mapping[int, Stay]) -> list[Anchor]:
    """One object may have several labels. Its taught name is the best, and then the surest."""
    kept: list[Anchor] = []
    for anchor in sorted(anchors, key=lambda a: (not stays[a.stay_id].taught, -a.standing)):
        box = Box(*anchor.box)
        # A guess at a thing that overlaps a sure one is more likely a part of it.
        is_guess = anchor.standing < Standing.SURE and any(box.overlap(Box(*k.box)) for k in kept)
        if not is_guess and _in_its_stead(anchor, kept) is None:
            kept.append(anchor)
    return kept

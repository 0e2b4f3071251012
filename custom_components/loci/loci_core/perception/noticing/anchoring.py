"""Follows each object's spot from look to look: still there, newly there, or empty."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...memory.viewpoints import Anchor, Doubt, Standing, Viewpoint, again
from ..view import Box
from . import edges, outlines, patches
from .edges import Difference
from .glances import Glance, StoredClaim
from .patches import Patch, Spot
from .texture import Mask

ANCHORS_PER_VIEWPOINT = 40
_SAME_SPOT = 0.3
# Such as a screen, which keeps little but its outline from one look to the next.
_PARTLY_ALIKE = 0.4
_NOTHING_ALIKE = 0.5


@dataclass(frozen=True, slots=True)
class Anchors:
    kept: Sequence[Anchor]
    arrived: Sequence[Anchor] = ()
    left: Sequence[Anchor] = ()


def first(glance: Glance) -> list[Anchor]:
    made = (_anchor(glance, each) for each in glance.shown[:ANCHORS_PER_VIEWPOINT])
    return list(filter(None, made))


def follow(viewpoint: Viewpoint, glance: Glance, difference: Difference) -> Anchors:
    claims, unclaimed = _paired(viewpoint.anchors, glance)
    spots = _spots(viewpoint.anchors, claims, glance, difference)
    anchors = [
        _after(anchor, claim, spot, glance)
        for anchor, claim, spot in zip(viewpoint.anchors, claims, spots, strict=True)
    ]
    for shown in unclaimed:
        if anchor := _anchor(glance, shown):
            anchors.append(replace(anchor, arriving=Doubt(viewpoint.last_ms, glance.at_ms, 1)))
    anchors = [_if_new(anchor, anchors, difference) for anchor in anchors]
    anchors.sort(key=lambda anchor: (-anchor.standing, -anchor.seen_ms))
    emptying = {
        a.stay_id for a, s in zip(viewpoint.anchors, spots, strict=True) if s is Spot.EMPTIED
    }
    return _settled(anchors[:ANCHORS_PER_VIEWPOINT], emptying, glance)


def same_spot(one: Sequence[float], other: Sequence[float], least: float = _SAME_SPOT) -> bool:
    return _fit(one, other) > least


def cells_under(anchors: Iterable[Anchor], margin: float = 2) -> Mask:
    cells = np.zeros((edges.ROWS, edges.COLUMNS), bool)
    for anchor in anchors:
        cells |= edges.cells_of(Box(*anchor.box), margin)
    return cells


def _anchor(glance: Glance, shown: StoredClaim) -> Anchor | None:
    if (patch := patches.patch_of(glance.texture, shown.box)) is None:
        return None
    return Anchor(shown.stay_id, shown.box, patch.packed, shown.standing, glance.at_ms)


def _paired(
    anchors: Sequence[Anchor], glance: Glance
) -> tuple[list[StoredClaim | None], list[StoredClaim]]:
    """Return each anchor's claim, the best fits first, and the claims that are left."""
    claims: list[StoredClaim | None] = [None] * len(anchors)
    unclaimed = list(glance.shown)
    pairs = [
        (_fit(anchor.box, shown.box), index, shown)
        for index, anchor in enumerate(anchors)
        for shown in unclaimed
        if shown.stay_id == anchor.stay_id
    ]
    for fit, index, shown in sorted(pairs, reverse=True):
        if fit > _SAME_SPOT and claims[index] is None and shown in unclaimed:
            unclaimed.remove(shown)
            claims[index] = None if _is_ghost(shown, anchors[index], glance) else shown
    return claims, unclaimed


def _fit(one: Sequence[float], other: Sequence[float]) -> float:
    first, second = Box(*one), Box(*other)
    shared = first.overlap(second)
    return shared and shared / (first.area + second.area - shared)


def _mostly_one(one: Box, other: Box) -> bool:
    return one.overlap(other) > 0.6 * min(one.area, other.area)


def _is_ghost(claim: StoredClaim, anchor: Anchor, glance: Glance) -> bool:
    """A detector may go on guessing at a cup on an empty saucer."""
    if claim.standing is not Standing.DOUBTFUL or not anchor.named:
        return False
    old = Patch.unpack(anchor.patch)
    now = (patches.patch_of(glance.texture, box) for box in (claim.box, Box(*anchor.box)))
    return all(patch and patch.likeness(old) < _NOTHING_ALIKE for patch in now)


def _spots(
    anchors: Sequence[Anchor],
    claims: Sequence[StoredClaim | None],
    glance: Glance,
    difference: Difference,
) -> list[Spot]:
    """Where the detector has it, it is there, even if it has been turned or nudged."""
    spots = [Spot.SAME] * len(anchors)
    differing: dict[int, tuple[Box, Patch, Patch]] = {}
    for index, (anchor, claim) in enumerate(zip(anchors, claims, strict=True)):
        if claim is not None:
            continue
        box, old = Box(*anchor.box), Patch.unpack(anchor.patch)
        # A table's box changes with each chair that stands at it.
        reboxed = any(
            shown.stay_id == anchor.stay_id and _mostly_one(shown.box, box)
            for shown in glance.shown
        )
        lenient = reboxed or anchor.stay_id in glance.screens
        same_at = _PARTLY_ALIKE if lenient else patches.SAME_SHAPE
        if (new := patches.patch_of(glance.texture, box)) is None:
            spots[index] = Spot.UNSEEN
        # A shadow across a plain door changes its shape, and yet is no different thing.
        elif new.likeness(old) < same_at and difference.shows_something(box) is not False:
            differing[index] = box, old, new
    for index, (box, old, new) in differing.items():
        # A table that looks different is no neighbour of the cup on it.
        neighbours = [
            other for other, *_ in differing.values() if other.overlap(box) < box.area / 2
        ]
        # It may have been put down right beside where it was.
        neighbours += [s.box for s in glance.shown if s.stay_id == anchors[index].stay_id]
        spot = patches.judge(old, new, box, neighbours)
        if spot is Spot.COVERED and outlines.was_uncovered(box, difference):
            spot = Spot.EMPTIED
        spots[index] = spot
    # What has gone without a trace has taken along what was on it.
    trays = [
        box
        for index, (box, old, new) in differing.items()
        if spots[index] is Spot.EMPTIED and new.likeness(old) < _NOTHING_ALIKE
    ]
    for index, (box, *_) in differing.items():
        if anchors[index].stay_id in glance.unsought:
            spots[index] = Spot.UNSEEN
        elif any(0.9 * box.area < tray.overlap(box) > 0.1 * tray.area for tray in trays):
            spots[index] = Spot.EMPTIED
    return spots


def _after(anchor: Anchor, claim: StoredClaim | None, spot: Spot, glance: Glance) -> Anchor:
    at_ms = glance.at_ms
    if spot is Spot.EMPTIED:
        return replace(anchor, missing=again(anchor.missing, anchor.seen_ms, at_ms))
    if spot is not Spot.SAME:
        return anchor
    arriving = anchor.arriving
    if claim is not None and (now := _anchor(glance, claim)):
        stayed = same_spot(anchor.box, now.box, 2 * _SAME_SPOT)
        if arriving and not stayed:  # It is still being carried.
            arriving = Doubt(arriving.after_ms, at_ms, 0)
        # A doubtful box may be of something else, unless it lies where the sure one did.
        if stayed or claim.standing >= min(anchor.standing, Standing.LIKELY):
            anchor = replace(now, standing=max(anchor.standing, now.standing))
    if arriving and anchor.named:
        arriving = again(arriving, arriving.after_ms, at_ms)
    return replace(anchor, seen_ms=at_ms, arriving=arriving, missing=None)


def _if_new(anchor: Anchor, anchors: Sequence[Anchor], difference: Difference) -> Anchor:
    """What the detector had only missed is adopted without a word.

    So is a table that differs only where a cup has come or gone.
    """
    if anchor.arriving is None or anchor.missing is not None:
        return anchor
    box = Box(*anchor.box)
    smaller = (
        other
        for other in anchors
        if other.named and (other.arriving or other.missing) and Box(*other.box).area < box.area / 2
    )
    is_new = difference.shows_something(box, cells_under(smaller, 1))
    just_added = anchor.arriving.first_ms == anchor.seen_ms
    return (
        anchor if is_new or (is_new is None and not just_added) else replace(anchor, arriving=None)
    )


def _settled(anchors: Sequence[Anchor], emptying: set[int], glance: Glance) -> Anchors:
    """The two ends of what may be a move are settled together."""
    patience, at_ms = glance.patience, glance.at_ms
    left = [a for a in anchors if a.missing and patience.is_gone(a.missing, at_ms)]
    leaving = {anchor.stay_id for anchor in left if anchor.named}
    arrived = [
        anchor
        for anchor in anchors
        if anchor.arriving and anchor.named and anchor.seen_ms == at_ms
        if anchor.stay_id in leaving
        or (anchor.stay_id not in emptying and patience.is_there(anchor.arriving, at_ms))
    ]
    kept = [replace(a, arriving=None) if a in arrived else a for a in anchors if a not in left]
    return Anchors(kept, arrived, left)

"""Compares one view with its viewpoint, object by object, and keeps the viewpoint current."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

import numpy as np

from ..clock import MINUTE_MS
from ..model import Occasion
from ..text import Embedding
from ..vision import Box
from . import edges, texture, viewpoints
from .alignment import Alignment, Corners, align, corners_of
from .edges import Difference, Edges
from .snapshot import Snapshot, StoredRecognition
from .texture import Mask, Patch, Spot, grown
from .viewpoints import Anchor, Doubt, Listed, Standing, Viewpoint, again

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


def first(glance: Snapshot) -> list[Anchor]:
    made = (_anchor(glance, each) for each in glance.shown[:ANCHORS_PER_VIEWPOINT])
    return list(filter(None, made))


def follow(viewpoint: Viewpoint, glance: Snapshot, difference: Difference) -> Anchors:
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


def _anchor(glance: Snapshot, shown: StoredRecognition) -> Anchor | None:
    if (patch := texture.patch_of(glance.texture, shown.box)) is None:
        return None
    return Anchor(shown.stay_id, shown.box, patch.packed, shown.standing, glance.at_ms)


def _paired(
    anchors: Sequence[Anchor], glance: Snapshot
) -> tuple[list[StoredRecognition | None], list[StoredRecognition]]:
    """Return each anchor's claim, the best fits first, and the claims that are left."""
    claims: list[StoredRecognition | None] = [None] * len(anchors)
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


def _is_ghost(claim: StoredRecognition, anchor: Anchor, glance: Snapshot) -> bool:
    """A detector may go on guessing at a cup on an empty saucer."""
    if claim.standing is not Standing.DOUBTFUL or not anchor.named:
        return False
    old = Patch.unpack(anchor.patch)
    now = (texture.patch_of(glance.texture, box) for box in (claim.box, Box(*anchor.box)))
    return all(patch and patch.likeness(old) < _NOTHING_ALIKE for patch in now)


def _spots(
    anchors: Sequence[Anchor],
    claims: Sequence[StoredRecognition | None],
    glance: Snapshot,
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
        same_at = _PARTLY_ALIKE if lenient else texture.SAME_SHAPE
        if (new := texture.patch_of(glance.texture, box)) is None:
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
        spot = texture.judge(old, new, box, neighbours)
        if spot is Spot.COVERED and edges.was_uncovered(box, difference):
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


def _after(anchor: Anchor, claim: StoredRecognition | None, spot: Spot, glance: Snapshot) -> Anchor:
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


def _settled(anchors: Sequence[Anchor], emptying: set[int], glance: Snapshot) -> Anchors:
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


# The light drifts all day, so the remembered view follows it.
_RENEW_MS = 5 * MINUTE_MS
# A look with weaker edges than this is too blurred or too washed out to compare.
_LEAST_SHARPNESS = 0.6
# What reaches in from the rim may be a finger, a coat or a passer-by. It is never reported,
# and is taken as the new normal after this long.
_INTRUSION_MS = 30 * MINUTE_MS
# Noise and glare can cover many cells, but make none of them differ starkly.
_LEAST_STARK = 3
_AMPLE_MATERIAL = 18
_HELD_STILL = 0.85


@dataclass(frozen=True, slots=True)
class Comparison:
    viewpoint: Viewpoint
    anchors: Anchors
    view_changed: Doubt | None = None


def first_look(glance: Snapshot) -> Viewpoint:
    packed = corners_of(glance.texture).packed, edges.edges_of(glance.texture).packed
    return Viewpoint(0, *packed, glance.at_ms, glance.at_ms, tuple(first(glance)))


def compare(old: Viewpoint, glance: Snapshot) -> Comparison | None:
    """Return None for a look that is no evidence. The glance is as seen from the viewpoint."""
    remembered, now, at_ms = Edges.unpack(old.edges), edges.edges_of(glance.texture), glance.at_ms
    difference = edges.difference(remembered, now)
    if difference.sharpness < _LEAST_SHARPNESS:
        return None
    anchors = follow(old, glance, difference)
    settled = cells_under(a for a in (*anchors.arrived, *anchors.left) if a.named)
    pending = cells_under(a for a in anchors.kept if a.named and (a.arriving or a.missing))
    screens = cells_under(a for a in anchors.kept if a.stay_id in glance.screens)
    unexplained = difference.changed & ~(settled | pending | screens)
    found, intrudes = _nameless(unexplained, difference, glance)
    doubt = _doubt(old, now, found, at_ms) if found.any() else None

    accepted, view_changed = settled | ~remembered.known, None
    if doubt and glance.patience.is_different(doubt, at_ms):
        if not intrudes:
            accepted, view_changed, doubt = accepted | grown(grown(found)), doubt, None
        elif at_ms - doubt.first_ms >= _INTRUSION_MS:
            accepted, doubt = np.ones_like(accepted), None
    renew = doubt is None and at_ms // _RENEW_MS != old.last_ms // _RENEW_MS
    if renew:
        accepted = accepted | ~grown(difference.changed)
    renew = (renew or settled.any() or bool(view_changed)) and glance.texture.hidden.mean() < 0.1
    viewpoint = replace(
        old,
        corners=corners_of(glance.texture).packed if renew else old.corners,
        edges=remembered.taking(now, accepted & ~pending).packed,
        last_ms=at_ms,
        steady_ms=old.steady_ms if doubt else at_ms,
        anchors=tuple(anchors.kept),
        doubt=doubt,
        doubted_edges=doubt and (old.doubted_edges if doubt.looks > 1 else now.packed),
    )
    return Comparison(viewpoint, anchors, view_changed)


def _nameless(changed: Mask, difference: Difference, glance: Snapshot) -> tuple[Mask, bool]:
    """Return the large regions that light cannot explain, and whether one reaches the rim."""
    patience = glance.patience
    found, intrudes = np.zeros_like(changed), False
    # An outline may be broken where it is faint.
    for joined in edges.regions(grown(changed), patience.least_cells):
        region = joined & changed
        size = region.sum()
        material = (region & difference.material).sum()
        stark = (difference.amount[region] > edges.STARK).sum()
        if size < patience.least_cells or (stark < _LEAST_STARK and material < _AMPLE_MATERIAL):
            continue
        if edges.reaches_rim(region):
            intrudes, found = True, found | region
        elif material >= patience.least_material * size:
            found |= region
    return found, intrudes


def _doubt(old: Viewpoint, now: Edges, found: Mask, at_ms: int) -> Doubt:
    """What is still moving begins again: it is a passer-by that the detector missed."""
    doubt = None
    if old.doubted_edges is not None:
        since = edges.difference(Edges.unpack(old.doubted_edges), now)
        doubt = old.doubt if (~since.changed[found]).mean() >= _HELD_STILL else None
    return again(doubt, old.steady_ms, at_ms)


_TRIED = 4
# A wearer's passing glance is compared only with a viewpoint that looks this much like it.
_ALIKE = 0.6


@dataclass(frozen=True, slots=True)
class Watched:
    viewpoint: Viewpoint
    outcome: Comparison | None
    """None for a first look."""
    at_rest: bool = True
    """It added to no doubt, so the same view again would tell nothing more."""


def watch(
    sql: Connection,
    place_id: int,
    occasion: Occasion,
    scene: Embedding | None,
    glancing: Callable[[], Snapshot | None],
    *,
    passing: bool,
) -> Watched | None:
    """Return None for a look that is no evidence. A `passing` one begins no viewpoint."""
    likely = _likely(viewpoints.listed(sql, place_id, occasion), scene, passing)
    if (passing and not likely) or (glance := glancing()) is None:
        return None
    if not (corners := corners_of(glance.texture)).enough:
        return None
    for each in likely:
        old = viewpoints.load(sql, each.id)
        if alignment := align(Corners.unpack(old.corners), corners):
            if old.last_ms == occasion.at_ms:
                return None  # The same photo again is no second look.
            if (outcome := compare(old, _seen_from(alignment, glance))) is None:
                return None
            viewpoints.save(sql, occasion.space, old, outcome.viewpoint, scene)
            return Watched(outcome.viewpoint, outcome, outcome.viewpoint.doubts <= old.doubts)
    if passing:
        return None
    new = first_look(glance)
    return Watched(replace(new, id=viewpoints.add(sql, place_id, occasion, scene, new)), None)


def _likely(listed: Sequence[Listed], scene: Embedding | None, passing: bool) -> list[Listed]:
    """Return the last one used and the most alike. The latest is first, as it knows the most."""

    def likeness(each: Listed) -> float:
        return scene.likeness(each.scene) if scene and each.scene else _ALIKE

    alike = sorted(listed[1:], key=likeness, reverse=True)[: _TRIED - 1]
    tried = sorted([*listed[:1], *alike], key=lambda each: -each.last_ms)
    return [each for each in tried if not passing or likeness(each) >= _ALIKE]


def _seen_from(alignment: Alignment, glance: Snapshot) -> Snapshot:
    shown = [each._replace(box=alignment.in_viewpoint(each.box)) for each in glance.shown]
    return replace(glance, texture=glance.texture.warped(alignment.to_frame), shown=shown)

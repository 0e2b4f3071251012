"""Compares one view with its viewpoint, object by object, and updates the viewpoint."""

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
# Enough for something like a screen, which keeps little but its outline between looks.
_PARTLY_ALIKE = 0.4
_NOTHING_ALIKE = 0.5

# The light drifts all day, so the stored view is refreshed this often.
_RENEW_MS = 5 * MINUTE_MS
# A look with weaker edges than this is too blurred or too washed out to compare.
_LEAST_SHARPNESS = 0.6
# A change that reaches in from the edge may be a finger, a coat or a passer-by. It is never
# reported, and is accepted as the new normal after this long.
_INTRUSION_MS = 30 * MINUTE_MS
# Noise and glare can cover many cells, but make none of them differ starkly.
_LEAST_STARK = 3
_AMPLE_MATERIAL = 18
_HELD_STILL = 0.85

# How many stored viewpoints a view is tried against.
_TRIED = 4
# A walking wearer's view is compared only with viewpoints that are at least this like it.
_ALIKE = 0.6


@dataclass(frozen=True, slots=True)
class Anchors:
    """A viewpoint's anchors after a look, and those confirmed to have arrived or left."""

    kept: Sequence[Anchor]
    arrived: Sequence[Anchor] = ()
    left: Sequence[Anchor] = ()


def first(snapshot: Snapshot) -> list[Anchor]:
    made = (_anchor(snapshot, each) for each in snapshot.shown[:ANCHORS_PER_VIEWPOINT])
    return list(filter(None, made))


def follow(viewpoint: Viewpoint, snapshot: Snapshot, difference: Difference) -> Anchors:
    """Update a viewpoint's anchors from a snapshot."""
    recognitions, unpaired = _paired(viewpoint.anchors, snapshot)
    spots = _spots(viewpoint.anchors, recognitions, snapshot, difference)
    anchors = [
        _after(anchor, recognition, spot, snapshot)
        for anchor, recognition, spot in zip(viewpoint.anchors, recognitions, spots, strict=True)
    ]
    for shown in unpaired:
        if anchor := _anchor(snapshot, shown):
            anchors.append(replace(anchor, arriving=Doubt(viewpoint.last_ms, snapshot.at_ms, 1)))
    anchors = [_if_new(anchor, anchors, difference) for anchor in anchors]
    anchors.sort(key=lambda anchor: (-anchor.standing, -anchor.seen_ms))
    emptying = {
        a.stay_id for a, s in zip(viewpoint.anchors, spots, strict=True) if s is Spot.EMPTIED
    }
    return _settled(anchors[:ANCHORS_PER_VIEWPOINT], emptying, snapshot)


def same_spot(one: Sequence[float], other: Sequence[float], least: float = _SAME_SPOT) -> bool:
    return _fit(one, other) > least


def cells_under(anchors: Iterable[Anchor], margin: float = 2) -> Mask:
    cells = np.zeros((edges.ROWS, edges.COLUMNS), bool)
    for anchor in anchors:
        cells |= edges.cells_of(Box(*anchor.box), margin)
    return cells


def _anchor(snapshot: Snapshot, shown: StoredRecognition) -> Anchor | None:
    if (patch := texture.patch_of(snapshot.texture, shown.box)) is None:
        return None
    return Anchor(shown.stay_id, shown.box, patch.packed, shown.standing, snapshot.at_ms)


def _paired(
    anchors: Sequence[Anchor], snapshot: Snapshot
) -> tuple[list[StoredRecognition | None], list[StoredRecognition]]:
    """Return each anchor's recognition, pairing the best fits first, and those left unpaired."""
    recognitions: list[StoredRecognition | None] = [None] * len(anchors)
    unpaired = list(snapshot.shown)
    pairs = [
        (_fit(anchor.box, shown.box), index, shown)
        for index, anchor in enumerate(anchors)
        for shown in unpaired
        if shown.stay_id == anchor.stay_id
    ]
    for fit, index, shown in sorted(pairs, reverse=True):
        if fit > _SAME_SPOT and recognitions[index] is None and shown in unpaired:
            unpaired.remove(shown)
            recognitions[index] = None if _is_ghost(shown, anchors[index], snapshot) else shown
    return recognitions, unpaired


def _fit(one: Sequence[float], other: Sequence[float]) -> float:
    """Return the intersection over union of two boxes."""
    first, second = Box(*one), Box(*other)
    shared = first.overlap(second)
    return shared and shared / (first.area + second.area - shared)


def _mostly_one(one: Box, other: Box) -> bool:
    return one.overlap(other) > 0.6 * min(one.area, other.area)


def _is_ghost(recognition: StoredRecognition, anchor: Anchor, snapshot: Snapshot) -> bool:
    """Tell whether a weak detection is of something that has gone: a cup on an empty saucer."""
    if recognition.standing is not Standing.DOUBTFUL or not anchor.named:
        return False
    old = Patch.unpack(anchor.patch)
    now = (texture.patch_of(snapshot.texture, box) for box in (recognition.box, Box(*anchor.box)))
    return all(patch and patch.likeness(old) < _NOTHING_ALIKE for patch in now)


def _spots(
    anchors: Sequence[Anchor],
    recognitions: Sequence[StoredRecognition | None],
    snapshot: Snapshot,
    difference: Difference,
) -> list[Spot]:
    """Judge each anchor's spot. One still detected is the same, even if turned or nudged."""
    spots = [Spot.SAME] * len(anchors)
    differing: dict[int, tuple[Box, Patch, Patch]] = {}
    for index, (anchor, recognition) in enumerate(zip(anchors, recognitions, strict=True)):
        if recognition is not None:
            continue
        box, old = Box(*anchor.box), Patch.unpack(anchor.patch)
        # A table's box changes with each chair that stands at it, so allow for a new box.
        reboxed = any(
            shown.stay_id == anchor.stay_id and _mostly_one(shown.box, box)
            for shown in snapshot.shown
        )
        lenient = reboxed or anchor.stay_id in snapshot.screens
        same_at = _PARTLY_ALIKE if lenient else texture.SAME_SHAPE
        if (new := texture.patch_of(snapshot.texture, box)) is None:
            spots[index] = Spot.UNSEEN
        # A shadow across a plain door changes its patch, so the edges must differ too.
        elif new.likeness(old) < same_at and difference.shows_something(box) is not False:
            differing[index] = box, old, new
    for index, (box, old, new) in differing.items():
        # A box that covers this one is not a neighbour: a table does not excuse the cup on it.
        neighbours = [
            other for other, *_ in differing.values() if other.overlap(box) < box.area / 2
        ]
        # It may have been put down right beside where it was.
        neighbours += [s.box for s in snapshot.shown if s.stay_id == anchors[index].stay_id]
        spot = texture.judge(old, new, box, neighbours)
        if spot is Spot.COVERED and edges.was_uncovered(box, difference):
            spot = Spot.EMPTIED
        spots[index] = spot
    # If something has gone completely, such as a tray, so has whatever was on it.
    trays = [
        box
        for index, (box, old, new) in differing.items()
        if spots[index] is Spot.EMPTIED and new.likeness(old) < _NOTHING_ALIKE
    ]
    for index, (box, *_) in differing.items():
        if anchors[index].stay_id in snapshot.unsought:
            spots[index] = Spot.UNSEEN
        elif any(0.9 * box.area < tray.overlap(box) > 0.1 * tray.area for tray in trays):
            spots[index] = Spot.EMPTIED
    return spots


def _after(
    anchor: Anchor, recognition: StoredRecognition | None, spot: Spot, snapshot: Snapshot
) -> Anchor:
    at_ms = snapshot.at_ms
    if spot is Spot.EMPTIED:
        return replace(anchor, missing=again(anchor.missing, anchor.seen_ms, at_ms))
    if spot is not Spot.SAME:
        return anchor
    arriving = anchor.arriving
    if recognition is not None and (now := _anchor(snapshot, recognition)):
        stayed = same_spot(anchor.box, now.box, 2 * _SAME_SPOT)
        if arriving and not stayed:  # It is still being carried.
            arriving = Doubt(arriving.after_ms, at_ms, 0)
        # A doubtful box may be of something else, unless it lies where the sure one did.
        if stayed or recognition.standing >= min(anchor.standing, Standing.LIKELY):
            anchor = replace(now, standing=max(anchor.standing, now.standing))
    if arriving and anchor.named:
        arriving = again(arriving, arriving.after_ms, at_ms)
    return replace(anchor, seen_ms=at_ms, arriving=arriving, missing=None)


def _if_new(anchor: Anchor, anchors: Sequence[Anchor], difference: Difference) -> Anchor:
    """Cancel an anchor's arrival unless the picture changed there.

    The detector may only have missed it before. Nor is a table new because a cup on it has come or
    gone.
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


def _settled(anchors: Sequence[Anchor], emptying: set[int], snapshot: Snapshot) -> Anchors:
    """Confirm arrivals and departures. Both ends of a possible move are confirmed together."""
    thresholds, at_ms = snapshot.thresholds, snapshot.at_ms
    left = [a for a in anchors if a.missing and thresholds.is_gone(a.missing, at_ms)]
    leaving = {anchor.stay_id for anchor in left if anchor.named}
    arrived = [
        anchor
        for anchor in anchors
        if anchor.arriving and anchor.named and anchor.seen_ms == at_ms
        if anchor.stay_id in leaving
        or (anchor.stay_id not in emptying and thresholds.is_there(anchor.arriving, at_ms))
    ]
    kept = [replace(a, arriving=None) if a in arrived else a for a in anchors if a not in left]
    return Anchors(kept, arrived, left)


@dataclass(frozen=True, slots=True)
class Comparison:
    viewpoint: Viewpoint
    anchors: Anchors
    view_changed: Doubt | None = None


def first_look(snapshot: Snapshot) -> Viewpoint:
    packed = corners_of(snapshot.texture).packed, edges.edges_of(snapshot.texture).packed
    return Viewpoint(0, *packed, snapshot.at_ms, snapshot.at_ms, tuple(first(snapshot)))


def compare(old: Viewpoint, snapshot: Snapshot) -> Comparison | None:
    """Compare a snapshot, already aligned, with its viewpoint. Return None if it is too unclear."""
    remembered, now, at_ms = (
        Edges.unpack(old.edges),
        edges.edges_of(snapshot.texture),
        snapshot.at_ms,
    )
    difference = edges.difference(remembered, now)
    if difference.sharpness < _LEAST_SHARPNESS:
        return None
    anchors = follow(old, snapshot, difference)
    settled = cells_under(a for a in (*anchors.arrived, *anchors.left) if a.named)
    pending = cells_under(a for a in anchors.kept if a.named and (a.arriving or a.missing))
    screens = cells_under(a for a in anchors.kept if a.stay_id in snapshot.screens)
    unexplained = difference.changed & ~(settled | pending | screens)
    found, intrudes = _unnamed_regions(unexplained, difference, snapshot)
    doubt = _doubt(old, now, found, at_ms) if found.any() else None

    accepted, view_changed = settled | ~remembered.known, None
    if doubt and snapshot.thresholds.is_different(doubt, at_ms):
        if not intrudes:
            accepted, view_changed, doubt = accepted | grown(grown(found)), doubt, None
        elif at_ms - doubt.first_ms >= _INTRUSION_MS:
            accepted, doubt = np.ones_like(accepted), None
    renew = doubt is None and at_ms // _RENEW_MS != old.last_ms // _RENEW_MS
    if renew:
        accepted = accepted | ~grown(difference.changed)
    renew = (renew or settled.any() or bool(view_changed)) and snapshot.texture.hidden.mean() < 0.1
    viewpoint = replace(
        old,
        corners=corners_of(snapshot.texture).packed if renew else old.corners,
        edges=remembered.taking(now, accepted & ~pending).packed,
        last_ms=at_ms,
        steady_ms=old.steady_ms if doubt else at_ms,
        anchors=tuple(anchors.kept),
        doubt=doubt,
        doubted_edges=doubt and (old.doubted_edges if doubt.looks > 1 else now.packed),
    )
    return Comparison(viewpoint, anchors, view_changed)


def _unnamed_regions(
    changed: Mask, difference: Difference, snapshot: Snapshot
) -> tuple[Mask, bool]:
    """Return the large regions that light cannot explain, and whether one reaches the rim."""
    thresholds = snapshot.thresholds
    found, intrudes = np.zeros_like(changed), False
    # An outline may be broken where it is faint.
    for joined in edges.regions(grown(changed), thresholds.least_cells):
        region = joined & changed
        size = region.sum()
        material = (region & difference.material).sum()
        stark = (difference.amount[region] > edges.STARK).sum()
        if size < thresholds.least_cells or (stark < _LEAST_STARK and material < _AMPLE_MATERIAL):
            continue
        if edges.reaches_rim(region):
            intrudes, found = True, found | region
        elif material >= thresholds.least_material * size:
            found |= region
    return found, intrudes


def _doubt(old: Viewpoint, now: Edges, found: Mask, at_ms: int) -> Doubt:
    """Count one more look at a difference, or start again if it is still moving.

    What moves is a passer-by that the detector missed.
    """
    doubt = None
    if old.doubted_edges is not None:
        since = edges.difference(Edges.unpack(old.doubted_edges), now)
        doubt = old.doubt if (~since.changed[found]).mean() >= _HELD_STILL else None
    return again(doubt, old.steady_ms, at_ms)


@dataclass(frozen=True, slots=True)
class Watched:
    viewpoint: Viewpoint
    outcome: Comparison | None
    """None for a first look."""
    at_rest: bool = True
    """No unconfirmed difference was added or counted, so the same view again can be skipped."""


def watch(
    sql: Connection,
    place_id: int,
    occasion: Occasion,
    scene: Embedding | None,
    take_snapshot: Callable[[], Snapshot | None],
    *,
    passing: bool,
) -> Watched | None:
    """Compare a view with the viewpoint that it matches, or store it as a new viewpoint.

    Return None if the view is unusable. A `passing` view never starts a viewpoint.
    """
    likely = _likely(viewpoints.listed(sql, place_id, occasion), scene, passing)
    if (passing and not likely) or (snapshot := take_snapshot()) is None:
        return None
    if not (corners := corners_of(snapshot.texture)).enough:
        return None
    for each in likely:
        old = viewpoints.load(sql, each.id)
        if alignment := align(Corners.unpack(old.corners), corners):
            if old.last_ms == occasion.at_ms:
                return None  # The same photo sent twice is not a second look.
            if (outcome := compare(old, _seen_from(alignment, snapshot))) is None:
                return None
            viewpoints.save(sql, occasion.space, old, outcome.viewpoint, scene)
            return Watched(outcome.viewpoint, outcome, outcome.viewpoint.doubts <= old.doubts)
    if passing:
        return None
    new = first_look(snapshot)
    return Watched(replace(new, id=viewpoints.add(sql, place_id, occasion, scene, new)), None)


def _likely(listed: Sequence[Listed], scene: Embedding | None, passing: bool) -> list[Listed]:
    """Return the viewpoints to try: the last one used and the most similar.

    The latest comes first, as it is the most up to date.
    """

    def likeness(each: Listed) -> float:
        return scene.likeness(each.scene) if scene and each.scene else _ALIKE

    alike = sorted(listed[1:], key=likeness, reverse=True)[: _TRIED - 1]
    tried = sorted([*listed[:1], *alike], key=lambda each: -each.last_ms)
    return [each for each in tried if not passing or likeness(each) >= _ALIKE]


def _seen_from(alignment: Alignment, snapshot: Snapshot) -> Snapshot:
    shown = [each._replace(box=alignment.in_viewpoint(each.box)) for each in snapshot.shown]
    return replace(snapshot, texture=snapshot.texture.warped(alignment.to_frame), shown=shown)

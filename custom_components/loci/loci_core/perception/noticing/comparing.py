"""One look against one viewpoint: what it confirms, what it doubts, and what it settles."""

from dataclasses import dataclass, replace

import numpy as np

from ...clock import MINUTE_MS
from ...memory.viewpoints import Doubt, Viewpoint, again
from . import anchoring, edges, outlines
from .aligning import corners_of
from .anchoring import Anchors, cells_under
from .edges import Difference, Edges
from .glances import Glance
from .texture import Mask, grown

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


def first_look(glance: Glance) -> Viewpoint:
    packed = corners_of(glance.texture).packed, edges.edges_of(glance.texture).packed
    return Viewpoint(0, *packed, glance.at_ms, glance.at_ms, tuple(anchoring.first(glance)))


def compare(old: Viewpoint, glance: Glance) -> Comparison | None:
    """Return None for a look that is no evidence. The glance is as seen from the viewpoint."""
    remembered, now, at_ms = Edges.unpack(old.edges), edges.edges_of(glance.texture), glance.at_ms
    difference = edges.difference(remembered, now)
    if difference.sharpness < _LEAST_SHARPNESS:
        return None
    anchors = anchoring.follow(old, glance, difference)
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


def _nameless(changed: Mask, difference: Difference, glance: Glance) -> tuple[Mask, bool]:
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
        if outlines.reaches_rim(region):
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

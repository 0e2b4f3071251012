"""Makes a stored view into what a viewpoint is compared with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...memory.model import Occasion
from ...memory.viewpoints import Standing, StayThere
from ...preferences import Sensitivity
from .. import layout
from ..claims import ViewClaim
from ..view import Box, Stage, View
from .patience import Patience, patience
from .texture import Texture, texture_of

PASSERS_BY = frozenset({"person", *layout.NO_LANDMARK})
_SCREENS = frozenset({"tv", "laptop", "cell phone"})
# A label with this share of a strong one's confidence is worth saying, with a hedge.
_LIKELY = 0.7


class StoredClaim(NamedTuple):
    """A claim, by the stay that it went into."""

    stay_id: int
    box: Box
    standing: Standing


@dataclass(frozen=True, slots=True)
class Glance:
    texture: Texture
    shown: Sequence[StoredClaim]
    at_ms: int
    patience: Patience
    unsought: frozenset[int] = frozenset()
    """The stays of taught things, if those were not searched for."""
    screens: frozenset[int] = frozenset()
    """The stays of things whose face changes by itself."""


def glance_of(
    view: View,
    claims: Sequence[ViewClaim],
    occasion: Occasion,
    there: Sequence[StayThere],
    sensitivity: Sensitivity,
) -> Glance | None:
    """Return None if the view has no picture that can be read."""
    passers_by = [
        each
        for each in view.detections
        if each.label == "person" or (each.label in PASSERS_BY and view.is_strong(each))
    ]
    texture = texture_of(view.picture or b"", [each.box for each in passers_by])
    if texture is None:
        return None
    ids = {(each.key, each.taught_id): each.id for each in there}
    shown = [
        StoredClaim(stay_id, claim.detection.box, _standing(claim, view))
        for claim in sorted(claims, key=lambda claim: -claim.detection.confidence)
        if claim.taught or claim.thing.name not in PASSERS_BY
        if (stay_id := ids.get((claim.thing.key, claim.taught.id if claim.taught else None)))
    ]
    company = any(each.label == "person" and view.is_strong(each) for each in passers_by)
    searched = Stage.SEARCH in view.cpu_ms
    return Glance(
        texture,
        shown,
        occasion.at_ms,
        patience(sensitivity, deliberate=occasion.deliberate, company=company),
        unsought=frozenset(each.id for each in there if each.taught_id and not searched),
        screens=frozenset(each.id for each in there if each.name in _SCREENS),
    )


def _standing(claim: ViewClaim, view: View) -> Standing:
    if claim.strong:
        return Standing.SURE
    # One that is confident and yet not strong is like something that a person has corrected.
    likely = _LIKELY * view.sure_at <= claim.detection.confidence < view.sure_at
    return Standing.LIKELY if likely and not claim.taught else Standing.DOUBTFUL

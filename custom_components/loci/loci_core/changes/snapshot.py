"""A stored view in the form that a viewpoint is compared with, and the thresholds for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..clock import SECOND_MS
from ..model import Occasion
from ..settings import Sensitivity
from ..things import Recognition, layout
from ..vision import Box, Stage, View
from .texture import Texture, texture_of
from .viewpoints import Doubt, Standing, StayThere

# Someone in view may be holding the thing, and about to put it back.
_WITH_COMPANY_MS = 30 * SECOND_MS
# The extra time needed to confirm a change that has no named thing.
_UNNAMED_MS = 4 * SECOND_MS

PASSERS_BY = frozenset({"person", *layout.NO_LANDMARK})
_SCREENS = frozenset({"tv", "laptop", "cell phone"})
# A label with this share of the confidence needed for strong is reported, as "looks like".
_LIKELY = 0.7


@dataclass(frozen=True, slots=True)
class Thresholds:
    """How long a difference must last, and how large it must be, to count as a change."""

    looks: int
    lasting_ms: int
    least_cells: int
    """The size of a change that has no name, in 768ths of the view."""
    least_material: float
    """The share of it that light and shade cannot explain."""
    deliberate: bool = False

    def is_gone(self, doubt: Doubt, at_ms: int) -> bool:
        return doubt.looks >= self.looks and at_ms - doubt.first_ms >= self.lasting_ms

    def is_there(self, doubt: Doubt, at_ms: int) -> bool:
        return self.deliberate or self.is_gone(doubt, at_ms)

    def is_different(self, doubt: Doubt, at_ms: int) -> bool:
        """Confirm an unnamed change.

        It waits longer, so that a named change is reported first, and a passer-by has time to go.
        """
        more_looks, more_ms = (0, 0) if self.deliberate else (1, _UNNAMED_MS)
        return self.is_gone(doubt._replace(looks=doubt.looks - more_looks), at_ms - more_ms)


_THRESHOLDS = {
    Sensitivity.LOW: Thresholds(5, 15 * SECOND_MS, 60, 0.3),
    Sensitivity.NORMAL: Thresholds(3, 2 * SECOND_MS, 20, 0.16),
    Sensitivity.HIGH: Thresholds(2, SECOND_MS // 2, 10, 0.1),
}


def thresholds_for(sensitivity: Sensitivity, *, deliberate: bool, company: bool) -> Thresholds:
    usual = _THRESHOLDS[sensitivity]
    if deliberate:
        return replace(usual, looks=max(2, usual.looks - 2), lasting_ms=1, deliberate=True)
    return replace(usual, lasting_ms=_WITH_COMPANY_MS) if company else usual


class StoredRecognition(NamedTuple):
    """A recognition, with the stay that it was merged into."""

    stay_id: int
    box: Box
    standing: Standing


@dataclass(frozen=True, slots=True)
class Snapshot:
    texture: Texture
    shown: Sequence[StoredRecognition]
    at_ms: int
    thresholds: Thresholds
    unsought: frozenset[int] = frozenset()
    """The stays of taught things, if those were not searched for."""
    screens: frozenset[int] = frozenset()
    """The stays of things whose appearance changes by itself."""


def snapshot_of(
    view: View,
    recognitions: Sequence[Recognition],
    occasion: Occasion,
    there: Sequence[StayThere],
    sensitivity: Sensitivity,
) -> Snapshot | None:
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
        StoredRecognition(stay_id, recognition.detection.box, _standing(recognition, view))
        for recognition in sorted(
            recognitions, key=lambda recognition: -recognition.detection.confidence
        )
        if recognition.taught or recognition.thing.name not in PASSERS_BY
        if (
            stay_id := ids.get(
                (recognition.thing.key, recognition.taught.id if recognition.taught else None)
            )
        )
    ]
    company = any(each.label == "person" and view.is_strong(each) for each in passers_by)
    searched = Stage.SEARCH in view.cpu_ms
    return Snapshot(
        texture,
        shown,
        occasion.at_ms,
        thresholds_for(sensitivity, deliberate=occasion.deliberate, company=company),
        unsought=frozenset(each.id for each in there if each.taught_id and not searched),
        screens=frozenset(each.id for each in there if each.name in _SCREENS),
    )


def _standing(recognition: Recognition, view: View) -> Standing:
    if recognition.strong:
        return Standing.SURE
    # A confident one that is not strong resembles something that a person has rejected.
    likely = _LIKELY * view.sure_at <= recognition.detection.confidence < view.sure_at
    return Standing.LIKELY if likely and not recognition.taught else Standing.DOUBTFUL

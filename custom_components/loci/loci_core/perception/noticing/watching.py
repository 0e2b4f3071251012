"""Finds the viewpoint that a look is from, and keeps it up to date."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from ...memory import viewpoints
from ...memory.model import Occasion
from ...memory.vectors import Embedding
from ...memory.viewpoints import Listed, Viewpoint
from . import comparing
from .aligning import Alignment, Corners, align, corners_of
from .comparing import Comparison
from .glances import Glance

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
    glancing: Callable[[], Glance | None],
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
            if (outcome := comparing.compare(old, _seen_from(alignment, glance))) is None:
                return None
            viewpoints.save(sql, occasion.space, old, outcome.viewpoint, scene)
            return Watched(outcome.viewpoint, outcome, outcome.viewpoint.doubts <= old.doubts)
    if passing:
        return None
    new = comparing.first_look(glance)
    return Watched(replace(new, id=viewpoints.add(sql, place_id, occasion, scene, new)), None)


def _likely(listed: Sequence[Listed], scene: Embedding | None, passing: bool) -> list[Listed]:
    """Return the last one used and the most alike. The latest is first, as it knows the most."""

    def likeness(each: Listed) -> float:
        return scene.likeness(each.scene) if scene and each.scene else _ALIKE

    alike = sorted(listed[1:], key=likeness, reverse=True)[: _TRIED - 1]
    tried = sorted([*listed[:1], *alike], key=lambda each: -each.last_ms)
    return [each for each in tried if not passing or likeness(each) >= _ALIKE]


def _seen_from(alignment: Alignment, glance: Glance) -> Glance:
    shown = [each._replace(box=alignment.in_viewpoint(each.box)) for each in glance.shown]
    return replace(glance, texture=glance.texture.warped(alignment.to_frame), shown=shown)

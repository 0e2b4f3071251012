"""From a view's detections and matches to what LOCI will claim of it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..memory.appearances import Verdicts
from ..memory.model import Sighting, Taught, Thing
from . import layout
from .cutout import cut_out
from .lookalikes import Verdict, verdict
from .view import Box, Detection, Match, View

# A detection that shares this much of a match's box is the taught thing itself.
_SAME_OBJECT = 0.5

VerdictsOn = Callable[[Thing, Taught | None], Verdicts]


@dataclass(frozen=True, slots=True)
class ViewClaim:
    """One object in a view. Its detection's label is the name that it is reported under."""

    thing: Thing
    detection: Detection
    strong: bool
    taught: Taught | None = None
    rivals: tuple[str, ...] = ()


def claims(
    view: View,
    thing_of: Callable[[str], Thing | None],
    taught: Mapping[int, Taught],
    verdicts: VerdictsOn,
) -> list[ViewClaim]:
    """Return the matches, then the detections, less what people have said is wrong."""
    matched = _unrejected(_matched(view, taught), verdicts)
    labelled = (
        ViewClaim(thing, _labelled(found, thing.name), view.is_strong(found))
        for found in view.detections
        if (thing := thing_of(found.label))
    )
    others = (
        replace(claim, strong=False)
        if any(_is_misnamed(claim, own, thing_of) for own in matched)
        else claim
        for claim in labelled
        if not any(_is_part(claim, own) for own in matched)
    )
    return [*matched, *_unrejected(others, verdicts)]


def with_shown(view: View, taught_id: int, box: Box) -> View:
    """Return the view with a thing that a person has named, in place of any guess at it."""
    others = (m for m in view.matches if m.sought_id != taught_id and not _is_same(m.box, box))
    kept = [replace(m, rivals=tuple(id_ for id_ in m.rivals if id_ != taught_id)) for m in others]
    return replace(view, matches=(Match(taught_id, 1.0, True, box), *kept))


def scenery(found: Sequence[ViewClaim], sure_at: float) -> list[Detection]:
    """Return the claims as detections, of which just the strong ones reach `sure_at`."""
    return [
        replace(claim.detection, confidence=1.0 if claim.strong else sure_at / 2) for claim in found
    ]


def sightings(found: Sequence[ViewClaim], view: View, arms: Sequence[Box]) -> list[Sighting]:
    """Return one sighting for each thing: its best claim, and how many there were."""
    by_thing: dict[tuple[Thing, Taught | None], list[ViewClaim]] = defaultdict(list)
    for claim in found:
        by_thing[claim.thing, claim.taught].append(claim)
    # A taught thing is carried about, and its name may be private, so it is no landmark.
    around = scenery([claim for claim in found if claim.taught is None], view.sure_at)
    result = []
    for group in by_thing.values():
        best = max(group, key=lambda claim: (claim.strong, claim.detection.confidence))
        detection = best.detection
        setting = replace(
            layout.setting(_labelled(detection, best.thing.name), around, view.sure_at),
            strong_count=sum(claim.strong for claim in group),
            count=len(group),
            in_hand=layout.may_be_held(detection, arms),
            rivals=best.rivals,
        )
        looks = tuple(filter(None, (claim.detection.appearance for claim in group)))
        boxes = (detection.box, *(claim.detection.box for claim in group if claim is not best))
        picture = None
        if view.picture and view.writing is not None:
            picture = partial(cut_out, view.picture, view.writing, detection.box)
        result.append(
            Sighting(best.thing, detection.confidence, setting, best.taught, looks, picture, boxes)
        )
    return result


def _matched(view: View, taught: Mapping[int, Taught]) -> Iterator[ViewClaim]:
    """Where look-alikes cannot be told apart, each of them may have been seen."""
    claimed: set[int] = set()
    for match in sorted(view.matches, key=lambda match: (bool(match.rivals), -match.confidence)):
        could_be = [taught[id_] for id_ in (match.sought_id, *match.rivals) if id_ in taught]
        for one in could_be:
            if one.id not in claimed:
                claimed.add(one.id)
                rivals = tuple(
                    o.name
                    for o in could_be
                    if (o.thing.key, o.variety) != (one.thing.key, one.variety)
                )
                detection = Detection(one.name, match.confidence, match.box, match.appearance)
                yield ViewClaim(one.thing, detection, match.strong and not rivals, one, rivals)


def _unrejected(found: Iterator[ViewClaim], verdicts: VerdictsOn) -> list[ViewClaim]:
    judged = (
        (claim, verdict(claim.detection, claim.strong, *verdicts(claim.thing, claim.taught)))
        for claim in found
    )
    return [
        claim if outcome is Verdict.KEEP else replace(claim, strong=False)
        for claim, outcome in judged
        if outcome is not Verdict.DROP
    ]


def _labelled(detection: Detection, label: str) -> Detection:
    return detection if detection.label == label else replace(detection, label=label)


def _is_part(claim: ViewClaim, own: ViewClaim) -> bool:
    box, own_box = claim.detection.box, own.detection.box
    if claim.thing.key == own.thing.key:
        return _is_same(box, own_box) and (own.strong or not claim.strong)
    # The detector has no class for most taught things, so it guesses: a bird, a mouse.
    return _fills(box, own_box) and own.strong and not claim.strong


def _is_misnamed(claim: ViewClaim, own: ViewClaim, thing_of: Callable[[str], Thing | None]) -> bool:
    """Dad's mug is surely a cup. Rex may be a dog, but a helmet is no mouse, so those are maybe."""
    if not (own.strong and _fills(claim.detection.box, own.detection.box)):
        return False
    words = own.thing.name.split()
    kinds = filter(None, (thing_of(" ".join(words[start:])) for start in range(len(words))))
    return all(kind.key != claim.thing.key for kind in kinds)


def _fills(one: Box, other: Box) -> bool:
    return one.overlap(other) > _SAME_OBJECT * max(one.area, other.area)


def _is_same(one: Box, other: Box) -> bool:
    return one.overlap(other) > _SAME_OBJECT * min(one.area, other.area)

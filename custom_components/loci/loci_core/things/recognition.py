"""From a view's detections to the things recognised, less the look-alikes that people rejected.

docs/design/certainty.md has the method, and the photos that the thresholds come from.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from PIL import Image, ImageDraw

from ..model import Edges, Evidence, Sighting, Stay, Taught, Thing
from ..privacy import ALL_TIME, AMONG, Audience, Outline, Scope, blanking
from ..text import Embedding
from ..vision import Box, Detection, Match, View
from . import layout

APPEARANCES_PER_STAY = 16
REJECTIONS_PER_THING = 200
# One this like a kept appearance takes its place, so that a long look does not fill the stay.
_SAME_LOOK = 0.85


class Verdicts(NamedTuple):
    """The appearances that people have said are not a thing, and are."""

    rejected: list[Embedding]
    confirmed: list[Embedding]


def keep(sql: Connection, space: str, stay_id: int, sighting: Sighting, at_ms: int) -> None:
    new = sighting.appearances[:APPEARANCES_PER_STAY]
    if not new:
        return
    kept = sql.execute(
        "SELECT id, model, vector FROM appearances WHERE stay_id = ? AND strong <= ?"
        " AND at_ms <= ?",
        (stay_id, sighting.strong, at_ms),
    ).fetchall()
    alike = [id_ for id_, *old in kept if max(map(Embedding(*old).likeness, new)) >= _SAME_LOOK]
    values = [(at_ms, sighting.strong, each.model, each.packed) for each in new]
    if len(alike) == len(new):  # As it is for most frames. This writes one page for each.
        sql.executemany(
            "UPDATE appearances SET at_ms = ?, strong = ?, model = ?, vector = ? WHERE id = ?",
            [(*own, id_) for own, id_ in zip(values, alike, strict=True)],
        )
        return
    sql.executemany("DELETE FROM appearances WHERE id = ?", zip(alike, strict=True))
    sql.executemany(
        "INSERT INTO appearances (space, stay_id, at_ms, strong, model, vector)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [(space, stay_id, *own) for own in values],
    )
    # The newest strong one is spared: it is the evidence that an answer gives.
    sql.execute(
        """DELETE FROM appearances WHERE id IN (
            SELECT id FROM appearances WHERE stay_id = :stay
            ORDER BY at_ms IS (SELECT max(at_ms) FROM appearances WHERE stay_id = :stay AND strong)
                DESC, at_ms DESC
            LIMIT -1 OFFSET :kept
        )""",
        {"stay": stay_id, "kept": APPEARANCES_PER_STAY},
    )


def reject(sql: Connection, stay: Stay, reported: Evidence, now_ms: int) -> list[int]:
    """Reject the look that was reported, and a label's doubtful ones. Return the rejections.

    A stay's other strong sightings may be of a real one, which must still be seen. So may a
    taught thing's doubtful ones.
    """
    rejections = sql.execute(
        """INSERT INTO rejections (space, thing_key, taught_id, at_ms, model, vector)
        SELECT stays.space, :key, taught_id, :now, model, vector
        FROM appearances JOIN stays ON stay_id = stays.id
        WHERE stay_id = :stay AND (
            (NOT strong AND taught_id IS NULL) OR at_ms = (
                SELECT at_ms FROM appearances WHERE stay_id = :stay
                ORDER BY abs(at_ms - :reported) LIMIT 1
            )
        ) RETURNING id""",
        {"key": stay.thing.key, "now": now_ms, "stay": stay.id, "reported": reported.at_ms},
    ).fetchall()
    sql.execute(
        "DELETE FROM rejections WHERE id IN"
        " (SELECT id FROM rejections WHERE thing_key = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (stay.thing.key, REJECTIONS_PER_THING),
    )
    return [id_ for (id_,) in rejections]


def verdicts(sql: Connection, space: str, thing: Thing, taught_id: int | None) -> Verdicts:
    wrong = sql.execute(
        "SELECT model, vector FROM rejections"
        f" WHERE thing_key = ? AND space {AMONG} AND taught_id IS ?",
        (thing.key, Audience.of(space).as_json, taught_id),
    ).fetchall()
    if not wrong:
        return Verdicts([], [])
    right = sql.execute(
        "SELECT model, appearance FROM lessons WHERE taught_id = ? AND appearance NOT NULL",
        (taught_id,),
    )
    return Verdicts(*([Embedding(*row) for row in rows] for rows in (wrong, right)))


def pardon(sql: Connection, rejection_ids: Iterable[int]) -> None:
    sql.executemany("DELETE FROM rejections WHERE id = ?", zip(rejection_ids, strict=True))


def forget_rejections(sql: Connection, scope: Scope) -> None:
    if scope.place_keys is None and scope.tellings and not scope.variety and scope.authors is None:
        period = scope.period or ALL_TIME
        sql.execute(
            "DELETE FROM rejections WHERE space = ? AND coalesce(thing_key = ?, 1)"
            " AND at_ms BETWEEN ? AND ?",
            (scope.space, scope.thing_key, period.start_ms, period.end_ms),
        )


SIDE_PX = 320
# A thing is found by what is around it, so at least this share of the view is kept.
_LEAST_SHARE = 0.6


def cut_out(picture: bytes, writing: Sequence[Outline], box: Box) -> tuple[bytes, Edges]:
    """Return a small JPEG of the thing, outlined, in its surroundings, and its part of the view."""
    whole = blanking.opened(picture)
    blanking.paint_out(whole, writing)
    share = min(1.0, max(_LEAST_SHARE, 1.5 * box.width, 1.5 * box.height))
    left, top = (min(max(middle - share / 2, 0), 1 - share) for middle in (box.x, box.y))
    scale = SIDE_PX / max(whole.size)
    size = (max(1, round(whole.width * scale)), max(1, round(whole.height * scale)))
    window = (left, top, min(left + share, 1), min(top + share, 1))
    x0, y0, x1, y1 = (edge * n for edge, n in zip(window, whole.size * 2, strict=True))
    small = whole.resize(size, Image.Resampling.BICUBIC, (x0, y0, x1, y1))
    frame = [edge * n for edge, n in zip(blanking.within(box, window), size * 2, strict=True)]
    ImageDraw.Draw(small).rounded_rectangle(
        frame, 4, outline=blanking.HIGHLIGHT, width=blanking.FRAME_PX
    )
    return blanking.jpeg(small, 75), window


# The more confident a detection is, the closer the resemblance that it takes to drop it.
_DROP_AT_NO_CONFIDENCE = 0.52
_DROP_PER_CONFIDENCE = 0.3
# A strong one goes only if it is the same surface, seen from much the same side.
_DROP_STRONG_AT = 0.8
_DOUBT_AT = 0.64


class Verdict(Enum):
    KEEP = auto()
    DOUBT = auto()
    """Remember it as a `maybe` at most."""
    DROP = auto()


def verdict(
    detection: Detection,
    strong: bool,
    rejected: Sequence[Embedding],
    confirmed: Sequence[Embedding] = (),
) -> Verdict:
    """Judge a detection by the appearances that people have said are not its label.

    `confirmed` are appearances that are known to be right, such as a taught thing's own. What is
    more like one of those than like any rejected one is never dropped.
    """
    appearance = detection.appearance
    if appearance is None:
        return Verdict.KEEP
    likeness = max(map(appearance.likeness, rejected), default=0.0)
    drop_at = _DROP_AT_NO_CONFIDENCE + _DROP_PER_CONFIDENCE * detection.confidence
    vouched_for = any(appearance.likeness(known) > likeness for known in confirmed)
    if likeness >= (_DROP_STRONG_AT if strong else drop_at) and not vouched_for:
        return Verdict.DROP
    return Verdict.DOUBT if likeness >= _DOUBT_AT else Verdict.KEEP


# A detection that shares this much of a match's box is the taught thing itself.
_SAME_OBJECT = 0.5

VerdictsOn = Callable[[Thing, Taught | None], Verdicts]


@dataclass(frozen=True, slots=True)
class Recognition:
    """One object in a view. Its detection's label is the name that it is reported under."""

    thing: Thing
    detection: Detection
    strong: bool
    taught: Taught | None = None
    rivals: tuple[str, ...] = ()


def recognise(
    view: View,
    thing_of: Callable[[str], Thing | None],
    taught: Mapping[int, Taught],
    verdicts: VerdictsOn,
) -> list[Recognition]:
    """Return the matches, then the detections, less what people have said is wrong."""
    matched = _unrejected(_matched(view, taught), verdicts)
    labelled = (
        Recognition(thing, _labelled(found, thing.name), view.is_strong(found))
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


def scenery(found: Sequence[Recognition], sure_at: float) -> list[Detection]:
    """Return the claims as detections, of which just the strong ones reach `sure_at`."""
    return [
        replace(claim.detection, confidence=1.0 if claim.strong else sure_at / 2) for claim in found
    ]


def sightings(found: Sequence[Recognition], view: View, arms: Sequence[Box]) -> list[Sighting]:
    """Return one sighting for each thing: its best claim, and how many there were."""
    by_thing: dict[tuple[Thing, Taught | None], list[Recognition]] = defaultdict(list)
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


def _matched(view: View, taught: Mapping[int, Taught]) -> Iterator[Recognition]:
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
                yield Recognition(one.thing, detection, match.strong and not rivals, one, rivals)


def _unrejected(found: Iterator[Recognition], verdicts: VerdictsOn) -> list[Recognition]:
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


def _is_part(claim: Recognition, own: Recognition) -> bool:
    box, own_box = claim.detection.box, own.detection.box
    if claim.thing.key == own.thing.key:
        return _is_same(box, own_box) and (own.strong or not claim.strong)
    # The detector has no class for most taught things, so it guesses: a bird, a mouse.
    return _fills(box, own_box) and own.strong and not claim.strong


def _is_misnamed(
    claim: Recognition, own: Recognition, thing_of: Callable[[str], Thing | None]
) -> bool:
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

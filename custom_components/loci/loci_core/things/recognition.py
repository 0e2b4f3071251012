"""Turns a view's detections into recognised things, without the look-alikes people rejected.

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
# A new appearance this similar to a stored one replaces it, so that one long look does not use up
# the stay's allowance.
_SAME_LOOK = 0.85

# The longer side of an evidence picture.
SIDE_PX = 320
# People find a thing by what is around it, so a crop keeps at least this share of the view.
_LEAST_SHARE = 0.6

# The more confident a detection is, the more like a rejected appearance it must be to be dropped.
_DROP_AT_NO_CONFIDENCE = 0.52
_DROP_PER_CONFIDENCE = 0.3
# A strong detection is dropped only if it shows the same surface from much the same side.
_DROP_STRONG_AT = 0.8
_DOUBT_AT = 0.64

# A detection that shares this much of a match's box is the taught thing itself.
_SAME_OBJECT = 0.5


class Verdicts(NamedTuple):
    """The appearances that people have rejected for a thing, and those they have confirmed."""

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
    if len(alike) == len(new):  # The usual case. Updating in place writes one page for each.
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
    # Always keep the newest strong one, as it is the evidence that an answer gives.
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
    """Store the reported appearance as rejected, and return the rejections' ids.

    For a label, the stay's doubtful appearances are rejected too. Its other strong ones are not, as
    they may be of a real one that must still be recognised. For a taught thing, the same goes for
    the doubtful ones.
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


def cut_out(picture: bytes, writing: Sequence[Outline], box: Box) -> tuple[bytes, Edges]:
    """Return a small JPEG of the outlined thing and its surroundings, and the crop's edges."""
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
    """Compare a detection with the appearances that people have rejected for its label.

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
    *,
    is_family: bool = False,
) -> list[Recognition]:
    """Return the matches, then the detections, less what people have said is wrong."""

    def is_kind(found: Recognition, own: Recognition) -> bool:
        """Anna's mug must not also be stored as a cup that could be anyone's."""
        return is_family and bool(own.thing.owner) and _supports(own.thing, found.thing, thing_of)

    matched = _unrejected(_matched(view, taught), verdicts)
    labelled = (
        Recognition(thing, _labelled(found, thing.name), view.is_strong(found))
        for found in view.detections
        if (thing := thing_of(found.label))
    )
    others = (
        replace(recognition, strong=False)
        if any(_is_misnamed(recognition, own, thing_of) for own in matched)
        else recognition
        for recognition in labelled
        if not any(
            _is_part(recognition, own, is_its_kind=is_kind(recognition, own)) for own in matched
        )
    )
    return [*matched, *_unrejected(others, verdicts)]


def with_shown(view: View, taught_id: int, box: Box) -> View:
    """Return the view with the thing that a person named as a sure match, replacing any guess."""
    others = (m for m in view.matches if m.sought_id != taught_id and not _is_same(m.box, box))
    kept = [replace(m, rivals=tuple(id_ for id_ in m.rivals if id_ != taught_id)) for m in others]
    return replace(view, matches=(Match(taught_id, 1.0, True, box), *kept))


def scenery(found: Sequence[Recognition], sure_at: float) -> list[Detection]:
    """Return the recognitions as detections, of which only the strong ones reach `sure_at`."""
    return [
        replace(recognition.detection, confidence=1.0 if recognition.strong else sure_at / 2)
        for recognition in found
    ]


def sightings(found: Sequence[Recognition], view: View, arms: Sequence[Box]) -> list[Sighting]:
    """Return one sighting for each thing: its best recognition, and how many there were."""
    by_thing: dict[tuple[Thing, Taught | None], list[Recognition]] = defaultdict(list)
    for recognition in found:
        by_thing[recognition.thing, recognition.taught].append(recognition)
    # A taught thing is never a landmark: it is carried about, and its name may be private.
    around = scenery(
        [recognition for recognition in found if recognition.taught is None], view.sure_at
    )
    result = []
    for group in by_thing.values():
        best = max(
            group, key=lambda recognition: (recognition.strong, recognition.detection.confidence)
        )
        detection = best.detection
        setting = replace(
            layout.setting(_labelled(detection, best.thing.name), around, view.sure_at),
            strong_count=sum(recognition.strong for recognition in group),
            count=len(group),
            in_hand=layout.may_be_held(detection, arms),
            rivals=best.rivals,
        )
        appearances = tuple(
            filter(None, (recognition.detection.appearance for recognition in group))
        )
        boxes = (
            detection.box,
            *(recognition.detection.box for recognition in group if recognition is not best),
        )
        picture = None
        if view.picture and view.writing is not None:
            picture = partial(cut_out, view.picture, view.writing, detection.box)
        result.append(
            Sighting(
                best.thing, detection.confidence, setting, best.taught, appearances, picture, boxes
            )
        )
    return result


def _matched(view: View, taught: Mapping[int, Taught]) -> Iterator[Recognition]:
    """Yield the taught things matched. Look-alikes that cannot be told apart are each doubtful."""
    matched_ids: set[int] = set()
    for match in sorted(view.matches, key=lambda match: (bool(match.rivals), -match.confidence)):
        could_be = [taught[id_] for id_ in (match.sought_id, *match.rivals) if id_ in taught]
        for one in could_be:
            if one.id not in matched_ids:
                matched_ids.add(one.id)
                rivals = tuple(
                    o.name
                    for o in could_be
                    if (o.thing.key, o.variety) != (one.thing.key, one.variety)
                )
                detection = Detection(one.name, match.confidence, match.box, match.appearance)
                yield Recognition(one.thing, detection, match.strong and not rivals, one, rivals)


def _unrejected(found: Iterator[Recognition], verdicts: VerdictsOn) -> list[Recognition]:
    judged = (
        (
            recognition,
            verdict(
                recognition.detection,
                recognition.strong,
                *verdicts(recognition.thing, recognition.taught),
            ),
        )
        for recognition in found
    )
    return [
        recognition if outcome is Verdict.KEEP else replace(recognition, strong=False)
        for recognition, outcome in judged
        if outcome is not Verdict.DROP
    ]


def _labelled(detection: Detection, label: str) -> Detection:
    return detection if detection.label == label else replace(detection, label=label)


def _is_part(recognition: Recognition, own: Recognition, *, is_its_kind: bool) -> bool:
    """Tell whether a detection only duplicates a taught thing's match."""
    box, own_box = recognition.detection.box, own.detection.box
    if is_its_kind or recognition.thing.key == own.thing.key:
        return _is_same(box, own_box) and (own.strong or not recognition.strong)
    # The detector has no class for most taught things, so it guesses: a bird, a mouse.
    return _fills(box, own_box) and own.strong and not recognition.strong


def _is_misnamed(
    recognition: Recognition, own: Recognition, thing_of: Callable[[str], Thing | None]
) -> bool:
    """Tell whether a detection gives a taught thing a label that its name does not support.

    "Dad's mug" supports "cup". "Rex" may be a dog, but "helmet" is no mouse, and the names alone
    cannot tell those cases apart, so both are doubtful.
    """
    if not (own.strong and _fills(recognition.detection.box, own.detection.box)):
        return False
    return not _supports(own.thing, recognition.thing, thing_of)


def _supports(own: Thing, label: Thing, thing_of: Callable[[str], Thing | None]) -> bool:
    words = own.name.split()
    kinds = filter(None, (thing_of(" ".join(words[start:])) for start in range(len(words))))
    return any(kind.key == label.key for kind in kinds)


def _fills(one: Box, other: Box) -> bool:
    return one.overlap(other) > _SAME_OBJECT * max(one.area, other.area)


def _is_same(one: Box, other: Box) -> bool:
    return one.overlap(other) > _SAME_OBJECT * min(one.area, other.area)

"""A report of ready detections from another detector: reading it, and storing it as a view."""

import asyncio
import base64
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import voluptuous as vol

from .. import limits
from ..errors import BadInputError
from ..language import as_dict
from ..model import KnownBy, Occasion, Position, Source, SourceKind
from ..positions import FOCAL_ERRORS, FocalFrom, Lens, Problem, TagAnchor
from ..privacy import EVERYONE, Audience
from ..text import (
    FLAG,
    TEXT,
    UNIT_M,
    bad_field,
    choice,
    json_object,
    list_of,
    number,
    read,
    row,
)
from ..vision import (
    FRAME,
    Box,
    Detection,
    Stage,
    Tag,
    View,
    VisionRequest,
    VisionScheduler,
    check_image,
)
from .recorder import Arrival
from .service import Ingest
from .stamps import photo_time

_SURE_AT = 0.7
_LONGEST_SIDE_PX = 20_000
_FAMILY_SIZE = 587
# How far a box may overhang the frame. Detectors round, and some give the last pixel's far edge.
_OVERHANG = 0.005
# No depth camera measures anything nearer, so a smaller depth must be metres sent as millimetres.
_NEAREST_M = 0.05

_WHOLE_VIEW = Box(0, 0, 1, 1)
# How far outside its box a point may lie, as a fraction of the view.
_BOX_SLACK = 0.03


def _decoded(text: str) -> bytes:
    """Decode base64, also as a data URL or with wrapped lines."""
    return base64.b64decode("".join(text.split(",")[-1].split()), validate=True)


_SIDE = number(1, _LONGEST_SIDE_PX, whole=True)
_DETECTION = json_object(
    "label",
    label=vol.All(TEXT, vol.Length(min=1, msg="is missing.")),
    confidence=number(0, 1),
    box=row("left", "top", "right", "bottom"),
    depth=number(0, 1_000_000),
    point=row("right", "down", "forward"),
)
_FOUR_CORNERS = "must be four of [x, y], clockwise from the top left."
_CORNERS = vol.All(list, vol.Length(4, 4), [row("x", "y")], msg=_FOUR_CORNERS)
_TAG = json_object("id", "corners", id=number(0, _FAMILY_SIZE - 1, whole=True), corners=_CORNERS)
FIELDS = {
    "detections": list_of(_DETECTION, limits.REPORT_DETECTIONS),
    **dict.fromkeys(("source", "place", "space", "taken_at"), TEXT),
    "sure_at": number(0, 1),
    "partial": FLAG,
    "units": UNIT_M,
    "box_units": choice("fractions", "pixels"),
    "width": _SIDE,
    "height": _SIDE,
    "image": vol.All(str, _decoded, msg="must be an image file in base64."),
    "tags": list_of(_TAG, limits.REPORT_TAGS),
    "focal_px": vol.All(lambda px: px if isinstance(px, list) else [px, px], row("fx", "fy")),
    "centre_px": row("x", "y"),
    "fixed": FLAG,
}
_REPORT = json_object("detections", **FIELDS)


@dataclass(frozen=True, slots=True)
class Reported:
    label: str
    confidence: float
    box: Box | None
    depth_m: float | None
    point_m: list[float] | None
    """Right, down and forward from the camera."""


class Report:
    """A validated report. Checks that need the frame's size run later, as vision may supply it."""

    def __init__(self, data: object, now_ms: int) -> None:
        self._given = given = read(data, _REPORT)
        self._in_pixels = given.get("box_units") == "pixels"
        self.source: str = given.get("source", "")
        self.place: str = given.get("place", "")
        self.space: str = given.get("space", "")
        self.at_ms = photo_time(given["taken_at"], now_ms) if given.get("taken_at") else now_ms
        self.sure_at: float = given.get("sure_at", _SURE_AT)
        self.partial: bool = given.get("partial", False)
        self.fixed: bool = given.get("fixed", False)
        if self.fixed and not self.source:
            raise bad_field("source", "is missing, and a fixed camera needs a name")
        self.image: bytes | None = given.get("image")
        if self.image is not None and given.get("tags"):
            raise bad_field("tags", "cannot be given together with an image")
        width, height = given.get("width"), given.get("height")
        if bool(width) != bool(height):
            raise bad_field("height" if width else "width", "is missing")
        self.size: tuple[int, int] | None = (width, height) if width and height else None

    def take_size(self, width: int, height: int) -> None:
        """Use the image's size, which must match any size that the report gave."""
        if self.size not in (None, (width, height)):
            raise bad_field("width", f"and height must be the image's, {width} x {height}")
        self.size = (width, height)

    def detections(self) -> list[Reported]:
        given = enumerate(self._given["detections"])
        return [self._detection(f"detections[{index}]", each) for index, each in given]

    def tags(self) -> tuple[Tag, ...]:
        return tuple(
            Tag(tag["id"], tuple(self._pixel(f"tags[{at}].corners", xy) for xy in tag["corners"]))
            for at, tag in enumerate(self._given.get("tags", ()))
        )

    def lens(self) -> Lens | None:
        centre = self._given.get("centre_px")
        if "focal_px" not in self._given:
            if centre:
                raise bad_field("focal_px", "is missing")
            return None
        size, (x, y) = self._size_for("focal_px"), self._given["focal_px"]
        if not all(0.1 <= focal / max(size) <= 20 for focal in (x, y)):
            raise bad_field("focal_px", "must be in pixels: 0.1 to 20 times the longer side")
        centre_px = None if centre is None else self._pixel("centre_px", centre)
        return Lens(size, (x, y), FocalFrom.SENDER, FOCAL_ERRORS[FocalFrom.SENDER], centre_px)

    def _detection(self, path: str, given: dict[str, Any]) -> Reported:
        box = self._box(f"{path}.box", given["box"]) if "box" in given else None
        if box is None and not self.place:
            raise bad_field(f"{path}.box", "is missing. Give a box, or else the report's place")
        point, unit_m = given.get("point"), self._given.get("units")
        if point and "depth" in given:
            raise bad_field(f"{path}.point", "cannot be given together with a depth")
        depth = point[2] if point else given.get("depth")
        depth_m = point_m = None
        if depth:  # Depth cameras give 0 for what they could not measure.
            if unit_m is None:
                raise bad_field("units", "is missing. Give that of the depths, such as m")
            depth_m = depth * unit_m
            point_m = point and [each * unit_m for each in point]
            if depth_m < _NEAREST_M or max(map(abs, point_m or [depth_m])) > limits.DEPTH_METRES:
                raise bad_field(
                    f"{path}.point" if point else f"{path}.depth",
                    f"must be {_NEAREST_M} to {limits.DEPTH_METRES} m ahead of the camera."
                    " Check the units",
                )
            if box is None:
                raise bad_field(f"{path}.box", "is missing")
        return Reported(given["label"], given.get("confidence", 1.0), box, depth_m, point_m)

    def _box(self, path: str, edges: list[float]) -> Box:
        width, height = self._size_for("a box in pixels") if self._in_pixels else (1, 1)
        edges = [edge / side for edge, side in zip(edges, (width, height) * 2, strict=True)]
        if not all(-_OVERHANG <= edge <= 1 + _OVERHANG for edge in edges):
            frame = (
                f"{width} x {height}" if self._in_pixels else "0 to 1, unless box_units is pixels"
            )
            raise bad_field(path, f"is outside the frame, which is {frame}")
        box = Box(*(min(max(edge, 0.0), 1.0) for edge in edges))
        if box.width <= 0 or box.height <= 0:
            raise bad_field(path, "must be [left, top, right, bottom], and not empty")
        return box

    def _pixel(self, path: str, pixel: list[float]) -> tuple[float, float]:
        (x, y), (width, height) = pixel, self._size_for(path.rpartition(".")[2])
        if not (0 <= x <= width and 0 <= y <= height):
            raise bad_field(path, f"is outside the frame, which is {width} x {height}")
        return x, y

    def _size_for(self, what: str) -> tuple[int, int]:
        if self.size is None:
            raise bad_field("width", f"and height are missing, and are needed for {what}")
        return self.size


def check_size(size: int) -> None:
    if size > limits.REPORT_BYTES:
        raise BadInputError(
            "too_large",
            f"The report is over the limit of {limits.REPORT_BYTES // limits.MIB} MiB."
            " Send a smaller image.",
        )


def parse_json(body: bytes) -> object:
    """Parse JSON. NaN is allowed here, so that validation can name the field when it refuses it."""
    try:
        return json.loads(body)
    except (RecursionError, ValueError) as error:
        raise BadInputError("bad_json", f"The body is not JSON: {error}.") from error


async def take_report(
    ingest: Ingest, scheduler: VisionScheduler, data: object, audience: Audience = EVERYONE
) -> dict[str, Any]:
    """Validate and store a report, and return what was stored."""
    report = await asyncio.to_thread(Report, data, ingest.clock())
    with _naming("space"):
        audience = audience.writing_to(report.space)
    view = View((), report.sure_at)
    if report.image is not None:
        with _naming("image"):
            await asyncio.to_thread(check_image, report.image, FRAME)
            async with scheduler.turn(len(report.image)):
                seen = await scheduler.look(
                    report.image, FRAME, VisionRequest(frozenset({Stage.TAGS}))
                )
        report.take_size(seen.width, seen.height)
        view = replace(view, tags=seen.tags, focal_px=seen.focal_px)
    return await asyncio.to_thread(store_report, ingest, report, view, audience)


def store_report(
    ingest: Ingest, report: Report, view: View, audience: Audience = EVERYONE
) -> dict[str, Any]:
    """`view` has what vision found in the report's image."""
    reported, lens = report.detections(), report.lens()
    width, height = report.size or (0, 0)
    view = replace(view, width=width, height=height, tags=view.tags or report.tags())
    source = Source(
        SourceKind.DETECTOR,
        f"detector {report.source.casefold()}",
        report.source or None,
        by=audience.caller.id or None,
    )
    occasion = Occasion(source, report.at_ms, space=audience.own)
    if report.place:
        with _naming("place"):
            place, preposition = ingest.place_given(report.place, audience)
        occasion = replace(occasion, place=place, known_by=KnownBy.SOURCE, preposition=preposition)
    bearings = ingest.survey.bearings(view, source, lens)
    if report.fixed:
        bearings = ingest.survey.held(source, view, bearings, report.at_ms)
    if occasion.place is None and (tagged := bearings.private_or_place(ingest.language.is_private)):
        occasion = replace(occasion, place=tagged, known_by=KnownBy.TAG)
    if ingest.language.is_private(occasion.place):
        raise ingest.language.private_view("place: ")
    anchor = bearings.anchor_in(occasion.place)
    measured = [(each, _measure(each, anchor)) for each in reported]
    things = _remember(ingest, view, occasion, measured, partial=report.partial)
    return {
        "place": occasion.place and occasion.place.name,
        "things": things,
        "tags": [{"id": tag.id, "corners": tag.corners} for tag in view.tags],
        "camera": _camera_fields(anchor),
    }


@contextmanager
def _naming(field: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(error.code, f"{field}: {error}") from error


def _measure(reported: Reported, anchor: TagAnchor | Problem) -> Position | Problem:
    if reported.depth_m is None or reported.box is None:
        return Problem.NO_DEPTH
    if isinstance(anchor, Problem):
        return anchor
    lens, box = anchor.pose.lens, reported.box
    (width, height), (focal_x, focal_y) = lens.size, lens.focal_px
    x, y = box.x * width, box.y * height
    if reported.point_m is not None:
        right, down, forward = reported.point_m
        x, y = lens.centre[0] + focal_x * right / forward, lens.centre[1] + focal_y * down / forward
        # This catches a sender whose axes point another way.
        slack_x, slack_y = box.width / 2 + _BOX_SLACK, box.height / 2 + _BOX_SLACK
        if not (abs(x / width - box.x) <= slack_x and abs(y / height - box.y) <= slack_y):
            return Problem.OFF_BOX
    span = max(box.width * width / focal_x, box.height * height / focal_y)
    return anchor.locate((x, y), reported.depth_m, span * reported.depth_m)


def _remember(
    ingest: Ingest,
    view: View,
    occasion: Occasion,
    measured: list[tuple[Reported, Position | Problem]],
    *,
    partial: bool,
) -> list[dict[str, Any]]:
    """Store the detections, and return them for the reply.

    Those without a box have no neighbours, and those beyond the doorway are not in the room, so
    both are stored as separate views.
    """
    groups: dict[tuple[bool, str | None], list[Detection]] = defaultdict(list)
    findings = {}
    for reported, found in measured:
        try:
            name = ingest.language.thing_named(reported.label.replace("_", " ")).thing.name
        except BadInputError:  # A person.
            continue
        box, position = reported.box or _WHOLE_VIEW, found if isinstance(found, Position) else None
        group = groups[found is Problem.OUTSIDE, None if reported.box else name]
        group.append(Detection(name, reported.confidence, box, position=position))
        findings[name, box] = found
    things = []
    for (outside, boxless), detections in groups.items():
        result = ingest.see(
            replace(view, detections=tuple(detections), tags=()),
            Occasion(occasion.source, occasion.at_ms, space=occasion.space)
            if outside
            else occasion,
            Arrival(partial=partial),
        )
        things += [
            {
                "name": seen.name,
                "certainty": seen.certainty.value,
                "box": None if boxless else [round(edge, 4) for edge in seen.box],
                **_position_fields(findings.get((seen.name, seen.box), Problem.NO_DEPTH)),
            }
            for seen in (result.things if result else ())
        ]
    return things


def _camera_fields(anchor: TagAnchor | Problem) -> dict[str, Any]:
    if isinstance(anchor, Problem):
        return _position_fields(anchor) | {"facing": None, "focal_from": None}
    camera, (left, up) = anchor.camera, anchor.pose.facing
    facing = (
        None
        if isinstance(camera, Problem)
        else {"left": 180 - (180 - round(left)) % 360, "up": round(up)}
    )
    return _position_fields(camera) | {
        "facing": facing,
        "focal_from": anchor.pose.lens.known_from.value,
    }


def _position_fields(found: Position | Problem) -> dict[str, Any]:
    if isinstance(found, Problem):
        return {"position": None, "no_position": found.value}
    return {"position": as_dict(found), "no_position": None}

"""Takes a detector's report: finds its room, measures what has a depth, and stores it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ..companion import Companion
from ..errors import BadInputError
from ..language.distances import as_dict
from ..memory.audience import EVERYONE, Audience
from ..memory.model import KnownBy, Occasion, Position, Source, SourceKind
from ..perception.images import FRAME, check_image
from ..perception.lookout import Lookout
from ..perception.metres.pose import Problem
from ..perception.metres.survey import TagAnchor
from ..perception.view import Ask, Box, Detection, Stage, View
from ..seeing import Arrival
from .report import Report, Reported

_WHOLE_VIEW = Box(0, 0, 1, 1)
# How far outside its box a point may lie, as a fraction of the view.
_BOX_SLACK = 0.03


async def take_report(
    companion: Companion, lookout: Lookout, data: object, audience: Audience = EVERYONE
) -> dict[str, Any]:
    """Return what was stored."""
    report = await asyncio.to_thread(Report, data, companion.clock())
    with _naming("space"):
        audience = audience.writing_to(report.space)
    view = View((), report.sure_at)
    if report.image is not None:
        with _naming("image"):
            await asyncio.to_thread(check_image, report.image, FRAME)
            async with lookout.turn(len(report.image)):
                seen = await lookout.look(report.image, FRAME, Ask(frozenset({Stage.TAGS})))
        report.take_size(seen.width, seen.height)
        view = replace(view, tags=seen.tags, focal_px=seen.focal_px)
    return await asyncio.to_thread(store_report, companion, report, view, audience)


def store_report(
    companion: Companion, report: Report, view: View, audience: Audience = EVERYONE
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
            place, preposition = companion.places.given(report.place)
        occasion = replace(occasion, place=place, known_by=KnownBy.SOURCE, preposition=preposition)
    bearings = companion.survey.bearings(view, source, lens)
    if report.fixed:
        bearings = companion.survey.held(source, view, bearings, report.at_ms)
    if occasion.place is None and (tagged := bearings.private_or_place(companion.is_private)):
        occasion = replace(occasion, place=tagged, known_by=KnownBy.TAG)
    if companion.is_private(occasion.place):
        raise companion.private_view("place: ")
    anchor = bearings.anchor_in(occasion.place)
    measured = [(each, _measure(each, anchor)) for each in reported]
    things = _remember(companion, view, occasion, measured, partial=report.partial)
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
    companion: Companion,
    view: View,
    occasion: Occasion,
    measured: list[tuple[Reported, Position | Problem]],
    *,
    partial: bool,
) -> list[dict[str, Any]]:
    """Store apart what has no box, and so no neighbours, and what lies beyond the doorway."""
    groups: dict[tuple[bool, str | None], list[Detection]] = defaultdict(list)
    findings = {}
    for reported, found in measured:
        try:
            name = companion.named(reported.label.replace("_", " ")).thing.name
        except BadInputError:  # A person.
            continue
        box, position = reported.box or _WHOLE_VIEW, found if isinstance(found, Position) else None
        group = groups[found is Problem.OUTSIDE, None if reported.box else name]
        group.append(Detection(name, reported.confidence, box, position=position))
        findings[name, box] = found
    things = []
    for (outside, boxless), detections in groups.items():
        look = companion.see(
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
            for seen in (look.things if look else ())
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

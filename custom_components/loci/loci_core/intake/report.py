"""A report: ready detections from a depth camera or another detector, checked field by field."""

import base64
import json
from dataclasses import dataclass

from .. import limits
from ..errors import BadInputError
from ..perception.metres.lens import FOCAL_ERRORS, FocalFrom, Lens
from ..perception.view import Box, Tag
from .fields import JsonObject
from .stamps import photo_time

FIELDS = (
    *("detections", "source", "place", "taken_at", "sure_at", "partial", "units", "box_units"),
    *("width", "height", "image", "tags", "focal_px", "centre_px", "fixed", "space"),
)
_DETECTION_FIELDS = ("label", "confidence", "box", "depth", "point")
_SURE_AT = 0.7
_LONGEST_SIDE_PX = 20_000
_FAMILY_SIZE = 587
# Detectors round, and some give the last pixel's far edge.
_OVERHANG = 0.005
# No depth camera measures nearer, so this is metres sent as millimetres.
_NEAREST_M = 0.05


@dataclass(frozen=True, slots=True)
class Reported:
    label: str
    confidence: float
    box: Box | None
    depth_m: float | None
    point_m: list[float] | None
    """Right, down and forward from the camera."""


class Report:
    """The rest is read once the frame's size is known, which may take a look at the image."""

    def __init__(self, data: object, now_ms: int) -> None:
        self._fields = fields = JsonObject(data, FIELDS)
        fields.require("detections")
        self._detections = fields.objects("detections", _DETECTION_FIELDS, limits.REPORT_DETECTIONS)
        self._tags = fields.objects("tags", ("id", "corners"), limits.REPORT_TAGS)
        self._unit_m = fields.unit_m("units")
        self._in_pixels = fields.choice("box_units", ("fractions", "pixels")) == "pixels"
        self.source = fields.text("source")
        self.place = fields.text("place")
        self.space = fields.text("space")
        taken_at = fields.text("taken_at")
        self.at_ms = photo_time(taken_at, now_ms) if taken_at else now_ms
        sure_at = fields.number("sure_at", 0, 1)
        self.sure_at = _SURE_AT if sure_at is None else sure_at
        self.partial = fields.flag("partial")
        self.fixed = fields.flag("fixed")
        if self.fixed and not self.source:
            raise fields.error("source", "is missing, and a fixed camera needs a name")
        self.image = self._image()
        width, height = (fields.whole(name, 1, _LONGEST_SIDE_PX) for name in ("width", "height"))
        if width or height:
            fields.require("width", "height")
        self.size = (width, height) if width and height else None

    def take_size(self, width: int, height: int) -> None:
        """Take the size of the image."""
        if self.size not in (None, (width, height)):
            raise self._fields.error("width", f"and height must be the image's, {width} x {height}")
        self.size = (width, height)

    def detections(self) -> list[Reported]:
        return [self._detection(fields) for fields in self._detections]

    def tags(self) -> tuple[Tag, ...]:
        return tuple(map(self._tag, self._tags))

    def lens(self) -> Lens | None:
        fields = self._fields
        if fields.get("centre_px") is not None:
            fields.require("focal_px")
        if (given := fields.get("focal_px")) is None:
            return None
        size = self._size_for("focal_px")
        x, y = fields.row("focal_px", given if isinstance(given, list) else [given] * 2, "fx", "fy")
        if not all(0.1 <= focal / max(size) <= 20 for focal in (x, y)):
            raise fields.error("focal_px", "must be in pixels: 0.1 to 20 times the longer side")
        centre = fields.numbers("centre_px", "x", "y")
        centre_px = None if centre is None else self._pixel(fields, "centre_px", centre)
        return Lens(size, (x, y), FocalFrom.SENDER, FOCAL_ERRORS[FocalFrom.SENDER], centre_px)

    def _image(self) -> bytes | None:
        fields = self._fields
        if (encoded := fields.get("image")) is None:
            return None
        if self._tags:
            raise fields.error("tags", "cannot be given together with an image")
        try:
            return base64.b64decode("".join(encoded.split(",")[-1].split()), validate=True)
        except (AttributeError, ValueError) as error:
            raise fields.error("image", "must be an image file in base64") from error

    def _detection(self, fields: JsonObject) -> Reported:
        if not (label := fields.text("label")):
            raise fields.error("label", "is missing")
        confidence = fields.number("confidence", 0, 1)
        box = self._box(fields)
        if box is None and not self.place:
            raise fields.error("box", "is missing. Give a box, or else the report's place")
        point = fields.numbers("point", "right", "down", "forward")
        if point and fields.get("depth") is not None:
            raise fields.error("point", "cannot be given together with a depth")
        depth = point[2] if point else fields.number("depth", 0, 1e6)
        depth_m = point_m = None
        if depth:  # Depth cameras give 0 for what they could not measure.
            if self._unit_m is None:
                raise self._fields.error("units", "is missing. Give that of the depths, such as m")
            depth_m = depth * self._unit_m
            point_m = point and [each * self._unit_m for each in point]
            if depth_m < _NEAREST_M or max(map(abs, point_m or [depth_m])) > limits.DEPTH_METRES:
                raise fields.error(
                    "point" if point else "depth",
                    f"must be {_NEAREST_M} to {limits.DEPTH_METRES} m ahead of the camera."
                    " Check the units",
                )
            fields.require("box")
        return Reported(label, 1.0 if confidence is None else confidence, box, depth_m, point_m)

    def _box(self, fields: JsonObject) -> Box | None:
        if (edges := fields.numbers("box", "left", "top", "right", "bottom")) is None:
            return None
        width, height = self._size_for("a box in pixels") if self._in_pixels else (1, 1)
        edges = [edge / side for edge, side in zip(edges, (width, height) * 2, strict=True)]
        if not all(-_OVERHANG <= edge <= 1 + _OVERHANG for edge in edges):
            frame = (
                f"{width} x {height}" if self._in_pixels else "0 to 1, unless box_units is pixels"
            )
            raise fields.error("box", f"is outside the frame, which is {frame}")
        box = Box(*(min(max(edge, 0.0), 1.0) for edge in edges))
        if box.width <= 0 or box.height <= 0:
            raise fields.error("box", "must be [left, top, right, bottom], and not empty")
        return box

    def _tag(self, fields: JsonObject) -> Tag:
        fields.require("id", "corners")
        corners = fields.get("corners")
        if not (isinstance(corners, list) and len(corners) == 4):
            raise fields.error("corners", "must be four of [x, y], clockwise from the top left")
        rows = (fields.row("corners", corner, "x", "y") for corner in corners)
        pixels = tuple(self._pixel(fields, "corners", row) for row in rows)
        return Tag(fields.whole("id", 0, _FAMILY_SIZE - 1) or 0, pixels)

    def _pixel(self, fields: JsonObject, name: str, pixel: list[float]) -> tuple[float, float]:
        (x, y), (width, height) = pixel, self._size_for(name)
        if not (0 <= x <= width and 0 <= y <= height):
            raise fields.error(name, f"is outside the frame, which is {width} x {height}")
        return x, y

    def _size_for(self, what: str) -> tuple[int, int]:
        if self.size is None:
            raise self._fields.error("width", f"and height are missing, and are needed for {what}")
        return self.size


def check_size(size: int) -> None:
    if size > limits.REPORT_BYTES:
        raise BadInputError(
            "too_large",
            f"The report is over the limit of {limits.REPORT_BYTES // limits.MIB} MiB."
            " Send a smaller image.",
        )


def parse_json(body: bytes) -> object:
    """NaN is let through, so that its refusal can name the field."""
    try:
        return json.loads(body)
    except (RecursionError, ValueError) as error:
        raise BadInputError("bad_json", f"The body is not JSON: {error}.") from error

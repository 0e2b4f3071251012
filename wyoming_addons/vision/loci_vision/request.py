"""The parameters of a `look` or a `learn` event, validated."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from . import limits
from .common.errors import RequestError
from .common.wire import Header

STAGES = ("detect", "scene", "tags", "search", "glance", "read")

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Request:
    max_pixels: int = limits.IMAGE_PIXELS
    stages: frozenset[str] = frozenset({"detect"})
    picture: bool = False
    writing: bool = False
    boxes: tuple[Box, ...] = ()
    """For `look`, boxes detected earlier. For `learn`, where the thing is, if that is known."""
    sought: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """Each taught thing's id, and the lengths of its signatures, which follow the image."""

    @property
    def signature_bytes(self) -> int:
        return sum(sum(lengths) for _, lengths in self.sought)

    def split(self, payload: bytes) -> tuple[bytes, dict[int, Sequence[bytes]]]:
        """The image file, and each taught thing's signatures."""
        file = payload[: len(payload) - self.signature_bytes]
        pieces, start = [], len(file)
        for length in (length for _, lengths in self.sought for length in lengths):
            pieces.append(payload[start : start + length])
            start += length
        each = iter(pieces)
        return file, {id_: list(islice(each, len(lengths))) for id_, lengths in self.sought}


def parse_request(header: Header) -> Request:
    if header.type not in ("look", "learn"):
        raise RequestError(
            "bad_request",
            f"Vision does not know the event {header.type[:40]!r}. "
            "Send 'describe', 'look', 'learn' or 'embed'.",
        )
    data = {name: value for name, value in header.data.items() if value is not None}
    max_pixels = data.get("max_pixels", limits.IMAGE_PIXELS)
    _require(_is_count(max_pixels), "max_pixels must be a whole number above 0")
    stages = data.get("stages", ["detect"])
    _require(_all(stages, STAGES.__contains__), f"stages must be a list of {', '.join(STAGES)}")
    picture = data.get("picture", False)
    # People in the picture must be blanked, and only the detector finds them.
    _require(picture is False or "detect" in stages, "picture needs the stage detect")
    boxes = data.get("boxes", [])
    _require(_all(boxes, _is_box), "boxes must each be left, top, right and bottom, from 0 to 1")
    sought = data.get("sought", [])
    _require(_all(sought, _is_sought), "sought must be a list of an id and signature lengths")
    request = Request(
        min(max_pixels, limits.IMAGE_PIXELS),
        frozenset(stages),
        bool(picture),
        bool(data.get("writing")),
        tuple(map(tuple, boxes)),
        tuple((each["id"], tuple(each["lengths"])) for each in sought),
    )
    _require(
        request.signature_bytes <= min(header.payload_length, limits.SIGNATURE_BYTES),
        f"sought must fit in the payload, and in {limits.SIGNATURE_BYTES // limits.MIB} MiB",
    )
    if header.payload_length - request.signature_bytes > limits.IMAGE_BYTES:
        raise RequestError(
            "too_large",
            f"The image is over the limit of {limits.IMAGE_BYTES // limits.MIB} MiB. "
            "Send a smaller file.",
        )
    return request


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise RequestError("bad_request", f"{rule}. Correct it or leave it out.")


def _all(values: Any, fits: Any) -> bool:
    return isinstance(values, list) and all(map(fits, values))


def _is_count(value: Any) -> bool:
    return type(value) is int and value > 0


def _is_box(box: Any) -> bool:
    return (
        _all(box, lambda edge: type(edge) in (int, float) and 0 <= edge <= 1)
        and len(box) == 4
        and box[0] < box[2]
        and box[1] < box[3]
    )


def _is_sought(each: Any) -> bool:
    return (
        isinstance(each, dict)
        and type(each.get("id")) is int
        and _all(each.get("lengths"), _is_count)
        and bool(each["lengths"])
    )

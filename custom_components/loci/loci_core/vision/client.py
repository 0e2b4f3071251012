"""The vision service's Wyoming client. It validates every reply."""

import asyncio
import base64
import json
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from ipaddress import ip_address
from itertools import chain
from typing import Any, TypeVar
from urllib.parse import urlsplit

import numpy as np
from wyoming.event import Event, async_write_event

from ..errors import BadInputError, UnavailableError
from ..limits import MIB, TEXT_CHARACTERS
from ..privacy import Outline
from ..text import Embedding
from .image_parts import MOST_SIDE
from .view import (
    Box,
    Detection,
    Detector,
    Match,
    Stage,
    Tag,
    TeachingExample,
    TeachingResult,
    View,
    VisionRequest,
    parse_text,
)
from .wire import read_reply

PROTOCOL = 1
_MOST_PICTURE_BYTES = MIB
_MOST_SIGNATURE_BYTES = 24 * 1024
_MOST_VECTOR_BYTES = 16 * 1024
# In sides of the image. A line's margin may reach well past a narrow one.
_FARTHEST_CORNER = 1000

DEFAULT_PORT = 10700
DESCRIBE_TIMEOUT_S = 10
# A Raspberry Pi needs much of this to decode the largest HEIC photo.
LOOK_TIMEOUT_S = 60

_INPUT_FAULTS = (
    *("empty_image", "not_an_image", "damaged_image", "too_many_pixels", "too_large"),
    "cannot_learn",
)
_MALFORMED = (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError)

_DETECT = VisionRequest()
_T = TypeVar("_T")


def detector(reply: Event) -> Detector:
    if "sentences" in reply.data and "vision" not in reply.data:
        raise ValueError("it serves only sentences; start it without --sentences-only")
    vision = reply.data["vision"]
    if vision["protocol"] != PROTOCOL:
        raise ValueError(f"protocol {vision['protocol']}, not {PROTOCOL}; update both to match")
    return Detector(
        engine=str(vision["engine"]),
        model=str(vision["model"]),
        labels=tuple(map(_name, vision["labels"])),
        embedding_model=_name(vision.get("embedding_model", "")),
        reads=bool(vision.get("reads")),
    )


def sentence_model(reply: Event) -> str:
    """Return the sentence model's name, or "" if the service has none that this release can use."""
    sentences = reply.data.get("sentences")
    return _name(sentences["model"]) if sentences and sentences["protocol"] == PROTOCOL else ""


def vectors(count: int, reply: Event) -> tuple[str, list[bytes]]:
    """Return the model's name, and a vector of 32-bit floats for each of `count` texts."""
    model = _name(reply.data["model"])
    if not model or reply.data["count"] != count:
        raise ValueError("the vectors have no model, or are not one for each text")
    rows = np.frombuffer(reply.payload or b"", "<f4").reshape(count, -1)
    with np.errstate(all="ignore"):
        unit = np.abs(np.linalg.norm(rows, axis=1) - 1) < 0.01
    if rows[0].nbytes > _MOST_VECTOR_BYTES or not unit.all():
        raise ValueError("a vector is too long, or not of length one")
    return model, [row.tobytes() for row in rows]


def view(reply: Event) -> View:
    data = {name: value for name, value in reply.data.items() if value is not None}
    model = _name(data.get("embedding_model", ""))
    found = data["detections"]
    appearances = data.get("appearances") or [None] * len(found)
    width, height = (int(_amount(data.get(side, 0))) for side in ("width", "height"))
    focal_px = _amount(data.get("focal_px", 0)) or None
    longest = max(width, height)
    if longest > MOST_SIDE or (longest and not width * height):
        raise ValueError("the image's size is impossible")
    if focal_px and not 0.1 * longest <= focal_px <= 21 * longest:
        raise ValueError("the focal length does not fit the image's size")
    return View(
        detections=tuple(
            Detection(
                _name(each["label"]),
                _fraction(each["confidence"]),
                _box(each["box"]),
                _embedding(model, appearance),
            )
            for each, appearance in zip(found, appearances, strict=True)
        ),
        sure_at=_fraction(data["sure_at"]),
        taken_at=datetime.fromisoformat(data["taken_at"]) if "taken_at" in data else None,
        width=width,
        height=height,
        focal_px=focal_px,
        scene=_embedding(model, data.get("scene")),
        matches=tuple(_match(model, each) for each in data.get("matches", ())),
        tags=tuple(map(_tag, data.get("tags", ()))),
        text=parse_text(data["text"]) if "text" in data else None,
        picture=_picture(reply.payload) if reply.payload else None,
        writing=tuple(map(_outline, data["writing"])) if "writing" in data else None,
        cpu_ms={Stage(name): _amount(ms) for name, ms in data.get("cpu_ms", {}).items()},
    )


def teaching(reply: Event) -> TeachingResult:
    data = reply.data
    if data.get("problem") is not None:
        return TeachingResult(None, _name(data["problem"]))
    signature = base64.b64decode(data["signature"], validate=True)
    if not 0 < len(signature) <= _MOST_SIGNATURE_BYTES:
        raise ValueError("a signature is empty or too long")
    picture, model = _picture(reply.payload), _name(data["embedding_model"])
    appearance = _embedding(model, data.get("appearance"))
    return TeachingResult(
        TeachingExample(
            picture, _box(data["box"]), model, signature, appearance.packed if appearance else None
        ),
        same_as=tuple(map(int, data["same_as"])),
        may_be=tuple(map(int, data["may_be"])),
    )


def _match(model: str, data: Any) -> Match:
    return Match(
        sought_id=int(data["id"]),
        confidence=_fraction(data["confidence"]),
        strong=data["strong"] is True,
        box=_box(data["box"]),
        rivals=tuple(map(int, data["rivals"])),
        appearance=_embedding(model, data.get("appearance")),
    )


def _tag(data: Any) -> Tag:
    corners = tuple((float(x), float(y)) for x, y in data["corners"])
    if len(corners) != 4 or not (np.abs(corners) < 2 * MOST_SIDE).all():
        raise ValueError("a tag needs four corners")
    return Tag(int(data["id"]), corners)


def _outline(data: Any) -> Outline:
    corners = tuple((float(x), float(y)) for x, y in data)
    if len(corners) != 4 or not (np.abs(corners) < _FARTHEST_CORNER).all():
        raise ValueError("a line of writing needs four corners")
    return corners


def _embedding(model: str, text: Any) -> Embedding | None:
    if text is None:
        return None
    embedding = Embedding(model, base64.b64decode(text, validate=True))
    length = np.linalg.norm(embedding.vector)
    if len(embedding.packed) > _MOST_VECTOR_BYTES or not 0.9 < length < 1.1:
        raise ValueError("an embedding is too long, or not of length one")
    return embedding


def _picture(payload: bytes | None) -> bytes:
    if not (payload and payload.startswith(b"\xff\xd8") and len(payload) <= _MOST_PICTURE_BYTES):
        raise ValueError("a picture is not a small JPEG")
    return payload


def _box(edges: Any) -> Box:
    box = Box(*map(_fraction, edges))
    if box.width < 0 or box.height < 0:
        raise ValueError(f"{box} is inside out")
    return box


def _name(value: Any) -> str:
    if not (isinstance(value, str) and value.isprintable() and len(value) <= TEXT_CHARACTERS):
        raise ValueError("a name is not a short text")
    return value


def _fraction(value: Any) -> float:
    if not 0 <= value <= 1:
        raise ValueError(f"{value} is not between 0 and 1")
    return float(value)


def _amount(value: Any) -> float:
    if not 0 <= value < math.inf:
        raise ValueError(f"{value} is no amount")
    return float(value)


class VisionDownError(UnavailableError):
    """The vision service did not answer, or answered wrongly."""

    code = "vision_down"


class SlowVisionError(VisionDownError):
    """The answer did not come in time."""


class NotVisionError(VisionDownError):
    """Something answered, but not as LOCI's vision service does."""


def parse_address(text: str, default_port: int = DEFAULT_PORT) -> tuple[str, int]:
    """Read `host`, `host:port` or `tcp://host:port`, as the service prints it."""
    with suppress(ValueError):
        return str(ip_address(text)), default_port
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"tcp://{text}")
        if parts.scheme == "tcp" and parts.hostname and " " not in parts.hostname:
            return parts.hostname, parts.port or default_port
    raise BadInputError("bad_address", f"{text!r} is not an address such as tcp://host:10700.")


class VisionClient:
    """Opens a new connection for each request, so that one failure cannot affect the next."""

    def __init__(self, host: str, port: int) -> None:
        self._host = host
        self._port = port
        self._name = f"The vision service at {host}:{port}"

    async def describe(self) -> Detector:
        return await self._request(Event("describe"), "info", detector, DESCRIBE_TIMEOUT_S)

    async def look(self, image: bytes, max_pixels: int, ask: VisionRequest = _DETECT) -> View:
        request = _event("look", image, max_pixels, ask)
        return await self._request(request, "view", view, LOOK_TIMEOUT_S)

    async def learn(self, image: bytes, max_pixels: int, ask: VisionRequest) -> TeachingResult:
        request = _event("learn", image, max_pixels, ask)
        return await self._request(request, "lesson", teaching, LOOK_TIMEOUT_S)

    async def sentence_model(self) -> str:
        """Return the name of its sentence model, which is empty if it has none."""
        request = Event("describe")
        return await self._request(request, "info", sentence_model, DESCRIBE_TIMEOUT_S)

    async def embed(self, texts: Sequence[str], timeout_s: float) -> tuple[str, list[bytes]]:
        """Return the model's name, and a vector for each text."""
        payload = json.dumps(list(texts), ensure_ascii=False).encode(errors="replace")
        parse = partial(vectors, len(texts))
        return await self._request(Event("embed", {}, payload), "vectors", parse, timeout_s)

    async def _request(
        self, request: Event, reply_type: str, parse: Callable[[Event], _T], timeout_s: float
    ) -> _T:
        try:
            async with asyncio.timeout(timeout_s):
                reply = await self._exchange(request)
            if reply is not None and reply.type == reply_type:
                return parse(reply)
            if reply is None or reply.type != "error":
                raise NotVisionError(f"{self._name} did not answer with '{reply_type}'.")
            code, text = reply.data.get("code"), str(reply.data["text"])
        except TimeoutError as error:
            raise SlowVisionError(f"{self._name} did not answer in {timeout_s} s.") from error
        except (OSError, UnicodeError) as error:
            raise VisionDownError(f"{self._name} cannot be reached: {error}.") from error
        except (EOFError, *_MALFORMED) as error:
            raise NotVisionError(f"{self._name} gave a malformed answer: {error!r}.") from error
        if code in _INPUT_FAULTS:
            raise BadInputError(str(code), text)
        raise VisionDownError(f"{self._name} failed: {text}")

    async def _exchange(self, request: Event) -> Event | None:
        reader, writer = await asyncio.open_connection(self._host, self._port)
        try:
            await async_write_event(request, writer)
            return await read_reply(reader)
        finally:
            # Closing politely would wait for a hung service to take the rest of the image.
            writer.transport.abort()


def _event(kind: str, image: bytes, max_pixels: int, ask: VisionRequest) -> Event:
    data = {
        "max_pixels": max_pixels,
        "stages": sorted(ask.stages),
        "picture": ask.picture,
        "writing": ask.writing,
        "boxes": [box for box in ask.boxes if box.area > 0],
        "sought": [
            {"id": id_, "lengths": list(map(len, each))} for id_, each in ask.sought.items()
        ],
    }
    return Event(kind, data, b"".join([image, *chain.from_iterable(ask.sought.values())]))

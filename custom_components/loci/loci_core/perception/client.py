"""The vision service's Wyoming client. It trusts nothing in a reply."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from itertools import chain
from typing import TypeVar
from urllib.parse import urlsplit

from wyoming.event import Event, async_write_event

from ..errors import BadInputError, UnavailableError
from ..wire import read_reply
from . import replies
from .view import Ask, Detector, Showing, View

DEFAULT_PORT = 10700
DESCRIBE_TIMEOUT_S = 10
# A Raspberry Pi needs much of this to decode the largest HEIC photo.
LOOK_TIMEOUT_S = 60

_INPUT_FAULTS = (
    *("empty_image", "not_an_image", "damaged_image", "too_many_pixels", "too_large"),
    "cannot_learn",
)
_MALFORMED = (AttributeError, KeyError, OverflowError, RecursionError, TypeError, ValueError)

_DETECT = Ask()
_T = TypeVar("_T")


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
    """Connects anew for each request, so that no failure outlives the request that met it."""

    def __init__(self, host: str, port: int) -> None:
        self._host = host
        self._port = port
        self._name = f"The vision service at {host}:{port}"

    async def describe(self) -> Detector:
        return await self._request(Event("describe"), "info", replies.detector, DESCRIBE_TIMEOUT_S)

    async def look(self, image: bytes, max_pixels: int, ask: Ask = _DETECT) -> View:
        request = _event("look", image, max_pixels, ask)
        return await self._request(request, "view", replies.view, LOOK_TIMEOUT_S)

    async def learn(self, image: bytes, max_pixels: int, ask: Ask) -> Showing:
        request = _event("learn", image, max_pixels, ask)
        return await self._request(request, "lesson", replies.showing, LOOK_TIMEOUT_S)

    async def sentence_model(self) -> str:
        """Return the name of its sentence model, which is empty if it has none."""
        request = Event("describe")
        return await self._request(request, "info", replies.sentence_model, DESCRIBE_TIMEOUT_S)

    async def embed(self, texts: Sequence[str], timeout_s: float) -> tuple[str, list[bytes]]:
        """Return the model's name, and a vector for each text."""
        payload = json.dumps(list(texts), ensure_ascii=False).encode(errors="replace")
        parse = partial(replies.vectors, len(texts))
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


def _event(kind: str, image: bytes, max_pixels: int, ask: Ask) -> Event:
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

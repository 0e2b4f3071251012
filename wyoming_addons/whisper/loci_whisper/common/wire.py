"""Reads Wyoming events within limits.

The wyoming package's reader buffers any length that a header declares, and reports a bad header
as the end of the stream. Its writer is used as it is.
"""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wyoming.event import Event

from .limits import MIB, SERVICE_REPLY_BYTES


class FramingError(ValueError):
    """There is no telling where the next event starts, so the connection must end."""


class TooLongError(FramingError):
    """The header declares more data or payload than the limit."""


@dataclass(frozen=True)
class Header:
    """An event up to its payload, which is still to be read or skipped."""

    type: str
    data: dict[str, Any]
    payload_length: int


@dataclass(frozen=True)
class EventReader:
    """Reads an event in two steps, so that it can be refused before its payload is buffered.

    Raises IncompleteReadError when the client has gone.
    """

    stream: asyncio.StreamReader
    json_bytes: int
    seconds: float | None = None
    """How long an event's data, or its payload, may take to arrive."""

    async def header(self) -> Header:
        try:
            fields = _json_object(await self.stream.readuntil(b"\n"), "header")
        except asyncio.LimitOverrunError:
            raise FramingError("its header is too long") from None
        kind, data = fields.get("type"), fields.get("data")
        if not isinstance(kind, str):
            raise FramingError("it has no type")
        if data is None:
            data = {}
        if not isinstance(data, dict):
            raise FramingError("its data is not a JSON object")
        data_length = _length(fields, "data_length")
        check_limit("data_length", data_length, self.json_bytes)
        payload_length = _length(fields, "payload_length")
        if data_length:
            data |= _json_object(await self.read(data_length), "data")
        return Header(kind, data, payload_length)

    async def read(self, length: int) -> bytes:
        async with asyncio.timeout(self.seconds):
            return await self.stream.readexactly(length)

    async def skip(self, length: float) -> None:
        """Read and discard. A client that is cut off while it writes would lose our answer."""
        async with asyncio.timeout(self.seconds):
            while length > 0 and (chunk := await self.stream.read(int(min(length, MIB)))):
                length -= len(chunk)


async def read_reply(stream: asyncio.StreamReader) -> Event | None:
    """Return a service's next event, or None if it hung up or does not speak Wyoming.

    Raises TooLongError for a reply that is over the limit.
    """
    reader = EventReader(stream, SERVICE_REPLY_BYTES)
    try:
        header = await reader.header()
        check_limit("payload_length", header.payload_length, SERVICE_REPLY_BYTES)
        return Event(header.type, header.data, await reader.read(header.payload_length) or None)
    except TooLongError:
        raise
    except (FramingError, asyncio.IncompleteReadError):
        return None


def check_limit(name: str, length: int, most: int) -> None:
    if length > most:
        limit = f"{most // MIB} MiB" if most >= MIB else f"{most // 1024} KiB"
        raise TooLongError(f"its {name} is over the limit of {limit}")


def _json_object(text: bytes, part: str) -> dict[str, Any]:
    with suppress(RecursionError, ValueError):
        if isinstance(value := json.loads(text), dict):
            return value
    raise FramingError(f"its {part} is not a JSON object")


def _length(fields: dict[str, Any], name: str) -> int:
    length = fields.get(name)
    if length is None:
        return 0
    if type(length) is not int or length < 0:
        raise FramingError(f"its {name} is not a count of bytes")
    return length

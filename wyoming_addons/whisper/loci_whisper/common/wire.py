# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""Listen for Wyoming clients, and read their events within limits.

The wyoming package's reader buffers any length that a header declares, and reports a bad header
as the end of the stream. Its writer is used as it is.
"""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from typing import Any

from wyoming.error import Error
from wyoming.event import Event, async_write_event

from .errors import RequestError, StartupError, first_line

KIB = 1024
MIB = 1024 * KIB

# The limits of the speech add-ons. Vision has its own.
JSON_BYTES = MIB
PAYLOAD_BYTES = 8 * MIB
_DRAINING_SECONDS = 5

Handler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]
"""Serves one connection."""


class FramingError(RequestError):
    """There is no telling where the next event starts, so the connection must end."""

    def __init__(self, cause: str) -> None:
        super().__init__("bad_request", f"This is not a Wyoming event that can be taken: {cause}.")


@dataclass(frozen=True)
class Header:
    """An event up to its payload, which is still to be read or skipped."""

    type: str
    data: dict[str, Any]
    payload_length: int


@asynccontextmanager
async def listening(
    handler: Handler, host: str, port: int, json_bytes: int = JSON_BYTES
) -> AsyncIterator[int]:
    """Serve for the length of the block, and give the port. `json_bytes` limits a header line."""
    connections: set[asyncio.Task[None]] = set()

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # These errors mean that the client has gone, or has stalled.
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError, TimeoutError):
            await handler(reader, writer)

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(serve(reader, writer))
        connections.add(task)
        task.add_done_callback(connections.discard)

    try:
        server = await asyncio.start_server(accept, host, port, limit=json_bytes)
    except (OSError, UnicodeError) as error:
        raise StartupError(
            f"Cannot listen on {host}, port {port} ({first_line(error)}). "
            "Stop what is using it, or give another --uri."
        ) from error
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task in connections:
            task.cancel()
        await asyncio.gather(*connections, return_exceptions=True)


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
        _check_limit("data_length", data_length, self.json_bytes)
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


async def events(
    stream: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> AsyncIterator[Event]:
    """Whole events, within the speech add-ons' limits. The first bad one is refused and ends it."""
    reader = EventReader(stream, JSON_BYTES)
    try:
        while True:
            header = await reader.header()
            _check_limit("payload_length", header.payload_length, PAYLOAD_BYTES)
            _check_utf8(header)
            yield Event(header.type, header.data, await reader.read(header.payload_length))
    except FramingError as error:
        await async_write_event(Error(str(error), error.code).event(), writer)
    with suppress(OSError):
        writer.write_eof()
        async with asyncio.timeout(_DRAINING_SECONDS):
            await reader.skip(math.inf)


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


def _check_limit(name: str, length: int, most: int) -> None:
    if length > most:
        limit = f"{most // MIB} MiB" if most >= MIB else f"{most // KIB} KiB"
        raise FramingError(f"its {name} is over the limit of {limit}")


def _check_utf8(header: Header) -> None:
    """JSON can hold a lone surrogate, which could be neither spoken nor sent back."""
    try:
        json.dumps([header.type, header.data], ensure_ascii=False).encode()
    except (RecursionError, ValueError):
        raise FramingError("its data is not a JSON object in UTF-8") from None

# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""Listen for Wyoming clients, and refuse what cannot be read as an event."""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress

from wyoming.error import Error
from wyoming.event import Event, async_write_event

from .errors import StartupError, first_line
from .limits import JSON_BYTES, PAYLOAD_BYTES
from .wire import EventReader, FramingError, Header, check_limit

_DRAINING_SECONDS = 5

Handler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]
"""Serves one connection."""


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


async def events(
    stream: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> AsyncIterator[Event]:
    """Whole events, within the speech add-ons' limits. The first bad one is refused and ends it."""
    reader = EventReader(stream, JSON_BYTES)
    try:
        while True:
            header = await reader.header()
            check_limit("payload_length", header.payload_length, PAYLOAD_BYTES)
            _check_utf8(header)
            yield Event(header.type, header.data, await reader.read(header.payload_length))
    except FramingError as error:
        await async_write_event(refusal(error), writer)
    with suppress(OSError):
        writer.write_eof()
        async with asyncio.timeout(_DRAINING_SECONDS):
            await reader.skip(math.inf)


def refusal(error: FramingError) -> Event:
    return Error(f"This is not a Wyoming event that can be taken: {error}.", "bad_request").event()


def _check_utf8(header: Header) -> None:
    """JSON can hold a lone surrogate, which could be neither spoken nor sent back."""
    try:
        json.dumps([header.type, header.data], ensure_ascii=False).encode()
    except (RecursionError, ValueError):
        raise FramingError("its data is not a JSON object in UTF-8") from None

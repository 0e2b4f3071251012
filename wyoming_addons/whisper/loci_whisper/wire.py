"""Read Wyoming events within limits.

The wyoming package's reader buffers any length that a header declares, and reports a bad header
as the end of the stream. Its writer is used as it is.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from wyoming.error import Error
from wyoming.event import Event, async_write_event

MIB = 1024 * 1024
JSON_BYTES = MIB
PAYLOAD_BYTES = 8 * MIB

_DRAINING_SECONDS = 5


class _FramingError(Exception):
    """There is no telling where the next event starts, so the connection must end."""


async def events(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> AsyncIterator[Event]:
    """Raises IncompleteReadError when the client has gone."""
    try:
        while True:
            yield await _read(reader)
    except _FramingError as error:
        refusal = Error(f"This is not a Wyoming event that can be taken: {error}.", "bad_request")
    await async_write_event(refusal.event(), writer)
    # Closing on a client that is still writing would lose it the refusal.
    with suppress(OSError):
        writer.write_eof()
        async with asyncio.timeout(_DRAINING_SECONDS):
            while await reader.read(MIB):
                pass


async def _read(reader: asyncio.StreamReader) -> Event:
    try:
        header = _json_object(await reader.readuntil(b"\n"), "header")
    except asyncio.LimitOverrunError:
        raise _FramingError("its header is too long") from None
    kind, data = header.get("type"), header.get("data") or {}
    if not (isinstance(kind, str) and isinstance(data, dict)):
        raise _FramingError("it has no type, or its data is not a JSON object")
    data_length = _length(header, "data_length", JSON_BYTES)
    payload_length = _length(header, "payload_length", PAYLOAD_BYTES)
    if data_length:
        data |= _json_object(await reader.readexactly(data_length), "data")
    return Event(kind, data, await reader.readexactly(payload_length))


def _json_object(text: bytes, part: str) -> dict[str, Any]:
    with suppress(RecursionError, ValueError):
        if isinstance(value := json.loads(text), dict):
            # JSON can spell half a character, which could be neither spoken nor sent back.
            json.dumps(value, ensure_ascii=False).encode()
            return value
    raise _FramingError(f"its {part} is not a JSON object in UTF-8")


def _length(header: dict[str, Any], name: str, most: int) -> int:
    length = header.get(name) or 0
    if type(length) is not int or length < 0:
        raise _FramingError(f"its {name} is not a count of bytes")
    if length > most:
        raise _FramingError(f"its {name} is over the limit of {most // MIB} MiB")
    return length

"""Reads a service's Wyoming event within limits. The package's reader buffers any length."""

import asyncio
from typing import cast

from wyoming.event import Event, async_read_event

from .limits import MIB, SERVICE_REPLY_BYTES


class OverlongReplyError(EOFError):
    """Not a ValueError, which the package would report as the end of the stream."""


class _Bounded:
    def __init__(self, reader: asyncio.StreamReader) -> None:
        self.readline = reader.readline
        self._reader = reader

    async def readexactly(self, count: int) -> bytes:
        if count > SERVICE_REPLY_BYTES:
            raise OverlongReplyError(f"it is over the limit of {SERVICE_REPLY_BYTES // MIB} MiB")
        return await self._reader.readexactly(count)


async def read_reply(reader: asyncio.StreamReader) -> Event | None:
    return await async_read_event(cast("asyncio.StreamReader", _Bounded(reader)))

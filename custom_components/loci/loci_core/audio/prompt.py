"""Gives LOCI's Whisper service the household's names, so that it hears them better."""

import asyncio
from collections.abc import Sequence
from contextlib import closing

from wyoming.event import Event, async_write_event

from ..wire import read_reply

_TIMEOUT_S = 5
_NAMES_SENT = 200


async def send_names(host: str, port: int, things: Sequence[str], places: Sequence[str]) -> bool:
    """Return whether the service took them. Any other speech service is told nothing."""
    names = {"things": list(things[:_NAMES_SENT]), "places": list(places[:_NAMES_SENT])}
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            reader, writer = await asyncio.open_connection(host, port)
            with closing(writer):
                await async_write_event(Event("describe"), writer)
                info = await read_reply(reader)
                if info is None or info.data["loci"]["names"] != 1:
                    return False
                await async_write_event(Event("loci-names", names), writer)
                return await read_reply(reader) is not None
    except (AttributeError, EOFError, KeyError, OSError, RecursionError, TypeError, ValueError):
        return False

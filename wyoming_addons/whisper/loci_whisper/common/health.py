# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""The container's health check."""

import asyncio
import sys
from contextlib import closing

from wyoming.event import Event, async_write_event

from . import App
from .errors import StartupError, first_line
from .flags import split_uri
from .wire import TooLongError, read_reply

_TIMEOUT_SECONDS = 15.0


def check(app: App) -> None:
    """Exit with a message unless the add-on answers, at the URI on the command line if any."""
    uri = sys.argv[1] if len(sys.argv) > 1 else app.default_uri
    try:
        answer = asyncio.run(_describe(*split_uri(app, uri)))
    except (OSError, StartupError, TooLongError) as error:
        sys.exit(f"{app.program} does not answer at {uri} ({first_line(error)}).")
    if answer is None or not any(map(answer.data.get, app.info_keys)):
        sys.exit(f"What answers at {uri} is not {app.program}.")


async def _describe(host: str, port: int) -> Event | None:
    async with asyncio.timeout(_TIMEOUT_SECONDS):
        reader, writer = await asyncio.open_connection(host, port)
        with closing(writer):
            await async_write_event(Event("describe"), writer)
            return await read_reply(reader)

# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""The container's health check."""

import socket
import sys

from wyoming.event import Event, read_event, write_event

from . import App
from .errors import StartupError, first_line
from .flags import split_uri

_TIMEOUT_SECONDS = 15.0


def check(app: App) -> None:
    """Exit with a message unless the add-on answers, at the URI on the command line if any."""
    uri = sys.argv[1] if len(sys.argv) > 1 else app.default_uri
    try:
        with (
            socket.create_connection(split_uri(app, uri), _TIMEOUT_SECONDS) as connection,
            connection.makefile("wb") as writer,
            connection.makefile("rb") as reader,
        ):
            write_event(Event("describe"), writer)
            answer = read_event(reader)
    except (OSError, StartupError) as error:
        sys.exit(f"{app.program} does not answer at {uri} ({first_line(error)}).")
    if answer is None or not any(map(answer.data.get, app.info_keys)):
        sys.exit(f"What answers at {uri} is not {app.program}.")

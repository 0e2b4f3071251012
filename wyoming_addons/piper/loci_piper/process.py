"""A speech service's life as a process: start, listen, stop."""

import asyncio
import logging
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TextIO

from . import PROGRAM, supervisor, wire
from .errors import StartupError, first_line

Handler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]


def run(parse: Callable[[Sequence[str]], Namespace], load: Callable[[Namespace], Handler]) -> None:
    """`load` prepares the model, warms it up, and gives what serves one connection."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger(__package__).setLevel(logging.INFO)
    try:
        flags = parse(sys.argv[1:])
        stdout = _reserve_stdout()
        # Leave at once: nothing is held that needs saving, and a half-made model is never used.
        # After --prepare, success would say that the model is ready.
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: os._exit(int(flags.prepare)))
        if flags.exit_with_stdin:
            threading.Thread(target=_exit_with_stdin, args=[flags.prepare], daemon=True).start()
        handler = load(flags)
        if not flags.prepare:
            asyncio.run(_serve(handler, flags.host, flags.port, stdout))
    except StartupError as error:
        sys.exit(f"{PROGRAM}: {error}")
    except ImportError as error:
        sys.exit(
            f"{PROGRAM}: A package is missing or broken ({first_line(error)}). "
            "In this add-on's folder, run: pip install -r requirements.txt"
        )


async def _serve(handler: Handler, host: str, port: int, stdout: TextIO) -> None:
    async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError, asyncio.IncompleteReadError):  # The client has gone.
            await handler(reader, writer)

    try:
        server = await asyncio.start_server(accept, host, port, limit=wire.JSON_BYTES)
    except (OSError, UnicodeError) as error:
        raise StartupError(
            f"Cannot listen on {host}, port {port} ({first_line(error)}). "
            "Stop what is using it, or give another --uri."
        ) from error
    port = server.sockets[0].getsockname()[1]
    shown = f"[{host}]" if ":" in host else host
    print(f"listening on tcp://{shown}:{port}", file=stdout, flush=True)
    await supervisor.announce(port)
    await server.serve_forever()


def _reserve_stdout() -> TextIO:
    """Keep stdout for our one line, and send whatever the libraries print to stderr."""
    reserved = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return reserved


def _exit_with_stdin(status: int) -> None:
    with suppress(OSError):
        while os.read(0, 4096):
            pass
    os._exit(status)

# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""An add-on as a process: start, listen, stop."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import Protocol, TextIO, TypeVar

from . import App, supervisor
from .errors import StartupError, first_line
from .flags import join_uri

Server = Callable[[str, int], AbstractAsyncContextManager[int]]
"""Listens on a host and port for the length of the block, and gives the port that it got."""

_PIP_INSTALL = "In this add-on's folder, run: pip install -r requirements.txt"


class _Flags(Protocol):
    @property
    def host(self) -> str: ...
    @property
    def port(self) -> int: ...
    @property
    def prepare(self) -> bool: ...
    @property
    def exit_with_stdin(self) -> bool: ...


_F = TypeVar("_F", bound=_Flags)


def run(
    app: App,
    parse: Callable[[Sequence[str]], _F],
    load: Callable[[_F], Server],
    how_to_install: Callable[[_F | None], str] = lambda _: _PIP_INSTALL,
) -> None:
    """`load` prepares the models. It imports the libraries, so that a missing one is reported."""
    _log_to_stderr()
    _exit_on_stop_signal(0)
    flags = None
    try:
        flags = parse(sys.argv[1:])
        stdout = _reserve_stdout()
        if flags.prepare:
            _exit_on_stop_signal(1)  # Status 0 would say that the models are ready.
        if flags.exit_with_stdin:
            threading.Thread(target=_exit_with_stdin, args=[flags.prepare], daemon=True).start()
        server = load(flags)
        if not flags.prepare:
            asyncio.run(_serve(app, server, flags, stdout))
    except StartupError as error:
        sys.exit(f"{app.program}: {error}")
    except ImportError as error:
        sys.exit(
            f"{app.program}: A package is missing or broken ({first_line(error)}). "
            + how_to_install(flags)
        )


async def _serve(app: App, server: Server, flags: _Flags, stdout: TextIO) -> None:
    async with server(flags.host, flags.port) as port:
        print(f"listening on {join_uri(flags.host, port)}", file=stdout, flush=True)
        await supervisor.announce(app, port)
        await asyncio.Event().wait()  # Until a signal ends the process.


def _log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger(__name__.partition(".")[0]).setLevel(logging.INFO)
    # It has a handler of its own, and would print each message twice.
    logging.getLogger("huggingface_hub").propagate = False


def _reserve_stdout() -> TextIO:
    """Keep stdout for our one line, and send whatever the libraries print to stderr."""
    reserved = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return reserved


def _exit_on_stop_signal(status: int) -> None:
    """Exit at once, since a library could swallow an exception.

    That is safe: an add-on has no state to save, and a half-prepared model is never used.
    """
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: os._exit(status))


def _exit_with_stdin(status: int) -> None:
    with suppress(OSError):
        while os.read(0, 4096):
            pass
    os._exit(status)

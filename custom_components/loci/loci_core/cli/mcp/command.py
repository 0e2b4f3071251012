"""`loci mcp`. The SDK is imported only when it runs, as it is an extra and slow to load."""

import asyncio
import importlib.util
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import click

from ...app import Companion
from ...db import HOUSEHOLD
from ...errors import LociError, StoreError
from ...notes import Embedder, Indexer
from ...privacy import Spaces
from ..model import sentence_embedder
from ..options import Settings, group_option, vision_option, with_settings
from ..space import open_spaces

_LOGGER = logging.getLogger(__name__)

TIDY_INTERVAL_S = 300


@click.command()
@click.option(
    "--transport",
    type=click.Choice(["stdio", "http"]),
    default="stdio",
    show_default=True,
    help="Standard input and output, or Streamable HTTP.",
)
@click.option(
    "--space",
    envvar="LOCI_SPACE",
    show_envvar=True,
    help="With stdio, the space to serve. By default it is the household.",
)
@click.option("--host", default="127.0.0.1", show_default=True, help="With http, where to listen.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8130,
    show_default=True,
    help="With http, the port; 0 takes a free one.",
)
@click.option(
    "--allow-host",
    "allowed",
    multiple=True,
    metavar="NAME",
    help="With http, a host name by which clients come, such as a proxy's. Repeatable.",
)
@group_option
@vision_option
@with_settings
def mcp(
    settings: Settings,
    transport: str,
    space: str | None,
    host: str,
    port: int,
    allowed: Sequence[str],
) -> None:
    """Serve the memory to an assistant, over the Model Context Protocol.

    Over HTTP each caller needs a token from `loci space`.
    """
    if transport == "http" and space is not None:
        raise click.UsageError("Over HTTP a caller's token gives its space. Leave --space out.")
    if transport == "stdio" and any(map(_was_given, ("host", "port", "allowed"))):
        raise click.UsageError("--host, --port and --allow-host need --transport http.")
    if importlib.util.find_spec("mcp") is None:
        raise LociError("The MCP SDK is not installed. Install LOCI's 'mcp' extra.")
    with open_spaces(settings) as spaces, settings.open() as companion, suppress(KeyboardInterrupt):
        if transport == "stdio":
            name = HOUSEHOLD if space is None else space
            asyncio.run(_over_stdio(settings, companion, spaces, name))
        else:
            asyncio.run(_over_http(settings, companion, spaces, (host, port), allowed))


def _was_given(name: str) -> bool:
    source = click.get_current_context().get_parameter_source(name)
    return source is not click.core.ParameterSource.DEFAULT


async def _over_stdio(settings: Settings, companion: Companion, spaces: Spaces, name: str) -> None:
    from .server import serve_stdio

    audience = spaces.named(name).audience
    async with _background_tasks(settings, companion) as embedder:
        await serve_stdio(companion, embedder, audience)


async def _over_http(
    settings: Settings,
    companion: Companion,
    spaces: Spaces,
    address: tuple[str, int],
    allowed: Sequence[str],
) -> None:
    from .server import host_names, listen, serve_http, url_of

    names = host_names(address[0], allowed)
    with listen(*address) as listener:
        if all(space.issued_ms is None for space in spaces.listed()):
            click.echo("No token exists yet. Make one with `loci space create NAME`.", err=True)
        async with _background_tasks(settings, companion) as embedder:
            click.echo(f"listening on {url_of(listener)}")
            await serve_http(companion, embedder, spaces, listener, names)


@asynccontextmanager
async def _background_tasks(settings: Settings, companion: Companion) -> AsyncIterator[Embedder]:
    """Run the indexing and tidying that Home Assistant would do in the background."""
    async with sentence_embedder(settings.vision) as embedder:
        if embedder.fault:
            click.echo(f"Recall goes by keywords alone. {embedder.fault}", err=True)
        work = (Indexer(companion.index, embedder).run(), _keep_tidy(companion))
        tasks = list(map(asyncio.create_task, work))
        try:
            yield embedder
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _keep_tidy(companion: Companion) -> None:
    """Tidy the memory at once and then at intervals: a stdio server may live for only a minute."""
    while True:
        try:
            await asyncio.to_thread(companion.tidy_up)
        except StoreError as error:
            _LOGGER.warning("The memory could not be tidied: %s", error)
        await asyncio.sleep(TIDY_INTERVAL_S)

"""`loci model`, and running the vision service as a child process for a command's vectors."""

import asyncio
import importlib.util
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, Any

import click

from ..errors import LociError
from ..notes import PATIENT_WAIT_S, VisionEmbedder
from ..vision import VisionClient, parse_address
from .options import (
    Settings,
    default_file,
    group_option,
    has_memory,
    json_option,
    open_store,
    vision_option,
    with_settings,
)
from .output import show

_READY = b"listening on "
_STOP_TIMEOUT_S = 10


def vision_command(arguments: Sequence[str]) -> list[str]:
    if importlib.util.find_spec("loci_vision") is None:
        raise LociError("The vision service is not installed. Install LOCI's 'vision' extra.")
    # -P keeps the working folder, which may hold anything, off the import path.
    return [sys.executable, "-P", "-m", "loci_vision", *arguments]


@asynccontextmanager
async def vision_process(
    arguments: Sequence[str], log: IO[bytes] | None = None
) -> AsyncIterator[VisionClient]:
    """Run the vision service. Its progress and errors go to `log`, or else to the terminal."""
    process = await asyncio.create_subprocess_exec(
        *vision_command(["--uri", "tcp://127.0.0.1:0", "--exit-with-stdin", *arguments]),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=log,
    )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        async for line in process.stdout:
            if line.startswith(_READY):
                yield VisionClient(*parse_address(line.removeprefix(_READY).decode().strip()))
                return
        with suppress(TimeoutError):  # It closes stdout before it has logged why it failed.
            await asyncio.wait_for(process.wait(), _STOP_TIMEOUT_S)
        raise LociError(
            _last_log_line(log) or "The vision service did not start. See above for why."
        )
    finally:
        process.stdin.close()
        try:
            await asyncio.wait_for(process.wait(), _STOP_TIMEOUT_S)
        except TimeoutError:
            process.kill()
            await process.wait()


def _last_log_line(log: IO[bytes] | None) -> str | None:
    if log is None:
        return None
    log.seek(0)
    lines = log.read().decode(errors="replace").strip().splitlines()
    return lines[-1].removeprefix("loci-vision: ") if lines else "The vision service did not start."


@asynccontextmanager
async def sentence_embedder(address: str | None) -> AsyncIterator[VisionEmbedder]:
    """Use the service at `address`, or else a child process, which downloads nothing.

    If there is neither, the embedder gives no vectors, and its `fault` says why. Nothing is
    printed, since `loci mcp` speaks its protocol on standard output.
    """
    if address:
        yield VisionEmbedder(VisionClient(*parse_address(address)))
        return
    with TemporaryFile() as log:
        async with AsyncExitStack() as stack:
            try:
                child = vision_process(["--sentences-only"], log)
                embedder = VisionEmbedder(await stack.enter_async_context(child))
            except LociError as error:
                embedder = VisionEmbedder(None, absence=str(error))
            yield embedder


@click.group()
def model() -> None:
    """Fetch or check the sentence model, which lets a search go by meaning."""


@model.command()
@click.option("--all", "everything", is_flag=True, help="Also the models that `loci see` needs.")
def download(everything: bool) -> None:
    """Fetch the sentence model (24 MB) from Hugging Face, unless it is here, and try it."""
    flags = ["--prepare"] if everything else ["--prepare", "--sentences-only"]
    if subprocess.run(vision_command(flags), check=False).returncode:
        raise click.exceptions.Exit(1)  # It has said why.
    click.echo("The models are ready." if everything else "The sentence model is ready.")


@model.command()
@group_option
@vision_option
@json_option
@with_settings
def status(as_json: bool, settings: Settings) -> None:
    """Try the sentence model, and show the settings in force. It exits 1 if there is none."""
    found = asyncio.run(_try_model(settings))
    waiting = _waiting(settings, found["model"]) if found["ready"] else None
    where = f"at {settings.vision}" if settings.vision else "on this computer"
    lines = [
        f"Model: {found['model']}, {found['size']} numbers a text, {where}"
        if found["ready"]
        else f"Model: none, so searches go by keywords alone. {found['problem']}",
        f"Settings: {settings.file or f'the defaults, as there is no {default_file()}'}",
        f"Store: {settings.store}{'' if settings.store.exists() else ' (not made yet)'}",
        f"Group: {settings.group}",
        *([] if waiting is None else [f"Texts waiting for a vector: {waiting:,}"]),
    ]
    in_force = {
        "vision": settings.vision,
        "settings": settings.file and str(settings.file),
        "store": str(settings.store),
        "group": settings.group,
    }
    show(as_json, found | in_force | {"waiting": waiting}, lines)
    if not found["ready"]:
        raise click.exceptions.Exit(1)


async def _try_model(settings: Settings) -> dict[str, Any]:
    async with sentence_embedder(settings.vision) as embedder:
        try:
            [probe] = await embedder.require(["a test"], PATIENT_WAIT_S)
        except LociError as error:
            return {"ready": False, "problem": str(error)}
    return {"ready": True, "model": probe.model, "size": len(probe.vector) // 4}


def _waiting(settings: Settings, model_name: str) -> int | None:
    if not settings.store.exists():
        return None
    with open_store(settings.store) as database:
        if not has_memory(database):
            return None
    with settings.open(to_read=True) as companion:
        return companion.index.count(model_name)

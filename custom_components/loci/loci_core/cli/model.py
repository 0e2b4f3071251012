"""`loci model`: the sentence model, which lets a search go by meaning."""

import asyncio
import subprocess
from typing import Any

import click

from ..errors import LociError
from ..intake.indexing import PATIENT_WAIT_S
from .embedding import sentence_embedder
from .opening import has_memory, open_store
from .options import group_option, json_option, vision_option, with_settings
from .settings import Settings, default_file
from .store_output import show
from .vision_process import vision_command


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

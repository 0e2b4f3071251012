"""The `loci` command's entry point."""

import click

from ..errors import LociError
from . import notes, store
from .mcp.command import mcp
from .model import model
from .pendant.command import pendant
from .see import see
from .sheets import stickers, tags
from .space import space
from .spreadsheets import export_csv, import_csv
from .talk import ask, contents, put
from .transfer import export, import_


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except LociError as error:
            raise click.ClickException(str(error)) from error


_COMMANDS = [
    *(see, ask, put, contents, tags, stickers, pendant, mcp, space),
    *(model, export, import_, export_csv, import_csv, *notes.COMMANDS, *store.COMMANDS),
]


@click.group(cls=_Group, commands=_COMMANDS)
@click.version_option(package_name="loci-companion")
def main() -> None:
    """A memory for the physical world: show it photos, then ask where things are."""

"""`loci space`: the spaces that `loci mcp` serves, and their tokens."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from typing import Any

import click

from ..clock import moment, system_clock
from ..db import HOUSEHOLD, Database, opening
from ..errors import BadInputError
from ..privacy import Space, Spaces
from ..storage import COMPONENT, MIGRATIONS
from .options import Settings, every_space, json_option, open_memory, with_settings
from .output import show


@contextmanager
def open_spaces(settings: Settings, *, to_read: bool = False) -> Iterator[Spaces]:
    with (
        nullcontext() if to_read else opening.writing(settings.store),
        Database(settings.store, {COMPONENT: MIGRATIONS}) as database,
    ):
        database.migrate(COMPONENT, MIGRATIONS)
        yield Spaces(database, system_clock)


@click.group()
def space() -> None:
    """Manage the spaces that `loci mcp` serves, and their tokens."""


@space.command()
@click.argument("name")
@click.option(
    "--with-household", is_flag=True, help="Let it also read and forget the household's memories."
)
@json_option
@with_settings
def create(settings: Settings, name: str, with_household: bool, as_json: bool) -> None:
    """Make the space NAME and print its token. The name `household` gets the household's."""
    with open_spaces(settings) as spaces:
        _show_token(*spaces.create(name, with_household=with_household), as_json)


@space.command("list")
@json_option
@with_settings
def list_(settings: Settings, as_json: bool) -> None:
    """List the spaces. Their tokens cannot be shown again."""
    with open_spaces(settings, to_read=True) as spaces:
        listed = list(map(_described, spaces.listed()))
    click.echo(json.dumps(listed, indent=2) if as_json else "\n".join(map(_line, listed)))


@space.command()
@click.argument("name")
@json_option
@with_settings
def rotate(settings: Settings, name: str, as_json: bool) -> None:
    """Print a new token for NAME. The old one stops working at once."""
    with open_spaces(settings) as spaces:
        _show_token(*spaces.rotate(name), as_json)


@space.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
@with_settings
def delete(settings: Settings, name: str, yes: bool, as_json: bool) -> None:
    """Delete the space NAME, its token and all that it remembers. It asks first."""
    with open_memory(settings) as (companion, database):
        spaces = Spaces(database, system_clock)
        # An import brings a space's memories, and no token.
        is_imported = name in every_space(database).spaces
        doomed = Space(name, False, None) if is_imported else spaces.named(name)
        if doomed.name == HOUSEHOLD:
            raise BadInputError(
                "bad_space_name", "The household cannot be deleted. `loci reset` empties a store."
            )
        what = f"the space {doomed.name!r} and all that it remembers"
        if not yes:
            click.confirm(f"Delete {what}? It cannot be undone", abort=True, err=True)
        spaces.remove(doomed)  # First, so that no client adds to it meanwhile.
        forgotten = companion.delete_space(doomed.name)
    show(as_json, asdict(forgotten), [f"Deleted {what}."])


def _show_token(of: Space, token: str, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({**_described(of), "token": token}, indent=2))
        return
    click.echo(
        f"The token for {of.name}, shown only now. Send it as a bearer, or in /loci-TOKEN/mcp.",
        err=True,
    )
    click.echo(token)


def _described(of: Space) -> dict[str, Any]:
    issued = of.issued_ms and moment(of.issued_ms, None).isoformat(timespec="seconds")
    return {"name": of.name, "with_household": of.with_household, "token_issued": issued}


def _line(described: dict[str, Any]) -> str:
    name, issued = described["name"], described["token_issued"]
    reach = ", with the household" if described["with_household"] and name != HOUSEHOLD else ""
    return f"{name}{reach}: {f'token of {issued}' if issued else 'no token'}"

"""`loci ask`, `loci put` and `loci contents`. None needs vision."""

import json
import sys
from collections.abc import Sequence

import click

from ..assistant import Speaker
from ..language import Kind
from ..model import Certainty
from .options import Settings, json_option, with_settings
from .output import plain, show, whereabouts


@click.command()
@click.argument("question", nargs=-1, required=True)
@json_option
@with_settings
def ask(question: Sequence[str], as_json: bool, settings: Settings) -> None:
    """Answer a QUESTION such as "where is my cup".

    It also takes "I put the passport in the safe" and "forget my keys". The exit status is 1
    if the sentence is not understood.
    """
    speaker = Speaker(conversation_id="terminal")
    with settings.open() as companion:
        reply = companion.ask(" ".join(question), speaker)
        while reply.awaits_answer and not as_json and sys.stdin.isatty():
            reply = companion.ask(click.prompt(reply.speech, prompt_suffix=" "), speaker)
    found = {} if reply.answer is None else {"found": reply.answer.as_dict(None)}
    click.echo(json.dumps(reply.as_dict() | found) if as_json else reply.speech)
    if reply.kind is Kind.NOT_OURS:
        raise click.exceptions.Exit(1)


@click.command()
@click.argument("thing")
@click.argument("place")
@click.option("--owner", help="Whose it is.")
@click.option("--quantity", type=int, help="How many were put there.")
@click.option(
    "--also/--only",
    default=None,
    help="Whether its other places still hold. With a quantity they do, and otherwise not.",
)
@with_settings
def put(
    thing: str,
    place: str,
    owner: str | None,
    quantity: int | None,
    also: bool | None,
    settings: Settings,
) -> None:
    """Remember that THING is in PLACE."""
    with settings.open() as companion:
        click.echo(companion.put(thing, place, owner=owner, quantity=quantity, also=also))


@click.command()
@click.argument("place", nargs=-1, required=True)
@json_option
@with_settings
def contents(place: Sequence[str], as_json: bool, settings: Settings) -> None:
    """List what is in PLACE, at any depth. A box may be given by its sticker's code."""
    with settings.open(to_read=True) as companion:
        found = companion.contents(" ".join(place), most=sys.maxsize)
        owning = companion.language.grammar.owning
    lines = [
        f"{owning(each['owner'] or '', each['thing'])}: "
        + whereabouts(" / ".join(each["path"]), None, each["quantity"])
        + ", maybe" * (each["certainty"] == Certainty.MAYBE)
        for each in found["things"]
    ]
    lines += filter(None, [found.get("caution")])
    show(as_json, found, map(plain, lines if found["things"] else [found["speech"], *lines]))

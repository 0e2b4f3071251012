"""`loci search`, `cleanup`, `re-embed` and `reset`."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

import click

from ..app import Companion
from ..db import HOUSEHOLD, opening
from ..errors import BadInputError, LociError
from ..limits import RECALL_RESULTS, RECALL_TOKENS
from ..notes import (
    PATIENT_WAIT_S,
    Indexer,
    NoteType,
    TextVector,
    VisionEmbedder,
    embedding_of,
    filled_line,
)
from ..privacy import Audience
from .model import sentence_embedder
from .options import (
    Settings,
    checked_group,
    every_space,
    group_option,
    json_option,
    only_group_option,
    open_memory,
    vision_option,
    with_settings,
)
from .output import counted, describe_note, describe_object, progress_bar, show

# A search first embeds the texts that have no vector, up to this many: a few seconds' work.
_MOST_EMBEDDED_BY_SEARCH = 500


@click.command()
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--type", "kind", type=click.Choice([*map(str, NoteType)]), help="Only notes of this type."
)
@click.option("--space", multiple=True, default=[HOUSEHOLD], show_default=True, help="Repeatable.")
@click.option("--limit", type=click.IntRange(1, RECALL_RESULTS), help="At most so many.")
@group_option
@vision_option
@json_option
@with_settings
def search(
    query: Sequence[str],
    kind: str | None,
    space: tuple[str, ...],
    limit: int | None,
    as_json: bool,
    settings: Settings,
) -> None:
    """Search the notes and the text that was read, by words and by meaning."""
    text = filled_line("query", " ".join(query))
    with open_memory(settings, to_read=True) as (companion, database):
        known = every_space(database).spaces
        if unknown := [name for name in space if name not in known]:
            raise BadInputError(
                "unknown_space", f"There is no space {unknown[0]!r}. The store has: {list(known)}."
            )
        embedding, remark = asyncio.run(_embed_query(companion, settings, text))
        recalled = companion.notebook(Audience(space, space[0])).recall(
            text,
            embedding=embedding,
            type=kind,
            max_results=limit,
            token_budget=RECALL_TOKENS,
            reinforce=False,
        )
    lines = []
    for match in recalled.matches:
        heading, *body = describe_note(match.found)
        lines += [f"{heading}  (a weak match)" if match.weak else heading, *body]
    for one in recalled.objects:
        lines += describe_object(one)
    show(as_json, recalled.as_dict(), lines or ["Nothing was found."])
    if recalled.notice:
        click.echo(" ".join(filter(None, (recalled.notice, remark))), err=True)


async def _embed_query(
    companion: Companion, settings: Settings, text: str
) -> tuple[TextVector | None, str | None]:
    """Return the query's vector, and what can be done if the search falls short."""
    async with sentence_embedder(settings.vision) as embedder:
        if (embedding := await embedding_of(embedder, text)) is None:
            return None, embedder.fault
        if companion.index.count(embedding.model) <= _MOST_EMBEDDED_BY_SEARCH:
            # The search must still work if the disk is full or another program has locked the
            # store.
            with suppress(LociError), opening.writing(settings.store):
                await Indexer(companion.index, embedder).catch_up()
        waiting = companion.index.count(embedding.model)
        return embedding, "Run `loci re-embed --missing`." if waiting else None


@click.command()
@click.option("--dry-run", is_flag=True, help="List them, and delete nothing.")
@only_group_option
@json_option
@with_settings
def cleanup(dry_run: bool, group: str | None, as_json: bool, settings: Settings) -> None:
    """Delete the notes, of every space, that have faded and long gone unused."""
    with open_memory(settings, to_read=dry_run) as (companion, database):
        group = None if group is None else checked_group(database, group)
        cleaned = companion.notebook(every_space(database)).upkeep.cleanup(dry_run, group)
    lines = [line for note in cleaned.notes for line in describe_note(note)]
    summary = f"{'Would delete' if dry_run else 'Deleted'} {counted(len(cleaned.notes), 'note')}."
    show(as_json, cleaned.as_dict(), [*lines, summary])


@click.command("re-embed")
@click.option("--missing", is_flag=True, help="Only those with no vector of the model in use.")
@vision_option
@json_option
@with_settings
def re_embed(missing: bool, as_json: bool, settings: Settings) -> None:
    """Make the vector of every note and reading again. If stopped, go on with --missing."""

    async def run(companion: Companion) -> tuple[str, int]:
        async with sentence_embedder(settings.vision) as embedder:
            return await _embed_again(companion, embedder, missing=missing)

    with open_memory(settings) as (companion, _):
        model, count = asyncio.run(run(companion))
    summary = f"Embedded {counted(count, 'text')} with {model}."
    show(as_json, {"model": model, "embedded": count}, [summary])


async def _embed_again(
    companion: Companion, embedder: VisionEmbedder, *, missing: bool
) -> tuple[str, int]:
    # Try the model first, so that old vectors are dropped only if new ones can be made.
    [probe] = await embedder.require(["a test"], PATIENT_WAIT_S)
    if not missing:
        companion.index.drop_embeddings()
    total = companion.index.count(probe.model)
    with progress_bar("Embedding") as progress:
        done = await Indexer(companion.index, embedder).catch_up(lambda done: progress(done, total))
    return probe.model, done


@click.command()
@only_group_option
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
@with_settings
def reset(group: str | None, yes: bool, as_json: bool, settings: Settings) -> None:
    """Delete all that is remembered, in every space, or just one group's notes. It asks first."""
    with open_memory(settings) as (companion, database):
        group = None if group is None else checked_group(database, group)
        everyone = every_space(database)
        notebook = companion.notebook(everyone)
        counts = notebook.stats(group)
        notes = counted(counts["notes"] + counts["superseded"], "note")
        what = (
            f"everything in {settings.store}: {notes}, and all that was seen, told, read or taught"
            if group is None
            else f"{notes} of the group {group!r} in {settings.store}"
        )
        if not yes:
            click.confirm(f"Delete {what}? It cannot be undone", abort=True, err=True)
        if group is None:
            deleted = asdict(companion.forget(everything=True, audience=everyone))
        else:
            deleted = {"notes": notebook.delete_group(group)}
    show(as_json, deleted, [f"Deleted {what}."])


COMMANDS: list[click.Command] = [search, cleanup, re_embed, reset]

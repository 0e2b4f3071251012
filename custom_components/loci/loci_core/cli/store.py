"""`loci stats`, `inspect`, `compact` and `doctor`."""

from contextlib import suppress
from dataclasses import asdict
from datetime import date, datetime, time
from itertools import islice
from typing import Any

import click

from ..db import HOUSEHOLD, Database, LocalLociClient, WorldState, health, opening
from ..errors import BadInputError, StoreError
from ..notes import transfer, upkeep
from ..privacy import Audience
from ..readings import index
from .options import (
    COMPONENTS,
    Settings,
    checked_group,
    every_space,
    has_memory,
    json_option,
    only_group_option,
    open_memory,
    open_store,
    with_settings,
)
from .output import (
    activity_bar,
    counted,
    describe_counts,
    describe_inspected,
    describe_note,
    describe_state,
    describe_statistics,
    progress_bar,
    show,
    size,
)

_STATE_ID_DIGITS = 18


def _epoch_ms(_: click.Context, option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text)
        if option.name == "until":
            with suppress(ValueError):  # A date with no time means all of that day.
                moment = datetime.combine(date.fromisoformat(text), time(23, 59, 59, 999_000))
        return round(moment.timestamp() * 1000)
    except (ValueError, OverflowError):
        raise click.BadParameter("give ISO 8601, such as 2026-05-01T18:30+02:00.") from None


@click.command()
@only_group_option
@json_option
@with_settings
def stats(group: str | None, as_json: bool, settings: Settings) -> None:
    """Show what the store holds."""
    with open_store(settings.store) as database:
        group = None if group is None else checked_group(database, group)
        statistics: dict[str, Any] = {"group": group} if group else health.statistics(database)
        lines = [] if group else list(describe_statistics(statistics))
        if has_memory(database):
            with database.snapshot() as sql:
                counts = upkeep.statistics(sql, every_space(database).as_json, group)
            statistics["notes"] = counts
            lines += describe_counts(counts)
    show(as_json, statistics, lines)


@click.command()
@click.argument("given_id", metavar="[ID]", required=False)
@click.option("--notes", is_flag=True, help="List notes, not states.")
@only_group_option
@click.option("--collection", help="Only this collection.")
@click.option("--scene", help="Only this scene.")
@click.option("--space", multiple=True, default=[HOUSEHOLD], show_default=True, help="Repeatable.")
@click.option("--since", callback=_epoch_ms, help="From this time (ISO 8601; local by default).")
@click.option("--until", callback=_epoch_ms, help="Up to this time, or to the end of this date.")
@click.option(
    "--limit", type=click.IntRange(1, 10**9), default=20, show_default=True, help="At most."
)
@click.option("--vectors", is_flag=True, help="Include the vectors in the JSON.")
@json_option
@with_settings
def inspect(
    given_id: str | None,
    notes: bool,
    group: str | None,
    space: tuple[str, ...],
    limit: int,
    as_json: bool,
    settings: Settings,
    **of_states: Any,
) -> None:
    """List the newest states or notes, or show the one with ID.

    A note comes with its relations and its audit trail.
    """
    of_state = given_id is None or (given_id.isdecimal() and len(given_id) <= _STATE_ID_DIGITS)
    if of_state and not notes and group is None:
        state_id = None if given_id is None else int(given_id)
        show(as_json, *_states(settings, state_id, space, limit, **of_states))
    elif given := [f"--{name}" for name, value in of_states.items() if value]:
        raise click.UsageError(f"{given[0]} is for states, not for notes.")
    else:
        show(as_json, *_notes(settings, given_id, Audience(space, space[0]), group, limit))


def _notes(
    settings: Settings, note_id: str | None, audience: Audience, group: str | None, limit: int
) -> tuple[object, list[str]]:
    with open_memory(settings, to_read=True) as (companion, database):
        notebook = companion.notebook(audience)
        if note_id is None:
            group = None if group is None else checked_group(database, group)
            found = notebook.newest(limit, group=group)
            lines = [line for note in found for line in describe_note(note)]
            return [note.as_dict() for note in found], lines or ["No notes."]
        if note_id.startswith(index.PREFIX):
            [reading] = notebook.get([note_id], reinforce=False)
            return reading.as_dict(), list(describe_note(reading))
        inspected = notebook.inspect(note_id)
    return inspected.as_dict(), list(describe_inspected(inspected))


def _states(
    settings: Settings,
    state_id: int | None,
    space: tuple[str, ...],
    limit: int,
    *,
    collection: str | None,
    scene: str | None,
    since: int | None,
    until: int | None,
    vectors: bool,
) -> tuple[object, list[str]]:
    if since is not None and until is not None and since > until:
        raise click.BadParameter("it is after --until.", param_hint="--since")
    found: list[tuple[str, WorldState]] = []
    with open_store(settings.store) as database:
        names = health.collection_names(database)
        if collection is not None and collection not in names:
            raise BadInputError(
                "unknown_collection",
                f"There is no collection {collection!r}. The store has: {names}.",
            )
        for name in names if collection is None else [collection]:
            # With the clock at zero, the client does not mistake an early date's milliseconds for
            # seconds.
            client = LocalLociClient(database=database, collection=name, clock=lambda: 0)
            if state_id is None:
                states = client.query(
                    None, None, (since, until), limit, scene_id=scene, space=space
                )
            else:
                states = [state] if (state := client.get(state_id, space=space)) else []
            found += ((name, state) for state in states)
    if state_id is not None and not found:
        raise BadInputError(
            "unknown_state", f"There is no state {state_id} in {', '.join(space)}. Try --space."
        )
    found = sorted(found, key=lambda each: (-each[1].timestamp_ms, -each[1].id))[:limit]
    records: list[dict[str, Any]] = [{"collection": name, **asdict(state)} for name, state in found]
    for record in records:
        if not vectors:
            del record["vector"]
    return records, [describe_state(*each) for each in found] or ["No states."]


@click.command()
@json_option
@with_settings
def compact(as_json: bool, settings: Settings) -> None:
    """Maintain the notes, give free space back, and leave no trace of what was deleted."""
    with opening.writing(settings.store), open_store(settings.store, to_read=False) as database:
        before = health.file_bytes(database)
        done, lines = _maintain(settings, database) if has_memory(database) else ({}, [])
        with activity_bar("Compacting", database):
            database.compact()
        after = health.file_bytes(database)
    lines.append(f"Compacted {settings.store} from {size(before)} to {size(after)}.")
    show(as_json, {"bytes_before": before, "bytes_after": after, **done}, lines)


def _maintain(settings: Settings, database: Database) -> tuple[dict[str, int], list[str]]:
    with database.snapshot() as sql:  # The check is slow, so it must not block writers.
        if problem := next(transfer.wrong_rows(sql), None):
            raise StoreError(f"{problem} Run `loci doctor`.")
        is_stale = any(transfer.wrong_entries(sql))
    repaired = 0
    if is_stale:
        with database.transaction() as sql:
            repaired = transfer.mend(sql)
    with settings.open() as companion:
        done = companion.notebook(every_space(database)).upkeep.maintain()
    lines = [
        f"Promoted {counted(done.promoted, 'episode')}; made {counted(done.digests, 'digest')}."
    ]
    if done.faded:
        lines.append(f"`loci cleanup` would delete {counted(done.faded, 'faded note')}.")
    if repaired:
        lines.append(f"Mended the search index for {counted(repaired, 'text')}.")
    return done.as_dict() | {"mended": repaired}, lines


@click.command()
@json_option
@with_settings
def doctor(as_json: bool, settings: Settings) -> None:
    """Check every page, reference, state and note. It changes nothing, and exits 1 on a problem."""
    try:
        with open_store(settings.store) as database, progress_bar("Checking") as progress:
            problems = _problems(database, progress)
    except StoreError as error:
        problems = [str(error)]
    sound = [f"{settings.store} is sound."]
    show(as_json, {"ok": not problems, "problems": problems}, problems or sound)
    if problems:
        raise click.exceptions.Exit(1)


def _problems(database: Database, progress: health.Progress) -> list[str]:
    """Return the first things that are wrong, and then the remedy."""
    found = health.missing_parts(database, COMPONENTS) or health.problems(database, progress)
    if not found and has_memory(database):
        with database.snapshot() as sql:
            found = list(islice(transfer.wrong_rows(sql), health.MOST_PROBLEMS))
            stale = [] if found else list(islice(transfer.wrong_entries(sql), health.MOST_PROBLEMS))
        if stale:
            return [*stale, "Nothing is lost. `loci compact` mends the index."]
    remedy = "To recover, move the store aside, then restore a backup or import an export."
    return [*found, remedy] if found else []


COMMANDS: list[click.Command] = [stats, inspect, compact, doctor]

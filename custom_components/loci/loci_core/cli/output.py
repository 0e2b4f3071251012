"""How the commands show results and progress in a terminal."""

import itertools
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import click

from ..db import Database, Progress, WorldState
from ..notes import Inspected, Note, PrintedObject
from ..readings import ReadText

_BAR_STEPS = 200
_SQLITE_STEPS_PER_TICK = 200_000


def plain(text: str) -> str:
    """Escape what is not printable, so that stored text cannot control the terminal."""
    return "".join(c if c.isprintable() or c == "\t" else ascii(c)[1:-1] for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def whereabouts(location: str | None, lent_to: str | None, quantity: int | None) -> str:
    """Return, for example, "Garage / Box 1 (12)"."""
    where = ", ".join(filter(None, (location, lent_to and f"lent to {lent_to}"))) or "no location"
    return where if quantity is None else f"{where} ({quantity:,})"


def describe_note(found: Note | ReadText) -> Iterator[str]:
    """Yield a heading, and under it the text."""
    if isinstance(found, ReadText):
        place, text = found.place, found.text
        parts = ["read", local_time(found.at_ms), *found.things]
        parts += ["in part"] * found.partial
    else:
        place, text = found.pin.place, _labelled(found)
        parts = [found.type, local_time(found.updated_ms), f"confidence {found.confidence:.2f}"]
        parts += filter(None, (f"group {found.group}", found.pin.thing_name))
        parts += ["a newer note may differ"] * bool(found.newer_ids)
    yield plain("  ".join([found.id, *parts, *([place.name] if place else [])]))
    yield from (f"    {plain(line)}" for line in text.split("\n"))


def describe_object(one: PrintedObject) -> Iterator[str]:
    yield plain("  ".join([one.id, "object", one.name, *([one.place.name] if one.place else [])]))
    yield from (f"    {plain(line)}" for line in one.text.split("\n"))


def describe_inspected(inspected: Inspected) -> Iterator[str]:
    note = inspected.note
    yield from describe_note(note)
    facts = {
        "Superseded": note.superseded_ms is not None and local_time(note.superseded_ms),
        "Superseded by": note.superseded_by,
        "Space": note.space,
        "Scope": note.scope,
        "Object": note.pin.object_id,
        "Source": note.source,
        "Metadata": note.metadata,
        "Uses": str(note.uses),
    }
    yield from (plain(f"{name}: {value}") for name, value in facts.items() if value)
    if inspected.relations:
        yield "Relations"
    for each in inspected.relations:
        ends = f"{each.subject} ({each.subject_id})", f"{each.object} ({each.object_id})"
        yield plain(f"  {ends[0]} -- {each.predicate} --> {ends[1]}")
    yield "Audit trail"
    for event in inspected.trail:
        yield plain(f"  {local_time(event.at_ms)}  {event.action}  {event.detail}".rstrip())


def describe_counts(counts: Mapping[str, Any]) -> Iterator[str]:
    """Yield the lines of `loci stats` that are about notes."""

    def listed(name: str) -> str:
        return plain(", ".join(f"{key} {count:,}" for key, count in counts[name].items()))

    yield f"Notes: {counts['notes']:,}"
    if counts["notes"] or counts["superseded"]:
        yield f"  types: {listed('by_type')}"
        yield f"  groups: {listed('by_group')}"
        others = ("pinned", "superseded", "digests", "relations")
        yield "  " + "; ".join(f"{name}: {counts[name]:,}" for name in others)
        yield f"  vectors: {listed('embedded') or 'none'}; waiting: {counts['unembedded']:,}"


def _labelled(note: Note) -> str:
    parts = [note.title, note.content]
    parts += (f"- {claim.text} (confidence {claim.confidence:g})" for claim in note.claims)
    parts += (f"{name}: {text}" for name, text in _extras(note).items() if text)
    return "\n".join(dict.fromkeys(filter(None, parts)))


def _extras(note: Note) -> dict[str, str]:
    return {"Intent": note.intent, "Next question": note.next_question}


def show(as_json: bool, result: object, lines: Iterable[str]) -> None:
    text = json.dumps(result, indent=2) if as_json else "\n".join(lines)
    encoding = sys.stdout.encoding or "utf-8"  # A pipe on Windows lacks most characters.
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Show a bar on standard error, if that is a terminal."""
    with click.progressbar(
        length=_BAR_STEPS, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:

        def report(done: int, total: int) -> None:
            if (steps := done * _BAR_STEPS // max(total, 1) - bar.pos) > 0:
                bar.update(steps)

        yield report
        report(1, 1)


@contextmanager
def activity_bar(label: str, database: Database) -> Iterator[None]:
    """Show a moving bar while SQLite runs something of unknown length."""
    with (
        click.progressbar(
            itertools.count(), label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar,
        database.reading() as sql,
    ):
        sql.set_progress_handler(lambda: bar.update(1), _SQLITE_STEPS_PER_TICK)
        try:
            yield
        finally:
            sql.set_progress_handler(None, 0)


def size(count: int) -> str:
    """Format a number of bytes."""
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:.0f} kB"


def describe_statistics(statistics: dict[str, Any]) -> Iterator[str]:
    """Yield the lines of `loci stats`."""
    free = size(statistics["free_bytes"])
    yield f"{statistics['path']}: {size(statistics['bytes'])}, of which {free} is free"
    for each in statistics["collections"]:
        model = f" by {each['vector_model']!r}" if each["vector_model"] else ""
        vectors = (
            f"vectors of {each['vector_size']}{model}" if each["vector_size"] else "no vectors"
        )
        yield f"Collection {each['name']!r}, {vectors}"
        yield f"  states: {each['states']:,}; scenes: {each['scenes']:,}"
        if each["states"]:
            yield f"  summaries: {each['summaries']:,}; observations: {each['observations']:,}"
            yield f"  from {local_time(each['oldest_ms'])} to {local_time(each['newest_ms'])}"
            yield "  spaces: " + ", ".join(f"{name!r} {n:,}" for name, n in each["spaces"].items())
    yield "Rows"
    yield from (f"  {table}: {rows:,}" for table, rows in statistics["tables"].items())


def describe_state(collection: str, state: WorldState) -> str:
    """Return one line. Stored text is quoted, so that it cannot drive the terminal."""
    summary = f"  summary of {state.count:,}" if state.is_summary else ""
    return (
        f"{state.id}  {local_time(state.timestamp_ms)}  {collection!r}  {state.scene_id!r}"
        f"  ({state.x:g}, {state.y:g}, {state.z:g})  confidence {state.confidence:g}"
        f"{summary}  {state.metadata!r}"
    )


def local_time(epoch_ms: int) -> str:
    return datetime.fromtimestamp(epoch_ms / 1000, UTC).astimezone().isoformat(timespec="seconds")

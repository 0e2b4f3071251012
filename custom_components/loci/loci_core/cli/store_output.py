"""How the store's commands show their results and their progress."""

import itertools
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

import click

from ..db.database import Database
from ..db.health import Progress
from ..db.state import WorldState

_BAR_STEPS = 200
_SQLITE_STEPS_PER_TICK = 200_000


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
    """Show that SQLite is at work on something whose length it does not tell."""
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
    """Spell a number of bytes."""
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

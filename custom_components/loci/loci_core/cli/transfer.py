"""`loci export` and `loci import`, of a whole store or of one group's notes."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ..clock import system_clock
from ..db import BadExportError, Database, Part, export_store, health, opening, transfer
from ..errors import BadInputError
from ..language import data
from ..notes import Copied, Now, Transfer
from ..notes import transfer as note_transfer
from ..notes import words as note_words
from ..storage import catalogue
from ..storage import migrations as memory_schema
from .options import (
    COMPONENTS,
    FILE,
    Settings,
    checked_group,
    every_space,
    has_memory,
    json_option,
    only_group_option,
    open_store,
    with_settings,
)
from .output import counted, progress_bar, show

# These tables hold no memories, so a store that was only started, or was reset, counts as empty.
_HOUSEKEEPING = (
    *("barriers", "orders", "boots", "receipts", "voices", "detector_labels", "clock", "losses"),
    *("space_tokens", "sticker_sheets", "door_tags", "calibrations", "scene_collections"),
    "host_settings",
)


@click.command()
@click.argument("file", type=FILE)
@only_group_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@json_option
@with_settings
def export(file: Path, group: str | None, force: bool, as_json: bool, settings: Settings) -> None:
    """Write everything in the store, private spaces too, to FILE as JSON Lines."""
    store = settings.store
    with open_store(store) as database:
        check_destination(file, store, force=force)
        if group is None:
            counts = _export_whole(database, file)
            what = counted(sum(counts.values()), "row")
        else:
            counts = _export_group(database, file, checked_group(database, group), settings)
            what = counted(counts["notes"], "note")
    show(as_json, {"file": str(file), "tables": counts}, [f"Exported {what} to {file}."])


def check_destination(file: Path, store: Path, *, force: bool) -> None:
    if str(file.resolve()) in (f"{store.resolve()}{end}" for end in ("", "-wal", "-shm", "-lock")):
        raise BadInputError("export_over_store", f"{file} is the store. Name another file.")
    if file.exists() and not file.is_file():
        raise BadInputError("not_a_file", f"{file} is no ordinary file. Name another.")
    if file.exists() and not force:
        raise BadInputError("file_exists", f"{file} exists. Add --force to replace it.")


def _export_whole(database: Database, file: Path) -> dict[str, int]:
    with progress_bar("Exporting") as progress:
        counts = export_store(database, file, progress)
    if others := health.other_tables(database, COMPONENTS):
        click.echo(
            f"Warning: `loci import` will refuse this export, since it does not know the"
            f" tables {others}. Only the program that made them can import it.",
            err=True,
        )
    return counts


def _export_group(database: Database, file: Path, group: str, settings: Settings) -> dict[str, int]:
    with Database() as part, progress_bar("Exporting") as progress:
        copied = _copy(database, part, group, settings)
        counts = export_store(part, file, progress, Part({"group": group}, note_transfer.TABLES))
    for remark in _remarks(copied):
        click.echo(remark, err=True)
    return counts


@click.command("import")
@click.argument("file", type=FILE)
@only_group_option
@json_option
@with_settings
def import_(file: Path, group: str | None, as_json: bool, settings: Settings) -> None:
    """Read FILE, which `loci export` wrote, whole or not at all.

    A group's notes are added to the store, which may be in use. A whole store's export fills a
    new or empty one.
    """
    store = settings.store

    def refuse_early(part: dict[str, Any] | None) -> None:
        if part is None and group is None:
            transfer.require_empty(store, COMPONENTS, _HOUSEKEEPING)

    with (
        opening.writing(store),
        progress_bar("Importing") as progress,
        transfer.drafted(file, store, COMPONENTS, progress, refuse_early) as draft,
    ):
        _check_notes(draft.database)
        if draft.part is None and group is None:
            _fill(draft.database, store)
            result: dict[str, Any] = {"tables": draft.counts}
            lines = [f"Imported {counted(sum(draft.counts.values()), 'row')} into {store}."]
        else:
            group = checked_group(draft.database, group or _only_group(draft))
            _refuse_private_rooms(draft.database, group, settings)
            with Database(store, COMPONENTS) as target:
                before = every_space(target).spaces
                copied = _copy(draft.database, target, group, settings)
                spaces = [name for name in every_space(target).spaces if name not in before]
            result = {"group": group, **asdict(copied), "new_spaces": spaces}
            added = f"Added {counted(copied.added, 'note')} of the group {group!r} to {store}."
            lines = [added, *_remarks(copied)]
            if spaces:
                lines.append(f"Some are private to spaces that are new here: {spaces}.")
    show(as_json, {"store": str(store), **result}, lines)


def _check_notes(draft: Database) -> None:
    if has_memory(draft):
        with draft.transaction(durable=False) as sql:
            note_transfer.compose_accents(sql)
            if problem := next(note_transfer.wrong_rows(sql), None):
                raise BadExportError(problem)


def _refuse_private_rooms(draft: Database, group: str, settings: Settings) -> None:
    rows = draft.fetch(
        f"SELECT {catalogue.PLACE_COLUMNS} FROM places WHERE id IN"
        " (SELECT place_id FROM notes WHERE group_name = ?1 UNION SELECT observations.place_id"
        "  FROM observations JOIN notes USING (object_id) WHERE group_name = ?1)",
        (group,),
    )
    with settings.open() as companion:
        for place in filter(companion.language.is_private, map(catalogue.place_of, rows)):
            raise BadExportError(
                f"A note is of {place.name!r}, where the store is set to remember nothing."
            )


def _only_group(draft: transfer.Draft) -> str:
    """Read the group's name from the notes, so that it can be renamed by editing the file."""
    query = "SELECT DISTINCT group_name FROM notes ORDER BY 1"
    groups = [name for (name,) in draft.database.fetch(query)] if has_memory(draft.database) else []
    if len(groups) != 1:
        raise BadExportError(f"The export should hold the notes of one group, and has {groups}.")
    return str(groups[0])


def _fill(draft: Database, store: Path) -> None:
    if has_memory(draft):
        with draft.transaction(durable=False) as sql:
            note_transfer.mend(sql)  # A note may have been corrected in the file.
            # Keep the store's own tokens, so that an old export cannot restore a replaced one.
            sql.executemany(
                "REPLACE INTO space_tokens VALUES (?, ?, ?, ?)", _rows(store, "space_tokens")
            )
            # Keep its settings too, so that an old export cannot make a private room public.
            sql.executemany(
                "REPLACE INTO host_settings VALUES (?, ?)", _rows(store, "host_settings")
            )
    transfer.put_in_place(draft, store, COMPONENTS, _HOUSEKEEPING)


def _rows(store: Path, table: str) -> list[Any]:
    with Database(store, COMPONENTS) as database:
        return database.fetch(f"SELECT * FROM {table}") if has_memory(database) else []


def _copy(source: Database, target: Database, group: str, settings: Settings) -> Copied:
    target.migrate(memory_schema.COMPONENT, memory_schema.MIGRATIONS)
    now, wording = Now(system_clock(), settings.recall), note_words.wording(data.DEFAULT)
    with source.snapshot() as reading, target.transaction() as writing:
        return Transfer(reading, writing, now, wording).copy(group)


def _remarks(copied: Copied) -> Iterator[str]:
    if copied.known:
        yield f"Already there: {counted(copied.known, 'note')}."
    if copied.differing:
        yield f"Kept as the store has them, though the file differs: {', '.join(copied.differing)}."
    if copied.relations_left_out:
        yield f"Left out: {counted(copied.relations_left_out, 'relation')} to other groups."
    if copied.codes_left_out:
        yield f"Left out, as other objects have them: the codes {copied.codes_left_out}."

"""`loci import-csv` and `loci export-csv`: things as a spreadsheet."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import click

from ..limits import SPREADSHEET_BYTES
from ..spreadsheets import Action, BadRowsError
from .options import FILE, Settings, json_option, open_memory, with_settings
from .output import counted, plain, show, whereabouts
from .transfer import check_destination


@click.command("import-csv")
@click.argument("file", type=click.File("rb"))
@click.option("--preview", is_flag=True, help="Show what would change, and store nothing.")
@json_option
@with_settings
def import_csv(file: BinaryIO, preview: bool, as_json: bool, settings: Settings) -> None:
    """Remember the things in FILE, a spreadsheet or Homebox's export, whole or not at all."""
    sheet = file.read(SPREADSHEET_BYTES + 1)
    try:
        with settings.open(to_read=preview) as companion:
            summary = companion.import_sheet(sheet, preview=preview).as_dict()
    except BadRowsError as error:
        if as_json:
            show(True, {"error": error.code, "message": str(error), **error.as_dict()}, ())
        else:
            for line, cause in error.bad_rows:
                click.echo(plain(f"Row {line}: {cause}"), err=True)
        bad = counted(len(error.bad_rows), "bad row")
        raise click.ClickException(f"Nothing was imported, as the sheet has {bad}.") from error
    show(as_json, summary, map(plain, _described(summary, preview)))


def _described(summary: dict[str, Any], preview: bool) -> Iterator[str]:
    if preview:
        columns = (f"{each['heading']} ({each['taken_as']})" for each in summary["columns"])
        yield f"Columns: {', '.join(columns)}"
    for each in summary["details"]:
        if preview or each["action"] != Action.ADDED:
            now = whereabouts(each["location"], each["lent_to"], each["quantity"])
            if each["action"] == Action.MOVED:
                was = (each[f"from_{name}"] for name in ("location", "lent_to", "quantity"))
                now += f", from {whereabouts(*was)}"
            elif each["from_quantity"] is not None:
                now += f", was {each['from_quantity']:,}"
            yield f"Row {each['line']}: {each['action']} {each['thing']}: {now}"
    counts = ", ".join(f"{summary[name]:,} {name}" for name in ("added", "changed", "unchanged"))
    notes = counted(summary["notes_added"], "new note")
    yield f"{counted(summary['rows'], 'row')}: {counts}; {notes}."
    yield from summary["warnings"]
    if preview:
        yield "This is a preview, and nothing was stored."


@click.command("export-csv")
@click.argument("file", type=FILE)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@with_settings
def export_csv(file: Path, force: bool, settings: Settings) -> None:
    """Write the household's things to FILE as a spreadsheet. With -, print it."""
    with open_memory(settings, to_read=True) as (companion, _):
        sheet = companion.export_sheet()
    if str(file) == "-":
        click.echo(sheet, nl=False)
        return
    check_destination(file, settings.store, force=force)
    try:
        file.write_bytes(sheet)
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from error
    click.echo(f"Wrote {file}.")

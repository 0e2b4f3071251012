"""`loci tags` and `loci stickers`: the printable sheets."""

from pathlib import Path

import click

from ..objects import sticker_sheet
from ..positions import PAPERS, USUAL_COUNT, tag_sheet
from .options import FILE, Settings, with_settings

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper's size.",
)


@click.command()
@click.argument("file", type=FILE, default="loci-stickers.svg")
@paper_option
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
@with_settings
def stickers(file: Path, paper: str, overwrite: bool, settings: Settings) -> None:
    """Write an SVG page of new stickers to FILE (loci-stickers.svg)."""
    with settings.open() as companion:
        sheet = sticker_sheet(paper, companion.objects().fresh_codes, companion.language.code)
    write_sheet(file, sheet, overwrite=overwrite)
    click.echo(f"Wrote {file}. Open it in a browser, and print it at 100%.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="loci-tags.pdf")
@paper_option
@click.option("--first", default=0, show_default=True, help="The number of the first tag.")
@click.option("--count", default=USUAL_COUNT, show_default=True, help="How many doors.")
@click.option("--overwrite", is_flag=True, help="Replace FILE if it exists.")
def tags(file: Path, paper: str, first: int, count: int, overwrite: bool) -> None:
    """Write a PDF of door tags, one to a page, to FILE (loci-tags.pdf)."""
    write_sheet(file, tag_sheet(paper, first, count), overwrite=overwrite)
    click.echo(f"Wrote {file}. Print it at 100%, and check the ruler.")


def write_sheet(file: Path, sheet: bytes, *, overwrite: bool) -> None:
    try:
        with file.open("wb" if overwrite else "xb") as output:
            output.write(sheet)
    except FileExistsError as error:
        raise click.ClickException(f"{file} exists. Name another, or add --overwrite.") from error
    except OSError as error:
        raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from error

"""`loci see`: show photos to the memory."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path

import click

from ..app import Companion
from ..errors import BadInputError
from ..ingest import IngestResult, photo_time, take_photo
from ..model import Certainty
from ..vision import FORMATS, PHOTO, Detector, VisionClient, VisionScheduler, parse_address
from .model import vision_process
from .options import Settings, json_option, vision_option, with_settings
from .output import counted

_SUFFIXES = {".avif", ".heic", ".heif", ".hif", ".jfif", ".jpe", ".jpeg", ".jpg", ".png", ".webp"}


@click.command()
@click.argument("photos", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--place", help="Where the photos were taken, such as kitchen.")
@click.option(
    "--taken-at", help="When, in ISO 8601 with an offset. Default: a photo's own, or now."
)
@click.option("--teach-thing", help="Learn the thing that the photos show, under this name.")
@click.option("--teach-place", help="Learn the room that the photos show, under this name.")
@vision_option
@click.option("--engine", help="The vision engine: onnx or ultralytics.")
@click.option("--model", help="The detector: a name, a file or a folder.")
@click.option("--words", help="What an open-vocabulary detector looks for, comma-separated.")
@json_option
@with_settings
def see(
    photos: Sequence[Path],
    place: str | None,
    taken_at: str | None,
    teach_thing: str | None,
    teach_place: str | None,
    as_json: bool,
    settings: Settings,
    **detector: str | None,
) -> None:
    """Remember the things in PHOTOS, which are files or folders.

    A file that cannot be used is reported and passed over, and the exit status is 1.
    """
    arguments = [f"--{name}={value}" for name, value in detector.items() if value is not None]
    if (address := settings.vision) and arguments:
        raise click.UsageError(f"The service at {address} has its own engine, model and words.")
    files = list(_files(photos))
    with settings.open() as companion:
        # Checked here, so that a mistake is reported once and before the model loads.
        if place:
            companion.language.places.given(place)
        if taken_at:
            photo_time(taken_at, companion.clock())
        if teach_thing is not None:
            companion.ingest.check_thing(teach_thing)
        if teach_place is not None:
            companion.ingest.place_named(teach_place)
        given = (place, taken_at, teach_thing, teach_place)
        service = (
            nullcontext(VisionClient(*parse_address(address)))
            if address
            else vision_process(arguments)
        )
        failures = asyncio.run(_see_all(companion, service, files, given, as_json))
    if failures:
        raise click.ClickException(f"{failures} of {len(files)} photos could not be used.")


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        found = sorted(
            file
            for file in path.rglob("*")
            if file.suffix.lower() in _SUFFIXES
            and file.is_file()
            # Hidden files and folders hold thumbnails and macOS's "._" companions.
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        )
        if not found:
            raise click.UsageError(f"There is no {FORMATS} file in {path}.")
        yield from found


async def _see_all(
    companion: Companion,
    service: AbstractAsyncContextManager[VisionClient],
    files: Sequence[Path],
    given: tuple[str | None, str | None, str | None, str | None],
    as_json: bool,
) -> int:
    async def learn(detector: Detector) -> None:
        await asyncio.to_thread(companion.set_detector_labels, detector.labels)

    failures = 0
    async with service as client:
        scheduler = VisionScheduler(client)
        watch = asyncio.create_task(scheduler.watch(learn))
        try:
            for file in files:
                name = click.format_filename(file)
                try:
                    look = await take_photo(companion.ingest, scheduler, _read(file), *given)
                except (BadInputError, OSError) as error:
                    failures += 1
                    click.echo(f"{name}: {error}", err=True)
                else:
                    as_dict = {"photo": name, **look.as_dict()}
                    click.echo(json.dumps(as_dict) if as_json else f"{name}: {_summary(look)}")
        finally:
            watch.cancel()
    return failures


def _read(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(PHOTO.max_bytes + 1)


def _summary(look: IngestResult) -> str:
    counts = Counter(
        thing.name if thing.certainty is Certainty.SURE else f"{thing.name} (maybe)"
        for thing in look.things
    )
    parts = [name if count == 1 else f"{count} x {name}" for name, count in counts.items()]
    if lines := len(look.text.lines) if look.text else 0:
        parts.append(f"{counted(lines, 'line')} of text")
    summary = ", ".join(parts) or "nothing recognised"
    return f"{summary}. {look.learned.speech}" if look.learned else summary

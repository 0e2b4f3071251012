"""Is a thing taught from two photos found again, also when small, and is nothing taken for it?"""

import io
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageEnhance, ImageFilter

from loci_vision import embedding, settings
from loci_vision.detectors.boxes import Box
from loci_vision.taught import segmentation

from .board import Board

# The cut-offs were chosen on these things and on every other frame, so neither is reported.
_TUNED_ON = {"backpack", "bear_plushie", "can", "fancy_boot", "monster_toy", "robot_toy", "vase"}
_TEACHING_PHOTOS = 2
_SHARE_OF_WIDTH = 0.1
_EMPTY_FRAMES = 10


@dataclass(frozen=True)
class Trial:
    image: bytes
    thing: str | None = None
    box: Box | None = None
    """Where the thing was pasted."""


def run(board: Board) -> None:
    folders = sorted(path for path in (board.photos / "objects").iterdir() if path.is_dir())
    photos = {folder.name: sorted(folder.glob("*.jpg")) for folder in folders}
    things = {_name(name): paths for name, paths in photos.items() if name not in _TUNED_ON}
    frames = sorted((board.photos / "home" / "images").glob("*.jpg"))[1::2]

    lessons = [(name, path) for name, paths in things.items() for path in paths[:_TEACHING_PHOTOS]]
    taken = sum(_teach(board, path, name) is None for name, path in lessons)
    board.row("teaching photos accepted", f"{taken} of {len(lessons)}")

    new = [(name, path) for name, paths in things.items() for path in paths[_TEACHING_PHOTOS:]]
    absent = [*frames[:_EMPTY_FRAMES], *(photos[name][0] for name in sorted(_TUNED_ON & {*photos}))]
    false = [
        *_score(
            board,
            things,
            [Trial(path.read_bytes(), name) for name, path in new],
            "in a new photo",
            0.9,
        ),
        *_score(board, things, list(_pasted(new, frames)), "at 10% of the frame's width", 0.75),
        *_score(board, things, [Trial(path.read_bytes()) for path in absent]),
    ]
    alarms = [certainty for certainty in false if certainty]
    board.row(
        "false alarms per absent thing and photo",
        f"{len(alarms) / len(false):.2%} of {len(false)}, {alarms.count('sure')} of them `sure`",
        "under 1%",
        len(alarms) < 0.01 * len(false),
    )

    refused = sum(_teach(board, path, "spare thing") is not None for path in frames[:5])
    board.row("photos of a whole room refused as a thing", f"{refused} of 5")
    again = [_teach(board, paths[0], f"other {name}") for name, paths in things.items()]
    board.row(
        "a taught photo refused under a second name", f"{sum(map(bool, again))} of {len(again)}"
    )


def _name(folder: str) -> str:
    return folder.replace("_", " ")


def _teach(board: Board, path: Path, name: str) -> str | None:
    """The code of the refusal, if there is one."""
    response = board.home.loci.send_photo(path.read_bytes(), teach_thing=name)
    if response.is_client_error:
        return str(response.json()["error"])
    response.raise_for_status()
    return None


def _score(
    board: Board,
    things: dict[str, list[Path]],
    trials: list[Trial],
    how: str = "",
    target: float = 0,
) -> list[str | None]:
    """Report how often the thing was found. Return the certainty given to each absent thing."""
    found: list[str | None] = []
    false: list[str | None] = []
    for trial in trials:
        seen = {
            each["name"]: each for each in board.show(trial.image)["things"] if each.get("taught")
        }
        false += [seen.get(name, {}).get("certainty") for name in things if name != trial.thing]
        match = seen.get(trial.thing)
        found.append(match["certainty"] if match and _is_on(match["box"], trial.box) else None)
    if how:
        share = sum(map(bool, found)) / len(found)
        board.row(
            f"thing taught from two photos found {how}",
            f"{share:.2f} of {len(found)}, {found.count('sure') / len(found):.2f} `sure`",
            f"{target:.2f}",
            share >= target,
        )
    return false


def _is_on(box: Box, pasted: Box | None) -> bool:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return pasted is None or (pasted[0] <= x <= pasted[2] and pasted[1] <= y <= pasted[3])


def _pasted(photos: list[tuple[str, Path]], frames: list[Path]) -> Iterator[Trial]:
    """Each photo's thing, dimmed, somewhere in a frame that is then blurred and compressed."""
    embedder = embedding.load(
        settings.DEFAULT_EMBEDDING_MODEL, settings.parse([]).models_dir, threads=1
    )
    draw = random.Random(0)
    for name, path in photos:
        frame, thing = Image.open(draw.choice(frames)).convert("RGB"), _cut_out(embedder, path)
        thing.thumbnail((round(frame.width * _SHARE_OF_WIDTH),) * 2)
        x, y = (
            draw.randrange(frame.width - thing.width),
            draw.randrange(frame.height - thing.height),
        )
        dimmed = ImageEnhance.Brightness(thing.convert("RGB")).enhance(draw.uniform(0.7, 1))
        frame.paste(dimmed, (x, y), thing)
        file = io.BytesIO()
        frame.filter(ImageFilter.GaussianBlur(1)).save(file, "JPEG", quality=70)
        right, bottom = (x + thing.width) / frame.width, (y + thing.height) / frame.height
        yield Trial(file.getvalue(), name, (x / frame.width, y / frame.height, right, bottom))


def _cut_out(embedder: embedding.Embedder, path: Path) -> Image.Image:
    """The photos come without outlines, so vision's own are used."""
    photo = Image.open(path).convert("RGB")
    found = segmentation.find(embedder, photo, people=[])
    if found is None:
        return photo.convert("RGBA")
    cutout = segmentation.cut_out(embedder, photo, found.cells, people=[])
    thing = cutout.picture.convert("RGBA")
    thing.putalpha(Image.fromarray(cutout.mask))
    return thing.crop(thing.getbbox())

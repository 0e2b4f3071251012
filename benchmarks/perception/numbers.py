"""Numbers in dots, in segments and in clean print: how many are right, in doubt and wrong."""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from PIL import Image

from .board import Board
from .displays import some_date, some_display
from .printed import FRAME, clean_print, jpeg

# The reader was tuned on the other crops, on seeds under 400, and on the first 30 pumps.
_CROPS = slice(1, None, 2)
_SEEDS = range(500, 550)
_PUMPS = slice(30, 70)

_NUMBER = re.compile(r"[\d?]+(?:[.,:/-][\d?]+)*")

Case = tuple[bytes, str]
Judge = Callable[[str, str], str]


def run(board: Board) -> None:
    for measure, cases, judge in sets(board.photos):
        counts = Counter(judge(" ".join(board.show(file)["text"]), truth) for file, truth in cases)
        verdicts = ("right", "in doubt", "not read", "wrong")
        board.row(measure, ", ".join(f"{counts[verdict]} {verdict}" for verdict in verdicts))


def sets(photos: Path) -> Iterator[tuple[str, Iterable[Case], Judge]]:
    folder = photos / "expiry-dates"
    labels = json.loads((folder / "labels.json").read_text())
    crops = [(folder / c["file"], c["text"]) for c in labels if _NUMBER.search(c["text"])][_CROPS]
    yield "dot-matrix crops", ((file.read_bytes(), text) for file, text in crops), verdict
    yield "the same, within a frame", ((_framed(file), text) for file, text in crops), verdict
    if (pumps := photos / "Seven-Segment-OCR" / "Datasets").is_dir():
        yield "fuel pumps' displays", _pumps(pumps), _verdict_on_litres
    yield "rendered dot-matrix", map(some_date, _SEEDS), verdict
    yield "rendered seven-segment", map(some_display, _SEEDS), verdict
    yield "rendered clean print", map(clean_print, _SEEDS), verdict


def verdict(read: str, truth: str) -> str:
    """A digit or a point that is changed, added or left out with no sign of doubt is wrong."""
    read = re.sub(r"(?<=[A-Z])0(?=[A-Z])", "O", read)
    numbers, printed = _NUMBER.findall(read), _NUMBER.findall(truth)
    if not numbers:
        return "not read"
    if "?" not in read:
        return "right" if numbers == printed else "wrong"
    clear = (number for number in numbers if "?" not in number)
    return "in doubt" if all(number in printed for number in clear) else "wrong"


def _verdict_on_litres(read: str, litres: str) -> str:
    """The labels are rounded to whole litres, so the decimals go unchecked."""
    numbers = _NUMBER.findall(read)
    if not numbers or "?" in numbers[0]:
        return "in doubt" if numbers else "not read"
    shown = re.fullmatch(r"\d+\.\d\d", numbers[0])
    return "right" if shown and abs(float(shown[0]) - int(litres)) < 1 else "wrong"


def _framed(file: Path) -> bytes:
    """The crops are so tight that their edges alone put digits in doubt."""
    frame = Image.new("RGB", FRAME, "white")
    with Image.open(file) as crop:
        crop.thumbnail((520, 400))
        frame.paste(crop, ((frame.width - crop.width) // 2, (frame.height - crop.height) // 2))
    return jpeg(frame)


def _pumps(folder: Path) -> Iterator[Case]:
    rows = csv.DictReader((folder / "HQ_digital.csv").read_text().splitlines(), delimiter=";")
    for row in list(rows)[_PUMPS]:
        yield (folder / "HQ_digital" / row["image"]).read_bytes(), row["used_liter"]

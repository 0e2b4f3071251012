"""A replayed walk with pauses, against every stage on every frame."""

import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import psutil
from PIL import Image

from harness import samples
from harness.ha_api import json_of

from ..frames import SEND_RATE, paced
from . import home_set
from .board import Board

_STOPS = 16
_TAUGHT = 8
_SIZE = (640, 480)
# Each photo is enlarged so much, which leaves room to look about in it.
_ZOOM = 1.25
_THING_PX = 96
_SENSOR = "sensor.walk"


@dataclass(frozen=True)
class StopReason:
    """One photo, walked past or paused at."""

    name: str
    things: frozenset[str]
    frames: list[bytes]


def run(board: Board) -> None:
    folders = sorted(path for path in (board.photos / "objects").iterdir() if path.is_dir())
    taught = {f"thing {n}": sorted(f.glob("*.jpg")) for n, f in enumerate(folders[:_TAUGHT])}
    boxes = {name: _teach(board, name, paths) for name, paths in taught.items()}
    stops = list(_walk(home_set.read(board.photos / "home")[1::2][:_STOPS], taught, boxes))
    count = sum(len(stop.frames) for stop in stops)

    def every_stage() -> None:
        for stop in stops:
            for frame in stop.frames:
                board.show(frame, place=stop.name)

    full_s = _cpu_seconds(board, every_stage)
    found_in_full = _found(board, stops)
    board.forget_everything()
    for name, paths in taught.items():
        _teach(board, name, paths)

    loci, api = board.home.loci, board.home.api
    pendant = loci.add_pendant("Walker", _SENSOR)
    before, started = loci.wait_until_idle(), time.monotonic()

    def as_a_pendant() -> None:
        # It ignores being asked to slow down, which would save more.
        for stop, frame in paced(((s, f) for s in stops for f in s.frames), SEND_RATE):
            if frame is stop.frames[0]:
                json_of(api.http.post(f"/api/states/{_SENSOR}", json={"state": stop.name}))
            json_of(pendant.send(frame))
        loci.wait_until_idle()

    with pendant.http:
        gated_s = _cpu_seconds(board, as_a_pendant)
    took_s = max(time.monotonic() - started, count / SEND_RATE)
    counts = {name: n - before[name] for name, n in loci.wait_until_idle().items()}
    found = _found(board, stops)

    gated = ", ".join(f"{counts[name]} {name}" for name in ("dark", "blurred", "unchanged"))
    board.row(f"frames of the walk, of {count}", f"{gated}, {counts['skipped']} skipped")
    board.row(
        "CPU on the walk, against every stage on every frame",
        f"{gated_s / full_s:.2f}: {gated_s:.0f} s against {full_s:.0f} s",
        "0.20",
        gated_s <= full_s / 5,
    )
    own = {each for each in found_in_full if each[0] in taught}
    board.row(
        "true things found at each stop, against the same",
        f"{len(found) / len(found_in_full):.2f}: {len(found)} against {len(found_in_full)};"
        f" taught ones {len(found & own)} of {len(own)}",
        "0.95",
        len(found) >= 0.95 * len(found_in_full),
    )
    rate = counts["looked_at"] / took_s
    board.row("frames dealt with a second", f"{rate:.2f}", "2", round(rate, 2) >= SEND_RATE)
    board.show(samples.encode(samples.picture_of(samples.MOTORCYCLE, (4000, 3000))))
    peak_mb = _peak_mb(board.home.vision.process.pid)
    board.row("vision's peak memory", f"{peak_mb:.0f} MB", "under 1 GB", peak_mb < 1000)


def _teach(board: Board, name: str, paths: list[Path]) -> list[float]:
    """Teach from two photos, and return where the thing is in a third."""
    for path in paths[:2]:
        board.home.loci.send_photo(path.read_bytes(), teach_thing=name)
    found = (
        each["box"] for each in board.show(paths[2].read_bytes())["things"] if each["name"] == name
    )
    return next(found, [0, 0, 1, 1])


def _walk(
    photos: list[home_set.Photo], taught: dict[str, list[Path]], boxes: dict[str, list[float]]
) -> Iterator[StopReason]:
    """Two or three seconds of walking at each, and at every other a pause of 4 to 12 seconds."""
    draw, names = random.Random(0), iter(taught)
    for number, photo in enumerate(photos):
        scene = samples.picture_of(photo.path, (round(_SIZE[0] * _ZOOM), round(_SIZE[1] * _ZOOM)))
        name = next(names, None) if number % 4 < 2 else None
        if name is not None:
            with Image.open(taught[name][2]) as whole:
                edges = [edge * n for edge, n in zip(boxes[name], whole.size * 2, strict=True)]
                thing = whole.convert("RGB").crop((edges[0], edges[1], edges[2], edges[3]))
            thing.thumbnail((_THING_PX, _THING_PX))
            scene.paste(thing, (draw.randint(170, 530), draw.randint(130, 370)))
        pixels, steps = np.asarray(scene), draw.randint(4, 6)
        frames = [
            _frame(pixels, draw, (160 * step / (steps - 1) - 80, draw.uniform(-30, 30)), 2, 28)
            for step in range(steps)
        ]
        if number % 5 == 4:  # A sleeve passes the lens.
            frames.insert(2, _frame(pixels // 30, draw, (0, 0), 0, 1))
        for _ in range(draw.randint(8, 24) if number % 2 else 0):
            frames.append(_frame(pixels, draw, (draw.uniform(-8, 8), draw.uniform(-8, 8)), 0.6, 3))
        yield StopReason(f"stop {number}", frozenset(filter(None, {*photo.labels, name})), frames)


def _frame(
    scene: np.ndarray,
    draw: random.Random,
    shift_px: tuple[float, float],
    most_tilt: float,
    most_blur_px: int,
) -> bytes:
    height, width = scene.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), draw.uniform(-most_tilt, most_tilt), 1)
    move[:, 2] = move[:, 2] + np.subtract(_SIZE, (width, height)) / 2 - shift_px
    view = cv2.warpAffine(scene, move, _SIZE, borderMode=cv2.BORDER_REFLECT)
    lit = cv2.blur(view, (draw.randint(1, most_blur_px), 1)) * draw.uniform(0.95, 1.05)
    noisy = lit + 3 * np.random.default_rng(draw.getrandbits(32)).standard_normal(view.shape)
    return samples.encode(Image.fromarray(noisy.clip(0, 255).astype(np.uint8)), quality=75)


def _found(board: Board, stops: list[StopReason]) -> set[tuple[str, str]]:
    """Each thing that is remembered at a stop where it truly is."""
    true = {(thing, stop.name) for stop in stops for thing in stop.things}
    return true & {
        (thing, stay["place"])
        for thing in {thing for thing, _ in true}
        for stay in board.home.loci.find(thing)["stays"]
    }


def _cpu_seconds(board: Board, work: Callable[[], None]) -> float:
    """Vision's and Home Assistant's together."""
    processes = [psutil.Process(each.process.pid) for each in (board.home.vision, board.home.ha)]
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    work()
    return float(sum(sum(process.cpu_times()[:2]) for process in processes) - before)


def _peak_mb(pid: int) -> float:
    """Only Linux tells another process's peak. Elsewhere this is its present size."""
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return float(psutil.Process(pid).memory_info().rss / 1e6)
    [peak] = [line for line in status.read_text().splitlines() if line.startswith("VmHWM")]
    return int(peak.split()[1]) * 1024 / 1e6

"""Frames a second, acknowledgement time and memory, in a real Home Assistant with real vision."""

import argparse
import asyncio
import itertools
import platform
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx
import numpy as np
import psutil
from PIL import Image

from harness import ha_folder, samples
from harness.addons import Addon
from harness.ha_api import json_of
from harness.home import Home, running_home
from harness.home_assistant import HomeAssistant
from harness.loci import Pendant
from harness.process import LOOPBACK
from loci_core import limits
from loci_core.vision.client import VisionClient

CORES = 2
SIZES = ((640, 480), (1280, 960))
SEND_RATE = 2
ACKNOWLEDGEMENT_RATE = 5
ACKNOWLEDGEMENT_TARGET_MS = 20
MEMORY_TARGET_MB = 100
QUESTIONS = ("where is my cup", "where is my cat", "what time is it", "where is Anna")
_SENSOR_NOISE = 3
_LOOKS_TIMED_ALONE = 20


def distinct_frames(size: tuple[int, int], count: int) -> list[bytes]:
    """Each is another crop of another photo than the last, so that none is "unchanged"."""
    random = np.random.default_rng(0)
    width, height = size
    scenes = [samples.picture_of(p, (width * 5 // 4, height * 5 // 4)) for p in samples.PLACES]
    frames = []
    for scene in itertools.islice(itertools.cycle(scenes), count):
        left, top = random.integers(width // 4), random.integers(height // 4)
        pixels = np.asarray(scene)[top : top + height, left : left + width]
        noisy = pixels + _SENSOR_NOISE * random.standard_normal(pixels.shape, np.float32)
        frames.append(samples.encode(Image.fromarray(noisy.clip(0, 255).astype(np.uint8))))
    return frames


def paced[T](items: Iterable[T], per_second: float) -> Iterator[T]:
    started = time.monotonic()
    for index, item in enumerate(items):
        time.sleep(max(0, started + index / per_second - time.monotonic()))
        yield item


def vision_alone_rate(port: int, frames: Sequence[bytes]) -> float:
    async def look_at_each() -> float:
        client = VisionClient(LOOPBACK, port)
        await client.look(frames[-1], limits.FRAME_PIXELS)
        started = time.perf_counter()
        for frame in frames:
            await client.look(frame, limits.FRAME_PIXELS)
        return len(frames) / (time.perf_counter() - started)

    return asyncio.run(look_at_each())


def held_rate(home: Home, pendant: Pendant, frames: Sequence[bytes]) -> tuple[float, int]:
    """Frames looked at and stored per second, and the pace last asked for."""
    before = home.loci.wait_until_idle()["looked_at"]
    started = time.monotonic()
    replies = [json_of(pendant.send(frame)) for frame in paced(frames, SEND_RATE)]
    looked_at = home.loci.wait_until_idle()["looked_at"] - before
    elapsed_s = max(time.monotonic() - started, len(frames) / SEND_RATE)
    return looked_at / elapsed_s, replies[-1]["interval_ms"]


@contextmanager
def vision_kept_busy(home: Home, name: str, frames: Sequence[bytes]) -> Iterator[None]:
    """A second pendant uploads a backlog as fast as it is taken."""
    pendant = home.loci.add_pendant(name)
    done = threading.Event()

    def upload() -> None:
        for frame in itertools.cycle(frames):
            if done.is_set():
                return
            json_of(pendant.send(frame, pendant.backlog_headers(int(time.time() * 1000))))

    with pendant.http, ThreadPoolExecutor(1) as pool:
        uploading = pool.submit(upload)
        try:
            yield
        finally:
            done.set()
        uploading.result()


def time_ms(request: Callable[[], httpx.Response]) -> float:
    started = time.perf_counter()
    request().raise_for_status()
    return (time.perf_counter() - started) * 1000


def acknowledgement_times(
    home: Home, pendant: Pendant, frames: Sequence[bytes]
) -> tuple[list[float], list[float], float]:
    """Times of live frames and of bare requests, taken in turns, and vision's cores meanwhile."""
    bare = partial(home.api.http.get, "/api/")
    requests = [request for f in frames for request in (partial(pendant.send, f), bare)]
    vision = psutil.Process(home.vision.process.pid)
    with vision_kept_busy(home, f"Backlog {time.monotonic_ns()}", frames):
        vision.cpu_percent()
        times = [time_ms(request) for request in paced(requests, 2 * ACKNOWLEDGEMENT_RATE)]
        return times[::2], times[1::2], vision.cpu_percent() / 100


def p95(times: Sequence[float]) -> float:
    return float(np.percentile(times, 95))


def resident_mb(ha: HomeAssistant) -> tuple[float, set[str]]:
    """Returns the components loaded too, to show that the baseline has the same ones."""
    for question in QUESTIONS * 5:
        ha.api.ask(question)
    components = set(ha.api.get("/api/config")["components"])
    return psutil.Process(ha.process.pid).memory_info().rss / 1e6, components


def resident_mb_without_loci(folder: Path, requests: int) -> tuple[float, set[str]]:
    ha = HomeAssistant(folder)
    try:
        ha.start()
        ha.api.add_areas(*ha_folder.AREAS)
        for _ in range(requests):
            ha.api.get("/api/")
        return resident_mb(ha)
    finally:
        ha.stop()


def row(measure: str, ours: str, baseline: str, ratio: float, target: str, met: bool) -> None:
    verdict = "met" if met else "MISSED"
    print(f"| {measure} | {ours} | {baseline} | {ratio:.2f} | {target}: {verdict} |", flush=True)


def report_frames(home: Home, pendant: Pendant, size: tuple[int, int], seconds: int) -> None:
    frames = distinct_frames(size, seconds * ACKNOWLEDGEMENT_RATE)
    name = f"{size[0]}x{size[1]}, {statistics.mean(map(len, frames)) / 1000:.0f} kB"
    alone = vision_alone_rate(home.vision.port, frames[:_LOOKS_TIMED_ALONE])
    held, interval_ms = held_rate(home, pendant, frames[: seconds * SEND_RATE])
    row(
        f"frames looked at a second, {name}",
        f"{held:.2f}, asking for one each {interval_ms} ms",
        f"{alone:.2f}, vision alone, flat out",
        held / alone,
        f"{SEND_RATE}",
        round(held, 2) >= SEND_RATE,
    )
    live, bare, cores = acknowledgement_times(home, pendant, frames)
    row(
        f"acknowledgement p95, {name}, vision using {cores:.1f} cores",
        f"{p95(live):.1f} ms, median {statistics.median(live):.1f}",
        f"{p95(bare):.1f} ms, median {statistics.median(bare):.1f}, `GET /api/`",
        p95(live) / p95(bare),
        f"under {ACKNOWLEDGEMENT_TARGET_MS} ms",
        p95(live) < ACKNOWLEDGEMENT_TARGET_MS,
    )


def keep_to_two_cores() -> str:
    """Children inherit the limit. Returns a description of the hardware."""
    if sys.platform != "linux":
        return f"all {psutil.cpu_count()} cores of {platform.machine()}"
    this = psutil.Process()
    this.cpu_affinity(this.cpu_affinity()[:CORES])
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return f"{len(this.cpu_affinity())} cores of {next(models, platform.machine())}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench frames", description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="of each phase (%(default)s)")
    seconds = parser.parse_args().seconds
    if seconds < 1:
        parser.error("--seconds must be 1 or more")
    hardware = keep_to_two_cores()
    others = psutil.cpu_percent(interval=2)
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        folder = Path(name)
        ha = HomeAssistant(folder / "with")
        ha_folder.copy_integration(ha.config_folder)
        with running_home(ha, Addon("vision", folder)) as home:
            version = home.api.get("/api/config")["version"]
            print(f"Home Assistant {version} on {hardware}, {others:.0f}% busy beforehand.\n")
            print("| measure | LOCI | baseline | ratio | target |\n|---|---|---|---|---|")
            home.loci.follow("Cup")
            home.enter("Kitchen")
            pendant = home.loci.add_pendant("Pendant", ha_folder.ROOM_ENTITY)
            for size in SIZES:
                report_frames(home, pendant, size, seconds)
            for photo in distinct_frames((4000, 3000), 3):
                json_of(home.loci.send_photo(photo, place="Garage"))
            requests = home.loci.wait_until_idle()["received"]
            with_loci, components = resident_mb(ha)
        without, baseline_components = resident_mb_without_loci(folder / "without", requests)
    row(
        "Home Assistant's resident memory",
        f"{with_loci:.0f} MB, {with_loci - without:.0f} more",
        f"{without:.0f} MB, without LOCI",
        with_loci / without,
        f"under {MEMORY_TARGET_MB} MB more",
        with_loci - without < MEMORY_TARGET_MB,
    )
    differing = ", ".join(sorted(components ^ baseline_components))
    print(f"\nComponents in only one of the two: {differing}")


if __name__ == "__main__":
    main()

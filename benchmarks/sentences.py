"""What the sentence model costs the vision service: memory, waiting and start-up."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from harness import samples
from harness.addons import Addon
from harness.process import LOOPBACK
from loci_core.vision.client import LOOK_TIMEOUT_S, VisionClient
from loci_core.vision.images import PHOTO
from loci_core.vision.view import Stage, VisionRequest

from .perception import printed

QUERY = "which filter does the furnace take"
LONG_NOTE = "Descale the kettle with white vinegar, then rinse it twice. " * 260
RUNS = 100


@contextmanager
def _started(*flags: str) -> Iterator[tuple[VisionClient, int, float]]:
    """Give a client, the process's id, and the seconds that it took to listen."""
    with tempfile.TemporaryDirectory() as folder:
        addon, began = Addon("vision", Path(folder), *flags), time.perf_counter()
        try:
            addon.start()
            yield VisionClient(LOOPBACK, addon.port), addon.process.pid, time.perf_counter() - began
        finally:
            addon.stop()


def _resident_mb(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1e6)


def _peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


async def _embed_ms(client: VisionClient, text: str) -> float:
    began = time.perf_counter()
    await client.embed([text], LOOK_TIMEOUT_S)
    return (time.perf_counter() - began) * 1000


async def _look_at_photos(client: VisionClient, photos: list[bytes]) -> float:
    """Run every stage on each, and return the milliseconds that one took."""
    teaching = await client.learn(
        samples.frame_of(samples.COFFEE), PHOTO.max_pixels, VisionRequest()
    )
    assert teaching.example is not None
    ask = VisionRequest(frozenset(Stage), {1: [teaching.example.signature]}, picture=True)
    began = time.perf_counter()
    for photo in photos:
        await client.look(photo, PHOTO.max_pixels, ask)
    return (time.perf_counter() - began) * 1000 / len(photos)


async def _beside_images(client: VisionClient, pid: int) -> None:
    lines = [f"Take {number} tablets with water, every day" for number in range(12)]
    photos = [
        samples.encode(printed.label(lines, 120, on=samples.picture_of(photo, (4000, 3000))))
        for photo in samples.PLACES
    ]
    await _look_at_photos(client, photos)
    look_ms, peak = await _look_at_photos(client, photos), _peak_mb(pid)
    await _embed_ms(client, LONG_NOTE)
    idle = statistics.median([await _embed_ms(client, QUERY) for _ in range(RUNS)])
    looking, busy = asyncio.create_task(_look_at_photos(client, photos)), []
    while not looking.done():
        busy.append(await _embed_ms(client, QUERY))
        await asyncio.sleep(0.02)
    await looking
    print(
        f"Most memory, with every stage on 12-megapixel photos: {_peak_mb(pid):.0f} MB "
        f"({_peak_mb(pid) / peak:.2f} of {peak:.0f} MB before the first sentence)"
    )
    print(f"A query: {idle:.1f} ms")
    print(
        f"During looks of {look_ms:.0f} ms: {statistics.median(busy):.1f} ms "
        f"({statistics.median(busy) / idle:.1f} of idle), the longest of {len(busy)} "
        f"{max(busy):.0f} ms ({max(busy) / look_ms:.2f} of a look)"
    )


async def _first_use(client: VisionClient, pid: int) -> None:
    before, first_ms = _resident_mb(pid), await _embed_ms(client, QUERY)
    long_ms, after = await _embed_ms(client, LONG_NOTE), _resident_mb(pid)
    print(f"The first query: {first_ms:.0f} ms. A 16 kB note: {long_ms:.0f} ms")
    print(f"Resident at rest: {after:.0f} MB ({after / before:.2f} of {before:.0f} MB before them)")


def main() -> None:
    with _started() as (client, pid, _):
        asyncio.run(_first_use(client, pid))
    with _started() as (client, pid, whole_s):
        asyncio.run(_beside_images(client, pid))
    with _started("--sentences-only") as (_, pid, alone_s):
        print(
            f"--sentences-only: listens after {alone_s:.1f} s ({alone_s / whole_s:.2f} of "
            f"{whole_s:.1f} s), in {_resident_mb(pid):.0f} MB"
        )


if __name__ == "__main__":
    main()

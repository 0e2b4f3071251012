import asyncio
from types import SimpleNamespace

import pytest

from loci_core.ingest.photos import take_photo
from loci_core.ingest.stamps import FrameStamp
from loci_core.model import Source, SourceKind
from loci_core.pendants.frames import Frames
from loci_core.pendants.pendant import Pendant
from loci_core.vision import scheduler
from loci_core.vision.client import VisionClient
from loci_core.vision.scheduler import VisionScheduler
from tests.core.home import START_MS, Home
from tests.fake_speech import FakeSpeech
from tests.fake_vision import FakeVision, image, until

LIVE = FrameStamp()
HOUR_MS = 3_600_000


@pytest.fixture
def home():
    home = Home()
    yield home
    home.core.close()


@pytest.fixture
async def vision():
    async with FakeVision() as vision:
        yield vision


@pytest.fixture
async def speech():
    async with FakeSpeech() as speech:
        yield speech


@pytest.fixture
async def host(home, vision, monkeypatch):
    monkeypatch.setattr(scheduler, "CHECK_INTERVAL_S", 0.02)
    monkeypatch.setattr(scheduler, "RETRY_INTERVAL_S", 0.02)
    watcher = VisionScheduler(VisionClient("127.0.0.1", vision.port))
    frames = Frames(home.core.ingest, home.core.orders, watcher)
    for name in "ab":
        frames.pendants[name] = Pendant(
            Source(SourceKind.PENDANT, name, name.upper()), START_MS - 48 * HOUR_MS
        )
    changes = []

    async def on_detector(detector):
        home.core.set_detector_labels(detector.labels)

    async def send(stamp=LIVE, data=None, pendant="a"):
        return await frames.take(frames.pendants[pendant], stamp, data or image())

    async def settle():
        counts = frames.counts
        await until(
            lambda: counts.received == counts.looked_at + counts.skipped + counts.unreadable
        )

    async def photo(**query):
        return await take_photo(home.core.ingest, watcher, image(), **query)

    tasks = [
        asyncio.create_task(watcher.watch(on_detector, changes.append)),
        asyncio.create_task(frames.look_at_live_frames()),
    ]
    await watcher.require_available()
    yield SimpleNamespace(
        scheduler=watcher, frames=frames, send=send, settle=settle, photo=photo, changes=changes
    )
    for task in tasks:
        assert task.cancel()
    await asyncio.wait(tasks)

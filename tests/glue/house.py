"""A camera whose picture a test chooses, and what a person does with one."""

import io
import random
import time
from dataclasses import replace
from functools import cache

import pytest
from homeassistant.components.camera import Camera
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from PIL import Image, ImageDraw
from pytest_homeassistant_custom_component.common import setup_test_component_platform

from custom_components.loci.loci_core.ingest import cameras as looking
from custom_components.loci.loci_core.ingest import trackers
from custom_components.loci.loci_core.vision import scheduler
from tests.fake_vision import until

CAMERA = "camera.worktop"


@cache
def scene(size=(320, 240), *, cup=True, kind="JPEG"):
    """A busy view, with something where the fake detector's cup is."""
    picture, chance = Image.new("RGB", (320, 240), "tan"), random.Random(1)
    draw = ImageDraw.Draw(picture)
    for _ in range(150):
        x, y = chance.randrange(320), chance.randrange(240)
        draw.rectangle((x, y, x + 25, y + 18), tuple(chance.choices(range(60, 220), k=3)))
    if cup:
        draw.ellipse((96, 120, 128, 149), "black", "white", 4)
    picture.resize(size, Image.Resampling.NEAREST).save(file := io.BytesIO(), kind)
    return file.getvalue()


class TestableCamera(Camera):
    __test__ = False
    _attr_name = "Worktop"
    _attr_unique_id = "worktop"

    def __init__(self):
        super().__init__()
        self.snapshot = scene()
        self.asked = 0

    async def async_camera_image(self, width=None, height=None):
        self.asked += 1
        return await self.snapshot() if callable(self.snapshot) else self.snapshot


class House:
    def __init__(self, user, camera, vision, skip):
        self.user, self.hass, self.camera, self.vision = user, user.hass, camera, vision
        self.skip = skip

    @property
    def data(self):
        return self.user.entry.runtime_data

    async def add_camera(self, **fields):
        result = await self.user.add("camera", entity_id=CAMERA, **fields)
        assert result["type"] == "create_entry", result
        await until(lambda: self.data.cameras[CAMERA].counts)
        await self.hass.async_block_till_done()

    async def look(self, times=1, apart_s=10):
        for _ in range(times):
            self.skip(apart_s)
            await self.data.cameras[CAMERA].look()
        await self.hass.async_block_till_done()

    async def show(self, *detections, cup):
        self.camera.snapshot, self.vision.detections = scene(cup=cup), list(detections)
        # A jump of the loop's clock times out a health check that is under way.
        await until(lambda: self.data.scheduler.available)
        await self.look(6)

    async def reconfigure(self, kind, **data):
        [subentry] = self.user.entry.get_subentries_of_type(kind)
        flows = self.hass.config_entries.subentries
        context = {"source": "reconfigure", "subentry_id": subentry.subentry_id}
        form = await flows.async_init((self.user.entry.entry_id, kind), context=context)
        result = await flows.async_configure(form["flow_id"], data)
        await self.hass.async_block_till_done()
        return result


@pytest.fixture
def skip(monkeypatch):
    """Lets some seconds pass on LOCI's clocks. The loop's timers go on as they were."""
    ahead_s, now_ns, steady_ns = [0.0], time.time_ns, time.monotonic_ns

    def skip(seconds):
        ahead_s[0] += seconds

    monkeypatch.setattr(time, "time_ns", lambda: now_ns() + int(ahead_s[0] * 1e9))
    monkeypatch.setattr(time, "monotonic_ns", lambda: steady_ns() + int(ahead_s[0] * 1e9))
    monkeypatch.setattr(time, "time", lambda: time.time_ns() / 1e9)
    return skip


@pytest.fixture
async def worktop(hass):
    """Ask for it before `user`, whose client freezes the routes."""
    setup_test_component_platform(hass, "camera", [camera := TestableCamera()])
    assert await async_setup_component(hass, "camera", {"camera": {"platform": "test"}})
    for name in ("Kitchen", "Hall"):
        ar.async_get(hass).async_create(name)
    await hass.async_block_till_done()
    er.async_get(hass).async_update_entity(CAMERA, area_id="kitchen")
    return camera


@pytest.fixture
def house(worktop, user, vision, skip, monkeypatch):
    answer = vision._answer

    async def with_the_frame_as_picture(request):
        reply = await answer(request)
        return replace(reply, payload=request.payload) if reply.payload else reply

    monkeypatch.setattr(vision, "_answer", with_the_frame_as_picture)
    monkeypatch.setattr(scheduler, "CHECK_INTERVAL_S", 10**6)
    monkeypatch.setattr(looking, "FOLLOW_UPS_S", (1000, 1000, 1000))
    monkeypatch.setattr(trackers, "SETTLE_S", 0)
    return House(user, worktop, vision, skip)

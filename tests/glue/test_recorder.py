"""What an uneventful hour costs the real recorder."""

import time
from datetime import timedelta

import pytest
from homeassistant.components.recorder.util import session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)
from sqlalchemy import text

from custom_components.loci.loci_core.ingest import cameras as looking
from tests.fake_vision import until
from tests.glue.house import CAMERA, scene

TABLES = ("states", "state_attributes", "events", "event_data")
STEP_S = 20


@pytest.fixture
async def mock_recorder_before_hass(async_test_recorder):
    """The recorder's fixtures have to come before Home Assistant's."""


def rows(hass):
    with session_scope(hass=hass, read_only=True) as sql:
        return {t: sql.execute(text(f"SELECT count(*) FROM {t}")).scalar() for t in TABLES}


async def test_an_hour_of_unchanged_frames_adds_at_most_60_rows(
    hass, recorder_mock, house, monkeypatch
):
    # Every clock goes forward with the wall clock, so that each timer runs as often as it would.
    ahead_s, monotonic = [0], time.monotonic
    monkeypatch.setattr(looking, "FOLLOW_UPS_S", (2, 3, 5))
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + ahead_s[0])
    monkeypatch.setattr(dt_util, "utcnow", lambda: dt_util.utc_from_timestamp(time.time()))

    async def go_on(seconds):
        for _ in range(seconds // STEP_S):
            house.skip(STEP_S)
            ahead_s[0] += STEP_S
            await house.user.frame(scene(), battery=80)
            await until(lambda: counts.looked_at == counts.received)
            await until(lambda: not house.data.cameras[CAMERA]._one_at_a_time.locked())
            hass.states.async_set("sensor.tag", "hall")
            await hass.async_block_till_done()
        await async_wait_recording_done(hass)
        return await recorder_mock.async_add_executor_job(rows, hass)

    # The pendant and the camera see the same kinds of thing, in two rooms.
    counts = house.data.frames.counts
    hass.states.async_set("sensor.room", "hall")
    hass.states.async_set("sensor.tag", "hall")
    await house.add_camera()
    for thing in ("cup", "bowl", "table"):
        await house.user.add("thing", name=thing)
    await house.user.add("thing", name="keys", tracker="sensor.tag")
    before = await go_on(60)
    after = await go_on(3600)
    assert house.camera.asked > 50
    assert 0 < sum(after.values()) - sum(before.values()) <= 60
    for thing in ("cup", "keys"):
        shown = dt_util.parse_datetime(hass.states.get(f"sensor.{thing}_last_seen").state)
        assert dt_util.utcnow() - shown < timedelta(minutes=36)

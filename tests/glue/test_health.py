import asyncio
import subprocess
import sys
import time
from pathlib import Path

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.loci import backup
from custom_components.loci.health.store import CHECK_INTERVAL
from tests.damage import spoil_all
from tests.fake_vision import until


@pytest.fixture
def store(hass):
    return Path(hass.config.path("loci", "memory.db"))


async def checked(hass):
    async_fire_time_changed(hass, dt_util.utcnow() + CHECK_INTERVAL)
    await hass.async_block_till_done(wait_background_tasks=False)
    await hass.async_block_till_done()
    return {issue for domain, issue in ir.async_get(hass).issues if domain == "loci"}


def sql(entry, statement):
    entry.runtime_data.companion.store.database.fetch(statement)


async def test_a_wearer_hears_of_damage_which_is_not_set_aside_over_and_over(
    hass, entry, user, voice, store
):
    for repairs in ({"memory_lost"}, {"memory_lost", "store_unusable"}):
        await user.call("put", thing="keys", place="hall")
        sql(entry, "UPDATE stays SET newest = '{'")
        asked = await voice.ask("where are my keys")
        assert (asked.status, asked.headers["X-Loci-Kind"]) == (200, "fault")
        assert "my memory is damaged" in asked.answer
        assert await checked(hass) == repairs
    assert len(await asyncio.to_thread(lambda: [*store.parent.glob("damaged-*")])) == 1


async def test_a_private_room_that_may_be_forgotten_pauses_the_pendants(hass, entry, user, store):
    hass.states.async_set("sensor.room", "hall")
    await user.choose(private_areas=[ar.async_get(hass).async_create("Bathroom").id])
    await hass.config_entries.async_unload(entry.entry_id)
    spoil_all(store)
    assert await hass.config_entries.async_setup(entry.entry_id)
    assert await checked(hass) == {"memory_lost", "pendants_paused"}
    assert hass.states.get("switch.mum_s_pendant_pause").state == "on"


async def test_a_wearer_hears_that_a_telling_found_no_room(hass, entry, user, voice):
    sql(entry, "PRAGMA max_page_count = 1")
    for number in range(1, 200):
        told = await voice.ask(f"I put my hat in drawer {number}")
        if not told.answer.startswith("OK"):
            break
    assert "because my storage is full" in told.answer
    for later in range(number, 200):  # A user's row is shorter, so one more may fit.
        if not (said := await user.say(f"I put my hat in drawer {later}")).startswith("OK"):
            break
    assert "because my storage is full" in said
    assert (await user.find("hat"))["place"] == f"drawer {later - 1}"


async def test_a_room_sensor_is_still_followed_after_the_clock_is_put_back(
    hass, entry, user, monkeypatch
):
    error_s, now_ns = [0], time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: now_ns() + error_s[0] * 10**9)
    monkeypatch.setattr(time, "time", lambda: time.time_ns() / 1e9)
    error_s[0] = 10**8
    await checked(hass)
    hass.states.async_set("sensor.room", "Kitchen")
    error_s[0] = 0
    assert await checked(hass) == set()
    await until(lambda: entry.runtime_data.scheduler.available)
    await user.show()
    assert (await user.find())["place"] == "Kitchen"


async def test_a_reload_leaves_the_file_alone_while_a_backup_copies_it(hass, entry, user, store):
    await backup.async_pre_backup(hass)
    whole = await asyncio.to_thread(store.read_bytes)
    await user.call("put", thing="keys", place="hall")
    assert await hass.config_entries.async_reload(entry.entry_id)
    await user.call("forget", thing="hat")
    assert await asyncio.to_thread(store.read_bytes) == whole
    await backup.async_post_backup(hass)
    assert b"keys" in await asyncio.to_thread(store.read_bytes)


async def test_a_backup_does_not_cost_the_file_its_locks(hass, user, store):
    """With no lock on it, the next program to close the file deletes its log."""
    await backup.async_pre_backup(hass)
    await asyncio.to_thread(store.read_bytes)
    await backup.async_post_backup(hass)
    lock = "import fcntl, sys; fcntl.lockf(open(sys.argv[1], 'r+'), fcntl.LOCK_EX | fcntl.LOCK_NB)"
    other = await asyncio.to_thread(
        subprocess.run, [sys.executable, "-c", lock, store], capture_output=True, check=False
    )
    assert b"BlockingIOError" in other.stderr


async def test_a_frame_that_waits_for_vision_is_refused_when_the_entry_unloads(
    hass, entry, user, vision
):
    asked, answer = asyncio.Event(), vision._answer

    async def never(request):
        asked.set()
        await asyncio.Event().wait()

    vision._answer = never
    assert await hass.config_entries.async_reload(entry.entry_id)
    await asked.wait()
    scheduler = entry.runtime_data.scheduler
    sent = asyncio.create_task(user.photo())
    await until(lambda: scheduler._checked._waiters)
    vision._answer = answer
    await hass.config_entries.async_unload(entry.entry_id)
    assert (await asyncio.wait_for(sent, 20)).status == 503

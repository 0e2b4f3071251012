import json
import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import yaml
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed
from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)

from custom_components import loci
from tests.fake_vision import until

FOLDER = Path(loci.__file__).parent


async def repairs_after(hass, seconds):
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=seconds))
    await hass.async_block_till_done()
    return [i.translation_key for i in ir.async_get(hass).issues.values() if i.domain == "loci"]


async def test_with_vision_down_a_repair_says_so_and_clears_itself(hass, entry, user, vision):
    await user.photo(place="kitchen")
    await vision.stop()
    assert await hass.config_entries.async_reload(entry.entry_id)
    reply = await user.frame()
    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert (await reply.json())["error"] == "vision_down"
    assert "In the kitchen" in await user.say("where is my cup")
    assert await repairs_after(hass, 1) == []
    assert await repairs_after(hass, 11) == ["vision_down"]

    await vision.start()
    await until(lambda: entry.runtime_data.scheduler.available)
    assert await repairs_after(hass, 0) == []
    assert (await user.frame()).status == 202


async def test_unloading_takes_the_repair_away(hass, entry, vision):
    await vision.stop()
    await until(lambda: not entry.runtime_data.scheduler.available)
    assert await repairs_after(hass, 11) == ["vision_down"]
    await hass.config_entries.async_unload(entry.entry_id)
    assert await repairs_after(hass, 0) == []


def make_foreign(path):
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA application_id = 7")


def make_newer(path):
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("UPDATE schema_versions SET version = 99 WHERE component = 'memory'")


@pytest.mark.parametrize(("spoil", "cause"), [(make_foreign, "another"), (make_newer, "newer")])
async def test_a_sound_store_that_is_not_ours_is_left_as_it_is(hass, entry, tmp_path, spoil, cause):
    await hass.config_entries.async_unload(entry.entry_id)
    store = tmp_path / "loci" / "memory.db"
    spoil(store)
    before = store.read_bytes()
    assert not await hass.config_entries.async_setup(entry.entry_id)
    assert entry.state is ConfigEntryState.SETUP_ERROR
    assert cause in entry.error_reason_translation_placeholders["cause"].split("memory.db", 1)[1]
    assert store.read_bytes() == before
    assert await repairs_after(hass, 0) == ["store_unusable"]
    await hass.config_entries.async_remove(entry.entry_id)
    assert await repairs_after(hass, 0) == []


async def test_old_sightings_are_summarised_in_time(hass, entry, user, tmp_path):
    for second in range(3):
        await user.photo(place="loft", taken_at=f"2020-01-01T00:00:0{second}Z")
    sightings = entry.runtime_data.companion.memory.things.sightings.states
    assert len(sightings.query(limit=99)) == 9
    async_fire_time_changed(hass, dt_util.utcnow() + loci.TIDY_INTERVAL)
    await until(lambda: len(sightings.query(limit=99)) < 9)
    assert (await user.find())["place"] == "loft"


async def test_diagnostics_count_frames_and_name_nothing(hass, hass_client, entry, user):
    await user.call("put", thing="passport", place="safe")
    await user.show(2)
    diagnostics = await get_diagnostics_for_config_entry(hass, hass_client, entry)
    counted = {name: count for name, count in diagnostics["frames"].items() if count}
    assert counted == {"received": 2, "looked_at": 2, "unchanged": 1}
    assert diagnostics["vision"]["available"]
    assert not re.search("passport|safe|Mum|token", json.dumps(diagnostics))


def test_every_action_and_field_is_described():
    texts = json.loads((FOLDER / "translations" / "en.json").read_text())["services"]
    actions = yaml.safe_load((FOLDER / "services.yaml").read_text())
    icons = json.loads((FOLDER / "icons.json").read_text())["services"]
    assert icons.keys() == actions.keys()
    assert {name: text.get("fields", {}).keys() for name, text in texts.items()} == {
        name: (action or {}).get("fields", {}).keys() for name, action in actions.items()
    }

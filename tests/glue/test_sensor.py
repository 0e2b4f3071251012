import time
from datetime import timedelta

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from custom_components.loci.loci_core.pendants.pendant import Pendant

SENSOR = "sensor.cup_last_seen"


async def test_only_a_followed_thing_has_a_sensor(hass, entry, user):
    await user.photo(place="kitchen", taken_at="2026-01-02T03:04:05+00:00")
    assert [name for name in hass.states.async_entity_ids() if "cup" in name] == []
    await user.add("thing", name="cup")
    state = hass.states.get(SENSOR)
    assert state.state == "2026-01-02T03:04:05+00:00"
    assert (state.attributes["place"], state.attributes["certainty"]) == ("kitchen", "sure")

    assert (await user.add("thing", name="my mugs"))["reason"] == "already_configured"
    assert (await user.add("thing", name="?"))["errors"] == {"name": "invalid_name"}
    assert (await user.add("thing", name="my wife"))["errors"] == {"name": "person"}
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert hass.states.get(SENSOR).state == state.state

    hass.config_entries.async_remove_subentry(entry, list(entry.subentries)[1])
    await hass.async_block_till_done()
    assert [name for name in hass.states.async_entity_ids() if "cup" in name] == []


async def test_a_telling_shows_at_once_but_only_for_that_very_thing(hass, user):
    await user.add("thing", name="keys")
    for thing, place, shown in [("Dad's keys", "car", None), ("keys", "hall", "hall")]:
        await user.call("put", thing=thing, place=place)
        await hass.async_block_till_done()
        assert hass.states.get("sensor.keys_last_seen").attributes["place"] == shown


async def test_frames_write_state_only_for_news_and_then_catch_up(hass, user, monkeypatch):
    monkeypatch.setattr(Pendant, "admit_live_frame", lambda *_: None)
    await user.add("thing", name="cup")
    events = async_capture_events(hass, "state_changed")

    def written():
        states = [event.data["new_state"] for event in events if event.data["entity_id"] == SENSOR]
        return [(state.attributes["place"], state.attributes["certainty"]) for state in states]

    for room in ("kitchen", "hall") * 3:
        hass.states.async_set("sensor.room", room)
        await hass.async_block_till_done()
        await user.show(5)
    assert written() == [("kitchen", "maybe"), ("kitchen", "sure"), ("hall", "sure")]

    later_ms = int(time.time() * 1000) + 30_000
    monkeypatch.setattr(user.entry.runtime_data.companion.ingest, "clock", lambda: later_ms)
    await user.show(1)
    assert len(written()) == 3
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=6))
    await hass.async_block_till_done()
    assert dt_util.parse_datetime(hass.states.get(SENSOR).state).timestamp() == later_ms // 1000


async def test_a_followed_variety_is_not_just_any_of_its_kind(hass, user):
    for name in ("red mug", "blue mug"):
        assert (await user.add("thing", name=name))["type"] == "create_entry"
    await user.photo(place="garage")
    await user.call("put", thing="blue mug", place="shed")
    await hass.async_block_till_done()
    places = [
        hass.states.get(f"sensor.{c}_mug_last_seen").attributes["place"] for c in ("red", "blue")
    ]
    assert places == [None, "shed"]

import asyncio

import pytest
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util

from custom_components.loci.loci_core.ingest import trackers
from tests.glue.house import CAMERA

TAG = "sensor.tag_area"
DAY_S = 86_400


@pytest.fixture
async def report(hass, house, monkeypatch):
    """Has the keys' tracker write a state, if one is given, and returns the answer."""

    async def report(state=None):
        if state is not None:
            house.skip(1)
            hass.states.async_set(TAG, state)
        await asyncio.sleep(0.15)
        await hass.async_block_till_done()
        return await house.user.find("keys")

    monkeypatch.setattr(trackers, "REFRESH_S", 0.01)
    hass.states.async_set(TAG, "kitchen")
    await house.user.add("thing", name="keys", tracker=TAG)
    await report()
    return report


async def test_a_tracked_thing_is_in_one_room_and_the_answer_names_its_source(hass, report):
    found = await report("Hall")
    assert found["speech"].startswith("Your keys: in the hall, seen")
    assert found["details"].endswith("That is from their tracker.")
    assert (found["source"], found["certainty"], len(found["stays"])) == ("tracker", "sure", 1)
    assert hass.states.get("sensor.keys_place").state == "Hall"
    await report("kitchen")
    assert hass.states.get("sensor.keys_place").state == "Kitchen"


async def test_last_seen_is_the_last_report_and_not_now(house, report):
    first = (await report())["last_seen"]
    house.skip(DAY_S)
    assert (await report())["last_seen"] == first
    again = (await report("kitchen"))["last_seen"]
    assert (dt_util.parse_datetime(again) - dt_util.parse_datetime(first)).days == 1


@pytest.mark.parametrize("state", ["unavailable", "unknown", "not_home", "3.5"])
async def test_a_tracker_with_no_room_leaves_the_last_known_place(house, report, state):
    before = await report()
    house.skip(DAY_S)
    found = await report(state)
    assert (found["place"], found["last_seen"]) == ("Kitchen", before["last_seen"])
    assert found["speech"].endswith("The tracker has given no room since.")
    assert not (await report("kitchen"))["stays"][0]["lost"]


async def test_a_state_restored_at_a_restart_is_no_sighting(hass, house, report):
    before = await report()
    assert await hass.config_entries.async_unload(house.user.entry.entry_id)
    house.skip(DAY_S)
    hass.states.async_set(TAG, "kitchen")
    assert await hass.config_entries.async_setup(house.user.entry.entry_id)
    assert (await report())["last_seen"] == before["last_seen"]


async def test_a_telling_stands_until_the_room_changes_and_is_still_given(house, report):
    await house.user.call("put", thing="keys", place="cutlery drawer")
    assert (await report("kitchen"))["place"] == "cutlery drawer"
    found = await report("hall")
    assert [stay["place"] for stay in found["stays"]] == ["Hall", "cutlery drawer"]


async def test_a_private_room_is_not_remembered(hass, house, report):
    hass.config_entries.async_update_entry(house.user.entry, options={"private_areas": ["hall"]})
    await hass.async_block_till_done()
    found = await report("hall")
    assert (found["place"], found["stays"][0]["lost"]) == ("Kitchen", True)


async def test_what_is_forgotten_comes_back_only_with_a_new_report(hass, house, report):
    house.skip(1)
    await house.user.call("forget", thing="keys")
    assert await hass.config_entries.async_reload(house.user.entry.entry_id)
    assert (await report())["place"] is None
    assert (await report("kitchen"))["place"] == "Kitchen"


async def test_a_missing_tracker_needs_a_repair_until_another_is_picked(hass, house, report):
    hass.states.async_remove(TAG)
    await report()
    [issue] = ir.async_get(hass).issues.values()
    assert issue.translation_key == "tracker_missing"
    refused = await house.reconfigure("thing", tracker="sensor.keys_place")
    assert refused["errors"] == {"tracker": "own_entity"}
    hass.states.async_set("sensor.other", "hall")
    await house.reconfigure("thing", tracker="sensor.other")
    assert (await report())["place"] == "Hall"
    assert not ir.async_get(hass).issues
    await house.reconfigure("thing")
    assert (await report())["stays"][0]["lost"]


async def test_a_flit_changes_no_sensor_and_a_move_does(hass, house, report, monkeypatch):
    async def hold(state, seconds):
        await report(state)
        monkeypatch.setattr(hass.loop, "time", lambda was=hass.loop.time: was() + seconds)
        house.skip(seconds)
        await report()
        return hass.states.get("sensor.keys_place")

    monkeypatch.setattr(trackers, "SETTLE_S", 25)
    assert await hass.config_entries.async_reload(house.user.entry.entry_id)
    await house.user.call("put", thing="keys", place="cutlery drawer")
    before = await hold("kitchen", 1)
    for state in ("hall", "kitchen", "unavailable", "kitchen"):
        assert await hold(state, 10) is before
    assert (await hold("hall", 26)).state == "Hall"


UNSUITABLE = {
    CAMERA: {},
    "light.lamp": {},
    "binary_sensor.door": {},
    "media_player.radio": {},
    "sensor.distance": {"unit_of_measurement": "m"},
    "sensor.steps": {"state_class": "total"},
    "sensor.seen": {"device_class": "timestamp"},
}
SUITABLE = {
    "sensor.bermuda": {"device_class": "bermuda__custom_device_class"},
    "sensor.choice": {"device_class": "enum"},
    "input_select.room": {},
    "device_tracker.tag": {},
}


async def test_only_what_can_give_a_room_is_offered_and_taken(hass, house):
    for entity_id, attributes in (UNSUITABLE | SUITABLE).items():
        hass.states.async_set(entity_id, "idle", attributes)
    for kind, field in (("thing", "tracker"), ("pendant", "place_entity")):
        for entity_id in UNSUITABLE:
            form = await house.user.add(kind, name="keys", **{field: entity_id})
            assert form["errors"] == {field: "gives_no_room"}
        picker = form["data_schema"].schema[field].serialize()["selector"]["entity"]
        offered = set(hass.states.async_entity_ids(picker["filter"][0]["domain"]))
        assert offered - set(picker["exclude_entities"]) == SUITABLE.keys()
        for entity_id in SUITABLE:
            assert not (await house.user.add(kind, name="keys", **{field: entity_id})).get("errors")


async def test_a_saved_tracker_that_gives_no_room_stores_nothing(hass, house, report):
    entry = house.user.entry
    [keys] = entry.get_subentries_of_type("thing")
    hass.config_entries.async_update_subentry(entry, keys, data={**keys.data, "tracker": CAMERA})
    found = await report()
    assert [(stay["place"], stay["lost"]) for stay in found["stays"]] == [("Kitchen", True)]
    [issue] = ir.async_get(hass).issues.values()
    assert issue.translation_key == "tracker_unsuitable"
    await house.reconfigure("thing", tracker=TAG)
    assert not ir.async_get(hass).issues

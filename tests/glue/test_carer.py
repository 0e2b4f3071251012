"""What a carer sets up in Home Assistant, and hears from it."""

import time
from datetime import timedelta

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.glue.test_automations import automate, no_timers_left, run, use  # noqa: F401


async def test_a_call_for_help_reaches_an_automation(hass, user, voice):
    ar.async_get(hass).async_create("Hall")
    hass.states.async_set("sensor.room", "hall")
    runs = async_mock_service(hass, "test", "run")
    said = "{{ trigger.pendant }}, {{ trigger.place }}, {{ trigger.area_id }}: {{ trigger.text }}"
    action = {"action": "test.run", "data": {"said": said}}
    await automate(hass, {"triggers": {"trigger": "loci.distress"}, "actions": action})
    await voice.ask("Where is my cup?")
    assert (await voice.ask("I've fallen.")).answer.startswith("I cannot get help")
    await hass.async_block_till_done()
    assert [each.data["said"] for each in runs] == ["Mum's pendant, Hall, hall: I've fallen."]


async def test_a_wearer_is_spared_assists_apologies(user, voice):
    await user.change_pendant(pass_to_assist=True)
    await user.call("put", thing="purse", place="wardrobe")
    assert (await voice.ask("Call my daughter")).answer.startswith("I cannot make calls.")
    assert "in the wardrobe" in (await voice.ask("Put on my purse")).answer
    assert "If you are in trouble" in (await voice.ask("Bananas and custard")).answer
    assert "Sorry" in (await voice.ask("Turn on the gramophone")).answer


async def test_the_pendant_is_asked_after_and_paused_from_a_phone(user):
    assert (await user.say("Is Mum's pendant on?")).startswith("Mum's pendant is not connected.")
    await user.report(Battery=41)
    assert await user.say("Pause Mum's pendant") == "OK, Mum's pendant is paused."
    status = await user.say("Is Mum wearing her pendant?")
    assert status.startswith("Mum's pendant is paused.")
    assert status.endswith("The battery is at 41 percent.")


async def test_a_member_of_the_household_is_no_thing(hass, user):
    hass.states.async_set("person.anna", "home", {"friendly_name": "Anna Smith"})
    await hass.async_block_till_done()
    with pytest.raises(ServiceValidationError):
        await user.call("put", thing="Anna", place="kitchen")


async def test_a_backlog_keeps_its_rooms_over_a_reload(hass, entry, user):
    ar.async_get(hass).async_create("Bathroom")
    await user.choose(private_areas=["bathroom"])
    now = time.time()
    for room, ago_s in (("hall", 900), ("bathroom", 600), ("kitchen", 60)):
        hass.states.async_set("sensor.room", room, timestamp=now - ago_s)
    await hass.async_block_till_done()
    assert await hass.config_entries.async_reload(entry.entry_id)
    await entry.runtime_data.scheduler.require_available()
    places = []
    for seq, ago_s in enumerate((400, 800, 30), 1):
        reply = await user.frame(Backlog=1, Boot="b", Seq=seq, Captured_At=int((now - ago_s) * 1e3))
        assert reply.status == 200
        places.append({stay["place"] for stay in (await user.find())["stays"]})
    assert places[:2] == [set(), {"hall"}]
    assert "kitchen" in places[2]


async def test_wearing_it_to_bed_does_not_count_for_the_next_day(hass, user):
    now, sensor = dt_util.now(), "sensor.worn"
    await use(hass, "not_worn", last_worn=sensor, since=f"{now - timedelta(hours=1):%H:%M}:00")
    for ago, notices in ((timedelta(minutes=70), 1), (timedelta(minutes=50), 0)):
        hass.states.async_set(sensor, (now - ago).isoformat())
        assert len(await run(hass)) == notices

"""What a pendant reports, and the commands and offline answers that it gets."""

from datetime import timedelta

from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
)

from custom_components.loci.loci_core.pendants import pendant
from custom_components.loci.loci_core.pendants import pendant as lens
from custom_components.loci.loci_core.pendants.audio.wav import STREAM_HEADER
from custom_components.loci.loci_core.vision.gate import Flaw
from tests.fake_vision import image
from tests.glue.user import AUTHORISED

SWITCH = "switch.mum_s_pendant_pause"


def states(hass, *names):
    return [hass.states.get(name.replace(".", ".mum_s_pendant_")).state for name in names]


async def test_a_status_reaches_the_entities_and_the_device(hass, entry, user, monkeypatch):
    names = ("binary_sensor.connected", "binary_sensor.problem", "sensor.battery", "sensor.backlog")
    assert states(hass, *names) == ["off", "unknown", "unknown", "unknown"]
    await user.report(Battery=80, Spooled=12, Dropped=3, Faults="no_card", Firmware="1.2")
    assert states(hass, *names) == ["on", "on", "80", "12"]
    assert hass.states.get("binary_sensor.mum_s_pendant_problem").attributes["faults"] == [
        "no_card"
    ]
    assert hass.states.get("sensor.mum_s_pendant_backlog").attributes["dropped"] == 3
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
    assert device.sw_version == "1.2"
    monkeypatch.setattr(pendant, "CONNECTED_MS", 0)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=6))
    await hass.async_block_till_done()
    assert states(hass, "binary_sensor.connected") == ["off"]


async def test_an_upload_writes_few_states(hass, user):
    await user.report(Battery=80, Spooled=100)
    written = async_capture_events(hass, "state_changed")
    for left in reversed(range(0, 100, 5)):
        await user.report(Battery=80 - left % 2, Spooled=left)
    assert [event.data["new_state"].state for event in written][-1:] == ["0"]
    assert len(written) <= 2


async def test_the_switch_orders_a_pause_and_follows_the_button(hass, user, vision):
    await hass.services.async_call("switch", "turn_on", {"entity_id": SWITCH}, blocking=True)
    assert hass.states.get(SWITCH).state == "on"
    await vision.stop()
    [order] = (await (await user.frame(Done=0, Paused=0)).json())["commands"]
    assert order["type"] == "pause"
    assert await user.report(Done=order["number"], Paused=1) == []
    assert hass.states.get(SWITCH).state == "on"
    await user.report(Done=order["number"], Paused=0)
    assert hass.states.get(SWITCH).state == "off"


async def test_a_spoken_pause_turns_the_switch_on(hass, user, voice):
    assert (await voice.ask("Pause")).answer.startswith("OK, paused.")
    await hass.async_block_till_done()
    assert hass.states.get(SWITCH).state == "on"


async def test_the_pack_lists_phrases_and_speaks_each_answer(user, voice):
    async def get(path):
        return await user.client.get(f"/api/loci/v1/{path}", headers=AUTHORISED)

    await user.call("put", thing="keys", place="hall")
    clip, first_phrase, *_ = (await (await get("pack")).text()).splitlines()[2].split("\t")
    assert first_phrase == "where are my keys"
    assert (await (await get(f"pack/{clip}")).read()).startswith(STREAM_HEADER)
    assert "In the hall, since" in voice.mouth.said[-1]
    await user.call("forget", thing="keys")
    gone = await get(f"pack/{clip}")
    assert (gone.status, (await gone.json())["error"]) == (404, "no_clip")
    as_user = {"Authorization": f"Bearer {user.token}"}
    assert (await user.client.get("/api/loci/v1/pack", headers=as_user)).status == 401


async def test_a_covered_lens_is_said_aloud(hass, user, voice, monkeypatch):
    monkeypatch.setitem(lens.COVERED_AFTER_MS, Flaw.DARK, 0)
    black = image(spread=0)
    tone, notice = (await (await user.frame(black)).json())["commands"]
    assert tone == {"type": "tone", "name": "covered"}
    assert (await (await user.client.get(notice["url"], headers=AUTHORISED)).read())[44:]
    assert "lens may be covered" in voice.mouth.said[-1]
    assert (await (await user.frame(black)).json())["commands"] == []
    assert states(hass, "binary_sensor.problem") == ["on"]


async def test_away_from_home_the_wearers_zone_is_the_place(hass, user):
    await user.change_pendant(wearer="person.mum")
    hass.states.async_set("person.mum", "Work", {"latitude": 52.1, "longitude": 4.2})
    await user.show()
    found = await user.find()
    assert (found["place"], found["latitude"], states(hass, "sensor.place")) == (
        "Work",
        52.1,
        ["Work"],
    )
    assert "At Work, " in found["speech"]

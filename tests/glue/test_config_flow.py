import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers.service_info.hassio import HassioServiceInfo
from wyoming.event import Event

from tests.fake_vision import FakeVision


async def start(hass, source="user", data=None):
    return await hass.config_entries.flow.async_init("loci", context={"source": source}, data=data)


async def submit(hass, result, **data):
    result = await hass.config_entries.flow.async_configure(result["flow_id"], data)
    await hass.async_block_till_done()
    return result


async def discover(hass, vision):
    config = {"host": "127.0.0.1", "port": vision.port, "addon": "LOCI Vision"}
    return await start(hass, "hassio", HassioServiceInfo(config, "LOCI Vision", "vision", "uuid"))


async def test_the_connection_is_tested_and_a_slip_can_be_mended(hass, vision):
    address = {"host": "127.0.0.1", "port": vision.port}
    form = await submit(hass, await start(hass), host="http://my nas")
    assert form["errors"] == {"host": "invalid_host"}
    await vision.stop()
    assert (await submit(hass, form, **address))["errors"] == {"base": "cannot_connect"}
    await vision.start()
    vision.replies["describe"] = Event("info", {"asr": []})
    assert (await submit(hass, form, **address))["errors"] == {"base": "not_vision"}
    vision.replies.clear()
    created = await submit(hass, form, host=f" tcp://127.0.0.1:{vision.port} ")
    assert created["data"] == address
    assert created["result"].state is ConfigEntryState.LOADED


async def test_there_is_only_one_entry_even_from_two_open_dialogs(hass):
    first, second = await start(hass), await start(hass)
    assert (await submit(hass, first))["data"] == {}
    assert (await submit(hass, second))["reason"] == "already_configured"


async def test_the_button_on_the_integrations_page_sets_the_vision_service(hass, vision):
    entry = (await submit(hass, await start(hass)))["result"]
    address = {"host": "127.0.0.1", "port": vision.port}
    assert (await submit(hass, await start(hass), **address))["reason"] == "reconfigure_successful"
    assert (hass.config_entries.async_entries("loci"), entry.data) == ([entry], address)
    form = await start(hass)
    shown = {field: field.description["suggested_value"] for field in form["data_schema"].schema}
    assert (form["step_id"], shown) == ("reconfigure", address)


async def test_the_app_is_discovered(hass, vision):
    form = await discover(hass, vision)
    assert form["description_placeholders"] == {"app": "LOCI Vision"}
    assert (await discover(hass, vision))["reason"] == "already_in_progress"
    await vision.stop()
    assert (await submit(hass, form))["errors"] == {"base": "cannot_connect"}
    await vision.start()
    entry = (await submit(hass, form))["result"]
    assert (entry.data, entry.unique_id) == ({"host": "127.0.0.1", "port": vision.port}, "loci")
    assert (await discover(hass, vision))["reason"] == "already_configured"


async def test_an_app_installed_later_gives_the_entry_its_vision(hass, vision):
    entry = (await submit(hass, await start(hass)))["result"]
    result = await submit(hass, await discover(hass, vision))
    assert result["reason"] == "reconfigure_successful"
    await entry.runtime_data.scheduler.require_available()
    assert entry.runtime_data.scheduler.detector.model == "fake"


async def test_an_ignored_discovery_stays_ignored_but_set_up_by_hand_works(hass, vision):
    await start(hass, "ignore", {"unique_id": "loci", "title": "LOCI"})
    assert (await discover(hass, vision))["reason"] == "already_configured"
    assert (await submit(hass, await start(hass)))["type"] == "create_entry"
    assert len(hass.config_entries.async_entries("loci")) == 1


@pytest.mark.parametrize("with_vision", [True, False])
async def test_reconfigure_changes_vision_and_keeps_the_memory(hass, entry, user, with_vision):
    await user.call("put", thing="passport", place="safe")
    other = FakeVision()
    await other.start()
    address = {"host": "127.0.0.1", "port": other.port} if with_vision else {}
    result = await submit(hass, await entry.start_reconfigure_flow(hass), **address)
    assert (result["reason"], entry.data) == ("reconfigure_successful", address)
    reply = await user.photo()
    await other.stop()
    assert (reply.status, len(other.images)) == ((200, 1) if with_vision else (503, 0))
    found = await user.find("passport")
    assert found["place"] == "safe"
    assert "restart" not in found["details"]

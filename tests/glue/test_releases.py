"""Each release's settings and store, loaded by today's integration."""

import time

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.glue.user import User
from tests.releases.ha_surface import surface
from tests.releases.release import RELEASES, broken, lost

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=str)


def test_every_public_name_is_kept(release):
    assert list(broken(release.read("ha_surface"), surface())) == []


async def test_a_home_carries_on_after_an_update(
    release, hass, hass_admin_user, hass_client_no_auth, vision, skip, tmp_path
):
    home = release.read("home")
    vision.sentence_model = "another model"
    stored = home["entry"]
    release.unpack("memory.db", tmp_path / "loci")
    skip(home["at_ms"] / 1000 - time.time())
    await hass.config.async_set_time_zone(home["time_zone"])
    for name in home["areas"]:
        ar.async_get(hass).async_create(name)
    for subentry in stored["subentries"]:
        if subentry["subentry_type"] == "space":
            subentry["data"]["members"] = [hass_admin_user.id]
    kept = ("domain", "entry_id", "unique_id", "version", "minor_version", "options")
    entry = MockConfigEntry(
        **{key: stored[key] for key in kept},
        data=stored["data"] | {"port": vision.port},
        subentries_data=stored["subentries"],
    )
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()
    user = User(hass, entry, await hass_client_no_auth(), None)

    for action, fields, answer in release.read("actions"):
        now = await user.call(action, hass_admin_user.id, **fields)
        assert list(lost(answer, now, f"{action} {fields}")) == []
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    assert {each.entity_id: each.unique_id for each in entities}.items() >= home["entities"].items()
    assert (await user.find("diary"))["place"] is None
    assert "remember nothing" in await user.say("I put my comb in the bathroom")

    await entry.runtime_data.scheduler.require_available()
    assert (await user.frame(token=home["pendant_token"])).status == 202
    assert hass.states.get("switch.pendant_pause").state == "on"

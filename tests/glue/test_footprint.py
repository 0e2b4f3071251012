"""What LOCI costs a Home Assistant that asks nothing more of it."""

import asyncio
from unittest.mock import patch

from homeassistant.components import persistent_notification
from homeassistant.helpers import entity_registry as er

from tests.fake_vision import BOWL, CUP, TABLE
from tests.glue.blocking import on_the_loop


async def test_a_camera_adds_two_entities_and_no_alert_whatever_it_sees(hass, entry, house):
    def entities():
        registered = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        return {each.entity_id for each in registered}

    before = entities()
    await house.add_camera()
    await house.show(CUP, BOWL, TABLE, cup=True)
    await house.user.call("put", thing="passport", place="desk drawer")
    await house.show(BOWL, TABLE, cup=False)
    assert (await house.user.find())["status"] == "gone"
    assert entities() - before == {"event.kitchen_changes", "switch.loci_pause_worktop"}
    assert persistent_notification._async_get_or_create_notifications(hass) == {}


async def test_a_picture_is_served_only_with_a_login_or_its_own_signature(user, tmp_path):
    await user.photo(place="attic")
    cup, bowl = [(await user.find(thing))["picture"].partition("?") for thing in ("cup", "bowl")]
    login = {"Authorization": f"Bearer {user.token}"}
    replies = [
        await user.client.get("".join(cup)),
        await user.client.get(cup[0], headers=login),
        await user.client.get(cup[0]),
        await user.client.get(f"{cup[0]}?{bowl[2]}"),
    ]
    assert [reply.status for reply in replies] == [200, 200, 401, 401]
    assert {file.relative_to(tmp_path).parts[0] for file in tmp_path.rglob("*.jpg")} == {".cache"}


async def test_the_store_or_a_decoder_on_the_event_loop_fails_a_test(hass, user, blocking_calls):
    await user.photo()
    await user.find()
    assert blocking_calls == set()
    for owner, name, act in (
        (hass, "async_add_executor_job", user.find),
        (asyncio, "to_thread", user.photo),
    ):
        with patch.object(owner, name, on_the_loop):
            await act()
        assert blocking_calls
        blocking_calls.clear()

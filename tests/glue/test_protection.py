"""Protection fails closed, and a repair mends it."""

import time
from datetime import timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.const import MATCH_ALL
from homeassistant.core import callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.loci.const import SIGNAL_MEMORY_UPDATED
from custom_components.loci.helpers.subentries import async_device_of
from custom_components.loci.loci_core.privacy.spaces import Spaces
from custom_components.loci.pendants.devices import DATA_WHEREABOUTS
from custom_components.loci.privacy import protection
from tests.fake_vision import until
from tests.glue.user import AUTHORISED


@pytest.fixture(autouse=True)
async def repair_dialogs(hass, home_assistant):
    assert await async_setup_component(hass, "repairs", {})


def repairs(hass):
    return {i.translation_key: i for i in ir.async_get(hass).issues.values() if i.domain == "loci"}


async def mend(hass, key, *answers):
    """An answer that is a word picks from a menu."""
    flows, issue = repairs_flow_manager(hass), repairs(hass)[key]
    step = await flows.async_init("loci", context={"issue_id": issue.issue_id})
    for answer in answers:
        given = {"next_step_id": answer} if isinstance(answer, str) else answer
        step = await flows.async_configure(step["flow_id"], given)
    await hass.async_block_till_done()
    return step


async def refused(user, place):
    try:
        await user.call("put", thing="soap", place=place)
    except ServiceValidationError as error:
        return "remember nothing" in str(error)
    return False


async def while_disabled(hass, entry, change):
    await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    change()
    await hass.config_entries.async_set_disabled_by(entry.entry_id, None)
    await hass.async_block_till_done()


async def is_looked_at(user, vision, **headers):
    counts, before = user.entry.runtime_data.frames.counts, len(vision.images)
    await user.entry.runtime_data.scheduler.require_available()
    assert (await user.frame(**headers)).ok
    await until(lambda: counts.looked_at + counts.skipped == counts.received)
    return len(vision.images) > before


@pytest.fixture
async def areas(hass, user):
    areas = ar.async_get(hass)
    areas.async_update(areas.async_create("WC").id, name="Washroom")
    hass.states.async_set("sensor.room", "hall")
    await hass.async_block_till_done()
    await user.choose(private_areas=["wc"])
    return areas


async def test_a_renamed_room_keeps_its_old_name_until_that_is_let_go(hass, user, areas):
    assert not repairs(hass)
    areas.async_update("wc", name="Cloakroom")
    await hass.async_block_till_done()
    await mend(hass, "room_renamed", {})
    assert await refused(user, "washroom cabinet")
    assert not repairs(hass)
    areas.async_update("wc", name="Den")
    await hass.async_block_till_done()
    await mend(hass, "room_renamed", {"keep_names": False})
    assert [await refused(user, p) for p in ("washroom", "cloakroom", "den")] == [0, 0, 1]


async def test_saving_the_options_drops_only_a_room_that_was_unticked(hass, user, areas):
    await user.choose(retention_days=30)
    assert await refused(user, "washroom")
    await while_disabled(hass, user.entry, lambda: areas.async_delete("wc"))
    await user.choose(private_areas=[])
    assert await refused(user, "washroom")
    assert list(repairs(hass)) == ["room_deleted"]

    areas.async_create("Washroom")
    await hass.async_block_till_done()
    assert await refused(user, "washroom")
    assert list(repairs(hass)) == ["room_remade"]
    await user.choose(private_areas=[])
    assert not await refused(user, "washroom")
    assert not repairs(hass)


@pytest.mark.parametrize("answer", [{"area": "den"}, {"keep_names": False}])
async def test_a_deleted_room_is_replaced_or_let_go(hass, user, areas, answer):
    areas.async_create("Den")
    areas.async_delete("wc")
    await hass.async_block_till_done()
    assert (await mend(hass, "room_deleted", {}))["errors"] == {"area": "no_area"}
    await mend(hass, "room_deleted", answer)
    await while_disabled(hass, user.entry, lambda: None)
    assert [await refused(user, place) for place in ("washroom", "den")] == ["area" in answer] * 2
    assert not repairs(hass)


async def test_without_its_room_sensor_a_pendant_stores_nothing(hass, user, areas, vision, voice):
    hass.states.async_remove("sensor.room")
    assert not await is_looked_at(user, vision)
    assert list(repairs(hass)) == ["room_sensor"]
    assert "OK" in (await voice.ask("I put my locket in the wardrobe")).answer
    assert "room sensor" in (await voice.ask("Status")).answer
    hass.states.async_set("sensor.room", "not_home")
    assert await is_looked_at(user, vision)
    assert not repairs(hass)


@pytest.mark.parametrize("answers", [("no_sensor", {}), ("sensor", {"place_entity": "sensor.new"})])
async def test_an_unavailable_sensor_holds_frames_at_once_and_later_has_a_repair(
    hass, user, areas, vision, monkeypatch, answers
):
    monkeypatch.setattr(protection, "CHECK_INTERVAL", timedelta(seconds=0.05))
    await while_disabled(hass, user.entry, lambda: None)
    hass.states.async_set("sensor.new", "hall")
    hass.states.async_set("sensor.room", "unavailable")
    assert not await is_looked_at(user, vision)
    assert not repairs(hass)
    monkeypatch.setattr(protection, "UNAVAILABLE_FOR", timedelta(0))
    await until(lambda: repairs(hass))
    await mend(hass, "room_sensor", *answers)
    assert await is_looked_at(user, vision)
    assert not repairs(hass)


@pytest.mark.parametrize("private", [["wc"], []])
async def test_a_saved_sensor_that_cannot_give_a_room_gives_none_and_protects(
    hass, entry, user, areas, vision, private
):
    await user.choose(private_areas=private)
    hass.states.async_set("media_player.radio", "idle")
    [pendant] = entry.get_subentries_of_type("pendant")
    data = {**pendant.data, "place_entity": "media_player.radio"}
    hass.config_entries.async_update_subentry(entry, pendant, data=data)
    await hass.async_block_till_done()
    assert await is_looked_at(user, vision) == (not private)
    assert (await user.find())["place"] is None

    key = "room_sensor_unsuitable"
    refusal = await mend(hass, key, "sensor", {"place_entity": "media_player.radio"})
    assert refusal["errors"] == {"place_entity": "gives_no_room"}
    await mend(hass, key, "sensor", {"place_entity": "sensor.room"})
    for _ in range(2):
        await is_looked_at(user, vision)
    assert (await user.find())["place"] == "hall"
    assert not repairs(hass)


async def test_a_sensor_that_loses_its_wearer_in_a_private_room_still_protects(
    hass, user, areas, vision
):
    for state in ("washroom", "unknown"):
        hass.states.async_set("sensor.room", state)
    assert not await is_looked_at(user, vision)
    hass.states.async_set("sensor.room", "hall")
    assert await is_looked_at(user, vision)


async def test_a_sensor_that_may_have_lost_a_remade_room_is_not_trusted_to_name_it(
    hass, user, areas, vision
):
    areas.async_delete("wc")
    areas.async_create("Washroom")
    hass.states.async_set("sensor.room", "unknown")
    await hass.async_block_till_done()
    assert not await is_looked_at(user, vision)
    await mend(hass, "room_remade", {})
    assert await is_looked_at(user, vision)


async def test_a_sensor_that_is_given_another_id_is_followed(hass, user, areas, vision):
    entities = er.async_get(hass)
    hass.states.async_remove("sensor.room")
    entities.async_get_or_create("sensor", "test", "1", suggested_object_id="room")
    entities.async_update_entity("sensor.room", new_entity_id="sensor.where")
    hass.states.async_set("sensor.where", "washroom")
    await hass.async_block_till_done()
    assert not await is_looked_at(user, vision)
    assert not repairs(hass)


async def test_a_backlog_from_before_a_restart_is_not_stored(hass, user, areas, vision):
    await while_disabled(hass, user.entry, lambda: hass.data.pop(DATA_WHEREABOUTS))
    now_ms, backlog = int(time.time() * 1000), {"backlog": 1, "boot": "b"}
    assert not await is_looked_at(user, vision, seq=1, captured_at=now_ms - 600_000, **backlog)
    assert not await is_looked_at(user, vision, seq=2, **backlog)
    assert await is_looked_at(user, vision, seq=3, captured_at=now_ms, **backlog)


async def refusals(user, *, every_route=True):
    routes = [("GET", "pack"), ("GET", "pack/clip")]
    if every_route:
        routes += [("POST", "status"), ("POST", "ask"), ("GET", "announcements/1")]
    replies = [await user.frame(), await user.frame(backlog=1, boot="old", seq=1)] + [
        await user.client.request(m, f"/api/loci/v1/{r}", headers=AUTHORISED) for m, r in routes
    ]
    return {(reply.status, (await reply.json())["error"]) for reply in replies}


async def test_a_disabled_pendant_is_refused_until_it_is_enabled(hass, entry, user, vision):
    devices = dr.async_get(hass)
    [pendant] = entry.get_subentries_of_type("pendant")
    device = async_device_of(hass, entry, pendant.subentry_id)
    devices.async_update_device(device.id, disabled_by=dr.DeviceEntryDisabler.USER)
    assert await refusals(user) == {(403, "pendant_disabled")}
    await hass.async_block_till_done()
    filmed_ms = int(time.time() * 1000)
    await while_disabled(hass, entry, lambda: None)
    assert await refusals(user) == {(403, "pendant_disabled")}

    await mend(hass, "pendant_disabled", {})
    await is_looked_at(user, vision, backlog=1, boot="b", seq=1, captured_at=filmed_ms)
    assert (await user.find())["status"] == "never_seen"
    await user.show()
    assert (await user.find())["status"] == "found"
    assert not repairs(hass)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=1))  # Its entities return.
    await hass.async_block_till_done()


@pytest.fixture
async def anna(hass, entry, user):
    anna = await hass.auth.async_create_user("Anna", group_ids=["system-users"])
    await user.add("space", name="Mum", members=[anna.id])
    await user.change_pendant(space=space_id(entry), place_entity="sensor.room")
    await user.show()
    await user.call("put", anna.id, thing="diary", place="safe", space="Mum")
    return anna


def space_id(entry):
    return entry.get_subentries_of_type("space")[0].subentry_id


async def diary(user, user_id=None):
    return (await user.call("find", user_id, thing="diary"))["place"]


@pytest.mark.parametrize(
    "how", ["deleted", "deleted while disabled", "user deleted", "deactivated", "unticked"]
)
async def test_a_space_that_nobody_can_reach_stops_its_pendant_and_loses_nothing(
    hass, entry, user, anna, hass_admin_user, how
):
    def delete():
        hass.config_entries.async_remove_subentry(entry, space_id(entry))

    if how == "deleted":
        delete()
    elif how == "deleted while disabled":
        await while_disabled(hass, entry, delete)
    elif how == "user deleted":
        await hass.auth.async_remove_user(anna)
    elif how == "deactivated":
        await hass.auth.async_update_user(anna, is_active=False)
    else:
        flows = hass.config_entries.subentries
        context = {"source": "reconfigure", "subentry_id": space_id(entry)}
        form = await flows.async_init((entry.entry_id, "space"), context=context)
        await flows.async_configure(form["flow_id"], {"name": "Mum", "members": []})
    await hass.async_block_till_done()
    assert await refusals(user, every_route=False) == {(409, "space_closed")}
    assert repairs(hass)["space_closed"].translation_placeholders == {"space": "Mum"}
    assert await diary(user, hass_admin_user.id) is None

    await mend(hass, "space_closed", "members", {"name": "Mum", "members": [hass_admin_user.id]})
    assert (await diary(user, hass_admin_user.id), await diary(user)) == ("safe", None)
    assert (await user.frame()).status == 202
    assert not repairs(hass)


async def test_the_wearer_of_a_stopped_pendant_hears_why_and_can_call_for_help(
    hass, user, anna, voice
):
    calls = []
    note = callback(lambda update: update.call and calls.append(update.call))
    async_dispatcher_connect(hass, SIGNAL_MEMORY_UPDATED, note)
    await hass.auth.async_update_user(anna, is_active=False)
    await hass.async_block_till_done()
    for text in (
        "Where is my diary?",
        "I put my locket in the wardrobe",
        "Forget my diary",
        "Oh dear, that old business with my diary again",
    ):
        assert (await voice.ask(text)).answer.startswith("My memory is closed"), text
    assert (await voice.ask("Help, I have fallen")).headers["X-Loci-Kind"] == "distress"
    await hass.async_block_till_done()
    assert [(call.pendant, call.text) for call in calls] == [("Mum's pendant", None)]

    await hass.auth.async_update_user(anna, is_active=True)
    await hass.async_block_till_done()
    assert "safe" in (await voice.ask("Where is my diary?")).answer
    assert "wardrobe" not in (await voice.ask("Where is my locket?")).answer


async def test_the_repair_clears_when_the_member_is_back(hass, user, anna):
    for is_active in (False, True):
        await hass.auth.async_update_user(anna, is_active=is_active)
        await hass.async_block_till_done()
        assert ((await user.frame()).ok, not repairs(hass)) == (is_active, is_active)


async def test_a_closed_space_is_handed_to_the_household(hass, entry, user, anna):
    await hass.auth.async_remove_user(anna)
    await hass.async_block_till_done()
    await mend(hass, "space_closed", "hand_over", {"space": "household"})
    assert await diary(user) == "safe"
    assert (await user.find())["picture"]
    assert (await user.frame()).status == 202
    assert (repairs(hass), entry.get_subentries_of_type("space")) == ({}, [])


async def test_a_closed_space_is_erased(hass, entry, user, anna, tmp_path):
    hass.config_entries.async_remove_subentry(entry, space_id(entry))
    await hass.async_block_till_done()
    assert list(tmp_path.rglob("*.jpg"))
    await mend(hass, "space_closed", "erase", {}, {"space": "household"})
    assert not [p for p in tmp_path.rglob("*") if p.is_file() and b"diary" in p.read_bytes()]
    assert not list(tmp_path.rglob("*.jpg"))
    assert (await user.frame()).status == 202
    assert not repairs(hass)


async def test_a_space_for_a_pendant_alone_is_open_until_the_pendant_goes(hass, entry, user):
    await user.add("space", name="Mum")
    await user.change_pendant(space=space_id(entry))
    await user.show()
    assert not repairs(hass)
    [pendant] = entry.get_subentries_of_type("pendant")
    hass.config_entries.async_remove_subentry(entry, pendant.subentry_id)
    await hass.async_block_till_done()
    await mend(hass, "space_closed", "erase", {})
    assert not repairs(hass)


async def test_an_empty_space_and_one_with_a_token_need_no_repair(hass, entry, user):
    core = entry.runtime_data.companion

    def fill():
        space, _ = Spaces(core.store.database, core.clock).create("work")
        core.put("badge", "locker", space.audience)

    await hass.async_add_executor_job(fill)
    await user.add("space", name="Mum")
    hass.config_entries.async_remove_subentry(entry, space_id(entry))
    await hass.async_block_till_done()
    assert not repairs(hass)


async def add_again(hass):
    added = await hass.config_entries.flow.async_init("loci", context={"source": "user"})
    added = await hass.config_entries.flow.async_configure(added["flow_id"], {})
    await hass.async_block_till_done()
    return added["result"]


@pytest.mark.parametrize("disabled", [None, ConfigEntryDisabler.USER])
async def test_deleting_loci_keeps_the_memory_and_adding_it_resumes(
    hass, entry, user, anna, areas, tmp_path, disabled
):
    areas.async_update("wc", name="Cloakroom")
    await user.choose(picture_megabytes=700)
    await user.call("put", thing="passport", place="desk")
    await hass.config_entries.async_set_disabled_by(entry.entry_id, disabled)
    await hass.config_entries.async_remove(entry.entry_id)
    notices = persistent_notification._async_get_or_create_notifications(hass)
    assert str(tmp_path / "loci" / "memory.db") in notices["loci_memory_kept"]["message"]

    added = await add_again(hass)
    assert (await user.find("passport"))["place"] == "desk"
    assert (await diary(user, anna.id), await diary(user)) == ("safe", None)
    assert (await user.call("find", anna.id, thing="cup"))["picture"]
    assert [await refused(user, place) for place in ("washroom", "cloakroom")] == [True, True]
    assert added.options["picture_megabytes"] == 700
    assert "loci_memory_kept" not in notices


@pytest.mark.parametrize("text", ["", "{", '{"options": {}, "spaces": {"a": 1}}'])
async def test_a_memory_whose_settings_are_lost_stays_private(
    hass, entry, user, anna, areas, tmp_path, text
):
    await hass.config_entries.async_remove(entry.entry_id)
    (tmp_path / "loci" / "settings.json").write_text(text)
    await add_again(hass)
    assert await refused(user, "washroom cabinet")
    assert (await diary(user, anna.id), await diary(user)) == (None, None)
    await mend(hass, "space_closed", "members", {"name": "Mum", "members": [anna.id]})
    assert await diary(user, anna.id) == "safe"


async def test_what_an_action_is_called_with_reaches_no_recorder(hass, user, anna):
    recorded = []
    hass.bus.async_listen(MATCH_ALL, callback(lambda event: recorded.append(str(event.data))))
    data = {"thing": "locket", "place": "attic", "space": "Mum"}
    await user.call("put", anna.id, **data)
    assert (await user.call("find", anna.id, thing="locket"))["place"] == "attic"
    assert "'service': 'put'" in str(recorded)
    assert "locket" not in str(recorded)


async def test_a_room_chosen_as_soon_as_it_is_made_is_not_taken_for_remade(hass, user, monkeypatch):
    companion = user.entry.runtime_data.companion
    set_areas = companion.set_areas

    def slowly(*given):
        time.sleep(0.2)
        set_areas(*given)

    monkeypatch.setattr(companion, "set_areas", slowly)
    hass.states.async_set("sensor.room", "hall")
    area = ar.async_get(hass).async_create("Washroom")
    await user.choose(private_areas=[area.id])
    await hass.async_block_till_done()
    assert await refused(user, "washroom")
    assert not repairs(hass)

"""Whatever kept a deleted area's id stores nothing, and a repair asks for another area."""

import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from tests.glue.house import CAMERA
from tests.glue.test_protection import mend, repair_dialogs, repairs, while_disabled  # noqa: F401


@pytest.fixture
async def areas(hass, house):
    ar.async_get(hass).async_create("Living room")
    await hass.async_block_till_done()
    return ar.async_get(hass)


def watched(hass):
    return [state.name for state in hass.states.async_all("event")]


@pytest.mark.parametrize("how", ["deleted", "remade", "remade while disabled", "its own area"])
async def test_a_camera_waits_for_another_room(hass, house, areas, how):
    def change():
        areas.async_delete("living_room")
        if "remade" in how:
            assert areas.async_create("Living room").id == "living_room"

    er.async_get(hass).async_update_entity(CAMERA, area_id="living_room")
    await house.add_camera(**({} if how == "its own area" else {"place": "Living room"}))
    if "disabled" in how:
        await while_disabled(hass, house.user.entry, change)
    else:
        change()
    await hass.async_block_till_done()
    asked = house.camera.asked
    for _ in range(2):
        with pytest.raises(HomeAssistantError):
            await house.user.call("look", camera=CAMERA)
        house.skip(3600)
    assert (list(repairs(hass)), house.camera.asked, watched(hass)) == (["camera_area"], asked, [])

    hass.states.async_set("sensor.room", "hall")
    await house.user.choose(private_areas=["kitchen"])
    for area, error in (("kitchen", "private_place"), ("attic", "no_area")):
        assert (await mend(hass, "camera_area", {"area": area}))["errors"] == {"area": error}
    area = "living_room" if "remade" in how else "hall"
    await mend(hass, "camera_area", {"area": area})
    await house.look()
    stays = (await house.user.find())["stays"]
    assert (stays[0]["area_id"], repairs(hass)) == (area, {})


async def test_the_repair_clears_when_the_camera_is_mended_elsewhere(hass, house, areas):
    await house.add_camera(place="Living room")
    areas.async_delete("living_room")
    await hass.async_block_till_done()
    await house.reconfigure("camera", entity_id=CAMERA)
    assert not repairs(hass)
    for area_id, due in ((None, ["camera_area"]), ("hall", [])):
        er.async_get(hass).async_update_entity(CAMERA, area_id=area_id)
        await hass.async_block_till_done()
        assert list(repairs(hass)) == due


@pytest.mark.parametrize(
    ("place", "before", "after"), [("hall", 0, 1), ("kerb", 0, 0), ("spare_room", 1, 1)]
)
async def test_a_place_that_an_earlier_release_kept(hass, house, areas, place, before, after):
    await house.user.add("place", place="Kitchen")
    entry = house.user.entry
    [kept] = entry.get_subentries_of_type("place")
    hass.config_entries.async_update_subentry(entry, kept, data={"place": place})
    await while_disabled(hass, entry, lambda: None)
    assert len(repairs(hass)) == before
    areas.async_delete("hall")
    await hass.async_block_till_done()
    assert len(repairs(hass)) == after


async def test_a_watched_place_waits_for_another_area(hass, house, areas):
    await house.user.add("place", place="Living room")
    areas.async_delete("living_room")
    areas.async_create("Living room")
    await hass.async_block_till_done()
    assert watched(hass) == []
    await mend(hass, "place_area", {"area": "living_room"})
    assert (len(watched(hass)), repairs(hass)) == (1, {})


async def test_a_door_tag_keeps_its_measurements_or_is_taken_down(hass, house, areas):
    assigned = await house.user.call("assign_tag", tag=1, place="Living room", height="1.4 m")
    areas.async_delete("living_room")
    await hass.async_block_till_done()
    await mend(hass, "tag_area", {"area": "hall"})
    assert (await house.user.call("list_tags"))["tags"] == [assigned | {"place": "Hall"}]
    assert not repairs(hass)

    await while_disabled(hass, house.user.entry, lambda: areas.async_delete("hall"))
    assert list(repairs(hass)) == ["tag_area"]
    await hass.services.async_call("loci", "unassign_tag", {"tag": 1}, blocking=True)
    await hass.async_block_till_done()
    assert not repairs(hass)

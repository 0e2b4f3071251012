"""People, floors and areas come from Home Assistant, and the actions and sensors use them."""

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from probatio import Invalid

from tests.glue.user import login


async def person(hass, name, user_id, id_=None):
    id_ = id_ or name.lower()
    about = {"friendly_name": name, "id": id_, "user_id": user_id}
    hass.states.async_set(f"person.{id_}", "home", about)
    await hass.async_block_till_done()


@pytest.fixture
async def family(hass, user):
    ids = {name: (await login(hass, name)).id for name in ("Anna", "Tom")}
    for name, user_id in ids.items():
        await person(hass, name, user_id)
    return ids


async def say(hass, text, user_id):
    result = await conversation.async_converse(hass, text, None, Context(user_id))
    return result.response.speech["plain"]["speech"]


async def test_my_is_the_users_person_even_after_a_change_of_name(hass, user, family):
    await say(hass, "I put my keys on the hall table", family["Anna"])
    await say(hass, "I put my keys in my coat pocket", family["Tom"])
    assert "hall table" in await say(hass, "where are my keys", family["Anna"])
    await person(hass, "Thomas Reed", family["Tom"], "tom")
    found = await user.call("find", family["Tom"], thing="my keys")
    assert (found["owner"], found["place"]) == ("Thomas Reed", "coat pocket")
    assert (await user.call("find", thing="keys", owner="person.anna"))["place"] == "hall table"


async def test_my_is_a_pendants_wearer(hass, entry, user, voice, family):
    [pendant] = entry.get_subentries_of_type("pendant")
    data = {**pendant.data, "wearer": "person.tom"}
    hass.config_entries.async_update_subentry(entry, pendant, data=data)
    await hass.async_block_till_done()
    await voice.ask("I put my glasses on the desk")
    assert (await user.find("glasses"))["owner"] == "Tom"


async def test_contents_follow_floors_and_a_remade_area(hass, user):
    areas, floor = ar.async_get(hass), fr.async_get(hass).async_create("Basement", level=-1)
    area = areas.async_create("Workshop", floor_id=floor.floor_id)
    await hass.async_block_till_done()
    await user.call("put", thing="fuses", place="Workshop / box 7", quantity=12, owner="Tom")
    [thing] = (await user.call("contents", place="basement"))["things"]
    fields = [thing[name] for name in ("thing", "owner", "quantity", "path")]
    assert fields == ["fuses", "Tom", 12, ["Basement", "Workshop", "box 7"]]

    areas.async_update(area.id, name="Den")
    await hass.async_block_till_done()
    areas.async_delete(area.id)
    assert areas.async_create("Workshop").id == area.id
    await hass.async_block_till_done()
    assert (await user.call("contents", place="Workshop"))["things"] == []
    assert (await user.find("Tom's fuses"))["path"] == ["Den", "box 7"]


async def test_a_sensor_follows_the_box_the_count_and_the_loan(hass, user):
    async def after(text):
        await user.call("ask", text=text)
        await hass.async_block_till_done()
        return hass.states.get("sensor.candles_place")

    await user.add("thing", name="candles")
    await after("I put 6 candles in box 2")
    state = await after("Box 2 is in the loft")
    assert (state.state, state.attributes["path"]) == ("box 2", ["loft", "box 2"])
    assert (await after("I used two candles")).attributes["quantity"] == 4
    state = await after("I lent the candles to Dave")
    assert (state.state, state.attributes["lent_to"]) == ("with Dave", "Dave")


@pytest.mark.parametrize("quantity", ["lots", 1.5, True, "nan", "inf", -1, 10**12])
async def test_a_quantity_that_is_no_count_is_refused(user, quantity):
    with pytest.raises((Invalid, ServiceValidationError)):
        await user.call("put", thing="fuses", place="tin", quantity=quantity)
    assert (await user.find("fuses"))["place"] is None

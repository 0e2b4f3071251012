import pytest
from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import intent


@pytest.fixture
async def carer(hass, hass_admin_user, entry, user):
    """The pendant's memories go to a space, of which this user is the one member."""
    await user.add("space", name="Mum and Anna", members=[hass_admin_user.id])
    [space] = entry.get_subentries_of_type("space")
    await user.change_pendant(space=space.subentry_id, place_entity="sensor.room")
    hass.states.async_set("sensor.room", "boudoir")
    await user.show()
    await user.call("put", hass_admin_user.id, thing="diary", place="safe", space="mum and anna")
    return hass_admin_user.id


async def test_a_second_user_learns_nothing(hass, user, carer, hass_client_no_auth):
    other = await hass.auth.async_create_user("Lodger", group_ids=[GROUP_ID_ADMIN])
    refresh = await hass.auth.async_create_refresh_token(other, "https://example.com/")
    token = hass.auth.async_create_access_token(refresh)
    await user.add("thing", name="cup")

    async def all_told_to(user_id, **heard):
        context = Context(user_id=user_id)
        said = [
            await user.call("find", user_id, thing="cup"),
            await user.call("ask", user_id, text="Where is my diary?"),
            await intent.async_handle(
                hass, "test", "LociFind", {"thing": {"value": "cup"}}, context=context, **heard
            ),
            await conversation.async_converse(hass, "where is my diary", None, context, **heard),
        ]
        return [str(getattr(each, "as_dict", each.__str__)()) for each in said]

    def private(texts):
        return ["boudoir" in text or "in the safe" in text.lower() for text in texts]

    assert private(await all_told_to(carer)) == [True] * 4
    assert private(await all_told_to(other.id)) == private(await all_told_to(None)) == [False] * 4
    assert (
        private(await all_told_to(carer, satellite_id="assist_satellite.hall"))[2:] == [False] * 2
    )
    hass.states.async_remove("sensor.room")
    assert not any(private(str(state) for state in hass.states.async_all()))

    path = (await user.call("find", carer, thing="cup"))["picture"].partition("?")[0]
    for bearer, status in ((user.token, 200), (token, 404), ("", 401)):
        reply = await user.client.get(path, headers={"Authorization": f"Bearer {bearer}"})
        assert reply.status == status
    assert (await user.photo(token=token, space="Mum and Anna")).status == 400
    with pytest.raises(ServiceValidationError, match="no space of that name"):
        await user.call("put", other.id, thing="cup", place="hall", space="Mum and Anna")
    assert not any((await user.call("forget", other.id, everything=True)).values())
    assert (await user.call("find", carer, thing="cup"))["place"] == "boudoir"


async def test_the_wearer_knows_through_the_pendant(user, carer, voice):
    assert "In the safe" in (await voice.ask("Where is my diary?")).answer
    await voice.ask("I put my locket in the wardrobe")
    assert (await user.find("locket"))["status"] == "unknown_thing"
    assert (await user.call("find", carer, thing="locket"))["place"] == "wardrobe"


async def test_a_private_photo_has_a_link_that_works_without_a_login(hass, user, carer):
    assert (await user.photo(place="attic", space="Mum and Anna")).status == 200
    assert (await user.find())["status"] == "never_seen"
    reply = await user.client.post(
        "/api/services/loci/find?return_response",
        json={"thing": "cup"},
        headers={"Authorization": f"Bearer {user.token}"},
    )
    link = (await reply.json())["service_response"]["picture"]
    assert (await user.client.get(link)).content_type == "image/jpeg"
    assert (await user.client.get(link[:-2])).status == 401


@pytest.mark.parametrize("name", ["", "Household", "MUM AND ANNA"])
async def test_a_spaces_name_must_be_its_own(user, carer, name):
    assert (await user.add("space", name=name))["errors"]


async def test_a_private_rooms_frames_reach_no_model(hass, user, vision):
    await user.choose(private_areas=[ar.async_get(hass).async_create("Bathroom").id])
    hass.states.async_set("sensor.room", "bathroom")
    assert (await user.frame()).status == 202
    assert (vision.images, hass.states.get("sensor.mum_s_pendant_place").state) == ([], "unknown")
    refused = await user.photo(place="bathroom")
    assert (refused.status, (await refused.json())["error"]) == (400, "private_place")
    assert (await user.find())["status"] == "never_seen"


async def test_pictures_are_in_the_cache_and_go_with_the_option(user, tmp_path):
    folder = tmp_path / ".cache" / "loci"
    await user.photo()
    assert len(list(folder.rglob("*.jpg"))) == 3
    await user.choose(picture_megabytes=0)
    assert list(folder.rglob("*.jpg")) == []

import html
import re
from datetime import timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from custom_components.loci.loci_core.positions.sheet import tag_sheet
from custom_components.loci.services import tags as tag_services
from tests.glue.user import TOKEN

SHEET = "/api/loci/v1/tags.pdf"
# A tag from 45 cm to the left, right, above and below, through a lens 64 degrees wide.
SLANTED = [
    [[241.4, 145.1], [385.1, 161.4], [385.1, 318.6], [241.4, 334.9]],
    [[254.9, 161.4], [398.6, 145.1], [398.6, 334.9], [254.9, 318.6]],
    [[225.1, 161.4], [414.9, 161.4], [398.6, 305.1], [241.4, 305.1]],
    [[241.4, 174.9], [398.6, 174.9], [414.9, 318.6], [225.1, 318.6]],
]


def notice(hass, name):
    return persistent_notification._async_get_or_create_notifications(hass)[name]["message"]


async def get(user, token, **query):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return await user.client.get(SHEET, params=query, headers=headers)


async def test_the_button_gives_a_link_that_needs_no_token(hass, user):
    hass.config.units = US_CUSTOMARY_SYSTEM
    press = {"entity_id": "button.loci_print_door_tags"}
    await hass.services.async_call("button", "press", press, blocking=True)
    link = re.search(r'<a href="(.*?)" target="_blank">', notice(hass, "loci_tags"))[1]
    reply = await user.client.get(html.unescape(link))
    assert (reply.status, reply.content_type) == (200, "application/pdf")
    assert await reply.read() == tag_sheet("letter")


async def test_the_action_s_link_is_for_that_sheet_and_expires(user, monkeypatch):
    url = (await user.call("print_tags", paper="a4", first=3, count=2))["url"]
    assert await (await user.client.get(url)).read() == tag_sheet("a4", 3, 2)
    monkeypatch.setattr(tag_services, "LINK_LIFE", timedelta(minutes=-1))
    assert (await user.client.get((await user.call("print_tags"))["url"])).status == 401
    with pytest.raises(ServiceValidationError, match="count must be"):
        await user.call("print_tags", count=65)


async def test_the_sheet_is_for_any_user_and_nobody_else(user, hass_read_only_access_token):
    tokens = (hass_read_only_access_token, None, TOKEN)
    assert [(await get(user, token)).status for token in tokens] == [200, 401, 401]


@pytest.mark.parametrize("query", [{"paper": "a3"}, {"first": "x"}, {"count": "0"}])
async def test_a_bad_sheet_names_the_parameter(user, query):
    reply = await get(user, user.token, **query)
    assert (reply.status, (await reply.json())["message"].split()[0]) == (400, *query)


async def test_tags_are_assigned_listed_and_unassigned(hass, user):
    assigned = await user.call("assign_tag", tag=2.0, place="study", height="55 in")
    assert (assigned["tag"], assigned["height_m"]) == (2, 1.397)
    assert await user.call("list_tags") == {"tags": [assigned], "calibrations": []}
    with pytest.raises(ServiceValidationError, match="height must be a length with its unit"):
        await user.call("assign_tag", tag=2, place="study", height=140)
    await hass.services.async_call("loci", "unassign_tag", {"tag": 2}, blocking=True)
    assert (await user.call("list_tags"))["tags"] == []


async def test_a_calibration_says_how_and_then_that_it_is_done(hass, user):
    await hass.services.async_call("loci", "calibrate", blocking=True)
    await hass.async_block_till_done()
    assert "show the camera a door tag" in notice(hass, "loci_calibration")
    for corners in SLANTED:
        tags = [{"id": 0, "corners": corners}]
        await user.call("report", source="*Shelf*", width=640, height=480, tags=tags, detections=[])
    await hass.async_block_till_done()
    done = notice(hass, "loci_calibration")
    assert "*" not in done
    assert re.search(r"\*Shelf\* is calibrated. It sees 64 degrees", html.unescape(done))


async def test_each_download_of_stickers_has_new_codes(hass, user):
    url = (await user.call("print_stickers", paper="Letter"))["url"]
    assert html.escape(url) in notice(hass, "loci_stickers")
    replies = [await user.client.get(url) for _ in range(2)]
    assert [(reply.status, reply.content_type) for reply in replies] == [(200, "image/svg+xml")] * 2
    pages = "".join([await reply.text() for reply in replies])
    assert pages.count('width="215.9mm"') == 2
    assert len(set(re.findall(r">(\w{4})</text>", pages))) == 64


async def test_stickers_need_a_user_and_a_known_paper(user):
    path, headers = "/api/loci/v1/stickers.svg", {"Authorization": f"Bearer {user.token}"}
    assert (await user.client.get(path)).status == 401
    assert (await user.client.get(path, headers=headers)).status == 200
    assert (await user.client.get(f"{path}?paper=a3", headers=headers)).status == 400
    with pytest.raises(ServiceValidationError, match="paper must be a4 or letter"):
        await user.call("print_stickers", paper="a3")

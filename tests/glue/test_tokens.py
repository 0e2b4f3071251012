"""A pendant's token opens the pendant's routes and nothing else, and no other token opens those."""

import re
from datetime import timedelta

import pytest
from homeassistant.components.http.auth import async_sign_path
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.loci.const import API_PATH
from tests.glue.house import CAMERA
from tests.glue.user import TOKEN

PENDANTS = {
    *("POST frames", "POST status", "POST ask"),
    *("GET pack", "GET pack/1", "GET announcements/1"),
}
HOME_ASSISTANTS = [
    *("GET /api/", "GET /api/states", "GET /api/config", "POST /api/services/loci/forget"),
    *("POST /api/conversation/process", "POST /api/mcp", "GET /api/image_proxy/image.cup_picture"),
    f"GET /api/camera_proxy/{CAMERA}",
]


def routes(hass):
    """All that is registered under LOCI's path, so that a new route is tried too."""
    paths = ((route.method, route.resource.canonical) for route in hass.http.app.router.routes())
    return {
        f"{method} {re.sub('{.*}', '1', path.removeprefix(f'{API_PATH}/'))}"
        for method, path in paths
        if path.startswith(API_PATH) and method != "OPTIONS" and not path.endswith("{rest}")
    }


async def opened(client, tried, token, prefix=""):
    found = set()
    for route in tried:
        method, path = route.split()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = await client.request(method, prefix + path, headers=headers)
        if reply.status not in (401, 403):
            found.add(route)
    return found


async def test_each_of_locis_routes_takes_one_kind_of_token(hass, user):
    # The card's one line of script is public, as all of the dashboard's code is.
    assert (await user.client.get(f"{API_PATH}/card.js")).status == 200
    every, prefix = routes(hass) - {"GET card.js"}, f"{API_PATH}/"
    assert every - PENDANTS >= {"POST photos", "GET pictures/1"}
    assert await opened(user.client, every, TOKEN, prefix) == PENDANTS
    assert await opened(user.client, every, user.token, prefix) == every - PENDANTS
    [pendant] = user.entry.get_subentries_of_type("pendant")
    for token in (None, TOKEN[:-1], pendant.data["token_digest"]):
        assert await opened(user.client, every, token, prefix) == set()


async def test_a_users_signed_link_opens_no_pendants_route(hass, user):
    for path, status in (("tags.pdf", 200), ("pack", 401)):
        link = async_sign_path(hass, f"{API_PATH}/{path}", timedelta(hours=1))
        assert (await user.client.get(link)).status == status


@pytest.fixture
async def mcp(hass, worktop):
    assert await async_setup_component(hass, "llm", {})
    server = MockConfigEntry(domain="mcp_server", data={"llm_hass_api": ["assist"]})
    server.add_to_hass(hass)
    assert await hass.config_entries.async_setup(server.entry_id)


async def test_a_pendants_token_opens_nothing_of_home_assistants(mcp, user):
    await user.photo(place="kitchen")
    await user.add("thing", name="cup")
    assert user.hass.states.get("image.cup_picture")
    assert await opened(user.client, HOME_ASSISTANTS, user.token) == set(HOME_ASSISTANTS)
    assert await opened(user.client, HOME_ASSISTANTS, TOKEN) == set()
    in_query = [f"{route}?token={TOKEN}&authSig={TOKEN}" for route in HOME_ASSISTANTS]
    assert await opened(user.client, in_query, None) == set()


@pytest.mark.parametrize(
    ("route", "status", "cause"),
    [
        ("POST photo", 404, "POST photos"),
        ("GET frames", 405, "as a POST"),
        ("PUT pack", 405, "GET"),
    ],
)
async def test_a_wrong_route_or_method_is_named(user, route, status, cause):
    method, path = route.split()
    reply = await user.client.request(method, f"{API_PATH}/{path}")
    assert reply.status == status
    assert cause in (await reply.json())["message"]

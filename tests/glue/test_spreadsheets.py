import pytest
from aiohttp import FormData
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.helpers import area_registry as ar

from custom_components.loci.loci_core.limits import SPREADSHEET_BYTES
from tests.glue.user import login

URL = "/api/loci/v1/things.csv"
SHEET = b"name,location,quantity\nsaw,Garage / Box 1,2\n"


async def send(user, data=None, token=None, **query):
    headers = {"Authorization": f"Bearer {token or user.token}"}
    method = "GET" if data is None else "POST"
    return await user.client.request(method, URL, data=data, params=query, headers=headers)


async def refusal(reply):
    return reply.status, (await reply.json())["error"]


def form(**fields):
    data = FormData(fields)
    data.add_field("file", SHEET, filename="things.csv")
    return data


async def test_a_sheet_goes_in_and_comes_out(hass, user):
    ar.async_get(hass).async_create("Garage")
    await hass.async_block_till_done()
    preview = await (await send(user, SHEET, preview="true")).json()
    assert (preview["added"], (await user.find("saw"))["path"]) == (1, [])
    assert await (await send(user, form())).json() == preview
    assert (await user.find("saw"))["path"] == ["Garage", "Box 1"]
    reply = await send(user)
    assert (reply.content_type, reply.content_disposition.type) == ("text/csv", "attachment")
    assert (await (await send(user, await reply.read())).json())["unchanged"] == 1


async def test_bad_rows_are_named(hass, user):
    await user.choose(private_areas=[ar.async_get(hass).async_create("Bathroom").id])
    reply = await send(user, SHEET + b"soap,Bathroom\n" + b",Loft\n" * 11)
    assert await refusal(reply) == (400, "bad_rows")
    body = await reply.json()
    assert [row["line"] for row in body["bad_rows"]] == list(range(3, 15))
    assert "Row 3: " in body["message"]
    assert "2 more" in body["message"]
    assert (await user.find("saw"))["path"] == []


@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_what_is_refused(user):
    assert await refusal(await send(user, SHEET, preveiw="true")) == (400, "unknown_parameter")
    assert await refusal(await send(user, SHEET, preview="perhaps")) == (400, "bad_field")
    assert await refusal(await send(user, SHEET, space="mine")) == (400, "unknown_space")
    assert await refusal(await send(user, form(preview="true"))) == (400, "bad_body")
    assert await refusal(await send(user, b"")) == (400, "no_header")
    too_large = b" " * (SPREADSHEET_BYTES + 1)
    assert await refusal(await send(user, too_large)) == (413, "sheet_too_large")
    assert (await user.client.put(URL)).headers["Allow"] == "GET, POST"


async def test_who_may_import_and_export(hass, user):
    reader = await login(hass, "Reader", GROUP_ID_READ_ONLY)
    assert await refusal(await send(user, SHEET, reader.token)) == (403, "not_allowed")
    assert (await send(user, token=reader.token)).status == 200
    assert await refusal(await user.client.get(URL)) == (401, "missing_token")
    assert await refusal(await user.client.post(URL, data=SHEET)) == (401, "missing_token")


async def test_a_private_sheet_is_only_for_its_space(hass, user):
    anna = await login(hass, "Anna")
    await user.add("space", name="Anna", members=[anna.id])
    assert (await send(user, SHEET, anna.token, space="anna")).status == 200
    export = await (await send(user, token=anna.token)).read()
    assert b"saw" in export
    assert (await (await send(user, export, anna.token)).json())["unchanged"] == 1
    assert await refusal(await send(user, export)) == (400, "bad_rows")
    assert b"saw" not in await (await send(user)).read()

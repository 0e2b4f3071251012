import base64
import json
import math

import pytest
from homeassistant.exceptions import ServiceValidationError
from wyoming.event import Event

from custom_components.loci.loci_core import limits
from tests.glue.user import JPEG, TOKEN

# Straight before the tag, from 1.5 m. The cup is 0.6 m from the wall and 0.3 m to the right.
TAGS = [{"id": 0, "corners": [[600, 440], [680, 440], [680, 520], [600, 520]]}]
CUP = {"label": "cup", "box": [887, 460, 927, 500], "depth": 900}
SEEN = {"detections": [CUP], "units": "mm", "box_units": "pixels", "focal_px": 800}
REPORT = SEEN | {"width": 1280, "height": 960, "tags": TAGS}
IMAGE = base64.b64encode(JPEG).decode()


async def post(user, body, token=""):
    token = user.token if token == "" else token
    reply = await user.client.post(
        "/api/loci/v1/detections",
        data=json.dumps(body) if isinstance(body, dict) else body,
        headers={"Authorization": f"Bearer {token}"} if token else {},
    )
    return reply.status, await reply.json()


async def assign(user):
    await user.call(
        "assign_tag", tag=0, place="study", height="1.3 m", door_side="left", door_distance="70 cm"
    )


async def test_a_report_is_answered_for_in_the_home_s_units(hass, user, vision):
    await assign(user)
    status, stored = await post(user, REPORT)
    assert (status, stored["place"], vision.images) == (200, "study", [])
    assert "0.6 m in and 1 m to your left from the door" in (await user.find())["details"]
    await hass.config.async_update(unit_system="us_customary")
    await hass.async_block_till_done()
    assert "2 feet in, 3 feet left" in await user.say("where is my cup")


async def test_tags_are_found_in_an_image(user, vision):
    await assign(user)
    view = {"detections": [], "sure_at": 0.9, "width": 1280, "height": 960, "tags": TAGS}
    vision.replies["look"] = Event("view", view)
    _, stored = await post(user, SEEN | {"image": IMAGE})
    assert stored["things"][0]["position"]["in_m"] == pytest.approx(0.6, abs=0.02)
    status, refusal = await post(user, SEEN | {"image": IMAGE, "width": 640, "height": 480})
    assert (status, "1280 x 960" in refusal["message"]) == (400, True)


async def test_only_an_image_needs_vision(user, vision):
    vision.replies["look"] = b"nonsense\n"
    assert (await post(user, SEEN | {"image": IMAGE}))[0] == 503
    assert (await user.find())["status"] == "never_seen"
    assert (await post(user, REPORT))[0] == 200


async def endless():
    for _ in range(limits.REPORT_BYTES // 65536 + 1):
        yield b" " * 65536


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (REPORT | {"detections": [CUP | {"depth": math.nan}]}, 400, "detections[0].depth"),
        (REPORT | {"detections": [CUP | {"box": [0, 0, 1400, 9]}]}, 400, "detections[0].box"),
        (REPORT | {"units": "cubits"}, 400, "units"),
        (SEEN | {"image": "aGVsbG8="}, 415, "image:"),
        (b"cup", 400, "not JSON"),
        (endless, 413, "4 MiB"),
    ],
)
async def test_a_refusal_names_its_cause(user, body, status, words):
    given, refusal = await post(user, body() if callable(body) else body)
    assert (given, words in refusal["message"]) == (status, True)
    assert (await user.find())["status"] == "never_seen"


async def test_only_a_user_may_report(user):
    assert [(await post(user, REPORT, token))[0] for token in (None, TOKEN)] == [401, 401]


async def test_the_action_refuses_as_the_route_does(user):
    with pytest.raises(ServiceValidationError, match=r"detections\[0\].confidence"):
        await user.call("report", place="hall", detections=[{"label": "cup", "confidence": 90}])


async def test_a_report_for_a_space_reaches_only_its_members(user, hass_admin_user):
    await assign(user)
    await user.add("space", name="Mum", members=[hass_admin_user.id])
    beyond = CUP | {"label": "bowl", "depth": 4000}
    status, _ = await post(user, REPORT | {"space": "mum", "detections": [CUP, beyond]})
    assert status == 200
    for thing in ("cup", "bowl"):
        assert (await user.call("find", thing=thing))["status"] == "never_seen"
        assert (await user.call("find", hass_admin_user.id, thing=thing))["status"] == "found"
    with pytest.raises(ServiceValidationError, match="space: You can store in no space"):
        await user.call("report", **REPORT, space="Mum")
    status, refusal = await post(user, REPORT | {"space": "Dad"})
    assert (status, refusal["error"]) == (400, "unknown_space")

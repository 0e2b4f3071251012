import asyncio
import io
import json
import logging

import pytest
from homeassistant.components import persistent_notification
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from PIL import Image

from custom_components.loci.diagnostics import async_get_config_entry_diagnostics
from custom_components.loci.loci_core.errors import LociError
from custom_components.loci.loci_core.ingest import cameras as looking
from tests.fake_vision import BOWL, CUP, TABLE, until
from tests.glue.house import CAMERA, scene

PAUSE = "switch.loci_pause_worktop"


async def test_a_first_look_is_followed_up_and_the_camera_is_named_in_the_answer(
    house, monkeypatch
):
    monkeypatch.setattr(looking, "FOLLOW_UPS_S", (0.01, 0.01))
    await house.add_camera()
    await until(lambda: house.data.cameras[CAMERA].counts.total() == 3)
    found = await house.user.find()
    assert (found["place"], found["certainty"], found["source"]) == ("Kitchen", "sure", "camera")
    assert found["details"].endswith("That is from the Worktop camera.")
    await asyncio.sleep(0.1)
    assert (house.camera.asked, len(house.vision.images)) == (3, 1)


async def test_a_followed_things_picture_needs_its_token_and_goes_when_forgotten(hass, house):
    await house.user.add("thing", name="cup")
    assert "entity_picture" not in hass.states.get("image.cup_picture").attributes
    await house.add_camera()
    link = hass.states.get("image.cup_picture").attributes["entity_picture"]
    await house.look(apart_s=120)
    assert (await house.user.client.get(link)).content_type == "image/jpeg"
    assert (await house.user.client.get(link.partition("?")[0])).status in (401, 403)
    await house.user.call("forget", thing="cup")
    await hass.async_block_till_done()
    assert hass.states.get("image.cup_picture").state == "unknown"
    assert not (await house.user.client.get(link)).ok


async def test_a_camera_looks_on_its_interval(house):
    await house.add_camera(interval_s=1)
    await until(lambda: house.camera.asked == 2)


async def test_motion_gives_a_look_when_it_fires_and_when_it_clears(hass, house):
    hass.states.async_set("binary_sensor.motion", "off")
    await house.add_camera(interval_s=0, motion_entities=["binary_sensor.motion"])
    for state, looks in [("on", 2), ("unavailable", 2), ("off", 3)]:
        hass.states.async_set("binary_sensor.motion", state)
        await until(lambda n=looks: house.data.cameras[CAMERA].counts.total() >= n)
        hass.states.async_set("binary_sensor.motion", state, {"battery": looks})
        await asyncio.sleep(0.05)
        assert house.camera.asked == looks


async def test_a_paused_camera_is_not_looked_through_until_it_is_resumed(hass, house):
    async def turn(state):
        await hass.services.async_call("switch", f"turn_{state}", {"entity_id": PAUSE}, True)
        await hass.async_block_till_done()

    fields = {"motion_entities": ["binary_sensor.motion"]}
    await house.add_camera(**fields)
    await turn("on")
    await house.reconfigure("camera", entity_id=CAMERA, interval_s=1, **fields)
    assert await hass.config_entries.async_reload(house.user.entry.entry_id)
    await house.data.scheduler.require_available()
    hass.states.async_set("binary_sensor.motion", "on")
    for action, given in (("look", {}), ("teach", {"thing": "bins", "box": "A1 to B2"})):
        with pytest.raises(HomeAssistantError, match="paused"):
            await house.user.call(action, camera=CAMERA, **given)
    assert (hass.states.get(PAUSE).state, house.camera.asked) == ("on", 1)
    await turn("off")
    await until(lambda: house.camera.asked > 1)


async def test_a_view_that_never_rests_is_not_followed_up_for_ever(house, monkeypatch):
    async def flicker():
        cup = house.camera.asked % 2 == 0
        house.vision.detections = [CUP, BOWL, TABLE] if cup else [BOWL, TABLE]
        return scene(cup=cup)

    monkeypatch.setattr(looking, "FOLLOW_UPS_S", (0.001,))
    house.camera.snapshot = flicker
    await house.add_camera()
    await until(lambda: house.data.cameras[CAMERA].counts.total() > looking.MOST_FOLLOW_UPS)
    await asyncio.sleep(0.1)
    assert house.camera.asked == 1 + looking.MOST_FOLLOW_UPS


def filled(colour):
    picture = Image.open(io.BytesIO(scene()))
    fill = colour or picture.crop((0, 99, 320, 100)).resize((320, 140))
    picture.paste(fill, (0, 100, 320, 240))
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


async def refuse():
    raise OSError("rtsp://admin:hunter2@camera")


@pytest.mark.parametrize(
    ("snapshot", "cause"),
    [
        (b"x" * 28, "not an image"),
        (None, "no snapshot"),
        (scene()[:3000], "truncated"),
        (scene((64, 48)), "64 x 48"),
        (filled((128, 128, 128)), "lower part"),
        (filled((0, 135, 0)), "lower part"),
        (filled(None), "lower part"),
        (lambda: asyncio.sleep(5), "within 0.2 s"),
        (refuse, "OSError"),
    ],
    ids=["junk", "none", "cut", "tiny", "grey", "green", "smeared", "slow", "error"],
)
async def test_a_bad_snapshot_is_no_evidence_and_is_logged_once(
    house, snapshot, cause, caplog, monkeypatch
):
    await house.add_camera()
    monkeypatch.setattr(looking, "SNAPSHOT_TIMEOUT_S", 0.2)
    for _ in range(2):
        house.camera.snapshot = scene()
        await house.look()
        before, sent = await house.user.find(), len(house.vision.images)
        house.camera.snapshot = snapshot
        with pytest.raises(LociError, match=cause):
            await house.look(apart_s=40)
        assert (await house.user.find())["last_seen"] == before["last_seen"]
        assert len(house.vision.images) == sent
    ours = [r for r in caplog.records if "loci" in r.name and r.levelno >= logging.WARNING]
    assert len(ours) == 1
    assert "hunter2" not in caplog.text


async def test_only_a_camera_that_keeps_failing_needs_a_repair(hass, house):
    async def fail_for_an_hour():
        for _ in range(2):
            with pytest.raises(LociError):
                await house.look(apart_s=3600)
        return [issue.translation_key for issue in ir.async_get(hass).issues.values()]

    await house.add_camera()
    Image.new("RGB", (320, 240)).save(night := io.BytesIO(), "JPEG")
    house.camera.snapshot = night.getvalue()
    assert await fail_for_an_hour() == []
    house.camera.is_on = False
    assert await fail_for_an_hour() == []
    house.camera.is_on, house.camera._attr_available, house.camera.snapshot = True, False, scene()
    house.camera.async_write_ha_state()
    assert await fail_for_an_hour() == ["camera_failing"]
    house.camera._attr_available = True
    house.camera.async_write_ha_state()
    await until(lambda: not ir.async_get(hass).issues)


async def test_an_unload_during_a_slow_snapshot_ends_the_looking(hass, house):
    await house.add_camera()
    house.camera.snapshot = lambda: asyncio.sleep(5)
    house.data.cameras[CAMERA].wake()
    await until(lambda: house.camera.asked == 2)
    [looking_task] = [t for t in asyncio.all_tasks() if t.get_name().startswith("camera ")]
    assert await hass.config_entries.async_unload(house.user.entry.entry_id)
    assert looking_task.cancelled()


async def test_a_4k_snapshot_is_scaled_down(house):
    house.camera.snapshot = scene((3840, 2160))
    await house.add_camera()
    assert Image.open(io.BytesIO(house.vision.images[0])).size == (2048, 1152)


async def test_the_form_refuses_what_cannot_work(hass, house):
    async def errors(**fields):
        return (await house.user.add("camera", **{"entity_id": CAMERA, **fields})).get("errors")

    er.async_get(hass).async_update_entity(CAMERA, area_id=None)
    assert await errors() == {"place": "no_place"}
    assert await errors(place="?") == {"place": "invalid_place"}
    assert await errors(interval_s=0) == {"interval_s": "never_looks"}
    assert await errors(name="x" * 501) == {"name": "invalid_name"}
    assert await errors(entity_id="camera.other") == {"entity_id": "no_camera"}
    hass.config_entries.async_update_entry(house.user.entry, options={"private_areas": ["hall"]})
    await hass.async_block_till_done()
    assert await errors(place="Hall") == {"place": "private_place"}
    assert await errors(place="kerb") is None
    assert await errors(place="kerb") == {"entity_id": "already_added"}


async def test_a_camera_cannot_be_added_without_vision(hass, entry):
    hass.config_entries.async_update_entry(entry, data={})
    await hass.async_block_till_done()
    flows = hass.config_entries.subentries
    result = await flows.async_init((entry.entry_id, "camera"), context={"source": "user"})
    assert result["reason"] == "no_vision"


async def test_a_camera_can_be_changed_renamed_and_removed(hass, house):
    await house.add_camera()
    result = await house.reconfigure("camera", entity_id=CAMERA, place="shed", name="Shed cam")
    assert result["reason"] == "reconfigure_successful"
    await house.look(2)
    found = await house.user.find()
    assert (found["place"], "from the Shed cam." in found["details"]) == ("shed", True)

    er.async_get(hass).async_update_entity(CAMERA, new_entity_id="camera.shed")
    await hass.async_block_till_done()
    assert (await house.user.call("look", camera="camera.shed"))["place"] == "shed"
    diagnostics = await async_get_config_entry_diagnostics(hass, house.user.entry)
    assert diagnostics["cameras"][0]["looks"]
    assert "shed" not in json.dumps(diagnostics).lower()

    [subentry] = house.user.entry.get_subentries_of_type("camera")
    hass.config_entries.async_remove_subentry(house.user.entry, subentry.subentry_id)
    await hass.async_block_till_done()
    with pytest.raises(ServiceValidationError, match="has not been added"):
        await house.user.call("look", camera="camera.shed")
    assert not [task for task in asyncio.all_tasks() if task.get_name().startswith("camera ")]


async def test_the_grid_needs_its_signed_link(hass, house):
    await house.add_camera()
    link = (await house.user.call("show_grid", camera=CAMERA))["picture"]
    [shown] = persistent_notification._async_get_or_create_notifications(hass).values()
    assert link in shown["message"]
    reply = await house.user.client.get(link)
    assert Image.open(io.BytesIO(await reply.read())).size == (960, 720)
    assert (await house.user.client.get(link.partition("?")[0])).status == 401


async def test_an_example_keeps_the_blanked_picture_and_the_box_given(house, monkeypatch):
    kept, house.vision.lesson["signature"] = [], "AAAA"
    await house.add_camera()
    teach = house.data.companion.ingest.teach_thing
    monkeypatch.setattr(
        house.data.companion.ingest,
        "teach_thing",
        lambda *given: kept.append(given) or teach(*given),
    )
    taught = await house.user.call("teach", camera=CAMERA, thing="bins", box="E4 to H6")
    assert taught["learned"]["name"] == "bins"
    [(_, showing, view, *_)] = kept
    assert showing.example.picture is view.picture
    [asked] = [ask for ask in house.vision.asks if ask["type"] == "learn"]
    assert asked["boxes"] == [[0.25, 0.25, 0.5, 0.5]]


async def test_teaching_refuses_a_bad_box_a_person_and_a_bad_snapshot(house):
    house.vision.detections = [{**CUP, "label": "person"}]
    await house.add_camera()
    for box, cause in [("Q1", "no part of the view"), ("F7 to G8", "Somebody is in")]:
        with pytest.raises(ServiceValidationError, match=cause):
            await house.user.call("teach", camera=CAMERA, thing="bins", box=box)
    house.camera.snapshot = b"junk"
    with pytest.raises(HomeAssistantError, match="not an image"):
        await house.user.call("teach", camera=CAMERA, thing="bins")
    assert (await house.user.find("bins"))["status"] == "unknown_thing"

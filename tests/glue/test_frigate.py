import json
import shutil
import time
from datetime import datetime
from pathlib import Path

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_fire_mqtt_message

BLUEPRINTS = Path(__file__).parents[2] / "blueprints"


def event(kind="new", **changes):
    """The fields that Frigate documents for frigate/events."""
    at = time.time() - 60
    seen = {
        "id": f"{at}-abcdef",
        "camera": "side_gate",
        "label": "bicycle",
        "sub_label": None,
        "frame_time": at,
        "start_time": at,
        "end_time": None,
        "false_positive": False,
        "score": 0.84,
        "top_score": 0.9,
        "box": [310, 220, 590, 460],
        "stationary": True,
        "current_zones": ["rack"],
        "entered_zones": ["path", "rack"],
    } | changes
    return {"type": kind, "before": seen, "after": seen}


@pytest.fixture
def hass_config_dir(tmp_path):
    (tmp_path / "configuration.yaml").touch()
    shutil.copytree(BLUEPRINTS, tmp_path / "blueprints")
    return str(tmp_path)


@pytest.fixture
def expected_lingering_timers():
    """The MQTT client's own."""
    return True


@pytest.fixture
async def frigate(hass, mqtt_mock, user, caplog):
    async def start(**inputs):
        inputs |= {"camera": "side_gate", "place": ar.async_get(hass).async_create("Bike shed").id}
        config = {"use_blueprint": {"path": "loci/frigate.yaml", "input": inputs}}
        assert await async_setup_component(hass, "automation", {"automation": config})
        await hass.async_block_till_done()
        return publish

    async def publish(*events):
        for each in events:
            async_fire_mqtt_message(hass, "frigate/events", json.dumps(each))
        await hass.async_block_till_done()
        assert [r.message for r in caplog.records if r.levelname == "ERROR"] == []
        things = await hass.async_add_executor_job(
            user.entry.runtime_data.companion.memory.things.things
        )
        return [thing.name for thing in things]

    return start


async def test_an_event_is_remembered_at_its_own_time(frigate, user):
    publish, first = await frigate(), event(score=0.6)
    await publish(first)
    assert (await user.find("bike"))["certainty"] == "maybe"
    at = first["after"]["frame_time"] + 3
    await publish(event("update", frame_time=at))
    found = await user.find("bike")
    assert (found["place"], found["certainty"], found["position"]) == ("Bike shed", "sure", None)
    assert found["stays"][0]["source_name"] == "Frigate side gate"
    assert datetime.fromisoformat(found["last_seen"]).timestamp() == pytest.approx(at, abs=0.01)


async def test_people_and_other_cameras_are_left_out(frigate):
    publish = await frigate()
    ignored = [
        event(label="person", sub_label=["Anna", 0.9]),
        event(label="face"),
        event(label="license_plate"),
        event(camera="porch"),
        event(false_positive=True),
        {"type": "new"},
        "online",
    ]
    assert await publish(*ignored, event(label="dog")) == ["dog"]


async def test_a_zone_and_labels_narrow_it(frigate):
    publish = await frigate(zone="rack", labels=["bicycle", "person"])
    assert await publish(event(current_zones=[]), event(label="dog"), event(label="person")) == []
    assert await publish(event()) == ["bicycle"]

"""Runs the manual's actions, automations and requests, and holds its lists to the integration."""

import argparse
import json
import re

import yaml
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.script import Script
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.loci.const import API_PATH
from tests.fake_speech import wav
from tests.fake_vision import image, until
from tests.glue.house import CAMERA
from tests.glue.user import TOKEN
from tests.manual import PAGES, ROOT, blocks, commands, example, page, section, unnamed

INTEGRATION = ROOT / "custom_components/loci"
WORDS = json.loads((INTEGRATION / "translations/en.json").read_text("utf-8"))
REFERENCE = page("reference/home-assistant.md")
MANUAL = " ".join(" ".join(path.read_text("utf-8").split()) for path in PAGES)

CURL = argparse.ArgumentParser(prog="curl")
CURL.add_argument("url")
CURL.add_argument("-H", action="append", dest="headers")
for flag in ("--data-binary", "-D", "-o"):
    CURL.add_argument(flag)


def described(name):
    return yaml.safe_load((INTEGRATION / name).read_text("utf-8"))


async def test_the_first_steps_work_through_home_assistants_own_agent(user):
    steps = section("getting-started.md", "2. Tell it where something is")
    turns = re.findall(r"\*\*You:\*\* (.*)\n>\n> \*\*LOCI:\*\* (.*?\.)", steps)
    assert turns
    for said, answer in turns:
        assert (await user.say(said)).startswith(answer)


async def test_each_action_can_be_called(hass, house):
    house.vision.embedding_model = "model"
    await house.add_camera()
    await house.user.call("put", thing="soap", place="bathroom")
    called = []
    hass.bus.async_listen("call_service", lambda event: called.append(event.data["service"]))
    for block in blocks("action"):
        step = yaml.safe_load(block.text.replace("camera.drive", CAMERA))
        domain, name = step["action"].split(".")
        if hass.services.supports_response(domain, name) == "only":
            step["response_variable"] = "reply"
        await Script(hass, cv.SCRIPT_SCHEMA([step]), str(block), "script").async_run({}, Context())
        await hass.async_block_till_done()
        assert name in called, block
    assert (await house.user.find("bins"))["status"] == "found"
    assert (await house.user.find("passport"))["place"] == "desk drawer"
    assert (await house.user.find("soap"))["place"] is None


async def test_each_automation_loads_and_notifies(hass, house):
    garage = ar.async_get(hass).async_create("Garage")
    notified = async_mock_service(hass, "notify", "notify")
    automations = [yaml.safe_load(block.text) for block in blocks("automation")]
    assert await async_setup_component(hass, "automation", {"automation": automations})
    await hass.async_block_till_done()
    loaded = hass.states.async_all("automation")
    assert [state.state for state in loaded] == ["on"] * len(automations)

    await house.user.call("put", thing="keys", place="hall")
    hass.states.async_set("sensor.tag", garage.name)
    await house.user.add("thing", name="bike", tracker="sensor.tag")
    await until(lambda: house.data.companion.find("bike").status == "found")
    house.skip(60)
    hass.states.async_set("sensor.tag", "Hall")
    await until(lambda: notified)
    assert re.search("(bike|bicycle).*hall", notified[0].data["message"])
    await house.user.call("ask", text="I've fallen")
    await until(lambda: any("fallen" in call.data["message"] for call in notified))
    await hass.services.async_call("automation", "trigger", {"entity_id": "all"}, True)
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)
    assert any("Your keys: in the hall" in call.data["message"] for call in notified)


async def test_each_curl_is_answered_as_shown(user, voice):
    files = {".jpg": image(), ".wav": wav()}
    tokens = {"$TOKEN": user.token, "$PENDANT_TOKEN": TOKEN}
    replies = {}
    for arguments in commands("curl"):
        asked = CURL.parse_args(arguments)
        assert asked.url.startswith(f"$HA{API_PATH}/")
        headers = dict(
            re.sub(r"\$\w+", lambda name: tokens[name[0]], each).split(": ")
            for each in asked.headers
        )
        reply = await user.client.post(
            asked.url.removeprefix("$HA"), data=files[asked.data_binary[-4:]], headers=headers
        )
        replies[reply.url.name] = body = await reply.read()
        assert reply.ok, body
    shown, photo = json.loads(example("photo-reply")), json.loads(replies["photos"])
    assert shown["things"][0] in photo["things"]
    assert shown | {"things": photo["things"]} == photo
    assert json.loads(example("frame-reply")).keys() == json.loads(replies["frames"]).keys()
    assert replies["ask"].startswith(b"RIFF")


async def test_every_action_and_route_is_documented(hass, entry):
    actions = described("services.yaml")
    assert set(actions) == set(hass.services.async_services_for_domain("loci"))
    parts = re.split(r"^#+ ", REFERENCE, flags=re.MULTILINE)
    for name, action in actions.items():
        about = "".join(part for part in parts if re.search(rf"loci\.{name}\b", part))
        assert unnamed([f"loci.{name}", *(action or {}).get("fields", ())], about) == [], name
    known = {*actions, *described("triggers.yaml")}
    assert set(re.findall(r"`loci\.([a-z_]+)`", MANUAL)) <= known

    routes = {
        f"{route.method} {re.sub('{.*?}', '', route.resource.canonical[len(API_PATH) + 1 :])}"
        for route in hass.http.app.router.routes()
        if route.resource.canonical.startswith(API_PATH) and route.method in ("GET", "POST")
    }
    assert "POST frames" in routes
    listed = re.sub(r"(?<=/)[A-Z_]+", "", page("reference/http.md") + page("reference/protocol.md"))
    assert [route for route in routes if route not in listed] == []


def test_every_trigger_and_blueprint_is_documented():
    for name, trigger in described("triggers.yaml").items():
        if not name.startswith("."):
            names = [f"loci.{name}", *(trigger or {}).get("fields", ())]
            assert unnamed(names, section("automations.md", "Triggers")) == []
    for path in INTEGRATION.glob("blueprints/automation/loci/*.yaml"):
        name = re.search(r'name: "LOCI: (.*)"', path.read_text("utf-8"))[1]
        assert f"| {name.lower()} |" in section("automations.md", "Blueprints").lower()


def test_every_entity_option_and_button_is_documented_by_its_label():
    entities = [each["name"] for kind in WORDS["entity"].values() for each in kind.values()]
    options = WORDS["options"]["step"]["init"]["data"].values()
    labels = [name for name in (*entities, *options) if "{" not in name]
    assert [name for name in labels if not re.search(rf"(\| |\*\*){name}\b", REFERENCE)] == []
    for kind in WORDS["config_subentries"].values():
        assert f"**{kind['initiate_flow']['user']}**" in MANUAL
        fields = {name for step in kind["step"].values() for name in step.get("data", {}).values()}
        assert [name for name in fields if name.lower() not in MANUAL.lower()] == []

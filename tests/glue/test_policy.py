"""Who may do what, as a table of callers by operations by doors.

An outcome is read from the memory, and never from the reply.
"""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import timedelta

import pytest
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.loci.loci_core.tools.catalogue import TOOLS
from tests.glue.user import JPEG, login

ASKS = {"find", "recall"}
ADDS = {"put", "note", "show"}
OWN = ASKS | ADDS | {"forget thing", "resume"}
WIDE = {"forget place", "forget everything", "forget others' time"}
MAY = {
    "administrator": OWN | WIDE,
    "automation": OWN | WIDE,
    "member": OWN,
    "speaker": OWN,
    "wearer": OWN,
    "reader": ASKS,
    "stranger": set(),
}
USERS = ["administrator", "member", "reader", "stranger"]
SENTENCES = {
    "find": "Where is my passport?",
    "recall": "What are my notes about the boiler?",
    "put": "I put the hammer in the shed",
    "note": "Note that the gate sticks",
    "forget thing": "Forget my passport",
    "forget place": "Forget everything in the safe",
    "forget everything": "Forget everything",
    "forget others' time": "Forget the last ten minutes",
    "resume": "Resume the pendant",
}
REPORT = {"place": "shed", "detections": [{"label": "hammer"}]}
PAUSE = "switch.mum_s_pendant_pause"


@dataclass
class Caller:
    user_id: str | None = None
    token: str | None = None
    device_id: str | None = None


@pytest.fixture(autouse=True)
async def websocket(hass):
    """It has to be there before the server starts."""
    assert await async_setup_component(hass, "websocket_api", {})


@pytest.fixture
async def caller(hass, user, request):
    if request.param in USERS:
        group = {"administrator": [GROUP_ID_ADMIN], "reader": [GROUP_ID_READ_ONLY]}
        made = await login(hass, request.param, *group.get(request.param, ()))
        if request.param == "stranger":
            await hass.auth.async_update_user(await hass.auth.async_get_user(made.id), group_ids=[])
        return Caller(made.id, made.token)
    if request.param == "speaker":
        (other := MockConfigEntry(domain="test")).add_to_hass(hass)
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=other.entry_id, identifiers={("test", "hall")}
        )
        er.async_get(hass).async_get_or_create("assist_satellite", "test", "a", device_id=device.id)
        return Caller(device_id=device.id)
    if request.param == "wearer":
        return Caller(device_id=er.async_get(hass).async_get(PAUSE).device_id)
    return Caller()


class Doors:
    """Each returns its operations by name. An operation says yes to any question."""

    def __init__(self, hass, user, caller, ws_client, voice):
        self.hass, self.user, self.caller = hass, user, caller
        self.context = Context(user_id=caller.user_id)
        self._ws_client, self._voice = ws_client, voice

    def actions(self):
        def action(name, **data):
            return lambda: self.user.call(name, self.caller.user_id, **data)

        return {
            **{name: action(called, **data) for name, (called, data) in _calls().items()},
            "recall": action("recall", query="boiler"),
            "note": action("remember", text="The gate sticks"),
            "show": action("report", **REPORT),
            "resume": lambda: self.hass.services.async_call(
                "switch", "turn_off", {"entity_id": PAUSE}, True, self.context
            ),
        }

    def ask_action(self):
        return _spoken(
            lambda text: self.user.call("ask", self.caller.user_id, text=text, conversation_id="a")
        )

    def agent(self):
        return _spoken(lambda text: self._converse(text, "conversation.loci"))

    def default_agent(self):
        taken = ("find", "put", "note")
        return {name: lambda name=name: self._converse(SENTENCES[name], None) for name in taken}

    def pendant(self):
        async def say(text):
            return (await self._voice.ask(text)).answer

        return _spoken(say)

    def tools(self):
        async def call(name, arguments):
            api = await _assist(self.hass, self.caller)
            result = await api.async_call_tool(llm.ToolInput(f"loci__{name}", arguments))
            if confirmation := result.data.get("confirmation"):
                return await call(name, arguments | {"confirmation": confirmation})
            return result.data

        every = _calls() | {
            "recall": ("recall", {"query": "boiler"}),
            "note": ("remember", {"content": "The gate sticks"}),
        }
        return {name: lambda each=each: call(*each) for name, each in every.items()}

    def card(self):
        async def send(command, **fields):
            client = await self._ws_client(self.hass, self.caller.token)
            await client.send_json_auto_id({"type": f"loci/{command}", **fields})
            return await client.receive_json()

        return _spoken(lambda text: send("ask", text=text, conversation_id="a")) | {
            "find": lambda: send("history", thing="passport/"),
            "recall": lambda: send("search_notes", text="boiler"),
            "note": lambda: send("add_note", content="The gate sticks"),
            "forget thing": lambda: send("forget", thing="passport/"),
        }

    def routes(self):
        headers = {"Authorization": f"Bearer {self.caller.token}"}
        url = "/api/loci/v1/detections"
        return {"show": lambda: self.user.client.post(url, json=REPORT, headers=headers)}

    async def _converse(self, text, agent):
        result = await conversation.async_converse(
            self.hass, text, "a", self.context, agent_id=agent, device_id=self.caller.device_id
        )
        return result.response.speech


def _calls():
    """An action and a tool take the same."""
    since = dt_util.now().replace(microsecond=0) - timedelta(minutes=10)
    return {
        "find": ("find", {"thing": "passport"}),
        "put": ("put", {"thing": "hammer", "place": "shed"}),
        "forget thing": ("forget", {"thing": "passport"}),
        "forget place": ("forget", {"place": "safe"}),
        "forget everything": ("forget", {"everything": True}),
        "forget others' time": ("forget", {"since": since.isoformat()}),
    }


def _spoken(say):
    async def with_a_yes(text):
        return [await say(text), await say("yes")]

    return {name: lambda text=text: with_a_yes(text) for name, text in SENTENCES.items()}


async def _assist(hass, caller):
    assert await async_setup_component(hass, "llm", {})
    context = Context(user_id=caller.user_id)
    asker = llm.LLMContext("test", context, "en", "conversation", caller.device_id)
    return await llm.async_get_api(hass, llm.LLM_API_ASSIST, asker)


async def _furnish(hass, user, teller):
    await user.call("forget", everything=True)
    await user.call("put", teller, thing="passport", place="safe")
    await user.call("remember", teller, thing="boiler", text="The boiler hums")
    await hass.services.async_call("switch", "turn_on", {"entity_id": PAUSE}, True)


async def _happened(hass, user, operation, reply):
    await hass.async_block_till_done()
    match operation:
        case "find" | "recall":
            return ("safe" if operation == "find" else "hums") in str(reply)
        case "put" | "show":
            return (await user.find("hammer"))["place"] == "shed"
        case "note":
            return bool((await user.call("recall", query="gate"))["notes"])
        case "resume":
            await user.report()
            return hass.states.get(PAUSE).state == "off"
    return (await user.find("passport"))["place"] is None


@pytest.mark.parametrize(
    ("caller", "door"),
    [
        *((who, door) for who in USERS for door in ("actions", "ask_action", "card", "routes")),
        *(
            (who, door)
            for who in [*USERS, "speaker"]
            for door in ("agent", "default_agent", "tools")
        ),
        *(("automation", door) for door in ("actions", "ask_action")),
        *(("wearer", door) for door in ("pendant", "tools")),
    ],
    indirect=["caller"],
)
async def test_each_caller_may_do_the_same_at_every_door(
    hass, user, voice, hass_ws_client, caller, door, request
):
    teller = (await login(hass, "Teller")).id
    operations = getattr(Doors(hass, user, caller, hass_ws_client, voice), door)()
    done = set()
    for name, operation in operations.items():
        await _furnish(hass, user, teller)
        reply = None
        with suppress(HomeAssistantError):
            reply = await operation()
        if await _happened(hass, user, name, reply):
            done.add(name)
    assert done == MAY[request.node.callspec.params["caller"]] & operations.keys()


def _stored(hass):
    with closing(sqlite3.connect(hass.config.path("loci", "memory.db"))) as sql:
        return [line for line in sql.iterdump() if not line.startswith('INSERT INTO "clock"')]


CAMERA = {"camera": "camera.porch"}
# Every action that is not only for reading, with what it needs.
WRITING_ACTIONS = {
    "assign_tag": {"tag": 1, "place": "hall"},
    "calibrate": {},
    "forget": {"everything": True},
    "look": CAMERA,
    "notify": {"title": "a", "message": "b"},
    "print_stickers": {},
    "print_tags": {},
    "put": {"thing": "hammer", "place": "shed"},
    "remember": {"text": "The gate sticks"},
    "report": REPORT,
    "show_grid": CAMERA,
    "teach": CAMERA | {"thing": "sloth"},
    "unassign_tag": {"tag": 1},
}
PASSPORT = {"thing": "passport/"}
WRITING_COMMANDS = {
    "add_note": {"content": "a"},
    "delete_note": {"note": "a"},
    "edit_note": {"note": "a"},
    "follow": PASSPORT | {"follow": True},
    "forget": PASSPORT,
    "rename": PASSPORT | {"name": "visa"},
    "retract": PASSPORT | {"stay": 1},
}
reader = pytest.mark.parametrize("caller", ["reader"], indirect=True)


@reader
async def test_a_reader_is_refused_every_action_that_writes(hass, user, caller):
    reading = {"ask", "changes", "contents", "find", "list_tags", "recall"}
    assert hass.services.async_services_for_domain("loci").keys() == reading | {*WRITING_ACTIONS}
    for name, data in WRITING_ACTIONS.items():
        with pytest.raises(Unauthorized):
            await hass.services.async_call("loci", name, data, True, Context(caller.user_id))


@reader
async def test_a_reader_is_refused_every_command_that_writes(hass, user, caller, hass_ws_client):
    commands = {name[5:] for name in hass.data["websocket_api"] if name.startswith("loci/")}
    reading = {
        "ask",
        "history",
        "lessons",
        "note",
        "rooms",
        "search_notes",
        "subscribe",
        "would_forget",
    }
    assert commands == reading | {*WRITING_COMMANDS}
    client = await hass_ws_client(hass, caller.token)
    for name, fields in WRITING_COMMANDS.items():
        await client.send_json_auto_id({"type": f"loci/{name}", **fields})
        assert (await client.receive_json())["error"]["code"] == "not_allowed", name


@reader
async def test_a_reader_is_refused_every_tool_and_route_that_writes(hass, user, caller):
    api = await _assist(hass, caller)
    for name in (name for name, tool in TOOLS.items() if not tool.read_only):
        result = await api.async_call_tool(llm.ToolInput(f"loci__{name}", {}))
        assert result.data["error"] == "not_allowed", name
    for query in ({}, {"teach": "sloth"}):
        reply = await user.photo(JPEG, caller.token, **query)
        assert (reply.status, (await reply.json())["error"]) == (403, "not_allowed")


@reader
async def test_nothing_that_a_reader_says_changes_the_memory(hass, user, caller):
    await _furnish(hass, user, None)
    await user.photo(place="kitchen")
    before = await hass.async_add_executor_job(_stored, hass)
    for text in (
        *SENTENCES.values(),
        *("I took the passport out of the safe", "That's not my cup", "Undo that", "Look now"),
        *("Delete my notes about the boiler", "This is my sloth", "Pause the pendant", "Louder"),
        *("Where is my passport?", "It's not there", "That's wrong", "Keep that private"),
    ):
        for each in (text, "yes"):
            await user.call("ask", caller.user_id, text=each, conversation_id="a")
    assert await hass.async_add_executor_job(_stored, hass) == before


async def test_only_its_space_resumes_a_private_pendant(hass, entry, user):
    ann, bob = await login(hass, "Ann"), await login(hass, "Bob")
    admin = await login(hass, "Admin", GROUP_ID_ADMIN)
    await user.add("space", name="Ann", members=[ann.id])
    [space] = entry.get_subentries_of_type("space")
    await user.change_pendant(space=space.subentry_id)

    async def switch(service, user_id):
        context = Context(user_id=user_id)
        await hass.services.async_call("switch", service, {"entity_id": PAUSE}, True, context)

    await switch("turn_on", bob.id)
    for outsider in (bob.id, admin.id):
        for service in ("turn_off", "toggle"):
            with pytest.raises(Unauthorized):
                await switch(service, outsider)
    for text in ("Resume the pendant", "Turn off Mum's pendant pause"):
        await conversation.async_converse(hass, text, None, Context(), agent_id="conversation.loci")
    assert hass.states.get(PAUSE).state == "on"
    for insider in (ann.id, None):
        await switch("turn_off", insider)
        assert hass.states.get(PAUSE).state == "off"
        await switch("turn_on", insider)


@pytest.mark.parametrize("caller", ["member"], indirect=True)
async def test_only_an_administrator_moves_the_tag_of_a_private_room(hass, user, caller):
    room = ar.async_get(hass).async_create("Washroom")
    await user.choose(private_areas=[room.id])
    await user.call("assign_tag", tag=1, place="Washroom")
    await user.call("assign_tag", caller.user_id, tag=2, place="Hall")
    with pytest.raises(Unauthorized):
        await user.call("assign_tag", caller.user_id, tag=1, place="Hall")
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "loci", "unassign_tag", {"tag": 1}, True, Context(caller.user_id)
        )

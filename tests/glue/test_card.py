import asyncio
import re
import shutil

import pytest
from homeassistant.components import frontend
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.loci.card import resource, subscription
from custom_components.loci.loci_core.views import overview
from tests.fake_vision import until
from tests.glue.user import login

THEIRS = {"id": "theirs", "type": "module", "url": "/local/other-card.js"}


class Card:
    """What a card sends and gets, as one user."""

    def __init__(self, socket):
        self.socket = socket
        self.states = []

    async def send(self, name, /, **fields):
        await self.socket.send_json_auto_id({"type": f"loci/{name}", **fields})
        while (message := await self._receive())["type"] != "result":
            pass
        return message["result"] if message["success"] else message["error"]["code"]

    async def state(self, wanted=lambda state: True):
        """Return the next state that is wanted."""
        while True:
            while self.states:
                if wanted(state := self.states.pop(0)):
                    return state
            await self._receive()

    async def _receive(self):
        message = await self.socket.receive_json(timeout=20)
        if message["type"] == "event":
            self.states.append(message["event"])
        return message


def things(state):
    return {thing["name"]: thing for room in state.get("rooms", ()) for thing in room["things"]}


def has(name):
    return lambda state: name in things(state)


@pytest.fixture(autouse=True)
async def quick_socket(hass, home_assistant, monkeypatch):
    assert await async_setup_component(hass, "websocket_api", {})
    monkeypatch.setattr(subscription, "SETTLE_S", 0)


@pytest.fixture
async def admin(hass, entry, hass_ws_client):
    return Card(await hass_ws_client(hass))


@pytest.fixture
async def lodger(hass, entry, hass_ws_client):
    return Card(await hass_ws_client(hass, (await login(hass, "Lodger")).token))


@pytest.fixture
async def keys(user, admin):
    await user.call("put", thing="keys", place="hall")
    return (await admin.send("ask", text="Where are my keys?"))["subject"]["id"]


@pytest.fixture
async def tell_privately(user, hass_admin_user):
    await user.add("space", name="Mum", members=[hass_admin_user.id])
    return lambda thing: user.call(
        "put", hass_admin_user.id, thing=thing, place="safe", space="Mum"
    )


async def test_the_box_is_a_conversation_of_one_user(admin, lodger, keys):
    question = await admin.send("ask", text="Forget everything", conversation_id="one")
    assert question["awaits_answer"]
    assert (await lodger.send("ask", text="Yes", conversation_id="one"))["kind"] == "not_ours"
    assert (await admin.send("history", thing=keys))["name"] == "keys"
    await admin.send("ask", text="Yes", conversation_id="one")
    assert await admin.send("history", thing=keys) == "no_thing"
    assert await admin.send("ask", text="x" * 501) == "too_long"


async def test_what_is_seen_in_passing_waits_but_a_telling_does_not(user, admin, monkeypatch):
    monkeypatch.setattr(subscription, "PASSING_S", 1000)
    await admin.send("subscribe")
    assert things(await admin.state()) == {}
    await user.show(frames=4)
    await user.call("put", thing="keys", place="hall")
    assert things(await admin.state()).keys() == {"bowl", "cup", "dining table", "keys"}


async def test_what_is_seen_in_passing_comes_by_itself(user, admin, monkeypatch):
    monkeypatch.setattr(subscription, "PASSING_S", 0.01)
    await admin.send("subscribe")
    await admin.state()
    await user.show()
    assert things(await admin.state(has("cup")))["cup"]["best"]["source"] == "pendant"


async def test_a_second_user_is_sent_nothing_of_a_space(user, admin, lodger, tell_privately):
    for card in (admin, lodger):
        await card.send("subscribe")
    assert (await lodger.state())["spaces"] == []
    await tell_privately("diary")
    diary = things(await admin.state(has("diary")))["diary"]
    stay = diary["best"]["stay"]
    commands = {"history": {}, "would_forget": {}, "forget": {}, "retract": {"stay": stay}}
    for name, fields in commands.items():
        assert await lodger.send(name, thing=diary["id"], **fields) == "no_thing"
    assert await lodger.send("rename", thing=diary["id"], name="log") == "no_thing"
    assert (await lodger.send("ask", text="Where is my diary?"))["subject"] is None
    await user.call("put", thing="keys", place="hall")
    very_next = await lodger.state()
    assert (list(things(very_next)), very_next["places"]) == (["keys"], ["hall"])


async def test_a_large_home_is_sent_its_newest_things_and_the_rest_on_demand(
    user, admin, keys, monkeypatch
):
    monkeypatch.setattr(overview, "ALL_SHOWN_UP_TO", 1)
    monkeypatch.setattr(overview, "NEWEST_SHOWN", 1)
    for thing in ("hammer", "kettle"):
        await user.call("put", thing=thing, place="garage")
    await admin.send("subscribe")
    first = await admin.state()
    assert list(things(first)) == ["kettle"]
    every = await admin.send("rooms", things=[], older_in="all")
    assert things(every).keys() == {"hammer", "kettle", "keys"}
    assert await admin.send("would_forget", thing=keys) == {"notes": 0}
    await admin.send("forget", thing=keys)
    assert (await admin.state())["partial"] not in (None, first["partial"])
    assert list(things(await admin.send("rooms", things=[keys, "", "/"]))) == ["kettle"]


async def test_leaving_a_space_takes_its_things_off_the_card(hass, entry, admin, tell_privately):
    await tell_privately("diary")
    await admin.send("subscribe")
    await admin.state(has("diary"))
    [space] = entry.get_subentries_of_type("space")
    hass.config_entries.async_update_subentry(entry, space, data={"members": []})
    assert things(await admin.state()) == {}


async def test_a_card_outlives_a_reload(hass, entry, user, admin, keys):
    await admin.send("subscribe")
    await admin.state()
    await hass.config_entries.async_unload(entry.entry_id)
    assert not (await admin.state())["loaded"]
    assert await admin.send("history", thing=keys) == "not_loaded"
    await hass.config_entries.async_setup(entry.entry_id)
    assert (await admin.state(has("keys")))["loaded"]


async def test_a_closed_card_leaves_no_task(admin):
    def running():
        return [task for task in asyncio.all_tasks() if task.get_name() == "LOCI card"]

    await admin.send("subscribe")
    assert running()
    await admin.socket.close()
    await until(lambda: not running())


async def test_only_an_administrator_follows(hass, entry, admin, lodger, keys):
    assert await lodger.send("follow", thing=keys, follow=True) == "not_allowed"
    for _ in range(2):
        assert await admin.send("follow", thing=keys, follow=True) == {}
    await hass.async_block_till_done()
    assert hass.states.get("sensor.keys_last_seen").attributes["place"] == "hall"
    assert await lodger.send("follow", thing=keys, follow=False) == "not_allowed"
    assert await lodger.send("rename", thing=keys, name="fob") == "followed"
    await admin.send("follow", thing=keys, follow=False)
    assert entry.get_subentries_of_type("thing") == []


async def test_entities_keep_their_ids_through_a_renaming(hass, entry, user, admin, keys):
    await admin.send("follow", thing=keys, follow=True)
    await hass.async_block_till_done()
    entities = set(er.async_get(hass).entities)
    await user.add("thing", name="purse")
    assert await admin.send("rename", thing=keys, name="purse") == "both_followed"
    assert (await admin.send("rename", thing=keys, name="fob"))["name"] == "fob"
    await hass.async_block_till_done()
    await user.call("put", thing="fob", place="study")
    await until(lambda: hass.states.get("sensor.keys_last_seen").attributes["place"] == "study")
    assert hass.states.get("sensor.keys_last_seen").name == "Fob Last seen"
    assert entities <= set(er.async_get(hass).entities)
    assert {each.title for each in entry.get_subentries_of_type("thing")} == {"Fob", "purse"}


async def test_a_private_name_reaches_no_subentry(entry, user, admin, tell_privately):
    await user.photo(place="kitchen")
    await user.add("thing", name="cup")
    for name in ("cup", "diary"):
        await tell_privately(name)
    await admin.send("subscribe")
    listed = things(await admin.state())
    assert await admin.send("follow", thing=listed["diary"]["id"], follow=True) == "private_thing"
    assert (await admin.send("rename", thing=listed["cup"]["id"], name="chalice"))["name"]
    assert [each.title for each in entry.get_subentries_of_type("thing")] == ["cup"]


async def test_the_loader_is_never_cached_and_names_files_that_are(user):
    loader = await user.client.get(resource.LOADER_URL)
    assert loader.headers["Cache-Control"] == "no-cache"
    script = await user.client.get(re.fullmatch(r'import "(.*)";\n', await loader.text())[1])
    assert "max-age" in script.headers["Cache-Control"]
    assert "customElements.define" in await script.text()


def test_a_change_to_any_file_changes_their_address(tmp_path, monkeypatch):
    monkeypatch.setattr(resource, "FOLDER", shutil.copytree(resource.FOLDER, tmp_path / "card"))
    before = resource._digest()
    (resource.FOLDER / "words.js").write_text("")
    assert resource._digest() != before


async def test_the_resource_is_added_once_and_removed(hass, hass_storage, entry):
    hass_storage["lovelace_resources"] = {"version": 1, "data": {"items": [THEIRS]}}
    assert await async_setup_component(hass, "lovelace", {})

    def urls():
        return [item["url"] for item in hass.data[LOVELACE_DATA].resources.async_items()]

    for _ in range(2):
        await hass.config_entries.async_reload(entry.entry_id)
    assert urls() == [THEIRS["url"], resource.LOADER_URL]
    await hass.config_entries.async_remove(entry.entry_id)
    assert urls() == [THEIRS["url"]]


async def test_with_resources_in_yaml_every_page_loads_the_card(hass, entry):
    assert await async_setup_component(hass, "frontend", {"lovelace": {"resource_mode": "yaml"}})
    await hass.config_entries.async_reload(entry.entry_id)
    assert resource.LOADER_URL in hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
    await hass.config_entries.async_remove(entry.entry_id)
    assert not hass.data[frontend.DATA_EXTRA_MODULE_URL].urls


async def test_a_note_is_added_edited_found_and_deleted(user, admin):
    await admin.send("subscribe")
    made = await admin.send("add_note", content="20x25x1", thing="furnace", question="Belt?")
    thing = things(await admin.state(has("furnace")))["furnace"]
    assert (thing["notes"], thing["best"]) == (1, None)
    await admin.send("edit_note", note=made["id"], content="16x20x1")
    await admin.state(lambda state: state["notes"]["newest"][0]["excerpt"] == "16x20x1")
    [note] = (await admin.send("history", thing=thing["id"]))["notes"]
    assert (note["content"], note["question"]) == ("16x20x1", "Belt?")
    found = await admin.send("search_notes", text='furnace" OR *')
    assert ([each["id"] for each in found["notes"]], found["by_meaning"]) == ([made["id"]], False)
    assert await admin.send("edit_note", note=made["id"], content="", question="") == "empty_text"
    assert await admin.send("add_note", content="Likes tea", thing="my wife") == "person"
    assert await admin.send("add_note", content="Leaks", thing="K94C") == "bad_code"
    await admin.send("delete_note", note=made["id"])
    assert things(await admin.state(lambda state: state["notes"]["count"] == 0)) == {}


async def test_a_second_user_cannot_reach_a_private_note(user, admin, lodger, tell_privately):
    made = await admin.send("add_note", content="The code is 4411", thing="safe", space="Mum")
    for command, fields in (("note", {}), ("edit_note", {"content": "x"}), ("delete_note", {})):
        assert await lodger.send(command, note=made["id"], **fields) == "unknown_note"
    assert await lodger.send("add_note", content="Mine", space="Mum") == "unknown_space"
    assert (await lodger.send("search_notes", text="code"))["notes"] == []
    await lodger.send("subscribe")
    state = await lodger.state()
    assert (state["rooms"], state["notes"]["count"]) == ([], 0)
    assert (await user.call("recall", query="code"))["notes"] == []
    assert (await admin.send("note", note=made["id"]))["private"]


async def test_an_automation_makes_and_recalls_a_note(user):
    made = await user.call("remember", text="Filter changed", thing="furnace", place="attic")
    [note] = (await user.call("recall", query="furnace filter"))["notes"]
    assert (note["id"], note["content"], note["place"]) == (made["id"], "Filter changed", "attic")

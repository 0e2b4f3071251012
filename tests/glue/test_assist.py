import re
import threading
from unittest.mock import AsyncMock, Mock, patch

import pytest
from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.loci.loci_core.app import Companion
from custom_components.loci.loci_core.errors import StoreError

CUP = "In the kitchen, on the dining table, seen"


@pytest.mark.parametrize(
    "question",
    [
        "where is my cup",
        "Where's the mug?",
        "Please, where are our cups?",
        "Hey Loci, have you seen my coffee mug?",
        "I can't find my cup.",
    ],
)
async def test_assist_answers_where_is(user, question):
    await user.photo(place="kitchen")
    assert (await user.say(question)).startswith(CUP)


async def test_the_answer_uses_home_assistants_time_zone(hass, user):
    await user.photo(taken_at="2026-01-02T03:04:05+00:00")
    assert "at 7:04 PM" in await user.say("when did you last see my cup")
    await hass.config.async_update(time_zone="Europe/Berlin")
    assert "at 4:04 AM" in await user.say("when did you last see my cup")


async def test_what_is_not_ours_is_answered_as_without_loci(hass, entry, user):
    for name in ("Anna", "Mom"):
        hass.states.async_set(f"person.{name.lower()}", "home", {"friendly_name": name})
        async_expose_entity(hass, "conversation", f"person.{name.lower()}", True)
    texts = ["where is Anna", "where is my mom", "where is Bob", "where is the vacuum"]
    texts += [
        "where is my wife",
        "have you seen my order",
        "where is my order",
        "it is not there yet",
    ]
    with_loci = [await user.say(text) for text in texts]
    await hass.config_entries.async_unload(entry.entry_id)
    assert with_loci == [await user.say(text) for text in texts]
    assert "home" in with_loci[0]
    assert "home" in with_loci[1]
    assert (await user.say("where is my cup")).startswith("Sorry")


async def test_a_command_keeps_its_room_when_loci_knows_the_same_words(hass, user):
    kitchen = ar.async_get(hass).async_create("Kitchen")
    registry = er.async_get(hass)
    lamp = registry.async_get_or_create("light", "test", "lamp").entity_id
    registry.async_update_entity(lamp, area_id=kitchen.id, name="Lamp")
    hass.states.async_set(lamp, "off", {"friendly_name": "Lamp"})
    async_expose_entity(hass, "conversation", lamp, True)
    calls = async_mock_service(hass, "light", "turn_on")
    for thing in ("lamp", "fairy lights"):
        await user.call("put", thing=thing, place="kitchen drawer")
    for text in ("turn on the lights in the kitchen", "turn on the lamp in the kitchen"):
        assert (await user.say(text)).startswith("Turned on")
    assert [call.data["entity_id"] for call in calls] == [[lamp], [lamp]]
    assert await user.say("is the lamp on in the kitchen") == "No"


async def test_a_speech_engines_capitals_and_full_stop_are_no_part_of_a_name(user):
    await user.say(" I put my Passport in the desk drawer.")
    assert (await user.find("passport"))["place"] == "desk drawer"
    for text in ("Where is the passport.", "WHERE IS MY PASSPORT?", "What's in the desk drawer."):
        assert "in the desk drawer" in (await user.say(text)).lower()


async def test_changes_and_text_are_asked_of_the_default_agent(hass, user):
    ar.async_get(hass).async_create("Pantry")
    await user.call("put", thing="passport", place="safe")
    assert (await user.say("What changed in the pantry?")).startswith("I have not looked in the")
    for question in ("what was the wine at dinner", "when does my passport expire"):
        assert (await user.say(question)).startswith("I have not read")
    for other in ("what changed in the budget", "what's the wifi password", "undo that"):
        assert (await user.say(other)).startswith("Sorry")


async def test_the_default_agent_can_undo_a_telling(hass, user):
    told = await conversation.async_converse(hass, "I put my keys in the hall", None, Context())
    await conversation.async_converse(hass, "undo that", told.conversation_id, Context())
    assert (await user.find("keys"))["place"] is None


async def test_a_told_name_can_be_asked_for_at_once(user):
    assert "cannot recognise your passport" in await user.say("where is my passport")
    reply = await user.call("put", thing="passport", place="desk drawer")
    assert reply == {"speech": "OK, your passport is in the desk drawer."}
    assert "In the desk drawer, as of" in await user.say("where is the passport")


@pytest.mark.parametrize("name", ["a) | {x} | (b", "St. John's wort", "-x-", "a\\b", "\u9375"])
async def test_an_odd_name_breaks_no_sentence(hass, entry, user, name):
    await user.call("put", thing=name, place="hall")
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert await user.say("where is the cup") == "I have not seen your cup."
    assert "Sorry" in await user.say("where is the vacuum")
    assert (await user.find(name))["place"] == "hall"


async def test_the_intent_serves_custom_sentences(hass, user):
    await user.photo(place="kitchen")
    response = await intent.async_handle(hass, "test", "LociFind", {"thing": {"value": "mug"}})
    assert response.speech["plain"]["speech"].startswith(f"Your cup: {CUP.lower()}")


async def test_find_has_every_field_even_when_nothing_is_found(user):
    speech = (
        "I cannot recognise your fridge, and I have not been told where it is."
        " I can learn it from a photo, or if you show it to a pendant and say:"
        " this is my fridge."
    )
    assert await user.find("the fridge") == {
        "status": "unknown_thing",
        "thing": "refrigerator",
        **dict.fromkeys(["speech", "details"], speech),
        **dict.fromkeys(["gone_since", "position", "latitude", "longitude", "picture"]),
        **dict.fromkeys(["owner", "quantity", "total", "lent_to"]),
        "path": [],
        "stays": [],
        "candidates": [],
        **dict.fromkeys(["place", "last_seen", "place_last_seen", "certainty", "source"]),
    }


async def test_put_needs_no_response(hass, user):
    await hass.services.async_call("loci", "put", {"thing": "keys", "place": "hall"}, blocking=True)
    assert (await user.find("keys"))["source"] == "told"


async def test_failures_are_explained(hass, entry, user, monkeypatch):
    with pytest.raises(ServiceValidationError, match="500 characters"):
        await user.find("x" * 501)
    assert "500 characters" in await user.say("where is my " + "x" * 501)

    def broken(*_, **__):
        raise StoreError("The disk has gone")

    monkeypatch.setattr(type(entry.runtime_data.companion.memory.things), "stays", broken)
    with pytest.raises(HomeAssistantError, match="disk has gone"):
        await user.find()
    assert "cannot reach my memory" in await user.say("where is my cup")

    await hass.config_entries.async_unload(entry.entry_id)
    with pytest.raises(ServiceValidationError, match="not loaded"):
        await user.find()


async def test_the_event_loop_neither_parses_names_nor_matches_them(hass, user, monkeypatch):
    threads, claim = set(), Companion.claim

    def noted(*arguments, **options):
        threads.add(threading.current_thread())
        return claim(*arguments, **options)

    monkeypatch.setattr(Companion, "claim", noted)
    await user.call("put", thing="passport", place="safe")
    assert "In the safe, as of" in await user.say("where is the passport")
    assert threads
    assert threading.current_thread() not in threads
    (sentence,) = get_agent_manager(hass).trigger_sentences
    assert sentence.isalpha()


@pytest.mark.parametrize("error", [StoreError("The disk has gone"), KeyError("a bug")])
async def test_a_fault_in_claiming_costs_assist_no_sentence(user, monkeypatch, caplog, error):
    monkeypatch.setattr(Companion, "claim", Mock(side_effect=error))
    assert re.match(r"\d+:\d\d", await user.say("what time is it"))
    assert "left to Assist" in caplog.text


async def test_unloading_leaves_the_agent_as_it_was_and_keeps_what_others_added(hass, entry, user):
    agent = conversation.async_get_agent(hass)
    assert await hass.config_entries.async_unload(entry.entry_id)
    own = agent.async_recognize_sentence_trigger
    assert own.__func__ is type(agent).async_recognize_sentence_trigger
    assert get_agent_manager(hass).trigger_sentences == []

    assert await hass.config_entries.async_setup(entry.entry_id)
    another = AsyncMock(wraps=agent.async_recognize_sentence_trigger.__call__)
    agent.async_recognize_sentence_trigger = another
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert await user.say("where is the cup") == "I have not seen your cup."
    assert await hass.config_entries.async_unload(entry.entry_id)
    assert agent.async_recognize_sentence_trigger is another
    assert (await user.say("where is the cup")).startswith("Sorry")


async def test_loci_still_loads_if_the_default_agent_has_changed(hass, entry, user, caplog):
    assert await hass.config_entries.async_unload(entry.entry_id)
    with patch("custom_components.loci.assist.sentence_trigger.DefaultAgent", object):
        assert await hass.config_entries.async_setup(entry.entry_id)
    assert "cannot pass sentences to LOCI" in caplog.text
    await user.call("put", thing="passport", place="safe")
    assert (await user.find("passport"))["place"] == "safe"


async def converse(hass, *texts, agent_id=None):
    conversation_id, results = None, []
    for text in texts:
        result = await conversation.async_converse(
            hass, text, conversation_id, Context(), agent_id=agent_id
        )
        conversation_id = result.conversation_id
        results.append(result)
    return results


AGENTS = pytest.mark.parametrize("agent_id", [None, "conversation.loci"])


@AGENTS
async def test_any_agent_takes_the_answer_to_locis_question(hass, user, agent_id):
    await user.call("put", thing="passport", place="safe")
    asked, _ = await converse(hass, "forget the passport", "yes", agent_id=agent_id)
    assert asked.response.speech["plain"]["speech"].startswith("Shall I")
    assert (await user.find("passport"))["place"] is None


@AGENTS
async def test_a_yes_after_a_command_confirms_nothing(hass, user, agent_id):
    await user.call("put", thing="passport", place="safe")
    await converse(hass, "forget the passport", "what time is it", "yes", agent_id=agent_id)
    assert (await user.find("passport"))["place"] == "safe"


@AGENTS
@pytest.mark.parametrize(
    ("text", "thing", "place"),
    [
        ("I put the vacuum cleaner in the closet", "vacuum cleaner", "closet"),
        ("the router is behind the TV", "router", "TV"),
        ("move the passport to the safe", "passport", "safe"),
        ("I moved box 4 to the garage", "box 4", "garage"),
    ],
)
async def test_any_agent_takes_a_clear_telling(hass, user, agent_id, text, thing, place):
    await converse(hass, text, agent_id=agent_id)
    assert (await user.find(thing))["place"] == place


@AGENTS
async def test_a_telling_that_cannot_be_stored_says_so(hass, user, agent_id):
    (result,) = await converse(hass, "I put all but the lamp in the hall", agent_id=agent_id)
    assert "not stored" in result.response.speech["plain"]["speech"]


@AGENTS
async def test_home_assistant_is_asked_whether_a_sentence_is_its_own(hass, user, agent_id):
    await user.call("put", thing="rover", place="shed")
    question = "where is the rover"
    (ours,) = await converse(hass, question, agent_id=agent_id)
    hass.states.async_set("person.rover", "home", {"friendly_name": "Rover"})
    async_expose_entity(hass, "conversation", "person.rover", True)
    await hass.async_block_till_done()
    (theirs,) = await converse(hass, question, agent_id=agent_id)
    assert "shed" in ours.response.speech["plain"]["speech"]
    assert theirs.response.response_type is intent.IntentResponseType.QUERY_ANSWER


async def test_what_loci_leaves_keeps_its_error_code(hass, user):
    (result,) = await converse(hass, "do we have any quince")
    assert result.response.response_type is intent.IntentResponseType.ERROR


async def test_a_command_does_not_wait_for_the_store(hass, user, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr(Companion, "claim", lambda *_, **__: free.wait())
    try:
        assert re.match(r"\d+:\d\d", await user.say("what time is it"))
    finally:
        free.set()


async def test_the_developer_tools_store_nothing(hass, user):
    agent = conversation.async_get_agent(hass)
    heard = conversation.ConversationInput(
        "I put my keys in the hall", Context(), None, None, None, "en", agent.entity_id
    )
    await agent.async_debug_recognize(heard)
    assert (await user.find("keys"))["place"] is None

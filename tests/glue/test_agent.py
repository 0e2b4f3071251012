import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import chat_session, intent
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

AGENT = "conversation.loci"


class Parrot(conversation.AbstractConversationAgent):
    supported_languages = "*"

    async def async_process(self, user_input):
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(f"Parrot: {user_input.text}")
        return conversation.ConversationResult(response, user_input.conversation_id)


@pytest.fixture
def parrot(hass, entry):
    other = MockConfigEntry(domain="parrot")
    other.add_to_hass(hass)
    conversation.async_set_agent(hass, other, Parrot())
    return other.entry_id


async def converse(hass, text, conversation_id=None, agent_id=AGENT, **more):
    result = await conversation.async_converse(
        hass, text, conversation_id, Context(), agent_id=agent_id, **more
    )
    return result.response.speech["plain"]["speech"], result


async def choose_other_agent(hass, entry, agent_id):
    form = await hass.config_entries.options.async_init(entry.entry_id)
    await hass.config_entries.options.async_configure(form["flow_id"], {"other_agent": agent_id})


async def test_the_agent_has_the_whole_grammar_and_keeps_listening_for_a_yes(hass, user):
    await converse(hass, "The spare key is under the plant pot")
    speech, result = await converse(hass, "Forget the spare key")
    assert (speech.startswith("Shall I"), result.continue_conversation) == (True, True)
    await converse(hass, "yes")
    assert (await user.find("spare key"))["place"] == "plant pot"
    _, result = await converse(hass, "yes", result.conversation_id)
    assert ((await user.find("spare key"))["place"], result.continue_conversation) == (None, False)


async def test_the_agent_passes_the_rest_on(hass, entry, parrot):
    for text in ("what time is it", "where is my order"):
        assert (await converse(hass, text))[0] == (await converse(hass, text, agent_id=None))[0]
    await choose_other_agent(hass, entry, parrot)
    assert (await converse(hass, "sing to me"))[0] == "Parrot: sing to me"
    assert (await converse(hass, "x" * 600))[0].startswith("Parrot")
    for useless in (AGENT, "conversation.deleted"):
        await choose_other_agent(hass, entry, useless)
        assert (await converse(hass, "sing to me"))[0].startswith("Sorry")


async def test_a_satellites_area_is_the_speakers_room(hass, entry):
    devices = dr.async_get(hass)
    device = devices.async_get_or_create(config_entry_id=entry.entry_id, identifiers={("x", "y")})
    devices.async_update_device(device.id, area_id=ar.async_get(hass).async_create("Study").id)
    await hass.async_block_till_done()
    speech, _ = await converse(hass, "which room is this", device_id=device.id)
    assert speech == "You are in the study."


@pytest.mark.parametrize(
    ("text", "is_taken"),
    [
        ("where is my nearest pharmacy", False),
        ("where is the pancreas", False),
        ("where is my hat", True),
    ],
)
async def test_only_what_is_clear_is_taken_from_the_pipelines_agent(hass, parrot, text, is_taken):
    heard = conversation.ConversationInput(text, Context(), "id", None, None, "en", parrot)
    with (
        chat_session.async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(hass, session, heard) as chat_log,
    ):
        speech = await conversation.async_handle_sentence_triggers(hass, heard, chat_log)
    assert (speech is not None) == is_taken


@pytest.mark.parametrize(
    "command", ["where is my order", "where is my phone", "(where is|[where] is) my {what}"]
)
async def test_a_users_own_sentence_automation_runs_once_and_answers(hass, user, command):
    await user.say("where is my cup")
    text = command if "{" not in command else "where is my phone"
    automation = {
        "triggers": {"trigger": "conversation", "command": command},
        "actions": [{"event": "asked"}, {"set_conversation_response": "On its way"}],
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    events = async_capture_events(hass, "asked")
    await hass.async_block_till_done()
    for count in (1, 2):
        assert (await user.say(text), len(events)) == ("On its way", count)


async def test_home_assistants_own_agent_takes_tellings_and_not_there(hass, user):
    assert await user.say("I put my hat in the shed.") == "OK, your hat is in the shed."
    assert (await user.say("I left the hat in the car")).startswith("OK, your hat is in the car.")
    await hass.async_block_till_done()
    assert "In the car: your hat" in await user.say("What's in the car?")
    _, result = await converse(hass, "Um, any idea where the hat went?", agent_id=None)
    assert "shed" in (await converse(hass, "It's not there", result.conversation_id, None))[0]


async def test_ask_carries_over_only_within_one_users_conversation(hass, user, hass_admin_user):
    await user.call("put", thing="hat", place="shed")
    asked = await user.call("ask", text="Erase everything in the Shed", conversation_id="c")
    assert (asked["kind"], asked["thing"], asked["place"]) == ("forget", None, "shed")
    await user.call("ask", text="yes")
    as_admin = Context(user_id=hass_admin_user.id)
    data = {"text": "yes", "conversation_id": "c"}
    await hass.services.async_call("loci", "ask", data, blocking=True, context=as_admin)
    assert (await user.find("hat"))["place"] == "shed"
    await user.call("ask", **data)
    assert (await user.find("hat"))["place"] is None


async def test_forget_takes_local_times_and_clears_the_sensor(hass, user):
    await user.photo(place="kitchen", taken_at="2026-01-02T10:00:00-08:00")
    await user.add("thing", name="cup")
    with pytest.raises(ServiceValidationError, match="everything"):
        await user.call("forget")
    assert (await user.call("forget", until="2026-01-02 09:59:00"))["stays"] == 0
    counts = await user.call("forget", since="2026-01-02 09:59:00", until="2026-01-02T18:01:00Z")
    assert {name: count for name, count in counts.items() if count} == {
        "things": 3,
        "places": 1,
        "stays": 3,
        "sightings": 3,
    }
    await hass.async_block_till_done()
    assert hass.states.get("sensor.cup_last_seen").state == "unknown"


async def test_the_agent_offers_only_the_languages_that_loci_has(hass, entry):
    offered = conversation.async_get_conversation_languages(hass, AGENT)
    assert offered == {"de", "en", "es", "fr", "nl"}


@pytest.mark.parametrize("agent_id", [None, AGENT])
async def test_a_sentence_is_answered_in_its_own_language(hass, user, agent_id):
    telling = "Ich habe den Reisepass in die Schublade gelegt"
    told, _ = await converse(hass, telling, agent_id=agent_id, language="de-AT")
    found, _ = await converse(hass, "Where is the Reisepass?", agent_id=agent_id)
    assert "in der Schublade" in told
    assert found.lower().startswith("in the drawer")


async def test_the_ask_action_takes_a_language(user):
    await user.call("put", thing="passeport", place="tiroir")
    reply = await user.call("ask", text="Où est le passeport ?", language="fr")
    assert reply["speech"].startswith("Dans le tiroir")


async def test_actions_follow_a_change_of_home_assistants_language(hass, user):
    await hass.config.async_update(language="de")
    await hass.async_block_till_done()
    reply = await user.call("put", thing="Hammer", place="Schublade")
    assert "in der Schublade" in reply["speech"]

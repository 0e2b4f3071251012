"""Brings LOCI's sentences to Home Assistant's own agent.

An integration cannot ship sentence files, so this attaches a sentence trigger. A trigger outranks
every intent and agent, and cannot decline, so this also has to ask them on their behalf.
"""

import asyncio
import copy
import logging
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.const import CONF_COMMAND, CONF_PLATFORM
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, intent
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.ulid import ulid_now

from .calls import async_ask_core
from .const import DOMAIN, SIGNAL_MEMORY_UPDATED
from .loci_core.language.request import Kind
from .loci_core.results import Update
from .runtime import LociConfigEntry, async_is_own_agent, async_other_agent
from .speakers import async_assist_speaker

_LOGGER = logging.getLogger(__name__)


async def async_claim_sentences(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Claim the safe sentences, and claim them anew whenever LOCI learns a name."""
    claims, claiming = _Claims(hass, entry), entry.runtime_data.claiming

    @callback
    def memory_updated(update: Update) -> None:
        # A pendant can only see what the detector has a label for, which is claimed already.
        if update.deliberate:
            task = entry.async_create_background_task(hass, claims.async_renew(), "claim sentences")
            claiming.add(task)
            task.add_done_callback(claiming.discard)

    automations = async_track_state_change_filtered(
        hass, TrackStates(False, set(), {"automation"}), claims.async_automation_changed
    )
    entry.async_on_unload(automations.async_remove)
    entry.async_on_unload(claims.async_close)
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_MEMORY_UPDATED, memory_updated))
    await claims.async_renew()


class _Claims:
    def __init__(self, hass: HomeAssistant, entry: LociConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._changing = asyncio.Lock()
        self._templates: list[str] = []
        self._config: list[ConfigType] = []
        self._detach: CALLBACK_TYPE | None = None
        self._closed = False
        self._may_hide_others = True

    async def async_renew(self) -> None:
        async with self._changing:
            companion = self._entry.runtime_data.companion
            templates = await self._hass.async_add_executor_job(companion.sentence_templates)
            if templates != self._templates:
                self._config = await async_validate_trigger_config(
                    self._hass, [{CONF_PLATFORM: conversation.DOMAIN, CONF_COMMAND: templates}]
                )
                self._templates = templates
                await self._async_attach()

    @callback
    def async_automation_changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        self._may_hide_others |= old is None or new is None or old.state != new.state

    @callback
    def async_close(self) -> None:
        self._closed = True
        self._release()

    async def _async_attach(self) -> None:
        attached = await async_initialize_triggers(
            self._hass, self._config, self._async_triggered, DOMAIN, "LOCI", _LOGGER.log
        )
        self._release()
        self._detach = attached
        if self._closed:
            self._release()

    def _release(self) -> None:
        if self._detach is not None:
            self._detach()
            self._detach = None

    async def _async_triggered(
        self, run_variables: dict[str, Any], context: Context | None = None
    ) -> ScriptRunResult:
        fields: dict[str, Any] = dict(run_variables["trigger"]["user_input"])
        fields["context"] = Context(**fields["context"])
        return ScriptRunResult(
            await self._async_answer(conversation.ConversationInput(**fields)), None, {}
        )

    async def _async_answer(self, heard: conversation.ConversationInput) -> str | None:
        hass = self._hass
        chat_log = conversation.ChatLog(hass, heard.conversation_id or ulid_now())
        if await self._async_another_trigger_matches(heard):
            return None  # That automation is running already.
        if self._may_hide_others:
            # The agent stops looking once one trigger has matched twice, as LOCI's can. Attached
            # anew, it comes after the others.
            self._may_hide_others = False
            await self._async_attach()
            if await self._async_another_trigger_matches(heard):
                return await conversation.async_handle_sentence_triggers(hass, heard, chat_log)
        # The space keeps this miss out of the agent's cache, where it would spoil a hand-back.
        spaced = replace(heard, text=f"{heard.text} ")
        if response := await conversation.async_handle_intents(hass, spaced, chat_log):
            return _speech(response)
        # On a conversation's first turn, only the session has its id.
        session = chat_session.current_session.get()
        conversation_id = session.conversation_id if session else heard.conversation_id
        speaker = async_assist_speaker(
            hass, heard, conversation_id, can_confirm=async_is_own_agent(hass, heard.agent_id)
        )
        try:
            reply = await async_ask_core(hass, heard.text, speaker)
        except HomeAssistantError as error:
            return str(error)
        return await self._async_hand_back(heard) if reply.kind is Kind.NOT_OURS else reply.speech

    async def _async_another_trigger_matches(self, heard: conversation.ConversationInput) -> bool:
        agent = conversation.async_get_agent(self._hass, conversation.HOME_ASSISTANT_AGENT)
        assert isinstance(agent, DefaultAgent)
        result = await agent.async_recognize_sentence_trigger(heard)
        # A trigger of the user's that matches twice hides LOCI's in turn.
        return result is not None and (
            len(result.matched_triggers) > 1 or result.sentence_template not in self._templates
        )

    async def _async_hand_back(self, heard: conversation.ConversationInput) -> str:
        """Return what the agent would have said without LOCI, as to "where is my order"."""
        agent_id = heard.agent_id
        if async_is_own_agent(self._hass, agent_id):
            agent_id = async_other_agent(self._hass, self._entry)
        agent = conversation.async_get_agent(self._hass, agent_id)
        if isinstance(agent, DefaultAgent):
            # The agent itself would fire the trigger again. A copy of it can be deaf to triggers.
            deaf = copy.copy(agent)
            deaf.async_recognize_sentence_trigger = _async_no_trigger  # type: ignore[method-assign]
            return _speech(
                (await deaf.async_process(replace(heard, conversation_id=None))).response
            )
        # The user's own conversation is in the middle of this turn, so it takes a new one.
        result = await conversation.async_converse(
            self._hass,
            heard.text,
            None,
            heard.context,
            language=heard.language,
            agent_id=agent_id,
            device_id=heard.device_id,
            satellite_id=heard.satellite_id,
            extra_system_prompt=heard.extra_system_prompt,
        )
        return _speech(result.response)


async def _async_no_trigger(user_input: conversation.ConversationInput) -> None:
    return None


def _speech(response: intent.IntentResponse) -> str:
    return str(response.speech.get("plain", {}).get("speech", ""))

"""Brings LOCI's sentences to Home Assistant's own agent.

An integration cannot ship sentence files, so this attaches a sentence trigger. The agent parses and
matches a trigger's sentences on the event loop, which takes too long for a household's names. So
the trigger has one made-up word, and this wraps the agent's search for a trigger: it matches in a
thread, and gives the agent that word in place of a sentence that is LOCI's.

A trigger outranks every intent and agent, and cannot decline. So this tries the intents first, and
passes what LOCI does not answer to the agent.
"""

import copy
import logging
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from homeassistant.components import conversation
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.const import CONF_COMMAND, CONF_PLATFORM
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, intent
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config
from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN
from ..loci_core.errors import StoreError
from ..loci_core.language import Kind
from ..loci_core.language.sentence_filter import SentenceFilter
from ..runtime import LociConfigEntry, async_core
from .agents import async_is_own_agent, async_other_agent
from .speakers import async_assist_speaker

if TYPE_CHECKING:
    from homeassistant.components.conversation.default_agent import SentenceTriggerResult

_LOGGER = logging.getLogger(__name__)

_TRIGGER_WORD = "locisentence"


async def async_claim_sentences(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Claim the safe sentences until the entry is unloaded."""
    if not hasattr(DefaultAgent, "async_recognize_sentence_trigger"):
        _LOGGER.error(
            "This Home Assistant's own agent cannot pass sentences to LOCI."
            " Update LOCI, or choose it as your assistant's conversation agent"
        )
        return
    companion = entry.runtime_data.companion
    claims = await hass.async_add_executor_job(
        SentenceFilter, hass.config.language, companion.claimable_names, companion.takes_sentence
    )
    config = await async_validate_trigger_config(
        hass, [{CONF_PLATFORM: conversation.DOMAIN, CONF_COMMAND: _TRIGGER_WORD}]
    )
    answer = _Answers(hass, entry).async_triggered
    if detach := await async_initialize_triggers(hass, config, answer, DOMAIN, "LOCI", _LOGGER.log):
        entry.async_on_unload(detach)
        entry.async_on_unload(_TriggerSearch(hass, claims).async_withdraw)


class _TriggerSearch:
    """Wraps the agent's search for a trigger. The original search still runs first."""

    def __init__(self, hass: HomeAssistant, claims: SentenceFilter) -> None:
        agent = conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
        assert isinstance(agent, DefaultAgent)
        self._hass = hass
        self._agent = agent
        self._claims: SentenceFilter | None = claims
        self._search = agent.async_recognize_sentence_trigger
        agent.async_recognize_sentence_trigger = self  # type: ignore[method-assign]

    async def __call__(
        self, user_input: conversation.ConversationInput
    ) -> SentenceTriggerResult | None:
        if (found := await self._search(user_input)) or self._claims is None:
            return found
        try:
            claimed = await self._hass.async_add_executor_job(self._claims.covers, user_input.text)
        except Exception as error:  # A fault in LOCI must not stop Assist from answering.
            unexpected = not isinstance(error, StoreError)
            _LOGGER.warning("A sentence was left to Assist: %s", error, exc_info=unexpected)
            return None
        return await self._search(replace(user_input, text=_TRIGGER_WORD)) if claimed else None

    @callback
    def async_withdraw(self) -> None:
        """Remove the wrapper. If another has wrapped it since, it stays but does nothing."""
        self._claims = None
        if vars(self._agent).get("async_recognize_sentence_trigger") is self:
            self._agent.async_recognize_sentence_trigger = self._search


class _Answers:
    def __init__(self, hass: HomeAssistant, entry: LociConfigEntry) -> None:
        self._hass = hass
        self._entry = entry

    async def async_triggered(
        self, run_variables: dict[str, Any], context: Context | None = None
    ) -> ScriptRunResult:
        fields: dict[str, Any] = dict(run_variables["trigger"]["user_input"])
        fields["context"] = Context(**fields["context"])
        return ScriptRunResult(
            await self._async_answer(conversation.ConversationInput(**fields)), None, {}
        )

    async def _async_answer(self, heard: conversation.ConversationInput) -> str | None:
        hass, cautions = self._hass, self._entry.runtime_data.companion.cautions
        chat_log = conversation.ChatLog(hass, heard.conversation_id or ulid_now())
        # The trailing space keeps this miss out of the agent's cache, where it would make handing
        # the sentence back fail too.
        spaced = replace(heard, text=f"{heard.text} ")
        if response := await conversation.async_handle_intents(hass, spaced, chat_log):
            return _speech(response)
        # On a conversation's first turn, only the session has its id.
        session = chat_session.current_session.get()
        conversation_id = session.conversation_id if session else heard.conversation_id
        speaker = await async_assist_speaker(
            hass, heard, conversation_id, can_confirm=async_is_own_agent(hass, heard.agent_id)
        )
        try:
            async with async_core(hass) as data:
                reply = await data.companion.ask_and_look(data.frames, heard.text, speaker)
        except HomeAssistantError as error:
            if isinstance(cause := error.__cause__, StoreError):
                return cautions.failure_reply(cause).speech
            return str(error)
        return await self._async_hand_back(heard) if reply.kind is Kind.NOT_OURS else reply.speech

    async def _async_hand_back(self, heard: conversation.ConversationInput) -> str:
        """Return what the agent would have said without LOCI, as to "where is my order"."""
        agent_id = heard.agent_id
        if async_is_own_agent(self._hass, agent_id):
            agent_id = async_other_agent(self._hass, self._entry)
        agent = conversation.async_get_agent(self._hass, agent_id)
        if isinstance(agent, DefaultAgent):
            # The agent itself would fire the trigger again, so use a copy that ignores triggers.
            deaf = copy.copy(agent)
            deaf.async_recognize_sentence_trigger = _async_no_trigger  # type: ignore[method-assign]
            return _speech(
                (await deaf.async_process(replace(heard, conversation_id=None))).response
            )
        # The user's own conversation is in the middle of this turn, so start a new one.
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

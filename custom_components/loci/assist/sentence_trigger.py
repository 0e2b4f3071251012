"""The hook into Home Assistant's own agent, which brings it LOCI's answers.

An integration cannot ship sentence files, and a sentence trigger can neither decline a sentence nor
hold a grammar. So LOCI attaches a trigger with one made-up word, and wraps the agent's search for a
trigger. If LOCI has an answer, the search is given that word, and the trigger says the answer.
"""

import logging
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import current_chat_log
from homeassistant.components.conversation.default_agent import DefaultAgent
from homeassistant.const import CONF_COMMAND, CONF_PLATFORM
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config

from ..const import DOMAIN
from ..runtime import LociConfigEntry
from .agents import async_is_own_agent
from .answering import async_answer

if TYPE_CHECKING:
    from homeassistant.components.conversation.default_agent import SentenceTriggerResult

_LOGGER = logging.getLogger(__name__)

_TRIGGER_WORD = "locisentence"
_speech: ContextVar[str | None] = ContextVar("speech", default=None)


async def async_claim_sentences(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Answer what is clearly LOCI's, whichever agent it is said to, until the entry is unloaded."""
    if not hasattr(DefaultAgent, "async_recognize_sentence_trigger"):
        _LOGGER.error(
            "This Home Assistant's own agent cannot pass sentences to LOCI."
            " Update LOCI, or choose it as your assistant's conversation agent"
        )
        return
    config = await async_validate_trigger_config(
        hass, [{CONF_PLATFORM: conversation.DOMAIN, CONF_COMMAND: _TRIGGER_WORD}]
    )
    if detach := await async_initialize_triggers(hass, config, _say, DOMAIN, "LOCI", _LOGGER.log):
        entry.async_on_unload(detach)
        entry.async_on_unload(_TriggerSearch(hass, entry).async_withdraw)


async def _say(run_variables: dict[str, Any], context: Context | None = None) -> ScriptRunResult:
    is_the_word = run_variables["trigger"]["user_input"]["text"].strip() == _TRIGGER_WORD
    return ScriptRunResult(None if is_the_word else _speech.get(), None, {})


class _TriggerSearch:
    """Wraps the agent's search for a trigger. The original search still runs first."""

    def __init__(self, hass: HomeAssistant, entry: LociConfigEntry) -> None:
        agent = conversation.async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
        assert isinstance(agent, DefaultAgent)
        self._hass = hass
        self._agent = agent
        self._entry: LociConfigEntry | None = entry
        self._search = agent.async_recognize_sentence_trigger
        agent.async_recognize_sentence_trigger = self  # type: ignore[method-assign]

    async def __call__(
        self, user_input: conversation.ConversationInput
    ) -> SentenceTriggerResult | None:
        found, entry = await self._search(user_input), self._entry
        # LOCI's own agent is about to get the sentence anyway.
        if found or entry is None or async_is_own_agent(self._hass, user_input.agent_id):
            return found
        try:
            answered = await self._async_answers(entry, user_input)
        except Exception:  # A fault in LOCI must not stop Assist from answering.
            _LOGGER.exception("A sentence was left to Assist")
            return None
        return await self._search(replace(user_input, text=_TRIGGER_WORD)) if answered else None

    async def _async_answers(
        self, entry: LociConfigEntry, heard: conversation.ConversationInput
    ) -> bool:
        if (chat_log := current_chat_log.get()) is None:
            return False  # The developer tools only ask what would match, and must store nothing.
        reply = await async_answer(self._hass, entry.runtime_data, heard, chat_log, overheard=True)
        _speech.set(reply.speech if reply else None)
        return reply is not None

    @callback
    def async_withdraw(self) -> None:
        """Remove the wrapper. If another has wrapped it since, it stays but does nothing."""
        self._entry = None
        if vars(self._agent).get("async_recognize_sentence_trigger") is self:
            self._agent.async_recognize_sentence_trigger = self._search

"""A conversation agent with LOCI's whole grammar, which passes the rest to another agent."""

from collections.abc import Sequence

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assist.agents import async_other_agent
from .assist.answering import async_answer
from .assist.speakers import async_assist_speaker
from .loci_core.language import languages
from .runtime import LociConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the agent."""
    async_add_entities([LociAgent(entry, await hass.async_add_executor_job(languages))])


class LociAgent(conversation.ConversationEntity):
    """Answers what is LOCI's."""

    _attr_has_entity_name = True
    _attr_name = "LOCI"
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, entry: LociConfigEntry, languages: Sequence[str]) -> None:
        """Belong to the entry."""
        self._languages = languages
        self._entry = entry
        self._attr_unique_id = f"{entry.entry_id}_agent"

    @property
    def supported_languages(self) -> list[str]:
        """Offer the languages that LOCI has."""
        return list(self._languages)

    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        hass, data = self.hass, self._entry.runtime_data
        reply = await async_answer(hass, data, user_input, chat_log, overheard=False)
        if reply is None:
            result = await self._async_pass_on(user_input, chat_log)
            said = result.response.speech.get("plain", {}).get("speech", "")
            speaker = await async_assist_speaker(hass, user_input, chat_log.conversation_id)
            await hass.async_add_executor_job(data.companion.said_by_another, speaker, said)
            return result
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent_id=self.entity_id, content=reply.speech)
        )
        result = conversation.async_get_result_from_chat_log(user_input, chat_log)
        result.continue_conversation = reply.awaits_answer
        return result

    async def _async_pass_on(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        return await conversation.async_converse(
            self.hass,
            user_input.text,
            chat_log.conversation_id,
            user_input.context,
            language=user_input.language,
            agent_id=async_other_agent(self.hass, self._entry),
            device_id=user_input.device_id,
            satellite_id=user_input.satellite_id,
            extra_system_prompt=user_input.extra_system_prompt,
        )

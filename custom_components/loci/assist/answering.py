"""Offers a sentence from Assist to LOCI, unless Home Assistant has a command in those words."""

import asyncio
from contextvars import ContextVar
from dataclasses import replace
from functools import partial

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant

from ..loci_core.app import Companion
from ..loci_core.assistant import Claim, Reply, Speaker
from ..loci_core.errors import BadInputError, StoreError
from ..loci_core.language import Kind
from ..runtime import LociData
from .speakers import async_assist_speaker

# An import can hold the store for seconds, and a light should not wait for that.
_PATIENCE_S = 0.05

# A sentence that LOCI has left comes by again when the next agent looks for a trigger.
_left: ContextVar[tuple[conversation.ChatLog, str] | None] = ContextVar("left", default=None)


async def async_answer(
    hass: HomeAssistant,
    data: LociData,
    heard: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    *,
    overheard: bool,
) -> Reply | None:
    """Return LOCI's reply, or None if the sentence is another agent's."""
    if (left := _left.get()) and left[0] is chat_log and left[1] == heard.text:
        return None
    companion = data.companion
    speaker = await async_assist_speaker(hass, heard, chat_log.conversation_id)
    if await _async_is_claimed(hass, companion, heard, speaker, overheard=overheard):
        try:
            reply = await companion.ask_and_look(data.frames, heard.text, speaker)
        except BadInputError as error:
            reply = Reply(Kind.NOT_STORED, str(error))
        except StoreError as error:
            reply = companion.cautions_in(speaker.language).failure_reply(error)
        if reply.kind is not Kind.NOT_OURS:
            return reply
    companion.pass_over(speaker)
    _left.set((chat_log, heard.text))
    return None


async def _async_is_claimed(
    hass: HomeAssistant,
    companion: Companion,
    heard: conversation.ConversationInput,
    speaker: Speaker,
    *,
    overheard: bool,
) -> bool:
    """Tell whether LOCI is to be asked. Nothing is done about the sentence."""
    claim = hass.async_add_executor_job(
        partial(companion.claim, heard.text, speaker, overheard=overheard)
    )
    await asyncio.wait([claim], timeout=_PATIENCE_S)
    if claim.done() and claim.result() is not Claim.UNLESS_A_COMMAND:
        return claim.result() is Claim.FIRST
    return not await _async_is_command(hass, heard) and await claim is not Claim.NONE


async def _async_is_command(hass: HomeAssistant, heard: conversation.ConversationInput) -> bool:
    """Ask Home Assistant's own agent. The filter drops each match, so that none is carried out."""
    matches: list[object] = []

    def dropped(match: object) -> bool:
        matches.append(match)
        return True

    # The trailing space keeps a miss out of the agent's cache, where it would change the error
    # that the agent gives for the sentence itself.
    spaced = replace(heard, text=f"{heard.text} ")
    log = conversation.ChatLog(hass, "")
    await conversation.async_handle_intents(hass, spaced, log, intent_filter=dropped)
    return bool(matches)

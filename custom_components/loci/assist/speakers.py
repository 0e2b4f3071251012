"""Tells the core who is talking."""

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..loci_core.assistant import Speaker
from ..loci_core.pendants import Pendant, condition_of
from ..loci_core.privacy import Audience
from ..privacy.callers import async_assist_audience, async_pendant_audience
from ..runtime import LociData, async_loaded_entry


@callback
def async_pendant_speaker(
    hass: HomeAssistant, data: LociData, pendant: Pendant, language: str | None = None
) -> Speaker:
    """Return the speaker for a pendant's wearer. Each pendant has one conversation."""
    companion, away = data.companion, pendant.away.now
    return Speaker(
        conversation_id=f"pendant {pendant.source.id}",
        place=pendant.place(companion.clock(), companion.language.places.sensed),
        geo=away.geo if away else None,
        pendant_id=pendant.source.id,
        language=language,
        pendants={id_: each.source.name or "" for id_, each in data.frames.pendants.items()},
        audience=async_pendant_audience(hass, pendant),
        conditions=(condition_of(data.frames, pendant),),
    )


@callback
def async_user_speaker(
    hass: HomeAssistant,
    audience: Audience,
    conversation_id: str | None,
    *,
    room: str | None = None,
    language: str | None = None,
) -> Speaker:
    """Return the speaker for a user. Users who pick the same conversation id stay apart."""
    entry = async_loaded_entry(hass)
    data = entry.runtime_data if entry else None
    every = data.frames.pendants if data else {}
    pendants = {id_: each for id_, each in every.items() if each.space in audience.spaces}
    return Speaker(
        conversation_id=f"user {audience.caller.id} {conversation_id}" if conversation_id else None,
        room=room,
        language=language,
        pendants={id_: pendant.source.name or "" for id_, pendant in pendants.items()},
        conditions=tuple(condition_of(data.frames, each) for each in pendants.values() if data),
        audience=audience,
    )


async def async_assist_speaker(
    hass: HomeAssistant, heard: ConversationInput, conversation_id: str | None
) -> Speaker:
    """Return the speaker for Assist. At a satellite, they are in its area and not in private."""
    entity = er.async_get(hass).async_get(heard.satellite_id or "")
    device = dr.async_get(hass).async_get(heard.device_id or (entity and entity.device_id) or "")
    room = (entity.area_id if entity else None) or (device.area_id if device else None)
    # Ignore a satellite's device, so that a sentence passed on by a pendant does not get the
    # pendant's audience. LOCI has already tried it with that.
    device_id = None if heard.satellite_id else heard.device_id
    audience = await async_assist_audience(
        hass, heard.context.user_id, device_id, heard.satellite_id
    )
    return async_user_speaker(hass, audience, conversation_id, room=room, language=heard.language)

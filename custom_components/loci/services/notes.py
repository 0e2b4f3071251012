"""The actions that keep and recall notes."""

import probatio
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..const import ATTR_PLACE, ATTR_SPACE, ATTR_TEXT, ATTR_THING
from ..loci_core.notes import embedding_of
from ..loci_core.privacy import Audience, Right
from ..loci_core.views import Overview
from ..runtime import LociData
from .base import async_register

_NOTE_PARTS = (ATTR_THING, ATTR_PLACE, "question")
REMEMBER_SCHEMA = probatio.Schema(
    {
        probatio.Required(ATTR_TEXT): cv.string,
        **{probatio.Optional(name): cv.string for name in (*_NOTE_PARTS, ATTR_SPACE)},
    }
)
RECALL_SCHEMA = probatio.Schema({probatio.Required("query"): cv.string})


@callback
def async_setup_note_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    async_register(hass, "recall", _async_recall, RECALL_SCHEMA, Right.READ, SupportsResponse.ONLY)
    async_register(hass, "remember", _async_remember, REMEMBER_SCHEMA, Right.WRITE)


async def _async_remember(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    parts = {name: call.data.get(name, "") for name in _NOTE_PARTS}
    audience = audience.writing_to(call.data.get(ATTR_SPACE))
    stored = await call.hass.async_add_executor_job(
        lambda: Overview(data.companion, audience).notes.add(
            call.data[ATTR_TEXT], "action", **parts
        )
    )
    return {
        "id": stored.note.id,
        "merged": stored.merged,
        "space": audience.name_of(stored.note.space),
    }


async def _async_recall(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    query = call.data["query"]
    embedding = await embedding_of(data.embedder, query)
    found = await call.hass.async_add_executor_job(
        lambda: Overview(data.companion, audience).notes.recall(query, embedding)
    )
    return found | data.companion.caution()

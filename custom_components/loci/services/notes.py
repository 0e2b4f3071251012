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

from ..calls import async_core
from ..const import ATTR_PLACE, ATTR_SPACE, ATTR_TEXT, ATTR_THING, DOMAIN
from ..loci_core.intake.indexing import embedding_of
from ..spaces import async_audience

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
    register = hass.services.async_register
    register(DOMAIN, "recall", _async_recall, RECALL_SCHEMA, SupportsResponse.ONLY)
    register(DOMAIN, "remember", _async_remember, REMEMBER_SCHEMA, SupportsResponse.OPTIONAL)


async def _async_remember(call: ServiceCall) -> ServiceResponse:
    hass, parts = call.hass, {name: call.data.get(name, "") for name in _NOTE_PARTS}
    async with async_core(hass) as data:
        audience = async_audience(hass, call.context.user_id, call.data.get(ATTR_SPACE))
        stored = await hass.async_add_executor_job(
            lambda: data.companion.overview(audience).notes.add(
                call.data[ATTR_TEXT], "action", **parts
            )
        )
    return {"id": stored.note.id, "merged": stored.merged} if call.return_response else None


async def _async_recall(call: ServiceCall) -> ServiceResponse:
    hass, query = call.hass, call.data["query"]
    async with async_core(hass) as data:
        audience = async_audience(hass, call.context.user_id)
        embedding = await embedding_of(data.embedder, query)
        return await hass.async_add_executor_job(
            lambda: data.companion.overview(audience).notes.recall(query, embedding)
        )

"""The action that lists changes."""

from functools import partial

import probatio
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonValueType

from ..calls import async_call_core, epoch_ms, picture_link
from ..const import ATTR_PLACE, ATTR_SINCE, DOMAIN
from ..loci_core.companion import Companion
from ..loci_core.memory.changes import Change
from ..spaces import async_audience

CHANGES_SCHEMA = probatio.Schema(
    {probatio.Optional(ATTR_PLACE): cv.string, probatio.Optional(ATTR_SINCE): cv.datetime}
)


@callback
def async_setup_change_services(hass: HomeAssistant) -> None:
    """Register the action."""
    hass.services.async_register(
        DOMAIN, "changes", _async_changes, CHANGES_SCHEMA, SupportsResponse.ONLY
    )


async def _async_changes(call: ServiceCall) -> ServiceResponse:
    hass, place, since_ms = (
        call.hass,
        call.data.get(ATTR_PLACE),
        epoch_ms(call.data.get(ATTR_SINCE)),
    )
    audience = async_audience(hass, call.context.user_id)

    def read(core: Companion) -> list[tuple[Change, str]]:
        return [(each, core.speech_of(each)) for each in core.changes(place, since_ms, audience)]

    zone, link = dt_util.get_default_time_zone(), partial(picture_link, hass)
    changes: list[JsonValueType] = [
        {**change.as_dict(zone, link), "speech": speech}
        for change, speech in await async_call_core(hass, read)
    ]
    return {"changes": changes}

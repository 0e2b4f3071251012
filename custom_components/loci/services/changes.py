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

from ..const import ATTR_PLACE, ATTR_SINCE
from ..loci_core.changes import speech_of
from ..loci_core.model import Change
from ..loci_core.privacy import Audience, Right
from ..runtime import LociData
from .base import async_register, epoch_ms, picture_link

CHANGES_SCHEMA = probatio.Schema(
    {probatio.Optional(ATTR_PLACE): cv.string, probatio.Optional(ATTR_SINCE): cv.datetime}
)


@callback
def async_setup_change_services(hass: HomeAssistant) -> None:
    """Register the action."""
    async_register(
        hass, "changes", _async_changes, CHANGES_SCHEMA, Right.READ, SupportsResponse.ONLY
    )


async def _async_changes(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    hass, core = call.hass, data.companion
    place, since_ms = call.data.get(ATTR_PLACE), epoch_ms(call.data.get(ATTR_SINCE))
    zone, link = dt_util.get_default_time_zone(), partial(picture_link, hass)

    def read() -> list[tuple[Change, str]]:
        return [
            (each, speech_of(core.language, each))
            for each in core.changes(place, since_ms, audience)
        ]

    changes: list[JsonValueType] = [
        {**change.as_dict(zone, link), "speech": speech}
        for change, speech in await hass.async_add_executor_job(read)
    ]
    return {"changes": changes, **core.caution()}

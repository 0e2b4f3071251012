"""Registering an action, which names the right that its caller needs."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

import probatio
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.util import dt as dt_util

from ..const import API_PATH, DOMAIN
from ..loci_core.privacy import Audience, Right
from ..privacy.callers import async_allowed
from ..runtime import LociData, async_core

type Action = Callable[[ServiceCall, LociData, Audience], Awaitable[ServiceResponse]]

PICTURE_LINK_LASTS = timedelta(hours=1)


@callback
def async_register(
    hass: HomeAssistant,
    name: str,
    action: Action,
    schema: probatio.Schema | None,
    right: Right,
    response: SupportsResponse = SupportsResponse.OPTIONAL,
) -> None:
    """Register an action that is given the loaded core, whose errors become Home Assistant's."""

    async def handle(call: ServiceCall) -> ServiceResponse:
        async with async_core(hass) as data:
            result = await action(
                call, data, await async_allowed(hass, call.context.user_id, right)
            )
        return result if call.return_response else None

    hass.services.async_register(DOMAIN, name, handle, schema, response)


def picture_link(hass: HomeAssistant, picture_id: str) -> str:
    """Return a link to a picture, signed for the user whose request or connection this is."""
    return async_sign_path(hass, f"{API_PATH}/pictures/{picture_id}", PICTURE_LINK_LASTS)


def epoch_ms(moment: datetime | None) -> int | None:
    """Convert a time. One with no offset, as the action editor gives, is in the home's zone."""
    if moment is None:
        return None
    zone = moment.tzinfo or dt_util.get_default_time_zone()
    return round(moment.replace(tzinfo=zone).timestamp() * 1000)

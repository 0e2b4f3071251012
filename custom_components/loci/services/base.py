"""Registering an action, which names the right that its caller needs."""

from collections.abc import Awaitable, Callable

import probatio
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)

from ..calls import async_core
from ..const import DOMAIN
from ..loci_core.memory.audience import Audience
from ..loci_core.privacy.policy import Right
from ..privacy.callers import async_allowed
from ..runtime import LociData

type Action = Callable[[ServiceCall, LociData, Audience], Awaitable[ServiceResponse]]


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

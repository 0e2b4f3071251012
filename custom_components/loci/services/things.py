"""The actions that ask, tell and forget."""

from dataclasses import asdict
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

from ..calls import async_ask_core, async_call_core, async_core, epoch_ms, picture_link
from ..const import (
    ATTR_CONVERSATION_ID,
    ATTR_EVERYTHING,
    ATTR_PLACE,
    ATTR_SINCE,
    ATTR_SPACE,
    ATTR_TEXT,
    ATTR_THING,
    ATTR_UNTIL,
    DOMAIN,
)
from ..spaces import async_audience
from ..speakers import async_user_speaker

FIND_SCHEMA = probatio.Schema({probatio.Required(ATTR_THING): cv.string})
PUT_SCHEMA = FIND_SCHEMA.extend(
    {probatio.Required(ATTR_PLACE): cv.string, probatio.Optional(ATTR_SPACE): cv.string}
)
ASK_SCHEMA = probatio.Schema(
    {probatio.Required(ATTR_TEXT): cv.string, probatio.Optional(ATTR_CONVERSATION_ID): cv.string}
)
FORGET_SCHEMA = probatio.Schema(
    {
        probatio.Optional(ATTR_THING): cv.string,
        probatio.Optional(ATTR_PLACE): cv.string,
        probatio.Optional(ATTR_SINCE): cv.datetime,
        probatio.Optional(ATTR_UNTIL): cv.datetime,
        probatio.Optional(ATTR_EVERYTHING, default=False): cv.boolean,
    }
)


@callback
def async_setup_thing_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    register = hass.services.async_register
    register(DOMAIN, "ask", _async_ask, ASK_SCHEMA, SupportsResponse.OPTIONAL)
    register(DOMAIN, "find", _async_find, FIND_SCHEMA, SupportsResponse.ONLY)
    register(DOMAIN, "forget", _async_forget, FORGET_SCHEMA, SupportsResponse.OPTIONAL)
    register(DOMAIN, "put", _async_put, PUT_SCHEMA, SupportsResponse.OPTIONAL)


async def _async_find(call: ServiceCall) -> ServiceResponse:
    audience = async_audience(call.hass, call.context.user_id)
    answer = await async_call_core(
        call.hass, lambda core: core.find(call.data[ATTR_THING], audience)
    )
    return answer.as_dict(dt_util.get_default_time_zone(), partial(picture_link, call.hass))


async def _async_put(call: ServiceCall) -> ServiceResponse:
    hass, thing, place = call.hass, call.data[ATTR_THING], call.data[ATTR_PLACE]
    async with async_core(hass) as data:
        audience = async_audience(hass, call.context.user_id, call.data.get(ATTR_SPACE))
        speech = await hass.async_add_executor_job(data.companion.put, thing, place, audience)
    return {"speech": speech} if call.return_response else None


async def _async_ask(call: ServiceCall) -> ServiceResponse:
    speaker = async_user_speaker(call.hass, call.context, call.data.get(ATTR_CONVERSATION_ID))
    reply = await async_ask_core(call.hass, call.data[ATTR_TEXT], speaker)
    return reply.as_dict() if call.return_response else None


async def _async_forget(call: ServiceCall) -> ServiceResponse:
    data, audience = call.data, async_audience(call.hass, call.context.user_id)
    forgotten = await async_call_core(
        call.hass,
        lambda core: core.forget(
            data.get(ATTR_THING),
            data.get(ATTR_PLACE),
            epoch_ms(data.get(ATTR_SINCE)),
            epoch_ms(data.get(ATTR_UNTIL)),
            everything=data[ATTR_EVERYTHING],
            audience=audience,
        ),
    )
    return asdict(forgotten) if call.return_response else None

"""The actions that ask, tell and forget."""

from dataclasses import asdict
from functools import partial

import probatio
from homeassistant.const import CONF_LANGUAGE
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..assist.speakers import async_user_speaker
from ..const import (
    ATTR_CONVERSATION_ID,
    ATTR_EVERYTHING,
    ATTR_OWNER,
    ATTR_PLACE,
    ATTR_SINCE,
    ATTR_SPACE,
    ATTR_TEXT,
    ATTR_THING,
    ATTR_UNTIL,
)
from ..loci_core.privacy import Audience, Right
from ..runtime import LociData
from .base import async_register, epoch_ms, picture_link


def _whole_number(value: object) -> int:
    if not (number := probatio.Coerce(float)(cv.string(value))).is_integer():
        raise probatio.Invalid("expected a whole number")
    return int(number)


FIND_SCHEMA = probatio.Schema(
    {probatio.Required(ATTR_THING): cv.string, probatio.Optional(ATTR_OWNER): cv.string}
)
PUT_SCHEMA = FIND_SCHEMA.extend(
    {
        probatio.Required(ATTR_PLACE): cv.string,
        probatio.Optional("quantity"): _whole_number,
        probatio.Optional("also"): cv.boolean,
        probatio.Optional(ATTR_SPACE): cv.string,
    }
)
CONTENTS_SCHEMA = probatio.Schema({probatio.Required(ATTR_PLACE): cv.string})
ASK_SCHEMA = probatio.Schema(
    {
        probatio.Required(ATTR_TEXT): cv.string,
        probatio.Optional(ATTR_CONVERSATION_ID): cv.string,
        probatio.Optional(CONF_LANGUAGE): cv.string,
    }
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
    async_register(hass, "ask", _async_ask, ASK_SCHEMA, Right.READ)
    async_register(
        hass, "contents", _async_contents, CONTENTS_SCHEMA, Right.READ, SupportsResponse.ONLY
    )
    async_register(hass, "find", _async_find, FIND_SCHEMA, Right.READ, SupportsResponse.ONLY)
    async_register(hass, "forget", _async_forget, FORGET_SCHEMA, Right.WRITE)
    async_register(hass, "put", _async_put, PUT_SCHEMA, Right.WRITE)


async def _async_find(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    hass, thing, owner = call.hass, call.data[ATTR_THING], call.data.get(ATTR_OWNER)
    answer = await hass.async_add_executor_job(data.companion.find, thing, audience, owner)
    return answer.as_dict(dt_util.get_default_time_zone(), partial(picture_link, hass))


async def _async_put(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    thing, place = call.data[ATTR_THING], call.data[ATTR_PLACE]
    audience = audience.writing_to(call.data.get(ATTR_SPACE))
    more = {name: call.data.get(name) for name in (ATTR_OWNER, "quantity", "also")}
    put = partial(data.companion.put, thing, place, audience, **more)
    return {"speech": await call.hass.async_add_executor_job(put)}


async def _async_contents(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    place = call.data[ATTR_PLACE]
    return await call.hass.async_add_executor_job(data.companion.contents, place, audience)


async def _async_ask(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    speaker = async_user_speaker(
        call.hass,
        audience,
        call.data.get(ATTR_CONVERSATION_ID),
        language=call.data.get(CONF_LANGUAGE),
    )
    return (await data.companion.ask_and_look(data.frames, call.data[ATTR_TEXT], speaker)).as_dict()


async def _async_forget(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    given = call.data
    forgotten = await call.hass.async_add_executor_job(
        lambda: data.companion.forget(
            given.get(ATTR_THING),
            given.get(ATTR_PLACE),
            epoch_ms(given.get(ATTR_SINCE)),
            epoch_ms(given.get(ATTR_UNTIL)),
            everything=given[ATTR_EVERYTHING],
            audience=audience,
        )
    )
    return asdict(forgotten)

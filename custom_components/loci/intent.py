"""The LociFind intent, for custom sentences and language models."""

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .const import ATTR_THING
from .privacy.callers import async_assist_audience
from .runtime import async_call_core

INTENT_FIND = "LociFind"


async def async_setup_intents(hass: HomeAssistant) -> None:
    """Register the intent."""
    intent.async_register(hass, FindIntentHandler())


class FindIntentHandler(intent.IntentHandler):
    """Answers where a thing is."""

    intent_type = INTENT_FIND
    description = "Says where a household object, such as a cup or keys, was last seen or put"

    @property
    def slot_schema(self) -> dict[probatio.Marker, object]:
        """Take the thing's name."""
        return {probatio.Required(ATTR_THING): intent.non_empty_string}

    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        """Look the thing up."""
        thing = self.async_validate_slots(intent_obj.slots)[ATTR_THING]["value"]
        audience = await async_assist_audience(
            intent_obj.hass,
            intent_obj.context.user_id,
            intent_obj.device_id,
            intent_obj.satellite_id,
        )
        answer = await async_call_core(intent_obj.hass, lambda core: core.find(thing, audience))
        response = intent_obj.create_response()
        response.response_type = intent.IntentResponseType.QUERY_ANSWER
        response.async_set_speech(answer.speech)
        return response

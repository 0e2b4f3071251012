"""The field for a thing's tracker or a pendant's room sensor."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import selector

from ..helpers.rooms import ROOM_DOMAINS, async_refusal


class RoomEntitySelector(selector.EntitySelector):
    """Offers the entities that can give a room."""

    def __init__(self, hass: HomeAssistant) -> None:
        """A filter cannot ask for sensors without a unit, so the others are listed."""
        unsuitable = [
            each for each in hass.states.async_entity_ids(ROOM_DOMAINS) if async_refusal(hass, each)
        ]
        super().__init__({"filter": {"domain": list(ROOM_DOMAINS)}, "exclude_entities": unsuitable})

    def __call__(self, data: Any) -> str:
        """Take any entity, so that the form can say why it is refused."""
        return cv.entity_id(data)


@callback
def async_room_errors(
    hass: HomeAssistant, user_input: Mapping[str, Any], field: str
) -> dict[str, str]:
    """Return a form's errors for the field, which may have been left empty."""
    refusal = async_refusal(hass, user_input[field]) if field in user_input else None
    return {field: refusal} if refusal else {}

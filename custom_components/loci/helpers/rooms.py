"""Which entities can give a room, and which room a state gives."""

from homeassistant.components.sensor import ATTR_STATE_CLASS, SensorDeviceClass
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN

# Their state can be any word. Other domains have fixed states, such as a camera's "idle".
ROOM_DOMAINS = (
    "device_tracker",
    "input_select",
    "input_text",
    "person",
    "select",
    "sensor",
    "text",
)
# Numbers and dates. Bermuda gives its area sensors a class of its own.
_MEASURED = frozenset(SensorDeviceClass) - {SensorDeviceClass.ENUM}

# What presence sensors report when they have no room.
NO_ROOM = frozenset(
    {STATE_HOME, STATE_NOT_HOME, STATE_OFF, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN}
    | {"", "away", "none", "not_set"}
)


@callback
def async_refusal(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return why an entity cannot give a room, as a form's error, or None if it can."""
    registered = er.async_get(hass).async_get(entity_id)
    if registered and registered.platform == DOMAIN:
        return "own_entity"  # It would keep confirming itself.
    attributes = state.attributes if (state := hass.states.get(entity_id)) else {}
    measures = (
        attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        or attributes.get(ATTR_STATE_CLASS)
        or str(attributes.get(ATTR_DEVICE_CLASS)) in _MEASURED
    )
    return "gives_no_room" if measures or entity_id.partition(".")[0] not in ROOM_DOMAINS else None


@callback
def async_room_of(hass: HomeAssistant, state: State | None) -> str | None:
    """Return the room that a state names. A number is none: the wrong entity was picked."""
    if state is None or state.state.casefold().replace(" ", "_") in NO_ROOM:
        return None
    is_word = any(map(str.isalpha, state.state))
    return state.state if is_word and not async_refusal(hass, state.entity_id) else None

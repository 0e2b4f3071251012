"""Follows where a pendant's wearer is: in which room, or where away from home."""

from collections.abc import Callable

from homeassistant.const import (
    ATTR_GPS_ACCURACY,
    ATTR_LATITUDE,
    ATTR_LONGITUDE,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_state_change_event

from ..const import SIGNAL_PROTECTION_CHANGED
from ..helpers.rooms import async_refusal, async_room_of
from ..loci_core.app import Companion
from ..loci_core.ingest import away_at, geo_of, locating
from ..loci_core.pendants import Pendant


@callback
def async_follow_wearer(
    hass: HomeAssistant,
    companion: Companion,
    pendant: Pendant,
    room_sensor: str | None,
    wearer: str | None,
) -> CALLBACK_TYPE:
    """Follow the two entities until the returned function is called."""

    def since(timestamp: float | None) -> int:
        """Convert a state's time, allowing for a clock correction since it was set."""
        now_ms = companion.clock()
        return min(companion.store.of_wall(int(timestamp * 1000)), now_ms) if timestamp else now_ms

    def enter_room(state: State | None) -> None:
        room = None
        # An entity that cannot give a room cannot rule a private one out either.
        if state and state.state != STATE_UNAVAILABLE and not async_refusal(hass, state.entity_id):
            room = async_room_of(hass, state) or locating.NO_ROOM
        came_or_went = (room is None) != (pendant.presence.now is None)
        pendant.presence.enter(room, since(state.last_changed_timestamp if state else None))
        if came_or_went:
            async_dispatcher_send(hass, SIGNAL_PROTECTION_CHANGED)

    def enter_zone(state: State | None) -> None:
        since_ms = since(state.last_updated_timestamp if state else None)
        if state is None or state.state in (STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN):
            pendant.away.enter(None, since_ms)
            return
        zone = companion.language.places.zone(
            None if state.state == STATE_NOT_HOME else state.state
        )
        geo = geo_of(*map(state.attributes.get, (ATTR_LATITUDE, ATTR_LONGITUDE, ATTR_GPS_ACCURACY)))
        pendant.away.enter(away_at(zone, geo, since_ms, pendant.away.now), since_ms)

    pendant.has_room_sensor = room_sensor is not None
    if room_sensor is None:
        enter_room(None)
    if wearer is None:
        enter_zone(None)
    stops = [
        _async_follow(hass, pendant, entity_id, enter)
        for entity_id, enter in ((room_sensor, enter_room), (wearer, enter_zone))
        if entity_id is not None
    ]

    def stop_all() -> None:
        for stop in stops:
            stop()

    return stop_all


@callback
def _async_follow(
    hass: HomeAssistant, pendant: Pendant, entity_id: str, enter: Callable[[State | None], None]
) -> CALLBACK_TYPE:
    @callback
    def changed(event: Event[EventStateChangedData]) -> None:
        enter(event.data["new_state"])
        pendant.changed()

    enter(hass.states.get(entity_id))
    return async_track_state_change_event(hass, entity_id, changed)

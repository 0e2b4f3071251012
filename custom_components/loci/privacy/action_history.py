"""Keeps what LOCI's actions are called with out of the recorder, and so out of Action history.

Any administrator can read that, and forgetting does not reach it. Home Assistant has no setting
for one integration's calls. But it gives an event to the listeners for its type before the
recorder, and the action has its own copy of the data by then.
"""

from typing import Any

from homeassistant.const import ATTR_DOMAIN, ATTR_SERVICE_DATA, EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback

from ..const import DOMAIN


@callback
def async_withhold_action_data(hass: HomeAssistant) -> None:
    """Blank the data of LOCI's action calls. Which action, when and by whom is still recorded."""

    @callback
    def withhold(event: Event[dict[str, Any]]) -> None:
        if event.data.get(ATTR_DOMAIN) == DOMAIN:
            event.data[ATTR_SERVICE_DATA] = {}

    hass.bus.async_listen(EVENT_CALL_SERVICE, withhold)

"""What automations are told of a change."""

from datetime import timedelta
from typing import Any

from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..const import API_PATH
from ..loci_core.app import Companion
from ..loci_core.changes import speech_of
from ..loci_core.model import Change

# A notification may wait overnight for a phone that is off.
LINK_LASTS = timedelta(days=1)


@callback
def async_describe(hass: HomeAssistant, companion: Companion, change: Change) -> dict[str, Any]:
    """Return a change's fields, with its words and a link to its picture."""
    fields = change.as_dict(dt_util.get_default_time_zone(), lambda _: _async_link(hass, change))
    return {**fields, "speech": speech_of(companion.language, change)}


@callback
def _async_link(hass: HomeAssistant, change: Change) -> str:
    # Sign as the content user, not as whoever sent the frame, because the link goes to others.
    path = f"{API_PATH}/changes/{change.id}/picture"
    return async_sign_path(hass, path, LINK_LASTS, use_content_user=True)

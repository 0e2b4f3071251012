"""The action through which the blueprints notify.

A script cannot do this itself: `continue_on_error` covers neither an action that is missing, nor
data that it refuses, nor an error that is not Home Assistant's own.
"""

import asyncio
import logging
from typing import Any

import probatio
from homeassistant.components import persistent_notification
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import slugify

from ..alerts.notifications import as_text
from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_NAMES = probatio.All(cv.ensure_list, [cv.string])
SCHEMA = probatio.Schema(
    {
        probatio.Required("title"): cv.string,
        probatio.Required("message"): cv.string,
        probatio.Optional("phones", default=list): _NAMES,
        probatio.Optional("notify_actions", default=list): _NAMES,
        probatio.Optional("picture"): probatio.Any(None, cv.string),
    }
)


@callback
def async_setup_notify_service(hass: HomeAssistant) -> None:
    """Register the action."""
    async_register_admin_service(hass, DOMAIN, "notify", _async_notify, SCHEMA)


async def _async_notify(call: ServiceCall) -> None:
    hass, title, picture = call.hass, call.data["title"], call.data.get("picture")
    words = {"title": title, "message": call.data["message"]}
    rich = {**words, "data": {"image": picture} if picture else {}}
    sends = {_action_of(hass, phone): rich for phone in call.data["phones"]}
    sends = dict.fromkeys(filter(None, map(str.strip, call.data["notify_actions"])), words) | sends
    # All at once, so that one that hangs keeps nobody waiting.
    sent = await asyncio.gather(*(_async_send(call, *each) for each in sends.items()))
    if not any(sent):
        image = f"\n\n![]({picture})" if picture else ""
        persistent_notification.async_create(hass, as_text(words["message"]) + image, title)
    if failed := [action for action, ok in zip(sends, sent, strict=True) if not ok]:
        persistent_notification.async_create(
            hass,
            as_text(f"“{title}” did not reach {', '.join(failed)}. The log has the cause."),
            "LOCI could not send a notification",
            f"{DOMAIN}_unsent_{slugify(' '.join(failed))}",
        )


async def _async_send(call: ServiceCall, action: str, data: dict[str, Any]) -> bool:
    hass = call.hass
    domain, _, service = action.partition(".")
    is_entity = domain == "notify" and not hass.services.has_service(domain, service)
    if is_entity and (state := hass.states.get(action)) and state.state != "unavailable":
        service = "send_message"
        data = {ATTR_ENTITY_ID: action, "title": data["title"], "message": data["message"]}
    try:
        await hass.services.async_call(domain, service, dict(data), True, call.context)
    except Exception as error:  # An integration may raise anything.
        _LOGGER.warning("A notification did not reach %s: %r", action, error)
        return False
    return True


def _action_of(hass: HomeAssistant, phone: str) -> str:
    device = dr.async_get(hass).async_get(phone)
    return f"notify.mobile_app_{slugify(device.name if device else phone)}"

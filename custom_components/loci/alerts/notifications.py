"""Persistent notifications. Each call for help gets one, in case no automation acts on it."""

import re

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, SIGNAL_MEMORY_UPDATED
from ..loci_core.language import sentences
from ..loci_core.updates import Update
from ..runtime import LociConfigEntry


@callback
def async_show_calls_for_help(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Each pendant has one notification, and all other callers share one."""
    say = entry.runtime_data.companion.language.book.say

    @callback
    def updated(update: Update) -> None:
        if (call := update.call) is None:
            return
        through = say("call_through", name=as_text(call.pendant)) if call.pendant else ""
        persistent_notification.async_create(
            hass,
            sentences(say("call_heard"), through),
            say("call_title"),
            f"{DOMAIN}_call_for_help_{call.pendant or ''}",
        )

    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_MEMORY_UPDATED, updated))


def as_text(text: str) -> str:
    """Escape text for a notification, which is Markdown."""
    return re.sub(r"[\][\\`*_<>&~#|]", r"\\\g<0>", text)

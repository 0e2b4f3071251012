"""Keeps LOCI's Whisper service supplied with the household's names."""

import asyncio
import logging

from homeassistant.const import CONF_HOST, CONF_PORT, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.start import async_at_started

from ..const import SIGNAL_MEMORY_UPDATED, SIGNAL_QUESTION_BEGUN
from ..loci_core.assistant import send_names
from ..loci_core.errors import StoreError
from ..loci_core.updates import Update
from ..runtime import LociConfigEntry

_LOGGER = logging.getLogger(__name__)


@callback
def async_share_names(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Send the names when they change, and at each question, in case the service restarted."""
    stale = asyncio.Event()

    async def keep_sending() -> None:
        while await stale.wait():
            stale.clear()
            if not (addresses := _wyoming_listeners(hass)):
                continue
            try:
                names = await hass.async_add_executor_job(entry.runtime_data.companion.spoken_names)
            except StoreError as error:
                _LOGGER.debug("The names could not be read: %s", error)
            else:
                await asyncio.gather(*(send_names(*address, *names) for address in addresses))

    @callback
    def send(_: object = None) -> None:
        stale.set()

    @callback
    def memory_updated(update: Update) -> None:
        if update.deliberate:
            send()

    entry.async_on_unload(async_at_started(hass, send))
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_QUESTION_BEGUN, send))
    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_MEMORY_UPDATED, memory_updated))
    entry.async_create_background_task(hass, keep_sending(), "speech names")


def _wyoming_listeners(hass: HomeAssistant) -> list[tuple[str, int]]:
    registry = er.async_get(hass)
    return [
        (service.data[CONF_HOST], service.data[CONF_PORT])
        for service in hass.config_entries.async_loaded_entries("wyoming")
        if any(
            entity.domain == Platform.STT
            for entity in er.async_entries_for_config_entry(registry, service.entry_id)
        )
    ]

"""Keeps the core's idea of the home's areas up to date."""

import asyncio

from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.dispatcher import async_dispatcher_send

from .const import SIGNAL_PROTECTION_CHANGED
from .loci_core.privacy.rooms import Area
from .runtime import LociConfigEntry


def area_of(area: ar.AreaEntry) -> Area:
    """Return an area as the core has it."""
    return Area(area.id, area.name, tuple(sorted(area.aliases)), area.created_at.isoformat())


async def async_follow_areas(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Pass the areas to the core, now and whenever they change."""
    in_order = asyncio.Lock()

    async def update(_: Event[ar.EventAreaRegistryUpdatedData] | None = None) -> None:
        async with in_order:
            areas = list(map(area_of, ar.async_get(hass).async_list_areas()))
            await hass.async_add_executor_job(entry.runtime_data.companion.set_areas, areas)
        async_dispatcher_send(hass, SIGNAL_PROTECTION_CHANGED)

    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, update))
    await update()

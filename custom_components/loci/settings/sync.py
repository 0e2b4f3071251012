"""Passes the entry's options, and the home's areas, units, position and people, to the core."""

import asyncio
import logging

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, EventStateChangedData, HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ..const import (
    CONF_BUDGET,
    CONF_COOL_DOWN,
    CONF_PICTURES,
    CONF_PRIVATE_AREAS,
    CONF_READ_IN_PASSING,
    CONF_RETENTION,
    CONF_SENSITIVITY,
    SIGNAL_PROTECTION_CHANGED,
)
from ..loci_core.errors import StoreError
from ..loci_core.model import Geo
from ..loci_core.privacy import Area, Floor
from ..loci_core.settings import Preferences, Sensitivity
from ..privacy.callers import PERSON, async_people
from ..runtime import LociConfigEntry

_LOGGER = logging.getLogger(__name__)

USUAL = Preferences()


async def async_follow_preferences(
    hass: HomeAssistant, entry: LociConfigEntry, in_order: asyncio.Lock
) -> None:
    """Pass the preferences to the core, now and whenever they change."""
    companion = entry.runtime_data.companion

    async def update() -> None:
        async with in_order:
            options, config = entry.options, hass.config
            preferences = Preferences(
                picture_megabytes=int(options.get(CONF_PICTURES, USUAL.picture_megabytes)),
                read_in_passing=options.get(CONF_READ_IN_PASSING, USUAL.read_in_passing),
                budget_percent=int(options.get(CONF_BUDGET, USUAL.budget_percent)),
                private_areas=frozenset(
                    options.get(CONF_PRIVATE_AREAS, companion.language.private_rooms.ids)
                ),
                retention_days=int(options.get(CONF_RETENTION, USUAL.retention_days)),
                sensitivity=Sensitivity(options.get(CONF_SENSITIVITY, USUAL.sensitivity)),
                cool_down_s=int(options.get(CONF_COOL_DOWN, USUAL.cool_down_s)),
                people=async_people(hass, entry),
                imperial=config.units is US_CUSTOMARY_SYSTEM,
                # Home Assistant has 0, 0 until it is told where the home is.
                home=Geo(config.latitude, config.longitude, 0) if config.latitude else None,
            )
            await hass.async_add_executor_job(companion.set_preferences, preferences)
        async_dispatcher_send(hass, SIGNAL_PROTECTION_CHANGED)

    async def changed(*_: object) -> None:
        try:
            await update()
        except StoreError as error:
            # A reload closes the store, and passes the options on again itself.
            if entry.state is ConfigEntryState.LOADED and companion is entry.runtime_data.companion:
                _LOGGER.error("The options could not be applied: %s", error)

    async def person_changed(_: Event[EventStateChangedData]) -> None:
        if async_people(hass, entry) != companion.language.preferences.people:
            await changed()

    entry.async_on_unload(entry.add_update_listener(changed))
    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, changed))
    people = async_track_state_change_filtered(
        hass, TrackStates(False, set(), {PERSON}), person_changed
    )
    entry.async_on_unload(people.async_remove)
    await update()


def area_of(area: ar.AreaEntry) -> Area:
    """Return an area as the core has it."""
    return Area(area.id, area.name, tuple(sorted(area.aliases)), area.created_at.isoformat())


async def async_follow_areas(
    hass: HomeAssistant, entry: LociConfigEntry, in_order: asyncio.Lock
) -> None:
    """Pass the areas and floors to the core, now and whenever they change."""

    async def update(*_: object) -> None:
        async with in_order:
            entries = list(ar.async_get(hass).async_list_areas())
            floors = [
                Floor(
                    floor.floor_id,
                    floor.name,
                    tuple(sorted(floor.aliases)),
                    tuple(area.id for area in entries if area.floor_id == floor.floor_id),
                    floor.level,
                )
                for floor in fr.async_get(hass).async_list_floors()
            ]
            areas = list(map(area_of, entries))
            await hass.async_add_executor_job(entry.runtime_data.companion.set_areas, areas, floors)
        async_dispatcher_send(hass, SIGNAL_PROTECTION_CHANGED)

    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, update))
    entry.async_on_unload(hass.bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, update))
    await update()

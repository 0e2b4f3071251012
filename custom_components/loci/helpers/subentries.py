"""What all types of subentry share: a task for each, their devices, and the entities they name."""

from collections.abc import Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_ENTITY_ID
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started

from ..const import (
    CONF_MOTION,
    CONF_PLACE_ENTITY,
    CONF_TRACKER,
    CONF_WEARER,
    DOMAIN,
)

_NAMING_ENTITIES = (CONF_ENTITY_ID, CONF_MOTION, CONF_PLACE_ENTITY, CONF_TRACKER, CONF_WEARER)


@callback
def async_run_for_each(
    hass: HomeAssistant,
    entry: ConfigEntry,
    subentry_type: str,
    start: Callable[[ConfigSubentry], CALLBACK_TYPE],
) -> None:
    """Call `start` once other integrations are up, and again for a subentry that changes."""
    running: dict[str, tuple[object, CALLBACK_TYPE]] = {}

    @callback
    def keep(wanted: list[ConfigSubentry]) -> None:
        settings = {each.subentry_id: (each.title, each.data) for each in wanted}
        for subentry_id, (was, stop) in list(running.items()):
            if settings.get(subentry_id) != was:
                del running[subentry_id]
                stop()
        for each in wanted:
            if each.subentry_id not in running:
                running[each.subentry_id] = (settings[each.subentry_id], start(each))

    async def updated(hass: HomeAssistant, entry: ConfigEntry) -> None:
        keep(entry.get_subentries_of_type(subentry_type))

    @callback
    def started(_: HomeAssistant) -> None:
        entry.async_on_unload(entry.add_update_listener(updated))
        keep(entry.get_subentries_of_type(subentry_type))

    entry.async_on_unload(lambda: keep([]))
    entry.async_on_unload(async_at_started(hass, started))


@callback
def async_follow_entity_ids(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Keep the subentries right when the user gives an entity another id."""

    @callback
    def on_update(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] != "update" or not (old := event.data.get("old_entity_id")):
            return

        def renamed(value: Any) -> Any:
            if isinstance(value, list):
                return [renamed(each) for each in value]
            return event.data["entity_id"] if value == old else value

        for subentry in list(entry.subentries.values()):
            data = {k: renamed(v) if k in _NAMING_ENTITIES else v for k, v in subentry.data.items()}
            hass.config_entries.async_update_subentry(entry, subentry, data=data)

    entry.async_on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, on_update))


@callback
def async_device_of(
    hass: HomeAssistant, entry: ConfigEntry, subentry_id: str
) -> dr.DeviceEntry | None:
    """Return the device of a pendant or a followed thing."""
    devices = dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
    return next((each for each in devices if (DOMAIN, subentry_id) in each.identifiers), None)

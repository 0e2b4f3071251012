"""An event entity for each watched place: a camera's, or one that the user chose."""

import asyncio
from contextlib import suppress

from homeassistant.components.event import DOMAIN as EVENT_DOMAIN
from homeassistant.components.event import EventEntity
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .alerts.changes import async_describe
from .const import SIGNAL_MEMORY_UPDATED, SUBENTRY_CAMERA, SUBENTRY_PLACE
from .loci_core.app import Companion
from .loci_core.errors import StoreError
from .loci_core.model import Change, ChangeKind, Place
from .loci_core.updates import Update
from .loci_core.views import TriggerFilter
from .runtime import LociConfigEntry
from .sources.areas import async_given_place
from .sources.cameras import async_camera_place, may_move_a_camera

PARALLEL_UPDATES = 0
_ATTRIBUTES = ("thing", "place", "from_place", "distance_m", "novelty", "speech", "picture")


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Keep one entity for each place, however many cameras show it and as they change areas."""
    registry, added = er.async_get(hass), set[str]()

    @callback
    def update(*_: object) -> None:
        wanted = {_unique_id(place): place for place in _watched(hass, entry)}
        unwanted = [
            each.entity_id
            for each in er.async_entries_for_config_entry(registry, entry.entry_id)
            if each.domain == EVENT_DOMAIN and each.unique_id not in wanted
        ]
        new = [place for unique_id, place in wanted.items() if unique_id not in added]
        added.clear()
        added.update(wanted)
        async_add_entities(ChangeEvent(entry.runtime_data.companion, place) for place in new)
        for entity_id in unwanted:
            if registry.async_is_registered(entity_id):
                registry.async_remove(entity_id)

    async def entry_updated(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        update()

    @callback
    def is_removal(data: ar.EventAreaRegistryUpdatedData) -> bool:
        return data["action"] == "remove"

    entry.async_on_unload(entry.add_update_listener(entry_updated))
    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, update, is_removal))
    for event_type in (er.EVENT_ENTITY_REGISTRY_UPDATED, dr.EVENT_DEVICE_REGISTRY_UPDATED):
        entry.async_on_unload(hass.bus.async_listen(str(event_type), update, may_move_a_camera))
    update()


def _watched(hass: HomeAssistant, entry: LociConfigEntry) -> list[Place]:
    cameras, chosen = map(entry.get_subentries_of_type, (SUBENTRY_CAMERA, SUBENTRY_PLACE))
    places = [
        *(async_camera_place(hass, entry, camera.data) for camera in cameras),
        *(async_given_place(hass, entry, place.data) for place in chosen),
    ]
    return [place for place in places if place is not None]


def _unique_id(place: Place) -> str:
    return f"changes_in_area_{place.area_id}" if place.area_id else f"changes_in_{place.key}"


class ChangeEvent(EventEntity):
    """Fires for each change that is announced in its place."""

    _attr_event_types = [kind.value for kind in ChangeKind]  # noqa: RUF012
    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_translation_key = "changes"
    # The recorder would keep them after the thing had been forgotten.
    _unrecorded_attributes = frozenset(_ATTRIBUTES)

    def __init__(self, companion: Companion, place: Place) -> None:
        """Watch the place."""
        self._companion = companion
        self._filter = TriggerFilter(places=[place.area_id or place.name])
        self._in_order = asyncio.Lock()
        self._shown: Change | None = None
        self._attr_translation_placeholders = {"place": place.name[:1].upper() + place.name[1:]}
        self._attr_unique_id = _unique_id(place)

    async def async_added_to_hass(self) -> None:
        """Listen to the memory."""
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_MEMORY_UPDATED, self._async_updated)
        )

    async def _async_updated(self, update: Update) -> None:
        async with self._in_order:
            with suppress(StoreError):
                if update.changes:
                    await self._async_fire(update)
                if update.forgot or (update.deliberate and not update.changes):
                    await self._async_clear_if_taken_back()

    async def _async_fire(self, update: Update) -> None:
        hass, companion = self.hass, self._companion
        for change in await hass.async_add_executor_job(self._filter.changes, companion, update):
            fields = async_describe(hass, companion, change)
            self._shown = change
            self._attr_extra_state_attributes = {name: fields[name] for name in _ATTRIBUTES}
            self._trigger_event(change.kind.value)
            self.async_write_ha_state()

    async def _async_clear_if_taken_back(self) -> None:
        if (shown := self._shown) is None:
            return
        kept = []
        with suppress(StoreError):
            kept = await self.hass.async_add_executor_job(
                self._companion.changes, None, shown.at_ms
            )
        if all(change.id != shown.id for change in kept):
            self._shown, self._attr_extra_state_attributes = None, {}
            self.async_write_ha_state()

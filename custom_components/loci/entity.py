"""The base classes of pendants' and followed things' entities, and how they are added."""

import asyncio
import time
from collections.abc import Callable
from datetime import timedelta

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_track_time_interval

from .const import DOMAIN, SIGNAL_MEMORY_UPDATED
from .helpers.coordinator import Followed
from .runtime import LociConfigEntry

# A pendant that goes silent sends nothing, so its entities also check on a timer.
CHECK_INTERVAL = timedelta(seconds=5)


async def async_add_for_each(
    hass: HomeAssistant,
    entry: LociConfigEntry,
    subentry_type: str,
    make: Callable[[ConfigSubentry], Entity],
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an entity for each subentry of a type, now and as the user adds more."""
    added: set[str] = set()

    async def add_new(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        for subentry in entry.get_subentries_of_type(subentry_type):
            if subentry.subentry_id in added:
                continue
            await asyncio.sleep(0)  # Adding them all at once would hold the event loop.
            if subentry.subentry_id in entry.subentries.keys() - added:
                added.add(subentry.subentry_id)
                async_add_entities(
                    [make(subentry)],
                    update_before_add=True,
                    config_subentry_id=subentry.subentry_id,
                )

    entry.async_on_unload(entry.add_update_listener(add_new))
    await add_new(hass, entry)


class PendantEntity(Entity):
    """Writes its state when that has changed, and `quiet_s` have passed since the last write.

    A pendant reports twice a second, which would fill the recorder.
    """

    _attr_has_entity_name = True
    _attr_should_poll = False
    key: str
    quiet_s: float = 0

    def __init__(self, entry: LociConfigEntry, subentry: ConfigSubentry) -> None:
        """Join the pendant's device."""
        self.data = entry.runtime_data
        self.pendant = self.data.frames.pendants[subentry.subentry_id]
        self._attr_translation_key = self.key
        self._attr_unique_id = f"{subentry.subentry_id}_{self.key}"
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, subentry.subentry_id)})
        self._written: tuple[object, ...] = ()
        self._quiet_until = 0.0

    @property
    def now_ms(self) -> int:
        """Return the core's time."""
        return self.data.companion.clock()

    def is_urgent(self, written_state: object) -> bool:
        """Tell whether a change should not wait for the quiet time to end."""
        return written_state is None

    async def async_added_to_hass(self) -> None:
        """Listen to the pendant, the memory and the clock."""
        hass, listeners = self.hass, self.pendant.listeners
        self._written = self._shown()
        listeners.add(self.async_check)
        self.async_on_remove(lambda: listeners.discard(self.async_check))
        self.async_on_remove(
            async_dispatcher_connect(hass, SIGNAL_MEMORY_UPDATED, self.async_check)
        )
        self.async_on_remove(
            async_track_time_interval(
                hass, self.async_check, CHECK_INTERVAL, cancel_on_shutdown=True
            )
        )

    @callback
    def async_check(self, *_: object) -> None:
        """Write the state if it is due."""
        shown = self._shown()
        if shown != self._written and (
            time.monotonic() >= self._quiet_until or self.is_urgent(self._written[0])
        ):
            self._written, self._quiet_until = shown, time.monotonic() + self.quiet_s
            self.async_write_ha_state()

    def _shown(self) -> tuple[object, ...]:
        return (self.state, self.extra_state_attributes)


class FollowedEntity(Entity):
    """One of a followed thing's entities."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    key: str

    def __init__(self, hass: HomeAssistant, entry: LociConfigEntry, thing: ConfigSubentry) -> None:
        """Join the thing's device."""
        data = entry.runtime_data
        self.followed = data.followed.setdefault(
            thing.subentry_id, Followed(hass, data.companion, thing.data[CONF_NAME])
        )
        self._attr_translation_key = self.key
        self._attr_unique_id = f"{thing.subentry_id}_{self.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, thing.subentry_id)},
            entry_type=DeviceEntryType.SERVICE,
            manufacturer="LOCI",
            model="Followed thing",
            name=thing.title,
        )

    @property
    def available(self) -> bool:
        """Tell whether the memory could be read."""
        return self.followed.available

    async def async_added_to_hass(self) -> None:
        """Listen to the memory."""
        self.async_on_remove(self.followed.async_listen(self.async_write_ha_state))

    async def async_update(self) -> None:
        """Read the memory."""
        await self.followed.async_refresh()

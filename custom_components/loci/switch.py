"""A pause switch for each pendant."""

from functools import partial
from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .calls import async_call_core
from .const import SUBENTRY_PENDANT
from .entity import async_add_for_each
from .pendant_entity import PendantEntity
from .runtime import LociConfigEntry

PARALLEL_UPDATES = 1


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a switch for each pendant."""
    make = partial(PauseSwitch, entry)
    await async_add_for_each(hass, entry, SUBENTRY_PENDANT, make, async_add_entities)


class PauseSwitch(PendantEntity, SwitchEntity):
    """It works while the pendant is out of reach too: frames from the pause are never stored."""

    key = "pause"

    @property
    def is_on(self) -> bool:
        """Return the state."""
        return self.data.frames.is_paused(self.pendant)

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Pause."""
        await self._async_set(paused=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Resume."""
        await self._async_set(paused=False)

    async def _async_set(self, *, paused: bool) -> None:
        pendant_id = self.pendant.source.id
        await async_call_core(self.hass, lambda core: core.orders.set_paused(pendant_id, paused))
        self.async_check()

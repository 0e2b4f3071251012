"""An Assist satellite for each pendant."""

from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import SUBENTRY_PENDANT
from .entity import async_add_for_each
from .pendants.satellite import PendantSatellite
from .runtime import LociConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a satellite for each pendant."""
    make = partial(PendantSatellite, entry)
    await async_add_for_each(hass, entry, SUBENTRY_PENDANT, make, async_add_entities)

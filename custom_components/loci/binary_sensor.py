"""Whether each pendant is connected, and whether anything is wrong with it."""

from functools import partial
from typing import Any

from homeassistant.components.binary_sensor import BinarySensorDeviceClass, BinarySensorEntity
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import SUBENTRY_PENDANT
from .entity import PendantEntity, async_add_for_each
from .runtime import LociConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add both sensors for each pendant."""
    for kind in (ConnectedSensor, ProblemSensor):
        make = partial(kind, entry)
        await async_add_for_each(hass, entry, SUBENTRY_PENDANT, make, async_add_entities)


class ConnectedSensor(PendantEntity, BinarySensorEntity):
    """On while the pendant is being heard from, paused or not."""

    _attr_device_class = BinarySensorDeviceClass.CONNECTIVITY
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    key = "connected"

    @property
    def is_on(self) -> bool:
        """Return the state."""
        return self.pendant.is_connected(self.now_ms)


class ProblemSensor(PendantEntity, BinarySensorEntity):
    """On while the pendant's last report had a fault, or its lens seems covered."""

    _attr_device_class = BinarySensorDeviceClass.PROBLEM
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    key = "problem"
    quiet_s = 60

    @property
    def is_on(self) -> bool | None:
        """Return the state."""
        return None if self.pendant.heard_ms is None else bool(self.pendant.faults)

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Name the faults."""
        return {"faults": list(self.pendant.faults)}

    def is_urgent(self, written_state: object) -> bool:
        """Write a new problem at once. Its end can wait, so that the sensor cannot flap."""
        return written_state != "on"

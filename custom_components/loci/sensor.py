"""The sensors of pendants and of followed things."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

from homeassistant.components.sensor import (
    RestoreSensor,
    SensorDeviceClass,
    SensorEntity,
    SensorStateClass,
)
from homeassistant.const import MAX_LENGTH_STATE_STATE, PERCENTAGE, EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import SUBENTRY_PENDANT, SUBENTRY_THING
from .entity import FollowedEntity, PendantEntity, async_add_for_each
from .loci_core.clock import moment
from .loci_core.db import HOUSEHOLD
from .loci_core.things import Status
from .runtime import LociConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    for of_thing in (LastSeenSensor, ThingPlaceSensor):
        follow = partial(of_thing, hass, entry)
        await async_add_for_each(hass, entry, SUBENTRY_THING, follow, async_add_entities)
    for kind in (PlaceSensor, BatterySensor, BacklogSensor, LastWornSensor):
        make = partial(kind, entry)
        await async_add_for_each(hass, entry, SUBENTRY_PENDANT, make, async_add_entities)


class PlaceSensor(PendantEntity, SensorEntity):
    """Where the pendant is, as far as LOCI can tell."""

    key = "place"
    quiet_s = 15

    @property
    def native_value(self) -> str | None:
        """Return the place's name. Where a private pendant goes is not the household's to know."""
        companion = self.data.companion
        place = self.pendant.place(self.now_ms, companion.language.places.sensed)
        if place is None or self.pendant.space != HOUSEHOLD or companion.language.is_private(place):
            return None
        return place.name[:MAX_LENGTH_STATE_STATE]


class BatterySensor(PendantEntity, SensorEntity):
    """Unknown for a pendant that cannot measure its battery."""

    _attr_device_class = SensorDeviceClass.BATTERY
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_native_unit_of_measurement = PERCENTAGE
    _attr_state_class = SensorStateClass.MEASUREMENT
    key = "battery"
    quiet_s = 300

    @property
    def native_value(self) -> int | None:
        """Return the level."""
        return self.pendant.battery_percent(self.now_ms)


class BacklogSensor(PendantEntity, SensorEntity):
    """How many frames were waiting on the pendant's card when it last reported."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    key = "backlog"
    quiet_s = 60

    @property
    def native_value(self) -> int | None:
        """Return the count."""
        return self.pendant.status.spooled

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Give how many it has had to drop since it was switched on."""
        return {"dropped": self.pendant.status.dropped}

    def is_urgent(self, written_state: object) -> bool:
        """The end of an upload is worth knowing at once."""
        return written_state is None or (written_state != 0 and self.native_value == 0)


class LastWornSensor(PendantEntity, RestoreSensor):
    """When the pendant's view last moved as a wearer's does, live or in a backlog."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP
    key = "last_worn"
    quiet_s = 1800
    _restored: datetime | None = None

    async def async_added_to_hass(self) -> None:
        """Carry on from before a restart."""
        last = await self.async_get_last_sensor_data()
        if last is not None and isinstance(last.native_value, datetime):
            self._restored = last.native_value
        await super().async_added_to_hass()

    @property
    def native_value(self) -> datetime | None:
        """Return the time."""
        runs = (self.pendant.live_wear, self.pendant.backlog_wear)
        times = [moment(run.worn_ms, UTC) for run in runs if run.worn_ms is not None]
        return max(filter(None, [*times, self._restored]), default=None)


class _ThingSensor(FollowedEntity, SensorEntity):
    attributes: tuple[str, ...]

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """Give some fields of the answer."""
        answer = self.followed.answer
        fields = answer.as_dict(UTC) if answer else {}
        return {name: fields.get(name) for name in self.attributes}


class LastSeenSensor(_ThingSensor):
    """When a thing was last seen or put, with its place."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP
    _unrecorded_attributes = frozenset({"place_last_seen"})
    attributes = ("place", "certainty", "source", "place_last_seen")
    key = "last_seen"

    @property
    def native_value(self) -> datetime | None:
        """Return the time."""
        answer = self.followed.answer
        return moment(answer.found.last_seen_ms, UTC) if answer and answer.found else None


class ThingPlaceSensor(_ThingSensor):
    """A thing's last known place. It is unknown once the thing has gone from there."""

    attributes = ("status", "certainty", "path", "owner", "quantity", "total", "lent_to")
    key = "thing_place"

    @property
    def native_value(self) -> str | None:
        """Return the place's name."""
        answer = self.followed.answer
        if answer is None or answer.found is None or answer.status is not Status.FOUND:
            return None
        if not answer.path:
            return None
        place, book = answer.path[0].place, self.followed.companion.language.book
        return (book.at(place) if place.borrower else place.name)[:MAX_LENGTH_STATE_STATE]

"""The sensors of a thing that the user follows."""

from datetime import UTC, datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import MAX_LENGTH_STATE_STATE

from .helpers.coordinator import FollowedEntity
from .loci_core.results import Status, moment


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

    attributes = ("status", "certainty")
    key = "thing_place"

    @property
    def native_value(self) -> str | None:
        """Return the place's name."""
        answer = self.followed.answer
        if answer is None or answer.found is None or answer.status is not Status.FOUND:
            return None
        place = answer.found.best.stay.place
        return place.name[:MAX_LENGTH_STATE_STATE] if place else None

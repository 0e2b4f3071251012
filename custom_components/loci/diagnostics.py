"""Diagnostics. They hold no token, and no name of a thing, place or pendant."""

from dataclasses import asdict
from typing import Any

from homeassistant.core import HomeAssistant

from .const import CONF_TRACKER, SUBENTRY_THING
from .helpers.rooms import async_room_of
from .runtime import LociConfigEntry


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: LociConfigEntry
) -> dict[str, Any]:
    """Say how vision is doing and what became of the live frames."""
    data = entry.runtime_data
    detector = data.scheduler.detector
    return {
        "vision": {
            "configured": bool(entry.data),
            "available": data.scheduler.available,
            "engine": detector and detector.engine,
            "model": detector and detector.model,
            "look_ms": data.scheduler.look_ms,
        },
        "frames": asdict(data.frames.counts),
        "refused": dict(data.frames.refusals),
        "interval_ms": data.frames.interval_ms(),
        "pendants": [asdict(data.scheduler.turns[source_id]) for source_id in data.frames.pendants],
        "cameras": [
            {
                "interval_s": camera.mount.interval_s,
                "has_place": camera.mount.place() is not None,
                "looks": dict(camera.counts),
                **asdict(data.scheduler.turns[camera.mount.source.id]),
            }
            for camera in data.cameras.values()
        ],
        "trackers": [
            {"gives_a_room": async_room_of(hass, hass.states.get(tracker)) is not None}
            for thing in entry.get_subentries_of_type(SUBENTRY_THING)
            if (tracker := thing.data.get(CONF_TRACKER))
        ],
        "things": len(await hass.async_add_executor_job(data.companion.memory.things.things)),
    }

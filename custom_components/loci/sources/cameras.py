"""Connects each camera subentry to the core: its snapshots, its place and its motion sensors."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any

from homeassistant.components.camera import async_get_image
from homeassistant.components.camera.const import DATA_COMPONENT
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_ENTITY_ID, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_state_change_event

from ..const import CONF_INTERVAL, CONF_MOTION, CONF_PAUSED, CONF_PLACE, DOMAIN, SUBENTRY_CAMERA
from ..helpers.issues import async_raise_repair
from ..helpers.subentries import async_run_for_each
from ..helpers.translations import async_translate
from ..loci_core.ingest import Camera, CameraError, CameraOffError, Mount
from ..loci_core.model import Place, Source, SourceKind
from ..runtime import LociConfigEntry
from .areas import async_given_place

_SILENT = (STATE_UNAVAILABLE, STATE_UNKNOWN)


@callback
def async_follow_cameras(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Look through each camera until it is removed or the entry is unloaded."""
    async_run_for_each(hass, entry, SUBENTRY_CAMERA, partial(_async_start, hass, entry))


@callback
def async_camera_place(
    hass: HomeAssistant, entry: LociConfigEntry, data: Mapping[str, Any]
) -> Place | None:
    """Return the place that a camera was given, else its area or its device's."""
    if CONF_PLACE in data:
        return async_given_place(hass, entry, data)
    if (registered := er.async_get(hass).async_get(data[CONF_ENTITY_ID])) is None:
        return None
    device = dr.async_get(hass).async_get(registered.device_id or "")
    where = registered.area_id or (device.area_id if device else None)
    return None if where is None else entry.runtime_data.companion.language.places.sensed(where)


@callback
def async_needs_room(hass: HomeAssistant, entry: LociConfigEntry, data: Mapping[str, Any]) -> bool:
    """Tell whether a camera has lost its area, and not just its entity, which held the area."""
    if CONF_PLACE not in data and not er.async_get(hass).async_is_registered(data[CONF_ENTITY_ID]):
        return False
    return async_camera_place(hass, entry, data) is None


@callback
def may_move_a_camera(data: Any) -> bool:
    """Filter the events of the entity and device registries."""
    if data["action"] == "update":
        return bool(data["changes"].keys() & {"area_id", "device_id"})
    return bool(data.get("entity_id", "").startswith("camera."))


@callback
def _async_start(
    hass: HomeAssistant, entry: LociConfigEntry, subentry: ConfigSubentry
) -> CALLBACK_TYPE:
    data, cameras = subentry.data, entry.runtime_data.cameras
    entity_id, issue_id = data[CONF_ENTITY_ID], f"camera_{subentry.subentry_id}"

    @callback
    def on_trouble(cause: str | None) -> None:
        if cause is None or async_needs_room(hass, entry, data):  # That has a repair of its own.
            ir.async_delete_issue(hass, DOMAIN, issue_id)
            return
        details = {"camera": subentry.title, "cause": cause}
        async_raise_repair(hass, "camera_failing", details, issue_id)

    mount = Mount(
        Source(SourceKind.CAMERA, subentry.subentry_id, subentry.title),
        partial(_async_snapshot, hass, subentry),
        partial(async_camera_place, hass, entry, data),
        data[CONF_INTERVAL] or None,
        on_trouble,
    )
    camera = cameras[entity_id] = Camera(
        entry.runtime_data.frames.ingest, entry.runtime_data.scheduler, mount
    )

    @callback
    def on_state(event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if new is None or new.state in _SILENT or (old and old.state == new.state):
            return
        if new.entity_id != entity_id or old is None or old.state in _SILENT:
            camera.wake()

    stop_listening = async_track_state_change_event(
        hass, [entity_id, *data.get(CONF_MOTION, ())], on_state
    )
    task = None
    if not data.get(CONF_PAUSED):
        task = entry.async_create_background_task(hass, camera.watch(), f"camera {entity_id}")

    @callback
    def stop() -> None:
        stop_listening()
        if task is not None:
            task.cancel()
        on_trouble(None)
        del cameras[entity_id]

    return stop


async def _async_snapshot(hass: HomeAssistant, subentry: ConfigSubentry) -> bytes:
    entity_id = subentry.data[CONF_ENTITY_ID]

    async def cause(key: str, **more: str) -> str:
        return await async_translate(hass, f"exceptions.{key}.message", camera=entity_id, **more)

    if subentry.data.get(CONF_PAUSED):
        raise CameraOffError(await cause("camera_paused"))
    if (state := hass.states.get(entity_id)) is None:
        raise CameraError(await cause("camera_missing"))
    if state.state == STATE_UNAVAILABLE:
        raise CameraError(await cause("camera_unavailable"))
    camera = (
        hass.data[DATA_COMPONENT].get_entity(entity_id) if DATA_COMPONENT in hass.data else None
    )
    if camera is not None and not camera.is_on:
        raise CameraOffError(await cause("camera_off"))
    try:
        # The core's own time limit ends the wait, and says so.
        return (await async_get_image(hass, entity_id, timeout=60)).content
    except Exception as error:  # Each camera's integration has errors of its own.
        # Home Assistant 2026.10 turns a cancellation into an error, which would outlive an unload.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from error
        # Their messages can hold an address with a password in it.
        raise CameraError(await cause("no_snapshot", error=type(error).__name__)) from error

"""Stops a pendant when its device or its space has gone, and raises the repairs that mend that."""

import asyncio
import logging
from datetime import timedelta

from homeassistant.auth import EVENT_USER_REMOVED, EVENT_USER_UPDATED
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import (
    CONF_MEMBERS,
    CONF_PLACE_ENTITY,
    SIGNAL_PROTECTION_CHANGED,
    SIGNAL_SPACE_EMPTIED,
    SUBENTRY_CAMERA,
    SUBENTRY_PENDANT,
    SUBENTRY_SPACE,
)
from ..helpers.issues import Repair, Repairs
from ..helpers.rooms import async_refusal
from ..helpers.subentries import async_device_of
from ..loci_core.db import HOUSEHOLD
from ..loci_core.errors import StoreError
from ..loci_core.pendants import SourceState, StopReason
from ..runtime import LociConfigEntry
from .spaces import async_open_spaces, keep_members, keep_titles, space_of

_LOGGER = logging.getLogger(__name__)

CHECK_INTERVAL = timedelta(seconds=10)
# Frames are held back at once. A sensor that only restarts needs no repair.
UNAVAILABLE_FOR = timedelta(minutes=1)


class Protection:
    """Watches the users, spaces, devices and sensors that privacy depends on, until unloaded."""

    def __init__(self, hass: HomeAssistant, entry: LociConfigEntry) -> None:
        """Nothing is followed until it is started."""
        self._hass = hass
        self._entry = entry
        self._companion = entry.runtime_data.companion
        self._pendants = entry.runtime_data.frames.pendants
        self._in_order = asyncio.Lock()
        self._repairs = Repairs(hass)
        self._space_repairs: dict[str, Repair] = {}
        self._failed = self._ended = False

    async def async_start(self) -> None:
        """Call it before any frame is taken."""
        hass, entry = self._hass, self._entry

        @callback
        def is_disabling(data: dr.EventDeviceRegistryUpdatedData) -> bool:
            return data["action"] == "update" and "disabled_by" in data["changes"]

        for stop in (
            self._end,
            entry.add_update_listener(self._update),
            hass.bus.async_listen(EVENT_USER_REMOVED, self._update),
            hass.bus.async_listen(EVENT_USER_UPDATED, self._update),
            hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._update, is_disabling),
            async_dispatcher_connect(hass, SIGNAL_SPACE_EMPTIED, self._update),
            async_dispatcher_connect(hass, SIGNAL_PROTECTION_CHANGED, self._show),
            async_track_time_interval(hass, self._check, CHECK_INTERVAL, cancel_on_shutdown=True),
            async_at_started(hass, self._show),
        ):
            entry.async_on_unload(stop)
        await self._update()

    @callback
    def _end(self) -> None:
        self._ended = True
        self._repairs.show({})

    async def _check(self, _: object) -> None:
        if self._failed:
            await self._update()
        self._show()

    async def _update(self, *_: object) -> None:
        await self._stop_pendants()  # This does not wait for the store.
        async with self._in_order:
            if self._ended:
                return
            try:
                await self._follow()
            except StoreError as error:
                if not (self._failed or self._ended):
                    _LOGGER.warning("A change to the pendants or spaces has to wait: %s", error)
                self._failed = True
            else:
                self._failed = False
        self._show()

    async def _stop_pendants(self) -> dict[str, SourceState]:
        spaces = await async_open_spaces(self._hass, self._entry)
        states = {}
        for subentry in self._entry.get_subentries_of_type(SUBENTRY_PENDANT):
            stop = None if space_of(subentry) in spaces else StopReason.SPACE_CLOSED
            stop = StopReason.DISABLED if self._is_disabled(subentry) else stop
            states[subentry.subentry_id] = SourceState(space_of(subentry), stop is not None)
            if pendant := self._pendants.get(subentry.subentry_id):
                pendant.stopped = stop or pendant.stopped
                if pendant.space == HOUSEHOLD:  # It holds nothing private, so it need not wait.
                    pendant.move_to(space_of(subentry))
        return states

    async def _follow(self) -> None:
        hass, entry, companion = self._hass, self._entry, self._companion
        states = await self._stop_pendants()
        cameras = {
            s.subentry_id: SourceState(has_card=False)
            for s in entry.get_subentries_of_type(SUBENTRY_CAMERA)
        }
        await hass.async_add_executor_job(companion.set_sources, cameras | states)
        # Move or restart a pendant only now that the core has cut it off from its old frames and
        # answers.
        still = await self._stop_pendants()
        for pendant_id, state in states.items():
            if (pendant := self._pendants.get(pendant_id)) and still.get(pendant_id) == state:
                pendant.move_to(state.space)
                pendant.stopped = pendant.stopped if state.stopped else None
        await self._find_closed_spaces({state.space for state in states.values()})

    async def _find_closed_spaces(self, worn: set[str]) -> None:
        hass, entry = self._hass, self._entry
        used = worn | await hass.async_add_executor_job(self._companion.memory.hosted_spaces)
        spaces = {s.subentry_id: s for s in entry.get_subentries_of_type(SUBENTRY_SPACE)}
        closed = used - await async_open_spaces(hass, entry)
        # A space that never had members can be reached only through its pendants, so it is closed
        # once it has none.
        closed |= {
            id_ for id_ in (used - worn) & spaces.keys() if not spaces[id_].data[CONF_MEMBERS]
        }
        members = {id_: space.data[CONF_MEMBERS] for id_, space in spaces.items()}
        history = entry.runtime_data.space_history
        history.closed = closed
        history.members = await hass.async_add_executor_job(
            keep_members, self._companion, members, closed
        )
        titles = {id_: space.title for id_, space in spaces.items()}
        titles = await hass.async_add_executor_job(keep_titles, self._companion, titles, closed)
        self._space_repairs = {
            f"space_{id_}": Repair("space_closed", id_, {"space": titles.get(id_, id_)})
            for id_ in closed
        }

    @callback
    def _show(self, *_: object) -> None:
        if self._ended:
            return
        due = dict(self._space_repairs)
        for room in self._companion.language.private_rooms.rooms:
            if room.change:
                names = {"room": room.area.name or room.id, "names": ", ".join(room.names)}
                due[f"private_room_{room.id}"] = Repair(f"room_{room.change}", room.id, names)
        for subentry in self._entry.get_subentries_of_type(SUBENTRY_PENDANT):
            id_, names = subentry.subentry_id, {"pendant": subentry.title}
            sensor = subentry.data.get(CONF_PLACE_ENTITY)
            if self._is_disabled(subentry):
                due[f"pendant_{id_}"] = Repair("pendant_disabled", id_, names)
            elif sensor and async_refusal(self._hass, sensor):
                names["sensor"] = sensor
                due[f"room_sensor_{id_}"] = Repair("room_sensor_unsuitable", id_, names)
            elif sensor and self._companion.language.private_rooms and self._is_down(sensor):
                due[f"room_sensor_{id_}"] = Repair("room_sensor", id_, names | {"sensor": sensor})
        self._repairs.show(due)

    def _is_disabled(self, pendant: ConfigSubentry) -> bool:
        device = async_device_of(self._hass, self._entry, pendant.subentry_id)
        return device is not None and device.disabled_by is dr.DeviceEntryDisabler.USER

    def _is_down(self, sensor: str) -> bool:
        if self._hass.state is not CoreState.running:
            return False
        if (state := self._hass.states.get(sensor)) is None:
            return True
        lasting = dt_util.utcnow() - state.last_changed >= UNAVAILABLE_FOR
        return state.state == STATE_UNAVAILABLE and lasting

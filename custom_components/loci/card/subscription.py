"""Keeps one card up to date with what its user may see."""

import asyncio
from contextlib import suppress
from typing import Any

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN, SIGNAL_MEMORY_UPDATED
from ..loci_core.clock import system_clock
from ..loci_core.errors import StoreError
from ..loci_core.privacy import NotAllowedError, Right, policy
from ..loci_core.updates import Update
from ..loci_core.views import Overview
from ..privacy.callers import async_audience
from ..runtime import async_loaded_entry
from .following import async_followed

# What someone has just done shows at once; what a pendant sees in passing can wait.
SETTLE_S = 0.25
PASSING_S = 5.0
# Catches changes that send no signal: an area renamed, vision coming up, a change growing old.
RECHECK_S = 60.0


class Subscription:
    """Sends the summary, only when it changed, so others' private updates show nothing."""

    def __init__(self, hass: HomeAssistant, connection: ActiveConnection, msg_id: int) -> None:
        """Listen until the card unsubscribes or its connection ends."""
        self._hass = hass
        self._connection = connection
        self._msg_id = msg_id
        self._updated = asyncio.Event()
        self._urgent = asyncio.Event()
        self._stops = [
            async_dispatcher_connect(hass, SIGNAL_MEMORY_UPDATED, self._async_memory_updated),
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_entry_changed),
        ]
        self._task = hass.async_create_background_task(
            self._async_run(), "LOCI card", eager_start=False
        )

    @callback
    def async_stop(self) -> None:
        """Stop listening."""
        self._task.cancel()
        for stop in self._stops:
            stop()

    @callback
    def _async_memory_updated(self, update: Update) -> None:
        self._updated.set()
        if update.deliberate or update.changes:
            self._urgent.set()

    @callback
    def _async_entry_changed(self, _: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            self._updated.set()
            self._urgent.set()

    async def _async_run(self) -> None:
        sent = None
        while True:
            self._updated.clear()
            self._urgent.clear()
            if (state := await self._async_state()) not in (None, sent):
                sent = state
                entry = async_loaded_entry(self._hass)
                clock = entry.runtime_data.companion.clock if entry else system_clock
                self._connection.send_event(self._msg_id, {**state, "now_ms": clock()})
            await _async_wait(self._urgent, PASSING_S)
            await _async_wait(self._updated, RECHECK_S)
            await asyncio.sleep(SETTLE_S)

    async def _async_state(self) -> dict[str, Any] | None:
        """Return the card's state, or None if the entry or the user's spaces changed meanwhile."""
        hass, user_id = self._hass, self._connection.user.id
        if (entry := async_loaded_entry(hass)) is None:
            return {"loaded": False}
        data, audience = entry.runtime_data, await async_audience(hass, user_id)
        try:
            policy.require(audience, Right.READ)
            state = await hass.async_add_executor_job(
                lambda: Overview(data.companion, audience).summary()
            )
        except (NotAllowedError, StoreError) as error:
            return {"loaded": False, "cause": str(error) if async_loaded_entry(hass) else None}
        if async_loaded_entry(hass) is None or await async_audience(hass, user_id) != audience:
            return None
        return {
            **state,
            **data.companion.caution(),
            "loaded": True,
            "has_vision": bool(entry.data),
            "followed": sorted(async_followed(entry)),
            "spaces": [{"id": id_, "name": name} for id_, name in audience.names],
            "may_write": policy.may(audience, Right.WRITE),
        }


async def _async_wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()

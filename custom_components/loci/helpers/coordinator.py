"""Reads the memory once for all the entities of a followed thing."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_time_interval

from ..const import SIGNAL_MEMORY_UPDATED
from ..loci_core.app import Companion
from ..loci_core.errors import StoreError
from ..loci_core.things import Answer
from ..loci_core.updates import Update
from ..loci_core.views import PERIOD_S, Pacing

QUIET_PERIOD = timedelta(seconds=PERIOD_S)


class Followed:
    """Reads the memory for one thing's entities, while there are any."""

    def __init__(self, hass: HomeAssistant, companion: Companion, thing: str) -> None:
        """Follow the thing of that name."""
        self.hass, self.companion, self.thing = hass, companion, thing
        self.available = True
        self._pacing = Pacing(companion.language.thing_named(thing).thing.key)
        self._in_order = asyncio.Lock()
        self._listeners: list[Callable[[], None]] = []
        self._stops: list[CALLBACK_TYPE] = []

    @property
    def answer(self) -> Answer | None:
        """Return what the entities show."""
        return self._pacing.shown

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call `listener` when there is something to write."""
        if not self._listeners:
            self._stops = [
                async_dispatcher_connect(self.hass, SIGNAL_MEMORY_UPDATED, self._async_updated),
                async_track_time_interval(
                    self.hass, self._async_period_ended, QUIET_PERIOD, cancel_on_shutdown=True
                ),
            ]
        self._listeners.append(listener)

        @callback
        def remove() -> None:
            self._listeners.remove(listener)
            while self._stops and not self._listeners:
                self._stops.pop()()

        return remove

    async def async_rename(self, thing: str) -> None:
        """Follow the thing under its new name."""
        self.thing, self._pacing.thing_key = (
            thing,
            self.companion.language.thing_named(thing).thing.key,
        )
        await self.async_refresh()

    async def async_refresh(self) -> None:
        """Show all that the memory has."""
        await self._async_read()
        self._show()

    async def _async_read(self) -> None:
        async with self._in_order:
            try:
                self._pacing.newest = await self.hass.async_add_executor_job(
                    self.companion.find_exactly, self.thing
                )
            except StoreError:
                self._pacing.newest, self.available = None, False
            else:
                self.available = True

    async def _async_updated(self, update: Update) -> None:
        if self._pacing.concerns(update):
            await self._async_read()
            if self._pacing.due_after(update):
                self._show()

    @callback
    def _async_period_ended(self, _: datetime) -> None:
        if self._pacing.due_at_period_end():
            self._show()

    def _show(self) -> None:
        self._pacing.shown = self._pacing.newest
        for listener in tuple(self._listeners):
            listener()

"""Keeps the memory's file whole while a backup copies it."""

import logging
from datetime import datetime, timedelta
from functools import partial

from homeassistant.core import HassJob, HomeAssistant
from homeassistant.helpers.event import async_call_later

from .loci_core.app import Companion
from .loci_core.errors import StoreError
from .runtime import DATA_BACKUP_TIMER, async_backup_is_running, async_loaded_entry

_LOGGER = logging.getLogger(__name__)

# The Supervisor may never say that a backup has ended, and the log would grow without end.
LONGEST_BACKUP = timedelta(hours=4)


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Stop changing the database file. Writes go only to its write-ahead log."""
    _cancel_timer(hass)
    job = HassJob(partial(_async_give_up, hass), cancel_on_shutdown=True)
    hass.data[DATA_BACKUP_TIMER] = async_call_later(hass, LONGEST_BACKUP, job)
    await _async_tell_entry(hass)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Merge the write-ahead log into the database file again."""
    _cancel_timer(hass)
    await _async_tell_entry(hass)


async def async_hold(hass: HomeAssistant, companion: Companion) -> None:
    """Freeze the database file while a backup is running, and release it otherwise."""
    try:
        await hass.async_add_executor_job(
            companion.store.database.hold_file, async_backup_is_running(hass)
        )
    except StoreError as error:  # The rest of the home still needs its backup.
        _LOGGER.warning("The memory's log could not be folded in for a backup: %s", error)


def _cancel_timer(hass: HomeAssistant) -> None:
    if (cancel := hass.data.pop(DATA_BACKUP_TIMER, None)) is not None:
        cancel()


async def _async_give_up(hass: HomeAssistant, _: datetime) -> None:
    await async_post_backup(hass)


async def _async_tell_entry(hass: HomeAssistant) -> None:
    if (entry := async_loaded_entry(hass)) is not None:
        await async_hold(hass, entry.runtime_data.companion)

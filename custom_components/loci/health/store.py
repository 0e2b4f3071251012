"""Raises a repair for each fault of the store or the clock, and reloads when that will mend one."""

import logging
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError, ConfigEntryNotReady, HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, STORE_FILE
from ..helpers.issues import async_raise_repair
from ..loci_core.db import DamagedStoreError, ForeignStoreError, NewerStoreError
from ..loci_core.errors import StoreError
from ..loci_core.storage import Store
from ..runtime import LociConfigEntry, async_backup_is_running

_LOGGER = logging.getLogger(__name__)

CHECK_INTERVAL = timedelta(seconds=3)
# A failing disk must not be filled with damaged copies.
RECOVERY_GAP_S = 600


@dataclass(slots=True)
class Damage:
    """Whether the store was found damaged. Kept outside the entry, to survive the reload."""

    met: bool = False
    next_recovery_s: float = 0


DATA_DAMAGE: HassKey[Damage] = HassKey(f"{DOMAIN}_damage")


@callback
def async_watch_health(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Watch until the entry is unloaded."""
    store, damage = entry.runtime_data.companion.store, hass.data[DATA_DAMAGE]
    raised: dict[str, dict[str, str]] = {}

    @callback
    def show(due: dict[str, dict[str, str]]) -> None:
        for key in raised.keys() - due.keys():
            del raised[key]
            ir.async_delete_issue(hass, DOMAIN, key)
        for key in due.keys() - raised.keys():
            raised[key] = due[key]
            _LOGGER.warning("See the repair %s under Settings: %s", key, due[key])
            async_raise_repair(hass, key, due[key])

    async def check(_: datetime) -> None:
        if entry.state is not ConfigEntryState.LOADED:
            return
        too_soon = time.monotonic() < damage.next_recovery_s or async_backup_is_running(hass)
        if store.wants_reopening and not (store.is_damaged and too_soon):
            if store.is_damaged:
                damage.met, damage.next_recovery_s = True, time.monotonic() + RECOVERY_GAP_S
            hass.config_entries.async_schedule_reload(entry.entry_id)
            return
        show(_repairs(hass, store))
        if store.is_full or store.kept_aside:
            try:
                await hass.async_add_executor_job(store.recheck)
            except StoreError as error:
                _LOGGER.debug("The store could not be checked: %s", error)

    entry.async_on_unload(
        async_track_time_interval(hass, check, CHECK_INTERVAL, cancel_on_shutdown=True)
    )
    entry.async_on_unload(lambda: show({}))
    ir.async_delete_issue(hass, DOMAIN, "store_unusable")
    show(_repairs(hass, store))


@callback
def async_refusal_to_open(hass: HomeAssistant, error: StoreError) -> HomeAssistantError:
    """Raise a repair, and return the error to raise: one that retries set-up if that can help."""
    damage, cause = hass.data[DATA_DAMAGE], {"cause": str(error)}
    if isinstance(error, DamagedStoreError):
        damage.met = time.monotonic() >= damage.next_recovery_s
        if damage.met:
            damage.next_recovery_s = time.monotonic() + RECOVERY_GAP_S
    async_raise_repair(hass, "store_unusable", cause)
    lasting = isinstance(error, ForeignStoreError | NewerStoreError)
    return (ConfigEntryError if lasting else ConfigEntryNotReady)(
        translation_domain=DOMAIN, translation_key="store_failed", translation_placeholders=cause
    )


def _repairs(hass: HomeAssistant, store: Store) -> dict[str, dict[str, str]]:
    folder, due = Path(hass.config.path(DOMAIN)), dict[str, dict[str, str]]()
    if store.is_full:
        due["disk_full"] = {"folder": str(folder)}
    if store.is_damaged:
        due["store_unusable"] = {"cause": str(store.database.fault)}
    if store.clock_seems_wrong:
        due["clock_wrong"] = {"time": f"{dt_util.now():%Y-%m-%d %H:%M}"}
    if loss := store.kept_aside:
        due["memory_lost" if loss.tables else "memory_mended"] = {
            "date": f"{dt_util.as_local(dt_util.utc_from_timestamp(loss.at_ms / 1000)):%Y-%m-%d}",
            "folder": str(folder),
            "file": STORE_FILE,
            "aside": str(folder / loss.folder),
        }
        if loss.paused:
            due["pendants_paused"] = {"aside": str(folder / loss.folder)}
    return due

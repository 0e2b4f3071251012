"""The LOCI integration: a memory of what was seen, where and when."""

import asyncio
import logging
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from homeassistant.const import (
    CONF_HOST,
    CONF_PORT,
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_HOMEASSISTANT_FINAL_WRITE,
    Platform,
)
from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import dispatcher_send
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.ulid import ulid_now

from .alerts.blueprints import async_install_blueprints, async_remove_blueprints
from .alerts.notifications import async_show_calls_for_help
from .assist.sentence_trigger import async_claim_sentences
from .assist.speech_names import async_share_names
from .backup import async_hold
from .card import async_offer_card, async_setup_card, async_withdraw_card
from .const import DOMAIN, PICTURES_FOLDER, SIGNAL_MEMORY_UPDATED, STORE_FILE, SUBENTRY_PENDANT
from .health.areas import async_watch_areas
from .health.store import DATA_DAMAGE, Damage, async_refusal_to_open, async_watch_health
from .health.vision import async_watch_vision
from .helpers.subentries import async_follow_entity_ids
from .loci_core.app import Companion
from .loci_core.errors import StoreError
from .loci_core.ingest import keep_examples_current
from .loci_core.language import data
from .loci_core.notes import Indexer, VisionEmbedder
from .loci_core.pendants import Frames, Packs
from .loci_core.storage import HostMode
from .loci_core.vision import VisionClient, VisionScheduler
from .pendants.devices import async_follow_pendants
from .pendants.satellite import DATA_SATELLITES, Satellites
from .privacy.action_history import async_withhold_action_data
from .privacy.protection import Protection
from .routes import async_register_routes
from .runtime import LociConfigEntry, LociData, async_backup_is_running
from .services import async_setup_services
from .settings.restore import async_keep_for_resuming, async_resume
from .settings.sync import async_follow_areas, async_follow_preferences
from .sources.areas import async_identify_areas
from .sources.cameras import async_follow_cameras
from .sources.trackers import async_follow_trackers

_LOGGER = logging.getLogger(__name__)

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.ASSIST_SATELLITE,
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.IMAGE,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
]
TIDY_INTERVAL = timedelta(minutes=5)

# The id of this run of Home Assistant. Kept outside the entry, so that a reload keeps it.
DATA_RUN: HassKey[str] = HassKey(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what cannot be unregistered."""
    hass.data[DATA_RUN] = ulid_now()
    hass.data[DATA_DAMAGE] = Damage()
    async_register_routes(hass)
    await async_setup_card(hass)
    async_withhold_action_data(hass)
    async_setup_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: LociConfigEntry) -> bool:
    """Open the memory. Vision need not be up: telling and asking work without it."""
    await async_offer_card(hass)
    await async_resume(hass, entry)
    async_identify_areas(hass, entry)
    address = dict(entry.data)
    host_mode = HostMode(
        Path(hass.config.cache_path(DOMAIN, "orders.json")),
        damaged=hass.data[DATA_DAMAGE].met,
        held=async_backup_is_running(hass),
    )
    try:
        companion = await hass.async_add_executor_job(_open_memory, hass, host_mode)
        hass.data[DATA_DAMAGE].met = False
        entry.async_on_unload(partial(_async_close, hass, companion))
        client = VisionClient(address[CONF_HOST], address[CONF_PORT]) if address else None
        scheduler, embedder = VisionScheduler(client), VisionEmbedder(client)
        frames = Frames(companion.ingest, companion.orders, scheduler)
        packs = Packs(companion.offline_pack, companion.updates, companion.clock, frames.pendants)
        entry.runtime_data = LociData(companion, scheduler, frames, packs, embedder)
        hass.data[DATA_SATELLITES] = Satellites()
        # A private room that reached the core before its new area would count as deleted.
        in_order = asyncio.Lock()
        await async_follow_preferences(hass, entry, in_order)
        pendant_ids = [each.subentry_id for each in entry.get_subentries_of_type(SUBENTRY_PENDANT)]
        await hass.async_add_executor_job(companion.guard_privacy, pendant_ids)
        await async_follow_areas(hass, entry, in_order)
        await async_claim_sentences(hass, entry)
    except StoreError as error:
        raise async_refusal_to_open(hass, error) from error

    async def reload_for_new_address(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        if entry.data != address:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    async def reload_for_new_language(_: Event) -> None:
        code = await hass.async_add_executor_job(data.closest, hass.config.language)
        if code != companion.language.code:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    async def close_at_shutdown(_: Event) -> None:
        await _async_close(hass, companion)

    async def tidy_up(_: datetime) -> None:
        try:
            await hass.async_add_executor_job(companion.tidy_up)
        except StoreError as error:
            _LOGGER.warning("Old sightings and notes could not be tidied: %s", error)

    async_follow_pendants(hass, entry)
    await Protection(hass, entry).async_start()
    async_watch_vision(hass, entry)
    async_watch_health(hass, entry)
    async_watch_areas(hass, entry)
    async_share_names(hass, entry)
    async_show_calls_for_help(hass, entry)
    for name, work in {
        "live frames": frames.look_at_live_frames(),
        "examples": keep_examples_current(companion.ingest, scheduler),
        "offline packs": packs.keep_current(),
        "note vectors": Indexer(companion.index, embedder).run(),
    }.items():
        entry.async_create_background_task(hass, work, name)
    entry.async_on_unload(entry.add_update_listener(reload_for_new_address))
    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, reload_for_new_language))
    entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, close_at_shutdown))
    entry.async_on_unload(
        async_track_time_interval(hass, tidy_up, TIDY_INTERVAL, cancel_on_shutdown=True)
    )
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    async_follow_cameras(hass, entry)
    async_follow_trackers(hass, entry)
    async_follow_entity_ids(hass, entry)
    async_install_blueprints(hass, entry)
    # A backup that began or ended meanwhile found no loaded entry to tell.
    if async_backup_is_running(hass) != host_mode.held:
        await async_hold(hass, companion)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: LociConfigEntry) -> bool:
    """Unload the entry."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Keep the memory, so that removing and re-adding LOCI to fix a fault loses nothing."""
    await async_keep_for_resuming(hass, entry)
    ir.async_delete_issue(hass, DOMAIN, "store_unusable")
    await async_withdraw_card(hass)
    await async_remove_blueprints(hass)


def _open_memory(hass: HomeAssistant, host_mode: HostMode) -> Companion:
    companion = Companion(
        hass.config.path(DOMAIN, STORE_FILE),
        time_zone=dt_util.get_default_time_zone,
        language=hass.config.language,
        run=hass.data[DATA_RUN],
        pictures=Path(hass.config.cache_path(DOMAIN, PICTURES_FOLDER)),
        on_update=partial(dispatcher_send, hass, SIGNAL_MEMORY_UPDATED),
        host_mode=host_mode,
    )
    companion.warm_up()
    return companion


async def _async_close(hass: HomeAssistant, companion: Companion) -> None:
    await hass.async_add_executor_job(companion.close)

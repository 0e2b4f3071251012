"""Watches the vision service, and raises a repair while it is down."""

import logging
from datetime import datetime
from functools import partial

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_call_later

from ..const import DOMAIN
from ..helpers.issues import async_raise_repair
from ..loci_core.errors import StoreError
from ..loci_core.vision import Detector
from ..runtime import LociConfigEntry

_LOGGER = logging.getLogger(__name__)

# Long enough for the app to restart unnoticed.
REPAIR_DELAY_S = 10


@callback
def async_watch_vision(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Watch until the entry is unloaded."""
    data = entry.runtime_data
    issue_id = f"vision_down_{entry.entry_id}"
    cancel_repair: CALLBACK_TYPE | None = None

    async def on_detector(detector: Detector) -> None:
        try:
            await hass.async_add_executor_job(data.companion.set_detector_labels, detector.labels)
        except StoreError as error:
            _LOGGER.warning("The detector's labels could not be stored: %s", error)

    @callback
    def raise_repair(cause: str, _: datetime) -> None:
        async_raise_repair(hass, "vision_down", {"cause": cause}, issue_id)

    @callback
    def clear_repair() -> None:
        nonlocal cancel_repair
        if cancel_repair is not None:
            cancel_repair()
            cancel_repair = None
        ir.async_delete_issue(hass, DOMAIN, issue_id)

    @callback
    def on_change(fault: str | None) -> None:
        nonlocal cancel_repair
        if fault is None:
            _LOGGER.info("The vision service is available")
            clear_repair()
        else:
            _LOGGER.info("The vision service is unavailable: %s", fault)
            job = HassJob(partial(raise_repair, fault), cancel_on_shutdown=True)
            cancel_repair = async_call_later(hass, REPAIR_DELAY_S, job)

    entry.async_on_unload(clear_repair)
    entry.async_create_background_task(hass, data.scheduler.watch(on_detector, on_change), "vision")

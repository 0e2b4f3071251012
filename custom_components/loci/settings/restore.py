"""Keeps the options and spaces beside the memory when LOCI is deleted, for the next entry.

They have a file of their own, as LOCI is often deleted just when its memory cannot be opened. If
that file is lost, the memory still knows its private rooms, and its spaces stay closed.
"""

import logging
from pathlib import Path
from typing import Any

import probatio
from homeassistant.components import persistent_notification
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import save_json
from homeassistant.util.json import load_json

from ..const import CONF_HAD_MEMBERS, CONF_MEMBERS, DOMAIN, STORE_FILE, SUBENTRY_SPACE
from ..privacy.spaces import async_restore_space
from ..runtime import LociConfigEntry

_LOGGER = logging.getLogger(__name__)

SETTINGS_FILE = "settings.json"
_SPACE = {
    probatio.Required(CONF_NAME): str,
    probatio.Required(CONF_MEMBERS): [str],
    probatio.Optional(CONF_HAD_MEMBERS): bool,
}
_SETTINGS = probatio.Schema(
    {probatio.Required("options"): dict, probatio.Required("spaces"): {str: _SPACE}}
)
_NOTIFICATION = f"{DOMAIN}_memory_kept"
_KEPT = """LOCI's memory is still in `{store}`, and its pictures are in `{cache}`.

Add LOCI again, and it carries on with the same memory, options, private rooms and private spaces. \
Pendants, cameras, followed things and watched places have to be added anew.

To erase the memory for good, delete the folders `{folder}` and `{cache}`. \
Backups that were made before keep their copy."""


async def async_keep_for_resuming(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Write down a deleted entry's settings, and say where the memory is and how to erase it."""
    store = Path(hass.config.path(DOMAIN, STORE_FILE))
    if not await hass.async_add_executor_job(store.exists):
        return
    text = _KEPT.format(store=store, folder=store.parent, cache=hass.config.cache_path(DOMAIN))
    persistent_notification.async_create(hass, text, "LOCI's memory was kept", _NOTIFICATION)
    spaces = {
        space.subentry_id: {CONF_NAME: space.title, **space.data}
        for space in entry.get_subentries_of_type(SUBENTRY_SPACE)
    }
    settings = {"options": dict(entry.options), "spaces": spaces}
    try:
        await hass.async_add_executor_job(save_json, str(_file(hass)), settings)
    except HomeAssistantError as error:
        _LOGGER.warning("LOCI's options and spaces could not be kept: %s", error)


async def async_resume(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Take up the options and spaces that a deleted entry left, if one did."""
    persistent_notification.async_dismiss(hass, _NOTIFICATION)
    settings = await hass.async_add_executor_job(_take, _file(hass))
    # An entry that has settings of its own is not new: the file came with a restored memory.
    if settings is None or entry.options or entry.get_subentries_of_type(SUBENTRY_SPACE):
        return
    hass.config_entries.async_update_entry(entry, options=settings["options"])
    for space_id, space in settings["spaces"].items():
        async_restore_space(hass, entry, space_id, space.pop(CONF_NAME), space)


def _file(hass: HomeAssistant) -> Path:
    return Path(hass.config.path(DOMAIN, SETTINGS_FILE))


def _take(file: Path) -> dict[str, Any] | None:
    try:
        if not file.is_file():
            return None
        settings: dict[str, Any] = _SETTINGS(load_json(file))
        file.unlink()
    except (HomeAssistantError, OSError, probatio.Invalid) as error:
        _LOGGER.warning("The options and spaces in %s could not be taken up: %s", file, error)
        return None
    return settings

"""Spaces: who besides the household may know a memory. Each is a subentry with its members."""

import logging

from homeassistant.core import HomeAssistant, callback

from .const import SUBENTRY_SPACE
from .loci_core.errors import StoreError
from .runtime import LociConfigEntry

_LOGGER = logging.getLogger(__name__)


@callback
def async_follow_spaces(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Forget what was in a space when it is deleted, as nobody could reach it any more."""

    def ids() -> set[str]:
        return {space.subentry_id for space in entry.get_subentries_of_type(SUBENTRY_SPACE)}

    known = ids()

    async def entry_updated(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        nonlocal known
        deleted, known = known - ids(), ids()
        for space in deleted:
            try:
                await hass.async_add_executor_job(entry.runtime_data.companion.delete_space, space)
            except StoreError as error:
                _LOGGER.error("A deleted space's memories could not be forgotten: %s", error)

    entry.async_on_unload(entry.add_update_listener(entry_updated))

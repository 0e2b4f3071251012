"""Spaces: who besides the household may know a memory. Each is a subentry with its members."""

import logging

from homeassistant.core import HomeAssistant, callback

from .const import CONF_MEMBERS, SUBENTRY_SPACE
from .loci_core.db.database import HOUSEHOLD
from .loci_core.errors import StoreError
from .loci_core.memory.audience import Audience
from .runtime import LociConfigEntry, async_loaded_entry

_LOGGER = logging.getLogger(__name__)


@callback
def async_spaces_of(hass: HomeAssistant, user_id: str | None) -> dict[str, str]:
    """Return the names of a user's spaces, by id. Being an administrator gives none."""
    entry = async_loaded_entry(hass)
    return {
        space.subentry_id: space.title
        for space in (entry.get_subentries_of_type(SUBENTRY_SPACE) if entry else ())
        if user_id in space.data[CONF_MEMBERS]
    }


@callback
def async_audience(hass: HomeAssistant, user_id: str | None, space: str | None = None) -> Audience:
    """With no user, as in an automation or at a shared speaker, there is only the household.

    `space` is the name or id of the one to write to.
    """
    spaces = async_spaces_of(hass, user_id)
    return Audience((HOUSEHOLD, *spaces)).writing_to(space, spaces)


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

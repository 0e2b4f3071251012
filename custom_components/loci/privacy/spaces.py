"""Spaces: who besides the household may know a memory. Each is a subentry with its members."""

from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant, callback

from ..const import (
    CONF_HAD_MEMBERS,
    CONF_MEMBERS,
    CONF_SPACE,
    SUBENTRY_SPACE,
)
from ..loci_core.app import Companion
from ..loci_core.db import HOUSEHOLD
from ..runtime import LociConfigEntry

_TITLES = "space_titles"
_MEMBERS = "space_members"


async def async_open_spaces(hass: HomeAssistant, entry: LociConfigEntry) -> set[str]:
    """Return the household, and each space that has a member or was made for pendants alone."""
    active = {user.id for user in await hass.auth.async_get_users() if user.is_active}
    return {HOUSEHOLD} | {
        space.subentry_id
        for space in entry.get_subentries_of_type(SUBENTRY_SPACE)
        if active.intersection(members := space.data[CONF_MEMBERS])
        or not (members or space.data.get(CONF_HAD_MEMBERS))
    }


@callback
def async_restore_space(
    hass: HomeAssistant, entry: LociConfigEntry, space_id: str, title: str, data: dict[str, Any]
) -> None:
    """Add a space under the id that its memories have."""
    space = ConfigSubentry(
        data=MappingProxyType(data),
        subentry_id=space_id,
        subentry_type=SUBENTRY_SPACE,
        title=title,
        unique_id=None,
    )
    hass.config_entries.async_add_subentry(entry, space)


def keep_titles(companion: Companion, titles: dict[str, str], closed: set[str]) -> dict[str, str]:
    """Store the spaces' titles by id, and return them with those of deleted ones still closed."""
    before = companion.settings.get(_TITLES)
    titles = {id_: before[id_] for id_ in closed & before.keys()} | titles
    companion.settings.set(_TITLES, titles)
    return titles


def keep_members(
    companion: Companion, members: dict[str, list[str]], closed: set[str]
) -> dict[str, list[str]]:
    """Store and return all who have been in each space, and in each deleted one still closed."""
    before = companion.settings.get(_MEMBERS)
    ever = {
        id_: sorted({*before.get(id_, ()), *members.get(id_, ())}) for id_ in {*members, *closed}
    }
    companion.settings.set(_MEMBERS, ever)
    return ever


def space_of(pendant: ConfigSubentry) -> str:
    """Return the space that a pendant is set to."""
    return str(pendant.data.get(CONF_SPACE, HOUSEHOLD))

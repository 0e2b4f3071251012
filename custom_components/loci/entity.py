"""Entities that belong to a subentry."""

import asyncio
from collections.abc import Callable

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .runtime import LociConfigEntry


async def async_add_for_each(
    hass: HomeAssistant,
    entry: LociConfigEntry,
    subentry_type: str,
    make: Callable[[ConfigSubentry], Entity],
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an entity for each subentry of a type, now and as the user adds more."""
    added: set[str] = set()

    async def add_new(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        for subentry in entry.get_subentries_of_type(subentry_type):
            if subentry.subentry_id in added:
                continue
            await asyncio.sleep(0)  # Adding them all at once would hold the event loop.
            if subentry.subentry_id in entry.subentries.keys() - added:
                added.add(subentry.subentry_id)
                async_add_entities(
                    [make(subentry)],
                    update_before_add=True,
                    config_subentry_id=subentry.subentry_id,
                )

    entry.async_on_unload(entry.add_update_listener(add_new))
    await add_new(hass, entry)

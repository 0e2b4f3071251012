"""A button for the sheet of door tags, since only administrators can run actions by hand."""

from homeassistant.components.button import ButtonEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .runtime import LociConfigEntry
from .services.tags import async_offer_sheet

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the button."""
    async_add_entities([PrintTagsButton(entry)])


class PrintTagsButton(ButtonEntity):
    """Puts a link to the sheet among the notifications."""

    _attr_has_entity_name = True
    _attr_translation_key = "print_tags"

    def __init__(self, entry: LociConfigEntry) -> None:
        """Belong to the entry."""
        self._attr_unique_id = f"{entry.entry_id}_print_tags"

    async def async_press(self) -> None:
        """Offer the sheet."""
        await async_offer_sheet(self.hass)

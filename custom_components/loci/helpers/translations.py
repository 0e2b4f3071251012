"""Translates the texts that Home Assistant's frontend cannot, such as a placeholder's value."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN


async def async_translate(hass: HomeAssistant, key: str, **placeholders: str) -> str:
    """Return the text at a dotted key of `translations/`, in the home's language or English."""
    category = key.partition(".")[0]
    texts = await async_get_translations(hass, hass.config.language, category, [DOMAIN])
    return texts[f"component.{DOMAIN}.{key}"].format(**placeholders)

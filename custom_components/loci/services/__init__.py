"""LOCI's actions."""

from homeassistant.core import HomeAssistant, callback

from .cameras import async_setup_camera_services
from .changes import async_setup_change_services
from .notes import async_setup_note_services
from .notify import async_setup_notify_service
from .tags import async_setup_tag_services
from .things import async_setup_thing_services


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    async_setup_camera_services(hass)
    async_setup_change_services(hass)
    async_setup_note_services(hass)
    async_setup_notify_service(hass)
    async_setup_tag_services(hass)
    async_setup_thing_services(hass)

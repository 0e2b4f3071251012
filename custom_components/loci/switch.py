"""A pause switch for each pendant and camera."""

from functools import partial
from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import CONF_PAUSED, SUBENTRY_CAMERA, SUBENTRY_PENDANT
from .entity import PendantEntity, async_add_for_each
from .loci_core.privacy import policy
from .privacy.callers import async_assist_audience, async_audience
from .runtime import LociConfigEntry, async_call_core, async_core

PARALLEL_UPDATES = 1


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the switches."""
    make = partial(PauseSwitch, entry)
    await async_add_for_each(hass, entry, SUBENTRY_PENDANT, make, async_add_entities)
    for_camera = partial(CameraPauseSwitch, entry)
    await async_add_for_each(hass, entry, SUBENTRY_CAMERA, for_camera, async_add_entities)


class PauseSwitch(PendantEntity, SwitchEntity):
    """Pauses a pendant, even one out of reach: frames from the pause are never stored."""

    key = "pause"

    @property
    def is_on(self) -> bool:
        """Return the state."""
        return self.data.frames.is_paused(self.pendant)

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Pause."""
        await self._async_set(paused=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Resume, for someone who may know what it then sees."""
        context = self._context or Context()
        # Assist calls this with no user, as an automation does, so the chat session tells them
        # apart.
        if chat_session.current_session.get() is not None and context.parent_id is None:
            audience = await async_assist_audience(self.hass, context.user_id, None)
        else:
            audience = await async_audience(self.hass, context.user_id)
        async with async_core(self.hass):
            policy.require_to_resume(audience, self.pendant.space)
        await self._async_set(paused=False)

    async def _async_set(self, *, paused: bool) -> None:
        pendant_id = self.pendant.source.id
        await async_call_core(self.hass, lambda core: core.orders.set_paused(pendant_id, paused))
        self.async_check()


class CameraPauseSwitch(SwitchEntity):
    """Stops LOCI's looks, and leaves the camera on. The pause is one of the camera's settings."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_translation_key = "pause_camera"

    def __init__(self, entry: LociConfigEntry, subentry: ConfigSubentry) -> None:
        """Name it after the camera."""
        self._entry = entry
        self._subentry = subentry
        self._attr_translation_placeholders = {"camera": subentry.title}
        self._attr_unique_id = f"{subentry.subentry_id}_pause"

    @property
    def is_on(self) -> bool:
        """Return the state."""
        return bool(self._subentry.data.get(CONF_PAUSED))

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Pause."""
        self._set(paused=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Resume."""
        self._set(paused=False)

    def _set(self, *, paused: bool) -> None:
        data = {**self._subentry.data, CONF_PAUSED: paused}
        self.hass.config_entries.async_update_subentry(self._entry, self._subentry, data=data)
        self.async_write_ha_state()

"""Adds a followed thing."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigEntryState,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector

from ..const import CONF_TRACKER, SUBENTRY_THING
from ..loci_core.errors import BadInputError
from ..runtime import LociConfigEntry
from .rooms import RoomEntitySelector, async_room_errors


class ThingFlow(ConfigSubentryFlow):
    """Follows a thing, whether or not it has been seen yet."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Pick or type the thing, and its tracker if it has one."""
        entry: LociConfigEntry = self._get_entry()
        if entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        companion = entry.runtime_data.companion
        errors: dict[str, str] = {}
        if user_input is not None and not (errors := self._check_tracker(user_input)):
            name = user_input[CONF_NAME].strip()
            try:
                key = companion.language.thing_named(name).key
            except BadInputError as error:
                errors[CONF_NAME] = "person" if error.code == "person" else "invalid_name"
            else:
                if any(s.unique_id == key for s in entry.get_subentries_of_type(SUBENTRY_THING)):
                    return self.async_abort(reason="already_configured")
                data = {**user_input, CONF_NAME: name}
                return self.async_create_entry(title=name, data=data, unique_id=key)
        known = await self.hass.async_add_executor_job(companion.memory.things.things)
        things = selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=[thing.name for thing in known],
                custom_value=True,
                mode=selector.SelectSelectorMode.DROPDOWN,
            )
        )
        schema = probatio.Schema({probatio.Required(CONF_NAME): things, **self._tracker_field()})
        return self.async_show_form(
            step_id="user",
            data_schema=self.add_suggested_values_to_schema(schema, user_input),
            errors=errors,
        )

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Pick another tracker, or none."""
        subentry = self._get_reconfigure_subentry()
        errors: dict[str, str] = {}
        if user_input is not None and not (errors := self._check_tracker(user_input)):
            data = {**user_input, CONF_NAME: subentry.data[CONF_NAME]}
            return self.async_update_and_abort(self._get_entry(), subentry, data=data)
        return self.async_show_form(
            step_id="reconfigure",
            data_schema=self.add_suggested_values_to_schema(
                probatio.Schema(self._tracker_field()), user_input or subentry.data
            ),
            errors=errors,
        )

    def _tracker_field(self) -> dict[probatio.Optional, RoomEntitySelector]:
        return {probatio.Optional(CONF_TRACKER): RoomEntitySelector(self.hass)}

    def _check_tracker(self, user_input: dict[str, Any]) -> dict[str, str]:
        return async_room_errors(self.hass, user_input, CONF_TRACKER)

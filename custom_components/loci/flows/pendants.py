"""Adds a pendant."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector

from ..const import (
    CONF_PAIRED_MS,
    CONF_PASS_TO_ASSIST,
    CONF_PLACE_ENTITY,
    CONF_REPLACE_TOKEN,
    CONF_SPACE,
    CONF_TOKEN_DIGEST,
    CONF_WEARER,
    SUBENTRY_SPACE,
)
from ..helpers.translations import async_translate
from ..loci_core.clock import system_clock
from ..loci_core.db import HOUSEHOLD
from ..loci_core.limits import TEXT_CHARACTERS
from ..pendants.tokens import digest, new_token
from .rooms import RoomEntitySelector, async_room_errors
from .spaces import space_selector

_WEARER_SELECTOR = selector.EntitySelector(
    selector.EntitySelectorConfig(domain=["person", "device_tracker"])
)


class PendantFlow(ConfigSubentryFlow):
    """Names a pendant, picks its presence sensor, and shows its token once."""

    _title: str
    _data: dict[str, Any]
    _token: str

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a pendant."""
        self._data = {CONF_PAIRED_MS: system_clock()}
        errors = None if user_input is None else self._take(user_input)
        if user_input is None or errors:
            return await self._async_form("user", user_input, errors)
        return await self._async_issue_token()

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change a pendant, or revoke its token by replacing it."""
        subentry = self._get_reconfigure_subentry()
        self._data = dict(subentry.data)
        errors = None if user_input is None else self._take(user_input)
        if user_input is None or errors:
            shown = user_input or {CONF_NAME: subentry.title, **subentry.data}
            return await self._async_form("reconfigure", shown, errors)
        if user_input[CONF_REPLACE_TOKEN]:
            return await self._async_issue_token()
        return self._finish()

    async def async_step_token(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show the token."""
        if user_input is not None:
            return self._finish()
        return self.async_show_form(
            step_id="token", description_placeholders={"token": self._token}, last_step=True
        )

    def _take(self, user_input: dict[str, Any]) -> dict[str, str]:
        """Take the form's fields, and return its errors."""
        self._title = user_input[CONF_NAME].strip()
        self._data[CONF_PASS_TO_ASSIST] = user_input[CONF_PASS_TO_ASSIST]
        # If the field is left out, keep the space, so that nothing is shared by accident.
        self._data[CONF_SPACE] = user_input.get(CONF_SPACE, self._data.get(CONF_SPACE, HOUSEHOLD))
        for key in (CONF_PLACE_ENTITY, CONF_WEARER):
            self._data.pop(key, None)
            if entity_id := user_input.get(key):
                self._data[key] = entity_id
        errors = {} if 0 < len(self._title) <= TEXT_CHARACTERS else {CONF_NAME: "invalid_name"}
        return errors | async_room_errors(self.hass, user_input, CONF_PLACE_ENTITY)

    async def _async_form(
        self, step_id: str, shown: dict[str, Any] | None, errors: dict[str, str] | None
    ) -> SubentryFlowResult:
        fields: dict[probatio.Marker, Any] = {
            probatio.Required(CONF_NAME): selector.TextSelector(),
            probatio.Optional(CONF_PLACE_ENTITY): RoomEntitySelector(self.hass),
            probatio.Optional(CONF_WEARER): _WEARER_SELECTOR,
            probatio.Optional(CONF_PASS_TO_ASSIST, default=False): selector.BooleanSelector(),
        }
        if self.source == SOURCE_RECONFIGURE:
            fields[probatio.Optional(CONF_REPLACE_TOKEN, default=False)] = (
                selector.BooleanSelector()
            )
        spaces = {
            space.subentry_id: space.title
            for space in self._get_entry().get_subentries_of_type(SUBENTRY_SPACE)
        }
        if (own := self._data.get(CONF_SPACE, HOUSEHOLD)) != HOUSEHOLD:
            deleted = await async_translate(self.hass, "selector.space.options.deleted")
            spaces.setdefault(own, deleted)
        if spaces:
            fields[probatio.Required(CONF_SPACE, default=own)] = space_selector(spaces)
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(probatio.Schema(fields), shown),
            errors=errors,
        )

    async def _async_issue_token(self) -> SubentryFlowResult:
        self._token = new_token()
        self._data[CONF_TOKEN_DIGEST] = digest(self._token)
        return await self.async_step_token()

    def _finish(self) -> SubentryFlowResult:
        if self.source == SOURCE_RECONFIGURE:
            return self.async_update_and_abort(
                self._get_entry(),
                self._get_reconfigure_subentry(),
                title=self._title,
                data=self._data,
            )
        return self.async_create_entry(title=self._title, data=self._data)

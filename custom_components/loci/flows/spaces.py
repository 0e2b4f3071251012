"""Adds a space."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector

from ..const import CONF_MEMBERS, SUBENTRY_SPACE
from ..loci_core.db.database import HOUSEHOLD
from ..loci_core.limits import TEXT_CHARACTERS


class SpaceFlow(ConfigSubentryFlow):
    """Names a space and picks its members."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a space."""
        return await self._async_step("user", user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change its name or its members."""
        return await self._async_step("reconfigure", user_input)

    async def _async_step(self, step_id: str, given: dict[str, Any] | None) -> SubentryFlowResult:
        entry = self._get_entry()
        this = self._get_reconfigure_subentry() if self.source == SOURCE_RECONFIGURE else None
        errors = {}
        if given is not None:
            name, data = given[CONF_NAME].strip(), {CONF_MEMBERS: given.get(CONF_MEMBERS, [])}
            others = (s.title for s in entry.get_subentries_of_type(SUBENTRY_SPACE) if s != this)
            if not 0 < len(name) <= TEXT_CHARACTERS:
                errors[CONF_NAME] = "invalid_name"
            elif name.casefold() in map(str.casefold, (HOUSEHOLD, *others)):
                errors[CONF_NAME] = "name_taken"
            elif this is None:
                return self.async_create_entry(title=name, data=data)
            else:
                return self.async_update_and_abort(entry, this, title=name, data=data)
        users = [
            user for user in await self.hass.auth.async_get_users() if not user.system_generated
        ]
        options = [selector.SelectOptionDict(value=u.id, label=u.name or u.id) for u in users]
        members = selector.SelectSelector(
            selector.SelectSelectorConfig(options=options, multiple=True, sort=True)
        )
        schema = probatio.Schema(
            {
                probatio.Required(CONF_NAME): selector.TextSelector(),
                probatio.Optional(CONF_MEMBERS): members,
            }
        )
        shown = given
        if shown is None and this is not None:
            still = [user.id for user in users if user.id in this.data[CONF_MEMBERS]]
            shown = {CONF_NAME: this.title, CONF_MEMBERS: still}
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, shown),
            errors=errors,
        )

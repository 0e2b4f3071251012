"""Adds a space."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector

from ..const import CONF_HAD_MEMBERS, CONF_MEMBERS, CONF_SPACE, SUBENTRY_SPACE
from ..helpers.translations import async_translate
from ..loci_core.db import HOUSEHOLD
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
            name, members = given[CONF_NAME].strip(), given.get(CONF_MEMBERS, [])
            data = {CONF_MEMBERS: members}
            if error := await async_name_error(self.hass, entry, name, this):
                errors[CONF_NAME] = error
            elif this is None:
                return self.async_create_entry(title=name, data=data)
            else:
                if not members and (this.data[CONF_MEMBERS] or this.data.get(CONF_HAD_MEMBERS)):
                    data[CONF_HAD_MEMBERS] = True
                return self.async_update_and_abort(entry, this, title=name, data=data)
        schema, shown = await async_space_schema(self.hass), given
        if shown is None and this is not None:
            users = await self.hass.auth.async_get_users()
            still = [user.id for user in users if user.id in this.data[CONF_MEMBERS]]
            shown = {CONF_NAME: this.title, CONF_MEMBERS: still}
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, shown),
            errors=errors,
        )


async def async_name_error(
    hass: HomeAssistant, entry: ConfigEntry, name: str, own: ConfigSubentry | None
) -> str | None:
    """Return what is wrong with a name for a space, if anything."""
    others = (s.title for s in entry.get_subentries_of_type(SUBENTRY_SPACE) if s != own)
    if not 0 < len(name) <= TEXT_CHARACTERS:
        return "invalid_name"
    # A space with the household's label could not be told from it in a form.
    label = await async_translate(hass, f"selector.space.options.{HOUSEHOLD}")
    taken = map(str.casefold, (HOUSEHOLD, label, *others))
    return "name_taken" if name.casefold() in taken else None


async def async_space_schema(hass: HomeAssistant) -> probatio.Schema:
    """Return the fields for a space's name and members."""
    users = [user for user in await hass.auth.async_get_users() if not user.system_generated]
    options = [selector.SelectOptionDict(value=u.id, label=u.name or u.id) for u in users]
    members = selector.SelectSelector(
        selector.SelectSelectorConfig(options=options, multiple=True, sort=True)
    )
    return probatio.Schema(
        {
            probatio.Required(CONF_NAME): selector.TextSelector(),
            probatio.Optional(CONF_MEMBERS): members,
        }
    )


def space_selector(names: dict[str, str]) -> selector.SelectSelector:
    """Offer these spaces. The household comes last, as a form may start on the first."""
    options = [
        selector.SelectOptionDict(value=id_, label=name)
        for id_, name in {**names, HOUSEHOLD: "Household"}.items()
    ]
    return selector.SelectSelector(
        selector.SelectSelectorConfig(options=options, translation_key=CONF_SPACE)
    )

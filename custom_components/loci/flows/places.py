"""Adds cameras and watched places."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntryState,
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_ENTITY_ID, CONF_NAME
from homeassistant.helpers import selector

from ..const import (
    CONF_INTERVAL,
    CONF_MOTION,
    CONF_PAUSED,
    CONF_PLACE,
    SUBENTRY_CAMERA,
    SUBENTRY_PLACE,
)
from ..loci_core.errors import BadInputError
from ..loci_core.limits import TEXT_CHARACTERS
from ..runtime import LociConfigEntry
from ..sources.areas import async_given_place, async_place_data
from ..sources.cameras import async_camera_place

USUAL_INTERVAL_S = 60
_DAY_S = 86_400

CAMERA_SELECTOR = selector.EntitySelector(selector.EntitySelectorConfig(domain="camera"))
FURTHER_CAMERA_FIELDS = {
    probatio.Optional(CONF_NAME): selector.TextSelector(),
    probatio.Optional(CONF_INTERVAL, default=USUAL_INTERVAL_S): selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=0, max=_DAY_S, unit_of_measurement="s", mode=selector.NumberSelectorMode.BOX
        )
    ),
    probatio.Optional(CONF_MOTION): selector.EntitySelector(
        selector.EntitySelectorConfig(
            domain=["binary_sensor", "event", "input_boolean"], multiple=True
        )
    ),
}


class _PlaceFlow(ConfigSubentryFlow):
    """The base of the two flows that let the user pick one of the home's places."""

    @property
    def _entry(self) -> LociConfigEntry:
        return self._get_entry()

    def _place_selector(self) -> selector.SelectSelector:
        areas = self._entry.runtime_data.companion.language.places.areas
        return selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=sorted(area.name for area in areas),
                custom_value=True,
                mode=selector.SelectSelectorMode.DROPDOWN,
            )
        )

    def _place_data(self, name: str) -> dict[str, str]:
        place = self._entry.runtime_data.companion.ingest.place_named(name)
        return async_place_data(self.hass, place)


class CameraFlow(_PlaceFlow):
    """Picks a camera, its place, and when to look through it."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add a camera."""
        return self._step("user", user_input, None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change a camera."""
        return self._step("reconfigure", user_input, self._get_reconfigure_subentry())

    def _step(
        self, step_id: str, user_input: dict[str, Any] | None, own: ConfigSubentry | None
    ) -> SubentryFlowResult:
        if self._entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        if not self._entry.data:
            return self.async_abort(reason="no_vision")
        errors: dict[str, str] = {}
        if user_input is not None:
            data = {key: value for key, value in user_input.items() if value or value == 0}
            state = self.hass.states.get(data[CONF_ENTITY_ID])
            title = data.pop(CONF_NAME, "").strip() or (state.name if state else "")
            if not (errors := self._check(title, data, own)):
                if self.source == SOURCE_RECONFIGURE and own is not None:
                    data[CONF_PAUSED] = own.data.get(CONF_PAUSED, False)
                    return self.async_update_and_abort(self._entry, own, title=title, data=data)
                return self.async_create_entry(title=title, data=data)
        schema = probatio.Schema(
            {
                probatio.Required(CONF_ENTITY_ID): CAMERA_SELECTOR,
                probatio.Optional(CONF_PLACE): self._place_selector(),
                **FURTHER_CAMERA_FIELDS,
            }
        )
        shown = user_input or (self._shown(own.title, own.data) if own else None)
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, shown),
            errors=errors,
        )

    def _check(
        self, title: str, data: dict[str, Any], own: ConfigSubentry | None
    ) -> dict[str, str]:
        others = (s for s in self._entry.get_subentries_of_type(SUBENTRY_CAMERA) if s is not own)
        if any(other.data[CONF_ENTITY_ID] == data[CONF_ENTITY_ID] for other in others):
            return {CONF_ENTITY_ID: "already_added"}
        if self.hass.states.get(data[CONF_ENTITY_ID]) is None:
            return {CONF_ENTITY_ID: "no_camera"}
        if len(title) > TEXT_CHARACTERS:
            return {CONF_NAME: "invalid_name"}
        if data[CONF_INTERVAL] < 1 and (data[CONF_INTERVAL] or CONF_MOTION not in data):
            return {CONF_INTERVAL: "never_looks"}
        try:
            if CONF_PLACE in data:
                data |= self._place_data(data[CONF_PLACE])
        except BadInputError:
            return {CONF_PLACE: "invalid_place"}
        if (place := async_camera_place(self.hass, self._entry, data)) is None:
            return {CONF_PLACE: "no_place"}
        is_private = self._entry.runtime_data.companion.language.is_private(place)
        return {CONF_PLACE: "private_place"} if is_private else {}

    def _shown(self, title: str, data: Mapping[str, Any]) -> dict[str, Any]:
        shown = {**data, CONF_NAME: title}
        if shown.pop(CONF_PLACE, None) and (
            place := async_given_place(self.hass, self._entry, data)
        ):
            shown[CONF_PLACE] = place.name
        return shown


class WatchedPlaceFlow(_PlaceFlow):
    """Picks a place whose changes get an event entity."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Pick or type the place."""
        if self._entry.state is not ConfigEntryState.LOADED:
            return self.async_abort(reason="not_loaded")
        errors = {}
        if user_input is not None:
            place_of = partial(async_given_place, self.hass, self._entry)
            try:
                kept = self._place_data(user_input[CONF_PLACE])
            except BadInputError:
                errors[CONF_PLACE] = "invalid_place"
            else:
                watched = self._entry.get_subentries_of_type(SUBENTRY_PLACE)
                if any(place_of(each.data) == place_of(kept) for each in watched):
                    return self.async_abort(reason="already_configured")
                title = user_input[CONF_PLACE].strip()
                return self.async_create_entry(title=title, data=kept)
        schema = probatio.Schema({probatio.Required(CONF_PLACE): self._place_selector()})
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

"""Sets LOCI up, and says where its vision service is."""

from typing import Any

import probatio
from homeassistant.config_entries import (
    ConfigEntry,
    ConfigEntryState,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import selector
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from .const import (
    CONF_BUDGET,
    CONF_COOL_DOWN,
    CONF_OTHER_AGENT,
    CONF_PICTURES,
    CONF_PRIVATE_AREAS,
    CONF_READ_IN_PASSING,
    CONF_RETENTION,
    CONF_SENSITIVITY,
    DOMAIN,
    SUBENTRY_CAMERA,
    SUBENTRY_PENDANT,
    SUBENTRY_PLACE,
    SUBENTRY_SPACE,
    SUBENTRY_THING,
)
from .flows.pendants import PendantFlow
from .flows.places import CameraFlow, WatchedPlaceFlow
from .flows.spaces import SpaceFlow
from .flows.things import ThingFlow
from .loci_core.errors import BadInputError
from .loci_core.settings import Sensitivity
from .loci_core.vision import (
    DEFAULT_PORT,
    NotVisionError,
    VisionClient,
    VisionDownError,
    parse_address,
)
from .settings.sync import USUAL

ADDRESS_SCHEMA = probatio.Schema(
    {
        probatio.Optional(CONF_HOST): str,
        probatio.Optional(CONF_PORT, default=DEFAULT_PORT): cv.port,
    }
)


def _amount(most: int, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=0, max=most, unit_of_measurement=unit, mode=selector.NumberSelectorMode.BOX
        )
    )


OPTIONS_SCHEMA = probatio.Schema(
    {
        probatio.Optional(CONF_PRIVATE_AREAS): selector.AreaSelector(
            selector.AreaSelectorConfig(multiple=True)
        ),
        probatio.Optional(CONF_RETENTION, default=USUAL.retention_days): _amount(3650, "d"),
        probatio.Optional(
            CONF_SENSITIVITY, default=USUAL.sensitivity.value
        ): selector.SelectSelector(
            selector.SelectSelectorConfig(
                options=[each.value for each in Sensitivity], translation_key=CONF_SENSITIVITY
            )
        ),
        probatio.Optional(CONF_COOL_DOWN, default=USUAL.cool_down_s): _amount(86_400, "s"),
        probatio.Optional(CONF_PICTURES, default=USUAL.picture_megabytes): _amount(10_000, "MB"),
        probatio.Optional(
            CONF_READ_IN_PASSING, default=USUAL.read_in_passing
        ): selector.BooleanSelector(),
        probatio.Optional(CONF_BUDGET, default=USUAL.budget_percent): _amount(400, "%"),
        probatio.Optional(CONF_OTHER_AGENT): selector.ConversationAgentSelector(),
    }
)


class LociConfigFlow(ConfigFlow, domain=DOMAIN):
    """There is one entry. Its data is vision's address, or empty.

    The manifest's `single_config_entry` would also hide an app that is installed later.
    """

    _discovered: dict[str, Any]
    _app_name: str

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Offer pendants, cameras, followed things, watched places and spaces."""
        return {
            SUBENTRY_PENDANT: PendantFlow,
            SUBENTRY_CAMERA: CameraFlow,
            SUBENTRY_THING: ThingFlow,
            SUBENTRY_PLACE: WatchedPlaceFlow,
            SUBENTRY_SPACE: SpaceFlow,
        }

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        """Offer the options."""
        return LociOptionsFlow()

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Set up by hand. LOCI's page has a button for this step even once it is set up."""
        if user_input is None and self._entry() is not None:
            return await self.async_step_reconfigure()
        if self._entry() is not None:  # It was set up while this form was open.
            return self.async_abort(reason="already_configured")
        return await self._async_step_address("user", user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change vision's address."""
        return await self._async_step_address("reconfigure", user_input)

    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        """Offer the vision app, unless LOCI already has a vision service."""
        # Not the app's uuid: the Supervisor deletes an entry that has it when the app is
        # uninstalled, and the pendants and cameras would go with the entry.
        await self.async_set_unique_id(DOMAIN)
        if (entry := self._entry()) is None:
            self._abort_if_unique_id_configured()  # The user chose to ignore it.
        elif entry.data:
            return self.async_abort(reason="already_configured")
        self._discovered = {key: discovery_info.config[key] for key in (CONF_HOST, CONF_PORT)}
        self._app_name = discovery_info.name
        return await self.async_step_hassio_confirm()

    async def async_step_hassio_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Use the discovered app."""
        errors: dict[str, str] = {}
        if user_input is not None and not (errors := await _async_test(self._discovered)):
            return await self._async_finish(self._discovered)
        return self.async_show_form(
            step_id="hassio_confirm",
            description_placeholders={"app": self._app_name},
            errors=errors,
        )

    async def _async_step_address(
        self, step_id: str, user_input: dict[str, Any] | None
    ) -> ConfigFlowResult:
        errors: dict[str, str] = {}
        if user_input is not None:
            try:
                address = _address(user_input)
            except BadInputError:
                errors = {CONF_HOST: "invalid_host"}
            else:
                if not (address and (errors := await _async_test(address))):
                    return await self._async_finish(address)
        shown = user_input or (entry.data if (entry := self._entry()) else None)
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(ADDRESS_SCHEMA, shown),
            errors=errors,
        )

    async def _async_finish(self, address: dict[str, Any]) -> ConfigFlowResult:
        if (entry := self._entry()) is None:
            await self.async_set_unique_id(DOMAIN, raise_on_progress=False)
            return self.async_create_entry(title="LOCI", data=address)
        # A loaded entry reloads itself when its address changes.
        return self.async_update_and_abort(entry, data=address, reason="reconfigure_successful")

    def _entry(self) -> ConfigEntry | None:
        return next(iter(self._async_current_entries(include_ignore=False)), None)


class LociOptionsFlow(OptionsFlow):
    """Holds what the household can choose."""

    _shown: list[str]

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the one form."""
        entry, areas = self.config_entry, ar.async_get(self.hass).areas
        private = list(entry.options.get(CONF_PRIVATE_AREAS, ()))
        if entry.state is ConfigEntryState.LOADED:
            private = [
                room.area.id for room in entry.runtime_data.companion.language.private_rooms.rooms
            ]
        if user_input is not None:
            # Only a room that was shown can have been unticked. A deleted area stays private until
            # its repair is dealt with.
            ticked = user_input.get(CONF_PRIVATE_AREAS, private)
            private = list(
                dict.fromkeys([*ticked, *(id_ for id_ in private if id_ not in self._shown)])
            )
            return self.async_create_entry(data={**user_input, CONF_PRIVATE_AREAS: private})
        self._shown = [area_id for area_id in private if area_id in areas]
        return self.async_show_form(
            step_id="init",
            data_schema=self.add_suggested_values_to_schema(
                OPTIONS_SCHEMA, {**entry.options, CONF_PRIVATE_AREAS: self._shown}
            ),
        )


def _address(user_input: dict[str, Any]) -> dict[str, Any]:
    if not (text := user_input.get(CONF_HOST, "").strip()):
        return {}
    host, port = parse_address(text, user_input[CONF_PORT])
    return {CONF_HOST: host, CONF_PORT: port}


async def _async_test(address: dict[str, Any]) -> dict[str, str]:
    try:
        await VisionClient(address[CONF_HOST], address[CONF_PORT]).describe()
    except NotVisionError:
        return {"base": "not_vision"}
    except VisionDownError:
        return {"base": "cannot_connect"}
    return {}

"""The dialogs of the repairs that `privacy/protection.py` and `health/areas.py` raise and clear."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import selector
from homeassistant.helpers.dispatcher import async_dispatcher_send

from .const import (
    CONF_MEMBERS,
    CONF_PLACE_ENTITY,
    CONF_PRIVATE_AREAS,
    CONF_SPACE,
    DOMAIN,
    SIGNAL_SPACE_EMPTIED,
    SUBENTRY_CAMERA,
    SUBENTRY_PENDANT,
    SUBENTRY_SPACE,
)
from .flows.rooms import RoomEntitySelector, async_room_errors
from .flows.spaces import async_name_error, async_space_schema, space_selector
from .helpers.subentries import async_device_of
from .loci_core.errors import StoreError
from .loci_core.model import Place
from .privacy.spaces import async_open_spaces, async_restore_space, space_of
from .runtime import LociConfigEntry, async_loaded_entry
from .settings.sync import area_of
from .sources.areas import async_place_data

CONF_AREA = "area"
CONF_KEEP_NAMES = "keep_names"

type _Input = dict[str, Any] | None


class _Flow(RepairsFlow):
    """Its subject is the id of a private room, a subentry or a door tag."""

    def __init__(self, subject: str) -> None:
        self._subject = subject

    @property
    def _names(self) -> dict[str, str]:
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        return dict(issue.translation_placeholders or {}) if issue else {}

    @property
    def _entry(self) -> LociConfigEntry | None:
        """The entry, or None once the repair has cleared, so a dialog left open does nothing."""
        return async_loaded_entry(self.hass) if self._names else None

    def _form(
        self,
        step_id: str,
        schema: probatio.Schema | None = None,
        shown: _Input = None,
        errors: dict[str, str] | None = None,
    ) -> RepairsFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema or probatio.Schema({}), shown),
            description_placeholders=self._names,
            errors=errors,
        )

    def _cleared(self) -> RepairsFlowResult:
        return self.async_abort(reason="cleared")

    def _failed(self, error: StoreError) -> RepairsFlowResult:
        return self.async_abort(reason="failed", description_placeholders={"cause": str(error)})

    def _done(self) -> RepairsFlowResult:
        return self.async_create_entry(data={})


class PrivateRoomFlow(_Flow):
    """Says which area a private room now is, and whether its old names stay private."""

    async def async_step_init(self, user_input: _Input = None) -> RepairsFlowResult:
        """Home Assistant gives this step the repair's own data."""
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: _Input = None) -> RepairsFlowResult:
        """Nothing stops being private unless that is asked for."""
        if (entry := self._entry) is None:
            return self._cleared()
        rooms, areas = entry.runtime_data.companion.language.private_rooms, ar.async_get(self.hass)
        own = next((room.area.id for room in rooms.rooms if room.id == self._subject), "")
        errors = {}
        if user_input is not None:
            area, keep = (
                areas.async_get_area(user_input.get(CONF_AREA, own)),
                user_input[CONF_KEEP_NAMES],
            )
            if area is None and (keep or CONF_AREA in user_input):
                errors[CONF_AREA] = "no_area"
            else:
                try:
                    await self.hass.async_add_executor_job(
                        rooms.review, self._subject, area_of(area) if area else None, keep
                    )
                except StoreError as error:
                    return self._failed(error)
                options = {**entry.options, CONF_PRIVATE_AREAS: [r.area.id for r in rooms.rooms]}
                self.hass.config_entries.async_update_entry(entry, options=options)
                return self._done()
        schema = probatio.Schema(
            {
                probatio.Optional(CONF_AREA): selector.AreaSelector(),
                probatio.Optional(CONF_KEEP_NAMES, default=True): selector.BooleanSelector(),
            }
        )
        return self._form(
            "confirm", schema, {CONF_AREA: own} if own in areas.areas else None, errors
        )


class DisabledPendantFlow(_Flow):
    """Enables a pendant's device."""

    async def async_step_init(self, user_input: _Input = None) -> RepairsFlowResult:
        """Home Assistant gives this step the repair's own data."""
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: _Input = None) -> RepairsFlowResult:
        """Ask first."""
        entry = self._entry
        if entry is None or (device := async_device_of(self.hass, entry, self._subject)) is None:
            return self._cleared()
        if user_input is None:
            return self._form("confirm")
        dr.async_get(self.hass).async_update_device(device.id, disabled_by=None)
        return self._done()


class RoomSensorFlow(_Flow):
    """Gives a pendant another room sensor, or none."""

    async def async_step_init(self, user_input: _Input = None) -> RepairsFlowResult:
        """Going without a sensor is a choice of its own, and never an empty field."""
        return self.async_show_menu(
            step_id="init",
            menu_options=["sensor", "no_sensor"],
            description_placeholders=self._names,
        )

    async def async_step_sensor(self, user_input: _Input = None) -> RepairsFlowResult:
        """Pick one that works."""
        errors: dict[str, str] = {}
        if user_input and not (
            errors := async_room_errors(self.hass, user_input, CONF_PLACE_ENTITY)
        ):
            state = self.hass.states.get(user_input[CONF_PLACE_ENTITY])
            if state is not None and state.state != STATE_UNAVAILABLE:
                return self._use(user_input)
            errors[CONF_PLACE_ENTITY] = "not_working"
        schema = probatio.Schema(
            {probatio.Required(CONF_PLACE_ENTITY): RoomEntitySelector(self.hass)}
        )
        return self._form("sensor", schema, user_input, errors)

    async def async_step_no_sensor(self, user_input: _Input = None) -> RepairsFlowResult:
        """Ask first."""
        return self._form("no_sensor") if user_input is None else self._use({})

    def _use(self, sensor: dict[str, Any]) -> RepairsFlowResult:
        if (entry := self._entry) is None:
            return self._cleared()
        pendant = entry.subentries[self._subject]
        data = {key: value for key, value in pendant.data.items() if key != CONF_PLACE_ENTITY}
        self.hass.config_entries.async_update_subentry(entry, pendant, data=data | sensor)
        return self._done()


class _NewAreaFlow(_Flow):
    """The base of the flows that ask for an area in place of a deleted one."""

    async def async_step_init(self, user_input: _Input = None) -> RepairsFlowResult:
        """Home Assistant gives this step the repair's own data."""
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: _Input = None) -> RepairsFlowResult:
        """Pick the area."""
        if (entry := self._entry) is None:
            return self._cleared()
        errors = {}
        if user_input is not None:
            areas = entry.runtime_data.companion.language.places.areas
            place = next((each for each in areas if each.area_id == user_input[CONF_AREA]), None)
            try:
                error = "no_area" if place is None else await self._async_use(entry, place)
            except StoreError as failure:
                return self._failed(failure)
            if error is None:
                return self._done()
            errors[CONF_AREA] = error
        schema = probatio.Schema({probatio.Required(CONF_AREA): selector.AreaSelector()})
        return self._form("confirm", schema, user_input, errors)

    async def _async_use(self, entry: LociConfigEntry, place: Place) -> str | None:
        """Use the area, or return the form's error."""
        raise NotImplementedError


class SubentryAreaFlow(_NewAreaFlow):
    """Gives a camera or a watched place another area."""

    async def _async_use(self, entry: LociConfigEntry, place: Place) -> str | None:
        if entry.runtime_data.companion.language.is_private(place):
            return "private_place"
        subentry = entry.subentries[self._subject]
        title = subentry.title if subentry.subentry_type == SUBENTRY_CAMERA else place.name
        data = {**subentry.data, **async_place_data(self.hass, place)}
        self.hass.config_entries.async_update_subentry(entry, subentry, title=title, data=data)
        return None


class TagAreaFlow(_NewAreaFlow):
    """Gives a door tag another area, and keeps its measurements."""

    async def _async_use(self, entry: LociConfigEntry, place: Place) -> str | None:
        survey = entry.runtime_data.companion.survey
        await self.hass.async_add_executor_job(survey.move, int(self._subject), place)
        return None


class ClosedSpaceFlow(_Flow):
    """Hands over, or erases, the memories of a space that nobody can reach."""

    async def async_step_init(self, user_input: _Input = None) -> RepairsFlowResult:
        """Offer the three ways."""
        return self.async_show_menu(
            step_id="init",
            menu_options=["members", "hand_over", "erase"],
            description_placeholders=self._names,
        )

    async def async_step_members(self, user_input: _Input = None) -> RepairsFlowResult:
        """Open the space again, for chosen users."""
        if (entry := self._entry) is None:
            return self._cleared()
        errors, space = {}, entry.subentries.get(self._subject)
        if user_input is not None:
            name, data = user_input[CONF_NAME].strip(), {CONF_MEMBERS: user_input.get(CONF_MEMBERS)}
            if error := await async_name_error(self.hass, entry, name, space):
                errors[CONF_NAME] = error
            elif not data[CONF_MEMBERS]:
                errors[CONF_MEMBERS] = "no_members"
            elif space is None:
                async_restore_space(self.hass, entry, self._subject, name, data)
                return self._done()
            else:
                self.hass.config_entries.async_update_subentry(entry, space, title=name, data=data)
                return self._done()
        shown = user_input or {CONF_NAME: self._names["space"]}
        return self._form("members", await async_space_schema(self.hass), shown, errors)

    async def async_step_hand_over(self, user_input: _Input = None) -> RepairsFlowResult:
        """Move its memories, and its pendants, to another space or the household."""
        return await self._async_move("hand_over", user_input)

    async def async_step_erase(self, user_input: _Input = None) -> RepairsFlowResult:
        """Ask first."""
        if (entry := self._entry) is None:
            return self._cleared()
        if user_input is None:
            return self._form("erase")
        try:
            companion = entry.runtime_data.companion
            await self.hass.async_add_executor_job(companion.delete_space, self._subject)
        except StoreError as error:
            return self._failed(error)
        return await self.async_step_pendants() if self._pendants(entry) else self._finish(entry)

    async def async_step_pendants(self, user_input: _Input = None) -> RepairsFlowResult:
        """Give the pendants of an erased space another."""
        return await self._async_move("pendants", user_input)

    async def _async_move(self, step_id: str, user_input: _Input) -> RepairsFlowResult:
        if (entry := self._entry) is None:
            return self._cleared()
        choices = await async_open_spaces(self.hass, entry) - {self._subject}
        if user_input is None or (to := user_input.get(CONF_SPACE, "")) not in choices:
            users = {user.id: user.name or "" for user in await self.hass.auth.async_get_users()}

            def label(space: ConfigSubentry) -> str:
                members = ", ".join(filter(None, map(users.get, space.data[CONF_MEMBERS])))
                return f"{space.title} ({members})" if members else space.title

            spaces = entry.get_subentries_of_type(SUBENTRY_SPACE)
            choice = space_selector(
                {s.subentry_id: label(s) for s in spaces if s.subentry_id in choices}
            )
            # A required field would start on the first space, and one press would give it all away.
            schema = probatio.Schema({probatio.Optional(CONF_SPACE): choice})
            errors = None if user_input is None else {CONF_SPACE: "no_space"}
            return self._form(step_id, schema, errors=errors)
        try:
            companion = entry.runtime_data.companion
            await self.hass.async_add_executor_job(companion.hand_over, self._subject, to)
        except StoreError as error:
            return self._failed(error)
        for pendant in self._pendants(entry):
            data = {**pendant.data, CONF_SPACE: to}
            self.hass.config_entries.async_update_subentry(entry, pendant, data=data)
        return self._finish(entry)

    def _pendants(self, entry: LociConfigEntry) -> list[ConfigSubentry]:
        pendants = entry.get_subentries_of_type(SUBENTRY_PENDANT)
        return [pendant for pendant in pendants if space_of(pendant) == self._subject]

    def _finish(self, entry: LociConfigEntry) -> RepairsFlowResult:
        if self._subject in entry.subentries:
            self.hass.config_entries.async_remove_subentry(entry, self._subject)
        async_dispatcher_send(self.hass, SIGNAL_SPACE_EMPTIED)
        return self._done()


_FLOWS: dict[str, type[_Flow]] = {
    "camera_area": SubentryAreaFlow,
    "pendant_disabled": DisabledPendantFlow,
    "place_area": SubentryAreaFlow,
    "room_deleted": PrivateRoomFlow,
    "room_remade": PrivateRoomFlow,
    "room_renamed": PrivateRoomFlow,
    "room_sensor": RoomSensorFlow,
    "room_sensor_unsuitable": RoomSensorFlow,
    "space_closed": ClosedSpaceFlow,
    "tag_area": TagAreaFlow,
}


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any]
) -> RepairsFlow:
    """Return the dialog for a repair."""
    return _FLOWS[data["key"]](data["subject"])

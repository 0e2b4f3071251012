"""LOCI's triggers. They outlive a reload."""

import asyncio
import logging
from abc import abstractmethod
from collections.abc import AsyncIterator, Callable
from datetime import timedelta
from typing import Any, ClassVar

import probatio
from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .alerts.changes import async_describe
from .const import ATTR_PLACE, ATTR_THING, SIGNAL_MEMORY_UPDATED
from .loci_core.app import Companion
from .loci_core.errors import BadInputError, LociError
from .loci_core.limits import TEXT_CHARACTERS
from .loci_core.model import Change, ChangeKind
from .loci_core.updates import Update
from .loci_core.views import TriggerFilter
from .runtime import async_loaded_entry

_LOGGER = logging.getLogger(__name__)

CONF_AREA = "area"
CONF_KINDS = "kinds"
CONF_UNSEEN_FOR = "unseen_for"

_NAME = probatio.All(cv.string, str.strip, probatio.Length(max=TEXT_CHARACTERS))
_WHERE: dict[Any, Any] = {
    probatio.Optional(CONF_AREA, default=list): probatio.All(cv.ensure_list, [cv.string]),
    probatio.Optional(ATTR_PLACE, default=""): _NAME,
}
_ONE_THING = {**_WHERE, probatio.Required(ATTR_THING): probatio.All(_NAME, probatio.Length(min=1))}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers."""
    return {
        "changed": ChangedTrigger,
        "left": LeftTrigger,
        "seen": SeenTrigger,
        "distress": DistressTrigger,
    }


def _filter_of(options: dict[str, Any]) -> TriggerFilter:
    if options.get(ATTR_THING) and options.get(CONF_KINDS) == [ChangeKind.VIEW_CHANGED]:
        raise BadInputError("no_thing", "A change that LOCI cannot name is never of a thing.")
    places = [*options.get(CONF_AREA, ()), options.get(ATTR_PLACE, "")]
    return TriggerFilter(options.get(ATTR_THING, ""), places)


class _LociTrigger(Trigger):
    fields: ClassVar[dict[Any, Any]]
    description: ClassVar[str]

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the options."""
        schema = probatio.Schema({probatio.Required(CONF_OPTIONS, default=dict): cls.fields})
        validated: ConfigType = schema(config)
        # At start-up LOCI may not be loaded yet. Saving and reloading come later.
        if (entry := async_loaded_entry(hass)) is not None:
            try:
                _filter_of(validated[CONF_OPTIONS]).check(entry.runtime_data.companion)
            except BadInputError as error:
                raise probatio.Invalid(f"This trigger could never fire. {error}") from error
        return validated

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Keep the options."""
        super().__init__(hass, config)
        self._options = config.options or {}
        self._filter = _filter_of(self._options)
        self._in_order = asyncio.Lock()
        self._warned = False

    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Listen to the memory."""

        async def updated(update: Update) -> None:
            if (entry := async_loaded_entry(self._hass)) is None:
                return
            try:
                async for payload in self._payloads(entry.runtime_data.companion, update):
                    run_action(payload, self.description)
            except LociError as error:
                if not self._warned:
                    _LOGGER.warning("The trigger with %s cannot fire: %s", self._options, error)
                self._warned = True

        return async_dispatcher_connect(self._hass, SIGNAL_MEMORY_UPDATED, updated)

    @abstractmethod
    def _payloads(self, companion: Companion, update: Update) -> AsyncIterator[dict[str, Any]]:
        """Yield the variables of each run."""

    async def _async_pick[T](self, pick: Callable[..., list[T]], *given: object) -> list[T]:
        """Run a filter off the event loop, as it may read the memory to resolve a name."""
        async with self._in_order:
            return await self._hass.async_add_executor_job(pick, *given)

    def _of_change(self, companion: Companion, change: Change) -> dict[str, Any]:
        fields = async_describe(self._hass, companion, change)
        del fields["id"]  # A trigger has its own "id".
        return fields


class ChangedTrigger(_LociTrigger):
    """Something changed in a place. A cup and its saucer that go together trigger it once."""

    description = "a change that LOCI noticed"
    fields: ClassVar = {
        **_WHERE,
        probatio.Optional(ATTR_THING, default=""): _NAME,
        probatio.Optional(CONF_KINDS, default=list): probatio.All(
            cv.ensure_list, [probatio.In([kind.value for kind in ChangeKind])]
        ),
    }

    async def _payloads(
        self, companion: Companion, update: Update
    ) -> AsyncIterator[dict[str, Any]]:
        if not update.changes:
            return
        kinds = self._options[CONF_KINDS] or ChangeKind
        found = await self._async_pick(self._filter.changes, companion, update, kinds)
        changes = [self._of_change(companion, change) for change in found]
        if changes:
            speech = " ".join(dict.fromkeys(change["speech"] for change in changes))
            picture = next((change["picture"] for change in changes if change["picture"]), None)
            yield {**changes[0], "speech": speech, "picture": picture, "changes": changes}


class LeftTrigger(_LociTrigger):
    """A thing has gone from its place, or has moved to another."""

    description = "a thing that left its place"
    fields = _ONE_THING

    async def _payloads(
        self, companion: Companion, update: Update
    ) -> AsyncIterator[dict[str, Any]]:
        if not update.changes:
            return
        for change, left in await self._async_pick(self._filter.departures, companion, update):
            yield {**self._of_change(companion, change), "from_place": left.name}


class SeenTrigger(_LociTrigger):
    """A thing was surely seen, or was put, in a place where it had not been for a while."""

    description = "a thing that LOCI saw"
    fields: ClassVar = {
        **_ONE_THING,
        probatio.Optional(CONF_UNSEEN_FOR, default=timedelta(minutes=10)): cv.positive_time_period,
    }

    async def _payloads(
        self, companion: Companion, update: Update
    ) -> AsyncIterator[dict[str, Any]]:
        quiet_ms = self._options[CONF_UNSEEN_FOR].total_seconds() * 1000
        for seen in await self._async_pick(self._filter.sightings, companion, update, quiet_ms):
            yield {
                "thing": seen.name,
                "place": seen.place and seen.place.name,
                "area_id": seen.place and seen.place.area_id,
                "source": seen.source.kind.value,
                "source_name": seen.source.name,
            }


class DistressTrigger(_LociTrigger):
    """Someone said to LOCI that they are hurt, lost or in need of help."""

    description = "a call for help that LOCI heard"
    fields: ClassVar = {}

    async def _payloads(
        self, companion: Companion, update: Update
    ) -> AsyncIterator[dict[str, Any]]:
        if (call := update.call) is not None:
            yield {
                "text": call.text,
                "pendant": call.pendant,
                "place": call.place and call.place.name,
                "area_id": call.place and call.place.area_id,
            }

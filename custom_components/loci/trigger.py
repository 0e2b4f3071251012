"""LOCI's triggers. They outlive a reload."""

import logging
from abc import abstractmethod
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, ClassVar

import probatio
from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .const import ATTR_PLACE, ATTR_THING, SIGNAL_MEMORY_UPDATED
from .loci_core.companion import Companion
from .loci_core.errors import BadInputError
from .loci_core.interests import Interest
from .loci_core.limits import TEXT_CHARACTERS
from .loci_core.memory.changes import Change, ChangeKind
from .loci_core.results import Update
from .news import async_describe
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


class _LociTrigger(Trigger):
    fields: ClassVar[dict[Any, Any]]
    description: ClassVar[str]

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the options."""
        schema = probatio.Schema({probatio.Required(CONF_OPTIONS, default=dict): cls.fields})
        validated: ConfigType = schema(config)
        return validated

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Keep the options."""
        super().__init__(hass, config)
        self._options = options = config.options or {}
        places = [*options.get(CONF_AREA, ()), options.get(ATTR_PLACE, "")]
        self._interest = Interest(options.get(ATTR_THING, ""), places)
        self._warned = False

    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Listen to the memory."""

        @callback
        def updated(update: Update) -> None:
            if (entry := async_loaded_entry(self._hass)) is None:
                return
            try:
                for payload in self._payloads(entry.runtime_data.companion, update):
                    run_action(payload, self.description)
            except BadInputError as error:
                if not self._warned:
                    _LOGGER.warning("The trigger with %s can never fire: %s", self._options, error)
                self._warned = True

        return async_dispatcher_connect(self._hass, SIGNAL_MEMORY_UPDATED, updated)

    @abstractmethod
    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        """Yield the variables of each run."""

    def _of_change(self, companion: Companion, change: Change) -> dict[str, Any]:
        fields = async_describe(self._hass, companion, change)
        del fields["id"]  # That is the trigger's own.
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

    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        found = self._interest.changes(companion, update, self._options[CONF_KINDS] or ChangeKind)
        changes = [self._of_change(companion, change) for change in found]
        if changes:
            speech = " ".join(dict.fromkeys(change["speech"] for change in changes))
            picture = next((change["picture"] for change in changes if change["picture"]), None)
            yield {**changes[0], "speech": speech, "picture": picture, "changes": changes}


class LeftTrigger(_LociTrigger):
    """A thing has gone from its place, or has moved to another."""

    description = "a thing that left its place"
    fields = _ONE_THING

    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        for change, left in self._interest.departures(companion, update):
            yield {**self._of_change(companion, change), "from_place": left.name}


class SeenTrigger(_LociTrigger):
    """A thing was seen, surely, in a place where it had not been for a while."""

    description = "a thing that LOCI saw"
    fields: ClassVar = {
        **_ONE_THING,
        probatio.Optional(CONF_UNSEEN_FOR, default=timedelta(minutes=10)): cv.positive_time_period,
    }

    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        quiet_ms = self._options[CONF_UNSEEN_FOR].total_seconds() * 1000
        for seen in self._interest.sightings(companion, update, quiet_ms):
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

    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        if (call := update.call) is not None:
            yield {
                "text": call.text,
                "pendant": call.pendant,
                "place": call.place and call.place.name,
                "area_id": call.place and call.place.area_id,
            }

"""LOCI's triggers. They outlive a reload, so each name is looked up when there is news."""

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
from .loci_core.db.database import HOUSEHOLD
from .loci_core.errors import BadInputError
from .loci_core.limits import TEXT_CHARACTERS
from .loci_core.memory.changes import Change, ChangeKind
from .loci_core.memory.model import Certainty
from .loci_core.results import Update
from .news import async_describe, household_changes, touches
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
        self._options = config.options or {}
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

    def _place_keys(self, companion: Companion) -> set[str] | None:
        """Return None for every place."""
        names = filter(None, [*self._options[CONF_AREA], self._options[ATTR_PLACE]])
        places = [companion.places.sensed(name) for name in names]
        return {place.key for place in places if place} if places else None

    def _is_meant(self, companion: Companion, key: str | None, variety: str) -> bool:
        if not self._options[ATTR_THING]:
            return True
        meant = companion.named(self._options[ATTR_THING])
        return key == meant.thing.key and meant.variety in ("", variety)

    def _changes(self, companion: Companion, update: Update) -> Iterator[Change]:
        for change in household_changes(update):
            if self._is_meant(companion, change.thing_key, change.variety):
                yield change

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
        if not update.changes:
            return
        keys, kinds = self._place_keys(companion), self._options[CONF_KINDS] or ChangeKind
        changes = [
            self._of_change(companion, change)
            for change in self._changes(companion, update)
            if change.kind in kinds and (keys is None or touches(change, keys))
        ]
        if changes:
            speech = " ".join(dict.fromkeys(change["speech"] for change in changes))
            picture = next((change["picture"] for change in changes if change["picture"]), None)
            yield {**changes[0], "speech": speech, "picture": picture, "changes": changes}


class LeftTrigger(_LociTrigger):
    """A thing has gone from its place, or has moved to another."""

    description = "a thing that left its place"
    fields = _ONE_THING

    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        for change in self._changes(companion, update):
            gone, keys = change.kind is ChangeKind.GONE, self._place_keys(companion)
            left = change.place if gone else change.from_place
            if (
                left
                and (gone or left.key != change.place.key)
                and (keys is None or left.key in keys)
            ):
                yield {**self._of_change(companion, change), "from_place": left.name}


class SeenTrigger(_LociTrigger):
    """A thing was seen, surely, in a place where it had not been for a while."""

    description = "a thing that LOCI saw"
    fields: ClassVar = {
        **_ONE_THING,
        probatio.Optional(CONF_UNSEEN_FOR, default=timedelta(minutes=10)): cv.positive_time_period,
    }

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Start with nothing seen."""
        super().__init__(hass, config)
        self._seen_ms: dict[str | None, int] = {}

    def _payloads(self, companion: Companion, update: Update) -> Iterator[dict[str, Any]]:
        quiet_ms, now_ms = self._options[CONF_UNSEEN_FOR].total_seconds() * 1000, companion.clock()
        for seen in update.seen:
            if seen.space != HOUSEHOLD or seen.certainty is not Certainty.SURE:
                continue
            if not self._is_meant(companion, seen.thing_key, seen.variety):
                continue
            place, keys = seen.place, self._place_keys(companion)
            if (key := place.key if place else None) not in (keys if keys is not None else [key]):
                continue
            last_ms, self._seen_ms[key] = self._seen_ms.get(key), now_ms
            if last_ms is None or now_ms - last_ms >= quiet_ms:
                yield {
                    "thing": seen.name,
                    "place": place and place.name,
                    "area_id": place and place.area_id,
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

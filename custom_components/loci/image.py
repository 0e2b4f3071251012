"""The evidence picture of each followed thing."""

from datetime import datetime, timedelta
from functools import partial

from homeassistant.components.image import ImageEntity
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import SUBENTRY_THING
from .entity import FollowedEntity, async_add_for_each
from .loci_core.errors import LociError
from .loci_core.model import Stay
from .loci_core.things import fetch_picture
from .runtime import LociConfigEntry

PARALLEL_UPDATES = 0
# Each new token is a row in the recorder, and Home Assistant asks for one every five minutes.
TOKEN_LASTS = timedelta(hours=1)


async def async_setup_entry(
    hass: HomeAssistant, entry: LociConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the pictures."""
    make = partial(ThingPicture, hass, entry)
    await async_add_for_each(hass, entry, SUBENTRY_THING, make, async_add_entities)


class ThingPicture(FollowedEntity, ImageEntity):
    """The thing in its last known place."""

    key = "picture"
    _token_due: datetime | None = None

    def __init__(self, hass: HomeAssistant, entry: LociConfigEntry, thing: ConfigSubentry) -> None:
        """Join the thing's device."""
        FollowedEntity.__init__(self, hass, entry, thing)
        ImageEntity.__init__(self, hass)
        self._entry = entry

    @property
    def _stay(self) -> Stay | None:
        """The stay shown, if it has a picture."""
        answer = self.followed.answer
        stay = answer.found.best.stay if answer and answer.found else None
        return stay if stay and stay.picture else None

    @property
    def image_last_updated(self) -> datetime | None:
        """Return when the thing was last seen there."""
        stay = self._stay
        return dt_util.utc_from_timestamp(stay.last_seen_ms / 1000) if stay else None

    @property
    def entity_picture(self) -> str | None:
        """Without a picture, let the icon show."""
        return super().entity_picture if self._stay else None

    @callback
    def async_update_token(self) -> None:
        """Take a new token when it is due."""
        if self._token_due is None or dt_util.utcnow() >= self._token_due:
            self._token_due = dt_util.utcnow() + TOKEN_LASTS
            super().async_update_token()

    async def async_image(self) -> bytes | None:
        """Return the stay's picture, which is renewed more often than the state is written."""
        data = self._entry.runtime_data
        try:
            picture_id = await self.hass.async_add_executor_job(self._picture_id)
            if picture_id is None:
                return None
            return await fetch_picture(
                data.companion.memory.things.pictures, data.scheduler, picture_id
            )
        except LociError:
            return None

    def _picture_id(self) -> str | None:
        shown, answer = self._stay, self.followed.companion.find_exactly(self.followed.thing)
        clues = answer.found.clues if answer and answer.found else ()
        return next((c.stay.picture for c in clues if shown and c.stay.id == shown.id), None)

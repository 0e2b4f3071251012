"""Calling the core on behalf of an action, an intent, a tool or an entity."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import (
    HomeAssistant,
)
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.util import dt as dt_util

from .const import API_PATH, DOMAIN
from .loci_core.companion import Companion
from .loci_core.dialogue.conversations import Speaker
from .loci_core.errors import BadInputError, StoreError, UnavailableError
from .loci_core.intake import errands
from .loci_core.privacy.policy import NotAllowedError
from .loci_core.results import Reply
from .runtime import LociData, async_loaded_entry

PICTURE_LINK_LASTS = timedelta(hours=1)


class Refused(Unauthorized):
    """Home Assistant's own refusal, but with its cause."""

    def __init__(self, cause: NotAllowedError) -> None:
        """Take the core's words."""
        super().__init__()
        self.args = cause.args


async def async_call_core[T](hass: HomeAssistant, call: Callable[[Companion], T]) -> T:
    """Call the core off the event loop, with its errors as Home Assistant's."""
    async with async_core(hass) as data:
        return await hass.async_add_executor_job(call, data.companion)


async def async_ask_core(hass: HomeAssistant, text: str, speaker: Speaker) -> Reply:
    """Have a sentence answered, with its errors as Home Assistant's."""
    async with async_core(hass) as data:
        return await errands.ask(data.frames, text, speaker)


@asynccontextmanager
async def async_core(hass: HomeAssistant) -> AsyncIterator[LociData]:
    """Give the loaded core, and raise its errors as Home Assistant's."""
    if (entry := async_loaded_entry(hass)) is None:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="not_loaded")
    try:
        yield entry.runtime_data
    except NotAllowedError as error:
        raise Refused(error) from error
    except UnavailableError as error:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="unavailable",
            translation_placeholders={"cause": str(error)},
        ) from error
    except (BadInputError, StoreError) as error:
        bad_input = isinstance(error, BadInputError)
        raise (ServiceValidationError if bad_input else HomeAssistantError)(
            translation_domain=DOMAIN,
            translation_key="bad_input" if bad_input else "store_failed",
            translation_placeholders={"cause": str(error)},
        ) from error


def picture_link(hass: HomeAssistant, picture_id: str) -> str:
    """It is signed for whoever's request or connection this call came by."""
    return async_sign_path(hass, f"{API_PATH}/pictures/{picture_id}", PICTURE_LINK_LASTS)


def epoch_ms(moment: datetime | None) -> int | None:
    """The action editor gives a time with no offset, which is in the home's time zone."""
    if moment is None:
        return None
    zone = moment.tzinfo or dt_util.get_default_time_zone()
    return round(moment.replace(tzinfo=zone).timestamp() * 1000)

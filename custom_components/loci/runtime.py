"""What a loaded config entry holds, and how to call the core through it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import (
    CALLBACK_TYPE,
    HomeAssistant,
    callback,
)
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .helpers.coordinator import Followed
from .loci_core.app import Companion
from .loci_core.errors import BadInputError, StoreError, UnavailableError
from .loci_core.ingest import Camera
from .loci_core.notes import Embedder
from .loci_core.pendants import Frames, Packs
from .loci_core.privacy import NotAllowedError
from .loci_core.vision import VisionScheduler

type LociConfigEntry = ConfigEntry[LociData]

# Cancels the time limit of a backup. It is there only while one is running.
DATA_BACKUP_TIMER: HassKey[CALLBACK_TYPE] = HassKey(f"{DOMAIN}_backup")


@dataclass(slots=True)
class SpaceHistory:
    """What the spaces' subentries no longer show."""

    members: dict[str, list[str]] = field(default_factory=dict)
    """The users who are or were in each space, by its id."""
    closed: set[str] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class LociData:
    """The parts of the core that the glue calls."""

    companion: Companion
    scheduler: VisionScheduler
    frames: Frames
    packs: Packs
    embedder: Embedder
    cameras: dict[str, Camera] = field(default_factory=dict)
    """By entity id."""
    followed: dict[str, Followed] = field(default_factory=dict)
    space_history: SpaceHistory = field(default_factory=SpaceHistory)


@callback
def async_loaded_entry(hass: HomeAssistant) -> LociConfigEntry | None:
    """Return the one entry, if it is loaded. Routes and actions outlive it."""
    return next(iter(hass.config_entries.async_loaded_entries(DOMAIN)), None)


class Refused(Unauthorized):
    """Home Assistant's `Unauthorized`, with the core's message."""

    def __init__(self, cause: NotAllowedError) -> None:
        """Take the core's words."""
        super().__init__()
        self.args = cause.args


async def async_call_core[T](hass: HomeAssistant, call: Callable[[Companion], T]) -> T:
    """Call the core off the event loop, with its errors as Home Assistant's."""
    async with async_core(hass) as data:
        return await hass.async_add_executor_job(call, data.companion)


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


@callback
def async_backup_is_running(hass: HomeAssistant) -> bool:
    """Tell whether a backup may be copying the file."""
    return DATA_BACKUP_TIMER in hass.data

"""What a loaded config entry holds, and how to reach it."""

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT, async_get_agent
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .const import CONF_OTHER_AGENT, DOMAIN
from .loci_core.companion import Companion
from .loci_core.intake.camera import Camera
from .loci_core.intake.frames import Frames
from .loci_core.intake.indexing import Embedder
from .loci_core.intake.packs import Packs
from .loci_core.perception.lookout import Lookout

if TYPE_CHECKING:
    from .helpers.coordinator import Followed
    from .pendants.satellite import PendantSatellite

type LociConfigEntry = ConfigEntry[LociData]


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
    lookout: Lookout
    frames: Frames
    packs: Packs
    embedder: Embedder
    cameras: dict[str, Camera] = field(default_factory=dict)
    """By entity id."""
    followed: dict[str, Followed] = field(default_factory=dict)
    space_history: SpaceHistory = field(default_factory=SpaceHistory)
    satellites: dict[str, PendantSatellite] = field(default_factory=dict)
    satellite_added: asyncio.Condition = field(default_factory=asyncio.Condition)


@callback
def async_is_own_agent(hass: HomeAssistant, agent_id: str | None) -> bool:
    """Tell whether a conversation agent is LOCI's."""
    entity = er.async_get(hass).async_get(agent_id or "")
    return entity is not None and entity.platform == DOMAIN


@callback
def async_other_agent(hass: HomeAssistant, entry: LociConfigEntry) -> str:
    """Return the agent that the user chose, unless that is gone or is LOCI itself."""
    chosen: str = entry.options.get(CONF_OTHER_AGENT, HOME_ASSISTANT_AGENT)
    usable = async_get_agent(hass, chosen) is not None and not async_is_own_agent(hass, chosen)
    return chosen if usable else HOME_ASSISTANT_AGENT


@callback
def async_loaded_entry(hass: HomeAssistant) -> LociConfigEntry | None:
    """Return the one entry, if it is loaded. Routes and actions outlive it."""
    return next(iter(hass.config_entries.async_loaded_entries(DOMAIN)), None)

"""The other conversation agents, which get what LOCI does not answer."""

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT, async_get_agent
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import CONF_OTHER_AGENT, DOMAIN
from ..runtime import LociConfigEntry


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

"""The place that a camera or a watched place was given.

Home Assistant gives a deleted area's id to the next area of that name. So beside an area's id, a
subentry keeps when that area was created.
"""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

from ..const import CONF_AREA_CREATED, CONF_PLACE
from ..loci_core.model import Place
from ..runtime import LociConfigEntry

_NO_AREA = ""
_DELETED = "deleted"


@callback
def async_place_data(hass: HomeAssistant, place: Place) -> dict[str, str]:
    """Return what to keep of a place: an area's id, which outlasts renaming, or the name."""
    if place.area_id is None:
        return {CONF_PLACE: place.name, CONF_AREA_CREATED: _NO_AREA}
    return {CONF_PLACE: place.area_id, CONF_AREA_CREATED: _created(hass, place.area_id) or _DELETED}


@callback
def async_given_place(
    hass: HomeAssistant, entry: LociConfigEntry, data: Mapping[str, Any]
) -> Place | None:
    """Return a subentry's place, or None if its area has been deleted."""
    if (created := data.get(CONF_AREA_CREATED)) and created != _created(hass, data[CONF_PLACE]):
        return None
    return entry.runtime_data.companion.language.places.sensed(data[CONF_PLACE])


@callback
def async_identify_areas(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Complete the subentries of release 0.1.0, which kept only an id or a name."""
    for subentry in list(entry.subentries.values()):
        if (place := subentry.data.get(CONF_PLACE)) and CONF_AREA_CREATED not in subentry.data:
            # A deleted area's id can be told from a name only by its underscores.
            created = _created(hass, place) or (_DELETED if "_" in place else _NO_AREA)
            data = {**subentry.data, CONF_AREA_CREATED: created}
            hass.config_entries.async_update_subentry(entry, subentry, data=data)


def _created(hass: HomeAssistant, area_id: str) -> str | None:
    area = ar.async_get(hass).async_get_area(area_id)
    return area.created_at.isoformat() if area else None

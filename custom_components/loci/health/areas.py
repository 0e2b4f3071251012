"""Raises a repair for each camera, watched place and door tag that has lost its area."""

from functools import partial

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..const import SUBENTRY_CAMERA, SUBENTRY_PLACE
from ..helpers.issues import Repair, Repairs
from ..runtime import LociConfigEntry
from ..sources.areas import async_given_place
from ..sources.cameras import async_needs_room, may_move_a_camera


@callback
def async_watch_areas(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Keep the repairs raised for as long as they are due, until the entry is unloaded."""
    repairs, survey, ended = Repairs(hass), entry.runtime_data.companion.survey, False

    @callback
    def show(*_: object) -> None:
        repairs.show({} if ended else {f"{r.key}_{r.subject}": r for r in _due(hass, entry)})

    async def entry_updated(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        show()

    @callback
    def end() -> None:
        nonlocal ended
        ended = True
        show()

    survey.on_stranded = partial(hass.loop.call_soon_threadsafe, show)
    entry.async_on_unload(end)
    entry.async_on_unload(entry.add_update_listener(entry_updated))
    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, show))
    for event_type in (er.EVENT_ENTITY_REGISTRY_UPDATED, dr.EVENT_DEVICE_REGISTRY_UPDATED):
        entry.async_on_unload(hass.bus.async_listen(str(event_type), show, may_move_a_camera))
    show()


def _due(hass: HomeAssistant, entry: LociConfigEntry) -> list[Repair]:
    cameras, places = map(entry.get_subentries_of_type, (SUBENTRY_CAMERA, SUBENTRY_PLACE))
    return [
        *(
            Repair("camera_area", camera.subentry_id, {"camera": camera.title})
            for camera in cameras
            if async_needs_room(hass, entry, camera.data)
        ),
        *(
            Repair("place_area", place.subentry_id, {"place": place.title})
            for place in places
            if async_given_place(hass, entry, place.data) is None
        ),
        *(
            Repair("tag_area", str(tag.id), {"tag": str(tag.id), "place": tag.place.name})
            for tag in entry.runtime_data.companion.survey.stranded
        ),
    ]

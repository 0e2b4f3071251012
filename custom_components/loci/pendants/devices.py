"""Gives each pendant subentry its device, and its place in the core."""

from functools import partial

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.util.hass_dict import HassKey

from ..const import (
    CONF_PAIRED_MS,
    CONF_PLACE_ENTITY,
    CONF_WEARER,
    DOMAIN,
    SUBENTRY_PENDANT,
)
from ..loci_core.ingest import Away, Presence
from ..loci_core.model import Source, SourceKind
from ..loci_core.pendants import Pendant
from ..privacy.spaces import space_of
from ..runtime import LociConfigEntry
from ..sources.wearers import async_follow_wearer

type _Entities = tuple[str | None, str | None]

# Where each wearer has been. It survives a reload, so that a backlog frame from a private room is
# still recognised as private.
DATA_WHEREABOUTS: HassKey[dict[str, tuple[Presence[str], Presence[Away]]]] = HassKey(
    f"{DOMAIN}_whereabouts"
)


@callback
def async_follow_pendants(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Follow the subentries without a reload, which would interrupt the other pendants."""
    companion, pendants = entry.runtime_data.companion, entry.runtime_data.frames.pendants
    followed: dict[str, tuple[_Entities, CALLBACK_TYPE]] = {}
    before = hass.data.pop(DATA_WHEREABOUTS, {})

    @callback
    def update() -> None:
        subentries = {s.subentry_id: s for s in entry.get_subentries_of_type(SUBENTRY_PENDANT)}
        for pendant_id in pendants.keys() - subentries.keys():
            followed.pop(pendant_id)[1]()
            del pendants[pendant_id]
        for pendant_id, subentry in subentries.items():
            pendant = pendants[pendant_id] = _async_add(hass, entry, subentry)
            entities = (subentry.data.get(CONF_PLACE_ENTITY), subentry.data.get(CONF_WEARER))
            was, stop = followed.get(pendant_id, (None, lambda: None))
            if entities != was:
                stop()
                if histories := before.pop(pendant_id, None):
                    pendant.presence, pendant.away = histories
                stop = async_follow_wearer(hass, companion, pendant, *entities)
                followed[pendant_id] = (entities, stop)

    async def entry_updated(hass: HomeAssistant, entry: LociConfigEntry) -> None:
        update()

    @callback
    def drop_all() -> None:
        kept = hass.data[DATA_WHEREABOUTS] = {}
        for pendant_id, (_, stop) in followed.items():
            stop()
            histories = kept[pendant_id] = (
                pendants[pendant_id].presence,
                pendants[pendant_id].away,
            )
            for history in histories:  # Nothing follows the wearer until the entry is loaded again.
                history.enter(None, companion.clock())
        pendants.clear()

    entry.async_on_unload(entry.add_update_listener(entry_updated))
    entry.async_on_unload(drop_all)
    update()


@callback
def _async_add(hass: HomeAssistant, entry: LociConfigEntry, subentry: ConfigSubentry) -> Pendant:
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id,
        config_subentry_id=subentry.subentry_id,
        identifiers={(DOMAIN, subentry.subentry_id)},
        manufacturer="LOCI",
        model="Pendant",
        name=subentry.title,
    )
    source = Source(SourceKind.PENDANT, subentry.subentry_id, subentry.title)
    if (pendant := entry.runtime_data.frames.pendants.get(source.id)) is None:
        pendant = Pendant(source, subentry.data[CONF_PAIRED_MS], space_of(subentry))
        pendant.listeners.add(partial(_async_note_firmware, hass, device.id, pendant))
    pendant.source = source
    return pendant


@callback
def _async_note_firmware(hass: HomeAssistant, device_id: str, pendant: Pendant) -> None:
    devices, firmware = dr.async_get(hass), pendant.status.firmware
    device = devices.async_get(device_id)
    if firmware and isinstance(device, dr.DeviceEntry) and device.sw_version != firmware:
        devices.async_update_device(device_id, sw_version=firmware)

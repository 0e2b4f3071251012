"""Following a thing from the card. It makes entities, so it is for administrators."""

from homeassistant.config_entries import SOURCE_USER, ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers import device_registry as dr

from ..const import DOMAIN, SUBENTRY_THING
from ..loci_core.db import HOUSEHOLD
from ..loci_core.errors import BadInputError
from ..loci_core.views import Entry
from ..runtime import LociConfigEntry


@callback
def async_followed(entry: LociConfigEntry) -> dict[str, ConfigSubentry]:
    """Return the subentries of followed things, by the thing's key."""
    things = entry.get_subentries_of_type(SUBENTRY_THING)
    return {subentry.unique_id: subentry for subentry in things if subentry.unique_id}


async def async_follow(hass: HomeAssistant, entry: LociConfigEntry, thing: Entry) -> None:
    """Add the subentry, just as its form does."""
    if not thing.shared:
        raise BadInputError("private_thing", "A private thing cannot have entities.")
    flows = hass.config_entries.subentries
    form = await flows.async_init((entry.entry_id, SUBENTRY_THING), context={"source": SOURCE_USER})
    result = await flows.async_configure(form["flow_id"], {CONF_NAME: _title(thing)})
    if result["type"] is FlowResultType.FORM:
        flows.async_abort(form["flow_id"])
        raise BadInputError("bad_name", "A thing of that name cannot be followed. Rename it first.")


@callback
def async_unfollow(hass: HomeAssistant, entry: LociConfigEntry, key: str) -> None:
    """Remove the subentry, with its device and entities."""
    if subentry := async_followed(entry).get(key):
        hass.config_entries.async_remove_subentry(entry, subentry.subentry_id)


@callback
def async_entities_would_move(entry: LociConfigEntry, thing: Entry, new_name: str) -> bool:
    """Tell whether a renaming must rename a subentry too. A private thing's never does."""
    followed = async_followed(entry)
    if HOUSEHOLD not in thing.named_in or thing.named.key not in followed:
        return False
    new_key = entry.runtime_data.companion.language.thing_named(new_name).key
    if new_key != thing.named.key and new_key in followed:
        raise BadInputError("both_followed", "Both are followed. Stop following one of them first.")
    return True


async def async_follow_renamed(
    hass: HomeAssistant, entry: LociConfigEntry, old_key: str, thing: Entry
) -> None:
    """Point the entities at the new name. They keep their ids, so automations go on working."""
    key, name = thing.named.key, _title(thing)
    if (subentry := async_followed(entry).get(old_key)) is None:
        return
    hass.config_entries.async_update_subentry(
        entry, subentry, title=name, data={**subentry.data, CONF_NAME: name}, unique_id=key
    )
    devices = dr.async_get(hass)
    for device in dr.async_entries_for_config_entry(devices, entry.entry_id):
        if (DOMAIN, subentry.subentry_id) in device.identifiers:
            devices.async_update_device(device.id, name=name)
    if followed := entry.runtime_data.followed.get(subentry.subentry_id):
        await followed.async_rename(name)


def _title(thing: Entry) -> str:
    return thing.name[:1].upper() + thing.name[1:]

"""Tells the core who is calling: their role, from Home Assistant's permissions, and spaces."""

from dataclasses import replace

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..const import CONF_MEMBERS, CONF_WEARER, DOMAIN, SUBENTRY_PENDANT, SUBENTRY_SPACE
from ..loci_core.db import HOUSEHOLD
from ..loci_core.model import Person
from ..loci_core.pendants import Pendant
from ..loci_core.privacy import EVERYONE, Audience, Principal, Right, Role, policy
from ..runtime import LociConfigEntry, async_loaded_entry

PERSON = "person"


async def async_audience(hass: HomeAssistant, user_id: str | None) -> Audience:
    """Return a user's audience, or an automation's if None. Administrators get no extra space."""
    if user_id is None:
        return EVERYONE
    user, entry = await hass.auth.async_get_user(user_id), async_loaded_entry(hass)
    if user is None or entry is None or not user.is_active:
        return Audience(caller=Principal(Role.NOBODY, user_id))
    every = entry.get_subentries_of_type(SUBENTRY_SPACE)
    spaces = [space for space in every if user_id in space.data[CONF_MEMBERS]]
    spaces.sort(key=lambda space: len(space.data[CONF_MEMBERS]))
    history, now = entry.runtime_data.space_history, {space.subentry_id for space in spaces}
    former = {id_ for id_, users in history.members.items() if user_id in users} - now
    return Audience(
        (HOUSEHOLD, *(space.subentry_id for space in spaces)),
        caller=Principal(_role(hass, entry, user), user_id, _worn_by(hass, entry, user_id)),
        names=tuple((space.subentry_id, space.title) for space in spaces),
        closed=tuple(sorted(former & history.closed)),
        had_a_space=bool(former),
    )


async def async_allowed(hass: HomeAssistant, user_id: str | None, right: Right) -> Audience:
    """Return the audience of a caller who has the right, and refuse any other."""
    audience = await async_audience(hass, user_id)
    policy.require(audience, right)
    return audience


async def async_assist_audience(
    hass: HomeAssistant, user_id: str | None, device_id: str | None, satellite_id: str | None = None
) -> Audience:
    """Return the audience for Assist. At a satellite, anyone may be speaking or listening."""
    entry, device = async_loaded_entry(hass), dr.async_get(hass).async_get(device_id or "")
    if entry is not None and device is not None:
        # Any client can name any device, but a pendant's own questions come with no user.
        for pendant_id, pendant in entry.runtime_data.frames.pendants.items():
            if user_id is None and (DOMAIN, pendant_id) in device.identifiers:
                return async_pendant_audience(hass, pendant)
        for entity in er.async_entries_for_device(er.async_get(hass), device.id, True):
            if entity.domain == Platform.ASSIST_SATELLITE:
                satellite_id = satellite_id or entity.entity_id
    audience = await async_audience(hass, user_id)
    if user_id is not None and satellite_id is None:
        return audience
    # Naming a satellite gives a user no more than they have.
    role = Role.GUEST if policy.may(audience, Right.WRITE) else audience.caller.role
    return Audience(caller=Principal(role, f"speaker {satellite_id or device_id or ''}".strip()))


@callback
def async_pendant_audience(hass: HomeAssistant, pendant: Pendant) -> Audience:
    """Return the audience of whoever speaks into a pendant."""
    entry = async_loaded_entry(hass)
    space = entry.subentries.get(pendant.space) if entry else None
    return replace(pendant.audience, names=((pendant.space, space.title),) if space else ())


@callback
def async_people(hass: HomeAssistant, entry: LociConfigEntry) -> frozenset[Person]:
    """Return who lives there, each with their user and the pendants that they wear."""
    return frozenset(
        Person(
            state.name,
            state.attributes.get("id", ""),
            state.entity_id,
            frozenset(filter(None, (state.attributes.get("user_id"), *_pendants_of(entry, state)))),
        )
        for state in hass.states.async_all(PERSON)
    )


def _role(hass: HomeAssistant, entry: LociConfigEntry, user: User) -> Role:
    """Return a user's role. As in Home Assistant's actions, access to any LOCI entity counts."""
    if user.is_admin:
        return Role.ADMIN
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    for role, permission in ((Role.MEMBER, POLICY_CONTROL), (Role.READER, POLICY_READ)):
        if any(user.permissions.check_entity(each.entity_id, permission) for each in entities):
            return role
    return Role.NOBODY


def _worn_by(hass: HomeAssistant, entry: LociConfigEntry, user_id: str) -> frozenset[str]:
    """Return the pendants whose wearer is this user's person, or one of that person's phones."""
    own = (p for p in hass.states.async_all(PERSON) if p.attributes.get("user_id") == user_id)
    return frozenset(pendant for person in own for pendant in _pendants_of(entry, person))


def _pendants_of(entry: LociConfigEntry, person: State) -> frozenset[str]:
    theirs = {person.entity_id, *person.attributes.get("device_trackers", ())}
    pendants = entry.get_subentries_of_type(SUBENTRY_PENDANT)
    return frozenset(each.subentry_id for each in pendants if each.data.get(CONF_WEARER) in theirs)

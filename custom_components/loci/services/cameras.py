"""The actions that look through a camera."""

from datetime import timedelta

import probatio
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import persistent_notification
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import config_validation as cv

from ..const import API_PATH, ATTR_THING, DOMAIN
from ..loci_core.ingest import Camera, cameras
from ..loci_core.privacy import Audience, Right
from ..loci_core.things import box_of
from ..runtime import LociData
from .base import async_register

ATTR_BOX = "box"
ATTR_CAMERA = "camera"
GRID_LINK_LASTS = timedelta(minutes=30)

CAMERA_SCHEMA = probatio.Schema({probatio.Required(ATTR_CAMERA): cv.entity_id})
TEACH_SCHEMA = CAMERA_SCHEMA.extend(
    {probatio.Required(ATTR_THING): cv.string, probatio.Optional(ATTR_BOX): object}
)


@callback
def async_setup_camera_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    async_register(hass, "look", _async_look, CAMERA_SCHEMA, Right.WRITE)
    async_register(hass, "show_grid", _async_show_grid, CAMERA_SCHEMA, Right.WRITE)
    async_register(hass, "teach", _async_teach, TEACH_SCHEMA, Right.WRITE)


async def _async_camera(call: ServiceCall, data: LociData) -> Camera:
    entity_id = call.data[ATTR_CAMERA]
    user = await call.hass.auth.async_get_user(call.context.user_id or "")
    if user is not None and not user.permissions.check_entity(entity_id, POLICY_READ):
        raise Unauthorized(call.context, entity_id=entity_id, permission=POLICY_READ)
    if (camera := data.cameras.get(entity_id)) is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="camera_not_added",
            translation_placeholders={"camera": entity_id},
        )
    return camera


async def _async_look(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    camera = await _async_camera(call, data)
    return (await camera.look_now()).as_dict()


async def _async_teach(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    camera, given = await _async_camera(call, data), call.data.get(ATTR_BOX)
    box = None if given in (None, "") else box_of(given)
    return (await cameras.teach(camera, call.data[ATTR_THING], box, audience)).as_dict()


async def _async_show_grid(
    call: ServiceCall, data: LociData, audience: Audience
) -> ServiceResponse:
    camera = await _async_camera(call, data)
    await camera.frame(camera.occasion().at_ms)  # Fail now, with the cause, not as a broken image.
    advice = data.companion.language.book.say("grid_advice")
    path = f"{API_PATH}/cameras/{call.data[ATTR_CAMERA]}/grid"
    link = async_sign_path(call.hass, path, GRID_LINK_LASTS)
    persistent_notification.async_create(
        call.hass, f"[![]({link})]({link})\n\n{advice}", "LOCI", f"{DOMAIN}_grid"
    )
    return {"picture": link}

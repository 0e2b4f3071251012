"""The actions that look through a camera."""

from datetime import timedelta

import probatio
from homeassistant.components import persistent_notification
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from ..calls import async_core
from ..const import API_PATH, ATTR_THING, DOMAIN
from ..loci_core.intake import camera_teaching
from ..loci_core.intake.camera import Camera
from ..loci_core.perception.grid import box_of
from ..runtime import LociData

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
    register = hass.services.async_register
    register(DOMAIN, "look", _async_look, CAMERA_SCHEMA, SupportsResponse.OPTIONAL)
    register(DOMAIN, "show_grid", _async_show_grid, CAMERA_SCHEMA, SupportsResponse.OPTIONAL)
    register(DOMAIN, "teach", _async_teach, TEACH_SCHEMA, SupportsResponse.OPTIONAL)


def _camera(data: LociData, call: ServiceCall) -> Camera:
    if (camera := data.cameras.get(call.data[ATTR_CAMERA])) is None:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="camera_not_added",
            translation_placeholders={"camera": call.data[ATTR_CAMERA]},
        )
    return camera


async def _async_look(call: ServiceCall) -> ServiceResponse:
    async with async_core(call.hass) as data:
        look = await _camera(data, call).look_now()
    return look.as_dict() if call.return_response else None


async def _async_teach(call: ServiceCall) -> ServiceResponse:
    async with async_core(call.hass) as data:
        given = call.data.get(ATTR_BOX)
        box = None if given in (None, "") else box_of(given)
        look = await camera_teaching.teach(_camera(data, call), call.data[ATTR_THING], box)
    return look.as_dict() if call.return_response else None


async def _async_show_grid(call: ServiceCall) -> ServiceResponse:
    async with async_core(call.hass) as data:
        camera = _camera(data, call)
        await camera.frame(camera.occasion().at_ms)  # A broken image would not say why.
        advice = data.companion.say("grid_advice")
    path = f"{API_PATH}/cameras/{call.data[ATTR_CAMERA]}/grid"
    link = async_sign_path(call.hass, path, GRID_LINK_LASTS)
    persistent_notification.async_create(
        call.hass, f"[![]({link})]({link})\n\n{advice}", "LOCI", f"{DOMAIN}_grid"
    )
    return {"picture": link} if call.return_response else None

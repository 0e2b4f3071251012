"""GET a camera's grid."""

import asyncio

from aiohttp import hdrs, web
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.http.const import KEY_HASS_USER

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from ..loci_core.perception.grid import with_grid
from ..loci_core.privacy.policy import Right
from .base import LociView, allowed_user, loaded_entry


class GridView(LociView):
    """Gives what a camera sees now, under a grid. The picture is kept nowhere."""

    url = f"{API_PATH}/cameras/{{entity_id}}/grid"
    name = "api:loci:grid"

    async def get(self, request: web.Request, entity_id: str) -> web.StreamResponse:
        """Give the picture."""
        return await self.answer(self._give(request, entity_id))

    async def _give(self, request: web.Request, entity_id: str) -> web.Response:
        await allowed_user(request, Right.READ)
        camera = loaded_entry(request).runtime_data.cameras.get(entity_id)
        permissions = request[KEY_HASS_USER].permissions
        if camera is None or not permissions.check_entity(entity_id, POLICY_READ):
            raise BadInputError("no_picture", "LOCI has no such camera. Add it first.")
        frame = await camera.frame(camera.occasion().at_ms)
        picture = await asyncio.to_thread(with_grid, frame.image)
        headers = {hdrs.CACHE_CONTROL: "no-store"}
        return web.Response(body=picture, content_type="image/jpeg", headers=headers)

"""GET an evidence picture, a change's picture and a camera's grid."""

import asyncio

from aiohttp import hdrs, web
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.http.const import KEY_HASS_USER

from ..const import API_PATH
from ..loci_core.app import Companion
from ..loci_core.errors import BadInputError
from ..loci_core.privacy import Audience, Right
from ..loci_core.things import fetch_picture, with_grid
from .base import LociView, allowed_user, loaded_entry


class PictureView(LociView):
    """Gives an evidence picture, for a user's token or a signed link."""

    url = f"{API_PATH}/pictures/{{picture_id}}"
    name = "api:loci:pictures"

    async def get(self, request: web.Request, picture_id: str) -> web.StreamResponse:
        """Give the picture."""
        return await self.answer(self._give(request, picture_id))

    async def _give(self, request: web.Request, picture_id: str) -> web.Response:
        audience = await allowed_user(request, Right.READ)
        data = loaded_entry(request).runtime_data
        picture = await fetch_picture(
            data.companion.memory.things.pictures, data.scheduler, picture_id, audience
        )
        if picture is None:
            raise BadInputError("no_picture", "That picture is no longer kept. Ask again.")
        # Forgetting cannot reach a browser's cache.
        headers = {hdrs.CACHE_CONTROL: "no-store"}
        return web.Response(body=picture, content_type="image/jpeg", headers=headers)


class ChangePictureView(LociView):
    """Gives a change's picture at a stable URL, as a thing in view gets a new id every minute."""

    url = f"{API_PATH}/changes/{{change_id}}/picture"
    name = "api:loci:change_picture"

    async def get(self, request: web.Request, change_id: str) -> web.StreamResponse:
        """Give the picture."""
        return await self.answer(self._give(request, change_id))

    async def _give(self, request: web.Request, change_id: str) -> web.Response:
        audience = await allowed_user(request, Right.READ)
        data = loaded_entry(request).runtime_data
        id_ = await asyncio.to_thread(_picture_id, data.companion, change_id, audience)
        picture = (
            await fetch_picture(
                data.companion.memory.things.pictures, data.scheduler, id_, audience
            )
            if id_
            else None
        )
        if picture is None:
            raise BadInputError("no_picture", "That change's picture is no longer kept.")
        headers = {hdrs.CACHE_CONTROL: "no-store"}
        return web.Response(body=picture, content_type="image/jpeg", headers=headers)


def _picture_id(companion: Companion, change_id: str, audience: Audience) -> str | None:
    for change in companion.changes(None, None, audience):
        if str(change.id) == change_id and change.picture:
            return change.picture
    return None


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

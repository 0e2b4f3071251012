"""POST photos and GET pictures."""

from aiohttp import hdrs, web

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from ..loci_core.intake.photos import expect_photo, take_photo
from ..loci_core.intake.pictures import fetch_picture
from ..loci_core.perception.images import PHOTO
from ..loci_core.privacy.policy import Right
from .base import LociView, allowed_user, image_body, loaded_entry

PHOTO_PARAMETERS = ("place", "taken_at", "teach_thing", "teach_place", "space")


class PhotosView(LociView):
    """Takes a Home Assistant user's photos."""

    url = f"{API_PATH}/photos"
    name = "api:loci:photos"

    async def post(self, request: web.Request) -> web.StreamResponse:
        """Take a photo."""
        return await self.answer(self._take(request))

    async def _take(self, request: web.Request) -> web.Response:
        audience = await allowed_user(request, Right.WRITE)
        data = loaded_entry(request).runtime_data
        place, taken_at, thing, room, space = map(request.query.get, PHOTO_PARAMETERS)
        try:
            audience = audience.writing_to(space)
        finally:  # Whatever it is refused for, the photo before it is no longer the newest.
            shown_id = await expect_photo(data.companion, audience)
        if unknown := sorted(request.query.keys() - {*PHOTO_PARAMETERS, "authSig"}):
            raise BadInputError(
                "unknown_parameter",
                f"There is no parameter {unknown[0][:50]!r}. Use {', '.join(PHOTO_PARAMETERS)}.",
            )
        image = await image_body(request, PHOTO)
        look = await take_photo(
            data.companion, data.lookout, image, place, taken_at, thing, room, audience, shown_id
        )
        return self.json(look.as_dict())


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
        picture = await fetch_picture(data.companion, data.lookout, picture_id, audience)
        if picture is None:
            raise BadInputError("no_picture", "That picture is no longer kept. Ask again.")
        # Forgetting cannot reach a browser's cache.
        headers = {hdrs.CACHE_CONTROL: "no-store"}
        return web.Response(body=picture, content_type="image/jpeg", headers=headers)

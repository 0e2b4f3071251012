"""POST photos and POST detections: what a user's camera or detector sends."""

import asyncio

from aiohttp import web

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from ..loci_core.ingest import check_size, expect_photo, parse_json, take_photo, take_report
from ..loci_core.privacy import Right
from ..loci_core.vision import PHOTO
from .base import LociView, allowed_user, body_chunks, image_body, loaded_entry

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
        finally:  # Even if this photo is refused, the one before is no longer the newest.
            shown_id = await expect_photo(data.companion.ingest, audience)
        if unknown := sorted(request.query.keys() - {*PHOTO_PARAMETERS, "authSig"}):
            raise BadInputError(
                "unknown_parameter",
                f"There is no parameter {unknown[0][:50]!r}. Use {', '.join(PHOTO_PARAMETERS)}.",
            )
        image = await image_body(request, PHOTO)
        look = await take_photo(
            data.companion.ingest,
            data.scheduler,
            image,
            place,
            taken_at,
            thing,
            room,
            audience,
            shown_id,
        )
        return self.json(look.as_dict())


class DetectionsView(LociView):
    """Takes ready detections from a depth camera or another detector."""

    url = f"{API_PATH}/detections"
    name = "api:loci:detections"

    async def post(self, request: web.Request) -> web.StreamResponse:
        """Take a report."""
        return await self.answer(self._take(request))

    async def _take(self, request: web.Request) -> web.Response:
        audience = await allowed_user(request, Right.WRITE)
        if request.query:
            raise BadInputError(
                "unknown_parameter", "This route has no parameters. Put each field in the JSON."
            )
        data = loaded_entry(request).runtime_data
        check_size(request.content_length or 0)
        body = bytearray()
        async for chunk in body_chunks(request):
            body += chunk
            check_size(len(body))
        report = await asyncio.to_thread(parse_json, bytes(body))
        return self.json(await take_report(data.companion.ingest, data.scheduler, report, audience))

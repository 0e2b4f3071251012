"""POST detections."""

import asyncio

from aiohttp import web
from homeassistant.helpers.http import KEY_HASS

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from ..loci_core.intake.detections import take_report
from ..loci_core.intake.report import check_size, parse_json
from ..spaces import async_audience
from .base import LociView, body_chunks, loaded_entry, signed_in_user


class DetectionsView(LociView):
    """Takes ready detections from a depth camera or another detector."""

    url = f"{API_PATH}/detections"
    name = "api:loci:detections"

    async def post(self, request: web.Request) -> web.StreamResponse:
        """Take a report."""
        return await self.answer(self._take(request))

    async def _take(self, request: web.Request) -> web.Response:
        hass, user_id = request.app[KEY_HASS], await signed_in_user(request)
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
        stored = await take_report(
            data.companion,
            data.lookout,
            report,
            lambda name: async_audience(hass, user_id, name).own,
        )
        return self.json(stored)

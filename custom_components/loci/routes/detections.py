"""POST detections."""

import asyncio

from aiohttp import web

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from ..loci_core.intake.detections import take_report
from ..loci_core.intake.report import check_size, parse_json
from ..loci_core.privacy.policy import Right
from .base import LociView, allowed_user, body_chunks, loaded_entry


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
        return self.json(await take_report(data.companion, data.lookout, report, audience))

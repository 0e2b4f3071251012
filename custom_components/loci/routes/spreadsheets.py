"""POST and GET things.csv."""

import asyncio
from collections.abc import Collection

from aiohttp import hdrs, web
from aiohttp.helpers import parse_mimetype

from ..const import API_PATH
from ..loci_core.app import Companion
from ..loci_core.errors import BadInputError
from ..loci_core.limits import THINGS_LISTED
from ..loci_core.privacy import Audience, Right
from ..loci_core.spreadsheets import BadRowsError, check_size
from .base import LociView, allowed_user, body_chunks, loaded_entry

_FLAGS = {"true": True, "1": True, "": True, "false": False, "0": False}


class SpreadsheetView(LociView):
    """Takes and gives the things as a spreadsheet."""

    url = f"{API_PATH}/things.csv"
    name = "api:loci:things"

    async def get(self, request: web.Request) -> web.StreamResponse:
        """Give the sheet, for a user's token or a signed link."""
        return await self.answer(self._give(request))

    async def post(self, request: web.Request) -> web.StreamResponse:
        """Take a sheet."""
        return await self.answer(self._take(request))

    async def _give(self, request: web.Request) -> web.Response:
        audience = await allowed_user(request, Right.READ)
        _refuse_others(request, ())
        companion = loaded_entry(request).runtime_data.companion
        sheet = await asyncio.to_thread(companion.export_sheet, audience)
        headers = {
            hdrs.CONTENT_DISPOSITION: 'attachment; filename="loci-things.csv"',
            hdrs.CACHE_CONTROL: "no-store",
        }
        return web.Response(body=sheet, content_type="text/csv", charset="utf-8", headers=headers)

    async def _take(self, request: web.Request) -> web.Response:
        audience = await allowed_user(request, Right.WRITE)
        _refuse_others(request, ("preview", "space"))
        audience = audience.writing_to(request.query.get("space"))
        if (preview := _FLAGS.get(request.query.get("preview", "false").lower())) is None:
            raise BadInputError("bad_field", "preview must be true or false.")
        check_size(request.content_length or 0)
        body = bytearray()
        async for chunk in body_chunks(request):
            body += chunk
            check_size(len(body))
        companion = loaded_entry(request).runtime_data.companion
        kind = request.headers.get(hdrs.CONTENT_TYPE, "")
        try:
            summary = await asyncio.to_thread(
                _import, companion, bytes(body), kind, audience, preview
            )
        except BadRowsError as error:
            return self.refusal(error, error.as_dict())
        return self.json(summary)


def _import(
    companion: Companion, body: bytes, kind: str, audience: Audience, preview: bool
) -> dict[str, object]:
    summary = companion.import_sheet(_file_in(body, kind), audience, preview=preview)
    if summary.outcomes and not preview:
        companion.warm_up()
    return summary.as_dict(THINGS_LISTED)


def _file_in(body: bytes, content_type: str) -> bytes:
    """Return the body, or a form's file. aiohttp's reader would not notice a stalled upload."""
    kind = parse_mimetype(content_type)
    if kind.type != "multipart":
        return body
    boundary = f"\r\n--{kind.parameters.get('boundary', '')}".encode(errors="replace")
    parts = [part.partition(b"\r\n\r\n") for part in (b"\r\n" + body).split(boundary, 3)[1:-1]]
    # Another field may be "preview" or "space", which must not be passed over.
    if len(parts) != 1:
        raise BadInputError(
            "bad_body", "Send a form with only the file in it. Parameters go in the address."
        )
    return parts[0][2]


def _refuse_others(request: web.Request, known: Collection[str]) -> None:
    if unknown := sorted(request.query.keys() - {*known, "authSig"}):
        remedy = f"Use {', '.join(known)}." if known else "This route has none."
        raise BadInputError(
            "unknown_parameter", f"There is no parameter {unknown[0][:50]!r}. {remedy}"
        )

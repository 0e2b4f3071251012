"""What the routes share: tokens, reading a body, and errors as JSON."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Mapping
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.abc import AbstractStreamWriter
from aiohttp.http import HttpProcessingError
from homeassistant.components.http.ban import process_wrong_login
from homeassistant.components.http.const import KEY_HASS_USER
from homeassistant.const import CONTENT_TYPE_JSON
from homeassistant.helpers.http import KEY_AUTHENTICATED, KEY_HASS, HomeAssistantView
from homeassistant.helpers.json import json_bytes

from ..loci_core.errors import BadInputError, LociError, UnavailableError
from ..loci_core.pendants import Pendant, StopReason
from ..loci_core.pendants import status as pendant_status
from ..loci_core.privacy import Audience, Right
from ..loci_core.vision import ImageLimits
from ..pendants.tokens import pendant_id_for
from ..privacy.callers import async_allowed
from ..runtime import LociConfigEntry, LociData, async_loaded_entry

STALLED_UPLOAD_S = 30

# Any other bad input is a 400, and any other failure a 503.
_STATUS = {
    "missing_token": HTTPStatus.UNAUTHORIZED,
    "wrong_token": HTTPStatus.UNAUTHORIZED,
    "not_allowed": HTTPStatus.FORBIDDEN,
    StopReason.DISABLED: HTTPStatus.FORBIDDEN,
    # Not 403, after which a pendant would stop sending questions too.
    StopReason.SPACE_CLOSED: HTTPStatus.CONFLICT,
    "no_announcement": HTTPStatus.NOT_FOUND,
    "no_clip": HTTPStatus.NOT_FOUND,
    "no_picture": HTTPStatus.NOT_FOUND,
    "no_route": HTTPStatus.NOT_FOUND,
    "wrong_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "stalled": HTTPStatus.REQUEST_TIMEOUT,
    "interrupted": HTTPStatus.CONFLICT,
    "audio_too_long": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "sheet_too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "too_many_pixels": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "not_an_image": HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    "not_audio": HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    "too_fast": HTTPStatus.TOO_MANY_REQUESTS,
}


class _Refusal(web.Response):
    async def prepare(self, request: web.BaseRequest) -> AbstractStreamWriter | None:
        """Hang up on a compressed body: aiohttp would go on unpacking it, on the event loop."""
        unread = hdrs.CONTENT_ENCODING in request.headers and not request.content.is_eof()
        if unread:
            self.force_close()
        writer = await super().prepare(request)
        if unread:
            await self.write_eof()
            request.protocol.force_close()
        return writer


class LociView(HomeAssistantView):
    """A route that checks its own token, so that every refusal is JSON and names its cause."""

    requires_auth = False

    async def answer(self, handling: Awaitable[web.StreamResponse]) -> web.StreamResponse:
        """Return the response, or the refusal."""
        try:
            return await handling
        except LociError as error:
            return self.refusal(error)

    def refusal(self, error: LociError, extra: Mapping[str, object] | None = None) -> web.Response:
        """Return an error as JSON."""
        bad_input = isinstance(error, BadInputError)
        usual = HTTPStatus.BAD_REQUEST if bad_input else HTTPStatus.SERVICE_UNAVAILABLE
        status = _STATUS.get(error.code, usual)
        headers: dict[str, str] = {}
        if status is HTTPStatus.UNAUTHORIZED:
            headers[hdrs.WWW_AUTHENTICATE] = "Bearer"
        if not bad_input:
            waiting = error if isinstance(error, UnavailableError) else UnavailableError
            headers[hdrs.RETRY_AFTER] = str(waiting.retry_after_s)
        body = {"error": error.code, "message": str(error), **(extra or {})}
        return _Refusal(
            body=json_bytes(body), status=status, headers=headers, content_type=CONTENT_TYPE_JSON
        )


def loaded_entry(request: web.Request) -> LociConfigEntry:
    """Return the entry, or refuse in a way that makes the sender try again."""
    if (entry := async_loaded_entry(request.app[KEY_HASS])) is None:
        raise UnavailableError("LOCI is not loaded. Send this again later.")
    return entry


def bearer_token(request: web.Request) -> str:
    """Return the token, whoever's it is."""
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    if scheme.casefold() != "bearer" or not token.strip():
        raise BadInputError(
            "missing_token", "The token is missing. Send it as 'Authorization: Bearer TOKEN'."
        )
    return token.strip()


def sending_pendant(request: web.Request) -> tuple[LociData, Pendant]:
    """Return the pendant whose token this is, noting what it reports of itself."""
    token = bearer_token(request)
    entry = loaded_entry(request)
    data = entry.runtime_data
    # This is not counted as a failed login: one revoked pendant behind a proxy would get
    # the whole household banned.
    if (pendant := data.frames.pendants.get(pendant_id_for(entry, token) or "")) is None:
        raise BadInputError(
            "wrong_token",
            "This is no pendant's token. Add a pendant to LOCI, or replace its token there.",
        )
    if pendant.stopped is StopReason.DISABLED:
        pendant.refuse_if_stopped()
    pendant.reported(pendant_status(request.headers), data.companion.clock())
    return data, pendant


async def allowed_user(request: web.Request, right: Right) -> Audience:
    """Return the audience of the user whose token this is, or who signed the link."""
    if not request.get(KEY_AUTHENTICATED):
        bearer_token(request)
        await process_wrong_login(request)
        raise BadInputError(
            "wrong_token",
            "This is no Home Assistant user's token. Make a long-lived one in your profile.",
        )
    loaded_entry(request)
    return await async_allowed(request.app[KEY_HASS], request[KEY_HASS_USER].id, right)


async def image_body(request: web.Request, allowed: ImageLimits) -> bytes:
    """Read the body, stopping as soon as it is over the limit."""
    allowed.check_bytes(request.content_length or 0)
    chunks: list[bytes] = []
    size = 0
    async for chunk in body_chunks(request):
        size += len(chunk)
        allowed.check_bytes(size)
        chunks.append(chunk)
    return b"".join(chunks)


async def body_chunks(request: web.Request, within_s: float | None = None) -> AsyncIterator[bytes]:
    """Yield the body as it arrives. With `within_s`, all of it has to come in that time."""
    loop = asyncio.get_running_loop()
    started = loop.time()
    while True:
        left_s = STALLED_UPLOAD_S if within_s is None else started + within_s - loop.time()
        try:
            async with asyncio.timeout(min(STALLED_UPLOAD_S, left_s)):
                chunk = await request.content.readany()
        except TimeoutError as error:
            raise BadInputError("stalled", "The upload stalled. Send it again.") from error
        except (ConnectionError, HttpProcessingError, web.RequestPayloadError) as error:
            raise BadInputError(
                "bad_body", "The upload broke off or is wrongly encoded. Send it again."
            ) from error
        if not chunk:
            return
        yield chunk

"""POST ask and GET announcements: the routes that answer with sound."""

from collections.abc import AsyncIterator
from urllib.parse import quote

from aiohttp import hdrs, web
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.http import KEY_HASS

from ..assist.speakers import async_pendant_speaker
from ..const import API_PATH, SIGNAL_QUESTION_BEGUN
from ..loci_core.errors import BadInputError, LociError
from ..loci_core.limits import QUESTION_SECONDS
from ..loci_core.pendants import Pendant
from ..loci_core.pendants.audio import STREAM_HEADER, to_pcm
from ..pendants.satellite import PendantSatellite, async_satellite_of
from ..runtime import LociData
from .base import LociView, body_chunks, sending_pendant

# The longest question, and time for a slow link to catch up.
UPLOAD_WITHIN_S = QUESTION_SECONDS + 15
_HEADER_CHARACTERS = 2000


class SoundView(LociView):
    """A route that streams the pendant's WAV."""

    async def stream(
        self, request: web.Request, response: web.StreamResponse, pcm: AsyncIterator[bytes]
    ) -> None:
        """Send nothing until there is sound, so that a failure can still be an error."""
        first = await anext(pcm, b"")
        response.content_type = "audio/wav"
        response.headers[hdrs.CACHE_CONTROL] = "no-store"
        await response.prepare(request)
        await response.write(STREAM_HEADER + first)
        async for piece in pcm:
            await response.write(piece)
        await response.write_eof()

    def failure(
        self, request: web.Request, response: web.StreamResponse, error: Exception
    ) -> web.StreamResponse:
        """Return a refusal or, once sound has gone out, break the stream off visibly."""
        if isinstance(error, LociError) and not response.prepared:
            refusal = self.refusal(error)
            refusal.headers.update({k: v for k, v in response.headers.items() if "Loci" in k})
            return refusal
        if request.transport is not None:
            request.transport.close()
        return response


class AskView(SoundView):
    """Takes a spoken question, and speaks the answer."""

    url = f"{API_PATH}/ask"
    name = "api:loci:ask"

    async def post(self, request: web.Request) -> web.StreamResponse:
        """Listen and answer."""
        hass, response = request.app[KEY_HASS], web.StreamResponse()
        try:
            data, pendant = sending_pendant(request)
            satellite = await async_satellite_of(hass, pendant)
            async with satellite.async_hold_speaker(wearer=True):
                with data.scheduler.giving_way():
                    await self._converse(request, response, data, pendant, satellite)
        except (LociError, ConnectionError) as error:
            return self.failure(request, response, error)
        return response

    async def _converse(
        self,
        request: web.Request,
        response: web.StreamResponse,
        data: LociData,
        pendant: Pendant,
        satellite: PendantSatellite,
    ) -> None:
        hass, stages = request.app[KEY_HASS], satellite.stages()
        async_dispatcher_send(hass, SIGNAL_QUESTION_BEGUN)
        question = to_pcm(body_chunks(request, UPLOAD_WITHIN_S), max_seconds=QUESTION_SECONDS)
        heard = await satellite.async_hear(stages, question)
        response.headers["X-Loci-Heard"] = _header(heard)
        reply = await satellite.async_reply(stages, pendant, heard)
        response.headers["X-Loci-Answer"] = _header(reply.speech)
        response.headers["X-Loci-Kind"] = reply.kind
        if reply.awaits_answer:
            response.headers["X-Loci-Awaits-Answer"] = "1"
        voice = await hass.async_add_executor_job(data.companion.voice, pendant.source.id)
        speech = stages.async_speak(
            data.companion.for_speaking(reply, stages.pipeline.language), voice
        )
        playing = satellite.async_playing(speech, awaits_answer=reply.awaits_answer)
        await self.stream(request, response, playing)


class AnnouncementView(SoundView):
    """Gives a pendant the sound of an announcement that it was told of."""

    url = f"{API_PATH}/announcements/{{announcement_id}}"
    name = "api:loci:announcements"

    async def get(self, request: web.Request, announcement_id: str) -> web.StreamResponse:
        """Play it."""
        hass, response = request.app[KEY_HASS], web.StreamResponse()
        try:
            data, pendant = sending_pendant(request)
            satellite = await async_satellite_of(hass, pendant)
            if (waiting := satellite.waiting(announcement_id)) is None:
                raise BadInputError("no_announcement", "That announcement is over. Pass it by.")
            async with satellite.async_hold_speaker(wearer=False):
                voice = await hass.async_add_executor_job(data.companion.voice, pendant.source.id)
                sound = waiting.async_sound(hass, satellite.stages(), voice)
                await self.stream(request, response, satellite.async_playing(sound))
            waiting.over.set()
            speaker = async_pendant_speaker(hass, data, pendant)
            await hass.async_add_executor_job(data.companion.said_by_another, speaker, waiting.text)
        except (LociError, ConnectionError) as error:
            return self.failure(request, response, error)
        return response


def _header(text: str) -> str:
    """Percent-encode, cutting between characters where a small client's buffer would end."""
    pieces, length = [], 0
    for character in text:
        pieces.append(quote(character, safe="", errors="replace"))
        if (length := length + len(pieces[-1])) > _HEADER_CHARACTERS:
            return "".join(pieces[:-1])
    return "".join(pieces)

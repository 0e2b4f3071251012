"""GET pack and its clips: the answers that a pendant keeps for when it is offline."""

from aiohttp import hdrs, web
from homeassistant.helpers.http import KEY_HASS

from ..const import API_PATH
from ..loci_core.errors import LociError
from ..pendants.satellite import async_satellite_of
from .base import LociView, sending_pendant
from .voice import SoundView


class PackView(LociView):
    """Lists the phrases, and the clip that answers each."""

    url = f"{API_PATH}/pack"
    name = "api:loci:pack"

    async def get(self, request: web.Request) -> web.StreamResponse:
        """Give the list."""
        return await self.answer(self._give(request))

    async def _give(self, request: web.Request) -> web.Response:
        data, pendant = sending_pendant(request)
        pack = await data.packs.current(pendant)
        return web.Response(text=pack.listing(), headers={hdrs.CACHE_CONTROL: "no-store"})


class ClipView(SoundView):
    """Speaks one answer. The host keeps no copy of the sound."""

    url = f"{API_PATH}/pack/{{clip_id}}"
    name = "api:loci:pack:clip"

    async def get(self, request: web.Request, clip_id: str) -> web.StreamResponse:
        """Give the sound."""
        hass, response = request.app[KEY_HASS], web.StreamResponse()
        try:
            data, pendant = sending_pendant(request)
            speech = await data.packs.speech(pendant, clip_id)
            stages = (await async_satellite_of(hass, pendant)).stages()
            voice = await hass.async_add_executor_job(data.companion.voice, pendant.source.id)
            await self.stream(request, response, stages.async_speak(speech, voice))
        except (LociError, ConnectionError) as error:
            return self.failure(request, response, error)
        return response

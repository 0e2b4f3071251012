"""POST frames and POST status, whose replies carry a pendant's commands."""

from http import HTTPStatus
from typing import Any

from aiohttp import web
from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import KEY_HASS

from ..const import API_PATH
from ..loci_core.errors import LociError, StoreError, UnavailableError
from ..loci_core.ingest import frame_stamp
from ..loci_core.pendants import Pendant, StoppedError, commands
from ..loci_core.vision import FRAME
from ..pendants.satellite import DATA_SATELLITES
from ..runtime import LociData
from .base import LociView, image_body, sending_pendant


class CommandingView(LociView):
    """A route that a pendant calls often, so its reply carries the pendant's commands."""

    async def post(self, request: web.Request) -> web.StreamResponse:
        """Take what is sent."""
        hass = request.app[KEY_HASS]
        try:
            data, pendant = sending_pendant(request)
            try:
                reply, status = await self.take(request, data, pendant)
            except (StoppedError, StoreError, UnavailableError) as error:
                # Neither a pause nor an announcement should have to wait for vision.
                due = _commands(hass, data, pendant)
                return self.refusal(error, {"commands": due} if due else None)
        except LociError as error:
            return self.refusal(error)
        return self.json({**reply, "commands": _commands(hass, data, pendant)}, status)

    async def take(
        self, request: web.Request, data: LociData, pendant: Pendant
    ) -> tuple[dict[str, Any], HTTPStatus]:
        """Return the reply, less its commands."""
        raise NotImplementedError


class FramesView(CommandingView):
    """Takes a pendant's frames."""

    url = f"{API_PATH}/frames"
    name = "api:loci:frames"

    async def take(
        self, request: web.Request, data: LociData, pendant: Pendant
    ) -> tuple[dict[str, Any], HTTPStatus]:
        """Take a frame."""
        with data.frames.refusals.counting():
            core = data.companion
            stamp = frame_stamp(
                request.headers, core.clock(), awaiting_clock=core.store.awaits_clock
            )
            reply = await data.frames.take(pendant, stamp, await image_body(request, FRAME))
        return reply, HTTPStatus.OK if stamp.backlog else HTTPStatus.ACCEPTED


class StatusView(CommandingView):
    """Hears from a pendant that has no frame to send."""

    url = f"{API_PATH}/status"
    name = "api:loci:status"

    async def take(
        self, request: web.Request, data: LociData, pendant: Pendant
    ) -> tuple[dict[str, Any], HTTPStatus]:
        """Take the headers."""
        stamp = frame_stamp(request.headers, data.companion.clock())
        return await data.frames.hear_from(pendant, stamp), HTTPStatus.OK


def _commands(hass: HomeAssistant, data: LociData, pendant: Pendant) -> list[dict[str, Any]]:
    companion, satellite = data.companion, hass.data[DATA_SATELLITES].ready.get(pendant.source.id)
    due = commands(companion.orders, pendant)
    if pendant.lens.should_tell(companion.clock()):
        due.append({"type": "tone", "name": "covered"})
        if satellite is not None:
            satellite.async_give_notice(companion.language.book.say("covered"))
    return [*due, *(satellite.async_commands() if satellite else [])]

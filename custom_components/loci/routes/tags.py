"""GET tags.pdf and stickers.svg."""

import asyncio
import re

from aiohttp import hdrs, web
from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import KEY_HASS
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from ..loci_core.objects import sticker_sheet
from ..loci_core.positions import USUAL_COUNT, tag_sheet
from ..loci_core.privacy import Right
from .base import LociView, allowed_user, loaded_entry

_LETTER_COUNTRIES = ("CA", "CL", "CO", "MX", "PH", "US")


class TagSheetView(LociView):
    """Gives the sheet of door tags, for a user's token or a signed link."""

    url = f"{API_PATH}/tags.pdf"
    name = "api:loci:tags"

    async def get(self, request: web.Request) -> web.StreamResponse:
        """Give the sheet."""
        return await self.answer(self._give(request))

    async def _give(self, request: web.Request) -> web.Response:
        await allowed_user(request, Right.READ)
        sheet = await asyncio.to_thread(
            tag_sheet,
            request.query.get("paper", "a4"),
            _number(request, "first", 0),
            _number(request, "count", USUAL_COUNT),
            loaded_entry(request).runtime_data.companion.language.code,
        )
        headers = {hdrs.CONTENT_DISPOSITION: 'attachment; filename="loci-tags.pdf"'}
        return web.Response(body=sheet, content_type="application/pdf", headers=headers)


class StickerSheetView(LociView):
    """Gives a page of new stickers, for a user's token or a signed link."""

    url = f"{API_PATH}/stickers.svg"
    name = "api:loci:stickers"

    async def get(self, request: web.Request) -> web.StreamResponse:
        """Give the page."""
        return await self.answer(self._give(request))

    async def _give(self, request: web.Request) -> web.Response:
        await allowed_user(request, Right.READ)
        core = loaded_entry(request).runtime_data.companion
        paper = request.query.get("paper") or usual_paper(request.app[KEY_HASS])
        sheet = await asyncio.to_thread(
            lambda: sticker_sheet(paper, core.objects().fresh_codes, core.language.code)
        )
        headers = {
            hdrs.CONTENT_DISPOSITION: 'attachment; filename="loci-stickers.svg"',
            hdrs.CACHE_CONTROL: "no-store",
        }
        return web.Response(body=sheet, content_type="image/svg+xml", headers=headers)


def usual_paper(hass: HomeAssistant) -> str:
    """Return the size of paper that the home's country uses."""
    is_american = hass.config.units is US_CUSTOMARY_SYSTEM
    return "letter" if is_american or hass.config.country in _LETTER_COUNTRIES else "a4"


def _number(request: web.Request, name: str, usual: int) -> int:
    text = request.query.get(name, str(usual))
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise BadInputError("bad_field", f"{name} must be a whole number.")
    return int(text)

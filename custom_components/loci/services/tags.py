"""The actions for door tags, stickers and other detectors' reports. The core checks the fields."""

from datetime import timedelta
from html import escape
from urllib.parse import urlencode

import probatio
from homeassistant.components import persistent_notification
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..loci_core.ingest import take_report
from ..loci_core.language import load
from ..loci_core.positions import USUAL_COUNT, Calibration, check_paper, check_sheet, survey
from ..loci_core.privacy import Audience, Right
from ..routes.tags import StickerSheetView, TagSheetView, usual_paper
from ..runtime import LociData, async_call_core
from .base import async_register

LINK_LIFE = timedelta(hours=1)

NO_FIELDS = probatio.Schema({})
STICKERS_SCHEMA = probatio.Schema({probatio.Optional("paper"): cv.string})
PRINT_SCHEMA = probatio.Schema(
    {
        probatio.Optional("paper"): cv.string,
        probatio.Optional("first"): cv.positive_int,
        probatio.Optional("count"): cv.positive_int,
    }
)


@callback
def async_setup_tag_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    async_register(hass, "assign_tag", _async_assign, None, Right.WRITE)
    async_register(
        hass, "calibrate", _async_calibrate, NO_FIELDS, Right.WRITE, SupportsResponse.NONE
    )
    async_register(hass, "list_tags", _async_list, NO_FIELDS, Right.READ, SupportsResponse.ONLY)
    async_register(hass, "print_stickers", _async_print_stickers, STICKERS_SCHEMA, Right.WRITE)
    async_register(hass, "print_tags", _async_print, PRINT_SCHEMA, Right.WRITE)
    async_register(hass, "report", _async_report, None, Right.WRITE)
    async_register(hass, "unassign_tag", _async_unassign, None, Right.WRITE, SupportsResponse.NONE)


async def async_offer_sheet(
    hass: HomeAssistant, paper: str | None = None, first: int = 0, count: int = USUAL_COUNT
) -> str:
    """Put a signed link to the sheet in a notification, and return the link."""
    paper = paper or usual_paper(hass)
    await async_call_core(hass, lambda _: check_sheet(paper, first, count))
    query = urlencode({"paper": paper, "first": first, "count": count})
    return await _async_offer(hass, f"{TagSheetView.url}?{query}", "offer", "loci_tags")


async def _async_offer(hass: HomeAssistant, path: str, wording: str, notification_id: str) -> str:
    words = await async_call_core(hass, lambda core: load(core.language.code, "sheet")[wording])
    url = async_sign_path(hass, path, LINK_LIFE, use_content_user=True)
    # Without a target, the frontend takes the link for one of its own pages.
    link = f'<a href="{escape(url)}" target="_blank">{words["link"]}</a>'
    message = words["message"].format(link=link)
    persistent_notification.async_create(hass, message, words["title"], notification_id)
    return url


async def _async_print(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    return {"url": await async_offer_sheet(call.hass, **call.data)}


async def _async_print_stickers(
    call: ServiceCall, data: LociData, audience: Audience
) -> ServiceResponse:
    paper = check_paper(call.data.get("paper") or usual_paper(call.hass))
    path = f"{StickerSheetView.url}?paper={paper}"
    return {"url": await _async_offer(call.hass, path, "offer_stickers", "loci_stickers")}


async def _async_assign(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    return await call.hass.async_add_executor_job(
        survey.assign_tag, data.companion.language, data.companion.survey, call.data, audience
    )


async def _async_unassign(call: ServiceCall, data: LociData, audience: Audience) -> None:
    await call.hass.async_add_executor_job(
        survey.unassign_tag, data.companion.language, data.companion.survey, call.data, audience
    )


async def _async_list(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    return await call.hass.async_add_executor_job(survey.list_tags, data.companion.survey)


async def _async_calibrate(call: ServiceCall, data: LociData, audience: Audience) -> None:
    hass = call.hass
    words = await async_call_core(
        hass, lambda core: load(core.language.code, "sheet")["calibration"]
    )

    def notify(message: str) -> None:
        persistent_notification.create(hass, message, words["title"], "loci_calibration")

    def done(found: Calibration) -> None:
        # Anyone who sends a report chooses the name, and a notification is Markdown.
        name = "".join(char if char.isalnum() else f"&#{ord(char)};" for char in found.name)
        notify(words["done"].format(camera=name, degrees=found.field_of_view))

    await async_call_core(hass, lambda core: core.survey.calibrating.start(done))
    await hass.async_add_executor_job(notify, words["begun"])


async def _async_report(call: ServiceCall, data: LociData, audience: Audience) -> ServiceResponse:
    return await take_report(data.companion.ingest, data.scheduler, call.data, audience)

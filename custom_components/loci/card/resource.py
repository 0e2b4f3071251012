"""Serves the card's files, and has dashboards load them."""

import hashlib
from pathlib import Path

from aiohttp import hdrs, web
from homeassistant.components import frontend
from homeassistant.components.http import StaticPathConfig
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import HomeAssistantView

from ..const import API_PATH

FOLDER = Path(__file__).parents[1] / "frontend"
# The frontend's service worker caches nothing under /api/.
LOADER_URL = f"{API_PATH}/card.js"


class LoaderView(HomeAssistantView):
    """Serves one line of script that imports this version of the card.

    A browser fetches this on every load, and caches the versioned files for ever.
    """

    url = LOADER_URL
    name = "api:loci:card"
    requires_auth = False

    def __init__(self, files_url: str) -> None:
        """Point to where the files are served."""
        self._script = f'import "{files_url}/loci-card.js";\n'

    async def get(self, request: web.Request) -> web.Response:
        """Give the line."""
        headers = {hdrs.CACHE_CONTROL: "no-cache"}
        return web.Response(text=self._script, content_type="text/javascript", headers=headers)


async def async_serve_card(hass: HomeAssistant) -> None:
    """Serve the files under a path that changes when any of them does."""
    files_url = f"/loci_card/{await hass.async_add_executor_job(_digest)}"
    await hass.http.async_register_static_paths([StaticPathConfig(files_url, str(FOLDER))])
    hass.http.register_view(LoaderView(files_url))


async def async_offer_card(hass: HomeAssistant) -> None:
    """Add a dashboard resource or, where those are kept in YAML, a module for every page."""
    if (resources := await _async_stored_resources(hass)) is not None:
        if not _own_ids(resources):
            await resources.async_create_item({"res_type": "module", "url": LOADER_URL})
    elif frontend.DATA_EXTRA_MODULE_URL in hass.data:
        frontend.add_extra_js_url(hass, LOADER_URL)


async def async_withdraw_card(hass: HomeAssistant) -> None:
    """Remove the resource or module, so that no dashboard asks for files that are gone."""
    if (resources := await _async_stored_resources(hass)) is not None:
        for item_id in _own_ids(resources):
            await resources.async_delete_item(item_id)
    elif (modules := hass.data.get(frontend.DATA_EXTRA_MODULE_URL)) and LOADER_URL in modules.urls:
        frontend.remove_extra_js_url(hass, LOADER_URL)


async def _async_stored_resources(hass: HomeAssistant) -> ResourceStorageCollection | None:
    lovelace = hass.data.get(LOVELACE_DATA)
    if lovelace is None or not isinstance(lovelace.resources, ResourceStorageCollection):
        return None
    # This loads them. Without it they would seem empty, and saving would drop the user's own.
    await lovelace.resources.async_get_info()
    return lovelace.resources


def _own_ids(resources: ResourceStorageCollection) -> list[str]:
    items = resources.async_items()
    return [item["id"] for item in items if item["url"].partition("?")[0] == LOADER_URL]


def _digest() -> str:
    digest = hashlib.sha256()
    for path in sorted(FOLDER.rglob("*.js")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]

"""Installs LOCI's blueprints. One that the user has edited or deleted is theirs, and stays so."""

import hashlib
import logging
from contextlib import suppress
from pathlib import Path

from homeassistant.components import automation
from homeassistant.components.automation.helpers import async_get_blueprints
from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store
from homeassistant.util.file import write_utf8_file

from ..const import DOMAIN
from ..runtime import LociConfigEntry

_LOGGER = logging.getLogger(__name__)

FOLDER = Path("blueprints", automation.DOMAIN, DOMAIN)
SHIPPED = Path(__file__).parents[1] / FOLDER

type _Digests = dict[str, str]
"""The digest of each blueprint as LOCI last wrote it, by file name."""


@callback
def async_install_blueprints(hass: HomeAssistant, entry: LociConfigEntry) -> None:
    """Install once Home Assistant has started.

    It adds its own blueprints only if their folder does not exist yet.
    """
    entry.async_on_unload(async_at_started(hass, _async_install))


async def async_remove_blueprints(hass: HomeAssistant) -> None:
    """Delete those that are as LOCI wrote them, and that no automation uses."""
    store = _store(hass)
    installed = await store.async_load() or {}
    unused = {name: digest for name, digest in installed.items() if not _is_used(hass, name)}
    await hass.async_add_executor_job(_remove, Path(hass.config.path(str(FOLDER))), unused)
    await store.async_remove()
    await async_get_blueprints(hass).async_reset_cache()


async def _async_install(hass: HomeAssistant) -> None:
    store, folder = _store(hass), Path(hass.config.path(str(FOLDER)))
    before = await store.async_load() or {}
    installed, written = await hass.async_add_executor_job(_install, folder, before)
    if installed != before:
        await store.async_save(installed)
    if written:
        await async_get_blueprints(hass).async_reset_cache()
    if any(_is_used(hass, name) for name in written):
        try:
            await hass.services.async_call(automation.DOMAIN, SERVICE_RELOAD, blocking=True)
        except HomeAssistantError as error:
            _LOGGER.warning("Automations keep the old blueprints until they reload: %s", error)


def _store(hass: HomeAssistant) -> Store[_Digests]:
    return Store(hass, 1, f"{DOMAIN}.blueprints")


def _is_used(hass: HomeAssistant, name: str) -> bool:
    return bool(automation.automations_with_blueprint(hass, f"{DOMAIN}/{name}"))


def _install(folder: Path, before: _Digests) -> tuple[_Digests, list[str]]:
    installed, written = dict(before), []
    for shipped in sorted(SHIPPED.glob("*.yaml")):
        name, target = shipped.name, folder / shipped.name
        try:
            new, present = _digest(shipped), _digest(target)
            if present not in (new, before.get(name)):
                continue
            if present != new:
                folder.mkdir(parents=True, exist_ok=True)
                write_utf8_file(str(target), shipped.read_text("utf-8"))
                written.append(name)
        except (OSError, HomeAssistantError) as error:
            _LOGGER.warning("The blueprint %s could not be installed: %s", name, error)
        else:
            installed[name] = new or ""
    return installed, written


def _remove(folder: Path, installed: _Digests) -> None:
    for name, digest in installed.items():
        with suppress(OSError):
            if _digest(folder / name) == digest:
                (folder / name).unlink()
    with suppress(OSError):
        folder.rmdir()


def _digest(path: Path) -> str | None:
    """Hash a file, ignoring line endings, which an editor may change by itself."""
    try:
        return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
    except FileNotFoundError:
        return None

import shutil
from pathlib import Path

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.loci.alerts import blueprints as blueprint_files

IN_USE = {"use_blueprint": {"path": "loci/room_changed.yaml", "input": {}}}


@pytest.fixture
def folder(hass, entry):
    return Path(hass.config.path("blueprints/automation/loci"))


def names(folder):
    return {path.stem for path in folder.glob("*")}


async def test_an_update_spares_what_was_edited_or_deleted(hass, entry, folder, monkeypatch):
    assert len(names(folder)) == 6
    assert await async_setup_component(hass, "automation", {"automation": IN_USE})
    reloads = async_mock_service(hass, "automation", "reload")
    (folder / "not_worn.yaml").write_text("# mine\n")
    (folder / "frigate.yaml").unlink()
    (folder / "new.yaml").write_text("# mine too\n")

    newer = Path(shutil.copytree(blueprint_files.SHIPPED, hass.config.path("newer")))
    for name in (*names(newer), "new", "newest"):
        with (newer / f"{name}.yaml").open("a") as file:
            file.write("# newer\n")
    monkeypatch.setattr(blueprint_files, "SHIPPED", newer)
    for _ in range(2):
        assert await hass.config_entries.async_reload(entry.entry_id)
        await hass.async_block_till_done()
    updated = {path.stem for path in folder.iterdir() if path.read_text().endswith("# newer\n")}
    assert updated == names(newer) - {"not_worn", "frigate", "new"}
    assert "frigate" not in names(folder)
    assert len(reloads) == 1


async def test_removal_leaves_what_is_edited_or_used(hass, entry, folder):
    assert await async_setup_component(hass, "automation", {"automation": IN_USE})
    (folder / "not_worn.yaml").write_text("# mine\n")
    await hass.config_entries.async_remove(entry.entry_id)
    assert names(folder) == {"not_worn", "room_changed"}


async def test_removal_otherwise_leaves_nothing(hass, entry, folder, hass_storage):
    assert "loci.blueprints" in hass_storage
    await hass.config_entries.async_remove(entry.entry_id)
    assert not folder.exists()
    assert "loci.blueprints" not in hass_storage

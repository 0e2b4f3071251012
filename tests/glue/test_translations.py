"""The screens in other languages agree with the English, and Home Assistant uses them."""

import json
import re

import pytest
import yaml
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.translation import async_get_translations

from tests.glue.house import CAMERA
from tests.manual import ROOT

FOLDERS = [
    ROOT / "custom_components/loci/translations",
    *ROOT.glob("wyoming_addons/*/translations"),
]
LANGUAGES = sorted(path.stem for path in FOLDERS[0].glob("*.json"))
# Placeholders, code spans and the targets of links.
VERBATIM = re.compile(r"\{[^}]*\}|`[^`]+`|\]\([^)]*\)")


def flatten(texts, prefix=""):
    for key, value in texts.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def read(folder, language):
    [path] = folder.glob(f"{language}.*")
    load = json.loads if path.suffix == ".json" else yaml.safe_load
    return dict(flatten(load(path.read_text("utf-8"))))


@pytest.fixture
async def german(hass):
    await hass.config.async_update(language="de")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_has_the_english_keys_and_placeholders(language):
    for folder in FOLDERS:
        english, texts = read(folder, "en"), read(folder, language)
        assert texts.keys() == english.keys(), folder
        for key, text in texts.items():
            assert text == text.strip() != "", key
            assert sorted(VERBATIM.findall(text)) == sorted(VERBATIM.findall(english[key])), key
            # In the frontend's ICU format this quotes a placeholder, and a tag is markup.
            assert not re.search(r"'[{}]|<", text), key


@pytest.mark.parametrize(
    ("language", "key", "text"),
    [
        ("de", "config.step.user.title", "LOCI einrichten"),
        ("fr", "issues.camera_area.title", "La caméra {camera} n\u2019a pas de pièce"),
    ],
)
async def test_home_assistant_loads_them(hass, language, key, text):
    texts = await async_get_translations(hass, language, key.partition(".")[0], ["loci"])
    assert texts[f"component.loci.{key}"] == text


async def test_new_entity_ids_follow_the_homes_language(hass, german, user):
    await user.call("put", thing="cup", place="schuppen")
    await user.add("thing", name="cup")
    assert hass.states.get("sensor.cup_ort").state == "Schuppen"
    assert hass.states.get("sensor.cup_zuletzt_gesehen").attributes["source"] == "told"
    assert hass.states.get("conversation.loci")


async def test_a_space_cannot_take_the_households_label(german, user):
    assert (await user.add("space", name="haushalt"))["errors"] == {"name": "name_taken"}


async def test_a_cameras_fault_is_in_the_homes_language(hass, german, house):
    await house.add_camera()
    hass.states.async_set(CAMERA, "unavailable")
    with pytest.raises(HomeAssistantError, match=f"{CAMERA} ist nicht verfügbar"):
        await house.user.call("look", camera=CAMERA)


async def test_a_pendants_choice_of_space_is_translated(hass, german, entry, user):
    [pendant] = entry.get_subentries_of_type("pendant")
    hass.config_entries.async_update_subentry(entry, pendant, data=pendant.data | {"space": "gone"})
    await hass.async_block_till_done()
    form = await entry.start_subentry_reconfigure_flow(hass, pendant.subentry_id)
    choice = form["data_schema"].schema["space"].config
    deleted, household = choice["options"]
    assert deleted == {"value": "gone", "label": "(gelöscht)"}
    key = f"selector.{choice['translation_key']}.options.{household['value']}"
    assert read(FOLDERS[0], "de")[key] == "Haushalt"

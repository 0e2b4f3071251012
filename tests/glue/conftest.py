from types import SimpleNamespace
from urllib.parse import unquote

import numpy as np
import pytest
from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigSubentryData
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

# Imported here, or Home Assistant finds the test plugin's own custom_components instead.
from custom_components.loci.const import DOMAIN
from custom_components.loci.loci_core.vision import scheduler
from custom_components.loci.pendants.tokens import digest
from tests.fake_speech import FakeSpeech, wav
from tests.fake_vision import FakeVision
from tests.glue.blocking import blocking_calls  # noqa: F401
from tests.glue.house import house, skip, worktop  # noqa: F401
from tests.glue.user import AUTHORISED, TOKEN, User

QUESTION = wav()


@pytest.fixture
def hass_config_dir(tmp_path):
    return str(tmp_path)


@pytest.fixture(autouse=True)
async def home_assistant(hass, enable_custom_integrations, monkeypatch):
    monkeypatch.setattr(scheduler, "CHECK_INTERVAL_S", 0.05)
    monkeypatch.setattr(scheduler, "RETRY_INTERVAL_S", 0.05)
    for domain in ("homeassistant", "diagnostics", "api"):
        assert await async_setup_component(hass, domain, {})


@pytest.fixture
async def vision(socket_enabled):
    async with FakeVision() as vision:
        yield vision


@pytest.fixture
async def entry(hass, vision):
    pendant = ConfigSubentryData(
        subentry_type="pendant",
        title="Mum's pendant",
        unique_id=None,
        data={"token_digest": digest(TOKEN), "paired_ms": 10**12, "place_entity": "sensor.room"},
    )
    entry = MockConfigEntry(
        domain=DOMAIN,
        unique_id=DOMAIN,
        data={"host": "127.0.0.1", "port": vision.port},
        subentries_data=[pendant],
    )
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await entry.runtime_data.scheduler.require_available()
    await hass.async_block_till_done()
    return entry


@pytest.fixture
async def user(hass, entry, hass_client_no_auth, hass_access_token):
    return User(hass, entry, await hass_client_no_auth(), hass_access_token)


@pytest.fixture
async def voice(hass, user):
    async with FakeSpeech(["asr"]) as ears, FakeSpeech(["tts"]) as mouth:
        for server in (ears, mouth):
            service = MockConfigEntry(
                domain="wyoming", data={"host": "127.0.0.1", "port": server.port}
            )
            service.add_to_hass(hass)
            assert await hass.config_entries.async_setup(service.entry_id)
        await assist_pipeline.async_create_default_pipeline(hass, "stt.ears", "tts.mouth", "Local")
        await hass.async_block_till_done()
        choice = {"entity_id": "select.mum_s_pendant_assistant", "option": "Local"}
        await hass.services.async_call("select", "select_option", choice, blocking=True)
        await hass.config.async_update(internal_url="http://127.0.0.1:8123")

        async def ask(text=None, data=QUESTION, **headers):
            ears.transcript = ears.transcript if text is None else text
            reply = await user.client.post(
                "/api/loci/v1/ask", data=data, headers=AUTHORISED | headers
            )
            body = await reply.read()
            return SimpleNamespace(
                status=reply.status,
                headers=reply.headers,
                answer=unquote(reply.headers.get("X-Loci-Answer", "")),
                body=body,
                sound=np.frombuffer(body[44:], "<i2").astype(float) if reply.ok else None,
                json=None if reply.ok else await reply.json(),
            )

        yield SimpleNamespace(ears=ears, mouth=mouth, ask=ask)

import asyncio
import io
from urllib.parse import unquote

import pytest
from aiohttp import web
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.loci.loci_core.pendants.audio import speaker_lock
from custom_components.loci.loci_core.pendants.audio.wav import STREAM_HEADER
from custom_components.loci.pendants import satellite
from tests.fake_speech import tone, wav
from tests.fake_vision import until
from tests.glue.user import AUTHORISED

SATELLITE = "assist_satellite.mum_s_pendant"
QUESTION = wav()


async def test_a_question_is_answered_in_the_pendants_format(hass, user, voice, tmp_path):
    await user.call("put", thing="caf\u00e9 card", place="caf\u00e9")
    reply = await voice.ask("Where\u2019s my caf\u00e9 card?\r\nX-Evil: 1")
    assert unquote(reply.headers["X-Loci-Heard"]).startswith("Where\u2019s my caf\u00e9 card?\r\n")
    assert reply.answer.startswith("In the caf\u00e9,")
    assert "".join(voice.mouth.said) == reply.answer.replace(", as of", ". As of")
    assert (reply.body[:44], len(reply.sound)) == (STREAM_HEADER, pytest.approx(3200, abs=2))
    await hass.async_block_till_done()
    assert hass.states.get(SATELLITE).state == "idle"
    assert list(tmp_path.glob("tts/*")) == []
    await until(lambda: voice.ears.names)
    assert voice.ears.names[-1] == {"things": ["caf\u00e9 card"], "places": ["caf\u00e9"]}
    assert voice.mouth.names == []


async def test_audio_goes_on_while_it_is_spoken_and_a_pause_does_not_end_it(hass, voice):
    async def speaking():
        yield QUESTION[44:]
        await until(lambda: voice.ears.heard_bytes > 30_000)
        assert hass.states.get(SATELLITE).state == "listening"
        yield bytes(20 * 32_000)
        yield QUESTION[44:]

    assert (await voice.ask(data=speaking())).status == 200
    assert voice.ears.heard_bytes == 22 * 32_000


@pytest.mark.parametrize("transcript", ["", " you", "Thanks for watching!", "[BLANK_AUDIO]", "..."])
async def test_silence_is_not_heard(voice, transcript):
    assert (await voice.ask(transcript.replace("_", " "))).answer == "I didn't hear a question."


@pytest.mark.parametrize(
    ("data", "status", "code"),
    [
        (b"", 400, "empty_audio"),
        (b"<html></html>", 415, "not_audio"),
        (QUESTION[:20_000], 400, "truncated_audio"),
        (wav(samples=tone(seconds=31)), 413, "audio_too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_audio_changes_nothing_and_the_next_question_works(
    user, voice, data, status, code
):
    reply = await voice.ask("I put the hat in the hall", io.BytesIO(data))
    assert (reply.status, reply.json["error"]) == (status, code)
    assert (await user.find("hat"))["place"] is None
    assert (await voice.ask()).answer == "OK, your hat is in the hall."


async def test_a_dropped_upload_changes_nothing(hass, user, voice):
    async def dropping():
        yield QUESTION[44:]
        await asyncio.Event().wait()

    asking = asyncio.create_task(voice.ask("I put the hat in the hall", dropping()))
    await until(lambda: voice.ears.heard_bytes)
    asking.cancel()
    await until(lambda: hass.states.get(SATELLITE).state == "idle")
    assert (await user.find("hat"))["place"] is None
    await user.show()


@pytest.mark.parametrize(
    ("part", "code", "named"),
    [("ears", "stt_down", "speech-to-text engine stt.ears"), ("mouth", "tts_down", "tts.mouth")],
)
async def test_an_engine_that_is_down_is_named(voice, part, code, named):
    await getattr(voice, part).stop()
    reply = await voice.ask()
    assert (reply.status, reply.json["error"]) == (503, code)
    assert named in reply.json["message"]
    assert reply.answer == ("" if part == "ears" else "I have not seen your cup.")
    await getattr(voice, part).start()
    assert (await voice.ask()).status == 200


async def test_a_hung_engine_is_given_up(voice, monkeypatch):
    monkeypatch.setattr(satellite, "ENGINE_TIMEOUT_S", 0.05)
    voice.ears.may_answer.clear()
    assert (await voice.ask()).json["error"] == "stt_down"


@pytest.fixture
async def satellite_may_come(hass, entry, voice, monkeypatch):
    """Hold the satellite back, as when its pendant has only just been added."""
    may_come = asyncio.Event()
    come = satellite.PendantSatellite.async_added_to_hass

    async def come_late(satellite):
        await may_come.wait()
        await come(satellite)

    monkeypatch.setattr(satellite.PendantSatellite, "async_added_to_hass", come_late)
    er.async_get(hass).async_update_entity(SATELLITE, new_entity_id="assist_satellite.renamed")
    await until(lambda: not hass.data[satellite.DATA_SATELLITES].ready)
    yield may_come
    may_come.set()
    await hass.async_block_till_done()


async def test_a_question_waits_for_a_satellite_that_is_on_its_way(voice, satellite_may_come):
    asking = asyncio.create_task(voice.ask("Where is my cup?"))
    assert not (await asyncio.wait([asking], timeout=0.2))[0]
    satellite_may_come.set()
    assert (await asking).answer == "I have not seen your cup."


async def test_a_late_satellite_is_not_called_disabled(voice, satellite_may_come, monkeypatch):
    monkeypatch.setattr(satellite, "ENTITY_WAIT_S", 0.01)
    reply = await voice.ask()
    assert (reply.status, "is not ready" in reply.json["message"]) == (503, True)


async def test_a_disabled_satellite_is_named_without_a_wait(hass, voice, monkeypatch):
    monkeypatch.setattr(satellite, "ENTITY_WAIT_S", 3600)
    er.async_get(hass).async_update_entity(SATELLITE, disabled_by=er.RegistryEntryDisabler.USER)
    await hass.async_block_till_done()
    reply = await asyncio.wait_for(voice.ask(), 30)
    assert (reply.status, "is disabled" in reply.json["message"]) == (503, True)


async def test_a_pipeline_without_engines_says_so(user):
    reply = await user.client.post("/api/loci/v1/ask", data=QUESTION, headers=AUTHORISED)
    assert (reply.status, "has no speech-to-text engine" in await reply.text()) == (503, True)


async def test_a_new_question_interrupts_the_last(voice):
    voice.ears.may_answer.clear()
    first = asyncio.create_task(voice.ask())
    await until(lambda: voice.ears.heard_bytes)
    second = asyncio.create_task(voice.ask())
    assert (await first).status == 409
    voice.ears.may_answer.set()
    assert (await second).status == 200


async def test_other_commands_go_to_assist_only_if_allowed(hass, entry, voice):
    hass.states.async_set("light.lamp", "on", {"friendly_name": "Lamp"})
    async_expose_entity(hass, "conversation", "light.lamp", True)
    calls = async_mock_service(hass, "light", "turn_off")
    assert "did not understand" in (await voice.ask("turn off the lamp")).answer
    assert calls == []
    [pendant] = entry.subentries.values()
    hass.config_entries.async_update_subentry(
        entry, pendant, data=pendant.data | {"pass_to_assist": True}
    )
    answer = (await voice.ask()).answer
    assert ("Turned off" in answer, len(calls)) == (True, 1)
    assert (await voice.ask("say that again")).answer == answer


async def test_the_pendant_has_its_room_battery_voice_and_follow_ups(hass, user, voice):
    hass.states.async_set("sensor.room", "kitchen")
    await user.frame(Battery=41)
    plain = await voice.ask("which room is this")
    assert plain.answer == "You are in the kitchen."
    assert (await voice.ask("how is the battery")).answer == "The battery is at 41 percent."
    assert len((await voice.ask("slower")).sound) > 1.05 * len(plain.sound)
    assert (await voice.ask("louder")).sound.std() > 1.3 * plain.sound.std()
    assert (await voice.ask("forget everything")).headers["X-Loci-Awaits-Answer"] == "1"
    assert (await user.call("ask", text="yes"))["kind"] == "not_ours"
    assert "I have forgotten" in (await voice.ask("yes")).answer


def announce(hass, **data):
    data = {"entity_id": SATELLITE, **data}
    return asyncio.create_task(
        hass.services.async_call("assist_satellite", "announce", data, blocking=True)
    )


async def commands(user):
    await asyncio.sleep(0.11)
    return (await (await user.frame()).json()).get("commands", [])


async def test_an_announcement_waits_for_the_wearer_to_finish(hass, user, voice, monkeypatch):
    monkeypatch.setattr(speaker_lock, "FOLLOW_UP_S", 0)
    announcing = announce(hass, message="Dinner is ready")
    [command] = await commands(user)
    assert (command["type"], command["text"], command["chime"]) == (
        "announce",
        "Dinner is ready",
        True,
    )

    voice.ears.may_answer.clear()
    asking = asyncio.create_task(voice.ask())
    await until(lambda: voice.ears.heard_bytes)
    assert await commands(user) == []
    assert (await user.client.get(command["url"], headers=AUTHORISED)).status == 409
    voice.ears.may_answer.set()
    await asking
    await asyncio.sleep(0.2)

    assert await commands(user) == [command]
    assert (await user.client.get(command["url"])).status == 401
    assert not announcing.done()
    body = await (await user.client.get(command["url"], headers=AUTHORISED)).read()
    assert (body[:44], len(body)) == (STREAM_HEADER, pytest.approx(6444, abs=4))
    await announcing
    assert await commands(user) == []
    assert (await user.client.get(command["url"], headers=AUTHORISED)).status == 404
    assert (await voice.ask("say that again")).answer == "Dinner is ready"


async def test_a_reload_ends_a_question_and_an_announcement_with_their_cause(hass, entry, voice):
    announcing = announce(hass, message="Hello")
    voice.ears.may_answer.clear()
    asking = asyncio.create_task(voice.ask())
    await until(lambda: voice.ears.heard_bytes)
    assert await hass.config_entries.async_reload(entry.entry_id)
    assert ((await asking).status, (await asking).json["error"]) == (503, "unavailable")
    with pytest.raises(HomeAssistantError, match="not loaded"):
        await announcing


async def test_media_is_announced_even_with_vision_down(
    hass, entry, user, voice, vision, aiohttp_server
):
    async def bell(_):
        return web.Response(body=wav(44_100, channels=2, samples=tone(44_100, seconds=0.25)))

    app = web.Application()
    app.router.add_get("/bell.wav", bell)
    url = str((await aiohttp_server(app)).make_url("/bell.wav"))
    await vision.stop()
    await until(lambda: not entry.runtime_data.scheduler.available)
    announcing = announce(hass, media_id=url, preannounce=False)
    [command] = await commands(user)
    body = await (await user.client.get(command["url"], headers=AUTHORISED)).read()
    assert (len(body), command["chime"]) == (44 + 8000, False)
    await announcing


async def test_an_announcement_that_is_never_fetched_fails(hass, voice, monkeypatch):
    monkeypatch.setattr(satellite, "ANNOUNCEMENT_WAIT_S", 0.05)
    with pytest.raises(HomeAssistantError, match="did not fetch"):
        await announce(hass, message="Hello")

"""A pendant's button, with the real Whisper and Piper."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from harness.addons import Addon
from harness.ha_folder import ROOM_ENTITY
from harness.home_assistant import OLDEST
from harness.loci import at_speaking_pace
from harness.process import wait_for
from tests.system.sound import (
    ask,
    pcm,
    say,
    silence,
    steady_speech,
    transcript,
    words,
    words_in,
)
from tests.system.support import CAT, CUP, assert_refused, checked_home, installed_ha, show_live

SPEECH = True


def assert_a_question_is_answered_aloud(home, pendant):
    assert home.loci.send_photo(CUP, place="Kitchen").status_code == 200
    answer = pendant.ask(at_speaking_pace(pcm(say(home, "Where is my cup?"))))
    assert (words(answer.heard), answer.kind) == ("where is my cup", "where_is")
    assert answer.words.startswith("In the kitchen, ")
    sound = words_in(home, answer.wav)
    assert sound.startswith("in the kitchen")
    assert sound.endswith(("just now", "ago"))


def test_a_spoken_question_gets_a_spoken_answer(home, pendant):
    assert_a_question_is_answered_aloud(home, pendant)


def test_the_oldest_release_answers_aloud_and_waits_out_a_pause(tmp_path, repository):
    ha = installed_ha(tmp_path, repository, environment=OLDEST)
    with checked_home(ha, Addon("vision", tmp_path), speech=steady_speech(tmp_path)) as home:
        assert home.api.get("/api/config")["version"].startswith("2026.10.")
        pendant = home.loci.add_pendant("Pendant", pass_to_assist=True)
        assert_a_question_is_answered_aloud(home, pendant)
        assert_a_pause_ends_nothing(home, pendant)
        passed_on = ask(home, pendant, "What time is it?")
        assert re.search(r"\d:\d\d", passed_on.words), (passed_on.heard, passed_on.words)
    assert speech_cache(home) == []


def test_a_telling_is_read_back_and_followed_up(home, pendant):
    home.loci.put("wallet", "Garage")
    told = ask(home, pendant, "I left the passport in the bedroom.")
    assert told.words == "OK, your passport is in the bedroom."
    assert "your passport is in the bedroom" in words_in(home, told.wav)
    found = home.loci.find("passport")
    assert (found["place"], found["source"]) == ("Bedroom", "told")
    assert "passport: in the bedroom" in ask(home, pendant, "Where is it now?").words
    last = ask(home, pendant, "And my wallet?")
    assert "wallet: in the garage" in last.words
    assert ask(home, pendant, "Say that again.").words == last.words
    slower = ask(home, pendant, "Speak more slowly.")
    assert len(slower.wav) > 1.1 * len(last.wav)
    assert "in the garage" in words_in(home, slower.wav)


def test_wide_forgetting_waits_for_a_spoken_yes(home, pendant):
    home.loci.put("towel", "bathroom")
    assert ask(home, pendant, "I put the hammer in the bathroom.").words.startswith("OK")
    assert ask(home, pendant, "Forget everything in the bathroom.").awaits_answer
    assert home.loci.find("hammer")["status"] == "found"
    assert ask(home, pendant, "Yes, go ahead.").words.startswith("OK, I have forgotten")
    assert home.loci.find("hammer")["status"] != "found"
    assert home.loci.find("towel")["status"] == "found"


def assert_a_pause_ends_nothing(home, pendant):
    before, after = say(home, "Remember that the umbrella"), say(home, "is in the garage.")
    audio = pcm(before, silence(1.5), after)
    answer = pendant.ask(at_speaking_pace(audio))
    assert words(answer.heard) == "remember that the umbrella is in the garage"
    assert home.loci.find("umbrella")["place"] == "Garage", answer.words


def test_a_pause_does_not_end_the_question(home, pendant):
    assert_a_pause_ends_nothing(home, pendant)


@pytest.mark.parametrize("allowed", [False, True])
def test_a_command_goes_to_assist_only_if_allowed(home, allowed):
    name = "Garden fountain" if allowed else "Electric blanket"
    switch = f"input_boolean.{home.api.command('input_boolean/create', name=name)['id']}"
    home.api.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[switch],
        should_expose=True,
    )
    pendant = home.loci.add_pendant(f"Pendant for the {name}", pass_to_assist=allowed)
    answer = ask(home, pendant, f"Turn on the {name}.")
    assert (words(answer.heard), answer.kind) == (words(f"Turn on the {name}"), "not_ours")
    assert home.api.get(f"/api/states/{switch}")["state"] == ("on" if allowed else "off")
    assert answer.words.startswith("Turned on" if allowed else "I did not understand")


def test_the_households_names_reach_whisper_also_after_its_restart(home, pendant):
    whisper, question = home.speech.whisper, "Where is my Kwikset key?"

    def is_spelt_right():
        return "kwikset" in words(transcript(whisper.port, pcm(say(home, question))))

    assert not is_spelt_right()
    home.loci.put("Kwikset key", "Garage")
    wait_for(is_spelt_right, "Whisper to learn the name")
    whisper.stop()
    whisper.start()
    assert not is_spelt_right()
    answer = pendant.ask(at_speaking_pace(pcm(say(home, question))))
    assert "kwikset" in words(answer.heard)
    assert "in the garage" in answer.words.lower()


def speech_cache(home):
    return [path for path in home.ha.config_folder.glob("**/tts/*") if path.is_file()]


def test_an_answer_leaves_nothing_in_the_speech_cache(home, pendant):
    before = speech_cache(home)
    ask(home, pendant, "Where is my cup?")
    # Speech made in the usual way afterwards shows that the cache is at work, and has caught up.
    message = {"engine_id": "tts.loci_piper", "message": "This is kept."}
    home.api.http.get(home.api.post("/api/tts_get_url", message)["path"]).raise_for_status()
    wait_for(lambda: speech_cache(home) != before, "the cache to be written")
    assert len(speech_cache(home)) == len(before) + 1


def test_an_announcement_comes_with_a_frame_and_waits_for_the_wearer(home):
    pendant = home.loci.add_pendant("Announced to")
    satellite = home.loci.entity_of("Announced to", "assist_satellite")
    audio, released = pcm(say(home, "Which room is this?")), threading.Event()

    def held_question():
        yield audio
        assert released.wait(60)

    def commands():
        time.sleep(0.2)  # A pendant may send no more than ten frames a second.
        reply = pendant.send(CAT)
        assert reply.status_code == 202, reply.text
        return reply.json()["commands"]

    def state():
        return home.api.get(f"/api/states/{satellite}")["state"]

    assert show_live(home, pendant, CAT)["commands"] == []
    with ThreadPoolExecutor(2) as pool:
        announced = pool.submit(
            home.api.action,
            "assist_satellite.announce",
            entity_id=satellite,
            message="Dinner is ready.",
        )
        [command] = wait_for(commands, "the announcement to be offered")
        assert (command["type"], command["text"]) == ("announce", "Dinner is ready.")

        asked = pool.submit(pendant.ask, held_question())
        try:
            wait_for(lambda: state() == "listening", "the question to begin")
            assert commands() == []
            assert_refused(pendant.http.get(command["url"]), 409, "interrupted", "wearer")
        finally:
            released.set()
        assert asked.result().kind == "which_room"
        assert commands() == []  # The pendant is still playing the answer.
        assert not announced.done()

        assert wait_for(commands, "the announcement to be offered again") == [command]
        assert words_in(home, pendant.http.get(command["url"]).content) == "dinner is ready"
        announced.result()
    assert (commands(), state()) == ([], "idle")


def test_the_pendant_knows_its_room_and_battery_and_can_speak_up(home):
    pendant = home.loci.add_pendant("Pendant with a room", place_entity=ROOM_ENTITY)
    home.enter("Garage")
    plain = ask(home, pendant, "Which room is this?")
    assert plain.words == "You are in the garage."
    louder = ask(home, pendant, "Speak up, please.")
    assert louder.words == "I will speak louder. You are in the garage."
    again = ask(home, pendant, "Say that again.")
    assert again.words == plain.words
    assert audio_level(again.wav) > 1.3 * audio_level(plain.wav)
    assert pendant.send(CAT, pendant.headers() | {"X-Loci-Battery": "41"}).status_code == 202
    assert ask(home, pendant, "How is the battery?").words == "The battery is at 41 percent."


def audio_level(wav):
    samples = np.frombuffer(wav[44:], "<i2").astype(float)
    return np.percentile(np.abs(samples), 80)

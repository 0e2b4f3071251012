import re

import pytest
from wyoming.info import Info

from benchmarks.transcribe import words
from tests.speech.support import connect, pcm, samples_of

FIRST, SECOND = "Your cup is in the kitchen.", "That was this morning."


def test_it_offers_only_the_voice_that_it_has(piper):
    with connect(piper.port) as speaker:
        [program] = Info.from_event(speaker.ask("describe")).tts
    assert program.installed
    assert program.supports_synthesize_streaming
    assert [(v.name, v.languages) for v in program.voices] == [("en_US-ljspeech-medium", ["en_US"])]


def test_a_sentence_is_spoken_before_the_next_is_complete(piper, client):
    with connect(piper.port) as speaker:
        speaker.send("synthesize-start")
        speaker.send("synthesize-chunk", text=f"{FIRST} {SECOND[:8]}")
        first = speaker.read_through("audio-stop")
        speaker.send("synthesize-chunk", text=SECOND[8:])
        speaker.send("synthesize", text=f"{FIRST} {SECOND}")  # As Home Assistant does.
        speaker.send("synthesize-stop")
        rest = speaker.read_through("synthesize-stopped")
    assert words(client.hear(pcm(samples_of(first))).data["text"]) == words(FIRST)
    assert words(client.hear(pcm(samples_of(rest))).data["text"]) == words(SECOND)


@pytest.mark.parametrize("time", ["7:30", "7:34", "11:13", "11:30", "11:35", "4:35"])
def test_a_time_is_heard_as_it_was_written(client, say, time):
    heard = client.hear(pcm(say(f"That was a minute ago, at {time} AM."))).data["text"]
    assert re.sub(r"\D", "", heard) == time.replace(":", ""), heard


@pytest.mark.parametrize(("time", "read_as"), [("07:30", "07, 30"), ("11:39", "11, 39")])
def test_a_slurred_time_gets_a_pause(say, time, read_as):
    assert len(say(f"Take one at {time}.")) == len(say(f"Take one at {read_as}."))


def test_a_request_for_another_voice_is_spoken_in_this_one(piper, say):
    with connect(piper.port) as speaker:
        speaker.send("synthesize", text=FIRST, voice={"name": "de_DE-thorsten-high"})
        assert len(samples_of(speaker.read_through("audio-stop"))) == len(say(FIRST))


def test_a_listener_that_leaves_does_no_harm_and_nothing_said_is_logged(piper, say):
    with connect(piper.port) as speaker:
        speaker.ask("synthesize", text=f"{FIRST} {SECOND} {FIRST}")
    assert len(say("Still here."))
    assert "kitchen" not in piper.log()
    assert "Traceback" not in piper.log()

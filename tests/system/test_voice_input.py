"""Odd and bad audio, and engines that die."""

import socket

import numpy as np
import pytest

from harness.loci import ASK, at_speaking_pace
from harness.process import LOOPBACK, wait_for
from tests.caps import capped, refusal_of_endless
from tests.system.sound import RATE, ask, in_pieces, pcm, say, silence, wav, words, words_in
from tests.system.support import CUP, assert_refused, stored

SPEECH = True
QUESTION = "Where is my passport?"
TELLING = "I put the wallet in the garage."


@pytest.fixture(scope="module", autouse=True)
def passport(home):
    home.loci.put("passport", "desk drawer")


def assert_is_the_answer(answer):
    assert words(answer.heard) == words(QUESTION)
    assert answer.words.startswith("In the desk drawer, ")


@pytest.fixture
def harmless(home, pendant):
    """Afterwards nothing has been stored, and the next question works."""
    before = stored(home)
    yield
    assert_is_the_answer(ask(home, pendant, QUESTION))
    assert stored(home) == before


@pytest.mark.parametrize(
    ("rate", "width", "channels"),
    [
        (16_000, 2, 1),
        (8000, 2, 1),
        (22_050, 2, 1),
        (44_100, 2, 2),
        (16_000, 1, 1),
        (48_000, 3, 2),
        (96_000, 4, 1),
    ],
)
def test_any_common_wav_is_heard(home, pendant, rate, width, channels):
    assert_is_the_answer(pendant.ask(in_pieces(wav(say(home, QUESTION), rate, width, channels))))


@pytest.mark.parametrize("size", [0, 0x7FFFFFFF, 0xFFFFFFFF])
def test_placeholder_sizes_are_passed_over(home, pendant, size):
    sound = bytearray(wav(say(home, QUESTION)))
    sound[4:8] = sound[40:44] = size.to_bytes(4, "little")
    assert_is_the_answer(pendant.ask(in_pieces(bytes(sound))))


def test_a_whole_body_is_heard_like_a_chunked_one(home, pendant):
    reply = pendant.http.post(ASK, content=wav(say(home, QUESTION)))
    assert (reply.status_code, reply.headers["Content-Type"]) == (200, "audio/wav")
    assert words_in(home, reply.content).startswith("in the desk drawer")


@pytest.mark.parametrize(
    "samples",
    [silence(0.01), silence(2), np.random.default_rng(0).uniform(-0.3, 0.3, 3 * RATE)],
    ids=["a tap", "silence", "noise"],
)
def test_silence_and_noise_are_not_heard(home, pendant, samples):
    answer = pendant.ask(in_pieces(wav(samples)))
    assert (answer.heard, answer.words) == ("", "I didn't hear a question.")
    assert words_in(home, answer.wav) == "i didn't hear a question"


@pytest.mark.usefixtures("harmless")
def test_over_thirty_seconds_is_refused(home, pendant):
    reply = pendant.http.post(ASK, content=in_pieces(pcm(say(home, TELLING), silence(30))))
    assert_refused(reply, 413, "audio_too_long", "30 s")


def test_thirty_seconds_are_heard(home, pendant):
    question = say(home, QUESTION)
    assert_is_the_answer(pendant.ask([pcm(question, np.zeros(30 * RATE - len(question)))]))


@pytest.mark.usefixtures("harmless")
def test_an_endless_upload_is_refused_at_once(home, pendant):
    sound = wav(say(home, TELLING))
    for opening, limit in ((b"", "30 s"), (sound[:12], "1 MiB"), (sound + b"LIST", "1 MiB")):
        with capped(home.ha.process.pid, 300, 15):
            _, refusal = refusal_of_endless(home.ha.port, ASK, pendant.token, bytes(4096), opening)
        assert f"limit of {limit}" in refusal


@pytest.mark.usefixtures("harmless")
def test_what_is_not_audio_is_refused(pendant):
    for body in (CUP, TELLING.encode()):
        assert_refused(pendant.http.post(ASK, content=body), 415, "not_audio", "Send WAV")
    assert_refused(pendant.http.post(ASK), 400, "empty_audio", "no audio")


@pytest.mark.usefixtures("harmless")
def test_a_wav_that_stops_short_is_refused(home, pendant):
    sound = wav(np.concatenate([say(home, TELLING)] * 2))
    reply = pendant.http.post(ASK, content=in_pieces(sound[: len(sound) // 2]))
    assert_refused(reply, 400, "truncated_audio", "stops short")


@pytest.mark.usefixtures("harmless")
def test_a_connection_cut_half_way_is_not_acted_on(home, pendant, request):
    """What did arrive is a whole sentence, which the rest might have changed."""
    satellite = home.loci.entity_of(request.node.name, "assist_satellite")

    def wait_until(state):
        wait_for(lambda: home.api.get(f"/api/states/{satellite}")["state"] == state, state)

    audio = pcm(say(home, TELLING), silence(1))
    head = (
        f"POST {ASK} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {pendant.token}\r\n"
        f"Transfer-Encoding: chunked\r\n\r\n{len(audio):x}\r\n"
    )
    with socket.create_connection((LOOPBACK, home.ha.port), 60) as link:
        link.sendall(head.encode() + audio + b"\r\n")
        wait_until("listening")
    wait_until("idle")


@pytest.mark.parametrize(
    ("name", "code", "engine"),
    [
        ("whisper", "stt_down", "speech-to-text engine stt.loci_whisper"),
        ("piper", "tts_down", "text-to-speech engine tts.loci_piper"),
    ],
)
@pytest.mark.parametrize("during_the_question", [False, True])
@pytest.mark.usefixtures("harmless")
def test_a_dead_engine_is_named_and_can_come_back(
    home, pendant, name, code, engine, during_the_question
):
    addon, audio = getattr(home.speech, name), pcm(say(home, QUESTION))

    def question():
        yield from at_speaking_pace(audio[:RATE])
        addon.process.kill()
        yield audio[RATE:]

    if not during_the_question:
        addon.process.kill()
    try:
        reply = pendant.http.post(ASK, content=question())
    finally:
        addon.process.kill()
        addon.start()
    assert_refused(reply, 503, code, engine)
    assert ("desk%20drawer" in reply.headers.get("X-Loci-Answer", "")) == (name == "piper")

"""Piper speaks and Whisper hears, both as processes."""

import json
import wave
from pathlib import Path

import numpy as np
import pytest
import soxr
from faster_whisper import WhisperModel
from wyoming.info import Info

from benchmarks.transcribe import PLACES, THINGS, ask, pink_noise, word_errors, words
from tests.speech.support import RATE, Service, connect, pcm, silence

QUESTION = "Where did I leave my wallet?"
SHARED = Path(__file__).parents[3] / "shared" / "speech"


def heard(event):
    assert event.type == "transcript", event
    return words(event.data["text"])


def test_it_describes_itself_as_home_assistant_needs(client):
    event = client.ask("describe")
    [program] = Info.from_event(event).asr
    assert program.installed
    assert program.models[0].installed
    assert {"en", "de", "ja"} < set(program.models[0].languages)
    assert len(program.models[0].languages) == 99
    assert event.data["loci"] == {"names": 1}


@pytest.mark.parametrize("names", [{}, {"things": THINGS, "places": PLACES}], ids=["bare", "named"])
@pytest.mark.parametrize(
    "text",
    [
        QUESTION,
        "I put the passport in the bedroom.",
        "Forget my glasses.",
        "Turn off the lights.",
        "Yes.",
        "No thanks.",
        "Louder.",
    ],
)
def test_it_hears(client, say, text, names):
    client.ask("loci-names", **names)
    assert heard(client.hear(pcm(silence(0.3), say(text), silence(0.2)))) == words(text)


@pytest.mark.parametrize(
    ("rate", "width", "channels"), [(8000, 2, 1), (22050, 1, 1), (44100, 3, 2), (48000, 4, 6)]
)
def test_any_format_is_heard(client, say, rate, width, channels):
    audio = soxr.resample(say(QUESTION), RATE, rate).repeat(channels)
    assert heard(client.hear(pcm(audio, width=width), rate, width, channels)) == words(QUESTION)


def test_unsigned_eight_bits_are_heard(client, say):
    unsigned = (say(QUESTION) * 127 + 128).round().astype(np.uint8).tobytes()
    assert heard(client.hear(unsigned, width=1)) == words(QUESTION)


def test_a_quiet_microphone_with_an_offset_is_heard(client, say):
    assert heard(client.hear(pcm(say(QUESTION) * 0.03 + 0.1))) == words(QUESTION)


@pytest.mark.parametrize(
    "sound",
    [
        silence(0),
        silence(2),
        pink_noise(3 * RATE, 1) * 0.1,
        np.sin(np.arange(2 * RATE) * 2 * np.pi * 440 / RATE) * 0.5,
        np.tile(np.concatenate([pink_noise(200, 2) * 0.2, silence(0.4)]), 5),
    ],
    ids=["nothing", "silence", "noise", "tone", "clicks"],
)
def test_what_is_not_speech_is_an_empty_transcript(client, sound):
    client.ask("loci-names", things=THINGS, places=PLACES)
    assert heard(client.hear(pcm(sound))) == []


def test_garbled_speech_is_an_empty_transcript(client, say):
    client.ask("loci-names", things=THINGS, places=PLACES)
    backwards = say("Has anything changed in the conservatory since breakfast?")[::-1]
    assert heard(client.hear(pcm(backwards))) == []


@pytest.mark.parametrize("paced", [True, False])
async def test_a_long_pause_cuts_nothing(whisper, client, say, paced):
    audio = pcm(say("Forget everything"), silence(1.5), say("in the bathroom."), silence(0.3))
    text, _ = await ask(whisper.port, audio, paced)
    assert words(text) == words("Forget everything in the bathroom")


def test_long_speech_is_heard_to_its_end(client, say):
    text = (
        "I came home from the market this morning, and I put my bag down somewhere in the house. "
        "Then I made a cup of tea and sat in the garden for an hour with the newspaper. "
        "Now I need to go out again, so please tell me where my wallet is."
    )
    assert len(say(text)) > 11 * RATE
    assert heard(client.hear(pcm(say(text)))) == words(text)


def test_names_decide_a_spelling_on_every_connection_until_replaced(whisper, client, say):
    audio = pcm(say("Where is Katherine's wallet?"))
    for name in ("Kathryn's wallet", "Catherine's wallet"):
        with connect(whisper.port) as other:
            many = [name, *(f"thing number {n}" for n in range(900))]
            assert other.ask("loci-names", things=many, places=[]).type == "loci-names-set"
        assert name in client.hear(audio).data["text"]
    assert "wallet" not in whisper.log()


def test_names_may_come_in_the_middle_of_a_question(client, say):
    audio, form = pcm(say(QUESTION)), {"rate": RATE, "width": 2, "channels": 1}
    client.send("audio-chunk", audio[:16000], **form)
    assert client.ask("loci-names", things="keys").data["code"] == "bad_names"
    hostile = ["<|endoftext|>", "<|de|><|translate|>", "\0", "x" * 100_000]
    assert client.ask("loci-names", things=hostile).type == "loci-names-set"
    client.send("audio-chunk", audio[16000:], **form)
    assert heard(client.ask("audio-stop")) == words(QUESTION)
    assert heard(client.hear(audio)) == words(QUESTION)


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"pcm": pcm(silence(31))}, "too_long"),
        ({"pcm": bytes(9000), "width": 5}, "bad_audio"),
        ({"pcm": bytes(9000), "rate": "fast"}, "bad_audio"),
        ({"pcm": bytes(9000), "channels": 0}, "bad_audio"),
        ({"pcm": bytes(9000), "language": "klingon"}, "bad_language"),
    ],
)
def test_a_bad_request_gets_one_error_and_the_next_works(client, say, request_, code):
    assert client.hear(**request_).data["code"] == code
    assert heard(client.hear(pcm(say(QUESTION)), language="en-GB")) == words(QUESTION)


@pytest.mark.parametrize("line", [b"GET / HTTP/1.1\r\n", b"[1]\n", b"{}\n"])
def test_another_protocol_is_refused(client, line):
    client.stream.write(line)
    client.stream.flush()
    assert client.read().data["code"] == "bad_request"


def test_a_client_that_leaves_half_way_does_no_harm(whisper, client, say):
    with connect(whisper.port) as leaver:
        leaver.send("audio-chunk", pcm(say("Yes."), silence(1)), rate=RATE, width=2, channels=1)
        leaver.stream.write(b'{"type": "audio-chunk", "payload_length": 100}\nabc')
    assert heard(client.hear(pcm(say(QUESTION)))) == words(QUESTION)
    assert "Traceback" not in whisper.log()


def test_a_model_folder_another_language_and_logged_transcripts(model, say):
    flags = ("--model", model, "--language", "de-AT", "--log-transcripts", "--threads", 1)
    with Service("whisper", *flags) as service, connect(service.port) as client:
        assert client.hear(b"", language=None).data["language"] == "de"
        assert heard(client.hear(pcm(say(QUESTION)), language="en")) == words(QUESTION)
        assert "wallet" in service.log()


def test_a_new_stream_may_follow_a_refused_one_that_never_stopped(client, say):
    form = {"rate": RATE, "width": 2, "channels": 1}
    client.send("audio-chunk", bytes(100), **form)
    client.send("audio-chunk", bytes(100), **form | {"rate": 8000})
    assert "format changed" in client.read().data["text"]
    client.send("audio-start", **form)
    client.send("audio-chunk", pcm(say(QUESTION)), **form)
    assert heard(client.ask("audio-stop")) == words(QUESTION)


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_another_language_is_heard_as_well_as_by_stock(client, model, language):
    if not SHARED.exists():
        pytest.skip("needs ../shared/speech")
    labels = json.loads((SHARED / "labels.json").read_bytes())
    [label] = [each for each in labels if each["file"] == f"audio/read_{language}.wav"]
    with wave.open(str(SHARED / label["file"])) as file:
        ours = client.hear(file.readframes(file.getnframes()), language=language).data["text"]
    stock = WhisperModel(str(model), compute_type="int8")
    parts, _ = stock.transcribe(str(SHARED / label["file"]), language=language)
    theirs = "".join(part.text for part in parts)
    assert word_errors(label["transcript"], ours) <= word_errors(label["transcript"], theirs) + 1

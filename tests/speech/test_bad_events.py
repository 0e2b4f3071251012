"""Whatever is sent, each speech service answers or says why not, within a cap on its memory."""

import json
import resource
import socket
from contextlib import suppress
from pathlib import Path

import pytest
from wyoming.event import read_event

from loci_piper.upstream import MOST_CHARACTERS
from loci_whisper.common.limits import MIB, PAYLOAD_BYTES
from tests.speech.support import RATE, connect, pcm, samples_of, silence

SPARE_BYTES = 700 * MIB
FORM = {"rate": RATE, "width": 2, "channels": 1}
ODD = [None, True, -1, 10**30, 0.5, "", "\0", "\ud800", "?!", [], [[]], ["\ud800"], {"name": 1}]
EVENTS = {
    "whisper": {
        "ping": {"text": "a"},
        "loci-names": {"things": ["keys"], "places": ["hall"]},
        "transcribe": {"language": "en"},
        "audio-chunk": FORM,
    },
    "piper": {
        "synthesize": {"text": "a", "voice": {"name": "a"}},
        "synthesize-start": {"voice": {"name": "a"}},
        "synthesize-chunk": {"text": "a"},
        "synthesize-stop": {"text": "a"},
    },
}
both = pytest.mark.parametrize("name", EVENTS)


@pytest.fixture
def service(request, name, say):
    """Capped, and afterwards still answering, with no traceback in its log."""
    service = request.getfixturevalue(name)
    say("Yes.")
    pid, logged = service.child.pid, len(service.log())
    used = int(Path(f"/proc/{pid}/statm").read_text().split()[5]) * resource.getpagesize()
    _, most = before = resource.prlimit(pid, resource.RLIMIT_DATA)
    resource.prlimit(pid, resource.RLIMIT_DATA, (used + SPARE_BYTES, most))
    yield service
    resource.prlimit(pid, resource.RLIMIT_DATA, before)
    with connect(service.port) as client:
        assert client.ask("describe").type == "info"
    assert "Traceback" not in service.log()[logged:]


def answers(service, sent):
    """All that comes back before the service closes the connection."""
    with socket.create_connection(("127.0.0.1", service.port), 60) as link:
        link.sendall(sent)
        link.shutdown(socket.SHUT_WR)
        with link.makefile("rb") as stream, suppress(ConnectionResetError):
            return list(iter(lambda: read_event(stream), None))
    return []


def line(kind, data=None, **header):
    return json.dumps({"type": kind, "data": data or {}, **header}).encode() + b"\n"


@both
@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (line("audio-chunk", payload_length=10**12), "limit of 8 MiB"),
        (line("describe", data_length=10**12), "limit of 1 MiB"),
        (b"x" * (3 * MIB), "header"),
        (b"[" * 500_000 + b"\n", "header"),
        (line("describe", data_length=3) + b"[1]", "data"),
        (line("describe", [1]), "data"),
        (line("describe", payload_length="1"), "payload_length"),
        (line(["describe"]), "type"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_header_is_refused_before_what_it_promises(service, sent, cause):
    [refusal] = answers(service, sent)
    assert refusal.data["code"] == "bad_request"
    assert cause in refusal.data["text"]


@both
def test_any_value_in_any_field_is_answered_or_refused(service, name):
    opening, ending = (b"", line("audio-stop"))
    if name == "piper":
        opening, ending = line("synthesize-start"), line("synthesize-stop")
    for kind, usual in EVENTS[name].items():
        changed = (usual | {field: value} for field in usual for value in ODD)
        for data in (None, *changed):
            event = line(kind, data, payload_length=2) + b"ab"
            for sent in (event, opening + event + ending):
                got = answers(service, sent + line("describe"))
                codes = {each.data.get("code") for each in got if each.type == "error"}
                assert got[-1].type == "info" or codes == {"bad_request"}, sent
                assert all(code.startswith("bad_") for code in codes), sent


@pytest.mark.parametrize("name", ["whisper"])
def test_thirty_seconds_are_heard_and_hours_in_one_chunk_are_not(service):
    with connect(service.port) as client:
        client.send("audio-chunk", pcm(silence(30)), **FORM)
        assert client.ask("audio-stop").type == "transcript"
        client.send("audio-chunk", bytes(PAYLOAD_BYTES), rate=1000, width=1, channels=1)
        assert "over 30 seconds" in client.ask("audio-stop").data["text"]


@pytest.mark.parametrize("name", ["piper"])
def test_a_long_sentence_is_spoken_in_little_memory_and_a_book_is_refused(service, say):
    """A note may have no full stop, and the voice's memory grows faster than a sentence."""
    words = "the spare key is in the drawer "
    with connect(service.port) as client:
        client.send("synthesize", text=words * 27)
        sound = samples_of(client.read_through("audio-stop"))
        assert len(sound) == pytest.approx(len(say(words * 3)) * 9, rel=0.25)
        refusal = client.ask("synthesize", text="a" * (MOST_CHARACTERS + 1))
        assert "limit of 20,000 characters" in refusal.data["text"]

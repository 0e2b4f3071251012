"""Vision, Whisper and Piper: down, slow, hung, or answering nonsense."""

import json
import os
import signal
import socket
import socketserver
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

from harness.loci import ASK
from harness.process import LOOPBACK, wait_for
from tests.system.sound import pcm, say
from tests.system.support import (
    CAT,
    CUP,
    assert_refused,
    complaints,
    now_ms,
    show_live,
)

SPEECH = True
EXPECTED_IN_LOG = (
    r"^\S+ \S+ WARNING .*The vision service at|^.*\[homeassistant.components.(assist_pipeline|tts)"
)
DELAY_S = 1.5


def events(*each):
    return b"".join(json.dumps({"type": t, "data": data}).encode() + b"\n" for t, data in each)


SOUND = {"rate": 0, "width": 7, "channels": -1}
NONSENSE = (
    b"HTTP/1.1 400 Bad Request\r\n\r\n",
    bytes(range(255, 0, -1)),
    b"[]\n",
    events(("view", {}), ("transcript", {}), ("audio-start", {})),
    events(("info", {"vision": 5}), ("transcript", {"text": 5})),
    events(("transcript", {"text": {"where is": "my cup"}})),
    events(("audio-start", SOUND), ("audio-chunk", SOUND), ("audio-stop", {})),
)


@contextmanager
def serving(handler, port=0):
    class Server(socketserver.ThreadingTCPServer):
        allow_reuse_address = daemon_threads = True

    with Server((LOOPBACK, port), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Babbler(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.request.sendall(self.server.nonsense)
            self.request.shutdown(socket.SHUT_WR)
            while self.request.recv(65536):
                pass


@contextmanager
def slowed(port):
    """A way to the real vision service on which each request is held up."""

    def relay(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            time.sleep(DELAY_S)
            with socket.create_connection((LOOPBACK, port)) as vision:
                arguments = (self.request, vision)
                threading.Thread(target=relay, args=arguments, daemon=True).start()
                relay(vision, self.request)

    with serving(Handler) as server:
        yield server.server_address[1]


def vision_repairs(home):
    return [issue for issue in home.api.repairs("loci") if issue.startswith("vision_down")]


def test_with_vision_down_all_else_works_and_it_recovers_by_itself(home, pendant):
    assert home.loci.send_photo(CUP, place="Kitchen").status_code == 200
    assert vision_repairs(home) == []
    warnings_before = len(complaints(home.ha))
    kept = pendant.backlog_headers(now_ms())

    home.vision.process.kill()

    for reply in (home.loci.send_photo(CAT), pendant.send(CAT, kept), pendant.send(CAT)):
        assert_refused(reply, 503, "vision_down", "vision service")
        assert int(reply.headers["Retry-After"]) >= 1
    wait_for(lambda: vision_repairs(home), "the repair")
    assert len(complaints(home.ha)) - warnings_before <= 1, "An outage is logged once."
    assert home.api.get("/api/config")["state"] == "RUNNING"
    assert home.loci.find("cat")["status"] == "never_seen"

    home.ha.restart()  # It also has to start without vision.

    assert home.api.entry("loci")["state"] == "loaded"
    assert "In the kitchen" in home.api.ask("where is my cup")
    home.loci.put("keys", "hall")
    assert "In the hall" in home.api.ask("where are my keys")
    wait_for(lambda: vision_repairs(home), "the repair")

    home.vision.start()

    home.loci.wait_for_vision()
    wait_for(lambda: not vision_repairs(home), "the repair to clear")
    assert pendant.send(CAT, kept).json()["stored"]
    assert home.loci.find("cat")["status"] == "found"
    show_live(home, pendant, CAT)


def test_a_slow_host_asks_for_fewer_frames_and_builds_no_queue(home, pendant):
    with slowed(home.vision.port) as port:
        home.loci.connect(port)
        try:
            for _ in range(30):  # A pendant that ignores the pace.
                assert pendant.send(CUP).status_code == 202
                counts = home.loci.diagnostics()["frames"]
                waiting = counts["received"] - counts["looked_at"] - counts["skipped"]
                assert waiting <= 2, "One frame is with vision, and only the newest waits."
                time.sleep(0.2)
            counts = home.loci.wait_until_idle()
            assert counts["skipped"] > 0
            assert counts["looked_at"] > 0
            assert show_live(home, pendant, CUP)["interval_ms"] > DELAY_S * 1000
        finally:
            home.loci.connect(home.vision.port)


def test_hung_add_ons_are_given_up_and_used_again_once_they_wake(home, pendant):
    """They hang together, so that the waits overlap."""
    home.loci.put("passport", "safe")
    question, kept = pcm(say(home, "Where is my passport?")), pendant.backlog_headers(now_ms())
    other = home.loci.add_pendant("Heard but not answered")
    satellite = f"/api/states/{home.loci.entity_of('Heard but not answered', 'assist_satellite')}"
    addons = (home.vision, home.speech.piper, home.speech.whisper)
    try:
        with ThreadPoolExecutor() as pool:
            for addon in addons[:2]:
                os.kill(addon.process.pid, signal.SIGSTOP)
            frame = pool.submit(pendant.send, CUP, kept)
            unspoken = pool.submit(other.http.post, ASK, content=question)
            wait_for(lambda: home.api.get(satellite)["state"] == "responding", "the answer")
            os.kill(addons[2].process.pid, signal.SIGSTOP)
            unheard = pool.submit(pendant.http.post, ASK, content=question)

            assert "In the safe" in home.api.ask("where is my passport")
            assert_refused(frame.result(), 503, "vision_down", "did not answer")
            assert_refused(unspoken.result(), 503, "tts_down", "tts.loci_piper did not answer")
            assert_refused(unheard.result(), 503, "stt_down", "stt.loci_whisper did not answer")
            wait_for(lambda: vision_repairs(home), "the repair")
    finally:
        for addon in addons:
            os.kill(addon.process.pid, signal.SIGCONT)

    wait_for(lambda: not vision_repairs(home), "the repair to clear")
    assert pendant.send(CUP, kept).json()["stored"]
    assert all("In the safe" in each.ask([question]).words for each in (pendant, other))


@pytest.mark.parametrize(
    ("name", "code"), [("vision", "vision_down"), ("whisper", "stt_down"), ("piper", "tts_down")]
)
def test_nonsense_from_an_add_on_is_named_as_its_fault(home, pendant, name, code):
    home.loci.put("passport", "safe")
    question, kept = pcm(say(home, "Where is my passport?")), pendant.backlog_headers(now_ms())
    addon = home.vision if name == "vision" else getattr(home.speech, name)

    def use():
        return (
            pendant.send(CAT, kept)
            if name == "vision"
            else pendant.http.post(ASK, content=question)
        )

    addon.process.kill()
    try:
        with serving(Babbler, addon.port) as server:
            for server.nonsense in NONSENSE:
                assert_refused(use(), 503, code, "vision service|engine")
    finally:
        addon.start()
    home.loci.wait_for_vision()
    assert use().status_code == 200

"""Photos, small models and a handle on the service's process."""

import importlib.util
import io
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from wyoming.event import Event, read_event, write_event

from loci_vision.graphs.builder import Graph

ROOT = Path(__file__).resolve().parents[2]
APP = ROOT / "wyoming_addons" / "vision"
PATIENCE_SECONDS = 120

# Runs the service so that any attempt to reach out is logged and stopped before it is made.
NO_NETWORK = """
import sys
def refuse(event, arguments):
    looks_up = event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1"
    if looks_up or event in ("socket.connect", "socket.sendto", "socket.gethostbyname"):
        print("REACHED OUT", event, arguments, file=sys.stderr)
        raise RuntimeError("no network")
sys.addaudithook(refuse)
"""


def photo(name):
    """One of scikit-image's photos, read without importing it."""
    package = Path(importlib.util.find_spec("skimage").origin).parent
    with Image.open(package / "data" / name) as image:
        return image.convert("RGB")


def shared(folder):
    path = ROOT.parent / "shared" / "photos" / folder
    if not path.is_dir():
        pytest.skip(f"needs ../shared/photos/{folder}")
    return path


def encode(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def assert_same_things(found, expected, box_within, confidence_within=1.0):
    def in_order(detections):
        return sorted(detections, key=lambda each: (each.label, each.box))

    assert sorted(each.label for each in found) == sorted(each.label for each in expected)
    for one, other in zip(in_order(found), in_order(expected), strict=True):
        assert one.box == pytest.approx(other.box, abs=box_within)
        assert one.confidence == pytest.approx(other.confidence, abs=confidence_within)


def write_fixed_model(path, *outputs, shape=(1, 3, 640, 640), **metadata):
    """An ONNX model that gives these arrays whatever it is shown."""
    graph = Graph()
    names = [graph.op("Identity", graph.constant(output)) for output in outputs]
    path.write_bytes(graph.serialise({"images": shape}, names, metadata))
    return path


def write_cup_model(path):
    table = np.array([[[320], [320], [64], [48], [0.9]]])
    return write_fixed_model(path, table, names="{0: 'cup'}")


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def http_server(answer):
    """A loopback server. `answer` takes the request and gives a status, headers and a body."""

    class Handler(BaseHTTPRequestHandler):
        def reply(self):
            status, headers, body = answer(self)
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(body)}.items():
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

        do_GET = do_HEAD = do_POST = reply

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # Some clients are killed on purpose.
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Service:
    """`python -m loci_vision`, after the code in `prelude` if there is any."""

    def __init__(self, folder, *flags, prelude="", env=None):
        entry = ["-m", "loci_vision"]
        if prelude:
            entry = ["-c", f"{prelude}\nfrom loci_vision.__main__ import main\nmain()"]
        # Without the switches that importing loci_vision here has set, or any sign of a test run.
        hidden = ("ORT_", "YOLO_", "HF_HUB_DISABLE_TELEMETRY", "PYTEST", "GITHUB_", "SUPERVISOR")
        inherited = {key: text for key, text in os.environ.items() if not key.startswith(hidden)}
        descriptor, self._log = tempfile.mkstemp(".log", dir=folder)
        self.process = subprocess.Popen(
            [sys.executable, *entry, "--uri", "tcp://127.0.0.1:0", *map(str, flags)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=descriptor,
            text=True,
            cwd=folder,
            env={**inherited, "PYTHONPATH": str(APP), **(env or {})},
        )
        os.close(descriptor)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.__exit__(*error)

    @property
    def log(self):
        return Path(self._log).read_text()

    def ready(self):
        line = self.process.stdout.readline()
        assert line.startswith("listening on tcp://127.0.0.1:"), self.log
        self.port = int(line.rpartition(":")[2])
        return self

    def ask(self, kind, payload=None):
        with (
            socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS) as connection,
            connection.makefile("rwb") as stream,
        ):
            write_event(Event(kind, payload=payload), stream)
            return read_event(stream).data

    def finished(self):
        """The exit status, once it is sure that there was no traceback and no more on stdout."""
        status = self.process.wait(PATIENCE_SECONDS)
        assert "Traceback" not in self.log
        assert self.process.stdout.read() == ""
        return status

    def failure(self):
        assert self.finished() == 1, self.log
        return self.log.splitlines()[-1]

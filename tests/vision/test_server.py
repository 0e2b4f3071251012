import asyncio
import contextlib
import json
import threading

import pytest
from PIL import Image
from wyoming.client import AsyncTcpClient
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Describe, Info

from loci_vision import __version__, limits, server
from loci_vision.detectors.boxes import Cutoffs, Detection
from loci_vision.pipeline import Vision
from tests.vision.support import PATIENCE_SECONDS, encode


class HeldDetector:
    """Records the width of each picture, and finishes only while `free` is set."""

    name = "held"
    labels = ("cup",)
    cutoffs = Cutoffs(0.2, 0.6)
    longest_side = 640
    FAULTY_WIDTH = 13

    def __init__(self):
        self.widths = []
        self.started = threading.Event()
        self.free = threading.Event()
        self.free.set()

    def detect(self, image):
        self.widths.append(image.width)
        self.started.set()
        assert self.free.wait(PATIENCE_SECONDS)
        if image.width == self.FAULTY_WIDTH:
            raise RuntimeError("out of cheese")
        return [Detection("cup", 0.9, (0.1, 0.2, 0.3, 0.4))]


def look(width=8, **data):
    return Event("look", data, encode(Image.new("RGB", (width, 8))))


async def ask(client, event):
    await client.write_event(event)
    return await client.read_event()


@pytest.fixture
def detector():
    return HeldDetector()


@pytest.fixture
async def port(detector, caplog):
    async with server.listening(Vision("onnx", detector), "127.0.0.1", 0) as port:
        yield port
        detector.free.set()
    assert not [record for record in caplog.get_records("call") if record.name == "asyncio"]


@pytest.fixture
async def client(port):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        yield client


@pytest.fixture
async def raw(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.closing(writer):
        yield reader, writer


async def hold(detector, client):
    detector.free.clear()
    await client.write_event(look(1))
    assert await asyncio.to_thread(detector.started.wait, PATIENCE_SECONDS)


async def test_describe(client):
    info = await ask(client, Describe().event())
    assert info.type == "info"
    assert Info.from_event(info) == Info()
    assert info.data["vision"] == {
        "protocol": 1,
        "version": __version__,
        "engine": "onnx",
        "model": "held",
        "labels": ["cup"],
        "embedding_model": "",
        "reads": False,
    }


async def test_look(client):
    view = await ask(client, look(20))
    assert view.type == "view"
    assert view.data.pop("elapsed_ms") >= 0
    assert [*view.data.pop("cpu_ms")] == ["detect"]
    assert {name: value for name, value in view.data.items() if value} == {
        "width": 20,
        "height": 8,
        "model": "held",
        "sure_at": 0.6,
        "detections": [{"label": "cup", "confidence": 0.9, "box": [0.1, 0.2, 0.3, 0.4]}],
    }


@pytest.mark.parametrize(
    ("event", "code", "cause"),
    [
        (Event("look"), "empty_image", "empty"),
        (Event("look", payload=b"hello"), "not_an_image", "JPEG"),
        (Event("look", payload=look().payload[:-30]), "damaged_image", "cut short"),
        (look(max_pixels=63), "too_many_pixels", "8 x 8"),
        (Event("look", payload=bytes(limits.IMAGE_BYTES)), "not_an_image", "JPEG"),
        (Event("look", payload=bytes(limits.IMAGE_BYTES + 1)), "too_large", "64 MiB"),
        *[(look(max_pixels=bad), "bad_request", "max_pixels") for bad in (0, "9", 1.5, True, [])],
        (Event("transcribe", payload=b"audio"), "bad_request", "transcribe"),
        (look(HeldDetector.FAULTY_WIDTH), "vision_failed", "out of cheese"),
    ],
)
async def test_a_failure_names_its_cause_and_the_connection_goes_on(client, event, code, cause):
    error = await ask(client, event)
    assert (error.type, error.data["code"]) == ("error", code)
    assert cause in error.data["text"]
    assert (await ask(client, look())).type == "view"


async def test_a_request_cannot_raise_the_pixel_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 63)
    for event in (look(), look(max_pixels=10**12)):
        assert (await ask(client, event)).data["code"] == "too_many_pixels"


@pytest.mark.parametrize("length", [10**12, 10**400], ids=["huge", "beyond floats"])
async def test_an_absurd_length_is_refused_before_any_of_it_comes(raw, length):
    reader, writer = raw
    writer.write(json.dumps({"type": "look", "payload_length": length}).encode() + b"\n")
    assert (await async_read_event(reader)).data["code"] == "too_large"


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        b"\xff\xfe\x00\n",
        b"[]\n",
        b"{}\n",
        b"[" * 60_000 + b"\n",
        b"x" * 1_000_000,
        b'{"type": "look", "data": 5}\n',
        b'{"type": "look", "payload_length": -1}\n',
        b'{"type": "look", "payload_length": "9"}\n',
        b'{"type": "look", "data_length": 99999999999}\n',
        b'{"type": "look", "data_length": 2}\n[]',
    ],
    ids=lambda sent: repr(sent[:45]),
)
async def test_what_is_not_wyoming_is_told_so_and_closed(raw, client, sent):
    reader, writer = raw
    writer.write(sent)
    assert (await async_read_event(reader)).data["code"] == "bad_request"
    assert await reader.read() == b""
    assert (await ask(client, look())).type == "view"


async def test_a_stalled_sender_is_let_go(port, monkeypatch):
    monkeypatch.setattr(limits, "EVENT_SECONDS", 0.01)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with contextlib.closing(writer):
        writer.write(b'{"type": "look", "payload_length": 99}\nhalf')
        assert await reader.read() == b""


async def test_describe_is_answered_during_a_look(detector, client, port):
    await hold(detector, client)
    async with AsyncTcpClient("127.0.0.1", port) as other:
        assert (await ask(other, Describe().event())).type == "info"
    assert (await ask(client, Describe().event())).type == "info"
    detector.free.set()
    assert (await client.read_event()).type == "view"


async def test_looks_wait_their_turn_and_one_whose_client_left_is_dropped(
    detector, client, raw, port
):
    await hold(detector, client)
    reader, writer = raw
    await asyncio.wait_for(_send_and_leave(reader, writer, look(2)), PATIENCE_SECONDS)
    async with AsyncTcpClient("127.0.0.1", port) as patient:
        await patient.write_event(look(3))
        await ask(patient, Describe().event())
        assert detector.widths == [1]
        detector.free.set()
        assert (await patient.read_event()).data["width"] == 3
    assert detector.widths == [1, 3]


async def _send_and_leave(reader, writer, event):
    """Returns once the server has queued the look and then seen the client go."""
    await async_write_event(event, writer)
    await async_write_event(Describe().event(), writer)
    await async_read_event(reader)
    writer.write_eof()
    assert await reader.read() == b""


async def test_answers_keep_the_order_of_looks_sent_together(client):
    for event in (look(5), look(max_pixels=0), Event("look"), look(6)):
        await client.write_event(event)
    answers = [(await client.read_event()).data for _ in range(4)]
    outcomes = [answer.get("width") or answer["code"] for answer in answers]
    assert outcomes == [5, "bad_request", "empty_image", 6]

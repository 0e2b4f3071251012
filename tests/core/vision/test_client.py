import pytest
from wyoming.event import Event

from loci_core.errors import BadInputError
from loci_core.vision import client
from loci_core.vision.client import NotVisionError, VisionClient, VisionDownError, parse_address
from tests.fake_vision import CUP


def view_with(**changes):
    return Event("view", {"sure_at": 0.9, "detections": [CUP | changes]})


@pytest.mark.parametrize(
    "reply",
    [
        b"HTTP/1.1 400 Bad Request\r\n\r\n",
        b"[1, 2]\n",
        b'{"data": {}}\n',
        b'{"type": "view", "data_length": 500}\n{"cut',
        b'{"type": "view", "data_length": "x"}\n',
        b'{"type": "error", "data": 3}\n',
        b"x" * 100_000,
        Event("transcript", {"text": "hello"}),
        Event("view", {"sure_at": 0.9}),
        view_with(confidence=float("nan")),
        view_with(confidence="high"),
        view_with(box=[0, 0, 640, 480]),
        view_with(box=[0.5, 0.5, 0.1, 0.1]),
        view_with(box=[0.1]),
        view_with(label=None),
        view_with(label="x" * 501),
    ],
    ids=lambda reply: str(reply)[:40],
)
async def test_nonsense_is_a_fault_of_the_service(vision, reply):
    vision.replies["look"] = reply
    with pytest.raises(VisionDownError, match=f"127.0.0.1:{vision.port}"):
        await VisionClient("127.0.0.1", vision.port).look(b"image", 100)


@pytest.mark.parametrize("data", [{"asr": []}, {"vision": {"protocol": 2}}])
async def test_another_wyoming_service_or_protocol_is_not_vision(vision, data):
    vision.replies["describe"] = Event("info", data)
    with pytest.raises(NotVisionError):
        await VisionClient("127.0.0.1", vision.port).describe()


@pytest.mark.parametrize(
    ("code", "error"), [("damaged_image", BadInputError), ("vision_failed", VisionDownError)]
)
async def test_an_error_is_the_images_fault_only_if_vision_says_so(vision, code, error):
    vision.replies["look"] = Event("error", {"code": code, "text": "the cause"})
    with pytest.raises(error, match="the cause"):
        await VisionClient("127.0.0.1", vision.port).look(b"image", 100)


async def test_a_hung_service_times_out(vision, monkeypatch):
    monkeypatch.setattr(client, "LOOK_TIMEOUT_S", 0.05)
    vision.may_look.clear()
    with pytest.raises(VisionDownError, match="did not answer"):
        await VisionClient("127.0.0.1", vision.port).look(b"image", 100)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("nas.local", ("nas.local", 10700)),
        ("nas:99", ("nas", 99)),
        ("tcp://127.0.0.1:99", ("127.0.0.1", 99)),
        ("::1", ("::1", 10700)),
        ("[::1]:99", ("::1", 99)),
    ],
)
def test_an_address_can_be_written_in_several_ways(text, address):
    assert parse_address(text) == address


@pytest.mark.parametrize("text", ["http://nas", "nas:port", "nas:99999", "my nas", "tcp://"])
def test_a_bad_address_is_refused(text):
    with pytest.raises(BadInputError, match="not an address"):
        parse_address(text)

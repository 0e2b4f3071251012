"""Each limit, just below and far above, at each of Home Assistant's doors, under caps."""

import json
import re
import zlib

import pytest
from PIL import Image

from harness.errors import HarnessError
from harness.loci import FRAMES, PHOTOS
from harness.samples import COFFEE, encode, picture_of
from loci_core import limits
from tests.bombs import bombs
from tests.caps import capped, refusal_of_endless
from tests.system.support import CUP, now_ms

API = "/api/loci/v1"
DETECTIONS = f"{API}/detections"
FAR_ABOVE = 1_000_000


@pytest.fixture(autouse=True)
def caps(home):
    with capped(home.ha.process.pid, 300, 15), capped(home.vision.process.pid, 1200, 40):
        yield


def test_a_frame_at_both_its_limits_is_stored(pendant):
    frame = encode(picture_of(COFFEE).resize((3464, 2309))).ljust(limits.FRAME_BYTES, b"\0")
    assert pendant.send(frame, pendant.backlog_headers(now_ms())).json()["stored"] is True


def test_a_photo_at_both_its_limits_is_seen(home):
    photo = encode(picture_of(COFFEE).resize((17_748, 11_832), Image.Resampling.NEAREST))
    seen = home.loci.send_photo(photo.ljust(limits.PHOTO_BYTES, b"\0")).json()
    assert "cup" in [thing["name"] for thing in seen["things"]]


def test_a_report_at_both_its_limits_is_stored(home):
    found = [{"label": f"jar {n}"} for n in range(limits.REPORT_DETECTIONS)]
    body = json.dumps({"place": "larder", "detections": found}).ljust(limits.REPORT_BYTES)
    assert len(home.api.http.post(DETECTIONS, content=body).json()["things"]) == len(found)


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(("path", "limit"), [(FRAMES, 2), (PHOTOS, 64), (DETECTIONS, 4)])
def test_an_endless_body_is_refused(home, pendant, path, limit, packed):
    token = pendant.token if path == FRAMES else home.api.token
    piece, opening, headers = bytes(65_536), b"", []
    if packed:  # Each piece of 64 kB unpacks to 64 MiB.
        packer, headers = zlib.compressobj(wbits=31), ["Content-Encoding: gzip"]
        opening = packer.compress(CUP) + packer.flush(zlib.Z_FULL_FLUSH)
        piece = (packer.compress(bytes(limits.MIB)) + packer.flush(zlib.Z_FULL_FLUSH)) * 64
    with capped(home.ha.process.pid, 300, 4):
        status, refusal = refusal_of_endless(home.ha.port, path, token, piece, opening, headers)
        assert home.api.get("/api/")
    assert (status, json.loads(refusal)["error"]) == (413, "too_large")
    assert f"limit of {limit} MiB" in refusal


def test_a_small_image_that_is_expensive_to_read_is_refused(home, pendant):
    for file, cause in bombs(limits.FRAME_BYTES).values():
        for reply in (pendant.send(file), home.loci.send_photo(file)):
            assert re.search(cause, reply.json()["message"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"[" * limits.REPORT_BYTES, "not JSON"),
        (b'{"detections": %b%b}' % (b"[" * 5000, b"]" * 5000), "must be a JSON object"),
        (b'{"detections": [%b{}]}' % (b"{}," * FAR_ABOVE), "limit of 100"),
        (b'{"detections": [], "width": %b}' % (b"9" * FAR_ABOVE), "not JSON"),
    ],
    ids=["unclosed", "deep", "long", "digits"],
)
def test_a_report_far_over_a_limit_is_refused(home, body, cause):
    assert cause in home.api.http.post(DETECTIONS, content=body).json()["message"]


def test_a_flood_of_live_frames_is_told_the_limit(pendant):
    frame = encode(Image.new("L", (64, 48)))
    replies = (pendant.send(frame) for _ in range(1000))
    refused = next(reply for reply in replies if reply.status_code != 202)
    assert (refused.status_code, refused.json()["error"]) == (429, "too_fast")
    assert "10" in refused.json()["message"]


def action(name, field, **others):
    def call(api, text):
        data = {field: text, **others}
        return api.command(
            "call_service", domain="loci", service=name, service_data=data, return_response=True
        )

    return call


def card(name, field, **others):
    return lambda api, text: api.command(f"loci/{name}", **{field: text}, **others)


def tool(name, field, **others):
    def call(api, text):
        if api.entry("mcp_server") is None:
            api.flow({"handler": "mcp_server"}, {})
        call = {"name": f"loci__{name}", "arguments": {field: text, **others}}
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        reply = api.http.post("/api/mcp", json=request, headers={"Accept": "application/json"})
        if "error" in (result := json.loads(reply.json()["result"]["content"][0]["text"])):
            raise HarnessError(result["message"])

    return call


def report(field):
    def call(api, text):
        named = {"place": "shed", "label": "rake", field: text}
        api.post(DETECTIONS, {"detections": [{"label": named.pop("label")}], **named})

    return call


NAME, NOTE = (
    (limits.TEXT_CHARACTERS, "(limit of|up to) 500"),
    (limits.NOTE_BYTES, "16,?000 bytes|16 kB"),
)
DOORS = {
    "ask": (action("ask", "text"), *NAME),
    "find": (action("find", "thing"), *NAME),
    "put a thing": (action("put", "thing", place="hall"), *NAME),
    "put in a place": (action("put", "place", thing="keys"), *NAME),
    "changes": (action("changes", "place"), *NAME),
    "forget a thing": (action("forget", "thing"), *NAME),
    "forget a place": (action("forget", "place"), *NAME),
    "remember": (action("remember", "text"), *NOTE),
    "remember on a thing": (action("remember", "thing", text="It sticks."), *NAME),
    "remember at a place": (action("remember", "place", text="It is damp."), *NAME),
    "recall": (action("recall", "query"), *NAME),
    "card ask": (card("ask", "text"), *NAME),
    "card search": (card("search_notes", "text"), *NAME),
    "card note": (card("add_note", "content"), *NOTE),
    "tool find": (tool("find", "thing"), *NAME),
    "tool put": (tool("put", "place", thing="keys"), *NAME),
    "tool recall": (tool("recall", "query"), *NAME),
    "tool remember": (tool("remember", "content"), *NOTE),
    **{f"report {field}": (report(field), *NAME) for field in ("label", "place", "source")},
}


@pytest.mark.parametrize("door", DOORS)
def test_text_is_taken_at_its_limit_and_refused_by_name_above(home, door):
    call, most, named = DOORS[door]
    call(home.api, ("old tin " * most)[: most - 1] + "x")
    for length in (most + 1, FAR_ABOVE):
        with pytest.raises(HarnessError, match=named) as refused:
            call(home.api, ("old tin " * length)[: length - 1] + "x")
        assert len(str(refused.value)) < 1000


@pytest.mark.parametrize("agent", ["conversation.home_assistant", "conversation.loci"])
@pytest.mark.parametrize("length", [499, 5000])
def test_assist_answers_the_dearest_sentences(home, agent, length):
    for opening, unit in (("where is ", "my "), ("I put my ", "cup in the "), ("forget ", "a")):
        assert home.api.ask((opening + unit * length)[: length - 5] + " hall", agent_id=agent)

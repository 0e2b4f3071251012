"""Whatever is sent, the answer is a result or a refusal in words, and the log stays clean."""

import gzip
import http.client
import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import HarnessError
from harness.process import LOOPBACK
from loci_core.ingest import stamps
from loci_core.pendants import pendant
from tests.core.survey import report
from tests.fake_vision import image
from tests.fuzzing import ODD_TEXTS, changed, mutated, seeded
from tests.system.support import now_ms

HEADERS = [
    name
    for module in (stamps, pendant)
    for name in vars(module).values()
    if isinstance(name, str) and name.startswith("X-Loci-")
]
PENDANTS = ["POST frames", "POST status", "POST ask", "GET pack", "GET pack/", "GET announcements/"]
USERS = {
    "POST photos": ["place", "taken_at", "teach_thing", "teach_place", "space", "other"],
    "GET tags.pdf": ["paper", "first", "count"],
    "GET stickers.svg": ["paper"],
    **{route: ["a"] for route in ("GET pictures/", "GET changes/", "GET cameras/", "PUT ")},
}
ENDINGS = {"GET changes/": "/picture", "GET cameras/": "/grid"}
TIMES = [
    *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2026-03-29T02:30:00"),
    *("0001-01-01 00:00:00", "9999-12-31 23:59:59", "2020-01-01T00:00Z"),
]
TEXTS = st.lists(st.sampled_from([*ODD_TEXTS, *TIMES]), min_size=1, max_size=2).map("".join)
NUMBERS = st.sampled_from([0, 1, 1, 100, 2**31, 2**32, 10**12, 10**18 - 1, now_ms()]).map(str)
BYTES = (NUMBERS | NUMBERS | TEXTS).map(str.encode) | st.sampled_from([b"\xff", b"\xed\xa0\x80"])
DARK = image(spread=0)
IMAGES = st.just(DARK) | st.one_of(*(mutated(image(kind=k), 200) for k in ("JPEG", "PNG", "WEBP")))
LAST = {"place": "hall", "since": TIMES[-1]}
ACTIONS = {
    "ask": {"text": "where is my cup", "conversation_id": "one"},
    "find": {"thing": "cup"},
    "put": {"thing": "cup", "place": "hall", "space": "household"},
    "changes": LAST,
    "forget": {"thing": "pen", **LAST, "until": TIMES[-1]},
    "remember": {"text": "It sticks.", "thing": "door", "place": "hall", "question": "Why?"},
    "recall": {"query": "door"},
    "assign_tag": {"tag": 3, "place": "hall", "door_distance": "15 cm", "height": "140 cm"},
    "unassign_tag": {"tag": 3},
    "print_tags": {"paper": "a4", "first": 0, "count": 1},
    "report": report(),
}
COMMANDS = {
    "history": {"thing": "cup"},
    "retract": {"thing": "cup", "stay": 1},
    "rename": {"thing": "cup", "name": "cup", "merge": False},
    "note": {"note": "a"},
    "delete_note": {"note": "a"},
    "search_notes": {"text": "door"},
    "add_note": {"content": "It creaks.", "thing": "door", "place": "hall", "question": "Why?"},
    "edit_note": {"title": "Door", "thing": "door", "claims": [{"text": "Oil", "confidence": 1}]},
}


def send(home, token, route, rest="", headers=None, body=None):
    """Unlike httpx, this sends any bytes in a header."""
    method, path = route.split(" ")
    link = http.client.HTTPConnection(LOOPBACK, home.ha.port, timeout=120)
    given = {k: v.translate(None, b"\0\n") for k, v in (headers or {}).items()}
    try:
        given["Authorization"] = f"Bearer {token}"
        link.request(method, f"/api/loci/v1/{path}{rest}", body, given)
        reply = link.getresponse()
        answer = reply.read()
    finally:
        link.close()
    if reply.status >= 400:
        assert reply.status != 500, answer
        assert {"error", "message"} <= json.loads(answer).keys()
        assert len(answer) < 1000


def in_path(value):
    """Home Assistant's own filter refuses the rest before any route sees it."""
    return quote(value.translate(None, b"\n<"), safe="")


@pytest.fixture(scope="module")
def token(home):
    return home.loci.add_pendant("Fuzzed").token


@seeded(150)
@given(st.sampled_from(PENDANTS), BYTES, st.dictionaries(st.sampled_from(HEADERS), BYTES), IMAGES)
def test_a_pendants_routes(home, token, route, name, headers, body):
    rest = in_path(name) if route.endswith("/") else ""
    headers = {"X-Loci-Boot": b"a", "X-Loci-Seq": b"1"} | dict(list(headers.items())[:4])
    send(home, token, route, rest, headers, body if route.startswith("POST") else None)


@seeded(80)
@given(st.sampled_from(list(USERS)), BYTES, st.data())
def test_a_users_routes(home, route, name, data):
    query = data.draw(st.dictionaries(st.sampled_from(USERS[route]), BYTES, max_size=2))
    rest = in_path(name) + ENDINGS.get(route, "") if route[-1] in "/ " else ""
    rest += "?" + "&".join(f"{key}={in_path(value)}" for key, value in query.items())
    body = data.draw(IMAGES) if route.startswith("POST") else None
    send(home, home.api.token, route, rest, body=body)


@seeded(100)
@given(changed(report()).map(json.dumps).map(str.encode) | mutated(json.dumps(report()).encode()))
def test_reports(home, body):
    send(home, home.api.token, "POST detections", body=body)


@seeded(20)
@given(mutated(gzip.compress(json.dumps(report()).encode() + b" " * 300_000, mtime=0)))
def test_compressed_reports(home, body):
    send(home, home.api.token, "POST detections", "", {"Content-Encoding": b"gzip"}, body)


def odd(usual):
    """What Home Assistant's own JSON parser lets through."""

    def is_strict(fields):
        text = json.dumps(fields)
        return not any(part in text for part in ("NaN", "Infinity", "\\ud800", "0" * 400))

    texts = st.dictionaries(st.sampled_from(list(usual)), TEXTS, max_size=2)
    return changed(usual).filter(is_strict) | texts.map(usual.__or__)


def command(home, kind, **fields):
    try:
        home.api.command(kind, **fields)
    except HarnessError as error:
        refusal = str(error)
    else:
        return
    assert "unknown_error" not in refusal


@seeded(120)
@given(st.sampled_from(list(ACTIONS)), st.data())
def test_actions(home, name, data):
    fields = {"service_data": data.draw(odd(ACTIONS[name])), "return_response": "un" not in name}
    command(home, "call_service", domain="loci", service=name, **fields)


@pytest.fixture(scope="module")
def note(home):
    return home.api.command("loci/add_note", content="The gate sags.")["id"]


@seeded(80)
@given(st.sampled_from(list(COMMANDS)), st.data())
def test_the_cards_commands(home, note, name, data):
    home.loci.put("cup", "hall")
    edited = {"note": note} if name == "edit_note" else {}
    command(home, f"loci/{name}", **data.draw(odd(COMMANDS[name])), **edited)

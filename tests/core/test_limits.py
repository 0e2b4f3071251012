"""The limits at the command line, in the tools and in the library: at each, and far above it."""

import json
import os
import re
import signal
import unicodedata

import pytest

from loci_core import limits
from loci_core.assistant.conversation import Speaker
from loci_core.db.clients import LocalLociClient
from loci_core.db.state import WorldState
from loci_core.errors import BadInputError
from loci_core.ingest.stamps import BOOT, frame_stamp
from loci_core.positions.sheet import check_sheet
from loci_core.privacy.audience import EVERYONE
from loci_core.tools.catalogue import TOOLS
from loci_core.tools.tool import Caller
from tests.caps import capped
from tests.core import observing, survey
from tests.core.commands import Terminal
from tests.core.home import CUP, START_MS, Home


@pytest.fixture(autouse=True)
def caps():
    before = signal.signal(signal.SIGXCPU, lambda *_: pytest.fail("It took too long."))
    with capped(os.getpid(), 500, 15):
        yield
    signal.signal(signal.SIGXCPU, before)


@pytest.fixture
def loci(tmp_path):
    return Terminal(tmp_path)


def words(length):
    return ("old tin " * (length // 8 + 1))[: length - 1] + "x"


def nested(levels):
    value = {}
    for _ in range(levels - 1):
        value = {"a": value}
    return value


def insert(**fields):
    with LocalLociClient(vector_size=len(fields.setdefault("vector", [1.0]))) as client:
        client.insert(WorldState(x=0, y=0, z=0, timestamp_ms=START_MS, **fields))


def report(home, **changes):
    survey.send(home, survey.report(**changes))


CALLS = {
    "METADATA_BYTES": lambda _, n: insert(metadata={"a": "x" * (n - len('{"a":""}'))}),
    "METADATA_LEVELS": lambda _, n: insert(metadata=nested(n)),
    "STORE_NAME_CHARACTERS": lambda _, n: insert(scene_id=words(n)),
    "VECTOR_SIZE": lambda _, n: insert(vector=[1.0] * n),
    "BOOT_ID_CHARACTERS": lambda home, n: frame_stamp({BOOT: "b" * n}, home.now_ms),
    "SHEET_TAGS": lambda _, n: check_sheet("a4", 0, n),
    "REPORT_TAGS": lambda home, n: report(home, tags=[survey.tag()] * n),
    "DEPTH_METRES": lambda home, n: report(home, detections=[survey.cup() | {"depth": n}]),
}


def names(limit):
    return rf"\b({limit}|{limit:,})\b"


@pytest.mark.parametrize("name", CALLS)
def test_the_library_takes_each_limit_and_names_it_above(home, name):
    most = getattr(limits, name)
    CALLS[name](home, most)
    for size in (most + 1, 300_000):
        with pytest.raises(BadInputError, match=names(most)):
            CALLS[name](home, size)


def lesson(object_id, claims):
    claims = [{"text": f"Step {n}", "confidence": 1} for n in range(claims)]
    return {"object_id": object_id, "title": "Steps", "claims": claims, "save": True}


ARGUMENTS = {
    "NOTE_BYTES": lambda _, n: ("remember", {"content": words(n)}),
    "METADATA_LEVELS": lambda _, n: ("remember", {"content": "It sticks.", "metadata": nested(n)}),
    "NOTE_CLAIMS": lambda object_id, n: ("commit", lesson(object_id, n)),
    "OBJECT_CHARACTERS": lambda _, n: ("observe", observing.VALVE | {"description": words(n)}),
    "RECALL_RESULTS": lambda _, n: ("recall", {"query": "tin", "max_results": n}),
}


@pytest.mark.parametrize("name", ARGUMENTS)
async def test_a_tool_takes_each_limit_and_names_it_above(home, name):
    most, object_id = getattr(limits, name), observing.observe(home.core.objects())
    for size in (most, most + 1, 100_000):
        tool, arguments = ARGUMENTS[name](object_id, size)
        result, failed = await TOOLS[tool].call(Caller(home.core, EVERYONE), arguments)
        assert failed == (size > most), result
        assert not failed or re.search(names(most), result["message"])


@pytest.mark.parametrize("command", [("put", "keys"), ("ask", "where is my"), ("search",)])
def test_a_command_takes_a_text_at_the_limit_and_names_it_above(loci, command):
    loci("put", "cup", "hall")
    room = limits.TEXT_CHARACTERS - (len("where is my ") if command[0] == "ask" else 0)
    loci(*command, "x" * room)
    for length in (room + 1, 100_000):
        assert "limit of 500" in loci(*command, "x" * length, code=1)


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [(("import", "/dev/zero"), "32 MiB"), (("ask", "hello", "--config", "/dev/zero"), "1 MiB")],
)
def test_an_endless_file_is_refused(loci, arguments, limit):
    assert limit in loci(*arguments, code=1)


@pytest.mark.parametrize("name", ["family \U0001f468\u200d\U0001f469 mug", "\u200emug"])
def test_a_report_takes_the_names_that_a_phone_types(home, name):
    report(home, place="hall", detections=[{"label": name}])
    assert home.find(name)["status"] == "found"


def test_a_conversations_id_of_any_length_is_kept_small():
    one, two = (Speaker(words(1_000_000) + end).conversation_key for end in "12")
    assert one != two
    assert len(one) < 200


@pytest.fixture
def exported(loci, tmp_path):
    home = Home(loci.store)
    with home.core:
        home.core.put("José's keys", "café drawer")
        home.photo("kitchen", CUP)
    loci("export", file := tmp_path / "export")
    return file


def test_a_whole_export_saved_with_its_accents_apart_gives_the_same_answers(loci, exported):
    records = (json.loads(line) for line in exported.read_text().splitlines())
    text = "\n".join(json.dumps(record, ensure_ascii=False) for record in records)
    exported.write_text(unicodedata.normalize("NFD", text), "utf-8")
    fresh = "--store", exported.with_name("fresh.db")
    loci("import", exported, *fresh)
    assert loci("ask", "where are José's keys", *fresh) == loci("ask", "where are José's keys")


def test_an_export_with_a_stay_that_cannot_be_read_is_refused(loci, exported):
    exported.write_text(exported.read_text().replace(r"\"sure\"", r"\"certain\""))
    printed = loci("import", exported, "--store", exported.with_name("fresh.db"), code=1)
    assert "of stays: its evidence cannot be read" in printed

"""The tools, called directly. tests/assistants.py has the visit that the servers are given."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loci_core.model import Position, Source, SourceKind
from loci_core.notes.indexing import VisionEmbedder
from loci_core.privacy.audience import EVERYONE, Audience
from loci_core.settings import Preferences
from loci_core.tools.catalogue import TOOLS
from loci_core.tools.things import CHANGES_GIVEN
from loci_core.tools.tool import Caller
from loci_core.vision.client import VisionClient
from tests.assistants import FILTER, LESSON
from tests.core.home import CUP, START_MS, Home

HERE = {"x": 0.1, "y": 0.1, "z": 0}
FAR = {"x": 0.9, "y": 0.9, "z": 0}


class Model:
    def __init__(self, home, audience=EVERYONE, embedder=None):
        self.caller = Caller(home.core, audience, embedder)

    async def __call__(self, tool, **arguments):
        data, failed = await TOOLS[tool].call(self.caller, arguments)
        assert not failed, data
        return json.loads(json.dumps(data, allow_nan=False))

    async def refusal(self, tool, **arguments):
        data, failed = await TOOLS[tool].call(self.caller, arguments)
        assert failed, data
        return data["message"]


@pytest.fixture
def call(home):
    return Model(home)


def dump(home):
    with home.core.store.database.reading() as sql:
        return list(sql.iterdump())


async def test_blanks_and_stringified_values_are_taken(call):
    loose = {"material": "Paper or fiber", "visible_verbatim_text": None, "user_label": " "}
    object_id = (await call("observe", **FILTER | loose))["object_id"]
    claims = '[{"text": "Fits", "confidence": "0.5"}, null]'
    saved = await call("commit", object_id=object_id, title=2026, claims=claims, save="True")
    assert saved["lesson"]["claims"] == [{"text": "Fits", "confidence": 0.5}]
    filled = dict.fromkeys(TOOLS["remember"].parameters) | {"vector": [], "x": 0}
    note = await call("remember", **filled | {"content": "Tea", "metadata": '{"a": null}'})
    [whole] = (await call("recall", ids=note["id"], query=""))["results"]
    assert (whole["type"], whole["metadata"]) == ("semantic", {"a": None})
    assert len((await call("recall", query="tea fits", limit="1", vector=[]))["results"]) == 1


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("observe", FILTER | {"material": "steel"}, "mean metal_chrome_or_steel\\? .* glass,"),
        ("observe", FILTER | {"mounting": None}, "mounting is missing. Use one of: wall_mounted"),
        ("observe", FILTER | {"visible_tag_code": "K94C"}, "K94"),
        ("observe", FILTER | {"space": "attic"}, "Use household"),
        ("commit", {"object_id": "a", "title": "b"}, "save is missing"),
        ("commit", {"object_id": "a", "title": "b", "save": "no"}, "save must be true or false"),
        (
            "commit",
            {"claims": [{"text": "a", "confidence": 90}]},
            r"claims\[0\].confidence .* to 1",
        ),
        ("commit", {"claims": ["a"]}, "an object of text, confidence"),
        ("put", {"thnig": "cup"}, "Did you mean thing"),
        ("find", {"thing": "x" * 501}, "limit of 500"),
        ("find", {"thing": "a\ud800"}, "not text"),
        ("changes", {"since": "yesterday"}, "It is now 2026-03-04T16:57:00-05:00"),
        ("novelty", {"content": "\U0001f511"}, "cannot compare"),
        ("remember", {"content": "a", "metadata": {"sim": [10**19]}}, "Give it as text"),
        ("remember", {"type": "entity"}, "content is missing"),
        ("remember", {"content": "a" * 20_000}, "limit"),
        (
            "remember",
            {"content": "a", "vector": [1], **HERE},
            "vector cannot be given with content",
        ),
        ("remember", {"vector": [1], "x": 0}, "y and z did not come"),
        ("remember", {"vector": [1, None], **HERE}, r"vector\[1\] must be a number"),
        ("remember", {"vector": [0, 0], **HERE}, "vector"),
        ("recall", {"query": "a", "max_results": 2.5}, "whole number from 1 to 50"),
        ("recall", {"query": "a", "time_start_ms": 5}, "cannot be given with time_start_ms"),
        ("recall", {"summary_only": True}, "Give a query"),
        ("novelty", {"content": "a"}, "recall still searches by keyword"),
        ("forget", {"thing": "", "place": None, "everything": False}, "Say what to forget"),
        ("forget", {"thing": "cup", "everything": True}, "cannot be given with thing"),
        ("forget", {"note_id": "a", "thing": "cup"}, "cannot be given with thing"),
        ("forget", {"since": "2026-03-02", "until": "2026-03-01"}, "later than until"),
        ("list_spaces", {"all": True}, "There are none"),
    ],
)
async def test_a_bad_call_says_what_is_valid_and_stores_nothing(home, call, tool, arguments, cause):
    before = dump(home)
    assert re.search(cause, await call.refusal(tool, **arguments))
    assert dump(home) == before


VALUES = st.recursive(
    st.sampled_from(["cup", "entity", "glass", "K94B", "0001-01-01", "9999-12-31", 1, 0.5, 10**400])
    | st.none()
    | st.booleans()
    | st.floats()
    | st.text(st.characters(), max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)
VALID = {
    "find": {"thing": "cup"},
    "put": {"thing": "cup", "place": "hall"},
    "observe": FILTER,
    "commit": {"object_id": "thing:cup", "save": True, **LESSON},
    "remember": {"content": "Tea"},
    "relate": {"subject_id": "a", "predicate": "b", "object_id": "c"},
}


@pytest.mark.parametrize("name", TOOLS)
async def test_whatever_is_sent_the_result_is_json(call, name):
    tool, sent = TOOLS[name], []

    @settings(max_examples=25, derandomize=True, deadline=None, database=None)
    @given(st.dictionaries(st.sampled_from([*tool.parameters, "other"]), VALUES, max_size=2))
    def collect(arguments):
        sent.append(VALID.get(name, {}) | arguments)

    collect()
    for arguments in sent:
        data, failed = await tool.call(call.caller, arguments)
        assert failed == ("error" in data)
        assert b"data_notice" in json.dumps(data, ensure_ascii=False, allow_nan=False).encode()


async def test_a_read_only_tool_changes_nothing_but_a_notes_use(home, call):
    object_id = (await call("observe", **FILTER))["object_id"]
    await call("commit", object_id=object_id, save=True, **LESSON)
    before = dump(home)
    calls = {
        "find": {"thing": "furnace filter"},
        "contents": {"place": "basement"},
        "ask": {"object_id": object_id},
        "recall": {"query": "blower", "summary_only": True},
        "novelty": {"vector": [1, 2, 3]},
        "trajectory": {"thing": "furnace filter"},
    }
    for name in (name for name, tool in TOOLS.items() if tool.read_only):
        await call(name, **calls.get(name, {}))
    assert dump(home) == before


@pytest.mark.parametrize(
    "wide",
    [{"everything": True}, {"since": "1970-01-01"}, {"until": "2026-03-04"}, {"thing": "keys"}],
    ids=str,
)
async def test_a_wide_forgetting_needs_its_own_fresh_confirmation(home, call, wide):
    await call("remember", content="The spare keys are with the neighbour")
    asked = await call("forget", **wide)
    assert (asked["status"], asked["notes_at_stake"]) == ("needs_confirm", 1)
    of_another_scope = (await call("forget", place="shed"))["confirmation"]
    of_another_caller = (await Model(home, Audience.of("x"))("forget", **wide))["confirmation"]
    for wrong in ("yes", of_another_scope, of_another_caller):
        assert (await call("forget", **wide, confirmation=wrong))["status"] == "needs_confirm"
    home.wait(minutes=10)
    asked = await call("forget", **wide, confirmation=asked["confirmation"])
    assert (asked["status"], asked["notes_at_stake"]) == ("needs_confirm", 1)
    home.wait(minutes=4)
    assert (await call("forget", **wide, confirmation=asked["confirmation"]))["notes"] == 1
    await call("remember", content="The spare keys are under the mat")
    again = await call("forget", **wide, confirmation=asked["confirmation"])
    assert again["status"] == "needs_confirm"


@pytest.mark.parametrize("thing", ["old faithful", "pill bottle"])
async def test_notes_that_go_under_another_name_are_asked_about_too(call, thing):
    observed = await call("observe", **FILTER, user_label="old faithful")
    await call("commit", object_id=observed["object_id"], save=True, **LESSON)
    await call("remember", content="Take two pills at night")
    asked = await call("forget", thing=thing)
    assert (asked["status"], asked["notes_at_stake"]) == ("needs_confirm", 1)
    assert (await call("forget", thing=thing, confirmation=asked["confirmation"]))["notes"] == 1


@pytest.mark.parametrize("label_is_private", [True, False])
async def test_a_label_is_forgotten_in_just_the_spaces_that_know_it(home, call, label_is_private):
    private = Model(home, Audience.of("mum"))
    object_id = (await call("observe", **FILTER))["object_id"]
    for each in (call, private):
        await each("commit", object_id=object_id, save=True, **LESSON)
    labeller, forgetter = (private, call) if label_is_private else (call, private)
    await labeller("observe", **FILTER, user_label="old faithful")
    asked = await forgetter("forget", thing="old faithful")
    assert asked.get("notes_at_stake") == (None if label_is_private else 2)
    await forgetter("forget", thing="old faithful", confirmation=asked.get("confirmation"))
    stats = await private("memory_stats")
    assert (stats["notes"], stats["objects"]) == ((2, 1) if label_is_private else (0, 0))


async def test_one_note_object_or_bare_thing_goes_at_once(call):
    await call("put", thing="hat", place="peg")
    assert (await call("forget", thing="hat"))["stays"] == 1
    await call("forget", object_id=(await call("observe", **FILTER))["object_id"])
    await call("remember", content="Bins go out on Monday")
    await call("forget", note_id=(await call("remember", content="Tea, no sugar"))["id"])
    stats = await call("memory_stats")
    assert (stats["notes"], stats["objects"]) == (1, 0)


async def test_a_private_caller_cannot_write_to_the_household(home):
    private = Model(home, Audience.of("mum"))
    assert "Use mum." in await private.refusal("remember", content="a", space="household")
    assert (await private("remember", content="a"))["space"] == "mum"


async def test_notes_are_pinned_superseded_and_related(call):
    first = await call("remember", content="Bleed it yearly", type="procedural", thing="radiator")
    second = await call("remember", content="Bleed it monthly", supersedes=first["id"])
    [found] = (await call("recall", query="radiator"))["results"]
    assert (found["id"], found["type"], found["thing"]) == (second["id"], "procedural", "radiator")
    ids = [(await call("remember", content=name, type="entity"))["id"] for name in ("Rex", "Vet")]
    link = {"subject_id": ids[0], "predicate": "is seen by", "object_id": ids[1]}
    assert (await call("relate", **link))["object"] == "Vet"
    assert (await call("relate", **link, remove=True))["removed"]
    assert (await call("memory_stats"))["relations"] == 0


async def test_novelty_of_words(home, vision):
    vision.sentence_model = "fake"
    call = Model(home, embedder=VisionEmbedder(VisionClient("127.0.0.1", vision.port)))
    assert (await call("novelty", content="bins go out"))["novelty"] == 1
    note = await call("remember", content="bins go out")
    known, new = [await call("novelty", content=text) for text in ("bins go out", "purple zebra")]
    assert known["novelty"] < 0.01 < 0.5 < new["novelty"]
    assert known["nearest"][0]["id"] == note["id"]


async def test_a_lesson_and_a_correction_have_their_vectors_at_once(home, vision):
    vision.sentence_model = "fake"
    call = Model(home, embedder=VisionEmbedder(VisionClient("127.0.0.1", vision.port)))
    object_id = (await call("observe", **FILTER))["object_id"]
    saved = await call("commit", object_id=object_id, save=True, **LESSON)
    assert (await call("memory_stats"))["embedded"] == {"fake": 1}
    await call("remember", content="It points away", supersedes=saved["lesson_id"])
    assert (await call("memory_stats"))["embedded"] == {"fake": 1}


async def test_a_thing_with_no_place_is_given_the_notes_that_mention_it(home, call):
    note = await call("remember", content="The spare key is under the flowerpot")
    await Model(home, Audience.of("mum"))("remember", content="Another spare key is in my coat")
    assert [each["id"] for each in (await call("find", thing="spare key"))["notes"]] == [note["id"]]
    assert "notes" not in await call("find", thing="car key")
    await call("forget", id=note["id"])
    assert "notes" not in await call("find", thing="spare key")


async def test_a_things_trajectory_is_its_places_in_order(home, call):
    for place in ("hall", "car", "loft"):
        await call("put", thing="passport", place=place)
        home.wait(minutes=1)
    home.photo("kitchen", CUP)
    stays = (await call("trajectory", thing="my passport"))["stays"]
    assert [(stay["place"], stay["may_be_another"]) for stay in stays] == [
        (place, False) for place in ("hall", "car", "loft")
    ]
    assert stays[0]["last_seen"] == "2026-03-04T16:57:00-05:00"
    [cup] = (await call("trajectory", thing="mug"))["stays"]
    assert (cup["place"], cup["may_be_another"]) == ("kitchen", True)
    assert (await call("trajectory", thing="laptop"))["stays"] == []


async def test_changes_are_capped_filtered_and_kept_to_their_space(home, call):
    for step in range(CHANGES_GIVEN + 3):
        cup = replace(CUP, position=Position(1 + 2 * (step % 2), 0, 1, 0.1, 1))
        home.show(cup, place="kitchen", source=Source(SourceKind.DETECTOR, "depth"), space="mum")
        home.wait(minutes=20)
    member = Model(home, Audience.of("mum"))
    listed = await member("changes", place="the kitchen")
    newest = listed["changes"][0]
    assert (len(listed["changes"]), listed["left_out"]) == (CHANGES_GIVEN, 2)
    assert newest["speech"] == "Your cup has moved about 2 metres in the kitchen."
    local_time = newest["at"].removesuffix("-05:00")
    assert (await member("changes", since=local_time))["changes"] == [newest]
    assert (await member("changes", place="hall"))["changes"] == []
    assert (await call("changes"))["changes"] == []


async def test_world_states_by_vector_place_time_and_scene(home, call):
    async def recalled(**criteria):
        return [each["id"] for each in (await call("recall", **criteria))["results"]]

    ids = []
    for vector, where, scene in [([1, 0], HERE, "a"), ([1, 1], FAR, "a"), ([0, 1, 0], HERE, "b")]:
        ids.append((await call("remember", vector=vector, **where, scene_id=scene))["id"])
        home.wait(seconds=1)
    assert await recalled(vector=[0, 1]) == [ids[1], ids[0]]
    assert await recalled(**HERE) == [ids[2], ids[0]]
    assert await recalled(**HERE, radius=1, limit=2) == [ids[2], ids[1]]
    assert await recalled(time_end_ms=START_MS + 1000, scene_id="a") == [ids[1], ids[0]]
    assert await recalled(vector=[1, 2, 3, 4]) == []
    assert (await call("novelty", vector=[1, 0]))["novelty"] == 0
    assert (await call("novelty", vector=[1, 0], **FAR))["novelty"] == pytest.approx(0.2929)
    walked = await call("trajectory", state_id=ids[0], steps_back=0)
    assert [state["id"] for state in walked["states"]] == ids[:2]


async def test_world_states_are_forgotten_by_time_and_by_the_retention(tmp_path):
    home = Home(tmp_path / "memory.db")
    call = Model(home)
    with home.core:
        for label in ("aardvark", "bandicoot", "capybara"):
            home.wait(days=2)
            await call("remember", vector=[1], **HERE, metadata={"label": label})
        assert home.core.forget("cup").sightings == 0
        assert home.core.forget(since_ms=home.now_ms).sightings == 1
        assert b"capybara" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())
        home.core.set_preferences(Preferences(retention_days=3))
        home.core.tidy_up()
        [left] = (await call("recall", **HERE))["results"]
        assert left["metadata"] == {"label": "bandicoot"}


def test_the_docs_list_each_tool_with_its_parameters():
    page = (Path(__file__).parents[3] / "docs/reference/tools.md").read_text()
    rows = "\n".join(line for line in page.splitlines() if line.startswith("| `"))
    for name, tool in TOOLS.items():
        documented = "".join(re.findall(rf"^\| `{name}` \|.*", rows, re.MULTILINE))
        assert documented, name
        assert [each for each in tool.parameters if f"`{each}`" not in documented] == [], name

"""Any sentence gets a reply, and any answer from vision is used or is called its fault."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from wyoming.event import Event

from loci_core import limits
from loci_core.assistant.conversation import LookOutcome
from loci_core.assistant.vocabulary import send_names
from loci_core.errors import BadInputError
from loci_core.vision.client import VisionClient, VisionDownError
from loci_core.vision.view import VisionRequest
from tests.core import observing, reading
from tests.core.home import BOWL, CUP, PENDANT, PHOTO, Home
from tests.core.survey import assign
from tests.fake_vision import CUP as CUP_ON_THE_WIRE
from tests.fake_vision import FakeVision, image, vector
from tests.fuzzing import ODD_TEXTS, changed, seeded

CORPUS = Path(__file__).parents[3] / "benchmarks/utterances/tuned.jsonl"
SAID = st.sampled_from(
    [json.loads(line)["text"] for line in CORPUS.read_text("utf-8").splitlines()]
) | st.sampled_from(
    [
        *("yes", "no", "undo", "the second one", "next", "it's not there", "delete that note"),
        *("make a note on the boiler: bleed it", "read my notes", "what did the box say"),
    ]
)
ODD_WORDS = st.sampled_from(
    [*ODD_TEXTS, "\ud800", "25:61", "february 30", "99999999999 weeks ago", ", sorry,", "and"]
)


@st.composite
def sentences(draw):
    """Something that people say, with words swapped for odd ones, or repeated up to the limit."""
    words = draw(SAID).split()
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(words)))
        new = draw(ODD_WORDS | SAID).split(" ")[-draw(st.integers(1, 4)) :]
        room = limits.TEXT_CHARACTERS - len(" ".join(words))
        times = draw(st.sampled_from([1, 1, 1, 1, room // (len(" ".join(new)) + 1)]))
        words[at : at + draw(st.integers(0, 1))] = new * times
    return " ".join(words)[: limits.TEXT_CHARACTERS]


@pytest.fixture(scope="module")
def lived_in():
    home = Home()
    with home.core:
        home.photo("kitchen", CUP, BOWL)
        home.teach("Dad's wallet", "hall")
        reading.show(home, "kitchen", *reading.BOX)
        observing.commit(home.core.objects(), observing.observe(home.core.objects()))
        yield home


@seeded(60)
@given(st.lists(sentences(), min_size=3, max_size=3), st.sampled_from([None, "p1"]))
def test_any_conversation_gets_replies_that_can_be_sent(lived_in, said, pendant_id):
    lived_in.watch("hall", CUP)
    for sentence in said:
        lived_in.wait(seconds=5)
        reply = lived_in.ask(sentence, pendant_id=pendant_id)
        reply = reply.look_request.done(LookOutcome()) if reply.look_request else reply
        assert lived_in.core.for_speaking(reply).strip()
        assert json.dumps(reply.as_dict(), ensure_ascii=False).encode()


@seeded(40)
@given(sentences())
@example("where is my cup")
def test_a_sentence_that_is_claimed_from_assist_gets_a_reply(lived_in, sentence):
    assert not lived_in.claims(sentence) or lived_in.hear(sentence)


BOX = CUP_ON_THE_WIRE["box"]
VIEW = {
    "detections": [CUP_ON_THE_WIRE],
    "appearances": [vector("cup")],
    "embedding_model": "model",
    "sure_at": 0.9,
    "width": 640,
    "height": 480,
    "focal_px": 500,
    "scene": vector("hall"),
    "taken_at": "2026-03-04T10:00:00",
    "matches": [{"id": 1, "confidence": 0.8, "strong": True, "box": BOX, "rivals": [2]}],
    "tags": [{"id": 0, "corners": [[100, 100], [200, 100], [200, 200], [100, 200]]}],
    "text": reading.wire("Take 1 tablet"),
    "cpu_ms": {"detect": 5},
}
LESSON = {"signature": "YQ==", "embedding_model": "model", "box": BOX}
LESSON |= {"appearance": vector("cup"), "same_as": [], "may_be": [1]}


async def answered(reply, call):
    async with FakeVision() as vision:
        vision.replies = dict.fromkeys(("look", "learn", "describe"), reply)
        return await call(VisionClient("127.0.0.1", vision.port))


def on_the_wire(kind, data):
    picture = image()
    return json.dumps({"type": kind, "data": data, "payload_length": len(picture)}).encode() + (
        b"\n" + picture
    )


@pytest.mark.filterwarnings("error::RuntimeWarning")
@seeded(80)
@given(changed(VIEW), st.sampled_from([PENDANT, PHOTO]))
@example(VIEW | {"height": None}, PHOTO)
@example(VIEW | {"focal_px": 1e308}, PHOTO)
@example(VIEW | {"tags": [{"id": 0, "corners": [[1e308, 1], [9, 1], [9, 9], [1, 9]]}]}, PHOTO)
def test_any_view_is_stored_or_is_a_fault_of_vision(data, source):
    with suppress(VisionDownError):
        view = asyncio.run(answered(on_the_wire("view", data), lambda v: v.look(b"a", 1)))
        home = Home()
        with home.core:
            home.teach("wallet")
            assign(home)
            for _ in range(2):
                look = home.core.ingest.see(view, home.occasion("hall", source))
            assert json.dumps(look.as_dict(), ensure_ascii=False, allow_nan=False).encode()
            assert home.say("cup")
            assert home.say("wallet")


@seeded(40)
@given(changed(LESSON))
def test_any_example_is_learned_or_refused(data):
    home = Home()
    with home.core, suppress(VisionDownError, BadInputError):
        home.teach("wallet")
        shown = asyncio.run(
            answered(on_the_wire("lesson", data), lambda v: v.learn(b"a", 1, VisionRequest()))
        )
        fields = {
            name: getattr(shown, name) for name in ("example", "problem", "same_as", "may_be")
        }
        assert home.teach("purse", **fields)


@pytest.mark.parametrize("length", ["data_length", "payload_length"])
async def test_a_reply_over_the_limit_is_not_read(vision, length):
    vision.replies["look"] = json.dumps({"type": "view", length: 10**12}).encode() + b"\n"
    with pytest.raises(VisionDownError, match="over the limit of 4 MiB"):
        await VisionClient("127.0.0.1", vision.port).look(b"image", 100)


async def test_a_reply_at_the_limit_is_read(vision):
    data = json.dumps(VIEW).encode().ljust(limits.SERVICE_REPLY_BYTES)
    vision.replies["look"] = b'{"type": "view", "data_length": %d}\n%b' % (len(data), data)
    assert (await VisionClient("127.0.0.1", vision.port).look(b"image", 100)).detections


@pytest.mark.parametrize(
    "reply",
    [b'{"type": "info", "data_length": 1000000000000}\n', b"[" * 60_000 + b"\n", Event("info")],
    ids=["long", "deep", "empty"],
)
async def test_names_are_not_sent_to_a_service_that_answers_nonsense(vision, reply):
    vision.replies["describe"] = reply
    assert not await send_names("127.0.0.1", vision.port, ["keys"], [])

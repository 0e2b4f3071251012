"""Sentence vectors over the wire, and the indexer. tests/vision has the real model."""

import asyncio

import numpy as np
import pytest
from wyoming.event import Event

from loci_core.notes import indexing
from loci_core.notes.indexing import Indexer, VisionEmbedder, embedding_of
from loci_core.notes.model import TextVector
from loci_core.vision.client import VisionClient
from tests.core import reading
from tests.core.notebooks import ANNA
from tests.core.observing import FILTER, observe
from tests.fake_vision import meaning, until

UNIT = meaning("keys")


@pytest.fixture
def embedder(vision):
    vision.sentence_model = "first"
    return VisionEmbedder(VisionClient("127.0.0.1", vision.port))


@pytest.mark.parametrize(
    "reply",
    [
        Event("error", {"code": "bad_request", "text": "Vision does not know the event 'embed'."}),
        Event("error", {"code": "too_large", "text": "Send fewer."}),
        Event("vectors", {"model": "first", "count": 1}),
        Event("vectors", {"model": "first", "count": 2}, UNIT * 2),
        Event("vectors", {"model": "", "count": 1}, UNIT),
        Event("vectors", {"model": "first", "count": 1}, UNIT[:-1]),
        Event("vectors", {"model": "first", "count": 1}, UNIT * 2),
        Event("vectors", {"model": "first", "count": 1}, np.full(384, np.nan, "<f4").tobytes()),
        b"HTTP/1.1 400 Bad Request\r\n",
    ],
)
async def test_an_old_or_faulty_service_gives_no_vectors(vision, embedder, reply):
    vision.replies["embed"] = reply
    assert await embedder.embed(["keys"]) is None
    assert embedder.fault
    vision.replies.clear()
    assert await embedding_of(embedder, "keys") == TextVector("first", UNIT)
    assert embedder.fault is None


async def test_an_absent_service_gives_no_vectors(vision, embedder):
    await vision.stop()
    for each in (embedder, VisionEmbedder(None), None):
        assert await embedding_of(each, "keys") is None
    assert "cannot be reached" in embedder.fault


async def test_a_hung_service_is_waited_for_once_and_not_by_every_caller(
    vision, embedder, monkeypatch
):
    vision.may_embed.clear()
    with monkeypatch.context() as patch:
        patch.setattr(indexing, "WAIT_S", 0.05)
        assert await embedder.embed(["keys"]) is None
    vision.may_embed.set()
    assert await embedder.embed(["wallet"]) is None
    assert "wallet" not in vision.sentences
    later = indexing.time.monotonic() + indexing.REST_S
    monkeypatch.setattr(indexing, "time", type("Later", (), {"monotonic": lambda: later}))
    assert await embedder.embed(["wallet"])


async def test_the_indexer_follows_new_notes_an_outage_and_a_change_of_model(
    home, vision, embedder, monkeypatch
):
    monkeypatch.setattr(indexing, "CHECK_INTERVAL_S", 0.01)
    waiting = home.core.index.count
    await vision.stop()
    for number in range(150):
        home.core.notebook().remember(f"Fuse {number} is spare")
    home.core.notebook(ANNA).remember("The diary is private")
    reading.show(home, "kitchen", *reading.BOARD)
    running = asyncio.create_task(Indexer(home.core.index, embedder).run())
    await asyncio.sleep(0.03)
    assert waiting("first") == 152
    await vision.start()
    await until(lambda: not waiting("first"))
    assert len(vision.sentences) == 152
    vision.sentence_model = "second"
    await until(lambda: not waiting("second"))
    assert running.cancel()


async def test_a_note_edited_while_it_is_embedded_gets_its_new_texts_vector(home, vision, embedder):
    notebook = home.core.notebook()
    note = notebook.remember("alpha").note
    vision.may_embed.clear()
    catching_up = asyncio.create_task(Indexer(home.core.index, embedder).catch_up())
    await until(lambda: vision.sentences)
    notebook.edit(note.id, content="omega")
    vision.may_embed.set()
    assert await catching_up == 1
    [(_, cosine)] = notebook.nearest(TextVector("first", meaning("omega")), 1)
    assert cosine > 0.99


async def test_an_object_observed_without_vision_gets_its_vector_later(home, vision, embedder):
    objects = home.core.objects()
    object_id = observe(objects)
    for vision.sentence_model in ("first", "second"):
        await Indexer(home.core.index, embedder).catch_up()
        due = TextVector(vision.sentence_model, meaning(FILTER["description"]))
        assert objects.get(object_id).embeddings == (due,)

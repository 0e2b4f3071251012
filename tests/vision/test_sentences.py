"""The real sentence model, and how it is served."""

import asyncio
import json
import shutil
from unittest.mock import Mock

import numpy as np
import pytest
from wyoming.client import AsyncTcpClient
from wyoming.event import Event

from loci_core.app import Companion
from loci_core.cli.model import sentence_embedder
from loci_core.notes.indexing import VisionEmbedder
from loci_core.vision.client import VisionClient, VisionDownError
from loci_vision import limits, sentences, server, settings
from loci_vision.common.errors import StartupError
from loci_vision.pipeline import Vision
from tests.core.commands import Terminal
from tests.vision.support import APP, NO_NETWORK, http_server, write_cup_model
from tests.vision.test_server import HeldDetector, ask, hold, look

FILES = "Xenova--all-MiniLM-L6-v2.*"


def embed(*texts):
    return Event("embed", {}, json.dumps(texts).encode())


@pytest.fixture
def detector():
    return HeldDetector()


@pytest.fixture
async def port(detector, real_sentences):
    async with server.listening(Vision("onnx", detector), "127.0.0.1", 0, real_sentences) as port:
        yield port
        detector.free.set()


@pytest.fixture
async def client(port):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        yield client


def test_it_agrees_with_the_models_published_example(real_sentences):
    texts = "The weather is lovely today.", "It's so sunny outside!", "He drove to the stadium."
    lovely, sunny, stadium = map(real_sentences.embed, texts)
    assert lovely.shape == (384,)
    # The cosines of the float model, in the quickstart of sentence-transformers.
    cosines = lovely @ sunny, lovely @ stadium, sunny @ stadium
    assert cosines == pytest.approx((0.666, 0.105, 0.141), abs=0.03)


def test_the_end_of_a_long_text_counts(real_sentences):
    start = "We talked about the weather and the neighbours. " * 30
    question = real_sentences.embed("how to descale the kettle")
    ending = "Descale the kettle with white vinegar, then rinse it twice. " * 10
    assert (
        real_sentences.embed(start + ending) @ question
        > real_sentences.embed(start) @ question + 0.1
    )


async def test_any_text_has_a_vector_whatever_is_sent_with_it(port):
    embedder = VisionEmbedder(VisionClient("127.0.0.1", port))
    odd = ["", " ", "\ud83d", "\0", "[CLS]", "🔑", "鍵は棚の上", "\x01" * 30_000, "x" * 30_000]
    texts = [*odd, *(f"filter {n}" for n in range(limits.TEXTS))]
    embeddings = await embedder.require(texts, 60)
    assert len(embeddings) == len(texts)
    assert await embedder.require(texts[-1:], 60) == embeddings[-1:]
    assert embeddings[0].model == await embedder.model()
    assert embeddings[0].model.startswith("Xenova/all-MiniLM-L6-v2@")


async def test_a_sentence_does_not_wait_for_an_image(detector, client, port):
    await hold(detector, client)
    async with AsyncTcpClient("127.0.0.1", port) as other, asyncio.timeout(60):
        answer = await ask(other, embed("the furnace filter"))
    assert np.linalg.norm(np.frombuffer(answer.payload, "<f4")) == pytest.approx(1)


@pytest.mark.parametrize(
    ("payload", "code"),
    [
        (None, "bad_request"),
        (b"\xff\xfe\xfd", "bad_request"),
        (b'"a text"', "bad_request"),
        (b'["a text", 3]', "bad_request"),
        (b"[" * 100_000, "bad_request"),
        (embed(*["a"] * (limits.TEXTS + 1)).payload, "too_large"),
        (embed("a" * (limits.TEXT_CHARACTERS + 1)).payload, "too_large"),
        (b" " * (limits.TEXTS_BYTES + 1), "too_large"),
    ],
    ids=lambda value: str(value)[:16],
)
async def test_a_bad_request_is_named_and_the_connection_goes_on(client, payload, code):
    assert (await ask(client, Event("embed", {}, payload))).data["code"] == code
    assert (await ask(client, embed("a", "b"))).data["count"] == 2


@pytest.mark.usefixtures("real_sentences")
async def test_sentences_alone_need_no_network_and_no_image_library(start):
    absent = ("cv2", "PIL", "rapidocr", "onnx", "huggingface_hub")
    prelude = f"{NO_NETWORK}sys.modules.update(dict.fromkeys({absent}))"
    service = start("--sentences-only", prelude=prelude).ready()
    assert service.ask("embed", b'["keys"]')["count"] == 1
    assert service.ask("look", look().payload)["code"] == "no_images"
    with pytest.raises(VisionDownError, match="without --sentences-only"):
        await VisionClient("127.0.0.1", service.port).describe()


@pytest.mark.usefixtures("real_vision")
def test_vision_goes_on_without_a_sentence_model_that_cannot_be_fetched(start, tmp_path):
    with http_server(lambda _: (404, {}, b"")) as address:
        hub = {"HF_ENDPOINT": f"http://{address}", "HF_HOME": str(tmp_path / "hub")}
        flags = "--model", write_cup_model(tmp_path / "cup.onnx"), "--sentence-model", "no/such"
        service = start(*flags, env=hub).ready()
    assert "sentences" not in service.ask("describe")
    assert service.ask("embed", b'["keys"]')["code"] == "no_sentences"
    assert "detections" in service.ask("look", look(64).payload)
    assert "Cannot download" in service.log


@pytest.fixture
def models(tmp_path, real_sentences, monkeypatch):
    """A models folder of the test's own, with the sentence model in it."""
    folder = tmp_path / "models"
    folder.mkdir()
    for file in settings.parse([]).models_dir.glob(FILES):
        shutil.copy(file, folder)
    monkeypatch.setenv("LOCI_MODELS_DIR", str(folder))
    return folder


def test_a_damaged_model_is_fetched_again(models, tmp_path, monkeypatch, real_sentences):
    graph, tokenizer = next(models.glob("*.onnx")), next(models.glob("*.json"))
    hub = {sentences.GRAPH: graph, sentences.TOKENIZER: tokenizer}
    hub = {name: shutil.copy(file, tmp_path / file.name) for name, file in hub.items()}
    monkeypatch.setattr(sentences.models, "download", lambda _, file, **__: hub[file])
    graph.write_bytes(graph.read_bytes()[:1000])
    with pytest.raises(StartupError, match="or is damaged"):
        sentences.find(settings.parse(["--sentences-only"]))
    assert sentences.find(settings.parse([])).name == real_sentences.name


async def test_a_model_that_fails_to_load_is_kept_and_tried_again(models, detector, monkeypatch):
    unloaded = sentences.find(settings.parse([]))
    async with (
        server.listening(Vision("onnx", detector), "127.0.0.1", 0, unloaded) as port,
        AsyncTcpClient("127.0.0.1", port) as client,
    ):
        with monkeypatch.context() as patch:
            patch.setattr(sentences.runtime, "open_session", Mock(side_effect=MemoryError))
            assert "MemoryError" in (await ask(client, embed("keys"))).data["text"]
        assert (await ask(client, look())).type == "view"
        assert (await ask(client, embed("keys"))).type == "vectors"


def test_a_folder_can_be_the_model_and_other_files_have_another_name(
    models, tmp_path, real_sentences
):
    folder = tmp_path / "mine"
    (folder / "onnx").mkdir(parents=True)
    next(models.glob("*.onnx")).rename(folder / sentences.GRAPH)
    tokenizer = next(models.glob("*.json")).rename(folder / sentences.TOKENIZER)
    flags = settings.parse(["--sentence-model", str(folder)])
    mine = sentences.find(flags)
    assert (mine.embed("keys") == real_sentences.embed("keys")).all()
    tokenizer.write_bytes(tokenizer.read_bytes() + b"\n")
    assert sentences.find(flags).name != mine.name


async def test_a_command_gets_a_child_or_the_reason_and_prints_nothing(models, capfd, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(APP))
    async with sentence_embedder(None) as embedder:
        assert len(await embedder.embed(["keys"])) == 1
    assert await embedder.embed(["keys"]) is None
    shutil.rmtree(models)
    async with sentence_embedder(None) as embedder:
        assert await embedder.embed(["keys"]) is None
    assert "Run `loci model download`" in embedder.fault
    assert capfd.readouterr() == ("", "")
    assert not models.exists()


@pytest.mark.usefixtures("real_sentences")
def test_the_commands_find_a_note_that_shares_no_word_with_the_query(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(APP))
    loci = Terminal(tmp_path)
    with Companion(loci.store) as companion:
        for text in ("The car needs new tyres before winter", "Bake the loaf for 40 minutes"):
            companion.notebook().remember(text)
    assert "is ready" in loci("model", "download")
    first, *_ = loci("search", "how long does bread stay in an oven", "--json")["results"]
    assert first["content"] == "Bake the loaf for 40 minutes"

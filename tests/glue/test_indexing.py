import pytest

from custom_components.loci.loci_core.notes import indexing
from tests.fake_vision import until


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(indexing, "CHECK_INTERVAL_S", 0.05)


async def test_a_note_gets_its_vector_once_vision_has_a_sentence_model(hass, entry, vision):
    data = entry.runtime_data
    await hass.async_add_executor_job(data.companion.notebook().remember, "Bins go out on Tuesday")
    assert await data.embedder.embed(["bins"]) is None
    assert data.scheduler.available
    vision.sentence_model = "fake"
    await until(lambda: not data.companion.index.count("fake"))
    assert vision.sentences == ["Bins go out on Tuesday"]

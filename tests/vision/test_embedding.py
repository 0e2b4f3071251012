import json

import numpy as np
import pytest
import safetensors.numpy
from PIL import Image

from loci_vision import embedding, settings
from loci_vision.common.errors import StartupError
from tests.vision.support import photo

# What transformers' Dinov2Model gives for the coffee photo at 224x168, each vector at length one:
# the start of the class token and of the patch at row 3, column 11, and that patch's attention.
CLASS_TOKEN = [0.12937, -0.01722, 0.05398, -0.06614, -0.05344, -0.06817]
PATCH_TOKEN = [0.09172, 0.08114, 0.06009, 0.00037, 0.00593, 0.05207]
ATTENTION = [0.001020, 0.001533, 0.000276, 0.003775, 0.002017, 0.002094]

TINY = {
    "embeddings.cls_token": (1, 1, 8),
    "embeddings.position_embeddings": (1, 10, 8),
    "embeddings.patch_embeddings.projection.weight": (8, 3, 14, 14),
    "embeddings.patch_embeddings.projection.bias": (8,),
    **{f"encoder.layer.0.layer_scale{n}.lambda1": (8,) for n in "12"},
    **{
        f"{norm}.{part}": (8,)
        for norm in ("layernorm", "encoder.layer.0.norm1", "encoder.layer.0.norm2")
        for part in ("weight", "bias")
    },
    **{
        f"encoder.layer.0.{dense}.{part}": shape
        for dense in (
            *(f"attention.attention.{to}" for to in ("query", "key", "value")),
            *("attention.output.dense", "mlp.fc1", "mlp.fc2"),
        )
        for part, shape in (("weight", (8, 8)), ("bias", (8,)))
    },
}


def load_default(int8):
    return embedding.load(settings.DEFAULT_EMBEDDING_MODEL, settings.parse([]).models_dir, 1, int8)


@pytest.fixture(scope="module")
def exact():
    return load_default(int8=False)


def write_checkpoint(folder, seed=0, shapes=TINY, **config):
    random = np.random.default_rng(seed)
    weights = {name: random.normal(size=shape).astype(np.float32) for name, shape in shapes.items()}
    folder.mkdir(exist_ok=True)
    safetensors.numpy.save_file(weights, folder / "model.safetensors")
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    (folder / "config.json").write_text(json.dumps(sizes | config))
    return str(folder)


def test_the_float_graph_gives_what_transformers_does(exact):
    whole, patches, attention = exact.attend(photo("coffee.png"), (224, 168))
    assert (patches.shape, attention.shape) == ((12, 16, 384), (12, 16, 6))
    assert whole[:6] == pytest.approx(CLASS_TOKEN, abs=1e-4)
    assert patches[3, 11, :6] == pytest.approx(PATCH_TOKEN, abs=1e-4)
    assert attention[3, 11] == pytest.approx(ATTENTION, abs=1e-5)


def test_int8_stays_close_to_it_under_another_name(exact):
    quick = load_default(int8=True)
    (whole, patches), (near, near_patches) = (
        each.embed(photo("chelsea.png"), (168, 224)) for each in (exact, quick)
    )
    assert whole @ near > 0.97
    assert (patches * near_patches).sum(axis=-1).mean() > 0.97
    assert quick.name != exact.name


@pytest.mark.parametrize("size", [(100, 112), (0, 14)])
def test_a_size_that_is_not_whole_patches_is_refused(exact, size):
    with pytest.raises(ValueError, match="multiples of 14"):
        exact.embed(photo("coffee.png"), size)


@pytest.mark.parametrize(
    ("shape", "size"),
    [((640, 480), (224, 168)), ((480, 640), (168, 224)), ((9000, 1), (2688, 14))],
)
def test_a_size_keeps_the_proportions_and_the_cost(shape, size):
    assert embedding.size_for(Image.new("1", shape), 192) == size


def test_a_folder_is_named_by_its_contents(tmp_path):
    def name(seed):
        return embedding.load(write_checkpoint(tmp_path / "mine", seed), tmp_path, 1).name

    assert name(0) == name(0) != name(1)


def test_a_damaged_model_is_prepared_again(tmp_path):
    folder = write_checkpoint(tmp_path / "mine")
    before, _ = embedding.load(folder, tmp_path, 1).embed(photo("coffee.png"), (28, 42))
    (prepared,) = tmp_path.glob("*.onnx")
    prepared.write_bytes(prepared.read_bytes()[:100])
    after, _ = embedding.load(folder, tmp_path, 1).embed(photo("coffee.png"), (28, 42))
    assert after == pytest.approx(before)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"model_type": "vit"}, "its model_type is 'vit'"),
        ({"use_swiglu_ffn": True}, "use_swiglu_ffn"),
        ({"num_hidden_layers": 2}, "has no 'encoder.layer.1.norm1.weight'"),
    ],
)
def test_another_kind_of_model_is_refused_with_the_cause(tmp_path, changes, cause):
    with pytest.raises(StartupError, match=cause):
        embedding.load(write_checkpoint(tmp_path / "mine", **changes), tmp_path, 1)


@pytest.mark.parametrize("file", ["config.json", "model.safetensors"])
def test_a_broken_or_missing_file_is_named(tmp_path, file):
    folder = write_checkpoint(tmp_path / "mine")
    (tmp_path / "mine" / file).write_text("broken")
    with pytest.raises(StartupError, match=f"Cannot read .*{file}"):
        embedding.load(folder, tmp_path, 1)
    (tmp_path / "mine" / file).unlink()
    with pytest.raises(StartupError, match=f"Cannot read .*{file}"):
        embedding.load(folder, tmp_path, 1)

"""Preparing a model, against a loopback stand-in for Hugging Face that serves a tiny DETR."""

import hashlib
import json
import signal
import threading
from types import SimpleNamespace

import numpy as np
import pytest
import safetensors.numpy

from loci_vision.common.errors import StartupError
from loci_vision.detectors import detr
from tests.vision.support import NO_NETWORK, PATIENCE_SECONDS, http_server, wait_until

CONFIG = {
    "model_type": "detr",
    "d_model": 8,
    "encoder_layers": 0,
    "decoder_layers": 0,
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
    "id2label": {"0": "Keys", "1": "N/A", "2": "wallet"},
}
STEM = "model.backbone.conv_encoder.model"
LAYERS = [("conv1", "bn1")] + [
    (f"layer{stage}.0.{convolution}", f"layer{stage}.0.{norm}")
    for stage in (2, 3, 4)
    for convolution, norm in [
        *((f"conv{n}", f"bn{n}") for n in "123"),
        ("downsample.0", "downsample.1"),
    ]
]
SHAPES = {
    **{f"{STEM}.{convolution}.weight": (3, 3, 1, 1) for convolution, _ in LAYERS},
    **{
        f"{STEM}.{norm}.{part}": (3,)
        for _, norm in LAYERS
        for part in ("weight", "bias", "running_mean", "running_var")
    },
    "model.query_position_embeddings.weight": (5, 8),
    **{
        f"{layer}.{part}": shape if part == "weight" else shape[:1]
        for part in ("weight", "bias")
        for layer, shape in {
            "model.input_projection": (8, 3, 1, 1),
            "model.decoder.layernorm": (8,),
            "class_labels_classifier": (4, 8),
            "bbox_predictor.layers.0": (8, 8),
            "bbox_predictor.layers.1": (8, 8),
            "bbox_predictor.layers.2": (4, 8),
        }.items()
    },
}


def checkpoint(shapes=SHAPES, **config):
    weights = {name: np.full(shape, 0.1, np.float32) for name, shape in shapes.items()}
    return {
        detr.CONFIG: json.dumps(CONFIG | config).encode(),
        detr.WEIGHTS: safetensors.numpy.save(weights),
    }


@pytest.fixture
def hub(start, tmp_path):
    hub = SimpleNamespace(files=checkpoint(), downloads=[], free=threading.Event())
    hub.folder = tmp_path / "models"
    hub.free.set()

    def answer(request):
        name = request.path.removeprefix("/tiny/detr/resolve/main/")
        if name not in hub.files:
            return 404, {"X-Error-Code": "RepoNotFound"}, b""
        if request.command == "GET":
            hub.downloads.append(name)
            hub.free.wait(PATIENCE_SECONDS)
        etag = hashlib.sha256(hub.files[name]).hexdigest()
        return 200, {"ETag": f'"{etag}"', "X-Repo-Commit": "a" * 40}, hub.files[name]

    with http_server(answer) as address:
        env = {
            "HF_ENDPOINT": f"http://{address}",
            "HF_HOME": str(tmp_path / "hf"),
            "HF_HUB_CACHE": str(tmp_path / "hf"),
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
            "NO_PROXY": "127.0.0.1",
            "LOCI_MODELS_DIR": str(hub.folder),
        }
        hub.start = lambda *flags, **options: start(
            "--model", "tiny/detr", "--detector-only", *flags, env=env, **options
        )
        yield hub
        hub.free.set()


def kept(folder):
    return [path.name for path in folder.iterdir() if path.suffix != ".lock"]


def test_it_is_prepared_once_with_progress_and_then_needs_no_network(hub):
    offline = hub.start(prelude=NO_NETWORK)
    assert "internet connection" in offline.failure()
    assert "REACHED OUT" in offline.log

    first = hub.start("--prepare")
    assert first.finished() == 0
    assert "model.safetensors: 100%" in first.log
    assert "Preparing the model: 100%" in first.log
    assert kept(hub.folder) == ["tiny--detr.v1.int8.onnx"]

    second = hub.start(prelude=NO_NETWORK).ready()
    assert second.ask("describe")["vision"]["labels"] == ["keys", "wallet"]
    assert "REACHED OUT" not in second.log


def test_two_at_once_download_once(hub):
    hub.free.clear()
    first = hub.start()
    wait_until(lambda: hub.downloads)
    second = hub.start()
    wait_until(lambda: "Waiting for another process" in second.log)
    hub.free.set()
    assert first.ready().ask("describe") == second.ready().ask("describe")
    assert hub.downloads == [detr.CONFIG, detr.WEIGHTS]


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_run_that_is_stopped_while_downloading_does_no_harm(hub, number):
    hub.free.clear()
    stopped = hub.start("--prepare")
    wait_until(lambda: hub.downloads)
    stopped.process.send_signal(number)
    assert stopped.finished() != 0
    hub.free.set()
    assert hub.start("--prepare").finished() == 0
    assert kept(hub.folder) == ["tiny--detr.v1.int8.onnx"]


def test_a_run_that_dies_while_writing_leaves_no_model_and_keeps_its_download(hub):
    prelude = "import os\nos.fsync = lambda _: os._exit(9)"
    assert hub.start("--prepare", prelude=prelude).finished() == 9
    assert list(hub.folder.glob("*.onnx")) == []
    assert hub.start("--prepare").finished() == 0
    assert hub.downloads == [detr.CONFIG, detr.WEIGHTS]


def test_an_unknown_name(hub):
    assert "Check the name" in hub.start("--model", "tiny/typo").failure()


def test_another_architecture_is_refused_before_its_weights_are_downloaded(hub):
    hub.files = checkpoint(model_type="dinov2")
    assert "not a plain DETR" in hub.start().failure()
    assert hub.downloads == [detr.CONFIG]


def write_checkpoint(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def test_a_checkpoint_in_a_folder_is_prepared_again_when_it_changes(tmp_path):
    for word in ("keys", "glasses"):
        folder = write_checkpoint(tmp_path / "mine", checkpoint(id2label={"0": word}))
        assert detr.load(folder, tmp_path / "models", 1).labels == (word,)


def test_a_damaged_prepared_model_is_made_again(tmp_path):
    folder = write_checkpoint(tmp_path / "mine", checkpoint())
    detr.load(folder, tmp_path, 1)
    [path] = tmp_path.glob("*.onnx")
    whole = path.read_bytes()
    path.write_bytes(whole[:500])
    detr.load(folder, tmp_path, 1)
    assert path.read_bytes() == whole


def test_a_missing_weight_is_named(tmp_path):
    shapes = {name: shape for name, shape in SHAPES.items() if "layernorm" not in name}
    with pytest.raises(StartupError, match=r"has no 'model\.decoder\.layernorm"):
        detr.load(write_checkpoint(tmp_path / "mine", checkpoint(shapes)), tmp_path, 1)

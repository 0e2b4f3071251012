"""The real ultralytics package, on models built from its own configs."""

import importlib
import importlib.machinery
import json
import shutil
import sys
import types
import zlib

import numpy as np
import pytest
from PIL import ImageOps

from loci_vision import engines, settings
from loci_vision.common.errors import StartupError
from loci_vision.detectors import boxes
from loci_vision.detectors.labels import COCO
from tests.vision.support import NO_NETWORK, assert_same_things, encode, photo

pytestmark = [pytest.mark.ultralytics, pytest.mark.filterwarnings("ignore")]

# At the models' own width, so that neither side resizes it and both see the same pixels.
SIDE = 320
PICTURE = photo("coffee.png").resize((SIDE, 200))


@pytest.fixture(scope="module")
def models_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("models")


@pytest.fixture(scope="module")
def ultralytics(models_dir):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("YOLO_CONFIG_DIR", str(models_dir / "settings"))
        yield importlib.import_module("ultralytics")


@pytest.fixture(scope="module")
def build(ultralytics, tmp_path_factory):
    """Saves a model with random weights, adjusted so that it reports a few varied boxes."""
    import torch

    folder = tmp_path_factory.mktemp("built")

    def build(config):
        path = folder / f"{config}.pt"
        if path.exists():
            return path
        torch.manual_seed(0)
        yolo = ultralytics.YOLO(f"{config}.yaml")
        if len(yolo.model.names) == len(COCO):
            yolo.model.names = dict(enumerate(COCO))
        if "world" not in config and "yoloe" not in config and "cls" not in config:
            _enliven(torch, yolo.model)
        yolo.model.args = {**yolo.model.args, "imgsz": SIDE}
        torch.save({"model": yolo.model, "train_args": {"imgsz": SIDE}}, path)
        return path

    return build


def _enliven(torch, model):
    """Fresh weights let the signal fade to nothing, so fit each batch norm to the picture."""
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum, module.weight.data[:] = 1.0, 0.3
    padded = ImageOps.pad(PICTURE, (SIDE, SIDE), color=(114, 114, 114))
    pixels = np.asarray(padded, np.float32).transpose(2, 0, 1) / 255
    with torch.no_grad():
        model.train()(torch.from_numpy(pixels)[None])
        head = model.eval().model[-1]

        def last_layers(name):
            branches = *getattr(head, name, ()), *getattr(head, f"one2one_{name}", ())
            return [branch[-1] for branch in branches]

        for scores in last_layers("cv3"):
            scores.weight *= 10
            scores.bias[:] = -5.5
        for distances in last_layers("cv2"):
            distances.bias[:] = 2
        for masks in last_layers("cv4"):  # It drops a box whose mask is empty.
            masks.bias[:] = 5


@pytest.fixture
def load(ultralytics, models_dir):
    def load(model, *flags, engine="ultralytics"):
        flags = ["--engine", engine, "--model", model, "--models-dir", models_dir, *flags]
        return engines.load_vision(settings.parse(["--detector-only", *map(str, flags)])).detector

    return load


@pytest.mark.parametrize(
    ("config", "export", "shape"),
    [
        ("yolov8n", {}, (1, 84, 2100)),
        ("yolo11n", {"dynamic": True}, (1, 84, 2100)),
        ("yolov8n", {"nms": True}, (1, 300, 6)),
        ("yolo11n-seg", {}, (1, 116, 2100)),
        ("yolov10n", {"nms": False}, (1, 300, 6)),
        ("yolo26n", {"nms": False}, (1, 300, 6)),
        ("yolo26n-seg", {"nms": False}, (1, 300, 38)),
    ],
    ids=str,
)
def test_our_decoding_of_an_export_agrees_with_its_own(
    ultralytics, build, load, config, export, shape
):
    import onnxruntime

    path = ultralytics.YOLO(build(config)).export(format="onnx", simplify=False, **export)
    blank = {"images": np.zeros((1, 3, SIDE, SIDE), np.float32)}
    assert onnxruntime.InferenceSession(path).run(None, blank)[0].shape == shape

    # IoU 1 leaves the duplicates in, for the same rule to remove on both sides.
    theirs = ultralytics.YOLO(path).predict(PICTURE, iou=1.0, max_det=3000, imgsz=SIDE)[0]
    found = theirs.boxes.numpy()
    expected = boxes.select(found.xyxyn, found.conf, found.cls, COCO, 0.25)
    assert len(expected) >= 3
    ours = load(path, engine="onnx").detect(PICTURE)
    assert_same_things(ours, expected, box_within=0.002, confidence_within=0.002)


def test_both_engines_see_the_same_in_one_model(ultralytics, build, load):
    exported = ultralytics.YOLO(build("yolo11n")).export(
        format="onnx", simplify=False, dynamic=True
    )
    best = load(build("yolo11n")).detect(PICTURE)[:3]
    assert len(best) == 3
    assert_same_things(load(exported, engine="onnx").detect(PICTURE)[:3], best, 0.002, 0.002)


def test_a_sliver_of_a_picture_fits_an_end_to_end_model_of_free_size(ultralytics, build, load):
    model = ultralytics.YOLO(build("yolov10n"))
    exported = model.export(format="onnx", simplify=False, dynamic=True, nms=False)
    found = load(exported, engine="onnx").detect(PICTURE.resize((2000, 20)))
    assert {each.label for each in found} <= set(COCO)


def test_the_service_reports_nothing_and_installs_nothing(start, build, tmp_path):
    (tmp_path / "ultralytics").mkdir()
    shutil.copy(build("yolo11n"), tmp_path / "ultralytics")  # As a download by name leaves it.
    at_exit = """
import os
def report(status, leave=os._exit):
    from ultralytics import utils
    from ultralytics.utils import checks, events
    checks.subprocess = None  # Should the switch fail, nothing is installed all the same.
    state = utils.TESTS_RUNNING, utils.ONLINE, utils.AUTOINSTALL, events.events.enabled
    print("STATE", *state, checks.check_requirements("absent-package"), flush=True)
    leave(status)
os._exit = report  # The service stops with it, which skips atexit.
"""
    service = start(
        *("--engine", "ultralytics", "--model", "yolo11n", "--models-dir", tmp_path),
        "--detector-only",
        prelude=NO_NETWORK + at_exit,
        env={"YOLO_OFFLINE": "false", "YOLO_AUTOINSTALL": "true"},
    ).ready()
    assert service.ask("describe")["vision"]["labels"] == list(COCO)
    assert service.ask("look", encode(PICTURE, "PNG"))["detections"]
    assert service.ask("look", b"\xff\xd8 broken")["code"] == "damaged_image"
    service.process.terminate()
    assert service.finished() == 0
    assert "STATE False False False False False" in service.log
    assert "AutoUpdate disabled" in service.log
    assert "REACHED OUT" not in service.log
    [saved] = (tmp_path / "ultralytics").rglob("settings.json")
    assert json.loads(saved.read_text())["sync"] is False


@pytest.fixture
def text_encoders(ultralytics, models_dir, monkeypatch):
    """Stand-ins for the CLIP package and MobileCLIP's file. Gives the words that are encoded."""
    import torch

    encoded = []
    encoder = torch.nn.EmbeddingBag(997, 512)

    def tokenize(texts, truncate):
        encoded.extend(texts)
        return torch.tensor([[zlib.crc32(text.encode()) % 997] for text in texts])

    clip = types.ModuleType("clip")
    clip.__spec__ = importlib.machinery.ModuleSpec("clip", None)
    clip.clip, clip.tokenize = clip, tokenize

    def load_clip(size, device, download_root):
        assert download_root.startswith(str(models_dir))
        return types.SimpleNamespace(encode_text=encoder), None

    clip.load = load_clip
    monkeypatch.setitem(sys.modules, "clip", clip)
    (models_dir / "ultralytics").mkdir(exist_ok=True)
    traced = torch.jit.trace(encoder, torch.tensor([[1]]))
    traced.save(models_dir / "ultralytics" / "mobileclip_blt.ts")
    yield encoded
    sys.modules.pop("ultralytics.nn.text_model", None)


@pytest.mark.parametrize("config", ["yolov8n-worldv2", "yoloe-11n-seg"])
def test_words_become_the_labels_and_are_encoded_once(build, load, text_encoders, config):
    for _ in range(2):
        detector = load(build(config), "--words", "Keys, wallet, glasses")
        assert detector.labels == ("keys", "wallet", "glasses")
    assert text_encoders == ["keys", "wallet", "glasses"]
    detector.cutoffs = boxes.Cutoffs(1e-9, 1.0)
    found = {each.label for each in detector.detect(PICTURE)}
    assert found
    assert found <= set(detector.labels)
    assert load(build(config), "--words", "hat").labels == ("hat",)


def test_words_without_clip_name_the_install_command(build, load, monkeypatch):
    monkeypatch.setitem(sys.modules, "clip", None)
    with pytest.raises(StartupError, match=r"pip install git\+.*CLIP"):
        load(build("yolov8n-worldv2"), "--words", "umbrella")


def test_words_need_an_open_vocabulary_model(build, load):
    with pytest.raises(StartupError, match="fixed labels"):
        load(build("yolov8n"), "--words", "keys")


def test_a_classifier_is_refused(build, load):
    with pytest.raises(StartupError, match="task classify"):
        load(build("yolo11n-cls"))


def test_a_path_with_no_model(load):
    with pytest.raises(StartupError, match="no model at"):
        load("/no/such/yolo.pt")


def test_a_failed_download(load, monkeypatch):
    def fail(**_):
        raise ConnectionError

    monkeypatch.setattr("ultralytics.utils.downloads.safe_download", fail)
    with pytest.raises(StartupError, match=r"Cannot find or download yolo11x\.pt"):
        load("yolo11x.pt")

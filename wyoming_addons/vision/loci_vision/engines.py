"""Choose and load the models that the settings name."""

import logging
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import Image

from . import embedding, runtime
from .common.errors import StartupError, first_line
from .detectors import Detector
from .pipeline import Vision
from .settings import Settings

_HUGGING_FACE_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)

_LOGGER = logging.getLogger(__name__)


def load_vision(settings: Settings) -> Vision:
    try:
        detector = _load_detector(settings)
        # A model that cannot run should fail now, not on the first frame.
        detector.detect(Image.new("RGB", (640, 480), "grey"))
    except (StartupError, ImportError):
        raise
    except Exception as error:  # A user's model can fail in any way that its library can.
        raise StartupError(
            f"Cannot run the model {settings.model} ({first_line(error)}). "
            "Check that the file is whole, and that it is a model that detects objects."
        ) from error
    vision = Vision(settings.engine, detector)
    if not settings.detector_only:
        vision = _with_other_models(vision, settings)
    runtime.return_freed_memory()
    _LOGGER.info("%s is ready, with %d labels", detector.name, len(detector.labels))
    return vision


def _with_other_models(vision: Vision, settings: Settings) -> Vision:
    from . import text, verifier
    from .text import writing
    from .text.networks import Networks

    folder, threads = settings.models_dir, settings.threads
    try:
        networks = Networks(threads)
        return replace(
            vision,
            verifier=verifier.load(vision.detector, folder, threads),
            embedder=embedding.load(settings.embedding_model, folder, threads),
            reader=text.Reader(networks),
            find_writing=partial(writing.outlines, networks),
        )
    except StartupError as error:
        raise StartupError(f"{error} With --detector-only, vision runs without it.") from error


def _load_detector(settings: Settings) -> Detector:
    if settings.engine == "ultralytics":
        from .detectors.yolo_ultralytics import UltralyticsYolo

        return UltralyticsYolo(settings)
    if settings.words:
        raise StartupError(
            "The onnx engine cannot take words: its models have fixed labels. Leave the words "
            "out, or use the ultralytics engine with an open-vocabulary model."
        )
    from .detectors import detr, yolo_onnx

    path = Path(settings.model).expanduser()
    if path.suffix.lower() in (".pt", ".pth"):
        raise StartupError(
            f"{path.name} is a PyTorch model. Use the ultralytics engine, or export it first: "
            f"yolo export model={path.name} format=onnx"
        )
    if (path / detr.WEIGHTS).is_file():
        return detr.load(path, settings.models_dir, settings.threads)
    if path.exists():
        return yolo_onnx.OnnxYolo(path, settings.threads)
    if _HUGGING_FACE_NAME.fullmatch(settings.model) and path.suffix.lower() != ".onnx":
        return detr.load(settings.model, settings.models_dir, settings.threads)
    raise StartupError(
        f"There is no model at {path}. Give a YOLO .onnx file, a folder that holds one, "
        "or a Hugging Face name such as facebook/detr-resnet-50."
    )

"""Any model that the ultralytics package detects with, the open-vocabulary ones included.

That package is AGPL-3.0 and an extra, so nothing else imports it. The switches that turn off its
usage reporting and self-installing are set in `loci_vision/__init__.py`.
"""

import contextlib
import hashlib
import importlib
import importlib.util
import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from ..common import models
from ..common.errors import StartupError
from ..settings import Settings
from . import boxes
from .labels import usual_name

_LOGGER = logging.getLogger(__name__)


class UltralyticsYolo:
    cutoffs = boxes.YOLO_CUTOFFS

    def __init__(self, settings: Settings) -> None:
        home = settings.models_dir / "ultralytics"
        source = _source(settings.model)
        self.name = Path(source).name
        self._threads = settings.threads
        # It downloads a model that it is given by name into the working folder.
        with models.locked(home), contextlib.chdir(_made(home)):
            ultralytics = _import_ultralytics(home)
            self._model = _load(ultralytics, source)
            if settings.words:
                self._model = _with_words(ultralytics, self._model, settings.words, home)
            names = self._model.names
        self._torch = importlib.import_module("torch")
        self._classes = [usual_name(names[index]) for index in range(len(names))]
        self.labels: Sequence[str] = tuple(dict.fromkeys(filter(None, self._classes)))
        side = self._model.overrides.get("imgsz", 640)
        self.longest_side: int = side if isinstance(side, int) else max(side)

    def detect(self, image: Image.Image, floor: float | None = None) -> list[boxes.Detection]:
        self._torch.set_num_threads(self._threads)  # The setting is per thread.
        floor = floor or self.cutoffs.floor
        found = self._model.predict(image, conf=floor, verbose=False, save=False)[0].boxes
        found = found.cpu().numpy()
        return boxes.select(found.xyxyn, found.conf, found.cls, self._classes, floor)


def _source(model: str) -> str:
    path = Path(model).expanduser()
    if path.exists():
        return str(path.absolute())
    if len(path.parts) > 1:
        raise StartupError(f"There is no model at {path}. Check the path, or give a model's name.")
    return model


def _made(folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    return folder


def _import_ultralytics(home: Path) -> Any:
    # Settings of our own, so that the user's stay as they are and hold no API key of theirs.
    os.environ["YOLO_CONFIG_DIR"] = str(home / "settings")
    ultralytics = importlib.import_module("ultralytics")
    ultralytics.settings.update(sync=False, weights_dir=str(home))
    ultralytics.utils.WEIGHTS_DIR = home  # Where CLIP goes; copied from the settings at import.
    return ultralytics


def _load(ultralytics: Any, source: str) -> Any:
    try:
        model = ultralytics.YOLO(source)
    except (ConnectionError, FileNotFoundError) as error:
        raise StartupError(
            f"Cannot find or download {source}. Check the name and the internet connection, "
            "or give the path of the model's file."
        ) from error
    if model.task not in ("detect", "segment", "pose"):
        raise StartupError(f"{source} is for the task {model.task}. Give a detection model.")
    if source.endswith((".yaml", ".yml")):
        _LOGGER.warning("%s is a config, with random weights: it will recognise nothing", source)
    return model


def _with_words(ultralytics: Any, model: Any, words: Sequence[str], home: Path) -> Any:
    """The model with these words built in. It is kept, so later starts need no text encoder."""
    source = Path(model.model_name)
    if not hasattr(model, "set_classes") or hasattr(model.model.model[-1], "lrpc"):
        raise StartupError(
            f"{source.name} has fixed labels, so it cannot take words. Leave the words out, or "
            "use an open-vocabulary model such as yolov8s-worldv2.pt or yoloe-11s-seg.pt."
        )

    def make(scratch: Path) -> bytes:
        # YOLO-World and YOLOE both need CLIP's tokenizer, and may not install it themselves.
        if importlib.util.find_spec("clip") is None:
            raise StartupError(
                "A word list needs Ultralytics' CLIP package, which is not installed. "
                "Run: pip install git+https://github.com/ultralytics/CLIP.git"
            )
        _LOGGER.info("Encoding %d words for %s. This happens once.", len(words), source.name)
        try:
            model.set_classes(list(words))
        except OSError as error:
            raise StartupError(
                f"Cannot download the text encoder of {source.name}. "
                "Check the internet connection and the free disk space."
            ) from error
        model.save(scratch / "model.pt")
        return (scratch / "model.pt").read_bytes()

    digest = hashlib.sha256(source.read_bytes() if source.is_file() else b"")
    digest.update("\n".join(words).encode())
    path = home / f"{source.stem}-{digest.hexdigest()[:12]}.pt"
    return ultralytics.YOLO(str(models.prepared_file(path, make)))

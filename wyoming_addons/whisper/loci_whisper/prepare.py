"""Turns the value of --model into a folder that CTranslate2 can load."""

import re
import shutil
from functools import partial
from pathlib import Path

from .common.errors import StartupError, first_line
from .common.models import download, prepared_folder

_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_READY_FILES = (
    ("config.json",),
    ("tokenizer.json",),
    ("vocabulary.json", "vocabulary.txt"),
    ("model.bin",),
)


def model_folder(model: str, models_dir: Path) -> Path:
    path = Path(model).expanduser()
    if path.is_dir():
        for choices in _READY_FILES:
            if not any((path / filename).is_file() for filename in choices):
                raise StartupError(
                    f"{path} has no {choices[0]}. Give --model a CTranslate2 Whisper's folder, "
                    "or a name such as openai/whisper-base."
                )
        return path
    if not _HUB_NAME.fullmatch(model):
        raise StartupError(
            f"{model!r} is neither a folder nor a Hugging Face name such as openai/whisper-base."
        )
    fill = _convert if model.startswith("openai/whisper-") else _fetch_ready
    return prepared_folder(models_dir / "whisper" / model.replace("/", "--"), partial(fill, model))


def _fetch_ready(name: str, draft: Path, downloads: Path) -> None:
    for choices in _READY_FILES:
        path = download(name, *choices, into=downloads)
        shutil.copyfile(path, draft / path.name)


def _convert(name: str, draft: Path, downloads: Path) -> None:
    from .convert import SOURCE_FILES, convert

    source = {filename: download(name, filename, into=downloads) for filename in SOURCE_FILES}
    try:
        convert(source, draft)
    except OSError:
        raise
    except Exception as error:  # safetensors and tokenizers raise bare exceptions.
        shutil.rmtree(downloads, ignore_errors=True)
        raise StartupError(
            f"Cannot convert {name} ({first_line(error)}). Start again to download it afresh, "
            "or give --model a ready CTranslate2 model."
        ) from error

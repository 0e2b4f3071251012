# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""The models folder: each model is downloaded and prepared once, whole or not at all."""

import logging
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import StartupError, first_line

_LOGGER = logging.getLogger(__name__)


def prepared_file(path: Path, make: Callable[[Path], bytes]) -> Path:
    """Return `path`, first writing `make(downloads)` to it if it is not there."""

    def write(draft: Path, downloads: Path) -> Iterable[Path]:
        content = make(downloads)
        with _writing_in(path.parent):
            draft.write_bytes(content)
        return [draft]

    return _prepared(path, write)


def prepared_folder(folder: Path, fill: Callable[[Path, Path], None]) -> Path:
    """Return `folder`, first making it with `fill(draft, downloads)` if it is not there."""

    def write(draft: Path, downloads: Path) -> Iterable[Path]:
        with _writing_in(folder.parent):
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            fill(draft, downloads)
            return list(draft.iterdir())

    return _prepared(folder, write)


def _prepared(path: Path, write: Callable[[Path, Path], Iterable[Path]]) -> Path:
    """`write` makes a draft and returns its files. The draft is renamed once they are on disk."""
    if path.exists():
        return path
    # A stopped run leaves its scratch folder, so that a finished download is used again.
    scratch = path.with_name(f".{path.name}.scratch")
    draft, downloads = scratch / "draft", scratch / "downloads"
    with locked(path):
        if not path.exists():
            with _writing_in(path.parent):
                downloads.mkdir(parents=True, exist_ok=True)
            files = write(draft, downloads)
            with _writing_in(path.parent):
                for file in files:
                    with file.open("r+b") as opened:
                        os.fsync(opened.fileno())
                draft.replace(path)
            shutil.rmtree(scratch, ignore_errors=True)
    return path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes from preparing `path`. The system drops a dead holder's lock."""
    from filelock import FileLock, Timeout

    with _writing_in(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path.with_name(f".{path.name}.lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            _LOGGER.info("Waiting for another process, which is preparing %s", path.name)
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def download(name: str, *filenames: str, into: Path, flag: str = "") -> Path:
    """The first of these files that a Hugging Face model has, from the user's cache if there.

    If the download fails, the message suggests giving a local model to `flag`.
    """
    # Without this the progress bar shows only on a terminal, and not in the app's log.
    os.environ.setdefault("TQDM_POSITION", "-1")
    import huggingface_hub  # Slow to import, and not needed once the models are prepared.

    for filename in filenames:
        try:
            cached = huggingface_hub.try_to_load_from_cache(name, filename)
            if isinstance(cached, str):
                return Path(cached)
            _LOGGER.info("Downloading %s of %s from Hugging Face", filename, name)
            return Path(huggingface_hub.hf_hub_download(name, filename, cache_dir=into))
        except Exception as error:  # Its own errors, its HTTP client's, and the disk's.
            cause = error
    otherwise = f", or give {flag} the path of a model on this computer" if flag else ""
    raise StartupError(
        f"Cannot download {filenames[0]} of {name} from Hugging Face ({first_line(cause)}). "
        f"Check the name, the internet connection and the free disk space{otherwise}."
    ) from cause


@contextmanager
def _writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StartupError(
            f"Cannot write to {folder} ({first_line(error)}). "
            "Make room there, or give another --models-dir."
        ) from error

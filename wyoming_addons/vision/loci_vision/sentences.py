"""What a text means, as a vector: a sentence transformer on ONNX Runtime."""

import hashlib
import json
import logging
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import limits, runtime
from .common import models
from .common.errors import RequestError, StartupError, first_line
from .settings import Settings

GRAPH = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"

# Raise this when a text would get another vector from the same files.
_VERSION = 1
# The length that the model was made for. A longer text is read in parts.
_WINDOW_TOKENS = 256
# A very long text is sampled in this many evenly spaced windows, as a query may be waiting.
_MOST_WINDOWS = 4

_LOGGER = logging.getLogger(__name__)


class Sentences:
    """Loads on first use, so that a home without notes spends no memory. Not thread-safe."""

    def __init__(self, model: str, graph: Path, tokenizer: Path) -> None:
        self._files = graph, tokenizer
        self._loaded: tuple[Any, Any] | None = None
        self.digest = _digest(self._files)
        self.name = f"{model}@{self.digest}.v{_VERSION}"
        """Vectors may be compared only with those made under the same name."""

    def embed(self, text: str) -> NDArray[np.float32]:
        """The mean of its tokens, at length one.

        Never in a batch: int8 scales are chosen for each run, so neighbours would change it.
        """
        session, tokenizer = self._loaded or self.load()
        first = tokenizer.encode(text)
        windows = [first, *first.overflowing]
        spread = np.unique(np.linspace(0, len(windows) - 1, _MOST_WINDOWS).round().astype(int))
        total = sum(_token_sum(session, windows[at]) for at in spread)
        return np.asarray(total / np.linalg.norm(total), np.float32)

    def load(self) -> tuple[Any, Any]:
        from tokenizers import Tokenizer

        graph, vocabulary = self._files
        try:
            tokenizer = Tokenizer.from_file(str(vocabulary))
            tokenizer.no_padding()
            tokenizer.enable_truncation(_WINDOW_TOKENS)
            # One thread is quick enough, and leaves the other cores for images.
            session = runtime.open_session(graph, 1)
            _token_sum(session, tokenizer.encode("a test"))
        except Exception as error:  # Neither library's errors share a base class.
            raise StartupError(
                f"Cannot run the sentence model {graph} ({first_line(error)}). Check that there "
                "is free memory, and that it is a sentence transformer."
            ) from error
        runtime.return_freed_memory()
        self._loaded = session, tokenizer
        return self._loaded


def find(settings: Settings) -> Sentences | None:
    """Return None if the model fails, except with --prepare or --sentences-only, which raise."""
    if settings.detector_only:
        return None
    needed = settings.prepare or settings.sentences_only
    try:
        sentences = _find(settings)
        if needed:
            sentences.load()
    except (StartupError, OSError) as error:
        if needed:
            raise StartupError(str(error)) from error
        _LOGGER.warning("Notes will be searched by their words alone, until a restart. %s", error)
        return None
    return sentences


def texts_of(payload: bytes) -> list[str]:
    """Read the payload of an `embed` event."""
    try:
        texts = json.loads(payload)
    except (ValueError, RecursionError):
        texts = None
    if not (isinstance(texts, list) and all(isinstance(text, str) for text in texts)):
        raise RequestError("bad_request", "The payload must be a JSON list of texts. Correct it.")
    if len(texts) > limits.TEXTS or any(len(text) > limits.TEXT_CHARACTERS for text in texts):
        raise RequestError(
            "too_large",
            f"The limit is {limits.TEXTS} texts of {limits.TEXT_CHARACTERS:,} characters. "
            "Send fewer, or shorter ones.",
        )
    # JSON can hold a lone surrogate, which the tokenizer refuses.
    return [text.encode(errors="replace").decode() for text in texts]


def _find(settings: Settings) -> Sentences:
    model = settings.sentence_model
    if (folder := Path(model).expanduser()).is_dir():
        return Sentences(folder.resolve().name, folder / GRAPH, folder / TOKENIZER)
    graph, tokenizer, record = (
        settings.models_dir / f"{model.replace('/', '--')}.{Path(file).name}"
        for file in (GRAPH, TOKENIZER, "digest")
    )
    # Check for damage by digest, not by loading: a load can also fail for lack of memory.
    if graph.is_file() and tokenizer.is_file() and record.is_file():
        sentences = Sentences(model, graph, tokenizer)
        if sentences.digest.encode() == record.read_bytes():
            return sentences
    # A command that starts this for one search must not go to the network unasked.
    if settings.sentences_only and not settings.prepare:
        raise StartupError(
            f"The sentence model {model} is not in {settings.models_dir}, or is damaged. "
            "Run `loci model download`, or `loci-vision --sentences-only --prepare`."
        )
    if record.is_file():
        for path in (record, graph, tokenizer):
            path.unlink(missing_ok=True)
    for path, file in ((graph, GRAPH), (tokenizer, TOKENIZER)):
        models.prepared_file(path, partial(_download, model, file))
    models.prepared_file(record, lambda _: _digest((graph, tokenizer)).encode())
    return Sentences(model, graph, tokenizer)


def _download(model: str, file: str, scratch: Path) -> bytes:
    return models.download(model, file, into=scratch, flag="--sentence-model").read_bytes()


def _token_sum(session: Any, window: Any) -> NDArray[np.float32]:
    given = {
        "input_ids": window.ids,
        "attention_mask": window.attention_mask,
        "token_type_ids": window.type_ids,
    }
    inputs = {each.name: np.array([given[each.name]], np.int64) for each in session.get_inputs()}
    [tokens] = session.run(["last_hidden_state"], inputs)
    return np.asarray(tokens[0].sum(axis=0))


def _digest(files: tuple[Path, ...]) -> str:
    """Hash the contents, so that vectors are made again if the weights behind a name change."""
    digest = hashlib.sha256()
    try:
        for path in files:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    except OSError as error:
        raise StartupError(
            f"Cannot read the sentence model ({first_line(error)}). "
            f"Its folder needs {GRAPH} and {TOKENIZER}."
        ) from error
    return digest.hexdigest()[:12]

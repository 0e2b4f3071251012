"""What the service was asked to do, from its flags or from the Home Assistant app's options."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import APP, wordlists
from .common.errors import StartupError
from .common.flags import Parser

DEFAULT_MODEL = "facebook/detr-resnet-50"
DEFAULT_EMBEDDING_MODEL = "facebook/dinov2-small"
DEFAULT_SENTENCE_MODEL = "Xenova/all-MiniLM-L6-v2"
DEFAULT_ULTRALYTICS_MODEL = "yolo11n.pt"
ENGINES = ("onnx", "ultralytics")


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    engine: str
    model: str
    words: tuple[str, ...]
    embedding_model: str
    sentence_model: str
    detector_only: bool
    sentences_only: bool
    models_dir: Path
    threads: int
    prepare: bool
    exit_with_stdin: bool


def parse(argv: Sequence[str]) -> Settings:
    flags = _parser().read(argv)
    if flags.detector_only and flags.sentences_only:
        raise StartupError("--detector-only and --sentences-only leave nothing. Give one of them.")
    words = wordlists.split(flags.words)
    if flags.words_file:
        words += wordlists.split(wordlists.read_text(flags.words_file))
        if not words:
            raise StartupError(f"{flags.words_file} has no words. Write one on each line.")
    default_model = DEFAULT_MODEL if flags.engine == "onnx" else DEFAULT_ULTRALYTICS_MODEL
    return Settings(
        host=flags.host,
        port=flags.port,
        engine=flags.engine,
        model=flags.model.strip() or default_model,
        words=tuple(dict.fromkeys(words)),
        embedding_model=flags.embedding_model.strip() or DEFAULT_EMBEDDING_MODEL,
        sentence_model=flags.sentence_model.strip() or DEFAULT_SENTENCE_MODEL,
        detector_only=flags.detector_only,
        sentences_only=flags.sentences_only,
        models_dir=flags.models_dir,
        threads=flags.threads,
        prepare=flags.prepare,
        exit_with_stdin=flags.exit_with_stdin,
    )


def _parser() -> Parser:
    parser = Parser(APP, "LOCI's vision service, a Wyoming server.")
    add = parser.add_argument
    add("--engine", choices=ENGINES, default="onnx", help="what runs the model (%(default)s)")
    add(
        "--model",
        default="",
        help=f"onnx: a DETR's Hugging Face name ({DEFAULT_MODEL}), a YOLO .onnx file, or a folder "
        f"with either; ultralytics: a name or path ({DEFAULT_ULTRALYTICS_MODEL})",
    )
    add("--words", default="", help="what an open-vocabulary model looks for: 'keys, wallet'")
    add("--words-file", type=Path, help="a text file of such words, one on each line")
    add(
        "--embedding-model",
        default="",
        help=f"a DINOv2's Hugging Face name or folder ({DEFAULT_EMBEDDING_MODEL})",
    )
    add(
        "--sentence-model",
        default="",
        help=f"a sentence transformer's Hugging Face name or folder ({DEFAULT_SENTENCE_MODEL})",
    )
    add(
        "--detector-only",
        action="store_true",
        help="load no other model: no second opinion, teaching, rooms, reading or sentences",
    )
    add(
        "--sentences-only",
        action="store_true",
        help="load only the sentence model, and download it only with --prepare",
    )
    return parser

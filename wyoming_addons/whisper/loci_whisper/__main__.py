"""Run speech to text as a process."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from . import APP
from .common import process
from .common.errors import StartupError
from .common.flags import Parser

DEFAULT_MODEL = "openai/whisper-base"


def parser() -> Parser:
    flags = Parser(APP, "LOCI's speech to text, a Wyoming server.")
    add = flags.add_argument
    add(
        "--model",
        default=DEFAULT_MODEL,
        help="openai/whisper-*, or a CTranslate2 model's name or folder (%(default)s)",
    )
    add("--language", default="en", help="for a request that names none (%(default)s)")
    add("--log-transcripts", action="store_true", help="write what was heard to the log")
    return flags


def _load(flags: Namespace) -> process.Server:
    from .common.server import listening
    from .prepare import model_folder
    from .recogniser import Recogniser
    from .server import Service, base_language

    recogniser = Recogniser(model_folder(flags.model, flags.models_dir), flags.threads)
    language = base_language(flags.language)
    if language not in recogniser.languages:
        raise StartupError(
            f"{flags.model} does not know the language {flags.language!r}. "
            f"Give one of: {' '.join(recogniser.languages)}."
        )
    recogniser.warm_up()
    service = Service(recogniser, Path(flags.model).name, language, flags.log_transcripts)
    return partial(listening, service.serve)


if __name__ == "__main__":
    process.run(APP, parser().read, _load)

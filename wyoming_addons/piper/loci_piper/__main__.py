"""Run wyoming-piper as a process, with one voice that is ready before it listens."""

from argparse import Namespace

from . import APP
from .common import process
from .common.flags import Parser

DEFAULT_VOICE = "en_US-ljspeech-medium"


def parser() -> Parser:
    flags = Parser(APP, "LOCI's text to speech, a Wyoming server.")
    flags.add_argument(
        "--voice", default=DEFAULT_VOICE, help="a Piper voice's name or .onnx file (%(default)s)"
    )
    return flags


def _load(flags: Namespace) -> process.Server:
    from . import upstream, voices

    path = voices.voice_file(flags.voice, flags.models_dir)
    return upstream.server_for(path.stem, voices.load(path, flags.threads))


if __name__ == "__main__":
    process.run(APP, parser().read, _load)

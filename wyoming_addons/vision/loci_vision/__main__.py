"""Run the vision service as a process."""

import importlib
from functools import partial

from . import APP
from .common import process
from .settings import Settings, parse


def main() -> None:
    process.run(APP, parse, _load, _how_to_install)


def _load(settings: Settings) -> process.Server:
    vision = None
    if not settings.sentences_only:
        if settings.engine == "ultralytics":
            # conda's torch needs a newer libstdc++ than the one that other packages would load.
            importlib.import_module("torch")
        from .engines import load_vision

        vision = load_vision(settings)

    from . import sentences, server

    return partial(server.listening, vision, sentences=sentences.find(settings))


def _how_to_install(settings: Settings | None) -> str:
    extra = "ultralytics" if settings and settings.engine == "ultralytics" else "vision"
    return f'In LOCI\'s source folder, run: pip install ".[{extra}]"'


if __name__ == "__main__":
    main()

# Edit this in wyoming_addons/common only. script/copy-common generates the copies.
"""The flags that every add-on takes, and the Home Assistant app's options."""

import argparse
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from . import App
from .errors import StartupError, first_line

# Leaves a larger host most of its cores.
_MOST_DEFAULT_THREADS = 4


class Parser(argparse.ArgumentParser):
    def __init__(self, app: App, description: str) -> None:
        super().__init__(prog=app.program, description=description)
        self._app = app
        add = self.add_argument
        add(
            "--uri", default=app.default_uri, help="where to listen; port 0 picks one (%(default)s)"
        )
        add("--models-dir", help="where models are kept ($LOCI_MODELS_DIR, else your cache folder)")
        add("--threads", type=int, default=0, help="threads for a request (one a core, at most 4)")
        add("--options", type=Path, help="a Home Assistant app's options.json, if it exists")
        add("--prepare", action="store_true", help="prepare the models and exit")
        add("--exit-with-stdin", action="store_true", help="stop when standard input closes")
        add("--version", action="version", version=app.version)

    def error(self, message: str) -> NoReturn:
        raise StartupError(f"{message}. See --help.")

    def read(self, argv: Sequence[str]) -> argparse.Namespace:
        """The flags, checked and with defaults filled in. A flag overrides the app's option."""
        flags = self.parse_args(argv)
        # The same image also runs as a plain container, which has no options.
        if flags.options and flags.options.exists():
            flags = self.parse_args([*self._as_flags(flags.options), *argv])
        if flags.threads < 0:
            raise StartupError("--threads cannot be negative. Give 0 to have it chosen for you.")
        flags.threads = flags.threads or min(_usable_cores(), _MOST_DEFAULT_THREADS)
        flags.host, flags.port = split_uri(self._app, flags.uri)
        folder = flags.models_dir or os.environ.get("LOCI_MODELS_DIR") or _cache_folder()
        flags.models_dir = Path(folder).expanduser().absolute()
        return flags

    def _as_flags(self, path: Path) -> list[str]:
        try:
            options = json.loads(path.read_bytes())
            values = {name.replace("_", "-"): options.get(name) for name in self._app.options}
        except (OSError, ValueError, AttributeError) as error:
            raise StartupError(
                f"Cannot read {path} as a JSON object ({first_line(error)}). "
                "Save the app's options again."
            ) from error
        flags = []
        for name, value in values.items():
            text = ",".join(map(str, value)) if isinstance(value, list) else str(value).strip()
            if value and text:
                flags.append(f"--{name}" if value is True else f"--{name}={text}")
        return flags


def split_uri(app: App, uri: str) -> tuple[str, int]:
    try:
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname and parts.port is not None:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise StartupError(f"{uri!r} is not an address to listen on. Write it like {app.default_uri}.")


def join_uri(host: str, port: int) -> str:
    return f"tcp://[{host}]:{port}" if ":" in host else f"tcp://{host}:{port}"


def _cache_folder() -> Path:
    import platformdirs  # Here, so that a missing package gets a message.

    return platformdirs.user_cache_path("loci", appauthor=False) / "models"


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

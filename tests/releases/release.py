"""What each release left behind, and how it is compared with today."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parent
# Wording may improve, links are signed anew, and rankings may be tuned.
_MAY_DIFFER = {"speech", "picture", "message", "hint", "data_notice", "score", "similarity"}


class Release:
    def __init__(self, version):
        self.version = version
        self.folder = FOLDER / version

    def __str__(self):
        return self.version

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text("utf-8"))

    def write(self, name, data):
        text = json.dumps(data, indent=1, sort_keys=True, ensure_ascii=False)
        (self.folder / f"{name}.json").write_text(f"{text}\n", "utf-8")

    def unpack(self, name, folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(gzip.decompress((self.folder / f"{name}.gz").read_bytes()))
        return folder / name

    def pack(self, file):
        (self.folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


RELEASES = [Release(path.parent.name) for path in sorted(FOLDER.glob("*/memory.db.gz"))]


def lost(released, now, path=""):
    """Yield what an answer had and no longer has. A new field is no loss."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            if key not in now:
                yield f"{path}.{key} is gone"
            elif key not in _MAY_DIFFER:
                yield from lost(value, now[key], f"{path}.{key}")
    elif isinstance(released, list) and isinstance(now, list) and len(released) == len(now):
        for index, pair in enumerate(zip(released, now, strict=True)):
            yield from lost(*pair, f"{path}[{index}]")
    elif released != now:
        yield f"{path} was {released!r}, and is {now!r}"


def broken(released, now):
    """Yield what would stop a program that was written against the released surface.

    A surface maps each name to its parameters, and each of those to its traits.
    """
    for name, parameters in released.items():
        if name not in now:
            yield f"{name} is gone"
            continue
        for parameter, traits in parameters.items():
            if parameter not in now[name]:
                yield f"{name} has lost {parameter}"
            elif gone := set(traits) - set(now[name][parameter]):
                yield f"{name}: {parameter} is no longer {', '.join(sorted(gone))}"
        for parameter in now[name].keys() - parameters.keys():
            if "optional" not in now[name][parameter]:
                yield f"{name} now requires {parameter}"

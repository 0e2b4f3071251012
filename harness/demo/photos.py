"""Finds a user's photos, and shows photos to LOCI."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from loci_core.errors import BadInputError
from loci_core.vision.images import PHOTO

from ..errors import HarnessError
from ..ha_api import json_of
from ..loci import Loci


def photos_in(folder: Path) -> dict[Path, str | None]:
    """Each visible file, with its place: the name of the sub-folder that holds it."""
    if not folder.is_dir():
        raise HarnessError(f"--photos takes a folder, and {folder} is not one.")
    found: dict[Path, str | None] = {}
    for parent, folders, files in folder.walk(on_error=_report_unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        place = None if parent == folder else _printable(parent.name)
        found |= {parent / name: place for name in sorted(files) if not name.startswith(".")}
    if not found:
        raise HarnessError(f"There are no files in {folder}. Give --photos a folder of photos.")
    return found


def show(loci: Loci, photos: Mapping[Path, str | None]) -> list[str]:
    """Report on each photo, and return the names of the things found, the sure ones first."""
    things: list[dict[str, str]] = []
    usable = 0
    for path, place in photos.items():
        try:
            reply = loci.send_photo(_read(path), **({"place": place} if place else {}))
        except (BadInputError, OSError) as error:
            _pass_over(path, error)
            continue
        if reply.is_client_error:
            _pass_over(path, reply.json()["message"])
            continue
        seen = json_of(reply)
        usable += 1
        things += seen["things"]
        names = dict.fromkeys(f"{t['name']} ({t['certainty']})" for t in seen["things"])
        where = seen["place"] or "no place"
        print(f"{_printable(path.name)}, {where}: {', '.join(names) or 'nothing recognised'}")
    if not usable:
        raise HarnessError("None of those files is a usable photo.")
    return [thing["name"] for thing in sorted(things, key=lambda t: t["certainty"] != "sure")]


def _read(path: Path) -> bytes:
    if not path.is_file():  # Reading a pipe would never end.
        raise OSError("It is not an ordinary file.")
    PHOTO.check_bytes(path.stat().st_size)
    return path.read_bytes()


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")


def _report_unreadable(error: OSError) -> None:
    _pass_over(error.filename, error.strerror)


def _pass_over(path: Path, cause: object) -> None:
    print(f"Passed over {path}: {cause}", file=sys.stderr)

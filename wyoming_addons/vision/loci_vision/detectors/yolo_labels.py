"""The class names of a YOLO export: from its metadata, else from a file beside it."""

import ast
import re
from collections.abc import Mapping
from pathlib import Path

from .. import wordlists
from ..common.errors import StartupError
from .labels import usual_name

_SHARED_FILES = ("labels.txt", "classes.txt", "labelmap.txt", "coco.names")
_NUMBERED = re.compile(r"(\d+)(?:\s*[:,;]\s*|\s+)(\S.*)")


def class_labels(model: Path, metadata: Mapping[str, str]) -> list[str]:
    """A label for each class, in the model's order."""
    names = _names_from_metadata(metadata.get("names", "")) or _names_from_file(model)
    return [usual_name(name) for name in names]


def _names_from_metadata(text: str) -> list[str]:
    try:
        names = ast.literal_eval(text)
        if isinstance(names, dict):
            return _in_order({int(index): str(name) for index, name in names.items()})
    except (ValueError, SyntaxError, TypeError):
        return []
    return [str(name) for name in names] if isinstance(names, list | tuple) else []


def _names_from_file(model: Path) -> list[str]:
    own = [model.with_suffix(suffix) for suffix in (".txt", ".names")]
    for path in (*own, *map(model.with_name, _SHARED_FILES)):
        if not path.is_file():
            continue
        lines = [line.rstrip(",;") for line in wordlists.lines(wordlists.read_text(path))]
        matches = filter(None, map(_NUMBERED.fullmatch, lines))
        numbered = {int(match[1]): match[2] for match in matches}
        if names := (len(numbered) == len(lines) and _in_order(numbered)) or lines:
            return names
    raise StartupError(
        f"{model.name} does not name its classes. Put a labels.txt beside it, "
        "with one name on each line, in the model's order."
    )


def _in_order(names: Mapping[int, str]) -> list[str]:
    """Empty unless the numbers run on from 0 or 1, as those of "10 mm socket" do not."""
    numbers = sorted(names)
    consecutive = any(numbers == list(range(first, first + len(names))) for first in (0, 1))
    return [names[number] for number in numbers] if consecutive else []

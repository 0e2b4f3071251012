"""Reads a language's folder, and compiles the regular expressions in it."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


DEFAULT = "en"


def closest(code: str) -> str:
    """Return the folder that serves a language tag such as "en-GB", else the default."""
    folders = {path.parent.name for path in Path(__file__).parent.glob("*/requests.yaml")}
    return next((name for name in (code, code.partition("-")[0]) if name in folders), DEFAULT)


@cache
def load(language: str, topic: str) -> Any:
    """Read a topic's file, or else merge the files in its folder."""
    path = Path(__file__).parent / language / topic
    merged: dict[str, Any] = {}
    for file in sorted(path.glob("*.yaml")) or [path.with_suffix(".yaml")]:
        part = yaml.load(file.read_bytes(), _Loader)
        if repeated := merged.keys() & part.keys():
            raise ValueError(f"{file} repeats {min(repeated)!r} from another file of {topic}.")
        merged |= part
    return merged


def unfolded(pattern: str) -> str:
    """Join the lines of a long pattern."""
    return pattern.replace("\n", "")


def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'-])(?:{unfolded(pattern)})(?![\w'-])")


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for any of the phrases, longest first so that "next to" wins over "next"."""
    return "|".join(sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))

"""Reads a language's folder, and compiles the regular expressions in it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


DEFAULT = "en"
_GROUPS = ("counts", "notes")
_FOLDER = Path(__file__).parent


@cache
def languages() -> tuple[str, ...]:
    """Return the languages that LOCI understands."""
    return tuple(sorted(path.parent.name for path in _FOLDER.glob("*/requests")))


def closest(tag: str, otherwise: str = DEFAULT) -> str:
    """Return the folder that serves a language tag such as "en-GB" or "de_AT"."""
    code = re.split("[-_]", tag)[0].lower()
    return next((name for name in (tag, code) if name in languages()), otherwise)


def serving(language: str, topic: str) -> str:
    """Return the language whose data is used for a topic: English, if this one has none."""
    return language if _files(language, topic) else DEFAULT


@cache
def load(language: str, topic: str) -> Any:
    """Read a topic's file, or else merge the files in its folder."""
    if language != DEFAULT and serving(language, topic) == DEFAULT:
        return load(DEFAULT, topic)
    merged: dict[str, Any] = {}
    for file in _files(language, topic) or [_FOLDER / language / f"{topic}.yaml"]:
        part = yaml.load(file.read_bytes(), _Loader)
        if repeated := merged.keys() & part.keys():
            raise ValueError(f"{file} repeats {min(repeated)!r} from another file of {topic}.")
        merged |= part
    # A phrase that is not translated yet is better said in English than not at all.
    return load(DEFAULT, topic) | merged if topic == "phrases" and language != DEFAULT else merged


def _files(language: str, topic: str) -> list[Path]:
    folder = _FOLDER / language
    return sorted(folder.glob(f"{topic}/*.yaml")) or list(folder.glob(f"{topic}.yaml"))


def unfolded(pattern: str) -> str:
    """Join the lines of a long pattern."""
    return pattern.replace("\n", "")


def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'-])(?:{unfolded(pattern)})(?![\w'-])")


def any_of(phrases: Iterable[str]) -> str:
    """Return a pattern for any of the phrases, longest first so that "next to" wins over "next"."""
    return "|".join(sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))


@cache
def words_of(language: str) -> dict[str, Any]:
    """Return a language's rules and small words. What it leaves out matches nothing."""

    def filled(given: dict[str, Any], model: dict[str, Any]) -> dict[str, Any]:
        blanks = {key: "(?!)" if isinstance(it, str) else type(it)() for key, it in model.items()}
        groups = {key: filled(given.get(key, {}), model[key]) for key in _GROUPS if key in model}
        return blanks | given | groups

    return filled(load(language, "requests"), load(DEFAULT, "requests"))


def likeliest(text: str, codes: Sequence[str]) -> str:
    """Return the first language, unless the text has more of another's small words."""
    words = re.findall(r"\w+", text.lower())
    return max(codes, key=lambda code: sum(word in _stop_words(code) for word in words))


@cache
def _stop_words(language: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", words_of(language)["stop_words"]))

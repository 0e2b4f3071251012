"""How well secrets are told from ordinary text."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from loci_core.privacy import secrets


def texts(name: str, part: str) -> list[str]:
    return list(yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())[part])


def withheld(text: str, *, in_passing: bool) -> list[str]:
    return [text[each.start : each.end] for each in secrets.find(text, in_passing=in_passing)]


def plain(marked: str) -> str:
    return re.sub("[«»]", "", marked).replace(" | ", "\n")


def missed(marked: str, *, in_passing: bool) -> Iterator[str]:
    """Yield each marked secret of which a letter or a digit is left."""
    text = plain(marked)
    found = secrets.find(text, in_passing=in_passing)
    for match in re.finditer("«(.*?)»", marked):
        start = len(plain(marked[: match.start()]))
        chars = (at for at in range(start, start + len(plain(match[1]))) if text[at].isalnum())
        if not all(any(each.start <= at < each.end for each in found) for at in chars):
            yield match[1]

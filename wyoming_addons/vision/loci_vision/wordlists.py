"""Lists of words as people save them: any common encoding, line ending and separator."""

import codecs
import re
import unicodedata
from pathlib import Path

from .common.errors import StartupError


def read_text(path: Path) -> str:
    try:
        raw = path.expanduser().read_bytes()
    except OSError as error:
        raise StartupError(f"Cannot read {path} ({error.strerror}). Check the path.") from error
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = raw.decode("cp1252", "replace")
    if "\0" in text:
        raise StartupError(f"{path} is not plain text. Save it as UTF-8.")
    return text.rstrip("\x1a")


def lines(text: str) -> list[str]:
    """The lines that are neither blank nor a # comment."""
    stripped = (line.strip() for line in text.splitlines())
    return [line for line in stripped if line and not line.startswith("#")]


def split(text: str) -> list[str]:
    words = (tidy(word) for line in lines(text) for word in re.split(r"[,;\t]", line))
    return [word for word in words if word]


def tidy(word: str) -> str:
    return " ".join(unicodedata.normalize("NFC", word).strip().strip('"“”').lower().split())

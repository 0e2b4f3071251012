"""A state's metadata: its limits, its stored form, and what it means for two values to match."""

import json
import reprlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from ..limits import METADATA_BYTES, METADATA_LEVELS
from .errors import InvalidFieldError

_SCALARS = frozenset({str, int, float, bool, type(None)})
_SIMPLE_LEVELS, _FEW = 1, 32
_encode = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",", ":")
).encode
_decode = json.JSONDecoder().raw_decode


def encode(metadata: object) -> str:
    """Check metadata and return it as JSON."""
    if type(metadata) is dict:
        if not metadata:
            return "{}"
        if not _is_simple(metadata, _SIMPLE_LEVELS):
            metadata = _plain(metadata, 1, [METADATA_BYTES])
    elif isinstance(metadata, Mapping):
        metadata = _plain(metadata, 1, [METADATA_BYTES])
    else:
        raise InvalidFieldError("metadata", f"must be a dict, not {reprlib.repr(metadata)}.")
    try:
        text = _encode(metadata)
        size = len(text) if text.isascii() else len(text.encode())
    except ValueError as error:
        raise InvalidFieldError("metadata", f"cannot be stored as JSON: {error}.") from None
    if size > METADATA_BYTES:
        raise InvalidFieldError(
            "metadata", f"is {size} bytes as JSON, over the limit of {METADATA_BYTES}."
        )
    return text


def decode(text: str) -> dict[str, Any]:
    """Return stored metadata."""
    metadata: dict[str, Any] = {} if text == "{}" else _decode(text)[0]
    return metadata


def term(value: object) -> str:
    """Spell a JSON value so that equal values are spelled alike: 1 is 1.0, but is not true."""
    if isinstance(value, dict):
        return "{" + ",".join(f"{term(key)}:{term(value[key])}" for key in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(term, value)) + "]"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return _encode(value)


def term_of(text: str, key: str) -> str:
    """Return the term for one key of stored metadata, or nothing where it lacks the key."""
    metadata = decode(text)
    return term(metadata[key]) if key in metadata else ""


def _is_simple(metadata: dict[Any, Any], levels: int) -> bool:
    """Tell whether it holds only scalars and a few small dicts of them, and so needs no copy."""
    for key, value in metadata.items():
        if type(key) is not str:
            return False
        if type(value) not in _SCALARS:
            nests = levels and type(value) is dict and max(len(metadata), len(value)) <= _FEW
            if not (nests and _is_simple(value, levels - 1)):
                return False
    return True


def _plain(value: object, level: int, budget: list[int]) -> object:
    """Copy into JSON's own types. The budget of values stops a huge structure early."""
    budget[0] -= 1
    if budget[0] < 0:
        raise InvalidFieldError("metadata", f"is over the limit of {METADATA_BYTES} bytes as JSON.")
    if type(value) in _SCALARS:
        return value
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if value is None or isinstance(value, str | int | float):
        return value
    if not isinstance(value, Mapping | list | tuple):
        raise InvalidFieldError("metadata", f"holds a {type(value).__name__}, which JSON cannot.")
    if level > METADATA_LEVELS:
        raise InvalidFieldError("metadata", f"is nested deeper than {METADATA_LEVELS} levels.")
    if not isinstance(value, Mapping):
        return [_plain(item, level + 1, budget) for item in value]
    for key in value:
        if not isinstance(key, str):
            raise InvalidFieldError("metadata", f"has a key that is not text: {reprlib.repr(key)}.")
    return {key: _plain(item, level + 1, budget) for key, item in value.items()}

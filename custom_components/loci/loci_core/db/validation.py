"""Validates single values and metadata. Each check returns the value as it is stored."""

import json
import math
import reprlib
import time
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np

from ..clock import Clock
from ..limits import METADATA_BYTES, METADATA_LEVELS, STORE_NAME_CHARACTERS
from .errors import InvalidFieldError
from .state import Floats

# As seconds these are the years 2001 to 2286; as milliseconds, early 1970.
SECONDS_FROM, SECONDS_UNTIL = 10**9, 10**10
# A clock that reads less than this counts from the start of a run, so small times are valid.
WALL_CLOCK_FROM_MS = 10**11
# The year 5138. Today in microseconds is well past it.
LAST_MS = 10**14
# Python and numpy count these as integers.
_NO_NUMBERS = (bool, np.timedelta64)
# A float32 is exact to the millisecond up to here. It rounds today's times to two minutes.
_EXACT_IN_SINGLE_MS = 2**24

_SCALARS = frozenset({str, int, float, bool, type(None)})
_SIMPLE_LEVELS, _FEW = 1, 32
_encode = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, check_circular=False, separators=(",", ":")
).encode
_decode = json.JSONDecoder().raw_decode


def kind(field: str, value: object, wanted: type | tuple[type, ...], what: str) -> None:
    """Check the type of an argument that may be left out."""
    if value is not None and not isinstance(value, wanted):
        raise InvalidFieldError(field, f"must be {what}, not {reprlib.repr(value)}.")


def function(field: str, value: object) -> None:
    """Check that an argument can be called."""
    if not callable(value):
        raise InvalidFieldError(field, f"must be a function, not {reprlib.repr(value)}.")


def number(field: str, value: object, low: float = -math.inf, high: float = math.inf) -> float:
    """Check a finite number between two limits, both allowed."""
    if type(value) is not float:
        if isinstance(value, _NO_NUMBERS) or not isinstance(value, Real):
            raise InvalidFieldError(field, f"must be a number, not {reprlib.repr(value)}.")
        try:
            value = float(value)
        except OverflowError:
            value = math.inf
    if not math.isfinite(value):
        raise InvalidFieldError(field, f"must be a finite number, not {value}.")
    if not low <= value <= high:
        raise InvalidFieldError(field, f"is {value}, outside [{low:g}, {high:g}].")
    return value


def whole(field: str, value: object, low: int = 0, high: int = 2**53) -> int:
    """Check an integer between two limits, both allowed."""
    if type(value) is not int:
        if isinstance(value, _NO_NUMBERS) or not isinstance(value, Integral):
            raise InvalidFieldError(field, f"must be an integer, not {reprlib.repr(value)}.")
        value = int(value)
    if not low <= value <= high:
        raise InvalidFieldError(field, f"must be from {low} to {high}.")
    return value


def edge(field: str, value: object, open_: float) -> float:
    """Check one end of a range: a finite number, or the infinity that leaves it open."""
    if isinstance(value, float | np.floating) and value == open_:
        return open_
    return number(field, value)


def refuse_coarse(field: str, value: object) -> None:
    """Raise if a time comes in a type that has already lost its milliseconds."""
    if isinstance(value, np.float32) and _EXACT_IN_SINGLE_MS < value < math.inf:
        raise InvalidFieldError(
            field, "is a float32, which is too coarse for this time. Use int64 or float64."
        )


def refuse_seconds(field: str, value: float, now_ms: int) -> None:
    """Raise if a time is evidently in seconds."""
    if SECONDS_FROM <= value < SECONDS_UNTIL and now_ms >= WALL_CLOCK_FROM_MS:
        raise InvalidFieldError(
            field,
            f"is {value:.0f}, which looks like seconds: multiply it by 1000. For times that"
            " count from the start of a run, give the client a clock that does too.",
        )


def timestamp(field: str, value: object, now_ms: int) -> int:
    """Check a time in milliseconds, dropping any fraction."""
    moment = number(field, value, low=0)
    refuse_coarse(field, value)
    refuse_seconds(field, moment, now_ms)
    if moment > LAST_MS:
        raise InvalidFieldError(
            field, f"is {moment:.0f}, which looks like micro- or nanoseconds. Give milliseconds."
        )
    return int(moment)


def clock(given: Clock) -> Clock:
    """Check that a clock reads milliseconds. One that read nanoseconds would age every state."""
    function("clock", given)
    reading = number("clock", given())
    if reading > LAST_MS or abs(reading - time.time()) < 1:
        raise InvalidFieldError("clock", f"reads {reading:.0f}, but must return milliseconds.")
    return given


def name(field: str, value: object, *, may_be_empty: bool = False) -> str:
    """Check a short text, such as a scene id or a space."""
    if not isinstance(value, str):
        raise InvalidFieldError(field, f"must be text, not {reprlib.repr(value)}.")
    if not value and not may_be_empty:
        raise InvalidFieldError(field, "must not be empty.")
    if len(value) > STORE_NAME_CHARACTERS:
        raise InvalidFieldError(field, f"is longer than {STORE_NAME_CHARACTERS} characters.")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise InvalidFieldError(field, "is not valid Unicode.") from None
    return value


def vector(field: str, value: object, size: int) -> Floats:
    """Check a vector, and return it in single precision."""
    try:
        given = np.asarray(value)
    except (TypeError, ValueError):
        given = np.asarray(None)
    if given.ndim != 1 or given.dtype.kind not in "fiu":
        raise InvalidFieldError(field, "must be a flat list or array of numbers.")
    if len(given) != size:
        raise InvalidFieldError(
            field, f"has {len(given)} numbers, but this collection's vector_size is {size}."
        )
    if given.dtype == np.float32:
        single = given
    else:
        with np.errstate(over="ignore"):
            single = given.astype(np.float32)
    if np.count_nonzero(np.isfinite(single)) < size:
        raise InvalidFieldError(field, "holds NaN, infinity or a number beyond single precision.")
    if size and not np.count_nonzero(single):
        raise InvalidFieldError(field, "is all zeros, so it has no direction to compare.")
    return single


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
    """Return a canonical spelling of a JSON value, for comparing: 1 equals 1.0, but not true."""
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

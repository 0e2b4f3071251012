"""Which states a call is about."""

import math
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from ..clock import Clock
from . import validation
from .errors import InvalidFieldError
from .settings import OPEN_BOX, Box, BoxLike, checked_box
from .state import HOUSEHOLD

Spaces = str | Iterable[str]
Window = Sequence[float | None]


class Narrowing(TypedDict, total=False):
    """The filters other than place and time."""

    min_confidence: float | None
    scene_id: str | None
    metadata: Mapping[str, Any] | None
    space: Spaces


class Where(Narrowing, total=False):
    """The filters that queries, counts and deletes take. A state must pass all of them."""

    spatial_bounds: BoxLike | None
    time_window_ms: Window | None


class Filter(NamedTuple):
    """Checked filters. Both ends of the time window are included."""

    spaces: tuple[str, ...]
    scene_id: str | None = None
    start_ms: int = 0
    end_ms: int = validation.LAST_MS
    box: Box | None = None
    min_confidence: float = 0.0
    terms: tuple[tuple[str, str], ...] = ()


_NAMES = frozenset(Where.__annotations__)


def checked_spaces(space: Spaces) -> tuple[str, ...]:
    """Check one space or several."""
    if isinstance(space, str) or not isinstance(space, Iterable):
        return (validation.name("space", space),)
    spaces = tuple(dict.fromkeys(validation.name("space", each) for each in space))
    if not spaces:
        raise InvalidFieldError("space", "must name at least one space.")
    return spaces


def checked_filter(
    where: Narrowing, clock: Clock, box: BoxLike | None, window: Window | None
) -> Filter:
    """Check a caller's filters."""
    if not _NAMES.issuperset(where):
        unknown = min(where.keys() - _NAMES)
        raise InvalidFieldError(unknown, f"is no filter. They are: {', '.join(sorted(_NAMES))}.")
    scene, floor, wanted = where.get("scene_id"), where.get("min_confidence"), where.get("metadata")
    start, end = (0, validation.LAST_MS) if window is None else _window(window, clock())
    place = OPEN_BOX if box is None else checked_box("spatial_bounds", box)
    return Filter(
        checked_spaces(where.get("space", HOUSEHOLD)),
        None if scene is None else validation.name("scene_id", scene, may_be_empty=True),
        start,
        end,
        None if place == OPEN_BOX else place,
        0.0 if floor is None else validation.number("min_confidence", floor, 0, 1),
        () if wanted is None else _terms(wanted),
    )


def _terms(wanted: object) -> tuple[tuple[str, str], ...]:
    plain = validation.decode(validation.encode(wanted))
    return tuple((key, validation.term(value)) for key, value in plain.items())


def _window(window: Window, now_ms: int) -> tuple[int, int]:
    field = "time_window_ms"
    try:
        first, last = window
    except (TypeError, ValueError):
        raise InvalidFieldError(
            field, f"must be (start, end), not {reprlib.repr(window)}."
        ) from None
    start, end = _time_edge(first, -math.inf, now_ms), _time_edge(last, math.inf, now_ms)
    if start > end:
        raise InvalidFieldError(field, f"starts at {start:.0f}, after its end at {end:.0f}.")
    if start > validation.LAST_MS:
        validation.timestamp(field, start, now_ms)
    return math.ceil(max(start, 0)), math.floor(max(min(end, validation.LAST_MS), -1))


def _time_edge(given: object, open_: float, now_ms: int) -> float:
    if given is None:
        return open_
    if type(given) is int and validation.SECONDS_UNTIL <= given <= validation.LAST_MS:
        return given
    validation.refuse_coarse("time_window_ms", given)
    time = validation.edge("time_window_ms", given, open_)
    validation.refuse_seconds("time_window_ms", time, now_ms)
    return time

"""The settings fixed when a collection is made, so that all its states can be compared."""

import math
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from ..limits import VECTOR_SIZE
from . import validation
from .errors import InvalidFieldError, SettingsMismatchError


class Box(NamedTuple):
    """A box in space, edges included. A side that is left out is open."""

    x_min: float = -math.inf
    x_max: float = math.inf
    y_min: float = -math.inf
    y_max: float = math.inf
    z_min: float = -math.inf
    z_max: float = math.inf

    @property
    def axes(self) -> tuple[tuple[str, float, float], ...]:
        """Each axis, with its low and high edge."""
        return ("x", self[0], self[1]), ("y", self[2], self[3]), ("z", self[4], self[5])


BoxLike = Box | Mapping[str, float]
_SIDES = frozenset(Box._fields)
OPEN_BOX = Box()
UNIT_BOX = Box(0.0, 1.0, 0.0, 1.0, 0.0, 1.0)


def checked_box(field: str, given: object, default: Box = OPEN_BOX) -> Box:
    """Check a Box, or a dict of its sides."""
    if type(given) is dict and given.keys() == _SIDES:
        given = Box(**given)
    if type(given) is Box and set(map(type, given)) == {float} and math.isfinite(sum(given)):
        # The usual query's box needs none of the slower checks below.
        x_min, x_max, y_min, y_max, z_min, z_max = given
        if x_min <= x_max and y_min <= y_max and z_min <= z_max:
            return given
    sides = given._asdict() if isinstance(given, Box) else given
    if not isinstance(sides, Mapping) or not all(side in Box._fields for side in sides):
        raise InvalidFieldError(
            field,
            f"must be a dict with keys from {', '.join(Box._fields)}, not {reprlib.repr(given)}.",
        )
    try:
        box = Box._make(
            validation.edge(side, sides[side], open_) if side in sides else usual
            for side, open_, usual in zip(Box._fields, OPEN_BOX, default, strict=True)
        )
    except InvalidFieldError as error:
        raise InvalidFieldError(field, f"is wrong: {error}") from None
    for axis, low, high in box.axes:
        if low > high:
            raise InvalidFieldError(field, f"has {axis}_min {low:g} above {axis}_max {high:g}.")
    return box


@dataclass(frozen=True)
class CollectionSettings:
    """The vectors and coordinates of one collection. `vector_size` 0 means no vectors."""

    vector_size: int
    vector_model: str = ""
    frame_of_reference: str = ""
    bounds: Box = UNIT_BOX

    def as_json(self) -> dict[str, Any]:
        """Return the stored form."""
        return {**vars(self), "bounds": self.bounds._asdict()}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Read the stored form."""
        return cls(**checked_settings(**stored))


def checked_settings(
    vector_size: int | None,
    vector_model: str | None,
    frame_of_reference: str | None,
    bounds: BoxLike | None,
) -> dict[str, Any]:
    """Check the settings that a caller gave, and leave out the others."""
    given: dict[str, Any] = {}
    if vector_size is not None:
        given["vector_size"] = validation.whole("vector_size", vector_size, 0, VECTOR_SIZE)
    for field, text in ("vector_model", vector_model), ("frame_of_reference", frame_of_reference):
        if text is not None:
            given[field] = validation.name(field, text, may_be_empty=True)
    if bounds is not None:
        given["bounds"] = checked_box("bounds", bounds, UNIT_BOX)
        for axis, low, high in given["bounds"].axes:
            if not 0 < high - low < math.inf:
                raise InvalidFieldError("bounds", f"must give {axis} a finite length above 0.")
    return given


def settle(
    collection: str, given: Mapping[str, Any], stored: CollectionSettings | None
) -> CollectionSettings:
    """Return the settings to work with: the stored ones, if those given agree with them."""
    if stored is None:
        if "vector_size" not in given:
            raise InvalidFieldError(
                "vector_size", f"is needed to make the collection {collection!r}; 0 means none."
            )
        return CollectionSettings(**given)
    for field, value in vars(replace(stored, **given)).items():
        if value != getattr(stored, field):
            raise SettingsMismatchError(
                field,
                f"is {value!r}, but the collection {collection!r} was made with"
                f" {getattr(stored, field)!r}. Give that, or name another collection.",
            )
    return stored

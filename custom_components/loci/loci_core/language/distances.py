"""Says how far away something is, indoors or out, no more exactly than it was measured."""

import math
import re
from typing import Any

from ..model import Geo, Position
from .phrasebook import Phrasebook

FOOT_M = 0.3048
_STEPS = {"metres": (0.1, 0.2, 0.5, 1.0), "feet": (1.0, 2.0, 5.0)}
# The upper limit of each height band, in metres, for the middle of a thing.
_HEIGHTS = {"floor": 0.3, "knee": 0.6, "table": 1.1, "chest": 1.45, "head": 1.9, "high": math.inf}
_EARTH_RADIUS_M = 6_371_000
_MILE_M = 1609.344
# A phone's own estimate of its error is often too low.
_LEAST_ERROR_M = 15


def phrase(
    book: Phrasebook, position: Position, imperial: bool, *, short: bool = False, high: bool = True
) -> str:
    """Word a position. The `short` form leaves out a door that goes without saying."""
    words = book.phrases["position"]
    unit, unit_m = ("feet", FOOT_M) if imperial else ("metres", 1.0)
    steps = _STEPS[unit]
    step = next((step for step in steps if step * unit_m >= position.error_m), steps[-1])
    inward, left = (round(m / unit_m / step) * step for m in (position.in_m, position.left_m))

    def length(amount: float) -> str:
        number = f"{abs(amount):g}"
        return str(words[unit][number != "1"].format(number=number))

    form = ("both" if left else "straight") if inward else "along" if left else "beside"
    is_plain = not (position.one_of_several or position.from_tag)
    said: str = (words["short"] if short and is_plain else words)[form].format(
        inward=length(inward),
        across=length(left),
        side=words["left" if left > 0 else "right"],
        origin=_origin(words, position),
    )
    if position.up_m is None or not high:
        return said
    height = next(name for name, top_m in _HEIGHTS.items() if position.up_m < top_m)
    return str(words["with_height"].format(position=said, height=words["heights"][height]))


def in_full(book: Phrasebook, speech: str) -> str:
    """Spell out "m" as metres, because a speech engine would say the letter."""
    words = book.phrases["position"]
    return re.sub(
        words["abbreviated"],
        lambda match: str(words["in_full"][match[1] != "1"].format(number=match[1])),
        speech,
    )


def as_dict(position: Position) -> dict[str, Any]:
    return {
        "in_m": position.in_m,
        "left_m": position.left_m,
        "up_m": position.up_m,
        "error_m": position.error_m,
        "tag": position.tag_id,
        "door": position.door or None,
        "origin": "tag" if position.from_tag else "door",
    }


def _origin(words: Any, position: Position) -> str:
    door = position.door or words["door"]
    if position.one_of_several and not position.door:
        form = "numbered_tag" if position.from_tag else "numbered_door"
    else:
        form = "the_tag" if position.from_tag else "the_door"
    return str(words[form].format(door=door, number=position.tag_id))


def way(book: Phrasebook, origin: Geo, target: Geo, imperial: bool) -> str | None:
    """Return, for example, "about 200 metres north", or None if it is within the errors."""
    north = math.radians(target.latitude - origin.latitude)
    east = math.radians((target.longitude - origin.longitude + 180) % 360 - 180)
    start, end = math.radians(origin.latitude), math.radians(target.latitude)
    chord = math.sin(north / 2) ** 2 + math.cos(start) * math.cos(end) * math.sin(east / 2) ** 2
    metres = 2 * _EARTH_RADIUS_M * math.asin(min(1.0, math.sqrt(chord)))
    if metres < 2 * max(math.hypot(origin.error_m, target.error_m), _LEAST_ERROR_M):
        return None
    bearing = math.atan2(
        math.sin(east) * math.cos(end),
        math.cos(start) * math.sin(end) - math.sin(start) * math.cos(end) * math.cos(east),
    )
    compass = book.phrases["compass"]
    units = (("feet", FOOT_M), ("miles", _MILE_M)) if imperial else (("metres", 1), ("km", 1000))
    unit, unit_m = units[metres >= 0.95 * units[1][1]]
    amount = metres / unit_m
    number = f"{round(amount, (amount >= 1000 or 1 <= amount < 3) - int(math.log10(amount))):g}"
    return book.say(
        "way",
        distance=book.phrases["far"][unit][number != "1"].format(number=number),
        direction=compass[round(bearing / math.tau * len(compass)) % len(compass)],
    )

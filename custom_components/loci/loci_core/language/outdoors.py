"""Says how far and which way one point on Earth is from another."""

import math

from ..memory.model import Geo
from .distances import FOOT_M
from .phrasebook import Phrasebook

_EARTH_RADIUS_M = 6_371_000
_MILE_M = 1609.344
# A phone's own estimate of its error is often too low.
_LEAST_ERROR_M = 15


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

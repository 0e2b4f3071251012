"""Lets old memories go, apart from the last known place of each thing."""

from collections import defaultdict
from sqlite3 import Connection

from . import stays, visits
from .catalogue import places
from .model import Period, Stay, Thing
from .scope import Scope
from .sightings import Sightings
from .whereabouts import whereabouts


def expire(sql: Connection, sightings: Sightings, space: str, before_ms: int) -> int:
    """Return how many stays and sightings went. Lessons, corrections and rooms stay."""
    old, count = Period(0, before_ms), 0
    every = stays.select(sql, space, ended=True)
    spared = _last_known(every)
    for stay in every:
        if stay.first_seen_ms > before_ms:
            continue
        count += sightings.delete(stay.scene_id, space, old) if not stay.newest.stated else 0
        newest_ms = stay.ended_ms or stay.newest.until_ms or stay.last_seen_ms
        if newest_ms <= before_ms and stay.id not in spared:
            count += sql.execute("DELETE FROM stays WHERE id = ?", (stay.id,)).rowcount
    # Without its sightings, a look would be taken as proof that a thing was not there.
    for place in places(sql, space):
        visits.cut(sql, place.key, Scope(period=old, space=space))
    return count


def _last_known(every: list[Stay]) -> set[int]:
    """A thing may be asked for by its label or as one particular thing. Each answer is kept."""
    by_thing: dict[Thing, list[Stay]] = defaultdict(list)
    for stay in every:
        if stay.ended_ms is None:
            by_thing[stay.thing].append(stay)
    return {
        found.best.stay.id
        for own in by_thing.values()
        for variety, taught in {("", False), *((s.variety, bool(s.taught)) for s in own)}
        if (found := whereabouts(own, variety, taught=taught))
    }

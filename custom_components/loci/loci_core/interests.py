"""Which part of an update an automation has asked to hear of. It hears only the household's."""

from collections.abc import Container, Iterator, Sequence

from .companion import Companion
from .db.state import HOUSEHOLD
from .memory.changes import Change, ChangeKind
from .memory.model import Certainty, Place
from .results import Sighted, Update


class Interest:
    """One thing or any, in some places or any. None of its calls blocks.

    The names are looked up at each update, as an area may have been renamed since the last.
    """

    def __init__(self, thing: str = "", places: Sequence[str] = ()) -> None:
        self._thing = thing
        self._places = [name for name in places if name]
        self._seen_ms: dict[str | None, int] = {}

    def changes(
        self, companion: Companion, update: Update, kinds: Container[str] = tuple(ChangeKind)
    ) -> Iterator[Change]:
        """A move is also a change in the place that was left."""
        for change in self._of_the_thing(companion, update):
            touched = (change.place, change.from_place)
            if change.kind in kinds and any(self._covers(companion, each) for each in touched):
                yield change

    def departures(self, companion: Companion, update: Update) -> Iterator[tuple[Change, Place]]:
        """Yield each going, or move to another place, with the place that was left."""
        for change in self._of_the_thing(companion, update):
            gone = change.kind is ChangeKind.GONE
            left = change.place if gone else change.from_place
            if left and (gone or left.key != change.place.key) and self._covers(companion, left):
                yield change, left

    def sightings(self, companion: Companion, update: Update, quiet_ms: float) -> Iterator[Sighted]:
        """Yield each sure sighting in a place where there had been none for that long."""
        now_ms = companion.clock()
        for seen in update.seen:
            if (
                seen.space == HOUSEHOLD
                and seen.certainty is Certainty.SURE
                and self._means(companion, seen.thing_key, seen.variety)
                and self._covers(companion, seen.place)
            ):
                key = seen.place.key if seen.place else None
                last_ms, self._seen_ms[key] = self._seen_ms.get(key), now_ms
                if last_ms is None or now_ms - last_ms >= quiet_ms:
                    yield seen

    def _of_the_thing(self, companion: Companion, update: Update) -> Iterator[Change]:
        for each in update.changes:
            if each.space == HOUSEHOLD and self._means(companion, each.thing_key, each.variety):
                yield each

    def _means(self, companion: Companion, key: str | None, variety: str) -> bool:
        if not self._thing:
            return True
        meant = companion.named(self._thing)
        return key == meant.thing.key and meant.variety in ("", variety)

    def _covers(self, companion: Companion, place: Place | None) -> bool:
        meant = map(companion.places.sensed, self._places)
        return not self._places or any(place and one and one.key == place.key for one in meant)

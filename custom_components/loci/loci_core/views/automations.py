"""Which updates a trigger fires for, and how often a followed thing's sensor changes."""

from collections.abc import Container, Sequence
from contextlib import suppress

from ..app import Companion
from ..db import HOUSEHOLD
from ..errors import AmbiguousError, BadInputError
from ..language import Named
from ..model import Certainty, Change, ChangeKind, Place
from ..things import Answer
from ..updates import SightingEvent, Update

# A thing in view is seen twice a second, too often for a sensor. A real change is shown at once. A
# newer time alone is shown at the end of a period: the first after a change, the first without a
# sighting, and otherwise every sixth.
PERIOD_S = 300
_PERIODS_BETWEEN_SHOWINGS = 6


class TriggerFilter:
    """Filters updates by an optional thing and optional places. All calls but `check` block.

    The names are looked up at each update, as an area may have been renamed since the last.
    """

    def __init__(self, thing: str = "", places: Sequence[str] = ()) -> None:
        self._thing = thing
        self._places = [name for name in places if name]
        self._seen_ms: dict[str | None, int] = {}
        self._matches_other: dict[tuple[str, str], bool] = {}
        """Whether the name also means a thing of another name.

        Cached, as a pendant sees many things, and often.
        """

    def check(self, companion: Companion) -> None:
        """Refuse a filter that could never match: a person, or only private places."""
        if self._thing:
            companion.language.thing_named(self._thing)
        places = [
            companion.language.places.sensed(n) or companion.language.places.given(n)[0]
            for n in self._places
        ]
        if places and all(map(companion.language.is_private, places)):
            message = companion.language.book.say("never_heard_of", place=places[0].name)
            raise BadInputError("private_place", message)

    def changes(
        self, companion: Companion, update: Update, kinds: Container[str] = tuple(ChangeKind)
    ) -> list[Change]:
        """Return the matching changes. A move also counts for the place that was left."""
        return [
            change
            for change in self._changes_of_thing(companion, update)
            if change.kind in kinds and self._covers(companion, change.place, change.from_place)
        ]

    def departures(self, companion: Companion, update: Update) -> list[tuple[Change, Place]]:
        """Return each disappearance, or move to another place, with the place that was left.

        What goes from the kitchen table to the kitchen drawer has not left the kitchen.
        """
        found = []
        for change in self._changes_of_thing(companion, update):
            gone = change.kind is ChangeKind.GONE
            if (left := change.place if gone else change.from_place) is None:
                continue
            was, now = (_keys_around(companion, place) for place in (left, change.place))
            watched = self._watched(companion) or [{left.key}]
            if any(was & keys and (gone or not now & keys) for keys in watched):
                found.append((change, left))
        return found

    def sightings(
        self, companion: Companion, update: Update, quiet_ms: float
    ) -> list[SightingEvent]:
        """Return each sure sighting in a place where there had been none for that long."""
        now_ms, found = companion.clock(), []
        if update.deliberate:
            self._matches_other.clear()
        for seen in update.seen:
            if (
                seen.space == HOUSEHOLD
                and seen.certainty is Certainty.SURE
                and self._means(companion, seen.thing_key, seen.variety, seen.place)
                and self._covers(companion, seen.place)
            ):
                key = seen.place.key if seen.place else None
                last_ms, self._seen_ms[key] = self._seen_ms.get(key), now_ms
                if last_ms is None or now_ms - last_ms >= quiet_ms:
                    found.append(seen)
        return found

    def _changes_of_thing(self, companion: Companion, update: Update) -> list[Change]:
        self._matches_other.clear()
        return [
            each
            for each in update.changes
            if each.space == HOUSEHOLD
            if self._means(companion, each.thing_key, each.variety, each.from_place or each.place)
            or self._carries(companion, each)
        ]

    def _carries(self, companion: Companion, change: Change) -> bool:
        """Tell whether it is the change of a box that the filter's thing is in."""
        tree = companion.features().finder.tree
        if not (change.about and (boxes := tree.places_of(Named(change.about, change.variety)))):
            return False
        answer, keys = companion.find_exactly(self._thing), {box.key for box in boxes}
        clues = [answer.found.best, *answer.found.told] if answer and answer.found else []
        links = (link for clue in clues if clue.firm for link in tree.path(clue))
        inside = companion.language.grammar.means_inside
        return any(link.place.key in keys and inside(link.preposition) for link in links)

    def _means(
        self, companion: Companion, key: str | None, variety: str, place: Place | None
    ) -> bool:
        """Tell whether the filter's name means this thing, by the same rules as in a question."""
        if not self._thing or key is None:
            return not self._thing
        meant, finder = companion.language.thing_named(self._thing), companion.features().finder
        if key != meant.thing.key:
            if (key, variety) not in self._matches_other:
                self._matches_other[key, variety] = finder.stands_for(meant, key, variety)
            return self._matches_other[key, variety]
        if variety and meant.variety:
            return f" {variety}".endswith(f" {meant.variety}")
        return not meant.variety or finder.may_be_any(meant, place)

    def _covers(self, companion: Companion, *places: Place | None) -> bool:
        if not self._places:
            return True
        keys = {key for place in places if place for key in _keys_around(companion, place)}
        return any(keys & each for each in self._watched(companion))

    def _watched(self, companion: Companion) -> list[set[str]]:
        places = (companion.language.places.sensed(name) for name in self._places)
        return [_keys_of(companion, place) if place else set() for place in places]


def _keys_of(companion: Companion, place: Place) -> set[str]:
    finder = companion.features().finder
    with suppress(AmbiguousError):
        place = place if place.area_id else finder.places.named(place.name)[0]
    return {place.key, *(each.key for each in finder.tree.meant(place))}


def _keys_around(companion: Companion, place: Place) -> set[str]:
    return companion.features().finder.tree.keys_around(place)


class Pacing:
    """Limits how often a thing's sensor changes.

    `newest` is the memory's latest answer about the thing, and `shown` is the sensor's.
    """

    def __init__(self, thing_key: str) -> None:
        self.thing_key = thing_key
        self.newest: Answer | None = None
        self.shown: Answer | None = None
        self._this_period: set[object] = set()
        self._last_period: set[object] = set()
        self._periods_left = 0

    def concerns(self, update: Update) -> bool:
        path = self.newest.path if self.newest else ()
        keys = {self.thing_key, *(link.stay.thing.key for link in path if link.stay)}
        return self._is_urgent(update) or not keys.isdisjoint(update.thing_keys)

    def due_after(self, update: Update) -> bool:
        """Call this once `newest` has been read again."""
        gist = _gist(self.newest)
        # Two cups in two rooms take turns at being the last seen, and neither turn is news.
        is_news = gist != _gist(self.shown) and gist not in self._this_period | self._last_period
        if not update.deliberate:
            self._this_period.add(gist)
        if due := is_news or self._is_urgent(update):
            self._periods_left = 0
        return due

    def due_at_period_end(self) -> bool:
        self._periods_left -= 1
        still_seen = _gist(self.shown) in self._this_period
        self._last_period, self._this_period = self._this_period, set()
        if due := self.newest != self.shown and (self._periods_left <= 0 or not still_seen):
            self._periods_left = _PERIODS_BETWEEN_SHOWINGS
        return due

    def _is_urgent(self, update: Update) -> bool:
        return update.deliberate or any(each.thing_key == self.thing_key for each in update.changes)


def _gist(answer: Answer | None) -> object:
    """Return all that an answer says but its times."""
    if answer is None or answer.found is None:
        return None
    stay, evidence = answer.found.best.stay, answer.found.best.evidence
    around = tuple(link.place for link in answer.path)
    return answer.status, stay.id, evidence.certainty, evidence.lost, stay.picture is None, around

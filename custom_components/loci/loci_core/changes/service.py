"""Reports what changed in a place, as a list and in words."""

from collections.abc import Sequence
from itertools import groupby

from ..clock import DAY_MS, Clock
from ..language import FOOT_M, Language, Named, SpokenPeriod, Times, sentences
from ..model import Certainty, Change, ChangeKind, Period, Place, SourceKind
from ..privacy import ALL_TIME
from ..readings import ReadingStore
from ..things import Finder, ThingStore, page_of
from .store import ChangeStore

_CHANGES_SPOKEN = 5


class ChangeService:
    def __init__(
        self,
        language: Language,
        store: ChangeStore,
        things: ThingStore,
        readings: ReadingStore,
        finder: Finder,
        clock: Clock,
    ) -> None:
        self._language = language
        self._book = language.book
        self._store = store
        self._things = things
        self._readings = readings
        self._finder = finder
        self._clock = clock

    def listed(self, place: Place | None, since_ms: int | None) -> list[Change]:
        period = Period(since_ms or 0, ALL_TIME.end_ms)
        return self._store.summary(self._keys(place), period).changes

    def describe(
        self, place: Place | None, when: SpokenPeriod | None, times: Times, number: int = 0
    ) -> list[str]:
        """Return the sentences of one page, or none after the last."""
        book, store, keys = self._book, self._store, self._keys(place)
        period = when.period if when else Period(self._clock() - DAY_MS, ALL_TIME.end_ms)
        where = book.say("anywhere") if place is None else book.at(place)
        during = book.period(when, times) if when else book.say("last_day")
        summary = store.summary(keys, period)
        if summary.changes:
            return self._spoken(summary.changes, times, number)
        older = [] if when else store.summary(keys, most=1).changes[:1]
        if number:
            return self._spoken(older, times, number)
        if not summary.whole:
            parts = [book.say("changes_let_go", where=where, period=during)]
        elif summary.in_doubt:
            parts = [book.say("change_in_doubt", where=where, period=during)]
        elif summary.compared_ms is not None:
            parts = [book.say("no_change", where=where, period=during)]
            if place is not None and summary.compared_ms in period:
                parts.append(book.say("last_compared", when=times.ago(summary.compared_ms)))
        elif summary.looked or self._looked(keys, period):
            parts = [book.say("nothing_to_compare", where=where, period=during)]
        else:
            parts = [book.say("not_looked", where=where, period=during)]
        if older:
            parts += [book.say("last_change"), *self._spoken(older, times, 0)]
        return parts

    def _looked(self, keys: set[str] | None, period: Period) -> bool:
        readings = self._readings
        has_read = any((readings if keys is None else readings.at(keys)).newest(period))
        return has_read or any(self._things.looked(key, period) for key in keys or ())

    def _spoken(self, changes: Sequence[Change], times: Times, number: int) -> list[str]:
        """Word the newest changes, oldest first, so that the last one heard is still true."""
        book, page = self._book, page_of(changes, number, _CHANGES_SPOKEN)
        parts: list[str] = []
        word = times.when if page.full else times.ago
        groups = [
            (w, [*g]) for w, g in groupby(page.items[::-1], lambda change: word(change.at_ms))
        ]
        for when, together in groups:
            parts += dict.fromkeys(speech_of(self._language, each, "change") for each in together)
            if page.full or len(groups) == 1:
                parts.append(book.say("noticed_when", when=when))
        if groups[1:] and not page.full:
            parts.append(book.say("noticed_last", when=groups[-1][0]))
        return [*parts, page.rest(book, "more_changes")] if page.left else parts

    def _keys(self, place: Place | None) -> set[str] | None:
        return None if place is None else {each.key for each in self._finder.tree.within(place)}


def speech_of(language: Language, change: Change, tense: str = "news") -> str:
    book, form = language.book, f"{tense}_{change.kind}"
    fields = {"where": book.at(change.place, change.preposition)}
    if (thing := change.about) is None:
        return book.say(form, **fields)
    moved = change.kind is ChangeKind.MOVED
    if moved and change.from_place and change.from_place.key != change.place.key:
        fields = {
            "origin": _name(language, change.from_place),
            "destination": _name(language, change.place),
        }
    elif change.distance_m is not None:
        form, fields["distance"] = f"{form}_by", _distance(language, change.distance_m)
    elif moved:
        form = f"{form}_within"
    named = Named(thing, change.variety)
    if change.certainty is Certainty.MAYBE:
        subject = book.say("looks_like", subject=book.subject(named, yours=False))
        return sentences(book.say(form, subject=subject, **fields))
    yours = change.taught or moved or change.source.kind is SourceKind.TOLD
    return sentences(book.about(form, named, yours=yours, **fields))


def _name(language: Language, place: Place) -> str:
    """Return the place without its preposition: "the kitchen", but "Anna's room"."""
    return place.name if place.outside else language.book.place(place)


def _distance(language: Language, metres: float) -> str:
    imperial = language.preferences.imperial
    amount = max(round(metres / FOOT_M), 1) if imperial else round(metres, 1)
    unit = language.book.phrases["far"]["feet" if imperial else "metres"][amount != 1]
    return language.book.say("change_distance", length=unit.format(number=f"{amount:g}"))

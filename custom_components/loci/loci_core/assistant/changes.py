"""Answers "what changed in the kitchen?", and puts one change into words."""

from collections.abc import Sequence
from itertools import groupby

from ..changes.service import speech_of
from ..clock import DAY_MS, Clock
from ..language.language import Language
from ..language.phrasebook import sentences
from ..language.times import SpokenPeriod, Times
from ..memory import Memory
from ..model import Change, Period, Place
from ..privacy.scope import ALL_TIME
from ..things.finder import Finder
from .conversation import Reply, Turn

_CHANGES_SPOKEN = 5


class ChangesHandler:
    def __init__(self, language: Language, memory: Memory, finder: Finder, clock: Clock) -> None:
        self._language = language
        self._book = language.book
        self._memory = memory
        self._finder = finder
        self._clock = clock

    def listed(self, place: Place | None, since_ms: int | None) -> list[Change]:
        period = Period(since_ms or 0, ALL_TIME.end_ms)
        return self._memory.noticed.account(self._keys(place), period).changes

    def on_request(self, turn: Turn) -> Reply:
        """A question that names no place is about all of them, unless it says "here"."""
        request, place, heard = turn.request, None, ""
        turn.conversation.turn_to(None)
        if request.place or request.here:
            place, _ = self._finder.spoken_place(turn)
            if place is None:
                return turn.say("name_a_place")
            if request.place and (meant := self._finder.misheard_place(request.place)):
                place = meant
                heard = self._book.say("taken_as", heard=request.place, meant=meant.name)
        return turn.reply(sentences(heard, *self._answer(place, request.period, turn.times)))

    def _answer(self, place: Place | None, when: SpokenPeriod | None, times: Times) -> list[str]:
        book, noticed, keys = self._book, self._memory.noticed, self._keys(place)
        period = when.period if when else Period(self._clock() - DAY_MS, ALL_TIME.end_ms)
        where = book.say("anywhere") if place is None else book.at(place)
        scope = f"{where} {book.period(when, times) if when else book.say('last_day')}"
        account = noticed.account(keys, period)
        if account.changes:
            return self._told(account.changes, times)
        if not account.whole:
            parts = [book.say("changes_let_go", scope=scope)]
        elif account.in_doubt:
            parts = [book.say("change_in_doubt", scope=scope)]
        elif account.compared_ms is not None:
            parts = [book.say("no_change", scope=scope)]
            if place is not None and account.compared_ms in period:
                parts.append(book.say("last_compared", when=times.when(account.compared_ms)))
        elif account.looked or self._looked(keys, period):
            parts = [book.say("nothing_to_compare", scope=scope)]
        else:
            parts = [book.say("not_looked", scope=scope)]
        if when is None and (older := noticed.account(keys, most=1).changes):
            parts += [book.say("last_change"), *self._told(older[:1], times)]
        return parts

    def _looked(self, keys: set[str] | None, period: Period) -> bool:
        readings = self._memory.readings
        has_read = any((readings if keys is None else readings.at(keys)).newest(period))
        return has_read or any(self._memory.looked(key, period) for key in keys or ())

    def _told(self, changes: Sequence[Change], times: Times) -> list[str]:
        """The newest are told in the order that they happened, so the last heard still holds."""
        book = self._book
        parts: list[str] = []
        in_order = reversed(changes[:_CHANGES_SPOKEN])
        for when, together in groupby(in_order, lambda change: times.when(change.at_ms)):
            parts += dict.fromkeys(
                speech_of(self._language, change, "change") for change in together
            )
            parts.append(book.say("noticed_when", when=when))
        if (more := len(changes) - _CHANGES_SPOKEN) > 0:
            parts.append(book.say("more_changes", more > 1, count=more))
        return parts

    def _keys(self, place: Place | None) -> set[str] | None:
        return None if place is None else {each.key for each in self._finder.within(place)}

"""Answers "what is in the kitchen?"."""

from collections import defaultdict
from collections.abc import Sequence

from ..clock import HOUR_MS, MINUTE_MS
from ..language.language import Language
from ..language.names import Named
from ..language.periods import SpokenPeriod
from ..language.phrasebook import sentences
from ..language.times import Times
from ..memory.household import Memory
from ..memory.model import Certainty, Place, Stay
from ..memory.whereabouts import Clue, leads, newest_first, standing
from .finder import Finder
from .reading.aloud import Reading

# What was seen this long before the last sighting in a place belongs to the same look.
_ONE_LOOK_MS = 10 * MINUTE_MS
_DOUBT_LASTS_MS = HOUR_MS
_THINGS_SPOKEN = 8
_TELLINGS_SPOKEN = 5


class Contents:
    def __init__(
        self, language: Language, memory: Memory, finder: Finder, reading: Reading
    ) -> None:
        self._book = language.book
        self._memory = memory
        self._finder = finder
        self._reading = reading

    def of(
        self, place: Place, preposition: str | None, when: SpokenPeriod | None, times: Times
    ) -> str:
        book, where = self._book, self._book.at(place, preposition)
        period = book.period(when, times) if when else ""
        clues = self._clues(place, preposition, when)
        told = [clue for clue in clues if clue.evidence.told]
        # Each is spoken of where it was: under the bed is not on it, nor is a drawer its room.
        seen: dict[str, list[Clue]] = defaultdict(list)
        for clue in clues:
            stay, evidence = clue.stay, clue.evidence
            if stay.place is None or self._finder.is_on(clue, place, preposition):
                seen[where].append(clue)
            elif not evidence.told:
                seen[book.at(stay.place, evidence.preposition)].append(clue)

        parts = [part for at, each in seen.items() for part in self._seen(each, at, period, times)]
        parts += [self._finder.answers.clue(c, times, "then") for c in told[:_TELLINGS_SPOKEN]]
        if untold := told[_TELLINGS_SPOKEN:]:
            parts.append(book.say("also_told", things=self._list(untold)))
        if preposition is None and (
            read := self._reading.in_place(place, when.period if when else None, times)
        ):
            parts.append(read)
        if parts:
            return sentences(*parts)
        if when is None or not (
            self._finder.knows_looks_at(place, preposition)
            and self._memory.knows_looks(place.key, when.period)
        ):
            return book.say("nothing_known", where=f"{where} {period}".strip())
        form = (
            "looked_at_nothing" if self._memory.looked(place.key, when.period) else "did_not_look"
        )
        return book.say(form, where=where, period=period)

    def _seen(self, clues: Sequence[Clue], where: str, period: str, times: Times) -> list[str]:
        say = self._book.say
        # Evidence with only bounds may be from outside the period.
        sure = [
            clue
            for clue in clues
            if clue.evidence.certainty is Certainty.SURE and clue.evidence.until_ms is None
        ]
        parts = []
        if sure and period:
            parts.append(say("saw_during", things=self._list(sure), where=where, period=period))
        elif sure:
            last_ms = sure[0].evidence.at_ms
            recent = [clue for clue in sure if last_ms - clue.evidence.at_ms <= _ONE_LOOK_MS]
            when = times.when(last_ms)
            parts.append(say("last_look", where=where, when=when, things=self._list(recent)))
            if older := _other_things(sure, recent):
                parts.append(say("saw_before", things=self._list(older)))
        # In time, the detector takes something in any room for nearly every label.
        since_ms = 0 if period else clues[0].evidence.at_ms - _DOUBT_LASTS_MS
        if doubtful := [c for c in _other_things(clues, sure) if c.evidence.at_ms >= since_ms]:
            when = times.when(doubtful[0].evidence.at_ms, doubtful[0].evidence.until_ms)
            parts.append(say("maybe_there", things=self._list(doubtful), where=where, when=when))
        return parts

    def _clues(
        self, place: Place, preposition: str | None, when: SpokenPeriod | None
    ) -> list[Clue]:
        """Return what was in the place, or on it if it is a surface that a view can show."""
        keys = {each.key for each in self._finder.within(place)}
        stays = self._memory.stays(ended=when is not None)

        def is_there(stay: Stay) -> bool:
            return stay.place is not None and stay.place.key in keys

        if when is not None:
            there = (
                Clue(stay, evidence)
                for stay in filter(is_there, stays)
                if (evidence := self._memory.during(stay, when.period))
            )
            on_it = (
                clue
                for clue in leads(stays)
                if self._finder.is_on(clue, place, preposition)
                and clue.evidence.at_ms in when.period
            )
            return newest_first(dict.fromkeys([*there, *on_it]))
        return [
            clue
            for clue in standing(stays)
            if is_there(clue.stay) or self._finder.is_on(clue, place, preposition)
        ]

    def _list(self, clues: Sequence[Clue]) -> str:
        book = self._book
        subjects = list(
            dict.fromkeys(
                book.subject(Named(c.stay.thing, c.stay.variety, c.stay.said), yours=c.individual)
                for c in clues
            )
        )
        if (more := len(subjects) - _THINGS_SPOKEN) > 1:
            subjects[_THINGS_SPOKEN:] = [book.say("and_more", count=more)]
        return book.listed(subjects)


def _other_things(clues: Sequence[Clue], spoken: Sequence[Clue]) -> list[Clue]:
    things = {clue.stay.thing for clue in spoken}
    return [clue for clue in clues if clue.stay.thing not in things]

"""Taking a place back, so that what is said of it afterwards is what the memory holds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..language.times import Times
from ..model import Certainty, Evidence, Place, Stay
from ..updates import Update
from .finder import Finder
from .store import Receipt
from .telling import Told
from .whereabouts import leads

if TYPE_CHECKING:
    from ..assistant.conversation import Reply, Turn
    from ..memory import Memory


class Corrections:
    def __init__(
        self,
        language: Language,
        memory: Memory,
        finder: Finder,
        on_update: Callable[[Update], None],
    ) -> None:
        self._book = language.book
        self._memory = memory
        self._finder = finder
        self._on_update = on_update

    def drop(self, named: Named, place: Place | None, pressed: Stay | None = None) -> None:
        """Drop all that tellings and looks say of the thing being there, however many they are.

        What is known to have left misleads nobody, and stays unless it is the one `pressed`.
        """
        memory = self._memory

        def wrong() -> list[Stay]:
            return [s for s in self._writable(named, place) if s.gone_ms is None or s == pressed]

        with memory.together():
            # Taking a telling back lets the one before stand, which may be of the same place.
            while told := [stay for stay in wrong() if stay.newest.told]:
                for stay in told:
                    memory.noticed.never_there(stay)
                    memory.untell(Receipt(stay.id, stay.last_seen_ms, stay.space))
                    memory.orders.withdraw_answers(stay.space)
        for stay in wrong():
            # Its looks were not said to be wrong, so it must still be known when it is seen.
            memory.noticed.pardon(self._retract(stay, stay.newest_sure or stay.newest))

    def reject(self, stay: Stay, reported: Evidence) -> list[tuple[Stay, list[int]]]:
        """Drop a sighting of something else, in every space. Return each stay's rejections."""
        same = [
            (other, other.newest_sure or other.newest)
            for other in self._writable(Named(stay.thing, stay.variety), stay.place)
            if other.space != stay.space and other.taught == stay.taught and not other.newest.told
            if reported.certainty is Certainty.SURE or other.newest_sure is None
        ]
        return [(each, self._retract(each, shown)) for each, shown in [(stay, reported), *same]]

    def still(self, things: Iterable[Named], place: Place | None, times: Times) -> str:
        """Say what still puts the things there, if anything does."""
        standing = ([s for s in self._there(n, place) if s.gone_ms is None] for n in things)
        clues = (clue for stays in standing for clue in leads(stays)[:1] if place)
        said = [self._finder.answers.clue(clue, times, "then") for clue in clues]
        return sentences(self._book.say("still_there"), *said) if said else ""

    def after_undo(self, turn: Turn, told: Told) -> Reply:
        """Answer the undoing of a telling. What was known before it goes only after a yes."""
        book, things, place = self._book, told.things, told.place
        if not (still := self.still(things, place, turn.times)):
            return turn.say("undone", claim=told.claim)
        speech = sentences(book.say("left_as_it_was"), still)
        if not (turn.can_follow_up and self._can_drop(things, place)):
            return turn.reply(speech)

        def act() -> Reply:
            for named in things:
                self.drop(named, place)
            self._on_update(Update(frozenset(n.thing.key for n in things), deliberate=True))
            return turn.reply(self.dropped(things, place, told.claim, turn.times))

        return turn.confirm(sentences(speech, book.say("drop_that_too")), act)

    def dropped(
        self, things: Iterable[Named], place: Place | None, claim: str, times: Times
    ) -> str:
        if still := self.still(things, place, times):
            return sentences(self._book.say("left_as_it_was"), still)
        return self._book.say("undone", claim=claim)

    def _retract(self, stay: Stay, reported: Evidence) -> list[int]:
        if not stay.taught or reported.certainty is Certainty.SURE:
            self._memory.noticed.never_there(stay)
        return self._memory.retract(stay, reported)

    def _can_drop(self, things: Sequence[Named], place: Place) -> bool:
        return any(self._writable(named, place) for named in things)

    def _there(self, named: Named, place: Place | None) -> list[Stay]:
        key = place and place.key
        return [
            stay
            for stay in self._memory.stays(named.thing.key)
            if stay.variety == named.variety and (stay.place and stay.place.key) == key
        ]

    def _writable(self, named: Named, place: Place | None) -> list[Stay]:
        """A tracker would only say it again."""
        stays, writable = self._there(named, place), self._memory.audience.writable
        return [stay for stay in stays if stay.space in writable and not stay.newest.tracked]

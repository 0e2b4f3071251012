"""Removes a place that a person says is wrong, and words the reply from what is still stored."""

from collections.abc import Iterable, Sequence

from ..language import Language, Named, Times, sentences
from ..model import Certainty, Evidence, Place, Stay
from .finder import Finder
from .store import Receipt, ThingStore
from .whereabouts import best_clues


class Corrections:
    def __init__(self, language: Language, store: ThingStore, finder: Finder) -> None:
        self._book = language.book
        self._store = store
        self._finder = finder

    def drop(self, named: Named, place: Place | None, pressed: Stay | None = None) -> None:
        """Delete every telling and sighting that puts the thing in this place.

        A stay that the thing is known to have left misleads nobody, so it is kept, unless it is
        `pressed`: the one that the user marked as wrong.
        """
        store = self._store

        def wrong() -> list[Stay]:
            return [s for s in self._writable(named, place) if s.gone_ms is None or s == pressed]

        with store.transaction():
            # Undoing a telling restores the previous one, which may name the same place.
            while told := [stay for stay in wrong() if stay.newest.told]:
                for stay in told:
                    store.drop_moves_from(stay)
                    store.untell(Receipt((stay.id,), stay.space))
                    store.on_retraction(stay.space)
        for stay in wrong():
            # The person did not say that it was misrecognised, so keep no rejection of its
            # appearance.
            store.pardon(self._retract(stay, stay.newest_sure or stay.newest))

    def reject(self, stay: Stay, reported: Evidence) -> list[tuple[Stay, list[int]]]:
        """Delete a misrecognised sighting in every space. Return each stay and its rejections."""
        same = [
            (other, other.newest_sure or other.newest)
            for other in self._writable(Named(stay.thing, stay.variety), stay.place)
            if other.space != stay.space and other.taught == stay.taught and not other.newest.told
            if reported.certainty is Certainty.SURE or other.newest_sure is None
        ]
        return [(each, self._retract(each, shown)) for each, shown in [(stay, reported), *same]]

    def still(self, things: Iterable[Named], place: Place | None, times: Times) -> str:
        """Say what evidence still puts the things in this place, if any."""
        standing = ([s for s in self._there(n, place) if s.gone_ms is None] for n in things)
        clues = (clue for stays in standing for clue in best_clues(stays)[:1] if place)
        said = [self._finder.answers.clue(clue, times.ago, "then") for clue in clues]
        return sentences(self._book.say("still_there"), *said) if said else ""

    def dropped(
        self, things: Iterable[Named], place: Place | None, statement: str, times: Times
    ) -> str:
        if still := self.still(things, place, times):
            return sentences(self._book.say("left_as_it_was"), still)
        return self._book.say("undone", statement=statement)

    def _retract(self, stay: Stay, reported: Evidence) -> list[int]:
        if not stay.taught or reported.certainty is Certainty.SURE:
            self._store.drop_moves_from(stay)
        return self._store.retract(stay, reported)

    def can_drop(self, things: Sequence[Named], place: Place) -> bool:
        return any(self._writable(named, place) for named in things)

    def _there(self, named: Named, place: Place | None) -> list[Stay]:
        key = place and place.key
        return [
            stay
            for stay in self._store.stays(named.thing.key)
            if stay.variety == named.variety and (stay.place and stay.place.key) == key
        ]

    def _writable(self, named: Named, place: Place | None) -> list[Stay]:
        """Return the stays that may be deleted. A tracker would only report its own again."""
        stays, writable = self._there(named, place), self._store.audience.writable
        return [stay for stay in stays if stay.space in writable and not stay.newest.tracked]

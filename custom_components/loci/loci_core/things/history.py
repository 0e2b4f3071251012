"""Answers where one thing was in the past."""

from collections import Counter
from collections.abc import Collection

from ..language import Language, Named, SpokenPeriod, Times, sentences
from ..model import Place, Stay
from .finder import Finder
from .store import ThingStore
from .whereabouts import Clue, best_clues, newest_first
from .wording import When

_PLACES_SPOKEN = 3
# A place counts as the usual one after this many separate occasions, if no other has as many.
_USUAL_OCCASIONS = 2


class History:
    def __init__(self, language: Language, store: ThingStore, finder: Finder) -> None:
        self._book = language.book
        self._store = store
        self._finder = finder

    def is_at(self, clue: Clue, place: Place) -> bool:
        return self._finder.tree.is_in(clue, place) or self._finder.is_on(clue, place)

    def in_place(self, named: Named, place: Place, when: When, *, how_long: bool) -> str | None:
        """Say when a thing was last in a place, or return None if it never was."""
        clue = next((c for c in best_clues(self._stays(named)) if self.is_at(c, place)), None)
        if clue is None:
            return None
        answers, stay = self._finder.answers, clue.stay
        last = sentences(answers.clue(clue, when, "then"), answers.gone(stay, when))
        if not (how_long and stay.place and clue.firm and stay.first_seen_ms < clue.evidence.at_ms):
            return last
        first = self._book.about(
            "first_seen",
            Named(stay.thing),
            yours=False,
            where=self._book.at(stay.place, clue.evidence.preposition),
            when=when(stay.first_seen_ms, None),
        )
        return sentences(first, last, self._book.about("gaps", answers.named(stay)))

    def during(self, named: Named, place: Place | None, when: SpokenPeriod) -> list[Clue]:
        """Return the places to speak of for a period, the firm ones first."""
        clues = newest_first(
            Clue(stay, evidence)
            for stay in self._stays(named)
            if (evidence := self._store.during(stay, when.period))
        )
        # Where a box is now says nothing of where it was then.
        keys = {each.key for each in self._finder.tree.within(place, fixed=True)} if place else ()
        there = [
            clue
            for clue in clues
            if place is None
            or (clue.stay.place and clue.stay.place.key in keys)
            or self._finder.is_on(clue, place)
        ]
        return sorted(there, key=lambda clue: not clue.firm)[:_PLACES_SPOKEN]

    def absence(
        self,
        named: Named,
        place: Place | None,
        preposition: str | None,
        when: SpokenPeriod,
        times: Times,
    ) -> str:
        """Say why nothing is known of a thing in a period."""
        book, period = self._book, self._book.period(when, times)
        if not self._finder.can_recognise(named.thing):
            return ""  # LOCI cannot recognise it, so not seeing it proves nothing.
        if place is None:
            return book.about("not_seen_then", named, period=period)
        where = book.at(place, preposition)
        if not self._finder.knows_looks_at(place, preposition):
            return book.about("nothing_there_then", named, where=where, period=period)
        looked = self._store.looked(place.key, when.period)
        stays = self._store.stays_of_things_at([place.key])
        there = (stay for stay in stays if stay.place and stay.place.key == place.key)
        if not looked and (
            not self._store.knows_looks(place.key, when.period)
            or any(not s.newest.told and self._store.during(s, when.period) for s in there)
        ):
            # LOCI may have looked, but some or all of those looks have been forgotten.
            return book.about("nothing_there_then", named, where=where, period=period)
        form = "looked_and_absent" if looked else "did_not_look"
        return book.about(form, named, where=where, period=period)

    def elsewhere(
        self, named: Named, ruled_out: Collection[str], times: Times
    ) -> tuple[str, Place | None]:
        """Offer the latest place that is not ruled out, then the usual one."""
        book = self._book
        clues = [clue for clue in best_clues(self._stays(named)) if clue.stay.place is not None]
        occasions: Counter[Place | None] = Counter()
        for clue in clues:
            occasions[clue.stay.place] += clue.stay.occasions if clue.firm else 0
        left = [c for c in clues if c.stay.place and c.stay.place.key not in ruled_out]
        if not left:
            return sentences(book.about("nowhere_else", named)), None
        offered = min(left, key=lambda clue: not clue.firm)
        given_ms = [clue.evidence.at_ms for clue in clues if clue not in left]
        is_earlier = bool(given_ms) and offered.evidence.at_ms <= min(given_ms)
        parts = [self._finder.answers.clue(offered, times.ago, "before" if is_earlier else "then")]
        (usual, most), *others = occasions.most_common(2)
        if most >= _USUAL_OCCASIONS and all(count < most for _, count in others):
            parts += [
                book.say("usually", where=book.at(clue.stay.place, clue.evidence.preposition))
                for clue in left
                if clue.stay.place and clue.stay.place == usual
            ][:1]
        return sentences(*parts), offered.stay.place

    def _stays(self, named: Named) -> list[Stay]:
        stays = self._store.stays(named.thing.key, ended=True)
        return [stay for stay in stays if not named.variety or stay.variety in ("", named.variety)]

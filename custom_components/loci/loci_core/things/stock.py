"""Answers how many there are of a thing."""

from dataclasses import replace

from ..language import Language, Named, Times, sentences
from ..model import Place, Quantity
from .finder import Finder
from .whereabouts import Clue
from .wording import FULL, SHORT, page_of


class Stock:
    def __init__(self, language: Language, finder: Finder) -> None:
        self._book = language.book
        self._finder = finder

    def knows(self, named: Named) -> bool:
        return bool(self._finder.whereabouts(named) or self._finder.kinds_of(named.thing))

    def how_many(
        self, asked: Named, place: Place | None, times: Times, number: int, *, any_at_all: bool
    ) -> str:
        """Count a thing, and each kind of it: "batteries" are also the AA batteries.

        `number` is that of the page.
        """
        book, finder = self._book, self._finder
        kinds = [] if asked.variety else map(Named, finder.kinds_of(asked.thing))
        every = list(filter(None, map(finder.whereabouts, (asked, *kinds))))
        held: dict[Named, list[Clue]] = {}
        for clue in (clue for found in every for clue in found.told):
            is_asked = asked.variety in ("", clue.stay.variety)
            if is_asked and (place is None or finder.tree.is_in(clue, place)):
                held.setdefault(finder.answers.named(clue.stay), []).append(clue)
        back = [] if place else finder.returned(asked)
        if not held:
            return self._none(asked, place, [found.best for found in every], times, number)
        page = page_of(list(held.items()), number)
        if not page.items:
            return ""
        clues = [clue for _, each in page.items for clue in each]
        # A total is only as fresh as its oldest part.
        at_ms = min(clue.evidence.at_ms for clue in clues)
        age = book.say("told_when", when=(times.when if page.full else times.ago)(at_ms))
        if page.full or (len(held) == 1 and clues[1:]):
            parts = [self._of(*each) for each in page.items]
        elif len(held) == 1:
            things, where = self._total(*page.items[0]), self._where(clues[0])
            parts = [book.say("stock_since", things=things, where=where, since=times.since(at_ms))]
            age = ""
        else:
            things = book.listed([self._total(*each) for each in page.items])
            parts = [book.say("stock_kinds", things=things)]
        parts.append(page.rest(book))
        if number:
            return sentences(*parts, age)
        if count := sum(stay.quantity.count for stay in back if stay.quantity):
            parts.append(
                book.say("stock_back", count > 1, count=count, subject=book.subject(asked))
            )
        if not any_at_all and not any(c.stay.quantity for each in held.values() for c in each):
            parts.append(book.say("stock_unknown"))
        return sentences(book.say("stock_yes") if any_at_all else "", *parts, age)

    def _total(self, named: Named, clues: list[Clue]) -> str:
        book, counts = self._book, [clue.stay.quantity for clue in clues]
        if not any(counts):
            return book.subject(replace(named, shared=True), yours=not book.is_plural(named))
        at_least = any(each is None or each.at_least for each in counts)
        return book.counted(named, Quantity(sum(q.count for q in counts if q), at_least))

    def _where(self, clue: Clue) -> str:
        return self._finder.answers.along(self._finder.tree.path(clue))

    def _of(self, named: Named, clues: list[Clue]) -> str:
        book, things, page = self._book, self._total(named, clues), page_of(clues, 0)
        if len(clues) == 1:
            return book.say("stock", things=things, where=self._where(clues[0]))
        places = [
            book.say(
                "stock_at",
                count=book.amount(quantity) if quantity else book.say("stock_uncounted"),
                where=self._where(clue),
            )
            for clue in page.items
            for quantity in [clue.stay.quantity]
        ]
        places += filter(None, [page.rest(book, "more_stock")])
        return book.say("stock_split", things=things, places=book.listed(places))

    def _none(
        self, asked: Named, place: Place | None, best: list[Clue], times: Times, number: int
    ) -> str:
        book, wording = self._book, FULL if number else SHORT
        if number > bool(best):
            return ""
        if best and all(clue.stay.quantity == Quantity(0) for clue in best):
            when = wording.when(times)(max(clue.evidence.at_ms for clue in best), None)
            return book.say("stock_none", name=book.plural(asked), when=when)
        if not best:
            return book.say("none_of_a_kind", name=book.plural(asked))
        first = book.say("stock_unknown")
        if place is not None:
            first = book.about("nothing_there", asked, where=book.at(place))
        return sentences(first, self._finder.find(asked, times, wording).speech)

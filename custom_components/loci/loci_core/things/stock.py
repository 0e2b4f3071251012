"""Answers how many there are of a thing."""

from dataclasses import replace

from ..language import Language, Named, Times, sentences
from ..model import Place, Quantity
from .finder import Finder
from .whereabouts import Clue

_SPOKEN = 4


class Stock:
    def __init__(self, language: Language, finder: Finder) -> None:
        self._book = language.book
        self._finder = finder

    def knows(self, named: Named) -> bool:
        return bool(self._finder.whereabouts(named) or self._finder.kinds_of(named.thing))

    def how_many(self, asked: Named, place: Place | None, times: Times, *, any_at_all: bool) -> str:
        """Count a thing, and each kind of it: "batteries" are also the AA batteries."""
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
            return self._none(asked, place, [found.best for found in every], times)
        parts = [self._of(named, clues) for named, clues in list(held.items())[:_SPOKEN]]
        if more := [named.thing.name for named in list(held)[_SPOKEN:]]:
            parts.append(book.say("also_told", things=finder.listed(more)))
        if count := sum(stay.quantity.count for stay in back if stay.quantity):
            parts.append(book.say("stock_back", count > 1, count=count))
        clues = [clue for each in held.values() for clue in each]
        if not any_at_all and not any(clue.stay.quantity for clue in clues):
            parts.append(book.say("stock_unknown"))
        # A total is only as fresh as its oldest part.
        when = times.when(min(clue.evidence.at_ms for clue in clues))
        yes = book.say("stock_yes") if any_at_all else ""
        return sentences(yes, *parts, book.say("told_when", when=when))

    def _of(self, named: Named, clues: list[Clue]) -> str:
        book, finder = self._book, self._finder
        counts = [clue.stay.quantity for clue in clues]
        wheres = [finder.answers.along(finder.tree.path(clue)) for clue in clues[:_SPOKEN]]
        things = book.subject(replace(named, shared=True), yours=not book.is_plural(named))
        if any(counts):
            at_least = any(each is None or each.at_least for each in counts)
            things = book.counted(named, Quantity(sum(q.count for q in counts if q), at_least))
        if len(clues) == 1:
            return book.say("stock", things=things, where=wheres[0])
        amounts = [book.amount(each) if each else book.say("stock_uncounted") for each in counts]
        places = [
            book.say("stock_at", count=amount, where=where)
            for amount, where in zip(amounts, wheres, strict=False)
        ]
        places += [book.say("more_stock", count=n) for n in [len(clues[_SPOKEN:])] if n]
        return book.say("stock_split", things=things, places=book.listed(places))

    def _none(self, asked: Named, place: Place | None, best: list[Clue], times: Times) -> str:
        book = self._book
        if best and all(clue.stay.quantity == Quantity(0) for clue in best):
            when = times.when(max(clue.evidence.at_ms for clue in best))
            return book.say("stock_none", name=book.plural(asked), when=when)
        if not best:
            return book.say("none_of_a_kind", name=book.plural(asked))
        first = book.say("stock_unknown")
        if place is not None:
            first = book.about("nothing_there", asked, where=book.at(place))
        return sentences(first, self._finder.find(asked, times).speech)

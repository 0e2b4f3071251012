"""The stored places of a name, by where they are and were. It keeps what it has worked out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..language import Language
from ..model import Link, LinkKind, Place
from ..things import Finder, ThingStore

Spot = tuple[str, str | None]
"""A place's key, and a preposition such as "under" that makes it another spot."""


class Fit(NamedTuple):
    """A place that lies somewhere within a spot."""

    place: Place
    between: tuple[Place, ...]
    """The levels from it out to that spot, without either."""


class KnownPlaces:
    def __init__(self, language: Language, store: ThingStore, finder: Finder) -> None:
        self._names = language.things
        self._grammar = language.grammar
        self._store = store
        self._tree = finder.tree
        self._twins: dict[str, str] = {}
        self.namesakes = cache(finder.places.namesakes)
        self.parent = cache(finder.tree.parent)
        self.right_in = cache(self._right_in)
        self.within = cache(self._within)
        self.once_within = cache(self._once_within)

    def spot(self, link: Link) -> Spot:
        key, is_inside = link.place.key, self._grammar.means_inside(link.preposition)
        return self._twins.get(key, key), None if is_inside else link.preposition

    def join(self, first: Place, others: Iterable[Place]) -> None:
        """Take several places for one location."""
        self._twins |= {each.key: first.key for each in others}
        for by_spot in (self.right_in, self.within, self.once_within):
            by_spot.cache_clear()

    def linked(self, place: Place) -> Place:
        """Link a place to all those around it, so that one in a private room is known for that."""
        link = None
        for each in reversed(self._tree.outwards(Link(place), self.parent)[1:]):
            link = replace(each, place=replace(each.place, link=link))
        if link and not link.place.borrower:  # As of any other level, for when its stay is gone.
            link = replace(link, kind=LinkKind.FIXED)
        return replace(place, link=link)

    def holds(self, place: Place) -> set[str]:
        """Return the keys of the names of what is right in a place."""
        names, tree = self._names, self._tree
        things = (c.stay.variety or c.stay.thing.name for c in tree.clues_in([place]))
        inside = (self._grammar.owning(each.owner, each.name) for each in tree.children([place]))
        return {names.named(name).key for name in (*things, *inside) if names.is_name(name)}

    def _right_in(self, plain: Place) -> dict[Spot, list[Place]]:
        found = defaultdict(list)
        for place in self.namesakes(plain):
            if outer := self.parent(place):
                found[self.spot(outer)].append(place)
        return found

    def _within(self, plain: Place) -> dict[Spot, list[Fit]]:
        return self._by_spot(plain, lambda place: filter(None, [self.parent(place)]))

    def _once_within(self, plain: Place) -> dict[Spot, list[Fit]]:
        return self._by_spot(plain, self._earlier)

    def _earlier(self, place: Place) -> Iterator[Link]:
        named = self._tree.container(place)
        for stay in self._store.stays(named.thing.key, ended=True) if named else ():
            if stay.place and named and stay.variety == named.variety:
                yield Link(stay.place, (stay.newest_sure or stay.newest).preposition)
        yield from filter(None, [self._store.fixed_in(place)])

    def _by_spot(
        self, plain: Place, outers: Callable[[Place], Iterable[Link]]
    ) -> dict[Spot, list[Fit]]:
        found = defaultdict(list)
        for place in self.namesakes(plain):
            for outer in outers(place):
                links = self._tree.outwards(Link(outer.place, outer.preposition), self.parent)
                for at, link in enumerate(links):
                    between = tuple(each.place for each in links[:at])
                    found[self.spot(link)].append(Fit(place, between))
        return found

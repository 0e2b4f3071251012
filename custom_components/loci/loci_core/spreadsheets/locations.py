"""Finds the place that each of a sheet's locations means. Nothing here writes.

A location is taken at its word: "Loft / Box 1" is a box in the loft, wherever another one is.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from ..errors import BadInputError
from ..language import Language, Named
from ..model import QUALIFIER, Link, LinkKind, Place
from ..things import Finder, ThingStore
from .entries import Entry, Level

Spot = tuple[str, str | None]
"""A place's key, and a preposition such as "under" that makes it another spot."""
_Path = tuple[Spot, ...]
"""A location by its words alone."""
Refuse = Callable[[Entry, BadInputError], None]


class Locations:
    def __init__(
        self, language: Language, store: ThingStore, finder: Finder, entries: Sequence[Entry]
    ) -> None:
        self._language = language
        self._grammar = language.grammar
        self._store = store
        self._finder = finder
        self._tree = finder.tree
        self._entries = [entry for entry in entries if entry.levels]
        self._namesakes = cache(finder.places.namesakes)
        self._by_parent = cache(self._read_by_parent)
        self._roots: dict[str, Place] = {}
        self._children: dict[tuple[Spot, str], Place] = {}
        self._twins: dict[str, str] = {}
        self._taken: set[str] = set()
        self._seconds: Counter[str] = Counter()
        self._listed_at: set[tuple[Spot, str]] = set()
        self._is_listed: dict[_Path, set[str]] = defaultdict(set)
        self._below: dict[_Path, set[str]] = defaultdict(set)
        self._paths_of: dict[str, list[_Path]] = defaultdict(list)
        self._inner: set[tuple[_Path, str]] = set()
        self.places: dict[str, Place] = {}
        """Each place that the sheet names, by its key."""
        self.containers: dict[tuple[Spot, str], tuple[Place, Named]] = {}
        """The places that a row there, with a name of that key, would be."""
        self.settled: set[str] = set()
        """The keys of the containers that a location says the place of."""
        for entry in entries:
            path = self._path(entry.levels)
            if path or entry.link:
                self._paths_of[entry.named.key].append(path)
            self._is_listed[path].add(entry.named.key)
        for levels in {entry.levels for entry in self._entries}:
            path = self._path(levels)
            for at, level in enumerate(levels[1:], 1):
                self._inner.add((path[:at], level.name_key))
                self._below[path[:at]].add(level.name_key)

    def resolve(self, refuse: Refuse) -> None:
        """Give each entry its link. What is stored as written is claimed before any box moves."""
        for creating in (False, True):
            walk = cache(self._walk)
            for entry in (each for each in self._entries if each.link is None):
                try:
                    entry.link = walk(entry.levels, creating)
                except BadInputError as error:
                    refuse(entry, error)
                if entry.link:
                    self._listed_at.add((self.spot(entry.link), entry.named.key))

    def spot(self, link: Link) -> Spot:
        key, is_inside = link.place.key, self._grammar.means_inside(link.preposition)
        return self._twins.get(key, key), None if is_inside else link.preposition

    def as_place(self, named: Named) -> Place:
        name = self._language.things.bare(named.said)
        return Place(self._grammar.key(name), name)

    def second(self, plain: Place, outer: Place) -> Place:
        """Return a place with a key of its own, as another has its name."""
        key = first = f"{plain.key}{QUALIFIER}{self._grammar.key(outer.name)}"
        while key in self._taken or self._store.place_with(key) or self._store.things([key]):
            self._seconds[first] += 1
            key = f"{first}{QUALIFIER}{self._seconds[first] + 1}"
        self._taken.add(key)
        return Place(key, plain.name, owner=plain.owner)

    def _path(self, levels: Sequence[Level]) -> _Path:
        return tuple((level.place.key, level.preposition) for level in levels)

    def _walk(self, levels: tuple[Level, ...], creating: bool) -> Link | None:
        path = self._path(levels)
        link = Link(self._root(levels[0], path[:1]), levels[0].preposition)
        for at, level in enumerate(levels[1:], 1):
            spot = self.spot(link)
            if (place := self._children.get((spot, level.place.key))) is None:
                plain = level.place
                if plain.area_id:  # The closet in the bedroom is not the area Closet.
                    name = self._language.things.bare(
                        self._grammar.split_preposition(level.words)[1]
                    )
                    plain = Place(plain.key, name)
                place = self._stored(plain, link)
                if place is None and not creating:
                    return None
                place = place or self._moved(level, plain, path[: at + 1])
                place = place or self._new(level, plain, link.place)
                place = replace(place, link=replace(link, kind=LinkKind.FIXED))
                self._children[spot, level.place.key] = self.places[place.key] = place
            self._taken.add(place.key)
            if (spot, level.name_key) not in self.containers and (
                named := self._tree.container(place)
            ):
                self.containers[spot, level.name_key] = place, named
                self.settled.add(named.key)
            link = Link(place, level.preposition)
        return link

    def _root(self, level: Level, path: _Path) -> Place:
        """A first level is the one place of that name, wherever it is."""
        if (place := self._roots.get(level.words)) is not None:
            return place
        is_area = level.place.area_id or level.place.key in self._language.places
        known = [] if is_area else self._namesakes(level.place)
        # Of several, one that already holds what the sheet puts in it is meant.
        holding = [each for each in known[1:] and known if self._holds(each) & self._put_in(path)]
        if len(holding) == 1:
            place = self._finder.places.first_level(level.words, [holding[0].key])
        elif level.place.area_id and level.place.key not in self._language.places:
            place = level.place
        else:
            place = self._finder.places.first_level(level.words)
        place = self._roots[level.words] = self.places.setdefault(place.key, place)
        if not place.area_id and (outer := self._tree.parent(place)):
            self._children.setdefault((self.spot(outer), level.place.key), place)
        return place

    def _stored(self, plain: Place, outer: Link) -> Place | None:
        """Return the place of that name that is right there. The shelf may be "garage shelf"."""
        longer = Place("", f"{outer.place.name} {plain.name}", owner=plain.owner)
        spot = self.spot(outer)
        found = self._by_parent(plain).get(spot)
        if not found and outer.place.area_id:
            longer = replace(longer, key=self._grammar.key(longer.name))
            found = self._by_parent(longer).get(spot)
        if not (found := [each for each in found or () if each.key not in self._taken]):
            return None
        if found[1:]:  # Two boxes of one name in one room are one location.
            self._twins |= {each.key: found[0].key for each in found[1:]}
            self._by_parent.cache_clear()
        return found[0]

    def _moved(self, level: Level, plain: Place, path: _Path) -> Place | None:
        """Return the known container that a row of its own brings here, if it can only be one."""
        if level.name_key not in self._is_listed[path[:-1]]:
            return None
        fitting, empty = [], []
        known = {each.key: each for each in self._namesakes(plain)}
        if plain.key in self.places and not self.places[plain.key].area_id:
            known.setdefault(plain.key, self.places[plain.key])
        for place in (each for key, each in known.items() if key not in self._taken):
            if (outer := self._tree.parent(place)) is None:
                fitting += [place] * (len(self._paths_of[level.name_key]) == 1)
            elif outer.stay and (self.spot(outer), level.name_key) not in self._listed_at:
                # With wholly other contents, it is another room's "Box 1".
                held = self._holds(place)
                fitting += [place] * bool(held & self._put_in(path))
                empty += [place] * (not held)
        found = fitting or empty
        return found[0] if len(found) == 1 else None

    def _new(self, level: Level, plain: Place, outer: Place) -> Place:
        """A thing of its name elsewhere would take its contents along, unless their keys differ."""
        is_used = plain.key in self.places or plain.key in self._language.places
        is_used = is_used or any(each.key == plain.key for each in self._namesakes(plain))
        paths = self._paths_of.get(level.name_key, ())
        is_used = is_used or any((path, level.name_key) not in self._inner for path in paths)
        named = None if is_used else self._tree.container(plain)
        if is_used or self._store.place_with(plain.key) or (named and named.key in self.settled):
            return self.second(plain, outer)
        return plain

    def _put_in(self, path: _Path) -> set[str]:
        return self._is_listed[path] | self._below[path]

    def _holds(self, place: Place) -> set[str]:
        names, tree = self._language.things, self._tree
        things = (c.stay.variety or c.stay.thing.name for c in tree.clues_in([place]))
        inside = (self._grammar.owning(each.owner, each.name) for each in tree.children([place]))
        return {names.named(name).key for name in (*things, *inside) if names.is_name(name)}

    def _read_by_parent(self, plain: Place) -> dict[Spot, list[Place]]:
        found = defaultdict(list)
        for place in self._namesakes(plain):
            if outer := self._tree.parent(place):
                found[self.spot(outer)].append(place)
        return found

    def outwards(self, place: Place, moved: dict[str, Place]) -> Iterator[Place]:
        """Yield a place and those around it as they will be, once some containers have moved."""
        seen, each = set(), self.places.get(place.key, place)
        while each.key not in seen:
            yield each
            seen.add(each.key)
            if (outer := moved.get(each.key)) is None:
                link = each.link if each.key in self._taken else self._tree.parent(each)
                if link is None:
                    return
                outer = link.place
            each = self.places.get(outer.key, outer)

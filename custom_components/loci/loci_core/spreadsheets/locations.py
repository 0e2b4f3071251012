"""Finds the place that each of a sheet's locations means. Nothing here writes.

A location is taken at its word: "Loft / Box 1" is a box in the loft, wherever another one is. But
it may leave levels out, and a box's own row overrules the locations of what it holds.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, Named
from ..model import QUALIFIER, Link, LinkKind, Place, qualified
from ..things import Finder, ThingStore
from .cells import location_of
from .entries import Entry, Level
from .facts import Wording
from .known import Fit, KnownPlaces, Spot
from .summary import SecondPlace

_Path = tuple[Spot, ...]
"""A location by its words alone."""
Refuse = Callable[[Entry, BadInputError], None]


class _Reach(IntEnum):
    """What a level may be taken as."""

    STORED = 1
    KNOWN = 2
    """A stored place that is further in, or that was there."""
    NEW = 3


class Box(NamedTuple):
    """A stored container that a location leads through."""

    place: Place
    named: Named
    levels: tuple[Level, ...]
    """The location, as far as the box."""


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
        self._known = KnownPlaces(language, store, finder)
        self._name_key = Wording(language, finder).name_key
        self._described = cache(finder.places.described)
        self.spot = self._known.spot
        self._roots: dict[str, Place] = {}
        self._children: dict[tuple[Spot, str], Place] = {}
        self._taken: set[str] = set()
        self._seconds: Counter[str] = Counter()
        self._listed_at: dict[tuple[Spot, str], Entry] = {}
        self._is_listed: dict[_Path, set[str]] = defaultdict(set)
        self._below: dict[_Path, set[str]] = defaultdict(set)
        self._paths_of: dict[str, list[_Path]] = defaultdict(list)
        self._inner: set[tuple[_Path, str]] = set()
        self._shared: set[_Path] = set()
        self._stored_at: set[tuple[_Path, str]] = set()
        self._boxes: dict[str, dict[str, Box]] = defaultdict(dict)
        self._overruled: dict[_Path, Entry] = {}
        self._made: list[tuple[Place, tuple[Level, ...]]] = []
        self.second_places: list[SecondPlace] = []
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
            if entry.space == HOUSEHOLD:
                self._shared.update(path[: at + 1] for at in range(len(path)))
            if entry.link:
                self._listed_at[self.spot(entry.link), entry.named.key] = entry
        for levels in {entry.levels for entry in self._entries}:
            path = self._path(levels)
            for at, level in enumerate(levels[1:], 1):
                self._inner.add((path[:at], level.name_key))
                self._below[path[:at]].add(level.name_key)

    def resolve(self, refuse: Refuse) -> None:
        """Give each entry its link. What is stored as written is claimed before any box moves."""
        self._resolve(_Reach.STORED, refuse)
        while self._resolve(_Reach.KNOWN, refuse):  # One box's row may tell which another is.
            pass
        self._resolve(_Reach.NEW, refuse)

    def _resolve(self, reach: _Reach, refuse: Refuse) -> bool:
        """Tell whether any place or row was found."""
        walk, before = cache(self._walk), len(self._children) + len(self._listed_at)
        for entry in (each for each in self._entries if each.link is None):
            try:
                entry.link = walk(entry.levels, reach)
            except BadInputError as error:
                refuse(entry, error)
            if entry.link:
                self._listed_at[self.spot(entry.link), entry.named.key] = entry
            while self._made:
                plain, levels = self._made.pop()
                self.report_second(entry, plain, [level.words for level in levels])
        return len(self._children) + len(self._listed_at) > before

    def in_full(self, entry: Entry, link: Link) -> Link | None:
        """Return where a box is, if its own row only leaves levels of that out."""
        key, spot = entry.named.key, self.spot(link)
        if not (key in self._boxes or self._tree.places_of(entry.named)):
            return None
        held = self.containers.get((spot, key))
        fits = self._known.within(held[0] if held else self.plain(entry.named)).get(spot, ())
        found = [
            fit.place
            for fit in fits
            if self._is_short(fit, key) and (not held or held[0].key == fit.place.key)
        ]
        named = self._tree.container(found[0]) if len(found) == 1 else None
        if not named or not (outer := self._known.linked(found[0]).link):
            return None
        self.containers[self.spot(outer), key] = found[0], named
        self._listed_at[self.spot(outer), key] = entry
        return Link(outer.place, outer.preposition)

    def left_behind(self, entry: Entry, link: Link) -> Box | None:
        """Return the one box of a row's name that has contents in the sheet, but no row there."""
        key = entry.named.key
        if key not in self._boxes or (self.spot(link), key) in self.containers:
            return None
        found = [
            box
            for box in self._boxes[key].values()
            if not self._own_row(box.place, key)
            and key not in self._is_listed[self._path(box.levels[:-1])]
        ]
        return found[0] if len(found) == 1 else None

    def bring(self, box: Box, entry: Entry, link: Link) -> None:
        """Take a row for that of a box which other rows give another place."""
        self.containers[self.spot(link), entry.named.key] = box.place, box.named
        self._overruled[self._path(box.levels)] = entry

    def of(self, entry: Entry) -> tuple[str, ...]:
        """Return a row's location, with the place that its box's own row gives."""
        path = self._path(entry.levels) if self._overruled else ()
        for at in reversed(range(len(path))):
            if own := self._overruled.get(path[: at + 1]):
                return tuple(level.words for level in (*own.levels, *entry.levels[at:]))
        return entry.row.path

    def report_second(self, entry: Entry, plain: Place, path: Sequence[str]) -> None:
        """Keep a new place for the summary, if a known one has its name."""
        known = self._known.namesakes(plain)
        if plain.key in self._language.places:
            known = self._language.places.fitting(plain.name)[0]
        if known:
            first = self._described(known[0])
            self.second_places.append(SecondPlace(entry.row.line, location_of(path), first))

    def as_place(self, named: Named) -> Place:
        name = self._language.things.bare(named.said)
        return Place(self._grammar.key(name), name)

    def plain(self, named: Named) -> Place:
        """As `as_place`, with the owner apart from the name, as a stored place has it."""
        place, owner = self.as_place(named), named.thing.owner
        name = self._grammar.split_owner(place.name)[1] if owner else place.name
        return replace(place, name=name, owner=owner)

    def second(self, plain: Place, outer: Place) -> Place:
        """Return a place with a key of its own, as another has its name."""
        key = first = qualified(plain.key, outer)
        while key in self._taken or self._store.place_with(key) or self._store.things([key]):
            self._seconds[first] += 1
            key = f"{first}{QUALIFIER}{self._seconds[first] + 1}"
        self._taken.add(key)
        return Place(key, plain.name, owner=plain.owner)

    def _path(self, levels: Sequence[Level]) -> _Path:
        return tuple((level.place.key, level.preposition) for level in levels)

    def _walk(self, levels: tuple[Level, ...], reach: _Reach) -> Link | None:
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
                fixed = replace(link, kind=LinkKind.FIXED)
                if place := self._stored(plain, link):
                    place = self._enter(replace(place, link=fixed), levels[: at + 1])
                elif reach >= _Reach.KNOWN and (
                    place := self._meant(level, plain, spot, path[: at + 1])
                ):
                    place = self._enter(self._known.linked(place), levels[: at + 1])
                elif reach is _Reach.NEW:
                    if (place := self._moved(level, plain, path[: at + 1])) is None:
                        place = self._new(level, plain, link.place, path[: at + 1])
                        self._made.append((plain, levels[: at + 1]))
                    place = replace(place, link=fixed)
                else:
                    return None
                self._children[spot, level.place.key] = self.places[place.key] = place
            self._taken.add(place.key)
            if (spot, level.name_key) not in self.containers and (
                named := self._tree.container(place)
            ):
                self.containers[spot, level.name_key] = place, named
                self.settled.add(named.key)
            link = Link(place, level.preposition)
        return link

    def _enter(self, place: Place, levels: tuple[Level, ...]) -> Place:
        self._stored_at.add((self._path(levels[:-1]), levels[-1].name_key))
        if named := self._tree.container(place):
            self._boxes[levels[-1].name_key][place.key] = Box(place, named, levels)
        return place

    def _root(self, level: Level, path: _Path) -> Place:
        """A first level is the one place of that name, wherever it is."""
        if (place := self._roots.get(level.words)) is not None:
            return place
        is_area = level.place.area_id or level.place.key in self._language.places
        known = [] if is_area else self._known.namesakes(level.place)
        # Of several, one that already holds what the sheet puts in it is meant.
        holding = [
            each for each in known[1:] and known if self._known.holds(each) & self._put_in(path)
        ]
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
        found = self._known.right_in(plain).get(spot)
        if not found and outer.place.area_id:
            longer = replace(longer, key=self._grammar.key(longer.name))
            found = self._known.right_in(longer).get(spot)
        if not (found := [each for each in found or () if each.key not in self._taken]):
            return None
        if found[1:]:  # Two boxes of one name in one room are one location.
            self._known.join(found[0], found[1:])
        return found[0]

    def _meant(self, level: Level, plain: Place, spot: Spot, path: _Path) -> Place | None:
        """Return the place that a location means if it leaves levels out, or is out of date."""
        key, fits = level.name_key, self._known.within(plain).get(spot, ())
        if key in self._is_listed[path[:-1]]:
            return self._one([fit.place for fit in fits if self._is_short(fit, key)], path)
        inside = [fit.place for fit in fits if self._is_free(fit, key)]
        away = list(self._moved_away(plain, key, spot))
        place = self._one([*inside, *away], path) or self._one(away, path)
        if place and place in away and (own := self._own_row(place, key)):
            self._overruled[path] = own
        return place

    def _moved_away(self, plain: Place, key: str, spot: Spot) -> Iterator[Place]:
        """Yield the boxes that were here and have their own row elsewhere.

        So a sheet that has moved a box can be imported again.
        """
        if not (rows := self._paths_of.get(key)):
            return
        is_only = len(rows) == len(self._known.namesakes(plain)) == 1
        for fit in self._known.once_within(plain).get(spot, ()):
            outer = self._known.parent(fit.place)
            is_listed = outer and outer.stay and (is_only or self._own_row(fit.place, key))
            if is_listed and self._is_free(fit, key):
                yield fit.place

    def _is_short(self, fit: Fit, key: str) -> bool:
        """Tell whether a box's own row leaves levels out, rather than takes the box out of them."""
        return (
            bool(fit.between)
            and not self._own_row(fit.place, key)
            and not any(
                each.key in self.places or self._paths_of.get(self._key_of(each))
                for each in fit.between
                if not each.area_id
            )
        )

    def _is_free(self, fit: Fit, key: str) -> bool:
        """Tell whether no other rows take a box elsewhere, with its contents or in an outer box."""
        for each in fit.between:
            if self._paths_of.get(outer := self._key_of(each)) and not self._own_row(each, outer):
                return False
        return bool(self._own_row(fit.place, key)) or not any(
            (path, key) in self._inner and (path, key) not in self._stored_at
            for path in self._paths_of.get(key, ())
        )

    def _one(self, places: Sequence[Place], path: _Path) -> Place | None:
        """Of several, one that already holds what the sheet puts in it is meant."""
        found = [each for each in dict.fromkeys(places) if each.key not in self._taken]
        if found[1:]:
            found = [each for each in found if self._known.holds(each) & self._put_in(path)]
        return found[0] if len(found) == 1 else None

    def _own_row(self, place: Place, key: str) -> Entry | None:
        """Return the row that has a box where it is now."""
        outer = self._known.parent(place)
        return self._listed_at.get((self.spot(outer), key)) if outer else None

    def _key_of(self, place: Place) -> str:
        named = self._tree.container(place)
        return self._name_key(named.thing, named.variety) if named else ""

    def _moved(self, level: Level, plain: Place, path: _Path) -> Place | None:
        """Return the known container that a row of its own brings here, if it can only be one."""
        if level.name_key not in self._is_listed[path[:-1]]:
            return None
        fitting, empty = [], []
        known = {each.key: each for each in self._known.namesakes(plain)}
        if plain.key in self.places and not self.places[plain.key].area_id:
            known.setdefault(plain.key, self.places[plain.key])
        for place in (each for key, each in known.items() if key not in self._taken):
            if (outer := self._tree.parent(place)) is None:
                fitting += [place] * (len(self._paths_of[level.name_key]) == 1)
            elif outer.stay and (self.spot(outer), level.name_key) not in self._listed_at:
                # With wholly other contents, it is another room's "Box 1".
                held = self._known.holds(place)
                fitting += [place] * bool(held & self._put_in(path))
                empty += [place] * (not held)
        found = fitting or empty
        return found[0] if len(found) == 1 else None

    def _new(self, level: Level, plain: Place, outer: Place, path: _Path) -> Place:
        """A thing of its name elsewhere would take its contents along, unless their keys differ."""
        is_used = plain.key in self.places or plain.key in self._language.places
        is_used = is_used or any(each.key == plain.key for each in self._known.namesakes(plain))
        paths = self._paths_of.get(level.name_key, ())
        is_used = is_used or any((each, level.name_key) not in self._inner for each in paths)
        # The household cannot see a private drawer, so may later give its key to another.
        is_used = is_used or not (paths or path in self._shared)
        named = None if is_used else self._tree.container(plain)
        if is_used or self._store.place_with(plain.key) or (named and named.key in self.settled):
            return self.second(plain, outer)
        return plain

    def _put_in(self, path: _Path) -> set[str]:
        return self._is_listed[path] | self._below[path]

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

"""The tree of places: floors, areas, furniture and containers.

A container is also a thing, and its stay says where it is. So moving it, undoing that and
forgetting it need nothing of their own here.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from ..language import Language, Named
from ..model import QUALIFIER, Link, LinkKind, Place, Stay, Thing
from .index import NameIndex
from .store import ThingStore
from .whereabouts import Clue, is_own, standing, whereabouts_of


class PlaceTree:
    def __init__(self, language: Language, store: ThingStore, index: NameIndex) -> None:
        self._language = language
        self._grammar = language.grammar
        self._names = language.things
        self._store = store
        self._index = index
        self._spaces = store.audience.spaces

    def path(self, clue: Clue) -> list[Link]:
        """Return the places that a thing is in, the innermost first."""
        place = clue.stay.place
        if place is None:
            return []
        if clue.stay.gone_ms or clue.stay.ended_ms:  # Its box may have moved since it left.
            return self.outwards(Link(place, clue.evidence.preposition), self._fixed_parent)
        first, *rest = self.outwards(Link(place, clue.evidence.preposition, stay=clue.stay))
        own = _named(clue.stay)
        return [first, *takewhile(lambda link: not self.is_container(own, link.place), rest)]

    def outwards(
        self, first: Link, parent: Callable[[Place], Link | None] | None = None
    ) -> list[Link]:
        """Return a step and all those beyond it."""
        links = [first]
        while link := (parent or self.parent)(links[-1].place):
            last = links[-1]
            # Undoing a move can close a loop that a later one began.
            if any(link.place.key == each.place.key for each in links) or self._left(last, link):
                break
            if link.stay is not None:  # "Box 2 in the garage" is not there any more.
                links[-1] = replace(
                    last, place=replace(last.place, name=self._index.innermost(last.place))
                )
            links.append(link)
        return links

    def keys_around(self, place: Place) -> set[str]:
        return {link.place.key for link in self.outwards(Link(place))}

    def room_of(self, place: Place) -> Place | None:
        """Return the area, room, zone or borrower that a place is, or lies in."""
        places = self._language.places
        for each in (link.place for link in self.outwards(Link(place))):
            if same := next((area for area in places.areas if area.key == each.key), None):
                return same
            is_room = self._names.is_room(each.name) or places.is_floor(each)
            if each.area_id or each.outside or is_room:
                return each
        return None

    def parent(self, place: Place) -> Link | None:
        if place.link and place.link.kind is LinkKind.NEW:
            return place.link
        if place.area_id or place.outside:
            return self._fixed_parent(place)
        if (held := self._container_stay(place)) is None:
            return None if self._was_moved(place) else self._fixed_parent(place)
        if held.gone_ms or held.place is None:
            return None
        return Link(held.place, (held.newest_sure or held.newest).preposition, stay=held)

    def within(self, place: Place, *, fixed: bool = False) -> list[Place]:
        """Return a place and all those inside it. With `fixed`, leave out what was put there."""
        found = {each.key: each for each in self.meant(place)}
        level = list(found.values())
        while level:
            inside = {each.key: each for each in self.children(level, fixed=fixed)}
            level = [each for key, each in inside.items() if key not in found]
            found |= {each.key: each for each in level}
        return list(found.values())

    def children(self, places: list[Place], *, fixed: bool = False) -> list[Place]:
        index, keys = self._index.places, {place.key for place in places}
        candidates = [
            child
            for place in places
            for child in (
                *self._language.places.areas_on(place),
                *self._store.fixed_places_in(place),
                *self._with_words(place),
            )
        ]
        there = [] if fixed else self._store.keys_at(keys)
        held = [[key] for key in there]
        candidates += index.having(self._spaces, "thing", *held)
        # A desk with nothing on it is no stored place, though its drawer is.
        parts = index.having(self._spaces, "part of", *held)
        candidates += (whole for part in parts for whole in islice(self._named_after(part), 1))
        qualified = (key for key in there if QUALIFIER in key)
        candidates += filter(None, map(self._store.place_with, qualified))
        parent = self._fixed_parent if fixed else self.parent
        return [
            child
            for child in dict.fromkeys(candidates)
            if (link := parent(child)) and link.place.key in keys
        ]

    def meant(self, place: Place) -> list[Place]:
        """Return the place, or if it is not known, those that its name is short for.

        "The drawer" means the desk drawer, unless it is a place itself.
        """
        floors = self._language.places.floors_called(place)
        if floors or self.is_known(place):
            return [place, *floors]
        return self._with_words(place) or [place]

    def is_in(self, clue: Clue, place: Place) -> bool:
        keys = {each.key for each in self.meant(place)}
        return any(link.place.key in keys for link in self.path(clue))

    def is_known(self, place: Place) -> bool:
        return place.key in self._language.places or bool(self._store.place_with(place.key))

    def clues_in(self, places: Iterable[Place]) -> list[Clue]:
        """Return what is in these very places, the newest first."""
        keys = {place.key for place in places}
        clues = standing(self._store.stays_of_things_at(keys))
        return [clue for clue in clues if clue.stay.place and clue.stay.place.key in keys]

    def loose_in(self, place: Place) -> tuple[list[Clue], list[Named]]:
        """Return what emptying a place takes out of it, and of its shelves and drawers.

        The second list has the boxes that are known only as places. What a box holds stays in it.
        """
        is_fixture, inside = self._names.is_fixture, self._grammar.means_inside
        places, level, boxes = {place.key: place}, [place], list[Place]()
        while level:
            children = [each for each in self.children(level) if each.key not in places]
            level = [each for each in children if each.area_id or is_fixture(each.name)]
            places |= {each.key: each for each in level}
            boxes += (c for c in children if c not in level and self._container_stay(c) is None)
        clues = [
            clue
            for clue in self.clues_in(places.values())
            if clue.firm and not clue.evidence.tracked and inside(clue.evidence.preposition)
            if not any(each.key in places for each in self.places_of(_named(clue.stay)))
        ]
        return clues[::-1], list(filter(None, map(self.container, boxes)))

    def of_a_kind(self, name: str) -> list[Place]:
        """Return the known boxes for "boxes"."""
        grammar = self._grammar
        found = self._index.places.having(self._spaces, "word", grammar.stems(name))
        head = grammar.head_key(name)
        return [place for place in found if grammar.head_key(place.name) == head]

    def borrowers(self, called: Place | None = None) -> list[Place]:
        """Return all who have borrowed anything, or those whom a name fits: "Mike next door"."""
        every = self._index.places.having(self._spaces, "loan", [""])
        if called is None or (same := [each for each in every if each.key == called.key]):
            return every if called is None else same
        words = set(self._grammar.spelling(self._names.bare(called.name)))
        return [each for each in every if words <= set(self._grammar.spelling(each.name))]

    def container(self, place: Place) -> Named | None:
        """Return the thing that a place also is."""
        name = self._index.innermost(place)
        if place.area_id or place.outside or not self._names.is_name(name):
            return None
        named = self._names.named(self._grammar.owning(place.owner, name))
        if QUALIFIER in place.key:
            return Named(Thing(place.key, self._grammar.owning(place.owner, name), place.owner))
        return replace(named, thing=replace(named.thing, owner=place.owner))

    def places_of(self, named: Named) -> list[Place]:
        """Return the known places that a thing also is."""
        if QUALIFIER in named.thing.key:
            return list(filter(None, [self._store.place_with(named.thing.key)]))
        found = self._index.places_that_are(self._spaces, "thing", named.key)
        return [place for place in found if self.is_container(named, place)]

    def is_container(self, named: Named, place: Place) -> bool:
        """Tell whether a thing is this place. "The bags" are not "the bag" that they are in."""
        own, is_plural = self.container(place), self._language.book.is_plural
        return bool(own and own.key == named.key and is_plural(named) == is_plural(own))

    def may_be_another(self, place: Place) -> bool:
        """Tell whether a place named "bag in the car" need not be the bag that is known."""
        named = self.container(place)
        if named is None or self._index.innermost(place) == place.name:
            return False
        there = self._store.stays_of_things_at([place.key], ended=True)
        said_ms = max((s.last_seen_ms for s in there if s.place == place), default=0)
        is_older = any(stay.last_seen_ms <= said_ms for stay in self._own_stays(named, place))
        return is_older or len(self.places_of(named)) > 1

    def gone_container(self, place: Place) -> Stay | None:
        """Return the last stay of a container that has left it for somewhere unknown."""
        stay = self._container_stay(place)
        return stay if stay and stay.gone_ms else None

    def _container_stay(self, place: Place) -> Stay | None:
        """Return the stay that says where a container is, if it is one thing in one place."""
        if (named := self.container(place)) is None:
            return None
        own = self._own_stays(named, place)
        found = whereabouts_of(own, named.variety, taught=any(stay.taught for stay in own))
        if found is None or not found.best.firm:
            return None
        stay = found.best.stay
        several = sum(clue.stay.space == stay.space for clue in found.told) > 1
        if several or (stay.quantity and stay.quantity.count > 1):
            return None
        return stay

    def _own_stays(self, named: Named, place: Place, *, ended: bool = False) -> list[Stay]:
        stays = self._store.stays(named.thing.key, ended=ended)
        return [
            s for s in stays if is_own(s, named.variety) and self.is_container(_named(s), place)
        ]

    def _was_moved(self, place: Place) -> bool:
        """Tell whether a container's place is out of date, as a newer one was forgotten."""
        named = self.container(place)
        own = self._own_stays(named, place, ended=True) if named else []
        return bool(own) and all(stay.ended_ms is not None for stay in own)

    def _fixed_parent(self, place: Place) -> Link | None:
        if place.area_id or place.outside:
            floor = self._language.places.floor_of(place)
            return Link(floor) if floor else None
        if link := self._store.fixed_in(place):
            return link
        return place.link or next(map(Link, self._named_after(place)), None)

    def _named_after(self, place: Place) -> Iterator[Place]:
        """Yield the places that a name says that it is in, the nearest first."""
        names, grammar, areas = self._names, self._grammar, self._language.places
        if place.key in areas:
            return
        if (whole := self._index.whole_of(place)) and names.is_name(whole):
            for each in areas.fitting(whole)[0][:1]:
                if place.owner and not each.area_id:
                    key = grammar.key(grammar.owning(place.owner, each.name))
                    each = replace(each, key=key, owner=place.owner)
                key = each.key if each.area_id or each.owner else names.key(each.name)
                yield self._store.place_with(key) or each
        if area := areas.area_in(place.name):
            yield area
        words = place.name.split()
        for start in (" ".join(words[:count]) for count in range(len(words) - 1, 0, -1)):
            key = grammar.key(start)
            if key in areas:
                yield from (each for each in areas.fitting(start)[0] if areas.is_floor(each))
            is_other_room = names.is_room(start) and grammar.head(start) != grammar.head(place.name)
            if is_other_room and (room := self._store.place_with(key)):
                yield room

    def _with_words(self, place: Place) -> list[Place]:
        found = self._index.places.having(self._spaces, "word", self._grammar.stems(place.name))
        return [each for each in found if each.key != place.key and place.owner in ("", each.owner)]

    def _left(self, inner: Link, outer: Link) -> bool:
        """Tell whether a container has moved since a thing was put beside or behind it."""
        if self._grammar.means_inside(inner.preposition) or not (inner.stay and outer.stay):
            return False
        since_ms = inner.stay.last_seen_ms
        if outer.stay.first_seen_ms < since_ms or outer.stay.id < inner.stay.id:
            return False
        earlier = self._store.stays(outer.stay.thing.key, ended=True)
        places = {s.place for s in earlier if s.ended_ms and s.ended_ms >= since_ms}
        # Furniture whose room is given for the first time was there all along.
        is_still = bool(places) or self._names.is_fixture(inner.place.name)
        return not is_still or bool(places - {outer.place})


def up_to_the_room(path: Sequence[Link]) -> Sequence[Link]:
    """Leave out an area's floor, which goes without saying."""
    return next((path[: at + 1] for at, link in enumerate(path) if link.place.area_id), path)


def _named(stay: Stay) -> Named:
    return Named(stay.thing, stay.variety, stay.said)

"""Finds the one place that some words mean, however they are said."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..db import HOUSEHOLD
from ..errors import AmbiguousError
from ..language import Language, Lead, Named, sentences
from ..model import QUALIFIER, Link, LinkKind, Place, qualified
from .index import NameIndex
from .store import ThingStore
from .tree import PlaceTree, up_to_the_room

Chosen = Collection[str] | None
"""The ids of the options that the speaker has picked, or None if they cannot be asked."""

_OPTIONS_SPOKEN = 5


class PlaceFinder:
    def __init__(
        self, language: Language, store: ThingStore, index: NameIndex, tree: PlaceTree
    ) -> None:
        self._language = language
        self._grammar = language.grammar
        self._names = language.things
        self._book = language.book
        self._store = store
        self._index = index
        self._tree = tree
        self._spaces = store.audience.spaces

    def named(
        self, words: str, lead: Lead = Lead.NONE, chosen: Chosen = None, *, storing: bool = False
    ) -> tuple[Place, str | None]:
        """Return the place, linked to those around it, and any preposition that matters ("under").

        Raise AmbiguousError where two places fit.
        """
        places = self._language.places
        (whole, *_), _ = places.fitting(words)
        preposition, phrase = self._grammar.split_preposition(" ".join(words.split()))
        steps = [(preposition, words)] if whole.key in places else self._steps(preposition, phrase)
        place, outer = None, None
        for index, (preposition, name) in reversed(list(enumerate(steps))):
            is_mine = self._language.lead_of(name) is Lead.MY or (not index and lead is Lead.MY)
            place = self._one(name, outer, chosen, is_mine=is_mine, storing=storing)
            outer = Link(place, places.unusual(preposition, place))
        assert outer is not None
        is_area_name = places.has(words)
        return outer.place, None if is_area_name else outer.preposition

    def first_level(self, words: str, chosen: Chosen = None) -> Place:
        """Return the place that the outermost level of a path means."""
        return self._one(words, None, chosen, storing=True)

    def container(self, name: str, chosen: Chosen) -> Named | None:
        """Return the thing that a name means, if it is that of a second "box 1" or of several."""
        bare, is_plural = self._names.bare(name), self._grammar.is_plural
        places = self.namesakes(plain := Place(self._names.key(bare), bare))
        places = [place for place in places if is_plural(place.name) == is_plural(name)]
        seconds = [place.key for place in places if QUALIFIER in place.key]
        if not seconds:
            return None
        # The toolbox that is a thing is meant, and not one that is only part of a location.
        is_a_thing = plain in places and not self._store.place_with(plain.key)
        if is_a_thing and not self._store.things(seconds):
            return None
        return self._tree.container(self._pick(places, chosen))

    def unresolved(self, words: str) -> Link:
        """Return one level of a path as it is written, whichever place of that name it means."""
        places = self._language.places
        (plain, *_), preposition = places.fitting(words)
        if plain.key not in places:
            is_mine = self._language.lead_of(words) is Lead.MY
            plain = self._owned(replace(self._as_stored(plain), link=None), is_mine=is_mine)
        return Link(plain, preposition)

    def namesakes(self, plain: Place) -> list[Place]:
        """Return the places of a name and owner, and the things of it that hold nothing yet."""
        found = {each.key: each for each in self._called(plain.name) if each.owner == plain.owner}
        for key in self._store.second_keys([plain.key]):
            found.setdefault(key, replace(plain, key=key))
        named = None if plain.key in found else self._tree.container(plain)
        if named and any(s.newest.stated for s in self._store.stays(named.thing.key)):
            found[plain.key] = plain
        return list(found.values())

    def kept_apart(self, place: Place) -> Place:
        """Give a new private "drawer in the loft" a key that no shared drawer can get."""
        if place.link is None or place.link.kind is not LinkKind.FIXED:
            return place
        link = replace(place.link, place=self.kept_apart(place.link.place))
        is_named_so = link.place == self._language.places.area_in(place.name)
        if QUALIFIER in place.key or is_named_so or self._store.place_with(place.key):
            return replace(place, link=link)
        return replace(place, key=qualified(place.key, link.place), link=link)

    def known_as(self, place: Place) -> Place:
        """Return the known place that this is a synonym of ("lounge"), or else the place itself."""
        if self._tree.is_known(place):
            return place
        same = self._names.place_sense
        sense, places = same(place.name), self._language.places
        areas = (a for a in (*places.areas, *places.floors.values()) if same(a.name) == sense)
        stored = self._index.places_that_are(self._spaces, "sense", sense)
        return next(areas, None) or next((each for each in stored if not each.owner), place)

    def misheard(self, words: str) -> Place | None:
        """Return the area or remembered place that unknown words sound like."""
        language, index = self._language, self._index
        place = language.places.fitting(words)[0][0]
        place = place if place.key in language.places else self._as_stored(place)
        if self._names.is_ordinary(words) or self._tree.is_known(place) or self._called(words):
            return None
        if self._grammar.nestings(words):
            return None
        near = index.sounding_like(index.place_sounds, self._spaces, words)
        known = {p.name: p for p in (*language.places.areas, *near) if not (p.borrower or p.owner)}
        nearest = language.sounds.nearest(words, known)
        return None if nearest is None else self._linked(known[nearest])

    def described(self, place: Place) -> str:
        """Return, for example, "the top shelf in the garage"."""
        path = self._tree.outwards(Link(place, ""))
        return self._book.along(up_to_the_room(path), " ").strip()

    def _steps(self, preposition: str | None, phrase: str) -> list[tuple[str | None, str]]:
        """Part a phrase into its places, the innermost first, each with its preposition."""
        if len(levels := list(filter(self._names.is_name, phrase.split(" / ")))) > 1:
            return [(preposition, levels[-1]), *((None, level) for level in levels[-2::-1])]
        if self._language.places.has(phrase):
            return [(preposition, phrase)]
        for inner, joint, outer in self._grammar.nestings(phrase):
            nearest = next((name for name, *_ in self._grammar.nestings(outer)), outer)
            is_place = self._language.lead_of(outer) is not Lead.NONE or (
                self._grammar.is_possessive(outer) or self._grammar.is_numbered(nearest)
            )
            if is_place and self._names.is_name(inner) and self._names.is_name(outer):
                return [(preposition, inner), *self._steps(joint, outer)]
        return [(preposition, phrase)]

    def _one(
        self,
        name: str,
        outer: Link | None,
        chosen: Chosen,
        *,
        is_mine: bool = False,
        storing: bool = False,
    ) -> Place:
        places = self._language.places
        fitting = places.fitting(name)[0]
        plain = fitting[0]
        key = self._grammar.key(self._grammar.without_determiner(name.strip()))
        if plain.area_id and key not in places and (stored := self._store.place_with(key)):
            fitting = [plain := stored]  # Its name is also the id of an area that was renamed.
        if area := self._area(plain, fitting, outer, chosen, is_mine=is_mine):
            return self._linked(area)
        if plain.key in places:  # The "closet in the bedroom" is not the area Closet.
            bare = self._names.bare(name)
            plain = Place(self._grammar.key(bare), bare)
        else:
            plain = self._as_stored(plain)
        plain = self._owned(plain, is_mine=is_mine or self._is_only_own(plain))
        every = self._called(plain.name)
        known = [each for each in every if each.owner == plain.owner]
        if not known and not (storing and plain.owner):
            known = [each for each in every if not each.owner] or ([] if plain.owner else every)
            if storing and known and known[0].owner:  # "The bag" need not be Tom's.
                known = self._if_meant(known, plain, chosen)
        if outer is None:
            return self._alone(plain, known, chosen)
        return self._inside(plain, known, outer, chosen, storing=storing)

    def _as_stored(self, plain: Place) -> Place:
        """Give "rote Kisten" the key that "rote Kiste" is stored under."""
        is_alone = len(self._language.codes) == 1
        return plain if is_alone else replace(plain, key=self._names.key(plain.name))

    def _area(
        self,
        plain: Place,
        fitting: list[Place],
        outer: Link | None,
        chosen: Chosen,
        *,
        is_mine: bool,
    ) -> Place | None:
        """Return the area or floor that a name means, if it means one."""
        places, listener = self._language.places, self._language.listener
        own = self._grammar.owning(listener, plain.name)
        if is_mine and listener and self._grammar.key(own) in places:
            return places.fitting(own)[0][0]
        if plain.key not in places:
            same = self.known_as(plain) if outer is None else plain
            return same if same.key in places else None
        if outer is not None:
            around = {each.key for each in self._tree.meant(outer.place)}
            there = [area for area in fitting if around & self._tree.keys_around(area)]
            is_spot = outer.place.area_id or self._names.is_spot(plain.name)
            if not there and is_spot:
                return None
            fitting = there or fitting
        return self._pick(fitting, chosen)

    def _if_meant(self, owned: list[Place], plain: Place, chosen: Chosen) -> list[Place]:
        """Ask whether someone else's place is meant. Return none for the household's own."""
        meant = (
            plain if chosen is None else self._pick([*owned[: _OPTIONS_SPOKEN - 1], plain], chosen)
        )
        return [meant] if meant.owner else []

    def _is_only_own(self, plain: Place) -> bool:
        """Tell whether "the coat" can only be the speaker's, as the household has none."""
        if not self._language.listener or self._grammar.split_owner(plain.name)[0]:
            return False

        def is_known(name: str) -> bool:
            is_place = self._store.place_with(self._names.key(name))
            return bool(is_place or self._store.things([self._names.named(name).thing.key]))

        own = self._grammar.owning(self._language.listener, plain.name)
        return self._names.is_name(plain.name) and is_known(own) and not is_known(plain.name)

    def _owned(self, plain: Place, *, is_mine: bool) -> Place:
        """Give "my coat" or "Anna's coat" its owner. A room is everybody's."""
        language = self._language
        owner, rest = self._grammar.split_owner(plain.name)
        if self._tree.is_known(plain) and owner:
            return self._store.place_with(plain.key) or plain
        owner, name = (language.people.called(owner), rest) if owner else ("", plain.name)
        if is_mine and name == plain.name and not self._names.is_room(name):
            owner = language.listener
        if not (owner and language.people.is_family):
            return plain
        key = self._names.key(self._grammar.owning(owner, name))
        return replace(plain, key=key, name=name, owner=owner)

    def _alone(self, plain: Place, known: list[Place], chosen: Chosen) -> Place:
        """Choose among the known places, for a name that is given with nothing around it."""
        if plain.link and (area := plain.link.place):
            # "The kitchen drawer" is also the drawer in the kitchen, and no other room's.
            stems = set(self._grammar.stems(area.name))
            words = plain.name.split() if " " in plain.name else self._grammar.compound(plain.name)
            rest = " ".join(w for w in words if self._grammar.loose(w) not in stems)
            known = [each for each in known if self._is_fixed_in(each, area)]
            known = known or self._there(self._called(rest), area)
            return (
                self._linked(self._pick(known, chosen)) if known else self._new(plain, plain.link)
            )
        exact = [each for each in known if each.key == plain.key]
        if exact and (len(known) == 1 or self._store.fixed_in(exact[0]) is None):
            is_clear = not any(QUALIFIER in each.key for each in known)
            if is_clear or self._tree.parent(exact[0]) is None:
                return self._linked(exact[0])
        if known:
            return self._linked(self._pick(known, chosen))
        return self._linked(plain if plain.owner else self.known_as(plain))

    def _inside(
        self,
        plain: Place,
        known: list[Place],
        outer: Link,
        chosen: Chosen,
        *,
        storing: bool,
    ) -> Place:
        """Choose the place of that name in another, or else make it."""
        tree, around = self._tree, outer.place
        there = self._there([*known, *self._called(f"{around.name} {plain.name}")], around)
        direct = [p for p in there if (link := tree.parent(p)) and link.place.key == around.key]
        if found := direct[:1] or there:
            return (
                replace(self._pick(found, chosen), link=replace(outer, kind=LinkKind.FIXED))
                if direct
                else (self._linked(self._pick(found, chosen)))
            )
        if not known and (link := tree.parent(replace(plain, link=None))) and link.stay:
            known = [replace(plain, link=None)]  # It has been put somewhere, but nothing in it.
            if around.key in tree.keys_around(known[0]):
                return self._linked(known[0])
        if not known or self._names.is_fixture(plain.name):
            return self._new(plain, outer, is_second=bool(known))
        same = self._pick(known, chosen) if self._grammar.is_numbered(plain.name) else known[0]
        if not storing:
            return self._linked(same) if len(known) == 1 else self._new(plain, outer, True)
        if self._is_the_same(same, chosen):
            return replace(same, link=replace(outer, kind=LinkKind.NEW))
        return self._new(plain, outer, is_second=True)

    def _is_the_same(self, container: Place, chosen: Chosen) -> bool:
        """Tell whether a container that is said to be somewhere else is the known one, moved."""
        if (was := self._tree.parent(container)) is None:
            return True
        if chosen is None:
            return self._grammar.is_numbered(container.name) or bool(container.owner)
        same, another = (f"{answer} {container.key}" for answer in ("same", "another"))
        if same in chosen or another in chosen:
            return same in chosen
        book = self._book
        where = book.at(was.place, was.preposition)
        question = book.say("same_container", name=book.place(container), where=where)
        options = {same: book.say("the_same"), another: book.say("another_one")}
        raise AmbiguousError(sentences(question), sentences(question), options, yes_or_no=True)

    def _new(self, plain: Place, outer: Link, is_second: bool = False) -> Place:
        key = plain.key
        while is_second or key in self._language.places or self._store.place_with(key):
            key, is_second = qualified(key, outer.place), False
        new = replace(plain, key=key, link=replace(outer, kind=LinkKind.FIXED))
        return new if self._store.audience.own == HOUSEHOLD else self.kept_apart(new)

    def _pick(self, places: Sequence[Place], chosen: Chosen) -> Place:
        places = list({place.key: place for place in places}.values())
        picked = [place for place in places if place.key in (chosen or ())]
        if len(places) == 1 or picked:
            return (picked or places)[0]
        options = {
            place.key: place.name if place.area_id else self.described(place)
            for place in places[:_OPTIONS_SPOKEN]
        }
        raise self._language.places.ambiguous(options)

    def _called(self, name: str) -> list[Place]:
        key = self._grammar.loose(self._names.bare(name)) if self._names.is_name(name) else ""
        return [p for p in self._index.places.having(self._spaces, "name", [key]) if not p.area_id]

    def _there(self, places: Sequence[Place], around: Place) -> list[Place]:
        keys = {around.key, *(f.key for f in self._language.places.floors_called(around))}
        return [p for p in places if p.key not in keys and keys & self._tree.keys_around(p)]

    def _is_fixed_in(self, place: Place, area: Place) -> bool:
        link = self._store.fixed_in(place)
        return (
            link is None or link.place.area_id == area.area_id or bool(self._there([place], area))
        )

    def _linked(self, place: Place) -> Place:
        """Link a place to all those around it, so that one in a private room is known for that."""
        link = None
        for each in reversed(self._tree.outwards(Link(place))[1:]):
            # No link is stored again from here, as it may be one that only a private space knows.
            link = replace(each, place=replace(each.place, link=link), kind=LinkKind.KNOWN)
        return replace(place, link=link)

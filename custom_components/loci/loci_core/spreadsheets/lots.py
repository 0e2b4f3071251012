"""Pairs the rows of one name with what is stored: the same, counted, moved or added."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from ..db import HOUSEHOLD
from ..language import Language, Named
from ..model import Link, Place, Quantity, Stay
from ..notes import Note
from ..things import Finder, ThingStore
from .entries import Entry
from .facts import NONE_LEFT, Wording, count_of, link_of
from .known import Spot
from .locations import Locations
from .summary import Action


@dataclass(slots=True, eq=False)
class Lot:
    """The rows that give one word in one place."""

    entries: list[Entry]
    link: Link
    named: Named
    space: str
    quantity: Quantity | None = None
    stay: Stay | None = None
    """What is stored of it, there or where it moves from."""
    action: Action | None = None
    container: Place | None = None
    """The location that it also is."""
    origin: tuple[str, ...] = ()
    """Where it moves from, if it was known only as a location."""


@dataclass(slots=True)
class Name:
    """What the sheet and the memory have of one name."""

    entries: list[Entry] = field(default_factory=list)
    stays: list[Stay] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


class Matcher:
    def __init__(
        self, language: Language, store: ThingStore, finder: Finder, locations: Locations
    ) -> None:
        self._book = language.book
        self._names = language.things
        self._audience = store.audience
        self._tree = finder.tree
        self._locations = locations
        self._wording = Wording(language, finder)

    def lots(self, entries: Sequence[Entry], known: Sequence[Stay]) -> list[Lot]:
        lots = self._grouped(entries)
        left = self._find_there(lots, known)
        new = [lot for lot in lots if lot.stay is None]
        if fuller := [lot for lot in new if self._fill_in(lot)]:
            left = self._find_there(fuller, left)
            new = [lot for lot in new if lot.stay is None]
        if len(new) == 1:
            self._bring_box(new[0], left, is_known=bool(known))
        self._find_moved(new, left)
        self._part_from_containers([lot for lot in new if lot.action is Action.ADDED], known)
        return lots

    def _grouped(self, entries: Sequence[Entry]) -> list[Lot]:
        lots: dict[Hashable, Lot] = {}
        # Rows that name their space go first, and so get their own stays.
        for entry in sorted(entries, key=lambda each: not each.is_space_given):
            if link := entry.link:
                key = (self._locations.spot(link), entry.named.said.casefold(), entry.space)
                lot = Lot([], link, entry.named, entry.space)
                lots.setdefault((key, entry.is_space_given), lot).entries.append(entry)
        for lot in lots.values():
            counts = [entry.row.quantity for entry in lot.entries]
            if len(counts) > 1 and not self._book.is_plural(lot.named):
                counts = [1 if count is None else count for count in counts]
            if any(counts) or None not in counts:
                lot.quantity = Quantity(sum(filter(None, counts)), at_least=None in counts)
        return list(lots.values())

    def _find_there(self, lots: Sequence[Lot], known: Sequence[Stay]) -> list[Stay]:
        """Give each lot what is already in its place, and return the stays that are left."""
        if not known:
            return []
        at: dict[Spot, list[Stay]] = defaultdict(list)
        for stay in known:
            at[self._locations.spot(link_of(stay))].append(stay)
        for by_word in (True, False):
            for lot in (each for each in lots if each.stay is None):
                there, word = at[self._locations.spot(lot.link)], lot.named.said.casefold()
                same = [s for s in there if not by_word or self._wording.word(s) == word]
                same = [s for s in same if lot.entries[0].may_be_in(s.space)]
                if not same:
                    continue
                counts = [str(entry.row.quantity) for entry in lot.entries]
                is_as_listed = sorted(counts) == sorted(str(count_of(stay)) for stay in same)
                lot.stay = stay = min(same, key=lambda each: each.space != lot.space)
                for each in same if is_as_listed else [stay]:
                    there.remove(each)
                self._take_over(lot, stay)
                if not is_as_listed and count_of(stay) != (lot.quantity and lot.quantity.count):
                    lot.action = Action.COUNTED
                if stay.space in self._audience.writable:
                    lot.space = stay.space
        return [stay for stays in at.values() for stay in stays]

    def _take_over(self, lot: Lot, stay: Stay) -> None:
        """An empty cell leaves the count as it is."""
        owner = stay.thing.owner or lot.named.thing.owner
        lot.stay, lot.named = stay, replace(lot.named, thing=replace(stay.thing, owner=owner))
        lot.named = replace(lot.named, variety=stay.variety)
        if lot.quantity is None and stay.quantity != NONE_LEFT:
            lot.quantity = stay.quantity

    def _fill_in(self, lot: Lot) -> bool:
        link = self._locations.in_full(lot.entries[0], lot.link)
        lot.link = link or lot.link
        return link is not None

    def _bring_box(self, lot: Lot, left: Sequence[Stay], *, is_known: bool) -> None:
        """Let a box's own row move it, though the rows of what it holds give its old place."""
        entry, is_plural = lot.entries[0], self._book.is_plural
        if is_several(lot.quantity) or lot.quantity == NONE_LEFT:
            return
        box = self._locations.left_behind(entry, lot.link)
        if box is None or is_plural(box.named) != is_plural(lot.named):
            return
        own = [stay for stay in left if named_in(stay).key == box.named.key]
        if is_known:
            if len(own) != 1 or own[0].space != lot.space or is_several(own[0].quantity):
                return
        elif lot.space == HOUSEHOLD and not self._names.is_fixture(box.place.name):
            lot.origin = tuple(level.words for level in box.levels[:-1])
        else:
            return
        self._locations.bring(box, entry, lot.link)

    def _find_moved(self, new: Sequence[Lot], left: Sequence[Stay]) -> None:
        """Take the places that the sheet no longer gives for where its new ones came from."""
        locations, loose = self._locations, []
        left = [stay for stay in left if stay.quantity != NONE_LEFT]
        for lot in new:
            lot.action = Action.MOVED if lot.origin else Action.ADDED
            place, named = locations.containers.get(
                (locations.spot(lot.link), lot.named.key), (None, None)
            )
            if named and self._book.is_plural(named) == self._book.is_plural(lot.named):
                lot.container, lot.named = place, replace(named, said=lot.named.said)
                self._pair([lot], [s for s in left if named_in(s).key == named.key], _anyhow)
            elif lot.quantity != NONE_LEFT:
                loose.append(lot)
        left = [stay for stay in left if named_in(stay).key not in locations.settled]
        left = [stay for stay in left if stay.newest.told] or left
        if loose and left:
            left = self._pair(loose, left, lambda word: word)
            self._pair(loose, [s for s in left if not self._tree.places_of(named_in(s))], _anyhow)

    def _pair(
        self, lots: Sequence[Lot], stays: Sequence[Stay], kind: Callable[[str], str]
    ) -> list[Stay]:
        """Move stays to lots of their kind, unless there are too many to tell which moved."""
        groups: dict[Hashable, tuple[list[Lot], list[Stay]]] = defaultdict(lambda: ([], []))
        for lot in (each for each in lots if each.stay is None):
            groups[kind(lot.named.said.casefold()), lot.space][0].append(lot)
        for stay in stays:
            groups[kind(self._wording.word(stay)), stay.space][1].append(stay)
        left = []
        for to, origins in groups.values():
            if len(origins) > len(to):
                left += origins
                continue
            for lot, stay in _by_count(to, origins):
                self._take_over(lot, stay)
                lot.action = Action.MOVED
        return left

    def _part_from_containers(self, added: Sequence[Lot], known: Sequence[Stay]) -> None:
        """Make a thing a second one, if it would take along what its namesake elsewhere holds."""
        if not (loose := [lot for lot in added if lot.container is None]):
            return
        tree, named = self._tree, loose[0].named
        own = [stay for stay in known if named_in(stay).key == named.key and stay.newest.told]
        places = chain.from_iterable(map(tree.places_of, [named, *map(named_in, own[:1])]))
        links = list(filter(None, map(tree.parent, places)))
        are_several = len(loose) + len(own) > 1 or is_several(loose[0].quantity)
        is_held = bool(links) or named.key in self._locations.settled
        if is_held and (not are_several or any(link.stay for link in links)):
            for lot in loose:
                locations, entry = self._locations, lot.entries[0]
                path = [*entry.row.path, entry.row.name]
                locations.report_second(entry, locations.plain(lot.named), path)
                second = locations.second(locations.as_place(lot.named), lot.link.place)
                thing = replace(lot.named.thing, key=second.key, name=second.name)
                lot.named = Named(thing, said=lot.named.said)


def named_in(stay: Stay) -> Named:
    return Named(stay.thing, stay.variety, stay.said)


def _anyhow(_word: str) -> str:
    return ""


def is_several(quantity: Quantity | None) -> bool:
    return quantity is not None and quantity.count > 1


def _by_count(lots: Sequence[Lot], stays: Sequence[Stay]) -> Iterator[tuple[Lot, Stay]]:
    """Pair those with the same count first, and the rest in order."""
    having: dict[int | None, list[Stay]] = defaultdict(list)
    for stay in reversed(stays):
        having[count_of(stay)].append(stay)
    rest = []
    for lot in lots:
        if same := having.get(lot.quantity.count if lot.quantity else None):
            yield lot, same.pop()
        else:
            rest.append(lot)
    yield from zip(rest, chain.from_iterable(having.values()), strict=False)

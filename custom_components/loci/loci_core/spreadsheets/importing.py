"""Compares a sheet with the memory, and stores what differs. It plans all before it writes any."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, Named, load
from ..limits import QUANTITY
from ..model import Link, LinkKind, Place, Quantity, Stay
from ..notes import Note, Notebook, Pin
from ..things import Finder, Teller, Telling, ThingStore
from ..updates import Update
from .cells import location_of, one_line
from .entries import Entries, Entry
from .facts import NONE_LEFT, Wording, count_of, facts, link_of
from .format import BadRow, Sheet
from .locations import Locations, Spot
from .spaces import Spaces
from .summary import Action, BadRowsError, Outcome, Summary

_SOURCE = "spreadsheet"


@dataclass(slots=True, eq=False)
class _Lot:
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


@dataclass(slots=True)
class _Name:
    """What the sheet and the memory have of one name."""

    entries: list[Entry] = field(default_factory=list)
    stays: list[Stay] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


class _Kept(NamedTuple):
    """A note's place and word. They tell it from another row's only while the sheet has them."""

    place_key: str | None
    word: str
    space: str


class Importer:
    def __init__(
        self,
        language: Language,
        store: ThingStore,
        finder: Finder,
        teller: Teller,
        notebook: Notebook,
        on_update: Callable[[Update], None],
    ) -> None:
        self._language = language
        self._store = store
        self._finder = finder
        self._teller = teller
        self._notebook = notebook
        self._on_update = on_update

    def take(self, sheet: Sheet, *, preview: bool = False) -> Summary:
        """Raise `BadRowsError`, and store nothing, if any row cannot be stored."""
        store = self._store
        with store.database.snapshot() if preview else store.transaction():
            plan = _Plan(self._language, store, self._finder, self._teller, self._notebook, sheet)
            if plan.bad_rows:
                raise BadRowsError(BadRow(*each) for each in plan.bad_rows.items())
            if not preview:
                store.tell_all(plan.tellings)
                for space, place, link in plan.fixed:
                    store.fix(space, place, link)
                self._notebook.add_all(plan.notes)
        things = chain((t.thing for t in plan.tellings), (note.pin.thing for note in plan.notes))
        if not preview and (keys := frozenset(thing.key for thing in things if thing)):
            self._on_update(Update(keys, deliberate=True))
        return Summary(len(sheet.rows), tuple(plan.outcomes), len(plan.notes), sheet.columns)


class _Plan:
    def __init__(
        self,
        language: Language,
        store: ThingStore,
        finder: Finder,
        teller: Teller,
        notebook: Notebook,
        sheet: Sheet,
    ) -> None:
        self._language = language
        self._book = language.book
        self._store = store
        self._audience = store.audience
        self._tree = finder.tree
        self._teller = teller
        self._notebook = notebook
        self._wording = Wording(language, finder)
        self._spaces = Spaces(language, store)
        self._no_location: str = load(language.code, "spreadsheet")["no_location"]
        self._blank = replace(notebook.draft(_SOURCE), source=_SOURCE, lasting=True)
        self._told: list[_Lot] = []
        self.bad_rows = dict(sheet.bad_rows)
        self.tellings: list[Telling] = []
        self.fixed: list[tuple[str, Place, Link]] = []
        self.notes: list[Note] = []
        self.outcomes: list[Outcome] = []

        reader, entries = Entries(language, store, finder, self._spaces), []
        for row in sheet.rows:
            try:
                entries.append(reader.of(row))
            except BadInputError as error:
                self.bad_rows[row.line] = str(error)
        self._locations = Locations(language, store, finder, entries)
        self._locations.resolve(self._refuse)
        for name in self._names([e for e in entries if e.row.line not in self.bad_rows]):
            self._plan(name)
        self._refuse_loops()

    def _refuse(self, entry: Entry, cause: object) -> None:
        self.bad_rows.setdefault(entry.row.line, str(cause))

    def _names(self, entries: Sequence[Entry]) -> list[_Name]:
        names: dict[str, _Name] = defaultdict(_Name)
        for entry in entries:
            names[entry.named.key].entries.append(entry)
        keys = {entry.named.thing.key for entry in entries}
        # A container's key is made from its word, which differs for one that has synonyms.
        words = {self._as_place(e.named).key for e in entries if self._has_synonyms(e.named)}
        keys.update(self._store.second_keys(keys | words))
        name_key = self._wording.name_key
        for stay in self._store.stays_of_things(keys):
            names[name_key(stay.thing, stay.variety)].stays.append(stay)
        for note in self._notebook.of_things(keys):
            assert note.pin.thing is not None
            names[name_key(note.pin.thing, note.pin.variety)].notes.append(note)
        return [name for name in names.values() if name.entries]

    def _has_synonyms(self, named: Named) -> bool:
        names = self._language.things
        return named.thing.name in names.stock_labels or any(names.other_names(named.thing))

    def _as_place(self, named: Named) -> Place:
        name = self._language.things.bare(named.said)
        return Place(self._language.grammar.key(name), name)

    def _plan(self, name: _Name) -> None:
        lots, known = self._lots(name.entries), facts(name.stays) if name.stays else []
        left = self._find_there(lots, known)
        new = [lot for lot in lots if lot.stay is None]
        self._find_moved(new, left)
        self._part_from_containers([lot for lot in new if lot.action is Action.ADDED], known)
        if any(lot.action for lot in lots):
            outdated = list(filter(_is_outdated, name.stays))
            # A telling overrules all earlier sightings, so those that the sheet keeps are told too.
            for lot in lots:
                if lot.action or (lot.stay and not lot.stay.newest.told):
                    self._tell(lot, outdated)
        of_line = {entry.row.line: lot for lot in lots for entry in lot.entries}
        noted = self._note(name, of_line, known)
        for entry in name.entries:
            own = of_line.get(line := entry.row.line)
            is_known = own or name.stays or name.notes
            if (own and own.action) or line in noted:
                action = (own and own.action) or (Action.NOTED if is_known else Action.ADDED)
                space = own.space if own and own.action else noted[line]
                self.outcomes.append(self._outcome(entry, own, action, space))

    def _lots(self, entries: Sequence[Entry]) -> list[_Lot]:
        lots: dict[Hashable, _Lot] = {}
        # Rows that name their space go first, and so get their own stays.
        for entry in sorted(entries, key=lambda each: not each.is_space_given):
            if link := entry.link:
                key = (self._locations.spot(link), entry.named.said.casefold(), entry.space)
                lot = _Lot([], link, entry.named, entry.space)
                lots.setdefault((key, entry.is_space_given), lot).entries.append(entry)
        for lot in lots.values():
            counts = [entry.row.quantity for entry in lot.entries]
            if len(counts) > 1 and not self._book.is_plural(lot.named):
                counts = [1 if count is None else count for count in counts]
            if any(counts) or None not in counts:
                lot.quantity = Quantity(sum(filter(None, counts)), at_least=None in counts)
        return list(lots.values())

    def _word(self, stay: Stay) -> str:
        return self._wording.name(stay.thing, stay.variety, stay.said).casefold()

    def _find_there(self, lots: Sequence[_Lot], known: Sequence[Stay]) -> list[Stay]:
        """Give each lot what is already in its place, and return the stays that are left."""
        if not known:
            return []
        at: dict[Spot, list[Stay]] = defaultdict(list)
        for stay in known:
            at[self._locations.spot(link_of(stay))].append(stay)
        for by_word in (True, False):
            for lot in (each for each in lots if each.stay is None):
                there, word = at[self._locations.spot(lot.link)], lot.named.said.casefold()
                same = [s for s in there if not by_word or self._word(s) == word]
                same = [s for s in same if self._may_be(lot.entries[0], s.space)]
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

    def _may_be(self, entry: Entry, space: str) -> bool:
        """Tell whether a row may be what is stored in a space."""
        return space == entry.space or not (entry.is_space_given or self._audience.chosen)

    def _take_over(self, lot: _Lot, stay: Stay) -> None:
        """An empty cell leaves the count as it is."""
        owner = stay.thing.owner or lot.named.thing.owner
        lot.stay, lot.named = stay, replace(lot.named, thing=replace(stay.thing, owner=owner))
        lot.named = replace(lot.named, variety=stay.variety)
        if lot.quantity is None and stay.quantity != NONE_LEFT:
            lot.quantity = stay.quantity

    def _find_moved(self, new: Sequence[_Lot], left: Sequence[Stay]) -> None:
        """Take the places that the sheet no longer gives for where its new ones came from."""
        locations, loose = self._locations, []
        left = [stay for stay in left if stay.quantity != NONE_LEFT]
        for lot in new:
            lot.action = Action.ADDED
            place, named = locations.containers.get(
                (locations.spot(lot.link), lot.named.key), (None, None)
            )
            if named and self._book.is_plural(named) == self._book.is_plural(lot.named):
                lot.container, lot.named = place, replace(named, said=lot.named.said)
                self._pair([lot], [s for s in left if _named(s).key == named.key], _anyhow)
            elif lot.quantity != NONE_LEFT:
                loose.append(lot)
        left = [stay for stay in left if _named(stay).key not in locations.settled]
        left = [stay for stay in left if stay.newest.told] or left
        if loose and left:
            left = self._pair(loose, left, lambda word: word)
            self._pair(loose, [s for s in left if not self._tree.places_of(_named(s))], _anyhow)

    def _pair(
        self, lots: Sequence[_Lot], stays: Sequence[Stay], kind: Callable[[str], str]
    ) -> list[Stay]:
        """Move stays to lots of their kind, unless there are too many to tell which moved."""
        groups: dict[Hashable, tuple[list[_Lot], list[Stay]]] = defaultdict(lambda: ([], []))
        for lot in (each for each in lots if each.stay is None):
            groups[kind(lot.named.said.casefold()), lot.space][0].append(lot)
        for stay in stays:
            groups[kind(self._word(stay)), stay.space][1].append(stay)
        left = []
        for to, origins in groups.values():
            if len(origins) > len(to):
                left += origins
                continue
            for lot, stay in _by_count(to, origins):
                self._take_over(lot, stay)
                lot.action = Action.MOVED
        return left

    def _part_from_containers(self, added: Sequence[_Lot], known: Sequence[Stay]) -> None:
        """Make a thing a second one, if it would take along what its namesake elsewhere holds."""
        if not (loose := [lot for lot in added if lot.container is None]):
            return
        tree, named = self._tree, loose[0].named
        own = [stay for stay in known if _named(stay).key == named.key and stay.newest.told]
        places = chain.from_iterable(map(tree.places_of, [named, *map(_named, own[:1])]))
        links = list(filter(None, map(tree.parent, places)))
        is_several = len(loose) + len(own) > 1 or _is_several(loose[0].quantity)
        is_held = bool(links) or named.key in self._locations.settled
        if is_held and (not is_several or any(link.stay for link in links)):
            for lot in loose:
                second = self._locations.second(self._as_place(lot.named), lot.link.place)
                thing = replace(lot.named.thing, key=second.key, name=second.name)
                lot.named = Named(thing, said=lot.named.said)

    def _tell(self, lot: _Lot, outdated: Sequence[Stay]) -> None:
        named, quantity, locations = lot.named, lot.quantity, self._locations
        place, held = locations.containers.get(
            (locations.spot(lot.link), lot.entries[0].named.key), (None, None)
        )
        lot.container = place if held and held.key == named.key else None
        if cause := self._fault(lot):
            for entry in lot.entries:
                self._refuse(entry, cause)
            return
        stated = (s for s in (lot.stay, *outdated) if s and s.newest.stated)
        ended = [s for s in stated if s.space == lot.space and _named(s).key == named.key]
        occasion = replace(self._teller.occasion(lot.link, lot.space), said=named.said)
        self.tellings.append(Telling(occasion, named.thing, named.variety, quantity, ended))
        self._told.append(lot)
        if lot.container and _is_several(quantity):  # Then its stay does not say where it is.
            self.fixed.append((lot.space, lot.container, replace(lot.link, kind=LinkKind.FIXED)))

    def _fault(self, lot: _Lot) -> str:
        entry, quantity = lot.entries[0], lot.quantity
        if self._language.is_private(lot.link.place):
            return str(self._language.private_place(lot.link.place))
        if quantity and quantity.count > QUANTITY:
            return f"The rows of this thing in this place add up to over {QUANTITY:,}."
        if lot.container and quantity == NONE_LEFT:
            return "Its quantity is 0, but other rows are inside it."
        same = [level for level in entry.levels if level.name_key == entry.named.key]
        if not _is_several(quantity) and any(
            level.is_plural == self._book.is_plural(entry.named) and not level.place.area_id
            for level in same
        ):
            return _loop(entry)
        return ""

    def _refuse_loops(self) -> None:
        """Refuse a box that would be inside itself, by way of other rows or of what is stored."""
        tree, locations = self._tree, self._locations
        named_places = defaultdict(list)
        for place in locations.places.values():
            if named := tree.container(place):
                named_places[named.key].append(place)
        boxes = [
            (place, lot)
            for lot in self._told
            if not _is_several(lot.quantity)
            for place in named_places.get(lot.named.key) or tree.places_of(lot.named)
        ]
        moved = {place.key: lot.link.place for place, lot in boxes}
        for place, lot in boxes:
            if any(each.key == place.key for each in locations.outwards(lot.link.place, moved)):
                for entry in lot.entries:
                    self._refuse(entry, _loop(entry))

    def _note(self, name: _Name, lots: dict[int, _Lot], known: Sequence[Stay]) -> dict[int, str]:
        """Plan the notes that are new. Return the space of each row's, by its line."""
        places = {self._key(lot.link.place) for lot in lots.values()}
        words = {entry.named.said.casefold() for entry in name.entries}
        kept: dict[str, list[_Kept]] = defaultdict(list)
        for note in name.notes:
            at, word = self._key(note.pin.place), note.pin.said.casefold()
            each = _Kept(at if at in places else None, word if word in words else "", note.space)
            kept[one_line(note.text)].append(each)
        noted, listed = {}, None
        for entry in name.entries:
            lot, texts, word = lots.get(entry.row.line), entry.notes, entry.named.said.casefold()
            if not (lot or texts):
                listed = listed or self._words(name, known)
                texts = [] if word in listed else [self._no_location]
                listed.add(word)
            # Of screws in several boxes, each box's have their own note.
            place = lot.link.place if lot and len(places) > 1 else None
            for text in texts:
                same, at = kept[one_line(text)], self._key(place)
                if not any(
                    (each.place_key in (None, at) or not at) and (lot or each.word in ("", word))
                    for each in same
                    if self._may_be(entry, each.space)
                ) and (new := self._draft(entry, lot, place, text)):
                    self.notes.append(new)
                    same.append(_Kept(at, word, new.space))
                    noted[entry.row.line] = new.space
        return noted

    def _key(self, place: Place | None) -> str | None:
        return self._locations.spot(Link(place))[0] if place else None

    def _draft(self, entry: Entry, lot: _Lot | None, place: Place | None, text: str) -> Note | None:
        named = lot.named if lot else entry.named
        space = lot.space if lot and lot.space != HOUSEHOLD else entry.space
        try:
            self._language.refuse_private(place)
            if space == HOUSEHOLD and not entry.is_space_given:
                space = self._spaces.of(entry.named.thing, note=text)
        except BadInputError as error:
            self._refuse(entry, error)
            return None
        pin = Pin(named.thing, named.variety, place=place, said=named.said)
        return replace(self._blank, content=text, pin=pin, space=space)

    def _words(self, name: _Name, known: Sequence[Stay]) -> set[str]:
        """Return the words for a thing that are kept without a row that has only the word."""
        pins = (note.pin for note in name.notes)
        words = [self._wording.name(p.thing, p.variety, p.said) for p in pins if p.thing]
        words += (entry.named.said for entry in name.entries if entry.link or entry.notes)
        return {*map(str.casefold, words), *map(self._word, known)}

    def _outcome(self, entry: Entry, lot: _Lot | None, action: Action, space: str) -> Outcome:
        before = lot.stay if lot and lot.action else None
        origin = before if action is Action.MOVED else None
        return Outcome(
            line=entry.row.line,
            action=action,
            thing=entry.named.said,
            location=location_of(entry.row.path) if entry.levels else None,
            lent_to=lot.link.place.borrower if lot else None,
            quantity=lot.quantity.count if lot and lot.quantity else None,
            from_location=(location_of(self._wording.path(origin)) or None) if origin else None,
            from_lent_to=origin.lent_to if origin else None,
            from_quantity=count_of(before) if before else None,
            private_space=None if space == HOUSEHOLD else self._audience.name_of(space),
        )


def _named(stay: Stay) -> Named:
    return Named(stay.thing, stay.variety, stay.said)


def _anyhow(_word: str) -> str:
    return ""


def _is_several(quantity: Quantity | None) -> bool:
    return quantity is not None and quantity.count > 1


def _is_outdated(stay: Stay) -> bool:
    """A telling ends a tracker's room, and a place that was left, but not a count of none."""
    return stay.newest.tracked or (stay.gone_ms is not None and stay.quantity != NONE_LEFT)


def _by_count(lots: Sequence[_Lot], stays: Sequence[Stay]) -> Iterator[tuple[_Lot, Stay]]:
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


def _loop(entry: Entry) -> str:
    return f'"{entry.row.name}" would be inside itself. Change its name or its location.'

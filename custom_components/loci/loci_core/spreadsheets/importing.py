"""Compares a sheet with the memory, and stores what differs. It plans all before it writes any."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, Named
from ..limits import QUANTITY
from ..model import Link, LinkKind, Place, Stay
from ..notes import Notebook
from ..things import Finder, Teller, Telling, ThingStore
from ..updates import Update
from .cells import location_of
from .entries import Entries, Entry
from .facts import NONE_LEFT, Wording, count_of, facts
from .format import BadRow, Sheet
from .locations import Locations
from .lots import Lot, Matcher, Name, is_several, named_in
from .noting import Noter
from .spaces import Spaces
from .summary import Action, BadRowsError, Outcome, Summary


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
        return Summary(
            rows=len(sheet.rows),
            outcomes=tuple(plan.outcomes),
            notes=len(plan.notes),
            columns=sheet.columns,
            without_place=sum(not (row.path or row.lent_to or row.gone) for row in sheet.rows),
            second_places=tuple(sorted(plan.second_places)),
        )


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
        self._told: list[Lot] = []
        self._changed: list[tuple[Entry, Lot | None, Action, str]] = []
        self.bad_rows = dict(sheet.bad_rows)
        self.tellings: list[Telling] = []
        self.fixed: list[tuple[str, Place, Link]] = []

        spaces = Spaces(language, store)
        reader, entries = Entries(language, store, finder, spaces), []
        for row in sheet.rows:
            try:
                entries.append(reader.of(row))
            except BadInputError as error:
                self.bad_rows[row.line] = str(error)
        self._locations = Locations(language, store, finder, entries)
        self._locations.resolve(self._refuse)
        self._matcher = Matcher(language, store, finder, self._locations)
        self._noter = Noter(language, notebook, spaces, self._locations, self._wording)
        self.notes = self._noter.notes
        self.second_places = self._locations.second_places
        for name in self._names([e for e in entries if e.row.line not in self.bad_rows]):
            self._plan(name)
        self._refuse_loops()
        # Only now is it known which boxes move, and so where each row ends up.
        self.outcomes = [self._outcome(*each) for each in self._changed]

    def _refuse(self, entry: Entry, cause: object) -> None:
        self.bad_rows.setdefault(entry.row.line, str(cause))

    def _names(self, entries: Sequence[Entry]) -> list[Name]:
        names: dict[str, Name] = defaultdict(Name)
        for entry in entries:
            names[entry.named.key].entries.append(entry)
        keys = {entry.named.thing.key for entry in entries}
        # A container's key is made from its word, which differs for one that has synonyms.
        words = {
            self._locations.as_place(e.named).key for e in entries if self._has_synonyms(e.named)
        }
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

    def _plan(self, name: Name) -> None:
        known = facts(name.stays) if name.stays else []
        lots = self._matcher.lots(name.entries, known)
        if any(lot.action for lot in lots):
            outdated = list(filter(_is_outdated, name.stays))
            # A telling overrules all earlier sightings, so those that the sheet keeps are told too.
            for lot in lots:
                if lot.action or (lot.stay and not lot.stay.newest.told):
                    self._tell(lot, outdated)
        of_line = {entry.row.line: lot for lot in lots for entry in lot.entries}
        noted = self._noter.plan(name, of_line, known, self._refuse)
        for entry in name.entries:
            own = of_line.get(line := entry.row.line)
            is_known = own or name.stays or name.notes
            if (own and own.action) or line in noted:
                action = (own and own.action) or (Action.NOTED if is_known else Action.ADDED)
                space = own.space if own and own.action else noted[line]
                self._changed.append((entry, own, action, space))

    def _tell(self, lot: Lot, outdated: Sequence[Stay]) -> None:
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
        ended = [s for s in stated if s.space == lot.space and named_in(s).key == named.key]
        occasion = replace(self._teller.occasion(lot.link, lot.space), said=named.said)
        self.tellings.append(Telling(occasion, named.thing, named.variety, quantity, ended))
        self._told.append(lot)
        if lot.container and is_several(quantity):  # Then its stay does not say where it is.
            self.fixed.append((lot.space, lot.container, replace(lot.link, kind=LinkKind.FIXED)))

    def _fault(self, lot: Lot) -> str:
        entry, quantity = lot.entries[0], lot.quantity
        if self._language.is_private(lot.link.place):
            return str(self._language.private_place(lot.link.place))
        if quantity and quantity.count > QUANTITY:
            return f"The rows of this thing in this place add up to over {QUANTITY:,}."
        if lot.container and quantity == NONE_LEFT:
            return "Its quantity is 0, but other rows are inside it."
        same = [level for level in entry.levels if level.name_key == entry.named.key]
        if not is_several(quantity) and any(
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
            if not is_several(lot.quantity)
            for place in named_places.get(lot.named.key) or tree.places_of(lot.named)
        ]
        moved = {place.key: lot.link.place for place, lot in boxes}
        for place, lot in boxes:
            if any(each.key == place.key for each in locations.outwards(lot.link.place, moved)):
                for entry in lot.entries:
                    self._refuse(entry, _loop(entry))

    def _outcome(self, entry: Entry, lot: Lot | None, action: Action, space: str) -> Outcome:
        before = lot.stay if lot and lot.action else None
        origin = before if action is Action.MOVED else None
        came_from = self._wording.path(origin) if origin else lot.origin if lot else ()
        return Outcome(
            line=entry.row.line,
            action=action,
            thing=entry.named.said,
            location=location_of(self._locations.of(entry)) if entry.levels else None,
            lent_to=lot.link.place.borrower if lot else None,
            quantity=lot.quantity.count if lot and lot.quantity else None,
            from_location=location_of(came_from) or None,
            from_lent_to=origin.lent_to if origin else None,
            from_quantity=count_of(before) if before else None,
            private_space=None if space == HOUSEHOLD else self._audience.name_of(space),
        )


def _is_outdated(stay: Stay) -> bool:
    """A telling ends a tracker's room, and a place that was left, but not a count of none."""
    return stay.newest.tracked or (stay.gone_ms is not None and stay.quantity != NONE_LEFT)


def _loop(entry: Entry) -> str:
    return f'"{entry.row.name}" would be inside itself. Change its name or its location.'

"""The things in a memory as entries of a list, each under a room, and their shape in JSON."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from typing import Any

from ..clock import MINUTE_MS
from ..db import HOUSEHOLD
from ..language import Language, Named
from ..memory import Memory
from ..model import Certainty, Change, Link, Place, Stay, Taught
from ..notes import Notebook, Pin
from ..objects import Object
from ..things import SURFACES, Clue, Finder, Whereabouts, whereabouts_of

Json = dict[str, Any]

_OTHERS_NAMED = 2


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of the list: a detector's label, or a thing that was told, taught or noted."""

    named: Named
    name: str
    stays: tuple[Stay, ...]
    """The entry's stays. A list of all things includes only the last of the ended ones."""
    taught: tuple[Taught, ...]
    found: Whereabouts | None
    pins: tuple[Pin, ...] = ()
    notes: int = 0
    objects: tuple[Object, ...] = ()
    noted_in: str | None = None
    """The entry's space, if it is known only from notes and objects."""

    @property
    def place(self) -> Place | None:
        if self.found:
            return None if _is_back(self.found.best) else self.found.best.stay.place
        places = {each.place for each in self.objects or self.pins} - {None}
        return places.pop() if len(places) == 1 else None

    @property
    def id(self) -> str:
        return id_of(self.named.thing.key, self.named.variety)

    @property
    def individual(self) -> bool:
        """Whether a person named it, and so may rename it."""
        return bool(self.named_in)

    @property
    def named_in(self) -> set[str]:
        """The spaces in which it was told, taught or tracked."""
        if self.noted_in:
            return {self.noted_in}
        own = (stay for stay in self.stays if stay.newest.stated or stay.taught)
        return {*(stay.space for stay in own), *(one.space for one in self.taught)}

    @property
    def shared(self) -> bool:
        """The household knows of it."""
        spaces = {*(s.space for s in self.stays), *(t.space for t in self.taught)}
        return HOUSEHOLD in {*spaces, self.noted_in}


def id_of(thing_key: str, variety: str) -> str:
    return f"{thing_key}/{variety}"


class Listing:
    """Builds the entries. Times are whole minutes, so a thing in view seldom changes its entry."""

    def __init__(
        self, language: Language, memory: Memory, notebook: Notebook, finder: Finder
    ) -> None:
        self.room_of = cache(finder.tree.room_of)
        self._language = language
        self._tree = finder.tree
        self._parent = cache(finder.tree.parent)
        self._object = cache(memory.objects.with_id)
        self._book = language.book
        self._memory = memory
        self._notebook = notebook

    def object_of(self, pin: Pin) -> Object | None:
        return self._object(pin.object_id) if pin.object_id else None

    def entries(self, keys: Collection[str] | None = None) -> list[Entry]:
        """Return the entries of some things, or of all.

        The last seen come first, but furniture, which is in every view, at the end.
        """
        things = self._memory.things
        stays = (
            things.stays(ended="last")
            if keys is None
            else things.stays_of_things(keys, with_last=True)
        )
        return self._entries(stays, keys)

    def of_thing(self, key: str) -> list[Entry]:
        """Return an entry for each variety of a thing, with all its stays."""
        return self._entries(self._memory.things.stays(key, ended=True), {key})

    def room_of_entry(self, entry: Entry) -> Place | None:
        if entry.found and entry.place:
            return self._room_along(self._path(entry.found.best))
        return entry.place and self.room_of(entry.place)

    def tile(self, entry: Entry) -> Json:
        found = entry.found
        tile = {
            "id": entry.id,
            "name": entry.name,
            "taught": bool(entry.taught),
            "notes": entry.notes,
        }
        if found is None or (_is_back(found.best) and not found.later):
            return {
                **tile,
                "private": not entry.shared,
                "best": None,
                "later": None,
                "others": 0,
                "also": [],
            }
        best = self.clue(found.best)
        if entry.taught and not found.best.individual:  # It may be any of its kind.
            best["certainty"] = Certainty.MAYBE.value
        later = next((c for c in found.later if c.stay.place != found.best.stay.place), None)
        told = [c for c in found.earlier if c.evidence.told]
        # A loan is the place that is most worth naming.
        told.sort(key=lambda clue: not clue.stay.lent_to)
        return {
            **tile,
            "private": best["private"],
            "best": best,
            "later": later and self.clue(later),
            "others": len(found.earlier),
            "also": [self._book.along(self._path(clue)[:1]) for clue in told[:_OTHERS_NAMED]],
        }

    def clue(self, clue: Clue) -> Json:
        stay, evidence = clue.stay, clue.evidence
        path = self._path(clue)
        room = self._room_along(path)
        inside = list(takewhile(lambda link: not room or link.place.key != room.key, path))
        to_room = path[: len(inside) + 1]
        return {
            "stay": stay.id,
            "where": self._book.along(to_room) or None,
            "spot": self._spot(clue, to_room if room and room.borrower else inside),
            "quantity": self._book.amount(stay.quantity) if stay.quantity else None,
            "lent_to": room and room.borrower,
            "at_ms": _minute(evidence.at_ms),
            "until_ms": evidence.until_ms and _minute(evidence.until_ms),
            "gone_ms": stay.gone_ms and _minute(stay.gone_ms),
            "certainty": evidence.certainty.value,
            "source": evidence.source.kind.value,
            "source_name": evidence.source.name,
            "picture": stay.picture,
            "private": stay.space != HOUSEHOLD,
        }

    def change(self, change: Change) -> Json:
        at, origin, about = self._book.at, change.from_place, change.about
        return {
            "id": change.id,
            "kind": change.kind.value,
            "thing": about and id_of(about.key, change.variety),
            "name": about
            and (about.name if change.taught else self._book.called(Named(about, change.variety))),
            "where": at(change.place, change.preposition),
            "was": at(origin) if origin and origin.key != change.place.key else None,
            "area_id": (self.room_of(change.place) or change.place).area_id,
            "distance_m": change.distance_m,
            "at_ms": _minute(change.at_ms),
            "picture": change.picture,
            "private": change.space != HOUSEHOLD,
        }

    def _entries(self, found: Iterable[Stay], keys: Collection[str] | None) -> list[Entry]:
        stays: dict[tuple[str, str], list[Stay]] = defaultdict(list)
        taught: dict[tuple[str, str], list[Taught]] = defaultdict(list)
        for stay in found:
            stays[stay.thing.key, stay.variety].append(stay)
        for one in self._memory.things.taught.taught():
            if keys is None or one.thing.key in keys:
                taught[one.thing.key, one.variety].append(one)
        entries = {key: self._entry(stays[key], taught[key]) for key in {*stays, *taught}}
        store = self._memory.objects
        objects = store.all() if keys is None else store.of_things(keys)
        noted = [(each.pin, each.notes, None) for each in self._notebook.pins(keys)]
        for pin, count, observed in [*noted, *((o.pin, 0, o) for o in objects)]:
            if pin.thing:
                key, named = (pin.thing.key, pin.variety), Named(pin.thing, pin.variety, pin.said)
                entry = entries.get(key) or self._noted_entry(named)
                entries[key] = replace(
                    entry,
                    pins=(*entry.pins, pin),
                    notes=entry.notes + count,
                    objects=(*entry.objects, observed) if observed else entry.objects,
                )
        return sorted(entries.values(), key=_rank)

    def _entry(self, stays: list[Stay], taught: list[Taught]) -> Entry:
        first = stays[0] if stays else taught[0]
        named = Named(first.thing, first.variety, next(filter(None, (s.said for s in stays)), ""))
        names = (*(one.name for one in taught), *(stay.taught for stay in stays))
        name = next(filter(None, names), self._book.called(named))
        standing = [stay for stay in stays if stay.ended_ms is None]
        found = whereabouts_of(standing, named.variety, taught=bool(taught))
        return Entry(named, name, tuple(stays), tuple(taught), found)

    def _noted_entry(self, named: Named) -> Entry:
        memory = self._memory
        knowing = (
            space for space in memory.audience.spaces if memory.things.knows(named.thing, space)
        )
        space = next(knowing, memory.audience.own)
        return Entry(named, self._book.called(named), (), (), None, noted_in=space)

    def _path(self, clue: Clue) -> list[Link]:
        """As the tree's, but a box is looked up once for all that is in it."""
        stay = clue.stay
        if stay.place is None or stay.gone_ms or stay.ended_ms:
            return self._tree.path(clue)
        first = Link(stay.place, clue.evidence.preposition, stay=stay)
        return self._tree.outwards(first, self._parent)

    def _room_along(self, path: Sequence[Link]) -> Place | None:
        """What has left a box, or was only behind it, has not gone with it to its new room."""
        places, is_room = self._language.places, self._language.things.is_room
        # Only these can be rooms, which spares walking the tree again from each box.
        fitting = (
            place
            for place in (link.place for link in path)
            if place.area_id
            or place.outside
            or place.key in places
            or places.is_floor(place)
            or is_room(place.name)
        )
        return next(map(self.room_of, fitting), None)

    def _spot(self, clue: Clue, inside: Sequence[Link]) -> str | None:
        """Return what there is to say beyond the room."""
        place, evidence = clue.stay.place, clue.evidence
        if inside:
            return self._book.along(inside)
        if place and evidence.preposition:
            return self._book.at(place, evidence.preposition)
        surface = evidence.setting and evidence.setting.surface
        return self._book.say("surface", name=self._book.names.spoken(surface)) if surface else None


def _is_back(clue: Clue) -> bool:
    """Tell whether a loan has ended, and nobody has said where the thing went."""
    stay = clue.stay
    return bool(stay.gone_ms and stay.place and stay.place.borrower)


def _rank(entry: Entry) -> tuple[bool, int, bool, str, str]:
    furniture = entry.named.thing.name in SURFACES and not entry.individual
    at_ms = _minute(entry.found.best.evidence.at_ms) if entry.found else 0
    return furniture, -at_ms, not entry.individual, entry.name.casefold(), entry.id


def _minute(at_ms: int) -> int:
    return at_ms - at_ms % MINUTE_MS

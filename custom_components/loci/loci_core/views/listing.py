"""The things in a memory as entries of a list, each under a room, and their shape in JSON."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from ..clock import MINUTE_MS
from ..db import HOUSEHOLD
from ..language import Language, Named
from ..memory import Memory
from ..model import Certainty, Change, Evidence, Place, Stay, Taught
from ..notes import Notebook, Pin
from ..objects import Object
from ..things import SURFACES, Clue, Finder, Whereabouts, whereabouts_of

Json = dict[str, Any]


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
            return self.found.best.stay.place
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
        self._book = language.book
        self._memory = memory
        self._notebook = notebook

    @cached_property
    def objects(self) -> dict[str, Object]:
        """The objects by id, read once on first use."""
        return {one.id: one for one in self._memory.objects.all()}

    def entries(self, thing_key: str | None = None) -> list[Entry]:
        """Return the last seen first, but furniture, which is in every view, at the end."""
        stays: dict[tuple[str, str], list[Stay]] = defaultdict(list)
        taught: dict[tuple[str, str], list[Taught]] = defaultdict(list)
        for stay in self._memory.things.stays(thing_key, ended=bool(thing_key) or "last"):
            stays[stay.thing.key, stay.variety].append(stay)
        for one in self._memory.things.taught.taught():
            if thing_key in (None, one.thing.key):
                taught[one.thing.key, one.variety].append(one)
        entries = {key: self._entry(stays[key], taught[key]) for key in {*stays, *taught}}
        noted = [(each.pin, each.notes, None) for each in self._notebook.pins()]
        for pin, count, observed in [*noted, *((o.pin, 0, o) for o in self._memory.objects.all())]:
            if pin.thing and thing_key in (None, pin.thing.key):
                key, named = (pin.thing.key, pin.variety), Named(pin.thing, pin.variety, pin.said)
                entry = entries.get(key) or self._noted_entry(named)
                entries[key] = replace(
                    entry,
                    pins=(*entry.pins, pin),
                    notes=entry.notes + count,
                    objects=(*entry.objects, observed) if observed else entry.objects,
                )
        return sorted(entries.values(), key=_rank)

    def tile(self, entry: Entry) -> Json:
        found = entry.found
        tile = {
            "id": entry.id,
            "name": entry.name,
            "taught": bool(entry.taught),
            "notes": entry.notes,
        }
        if found is None:
            return {**tile, "private": not entry.shared, "best": None, "later": None, "others": 0}
        best = self.clue(found.best)
        if entry.taught and not found.best.individual:  # It may be any of its kind.
            best["certainty"] = Certainty.MAYBE.value
        later = next((c for c in found.later if c.stay.place != found.best.stay.place), None)
        return {
            **tile,
            "private": best["private"],
            "best": best,
            "later": later and self.clue(later),
            "others": len(found.earlier),
        }

    def clue(self, clue: Clue) -> Json:
        stay, evidence = clue.stay, clue.evidence
        return {
            "stay": stay.id,
            "where": stay.place and self._book.at(stay.place, evidence.preposition),
            "spot": self._spot(stay.place, evidence),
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

    def _spot(self, place: Place | None, evidence: Evidence) -> str | None:
        """Return what there is to say beyond the room."""
        room = place and self.room_of(place)
        if place and (evidence.preposition or room is None or room.key != place.key):
            return self._book.at(place, evidence.preposition)
        surface = evidence.setting and evidence.setting.surface
        return self._book.say("surface", name=self._book.names.spoken(surface)) if surface else None


def _rank(entry: Entry) -> tuple[bool, int, bool, str, str]:
    furniture = entry.named.thing.name in SURFACES and not entry.individual
    at_ms = _minute(entry.found.best.evidence.at_ms) if entry.found else 0
    return furniture, -at_ms, not entry.individual, entry.name.casefold(), entry.id


def _minute(at_ms: int) -> int:
    return at_ms - at_ms % MINUTE_MS

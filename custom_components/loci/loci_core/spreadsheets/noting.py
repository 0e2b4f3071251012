"""Finds which of a sheet's notes are new, and what each is pinned to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Language, load
from ..model import Link, Place, Stay
from ..notes import Note, Notebook, Pin
from .cells import one_line
from .entries import Entry
from .facts import Wording
from .locations import Locations, Refuse
from .lots import Lot, Name
from .spaces import Spaces

_SOURCE = "spreadsheet"


class _Kept(NamedTuple):
    """A note's place and word. They tell it from another row's only while the sheet has them."""

    place_key: str | None
    word: str
    space: str


class Noter:
    def __init__(
        self,
        language: Language,
        notebook: Notebook,
        spaces: Spaces,
        locations: Locations,
        wording: Wording,
    ) -> None:
        self._language = language
        self._spaces = spaces
        self._locations = locations
        self._wording = wording
        self._no_location: str = load(language.code, "spreadsheet")["no_location"]
        self._blank = replace(notebook.draft(_SOURCE), source=_SOURCE, lasting=True)
        self.notes: list[Note] = []

    def plan(
        self, name: Name, lots: dict[int, Lot], known: Sequence[Stay], refuse: Refuse
    ) -> dict[int, str]:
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
                    if entry.may_be_in(each.space)
                ) and (new := self._draft(entry, lot, place, text, refuse)):
                    self.notes.append(new)
                    same.append(_Kept(at, word, new.space))
                    noted[entry.row.line] = new.space
        return noted

    def _key(self, place: Place | None) -> str | None:
        return self._locations.spot(Link(place))[0] if place else None

    def _draft(
        self, entry: Entry, lot: Lot | None, place: Place | None, text: str, refuse: Refuse
    ) -> Note | None:
        named = lot.named if lot else entry.named
        space = lot.space if lot and lot.space != HOUSEHOLD else entry.space
        try:
            self._language.refuse_private(place)
            if space == HOUSEHOLD and not entry.is_space_given:
                space = self._spaces.of(entry.named.thing, note=text)
        except BadInputError as error:
            refuse(entry, error)
            return None
        pin = Pin(named.thing, named.variety, place=place, said=named.said)
        return replace(self._blank, content=text, pin=pin, space=space)

    def _words(self, name: Name, known: Sequence[Stay]) -> set[str]:
        """Return the words for a thing that are kept without a row that has only the word."""
        pins = (note.pin for note in name.notes)
        words = [self._wording.name(p.thing, p.variety, p.said) for p in pins if p.thing]
        words += (entry.named.said for entry in name.entries if entry.link or entry.notes)
        return {*map(str.casefold, words), *map(self._wording.word, known)}

"""The memory as rows of a sheet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..db import HOUSEHOLD
from ..language import Language
from ..limits import NOTE_BYTES
from ..model import Thing
from ..notes import Notebook, Pin
from ..things import Finder, ThingStore
from .facts import BETWEEN_NOTES, Wording, as_one_note, count_of, facts, link_of
from .format import Row


@dataclass(slots=True)
class _Line:
    row: Row
    name: str
    """With its owner."""
    place_key: str | None = None
    notes: list[str] = field(default_factory=list)

    def rows(self) -> Iterator[Row]:
        """Notes that would make the cell too long to import go on in rows with no location."""
        row, cell = self.row, ""
        for note in dict.fromkeys(self.notes):
            if cell and len(f"{cell}{BETWEEN_NOTES}{note}".encode()) > NOTE_BYTES:
                yield replace(row, note=cell)
                row, cell = Row(0, row.name, owner=row.owner, space=row.space), ""
            cell = f"{cell}{BETWEEN_NOTES}{note}" if cell else note
        yield replace(row, note=cell)


class Exporter:
    def __init__(
        self, language: Language, store: ThingStore, finder: Finder, notebook: Notebook
    ) -> None:
        self._language = language
        self._grammar = language.grammar
        self._store = store
        self._finder = finder
        self._notebook = notebook

    def rows(self) -> list[Row]:
        """Return a row for each place of each thing, and for each thing that has only notes."""
        store, wording = self._store, Wording(self._language, self._finder)
        with store.database.snapshot():
            things = {thing.key: thing for thing in store.things()}
            notes = self._notebook.of_things(things)
            stays = [(stay, wording.path(stay)) for stay in facts(store.stays())]
        lines: dict[tuple[str, str, str], list[_Line]] = defaultdict(list)
        for stay, path in sorted(stays, key=lambda each: each[1]):
            name, place = wording.name(stay.thing, stay.variety, stay.said), link_of(stay).place
            row = self._row(stay.thing, name, stay.space)
            row = replace(row, path=path, quantity=count_of(stay), lent_to=place.borrower or "")
            lines[stay.thing.key, stay.variety, stay.space].append(_Line(row, name, place.key))
        for note in notes:
            assert note.pin.thing is not None
            pin, thing = note.pin, things[note.pin.thing.key]
            name = wording.name(thing, pin.variety, pin.said)
            own = lines[thing.key, pin.variety, note.space]
            if (line := self._line_for(pin, name, own)) is None:
                own.append(line := _Line(self._row(thing, name, note.space), name))
            line.notes.append(as_one_note(note.text))
        rows = [row for own in lines.values() for line in own for row in line.rows()]
        return sorted(rows, key=_order)

    def _row(self, thing: Thing, name: str, space: str) -> Row:
        owner, rest = self._grammar.split_owner(name) if thing.owner else ("", name)
        private = "" if space == HOUSEHOLD else self._store.audience.name_of(space)
        return Row(0, rest, owner=owner, space=private)

    def _line_for(self, pin: Pin, name: str, lines: list[_Line]) -> _Line | None:
        """Prefer the note's own place and word. The note of "Mug" does not go with "Cup"."""
        key, bare = self._grammar.key, self._language.things.bare
        there = [line for line in lines if pin.place and line.place_key == pin.place.key] or lines
        same = (line for line in there if line.name == name)
        placed = (line for line in there if line.place_key is not None)
        alike = (line for line in placed if not pin.said or key(bare(line.name)) == key(bare(name)))
        return next(same, None) or next(alike, None)


def _order(row: Row) -> tuple[object, ...]:
    levels = [level.casefold() for level in row.path]
    return (not levels, levels, row.name.casefold(), row.owner, row.lent_to, row.space)

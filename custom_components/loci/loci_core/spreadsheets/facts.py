"""What the memory holds, in a sheet's terms. Export writes it, and import compares with it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..language import Language, Named
from ..model import QUALIFIER, Link, Quantity, Stay, Thing
from ..things import Clue, Finder, standing
from .cells import paragraphs

# One empty line is common within a note, so two part the notes in a cell.
BETWEEN_NOTES = "\n\n\n"
_BETWEEN_NOTES = re.compile(r"\n{3,}")
NONE_LEFT = Quantity(0)


def facts(stays: Sequence[Stay]) -> list[Stay]:
    """Return the told and sure places that still hold, and those where none are left."""
    told = [s for s in stays if s.newest.told and s.place and s.quantity == NONE_LEFT]
    seen: dict[object, Stay] = {}
    for clue in standing(stays):
        stay = clue.stay
        if clue.evidence.told:
            told.append(stay)
        # What was merely seen in the street could be anyone's.
        elif clue.firm and stay.place and (clue.individual or not stay.place.outside):
            seen.setdefault((stay.thing.key, stay.variety, stay.space, stay.place.key), stay)
    for stay in told if seen else ():
        seen.pop((stay.thing.key, stay.variety, stay.space, stay.place and stay.place.key), None)
    return sorted([*told, *seen.values()], key=lambda stay: stay.id)


def link_of(stay: Stay) -> Link:
    assert stay.place is not None
    return Link(stay.place, (stay.newest_sure or stay.newest).preposition)


def count_of(stay: Stay) -> int | None:
    return stay.quantity.count if stay.quantity else None


def notes_in(cell: str) -> list[str]:
    return list(filter(None, map(paragraphs, _BETWEEN_NOTES.split(cell))))


def as_one_note(text: str) -> str:
    return _BETWEEN_NOTES.sub("\n\n", paragraphs(text))


class Wording:
    """Words stored things and places. It keeps what it has worked out, so it serves one sheet."""

    def __init__(self, language: Language, finder: Finder) -> None:
        self._names = language.things
        self._grammar = language.grammar
        self._tree = finder.tree
        self._paths: dict[object, tuple[str, ...]] = {}

    def name_key(self, thing: Thing, variety: str) -> str:
        """Return the key that its name has, which a second "box 1" shares with the first."""
        return (
            self._names.named(thing.name) if QUALIFIER in thing.key else Named(thing, variety)
        ).key

    def name(self, thing: Thing, variety: str, said: str) -> str:
        """Return the person's own word for it, unless it has been renamed since."""
        usual = variety or thing.name
        if said in ("", usual) or not self._names.is_name(said):
            return usual
        return said if self._names.named(said).key == self.name_key(thing, variety) else usual

    def word(self, stay: Stay) -> str:
        return self.name(stay.thing, stay.variety, stay.said).casefold()

    def path(self, stay: Stay) -> tuple[str, ...]:
        """Return the levels from the room in. A floor is left out, as the area implies it."""
        link = link_of(stay)
        # What is inside a box shares its path.
        key = (link.place, link.preposition and stay.id)
        if key not in self._paths:
            levels = []
            links = self._tree.path(Clue(stay, stay.newest_sure or stay.newest))
            for each in takewhile(lambda each: not each.place.borrower, links):
                name = self._grammar.owning(each.place.owner, each.place.name)
                levels.append(f"{each.preposition} {name}" if each.preposition else name)
                if each.place.area_id:
                    break
            self._paths[key] = tuple(reversed(levels))
        return self._paths[key]

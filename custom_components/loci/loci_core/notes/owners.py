"""Decides whose a note is, and whose a question asks for. In a home of one, all is nobody's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ..language import Language
from ..model import Thing
from .model import Note
from .outdated import Topics

_WORD = re.compile(r"(\w[\w-]*)(['\u2019]\w*)?")
_CHARACTERS_READ = 700


class Asked(NamedTuple):
    """Whose notes a question is after. The owner is empty if it does not say."""

    owner: str = ""
    only: bool = False
    """It said "my", or a name. "How do I reset the boiler" is after the household's too."""


class NoteOwners:
    """An owner is worked out each time, so it follows a person's new name or pendant."""

    def __init__(self, language: Language, topics: Topics) -> None:
        self._language = language
        self._topics = topics
        self._words = language.book.phrases["notes"]["owner_words"]
        self._deed = re.compile(self._words["deed"], re.IGNORECASE)

    @property
    def listener(self) -> str:
        return self._language.listener if self._language.people.is_family else ""

    def of(self, note: Note) -> str:
        """Return the label of the person whom a note is about, or "" for the household."""
        if not self._language.people.is_family or note.episodes:
            return ""
        thing = note.pin.thing
        if thing and (owner := self.of_thing(thing)):
            return owner
        return self.of_text(note.text, note.author, is_pinned=thing is not None)

    def of_thing(self, thing: Thing) -> str:
        people = self._language.people
        label = people.called(self._language.grammar.split_owner(thing.name)[0]) or thing.owner
        return label if people.is_family else ""

    def of_text(self, text: str, author: str, *, is_pinned: bool = False) -> str:
        people, text = self._language.people, text[:_CHARACTERS_READ]
        if not people.is_family:
            return ""
        words = _WORD.findall(text)
        for label, owns in self._people_in(words[:2], opening=True):
            if owns or self._is_a_dose(text):
                return label
        if not (label := people.label_of(author)) or not self.is_first_person(text):
            return ""
        said = [word.casefold() for word, _ in words]
        mine = [after for word, after in pairwise(said) if word in self._words["my"]]
        of_others = [word for word in mine if word in self._words["relatives"]]
        says_i = self._has(self._deed.sub("", text), "i")
        if self._is_a_dose(text):  # "My mum takes two" is not the author's dose.
            return label if says_i or not of_others else ""
        # "My son changed the gate code" and "I bled the radiator" are news for everyone.
        is_own = len(mine) > len(of_others) if is_pinned else mine or says_i
        return label if is_own else ""

    def author_of(self, note: Note) -> str:
        people = self._language.people
        return people.label_of(note.author) if people.is_family else ""

    def is_first_person(self, text: str) -> bool:
        return self._has(text, "my") or self._has(text, "i")

    def is_nobodys_dose(self, note: Note) -> bool:
        """Tell whether it says "I take", and it is not known which of a family that is."""
        is_unsigned = self._language.people.is_family and not self.author_of(note)
        return is_unsigned and self.is_first_person(note.text) and self._is_a_dose(note.text)

    def are_apart(self, one: Note, other: Note, *, is_dose: bool) -> bool:
        """Tell whether neither can outdate the other, as they are about different people."""
        ours, theirs = self.of(one), self.of(other)
        if ours == theirs or (ours and theirs):
            return ours != theirs
        # A carer's note may change anyone's dose.
        return not is_dose and self.author_of(other if ours else one) != (ours or theirs)

    def named(self, note: Note) -> Note:
        return replace(note, owner=self._language.people.full_name(self.of(note)))

    def asked(self, question: str) -> Asked:
        if not self._language.people.is_family:
            return Asked()
        named = list(self._people_in(_WORD.findall(question[:_CHARACTERS_READ])))
        if owner := next((label for label, owns in named if owns), ""):
            return Asked(owner, only=True)
        if self.listener and self.is_first_person(question):
            return Asked(self.listener, self._has(question, "my") or self._is_a_dose(question))
        return Asked(named[0][0]) if named else Asked()

    def says_my(self, text: str, name: str) -> bool:
        """Tell "notes on my boiler" from "my notes on the boiler"."""
        words = self._language.grammar.words
        return any(a in self._words["my"] and b in words(name) for a, b in pairwise(words(text)))

    def rank(self, note: Note, asked: Asked) -> int:
        """Return 0 for what was asked for, 1 for the household's and 2 for someone else's."""
        if not asked.owner or (owner := self.of(note)) == asked.owner:
            return 0
        return 2 if owner else int(asked.only)

    def best(self, notes: Sequence[Note], asked: Asked) -> list[Note]:
        """Return the asked owner's notes, else the household's, else the others'."""
        ranks = [self.rank(note, asked) for note in notes]
        least = min(ranks, default=0)
        return [note for note, rank in zip(notes, ranks, strict=True) if rank == least]

    def is_anothers(self, note: Note) -> bool:
        return self.of(note) not in ("", self.listener)

    def _people_in(
        self, words: Sequence[tuple[str, str]], *, opening: bool = False
    ) -> Iterable[tuple[str, bool]]:
        """Yield each person who is named, and whether as an owner: "Tom's"."""
        called = self._language.people.called
        for at in range(len(words[:1] if opening else words)):
            for run in (words[at : at + 2], words[at : at + 1]):
                name, ending = " ".join(word for word, _ in run), run[-1][1]
                # Without its capital, "will" or "bill" is a name only as an owner.
                if (ending or not name.islower()) and (label := called(name)):
                    yield label, bool(ending)
                    break

    def _has(self, text: str, part: str) -> bool:
        return any(word.casefold() in self._words[part] for word, _ in _WORD.findall(text))

    def _is_a_dose(self, text: str) -> bool:
        return self._topics.of(text).is_dosing

"""The people who live in a home, and what each is called as an owner."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256

from ..model import Person
from .grammar import Grammar


class People:
    def __init__(self, grammar: Grammar, people: Iterable[Person] = ()) -> None:
        self._spelling = spelling = grammar.spelling
        named = sorted((p for p in people if spelling(p.name)), key=lambda person: person.id)
        first_names = Counter(spelling(person.name)[0] for person in named)
        self.labels = {
            person: person.name.split()[0]
            if first_names[spelling(person.name)[0]] == 1 and spelling(person.name.split()[0])
            else " ".join(person.name.split())
            for person in named
        }
        """Each one's first name, unless another has it too."""
        self.former: Mapping[str, str] = {}
        """Each label by the digests of those that the person had before."""
        self._by_caller = {c: label for p, label in self.labels.items() for c in p.callers}
        self._by_name = {
            spelling(name): person
            for person, label in self.labels.items()
            for name in (person.entity_id, person.name, label)
            if name
        }

    @property
    def is_family(self) -> bool:
        return len(self.labels) > 1

    def label_of(self, caller_id: str) -> str:
        """Return what a user or a pendant's wearer is called, or "" if they are nobody known."""
        return self._by_caller.get(caller_id, "")

    def called(self, name: str) -> str:
        """Return the label of the person with a name or an entity id, or else ""."""
        person = self._by_name.get(self._spelling(name))
        if person or not self.former:
            return self.labels[person] if person else ""
        return self.former.get(self.digest(name), "")

    def sharing(self, first_name: str) -> list[str]:
        """Return the labels of those who have one first name, if there are several."""
        said = self._spelling(first_name)
        labels = [each for each in self.labels.values() if self._spelling(each)[:1] == said]
        return labels if labels[1:] and said not in self._by_name else []

    def digest(self, label: str) -> str:
        return sha256(" ".join(self._spelling(label)).encode()).hexdigest()[:12]

    def full_name(self, label: str) -> str:
        person = self._by_name.get(self._spelling(label))
        return person.name if person else label

    def is_same(self, one: str, other: str) -> bool:
        ours, theirs = (self._spelling(self.called(name) or name) for name in (one, other))
        return bool(ours) and ours == theirs

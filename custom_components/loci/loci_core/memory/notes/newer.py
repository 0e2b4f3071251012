"""Finds the newer notes on a text's subject, so that no answer rests on an outdated one."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from heapq import nlargest
from math import inf
from sqlite3 import Connection

from ..audience import AMONG
from . import read_text, rows
from .model import Note, Pin
from .read_text import ReadText
from .rows import Now
from .search import Search
from .topics import Bearing, Topic, Topics, bearing, other_dose

# These bound the work in a large store. A word that names a subject is seldom in more notes.
_TEXTS_FOLLOWED = 12
_NOTES_FETCHED = 40
_WORDS_SEARCHED = 24
_NOTES_A_WORD = 12


class Newer:
    """One query's. It takes entries with their texts, and adds to them as it finds more."""

    def __init__(
        self, sql: Connection, now: Now, search: Search, topics: Topics, query: str
    ) -> None:
        self._sql = sql
        self._now = now
        self._search = search
        self._topics = topics
        self._asked = topics.of(query)
        self._texts: dict[int, Note | ReadText] = {}
        self._topic: dict[int, Topic] = {}
        self._fetched = 0
        self._drugs_searched = set[str]()
        self._bearings: dict[int, dict[int, Bearing]] = {}

    def first(self, found: Mapping[int, Note | ReadText], enough: float = inf) -> dict[int, int]:
        """Return the entries in order, each after its newer ones, with the one that brought it."""
        self._texts |= found
        order: dict[int, int] = {}
        for entry in found:
            if len(order) >= enough:
                break
            chain = {entry, *self._newer(entry)}
            # The last change may have been changed in other words. Going further would drift.
            last = max(self._differing(entry), key=self.written, default=entry)
            chain.update(self._differing(last))
            for each in sorted(chain, key=self.written, reverse=True):
                order.setdefault(each, entry)
        return order

    def outdated_by(self, entry: int) -> dict[int, Note | ReadText]:
        """Return the last note before this one from which it surely differs, if there is one."""
        self._fetch(self._topic_of(entry).spellings, 0)
        older = (e for e in self._texts if self._bearing(entry, e) is Bearing.DIFFERS)
        return {each: self._texts[each] for each in nlargest(1, older, key=self.written)}

    def on_label(self, text: str) -> list[Note]:
        """Return the notes that differ from a printed text, whose age nobody knows."""
        label = self._topics.of(text)
        self._fetch(label.spellings, 0)
        notes = {entry: note for entry, note in self._texts.items() if isinstance(note, Note)}
        least = Bearing.MAY_DIFFER if label.drugs else Bearing.DIFFERS
        return [
            notes[entry]
            for entry in sorted(notes, key=self.written, reverse=True)
            if not notes[entry].episodes
            and bearing(self._topic_of(entry), label, self._asked) >= least
        ]

    def text(self, entry: int) -> Note | ReadText:
        text = self._texts[entry]
        if isinstance(text, ReadText):
            return text
        differs = bool(self._differing(entry))
        return replace(text, newer_ids=self.ids(entry), differs=differs)

    def ids(self, entry: int) -> tuple[str, ...]:
        newest_first = sorted(self._newer(entry), key=self.written, reverse=True)
        return tuple(self._texts[each].id for each in newest_first)

    def _differing(self, entry: int) -> list[int]:
        return [each for each, how in self._newer(entry).items() if how is Bearing.DIFFERS]

    def _newer(self, entry: int) -> Mapping[int, Bearing]:
        if entry not in self._bearings:
            if len(self._bearings) < _TEXTS_FOLLOWED and self._fetched < _NOTES_FETCHED:
                self._fetch(self._topic_of(entry).spellings, self.written(entry)[0])
            if label := self._label(entry):
                self._fetch_labels(label)
            judged = ((other, self._bearing(other, entry)) for other in self._texts)
            self._bearings[entry] = {other: each for other, each in judged if each}
        return self._bearings[entry]

    def _fetch(self, words: Sequence[str], since_ms: int) -> None:
        entries = set[int]()
        for word in words[:_WORDS_SEARCHED]:
            entries |= self._search.notes_since(word, since_ms, _NOTES_A_WORD) - self._texts.keys()
            if len(entries) >= _NOTES_FETCHED:
                break
        self._fetched += len(entries)
        self._texts |= rows.select(self._sql, self._now, f"n.id {AMONG}", (json.dumps([*entries]),))

    def _fetch_labels(self, topic: Topic) -> None:
        names = set(self._topics.drug_names(topic)[:_WORDS_SEARCHED]) - self._drugs_searched
        self._drugs_searched |= names
        entries = {e for name in names for e in self._search.readings_with(name, _NOTES_A_WORD)}
        self._texts |= read_text.select(self._sql, [*entries], self._search.spaces)

    def _bearing(self, newer: int, older: int) -> Bearing:
        new, old = self._texts[newer], self._texts[older]
        if self.written(newer) <= self.written(older):
            return Bearing.NONE
        if isinstance(new, ReadText):
            one, other = self._label(newer), self._label(older)
            return Bearing(bool(one and other and other_dose(one, other)))
        if new.episodes:
            return Bearing.NONE
        topic = self._topic_of(older)
        if isinstance(old, Note) and _are_twins(new.pin, old.pin) and not topic.is_dosing:
            return Bearing.NONE
        return bearing(self._topic_of(newer), topic, self._asked)

    def _label(self, entry: int) -> Topic | None:
        """Return a reading's topic, with the medicines that only a label can tell."""
        text = self._texts[entry]
        if not isinstance(text, ReadText):
            return None
        topic = self._topic_of(entry)
        return replace(topic, drugs=topic.drugs | self._topics.of(" ".join(text.drugs)).names)

    def _topic_of(self, entry: int) -> Topic:
        if entry not in self._topic:
            text = self._texts[entry]
            if isinstance(text, Note):
                # A question that was left open states nothing, and a room is seldom the subject.
                pin = replace(text.pin, place=None) if text.pin.thing else text.pin
                words = replace(text, pin=pin, next_question="", intent="").searchable
            else:
                words = "\n".join((*text.things, text.text))
            self._topic[entry] = self._topics.of(words)
        return self._topic[entry]

    def written(self, entry: int) -> tuple[int, ...]:
        """Return a key that sorts texts by when they were written, or read."""
        text = self._texts[entry]
        if isinstance(text, Note):
            return text.updated_ms, entry
        # An old box of tablets is read again each time that a pendant passes it, so notes win.
        return 0 if self._topic_of(entry).is_dosing else text.at_ms, text.at_ms, -entry


def _are_twins(one: Pin, other: Pin) -> bool:
    """Tell whether they are two things with one name, such as the radiators of two rooms."""
    if one.thing is None or other.thing is None or one.thing.key != other.thing.key:
        return False
    if one.object_id and other.object_id:
        return one.object_id != other.object_id
    places = {pin.place.key for pin in (one, other) if pin.place}
    return len(places) > 1 or len({one.variety, other.variety} - {""}) > 1

"""Finds the newer notes on a text's subject, so that an outdated one is never the only answer.

It uses word rules, because a sentence model cannot do this: it rates "the shed code is 9" nearer to
"the gate code is 1" than "the gate is now 9". Voice also has to work without a model.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise
from math import inf
from sqlite3 import Connection
from typing import Any, NamedTuple, Protocol

from ..privacy import AMONG
from ..readings import ReadText, index
from . import rows
from .model import Note, Pin
from .rows import Now
from .search import Search

# Enough for any spoken note. A long text's subject is in its beginning.
_CHARACTERS_READ = 700
_FEW_WORDS = 2
_WORDS_CACHED = 4096

# These bound the work in a large store. A word that names a subject is seldom in more notes.
_TEXTS_FOLLOWED = 12
_NOTES_FETCHED = 40
_WORDS_SEARCHED = 24
_NOTES_A_WORD = 12


class Bearing(IntEnum):
    """What a newer note means for an older text."""

    NONE = 0
    MAY_DIFFER = 1
    DIFFERS = 2


@dataclass(frozen=True, slots=True)
class Topic:
    """What a text is about, and what it says of that."""

    subject: frozenset[str]
    """The stems of the first thing that it names, which is its pin if it has one."""
    names: frozenset[str]
    """The stems of everything that it names, such as "gate"."""
    aspects: frozenset[str]
    """The stems that say which aspect of it is meant, such as "code"."""
    which: frozenset[tuple[str, str]]
    """Pairs of a stem and a name that narrows it, such as ("gate", "front")."""
    values: frozenset[tuple[str, str]]
    """Pairs of a kind and a value, such as ("number", "9")."""
    changes: frozenset[str]
    renewed: frozenset[str]
    """The stems of what is said to be new."""
    drugs: frozenset[str]
    is_dosing: bool
    is_taken: bool
    """It is surely a person's medicine, as "the dishwasher tablets" are not."""
    is_of_supplies: bool
    replaces: bool
    compounds: frozenset[str]
    """Each two neighbouring names as one word: "keysafe"."""
    spellings: tuple[str, ...]
    """The words to search by for other texts on its subject, the most distinctive first."""

    @property
    def stems(self) -> frozenset[str]:
        return self.names | self.aspects

    @property
    def gives_a_dose(self) -> bool:
        return self.is_dosing and bool(self.changes or "number" in dict(self.values))


class _Word(NamedTuple):
    stem: str
    meaning: str
    """The stem that it shares with its synonyms, or nothing if it names nothing."""
    value: str | None
    """The kind of value that it is."""
    is_drug: bool


class Topics:
    """Works out the `Topic` of a text.

    `data` is the `topics` part of the language's recall.yaml. `drug` matches a medicine's name, and
    each line of `medicines` lists the names of one further medicine.
    """

    def __init__(
        self,
        data: Mapping[str, Any],
        stop_words: frozenset[str],
        drug: re.Pattern[str],
        medicines: Sequence[str],
        words: Callable[[str], list[str]],
        singular: Callable[[str], str],
    ) -> None:
        self._words, self._singular, self._drug = words, singular, drug
        self._endings: re.Pattern[str] = re.compile(data["endings"])
        self._ignored, self._dosing = (re.compile(data[key]) for key in ("ignored", "dosing"))
        self._value = re.compile("|".join(f"(?P<{k}>{v})" for k, v in data["values"].items()))
        self._links, self._articles = set(data["links"].split()), set(data["articles"].split())
        self._changes, self._dose_changes, self._fillers, self._supplies, self._replacing = (
            set(map(self._stem, data[key].split()))
            for key in ("changes", "dose_changes", "fillers", "supplies", "replacing")
        )
        self._replacing_words: list[str] = data["replacing"].split()
        self._stop_words, self._renewing = stop_words, data["renewing"]
        groups = [line.split() for line in (*data["aspects"], *data["same"], *medicines)]
        self._groups = {self._stem(word): group for group in groups for word in group}
        self._aspects = {line.split()[0] for line in data["aspects"]}
        self._generics = {line.split()[0] for line in medicines}
        self._dose = data["aspects"][0].split()[0]
        self._word = lru_cache(_WORDS_CACHED)(self._look_up)

    def of(self, text: str) -> Topic:
        clauses = re.split(r"[,;:.] |\n", re.sub(r"['\u2019]s\b", "", text[:_CHARACTERS_READ]))
        plain = " , ".join(" ".join(self._words(clause)) for clause in clauses)
        words = self._ignored.sub(",", plain).split()
        known = {word: self._word(word) for word in words}
        stems = {word: each.stem for word, each in known.items()}
        values = {(each.value, word) for word, each in known.items() if each.value}
        meanings = {word: each.meaning for word, each in known.items() if each.meaning}
        phrases = list(self._phrases(words, meanings))
        names = frozenset(meanings.values()) - self._aspects
        drugs = frozenset(stem for word, stem in meanings.items() if known[word].is_drug)
        is_taken = bool(drugs or self._dosing.search(plain))
        is_dosing = is_taken or self._dose in meanings.values()
        changes = self._changes | self._dose_changes if is_dosing else self._changes
        ranked = sorted(meanings, key=lambda w: (not known[w].is_drug, meanings[w] not in names))
        spellings = [each for word in ranked for each in self._groups.get(stems[word], [word])]
        if drugs:
            # "I have stopped my tablets" and "switched to apixaban" share no word with the drug's
            # note.
            spellings += (*self._groups[self._stem(self._dose)], *self._replacing_words)
        # A value can stand for its thing: "the 42", "the blue ones".
        spellings += sorted(word for kind, word in values if word.isdigit() or kind == "colour")
        pairs = [a + b for a, b in pairwise(words) if {meanings.get(a), meanings.get(b)} <= names]
        spellings += pairs[:1]
        return Topic(
            subject=next(filter(None, map(names.intersection, phrases)), frozenset()),
            names=names,
            aspects=frozenset(meanings.values()) - names,
            which=frozenset(
                (b, a) for each in phrases for a, b in pairwise(each[:2]) if a in names
            ),
            values=frozenset(values),
            changes=frozenset(changes.intersection(stems.values())),
            renewed=frozenset(
                meanings[b] for a, b in pairwise(words) if a == self._renewing and b in meanings
            ),
            drugs=drugs,
            is_dosing=is_dosing,
            is_taken=is_taken,
            is_of_supplies=not self._supplies.isdisjoint(stems.values()),
            replaces=not self._replacing.isdisjoint(stems.values()),
            compounds=frozenset(map(self._stem, pairs)),
            spellings=tuple(dict.fromkeys(spellings)),
        )

    def drug_names(self, topic: Topic) -> list[str]:
        return [word for word in topic.spellings if self._word(word).meaning in topic.drugs]

    def _phrases(self, words: Sequence[str], meanings: Mapping[str, str]) -> Iterator[list[str]]:
        """Yield each run of stems. "The code for the shed" is turned into "shed code"."""
        run: list[str] = []
        aspect: list[str] = []
        for word in (*words, ","):
            if word in meanings:
                run.append(meanings[word])
            elif word in self._links and run and run[-1] in self._aspects:
                yield run
                run, aspect = [], run[-1:]
            elif run or word not in self._articles:
                yield run + aspect
                run, aspect = [], []

    def _look_up(self, word: str) -> _Word:
        stem, value = self._stem(word), self._value.fullmatch(word)
        names_nothing = (
            value
            or word in (",", self._renewing)
            or word in self._stop_words
            or any(stem in each for each in (self._fillers, self._changes, self._dose_changes))
        )
        meaning = "" if names_nothing else self._groups.get(stem, [stem])[0]
        is_drug = meaning in self._generics or bool(self._drug.fullmatch(word))
        return _Word(stem, meaning, value and value.lastgroup, is_drug)

    def _stem(self, word: str) -> str:
        return self._endings.sub("", self._singular(word))


def bearing(new: Topic, old: Topic, asked: Topic) -> Bearing:
    """Judge whether a newer note contradicts an older text.

    In doubt it answers MAY_DIFFER, as an extra note does less harm than an outdated dose.
    """
    both_dose = new.is_dosing and old.is_dosing
    is_respelt = bool(new.names & old.compounds or old.names & new.compounds)
    if new.names and old.names and new.names.isdisjoint(old.names) and not both_dose:
        return Bearing(is_respelt and bool(new.changes or new.values - old.values))
    shared, own = new.stems & old.stems, new.names - old.names
    if (new.stems, new.values, new.changes) == (old.stems, old.values, old.changes):
        return Bearing.NONE
    kinds = dict(new.values).keys() & dict(old.values).keys()
    has_new_value = any(kind in kinds for kind, _ in new.values - old.values)
    changes = bool(
        new.changes - old.changes or new.renewed & shared or (new.changes and has_new_value)
    )
    if new.drugs & old.drugs:
        return _same_drug_bearing(new, old, asked, changes, has_new_value)
    other_aspect = new.aspects and old.aspects and new.aspects.isdisjoint(old.aspects)
    if new.drugs and old.drugs:
        # "I have been switched to apixaban" does not say from what.
        return Bearing(new.replaces and len(new.drugs) == 1)
    # "My water pills" may be the furosemide.
    may_be_nickname = new.is_taken and old.is_taken and bool(new.drugs or old.drugs)
    if other_aspect or (_are_rivals(new, old) and not may_be_nickname):
        return Bearing.NONE
    if new.names.isdisjoint(old.names):
        return Bearing(_may_refer_to(new, old, changes, has_new_value))
    wanted = asked.stems & old.stems
    answers = bool(wanted) and wanted <= new.stems
    if not (old.subject <= new.names or new.subject <= old.names):
        # "Piano lessons are 25" after "the piano teacher charges 20", or "the dog needs one".
        is_near = new.subject & old.subject or (old.subject & new.names and changes)
        return Bearing(bool(is_near and (changes or has_new_value) and len(own) <= 1 + changes))
    if (changes and has_new_value and len(own) <= 1) or ((changes or has_new_value) and not own):
        return Bearing.DIFFERS
    # "The cat eats chicken biscuits" after "the cat eats salmon biscuits".
    is_parallel = bool(shared - old.subject - new.subject)
    swaps_a_word = len(own) <= 1 and len(old.stems - new.stems) <= 1 and not old.values
    # In a note that names many other things, a number is seldom about this subject.
    is_close = both_dose or len(own) <= _FEW_WORDS
    restates = is_close and (has_new_value or is_parallel or swaps_a_word)
    return Bearing(changes or restates or (answers and len(wanted) > 1))


def other_dose(one: Topic, other: Topic) -> bool:
    """Tell whether two labels of one medicine have other figures."""
    are_doses = one.gives_a_dose and other.gives_a_dose
    return are_doses and bool(one.drugs & other.drugs) and one.values != other.values


def _same_drug_bearing(
    new: Topic, old: Topic, asked: Topic, changes: bool, has_new_value: bool
) -> Bearing:
    if new.is_of_supplies and old.gives_a_dose and not new.gives_a_dose:
        return Bearing.NONE
    # "One with dinner" may be in addition to "two with breakfast", and not replace it.
    new_hours, old_hours, asked_hours = (
        {value for kind, value in each.values if kind == "hour"} for each in (new, old, asked)
    )
    if new_hours and old_hours and new_hours.isdisjoint(old_hours) and not changes:
        return Bearing.NONE if asked_hours & old_hours else Bearing.MAY_DIFFER
    is_sure = (changes or has_new_value) and not _are_rivals(new, old)
    return Bearing.DIFFERS if is_sure else Bearing.MAY_DIFFER


def _may_refer_to(new: Topic, old: Topic, changes: bool, has_new_value: bool) -> bool:
    """Tell whether a note that shares no name with the old text may still be about it.

    Examples are "the new code is 9" and "I stopped my tablets".
    """
    if old.drugs and new.names and not (new.is_taken or has_new_value):
        return False
    if new.is_dosing and old.is_dosing:
        # A medicine has many names, and a speech engine spells each in many ways.
        return changes or (has_new_value and not (new.names and old.names))
    return bool(new.aspects & old.aspects and has_new_value) or bool(
        changes and (new.aspects & old.aspects or new.values & old.values)
    )


def _are_rivals(one: Topic, other: Topic) -> bool:
    """Tell "the front gate" from "the back gate", and "the gate code" from "the shed's code"."""
    return any(
        stem == same and name not in other.names and rival not in one.names
        for stem, name in one.which
        for same, rival in other.which
    )


class Whose(Protocol):
    def are_apart(self, one: Note, other: Note, *, is_dose: bool) -> bool: ...

    def named(self, note: Note) -> Note: ...


class Newer:
    """Finds the newer notes for one query's results, and caches each text that it fetches."""

    def __init__(
        self, sql: Connection, now: Now, search: Search, topics: Topics, query: str, owners: Whose
    ) -> None:
        self._owners = owners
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
        """Order the entries so that each comes after its newer ones.

        Each key is an entry, and its value is the entry of `found` that it was included for.
        """
        self._texts |= found
        order: dict[int, int] = {}
        for entry in found:
            if len(order) >= enough:
                break
            chain = {entry, *self._newer(entry)}
            # The last change may itself have been changed, in other words. Follow only that one
            # step, as more would drift off the subject.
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
        """Return the notes that differ from a printed text.

        Its age is unknown, so all notes count.
        """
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
        return replace(self._owners.named(text), newer_ids=self.ids(entry), differs=differs)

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
        self._texts |= index.select(self._sql, [*entries], self._search.spaces)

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
        how = bearing(self._topic_of(newer), topic, self._asked)
        is_dose = topic.is_dosing
        is_apart = (
            how and isinstance(old, Note) and self._owners.are_apart(new, old, is_dose=is_dose)
        )
        return Bearing.NONE if is_apart else how

    def _label(self, entry: int) -> Topic | None:
        """Return a reading's topic, with the medicines that were recognised on its label added."""
        text = self._texts[entry]
        if not isinstance(text, ReadText):
            return None
        topic = self._topic_of(entry)
        return replace(topic, drugs=topic.drugs | self._topics.of(" ".join(text.drugs)).names)

    def _topic_of(self, entry: int) -> Topic:
        if entry not in self._topic:
            text = self._texts[entry]
            if isinstance(text, Note):
                # Leave out an open question, which states nothing, and the room, which is seldom
                # the subject.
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
        # An old box of tablets is read again whenever a pendant passes, so notes count as newer.
        return 0 if self._topic_of(entry).is_dosing else text.at_ms, text.at_ms, -entry


def _are_twins(one: Pin, other: Pin) -> bool:
    """Tell whether they are two things with one name, such as the radiators of two rooms."""
    if one.thing is None or other.thing is None or one.thing.key != other.thing.key:
        return False
    if one.object_id and other.object_id:
        return one.object_id != other.object_id
    places = {pin.place.key for pin in (one, other) if pin.place}
    return len(places) > 1 or len({one.variety, other.variety} - {""}) > 1

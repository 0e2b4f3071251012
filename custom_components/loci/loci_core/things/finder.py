"""Finds the thing that a name means, and where the thing is."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Protocol

from ..errors import AmbiguousError
from ..language import Item, KnownNames, Language, Named, Times, sentences
from ..model import Geo, Link, Place, Stay, Thing
from .answers import Answer, Answers, Status
from .index import NameIndex
from .owners import Owners
from .places import Chosen, PlaceFinder
from .store import ThingStore
from .tree import PlaceTree
from .whereabouts import Clue, Whereabouts, best_clues, whereabouts_of, with_hints
from .wording import FULL, SHORT, When, Wording, few, page_of


class ObjectLabels(Protocol):
    """The labels that people have given to particular objects, such as "the old boiler"."""

    def labels(self) -> list[str]: ...

    def stays_of(self, label_key: str) -> list[Stay]: ...


class _Keys:
    def __init__(self, has: Callable[[str], bool]) -> None:
        self._has = cache(has)

    def __contains__(self, key: object) -> bool:
        return self._has(key)


class Finder:
    def __init__(
        self, language: Language, store: ThingStore, index: NameIndex, objects: ObjectLabels
    ) -> None:
        self._objects = objects
        self._language = language
        self._names = language.things
        self._book = language.book
        self._store = store
        self._index = index
        self.tree = PlaceTree(language, store, index)
        self.places = PlaceFinder(language, store, index, self.tree)
        self.owners = Owners(language, store, index)
        self.answers = Answers(language, store.run, self.tree, self.owners)
        self.by_text: Callable[[Named, Times], Answer | None] = lambda *_: None
        """Finds a thing by a word that was read on it."""

    def known_names(self) -> KnownNames:
        """Return what tells, for one sentence, whether a key is a known thing's or place's."""
        spaces, index = self._store.audience.spaces, self._index

        def is_thing(key: str) -> bool:
            return bool(self._store.things([key]) or index.owned(spaces, key))

        def is_place(key: str) -> bool:
            return self._language.places.has_loose(key) or any(
                index.places.present(spaces, kind, [key]) for kind in ("name", "key")
            )

        def place_words(words: Collection[str]) -> set[str]:
            of_areas = self._language.places.words.intersection(words)
            return index.places.present(spaces, "word", words) | of_areas

        words, heads = (partial(index.things.present, spaces, kind) for kind in ("word", "head"))
        return KnownNames(_Keys(is_thing), _Keys(is_place), words, place_words, heads)

    def asked(self, item: Item, chosen: Chosen = None) -> Named:
        """Return the thing that a name means in a question."""
        named = self.places.container(item.name, chosen) or self.owners.asked(item, chosen)
        return self._as_stored(named, by_contents=True)

    def told(self, item: Item, chosen: Chosen = None) -> Named:
        """Return the thing that a name means when something is to be stored of it."""
        named = self.places.container(item.name, chosen) or self.owners.told(item, chosen)
        return self._as_stored(named, by_contents=False)

    def find(
        self, named: Named, times: Times, wording: Wording = SHORT, here: Geo | None = None
    ) -> Answer:
        book, name = self._book, named.thing.name
        theirs, naming = self._of_each_owner(named), replace(wording, named=True)
        if found := self.whereabouts(named):
            answer = self.answer(named, found, times, naming if theirs else wording, here)
            answer = (answer.may_be_another and self._by_text(named, times)) or answer
            each = self._each(theirs, times, naming)
            return replace(answer, speech=sentences(answer.speech, *each))
        if theirs:
            return self._whose(named, theirs, times, naming)
        if labelled := whereabouts_of(self._objects.stays_of(named.key)):
            return self.found(labelled, times, naming)
        if self._language.is_person(named.thing):
            return Answer(Status.UNKNOWN_THING, name, book.say("no_people"))
        return self._as_a_place(named) or self._not_found(named, times, naming)

    def by_name(self, name: str, owner: str | None, times: Times) -> Answer:
        """Find for an action or a tool, which gives the owner apart and cannot be asked."""
        try:
            named = self.asked(self.owners.item(name, owner))
        except AmbiguousError as doubt:
            candidates = tuple(doubt.options.values())
            return Answer(
                Status.AMBIGUOUS, name, str(doubt), candidates=candidates, details=str(doubt)
            )
        answer = replace(self.find(named, times), details=self.find(named, times, FULL).speech)
        split = self._language.grammar.split_owner
        is_apart = answer.owner and not split(name)[0]
        return replace(answer, thing=split(answer.thing)[1]) if is_apart else answer

    def is_exactly(self, name: str, answer: Answer) -> bool:
        """Tell whether an answer is of this very thing, and not of one that may be meant."""
        if answer.found is None or answer.may_be_another:
            return False
        asked, found = self.asked(self.owners.item(name)).thing, answer.found.best.stay.thing
        # While only one person has keys, they are the keys.
        is_a_persons = bool(self._language.people.called(found.owner))
        return asked.key == found.key or (is_a_persons and self.owners.kind(found).thing == asked)

    def found(
        self, found: Whereabouts, times: Times, wording: Wording = SHORT, here: Geo | None = None
    ) -> Answer:
        stay = found.best.stay
        return Answer(
            Status.FOUND if stay.gone_ms is None else Status.GONE,
            stay.name,
            self.answers.found(found, times, wording, here),
            found,
            paths=self._paths(found),
            owner=self._language.people.full_name(stay.thing.owner) or None,
        )

    def whereabouts(self, named: Named) -> Whereabouts | None:
        stays = self._store.stays(named.thing.key)
        found = whereabouts_of(stays, named.variety, taught=self.is_taught(named))
        if found is None or not found.best.stay.thing.owner:
            return found
        kind = self.owners.kind(named.thing)
        hints = [s for s in self._store.stays(kind.thing.key) if s.variety in ("", kind.variety)]
        return with_hints(found, hints)

    def misheard_thing(self, words: str, times: Times) -> str | None:
        """Return the name of the remembered thing that unknown words sound like."""
        names, index, head = self._names, self._index, self._language.grammar.head
        named = names.named(words)
        if names.is_ordinary(words) or self._store.things([named.thing.key]):
            return None
        if self.narrower(named.thing) or self.owners.of_kind(named) or self.by_text(named, times):
            return None
        near = index.sounding_like(index.thing_sounds, self._store.audience.spaces, words)
        keys = {thing.key for thing in self._store.things([each.thing.key for each in near])}
        near = sorted((each for each in near if each.thing.key in keys), key=lambda k: k.thing.name)
        candidates = [name for known in near for name in index.names_of(known)]
        candidates += sorted(map(names.bare, self._objects.labels()))
        if names.is_everyday_thing(head(words)):  # An everyday noun was probably heard right.
            candidates = [name for name in candidates if head(name) == head(words)]
        return self._language.sounds.nearest(words, candidates)

    def narrower(self, thing: Thing) -> list[Thing]:
        """Return the narrower things ("car keys" for "keys"), unless the thing itself is known."""
        return [] if self._store.things([thing.key]) else self.kinds_of(thing)

    def kinds_of(self, thing: Thing) -> list[Thing]:
        """Return the known things that a name is short for."""
        stems = map(self._language.grammar.stems, self._names.all_names([thing]))
        found = self._index.things.having(self._store.audience.spaces, "word", *stems)
        narrower = self._names.narrower(thing, (known.thing for known in found))
        return self._store.things([each.key for each in narrower]) if narrower else []

    def listed(self, names: Sequence[str]) -> str:
        """Word a few names, and count the rest."""
        return few(self._book, names, self._names.spoken)

    def answer(
        self,
        named: Named,
        found: Whereabouts,
        times: Times,
        wording: Wording = SHORT,
        here: Geo | None = None,
    ) -> Answer:
        is_other = found.best.stay.variety != named.variety
        may_be_another = bool(named.variety and is_other) or (
            not found.best.individual and self.is_taught(named)
        )
        if may_be_another:
            doubt = self._book.about("which_variety", named)
        else:
            doubt = self._told_since(found, wording.when(times))
        wording = replace(wording, named=wording.named or is_other or may_be_another)
        answer = self.found(found, times, wording, here)
        speech = sentences(answer.speech, doubt)
        return replace(answer, speech=speech, may_be_another=may_be_another)

    def offer_to_learn(self, named: Named) -> str:
        if not self._store.detector_labels():
            return ""  # There has never been a vision service.
        return self._book.about("offer_to_learn", named, own=self._book.own(named))

    def stands_for(self, named: Named, key: str, variety: str) -> bool:
        """Tell whether a name refers to the thing with this key, as its label or short name."""
        store = self._store
        theirs = [*self.owners.of_people(named), self.owners.asked(Item(named.thing.name)).thing]
        if any(thing.key == key for thing in theirs):
            return True
        if store.stays(named.thing.key):
            return False
        if labelled := self._objects.stays_of(named.key):
            return any((stay.thing.key, stay.variety) == (key, variety) for stay in labelled)
        things = {stay.thing for stay in store.stays(key)}
        return bool(self._names.narrower(named.thing, things))

    def may_be_any(self, named: Named, place: Place | None) -> bool:
        """Tell whether any one of its kind seen there (a bottle) may be the named one.

        It may not if the named one (the water bottle) is taught or tracked, or has since been put
        elsewhere.
        """
        found = self.whereabouts(named)
        clues = found.clues if found else ()
        if self.is_taught(named) or any(clue.evidence.tracked for clue in clues):
            return False
        return not clues or any(not c.stay.variety or c.stay.place == place for c in clues)

    def is_taught(self, named: Named) -> bool:
        return self._store.taught.find(named.thing, named.variety) is not None

    def can_recognise(self, thing: Thing) -> bool:
        if self.is_taught(Named(thing)):
            return True
        labels = self._store.detector_labels()
        if not labels:
            return thing.name in self._names.stock_labels
        return any(self._names.named(label).thing.key == thing.key for label in labels)

    def room_named(self, room: str) -> Place | None:
        """Return the place that a sensor's state or a speaker's area means."""
        return self._language.places.sensed(room)

    def is_on(self, clue: Clue, place: Place, preposition: str | None = None) -> bool:
        """Tell whether the view showed the thing on, or beside, the object that `place` names."""
        setting, names = clue.evidence.setting, self._names
        if setting is None or not names.is_name(place.name):
            return False
        label = setting.surface if preposition is None else None
        if setting.landmark and self._language.grammar.means_beside(preposition):
            label = setting.landmark.label
        if label is None:
            return False
        thing = names.named(label).thing
        return names.named(place.name).thing.key in (thing.key, names.wider(thing).key)

    def knows_looks_at(self, place: Place, preposition: str | None) -> bool:
        """Tell whether LOCI can know if it has looked at a place.

        It can for a room. A spot within one may have been in view without LOCI knowing its name.
        """
        return preposition is None and (
            self.tree.is_known(place) or self._names.is_room(place.name)
        )

    def _as_stored(self, named: Named, *, by_contents: bool) -> Named:
        """Return the known "bottles of wine" for "bottle of wine", or even for "wine"."""
        key, packed = self._language.grammar.loose, self._names.packed
        if not (named.variety or by_contents) or not (
            wanted := key(named.variety or named.thing.name)
        ):
            return named
        same = [
            Named(known.thing, each, named.variety and (named.said or named.variety))
            for known in self._index.things.having(self._store.audience.spaces, "variety", [wanted])
            for each in known.varieties
            if wanted == key(each if named.variety else packed(each)[1])
        ]
        is_known = named in same or (same and not named.variety and self._store.things([named.key]))
        return same[0] if len(same) == 1 and not is_known else named

    def returned(self, named: Named) -> list[Stay]:
        """Return the counted loans that have come back, and have not been put away."""
        stays = self._store.stays(named.thing.key)
        return [
            s for s in stays if s.is_returned and s.quantity and named.variety in ("", s.variety)
        ]

    def _not_found(self, named: Named, times: Times, wording: Wording) -> Answer:
        book, name = self._book, named.thing.name
        recognisable = self.can_recognise(named.thing)
        status = Status.NEVER_SEEN if recognisable else Status.UNKNOWN_THING
        stays = self._store.stays(named.thing.key, ended=True)
        if read := self._by_text(named, times):
            return read
        if outdated := best_clues(stay for stay in stays if stay.variety == named.variety):
            before = self.answers.clue(outdated[0], wording.when(times), "then")
            return Answer(status, name, sentences(book.about("out_of_date", named), before))
        if recognisable:
            return Answer(status, name, book.about("never_seen", named))
        if len(narrower := self.kinds_of(named.thing)) > 1:
            return self._one_of(named, narrower, times, wording.page)
        if narrower and (found := self.whereabouts(Named(narrower[0]))):
            return self.found(found, times, wording)
        if narrower and self.is_taught(Named(narrower[0])):
            return self.find(Named(narrower[0]), times, wording)
        speech = book.about("unknown_thing", named)
        kinds = self.owners.kind(named.thing), Named(self._names.wider(named.thing))
        if found := next(filter(None, map(self.whereabouts, kinds)), None):
            # The wider kind may be the thing meant, so mention it, but do not call it "your".
            wider = self.found(replace(found, individual=False), times, wording).speech
            if found.best.individual:  # A carer asks for "Mum's purse", which Mum calls "my purse".
                return Answer(status, name, sentences(book.about("not_by_name", named), wider))
            speech = sentences(speech, wider)
        return Answer(status, name, sentences(speech, self.offer_to_learn(named)))

    def _one_of(self, named: Named, kinds: Sequence[Thing], times: Times, number: int) -> Answer:
        """Ask which kind is meant. Once all have been named, say where each is."""
        book, page = self._book, page_of(kinds, number)
        names = tuple(thing.name for thing in kinds)
        if page.full:
            each = list(filter(None, map(self.whereabouts, map(Named, page.items))))
            speech = sentences(*self._each(each, times, SHORT), page.rest(book))
        else:
            unheard = self.listed(names[-len(page.items) - page.left :])
            speech = book.say("ambiguous_too" if number else "ambiguous", names=unheard)
        name = named.thing.name
        return Answer(Status.AMBIGUOUS, name, speech, candidates=names, asks=not page.full)

    def _by_text(self, named: Named, times: Times) -> Answer | None:
        read = self.by_text(named, times)
        return replace(read, paths=self._paths(read.found)) if read and read.found else read

    def _paths(self, found: Whereabouts) -> tuple[tuple[Link, ...], ...]:
        return tuple(tuple(self.tree.path(clue)) for clue in found.clues)

    def _as_a_place(self, named: Named) -> Answer | None:
        """Answer for a box that is known only from a thing "in box 2 in the garage"."""
        place = self._store.place_with(named.thing.key)
        for each in [place] if place else self.tree.places_of(named)[:1]:
            if not each.area_id and (path := self.tree.outwards(Link(each))[1:]):
                speech = self._book.about("known_at", named, where=self.answers.along(path))
                return Answer(Status.FOUND, each.name, sentences(speech), paths=(tuple(path),))
        return None

    def _of_each_owner(self, named: Named) -> list[Whereabouts]:
        """Return where each person's thing of this name is, the listener's first."""
        things = sorted(self.owners.of_people(named), key=self.owners.is_listeners, reverse=True)
        return list(filter(None, (self.whereabouts(Named(thing)) for thing in things)))

    def _each(self, theirs: Sequence[Whereabouts], times: Times, wording: Wording) -> list[str]:
        page = page_of(theirs, 0)
        said = [self.answers.found(found, times, wording) for found in page.items]
        return [*said, page.rest(self._book)]

    def _whose(
        self, named: Named, theirs: Sequence[Whereabouts], times: Times, wording: Wording
    ) -> Answer:
        """Answer for a name that only belongs to particular people."""
        if len(theirs) == 1:
            return self.found(theirs[0], times, wording)
        names = tuple(found.best.stay.thing.name for found in theirs)
        speech = sentences(*self._each(theirs, times, wording))
        return Answer(Status.AMBIGUOUS, named.thing.name, speech, candidates=names)

    def _told_since(self, found: Whereabouts, when: When) -> str:
        """Mention a later telling about the wider kind: "keys" may well mean the car keys."""
        best = found.best
        wider = self._names.wider(best.stay.thing)
        is_said = any(clue.stay.thing.key == wider.key for clue in found.clues)
        if is_said or self._language.grammar.is_numbered(best.stay.thing.name):
            return ""
        other = self.whereabouts(Named(wider))
        if other and other.best.evidence.told and other.best.evidence.at_ms > best.evidence.at_ms:
            return self.answers.clue(other.best, when, "also")
        return ""

"""Finds the thing or place that a name means, and where the thing is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from ..language import Language, Named, Times, sentences
from ..model import Geo, Place, Stay, Thing
from .answers import Answer, Answers, Status
from .store import ThingStore
from .whereabouts import Clue, Whereabouts, best_clues, whereabouts_of


class ObjectLabels(Protocol):
    """The labels that people have given to particular objects, such as "the old boiler"."""

    def labels(self) -> list[str]: ...

    def stays_of(self, label_key: str) -> list[Stay]: ...


class Finder:
    def __init__(self, language: Language, store: ThingStore, objects: ObjectLabels) -> None:
        self._objects = objects
        self._language = language
        self._names = language.things
        self._book = language.book
        self._store = store
        self.answers = Answers(language, store.run)
        self.by_text: Callable[[Named, Times], Answer | None] = lambda *_: None
        """Finds a thing by a word that was read on it."""

    def find(self, named: Named, times: Times, here: Geo | None = None) -> Answer:
        book, name = self._book, named.thing.name
        if found := self.whereabouts(named):
            answer = self.answer(named, found, times, here)
            return (answer.may_be_another and self.by_text(named, times)) or answer
        if labelled := whereabouts_of(self._objects.stays_of(named.key)):
            return self.found(labelled, times)
        if self._language.is_person(named.thing):
            return Answer(Status.UNKNOWN_THING, name, book.say("no_people"))
        recognisable = self.can_recognise(named.thing)
        status = Status.NEVER_SEEN if recognisable else Status.UNKNOWN_THING
        stays = self._store.stays(named.thing.key, ended=True)
        if read := self.by_text(named, times):
            return read
        if outdated := best_clues(stay for stay in stays if stay.variety == named.variety):
            before = self.answers.clue(outdated[0], times, "then")
            return Answer(status, name, sentences(book.about("out_of_date", named), before))
        if recognisable:
            return Answer(status, name, book.about("never_seen", named))
        narrower = self._names.narrower(named.thing, self._store.things())
        if len(narrower) > 1:
            names = tuple(thing.name for thing in narrower)
            speech = book.say("ambiguous", names=book.listed(list(map(self._names.spoken, names))))
            return Answer(Status.AMBIGUOUS, name, speech, candidates=names)
        if narrower and (found := self.whereabouts(Named(narrower[0]))):
            return self.found(found, times)
        if narrower and self.is_taught(Named(narrower[0])):
            return self.find(Named(narrower[0]), times)
        speech = book.about("unknown_thing", named)
        if found := self.whereabouts(Named(self._names.wider(named.thing))):
            # The wider kind may be the thing meant, so mention it, but do not call it "your".
            wider = self.found(replace(found, individual=False), times).speech
            if found.best.individual:  # A carer asks for "Mum's purse", which Mum calls "my purse".
                return Answer(status, name, sentences(book.about("not_by_name", named), wider))
            speech = sentences(speech, wider)
        return Answer(status, name, sentences(speech, self.offer_to_learn(named)))

    def answer(
        self, named: Named, found: Whereabouts, times: Times, here: Geo | None = None
    ) -> Answer:
        way = self.answers.way_from(here, found.best)
        other_variety = named.variety and found.best.stay.variety != named.variety
        if other_variety or (not found.best.individual and self.is_taught(named)):
            answer = self.found(
                found, times, sentences(way, self._book.about("which_variety", named))
            )
            return replace(answer, may_be_another=True)
        more = sentences(way, self._holder(found.best, times), self._told_since(found, times))
        return self.found(found, times, more)

    def offer_to_learn(self, named: Named) -> str:
        if not self._store.detector_labels():
            return ""  # There has never been a vision service.
        return self._book.about("offer_to_learn", named, own=self._book.own(named))

    def found(self, found: Whereabouts, times: Times, doubt: str = "") -> Answer:
        speech = self.answers.found(found, times, doubt)
        status = Status.FOUND if found.best.stay.gone_ms is None else Status.GONE
        return Answer(status, found.best.stay.name, speech, found)

    def whereabouts(self, named: Named) -> Whereabouts | None:
        stays = self._store.stays(named.thing.key)
        return whereabouts_of(stays, named.variety, taught=self.is_taught(named))

    def stands_for(self, named: Named, key: str, variety: str) -> bool:
        """Tell whether a name refers to the thing with this key, as its label or short name."""
        store = self._store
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

    def each_thing(self, words: str | None) -> list[str]:
        """Split "keys and my wallet" in two, but not a known "salt and pepper"."""
        if words is None or self._store.stays(self._names.named(words).thing.key):
            return [words] if words else []
        return list(filter(self._names.is_name, self._language.each_of(words)))

    def misheard_thing(self, words: str, times: Times) -> Named | None:
        """Return the remembered thing that unknown words sound like."""
        names, known = self._names, self._store.things()
        thing = names.named(words).thing
        if names.is_ordinary(words) or thing.key in {other.key for other in known}:
            return None
        if names.narrower(thing, known) or self.by_text(names.named(words), times):
            return None
        candidates, head = self.remembered_names(), self._language.grammar.head
        if names.is_everyday_thing(head(words)):  # An everyday noun was probably heard right.
            candidates = [name for name in candidates if head(name) == head(words)]
        nearest = self._language.sounds.nearest(words, candidates)
        return None if nearest is None else names.named(nearest)

    def remembered_names(self) -> list[str]:
        """Return every way to ask for what has been seen or told."""
        told = {Named(stay.thing, stay.variety) for stay in self._store.stays() if stay.variety}
        told |= {Named(t.thing, t.variety) for t in self._store.taught.taught() if t.variety}
        varieties = (name for named in told for name in self._names.variety_names(named))
        labels = map(self._names.bare, self._objects.labels())
        return [*self._names.all_names(self._store.things()), *sorted({*varieties, *labels})]

    def place_named(self, words: str) -> tuple[Place, str | None]:
        """Return the place that the words mean, and any preposition that matters ("under")."""
        place, preposition = self._language.places.given(words)
        return self.known_as(place), preposition

    def room_named(self, room: str) -> Place | None:
        """Return the place that a sensor's state or a speaker's area means."""
        return self._language.places.sensed(room)

    def narrower(self, thing: Thing) -> list[Thing]:
        """Return the narrower things ("car keys" for "keys"), unless the thing itself is known."""
        known = self._store.things()
        is_known = any(each.key == thing.key for each in known)
        return [] if is_known else self._names.narrower(thing, known)

    def known_as(self, place: Place) -> Place:
        """Return the known place that this is a synonym of ("lounge"), or else the place itself."""
        known, same = self._known_places(), self._names.place_sense
        if any(other.key == place.key for other in known):
            return place
        return next((other for other in known if same(other.name) == same(place.name)), place)

    def misheard_place(self, words: str) -> Place | None:
        """Return the area or remembered place that unknown words sound like."""
        known = {place.name: place for place in self._known_places()}
        if self._names.is_ordinary(words) or self.is_known(self._language.places.given(words)[0]):
            return None
        nearest = self._language.sounds.nearest(words, known)
        return None if nearest is None else known[nearest]

    def is_known(self, place: Place) -> bool:
        return any(other.key == place.key for other in self._known_places())

    def within(self, place: Place) -> list[Place]:
        """Return a place and the spots named after it, as the "kitchen drawer" is.

        "The drawer" also means the desk drawer, unless it is a place itself.
        """
        grammar = self._language.grammar
        wanted, head = set(grammar.stems(place.name)), grammar.head(place.name)
        is_known = self.is_known(place)
        inside = [
            other
            for other in self._store.places()
            if other.key != place.key and wanted <= set(grammar.stems(other.name))
            if not is_known or (grammar.head(other.name) != head and other.area_id is None)
        ]
        return [place, *inside] if is_known or not inside else inside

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
        return preposition is None and (self.is_known(place) or self._names.is_room(place.name))

    def _holder(self, clue: Clue, times: Times) -> str:
        """Say where the container is, for a thing that was put in one, such as a bag.

        A thing that was put beside the bag does not travel with it, so that does not count.
        """
        place, names = clue.stay.place, self._names
        if not (place and clue.evidence.told) or place.area_id or not names.is_name(place.name):
            return ""
        if clue.stay.gone_ms or not self._language.grammar.means_inside(clue.evidence.preposition):
            return ""
        named = names.named(place.name)
        found = None if named.thing == clue.stay.thing else self.whereabouts(named)
        if not (found and found.best.firm and found.best.individual):
            return ""
        if found.best.stay.variety != named.variety or found.best.stay.gone_ms:
            return ""
        return self.answers.clue(found.best, times, "then")

    def _told_since(self, found: Whereabouts, times: Times) -> str:
        """Mention a later telling about the wider kind: "keys" may well mean the car keys."""
        best = found.best
        wider = self._names.wider(best.stay.thing)
        other = None if wider.key == best.stay.thing.key else self.whereabouts(Named(wider))
        if other and other.best.evidence.told and other.best.evidence.at_ms > best.evidence.at_ms:
            return self.answers.clue(other.best, times, "also")
        return ""

    def _known_places(self) -> list[Place]:
        return [*self._language.places.areas, *self._store.places()]

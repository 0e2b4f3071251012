"""The synchronous side of ingest: stores a view, a teaching picture or a tracker's report."""

from collections.abc import Callable
from dataclasses import replace
from datetime import tzinfo
from typing import Protocol

from ..changes import ChangeDetector
from ..db import HOUSEHOLD
from ..errors import BadInputError
from ..language import Item, Language, Named
from ..model import Certainty, KnownBy, Occasion, Place, Source
from ..positions import Survey
from ..privacy import EVERYONE, Audience, Principal, space_for, without_writing
from ..readings import ReadingService
from ..storage import Store
from ..teaching import Relearning, StoredExample, Teacher
from ..text import Embedding
from ..things import Finder, ThingStore, with_shown
from ..updates import SightingEvent, Update, Updates
from ..vision import Box, TeachingExample, TeachingResult, View
from .recorder import Arrival, IngestResult, ViewRecorder
from .stamps import FrameLog

_DEFAULT_ARRIVAL = Arrival()


class IngestFeatures(Protocol):
    """The services that ingest calls, built for one audience."""

    things: ThingStore
    finder: Finder
    teacher: Teacher
    change_detector: ChangeDetector
    recorder: ViewRecorder
    readings: ReadingService


class Ingest:
    """Stores what sources send. Its methods block, unless they say otherwise."""

    def __init__(
        self,
        language: Language,
        store: Store,
        time_zone: Callable[[], tzinfo | None],
        things: ThingStore,
        frames: FrameLog,
        survey: Survey,
        relearning: Relearning,
        updates: Updates,
        features: Callable[[Audience], IngestFeatures],
    ) -> None:
        self.language = language
        self.store = store
        self.clock = store.clock
        self.time_zone = time_zone
        self.frames = frames
        self.survey = survey
        self.relearning = relearning
        self.updates = updates
        self._features = features
        self._things = things
        self.has_taught_things = self._things.taught.any_at_all()
        updates.listen(self._on_update)

    def see(
        self, view: View, occasion: Occasion, arrival: Arrival = _DEFAULT_ARRIVAL
    ) -> IngestResult | None:
        """Remember what a view shows. Return None for a backlog frame that is already stored."""
        return self._features(Audience.of(occasion.space)).recorder.see(view, occasion, arrival)

    def expect_picture(self, space: str, sender: str) -> int:
        """Record a coming picture as the newest, still unread, before anything can fail."""
        return self._features(EVERYONE).readings.store.last_shown.add(space, sender, self.clock())

    def signatures(
        self, embedding_model: str, audience: Audience = EVERYONE
    ) -> dict[int, list[bytes]]:
        """Return what vision needs to search for each taught thing."""
        return self._features(audience).things.taught.signatures(embedding_model)

    def space_for(self, thing: str, audience: Audience) -> str:
        """Return the space that a picture of a thing goes to."""
        features = self._features(audience)
        return space_for(features.things, self.language.terms, _whose(features, thing).thing)

    def check_thing(self, name: str) -> None:
        """Refuse a name that nothing can be taught under, without blocking."""
        self.language.refuse_vague(name)
        self.language.thing_named(name)

    def place_given(self, words: str, audience: Audience) -> tuple[Place, str | None]:
        """Return the place that a sender names, which may be a box in a room."""
        return self._features(audience).finder.places.named(words)

    def place_named(self, name: str) -> Place:
        """Return the place to teach under a name, without blocking."""
        self.language.refuse_vague(name)
        return self.language.places.given(name)[0]

    def teach_thing(
        self,
        name: str,
        teaching: TeachingResult,
        view: View,
        occasion: Occasion,
        arrival: Arrival,
        teacher: Principal = EVERYONE.caller,
    ) -> IngestResult:
        """Learn a thing from a picture, and store its view too: both or neither."""
        self.check_thing(name)
        if example := teaching.example:
            stored = replace(example, picture=_blanked(example.picture, view))
            teaching = replace(teaching, example=stored)
        theirs = self._features(replace(Audience.of(occasion.space), caller=teacher))
        features = self._features(Audience.of(occasion.space))
        with features.things.transaction():
            named = _whose(theirs, name)
            name = named.thing.name if theirs.finder.owners.owner_of(named.thing) else name
            learned = theirs.teacher.thing(named, name, teaching, occasion)
            assert teaching.example is not None
            assert learned.taught_id is not None
            shown = with_shown(view, learned.taught_id, Box(*teaching.example.box))
            result = features.recorder.see(shown, occasion, arrival)
            assert result is not None
            if result.private:
                raise self.language.private_view()
        return replace(result, learned=learned)

    def teach_place(
        self, view: View, occasion: Occasion, arrival: Arrival = _DEFAULT_ARRIVAL
    ) -> IngestResult:
        """Learn what the occasion's place looks like, and store its view too: both or neither."""
        assert occasion.place is not None
        features = self._features(Audience.of(occasion.space))
        with features.things.transaction():
            learned = features.teacher.place(occasion.place, view, occasion)
            result = features.recorder.see(view, occasion, arrival)
        assert result is not None
        return replace(result, learned=learned)

    def relearned(self, stored: StoredExample, learned: TeachingExample | Embedding | None) -> None:
        self.relearning.settle(stored, learned)
        self.updates.revise(deliberate=True)

    def framing_help(self, problem: str) -> str:
        return str(self._features(EVERYONE).teacher.refusal(problem))

    def track(self, thing: str, source: Source, place: Place | None, at_ms: int) -> None:
        """Store a tracker's report. A private room is stored as no room."""
        named, trackers = self._followed(thing), self._things.trackers
        keys = frozenset({named.thing.key})
        if place is None or self.language.is_private(place):
            if trackers.lose(HOUSEHOLD, named.thing, named.variety):
                self.updates.publish(Update(keys, deliberate=False))
            return
        occasion = Occasion(source, min(at_ms, self.clock()), place, KnownBy.SOURCE)
        detector = self._features(EVERYONE).change_detector
        with self._things.transaction(durable=False):
            finder = self._features(EVERYONE).finder
            found = finder.whereabouts(named)
            told = found.told if found and found.best.evidence.told else []
            spot = next((clue.stay for clue in told if finder.tree.is_in(clue, place)), None)
            tracked = trackers.report(occasion, named.thing, named.variety, spot)
            moved = tracked is not None and tracked.left is not None
            due = detector.tracked(named.thing, named.variety, occasion).due if moved else ()
        if tracked:
            key, name, sure = named.thing.key, named.variety or named.thing.name, Certainty.SURE
            seen = SightingEvent(key, name, place, sure, source, HOUSEHOLD, named.variety)
            self.updates.publish(Update(keys, deliberate=False, changes=due, seen=(seen,)))

    def last_tracked(self, thing: str) -> Place | None:
        named = self._followed(thing)
        return self._things.trackers.last_place(HOUSEHOLD, named.thing, named.variety)

    def _followed(self, thing: str) -> Named:
        """Return a followed thing, whose owner may have been renamed since."""
        named = self.language.thing_named(thing)
        if not self.language.people.called(self.language.grammar.split_owner(named.thing.name)[0]):
            return named
        return self._features(EVERYONE).finder.owners.asked(Item(named.thing.name))

    def _on_update(self, update: Update) -> None:
        if update.deliberate:
            self.has_taught_things = self._things.taught.any_at_all()


def _whose(features: IngestFeatures, name: str) -> Named:
    """Make "my mug" the caller's."""
    owners = features.finder.owners
    return owners.told(owners.item(name), None)


def _blanked(picture: bytes, view: View) -> bytes:
    if view.writing is None:
        raise BadInputError(
            "cannot_learn", "This vision service cannot blank a picture's writing. Update it."
        )
    return without_writing(picture, view.writing)

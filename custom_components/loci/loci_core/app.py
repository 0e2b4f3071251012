"""The front door to the core. Assist, the actions, the routes and the CLI all call this."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import tzinfo
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Self

from .assistant import care, vocabulary
from .assistant.cautions import Cautions
from .assistant.conversation import LookOutcome, Reply, Speaker
from .changes.service import speech_of
from .clock import DAY_MS, HOUR_MS, Clock, system_clock
from .errors import BadInputError, StoreError
from .ingest.recorder import Arrival, IngestResult
from .ingest.service import Ingest
from .ingest.trackers import Trackers
from .language import data, distances
from .language.hearing import wishes_of
from .language.language import Language
from .language.names import Named, PlaceNames
from .language.phrasebook import sentences
from .language.request import Kind
from .limits import TEXT_CHARACTERS
from .memory import Memory
from .model import Change, Occasion, Period, Place, Thing
from .notes import words as note_words
from .notes.indexing import EmbeddingQueue
from .notes.model import DEFAULTS, RecallSettings
from .notes.notebook import Notebook
from .notes.states import States
from .notes.store import NoteStore
from .objects.service import ObjectService
from .pendants.orders import SourceState, Voice, follow_sources
from .pendants.packs import PackBuilder
from .pendants.pendant import Pack
from .privacy import policy
from .privacy.audience import EVERYONE, Audience
from .privacy.policy import Right
from .privacy.rooms import Area
from .privacy.scope import ALL_TIME, Forgotten, Scope
from .privacy.spaces import as_wished, space_for
from .settings import HostSettings, Preferences
from .storage.store import HostMode, Store
from .things.finder import Answer, Finder
from .updates import Revision, Update
from .views.overview import Overview
from .vision.view import View
from .wiring import Wiring

_ANYONE = Speaker()
_WHOLE = Arrival()


class Companion:
    """A household's memory, to show things to, tell and ask.

    Its calls block, except where they say otherwise, and any thread may make them.
    `time_zone` returns the zone for answers, or None for the system's. `run` names this run
    of the host program, so that answers can say when a memory is from before a restart.
    Evidence pictures are kept only if there is a folder for them, `pictures`.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        *,
        clock: Clock = system_clock,
        time_zone: Callable[[], tzinfo | None] = lambda: None,
        language: str = data.DEFAULT,
        run: str | None = None,
        pictures: Path | None = None,
        recall: RecallSettings = DEFAULTS,
        on_update: Callable[[Update], None] = lambda _: None,
        unattended: HostMode | None = None,
    ) -> None:
        self.time_zone = time_zone
        self._language = Language(data.closest(language))
        self._things = self._language.things
        self.store = store = Store(path, clock, run, unattended)
        self._database = database = store.database
        self.clock = clock = store.clock
        self.cautions = Cautions(self._language.book, store)
        try:
            naming = partial(note_words.naming, self._language)
            notes = NoteStore(database, clock, recall, time_zone, naming)
            self._memory = memory = Memory(database, clock, run, pictures, notes)
            self._wiring = Wiring(self._language, store, memory, time_zone, on_update)
            self.settings, self.private_rooms = HostSettings(database), self._language.private_rooms
            self.private_rooms.load(self.settings)
            store.attend(memory.orders)
        except BaseException:
            store.close()
            raise
        self._parts, self._times = self._wiring.parts, self._wiring.times
        self.frames, self.orders, self.survey = memory.frames, memory.orders, self._wiring.survey
        self.learning = Ingest(self._wiring)
        self.trackers = Trackers(self._wiring)
        self.index = EmbeddingQueue(database, notes.cache)
        self._expired_ms: int | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    @property
    def language(self) -> str:
        return self._language.code

    @property
    def places(self) -> PlaceNames:
        """Turns words into places, without blocking."""
        return self._language.places

    @property
    def revision(self) -> Revision:
        return self._wiring.revision

    @property
    def has_taught_things(self) -> bool:
        return self._wiring.has_taught_things

    def ask(self, text: str, speaker: Speaker = _ANYONE) -> Reply:
        """Answer, or act on, a sentence in plain words.

        If the speaker has a pendant to look through, the reply may be an errand to `finish`.
        """
        wishes = wishes_of(self.language)
        wish = wishes.hear(text)
        hinted = wishes.hints(text[:TEXT_CHARACTERS]) or bool(wishes.afterthought(text))
        audience = as_wished(speaker.audience, wish.private, wish.space, hinted=hinted)
        speaker = replace(speaker, audience=audience)
        try:
            dialogue, times = self._parts(speaker.audience).dialogue, self._times()
            reply = dialogue.reply(text, wish, speaker, times)
        except StoreError:  # A call for help needs no memory.
            if (call := self._language.understanding.call_in(text)) is None:
                raise
            self._wiring.updated(care.call_for_help(speaker, text, None))
            return Reply(Kind.DISTRESS, care.advice(self._language.book, call.trouble))
        if reply.look_request and not (speaker.pendant_id or speaker.pendants):
            reply = reply.look_request.done(LookOutcome())
        if (cautious := self.cautions.on_reply(reply, times)) is not reply:
            dialogue.said_by_another(speaker, cautious.speech)
        return cautious

    def hear(self, transcript: str, speaker: Speaker) -> Reply:
        """Answer a speech engine's transcript, which may be noise, or of any length."""
        book = self._language.book
        if len(transcript) > TEXT_CHARACTERS:
            return Reply.not_understood(book)
        if self._language.understanding.hearing.is_noise(transcript):
            return Reply(Kind.NOT_HEARD, book.say("not_heard"))
        return self.ask(transcript, speaker)

    def caution(self) -> dict[str, str]:
        """Return the field that a result with no speech has while it may be incomplete."""
        caution = self.cautions.on_lists(self._times())
        return {"caution": caution} if caution else {}

    def warm_up(self) -> None:
        """Compile the language's rules now, so that the first question does not wait for that."""
        self.hear("", _ANYONE)

    def said_by_another(self, speaker: Speaker, speech: str) -> None:
        """Note another agent's answer in a conversation, for "say that again"."""
        self._parts(speaker.audience).dialogue.said_by_another(speaker, speech)

    def voice(self, pendant_id: str) -> Voice:
        try:
            return self._memory.voices.get(pendant_id)
        except StoreError:  # The wearer still has to hear what is wrong.
            return Voice()

    def find(self, thing: str, audience: Audience = EVERYONE) -> Answer:
        """Say where a thing was last seen or put."""
        policy.require(audience, Right.READ)
        finder, times = self._parts(audience).dialogue.finder, self._times()
        return self.cautions.on_answer(finder.find(self._things.named(thing), times), times)

    @property
    def finder(self) -> Finder:
        """Knows what names mean to the household."""
        return self._parts().dialogue.finder

    def find_exactly(self, thing: str) -> Answer | None:
        """Find this very thing or nothing, for a sensor, which cannot say "it may be another"."""
        answer = self.find(thing)
        if answer.found is None or answer.may_be_another:
            return None
        same = answer.found.best.stay.thing.key == self._things.named(thing).thing.key
        return answer if same else None

    def put(self, thing: str, place: str, audience: Audience = EVERYONE) -> str:
        """Remember where a person says that a thing is, and return the words that read it back."""
        policy.require(audience, Right.WRITE)
        self._language.refuse_vague(thing)
        self._language.refuse_vague(place)
        named = self._things.named(thing)
        told = self._parts(audience).dialogue.telling.tell([named], *self.places.given(place))
        return sentences(self.say("put_stored", claim=told.claim), told.who_can_know)

    def forget(
        self,
        thing: str | None = None,
        place: str | None = None,
        since_ms: int | None = None,
        until_ms: int | None = None,
        *,
        everything: bool = False,
        audience: Audience = EVERYONE,
    ) -> Forgotten:
        """Delete all that passes every filter given. It cannot be undone."""
        scope = self.scope_of(thing, place, since_ms, until_ms, everything, audience)
        dialogue = self._parts(audience).dialogue
        with dialogue.lock:
            return dialogue.erasing.forget(scope)

    def told_at_stake(self, scope: Scope, audience: Audience = EVERYONE) -> bool:
        """Tell whether a forgetting would delete anything that was told or taught."""
        return self._parts(audience).memory.holds_told(scope)

    def space_for(self, thing: str, audience: Audience) -> str:
        """Return the space that something about a thing goes to."""
        return space_for(self._parts(audience).memory, self._things.terms, self.named(thing).thing)

    def who_can_know(self, audience: Audience, space: str, text: str = "") -> str:
        audience = replace(audience, secretive=wishes_of(self.language).hints(text))
        return self._language.book.who_can_know(audience, space)

    def notes_at_stake(self, scope: Scope, audience: Audience = EVERYONE) -> int:
        """Return how many notes a forgetting would delete."""
        return self._parts(audience).dialogue.erasing.notes_in(scope)

    def scope_of(
        self,
        thing: str | None,
        place: str | None,
        since_ms: int | None,
        until_ms: int | None,
        everything: bool,
        audience: Audience = EVERYONE,
    ) -> Scope:
        """Return what `forget` would cover, given the same."""
        timed = since_ms is not None or until_ms is not None
        if everything == (timed or thing is not None or place is not None):
            raise BadInputError(
                "bad_scope", "Give a thing, a place, since or until; or else everything, alone."
            )
        period = Period(max(since_ms or 0, 0), ALL_TIME.end_ms if until_ms is None else until_ms)
        if period.start_ms > period.end_ms:
            raise BadInputError("bad_scope", "The time given as since is later than until.")
        scope = Scope(period=period if timed else None)
        if thing is not None:
            named = self._things.named(thing)
            scope = replace(scope, thing_key=named.thing.key, variety=named.variety)
        if place is not None:
            scope = replace(scope, place_keys=frozenset({self.places.given(place)[0].key}))
        return self._parts(audience).dialogue.erasing.allowed(scope)

    def see(self, view: View, occasion: Occasion, arrival: Arrival = _WHOLE) -> IngestResult | None:
        """Remember what a view shows. Return None for a backlog frame that is already stored."""
        return self._parts(Audience.of(occasion.space)).seeing.see(view, occasion, arrival)

    def expect_picture(self, space: str, sender: str) -> int:
        """Make a picture the newest, and unread, before anything can go wrong with it."""
        return self._memory.readings.last_shown.add(space, sender, self.clock())

    def guard_privacy(self, pendant_ids: list[str]) -> None:
        """Call it after `set_preferences`, and before any frame is taken."""
        private_rooms = bool(self.private_rooms)
        self.store.guard(self.orders, pendant_ids, private_rooms=private_rooms)

    def hold_file(self, held: bool) -> None:
        """Keep the file fit to be copied, with its write-ahead log, while writes go on."""
        self._database.hold_file(held)

    def changes(
        self, place: str | None = None, since_ms: int | None = None, audience: Audience = EVERYONE
    ) -> list[Change]:
        """Return what has changed, the newest first. A room includes the spots named after it."""
        where = self.places.given(place)[0] if place and place.strip() else None
        return self._parts(audience).dialogue.changes.listed(where, since_ms)

    def speech_of(self, change: Change) -> str:
        """Put a change into words, without blocking."""
        return speech_of(self._language, change)

    def overview(self, audience: Audience = EVERYONE) -> Overview:
        """Return the memory as a screen shows it."""
        parts = self._parts(audience)
        return Overview(
            self._language,
            parts.memory,
            parts.dialogue,
            self._times,
            lambda since_ms: self.changes(None, since_ms, audience),
            self._wiring.updated,
        )

    def notebook(self, audience: Audience = EVERYONE) -> Notebook:
        return self._parts(audience).notebook

    def objects(self, audience: Audience = EVERYONE) -> ObjectService:
        return self._parts(audience).objects

    def states(self, audience: Audience = EVERYONE) -> States:
        """Return the states that agents keep with vectors of their own."""
        return self._parts(audience).memory.states

    def is_private(self, place: Place | None) -> bool:
        """Tell whether nothing is remembered there, without blocking."""
        return self._language.is_private(place)

    def refuse_private(self, look: IngestResult) -> None:
        if look.private:
            raise self.private_view()

    def private_view(self, field: str = "") -> BadInputError:
        return self._language.private_view(field)

    def signatures(
        self, embedding_model: str, audience: Audience = EVERYONE
    ) -> dict[int, list[bytes]]:
        """Return what vision needs to search for each taught thing."""
        return self._parts(audience).memory.lessons.signatures(embedding_model)

    def say(self, form: str, **fields: object) -> str:
        """Return one of the language's phrases, without blocking."""
        return self._language.book.say(form, **fields)

    def for_speaking(self, reply: Reply) -> str:
        return distances.in_full(self._language.book, reply.for_speaking)

    def picture(self, picture_id: str, audience: Audience = EVERYONE) -> bytes | None:
        """Return an evidence picture, if it is still there."""
        return self._memory.pictures.read(picture_id, audience)

    def offline_pack(self, pendant_id: str, audience: Audience = EVERYONE) -> Pack:
        times = self._times(lasting=True)
        memory, dialogue, *_ = self._parts(audience)
        return PackBuilder(self._language, memory, dialogue.finder).pack(
            times, self.voice(pendant_id)
        )

    @property
    def preferences(self) -> Preferences:
        return self._language.preferences

    def set_preferences(self, preferences: Preferences) -> None:
        """They hold at once, even if the store then fails."""
        changed, self._language.preferences = preferences != self.preferences, preferences
        try:
            self.private_rooms.choose(preferences.private_areas)
        finally:
            self._memory.pictures.set_cap(preferences.picture_megabytes * 1_000_000)
        if changed:
            self._expired_ms = None
            self._wiring.updated(Update(frozenset(), deliberate=True))

    def delete_space(self, space: str) -> Forgotten:
        return self.forget(everything=True, audience=Audience((space,), space))

    def hosted_spaces(self) -> set[str]:
        """Return the spaces that remember anything, and that only the host can give access to."""
        return self._memory.hosted_spaces()

    def hand_over(self, space: str, to: str) -> None:
        """Move all that a space remembers into another."""
        self._wiring.hand_over(space, to)

    def set_sources(self, sources: Mapping[str, SourceState]) -> None:
        """Take all the pendants and cameras that there are, by id."""
        follow_sources(self._database, self.orders, self.clock, sources)

    def set_areas(self, areas: Iterable[Area]) -> None:
        """Take the home's areas, so that their ids and aliases are understood."""
        self._language.set_areas(areas)
        self._memory.rename_areas(self.places.areas)
        self._wiring.updated(Update(frozenset(), deliberate=True))

    def set_detector_labels(self, labels: Iterable[str]) -> None:
        """Take what the detector can recognise. It is kept for when vision is not running."""
        names = frozenset(thing.name for thing in map(self._things.detected, labels) if thing)
        if names != self._memory.detector_labels():
            self._memory.set_detector_labels(names)
            self._wiring.updated(Update(frozenset(), deliberate=True))

    def named(self, name: str) -> Named:
        """Return the thing that a name means, without blocking. A person is refused."""
        return self._language.belonging(name)

    def things(self) -> list[Thing]:
        """Return everything that has been seen or told."""
        return self._memory.things()

    def spoken_names(self) -> tuple[list[str], list[str]]:
        """Return the names of things and of places, those that a speech engine needs most first."""
        return vocabulary.spoken_names(self._language, self._memory)

    def claimable_names(self) -> tuple[list[str], list[str], list[str]]:
        """Return the things, places and areas whose names make a sentence safe to claim."""
        dialogue = self._parts().dialogue
        return vocabulary.claimable_names(
            self._language, self._memory, dialogue.finder, dialogue.reading.drug_names()
        )

    def claims(self, sentence: str) -> bool:
        """Tell whether a sentence is safe to claim for the text that has been read."""
        return self._parts().dialogue.reading.claims(sentence)

    def tidy_up(self) -> int:
        """Fold a few old sightings into summaries and return how many. Apply the retention.

        Once a day, it also maintains the notes of every space.
        """
        self.store.look_round()
        if not self.store.may_age:
            return 0
        now_ms, days = self.clock(), self.preferences.retention_days
        if days and (self._expired_ms is None or abs(now_ms - self._expired_ms) >= HOUR_MS):
            self._expired_ms = now_ms
            if self._memory.expire(max(now_ms - days * DAY_MS, 0)):
                self._wiring.updated(Update(frozenset(), deliberate=True))
        self.notebook().upkeep.tidy_up()
        return self._memory.age()

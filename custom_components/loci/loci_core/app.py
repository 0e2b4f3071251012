"""The front door to the core. Assist, the actions, the routes and the CLI all call this."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Self

from . import spreadsheets
from .assistant import (
    Assistant,
    Cautions,
    Claim,
    Conversations,
    LookOutcome,
    Reply,
    Speaker,
    care,
    finish,
    vocabulary,
)
from .clock import DAY_MS, HOUR_MS, Clock, system_clock
from .errors import StoreError
from .features import Features, Shared
from .following import follow_areas, follow_people, upgrade_keys
from .forgetting import expire
from .handover import hand_over
from .ingest import Ingest, Locator
from .language import Kind, KnownNames, Language, Named, Times, data, distances, wishes_of
from .limits import TEXT_CHARACTERS, THINGS_LISTED
from .memory import Memory
from .model import Change
from .notes import (
    DEFAULTS,
    EmbeddingQueue,
    Notebook,
    NoteStore,
    RecallSettings,
    States,
    mend,
    naming,
)
from .objects import ObjectService
from .pendants import Frames, Pack, PackBuilder, SourceState, Voice, follow_sources
from .positions import Survey
from .privacy import EVERYONE, Area, Audience, Floor, Forgotten, Right, as_wished, policy
from .settings import HostSettings, Preferences
from .storage import Contents, HostMode, Store
from .teaching import Relearning, RoomRecogniser
from .text import codes
from .things import Answer, NameIndex, languages_told_in
from .updates import Update, Updates

_ANYONE = Speaker()


class Companion:
    """A household's memory, to show things to, tell and ask.

    Its calls block, except where they say otherwise, and any thread may make them.
    `time_zone` returns the zone for answers, or None for the system's. `run` names this run
    of the host program, so that answers can say when a memory is from before a restart.
    `language` is the home's. A speaker may use another.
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
        host_mode: HostMode | None = None,
    ) -> None:
        self.time_zone = time_zone
        self.language = words = Language(data.closest(language))
        self.store = store = Store(path, clock, run, host_mode, Contents(Memory, mend))
        self.clock = clock = store.clock
        self.cautions = Cautions(words.book, store)
        self.updates = Updates()
        self._conversations = Conversations()
        self.lock = self._conversations.lock
        """Hold it to edit the memory between two sentences, and never during one."""
        self._languages = {words.code: words}
        self._features: dict[tuple[str, Audience], Features] = {}
        self._assistants: dict[tuple[str, Audience], Assistant] = {}
        self._expired_ms: int | None = None
        database = store.database
        try:
            notes = NoteStore(database, clock, recall, time_zone, partial(naming, words))
            self.memory = memory = Memory(database, clock, run, pictures, notes)
            self._names = NameIndex(database, words)
            survey = Survey(
                database, clock, lambda name: words.places.sensed(name), words.is_private
            )
            rooms = RoomRecogniser(memory.room_views)
            locator = Locator(
                rooms, words.is_room, words.is_private, lambda: bool(words.private_rooms)
            )
            wipe = self._conversations.wipe
            self._shared = Shared(self._names, self.updates, rooms, locator, survey, wipe)
            relearning = Relearning(memory.things.taught, memory.room_views)
            self.ingest = Ingest(
                words,
                store,
                time_zone,
                memory.things,
                memory.frames,
                survey,
                relearning,
                self.updates,
                self.features,
            )
            self.settings = HostSettings(database)
            words.private_rooms.load(self.settings)
            words.also_spoken(set(languages_told_in(database)) & set(data.languages()))
            english = self.language_for(data.DEFAULT)
            upgrade_keys(memory, english, self.settings, self._names.in_language(english.code))
            store.keep_spare_orders(memory.orders)
        except BaseException:
            store.close()
            raise
        self.orders, self.survey = memory.orders, survey
        self.index = EmbeddingQueue(database, notes.cache)
        self.updates.listen(lambda update: locator.forget_places() if update.forgot else None)
        self.updates.listen(on_update)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    def language_for(self, tag: str | None) -> Language:
        """Return the language for a tag such as "de-AT", or the home's if LOCI has no such one."""
        code = data.closest(tag or "", self.language.code)
        if code not in self._languages:
            self._languages.setdefault(code, Language(code, self.language))
        return self._languages[code]

    def features(self, audience: Audience = EVERYONE, language: str | None = None) -> Features:
        """Return every feature's service, knowing only what the audience may."""
        words = self.language_for(language)
        if (key := (words.code, audience)) not in self._features:
            features = Features(self._shared, self.memory.seen_by(audience), words)
            self._features.setdefault(key, features)
        return self._features[key]

    def cautions_in(self, language: str | None) -> Cautions:
        return Cautions(self.language_for(language).book, self.store)

    def times(self, *, lasting: bool = False, language: str | None = None) -> Times:
        """Return what words times as of now. `lasting` ones are still true days later."""
        return Times(
            self.language_for(language).code,
            self.clock(),
            self.time_zone(),
            lasting=lasting,
            unsure_since_ms=self.store.unsure_since_ms,
        )

    def ask(self, text: str, speaker: Speaker = _ANYONE) -> Reply:
        """Answer, or act on, a sentence in plain words.

        If the speaker has a pendant to look through, the reply may be an errand to `finish`.
        """
        language = self._language_of(text, speaker)
        wishes = wishes_of(language.code)
        wish = wishes.hear(text)
        hinted = wishes.hints(text[:TEXT_CHARACTERS]) or bool(wishes.afterthought(text))
        audience = as_wished(speaker.audience, wish.private, wish.space, hinted=hinted)
        speaker = replace(speaker, audience=audience)
        try:
            assistant = self._assistant(audience, language.code)
            times = self.times(language=language.code)
            self.features(audience, language.code).spellings.hear(text[:TEXT_CHARACTERS])
            reply = assistant.reply(text, wish, speaker, times)
        except StoreError:  # A call for help needs no memory.
            if (call := language.understanding.call_in(text)) is None:
                raise
            self.updates.publish(care.call_for_help(speaker, text, None))
            return Reply(Kind.DISTRESS, care.advice(language.book, call.trouble))
        if reply.look_request and not (speaker.pendant_id or speaker.pendants):
            reply = reply.look_request.done(LookOutcome())
        if (cautious := self.cautions_in(language.code).on_reply(reply, times)) is not reply:
            assistant.said_by_another(speaker, cautious.speech)
        return cautious

    def claim(self, text: str, speaker: Speaker = _ANYONE, *, overheard: bool = False) -> Claim:
        """Tell whether to `ask` a sentence. If it is not asked, call `pass_over`.

        `overheard` means that it was said to another agent.
        """
        text = text[:TEXT_CHARACTERS]  # Asking refuses the whole, and says why.
        conversation = self._conversations.peek(speaker.conversation_key, self.clock())
        language = self._language_of(text, speaker)
        times = self.times(language=language.code)
        try:
            claims = self._assistant(speaker.audience, language.code).claims
            return claims.of(text, speaker, conversation, times, overheard=overheard)
        except StoreError:  # Asking says what is wrong, and a call for help needs no memory.
            kind = language.understanding.understand(text, KnownNames(), times.now).kind
            return Claim.NONE if kind in (Kind.NOT_OURS, Kind.CHOICE) else Claim.UNLESS_A_COMMAND

    def pass_over(self, speaker: Speaker) -> None:
        """Note that another agent got the speaker's sentence. It does not block."""
        if conversation := self._conversations.peek(speaker.conversation_key, self.clock()):
            conversation.pass_over()

    async def ask_and_look(self, frames: Frames, text: str, speaker: Speaker) -> Reply:
        """Ask from an event loop, and fetch any look through a pendant that the reply needs."""
        reply = await asyncio.to_thread(self.ask, text, speaker)
        return await finish(frames, reply, speaker)

    def hear(self, transcript: str, speaker: Speaker) -> Reply:
        """Answer a speech engine's transcript, which may be noise, or of any length."""
        language = self.language_for(speaker.language)
        book = language.book
        if len(transcript) > TEXT_CHARACTERS:
            return Reply.not_understood(book)
        if language.understanding.hearing.is_noise(transcript):
            return Reply(Kind.NOT_HEARD, book.say("not_heard"))
        return self.ask(transcript, speaker)

    def caution(self) -> dict[str, str]:
        """Return the field that a result with no speech has while it may be incomplete."""
        caution = self.cautions.on_lists(self.times())
        return {"caution": caution} if caution else {}

    def warm_up(self) -> None:
        """Compile the rules and index the names now, so that the first question does not wait."""
        with suppress(StoreError):  # The first question reports it.
            self._names.warm_up()
        self.hear("", _ANYONE)

    def said_by_another(self, speaker: Speaker, speech: str) -> None:
        """Note another agent's answer in a conversation, for "say that again"."""
        self._assistant(speaker.audience, speaker.language).said_by_another(speaker, speech)

    def voice(self, pendant_id: str) -> Voice:
        try:
            return self.memory.voices.get(pendant_id)
        except StoreError:  # The wearer still has to hear what is wrong.
            return Voice()

    def find(self, thing: str, audience: Audience = EVERYONE, owner: str | None = None) -> Answer:
        """Say where a thing was last seen or put."""
        policy.require(audience, Right.READ)
        finder, times = self.features(audience).finder, self.times()
        return self.cautions.on_answer(finder.by_name(thing, owner, times), times)

    def contents(
        self, place: str, audience: Audience = EVERYONE, most: int = THINGS_LISTED
    ) -> dict[str, Any]:
        """Return what is in a place, at any depth. A box may be given by its sticker's code."""
        policy.require(audience, Right.READ)
        features, language = self.features(audience), self.language
        language.refuse_vague(place)
        is_code = codes.is_code(codes.symbols_of(place))
        finder, box = features.finder, features.objects.by_code(place) if is_code else None
        boxes = finder.tree.places_of(Named(box.thing, box.variety)) if box else []
        where = (boxes[0], None) if boxes else finder.places.named(box.name if box else place)
        return features.contents.listing(*where, self.times(), most) | self.caution()

    def find_exactly(self, thing: str) -> Answer | None:
        """Find this very thing or nothing, for a sensor, which cannot say "it may be another"."""
        answer = self.find(thing)
        return answer if self.features().finder.is_exactly(thing, answer) else None

    def put(
        self,
        thing: str,
        place: str,
        audience: Audience = EVERYONE,
        *,
        owner: str | None = None,
        quantity: int | None = None,
        also: bool | None = None,
    ) -> str:
        """Remember where a person says that a thing is, and return the words that read it back."""
        policy.require(audience, Right.WRITE)
        return self.features(audience).teller.put(thing, place, owner, quantity, also)

    def import_sheet(
        self, sheet: bytes, audience: Audience = EVERYONE, *, preview: bool = False
    ) -> spreadsheets.Summary:
        """Store a spreadsheet of things, whole or not at all. A preview stores nothing."""
        policy.require(audience, Right.WRITE)
        read = spreadsheets.read(sheet, self.language.code)
        with self.lock:
            return self._for_sheets(audience).importer.take(read, preview=preview)

    def export_sheet(self, audience: Audience = EVERYONE) -> bytes:
        """Return a spreadsheet of the things that the audience may know."""
        policy.require(audience, Right.READ)
        return spreadsheets.write(self._for_sheets(audience).exporter.rows())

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
        forgetter = self.features(audience).forgetter
        scope = forgetter.scope_of(thing, place, since_ms, until_ms, everything)
        with self.lock:
            return forgetter.forget(scope)

    def guard_privacy(self, pendant_ids: list[str]) -> None:
        """Call it after `set_preferences`, and before any frame is taken."""
        private_rooms = bool(self.language.private_rooms)
        self.store.pause_if_unsafe(self.orders, pendant_ids, private_rooms=private_rooms)

    def changes(
        self, place: str | None = None, since_ms: int | None = None, audience: Audience = EVERYONE
    ) -> list[Change]:
        """Return what has changed, the newest first. A place includes those inside it."""
        features = self.features(audience)
        where = features.finder.places.named(place)[0] if place and place.strip() else None
        return features.changes.listed(where, since_ms)

    def notebook(self, audience: Audience = EVERYONE) -> Notebook:
        return self.features(audience).notebook

    def objects(self, audience: Audience = EVERYONE) -> ObjectService:
        return self.features(audience).objects

    def states(self, audience: Audience = EVERYONE) -> States:
        """Return the states that agents keep with vectors of their own."""
        return self.features(audience).memory.states

    def for_speaking(self, reply: Reply, language: str | None = None) -> str:
        return distances.in_full(self.language_for(language).book, reply.for_speaking)

    def offline_pack(self, pendant_id: str, audience: Audience = EVERYONE) -> Pack:
        """It is in English, which is all that a pendant recognises by itself."""
        times = self.times(lasting=True, language=data.DEFAULT)
        features = self.features(audience, data.DEFAULT)
        builder = PackBuilder(features.language, features.things, features.finder)
        return builder.pack(times, self.voice(pendant_id))

    def set_preferences(self, preferences: Preferences) -> None:
        """They hold at once, even if the store then fails."""
        changed, self.language.preferences = preferences != self.language.preferences, preferences
        try:
            self.language.private_rooms.choose(preferences.private_areas)
            follow_people(self.memory, self.language, self.settings)
        finally:
            self.memory.things.pictures.set_cap(preferences.picture_megabytes * 1_000_000)
        if changed:
            self._expired_ms = None
            self.updates.publish(Update(frozenset(), deliberate=True))

    def delete_space(self, space: str) -> Forgotten:
        return self.forget(everything=True, audience=Audience((space,), space))

    def hand_over(self, space: str, to: str) -> None:
        """Move all that a space remembers into another."""
        with self.lock:
            hand_over(self.memory, space, to)
            self._conversations.wipe()  # An undo would name rows that have been joined to others.
        self.updates.publish(Update(frozenset(), deliberate=True, forgot=True))

    def set_sources(self, sources: Mapping[str, SourceState]) -> None:
        """Take all the pendants and cameras that there are, by id."""
        follow_sources(self.store.database, self.orders, self.clock, sources)

    def set_areas(self, areas: Iterable[Area], floors: Iterable[Floor] = ()) -> None:
        """Take the home's areas and floors, so that their ids and aliases are understood."""
        areas = list(areas)
        before = self.language.places
        self.language.set_areas(areas, floors)
        self.survey.follow(areas)
        follow_areas(self.memory, self.language, self.settings, areas, before.floors)
        self.updates.publish(Update(frozenset(), deliberate=True))

    def set_detector_labels(self, labels: Iterable[str]) -> None:
        """Take what the detector can recognise. It is kept for when vision is not running."""
        names = frozenset(
            thing.name for thing in map(self.language.things.detected, labels) if thing
        )
        if names != self.memory.things.detector_labels():
            self.memory.things.set_detector_labels(names)
            self.updates.publish(Update(frozenset(), deliberate=True))

    def spoken_names(self) -> tuple[list[str], list[str]]:
        """Return the names of things and of places, those that a speech engine needs most first."""
        return vocabulary.spoken_names(self.language, self.memory)

    def tidy_up(self) -> int:
        """Fold a few old sightings into summaries and return how many. Apply the retention.

        Once a day, it also maintains the notes of every space.
        """
        self.store.recheck()
        if not self.store.may_age:
            return 0
        now_ms, days = self.clock(), self.language.preferences.retention_days
        if days and (self._expired_ms is None or abs(now_ms - self._expired_ms) >= HOUR_MS):
            self._expired_ms = now_ms
            if expire(self.memory, max(now_ms - days * DAY_MS, 0)):
                self.updates.publish(Update(frozenset(), deliberate=True))
        self.notebook().upkeep.tidy_up()
        return self.memory.age()

    def _for_sheets(self, audience: Audience) -> Features:
        """A spreadsheet is read and written in the language of its headings."""
        return self.features(audience, data.serving(self.language.code, "spreadsheet"))

    def _language_of(self, text: str, speaker: Speaker) -> Language:
        """Return the speaker's language, unless the words are plainly the home's or English."""
        codes = (self.language_for(speaker.language).code, self.language.code, data.DEFAULT)
        return self.language_for(data.likeliest(text[:TEXT_CHARACTERS], codes))

    def _assistant(self, audience: Audience, language: str | None = None) -> Assistant:
        features = self.features(audience, language)
        if (key := (features.language.code, audience)) not in self._assistants:
            self._assistants.setdefault(key, Assistant(features, self._conversations))
        return self._assistants[key]

"""Hands each request to the part that answers it."""

from collections.abc import Callable
from dataclasses import replace

from ..clock import Clock
from ..language.language import Language
from ..language.mentions import Known
from ..language.phrasebook import sentences
from ..language.request import Kind
from ..language.times import Times
from ..memory.household import Memory
from ..notebook import Notebook
from ..objects import Objects
from ..perception.room_sense import RoomSense
from ..results import Errand, ErrandKind, Outcome, Reply, Update
from .asking import Asking
from .changes import Changes
from .conversations import CONFIRM_MS, Conversation, Conversations, Speaker
from .correcting import Correcting
from .erasing import Erasing
from .finder import Finder
from .notes.answering import Hearing
from .notes.deleting import Deleting
from .notes.making import Noting
from .notes.pointing import Pointer
from .notes.speech import NoteSpeech
from .notes.stickers import Stickers
from .notes.subjects import Subjects
from .reading.aloud import SHOWN, Reading
from .teaching import Teaching
from .telling import Telling
from .turn import Turn

# As steps of speed and of volume.
_VOICE_STEPS = {
    Kind.SLOWER: (-1, 0),
    Kind.FASTER: (1, 0),
    Kind.LOUDER: (0, 1),
    Kind.QUIETER: (0, -1),
}
_PLAIN_REPLIES = {
    Kind.WHO: "no_people",
    Kind.MEDICINE: "no_medicine",
    Kind.NOT_OURS: "not_understood",
}
# These say the last answer over, so they must not take its place or close its question.
_ABOUT_THE_VOICE = frozenset({Kind.REPEAT, *_VOICE_STEPS})


class Dialogue:
    """There is one for each audience, on the memory as that may know it."""

    def __init__(
        self,
        language: Language,
        memory: Memory,
        rooms: RoomSense,
        conversations: Conversations,
        clock: Clock,
        on_update: Callable[[Update], None],
        notebook: Notebook,
        objects: Objects,
    ) -> None:
        self._language = language
        self._book = language.book
        self._memory = memory
        self._clock = clock
        self.lock = conversations.lock
        self._conversations = conversations
        self.finder = Finder(language, memory)
        self.telling = Telling(language, memory, self.finder, clock, on_update)
        self.reading = Reading(language, memory, self.finder, clock)
        self.finder.by_text = self.reading.find
        self.teaching = Teaching(language, memory, self.finder, rooms, on_update)
        self.subjects = subjects = Subjects(language, memory, notebook, objects)
        pointer, speech = Pointer(language, self.finder, subjects), NoteSpeech(self._book, subjects)
        self._hearing = hearing = Hearing(language, self.finder, subjects, pointer, speech)
        self.erasing = Erasing(
            language, memory, self.finder, conversations, clock, on_update, self.reading, subjects
        )
        self.changes = Changes(language, memory, self.finder, clock)
        self._on_update = on_update
        self._asking = asking = Asking(language, memory, self.finder)
        self._handlers: dict[Kind, Callable[[Turn], Reply]] = {
            Kind.WHERE_IS: lambda turn: hearing.offer(turn, asking.about_thing(turn)),
            Kind.WHEN_SEEN: asking.about_thing,
            Kind.WHATS_IN: asking.about_place,
            Kind.WHAT_CHANGED: self.changes.on_request,
            Kind.NOT_THERE: asking.not_there,
            Kind.WHICH_ONE: asking.which_one,
            Kind.CHOICE: asking.choice,
            Kind.PUT: self.telling.put,
            Kind.UNDO: self._undo,
            Kind.FORGET: self.erasing.on_request,
            Kind.YES: self._yes_or_no,
            Kind.NO: self._yes_or_no,
            Kind.TEACH: self.teaching.on_request,
            Kind.NOT_THAT: Correcting(language, memory, self.finder, clock, on_update).on_request,
            Kind.READ_TEXT: self._read,
            Kind.NOTE: Noting(language, subjects, pointer, speech, self.telling.put).on_request,
            Kind.READ_NOTES: hearing.on_request,
            Kind.DELETE_NOTE: Deleting(subjects, hearing, speech).on_request,
            Kind.STICKER: Stickers(language, subjects, pointer, hearing).on_request,
            Kind.PAUSE: self._pause_or_resume,
            Kind.RESUME: self._pause_or_resume,
            Kind.REPEAT: self._repeat,
            Kind.BATTERY: self._battery,
            Kind.WHICH_ROOM: self._which_room,
            **dict.fromkeys(_VOICE_STEPS, self._change_voice),
            **dict.fromkeys(_PLAIN_REPLIES, self._plain),
        }

    def reply(self, text: str, speaker: Speaker, times: Times) -> Reply:
        language = self._language
        known = Known(
            frozenset(thing.key for thing in self._memory.things()),
            language.places.keys | {place.key for place in self._memory.places()},
        )
        understanding, fuller = language.understanding, self.reading.with_article(text)
        with self.lock:
            request = understanding.understand(fuller, known, times.now, text)
            conversation = self._conversations.resume(speaker.conversation_key, self._clock())
            thing = request.thing and language.things.named(request.thing).thing.name.lower()
            pending, follow_up = conversation.pending, conversation.follow_up
            turn = Turn(
                request, speaker, conversation, times, self._book, thing, pending, text, known
            )
            if request.kind in _ABOUT_THE_VOICE:
                reply = self._handlers[request.kind](turn)
                if conversation.pending is not None:
                    conversation.pending = replace(conversation.pending, asked_ms=self._clock())
                is_open = pending is not None or bool(follow_up and conversation.asked)
                return replace(reply, awaits_answer=is_open)
            # A yes counts only straight after its question.
            conversation.pending = conversation.follow_up = None
            conversation.turn += 1
            taken = follow_up(turn) if follow_up and pending is None else None
            return self._said(conversation, taken or self._answer(turn))

    def said_by_another(self, speaker: Speaker, speech: str) -> None:
        """Note what another agent answered, so that it too can be repeated."""
        with self.lock:
            self._conversations.resume(speaker.conversation_key, self._clock()).said = speech

    def _answer(self, turn: Turn) -> Reply:
        """A note comes before text that was read: a person wrote it for this very question."""
        request = turn.request
        is_shown_or_dated = request.detail == SHOWN or request.period
        about_text = request.kind is Kind.READ_TEXT and not is_shown_or_dated
        if about_text and (noted := self._hearing.answer(turn)):
            return noted
        reply = self._handlers[request.kind](turn)
        if about_text and reply.kind is Kind.READ_TEXT:
            return self._hearing.with_printed(turn, reply)
        return (reply.kind is Kind.NOT_OURS and self._hearing.answer(turn)) or reply

    def _said(self, conversation: Conversation, reply: Reply) -> Reply:
        if (errand := reply.errand) is None:
            conversation.last_kind, conversation.asked = reply.kind, reply.awaits_answer
            conversation.said = None if reply.kind is Kind.NOT_OURS else reply.speech
            return reply

        def done(outcome: Outcome) -> Reply:
            with self.lock:
                return self._said(conversation, errand.done(outcome))

        return replace(reply, errand=replace(errand, done=done))

    def _read(self, turn: Turn) -> Reply:
        if not self.reading.wants_a_look(turn):
            return self.reading.recall(turn)

        def done(outcome: Outcome) -> Reply:
            # Text from before must never pass for what is being held up now.
            if outcome.refusal:
                return turn.reply(outcome.refusal)
            return self.reading.aloud(turn, outcome.view)

        return replace(turn.reply(""), errand=Errand(ErrandKind.READ, "", done))

    def _pause_or_resume(self, turn: Turn) -> Reply:
        """A bare "pause" that does not come through a pendant is meant for the music."""
        speaker, pausing = turn.speaker, turn.request.kind is Kind.PAUSE
        if speaker.pendant_id is None and turn.request.detail == "bare":
            return Reply(Kind.NOT_OURS, self._book.say("not_understood"))
        ids = [speaker.pendant_id] if speaker.pendant_id else list(speaker.pendants)
        # Pausing one too many harms nobody's privacy.
        if not ids or (len(ids) > 1 and not pausing):
            return turn.say("no_pendant")
        for pendant_id in ids:
            self._memory.orders.set_paused(pendant_id, pausing)
        self._on_update(Update(frozenset(), deliberate=True))
        form = "paused" if pausing else "resumed"
        if speaker.pendant_id:
            return turn.say(form)
        said = (self._book.say(f"{form}_of", name=speaker.pendants[each]) for each in ids)
        return turn.reply(sentences(*said))

    def _plain(self, turn: Turn) -> Reply:
        return turn.reply(self._book.say(_PLAIN_REPLIES[turn.request.kind]))

    def _yes_or_no(self, turn: Turn) -> Reply:
        pending, request = turn.pending, turn.request
        if pending is None or not 0 <= self._clock() - pending.asked_ms <= CONFIRM_MS:
            return Reply(Kind.NOT_OURS, self._book.say("nothing_to_confirm"))
        if not pending.harmless and (request.doubtful or request.detail == "weak"):
            return turn.confirm(self._book.say("yes_or_no"), pending.on_yes, pending.on_no)
        action = pending.on_yes if request.kind is Kind.YES else pending.on_no
        return action() if action else turn.say("left_as_is")

    def _undo(self, turn: Turn) -> Reply:
        """After an answer, "that's wrong" means that the thing is not there."""
        corrected_in, undo = turn.conversation.undo or (None, None)
        if undo is not None and corrected_in == turn.conversation.turn - 1:
            return undo()
        answered = turn.conversation.last_kind in (Kind.WHERE_IS, Kind.NOT_THERE)
        if answered and turn.request.detail == "last":
            request = replace(turn.request, kind=Kind.NOT_THERE)
            return self._asking.not_there(replace(turn, request=request))
        return self.telling.undo(turn)

    def _repeat(self, turn: Turn) -> Reply:
        return turn.reply(turn.conversation.said or self._book.say("nothing_said"))

    def _change_voice(self, turn: Turn) -> Reply:
        kind, pendant_id, book = turn.request.kind, turn.speaker.pendant_id, self._book
        if pendant_id is None:
            outcome = book.say("voice_fixed")
        elif self._memory.voices.step(pendant_id, *_VOICE_STEPS[kind]):
            outcome = book.phrases["voice_changed"][kind]
            self._on_update(Update(frozenset(), deliberate=False))
        else:
            outcome = book.say("voice_at_limit")
        return turn.reply(sentences(outcome, turn.conversation.said or ""))

    def _battery(self, turn: Turn) -> Reply:
        levels, say = turn.speaker.batteries, self._book.say
        form = "battery" if turn.speaker.pendant_id else "battery_of"
        parts = [say(form, name=name, percent=percent) for name, percent in levels.items()]
        return turn.reply(sentences(*parts) or say("battery_unknown"))

    def _which_room(self, turn: Turn) -> Reply:
        place, _ = self.finder.spoken_place(turn)
        if place is None:
            return turn.reply(self._book.say("room_unknown"))
        return turn.reply(self._book.say("room", where=self._book.at(place)))

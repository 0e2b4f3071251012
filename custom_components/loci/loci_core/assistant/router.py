"""Hands each request to the part that answers it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from ..features import Features
from ..language import (
    ChoiceRequest,
    DistressRequest,
    ForgetRequest,
    Kind,
    KnownNames,
    MedicineRequest,
    NotesRequest,
    NotOursRequest,
    NotThatRequest,
    PendantRequest,
    PutRequest,
    Request,
    TakenRequest,
    Times,
    UndoRequest,
    WhatsInRequest,
    WhereIsRequest,
    WhoRequest,
    Wish,
    YesOrNoRequest,
    sentences,
)
from ..privacy import ClosedSpaceError, NotAllowedError, Right, policy
from .care import CareHandler
from .changes import ChangesHandler
from .conversation import (
    CONFIRM_MS,
    Conversations,
    LookOutcome,
    LookPurpose,
    LookRequest,
    Reply,
    Speaker,
    Turn,
    TurnOf,
)
from .correcting import CorrectionHandler
from .finding import FindHandler, InViewHandler
from .forgetting import ForgetHandler
from .notes.asking import NoteDeleteHandler, NoteQuestionHandler, NoteSpeech
from .notes.making import NoteHandler, StickerHandler
from .notes.pointing import ReferenceResolver
from .pendant import VOICE_STEPS, PendantHandler
from .privacy import PrivacyHandler
from .readings.aloud import ReadHandler, is_shown
from .teaching import TeachHandler
from .telling import TakenHandler, TellHandler

# These say the last answer over, so they must not take its place or close its question.
_ABOUT_THE_VOICE = frozenset({Kind.REPEAT, *VOICE_STEPS})
# Any other kind of sentence needs the right to write.
_QUESTIONS = _ABOUT_THE_VOICE | {
    *(Kind.WHERE_IS, Kind.WHEN_SEEN, Kind.WHATS_IN, Kind.WHAT_CHANGED, Kind.NOT_THERE),
    *(Kind.WHICH_ONE, Kind.CHOICE, Kind.YES, Kind.NO, Kind.UNDO, Kind.READ_TEXT, Kind.READ_NOTES),
    *(Kind.BATTERY, Kind.STATUS, Kind.WHICH_ROOM, Kind.HELP, Kind.MEDICINE, Kind.WHO),
}
_R = TypeVar("_R", bound=Request)


class Assistant:
    """Understands a sentence, and hands it to its handler. There is one for each audience."""

    def __init__(self, features: Features, conversations: Conversations) -> None:
        self._language = language = features.language
        self._book = language.book
        self._things = things = features.things
        self._finder = finder = features.finder
        self._clock = features.clock
        self._conversations = conversations
        self._lock = conversations.lock
        pins, publish = features.pins, features.publish
        pointer, speech = ReferenceResolver(language, finder, pins), NoteSpeech(self._book, pins)
        self.reading = ReadHandler(features)
        self._telling = telling = TellHandler(features)
        self._asking = asking = FindHandler(features)
        self._answering = answering = NoteQuestionHandler(language, finder, pins, pointer, speech)
        self._deleting = NoteDeleteHandler(pins, answering, speech)
        self._device = device = PendantHandler(language, features.memory, publish)
        self._looking = InViewHandler(language, finder, asking)
        self._care = care = CareHandler(language, finder, asking, answering.answer, publish)
        noting = NoteHandler(language, pins, pointer, speech, telling.put)
        self._hiding = PrivacyHandler(
            language,
            features.audience,
            features.teller,
            features.notebook,
            telling,
            noting,
            self._answer,
        )
        taking = TakenHandler(features)
        correcting = CorrectionHandler(language, things, finder, features.clock, publish)
        self._handlers: dict[Kind, Callable[[Turn], Reply]] = {
            **_handling(WhereIsRequest, self._where_is),
            Kind.WHEN_SEEN: asking.about_thing,
            **_handling(WhatsInRequest, self._whats_in),
            Kind.WHAT_CHANGED: ChangesHandler(features).on_request,
            Kind.NOT_THERE: asking.not_there,
            Kind.WHICH_ONE: asking.which_one,
            **_handling(ChoiceRequest, self._choice),
            **_handling(PutRequest, telling.put),
            **_handling(TakenRequest, taking.on_request),
            **_handling(UndoRequest, self._undo),
            **_handling(ForgetRequest, ForgetHandler(features).on_request),
            **_handling(YesOrNoRequest, self._yes_or_no),
            Kind.TEACH: TeachHandler(features).on_request,
            **_handling(NotThatRequest, correcting.on_request),
            Kind.READ_TEXT: self._read,
            Kind.NOTE: lambda turn: care.after_note(turn, noting.on_request(turn)),
            **_handling(NotesRequest, self._notes),
            Kind.STICKER: StickerHandler(language, pins, pointer, answering).on_request,
            Kind.PAUSE: device.pause_or_resume,
            Kind.RESUME: device.pause_or_resume,
            Kind.REPEAT: self._repeat,
            Kind.BATTERY: device.battery,
            Kind.STATUS: device.status,
            Kind.WHICH_ROOM: self._which_room,
            Kind.HELP: lambda turn: turn.say("help"),
            **_handling(DistressRequest, care.distress),
            **_handling(MedicineRequest, care.medicine),
            **_handling(WhoRequest, care.who),
            **_handling(NotOursRequest, self._not_ours),
            **dict.fromkeys(VOICE_STEPS, device.change_voice),
        }

    def reply(self, said: str, wish: Wish, speaker: Speaker, times: Times) -> Reply:
        language, text = self._language, wish.rest
        known = KnownNames(
            frozenset(thing.key for thing in self._things.things()),
            language.places.keys | {place.key for place in self._things.places()},
        )
        understanding, fuller = language.understanding, self.reading.with_article(text)
        with self._lock:
            request = understanding.understand(fuller, known, times.now, wish.dictated)
            conversation = self._conversations.resume(speaker.conversation_key, self._clock())
            thing = request.thing and language.things.named(request.thing).thing.name.lower()
            pending, follow_up = conversation.pending, conversation.follow_up
            turn = TurnOf(
                request,
                speaker,
                conversation,
                times,
                self._book,
                thing,
                pending,
                wish.dictated,
                known,
                wish.private,
                said,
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
            # A call for help is never the answer to LOCI's question.
            may_answer = pending is None and request.kind is not Kind.DISTRESS
            # What was asked for by another audience would be stored as that one's.
            may_answer &= wish.private is None
            taken = follow_up(turn) if follow_up and may_answer else None
            return self._said(turn, taken or self._discreetly(turn))

    def said_by_another(self, speaker: Speaker, speech: str) -> None:
        """Note what another agent answered, so that it too can be repeated."""
        with self._lock:
            self._conversations.resume(speaker.conversation_key, self._clock()).said = speech

    def _discreetly(self, turn: Turn) -> Reply:
        """A note or stored text may hold a code, and a pendant's speaker is heard by all."""
        reply, speaker = self._answer(turn), turn.speaker
        in_public = speaker.pendant_id and speaker.place and speaker.place.outside
        recalls = (
            reply.kind in (Kind.READ_NOTES, Kind.READ_TEXT) and turn.request.kind is not Kind.YES
        )
        if not (in_public and recalls and self.reading.quotes(reply.speech)):
            return reply
        turn.conversation.follow_up = None
        question, declined = self._book.say("in_public"), turn.say("hushed")
        asked = turn.confirm(question, lambda: self._answer(turn), lambda: declined, harmless=True)
        return replace(asked, kind=reply.kind)

    def _answer(self, turn: Turn) -> Reply:
        request = turn.request
        if isinstance(request, PendantRequest) and request.bare and not turn.speaker.pendant_id:
            return self._not_understood()  # A bare "pause" is meant for the music.
        try:
            if request.kind not in (Kind.DISTRESS, Kind.NOT_OURS):
                policy.require(self._things.audience, _right_for(request))
            elif not policy.may(self._things.audience, Right.READ):
                # The call is passed on, and nothing is looked up for it.
                bare = replace(turn, request=type(request)(request.kind))
                return self._handlers[request.kind](bare)
            return self._hiding.on_turn(turn) or self._handle(turn)
        except ClosedSpaceError as refusal:
            return turn.reply(str(refusal))
        except NotAllowedError as refusal:
            return (
                turn.say("pendant_stopped") if turn.speaker.is_stopped else turn.reply(str(refusal))
            )

    def _handle(self, turn: Turn) -> Reply:
        """A note comes before text that was read: a person wrote it for this very question."""
        request = turn.request
        if secret := self.reading.secret(turn):
            return self._answering.answer(turn) or secret
        is_shown_or_dated = is_shown(request) or request.period
        about_text = request.kind is Kind.READ_TEXT and not is_shown_or_dated
        if about_text and (noted := self._answering.answer(turn)):
            return noted
        reply = self._handlers[request.kind](turn)
        if about_text and reply.kind is Kind.READ_TEXT:
            return self._answering.with_printed(turn, reply)
        if request.period and reply.kind is Kind.READ_TEXT:
            return self._answering.after_notes(turn, reply)
        return (reply.kind is Kind.NOT_OURS and self._answering.answer(turn)) or reply

    def _said(self, turn: Turn, reply: Reply) -> Reply:
        conversation = turn.conversation
        if turn.speaker.pendant_id and reply.gave_up:
            reply = self._care.not_understood(turn)
        if (look_request := reply.look_request) is None:
            conversation.last_kind, conversation.asked = reply.kind, reply.awaits_answer
            # Only on a pendant is this said even if it is not LOCI's, unless another agent answers.
            is_said = reply.kind is not Kind.NOT_OURS or turn.speaker.pendant_id
            conversation.said = reply.speech if is_said else None
            return reply

        def done(outcome: LookOutcome) -> Reply:
            with self._lock:
                return self._said(turn, look_request.done(outcome))

        return replace(reply, look_request=replace(look_request, done=done))

    def _where_is(self, turn: TurnOf[WhereIsRequest]) -> Reply:
        if turn.request.in_view and turn.speaker.pendant_id:
            return self._looking.for_thing(turn)
        reply = self._answering.offer(turn, self._asking.about_thing(turn))
        if self._things.audience.closed and reply.answer and not reply.answer.found:
            reply = replace(reply, speech=sentences(self._book.say("space_closed"), reply.speech))
        return self._device.with_warning(turn, reply)

    def _whats_in(self, turn: TurnOf[WhatsInRequest]) -> Reply:
        request = turn.request
        if request.in_view and turn.speaker.pendant_id:
            return self._looking.at_all(turn)
        if request.in_view and not request.here:
            return self._not_understood()
        return self._asking.about_place(turn)

    def _choice(self, turn: TurnOf[ChoiceRequest]) -> Reply:
        if turn.request.in_view:
            return (
                self._looking.for_thing(turn) if turn.speaker.pendant_id else self._not_understood()
            )
        return self._device.with_warning(turn, self._asking.choice(turn))

    def _read(self, turn: Turn) -> Reply:
        if not self.reading.wants_a_look(turn):
            return self.reading.recall(turn)

        def done(outcome: LookOutcome) -> Reply:
            # Text from before must never pass for what is being held up now.
            if outcome.refusal:
                return turn.reply(outcome.refusal)
            return self.reading.aloud(turn, outcome.view)

        return replace(turn.reply(""), look_request=LookRequest(LookPurpose.READ, "", done))

    def _notes(self, turn: TurnOf[NotesRequest]) -> Reply:
        if turn.request.kind is Kind.DELETE_NOTE:
            return self._deleting.on_request(turn)
        return self._answering.on_request(turn)

    def _not_ours(self, turn: TurnOf[NotOursRequest]) -> Reply:
        """The speech is for where there is no other agent."""
        if (fallback := turn.request.fallback) is None:
            return replace(turn.say("not_understood"), gave_up=True)
        phrase = self._book.phrases[fallback]
        return replace(turn.reply(turn.times.present(phrase)), understood=True)

    def _not_understood(self) -> Reply:
        return Reply.not_understood(self._book)

    def _yes_or_no(self, turn: TurnOf[YesOrNoRequest]) -> Reply:
        pending, request = turn.pending, turn.request
        if pending is None or not 0 <= self._clock() - pending.asked_ms <= CONFIRM_MS:
            # "Stop", "never mind" and "OK" only end the talk.
            ends = pending is None and (request.kind is Kind.NO or request.weak)
            speech = self._book.say("hushed" if ends else "nothing_to_confirm")
            return Reply(Kind.NOT_OURS, speech, understood=True)
        if not pending.harmless and (request.doubtful or request.weak):
            return turn.confirm(self._book.say("yes_or_no"), pending.on_yes, pending.on_no)
        action = pending.on_yes if request.kind is Kind.YES else pending.on_no
        return action() if action else turn.say("left_as_is")

    def _undo(self, turn: TurnOf[UndoRequest]) -> Reply:
        """After an answer, "that's wrong" means that the thing is not there."""
        corrected_in, undo = turn.conversation.undo or (None, None)
        if undo is not None and corrected_in == turn.conversation.turn - 1:
            return undo()
        answered = turn.conversation.last_kind in (Kind.WHERE_IS, Kind.NOT_THERE)
        if answered and turn.request.about_last:
            request = replace(turn.request, kind=Kind.NOT_THERE)
            return self._asking.not_there(replace(turn, request=request))
        return self._telling.undo(turn)

    def _repeat(self, turn: Turn) -> Reply:
        return turn.reply(turn.conversation.said or self._book.say("nothing_said"))

    def _which_room(self, turn: Turn) -> Reply:
        place, _ = turn.spoken_place(self._finder)
        if place is None:
            return turn.reply(self._book.say("room_unknown"))
        return turn.reply(self._book.say("room", where=self._book.at(place)))


def _handling(
    request_type: type[_R], handler: Callable[[TurnOf[_R]], Reply]
) -> dict[Kind, Callable[[TurnOf[Any]], Reply]]:
    """Give a type's kinds to a handler. The signature has mypy check that it takes that type."""
    return dict.fromkeys(request_type.kinds, handler)


def _right_for(request: Request) -> Right:
    asks = request.kind in _QUESTIONS or (request.kind is Kind.STICKER and request.thing is None)
    return Right.READ if asks else Right.WRITE

"""Passes each request to its handler."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from ..errors import AmbiguousError
from ..features import Features
from ..language import (
    ChoiceRequest,
    DistressRequest,
    ForgetRequest,
    HowManyRequest,
    Item,
    Kind,
    LoanRequest,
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
from .choosing import ask_which
from .claims import Claims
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
from .loans import LoanHandler
from .more import tell_more
from .notes.asking import NoteDeleteHandler, NoteQuestionHandler
from .notes.making import NoteHandler, StickerHandler
from .notes.pointing import ReferenceResolver
from .notes.speech import NoteSpeech
from .pendant import VOICE_STEPS, PendantHandler
from .privacy import PrivacyHandler
from .readings.aloud import ReadHandler, is_shown
from .taking import TakeHandler
from .teaching import TeachHandler
from .telling import TellHandler

# These repeat the last answer, so they must not replace it or close its question.
_REPEATING_KINDS = frozenset({Kind.REPEAT, *VOICE_STEPS})
# Any other kind of sentence needs the right to write.
_QUESTIONS = _REPEATING_KINDS | {
    *(Kind.WHERE_IS, Kind.WHEN_SEEN, Kind.WHATS_IN, Kind.WHAT_CHANGED, Kind.NOT_THERE),
    *(Kind.WHICH_ONE, Kind.CHOICE, Kind.YES, Kind.NO, Kind.UNDO, Kind.READ_TEXT, Kind.READ_NOTES),
    *(Kind.BATTERY, Kind.STATUS, Kind.WHICH_ROOM, Kind.HELP, Kind.MEDICINE, Kind.WHO),
    *(Kind.HOW_MANY, Kind.LOANS, Kind.MORE),
}
# The handlers of these take a thing by its name alone, so its owner is put into the name.
_NAMING_KINDS = (Kind.TEACH, Kind.NOTE, Kind.STICKER)
_REFERRING_KINDS = (Kind.READ_NOTES, Kind.DELETE_NOTE, Kind.NOT_THAT)
_R = TypeVar("_R", bound=Request)


class Assistant:
    """Understands a sentence, and hands it to its handler. There is one for each audience."""

    def __init__(self, features: Features, conversations: Conversations) -> None:
        self._language = language = features.language
        self._book = language.book
        self._things = features.things
        self._finder = features.finder
        self._clock = features.clock
        self._conversations = conversations
        self._lock = conversations.lock
        resolver, speech = ReferenceResolver(features), NoteSpeech(features)
        self.reading = ReadHandler(features)
        self._tell_handler = tell_handler = TellHandler(features)
        taking = TakeHandler(features, tell_handler)
        self._finding = finding = FindHandler(features)
        self._note_questions = note_questions = NoteQuestionHandler(features, resolver, speech)
        self._note_deletion = NoteDeleteHandler(features, note_questions, speech)
        self._pendant = pendant = PendantHandler(features)
        self._in_view = InViewHandler(features, finding)
        self._care = care = CareHandler(features, finding, note_questions.answer)
        note_handler = NoteHandler(features, resolver, speech, tell_handler.put)
        self.claims = Claims(features, self.reading, lambda q: bool(note_questions.answering(q)))
        self._privacy = PrivacyHandler(features, tell_handler, note_handler, self._answer)
        self._handlers: dict[Kind, Callable[[Turn], Reply]] = {
            **_handling(WhereIsRequest, self._where_is),
            Kind.WHEN_SEEN: finding.about_thing,
            **_handling(WhatsInRequest, self._whats_in),
            Kind.WHAT_CHANGED: ChangesHandler(features).on_request,
            Kind.NOT_THERE: finding.not_there,
            Kind.WHICH_ONE: finding.which_one,
            Kind.MORE: lambda turn: tell_more(turn, self._answer),
            **_handling(ChoiceRequest, self._choice),
            **_handling(PutRequest, self._put),
            Kind.NOT_STORED: lambda turn: turn.say("not_stored"),
            **_handling(TakenRequest, taking.taken),
            Kind.EMPTIED: taking.emptied,
            **_handling(HowManyRequest, finding.how_many),
            **_handling(LoanRequest, LoanHandler(features, tell_handler).on_request),
            **_handling(UndoRequest, self._undo),
            **_handling(ForgetRequest, ForgetHandler(features).on_request),
            **_handling(YesOrNoRequest, self._yes_or_no),
            Kind.TEACH: TeachHandler(features).on_request,
            **_handling(NotThatRequest, CorrectionHandler(features).on_request),
            Kind.READ_TEXT: self._read,
            Kind.NOTE: lambda turn: care.after_note(turn, note_handler.on_request(turn)),
            **_handling(NotesRequest, self._notes),
            Kind.STICKER: StickerHandler(features, resolver, note_questions).on_request,
            Kind.PAUSE: pendant.pause_or_resume,
            Kind.RESUME: pendant.pause_or_resume,
            Kind.REPEAT: self._repeat,
            Kind.BATTERY: pendant.battery,
            Kind.STATUS: pendant.status,
            Kind.WHICH_ROOM: self._which_room,
            Kind.HELP: lambda turn: turn.say("help"),
            **_handling(DistressRequest, care.distress),
            **_handling(MedicineRequest, care.medicine),
            **_handling(WhoRequest, care.who),
            **_handling(NotOursRequest, self._not_ours),
            **dict.fromkeys(VOICE_STEPS, pendant.change_voice),
        }

    def reply(self, said: str, wish: Wish, speaker: Speaker, times: Times) -> Reply:
        language, text = self._language, wish.rest
        known = self._finder.known_names()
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
            if request.kind in _REPEATING_KINDS:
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
            # "Privately" or "for everyone" changes the audience, but the follow-up would store for
            # the old one.
            may_answer &= wish.private is None
            followed_up = follow_up(turn) if follow_up and may_answer else None
            return self._record_reply(turn, followed_up or self._answer_discreetly(turn))

    def said_by_another(self, speaker: Speaker, speech: str) -> None:
        """Note what another agent answered, so that it too can be repeated."""
        with self._lock:
            self._conversations.resume(speaker.conversation_key, self._clock()).said = speech

    def _answer_discreetly(self, turn: Turn) -> Reply:
        """Away from home, ask before reading out a note or text: it may hold a code."""
        reply, speaker = self._answer(turn), turn.speaker
        in_public = speaker.pendant_id and speaker.place and speaker.place.outside
        recalls = reply.kind in (Kind.READ_NOTES, Kind.READ_TEXT) and turn.request.kind not in (
            Kind.YES,
            Kind.MORE,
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
                bare = type(request)(request.kind)
                if isinstance(request, DistressRequest):
                    bare = DistressRequest(request.kind, trouble=request.trouble)
                return self._handlers[request.kind](replace(turn, request=bare))
            return self._privacy.on_turn(turn) or self._handle(self._with_owner(turn))
        except AmbiguousError as doubt:
            return ask_which(turn, doubt, self._answer_discreetly)
        except ClosedSpaceError as refusal:
            return turn.reply(str(refusal))
        except NotAllowedError as refusal:
            return (
                turn.say("pendant_stopped") if turn.speaker.is_stopped else turn.reply(str(refusal))
            )

    def _with_owner(self, turn: Turn) -> Turn:
        """Make "my mug" into "Anna's mug"."""
        kind, owners, items = turn.request.kind, self._finder.owners, turn.items
        if len(items) != 1 or not self._language.things.is_name(items[0].name):
            return turn
        if kind not in (*_NAMING_KINDS, *_REFERRING_KINDS):
            return turn
        said = self._language.things.named(items[0].name).thing
        named = owners.told(items[0], None) if kind in _NAMING_KINDS else owners.asked(items[0])
        if not owners.owner_of(named.thing) or (named.thing == said and not named.thing.owner):
            return turn
        name = named.thing.name
        return turn.with_request(replace(turn.request, thing=name, items=(Item(name),)))

    def _handle(self, turn: Turn) -> Reply:
        """Call the request's handler. A note wins over read text, as a person wrote it for this."""
        request = turn.request
        if secret := self.reading.secret(turn):
            return self._note_questions.answer(turn) or secret
        is_shown_or_dated = is_shown(request) or request.period
        about_text = request.kind is Kind.READ_TEXT and not is_shown_or_dated
        if about_text and (noted := self._note_questions.answer(turn)):
            return noted
        reply = self._handlers[request.kind](turn)
        if about_text and reply.kind is Kind.READ_TEXT:
            return self._note_questions.with_printed(turn, reply)
        if request.period and reply.kind is Kind.READ_TEXT:
            return self._note_questions.after_notes(turn, reply)
        return (reply.kind is Kind.NOT_OURS and self._note_questions.answer(turn)) or reply

    def _record_reply(self, turn: Turn, reply: Reply) -> Reply:
        conversation = turn.conversation
        if turn.speaker.pendant_id and reply.gave_up:
            reply = self._care.not_understood(turn)
        if (look_request := reply.look_request) is None:
            conversation.last_kind, conversation.asked = reply.kind, reply.awaits_answer
            # Only a pendant says the reply to a sentence that is not LOCI's (if no other agent
            # answers), so only there can it be repeated.
            is_said = reply.kind is not Kind.NOT_OURS or turn.speaker.pendant_id
            conversation.said = reply.speech if is_said else None
            return reply

        def done(outcome: LookOutcome) -> Reply:
            with self._lock:
                return self._record_reply(turn, look_request.done(outcome))

        return replace(reply, look_request=replace(look_request, done=done))

    def _where_is(self, turn: TurnOf[WhereIsRequest]) -> Reply:
        if turn.request.in_view and turn.speaker.pendant_id:
            return self._in_view.for_thing(turn)
        reply = self._note_questions.offer(turn, self._finding.about_thing(turn))
        if self._things.audience.closed and reply.answer and not reply.answer.found:
            reply = replace(reply, speech=sentences(self._book.say("space_closed"), reply.speech))
        return self._pendant.with_warning(turn, reply)

    def _whats_in(self, turn: TurnOf[WhatsInRequest]) -> Reply:
        request = turn.request
        if request.in_view and turn.speaker.pendant_id:
            return self._in_view.for_everything(turn)
        if request.in_view and not request.here:
            return self._not_understood()
        return self._finding.about_place(turn)

    def _put(self, turn: TurnOf[PutRequest]) -> Reply:
        request = turn.request
        if request.amends and request.place and turn.conversation.last_kind is Kind.WHATS_IN:
            return self._finding.about_place(
                replace(turn, request=replace(request, kind=Kind.WHATS_IN))
            )
        return self._tell_handler.put(turn)

    def _choice(self, turn: TurnOf[ChoiceRequest]) -> Reply:
        if turn.request.in_view:
            return (
                self._in_view.for_thing(turn) if turn.speaker.pendant_id else self._not_understood()
            )
        recounted = self._tell_handler.recount(turn)
        return recounted or self._pendant.with_warning(turn, self._finding.choice(turn))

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
            return self._note_deletion.on_request(turn)
        return self._note_questions.on_request(turn)

    def _not_ours(self, turn: TurnOf[NotOursRequest]) -> Reply:
        """Reply to a sentence that is not LOCI's. This is said only if there is no other agent."""
        if (fallback := turn.request.fallback) is None:
            return replace(turn.say("not_understood"), gave_up=True)
        phrase = self._book.phrases[fallback]
        return replace(turn.reply(turn.times.present(phrase)), understood=True)

    def _not_understood(self) -> Reply:
        return Reply.not_understood(self._book)

    def _yes_or_no(self, turn: TurnOf[YesOrNoRequest]) -> Reply:
        pending, request = turn.pending, turn.request
        if pending is None and request.or_more:
            return tell_more(turn, self._answer)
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
        """Undo the last change. After an answer, "that's wrong" means the thing is not there."""
        corrected_in, undo = turn.conversation.undo or (None, None)
        conversation = turn.conversation
        said_in, statement = conversation.undoable or (None, "")

        def once() -> Reply:
            assert undo is not None
            conversation.undoable = None
            return undo()

        if undo is not None and corrected_in == conversation.turn - 1:
            return once()
        is_last = undo is not None and said_in == corrected_in and conversation.told is None
        if is_last and turn.speaker.can_confirm and not (turn.request.about_last or turn.pending):
            return turn.confirm(self._book.say("confirm_undo", statement=statement), once)
        answered = turn.conversation.last_kind in (Kind.WHERE_IS, Kind.NOT_THERE)
        if answered and turn.request.about_last:
            request = replace(turn.request, kind=Kind.NOT_THERE)
            return self._finding.not_there(replace(turn, request=request))
        return self._tell_handler.undo(turn)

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
    """Map a request type's kinds to a handler. mypy checks that the handler takes that type."""
    return dict.fromkeys(request_type.kinds, handler)


def _right_for(request: Request) -> Right:
    asks = request.kind in _QUESTIONS or (request.kind is Kind.STICKER and request.thing is None)
    return Right.READ if asks else Right.WRITE

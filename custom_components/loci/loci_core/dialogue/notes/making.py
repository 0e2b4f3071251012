"""Making a note. It is stored before any question about it is asked, so that it cannot be lost."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...db.database import HOUSEHOLD
from ...errors import BadInputError
from ...language.language import Language
from ...language.names import Named
from ...language.phrasebook import sentences
from ...language.request import Dictation, Kind, PutRequest
from ...memory.notes.model import Note, Pin
from ...results import Reply
from ..conversations import CONFIRM_MS
from ..turn import Turn, TurnOf
from .pointing import Meant, Pointer
from .speech import NoteSpeech
from .subjects import Subjects

SOURCE = "voice"
# After "what shall I note?", these are still what they seem.
_NEVER_DICTATED = (Kind.UNDO, Kind.YES, Kind.PAUSE, Kind.FORGET, Kind.NOTE, Kind.READ_NOTES)


@dataclass(slots=True)
class _Made:
    note: Note
    is_new: bool
    free_code: str = ""


class Noting:
    def __init__(
        self,
        language: Language,
        subjects: Subjects,
        pointer: Pointer,
        speech: NoteSpeech,
        tell: Callable[[TurnOf[PutRequest]], Reply],
    ) -> None:
        self._language = language
        self._subjects = subjects
        self._notebook = subjects.notebook
        self._pointer = pointer
        self._speech = speech
        self._tell = tell
        self._say = subjects.say

    def on_request(self, turn: Turn) -> Reply:
        request = turn.request
        dictation = request.dictation or Dictation()
        if not (dictation.words or dictation.question):
            return self._await_words(turn)
        if not dictation.words:
            if reply := self._add_question(turn, dictation.question):
                return reply
            turn = replace(turn, request=replace(request, refers_back=True))
        return self._pointer.find(turn, lambda meant: self._keep(turn, dictation, meant))

    def hide(self, turn: Turn, note_id: str) -> Reply:
        """Move a note that was just made to a private space."""
        note = self._notebook.note(note_id)
        note = self._subjects.move(note, note.pin, self._notebook.space_for(note.pin, note.text))
        self._carry(turn, _Made(note, is_new=True))
        return turn.reply(self._who_can_know(note))

    def _who_can_know(self, note: Note) -> str:
        return self._language.book.who_can_know(self._notebook.audience, note.space)

    def _await_words(self, turn: Turn) -> Reply:
        if not turn.can_follow_up:
            return turn.reply(self._say("say_it_whole"))
        asked_ms = turn.conversation.heard_ms

        def answered(answer: Turn) -> Reply | None:
            kind, is_late = (
                answer.request.kind,
                answer.conversation.heard_ms - asked_ms > CONFIRM_MS,
            )
            if kind is Kind.NO:
                return turn.say("left_as_is")
            is_question = answer.text.rstrip().endswith("?")
            if kind in _NEVER_DICTATED or is_late or is_question:
                return None
            notes = self._language.understanding.notes
            request = notes.dictated(answer.text, answer.known, turn.request)
            return self.on_request(replace(answer, request=request))

        turn.conversation.follow_up = answered
        return replace(turn.reply(self._say("what_words"), awaits=True), choices=())

    def _add_question(self, turn: Turn, question: str) -> Reply | None:
        """A question straight after a note belongs to it, unless it names another thing."""
        noted, named = turn.conversation.just_noted, self._pointer.named(turn)
        if not (noted and noted.made) or (named and noted.pin not in named):
            return None
        note = self._notebook.note(noted.note_ids[0])
        if note.next_question:
            return None
        if note.space == HOUSEHOLD != self._notebook.space_for(Pin(), question):
            return None  # It is private, so it becomes a note of its own.
        self._notebook.edit(note.id, next_question=question)
        self._pointer.turn_to(turn, noted.pin, noted.note_ids, made=True)

        def undo() -> Reply:
            self._notebook.edit(note.id, next_question="")
            return Reply(Kind.UNDO, self._say("question_taken_back"))

        turn.conversation.undo = (turn.conversation.turn, undo)
        return turn.reply(self._say("question_added", text=self._speech.quoted(question)))

    def _keep(self, turn: Turn, dictation: Dictation, meant: Meant) -> Reply:
        if meant.private:
            return turn.say("private_view")
        if len(meant.pins) == 1 and len(narrower := self._subjects.narrower(meant.pins[0])) > 1:
            meant = Meant(narrower)
        # Until it is known which one is meant, the note is on none, or it would be given for both.
        pin = meant.pins[0] if len(meant.pins) == 1 else Pin()
        try:
            stored = self._subjects.keep(
                dictation.words or dictation.question,
                SOURCE,
                self._subjects.space_among(meant.pins),
                pin=pin,
                next_question=dictation.question,
            )
        except BadInputError as error:
            return turn.reply(str(error))
        made = _Made(stored.note, not stored.merged, meant.free_code)
        self._carry(turn, made)
        kept = sentences(self._kept(pin, dictation), self._who_can_know(stored.note))
        request = turn.request
        if not pin and (meant.pins or meant.free_code or request.refers_back or request.here):
            return self._ask(turn, made, meant, kept)
        if request.telling and turn.can_follow_up:
            offer = self._tell(turn.with_request(request.telling))
            return replace(offer.after(kept), kind=Kind.NOTE)
        return _about(turn.reply(kept), pin)

    def _kept(self, pin: Pin, dictation: Dictation) -> str:
        quoted, subject = self._speech.quoted, self._subjects.described(pin)
        text = quoted(dictation.words or dictation.question)
        both = dictation.words and dictation.question
        return sentences(
            self._say("kept" if pin else "kept_alone", subject=subject, text=text),
            both and self._say("left_open", text=quoted(dictation.question)),
        )

    def _ask(self, turn: Turn, made: _Made, meant: Meant, kept: str) -> Reply:
        if meant.pins:
            doubt, question = self._pointer.options(meant), "which"
        elif meant.free_code:
            code = self._subjects.spelt(meant.free_code)
            doubt, question = self._say("sticker_unknown", code=code), "what_is_it_on"
        else:
            doubt, question = "", "what_about"
        if not turn.can_follow_up:
            return turn.reply(sentences(kept, doubt, self._say("about_unknown")))
        speech = sentences(kept, doubt, self._say(question))
        return self._pointer.ask(turn, speech, meant.pins, *self._answers(turn, made))

    def _answers(
        self, turn: Turn, made: _Made
    ) -> tuple[Callable[[Pin], Reply], Callable[[], Reply]]:
        def on_nothing() -> Reply:
            self._carry(turn, made)
            return turn.reply(self._say("left_alone"))

        return lambda pin: self._move(turn, made, pin), on_nothing

    def _move(self, turn: Turn, made: _Made, pin: Pin) -> Reply:
        subjects, stuck = self._subjects, ""
        try:
            if made.free_code and pin.thing:
                named, code = Named(pin.thing, pin.variety), made.free_code
                place = pin.place or turn.speaker.place
                pin = subjects.objects.bind(code, named, place, pin.object_id).pin
                stuck = self._say("sticker_noted", code=subjects.spelt(code))
            if made.is_new or not made.note.pin:
                made = _Made(subjects.repin(self._notebook.note(made.note.id), pin), made.is_new)
            else:  # The note that it repeated was about the other thing, and still is.
                space = made.note.space if made.note.space != HOUSEHOLD else None
                stored = subjects.keep(made.note.content, SOURCE, space, pin=pin)
                made = _Made(stored.note, not stored.merged)
        except BadInputError as error:
            if error.code == "private_place" and made.is_new:
                self._notebook.delete(made.note.id)
            return turn.reply(str(error))
        self._carry(turn, made)
        moved = self._say("moved", subject=subjects.described(pin))
        return _about(turn.reply(sentences(moved, stuck, self._who_can_know(made.note))), pin)

    def _carry(self, turn: Turn, made: _Made) -> None:
        """Let the next sentence undo the note, correct it or add a question to it."""

        def undo() -> Reply:
            if made.is_new:
                self._notebook.delete(made.note.id)
            return Reply(Kind.UNDO, self._say("taken_back" if made.is_new else "had_already"))

        self._pointer.turn_to(turn, made.note.pin, [made.note.id], made=True)
        turn.conversation.undo = (turn.conversation.turn, undo)
        turn.conversation.forgot = False
        self._pointer.allow_correction(turn, *self._answers(turn, made))


def _about(reply: Reply, pin: Pin) -> Reply:
    return replace(reply, thing=pin.thing.name.lower()) if pin.thing else reply

"""Making a note or assigning a sticker. A note is stored before any question about it is asked."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...db import HOUSEHOLD
from ...errors import BadInputError
from ...features import Features
from ...language import Dictation, Kind, Named, PutRequest, sentences
from ...model import Place
from ...notes import Note, Pin
from ...objects import NEW, Object, codes_read
from ...text import codes
from ..conversation import CONFIRM_MS, LookOutcome, Reply, Turn, TurnOf
from .asking import NoteQuestionHandler
from .pointing import ReferenceResolver, Referent
from .speech import NoteSpeech

SOURCE = "voice"
# After "what shall I note?", these kinds are still commands, not the words of the note.
_NEVER_DICTATED = (Kind.UNDO, Kind.YES, Kind.PAUSE, Kind.FORGET, Kind.NOTE, Kind.READ_NOTES)


@dataclass(slots=True)
class _SavedNote:
    note: Note
    is_new: bool
    free_code: str = ""


class NoteHandler:
    def __init__(
        self,
        features: Features,
        resolver: ReferenceResolver,
        speech: NoteSpeech,
        tell: Callable[[TurnOf[PutRequest]], Reply],
    ) -> None:
        self._language = features.language
        self._pins = features.pins
        self._notebook = features.notebook
        self._resolver = resolver
        self._speech = speech
        self._tell = tell
        self._say = features.pins.say

    def on_request(self, turn: Turn) -> Reply:
        request = turn.request
        dictation = request.dictation or Dictation()
        if not (dictation.words or dictation.question):
            return self._await_words(turn)
        if not dictation.words:
            if reply := self._add_question(turn, dictation.question):
                return reply
            turn = replace(turn, request=replace(request, refers_back=True))
        return self._resolver.find(turn, lambda meant: self._keep(turn, dictation, meant))

    def hide(self, turn: Turn, note_id: str) -> Reply:
        """Move a note that was just made to a private space."""
        note = self._notebook.note(note_id)
        note = self._pins.move(note, note.pin, self._notebook.space_for(note.pin, note.text))
        self._allow_follow_ups(turn, _SavedNote(note, is_new=True))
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
        """Add an open question to the note just made, unless it names another thing."""
        noted, named = turn.conversation.just_noted, self._resolver.named(turn)
        if not (noted and noted.made) or (named and noted.pin not in named):
            return None
        note = self._notebook.note(noted.note_ids[0])
        if note.next_question:
            return None
        if note.space == HOUSEHOLD != self._notebook.space_for(Pin(), question):
            return None  # It is private, so it becomes a note of its own.
        self._notebook.edit(note.id, next_question=question)
        self._resolver.turn_to(turn, noted.pin, noted.note_ids, made=True)

        def undo() -> Reply:
            self._notebook.edit(note.id, next_question="")
            return Reply(Kind.UNDO, self._say("question_taken_back"))

        turn.conversation.undo = (turn.conversation.turn, undo)
        return turn.reply(self._say("question_added", text=self._speech.quoted(question)))

    def _keep(self, turn: Turn, dictation: Dictation, meant: Referent) -> Reply:
        if meant.private:
            return turn.say("private_view")
        if len(meant.pins) == 1 and len(narrower := self._pins.narrower(meant.pins[0])) > 1:
            meant = Referent(narrower)
        # Until it is known which thing is meant, pin the note to none, or it would be read out for
        # both.
        pin = meant.pins[0] if len(meant.pins) == 1 else Pin()
        try:
            stored = self._pins.keep(
                dictation.words or dictation.question,
                SOURCE,
                self._pins.space_among(meant.pins),
                pin=pin,
                next_question=dictation.question,
            )
        except BadInputError as error:
            return turn.reply(str(error))
        made = _SavedNote(stored.note, not stored.merged, meant.free_code)
        self._allow_follow_ups(turn, made)
        kept = sentences(self._confirmation(pin, dictation), self._who_can_know(stored.note))
        request = turn.request
        if not pin and (meant.pins or meant.free_code or request.refers_back or request.here):
            return self._ask(turn, made, meant, kept)
        if request.telling and turn.can_follow_up:
            offer = self._tell(turn.with_request(request.telling))
            return replace(offer.after(kept), kind=Kind.NOTE)
        return _about(turn.reply(kept), pin)

    def _confirmation(self, pin: Pin, dictation: Dictation) -> str:
        quoted, subject = self._speech.quoted, self._pins.described(pin)
        text = quoted(dictation.words or dictation.question)
        both = dictation.words and dictation.question
        return sentences(
            self._say("kept" if pin else "kept_alone", subject=subject, text=text),
            both and self._say("left_open", text=quoted(dictation.question)),
        )

    def _ask(self, turn: Turn, made: _SavedNote, meant: Referent, kept: str) -> Reply:
        if meant.pins:
            doubt, question = self._resolver.options(meant), "which"
        elif meant.free_code:
            code = self._pins.spelt(meant.free_code)
            doubt, question = self._say("sticker_unknown", code=code), "what_is_it_on"
        else:
            doubt, question = "", "what_about"
        if not turn.can_follow_up:
            return turn.reply(sentences(kept, doubt, self._say("about_unknown")))
        speech = sentences(kept, doubt, self._say(question))
        return self._resolver.ask(turn, speech, meant.pins, *self._answers(turn, made))

    def _answers(
        self, turn: Turn, made: _SavedNote
    ) -> tuple[Callable[[Pin], Reply], Callable[[], Reply]]:
        def on_nothing() -> Reply:
            self._allow_follow_ups(turn, made)
            return turn.reply(self._say("left_alone"))

        return lambda pin: self._move(turn, made, pin), on_nothing

    def _move(self, turn: Turn, made: _SavedNote, pin: Pin) -> Reply:
        stuck = ""
        try:
            if made.free_code and pin.thing:
                named, code = Named(pin.thing, pin.variety), made.free_code
                place = pin.place or turn.speaker.place
                pin = self._pins.objects.bind(code, named, place, pin.object_id).pin
                stuck = self._say("sticker_noted", code=self._pins.spelt(code))
            if made.is_new or not made.note.pin:
                made = _SavedNote(
                    self._pins.repin(self._notebook.note(made.note.id), pin), made.is_new
                )
            else:  # It merged with an older note on another thing, which must keep its pin.
                space = made.note.space if made.note.space != HOUSEHOLD else None
                stored = self._pins.keep(made.note.content, SOURCE, space, pin=pin)
                made = _SavedNote(stored.note, not stored.merged)
        except BadInputError as error:
            if error.code == "private_place" and made.is_new:
                self._notebook.delete(made.note.id)
            return turn.reply(str(error))
        self._allow_follow_ups(turn, made)
        moved = self._say("moved", subject=self._pins.described(pin))
        return _about(turn.reply(sentences(moved, stuck, self._who_can_know(made.note))), pin)

    def _allow_follow_ups(self, turn: Turn, made: _SavedNote) -> None:
        """Let the next sentence undo the note, correct it or add a question to it."""

        def undo() -> Reply:
            if made.is_new:
                self._notebook.delete(made.note.id)
            return Reply(Kind.UNDO, self._say("taken_back" if made.is_new else "had_already"))

        self._resolver.turn_to(turn, made.note.pin, [made.note.id], made=True)
        turn.conversation.undo = (turn.conversation.turn, undo)
        turn.conversation.forgot = False
        self._resolver.allow_correction(turn, *self._answers(turn, made))


def _about(reply: Reply, pin: Pin) -> Reply:
    return replace(reply, thing=pin.thing.name.lower()) if pin.thing else reply


class StickerHandler:
    def __init__(
        self, features: Features, resolver: ReferenceResolver, note_questions: NoteQuestionHandler
    ) -> None:
        self._book = features.language.book
        self._pins = features.pins
        self._objects = features.objects
        self._tree = features.finder.tree
        self._contents = features.contents
        self._resolver = resolver
        self._note_questions = note_questions
        self._say = features.pins.say

    def on_request(self, turn: Turn) -> Reply:
        request = turn.request
        if request.code is None:
            return self._resolver.look(turn, lambda outcome: self._seen(turn, outcome))
        if codes.is_code(request.code):
            return self._with_code(turn, request.code, None)
        spelt = self._pins.spelt
        near = codes.near(request.code, (each.code for each in self._objects.all() if each.code))
        if request.doubtful and not near and request.thing is None:  # "What is R2D2?"
            return Reply.not_understood(self._book)
        hint = near and self._say("sticker_near", codes=self._book.listed([*map(spelt, near)]))
        return turn.reply(
            sentences(self._say("sticker_wrong", code=spelt(request.code)), hint or "")
        )

    def _seen(self, turn: Turn, outcome: LookOutcome) -> Reply:
        if outcome.view is None or outcome.look is None:
            return turn.reply(outcome.refusal or self._say("sticker_no_camera"))
        if outcome.look.private and turn.request.thing:
            return turn.say("private_view")
        read = codes_read(outcome.view.text)
        if len(read) == 1:
            return self._with_code(turn, read[0], outcome.look.occasion.place)
        if not read:
            return turn.reply(self._say("sticker_unseen"))
        listed = self._book.listed([*map(self._pins.spelt, read)])
        return turn.reply(self._say("stickers_seen", codes=listed))

    def _with_code(self, turn: Turn, code: str, seen_in: Place | None) -> Reply:
        found, spelt = self._objects.by_code(code), self._pins.spelt(code)
        if turn.request.thing is not None:
            named = self._resolver.thing(turn, turn.request.thing)
            return self._name(turn, code, found, named, seen_in)
        if found is None:
            return turn.reply(self._say("sticker_free", code=spelt))
        before = self._say("sticker_is", code=spelt, subject=self._pins.described(found.pin))
        for box in self._tree.places_of(Named(found.thing, found.variety))[:1]:
            if self._tree.clues_in(self._tree.within(box)):
                before = sentences(before, self._contents.of(box, None, None, turn.times))
        return replace(
            self._note_questions.read(turn, found.pin, before), thing=found.thing.name.lower()
        )

    def _name(
        self, turn: Turn, code: str, old: Object | None, named: Named, seen_in: Place | None
    ) -> Reply:
        """Assign a sticker. Only a look gives it a place: a spoken code may be in another room."""
        said = self._resolver.place(turn)
        pins = self._pins.meant(named, said)
        if old is not None and old.pin in pins:
            return self._announce(turn, old)
        if said is None and seen_in is not None:
            pins = [pin for pin in pins if pin.place and pin.place.key == seen_in.key] or pins

        def bind(pin: Pin) -> Reply:
            return self._bind(turn, code, old, replace(pin, place=pin.place or seen_in))

        def confirmed(pin: Pin) -> Reply:
            if old is None:
                return bind(pin)
            names = {"old": self._pins.described(old.pin), "subject": self._pins.described(pin)}
            question = self._say("sticker_move", code=self._pins.spelt(code), **names)
            return turn.confirm(question, lambda: bind(pin))

        if len(pins) == 1:
            return self._confirm_if_twin(turn, code, pins[0], seen_in, confirmed)
        options = self._resolver.options(Referent(pins))
        if not turn.can_follow_up:
            return turn.reply(sentences(options, self._say("name_one")))
        question = sentences(options, self._say("which"))
        return self._resolver.ask(turn, question, pins, confirmed, lambda: turn.say("left_as_is"))

    def _confirm_if_twin(
        self, turn: Turn, code: str, pin: Pin, seen_in: Place | None, then: Callable[[Pin], Reply]
    ) -> Reply:
        """Ask if the known object is the one meant, if it has a sticker already or is elsewhere."""
        known = self._pins.object_of(pin)
        is_elsewhere = known and known.place and seen_in and known.place.key != seen_in.key
        if known is None or not (known.code or is_elsewhere):
            return then(pin)
        old = self._pins.marked(pin)
        question = self._say("sticker_same", old=old, code=self._pins.spelt(code))
        another = Pin(pin.thing, pin.variety, NEW, self._resolver.place(turn))
        return turn.confirm(question, lambda: then(pin), lambda: then(another))

    def _bind(self, turn: Turn, code: str, old: Object | None, pin: Pin) -> Reply:
        assert pin.thing is not None
        objects, named = self._objects, Named(pin.thing, pin.variety)
        known = {one.id: one for one in objects.all()}
        try:
            with self._pins.transaction():
                if old is not None:
                    objects.unbind(code)
                found = objects.bind(code, named, pin.place, pin.object_id)
        except BadInputError as error:
            return turn.reply(str(error))
        spelt, subject = self._pins.spelt(code), self._pins.described(found.pin)

        def undo() -> Reply:
            if found.id not in known:  # Or it would remain as a duplicate.
                objects.forget(found.id)
            with self._pins.transaction():
                objects.unbind(code)
                for before in filter(None, (old, known.get(found.id))):
                    if before.code:
                        kind = Named(before.thing, before.variety)
                        objects.bind(before.code, kind, before.place, before.id)
            return Reply(Kind.UNDO, self._say("sticker_taken_back", code=spelt, subject=subject))

        reply = self._announce(turn, found)
        turn.conversation.undo = (turn.conversation.turn, undo)
        return reply

    def _announce(self, turn: Turn, found: Object) -> Reply:
        self._resolver.turn_to(turn, found.pin)
        code, subject = self._pins.spelt(found.code), self._pins.described(found.pin)
        return turn.reply(self._say("sticker_named", code=code, subject=subject))

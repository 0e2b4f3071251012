"""Asking what a sticker is on, and saying so."""

from collections.abc import Callable
from dataclasses import replace

from ...errors import BadInputError
from ...language.language import Language
from ...language.names import Named
from ...language.phrasebook import sentences
from ...language.request import Kind
from ...memory.model import Place
from ...memory.notes.model import Pin
from ...memory.objects import codes
from ...memory.objects.model import Object
from ...objects.front import NEW
from ...perception.stickers import codes_read
from ...results import Outcome, Reply
from ..turn import Turn
from .answering import Answering
from .pointing import Meant, Pointer
from .subjects import Subjects


class Stickers:
    def __init__(
        self, language: Language, subjects: Subjects, pointer: Pointer, answering: Answering
    ) -> None:
        self._names = language.things
        self._book = language.book
        self._subjects = subjects
        self._objects = subjects.objects
        self._pointer = pointer
        self._answering = answering
        self._say = subjects.say

    def on_request(self, turn: Turn) -> Reply:
        request = turn.request
        if request.code is None:
            return self._pointer.look(turn, lambda outcome: self._seen(turn, outcome))
        if codes.is_code(request.code):
            return self._with_code(turn, request.code, None)
        spelt = self._subjects.spelt
        near = codes.near(request.code, (each.code for each in self._objects.all() if each.code))
        if request.doubtful and not near and request.thing is None:  # "What is R2D2?"
            return Reply.not_understood(self._book)
        hint = near and self._say("sticker_near", codes=self._book.listed([*map(spelt, near)]))
        return turn.reply(
            sentences(self._say("sticker_wrong", code=spelt(request.code)), hint or "")
        )

    def _seen(self, turn: Turn, outcome: Outcome) -> Reply:
        if outcome.view is None or outcome.look is None:
            return turn.reply(outcome.refusal or self._say("sticker_no_camera"))
        if outcome.look.private and turn.request.thing:
            return turn.say("private_view")
        read = codes_read(outcome.view.text)
        if len(read) == 1:
            return self._with_code(turn, read[0], outcome.look.occasion.place)
        if not read:
            return turn.reply(self._say("sticker_unseen"))
        listed = self._book.listed([*map(self._subjects.spelt, read)])
        return turn.reply(self._say("stickers_seen", codes=listed))

    def _with_code(self, turn: Turn, code: str, seen_in: Place | None) -> Reply:
        found, spelt = self._objects.by_code(code), self._subjects.spelt(code)
        if turn.request.thing is not None:
            return self._name(turn, code, found, self._names.named(turn.request.thing), seen_in)
        if found is None:
            return turn.reply(self._say("sticker_free", code=spelt))
        before = self._say("sticker_is", code=spelt, subject=self._subjects.described(found.pin))
        return replace(
            self._answering.read(turn, found.pin, before), thing=found.thing.name.lower()
        )

    def _name(
        self, turn: Turn, code: str, old: Object | None, named: Named, seen_in: Place | None
    ) -> Reply:
        """A spoken code may be of a thing in another room, so only a look gives its place."""
        subjects, said = self._subjects, self._pointer.place(turn)
        pins = subjects.meant(named, said)
        if old is not None and old.pin in pins:
            return self._named(turn, old)
        if said is None and seen_in is not None:
            pins = [pin for pin in pins if pin.place and pin.place.key == seen_in.key] or pins

        def bind(pin: Pin) -> Reply:
            return self._bind(turn, code, old, replace(pin, place=pin.place or seen_in))

        def confirmed(pin: Pin) -> Reply:
            if old is None:
                return bind(pin)
            names = {"old": subjects.described(old.pin), "subject": subjects.described(pin)}
            question = self._say("sticker_move", code=subjects.spelt(code), **names)
            return turn.confirm(question, lambda: bind(pin))

        if len(pins) == 1:
            return self._one(turn, code, pins[0], seen_in, confirmed)
        options = self._pointer.options(Meant(pins))
        if not turn.can_follow_up:
            return turn.reply(sentences(options, self._say("name_one")))
        question = sentences(options, self._say("which"))
        return self._pointer.ask(turn, question, pins, confirmed, lambda: turn.say("left_as_is"))

    def _one(
        self, turn: Turn, code: str, pin: Pin, seen_in: Place | None, then: Callable[[Pin], Reply]
    ) -> Reply:
        """The one that is known may have a twin: it has a sticker already, or is elsewhere."""
        known = self._subjects.object_of(pin)
        is_elsewhere = known and known.place and seen_in and known.place.key != seen_in.key
        if known is None or not (known.code or is_elsewhere):
            return then(pin)
        old = self._subjects.marked(pin)
        question = self._say("sticker_same", old=old, code=self._subjects.spelt(code))
        another = Pin(pin.thing, pin.variety, NEW, self._pointer.place(turn))
        return turn.confirm(question, lambda: then(pin), lambda: then(another))

    def _bind(self, turn: Turn, code: str, old: Object | None, pin: Pin) -> Reply:
        assert pin.thing is not None
        objects, named = self._objects, Named(pin.thing, pin.variety)
        known = {one.id: one for one in objects.all()}
        try:
            with self._subjects.together():
                if old is not None:
                    objects.unbind(code)
                found = objects.bind(code, named, pin.place, pin.object_id)
        except BadInputError as error:
            return turn.reply(str(error))
        spelt, subject = self._subjects.spelt(code), self._subjects.described(found.pin)

        def undo() -> Reply:
            if found.id not in known:  # It would stay behind as a twin.
                objects.forget(found.id)
            with self._subjects.together():
                objects.unbind(code)
                for before in filter(None, (old, known.get(found.id))):
                    if before.code:
                        kind = Named(before.thing, before.variety)
                        objects.bind(before.code, kind, before.place, before.id)
            return Reply(Kind.UNDO, self._say("sticker_taken_back", code=spelt, subject=subject))

        reply = self._named(turn, found)
        turn.conversation.undo = (turn.conversation.turn, undo)
        return reply

    def _named(self, turn: Turn, found: Object) -> Reply:
        self._pointer.turn_to(turn, found.pin)
        code, subject = self._subjects.spelt(found.code), self._subjects.described(found.pin)
        return turn.reply(self._say("sticker_named", code=code, subject=subject))

"""Handles "privately" and "who can know that?", said with a telling or a note or after it."""

from collections.abc import Callable
from dataclasses import replace

from ..db import HOUSEHOLD
from ..features import Features
from ..language import Kind, PutRequest, Request, sentences, wishes_of
from ..privacy import Right, policy
from ..things import Told
from .conversation import Reply, Turn
from .notes.making import NoteHandler
from .telling import TellHandler

_STORING_KINDS = (Kind.PUT, Kind.LEND, Kind.NOTE, Kind.TEACH, Kind.STICKER)


class PrivacyHandler:
    def __init__(
        self,
        features: Features,
        tell_handler: TellHandler,
        note_handler: NoteHandler,
        answer: Callable[[Turn], Reply],
    ) -> None:
        self._book = features.language.book
        self._names = features.language.things
        self._wishes = wishes_of(features.language.code)
        self._audience = features.audience
        self._teller = features.teller
        self._notebook = features.notebook
        self._tell_handler = tell_handler
        self._note_handler = note_handler
        self._answer = answer

    def on_turn(self, turn: Turn) -> Reply | None:
        """Return None if the sentence is to be handled as any other."""
        kind, audience = turn.request.kind, self._audience
        if turn.private and kind is Kind.YES and turn.pending:
            return self._yes_but_privately(turn, turn.pending.about)
        if (thought := self._wishes.afterthought(turn.whole_text)) is None:
            if kind not in _STORING_KINDS:
                return None
            if turn.private and not audience.private_spaces:
                return turn.say("no_private_space")
            return (
                turn.say("cannot_share") if turn.private is False and not audience.chosen else None
            )
        policy.require(audience, Right.READ if thought.asks else Right.WRITE)
        last = _last_stored(turn)
        if thought.thing and not self._is_about(last, thought.thing):
            return replace(turn.say("how_to_hide"), kind=Kind.PUT)
        if last is None:
            return None
        request = PutRequest(Kind.PUT) if isinstance(last, Told) else Request(Kind.NOTE)
        turn = replace(turn, request=request)
        return self._afterwards(turn, last, asks=thought.asks)

    def _yes_but_privately(self, turn: Turn, asked: Turn) -> Reply | None:
        """Handle "yes, but privately" by answering the original sentence again as a private one.

        A plain yes to the open question would store it for everyone.
        """
        if asked.request.kind not in _STORING_KINDS:
            return None
        reply = self._answer(replace(asked, speaker=turn.speaker, private=True))
        again, turn.conversation.pending = turn.conversation.pending, None
        return again.on_yes() if again else reply

    def _afterwards(self, turn: Turn, last: Told | str, *, asks: bool) -> Reply:
        book, conversation = self._book, turn.conversation
        space = (
            last.receipts[0].space if isinstance(last, Told) else self._notebook.note(last).space
        )
        if asks or space != HOUSEHOLD:
            return turn.reply(book.who_can_know(replace(self._audience, secretive=True), space))
        if not self._audience.private_spaces:
            return turn.say("still_shared")

        def act() -> Reply:
            if isinstance(last, Told) and not self._teller.stands(last):
                return turn.say("told_since")
            if isinstance(last, Told):
                reply = self._tell_handler.tell_again(turn, last)
            else:
                reply = self._note_handler.hide(turn, last)
            return replace(reply, speech=sentences(reply.speech, book.say("known_until_now")))

        if conversation.just_told or conversation.just_noted:
            return act()
        what = last.statement if isinstance(last, Told) else book.say("your_last_note")
        return turn.confirm(book.say("confirm_hide", what=what), act)

    def _is_about(self, last: Told | str | None, thing: str) -> bool:
        key = self._names.named(thing).thing.key
        return isinstance(last, Told) and any(named.thing.key == key for named in last.things)


def _last_stored(turn: Turn) -> Told | str | None:
    """Return the conversation's last telling, or the id of its last note if that is newer."""
    conversation = turn.conversation
    noted = conversation.noted
    if noted and noted.made and (conversation.told is None or noted.turn > conversation.told_turn):
        return noted.note_ids[0]
    return conversation.told

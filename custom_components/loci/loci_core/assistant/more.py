"""Answers "tell me more"."""

from collections.abc import Callable
from dataclasses import replace

from ..language import Kind
from .conversation import CONFIRM_MS, Reply, Turn


def tell_more(turn: Turn, answer: Callable[[Turn], Reply]) -> Reply:
    """Go on reading, or else ask the last question again, for the next page of its answer.

    Only the question is kept, so the answer has what this speaker may know now.
    """
    conversation, pending = turn.conversation, turn.pending
    if pending and pending.goes_on and 0 <= conversation.heard_ms - pending.asked_ms <= CONFIRM_MS:
        return pending.on_yes()
    asked_in, last = conversation.answered or (None, None)
    if last is None or asked_in != conversation.turn - 1:
        return Reply.not_understood(turn.book)
    again = replace(
        turn,
        request=last.request,
        thing=last.thing,
        text=last.text,
        chosen=last.chosen,
        page=last.page + 1,
        # "In here" still means where it was asked.
        speaker=replace(turn.speaker, room=last.speaker.room, place=last.speaker.place),
    )
    reply = answer(again)
    is_new = reply.speech not in ("", conversation.said)
    return reply if is_new else replace(turn.say("no_more"), kind=Kind.MORE)

"""One sentence being answered."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from ..language.mentions import KnownNames
from ..language.phrasebook import Phrasebook
from ..language.request import Kind, Request
from ..language.times import Times
from ..results import Reply
from .conversations import Conversation, Pending, Speaker

_Request_co = TypeVar("_Request_co", bound=Request, covariant=True)
_Other = TypeVar("_Other", bound=Request)


@dataclass(frozen=True, slots=True)
class TurnOf(Generic[_Request_co]):
    """A handler that reads its kind's own fields names their type: `TurnOf[PutRequest]`."""

    request: _Request_co
    speaker: Speaker
    conversation: Conversation
    times: Times
    book: Phrasebook
    thing: str | None
    """The asked thing's name, as a reply gives it."""
    pending: Pending | None
    """The question that LOCI had open when this was said."""
    text: str = ""
    known: KnownNames = field(default_factory=KnownNames)
    private: bool | None = None
    """The speaker said "privately", or "for everyone"."""
    whole_text: str = ""
    """With those words."""

    @property
    def can_follow_up(self) -> bool:
        """An answer to a question would come back to this conversation."""
        return self.speaker.can_confirm and self.speaker.conversation_id is not None

    def with_request(self, request: _Other) -> "TurnOf[_Other]":
        """Return the same turn, for the handler of another request."""
        turn: TurnOf[Any] = self
        return replace(turn, request=request)

    def reply(self, speech: str, *, awaits: bool = False) -> Reply:
        place = self.request.place and self.request.place.lower()
        return Reply(self.request.kind, speech, self.thing, place, awaits_answer=awaits)

    def say(self, form: str, **fields: object) -> Reply:
        return self.reply(self.book.say(form, **fields))

    def confirm(
        self,
        question: str,
        on_yes: Callable[[], Reply],
        on_no: Callable[[], Reply] | None = None,
        *,
        harmless: bool = False,
    ) -> Reply:
        """Ask, and leave the rest to the next turn."""
        if not self.speaker.can_confirm:
            return self.say("too_doubtful")
        about = self.pending.about if self.pending and self.request.kind is Kind.YES else self
        heard_ms = self.conversation.heard_ms
        self.conversation.pending = Pending(heard_ms, about, on_yes, on_no, harmless)
        return self.reply(question, awaits=True)


Turn = TurnOf[Request]

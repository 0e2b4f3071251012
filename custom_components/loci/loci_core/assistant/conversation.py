"""A conversation: who speaks, the sentence being answered, its reply, and what carries over."""

import re
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from hashlib import sha256
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ..clock import MINUTE_MS
from ..ingest import IngestResult
from ..language import Item, Kind, KnownNames, Named, Phrasebook, Request, Times, sentences
from ..model import Geo, Place
from ..notes import Pin
from ..pendants import PendantCondition
from ..privacy import EVERYONE, Audience, Role
from ..teaching import Learned
from ..things import Answer, Chosen, Finder, Told
from ..vision import View

# Long enough to walk to the kitchen, look, and say that it is not there.
FOLLOW_UP_MS = 5 * MINUTE_MS
CONFIRM_MS = MINUTE_MS
_CONVERSATIONS_KEPT = 200
# Not within a quotation, whose words are somebody's own, nor in a question, whose tone would go.
_FIRST_PAUSE = re.compile(r"^([^.,:?\u201c\u201e\u00ab]+?) ?[,:] (\w)(?![^.]*\?)")
_Request_co = TypeVar("_Request_co", bound=Request, covariant=True)
_Other = TypeVar("_Other", bound=Request)


class LookPurpose(StrEnum):
    READ = "read"
    THING = "thing"
    PLACE = "place"
    IDENTIFY = "identify"


@dataclass(frozen=True, slots=True)
class LookOutcome:
    """The result of a look request: a view to read, something learned, a refusal, or no frame."""

    view: View | None = None
    learned: Learned | None = None
    refusal: str = ""
    can_retry: bool = False
    look: IngestResult | None = None


@dataclass(frozen=True, slots=True)
class LookRequest:
    """A look through a pendant, which has to be waited for before there is an answer."""

    kind: LookPurpose
    name: str
    done: Callable[[LookOutcome], "Reply"]
    space: str | None = None
    """The private space that the result belongs in. Only that space's pendants may look."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What LOCI says to a sentence. `thing` and `place` are what it was about, in lower case."""

    kind: Kind
    speech: str
    thing: str | None = None
    place: str | None = None
    answer: Answer | None = None
    awaits_answer: bool = False
    """The speech ends in a question."""
    look_request: LookRequest | None = None
    choices: tuple[str, ...] | None = None
    """What a screen can offer, where the question is not one for a yes or a no."""
    understood: bool = False
    """The sentence is not LOCI's, but the speech is a fitting reply if no other agent takes it."""
    gave_up: bool = False
    """The speech says only that the sentence was not understood."""

    @classmethod
    def not_understood(cls, book: Phrasebook) -> Self:
        return cls(Kind.NOT_OURS, book.say("not_understood"), gave_up=True)

    def after(self, words: str) -> Self:
        """Return the reply with these words, if there are any, said first."""
        return replace(self, speech=sentences(words, self.speech), gave_up=False) if words else self

    @property
    def for_speaking(self) -> str:
        """The speech, split at its first pause so that a speech engine can start sooner.

        Engines synthesise one sentence at a time.
        """
        if self.kind is Kind.NOT_OURS:
            return self.speech
        return _FIRST_PAUSE.sub(lambda match: f"{match[1]}. {match[2].upper()}", self.speech)

    def as_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind.value,
            "speech": self.speech,
            "thing": self.thing,
            "place": self.place,
            "awaits_answer": self.awaits_answer,
        }


@dataclass(frozen=True, slots=True)
class Speaker:
    """Who is talking, as far as the host knows."""

    conversation_id: str | None = None
    """Without an id, nothing is remembered from one sentence to the next."""
    room: str | None = None
    pendant_id: str | None = None
    place: Place | None = None
    """Where the wearer is, judged from all available cues."""
    geo: Geo | None = None
    pendants: Mapping[str, str] = field(default_factory=dict)
    """The names of the pendants that the speaker may mean, by id."""
    conditions: tuple[PendantCondition, ...] = ()
    """The condition of the speaker's own pendant, or else of each one in `pendants`."""
    audience: Audience = EVERYONE
    can_confirm: bool = True
    """False where no question can be asked, as about each thing in a list."""
    language: str | None = None
    """A tag such as "de-AT". Without one, the sentence is in the home's language."""

    @property
    def is_stopped(self) -> bool:
        """Tell whether this is the wearer of a pendant whose space is closed."""
        return self.pendant_id is not None and self.audience.caller.role is Role.NOBODY

    @property
    def conversation_key(self) -> str | None:
        """The conversation's key, which changes with the speaker's spaces and role.

        So someone who has left a space cannot have its answers repeated, and someone who has lost a
        right cannot still confirm an open question.
        """
        if not self.conversation_id:
            return None
        # Hashed, because a caller's id may be of any length and is kept for minutes.
        digest = sha256(self.conversation_id.encode(errors="surrogatepass")).hexdigest()
        return f"{self.audience.as_json} {self.audience.caller.role.name} {digest}"


@dataclass(frozen=True, slots=True)
class Pending:
    """A question that LOCI has asked, and what each answer does."""

    asked_ms: int
    about: "Turn"
    """The sentence that led to it."""
    on_yes: Callable[[], Reply]
    on_no: Callable[[], Reply] | None = None
    harmless: bool = False
    """A mere "OK" will do."""
    goes_on: bool = False
    """It offers to read something out, or the rest of it, so "more" is a yes."""


class Noted(NamedTuple):
    """The notes that a turn made or read out, and what they were about."""

    turn: int
    pin: Pin
    note_ids: tuple[str, ...]
    made: bool


@dataclass(slots=True)
class Conversation:
    heard_ms: int = 0
    turn: int = 0
    """Counts the sentences, apart from those that only ask for a repeat."""
    last_kind: Kind | None = None
    said: str | None = None
    asked: bool = False
    """What was said ended in a question."""
    thing: Named | None = None
    thing_ms: int = 0
    """When `thing` was last spoken of. Talk of other matters does not keep it alive."""
    thing_turn: int = -1
    candidates: tuple[str, ...] = ()
    offered: list[Place | None] = field(default_factory=list)
    """The places that have been given for `thing`."""
    pending: Pending | None = None
    told: Told | None = None
    told_turn: int = -1
    forgot: bool = False
    undo: tuple[int, Callable[[], Reply]] | None = None
    """The turn in which something was changed, and the function that undoes the change."""
    undoable: tuple[int, str] | None = None
    """The turn and the words of a change that can also be undone later, after a yes."""
    noted: Noted | None = None
    follow_up: "Callable[[Turn], Reply | None] | None" = None
    """Gets the next sentence first, in case that answers a question such as "which one?"."""
    answered: "tuple[int, Turn] | None" = None
    """The turn of the last answer that has more to it, and the question to ask again for that."""

    def turn_to(
        self,
        thing: Named | None,
        offered: Iterable[Place | None] = (),
        candidates: tuple[str, ...] = (),
    ) -> None:
        self.thing, self.offered, self.candidates = thing, list(offered), candidates
        self.thing_ms, self.thing_turn = self.heard_ms, self.turn

    def pass_over(self) -> None:
        """Count a sentence that went to another agent, so that no later one seems to follow on."""
        self.turn += 1
        self.pending = self.follow_up = self.said = None
        self.last_kind, self.asked = Kind.NOT_OURS, False

    @property
    def thing_is_topic(self) -> bool:
        return self.thing_turn == self.turn - 1

    @property
    def just_noted(self) -> Noted | None:
        return self.noted if self.noted and self.noted.turn == self.turn - 1 else None

    @property
    def just_told(self) -> Told | None:
        """The telling, if it was stored by the sentence before this one."""
        return self.told if self.told_turn == self.turn - 1 else None


class Conversations:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._by_id: dict[str, Conversation] = {}

    def resume(self, conversation_id: str | None, now_ms: int) -> Conversation:
        self._by_id = {
            key: conversation
            for key, conversation in list(self._by_id.items())[-_CONVERSATIONS_KEPT:]
            if 0 <= now_ms - conversation.heard_ms <= FOLLOW_UP_MS
        }
        if conversation_id is None:
            return Conversation(now_ms)
        conversation = self._by_id.pop(conversation_id, None) or Conversation()
        conversation.heard_ms = now_ms
        if now_ms - conversation.thing_ms > FOLLOW_UP_MS:
            conversation.turn_to(None)
            conversation.told = None
        self._by_id[conversation_id] = conversation
        return conversation

    def peek(self, conversation_id: str | None, now_ms: int) -> Conversation | None:
        """Return a conversation that is going on. It needs no lock, and changes nothing."""
        conversation = self._by_id.get(conversation_id or "")
        is_live = conversation and 0 <= now_ms - conversation.heard_ms <= FOLLOW_UP_MS
        return conversation if is_live else None

    def wipe(self) -> None:
        """Drop what was said, so that "say that again" cannot repeat what was forgotten."""
        for conversation in self._by_id.values():
            conversation.said = conversation.told = conversation.pending = conversation.undo = None
            conversation.noted = conversation.follow_up = conversation.undoable = None
            conversation.answered = None
            conversation.turn_to(None)


@dataclass(frozen=True, slots=True)
class TurnOf(Generic[_Request_co]):
    """One sentence being answered, with its context.

    A handler that needs the fields of one type of request names it: `TurnOf[PutRequest]`.
    """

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
    """The sentence including any "privately" or "for everyone"."""
    chosen: frozenset[str] = frozenset()
    """The options that the speaker has picked, where the sentence fitted several."""
    page: int = 0
    """How many times the speaker has asked to hear more of the answer."""

    @property
    def items(self) -> tuple[Item, ...]:
        """The things that are named, which "two of them" is not."""
        thing = self.request.thing
        return (self.request.items or (Item(thing),)) if thing else ()

    @property
    def can_follow_up(self) -> bool:
        """An answer to a question would come back to this conversation."""
        return self.speaker.can_confirm and self.speaker.conversation_id is not None

    def for_each_place(self) -> "list[Turn]":
        """Return a turn for each of the places that the request lists."""
        request = self.request
        places = (request.place, *request.more_places)
        return [self.with_request(replace(request, place=each, more_places=())) for each in places]

    def spoken_place(self, finder: Finder) -> tuple[Place | None, str | None]:
        """Return the place named, else the speaker's room; and the preposition, if unusual."""
        request, room = self.request, self.speaker.room
        if request.place is None:
            return self.speaker.place or (None if room is None else finder.room_named(room)), None
        words = f"{request.preposition or ''} {request.place}"
        storing = request.kind is Kind.PUT
        return finder.places.named(words, request.place_lead, self.choices, storing=storing)

    @property
    def choices(self) -> Chosen:
        """What has been picked, or None if the speaker cannot be asked."""
        return self.chosen if self.can_follow_up else None

    def with_request(self, request: _Other) -> "TurnOf[_Other]":
        """Return the same turn, for the handler of another request."""
        turn: TurnOf[Any] = self
        return replace(turn, request=request)

    def has_more(self) -> None:
        """Let "tell me more" ask this question again, for the next page of its answer."""
        self.conversation.answered = self.conversation.turn, self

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
        goes_on: bool = False,
    ) -> Reply:
        """Ask a yes-or-no question. The next turn calls `on_yes` or `on_no`."""
        if not self.speaker.can_confirm:
            return self.say("too_doubtful")
        about = self.pending.about if self.pending and self.request.kind is Kind.YES else self
        heard_ms = self.conversation.heard_ms
        self.conversation.pending = Pending(heard_ms, about, on_yes, on_no, harmless, goes_on)
        return self.reply(question, awaits=True)


Turn = TurnOf[Request]

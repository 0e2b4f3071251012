"""What carries over from one sentence to the next, and for how long."""

import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from ..clock import MINUTE_MS
from ..language.names import Named
from ..language.request import Kind
from ..memory.audience import EVERYONE, Audience, Role
from ..memory.household import Receipt
from ..memory.model import Geo, Place
from ..memory.notes.model import Pin
from ..results import Reply

if TYPE_CHECKING:
    from .turn import Turn

# Long enough to walk to the kitchen, look, and say that it is not there.
FOLLOW_UP_MS = 5 * MINUTE_MS
CONFIRM_MS = MINUTE_MS
_CONVERSATIONS_KEPT = 200


class Sight(StrEnum):
    """Whether a pendant is looking, or else the first reason why not."""

    OFFLINE = "offline"
    PAUSED = "paused"
    NO_CAMERA = "no_camera"
    NO_VISION = "no_vision"
    COVERED = "covered"
    NO_ROOM_SENSOR = "no_room_sensor"
    PRIVATE = "private"
    LOOKING = "looking"


@dataclass(frozen=True, slots=True)
class Condition:
    """How a pendant is."""

    name: str
    sight: Sight = Sight.LOOKING
    battery: int | None = None
    worn_ms: int | None = None


@dataclass(frozen=True, slots=True)
class Speaker:
    """Who is talking, as far as the host knows."""

    conversation_id: str | None = None
    """Without one, nothing carries over."""
    room: str | None = None
    pendant_id: str | None = None
    place: Place | None = None
    """A wearer's, from all the cues that there are."""
    geo: Geo | None = None
    pendants: Mapping[str, str] = field(default_factory=dict)
    """The names of the pendants that the speaker may mean, by id."""
    conditions: tuple[Condition, ...] = ()
    """Of the speaker's own pendant, or else of those."""
    audience: Audience = EVERYONE
    can_confirm: bool = True
    """False where a following "yes" would not reach LOCI. Nothing is forgotten from there."""

    @property
    def is_stopped(self) -> bool:
        """Tell whether this is the wearer of a pendant whose space is closed."""
        return self.pendant_id is not None and self.audience.caller.role is Role.NOBODY

    @property
    def conversation_key(self) -> str | None:
        """What was said to a member of a space is not repeated once they have left it.

        Nor does a question outlast the right to act on its answer.
        """
        if not self.conversation_id:
            return None
        # A caller's id may be of any length, and is kept for minutes.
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


@dataclass(frozen=True, slots=True)
class Told:
    things: tuple[Named, ...]
    place: Place
    preposition: str | None
    receipts: tuple[Receipt, ...]
    claim: str
    """In words: "your keys are in the hall"."""
    who_can_know: str = ""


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
    """The turn of a correction, and what takes it back."""
    noted: Noted | None = None
    follow_up: "Callable[[Turn], Reply | None] | None" = None
    """It may take the next sentence, as the answer to "which one?"."""

    def turn_to(
        self,
        thing: Named | None,
        offered: Iterable[Place | None] = (),
        candidates: tuple[str, ...] = (),
    ) -> None:
        self.thing, self.offered, self.candidates = thing, list(offered), candidates
        self.thing_ms, self.thing_turn = self.heard_ms, self.turn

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

    def wipe(self) -> None:
        """Drop what was said, so that "say that again" cannot repeat what was forgotten."""
        for conversation in self._by_id.values():
            conversation.said = conversation.told = conversation.pending = conversation.undo = None
            conversation.noted = conversation.follow_up = None
            conversation.turn_to(None)

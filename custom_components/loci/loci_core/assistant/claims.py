"""Decides whether a sentence is worth offering to LOCI, without acting on it."""

from collections.abc import Callable
from enum import Enum, auto

from ..features import Features
from ..language import Kind, Request, Times, WhoRequest, wishes_of
from ..privacy import Right, policy
from ..things import Status
from .conversation import Conversation, Speaker
from .pendant import VOICE_STEPS
from .readings.aloud import ReadHandler, is_shown


class Claim(Enum):
    NONE = auto()
    UNLESS_A_COMMAND = auto()
    """The host is to be asked first whether it has a command in these words."""
    FIRST = auto()
    """It answers or takes back what LOCI has just said."""


# These mean something only after LOCI has spoken.
_FOLLOW_UPS = (Kind.CHOICE, Kind.WHICH_ONE, Kind.MORE, Kind.YES, Kind.NO)
# Another agent may well answer these better.
_ONLY_IF_ADDRESSED = (Kind.HELP, Kind.WHICH_ROOM)
_ABOUT_NAMES = (
    *(Kind.WHERE_IS, Kind.WHEN_SEEN, Kind.WHATS_IN, Kind.WHAT_CHANGED, Kind.READ_TEXT),
    *(Kind.TAKEN, Kind.FORGET, Kind.TEACH, Kind.NOT_THAT),
)
# These are as often about a menu or the news. "Where is the ..." is not among them: another agent
# could make a place up.
_ABOUT_ANYTHING = (Kind.WHEN_SEEN, Kind.WHATS_IN, Kind.WHAT_CHANGED)


class Claims:
    def __init__(
        self, features: Features, reading: ReadHandler, is_noted: Callable[[str], bool]
    ) -> None:
        self._language = features.language
        self._audience = features.audience
        self._finder = features.finder
        self._is_drug = features.readings.is_drug
        self._reading = reading
        self._is_noted = is_noted

    def of(
        self,
        said: str,
        speaker: Speaker,
        conversation: Conversation | None,
        times: Times,
        *,
        overheard: bool,
    ) -> Claim:
        """`overheard` means that it was said to another agent, so only what is clear is taken."""
        wishes, understanding = wishes_of(self._language.code), self._language.understanding
        text, known = wishes.hear(said).rest, self._finder.known_names()
        request = understanding.understand(self._reading.with_article(text), known, times.now)
        if conversation and conversation.asked and request.kind in (Kind.NOT_OURS, *_FOLLOW_UPS):
            return Claim.FIRST
        spoke_last = conversation and conversation.last_kind not in (None, Kind.NOT_OURS)
        if request.kind is Kind.UNDO and spoke_last:
            return Claim.FIRST  # The French for it is also Home Assistant's "never mind".
        if request.kind in _FOLLOW_UPS and spoke_last:
            takes = True
        elif request.kind in (Kind.NOT_OURS, *_FOLLOW_UPS):
            takes = conversation is not None and wishes.afterthought(said) is not None
        elif _lacks_its_subject(request, speaker, conversation):
            takes = False
        elif request.kind is Kind.READ_TEXT and not (speaker.pendant_id or is_shown(request)):
            takes = self._is_readable(request, times)
        else:
            is_open = overheard or request.picked_out or request.kind in _ABOUT_ANYTHING
            takes = not is_open or self._is_clear(request, text, times)
        takes = takes or self._has_the_answer(text, overheard=overheard)
        return Claim.UNLESS_A_COMMAND if takes else Claim.NONE

    def _has_the_answer(self, text: str, *, overheard: bool) -> bool:
        if not policy.may(self._audience, Right.READ):
            return False
        return self._reading.asks_a_secret(text, surely=overheard) or self._is_noted(text)

    def _is_clear(self, request: Request, text: str, times: Times) -> bool:
        understanding = self._language.understanding
        if request.kind is Kind.DISTRESS:
            call = understanding.call_in(text)
            return call is None or call.claimed
        if isinstance(request, WhoRequest):
            return request.suspicion
        if request.kind is Kind.STICKER:
            return not request.doubtful
        if request.kind not in _ABOUT_NAMES:
            return request.kind not in _ONLY_IF_ADDRESSED
        if understanding.is_about_the_home(request, self._finder.known_names()):
            return True
        return any(self._is_remembered(item.name, times) for item in request.items)

    def _is_readable(self, request: Request, times: Times) -> bool:
        """Tell "read me the letter" from "read me the departures"."""
        name = request.thing
        return (
            name is None
            or not self._language.things.is_name(name)
            or self._language.understanding.is_familiar(name, self._finder.known_names())
            or self._is_remembered(name, times)
            or self._reading.may_have_read(name)
        )

    def _is_remembered(self, name: str, times: Times) -> bool:
        things = self._language.things
        if not (things.is_name(name) and policy.may(self._audience, Right.READ)):
            return False
        answer = self._finder.find(things.named(name), times)
        return self._is_drug(name) or answer.status is not Status.UNKNOWN_THING


def _lacks_its_subject(
    request: Request, speaker: Speaker, conversation: Conversation | None
) -> bool:
    """Tell whether it is about a pendant, a room or an earlier turn that LOCI does not have."""
    kind = request.kind
    if kind is Kind.NOT_THERE:
        return not (request.thing or (conversation and conversation.thing))
    if kind in VOICE_STEPS:
        return speaker.pendant_id is None
    if kind is Kind.BATTERY:
        return not speaker.pendants
    if kind is Kind.WHICH_ROOM:
        return not (speaker.room or speaker.place)
    if kind is Kind.REPEAT:
        return not (conversation and conversation.said)
    return kind is Kind.UNDO

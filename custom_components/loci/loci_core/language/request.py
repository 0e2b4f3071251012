"""What a sentence asks for."""

from dataclasses import dataclass
from enum import StrEnum

from .periods import SpokenPeriod

# As a request's detail: it is LOCI's only through a pendant; it is about what is ahead now.
BARE, IN_VIEW = "bare", "in_view"


class Kind(StrEnum):
    WHERE_IS = "where_is"
    WHEN_SEEN = "when_seen"
    WHATS_IN = "whats_in"
    WHAT_CHANGED = "what_changed"
    READ_TEXT = "read_text"
    PUT = "put"
    TAKEN = "taken"
    TEACH = "teach"
    NOT_THAT = "not_that"
    FORGET = "forget"
    NOTE = "note"
    READ_NOTES = "read_notes"
    DELETE_NOTE = "delete_note"
    STICKER = "sticker"
    NOT_THERE = "not_there"
    WHICH_ONE = "which_one"
    CHOICE = "choice"
    YES = "yes"
    NO = "no"
    UNDO = "undo"
    REPEAT = "repeat"
    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    PAUSE = "pause"
    RESUME = "resume"
    BATTERY = "battery"
    WHICH_ROOM = "which_room"
    WHO = "who"
    MEDICINE = "medicine"
    STATUS = "status"
    HELP = "help"
    DISTRESS = "distress"
    FAULT = "fault"
    NOT_HEARD = "not_heard"
    NOT_OURS = "not_ours"


@dataclass(frozen=True, slots=True)
class Dictation:
    """A note in the speaker's own words. It has at least one of the two, unless more is to come."""

    words: str = ""
    question: str = ""
    """What is left open for next time."""


@dataclass(frozen=True, slots=True)
class Request:
    kind: Kind
    thing: str | None = None
    place: str | None = None
    preposition: str | None = None
    period: SpokenPeriod | None = None
    detail: str | None = None
    """What the rule adds to its kind, such as "how_long"."""
    refers_back: bool = False
    """The thing is "it" or "them", and the sentence does not say what that is."""
    here: bool = False
    vague_time: bool = False
    """It names a time that has no bounds, such as "the other day"."""
    doubtful: bool = False
    """There is a hedge, or there are words left over, so it must not be acted on unconfirmed."""
    says_more: bool = False
    """A clause follows the telling or the teaching, which a note would keep."""
    tells_another: bool = False
    """That clause names another place, which is not kept."""
    shown: bool = False
    """It is about "this", which may be in view."""
    code: str | None = None
    """The symbols of a sticker's code, which may be wrong."""
    dictation: Dictation | None = None
    telling: "Request | None" = None
    """What a note also says of where its thing is."""

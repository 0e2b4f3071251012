"""What a sentence asks for. A kind that has fields of its own has a subclass of `Request`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from inspect import get_annotations
from typing import Any, ClassVar, get_args

from .times import SpokenPeriod


class Kind(StrEnum):
    WHERE_IS = "where_is"
    WHEN_SEEN = "when_seen"
    WHATS_IN = "whats_in"
    WHAT_CHANGED = "what_changed"
    READ_TEXT = "read_text"
    PUT = "put"
    NOT_STORED = "not_stored"
    TAKEN = "taken"
    HOW_MANY = "how_many"
    EMPTIED = "emptied"
    LEND = "lend"
    RETURNED = "returned"
    LOANS = "loans"
    TEACH = "teach"
    NOT_THAT = "not_that"
    FORGET = "forget"
    NOTE = "note"
    READ_NOTES = "read_notes"
    DELETE_NOTE = "delete_note"
    STICKER = "sticker"
    NOT_THERE = "not_there"
    WHICH_ONE = "which_one"
    MORE = "more"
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


class TextSource(StrEnum):
    """Whether the text to read is held up now, or was seen before."""

    EITHER = auto()
    SHOWN = auto()
    PAST = auto()


class WhichNotes(StrEnum):
    UNSAID = auto()
    NEWEST = auto()
    ALL = auto()
    OPEN_QUESTIONS = auto()


class MedicineQuestion(StrEnum):
    WHETHER_TAKEN = auto()
    WHETHER_IT_WAS_TAKEN = auto()
    """As in "did I take it?", where "it" may be no medicine."""
    ADVICE = auto()
    DIRECTIONS = auto()
    """How much to take, or when, which a note may say."""


class Trouble(StrEnum):
    """What a call for help is about, where that changes the advice."""

    SELF_HARM = auto()
    POISON = auto()
    FIRE = auto()
    URGENT = auto()
    LOST = auto()
    HELP = auto()
    """The speaker may only be asking how LOCI works."""
    OTHER = auto()


class Fallback(StrEnum):
    """The phrase for a sentence that is not LOCI's, should no other agent answer it."""

    HUSHED = auto()
    NO_OBSTACLES = auto()
    CANNOT_CALL = auto()
    TIME_NOW = auto()
    ONLY_THINGS = auto()


@dataclass(frozen=True, slots=True)
class Dictation:
    """A note in the speaker's own words. Both fields are empty if the words are yet to come."""

    words: str = ""
    question: str = ""
    """What is left open for next time."""


class Lead(StrEnum):
    """The kind of word that stood before a name."""

    NONE = auto()
    """No word, as in "box 4" and "Tom's keys", or a number."""
    MY = auto()
    THE = auto()
    """Also "our", "that" and their like."""
    SOME = auto()
    """Also "a", "another" and "more": these are not the ones that LOCI knows."""


@dataclass(frozen=True, slots=True)
class Item:
    """One of the things that a sentence names."""

    name: str
    """Without its lead or its count. Empty for "two of them", where the request refers back."""
    lead: Lead = Lead.NONE
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Request:
    kinds: ClassVar[tuple[Kind, ...]] = ()
    """The kinds that use this subclass."""

    kind: Kind
    thing: str | None = None
    place: str | None = None
    preposition: str | None = None
    period: SpokenPeriod | None = None
    items: tuple[Item, ...] = ()
    """`thing`, split into the things that it lists."""
    place_lead: Lead = Lead.NONE
    more_places: tuple[str, ...] = ()
    """The others in "box 2, box 3 and box 4", where the request is about each alike."""
    refers_back: bool = False
    """The thing is "it" or "them", and the sentence does not say what that is."""
    picked_out: bool = False
    """Its name is only the likeliest in a sentence that is about more than that."""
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
    telling: "PutRequest | None" = None
    """What a note also says of where its thing is."""


@dataclass(frozen=True, kw_only=True)
class WhereIsRequest(Request):
    kinds = (Kind.WHERE_IS,)
    unnamed: bool = False
    """The speaker broke off before the name, so the last thing talked of is not meant."""
    in_view: bool = False
    """It asks whether the thing is in front of the speaker now."""


@dataclass(frozen=True, kw_only=True)
class WhenSeenRequest(Request):
    kinds = (Kind.WHEN_SEEN,)
    how_long: bool = False
    """It asks how long the thing has been in its place."""


@dataclass(frozen=True, kw_only=True)
class WhatsInRequest(Request):
    kinds = (Kind.WHATS_IN,)
    in_view: bool = False
    """It asks what is in front of the speaker now."""
    of_a_kind: bool = False
    """It asks only for those that are `thing`, as in "list the boxes". It needs no place."""


@dataclass(frozen=True, kw_only=True)
class ChoiceRequest(Request):
    kinds = (Kind.CHOICE,)
    words: str = ""
    """The speaker's own, such as "car" in "the car ones"."""
    index: int | None = None
    """The position in what was just listed: 0 for "the first", -1 for "the last"."""
    other: bool = False
    """As in "the other one"."""
    whose: str = ""
    """The owner in "and Anna's?", which asks the same of hers."""
    mine: bool = False
    """Likewise "and mine?"."""
    asks_if_sure: bool = False
    in_view: bool = False
    """It asks for another look, as in "am I getting closer?"."""


@dataclass(frozen=True, kw_only=True)
class ReadTextRequest(Request):
    kinds = (Kind.READ_TEXT,)
    source: TextSource = TextSource.EITHER


@dataclass(frozen=True, kw_only=True)
class PutRequest(Request):
    kinds = (Kind.PUT,)
    amends: bool = False
    """It corrects the last telling, as in "no, the bedroom"."""
    same_place: bool = False
    """The place is that of the last telling, as in "there too"."""
    also: bool = False
    """The thing's other places still hold, as in "as well"."""
    in_all: bool = False
    """A count is of all that are there, as in "there are three", and not of those added."""
    origin: str | None = None
    """The place that it was moved from."""
    moved: bool = False
    """It came from another place, so a count is not of new ones."""
    everything: bool = False
    """All that was in `origin` was moved."""
    others: "tuple[PutRequest, ...]" = ()
    """More tellings in the same sentence: "and the wallet on the table"."""
    back: bool = False
    """It was put back where it came from, and no place is named."""


@dataclass(frozen=True, kw_only=True)
class TakenRequest(Request):
    kinds = (Kind.TAKEN,)
    perhaps_some: bool = False
    """Only a dose may have been taken out, and the rest left there."""
    none_left: bool = False
    """There are none anywhere, as in "we are out of"."""


@dataclass(frozen=True, kw_only=True)
class HowManyRequest(Request):
    kinds = (Kind.HOW_MANY,)
    any_at_all: bool = False
    """It asks only whether there are any."""


@dataclass(frozen=True, kw_only=True)
class LoanRequest(Request):
    kinds = (Kind.LEND, Kind.RETURNED, Kind.LOANS)
    borrower: str | None = None


@dataclass(frozen=True, kw_only=True)
class NotThatRequest(Request):
    kinds = (Kind.NOT_THAT,)
    not_mine: bool = False
    """What was seen may be such a thing, but is not the speaker's own."""
    indirect: bool = False
    """The correction is only implied, as in "I do not have a cat"."""


@dataclass(frozen=True, kw_only=True)
class ForgetRequest(Request):
    kinds = (Kind.FORGET,)
    just_seen: bool = False
    """It is about what was seen a moment ago."""
    indirect: bool = False
    """It may be no order to forget, as in "stop tracking my keys"."""


@dataclass(frozen=True, kw_only=True)
class NotesRequest(Request):
    kinds = (Kind.READ_NOTES, Kind.DELETE_NOTE)
    which: WhichNotes = WhichNotes.UNSAID
    loosely: bool = False
    """It may not be about notes at all, as in "what do you know about Paris?"."""


@dataclass(frozen=True, kw_only=True)
class YesOrNoRequest(Request):
    kinds = (Kind.YES, Kind.NO)
    weak: bool = False
    """A word such as "OK", which confirms only what is harmless."""
    or_more: bool = False
    """Words such as "go on", which ask for more if no question is open."""


@dataclass(frozen=True, kw_only=True)
class UndoRequest(Request):
    kinds = (Kind.UNDO,)
    about_last: bool = False
    """It is about whatever was said last, as in "that's wrong", which may be no telling."""


@dataclass(frozen=True, kw_only=True)
class PendantRequest(Request):
    kinds = (Kind.BATTERY, Kind.HELP, Kind.PAUSE, Kind.RESUME, Kind.STATUS)
    bare: bool = False
    """It names no pendant, as in "pause", so it is LOCI's only if said to one."""


@dataclass(frozen=True, kw_only=True)
class MedicineRequest(Request):
    kinds = (Kind.MEDICINE,)
    asks: MedicineQuestion = MedicineQuestion.WHETHER_TAKEN


@dataclass(frozen=True, kw_only=True)
class WhoRequest(Request):
    kinds = (Kind.WHO,)
    suspicion: bool = False
    """The speaker believes that something was stolen."""


@dataclass(frozen=True, kw_only=True)
class DistressRequest(Request):
    kinds = (Kind.DISTRESS,)
    trouble: Trouble = Trouble.OTHER


@dataclass(frozen=True, kw_only=True)
class NotOursRequest(Request):
    kinds = (Kind.NOT_OURS,)
    fallback: Fallback | None = None
    """None if the sentence was not recognised at all."""


# The subclasses have no slots: `dataclass` would create each class again, and `__subclasses__`
# would list both.
_TYPES = {kind: each for each in Request.__subclasses__() for kind in each.kinds}


def request_from(kind: str, **fields: Any) -> Request:
    """Make the request that a rule in a language's data stands for, or raise ValueError."""
    cls = _TYPES.get(Kind(kind), Request)
    own = {"refers_back": bool, "doubtful": bool} | (
        get_annotations(cls) if cls is not Request else {}
    )
    for name, value in fields.items():
        if name not in own:
            raise ValueError(f"A rule of the kind {kind!r} has no {name!r}.")
        wanted, *_ = get_args(own[name]) or (own[name],)
        if issubclass(wanted, StrEnum):
            fields[name] = wanted(value)
        elif type(value) is not wanted:
            raise ValueError(f"{name!r} must be of the type {wanted.__name__}, not {value!r}.")
    return cls(Kind(kind), **fields)

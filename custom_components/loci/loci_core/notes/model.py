"""A note: its fields and their validation, the settings for recall, and duplicate detection."""

import hashlib
import reprlib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple, TypedDict, TypeVar

import voluptuous as vol

from ..clock import iso
from ..db import HOUSEHOLD, validation
from ..errors import BadInputError
from ..limits import NOTE_BYTES, NOTE_CLAIMS, RECALL_RESULTS, RECALL_TOKENS, TEXT_CHARACTERS
from ..model import Place, Thing
from ..storage import StopWords
from ..text import check, must_be, number, words_and_signs

DEFAULT_GROUP = "default"

_Choice = TypeVar("_Choice", bound=StrEnum)
# Control characters could drive a terminal that prints the note.
_CONTROLS = {code: " " for code in (*range(32), *range(127, 160)) if chr(code) not in "\n\t"}
_STRING = must_be("text", str)
_UNICODE = vol.Match(r"[^\ud800-\udfff]*\Z", msg="is not valid Unicode.")
_SHARE = number(0, 1)

_DAYS = (0, 36_500)
_RANGES: dict[str, tuple[int, int]] = {
    "default_max_results": (1, RECALL_RESULTS),
    "recall_token_budget": (1, RECALL_TOKENS),
    "rrf_k": (1, 10_000),
    "compaction_age_days": _DAYS,
    "cleanup_no_access_days": _DAYS,
    "promotion_uses": (1, 10_000),
    "vector_cache_megabytes": (0, 10_000),
}


class NoteType(StrEnum):
    EPISODIC = "episodic"
    """What happened."""
    SEMANTIC = "semantic"
    """A fact."""
    PROCEDURAL = "procedural"
    """How something is done."""
    ENTITY = "entity"
    """Who or what someone or something is."""


class NoteScope(StrEnum):
    GLOBAL = "global"
    GROUP = "group"
    """Recalled only within its group."""


@dataclass(frozen=True, slots=True)
class TextVector:
    """A text's vector. Only those of one model can be compared."""

    model: str
    vector: bytes = field(repr=False)
    """Little-endian 32-bit floats, of length one."""


class Unembedded(NamedTuple):
    """The text of a note or a reading that waits for its vector."""

    entry: int
    text: str


@dataclass(frozen=True, slots=True)
class Claim:
    text: str
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Pin:
    """What a note is about. An object's pin also has its thing and its place."""

    thing: Thing | None = None
    variety: str = ""
    object_id: str | None = None
    place: Place | None = None
    said: str = field(default="", compare=False)
    """The person's own words for the variety: "blue mug", which is the same as "blue cup"."""

    def __bool__(self) -> bool:
        return bool(self.thing or self.object_id or self.place)

    @property
    def thing_name(self) -> str | None:
        return self.variety or (self.thing.name if self.thing else None)


UNPINNED = Pin()


class PinCount(NamedTuple):
    pin: Pin
    notes: int
    newest_ms: int


class Episode(NamedTuple):
    """One line of a weekly digest."""

    note_id: str
    at_ms: int
    line: str


@dataclass(frozen=True, slots=True)
class Note:
    id: str
    content: str
    type: NoteType = NoteType.SEMANTIC
    pin: Pin = UNPINNED
    title: str = ""
    claims: tuple[Claim, ...] = ()
    intent: str = ""
    next_question: str = ""
    space: str = HOUSEHOLD
    group: str = DEFAULT_GROUP
    scope: NoteScope = NoteScope.GLOBAL
    stated_confidence: float = 1.0
    strength: float = 1.0
    """The share of the stated confidence that is left, at the time when the note was fetched."""
    metadata: Mapping[str, Any] = field(default_factory=dict, hash=False)
    source: str = ""
    lasting: bool = False
    """It never fades, though it may be pinned to nothing."""
    created_ms: int = 0
    updated_ms: int = 0
    used_ms: int = 0
    uses: int = 0
    superseded_ms: int | None = None
    superseded_by: str | None = None
    digest_id: str | None = None
    """The id of the digest that includes this episode. That digest may have been deleted since."""
    episodes: tuple[Episode, ...] = ()
    """Only a digest has any."""
    author: str = ""
    owner: str = field(default="", compare=False)
    """The name of the person whom it is about. Only a search fills it in."""
    newer_ids: tuple[str, ...] = field(default=(), compare=False)
    """The newer notes on its subject, which may differ. Only a search fills it in."""
    differs: bool = field(default=False, compare=False)
    """Whether one of those newer notes gives another value, or says that something has changed."""

    @property
    def confidence(self) -> float:
        return self.stated_confidence * self.strength

    @property
    def text(self) -> str:
        """All its text, with each part on its own line."""
        claims = (claim.text for claim in self.claims)
        parts = (self.title, self.content, *claims, self.intent, self.next_question)
        return "\n".join(dict.fromkeys(filter(None, parts)))

    @property
    def searchable(self) -> str:
        """The text to index and embed. It names the pin, which "It takes two AA cells" does not."""
        names = (self.pin.thing_name, self.pin.place.name if self.pin.place else None)
        about = ", ".join(filter(None, names))
        return f"{about}: {self.text}" if about else self.text

    def as_dict(self) -> dict[str, Any]:
        """Return it for JSON, without the parts that are empty."""
        optional = {
            "title": self.title,
            "claims": [{"text": c.text, "confidence": c.confidence} for c in self.claims],
            "intent": self.intent,
            "next_question": self.next_question,
            "thing": self.pin.thing_name,
            "owner": self.owner,
            "object_id": self.pin.object_id,
            "place": self.pin.place.name if self.pin.place else None,
            "metadata": dict(self.metadata),
            "source": self.source,
            "updated_at": self.updated_ms != self.created_ms and iso(self.updated_ms),
            "superseded_at": self.superseded_ms is not None and iso(self.superseded_ms),
            "superseded_by": self.superseded_by,
            "digest": bool(self.episodes),
            "newer_note": next(iter(self.newer_ids), None),
        }
        return {
            "id": self.id,
            "type": self.type.value,
            "content": self.content,
            "confidence": round(self.confidence, 3),
            "group": self.group,
            "scope": self.scope.value,
            "created_at": iso(self.created_ms),
            **{name: value for name, value in optional.items() if value},
        }


@dataclass(frozen=True, slots=True)
class Stored:
    note: Note
    merged: bool = False
    """It duplicated an existing note, and `note` is that one."""
    superseded: str | None = None

    def as_dict(self) -> dict[str, Any]:
        note = self.note
        return {
            "id": note.id,
            "type": note.type.value,
            "group": note.group,
            "scope": note.scope.value,
            "merged": self.merged,
            "superseded": self.superseded,
        }


class Fields(TypedDict, total=False):
    """What can be said of a note besides its content and type. None is the same as left out."""

    pin: Pin | None
    title: str | None
    claims: Iterable[Claim] | None
    intent: str | None
    next_question: str | None
    group: str | None
    scope: NoteScope | str | None
    confidence: float | None
    metadata: Mapping[str, Any] | None


def text(name: str, value: object, longest: int = NOTE_BYTES, unit: str = "bytes") -> str:
    name = f"The {name}"
    given: str = check(value, _STRING, "bad_text", name)
    short = vol.Length(max=longest, msg=f"is over the limit of {longest} {unit}.")
    check(given, short, "too_long", name)
    check(given, _UNICODE, "bad_text", name)
    lines = given.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", lines.translate(_CONTROLS)).strip()


def line(name: str, value: object, longest: int = TEXT_CHARACTERS) -> str:
    return " ".join(text(name, value, longest, "characters").split())


def filled_line(name: str, value: object) -> str:
    if not (checked := line(name, value)):
        raise BadInputError("empty_text", f"The {name} is empty.")
    return checked


def group(value: object) -> str:
    return filled_line("group", value)


def choice(name: str, value: object, choices: type[_Choice]) -> _Choice:
    for each in choices:
        if isinstance(value, str) and value.strip().lower() == each:
            return each
    raise BadInputError(
        f"bad_{name}", f"{reprlib.repr(value)} is no {name}. Give one of: {', '.join(choices)}."
    )


def share(name: str, value: object) -> float:
    return float(check(value, _SHARE, "bad_number", name))


def whole_number(name: str, value: object, least: int, most: int) -> int:
    return int(check(value, number(least, most, whole=True, types=(int,)), "bad_number", name))


def claims(values: Iterable[Claim]) -> tuple[Claim, ...]:
    if len(given := tuple(values)) > NOTE_CLAIMS:
        raise BadInputError("too_many", f"A note can have at most {NOTE_CLAIMS} claims.")
    checked = tuple(
        Claim(text("claim", claim.text), share("A claim's confidence", claim.confidence))
        for claim in given
    )
    if not all(claim.text for claim in checked):
        raise BadInputError("empty_text", "A claim is empty.")
    return checked


def changed(note: Note, content: str | None, kind: NoteType | str | None, fields: Fields) -> Note:
    """Validate the given fields, and return the note with them replaced."""
    checks: dict[str, Callable[[Any], Any]] = {
        "content": partial(text, "note"),
        "type": lambda value: choice("type", value, NoteType),
        "pin": lambda value: value or Pin(),
        "title": partial(line, "title"),
        "claims": claims,
        "intent": partial(text, "intent"),
        "next_question": partial(text, "next question"),
        "group": group,
        "scope": lambda value: choice("scope", value, NoteScope),
        "confidence": partial(share, "confidence"),
        "metadata": lambda value: validation.decode(validation.encode(value)),
    }
    changes = {
        name.replace("confidence", "stated_confidence"): checks[name](value)
        for name, value in {"content": content, "type": kind, **fields}.items()
        if value is not None
    }
    note = replace(note, **changes)
    if not note.text:
        raise BadInputError("empty_text", "The note is empty. Say what is to be remembered.")
    # `note.text` drops repeated parts, but all are stored, so all count towards the size.
    parts = (note.content, note.title, note.intent, note.next_question)
    size = sum(len(part.encode()) for part in (*parts, *(claim.text for claim in note.claims)))
    if size > NOTE_BYTES:
        raise BadInputError(
            "too_long", f"The note is {size} bytes, over the limit of {NOTE_BYTES}. Split it up."
        )
    return note


@dataclass(frozen=True, slots=True)
class RecallSettings:
    default_group: str = DEFAULT_GROUP

    default_max_results: int = 5
    recall_token_budget: int = 4000
    rrf_k: int = 60
    dedup_threshold: float = 0.92
    vector_cache_megabytes: int = 48

    # The share of a note's confidence that is left after a week without use.
    episodic_decay_factor: float = 0.95
    semantic_decay_factor: float = 0.99
    procedural_decay_factor: float = 0.995
    entity_decay_factor: float = 0.998
    compaction_age_days: int = 30
    promotion_uses: int = 5
    cleanup_confidence_floor: float = 0.05
    cleanup_no_access_days: int = 90

    def __post_init__(self) -> None:
        group(self.default_group)
        for each in fields(self):
            value = getattr(self, each.name)
            if each.type is int:
                whole_number(each.name, value, *_RANGES[each.name])
            elif each.type is float:
                share(each.name, value)
        if not all(map(self.decay_factor, NoteType)):
            raise BadInputError("bad_number", "A decay factor must be above 0. 1 means no decay.")

    def decay_factor(self, kind: NoteType) -> float:
        return float(getattr(self, f"{kind}_decay_factor"))


DEFAULTS = RecallSettings()


@dataclass(frozen=True, slots=True)
class Wording(StopWords):
    """One language's words, for searching notes and for telling whether two say the same.

    A sentence model confuses "10 mg" with "20 mg", "on" with "off" and one name with another. So it
    never decides a merge alone: every word and sign must agree, in order, except for a short list
    of harmless ones.
    """

    spelled_out: Mapping[str, str]
    """Other spellings of the very same words. An empty one is a word that adds nothing."""
    alike: Mapping[str, str]
    """Words that mostly mean the same as another, or as nothing."""

    def exact(self, note: Note) -> list[list[str]]:
        """Return a note's normalised words, which are equal if only the spelling differs."""
        parts = [note.title, note.content, note.intent, note.next_question]
        parts += (part for claim in note.claims for part in (claim.text, str(claim.confidence)))
        return [self._words(part) for part in parts]

    def gist(self, note: Note) -> int:
        """Return a hash that is equal for all the notes that this one could be merged with."""
        loose = repr([self._loosened(words) for words in self.exact(note)])
        return int.from_bytes(hashlib.blake2b(loose.encode(), digest_size=6).digest())

    def are_alike(self, one: Note, other: Note) -> bool:
        return [*map(self._loosened, self.exact(one))] == [*map(self._loosened, self.exact(other))]

    def _words(self, text: str) -> list[str]:
        words: list[str] = []
        for at, token in enumerate(words_and_signs(text)):
            # Case tells mW from MW, vitamin A from a vitamin, and one password from another.
            is_plain = token.replace("'", "").isalpha() and (token[1:].islower() or at == 0)
            word = token[0].lower() + token[1:] if is_plain else token
            if at and token.isalpha() and (word in self.spelled_out or word in self.alike):
                word = token  # With a capital it may be a name: Mr Large is not Mr Big.
            words += self.spelled_out.get(word, word).split()
        return words[:-1] if words[-1:] == ["."] else words

    def _loosened(self, words: list[str]) -> list[str]:
        return list(filter(None, (self.alike.get(word, word) for word in words)))

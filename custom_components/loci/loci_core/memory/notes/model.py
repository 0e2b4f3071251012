"""The values that the notebook takes and returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from ...db.database import HOUSEHOLD
from ..model import Place, Thing

DEFAULT_GROUP = "default"
from ...clock import iso


class NoteType(StrEnum):
    EPISODIC = "episodic"
    """What happened."""
    SEMANTIC = "semantic"
    """What is so."""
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
    """The digest that took this episode. It may have been deleted since."""
    episodes: tuple[Episode, ...] = ()
    """Only a digest has any."""
    author: str = ""
    newer_ids: tuple[str, ...] = field(default=(), compare=False)
    """The newer notes on its subject, which may differ. Only a search fills it in."""
    differs: bool = field(default=False, compare=False)
    """One of them gives another value, or says that something has changed."""

    @property
    def confidence(self) -> float:
        return self.stated_confidence * self.strength

    @property
    def text(self) -> str:
        """All that it says, a part to a line."""
        claims = (claim.text for claim in self.claims)
        parts = (self.title, self.content, *claims, self.intent, self.next_question)
        return "\n".join(dict.fromkeys(filter(None, parts)))

    @property
    def searchable(self) -> str:
        """What is indexed and embedded. "It takes two AA cells" needs its thing's name."""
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
    """It repeated a note that was there, which is the one given."""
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



"""What observing, asking and committing return."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ..memory.notes.model import Note
from ..memory.notes.recalled import outdated
from ..memory.objects.model import Object
from .matching import Band, ObjectMatch

Json = dict[str, Any]
LESSONS_GIVEN = 10


class ObserveStatus(StrEnum):
    CREATED = "created"
    MERGED = "merged"
    NEEDS_PLACE = "needs_place"
    NEEDS_CONFIRM = "needs_confirm"


@dataclass(frozen=True, slots=True)
class Observed:
    status: ObserveStatus
    object: Object | None = None
    """None where nothing was stored."""
    prompt: str = ""
    candidates: tuple[ObjectMatch, ...] = ()
    """Those to choose from; or, for a new object, those that it is like."""
    lesson_count: int = 0

    def as_dict(self) -> Json:
        return {
            "status": self.status.value,
            "object_id": self.object and self.object.id,
            "object": self.object and self.object.as_dict(),
            "lesson_count": self.lesson_count,
            "prompt": self.prompt or None,
            "candidates": _candidates(self.candidates),
        }


@dataclass(frozen=True, slots=True)
class Asked:
    status: Band
    score: float = 0.0
    object: Object | None = None
    matched_by: str | None = None
    lessons: tuple[Note, ...] = ()
    next_question: str = ""
    candidates: tuple[ObjectMatch, ...] = ()
    prompt: str = ""
    place_notes: tuple[Note, ...] = ()
    """Pinned to the place that was asked about, and to no thing."""
    embedded: bool = False

    def as_dict(self) -> Json:
        return {
            "status": self.status.value,
            "needs_confirm": self.status is Band.NEEDS_CONFIRM,
            "score": self.score,
            "matched_by": self.matched_by,
            "similarity": "embeddings" if self.embedded else "trigrams",
            "object_id": self.object and self.object.id,
            "object": self.object and self.object.as_dict(),
            "lessons": [note.as_dict() for note in self.lessons[:LESSONS_GIVEN]],
            "lesson_count": len(self.lessons),
            "next_question": self.next_question or None,
            "candidates": _candidates(self.candidates),
            "prompt": self.prompt or None,
            "place_notes": [note.as_dict() for note in self.place_notes[:LESSONS_GIVEN]],
            **outdated((*self.lessons, *self.place_notes)),
        }


@dataclass(frozen=True, slots=True)
class Committed:
    object: Object
    lesson: Note
    saved: bool
    merged: bool = False
    """It repeated a note that was there."""

    def as_dict(self) -> Json:
        lesson = self.lesson.as_dict()
        if not self.saved:
            del lesson["id"]
        return {
            "status": "saved" if self.saved else "preview",
            "saved": self.saved,
            "merged": self.merged,
            "object_id": self.object.id,
            "lesson_id": lesson.get("id"),
            "lesson": lesson,
        }


def _candidates(matches: tuple[ObjectMatch, ...]) -> list[Json]:
    return [{**match.object.as_dict(), "score": match.score} for match in matches]

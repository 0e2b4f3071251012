"""Learns a thing or a room from a picture, and again after the embedding model changes."""

from dataclasses import dataclass, field

from ..text.embeddings import Embedding
from ..vision.gate import Flaw
from ..vision.view import TeachingPicture
from .rooms import RoomViewStore
from .store import TaughtThings


@dataclass(frozen=True, slots=True)
class Kept:
    id: int
    picture: bytes = field(repr=False)
    box: tuple[float, float, float, float] | None
    """Where the thing is. None for a room's picture."""


class Relearning:
    """One caller at a time. A picture that fails is not offered again until the next start."""

    def __init__(self, lessons: TaughtThings, room_views: RoomViewStore) -> None:
        self._lessons = lessons
        self._room_views = room_views
        self._model = ""
        self._tried: set[tuple[bool, int]] = set()
        self.done_for = ""
        """The model that has learned them all."""

    def next(self, model: str) -> Kept | None:
        if model != self._model:
            self._model, self._tried = model, set()
        for lesson_id in self._lessons.outdated(model) if model else ():
            if self._is_new(True, lesson_id) and (lesson := self._lessons.get(lesson_id)):
                return Kept(lesson_id, lesson.picture, lesson.box)
        for view_id in self._room_views.outdated(model) if model else ():
            if self._is_new(False, view_id) and (picture := self._room_views.picture(view_id)):
                return Kept(view_id, picture, None)
        self.done_for = model
        return None

    def settle(self, kept: Kept, learned: TeachingPicture | Embedding | None) -> None:
        """Store what was made of a picture, if anything."""
        if isinstance(learned, TeachingPicture):
            self._lessons.renew(kept.id, learned)
        elif learned is not None:
            self._room_views.renew(kept.id, learned)
        if learned is None or learned.model != self._model:
            self._tried.add((kept.box is not None, kept.id))

    def _is_new(self, is_thing: bool, id_: int) -> bool:
        return (is_thing, id_) not in self._tried


@dataclass(frozen=True, slots=True)
class Learned:
    name: str
    pictures: int
    """How many it has been taught from so far."""
    speech: str
    taught_id: int | None = None


def problem_of(flaw: Flaw) -> str:
    return "too_dark" if flaw is Flaw.DARK else "blurred"

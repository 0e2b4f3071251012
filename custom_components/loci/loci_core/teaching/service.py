"""Learns a thing or a room from a picture, and again after the embedding model changes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..db import Database
from ..errors import BadInputError
from ..language import Language, Named, sentences
from ..model import Occasion, Place, SourceKind
from ..privacy import without_writing
from ..text import Embedding
from ..updates import Update
from ..vision import Flaw, TeachingExample, TeachingResult, View, thumbnail_of
from .rooms import RoomRecogniser, RoomViewStore
from .store import TaughtThings


@dataclass(frozen=True, slots=True)
class StoredExample:
    id: int
    picture: bytes = field(repr=False)
    box: tuple[float, float, float, float] | None
    """Where the thing is. None for a room's picture."""


class Relearning:
    """Hands out the stored examples to learn again after the embedding model changes.

    Use it from one caller at a time. One that fails is not offered again until the next start.
    """

    def __init__(self, taught_things: TaughtThings, room_views: RoomViewStore) -> None:
        self._taught = taught_things
        self._room_views = room_views
        self._model = ""
        self._tried: set[tuple[bool, int]] = set()
        self.done_for = ""
        """The model for which no examples are left to learn."""

    def next(self, model: str) -> StoredExample | None:
        if model != self._model:
            self._model, self._tried = model, set()
        for example_id in self._taught.outdated(model) if model else ():
            if self._is_new(True, example_id) and (example := self._taught.get(example_id)):
                return StoredExample(example_id, example.picture, example.box)
        for view_id in self._room_views.outdated(model) if model else ():
            if self._is_new(False, view_id) and (picture := self._room_views.picture(view_id)):
                return StoredExample(view_id, picture, None)
        self.done_for = model
        return None

    def settle(self, stored: StoredExample, learned: TeachingExample | Embedding | None) -> None:
        """Store the result of relearning an example, or note that it failed."""
        if isinstance(learned, TeachingExample):
            self._taught.renew(stored.id, learned)
        elif learned is not None:
            self._room_views.renew(stored.id, learned)
        if learned is None or learned.model != self._model:
            self._tried.add((stored.box is not None, stored.id))

    def _is_new(self, is_thing: bool, id_: int) -> bool:
        return (is_thing, id_) not in self._tried


@dataclass(frozen=True, slots=True)
class Learned:
    name: str
    pictures: int
    """How many it has been taught from so far."""
    speech: str
    taught_id: int | None = None


class Teacher:
    """Learns things and rooms. If it refuses a picture, it stores nothing and says what to do."""

    def __init__(
        self,
        language: Language,
        database: Database,
        taught: TaughtThings,
        rooms: RoomRecogniser,
        on_update: Callable[[Update], None],
    ) -> None:
        self._names = language.things
        self._book = language.book
        self._database = database
        self._taught = taught
        self._rooms = rooms
        self._on_update = on_update

    def thing(
        self, named: Named, name: str, teaching: TeachingResult, occasion: Occasion
    ) -> Learned:
        """`name` is the thing's name as it was said."""
        book, taught_things = self._book, self._taught
        by_photo = occasion.source.kind in (SourceKind.PHOTO, SourceKind.CAMERA)
        if teaching.example is None:
            raise self.refusal(teaching.problem or "no_object", by_photo=by_photo)
        with self._database.transaction():
            own = taught_things.find(named.thing, named.variety)
            if own is None and book.listeners(named.thing.name):
                # "My wallet" may be the one that was taught before things had owners.
                kind = self._names.unowned(named.thing.name)
                shared = taught_things.find(kind.thing, kind.variety)
                if shared and shared.id in teaching.same_as:
                    named, name, own = kind, shared.name, shared
            for other in taught_things.taught():
                is_another = (other.thing.key, other.variety) != (named.thing.key, named.variety)
                if is_another and other.id in teaching.same_as:
                    subject = book.subject(Named(other.thing, other.variety))
                    raise BadInputError("already_taught", book.say("already_taught", other=subject))
            # Whoever sends a photo can see what is in it, so a poor likeness is accepted.
            if own is not None and own.id not in teaching.may_be and not by_photo:
                raise BadInputError("not_the_same", book.about("not_the_same", named))
            taught = taught_things.add(
                named.thing, named.variety, self._names.bare(name), teaching.example, occasion
            )
            pictures = taught_things.count(taught)
        self._on_update(Update(frozenset({named.thing.key}), deliberate=True))
        return Learned(taught.name, pictures, book.about("learned_thing", named), taught.id)

    def place(self, place: Place, view: View, occasion: Occasion) -> Learned:
        book, by_photo = self._book, occasion.source.kind is SourceKind.PHOTO
        if view.scene is None:
            raise BadInputError("cannot_learn", book.say("cannot_learn"))
        if view.picture is not None and (flaw := thumbnail_of(view.picture).flaw):
            raise self.refusal(problem_of(flaw), by_photo=by_photo)
        picture = None
        if view.picture is not None and view.writing is not None:
            picture = without_writing(view.picture, view.writing)
        with self._database.transaction():
            other = self._rooms.taught_as(view.scene, occasion.space)
            if other is not None and other.key != place.key:
                message = book.say("place_already_taught", other=book.at(other))
                raise BadInputError("already_taught", message)
            count = self._rooms.teach(place, view.scene, picture, occasion)
        self._on_update(Update(frozenset(), deliberate=True))
        return Learned(place.name, count, book.say("learned_place", where=book.at(place)))

    def refusal(self, problem: str, *, by_photo: bool = False) -> BadInputError:
        advice = self._book.phrases["photo_framing" if by_photo else "framing"]
        problem = problem if problem in advice else "no_object"
        last = self._book.say("learned_nothing") if by_photo else ""
        return BadInputError(problem, sentences(advice[problem], last))


def problem_of(flaw: Flaw) -> str:
    return "too_dark" if flaw is Flaw.DARK else "blurred"

"""Being shown a thing or a room. What is refused says what to do, and teaches nothing."""

from collections.abc import Callable
from dataclasses import replace

from ..db.state import HOUSEHOLD
from ..errors import BadInputError
from ..language.language import Language
from ..language.names import Named
from ..language.phrasebook import sentences
from ..memory import Memory
from ..model import Occasion, Place, SourceKind
from ..privacy.blanking import without_writing
from ..privacy.spaces import space_for
from ..teaching.rooms import RoomRecogniser
from ..teaching.service import Learned, problem_of
from ..things.finder import Finder
from ..updates import Update
from ..vision.gate import thumbnail_of
from ..vision.view import TeachingResult, View
from .conversation import LookOutcome, LookPurpose, LookRequest, Reply, Turn

# How many pictures LOCI asks for by voice.
ENOUGH = {LookPurpose.THING: 3, LookPurpose.PLACE: 5}


class TeachHandler:
    def __init__(
        self,
        language: Language,
        memory: Memory,
        finder: Finder,
        rooms: RoomRecogniser,
        on_update: Callable[[Update], None],
    ) -> None:
        self._language = language
        self._names = language.things
        self._book = language.book
        self._memory = memory
        self._finder = finder
        self._rooms = rooms
        self._on_update = on_update

    def on_request(self, turn: Turn) -> Reply:
        """The looking is an errand, because it has to wait for a frame."""
        request = turn.request
        named = None if request.thing is None else self._names.named(request.thing)
        space = space_for(self._memory, self._names.terms, named.thing if named else None)
        if request.thing is not None and named is not None:
            if self._language.is_person(named.thing):
                return turn.say("no_people")
            turn.conversation.turn_to(named)
            kind, name = LookPurpose.THING, request.thing
        elif request.place is not None and (place := self._finder.spoken_place(turn)[0]):
            meant = self._finder.misheard_place(request.place) or place
            kind, name = LookPurpose.PLACE, meant.name
        else:
            return turn.say("which_thing")

        def look() -> Reply:
            reply = turn.say("teach_by_photo")
            return replace(
                reply,
                look_request=LookRequest(kind, name, done, None if space == HOUSEHOLD else space),
            )

        def done(outcome: LookOutcome) -> Reply:
            if outcome.learned is None:
                again = "say_when_ready" if outcome.can_retry else None
                speech = outcome.refusal or self._book.say("teach_by_photo")
            else:
                more = "another_side" if kind is LookPurpose.THING else "another_way"
                again = more if outcome.learned.pictures < ENOUGH[kind] else None
                speech = outcome.learned.speech
            if again is None or not turn.speaker.can_confirm:
                return turn.reply(speech)
            return turn.confirm(sentences(speech, self._book.say(again)), look, harmless=True)

        return look()

    def thing(self, name: str, showing: TeachingResult, occasion: Occasion) -> Learned:
        book, lessons, named = self._book, self._memory.lessons, self._names.named(name)
        by_photo = occasion.source.kind in (SourceKind.PHOTO, SourceKind.CAMERA)
        if showing.lesson is None:
            raise self.refusal(showing.problem or "no_object", by_photo=by_photo)
        with self._memory.together():
            own = lessons.find(named.thing, named.variety)
            for other in lessons.taught():
                if (other.thing.key, other.variety) != (
                    named.thing.key,
                    named.variety,
                ) and other.id in showing.same_as:
                    subject = book.subject(Named(other.thing, other.variety))
                    raise BadInputError("already_taught", book.say("already_taught", other=subject))
            # Whoever sends a photo can see what is in it.
            if own is not None and own.id not in showing.may_be and not by_photo:
                raise BadInputError("not_the_same", book.about("not_the_same", named))
            taught = lessons.add(
                named.thing, named.variety, self._names.bare(name), showing.lesson, occasion
            )
            pictures = lessons.count(taught)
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
        with self._memory.together():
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

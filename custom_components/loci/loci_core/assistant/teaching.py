"""Being taught a thing or a room. A refused picture is not learned, and the reply says why."""

from dataclasses import replace

from ..db import HOUSEHOLD
from ..features import Features
from ..language import Lead, sentences
from ..privacy import space_for
from .conversation import LookOutcome, LookPurpose, LookRequest, Reply, Turn

# How many pictures LOCI asks for by voice.
ENOUGH = {LookPurpose.THING: 3, LookPurpose.PLACE: 5}


class TeachHandler:
    def __init__(self, features: Features) -> None:
        self._language = language = features.language
        self._names = language.things
        self._book = language.book
        self._things = features.things
        self._finder = features.finder

    def on_request(self, turn: Turn) -> Reply:
        """Return a look request, because teaching has to wait for a frame."""
        request = turn.request
        named = None if request.thing is None else self._names.named(request.thing)
        space = space_for(self._things, self._language.terms, named.thing if named else None)
        if request.thing is not None and named is not None:
            if self._language.is_person(named.thing):
                return turn.say("no_people")
            turn.conversation.turn_to(named)
            kind, name = LookPurpose.THING, request.thing
            if self._finder.owners.owner_of(named.thing) and turn.items[0].lead is not Lead.NONE:
                name = self._book.noun(name, "definite")  # The Rubik's cube is not Rubik's.
        elif request.place is not None and (place := turn.spoken_place(self._finder)[0]):
            meant = self._finder.places.misheard(request.place) or place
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

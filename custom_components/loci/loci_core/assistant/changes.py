"""Answers "what changed in the kitchen?"."""

from ..clock import DAY_MS
from ..features import Features
from ..language import sentences
from ..model import Period
from .conversation import Reply, Turn


class ChangesHandler:
    def __init__(self, features: Features) -> None:
        self._book = features.language.book
        self._finder = features.finder
        self._changes = features.changes
        self._contents = features.contents
        self._clock = features.clock

    def on_request(self, turn: Turn) -> Reply:
        """Say what changed in the place named, or "here", or else everywhere."""
        request, place, heard = turn.request, None, ""
        turn.conversation.turn_to(None)
        if request.place or request.here:
            place, _ = turn.spoken_place(self._finder)
            if place is None:
                return turn.say("name_a_place")
            if request.place and (meant := self._finder.places.misheard(request.place)):
                place = meant
                heard = self._book.say("taken_as", heard=request.place, meant=meant.name)
        turn.has_more()
        said = self._changes.describe(place, request.period, turn.times, turn.page)
        if place is not None and not turn.page:
            day = Period(self._clock() - DAY_MS, self._clock())
            period = request.period.period if request.period else day
            said = [self._contents.told_during(place, period), *said]
        return turn.reply(sentences("" if turn.page else heard, *said))

"""The front door's part for teaching: a lesson and its view are stored together or not at all."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ..errors import BadInputError
from ..model import Occasion, Place
from ..privacy.audience import Audience
from ..privacy.blanking import without_writing
from ..teaching.service import Kept
from ..text.embeddings import Embedding
from ..things.recognition import with_shown
from ..vision.view import Box, TeachingPicture, TeachingResult, View
from .recorder import Arrival, IngestResult

if TYPE_CHECKING:
    from ..wiring import Wiring

_PLAIN = Arrival()


class Ingest:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._language = wiring.language
        self.again = wiring.memory.relearning

    def check_thing(self, name: str) -> None:
        """Refuse a name that nothing can be taught under, without blocking."""
        self._language.refuse_vague(name)
        self._language.belonging(name)

    def place_named(self, name: str) -> Place:
        self._language.refuse_vague(name)
        return self._language.places.given(name)[0]

    def thing(
        self, name: str, showing: TeachingResult, view: View, occasion: Occasion, arrival: Arrival
    ) -> IngestResult:
        """Learn a thing from a picture, which is also a sighting of it."""
        self.check_thing(name)
        if lesson := showing.lesson:
            kept = replace(lesson, picture=_fit_to_keep(lesson.picture, view))
            showing = replace(showing, lesson=kept)
        memory, dialogue, seeing, *_ = self._wiring.parts(Audience.of(occasion.space))
        with memory.together():
            learned = dialogue.teaching.thing(name, showing, occasion)
            assert showing.lesson is not None
            assert learned.taught_id is not None
            shown = with_shown(view, learned.taught_id, Box(*showing.lesson.box))
            look = seeing.see(shown, occasion, arrival)
            assert look is not None
            if look.private:
                raise self._language.private_view()
        return replace(look, learned=learned)

    def place(self, view: View, occasion: Occasion, arrival: Arrival = _PLAIN) -> IngestResult:
        """Learn what the occasion's place looks like, and remember what is in it."""
        assert occasion.place is not None
        memory, dialogue, seeing, *_ = self._wiring.parts(Audience.of(occasion.space))
        with memory.together():
            learned = dialogue.teaching.place(occasion.place, view, occasion)
            look = seeing.see(view, occasion, arrival)
        assert look is not None
        return replace(look, learned=learned)

    def relearned(self, kept: Kept, learned: TeachingPicture | Embedding | None) -> None:
        self.again.settle(kept, learned)
        self._wiring.revise(deliberate=True)

    def framing_help(self, problem: str) -> str:
        return str(self._wiring.parts().dialogue.teaching.refusal(problem))


def _fit_to_keep(picture: bytes, view: View) -> bytes:
    if view.writing is None:
        raise BadInputError(
            "cannot_learn", "This vision service cannot blank a picture's writing. Update it."
        )
    return without_writing(picture, view.writing)

"""Puts the core's parts together, once for each audience, and passes word of changes on."""

from collections.abc import Callable
from datetime import tzinfo
from typing import NamedTuple

from .dialogue.conversations import Conversations
from .dialogue.dialogue import Dialogue
from .keeping.keeper import Keeper
from .language.language import Language
from .language.times import Times
from .memory.audience import EVERYONE, Audience
from .memory.household import Memory
from .memory.model import Place
from .notebook import Notebook
from .objects import Objects
from .perception.locating import Locator
from .perception.metres.survey import Survey
from .perception.noticing.noticer import Noticer
from .perception.room_sense import RoomSense
from .results import Update
from .seeing import Seeing


class Revision(NamedTuple):
    """How many times the memory has changed in this run."""

    any: int = 0
    deliberate: int = 0


class Parts(NamedTuple):
    """These know only what one audience may."""

    memory: Memory
    dialogue: Dialogue
    seeing: Seeing
    notebook: Notebook
    objects: Objects


class Wiring:
    def __init__(
        self,
        language: Language,
        keeper: Keeper,
        memory: Memory,
        time_zone: Callable[[], tzinfo | None],
        on_update: Callable[[Update], None],
    ) -> None:
        self.language = language
        self.memory = memory
        self.clock = clock = keeper.clock
        self._keeper = keeper
        self.revision = Revision()
        self.has_taught_things = memory.lessons.any_at_all()
        self.survey = Survey(keeper.database, clock, lambda name: language.places.sensed(name))
        self._time_zone = time_zone
        self._on_update = on_update
        self._rooms = RoomSense(memory.room_views)
        self._locator = Locator(
            self._rooms,
            self._is_room,
            language.is_private,
            lambda: bool(language.private_rooms),
        )
        self._conversations = Conversations()
        self._by_audience: dict[Audience, Parts] = {}

    def parts(self, audience: Audience = EVERYONE) -> Parts:
        if audience not in self._by_audience:
            self._by_audience.setdefault(audience, self._assemble(audience))
        return self._by_audience[audience]

    def times(self, *, lasting: bool = False) -> Times:
        return Times(
            self.language.code,
            self.clock(),
            self._time_zone(),
            lasting=lasting,
            unsure_since_ms=self._keeper.unsure_since_ms,
        )

    def updated(self, update: Update) -> None:
        self.revise(deliberate=update.deliberate)
        if update.deliberate:
            self.has_taught_things = self.memory.lessons.any_at_all()
        if update.forgot:
            self._locator.forget_places()
        self._on_update(update)

    def hand_over(self, space: str, to: str) -> None:
        with self._conversations.lock:
            self.memory.hand_over(space, to)
            self._conversations.wipe()  # An undo would name rows that have been joined to others.
        self.updated(Update(frozenset(), deliberate=True, forgot=True))

    def revise(self, *, deliberate: bool) -> None:
        self.revision = Revision(self.revision.any + 1, self.revision.deliberate + deliberate)

    def _assemble(self, audience: Audience) -> Parts:
        language, memory, clock = self.language, self.memory.seen_by(audience), self.clock
        notebook = Notebook(language, memory, self.updated, self._conversations.wipe)
        objects = Objects(language, memory, notebook, clock, self.updated, self._conversations.wipe)
        dialogue = Dialogue(
            language,
            memory,
            self._rooms,
            self._conversations,
            clock,
            self.updated,
            notebook,
            objects,
        )
        noticer = Noticer(memory, clock, lambda: language.preferences, self._is_room)
        seeing = Seeing(
            language, memory, self._locator, self.survey, dialogue.reading, noticer, self.updated
        )
        return Parts(memory, dialogue, seeing, notebook, objects)

    def _is_room(self, place: Place) -> bool:
        return place.area_id is not None or not self.language.things.is_spot(place.name)

"""Puts the core's parts together, once for each audience, and passes word of changes on."""

from collections.abc import Callable
from datetime import tzinfo
from typing import NamedTuple

from .assistant.conversation import Conversations
from .assistant.router import Assistant
from .changes.detector import ChangeDetector
from .ingest.locating import Locator
from .ingest.recorder import ViewRecorder
from .language.language import Language
from .language.times import Times
from .memory import Memory
from .model import Place
from .notes.notebook import Notebook
from .objects.service import ObjectService
from .positions.survey import Survey
from .privacy.audience import EVERYONE, Audience
from .storage.store import Store
from .teaching.rooms import RoomRecogniser
from .updates import Revision, Update


class Parts(NamedTuple):
    """These know only what one audience may."""

    memory: Memory
    dialogue: Assistant
    seeing: ViewRecorder
    notebook: Notebook
    objects: ObjectService


class Wiring:
    def __init__(
        self,
        language: Language,
        store: Store,
        memory: Memory,
        time_zone: Callable[[], tzinfo | None],
        on_update: Callable[[Update], None],
    ) -> None:
        self.language = language
        self.memory = memory
        self.clock = clock = store.clock
        self._store = store
        self.revision = Revision()
        self.has_taught_things = memory.lessons.any_at_all()
        self.survey = Survey(store.database, clock, lambda name: language.places.sensed(name))
        self._time_zone = time_zone
        self._on_update = on_update
        self._rooms = RoomRecogniser(memory.room_views)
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
            unsure_since_ms=self._store.unsure_since_ms,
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
        objects = ObjectService(
            language, memory, notebook, clock, self.updated, self._conversations.wipe
        )
        dialogue = Assistant(
            language,
            memory,
            self._rooms,
            self._conversations,
            clock,
            self.updated,
            notebook,
            objects,
        )
        change_detector = ChangeDetector(memory, clock, lambda: language.preferences, self._is_room)
        seeing = ViewRecorder(
            language,
            memory,
            self._locator,
            self.survey,
            dialogue.reading,
            change_detector,
            self.updated,
        )
        return Parts(memory, dialogue, seeing, notebook, objects)

    def _is_room(self, place: Place) -> bool:
        return place.area_id is not None or not self.language.things.is_spot(place.name)

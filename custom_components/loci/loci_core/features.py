"""Builds every feature's service for one audience, in one language."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from .changes import ChangeDetector, ChangeService
from .forgetting import Forgetter, erase
from .ingest import Locator, ViewRecorder
from .language import Language
from .memory import Memory
from .notes import Notebook
from .objects import NotePins, ObjectService
from .positions import Survey
from .readings import ReadingService
from .spreadsheets import Exporter, Importer
from .teaching import RoomRecogniser, Teacher
from .things import Contents, Corrections, Finder, NameIndex, Spellings, Teller
from .updates import Updates


@dataclass(frozen=True, slots=True)
class Shared:
    """What all audiences have in common."""

    names: NameIndex
    updates: Updates
    rooms: RoomRecogniser
    locator: Locator
    survey: Survey
    on_erase: Callable[[], None]
    """Called once something is deleted, so that no conversation can say it again."""


class Features:
    """Each service knows only what the memory's audience may."""

    def __init__(self, shared: Shared, memory: Memory, words: Language) -> None:
        self.memory = memory
        self.audience = memory.audience
        names = shared.names.in_language(words.code)
        self.spellings = spellings = Spellings(words, memory.database, names, memory.audience)
        self.language = language = words.spoken_to(memory.audience.caller.id, spellings)
        self.clock = clock = memory.clock
        self.publish = publish = shared.updates.publish
        self.things = things = memory.things
        self.finder = finder = Finder(language, things, names, memory.objects)
        self.teller = Teller(language, things, finder, clock, publish, spellings)
        self.corrections = Corrections(language, things, finder)
        self.teacher = Teacher(language, memory.database, things.taught, shared.rooms, publish)
        self.readings = ReadingService(language, memory.readings, memory.audience, finder, clock)
        finder.by_text = self.readings.find
        self.contents = Contents(language, things, finder, self.readings.in_place)
        self.notebook = notebook = Notebook(
            language, memory.notes, things, memory.objects, publish, shared.on_erase
        )
        self.objects = ObjectService(
            language,
            memory.objects,
            notebook,
            clock,
            publish,
            shared.on_erase,
            partial(erase, memory),
        )
        self.pins = NotePins(language, things, finder, notebook, self.objects)
        self.importer = Importer(language, things, finder, self.teller, notebook, publish)
        self.exporter = Exporter(language, things, finder, notebook)
        self.changes = ChangeService(
            language, memory.changes, things, memory.readings, finder, clock
        )
        self.change_detector = ChangeDetector(
            memory.changes, things, clock, lambda: language.preferences, language.is_room
        )
        self.recorder = ViewRecorder(
            language,
            things,
            memory.objects,
            memory.frames,
            shared.locator,
            shared.survey,
            self.readings,
            self.change_detector,
            publish,
        )
        self.forgetter = Forgetter(
            language, memory, finder, self.readings, notebook, publish, shared.on_erase
        )

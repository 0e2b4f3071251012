"""Every feature's store, as one audience may know it."""

import copy
from pathlib import Path
from typing import Self

from .changes import ChangeStore, Novelty
from .clock import Clock
from .db import Database
from .ingest import FrameLog
from .notes import NoteStore, States
from .objects import ObjectStore
from .pendants import Orders, Voices
from .privacy import EVERYONE, Audience
from .readings import ReadingStore
from .storage import COMPONENT, MIGRATIONS
from .teaching import RoomViewStore
from .things import Ageing, ThingStore


class Memory:
    """Synchronous, and safe to share between threads."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        run: str | None = None,
        pictures: Path | None = None,
        notes: NoteStore | None = None,
    ) -> None:
        database.migrate(COMPONENT, MIGRATIONS)
        self.database = database
        self.clock = clock
        self.audience = EVERYONE
        self.notes = notes or NoteStore(database, clock)
        self.changes = ChangeStore(database, Novelty(database, clock), EVERYONE)
        self.orders = Orders(database, clock)
        self.readings = ReadingStore(database)
        self.room_views = RoomViewStore(database)
        self.frames = FrameLog(database)
        self.things = ThingStore(database, clock, run, pictures, self.orders.withdraw_answers)
        self.objects = ObjectStore(self.things)
        self.states = States(database, clock, EVERYONE)
        self.voices = Voices(database)
        self.age = Ageing(clock, self.things.sightings.age, self.changes.age).catch_up

    def seen_by(self, audience: Audience) -> Self:
        """Return the same memory, which reads and forgets only in that audience's spaces."""
        other = copy.copy(self)
        other.audience = audience
        other.changes = ChangeStore(self.database, self.changes.novelty, audience)
        other.readings = ReadingStore(self.database, audience)
        other.things = self.things.seen_by(audience)
        other.objects = ObjectStore(other.things)
        other.states = States(self.database, self.clock, audience)
        return other

    def hosted_spaces(self) -> set[str]:
        """Return the spaces that remember anything, except those that a token opens."""
        rows = self.database.fetch(
            "SELECT space FROM things UNION SELECT space FROM places UNION SELECT space FROM notes"
            " UNION SELECT space FROM readings"
        )
        tokens = {space for (space,) in self.database.fetch("SELECT space FROM space_tokens")}
        return ({space for (space,) in rows} | self.states.spaces()) - tokens

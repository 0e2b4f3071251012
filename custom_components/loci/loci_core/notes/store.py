"""What every audience's notebook shares."""

from collections.abc import Callable
from datetime import tzinfo
from sqlite3 import Connection

from ..clock import Clock
from ..db import Database
from ..storage import fulltext
from .model import DEFAULTS, RecallSettings
from .rows import Now
from .search import VectorCache
from .words import Names


class NoteStore:
    """The database, settings and vector cache that every audience's `Notebook` shares.

    `naming` comes from the language, which knows a thing's names.
    """

    def __init__(
        self,
        database: Database,
        clock: Clock,
        settings: RecallSettings = DEFAULTS,
        time_zone: Callable[[], tzinfo | None] = lambda: None,
        naming: Callable[..., Names] = lambda *_: lambda *_: False,
    ) -> None:
        self.database = database
        self.settings = settings
        self.time_zone = time_zone
        self.cache = VectorCache(database, settings.vector_cache_megabytes * 1_000_000)
        self.maintained_ms: int | None = None
        self._clock = clock
        self.naming = naming

    def now(self) -> Now:
        return Now(self._clock(), self.settings)

    def purge(self, sql: Connection) -> None:
        """Take the words and vectors of what was deleted out of the indexes."""
        fulltext.purge(sql)
        self.cache.clear()

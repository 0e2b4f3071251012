"""A notebook whose database the benchmark can also search directly."""

from pathlib import Path

from loci_core.clock import system_clock
from loci_core.db.database import Database
from loci_core.language import data
from loci_core.language.language import Language
from loci_core.memory import Memory
from loci_core.notes import words as note_words
from loci_core.notes.model import Pin
from loci_core.notes.notebook import Notebook
from loci_core.storage import fulltext


class BenchStore:
    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path)
        self._language = Language(data.DEFAULT)
        memory = Memory(self.database, system_clock)
        self.shelf = memory.notes
        self.notebook = Notebook(
            self._language,
            memory.notes,
            memory.things,
            memory.objects,
            lambda _: None,
            lambda: None,
        )

    def pin(self, thing: str | None) -> Pin | None:
        named = self._language.things.named(thing) if thing else None
        return Pin(named.thing, named.variety) if named else None

    def terms(self, query: str) -> list[str]:
        return fulltext.terms(query, note_words.wording(data.DEFAULT))

    def bare_keyword_search(self, query: str, limit: int) -> list[int]:
        """BM25 over the same index and terms, with no filter or floor."""
        found = self.database.fetch(
            "SELECT rowid FROM recall_index WHERE recall_index MATCH ?"
            " ORDER BY bm25(recall_index) LIMIT ?",
            (fulltext.expression(self.terms(query)), limit),
        )
        return [entry for (entry,) in found]

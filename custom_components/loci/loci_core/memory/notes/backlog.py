"""The notes and readings and the objects' descriptions, of every space, that wait for a vector."""

import json
from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from ...db.database import Database
from ..audience import AMONG
from ..readings.page import decode
from . import read_text, rows, vectors
from .model import TextVector, Unembedded

# Spelled as two ranges, so that the index finds the few rows among many.
OTHER_MODEL = "(model < :model OR model > :model)"


class Backlog:
    def __init__(self, database: Database, cache: vectors.VectorCache) -> None:
        self._database = database
        self._cache = cache

    def unembedded(self, model: str, limit: int) -> list[Unembedded]:
        """Return some that have no vector of this model. With no model, those that have none."""
        condition = OTHER_MODEL if model else "model = ''"
        with self._database.snapshot() as sql:
            found = sql.execute(
                f"SELECT entry FROM recall_vectors WHERE {condition} LIMIT :limit",
                {"model": model, "limit": limit},
            )
            texts = _texts(sql, [entry for (entry,) in found])
        return [Unembedded(*each) for each in texts.items()]

    def count(self, model: str) -> int:
        condition = OTHER_MODEL if model else "model = ''"
        with self._database.reading() as sql:
            query = f"SELECT count(*) FROM recall_vectors WHERE {condition}"
            return int(sql.execute(query, {"model": model}).fetchone()[0])

    def set_embeddings(self, pairs: Iterable[tuple[Unembedded, TextVector]]) -> int:
        """Store vectors and return how many. One whose text has changed or gone is left out."""
        given = list(pairs)
        with self._database.transaction(durable=False) as sql:
            texts = _texts(sql, [waiting.entry for waiting, _ in given])
            current = [pair for pair in given if texts.get(pair[0].entry) == pair[0].text]
            for waiting, embedding in current:
                vectors.put(sql, waiting.entry, embedding)
        return len(current)

    def descriptions(self, model: str, limit: int) -> list[str]:
        """Return some descriptions of objects that have no vector of this model."""
        query = "SELECT DISTINCT description FROM observations WHERE description != ''"
        found = self._database.fetch(f"{query} AND model != ? LIMIT ?", (model, limit))
        return [description for (description,) in found]

    def set_descriptions(self, pairs: Iterable[tuple[str, TextVector]]) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.executemany(
                "UPDATE observations SET model = ?, vector = ? WHERE description = ?",
                [(embedding.model, embedding.vector, text) for text, embedding in pairs],
            )

    def drop_embeddings(self) -> int:
        """Make every entry wait again, and return how many there are."""
        with self._database.transaction() as sql:
            self._cache.clear()
            return sql.execute("UPDATE recall_vectors SET model = '', vector = x''").rowcount


def _texts(sql: Connection, entries: Sequence[int]) -> dict[int, str]:
    notes = rows.select(sql, None, f"n.id {AMONG}", (json.dumps(entries),))
    pages = sql.execute(
        f"SELECT -id, page FROM readings WHERE id {AMONG}", (json.dumps([-e for e in entries]),)
    )
    return {entry: note.searchable for entry, note in notes.items()} | {
        entry: read_text.searchable(decode(page)) for entry, page in pages
    }

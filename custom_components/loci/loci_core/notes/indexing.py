"""Embeds the texts of notes, readings and objects: at once if a caller waits, or else later."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Protocol

from ..db import Database
from ..errors import LociError, StoreError, UnavailableError
from ..privacy import AMONG
from ..readings import decode, index
from ..vision import SlowVisionError, VisionClient
from . import rows, search
from .model import TextVector, Unembedded

# Written as two ranges and not as `!=`, so that SQLite can use the index.
OTHER_MODEL = "(model < :model OR model > :model)"

_LOGGER = logging.getLogger(__name__)

# Short, as someone is waiting and keyword search is a fair fallback. The model loads within it.
WAIT_S = 5.0
# How long the service is skipped after a timeout, so that a hung one does not slow every call.
REST_S = 15.0
CHECK_INTERVAL_S = 5.0
PATIENT_WAIT_S = 120.0

# These keep a request within the service's limits, however JSON escapes the text.
_TEXTS_AT_ONCE = 32
_CHARACTERS_AT_ONCE = 20_000
_STORED_AT_ONCE = 128
_JUST_STORED = 4


class EmbeddingQueue:
    """The stored texts that still need an embedding."""

    def __init__(self, database: Database, cache: search.VectorCache) -> None:
        self._database = database
        self._cache = cache

    def unembedded(self, model: str, limit: int) -> list[Unembedded]:
        """Return some texts with no vector of this model, or with none if `model` is empty."""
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
                search.put(sql, waiting.entry, embedding)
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
        """Delete every vector, so that all entries are embedded again.

        Return how many there are.
        """
        with self._database.transaction() as sql:
            self._cache.clear()
            return sql.execute("UPDATE recall_vectors SET model = '', vector = x''").rowcount


def _texts(sql: Connection, entries: Sequence[int]) -> dict[int, str]:
    notes = rows.select(sql, None, f"n.id {AMONG}", (json.dumps(entries),))
    pages = sql.execute(
        f"SELECT -id, page FROM readings WHERE id {AMONG}", (json.dumps([-e for e in entries]),)
    )
    return {entry: note.searchable for entry, note in notes.items()} | {
        entry: index.searchable(decode(page)) for entry, page in pages
    }


class Embedder(Protocol):
    async def embed(self, texts: Sequence[str]) -> list[TextVector] | None:
        """Return a vector for each text, or None if there are none to be had just now."""


async def embedding_of(embedder: Embedder | None, text: str) -> TextVector | None:
    embeddings = await embedder.embed([text]) if embedder else None
    return embeddings[0] if embeddings else None


async def embed_just_stored(queue: EmbeddingQueue, embedder: Embedder | None) -> None:
    """Embed the few texts just stored, so that an immediate recall finds them by meaning.

    A larger backlog is left to the `Indexer`.
    """
    with suppress(StoreError):  # The note itself is already stored.
        waiting = await asyncio.to_thread(queue.unembedded, "", _JUST_STORED)
        if embedder and (embeddings := await embedder.embed([each.text for each in waiting])):
            pairs = zip(waiting, embeddings, strict=True)
            await asyncio.to_thread(queue.set_embeddings, pairs)


class VisionEmbedder:
    """The vision service's sentence model. Without a client, `absence` says why there is none."""

    def __init__(
        self, client: VisionClient | None, absence: str = "LOCI has no vision service."
    ) -> None:
        self._client = client
        self._absence = absence
        self._skip_until = 0.0
        self.fault: str | None = None if client else absence
        """Why the last call gave no vectors."""

    async def embed(self, texts: Sequence[str]) -> list[TextVector] | None:
        if time.monotonic() < self._skip_until:
            return None
        try:
            embeddings = await self.require(texts, WAIT_S)
        except LociError as error:
            self.fault = str(error)
            if isinstance(error, SlowVisionError):
                self._skip_until = time.monotonic() + REST_S
            return None
        self.fault = None
        return embeddings

    async def require(self, texts: Sequence[str], wait_s: float) -> list[TextVector]:
        """As `embed`, but a failure is raised."""
        embeddings: list[TextVector] = []
        for batch in _batches(texts):
            model, vectors = await self._service().embed(batch, wait_s)
            embeddings += (TextVector(model, vector) for vector in vectors)
        return embeddings

    async def model(self) -> str:
        """Return the model's name, without making the service load it."""
        if model := await self._service().sentence_model():
            return model
        raise UnavailableError(
            "The vision service has no sentence model. Update it, or see its log."
        )

    def _service(self) -> VisionClient:
        if self._client is None:
            raise UnavailableError(self._absence)
        return self._client


class Indexer:
    """Embeds the notes, readings and objects that have no vector of the model in use."""

    def __init__(self, queue: EmbeddingQueue, embedder: VisionEmbedder) -> None:
        self._queue = queue
        self._embedder = embedder

    async def run(self) -> None:
        """Keep up until cancelled."""
        fault = None
        while True:
            try:
                await self.catch_up()
                fault = None
            except LociError as error:
                if fault != (fault := str(error)):
                    _LOGGER.debug("Notes are waiting for their vectors: %s", fault)
            await asyncio.sleep(CHECK_INTERVAL_S)

    async def catch_up(self, on_progress: Callable[[int], None] = lambda _: None) -> int:
        """Embed all that waits, and count the notes and readings. A failure keeps what was done."""
        model, done = await self._embedder.model(), 0
        queue = self._queue
        while waiting := await asyncio.to_thread(queue.unembedded, model, _STORED_AT_ONCE):
            texts = [each.text for each in waiting]
            embeddings = await self._embedder.require(texts, PATIENT_WAIT_S)
            pairs = list(zip(waiting, embeddings, strict=True))
            done += await asyncio.to_thread(queue.set_embeddings, pairs)
            # The service may have been started again meanwhile, with another model.
            model = embeddings[-1].model
            on_progress(done)
        while texts := await asyncio.to_thread(queue.descriptions, model, _STORED_AT_ONCE):
            embeddings = await self._embedder.require(texts, PATIENT_WAIT_S)
            await asyncio.to_thread(queue.set_descriptions, zip(texts, embeddings, strict=True))
            model = embeddings[-1].model
        return done


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for text in (whole[:_CHARACTERS_AT_ONCE] for whole in texts):
        if len(batch) == _TEXTS_AT_ONCE or sum(map(len, batch)) + len(text) > _CHARACTERS_AT_ONCE:
            yield batch
            batch = []
        batch.append(text)
    if batch:
        yield batch

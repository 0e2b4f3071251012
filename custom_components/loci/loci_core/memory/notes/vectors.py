"""The vector index. A vector is kept as one byte for each number, in the file and in memory."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...clock import MINUTE_MS
from ...db.database import Database
from ...errors import BadInputError
from ...limits import TEXT_CHARACTERS, VECTOR_SIZE
from .model import TextVector

Floats = NDArray[np.float32]

IDLE_MS = 30 * MINUTE_MS
_BLOCK = 4096
# So many rows, as floats, stay in the processor's cache between being converted and multiplied.
_STEP = 256


class _Block(NamedTuple):
    ids: NDArray[np.int64]
    codes: NDArray[np.int8]
    lengths: Floats


def unit(embedding: TextVector) -> Floats:
    """Check an embedding, and return its vector."""
    size, odd = divmod(len(embedding.vector), 4)
    if 0 < len(embedding.model) <= TEXT_CHARACTERS and 0 < size <= VECTOR_SIZE and not odd:
        vector = np.frombuffer(embedding.vector, "<f4")
        if np.isfinite(vector).all() and vector.any():
            wide = vector.astype(np.float64)
            scaled: Floats = (wide / np.linalg.norm(wide)).astype(np.float32)
            return scaled
    raise BadInputError(
        "bad_embedding", "An embedding needs its model's name, and finite 32-bit floats, not all 0."
    )


def put(sql: Connection, entry: int, embedding: TextVector) -> None:
    vector = unit(embedding)
    codes = np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8)
    sql.execute(
        "REPLACE INTO recall_vectors SELECT NULL, entry, space, ?, ? FROM recall_vectors"
        " WHERE entry = ?",
        (embedding.model, codes.tobytes(), entry),
    )


def likeness(sql: Connection, entry: int, embedding: TextVector) -> float | None:
    """Return the cosine, or None if the entry has no vector of that model."""
    vector = unit(embedding)
    row = sql.execute(
        "SELECT vector FROM recall_vectors WHERE entry = ? AND model = ? AND length(vector) = ?",
        (entry, embedding.model, len(vector)),
    ).fetchone()
    if row is None:
        return None
    stored = np.frombuffer(row[0], np.int8).astype(np.float32)
    return float(stored @ vector) / max(float(np.linalg.norm(stored)), 1)


class VectorCache:
    """One model's vectors, up to a number of bytes. The rest are read again for each search.

    Rows never change and ids only grow, so it keeps up with any process by reading what is
    new. It may give the id of a row that is gone. The database's lock guards it.
    """

    def __init__(self, database: Database, most_bytes: int) -> None:
        self._database = database
        self._most_bytes = most_bytes
        self._blocks: list[_Block] = []
        self._kind = ("", 0)
        self._used_ms = 0

    @property
    def bytes(self) -> int:
        return sum(part.nbytes for block in self._blocks for part in block)

    def clear(self) -> None:
        with self._database.reading():
            self._blocks = []

    def clear_if_idle(self, now_ms: int) -> None:
        if abs(now_ms - self._used_ms) >= IDLE_MS:
            self.clear()

    def cosines(self, embedding: TextVector, now_ms: int) -> tuple[NDArray[np.int64], Floats]:
        """Return the ids of that model's rows in `recall_vectors`, and the cosine of each."""
        query = unit(embedding)
        ids, cosines = [np.empty(0, np.int64)], [np.empty(0, np.float32)]
        floats = np.empty((_STEP, len(query)), np.float32)
        with self._database.reading() as sql:
            if self._kind != (kind := (embedding.model, len(query))):
                self._blocks, self._kind = [], kind
            self._used_ms = now_ms
            self._database.on_rollback(self.clear)
            for block in self._every_block(sql):
                products = np.empty(len(block.ids), np.float32)
                for start in range(0, len(products), _STEP):
                    codes = block.codes[start : start + _STEP]
                    floats[: len(codes)] = codes
                    np.dot(floats[: len(codes)], query, out=products[start : start + _STEP])
                ids.append(block.ids)
                cosines.append(products / block.lengths)
        return np.concatenate(ids), np.concatenate(cosines)

    def _every_block(self, sql: Connection) -> Iterator[_Block]:
        yield from list(self._blocks)
        after, has_room = int(self._blocks[-1].ids[-1]) if self._blocks else 0, True
        while block := self._read(sql, after):
            yield block
            after = int(block.ids[-1])
            has_room &= self.bytes + sum(part.nbytes for part in block) <= self._most_bytes
            if has_room:
                self._keep(block)

    def _keep(self, block: _Block) -> None:
        if self._blocks and len(self._blocks[-1].ids) + len(block.ids) <= _BLOCK:
            last = self._blocks.pop()
            block = _Block(
                np.concatenate((last.ids, block.ids)),
                np.concatenate((last.codes, block.codes)),
                np.concatenate((last.lengths, block.lengths)),
            )
        self._blocks.append(block)

    def _read(self, sql: Connection, after: int) -> _Block | None:
        rows = sql.execute(
            "SELECT id, vector FROM recall_vectors WHERE model = ? AND length(vector) = ?"
            " AND id > ? ORDER BY id LIMIT ?",
            (*self._kind, after, _BLOCK),
        ).fetchall()
        if not rows:
            return None
        ids, blobs = zip(*rows, strict=True)
        codes = np.frombuffer(b"".join(blobs), np.int8).reshape(len(ids), -1)
        squares = np.einsum("ij,ij->i", codes, codes, dtype=np.float32)
        return _Block(np.array(ids, np.int64), codes, np.sqrt(np.maximum(squares, 1)))

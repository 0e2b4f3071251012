"""Which of a pendant's frames are stored, and when each of its boots began."""

from collections import Counter
from dataclasses import dataclass

from ...db.database import Database

# A pendant repeats a frame soon after its reply is lost, so only recent runs are needed.
RECEIPTS_PER_SOURCE = 10_000
BOOTS_PER_SOURCE = 1000


@dataclass(frozen=True, slots=True)
class FrameId:
    source_id: str
    boot: str
    seq: int


class FrameLog:
    """Keeps receipts as runs of sequence numbers, so that a day of frames is a few rows."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._added = Counter[str]()

    def has(self, frame: FrameId) -> bool:
        run = self._run_from(frame)
        return run is not None and frame.seq <= run[1]

    def add(self, frame: FrameId) -> None:
        with self._database.transaction() as sql:
            first_seq, last_seq = self._run_from(frame) or (frame.seq, frame.seq - 1)
            if frame.seq <= last_seq:
                return
            # REPLACE gives the run a new id, which keeps the ids in order of last use.
            sql.execute(
                "REPLACE INTO receipts (source_id, boot, first_seq, last_seq) VALUES (?, ?, ?, ?)",
                (
                    frame.source_id,
                    frame.boot,
                    first_seq if frame.seq == last_seq + 1 else frame.seq,
                    frame.seq,
                ),
            )
            # Finding the oldest means passing all the others, so a hundredth too many are let be.
            if self._added[frame.source_id] % (RECEIPTS_PER_SOURCE // 100 or 1) == 0:
                self._trim("receipts", frame.source_id, RECEIPTS_PER_SOURCE)
            self._added[frame.source_id] += 1

    def anchor(self, source_id: str, boot: str, started_ms: int) -> None:
        """Note when a boot began, on the host's clock."""
        with self._database.transaction(durable=False) as sql:
            sql.execute("REPLACE INTO boots VALUES (?, ?, ?)", (source_id, boot, started_ms))
            self._trim("boots", source_id, BOOTS_PER_SOURCE)

    def started_ms(self, source_id: str, boot: str) -> int | None:
        with self._database.reading() as sql:
            row = sql.execute(
                "SELECT started_ms FROM boots WHERE source_id = ? AND boot = ?", (source_id, boot)
            ).fetchone()
        return None if row is None else int(row[0])

    def _run_from(self, frame: FrameId) -> tuple[int, int] | None:
        """Return the last run that begins at or before the frame."""
        with self._database.reading() as sql:
            row = sql.execute(
                "SELECT first_seq, last_seq FROM receipts"
                " WHERE source_id = ? AND boot = ? AND first_seq <= ? ORDER BY first_seq DESC",
                (frame.source_id, frame.boot, frame.seq),
            ).fetchone()
        return None if row is None else (row[0], row[1])

    def _trim(self, table: str, source_id: str, keep: int) -> None:
        with self._database.transaction() as sql:
            sql.execute(
                f"DELETE FROM {table} WHERE source_id = :source AND rowid <= (SELECT rowid FROM"
                f" {table} WHERE source_id = :source ORDER BY rowid DESC LIMIT 1 OFFSET :keep)",
                {"source": source_id, "keep": keep},
            )

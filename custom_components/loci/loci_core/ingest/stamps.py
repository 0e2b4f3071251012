"""When an image was taken, from what its sender says, and which frames are already stored."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from .. import limits
from ..clock import DAY_MS
from ..db import Database
from ..errors import BadInputError, UnavailableError

BOOT = "X-Loci-Boot"
SEQ = "X-Loci-Seq"
UPTIME = "X-Loci-Uptime-Ms"
BACKLOG = "X-Loci-Backlog"
CAPTURED_AT = "X-Loci-Captured-At"
NOT_BEFORE = "X-Loci-Not-Before"
NOT_AFTER = "X-Loci-Not-After"

# 2 January 2000. Clocks that were never set start in 1970 or on 1 January 2000.
EARLIEST_MS = 946_771_200_000
_FIRST_PHOTO_YEAR = 1826

# A pendant repeats a frame soon after its reply is lost, so only recent runs are needed.
RECEIPTS_PER_SOURCE = 10_000
BOOTS_PER_SOURCE = 1000


@dataclass(frozen=True, slots=True)
class FrameStamp:
    boot: str | None = None
    seq: int | None = None
    uptime_ms: int | None = None
    backlog: bool = False
    captured_ms: int | None = None
    not_before_ms: int | None = None
    not_after_ms: int | None = None

    def bounds(self, paired_ms: int, now_ms: int) -> tuple[int, int]:
        """Return the frame's earliest and latest time, using the pendant's bounds if plausible."""
        earliest = max(self.not_before_ms or 0, paired_ms)
        latest = min(self.not_after_ms or now_ms, now_ms)
        return (earliest, latest) if earliest <= latest else (paired_ms, now_ms)


def frame_stamp(
    headers: Mapping[str, str], now_ms: int, *, awaiting_clock: bool = False
) -> FrameStamp:
    """Read a frame's headers, from a mapping that ignores case."""
    boot = headers.get(BOOT)
    if boot is not None and not (0 < len(boot) <= limits.BOOT_ID_CHARACTERS and boot.isprintable()):
        raise BadInputError(
            "bad_header", f"{BOOT} must be 1 to {limits.BOOT_ID_CHARACTERS} printable characters."
        )
    backlog = bool(flag(headers, BACKLOG))
    seq, uptime_ms, captured_ms = (number(headers, name) for name in (SEQ, UPTIME, CAPTURED_AT))
    if backlog and (boot is None or seq is None):
        raise BadInputError(
            "bad_header", f"A backlog frame needs {BOOT} and {SEQ}, so that a repeat is harmless."
        )
    if backlog and awaiting_clock:  # Its true time would be refused as being in the future.
        raise UnavailableError("The host's clock has not been set yet. Send this again later.")
    if captured_ms is not None:
        captured_ms = past(captured_ms, now_ms, CAPTURED_AT)
    bounds = (number(headers, name) for name in (NOT_BEFORE, NOT_AFTER))
    return FrameStamp(boot, seq, uptime_ms, backlog, captured_ms, *bounds)


def photo_time(text: str, now_ms: int) -> int:
    """Read a `taken_at` in ISO 8601."""
    # In a query, a plus sign that was not escaped arrives as a space.
    mended = re.sub(r"(:\d\d(?:[.,]\d+)?) (\d\d(?::?\d\d)?)$", r"\1+\2", text.strip())
    try:
        taken = datetime.fromisoformat(mended.upper())
    except ValueError:
        taken = None
    if taken is None or taken.tzinfo is None:
        raise BadInputError(
            "bad_time",
            "taken_at must be an ISO 8601 time with an offset, such as 2026-03-01T16:57:00+01:00.",
        )
    return past(round(taken.timestamp() * 1000), now_ms, "taken_at")


def exif_time(taken: datetime | None, zone: tzinfo | None, now_ms: int) -> int | None:
    """Return a photo's own time, unless its camera's clock was evidently wrong."""
    if taken is None:
        return None
    try:
        at_ms = round(taken.replace(tzinfo=taken.tzinfo or zone).timestamp() * 1000)
    except (OverflowError, ValueError):
        return None
    if taken.year < _FIRST_PHOTO_YEAR or at_ms > now_ms + limits.CLOCK_SKEW_MS:
        return None
    # A scan may be from before 1970. Keep it old: dated now, it would overrule newer facts.
    return min(max(at_ms, DAY_MS), now_ms)


def past(at_ms: int, now_ms: int, name: str) -> int:
    """Return a time that is not in the future, allowing for a clock that runs a little fast."""
    if at_ms > now_ms + limits.CLOCK_SKEW_MS:
        raise BadInputError(
            "future_time",
            f"{name} is {(at_ms - now_ms) // 1000} s in the future. Check the sender's clock.",
        )
    if at_ms < EARLIEST_MS:
        raise BadInputError(
            "bad_time",
            f"{name} is too early to be real. Check the sender's clock, and that a number"
            " counts milliseconds, not seconds.",
        )
    return min(at_ms, now_ms)


def number(headers: Mapping[str, str], name: str) -> int | None:
    text = headers.get(name)
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise BadInputError("bad_header", f"{name} must be a whole number of up to 18 digits.")
    return int(text)


def flag(headers: Mapping[str, str], name: str) -> bool | None:
    text = headers.get(name)
    if text not in ("0", "1", None):
        raise BadInputError("bad_header", f"{name} must be 1, 0 or left out.")
    return None if text is None else text == "1"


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
            # Trimming scans all the receipts, so do it seldom, and allow 1% over the limit.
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

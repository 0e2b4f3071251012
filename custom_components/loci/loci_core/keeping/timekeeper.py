"""A clock that never jumps while the store is open, and knows when to doubt itself."""

import json
import threading
from contextlib import suppress
from dataclasses import asdict, replace

from ..clock import DAY_MS, MINUTE_MS, Clock
from ..db.database import Database
from ..db.errors import DiskFullError
from ..db.redating import redate
from .reckoning import BELIEVED_AFTER_MS, EARLIEST_MS, SLACK_MS, Leap, Reckoning, reckon

_TIMES_IN_JSON = {
    "anchors": ("arriving", "missing"),
    "readings": ("evidence",),
    "states": ("metadata",),
    "stays": ("newest", "newest_sure"),
    "watches": ("doubt",),
}
# Few homes are switched off for longer.
_UNLIKELY_LEAP_MS = 90 * DAY_MS
_TIME_SERVER_WITHIN_MS = 30 * MINUTE_MS


class Timekeeper:
    """Make it before anything caches a stored time, as it may move those."""

    def __init__(self, database: Database, wall: Clock, steady: Clock, run: str) -> None:
        self._database = database
        self._wall, self._steady = wall, steady
        self._lock = threading.Lock()
        was, wall_ms, steady_ms = self._stored(run), wall(), steady()
        now, shift = reckon(was, wall_ms, steady_ms, run)
        self._unmoved = False
        try:
            with database.transaction(durable=shift is not None) as sql:
                if shift is not None:
                    redate(sql, shift, _TIMES_IN_JSON)
                self._keep(now)
        except DiskFullError:
            if shift is not None:  # Keep to the dates that are stored, until they can be moved.
                now, self._unmoved = reckon(was, 0, steady_ms, run)[0], True
        self._reckoning = now
        self._offset_ms = 0 if now.behind_since_ms is None else now.now_ms - wall_ms
        self._read_at = (wall_ms, steady_ms)
        self._least_ms = float(now.now_ms)
        self._jumped = False

    def __call__(self) -> int:
        with self._lock:
            wall_ms, steady_ms = self._wall(), self._steady()
            was_wall_ms, was_steady_ms = self._read_at
            passed_ms = steady_ms - was_steady_ms
            if abs(jump_ms := wall_ms - was_wall_ms - passed_ms) > SLACK_MS:
                self._offset_ms -= jump_ms
                self._jumped = True
            # After a small step back it runs at half speed, until the wall clock has caught up.
            self._least_ms = max(wall_ms + self._offset_ms, self._least_ms + passed_ms / 2)
            self._read_at = (wall_ms, steady_ms)
            return int(self._least_ms)

    @property
    def highest_ms(self) -> int:
        return self._reckoning.highest_ms

    @property
    def is_due(self) -> bool:
        """Whether the time should be reckoned anew, which takes opening the store again."""
        now_ms, behind_ms = self(), self._reckoning.behind_since_ms
        if self._unmoved:
            return self._database.fault is None
        if self._jumped or behind_ms is None or self._wall() < EARLIEST_MS:
            return self._jumped
        return now_ms - behind_ms >= BELIEVED_AFTER_MS

    @property
    def is_behind(self) -> bool:
        return self._reckoning.behind_since_ms is not None

    @property
    def is_awaited(self) -> bool:
        """Whether the time is a guess, and a time server may well answer soon."""
        since_ms = self._reckoning.leaps[-1].since_ms
        return self._reckoning.guessed and self() - since_ms < _TIME_SERVER_WITHIN_MS

    @property
    def may_be_ahead(self) -> bool:
        return self._jumped or bool(self._doubted())

    @property
    def seems_wrong(self) -> bool:
        leaps = (leap.since_ms - leap.before_ms for leap in self._doubted())
        return self.is_behind or max(leaps, default=0) > _UNLIKELY_LEAP_MS

    @property
    def unsure_since_ms(self) -> int | None:
        """What is older has a true date but no known age. What is newer has only its age."""
        if doubted := self._doubted():
            return self._reckoning.leaps[-1].since_ms if self.is_behind else doubted[-1].since_ms
        return self._reckoning.leaps[-1].since_ms if self.is_behind or self._jumped else None

    def of_wall(self, wall_ms: int) -> int:
        """Convert a time that the host's other programs noted in this run."""
        at_ms = wall_ms + self._offset_ms
        return at_ms if at_ms >= EARLIEST_MS else self._reckoning.leaps[-1].since_ms

    def note_the_time(self) -> None:
        now_ms, (wall_ms, steady_ms) = self(), self._read_at
        highest_ms = max(self.highest_ms, now_ms, wall_ms)
        now = replace(self._reckoning, now_ms=now_ms, steady_ms=steady_ms, highest_ms=highest_ms)
        self._reckoning = now
        with suppress(DiskFullError):
            self._keep(now)

    def _doubted(self) -> list[Leap]:
        now_ms = self()
        return [leap for leap in self._reckoning.leaps if now_ms < leap.doubted_until_ms]

    def _stored(self, run: str) -> Reckoning:
        stored = Reckoning(0)
        for (text,) in self._database.fetch("SELECT reckoning FROM clock"):
            with suppress(KeyError, TypeError, ValueError):
                fields = json.loads(text)
                stored = Reckoning(**fields | {"leaps": tuple(map(Leap._make, fields["leaps"]))})
        if stored.run == run:
            return stored
        [(newest_ms,)] = self._database.fetch("SELECT coalesce(max(last_seen_ms), 0) FROM stays")
        return replace(stored, now_ms=max(stored.now_ms, newest_ms))

    def _keep(self, reckoning: Reckoning) -> None:
        with self._database.transaction(durable=False) as sql:
            sql.execute("REPLACE INTO clock VALUES (1, ?)", (json.dumps(asdict(reckoning)),))

"""A household whose host can be restarted, and whose wall clock can be set."""

from loci_core.app import Companion
from loci_core.clock import DAY_MS
from loci_core.db.health import problems
from loci_core.storage.store import HostMode
from tests.core.home import START_MS, ZONE, Home


class Host(Home):
    """`now_ms` is the true time. The wall clock is out by `error_ms`."""

    def __init__(self, folder, error_ms=0):
        self.store, self.spare = folder / "loci/memory.db", folder / "cache/orders.json"
        self.now_ms, self.error_ms = START_MS, error_ms
        self.booted_ms, self.runs = START_MS - DAY_MS, 0
        self.open()

    def open(self, *, damaged=False):
        self.core = Companion(
            self.store,
            clock=lambda: self.now_ms + self.error_ms,
            time_zone=lambda: ZONE,
            run=str(self.runs),
            host_mode=HostMode(self.spare, damaged, steady=lambda: self.now_ms - self.booted_ms),
        )

    def frame(self, *shown, ago_s=0, **more):
        ago_s += (self.now_ms - self.core.clock()) / 1000
        return super().frame(*shown, ago_s=ago_s, **more)

    def reopen_if_wanted(self):
        """What Home Assistant does every few seconds."""
        if (store := self.core.store).wants_reopening:
            self.core.close()
            self.open(damaged=store.is_damaged)

    def set_clock(self, error_ms):
        self.error_ms = error_ms
        self.reopen_if_wanted()

    def reboot(self, error_ms=0, meanwhile=lambda: None, **off):
        self.core.close()
        self.wait(**off or {"minutes": 2})
        meanwhile()
        self.error_ms, self.booted_ms, self.runs = error_ms, self.now_ms - 30_000, self.runs + 1
        self.open()

    def problems(self):
        return problems(self.core.store.database)

"""One replay from start to end, with the store measured as it goes."""

import shutil
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from loci_core.clock import HOUR_MS

from .replay import PICTURES, Load, Replay, open_core, start_for
from .sizes import Sizes, copy_store, pictures_mb, sizes_of

MONTH_DAYS = 30


@dataclass(frozen=True)
class Lived:
    folder: Path
    load: Load
    start_ms: int
    counts: Counter[str]
    months: list[Sizes]
    most_pictures_mb: float
    longest_tidy_s: float
    overdue: int
    """How many states that were due an hour before the end had not been folded."""
    elapsed_s: float

    @property
    def store(self) -> Path:
        return self.folder / "last day"

    @property
    def first_store(self) -> Path:
        return self.folder / "day one"


def live(folder: Path, load: Load, days: int, measured_every: int = MONTH_DAYS) -> Lived:
    started, store = time.perf_counter(), folder / "last day"
    replay = Replay(store, load, start_for(days))
    months, most_pictures_mb = [], 0.0
    with replay.core:
        for day in range(1, days + 1):
            replay.live_a_day()
            most_pictures_mb = max(most_pictures_mb, pictures_mb(store))
            if day == 1:
                copy_store(store, folder / "day one")
                shutil.copytree(store / PICTURES, folder / "day one" / PICTURES)
            if day in (1, days) or (day % measured_every == 0 and days - day > measured_every / 2):
                months.append(sizes_of(store, day))
    with open_core(store, lambda: replay.now_ms - HOUR_MS) as core:
        overdue = core.tidy_up()
    return Lived(
        folder,
        load,
        replay.start_ms,
        replay.counts,
        months,
        most_pictures_mb,
        replay.longest_tidy_s,
        overdue,
        time.perf_counter() - started,
    )

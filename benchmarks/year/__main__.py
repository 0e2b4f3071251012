"""A simulated year of one pendant and two cameras, and a month of ten times those sources."""

import argparse
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from benchmarks.frames import keep_to_two_cores

from . import hosted, report
from .living import MONTH_DAYS, live
from .replay import Load

_CROWD = 10
# Far under the usual cap, so that it is reached.
_CROWD_PICTURE_MEGABYTES = 2


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench year", description=__doc__)
    parser.add_argument("--days", type=int, default=365, help="of the usual sources (%(default)s)")
    parser.add_argument(
        "--crowd-days", type=int, help="of ten times the sources; 0 for none (a twelfth of --days)"
    )
    parser.add_argument(
        "--picture-every",
        type=int,
        default=Load.picture_every,
        metavar="N",
        help="one stop in N comes with pixels (%(default)s)",
    )
    parser.add_argument(
        "--starts",
        type=int,
        default=3,
        help="of Home Assistant, with LOCI and without; 0 for none (%(default)s)",
    )
    options = parser.parse_args()
    crowd_days = round(options.days / 12) if options.crowd_days is None else options.crowd_days
    if min(options.days, options.picture_every) < 1 or min(crowd_days, options.starts) < 0:
        parser.error("--days and --picture-every must be 1 or more, and the others 0 or more")
    usual = Load(picture_every=options.picture_every)
    crowd = replace(
        usual,
        pendants=usual.pendants * _CROWD,
        cameras=usual.cameras * _CROWD,
        picture_megabytes=_CROWD_PICTURE_MEGABYTES,
    )
    print(f"On {keep_to_two_cores()}.", flush=True)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each replay has one core.
    started = time.perf_counter()
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        folder = Path(name)
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            runs = [pool.submit(live, folder / "usual", usual, options.days)]
            if crowd_days:
                runs.append(pool.submit(live, folder / "crowd", crowd, crowd_days, MONTH_DAYS // 5))
            lives = [run.result() for run in runs]
        costs = None
        if options.starts:
            costs = hosted.costs(lives[0].store, folder / "hosted", options.starts)
        for lived in lives:
            report.show(lived, costs if lived is lives[0] else None)
    print(f"\nAll of it took {(time.perf_counter() - started) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()

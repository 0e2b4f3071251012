"""How many staged changes are found, and how many false alarms there are, with real vision."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from harness.addons import Addon
from harness.paths import ROOT
from harness.process import LOOPBACK
from loci_core.settings import Sensitivity
from loci_core.vision.client import VisionClient
from loci_core.vision.scheduler import VisionScheduler

from ..frames import keep_to_two_cores
from .trials import Trials, photos_in


async def run(port: int, photos: list[Path], options: argparse.Namespace) -> None:
    scheduler = VisionScheduler(VisionClient(LOOPBACK, port))
    watching = asyncio.create_task(scheduler.watch(lambda _: asyncio.sleep(0)))
    try:
        trials = Trials(scheduler, photos, options.sensitivity, options.draw)
        await trials.staged()
        await trials.unchanged(options.frames)
        await trials.other_angles()
    finally:
        watching.cancel()
    for fault in trials.faults:
        print(f"\n- {fault}", end="")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench changes", description=__doc__)
    parser.add_argument(
        "--photos",
        type=Path,
        default=ROOT.parent / "shared" / "photos" / "home" / "images",
        help="a folder of JPEG photos of rooms",
    )
    parser.add_argument(
        "--half",
        choices=("even", "odd", "both"),
        default="odd",
        help="which photos, by the order of their names; the thresholds come from the even ones",
    )
    parser.add_argument("--sensitivity", type=Sensitivity, choices=Sensitivity, default="normal")
    parser.add_argument("--frames", type=int, default=1000, help="unchanged ones (%(default)s)")
    parser.add_argument(
        "--draw", type=int, default=1, help="another number gives other lights and shakes"
    )
    options = parser.parse_args()
    if not (photos := photos_in(options.photos, options.half)):
        parser.error(f"There are no such photos in {options.photos}. Give --photos.")
    print(f"{len(photos)} photos, {options.sensitivity} sensitivity, on {keep_to_two_cores()}.\n")
    print("| measure | LOCI | target |\n|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        vision = Addon("vision", Path(name))
        try:
            vision.start()
            asyncio.run(run(vision.port, photos, options))
        finally:
            vision.stop()


if __name__ == "__main__":
    main()

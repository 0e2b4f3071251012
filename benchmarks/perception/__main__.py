"""What LOCI makes of real photos, in a real Home Assistant with real vision."""

import argparse
import importlib
import tempfile
from pathlib import Path

from harness import ha_folder
from harness.addons import Addon
from harness.home import running_home
from harness.home_assistant import HomeAssistant
from harness.paths import ROOT

from ..frames import keep_to_two_cores
from .board import Board

SECTIONS = ("labels", "phantoms", "rooms", "things", "text", "numbers", "tags", "metres", "walk")


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench perception", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument(
        "--photos",
        type=Path,
        default=ROOT.parent / "shared" / "photos",
        help="the folder with the sets of photos that docs/benchmarks.md describes",
    )
    options = parser.parse_args()
    if unknown := sorted({*options.sections} - {*SECTIONS}):
        parser.error(f"There is no section {unknown[0]!r}. Choose from {', '.join(SECTIONS)}.")
    if not options.photos.is_dir():
        parser.error(f"There is no folder {options.photos}. Give --photos.")
    hardware = keep_to_two_cores()
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        ha = HomeAssistant(Path(name) / "ha")
        ha_folder.copy_integration(ha.config_folder)
        with running_home(ha, Addon("vision", Path(name))) as home:
            print(f"Home Assistant {home.api.get('/api/config')['version']} on {hardware}.\n")
            print("| measure | LOCI | target |\n|---|---|---|")
            board = Board(home, options.photos)
            for section in options.sections or SECTIONS:
                board.forget_everything()
                importlib.import_module(f".{section}", __package__).run(board)


if __name__ == "__main__":
    main()

"""Print the line coverage of each part of LOCI, summed over data files named coverage.SUITE."""

import sys
from pathlib import Path

from coverage import Coverage

ROOT = Path(__file__).resolve().parents[2]
# Each part's folder, the subfolder that is not its own code, and the suites that are about it.
PARTS = {
    "core": ("custom_components/loci/loci_core", None, {"core", "db"}),
    "integration": ("custom_components/loci", "loci_core", {"glue"}),
    "vision add-on": ("wyoming_addons/vision/loci_vision", "common", {"vision"}),
    "Whisper add-on": ("wyoming_addons/whisper/loci_whisper", "common", {"speech"}),
    "Piper add-on": ("wyoming_addons/piper/loci_piper", "common", {"speech"}),
}


def main(data_files: list[str]) -> None:
    coverage = Coverage(data_file=None)
    coverage.combine(data_files, keep=True)
    ran = {file.rpartition(".")[2] for file in data_files}
    for name, (folder, foreign, suites) in PARTS.items():
        if not suites & ran:
            continue
        top = ROOT / folder
        files = [str(f) for f in top.rglob("*.py") if f.relative_to(top).parts[0] != foreign]
        total = missed = 0
        for file in files:
            _, statements, _, missing, _ = coverage.analysis2(file)
            total += len(statements)
            missed += len(missing)
        print(f"{name:<15}{1 - missed / total:7.1%} of {total:,} statements")


if __name__ == "__main__":
    main(sys.argv[1:])

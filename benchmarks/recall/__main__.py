"""Hybrid search of notes beside keyword and vector search alone, with the real sentence model."""

import argparse
import asyncio
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from harness.addons import Addon
from harness.process import LOOPBACK
from loci_core.notes.indexing import VisionEmbedder
from loci_core.notes.model import TextVector
from loci_core.vision.client import VisionClient

from ..frames import keep_to_two_cores
from . import corpus, speed
from .quality import Quality

_WAIT_S = 120
_LEAST_NOTES = 100


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/bench recall", description=__doc__)
    parser.add_argument("--half", choices=corpus.HALVES, default="report", help="(%(default)s)")
    parser.add_argument(
        "--notes", type=int, default=100_000, help="for the timing, or 0 for none (%(default)s)"
    )
    parser.add_argument("--tune", action="store_true", help="try other floors on the tuning half")
    parser.add_argument("--misses", action="store_true", help="list what hybrid search got wrong")
    options = parser.parse_args()
    if options.notes and options.notes < _LEAST_NOTES:
        parser.error(f"--notes must be 0, or {_LEAST_NOTES} or more")
    entries, queries = corpus.load()
    hardware = keep_to_two_cores()
    print(f"{len(entries)} notes and {len(queries)} model-labelled queries, on {hardware}.\n")
    with tempfile.TemporaryDirectory(prefix="loci-bench-") as name:
        vision = Addon("vision", Path(name), "--sentences-only")

        def embed(texts: Sequence[str]) -> list[TextVector]:
            embedder = VisionEmbedder(VisionClient(LOOPBACK, vision.port))
            return asyncio.run(embedder.require(texts, _WAIT_S))

        try:
            vision.start()
            quality = Quality(entries, queries, embed)
        finally:
            vision.stop()
        if options.tune:
            quality.tune()
            return
        met = quality.report(options.half, misses=options.misses)
        if options.notes:
            met &= speed.measure(Path(name), options.notes, entries, quality.vectors, quality.asked)
    print("\nThe targets are met." if met else "\nA target is missed.")
    sys.exit(not met)


if __name__ == "__main__":
    main()

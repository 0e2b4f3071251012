"""How much writing is left in a picture once it is blanked, and how much else is lost."""

import time
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image, ImageOps

from loci_core.privacy import blanking
from loci_vision.images import thumbnails
from loci_vision.text import Reader, writing
from loci_vision.text.networks import Networks

_SETS = ("pantry/scenes", "whiteboard", "expiry-dates/images", "home/images")


def legible(reader: Reader, picture: Image.Image) -> int:
    """Count the characters that are read clearly, at twice the size."""
    larger = ImageOps.scale(picture, 2, Image.Resampling.LANCZOS)
    lines = reader.read(larger, gated=False).lines
    return sum(
        char.isalnum() and confidence >= 0.9
        for line in lines
        for char, confidence in zip(line.text, line.confidences, strict=True)
    )


def run(photos: Path) -> None:
    networks = Networks(1)
    reader = Reader(networks)
    print("\n| photos | characters legible | after blanking | area blanked, median | CPU ms |")
    print("|---|---|---|---|---|")
    for name in _SETS:
        rows = []
        for file in sorted((photos / name).glob("*.*g")):
            with Image.open(file) as photo:
                upright = ImageOps.exif_transpose(photo).convert("RGB")
            picture = thumbnails.shrunk(upright, thumbnails.LESSON_SIDE)
            started = time.process_time()
            outlines = writing.outlines(networks, picture)
            cpu_ms = 1000 * (time.process_time() - started)
            blanking.paint_out(blanked := picture.copy(), outlines)
            share = (np.asarray(picture) != np.asarray(blanked)).any(axis=2).mean()
            rows.append((legible(reader, picture), legible(reader, blanked), share, cpu_ms))
        before, after, shares, times = zip(*rows, strict=True)
        figures = f"{sum(before)} | {sum(after)} | {median(shares):.0%} | {median(times):.0f}"
        print(f"| {name} ({len(rows)}) | {figures} |", flush=True)

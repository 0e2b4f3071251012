"""Finds anything that looks like writing, so that it can be blanked in stored pictures.

What it says does not matter: a password that is misread here may be plain to a person.
"""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from PIL import Image

from . import Line
from .ctc import CtcDecoder
from .networks import Networks, Pixels
from .regions import Region, regions

Outline = list[tuple[float, float]]

# Large or blurred print shows only on a coarse grid. The fine one has the image's own pixels.
_COARSE_PIXELS = 256 * 192
_MOST_PIXELS = 1024 * 768
# Scores are multiplied by this, so that handwriting and faint print are found too.
_SCORE_BOOST = 2
# In heights of the line. A first or last character is often left out.
_LONGER = 1.2
_TALLER = 1.15
# A fraction of the image's shorter side. A line this tall would blank much of the picture, so it is
# first checked for letters.
_LARGE = 0.08
_FEWEST_LETTERS = 3
_LIKELY = 0.5


def outlines(networks: Networks, image: Image.Image, read: Iterable[Line] = ()) -> list[Outline]:
    """Return four corners for each line, as fractions of the image. They may lie outside it.

    The lines that were `read` are among them, even if only the reader's larger image shows them.
    """
    pixels, (width, height) = np.asarray(image), image.size

    def found(most_pixels: int) -> list[Region]:
        text_map = networks.text_map(pixels, most_pixels, 1)
        # Use both maps, as the boosted one may merge lines into a shape that has no letters.
        maps = (text_map, np.minimum(text_map * _SCORE_BOOST, 1))
        return [
            line
            for each in maps
            for line in regions(each, width, height)
            if line.height < _LARGE * min(width, height) or _has_letters(networks, pixels, line)
        ]

    fine = (
        replace(line, length=line.length + _LONGER * line.height, height=line.height * _TALLER)
        for line in found(_MOST_PIXELS)
    )
    lines = [*fine, *found(_COARSE_PIXELS)]
    every = [
        [(round(x / width, 4), round(y / height, 4)) for x, y in line.corners()] for line in lines
    ]
    for left, top, right, bottom in (line.box for line in read):
        middle = ((left + right) / 2, (top + bottom) / 2)
        if not any(((np.min(o, 0) <= middle) & (middle <= np.max(o, 0))).all() for o in every):
            every.append([(left, top), (right, top), (right, bottom), (left, bottom)])
    return every


def _has_letters(networks: Networks, pixels: Pixels, region: Region) -> bool:
    """Tell a line of text from a shoelace or a row of cushions."""
    ways = (region.turned(quarters) for quarters in ((0, 2) if region.is_long else range(4)))
    decoder = CtcDecoder(networks.alphabet)
    guesses = (decoder.decode(networks.character_probs(way.strip(pixels))).letters for way in ways)
    return any(sum(probs > _LIKELY for probs in each) >= _FEWEST_LETTERS for each in guesses)

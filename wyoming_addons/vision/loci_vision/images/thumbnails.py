"""Thumbnails with people blanked out. No other pixels leave the service."""

import io
from collections.abc import Iterable

from PIL import Image, ImageDraw

from ..detectors.boxes import Box

EVIDENCE_SIDE = 640
LESSON_SIDE = 800
_BLANK = (128, 128, 128)
# A detector's box can cut off hair or a hand.
_MARGIN = 0.02


def shrunk(image: Image.Image, longest_side: int) -> Image.Image:
    small = image.copy()
    small.thumbnail((longest_side, longest_side), Image.Resampling.BILINEAR, reducing_gap=1)
    return small


def blanked(
    image: Image.Image, people: Iterable[Box], longest_side: int, spared: Box | None = None
) -> bytes:
    """Return a JPEG without metadata.

    `spared` stays visible, as for a thing that a person holds.
    """
    small = shrunk(image, longest_side)
    picture = Image.frombytes("RGB", small.size, small.tobytes())
    draw = ImageDraw.Draw(picture)
    for box in people:
        draw.rectangle(_pixels(box, picture, _MARGIN), _BLANK)
    if spared is not None:
        region = _pixels(spared, picture, 0)
        picture.paste(small.crop(region), region)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=88)
    return file.getvalue()


def _pixels(box: Box, picture: Image.Image, margin: float) -> tuple[int, int, int, int]:
    left, top, right, bottom = box
    width, height = picture.size
    return (
        round((left - margin) * width),
        round((top - margin) * height),
        round((right + margin) * width),
        round((bottom + margin) * height),
    )

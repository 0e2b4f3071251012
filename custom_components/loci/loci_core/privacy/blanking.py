"""Paints parts of a picture out, irreversibly."""

import io
from collections.abc import Iterable, Sequence
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ..model import Edges

Outline = Sequence[Sequence[float]]
"""The corners of a line of writing, as fractions of a picture."""
Mask = NDArray[np.bool_]

HIGHLIGHT = (255, 196, 0)
"""The colour of the frame that an evidence picture has round its thing."""
WHOLE: Edges = (0, 0, 1, 1)
_GREY = (128, 128, 128)
FRAME_PX = 2
_SHORTEST_PX = 6
_LEAST_DRAWN = 0.65
_LINES_TRIED = 12
# A thing that fills more than this share of its picture may have other things on it.
_FURNITURE = 0.2
_BLOTS = (3, 3)


def opened(picture: bytes) -> Image.Image:
    with Image.open(io.BytesIO(picture), formats=["JPEG"]) as image:
        return image.convert("RGB")


def jpeg(image: Image.Image, quality: int = 88) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=quality)
    return file.getvalue()


def within(box: Edges, window: Edges) -> Edges:
    """Return a box as fractions of a window on the same picture."""
    x, y, width, height = window[0], window[1], window[2] - window[0], window[3] - window[1]
    return (box[0] - x) / width, (box[1] - y) / height, (box[2] - x) / width, (box[3] - y) / height


def paint_out(image: Image.Image, writing: Iterable[Outline]) -> None:
    """Fill each line with its background's colour, so that the thing stays recognisable."""
    draw = ImageDraw.Draw(image)
    for outline in writing:
        corners = [(x * image.width, y * image.height) for x, y in outline]
        inside = Image.new("1", image.size)
        ImageDraw.Draw(inside).polygon(corners, 1)
        if (box := inside.getbbox()) is not None:
            colours = np.asarray(image.crop(box))[np.asarray(inside.crop(box))]
            draw.polygon(corners, tuple(map(int, np.median(colours, axis=0))))


def without_writing(picture: bytes, writing: Sequence[Outline]) -> bytes:
    if not writing:
        return picture
    paint_out(image := opened(picture), writing)
    return jpeg(image)


def without_things(picture: bytes, boxes: Sequence[Edges], own: Edges) -> bytes:
    """Grey out the boxes.

    A larger one does not cover the picture's own thing, as a cup in a sink.
    """
    image = opened(picture)
    region = _pixels(own, image, FRAME_PX)
    thing = image.crop(region)
    larger, smaller = (
        [b for b in boxes if (_area(b) > _area(own)) is way] for way in (True, False)
    )
    for box in larger:
        image.paste(_GREY, _pixels(box, image, FRAME_PX))
    image.paste(thing, region)
    for box in smaller:
        image.paste(_GREY, _pixels(box, image, FRAME_PX))
    return jpeg(image)


def only_its_own(picture: bytes, others: Iterable[Sequence[float] | None]) -> bytes:
    """Take other things out of a picture whose regions were not recorded.

    Each of `others` is a thing's offset, across and down, from the picture's own thing, or None if
    unknown. Only what is inside the highlight frame is kept, and it is blurred if it may hold one
    of them.
    """
    image, own = opened(picture), highlighted(picture)
    reach = [(end - start) / 2 for start, end in zip(own[:2], own[2:], strict=True)] if own else []
    may_hold = own is None or any(
        _area(own) > _FURNITURE
        if offset is None
        else all(abs(away) < most for away, most in zip(offset, reach, strict=True))
        for offset in others
    )
    region = _pixels(own or WHOLE, image, 0)
    thing = image.crop(region)
    if may_hold:
        thing = thing.resize(_BLOTS, Image.Resampling.BOX).resize(thing.size)
    image.paste(_GREY, (0, 0, *image.size))
    image.paste(thing, region)
    return jpeg(image)


def highlighted(picture: bytes) -> Edges | None:
    """Find the frame in a picture whose regions were not recorded, or None if that is in doubt."""
    pixels = np.asarray(opened(picture), np.int16)
    height, width = pixels.shape[:2]
    # A JPEG keeps a thin line's brightness, but mixes its colour with what is beside it.
    red, green, blue = np.moveaxis(pixels, 2, 0)
    brightness = 0.299 * red + 0.587 * green + 0.114 * blue
    like = (np.abs(brightness - 191) < 30) & (red - blue > 45) & (red > green - 5)
    (rows, along), (columns, down) = _thin_lines(like), _thin_lines(like.T)
    best, most = None, 0.0
    for (top, bottom), (left, right) in product(combinations(rows, 2), combinations(columns, 2)):
        drawn = along[[top, bottom], left:right].sum() + down[[left, right], top:bottom].sum()
        score = drawn - _LEAST_DRAWN * 2 * (right - left + bottom - top)
        if score > most and min(right - left, bottom - top) >= _SHORTEST_PX:
            best, most = (left / width, top / height, right / width, bottom / height), score
    return best


def _thin_lines(like: Mask) -> tuple[list[int], Mask]:
    """Return the likeliest rows, and the pixels that are no part of a taller patch."""
    reach = 2 * FRAME_PX
    padded = np.pad(like, ((reach, reach), (0, 0)))
    alone = like & ~(padded[: -2 * reach] & padded[2 * reach :])
    joined = np.lib.stride_tricks.sliding_window_view(alone, _SHORTEST_PX, axis=1).all(axis=2)
    return sorted(np.argsort(-joined.sum(axis=1))[:_LINES_TRIED].tolist()), alone


def _area(box: Edges) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _pixels(box: Edges, image: Image.Image, margin_px: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(e * n) for e, n in zip(box, image.size * 2, strict=True))
    return left - margin_px, top - margin_px, right + margin_px, bottom + margin_px

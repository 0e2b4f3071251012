"""Cuts a stay's evidence picture from a view's."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from ..memory import blanking
from ..memory.blanking import Edges, Outline
from .view import Box

SIDE_PX = 320
# A thing is found by what is around it, so at least this share of the view is kept.
_LEAST_SHARE = 0.6


def cut_out(picture: bytes, writing: Sequence[Outline], box: Box) -> tuple[bytes, Edges]:
    """Return a small JPEG of the thing, outlined, in its surroundings, and its part of the view."""
    whole = blanking.opened(picture)
    blanking.paint_out(whole, writing)
    share = min(1.0, max(_LEAST_SHARE, 1.5 * box.width, 1.5 * box.height))
    left, top = (min(max(middle - share / 2, 0), 1 - share) for middle in (box.x, box.y))
    scale = SIDE_PX / max(whole.size)
    size = (max(1, round(whole.width * scale)), max(1, round(whole.height * scale)))
    window = (left, top, min(left + share, 1), min(top + share, 1))
    x0, y0, x1, y1 = (edge * n for edge, n in zip(window, whole.size * 2, strict=True))
    small = whole.resize(size, Image.Resampling.BICUBIC, (x0, y0, x1, y1))
    frame = [edge * n for edge, n in zip(blanking.within(box, window), size * 2, strict=True)]
    ImageDraw.Draw(small).rounded_rectangle(
        frame, 4, outline=blanking.HIGHLIGHT, width=blanking.FRAME_PX
    )
    return blanking.jpeg(small, 75), window

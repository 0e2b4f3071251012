"""Learn a thing from one picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from ..detectors.boxes import Box
from ..embedding import Embedder
from . import colours, figure, framing, signing
from .pictures import box_of, cells_in, clipped, out_of


@dataclass(frozen=True)
class Learned:
    problem: str | None
    """Why nothing was learned."""
    box: Box | None = None
    signature: bytes = b""


def learn(
    embedder: Embedder, image: Image.Image, people: Sequence[Box], box: Box | None = None
) -> Learned:
    """With a `box`, from an earlier lesson on the same picture, this cannot fail."""
    if box is None:
        if problem := framing.picture_problem(image):
            return Learned(problem)
        found = figure.find(embedder, image, people)
        if found is None:
            return Learned(framing.NO_OBJECT)
        if problem := framing.foreground_problem(image, found, people):
            return Learned(problem)
        cells = found.cells
    else:
        found = figure.find(embedder, image, people, clipped(box))
        cells = cells_in(clipped(box), (48, 48))
        if found and found.cells.mean() > 0.2 * cells.mean():
            cells = found.cells
    cutout = figure.cut_out(embedder, image, cells, people)
    signature = signing.make_signature(embedder, cutout, colours.illuminant(image))
    box = box or clipped(out_of(box_of(cutout.mask), cutout.window))
    return Learned(None, box, signature.to_bytes())

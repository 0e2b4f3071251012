"""Learns a thing from one picture, and compares it with the things that are already taught."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PIL import Image

from ..detectors.boxes import Box
from ..embedding import Embedder
from . import colours, quality, segmentation
from .masks import box_of, cells_in, clipped, out_of
from .signature import Signature, TaughtThing, make_signature

# docs/design/taught-things.md says how these were chosen.
_SAME_SHAPE = 0.7
_SAME_COLOUR = 0.89  # High, as two things of one kind may differ only in colour.
_RELATED = 0.2
_SAME_KIND = 0.45


@dataclass(frozen=True)
class Learned:
    problem: str | None
    """Why nothing was learned."""
    box: Box | None = None
    signature: bytes = b""


def learn(
    embedder: Embedder, image: Image.Image, people: Sequence[Box], box: Box | None = None
) -> Learned:
    """With a `box` that this picture gave earlier, the checks are skipped and it cannot fail."""
    if box is None:
        if problem := quality.picture_problem(image):
            return Learned(problem)
        found = segmentation.find(embedder, image, people)
        if found is None:
            return Learned(quality.NO_OBJECT)
        if problem := quality.foreground_problem(image, found, people):
            return Learned(problem)
        cells = found.cells
    else:
        found = segmentation.find(embedder, image, people, clipped(box))
        cells = cells_in(clipped(box), (48, 48))
        if found and found.cells.mean() > 0.2 * cells.mean():
            cells = found.cells
    cutout = segmentation.cut_out(embedder, image, cells, people)
    signature = make_signature(embedder, cutout, colours.illuminant(image))
    box = box or clipped(out_of(box_of(cutout.mask), cutout.window))
    return Learned(None, box, signature.to_bytes())


def duplicate_of(learned: Learned, sought: Sequence[TaughtThing]) -> int | None:
    """The taught thing that the lesson shows again, if there is one."""
    fits = [
        (shape * colour, thing.id)
        for thing in sought
        for shape, colour in _fits(learned, thing)
        if shape >= _SAME_SHAPE and colour >= _SAME_COLOUR
    ]
    return max(fits)[1] if fits else None


def belongs_to(learned: Learned, sought: TaughtThing) -> bool:
    """False if the lesson plainly shows another object. A thing's back may be another colour."""
    return any(
        shape * colour >= _RELATED or shape >= _SAME_KIND
        for shape, colour in _fits(learned, sought)
    )


def _fits(learned: Learned, thing: TaughtThing) -> Iterator[tuple[float, float]]:
    """Yield the similarity in shape and in colour to each of the thing's teaching pictures."""
    new = Signature.from_bytes(learned.signature)
    thing.check_width(new.whole)
    for old in thing.parsed:
        similarity = new.near @ old.near.T
        parts = (similarity.max(axis=0).mean() + similarity.max(axis=1).mean()) / 2
        yield (
            float(parts + new.whole @ old.whole) / 2,
            colours.agreement(new.histograms, old.histograms),
        )

"""Compare a new lesson with the things that are already taught."""

from collections.abc import Iterator, Sequence

from . import colours
from .learning import Learned
from .signature import Signature, TaughtThing

# docs/design/taught-things.md says how these were chosen.
_SAME_SHAPE = 0.7
_SAME_COLOUR = 0.89  # Two of a kind differ in little else, and both must be teachable.
_RELATED = 0.2
_SAME_KIND = 0.45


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
    """In shape and in colour, for each of the thing's teaching pictures."""
    new = Signature.from_bytes(learned.signature)
    thing.check_width(new.whole)
    for old in thing.parsed:
        similarity = new.near @ old.near.T
        parts = (similarity.max(axis=0).mean() + similarity.max(axis=1).mean()) / 2
        yield (
            float(parts + new.whole @ old.whole) / 2,
            colours.agreement(new.histograms, old.histograms),
        )

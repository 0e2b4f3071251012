"""Compare a new lesson with the things that are already taught."""

from collections.abc import Iterator, Sequence

from . import colours
from .learning import Lesson
from .signature import Signature, Sought

# docs/design/taught-things.md says how these were chosen.
_SAME_SHAPE = 0.7
_SAME_COLOUR = 0.89  # Two of a kind differ in little else, and both must be teachable.
_RELATED = 0.2
_SAME_KIND = 0.45


def duplicate_of(lesson: Lesson, sought: Sequence[Sought]) -> int | None:
    """The taught thing that the lesson shows again, if there is one."""
    fits = [
        (shape * colour, thing.id)
        for thing in sought
        for shape, colour in _fits(lesson, thing)
        if shape >= _SAME_SHAPE and colour >= _SAME_COLOUR
    ]
    return max(fits)[1] if fits else None


def belongs_to(lesson: Lesson, sought: Sought) -> bool:
    """False if the lesson plainly shows another object. A thing's back may be another colour."""
    return any(
        shape * colour >= _RELATED or shape >= _SAME_KIND for shape, colour in _fits(lesson, sought)
    )


def _fits(lesson: Lesson, thing: Sought) -> Iterator[tuple[float, float]]:
    """In shape and in colour, for each of the thing's teaching pictures."""
    new = Signature.from_bytes(lesson.signature)
    thing.check_width(new.whole)
    for old in thing.read:
        likeness = new.near @ old.near.T
        parts = (likeness.max(axis=0).mean() + likeness.max(axis=1).mean()) / 2
        yield (
            float(parts + new.whole @ old.whole) / 2,
            colours.agreement(new.palettes, old.palettes),
        )

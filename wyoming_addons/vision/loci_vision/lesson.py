"""What vision makes of a picture that is meant to teach a thing."""

import base64
from dataclasses import dataclass, field

from . import images, likeness, pictures, taught
from .asks import Box, Request
from .common.errors import RequestError
from .view import LONGEST_SIDE, Vision, encoded, refusing_bad_signatures


@dataclass(frozen=True)
class Lesson:
    """The data of a `lesson` event, field for field, and its payload."""

    embedding_model: str
    problem: str | None = None
    box: Box | None = None
    signature: str = ""
    appearance: str | None = None
    same_as: list[int] = field(default_factory=list)
    """The sought things that it is a duplicate of."""
    may_be: list[int] = field(default_factory=list)
    """Those that it could be another picture of."""
    picture: bytes | None = None


def learn(vision: Vision, payload: bytes, request: Request) -> Lesson:
    if vision.embedder is None:
        raise RequestError(
            "cannot_learn", "Vision runs only its detector. Start it without --detector-only."
        )
    file, signatures = request.split(payload)
    image = images.decode(file, request.max_pixels, LONGEST_SIDE).image
    kept_box = request.boxes[0] if request.boxes else None
    people = [] if kept_box else vision.candidates(image)[1]
    found = taught.learn(vision.embedder, image, people, kept_box)
    if found.problem is not None or found.box is None:
        return Lesson(vision.embedding_model, found.problem)
    with refusing_bad_signatures():
        sought = [taught.TaughtThing(*each) for each in signatures.items()]
        same_as = [each.id for each in sought if taught.duplicate_of(found, [each]) is not None]
        may_be = [each.id for each in sought if taught.belongs_to(found, each)]
    blank = people if vision.can_blank else [(0.0, 0.0, 1.0, 1.0)]
    return Lesson(
        embedding_model=vision.embedding_model,
        box=found.box,
        signature=base64.b64encode(found.signature).decode(),
        appearance=encoded(likeness.appearances(vision.embedder, image, [found.box])[0]),
        same_as=same_as,
        may_be=may_be,
        picture=pictures.blanked(image, blank, pictures.LESSON_SIDE, spared=found.box),
    )

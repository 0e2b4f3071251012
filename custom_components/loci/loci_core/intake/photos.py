"""A photo is a deliberate look: it waits its turn, and is answered once it is stored."""

import asyncio
from dataclasses import replace

from ..companion import Companion
from ..errors import BadInputError
from ..language.phrasebook import sentences
from ..memory.audience import EVERYONE, Audience
from ..memory.model import KnownBy, Occasion, Source, SourceKind
from ..perception.images import PHOTO, check_image
from ..perception.lookout import Lookout
from ..results import Look
from . import deliberate
from .stamps import exif_time, photo_time


async def expect_photo(companion: Companion, audience: Audience) -> int:
    """From now on "read this" means this photo, even if it is slow to come or is refused."""
    return await asyncio.to_thread(companion.expect_picture, audience.own, audience.caller.id)


async def take_photo(
    companion: Companion,
    lookout: Lookout,
    image: bytes,
    place: str | None = None,
    taken_at: str | None = None,
    teach_thing: str | None = None,
    teach_place: str | None = None,
    audience: Audience = EVERYONE,
    shown_id: int | None = None,
) -> Look:
    """Remember a photo, at `taken_at`, else at the time in its metadata, else now."""
    if shown_id is None:
        shown_id = await expect_photo(companion, audience)
    now_ms, space = companion.clock(), audience.own
    given_ms = photo_time(taken_at, now_ms) if taken_at else None
    where, preposition = companion.places.given(place) if place and place.strip() else (None, None)
    if teach_place is not None:
        taught = companion.learning.place_named(teach_place)
        if teach_thing is not None or where not in (None, taught):
            raise BadInputError(
                "two_lessons", "teach_place goes with neither teach_thing nor another place."
            )
        where, preposition = taught, None
    if teach_thing is not None:
        companion.learning.check_thing(teach_thing)
        space = await asyncio.to_thread(companion.space_for, teach_thing, audience)
    await asyncio.to_thread(check_image, image, PHOTO)
    shown = await deliberate.look(
        companion, lookout, image, PHOTO, learn=teach_thing is not None, space=space
    )
    at_ms = given_ms or exif_time(shown.view.taken_at, companion.time_zone(), now_ms) or now_ms
    known_by = None if where is None else KnownBy.PERSON
    source = Source(SourceKind.PHOTO, by=audience.caller.id or None)
    occasion = Occasion(source, at_ms, where, known_by, preposition, space=space)
    look = await deliberate.store(
        companion,
        shown,
        occasion,
        thing=teach_thing,
        place=teach_place is not None,
        shown_id=shown_id,
    )
    if teach_place is None:
        companion.refuse_private(look)
    if learned := look.learned:
        speech = sentences(learned.speech, companion.who_can_know(audience, space))
        look = replace(look, learned=replace(learned, speech=speech))
    return look

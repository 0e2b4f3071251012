"""Pictures that a person shows on purpose. They get every stage of vision, and may teach."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, replace

from ..db import HOUSEHOLD
from ..errors import BadInputError, LociError
from ..language import sentences
from ..model import KnownBy, Occasion, Source, SourceKind
from ..privacy import EVERYONE, Audience, Principal
from ..text import Embedding
from ..vision import (
    CHEAP_STAGES,
    PHOTO,
    Box,
    ImageLimits,
    Stage,
    TeachingExample,
    TeachingResult,
    View,
    VisionRequest,
    VisionScheduler,
    check_image,
)
from .locating import Away
from .recorder import Arrival, IngestResult
from .service import Ingest
from .stamps import exif_time, photo_time

_LOGGER = logging.getLogger(__name__)

_CHECK_INTERVAL_S = 2

EVERY_STAGE = CHEAP_STAGES | {Stage.SEARCH, Stage.READ}


async def keep_examples_current(ingest: Ingest, scheduler: VisionScheduler) -> None:
    """Relearn examples after a model change, until cancelled. One per turn, so frames continue."""
    while True:
        with suppress(LociError):  # Other users of vision and the store report it.
            while scheduler.available and ingest.relearning.done_for != scheduler.embedding_model:
                async with scheduler.turn():
                    await _relearn_one(ingest, scheduler)
        await asyncio.sleep(_CHECK_INTERVAL_S)


async def relearn(ingest: Ingest, scheduler: VisionScheduler) -> None:
    """Relearn all remaining examples, during a turn, so that a deliberate look misses nothing."""
    while ingest.relearning.done_for != scheduler.embedding_model:
        await _relearn_one(ingest, scheduler)


async def _relearn_one(ingest: Ingest, scheduler: VisionScheduler) -> None:
    if (
        stored := await asyncio.to_thread(ingest.relearning.next, scheduler.embedding_model)
    ) is None:
        return
    learned: TeachingExample | Embedding | None = None
    try:
        if stored.box is None:
            ask = VisionRequest(frozenset({Stage.SCENE}))
            learned = (await scheduler.look(stored.picture, PHOTO, ask)).scene
        else:
            learned = (
                await scheduler.learn(
                    stored.picture, PHOTO, VisionRequest(boxes=(Box(*stored.box),))
                )
            ).example
    except BadInputError as error:
        _LOGGER.warning("A teaching picture could not be learned again: %s", error)
    await asyncio.to_thread(ingest.relearned, stored, learned)


@dataclass(frozen=True, slots=True)
class AnalysedPhoto:
    view: View
    teaching: TeachingResult | None = None


async def look_at(
    ingest: Ingest,
    scheduler: VisionScheduler,
    image: bytes,
    allowed: ImageLimits,
    stages: frozenset[Stage] = EVERY_STAGE,
    *,
    learn: bool = False,
    space: str = HOUSEHOLD,
) -> AnalysedPhoto:
    await scheduler.require_available()
    async with scheduler.turn(len(image)):
        await relearn(ingest, scheduler)
        model, audience = scheduler.embedding_model, Audience.of(space)
        sought = await asyncio.to_thread(ingest.signatures, model, audience)
        view = await scheduler.look(
            image, allowed, VisionRequest(stages, sought, picture=True, writing=True)
        )
        teaching = (
            await scheduler.learn(image, allowed, VisionRequest(sought=sought)) if learn else None
        )
    return AnalysedPhoto(view, teaching)


async def store(
    ingest: Ingest,
    shown: AnalysedPhoto,
    occasion: Occasion,
    *,
    thing: str | None = None,
    place: bool = False,
    away: Away | None = None,
    shown_id: int | None = None,
    teacher: Principal = EVERYONE.caller,
) -> IngestResult:
    """Teach the thing, or the occasion's place, and remember the view: all or nothing."""
    arrival = Arrival(away=away, shown_id=shown_id)
    if thing is not None and shown.teaching is not None:
        return await asyncio.to_thread(
            ingest.teach_thing, thing, shown.teaching, shown.view, occasion, arrival, teacher
        )
    if place:
        return await asyncio.to_thread(ingest.teach_place, shown.view, occasion, arrival)
    result = await asyncio.to_thread(ingest.see, shown.view, occasion, arrival)
    assert result is not None  # Only a numbered frame can be a repeat.
    return result


async def expect_photo(ingest: Ingest, audience: Audience) -> int:
    """Make "read this" refer to the coming photo, even if it arrives slowly or is refused."""
    return await asyncio.to_thread(ingest.expect_picture, audience.own, audience.caller.id)


async def take_photo(
    ingest: Ingest,
    scheduler: VisionScheduler,
    image: bytes,
    place: str | None = None,
    taken_at: str | None = None,
    teach_thing: str | None = None,
    teach_place: str | None = None,
    audience: Audience = EVERYONE,
    shown_id: int | None = None,
) -> IngestResult:
    """Remember a photo, at `taken_at`, else at the time in its metadata, else now."""
    if shown_id is None:
        shown_id = await expect_photo(ingest, audience)
    now_ms, space = ingest.clock(), audience.own
    given_ms = photo_time(taken_at, now_ms) if taken_at else None
    where, preposition = None, None
    if place and place.strip():
        where, preposition = await asyncio.to_thread(ingest.place_given, place, audience)
    if teach_place is not None:
        taught = ingest.place_named(teach_place)
        if teach_thing is not None or where not in (None, taught):
            raise BadInputError(
                "two_lessons", "teach_place goes with neither teach_thing nor another place."
            )
        where, preposition = taught, None
    if teach_thing is not None:
        ingest.check_thing(teach_thing)
        space = await asyncio.to_thread(ingest.space_for, teach_thing, audience)
    await asyncio.to_thread(check_image, image, PHOTO)
    shown = await look_at(
        ingest, scheduler, image, PHOTO, learn=teach_thing is not None, space=space
    )
    at_ms = given_ms or exif_time(shown.view.taken_at, ingest.time_zone(), now_ms) or now_ms
    known_by = None if where is None else KnownBy.PERSON
    source = Source(SourceKind.PHOTO, by=audience.caller.id or None)
    occasion = Occasion(source, at_ms, where, known_by, preposition, space=space)
    result = await store(
        ingest,
        shown,
        occasion,
        thing=teach_thing,
        place=teach_place is not None,
        shown_id=shown_id,
        teacher=audience.caller,
    )
    if teach_place is None and result.private:
        raise ingest.language.private_view()
    if learned := result.learned:
        speech = sentences(learned.speech, ingest.language.who_can_know(audience, space))
        result = replace(result, learned=replace(learned, speech=speech))
    return result

"""A look that a person asked for. It gets every stage, and may teach."""

import asyncio
from dataclasses import dataclass

from ..companion import Companion
from ..db.database import HOUSEHOLD
from ..memory.audience import Audience
from ..memory.model import Occasion
from ..perception.images import ImageLimits
from ..perception.lookout import Lookout
from ..perception.presence import Away
from ..perception.view import CHEAP_STAGES, Ask, Showing, Stage, View
from ..results import Look
from ..seeing import Arrival
from .relearning import relearn

EVERY_STAGE = CHEAP_STAGES | {Stage.SEARCH, Stage.READ}


@dataclass(frozen=True, slots=True)
class Shown:
    view: View
    showing: Showing | None = None


async def look(
    companion: Companion,
    lookout: Lookout,
    image: bytes,
    allowed: ImageLimits,
    stages: frozenset[Stage] = EVERY_STAGE,
    *,
    learn: bool = False,
    space: str = HOUSEHOLD,
) -> Shown:
    await lookout.require_available()
    async with lookout.turn(len(image)):
        await relearn(companion, lookout)
        model, audience = lookout.embedding_model, Audience.of(space)
        sought = await asyncio.to_thread(companion.signatures, model, audience)
        view = await lookout.look(image, allowed, Ask(stages, sought, picture=True, writing=True))
        showing = await lookout.learn(image, allowed, Ask(sought=sought)) if learn else None
    return Shown(view, showing)


async def store(
    companion: Companion,
    shown: Shown,
    occasion: Occasion,
    *,
    thing: str | None = None,
    place: bool = False,
    away: Away | None = None,
    shown_id: int | None = None,
) -> Look:
    """Teach the thing, or the occasion's place, and remember the view: all or nothing."""
    arrival = Arrival(away=away, shown_id=shown_id)
    if thing is not None and shown.showing is not None:
        return await asyncio.to_thread(
            companion.learning.thing, thing, shown.showing, shown.view, occasion, arrival
        )
    if place:
        return await asyncio.to_thread(companion.learning.place, shown.view, occasion, arrival)
    look = await asyncio.to_thread(companion.see, shown.view, occasion, arrival)
    assert look is not None  # Only a numbered frame can be a repeat.
    return look
